"""Users' names as a plot's labels: short, distinct, and in letters that a font has."""

import collections
import functools
import itertools
import re
from collections.abc import Sequence

from matplotlib import font_manager

_FONT = "DejaVu Sans"
_OTHER_SCRIPTS = (
    *("Noto Sans CJK JP", "IPAGothic", "Droid Sans Fallback", "Arial Unicode MS", "Hiragino Sans"),
    *("Yu Gothic", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
)


def fonts() -> list[str]:
    """Matplotlib's own, and then the system's usual ones for the scripts that it lacks."""
    installed = {font.name for font in font_manager.fontManager.ttflist if font.weight == 400}
    return [_FONT, *(name for name in _OTHER_SCRIPTS if name in installed)]


@functools.cache
def _letters(families: tuple[str, ...]) -> frozenset[str]:
    paths = (font_manager.findfont(font_manager.FontProperties(family=[family])) for family in families)
    return frozenset(chr(code) for path in paths for code in font_manager.get_font(path).get_charmap())


def labels(names: Sequence[str], kind: str, width: int) -> list[str]:
    """Each in about `width` letters. One that cannot be drawn, or told from another, is called by its number."""
    short = [" ".join(name.split()) for name in names]
    if max(map(len, short)) > width:
        short = _differing(short, width)
    counts, letters = collections.Counter(short), _letters(tuple(fonts()))
    return [
        label if counts[label] == 1 and letters.issuperset(label) else f"{kind} {number}"
        for number, label in enumerate(short, 1)
    ]


def _differing(names: list[str], width: int) -> list[str]:
    """The words with which all start or end go first. Then each keeps its start, and where it leaves its nearest."""
    if len(names) > 1:
        words = [re.findall(r"[^\W_]+|.", name) for name in names]
        head = _shared(words)
        tail = _shared([own[head:][::-1] for own in words])
        names = ["…" * (head > 0) + "".join(own[head : len(own) - tail]) + "…" * (tail > 0) for own in words]
    parts = dict.fromkeys(names, 0)
    for pair in itertools.pairwise(sorted(names)):
        for name in pair:
            parts[name] = max(parts[name], _shared(pair))
    return [_around(name, parts[name] if len(names) > 1 else len(name), width) for name in names]


def _shared(sequences: Sequence[Sequence[str]]) -> int:
    return sum(1 for _ in itertools.takewhile(lambda column: len(set(column)) == 1, zip(*sequences, strict=False)))


def _around(name: str, position: int, width: int) -> str:
    end, start = min(max(position + width // 4, width), len(name)), width // 3
    kept = name[:end] if end <= width else f"{name[:start]}…{name[end - width + start : end]}"
    return kept + "…" * (end < len(name))
