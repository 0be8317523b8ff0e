"""Making the translator's own JavaScript small, since every player downloads it.

It leans on how that is written: a global's name begins with a capital letter, and a variable's does not.
"""

import itertools
import re
import string
from collections import Counter
from collections.abc import Collection, Iterable

from translator.languages import JAVASCRIPT

_TEXT = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(rf"{_TEXT}|'\w*'|Math\.\w+|\d[\d.]*(?:e[+-]?\d+)?|\.\.\.|[.@]?\w+|[?=!<>&|+*]+|\S")
"""A member's name has a dot before it, or an @ where it is defined."""
_OWN_WORDS = JAVASCRIPT.reserved | {
    *("as", "break", "class", "continue", "else", "for", "from", "get", "if", "import", "in", "of", "return", "set"),
    *("try", "while", "Infinity", "NaN", "map", "filter", "length", "push", "slice"),
}


def minified(source: str, kept: Collection[str]) -> str:
    """Return `source` with no spare spaces, and with a short name for everything but the members that are `kept`.

    Each function and class keeps a line of its own.
    """
    source = re.sub(r"(?m)^function (\w+)(\(.*\)) \{\n\treturn (.*);\n\}", r"const \1 = \2 => \3;", source)
    source = re.sub(r"(?m)^\t([gs]et )?(?!if |for |while |catch )(\w+\(.*\) \{)$", r"\t\1@\2", source)
    definitions = [_TOKEN.findall(one) for one in re.split(r"\n(?=\w)", source)]
    tokens, fixed = [*itertools.chain(*definitions)], {*kept, *_OWN_WORDS}
    members = _short_names((one[1:] for one in tokens if one[0] in ".@"), string.ascii_letters, fixed)
    shared = {f".{name}": f".{short}" for name, short in members.items()}
    shared |= {one: members.get(one[1:], one[1:]) for one in tokens if one[0] == "@"}
    shared |= _short_names((one for one in tokens if one[0].isupper()), f"{string.ascii_uppercase}$_", _OWN_WORDS)
    lines = []
    for own in definitions:
        names = shared | _short_names((one for one in own if not one[0].isupper()), string.ascii_lowercase, _OWN_WORDS)
        alias = {"import": "{0} as {1}", "export": "{1} as {0}"}.get(own[0], "{1}")
        text = " ".join(alias.format(token, names[token]) if token in names else token for token in own)
        spaces = rf"{_TEXT}|(?<=[\w$]) (?=[\w$])|(?<=-) (?=-)|(?<=\d) (?=\.)|( |; (?=\}}))"
        lines.append(re.sub(spaces, lambda found: "" if found[1] else found[0], text))
    return "\n".join(lines) + "\n"


def _short_names(uses: Iterable[str], initials: str, fixed: Collection[str]) -> dict[str, str]:
    """The shortest go to those that are used most."""
    counts = Counter(name for name in uses if name.isidentifier() and name not in fixed)
    longer = map("".join, itertools.product(initials, string.ascii_letters))
    short = (name for name in itertools.chain(initials, longer) if name not in fixed)
    return dict(zip((name for name, _ in counts.most_common()), short, strict=False))
