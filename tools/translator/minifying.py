"""Making the translator's own JavaScript small, since every player downloads it."""

import itertools
import re
import string
from collections import Counter
from collections.abc import Collection

from translator.languages import JAVASCRIPT

_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'\w*'|Math\.\w+|\d[\d.]*(?:e[+-]?\d+)?|\w+|\?\?=|=>|[=!<>]=|&&|\|\||\S""")
_OWN_WORDS = {
    *("as", "break", "class", "continue", "else", "for", "from", "get", "if", "import", "in", "of", "return", "set"),
    *("try", "while", "Infinity", "NaN", "map"),
}
"""JavaScript's, beside those that are reserved."""


def minified(source: str, kept: Collection[str]) -> str:
    """Return `source` with no spare spaces, and with a short name for every name that is not `kept`.

    Each function and class keeps a line of its own.
    """
    fixed = {*kept, *_OWN_WORDS, *JAVASCRIPT.reserved}
    counts = Counter(token for token in _TOKEN.findall(source) if token.isidentifier() and token not in fixed)
    spellings = (map("".join, itertools.product(string.ascii_letters, repeat=size)) for size in (1, 2))
    short = (name for name in itertools.chain(*spellings) if name not in fixed)
    names = dict(zip((name for name, _ in counts.most_common()), short, strict=False))
    lines = []
    for definition in re.split(r"\n(?=\w)", source):
        tokens = _TOKEN.findall(definition)
        alias = {"import": "{0} as {1}", "export": "{1} as {0}"}.get(tokens[0], "{1}")
        text = " ".join(alias.format(token, names[token]) if token in names else token for token in tokens)
        lines.append(re.sub(r""""(?:[^"\\]|\\.)*"|(?<=\w) (?=\w)|(?<=-) (?=-)|( |; (?=\}))""", _unless_spare, text))
    return "\n".join(lines) + "\n"


def _unless_spare(found: re.Match[str]) -> str:
    return "" if found[1] else found[0]
