"""Expressions, but for calls."""

import ast
import contextlib
import datetime
import functools
import typing
from abc import ABC, abstractmethod
from collections import abc
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from translator import constants, definitions
from translator.library import arrays, elementwise, native, python
from translator.writer import UNKNOWN, Writer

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


class Expressions(Writer, ABC):
    """A `value` is dynamic, as in Python. A `condition` is the language's own true or false."""

    @abstractmethod
    def called(self, node: ast.Call) -> str: ...

    @abstractmethod
    def assign(self, target: ast.expr, text: str) -> None: ...

    def values(self, nodes: Sequence[ast.expr]) -> list[str]:
        return self.in_order(functools.partial(self.value, node) for node in nodes)

    def value(self, node: ast.expr) -> str:
        if (constant := self.known(node)) is not UNKNOWN:
            return self.program.constant(constant, ast.unparse(node))
        match node:
            case ast.Name(name) if name in self.names:
                return self.names[name]
            case ast.Attribute(ast.Name("self"), name) if name in definitions.members(self.function.owner).fields:
                return self.member(self.names["self"], name)
            case ast.Attribute(owner, name):
                return self.checked(self.member(self.value(owner), name), f".{name}")
            case ast.Subscript(owner, index):
                if self.function.on_numbers and not isinstance(index, ast.Slice):
                    return self.call(native.item, *self.values([owner, index]))
                sure = isinstance(index, ast.Slice | ast.Tuple) or isinstance(self.known(index), int)
                return self.call(
                    python.checked_at if self.is_careful and not sure else python.at, *self.indexed(owner, index)
                )
            case ast.Slice(start, stop, None):
                return self.call(slice, *self.values([end or ast.Constant(None) for end in (start, stop)]))
            case ast.Call():
                return self.called(node)
            case ast.NamedExpr(target, inner):
                self.assign(target, self.value(inner))
                return self.names[target.id]
            case ast.BinOp(left, sign, right) if self.function.on_numbers:
                return self._of_numbers(sign, *self.values([left, right]))
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return self.call(_OPERATORS[type(sign)], *self.values([left, right]))
            case ast.UnaryOp(ast.USub(), operand):
                return self.value(ast.BinOp(ast.Constant(-1), ast.Mult(), operand))
            case ast.UnaryOp(ast.Invert(), operand):
                return self.call(python.unequal, self.value(operand), "true")
            case ast.Compare(
                left, [ast.Eq() | ast.NotEq() | ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() as sign], [right]
            ):
                return self._compared(sign, *self.values([left, right]))
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return self.condition(node)
            case ast.BoolOp(sign, [first, *rest]):
                return self._first_or_rest(sign, first, rest[0] if len(rest) == 1 else ast.BoolOp(sign, rest))
            case ast.IfExp(test, then, otherwise):
                return self.chosen(self.condition(test), lambda: self.value(then), lambda: self.value(otherwise))
            case ast.JoinedStr(parts):
                texts = self.in_order(functools.partial(self._part_of_text, part) for part in parts)
                return f"({' + '.join(texts if texts[0].startswith(chr(34)) else [chr(34) * 2, *texts])})"
            case ast.List(parts) | ast.Tuple(parts):
                return self.sequence(parts)
            case ast.Set(parts):
                return self.call(set, self.sequence(parts))
            case ast.Dict(keys, values):
                return self._dict(keys, values)
            case ast.ListComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
        return self.unsupported(node)

    def indexed(self, owner: ast.expr, index: ast.expr) -> list[str]:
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
        return self.chosen(self._truth(kept), *(sides if isinstance(sign, ast.Or) else reversed(sides)))

    def _part_of_text(self, part: ast.expr) -> str:
        if not isinstance(part, ast.FormattedValue):
            return self.value(part)
        six_digits = part.format_spec and "g" in ast.unparse(part.format_spec)
        return self.call(
            python.six_digits if six_digits else repr if part.conversion > 0 else str, self.value(part.value)
        )

    def sequence(self, parts: Sequence[ast.expr]) -> str:
        """A new list, some of whose `parts` may be starred."""
        if not any(isinstance(part, ast.Starred) for part in parts):
            return self.program.sequence(self.values(parts))
        if self.language.is_terse:
            return self.program.sequence(self.spread(parts))
        runs: list[ast.expr] = []
        for part in parts:
            runs.append(part.value if isinstance(part, ast.Starred) else ast.List([part]))
        return self.call(python.chained, self.sequence(runs))

    def spread(self, parts: Sequence[ast.expr]) -> list[str]:
        """The text of each of the `parts`, in a language that has its own star."""
        texts = self.values([part.value if isinstance(part, ast.Starred) else part for part in parts])
        starred = zip(texts, (isinstance(part, ast.Starred) for part in parts), strict=True)
        return [f"...{self.call(python.each, text)}" if is_starred else text for text, is_starred in starred]

    def _dict(self, keys: list[ast.expr | None], values: list[ast.expr]) -> str:
        if None not in keys:
            return self.call(
                python.dict_of, self.sequence([part for pair in zip(keys, values, strict=True) for part in pair])
            )
        at = keys.index(None)
        merged = ast.BinOp(ast.Dict(keys[:at], values[:at]), ast.BitOr(), values[at])
        return self.value(
            ast.BinOp(merged, ast.BitOr(), ast.Dict(keys[at + 1 :], values[at + 1 :])) if keys[at + 1 :] else merged
        )

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp | ast.DictComp) -> str:
        """A generator is a list too, so it is worked out in full at once."""
        is_dict = isinstance(node, ast.DictComp)
        if self.language.is_terse and not is_dict and len(node.generators) == 1 and not self.function.on_numbers:
            return self._mapped(node.elt, node.generators[0])
        result = self.temporary(self.call(native.new_dict) if is_dict else self.program.sequence([]))
        with contextlib.ExitStack() as loops:
            for generator in node.generators:
                loops.enter_context(self.loop(generator.target, generator.iter))
                for test in generator.ifs:
                    self.branch(self.condition(ast.UnaryOp(ast.Not(), test)), [f"continue{self.language.ends}"])
            parts = self.values([node.key, node.value] if is_dict else [node.elt])
            self.write(self.call(native.put if is_dict else native.append, result, *parts))
        return result

    def _mapped(self, element: ast.expr, generator: ast.comprehension) -> str:
        """A comprehension as JavaScript's `filter` and `map`."""
        values, outer = self._met_in_loop(generator.iter), dict(self.names)
        names = [one.id for one in ast.walk(generator.target) if isinstance(one, ast.Name)]
        self.names |= {name: self.fresh(name) for name in names}
        pattern = self.pattern(generator.target)
        for method, part, translate in [
            *(("filter", one, self.condition) for one in generator.ifs),
            ("map", element, self.value),
        ]:
            with self.apart() as needed:
                text = translate(part)
            values += f".{method}(({pattern}) => " + (
                f"{{ {' '.join(needed)} return {text}; }})" if needed else f"{text})"
            )
        self.names = outer
        return values

    def pattern(self, target: ast.expr) -> str:
        """A target, as JavaScript's destructuring writes it. What it takes apart must be a list."""
        if isinstance(target, ast.Tuple):
            return f"[{', '.join(map(self.pattern, target.elts))}]"
        return f"...{self.pattern(target.value)}" if isinstance(target, ast.Starred) else self.value(target)

    @contextlib.contextmanager
    def loop(self, target: ast.expr, over: ast.expr) -> Iterator[None]:
        """Lines that are written inside are the body, and `target` is in scope there alone."""
        if self.function.on_numbers and isinstance(over, ast.Call) and self.known(over.func) is range:
            template, values = self.language.counting_loop, self.values([ast.Constant(0), *over.args][-2:])
        else:
            template, values = self.language.loop, [self._met_in_loop(over)]
        outer = dict(self.names)
        with self.apart() as body:
            if isinstance(target, ast.Name):
                variable = self.names[target.id] = self.fresh(target.id)
            else:
                for name in (one.id for one in ast.walk(target) if isinstance(one, ast.Name)):
                    self.names[name] = self.temporary(stem=name)
                self.assign(target, variable := self.fresh())
            yield
        self.names = outer
        header = template.format(variable, *values)
        self.lines += (
            [f"{header} {body[0]}"] if len(body) == 1 and self.language.closes else self.language.block(header, body)
        )
        if self.tries and not self.language.catch:
            self.leave_on_failure()

    def _met_in_loop(self, over: ast.expr) -> str:
        is_list = self.function.on_numbers or isinstance(over, ast.Tuple | ast.List)
        is_list |= isinstance(over, ast.Call) and any(self.known(over.func) is one for one in (range, zip, enumerate))
        return (
            self.value(over)
            if is_list
            else self.call(python.checked_each if self.is_careful else python.each, self.value(over))
        )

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
        return self._truth(self.value(node))

    def _truth(self, text: str) -> str:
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

    def _of_numbers(self, sign: ast.operator | ast.cmpop, a: str, b: str) -> str:
        template = self.language.arithmetic.get(type(sign)) or f"({{}} {_SIGNS[type(sign)]} {{}})"
        return template.format(*map(self.language.known_number.format, (a, b)))

    def _compared(self, sign: ast.cmpop, a: str, b: str) -> str:
        if self.function.on_numbers:
            return self._of_numbers(sign, a, b)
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
        text = self.call(python.contains, b, a) if isinstance(sign, ast.In) else self._compared(sign, a, b)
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
