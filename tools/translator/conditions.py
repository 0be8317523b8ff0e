"""Conditions, comparisons and tests of type."""

import ast
import datetime
import functools
import typing
from collections import abc
from collections.abc import Callable
from typing import Any

import numpy as np

from translator import definitions
from translator.library import elementwise, native, python
from translator.writer import UNKNOWN, Writer

_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%"}
_SIGNS |= {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_TYPE_TESTS = {
    bool: native.is_bool,
    int: python.is_whole,
    float: native.is_number,
    str: native.is_text,
    list: native.is_list,
    tuple: native.is_list,
    dict: native.is_dict,
    abc.Mapping: native.is_dict,
    abc.Iterable: python.is_iterable,
    **dict.fromkeys((bytes, set, frozenset, abc.Set, range, datetime.datetime, np.datetime64)),
}
"""None for a type of which no kit has a value."""


class Conditions(Writer):
    """A condition is the language's own true or false. One that is known beforehand is printed as just that."""

    def condition(self, node: ast.expr) -> str:
        """A comparison in a condition must be of numbers, and not of arrays."""
        if (constant := self.known(node)) is not UNKNOWN:
            return "true" if constant else "false"
        match node:
            case ast.UnaryOp(ast.Not(), ast.UnaryOp(ast.Not(), operand)):
                return self.condition(operand)
            case ast.UnaryOp(ast.Not(), operand):
                return self._not(self.condition(operand))
            case ast.BoolOp(sign, parts):
                return self._joined(sign, [functools.partial(self.condition, part) for part in parts])
            case ast.Compare(ast.Call(ast.Name("type"), [value]), [ast.Is() | ast.IsNot() as sign], [kind]):
                test = self.is_a(value, kind)
                return test if isinstance(sign, ast.Is) else self._not(test)
            case ast.Compare(left, [ast.Is() | ast.IsNot() as sign], [right]) if self.is_namespace(left):
                return "true" if (self.known(left) is self.known(right)) == isinstance(sign, ast.Is) else "false"
            case ast.Compare(left, signs, rest):
                texts = self.values([left, *rest])
                texts[1:-1] = map(self.once, texts[1:-1])
                tests = [functools.partial(self._test, *one) for one in zip(signs, texts, texts[1:], strict=False)]
                return self._joined(ast.And(), tests)
            case ast.Call(ast.Name("isinstance"), [value, kinds]):
                return self.is_a(value, kinds)
            case ast.Call(function) if self.program.gives_bool(self.known(function)):
                return self.language.known_bool.format(self.value(node))
        return self.truth(self.value(node))

    def truth(self, text: str) -> str:
        return text if text in ("true", "false") else self.language.known_bool.format(self.call(bool, text))

    def _not(self, condition: str) -> str:
        if condition.endswith(" == null)") and condition.count("==") == 1 and not {"&", "|"} & {*condition}:
            return condition.replace(" == null)", " != null)")
        return {"true": "false", "false": "true"}.get(condition) or f"!{condition}"

    def _joined(self, sign: ast.boolop, parts: list[Callable[[], str]]) -> str:
        """`and` or `or`. A part is worked out only if those before it leave the answer open."""
        settles, symbol = ("false", "&&") if isinstance(sign, ast.And) else ("true", "||")
        first = parts[0]()
        if first == settles or len(parts) == 1:
            return first
        with self.apart() as needed:
            rest = self._joined(sign, parts[1:])
        if first in ("true", "false"):
            self.lines += needed
            return rest
        if not needed:
            return first if rest == self._not(settles) else f"({first} {symbol} {rest})"
        so_far = self.language.known_bool.format(name := self.temporary(first))
        self.branch(so_far if symbol == "&&" else self._not(so_far), [*needed, f"{name} = {rest}{self.language.ends}"])
        return so_far

    def of_numbers(self, sign: ast.operator | ast.cmpop, a: str, b: str) -> str:
        template = self.language.arithmetic.get(type(sign)) or f"({{}} {_SIGNS[type(sign)]} {{}})"
        return template.format(*map(self.language.known_number.format, (a, b)))

    def compared(self, sign: ast.cmpop, a: str, b: str) -> str:
        if self.function.on_numbers:
            return self.of_numbers(sign, a, b)
        if isinstance(sign, ast.Eq | ast.NotEq):
            return self.call(elementwise.equal if isinstance(sign, ast.Eq) else python.unequal, a, b)
        function = elementwise.less if isinstance(sign, ast.Lt | ast.Gt) else elementwise.at_most
        return self.call(function, *((a, b) if isinstance(sign, ast.Lt | ast.LtE) else (b, a)))

    def _test(self, sign: ast.cmpop, a: str, b: str) -> str:
        positive = {ast.IsNot: ast.Is, ast.NotEq: ast.Eq, ast.NotIn: ast.In}.get(type(sign))
        if positive:
            return self._not(self._test(positive(), a, b))
        if isinstance(sign, ast.Is) and b == "null":
            return f"({a} == null)"
        if isinstance(sign, ast.Is) or (isinstance(sign, ast.Eq) and b.startswith('"')):
            return self.language.known_bool.format(self.call(native.identical, a, b))
        text = self.call(python.contains, b, a) if isinstance(sign, ast.In) else self.compared(sign, a, b)
        return self.language.known_bool.format(text)

    def is_a(self, node: ast.expr, kinds: ast.expr) -> str:
        """`isinstance`. A whole number counts as an int, and any number as a float."""
        listed = [self.known(one) for one in (kinds.elts if isinstance(kinds, ast.Tuple) else [kinds])]
        return self.instance_of(self.value(node), [kind for one in listed for kind in typing.get_args(one) or [one]])

    def instance_of(self, text: str, kinds: list[Any]) -> str:
        tests = [*dict.fromkeys(_TYPE_TESTS.get(kind, definitions.stand_in(kind)) for kind in kinds)]
        if int in kinds and float in kinds:
            tests = [python.is_real, *(test for test in tests if test not in (python.is_whole, native.is_number))]
        if not (tests := [test for test in tests if test]):
            return "false"
        text = self.once(text) if len(tests) > 1 else text

        def passes(test: Any) -> str:
            if isinstance(test, type):
                return f"({self.language.instance_test.format(text, self.program.class_name(test))})"
            return self.language.known_bool.format(self.call(test, text))

        return self._joined(ast.Or(), [functools.partial(passes, test) for test in tests])
