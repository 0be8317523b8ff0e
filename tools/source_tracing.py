"""Printing a function of the runtime as JavaScript, C# or GDScript, by running it on numbers that write down their use.

The function must take its namespace as `xp`, and never branch on a value. Every number is a 64-bit float in every
language, and the operations keep their order, so the answers are Python's to the last digit.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Language(NamedTuple):
    """Format strings for each kind of thing that is printed."""

    minimum: str
    maximum: str
    where: str
    """From a condition, and the values if it holds and if not."""
    field: str
    """From a record and a name."""
    entry: str
    record: str
    """From its entries."""
    number: str
    """A parameter that is one. `mapping` is one that is a record."""
    mapping: str
    assign: str
    check: str
    """From a name and its least and greatest value."""
    function: str
    """From its name, summary, parameters, lines and result."""
    indent: str
    named: Callable[[str], str]
    """A function's name, from Python's."""


def _operator(sign: str, reflected: bool = False) -> Callable[["Traced", Any], "Traced"]:
    def apply(self: "Traced", other: Any) -> "Traced":
        return self.trace.named(f"{{}} {sign} {{}}", *((other, self) if reflected else (self, other)))

    return apply


class Traced:
    """A number that is known only as `text` in the other language."""

    def __init__(self, trace: "Trace", text: str) -> None:
        self.trace, self.text = trace, text

    __add__, __radd__ = _operator("+"), _operator("+", reflected=True)
    __sub__, __rsub__ = _operator("-"), _operator("-", reflected=True)
    __mul__, __rmul__ = _operator("*"), _operator("*", reflected=True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", reflected=True)
    __lt__, __gt__ = _operator("<"), _operator(">")

    def __neg__(self) -> "Traced":
        return self.trace.named("-{}", self)

    def __bool__(self) -> bool:
        raise TypeError("a traced number is not known until the game runs: use xp.where in place of a branch")


class Trace:
    """The `xp` that a traced function is given. Each operation becomes one line, unless it has been done already."""

    def __init__(self, language: Language) -> None:
        self.language, self._names = language, dict[str, str]()

    def named(self, template: str, *values: Any) -> Traced:
        expression = template.format(*map(_text, values))
        return Traced(self, self._names.setdefault(expression, f"v{len(self._names)}"))

    def minimum(self, a: Any, b: Any) -> Traced:
        return self.named(self.language.minimum, a, b)

    def maximum(self, a: Any, b: Any) -> Traced:
        return self.named(self.language.maximum, a, b)

    def clip(self, value: Any, low: Any, high: Any) -> Traced:
        return self.minimum(self.maximum(value, low), high)

    def where(self, condition: Traced, then: Any, otherwise: Any) -> Traced:
        return self.named(self.language.where, condition, then, otherwise)

    def lines(self) -> list[str]:
        return [self.language.assign.format(name, expression) for expression, name in self._names.items()]


def _text(value: Any) -> str:
    return value.text if isinstance(value, Traced) else repr(float(value))


def printed(language: Language, function: Callable[..., Any], parameters: Mapping[str, Any]) -> str:
    """Return the source of `function`, which returns a NamedTuple of numbers.

    Each of its `parameters` is given as a class of NamedTuple, or for a number as its least and greatest value.
    """
    trace, arguments, declared, checks = Trace(language), [], [], []
    for name, kind in parameters.items():
        if isinstance(kind, type):
            arguments.append(kind(*(Traced(trace, language.field.format(name, field)) for field in kind._fields)))
            declared.append(language.mapping.format(name))
        else:
            arguments.append(Traced(trace, name))
            declared.append(language.number.format(name))
            checks += language.check.format(name, *kind).splitlines()
    result = function(*arguments, xp=trace)
    entries = ", ".join(language.entry.format(name, _text(value)) for name, value in result._asdict().items())
    lines = "".join(f"{language.indent}{line}\n" for line in checks + trace.lines())
    name, record = language.named(function.__name__), language.record.format(entries)
    return language.function.format(name, function.__doc__, ", ".join(declared), lines, record)
