"""What the translation of one function keeps: its lines so far, its variables, and what its names stand for."""

import ast
import contextlib
import functools
import inspect
import itertools
import math
import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from evenmatch.core import scalars
from evenmatch.runtime.population.columns import namespace
from translator import definitions
from translator.definitions import NAMESPACE, Function

if TYPE_CHECKING:
    from translator.program import Program

UNKNOWN = object()
"""What `known` gives for a value that only the running game has."""
_FOLDED_CALLS = {len: len, min: min, max: max, math.log: math.log, np.log: math.log}
"""NumPy's last digit may differ between processors."""
_FOLDED_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.BitOr: operator.or_,
}


def is_name_or_literal(text: str) -> bool:
    return bool(re.fullmatch(r'-?\w+|-?\d[\w.+-]*|"[^"]*"', text))


def _bare(text: str) -> str:
    """Without brackets that enclose all of it."""
    depths = itertools.accumulate(
        {"(": 1, ")": -1}.get(character, 0) for character in re.sub(r'"[^"]*"', "", text[:-1])
    )
    return text[1:-1] if text.startswith("(") and all(depths) else text


def stored_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The variables that are assigned in `nodes`, but for those of loops, which have a scope of their own."""
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.FunctionDef):
            yield node.name
        else:
            own = node.target if isinstance(node, ast.For | ast.comprehension) else None
            yield from stored_names(child for child in ast.iter_child_nodes(node) if child is not own)


class Writer(ABC):
    """An expression becomes text. Whatever must be a statement in some language is first added to the `lines`."""

    def __init__(self, program: "Program", function: Function, is_method: bool) -> None:
        self.program, self.language, self.function = program, program.language, function
        self.lines: list[str] = []
        self.may_fail = False
        self.tries = 0
        """How many `try` blocks are open."""
        own = [*function.parameters, *stored_names(function.node.body)]
        self.names = {name: self.language.safe(name) for name in own if name != NAMESPACE}
        """The text of each variable that is in scope."""
        if is_method:
            self.names["self"] = self.language.this
        self.variables = [text for name, text in self.names.items() if name not in function.parameters]
        self._taken = {*self.names.values()}

    @abstractmethod
    def value(self, node: ast.expr) -> str:
        """The text of an expression, whose value is dynamic, as in Python."""

    @abstractmethod
    def assign(self, target: ast.expr, text: str) -> None: ...

    def values(self, nodes: Sequence[ast.expr]) -> list[str]:
        return self.in_order(functools.partial(self.value, node) for node in nodes)

    @property
    def is_careful(self) -> bool:
        """Whether a missing key, or a loop over what is no list, must raise an error."""
        return self.function.takes_outside_data or self.tries > 0

    def unsupported(self, node: ast.AST, why: str = "it is not translated") -> str:
        self.program.problems.append(f"{self.function.name}: {why}: {ast.unparse(node)[:100]}")
        return "null"

    def fresh(self, stem: str = "t") -> str:
        stem = self.language.safe(stem)
        names = (f"{stem}{number or ''}" for number in range(len(self._taken) + 1))
        self._taken.add(name := next(name for name in names if name not in self._taken))
        return name

    def write(self, statement: str) -> None:
        self.lines.append(statement + self.language.ends)

    def temporary(self, text: str | None = None, stem: str = "t") -> str:
        """A new variable, which holds any `text`."""
        self.variables.append(name := self.fresh(stem))
        if text is not None:
            self.write(f"{name} = {text}")
        return name

    def once(self, text: str) -> str:
        """Text that can be repeated, and is still worked out only once."""
        return text if is_name_or_literal(text) else self.temporary(text)

    @contextlib.contextmanager
    def apart(self) -> Iterator[list[str]]:
        """Gather the lines of an inner block."""
        outer, self.lines = self.lines, []
        yield self.lines
        self.lines = outer

    def in_order(self, parts: Iterable[Callable[[], str]]) -> list[str]:
        """The text of each part. If one adds lines, those before it are worked out ahead of these."""
        texts: list[str] = []
        for part in parts:
            with self.apart() as needed:
                text = part()
            texts = [*(map(self.once, texts) if needed else texts), text]
            self.lines += needed
        return texts

    def branch(self, condition: str, then: list[str], otherwise: list[str] | None = None) -> None:
        language, header = self.language, self.language.test.format(_bare(condition))
        if len(then) == 1 and not otherwise and not then[0].startswith(("if", "for")):
            self.lines.append(f"{header}{'' if language.closes else ':'} {then[0]}")
        else:
            self.lines += language.block(header, then) + (language.block("else", otherwise) if otherwise else [])

    def checked(self, text: str, key: Any) -> str:
        """A call of what `key` names. Where there are no exceptions, one that may fail is followed by a check."""
        if self.language.catch or key not in self.program.failing:
            return text
        name = self.temporary(text)
        self.leave_on_failure()
        return name

    def leave_on_failure(self) -> None:
        self.may_fail |= not self.tries
        self.branch("failed", ["break" if self.tries else "return"])

    def call(self, function: Any, *arguments: str) -> str:
        """A call of a function or a class, with the text of its arguments."""
        function = definitions.stand_in(function)
        if inline := self.program.is_native(function) and self.language.inline.get(function.__name__):
            return inline.format(*arguments)
        given = list(arguments)
        while given and given[-1] == "null" and not self.program.is_primitive(function):
            given.pop()
        return self.checked(f"{self.program.function(function)}({', '.join(given)})", function)

    def known(self, node: ast.expr) -> Any:
        """The value of `node`, if it is a constant, a function, a class or a module. Otherwise `UNKNOWN`."""
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name) if name not in self.names:
                special = {NAMESPACE: np, "cls": self.function.owner}
                return special.get(name, self.function.scope.get(name, UNKNOWN))
            case ast.Attribute(base, name) if (owner := self.known(base)) is not UNKNOWN:
                found = getattr(owner, name)
                fixed = (
                    inspect.ismodule(owner)
                    or isinstance(owner, type | np.ufunc)
                    or isinstance(found, int | float | str)
                )
                return found if fixed else UNKNOWN
            case ast.Subscript(base) if isinstance(generic := self.known(base), type):
                return generic
            case ast.Call(function) if self.known(function) is namespace:
                return np
            case ast.Call(function, arguments, []) if any(self.known(function) is one for one in _FOLDED_CALLS):
                return self._folded(_FOLDED_CALLS[self.known(function)], arguments)
            case ast.UnaryOp(ast.USub(), operand):
                return self._folded(operator.neg, [operand])
            case ast.BinOp(left, sign, right) if type(sign) in _FOLDED_OPERATORS:
                return self._folded(_FOLDED_OPERATORS[type(sign)], [left, right])
        return UNKNOWN

    def _folded(self, function: Callable[..., Any], nodes: list[ast.expr]) -> Any:
        values = [self.known(node) for node in nodes]
        return UNKNOWN if any(one is UNKNOWN or isinstance(one, np.ndarray) for one in values) else function(*values)

    def is_namespace(self, node: ast.expr) -> bool:
        return any(self.known(node) is module for module in (np, scalars))
