"""Turning statements of the translator's own JavaScript into expressions, which need fewer words.

`if (a) return b; return c;` becomes `a ? b : c`. A `try`, and a loop that can end early, stay statements.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

TEXT = r'"(?:[^"\\]|\\.)*"'
_FAIL = "const Fail = (message, kind) => {\nthrow Failure(message, kind);\n};"
_OVER_A_LIST = re.compile(r"for \(let (\w+) of ((?:Each|CheckedEach|Zipped|Numbered|Numbers)\(.*\))\) \{")
_KEYWORD = re.compile(r"(if|else|for|while|try|catch|return|throw|let|break|continue)\b")


class Statement(NamedTuple):
    """A line, and for a block its `body` and the line that ends it. An `if` also holds any `else`."""

    head: str
    body: list["Statement"] | None = None
    end: str = "}"
    otherwise: list["Statement"] | None = None

    @property
    def condition(self) -> str | None:
        return self.head[4:-3] if self.head.startswith("if (") else None


def condensed(source: str) -> str:
    """Return `source`, in which each definition begins a line and all other lines are indented."""
    first, *rest = map(_written, _parsed(iter(line.strip() for line in source.splitlines() if line.strip()))[0])
    return "\n".join(re.sub(r"\n(?=\w)", "\n\t", one) for one in (first, _FAIL, *rest)) + "\n"


def _outside_brackets(code: str) -> str:
    """Return `code` with each text, and all that is inside brackets, blanked."""
    depth, shown = 0, []
    for character in re.sub(TEXT, lambda text: "_" * len(text[0]), code):
        depth -= character in ")]}"
        shown.append("_" if depth else character)
        depth += character in "([{"
    return "".join(shown)


def _parsed(lines: Iterator[str]) -> tuple[list[Statement], str]:
    """Return the statements of one block, and the line that ended it."""
    found: list[Statement] = []
    for line in lines:
        if line.startswith("}"):
            return found, line
        body, end = _parsed(lines) if line.endswith("{") else (None, "")
        if body is None and line.startswith(("if (", "for (")):
            close = _outside_brackets(line).index(")") + 1
            line, body, end = f"{line[:close]} {{", _parsed(iter([line[close + 1 :]]))[0], "}"
        if line.startswith("else"):
            otherwise = _parsed(iter([line.removeprefix("else ")]))[0] if body is None else body
            found[-1] = found[-1]._replace(otherwise=otherwise)
        else:
            found.append(Statement(line, body, end))
    return found, ""


def _bracketed(code: str, operators: str) -> str:
    """Return `code`, in brackets if it has any of those `operators` outside its own."""
    return f"({code})" if re.search(operators, _outside_brackets(code)) else code


def _choice(condition: str, then: str, otherwise: str) -> str:
    return f"{_bracketed(condition, '[?,]| = ')} ? {_bracketed(then, ',')} : {_bracketed(otherwise, ',')}"


def _effect(statements: list[Statement]) -> str | None:
    """Return one expression that does what the `statements` do, or None if there is none."""
    each = [_effect_of(one) for one in statements]
    return ", ".join(filter(None, each)) if each and all(each) else None


def _effect_of(statement: Statement) -> str | None:
    head, body, _, otherwise = statement
    if body is None:
        head = re.sub(r"^throw Failure\(", "Fail(", head)
        return None if _KEYWORD.match(head) else head.removesuffix(";")
    if (loop := _OVER_A_LIST.fullmatch(head)) and (step := _effect(body)):
        return f"{loop[2]}.map({loop[1]} => {_bracketed(step, ',')})"
    if not (condition := statement.condition) or not (then := _effect(body)):
        return None
    if otherwise:
        return (other := _effect(otherwise)) and _choice(condition, then, other)
    if re.fullmatch(r"![\w.()\[\]]+", _outside_brackets(condition)):
        return f"{condition[1:]} || {_bracketed(then, '[?,]|= ')}"
    return f"{_bracketed(condition, '[?,|]| = ')} && {_bracketed(then, '[?,|]|= ')}"


def _value(statements: list[Statement]) -> str | None:
    """Return one expression for what the `statements` return, or None if there is none."""
    if not statements:
        return None
    first, *rest = statements
    if first.head.startswith("return ") or first.head.startswith("throw Failure("):
        return _effect_of(first) or first.head[7:-1]
    if effect := _effect_of(first):
        return (value := _value(rest)) and f"{effect}, {value}"
    if first.condition and (then := _value(first.body or [])) and (other := _value(first.otherwise or rest)):
        return _choice(first.condition, then, other)
    return None


def _block(statements: list[Statement]) -> str:
    for place in range(len(statements)):
        if value := _value(statements[place:]):
            return "\n".join([*map(_inner, statements[:place]), f"return {value};"])
    return "\n".join(map(_inner, statements))


def _inner(statement: Statement) -> str:
    """Return the text of a statement inside a function."""
    head, body, end, otherwise = statement
    if effect := _effect_of(statement):
        return f"{effect};"
    if body is None:
        return head
    if not otherwise and head.startswith(("if (", "for (", "while (")):
        inner = f"{effect};" if (effect := _effect(body)) else _block(body)
        if "\n" not in inner:
            return f"{head[:-1]}{inner}"
    return f"{head}\n{_block(body)}\n{end}" + (f" else {{\n{_block(otherwise)}\n}}" if otherwise else "")


def _written(definition: Statement) -> str:
    head, body, end, _ = definition
    if body is None:
        return head
    if head.startswith("class"):
        return "\n".join([head, *map(_written, body), end])
    if head.startswith("const") and (value := _value(body)):
        return f"{head[:-1]}{_bracketed(value, ',')};"
    return f"{head}\n{_block(body)}\n{end}"
