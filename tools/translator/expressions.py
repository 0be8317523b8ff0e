"""Expressions, but for conditions, collections and calls."""

import ast
import functools
from abc import abstractmethod
from collections.abc import Callable
from typing import Any

import numpy as np

from translator import classes, constants
from translator.library import arrays, elementwise, native, python
from translator.loops import Loops
from translator.writer import UNKNOWN

_EMPTY = '""'
_OPERATORS = {
    ast.Add: elementwise.add,
    ast.Sub: elementwise.sub,
    ast.Mult: elementwise.mul,
    ast.Div: elementwise.div,
    ast.Pow: elementwise.power,
    ast.BitAnd: elementwise.both,
    ast.BitOr: elementwise.either,
    ast.FloorDiv: python.floor_divide,
    ast.Mod: python.modulo,
    ast.MatMult: np.matmul,
}


class Expressions(Loops):
    """Names, attributes, indexing, arithmetic and text."""

    @abstractmethod
    def called(self, node: ast.Call) -> str: ...

    def value(self, node: ast.expr) -> str:
        if (constant := self.known(node)) is not UNKNOWN:
            return self.program.constant(constant, ast.unparse(node))
        match node:
            case ast.Name(name) if name in self.names:
                return self.names[name]
            case ast.Attribute(ast.Name("self"), name) if name in classes.members(self.function.owner).fields:
                return self.member(self.names["self"], name)
            case ast.Attribute(owner, name):
                return self.checked(self.member(self.value(owner), name), f".{name}")
            case ast.Subscript(owner, index):
                return self._subscript(owner, index)
            case ast.Slice(start, stop, None):
                return self.call(slice, *self.values([end or ast.Constant(None) for end in (start, stop)]))
            case ast.Call():
                return self.called(node)
            case ast.NamedExpr(target, inner):
                self.assign(target, self.value(inner))
                return self.names[target.id]
            case ast.BinOp(left, sign, right) if self.function.on_numbers:
                return self.of_numbers(sign, *self.values([left, right]))
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return self.call(_OPERATORS[type(sign)], *self.values([left, right]))
            case ast.UnaryOp(ast.USub(), operand):
                return self.value(ast.BinOp(ast.Constant(-1), ast.Mult(), operand))
            case ast.UnaryOp(ast.Invert(), operand):
                return self.call(python.unequal, self.value(operand), "true")
            case ast.Compare(left, [sign], [right]) if not isinstance(sign, ast.Is | ast.IsNot | ast.In | ast.NotIn):
                return self.compared(sign, *self.values([left, right]))
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return self.condition(node)
            case ast.BoolOp(sign, [first, *rest]):
                return self._first_or_rest(sign, first, rest[0] if len(rest) == 1 else ast.BoolOp(sign, rest))
            case ast.IfExp(test, then, otherwise):
                return self.chosen(self.condition(test), lambda: self.value(then), lambda: self.value(otherwise))
            case ast.JoinedStr(parts):
                return self._text(parts)
            case ast.List(parts) | ast.Tuple(parts):
                return self.sequence(parts)
            case ast.Set(parts):
                return self.call(set, self.sequence(parts))
            case ast.Dict(keys, values):
                return self.mapping(keys, values)
            case ast.ListComp() | ast.GeneratorExp() | ast.DictComp():
                return self.comprehension(node)
        return self.unsupported(node)

    def _subscript(self, owner: ast.expr, index: ast.expr) -> str:
        if self.function.on_numbers and not isinstance(index, ast.Slice):
            return self.call(native.item, *self.values([owner, index]))
        sure = not self.is_careful or isinstance(index, ast.Slice | ast.Tuple) or isinstance(self.known(index), int)
        return self.call(python.at if sure else python.checked_at, *self.indexed(owner, index))

    def indexed(self, owner: ast.expr, index: ast.expr) -> list[str]:
        """The text of both. An index that never changes is made only once."""
        parts = [self._known_index(part) for part in (index.elts if isinstance(index, ast.Tuple) else [index])]
        if isinstance(index, ast.Tuple | ast.Slice) and all(part is not UNKNOWN for part in parts):
            fixed = arrays.Axes(parts) if isinstance(index, ast.Tuple) else parts[0]
            return [self.value(owner), self.program.constant(fixed, "index")]
        texts = self.values([owner, index])
        return [texts[0], self.call(arrays.Axes, texts[1])] if isinstance(index, ast.Tuple) else texts

    def _known_index(self, part: ast.expr) -> Any:
        if not isinstance(part, ast.Slice):
            return self.known(part) if constants.is_simple(self.known(part)) else UNKNOWN
        start, stop = (end and self.known(end) for end in (part.lower, part.upper))
        return UNKNOWN if UNKNOWN in (start, stop) or part.step else slice(start, stop)

    def member(self, owner: str, name: str, is_call: bool = False) -> str:
        spelled = self.program.member(name, is_call)
        plain = owner in (self.language.this, self.language.parent)
        return f"{owner}.{spelled}" if plain else self.language.member.format(owner, spelled)

    def chosen(self, condition: str, then: Callable[[], str], otherwise: Callable[[], str]) -> str:
        if condition in ("true", "false"):
            return then() if condition == "true" else otherwise()
        with self.apart() as first:
            a = then()
        with self.apart() as second:
            b = otherwise()
        if not first and not second:
            return self.language.choice.format(condition, a, b)
        name, ends = self.temporary(), self.language.ends
        self.branch(condition, [*first, f"{name} = {a}{ends}"], [*second, f"{name} = {b}{ends}"])
        return name

    def _first_or_rest(self, sign: ast.boolop, first: ast.expr, rest: ast.expr) -> str:
        kept = self.once(self.value(first))
        sides = (lambda: kept), (lambda: self.value(rest))
        return self.chosen(self.truth(kept), *(sides if isinstance(sign, ast.Or) else reversed(sides)))

    def _text(self, parts: list[ast.expr]) -> str:
        """An f-string. C# joins objects only to a string, so one comes first."""
        texts = self.in_order(functools.partial(self._part_of_text, part) for part in parts)
        return f"({' + '.join(texts if isinstance(parts[0], ast.Constant) else [_EMPTY, *texts])})"

    def _part_of_text(self, part: ast.expr) -> str:
        if not isinstance(part, ast.FormattedValue):
            return self.value(part)
        if part.format_spec and "g" in ast.unparse(part.format_spec):
            return self.call(python.six_digits, self.value(part.value))
        return self.call(repr if part.conversion == ord("r") else str, self.value(part.value))
