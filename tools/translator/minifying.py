"""Making the translator's own JavaScript small, since every player downloads it.

It leans on how that is written: a global's name begins with a capital letter, and a variable's does not.
"""

import itertools
import re
import string
from collections import Counter
from collections.abc import Collection, Iterable

from translator.condensing import TEXT, condensed
from translator.languages import JAVASCRIPT

_TOKEN = re.compile(rf"{TEXT}|'\w*'|Math\.\w+|\d[\d.]*(?:e[+-]?\d+)?|\.\.\.|[.@]?\w+|[?=!<>&|+*]+|\S")
"""A member's name has a dot before it, or an @ where it is defined."""
_OWN_WORDS = JAVASCRIPT.reserved | {
    *("as", "break", "class", "continue", "else", "for", "from", "get", "if", "import", "in", "of", "return", "set"),
    *("try", "while", "Infinity", "NaN", "map", "filter", "length", "push", "slice"),
}
_BEFORE_A_WHOLE = {"(", ",", "[", "=", "??=", "=>", "return", "?", ":", "..."}
_AFTER_A_WHOLE = {")", ",", "]", ";", ":"}
"""Between one of each, any expression stands whole without brackets."""
_LOOSE = {"&&", "||", "?"}
_LOOSER = {*_LOOSE, "=", "??", "??=", "=>"}
_OF_VARIABLES, _OF_GLOBALS = string.ascii_letters[:12], string.ascii_letters[12:] + "$_"
"""The initials of short names. Few functions have more than a dozen variables."""
_PAIRS = "const Pairs = (value) => (value instanceof Values_ ? value.items() : ItemsOf(value));"
"""Many loops begin so."""
_WORTH_AN_ALIAS = 3
"""Uses of `this` in one method."""


def minified(source: str, kept: Collection[str]) -> str:
    """Return `source` with no spare spaces, and with a short name for everything but the members that are `kept`.

    Each class, and each function that has statements, begins a line.
    """
    definitions = [_unbracketed(_TOKEN.findall(one)) for one in re.split(r"\n(?=\w)", condensed(_terse(source)))]
    definitions = _with_named_literals(definitions)
    tokens, fixed = [*itertools.chain(*definitions)], {*kept, *_OWN_WORDS}
    members = _short_names((one[1:] for one in tokens if one[0] in ".@"), string.ascii_letters, fixed)
    shared = {f".{name}": f".{short}" for name, short in members.items()}
    shared |= {one: members.get(one[1:], one[1:]) for one in tokens if one[0] == "@"}
    shared |= _short_names((one for one in tokens if one[0].isupper()), _OF_GLOBALS, _OWN_WORDS)
    lines = []
    for own in definitions:
        alias = {"import": "{0} as {1}", "export": "{1} as {0}"}.get(own[0], "{1}")
        starts = [0, *(place for place, one in enumerate(own) if one[0] == "@"), len(own)]
        text = " ".join(_renamed(own[start:end], shared, alias) for start, end in itertools.pairwise(starts))
        spaces = rf"{TEXT}|(?<=[\w$]) (?=[\w$])|(?<=-) (?=-)|(?<=\d) (?=\.)|( |; (?=\}}))"
        lines.append(re.sub(spaces, lambda found: "" if found[1] else found[0], text))
    # One `const` serves for a run of them.
    text = re.sub(r"(?m)(?:^const .*;\n)+", lambda run: run[0].replace(";\nconst ", ",\n"), "\n".join(lines) + "\n")
    return re.sub(r",\n(?=[\w$]+=(?!(?:\([\w$,.]*\)|[\w$]+)=>\{))", ",", text)


def _renamed(tokens: list[str], shared: dict[str, str], alias: str) -> str:
    """Return the text of one function or method. `alias` spells a name from its old form and its new one."""
    names = shared | _short_names((one for one in tokens if not one[0].isupper()), _OF_VARIABLES, _OWN_WORDS)
    return " ".join(alias.format(one, names[one]) if one in names else _short_number(one) for one in tokens)


def _terse(source: str) -> str:
    """Functions become arrows, and variables become further parameters, since none is read before it is set."""

    def aliased(method: re.Match[str]) -> str:
        header, declared, body = method.groups("")
        if len(re.findall(r"\bthis\.", body)) <= _WORTH_AN_ALIAS:
            return method[0]
        body = re.sub(rf"{TEXT}|\b(this)\b", lambda found: "self" if found[1] else found[0], body)
        return f"{header}\t\tlet {', '.join(filter(None, ['self', declared]))};\n\t\tself = this;\n{body}"

    source = re.sub(r"(= new \w+)\(\);", r"\1;", source).replace('("" + ToText(', "(ToText(")
    source = re.sub(r"while \(true\) \{\n\t+if \(!(\(.*\))\) break;", r"while \1 {", source)
    source = re.sub(r"\(\(([\w.]+) instanceof Values_\) \? \1\.items\(\) : ItemsOf\(\1\)\)", r"Pairs(\1)", source)
    source = source.replace("\n", f"\n{_PAIRS}\n", 1)
    source = re.sub(r"(?m)^\t([gs]et )?(?!if |for |while |catch )(\w+\(.*\) \{)$", r"\t\1@\2", source)
    source = re.sub(r"(?m)^(\t(?:[gs]et )?@.*\n)(?:\t\tlet (.*);\n)?((?:\t\t.*\n)*)", aliased, source)
    source = re.sub(r"(?m)^((?:function |\t@)\w+\(.*)\) \{\n\t+let (.*);$", r"\1, \2) {", source)
    source = re.sub(r"(?m)^((?:function |\t@)\w+\(), ", r"\1", source)
    source = re.sub(r"(?m)^function (\w+)(\(.*\)) \{\n\treturn (.*);\n\}", r"const \1 = \2 => \3;", source)
    return re.sub(r"(?m)^function (\w+)(\(.*\)) (\{\n(?:\t.*\n)*\})", r"const \1 = \2 => \3;", source)


def _unbracketed(tokens: list[str]) -> list[str]:
    """Without the brackets around a whole expression, a plain operand of `&&`, `||` or `?`, or an arrow's parameter."""
    opened: list[tuple[int, set[str]]] = [(0, set())]
    spare = set[int]()
    for place, token in enumerate(tokens):
        if token in "([{":
            opened.append((place, set()))
        elif token not in ")]}":
            opened[-1][1].add(token)
        else:
            start, inside = opened.pop()
            before, after = tokens[start - 1], "".join(tokens[place + 1 : place + 2])
            whole = before in _BEFORE_A_WHOLE and (after in _AFTER_A_WHOLE or (after, place) == ("=>", start + 2))
            plain = before in _BEFORE_A_WHOLE | _LOOSE and after in _AFTER_A_WHOLE | _LOOSE and not inside & _LOOSER
            if token == ")" and "," not in inside and (whole or plain):
                spare |= {start, place}
                opened[-1][1].update(inside)
    return [token for place, token in enumerate(tokens) if place not in spare]


def _with_named_literals(definitions: list[list[str]]) -> list[list[str]]:
    """Each text or word that is used often enough becomes a constant. The first definition is the import."""
    imports, *rest = definitions
    literals = Counter(one for own in rest for one in own if one[0] in "\"'" or one in ("null", "true", "false"))
    worth = [one for one, uses in literals.items() if (len(one) - 2) * uses > len(one) + 5]
    names = {literal: f"Literal{number}" for number, literal in enumerate(worth)}
    constants = [["const", name, "=", literal, ";"] for literal, name in names.items()]
    return [imports, *constants, *([names.get(one, one) for one in own] for own in rest)]


def _short_number(token: str) -> str:
    if not token[0].isdigit():
        return token
    token = re.sub(r"^0(?=\.\d*[1-9])|\.0$", "", token)
    return re.sub(r"^([1-9]\d*?)(0{3,})$", lambda found: f"{found[1]}e{len(found[2])}", token)


def _short_names(uses: Iterable[str], initials: str, fixed: Collection[str]) -> dict[str, str]:
    """The shortest go to those that are used most."""
    counts = Counter(name for name in uses if name.isidentifier() and name not in fixed)
    longer = map("".join, itertools.product(initials, string.ascii_letters))
    short = (name for name in itertools.chain(initials, longer) if name not in fixed)
    return dict(zip((name for name, _ in counts.most_common()), short, strict=False))
