"""Calls. Keywords become positions. An argument that is left out is None, for which the callee takes its default."""

import ast
import typing
from typing import Any

import numpy as np

from evenmatch.core.errors import InputError
from translator import classes, definitions
from translator.definitions import Function
from translator.expressions import Expressions
from translator.library import METHODS, native, python
from translator.writer import UNKNOWN

_IGNORED_KEYWORDS = {definitions.NAMESPACE, "strict", "order", "validate", "stacklevel"}
"""They change nothing in a kit."""


class Calls(Expressions):
    """A method is found by its name alone, among all the translated classes and the library's `METHODS`."""

    def called(self, node: ast.Call) -> str:
        arguments = [one for one in node.args if not self.is_namespace(one)]
        keywords = [one for one in node.keywords if one.arg not in _IGNORED_KEYWORDS]
        node = ast.Call(node.func, arguments, keywords)
        if (callee := self.known(node.func)) is not UNKNOWN:
            return self._special(callee, node) or self._of_function(callee, node)
        if not isinstance(node.func, ast.Attribute):
            return self._of_method(ast.Call(ast.Attribute(node.func, "__call__"), arguments, keywords))
        return self._of_method(node)

    def _special(self, callee: Any, node: ast.Call) -> str | None:
        """A call that needs to see how its arguments are written."""
        arguments = node.args
        if callee is classes.allocate:
            return self.language.new.format(self.program.class_name(self.function.scope["_class"]))
        if callee is isinstance:
            return self.is_a(*arguments)
        if callee is typing.cast:
            return self.value(arguments[1])
        if callee is map:
            each = ast.comprehension(ast.Name("one"), arguments[1], [], 0)
            return self.value(ast.ListComp(ast.Call(arguments[0], [each.target], []), [each]))
        if callee is getattr:  # It is used only to ask whether something is an array.
            owner = self.once(self.value(arguments[0]))
            found, otherwise = self.member(owner, self.known(arguments[1])), self.value(arguments[2])
            return self.language.choice.format(self.instance_of(owner, [np.ndarray]), found, otherwise)
        if callee is object.__setattr__:
            self.assign(ast.Attribute(arguments[0], self.known(arguments[1])), self.value(arguments[2]))
            return "null"
        if isinstance(callee, type) and issubclass(callee, Exception):
            kind = None if callee is InputError else callee.__name__
            return self.call(native.failure, *self.values([arguments[0], *[ast.Constant(kind)] * bool(kind)]))
        if getattr(callee, "__name__", "") == "_make":
            return self._of_function(callee.__self__, ast.Call(node.func, [ast.Starred(arguments[0])], []))
        return None

    def _of_function(self, callee: Any, node: ast.Call, first: tuple[str, ...] = ()) -> str:
        """`first` is the text of any arguments that go before those of the `node`."""
        if (function := self.program.definition(definitions.stand_in(callee))) is None:
            return self.unsupported(node, "the library has no stand-in for it")
        return self.call(callee, *first, *self._arguments(node, [function], len(first)))

    def _arguments(self, node: ast.Call, callees: list[Function], skipped: int) -> list[str]:
        """Their text, in the order of the parameters of the `callees` after the first `skipped`."""
        signatures = [callee.parameters[skipped:] for callee in callees]
        names, positional, named = max(signatures, key=len), list(node.args), dict[int, ast.expr]()
        if callees[0].node.args.vararg and len(callees) == 1:
            leading = max(len(callees[0].node.args.args) - skipped, 0)
            positional, named = positional[:leading], {len(names) - 1: ast.List(positional[leading:])}
        for keyword in node.keywords:
            if keyword.arg is None:
                fields = self.once(self.value(keyword.value))
                return [self.call(python.get, fields, f'"{name}"') for name in names]
            if len(places := {one.index(keyword.arg) for one in signatures if keyword.arg in one}) != 1:
                return [self.unsupported(node, f"the keyword {keyword.arg} has no one place")]
            named[places.pop()] = keyword.value
        if any(isinstance(one, ast.Starred) for one in positional):
            if self.language.is_terse and not named:
                return self.spread(positional)
            given = self.once(self.sequence(positional))
            texts = [
                self.call(python.nth, given, self.program.constant(i)) for i in range(min(named, default=len(names)))
            ]
            texts += self.values([*named.values()])
            places = [*range(len(texts) - len(named)), *named]
        else:
            texts, places = self.values([*positional, *named.values()]), [*range(len(positional)), *named]
        if max(places, default=-1) >= len(names):
            return [self.unsupported(node, "it has too many arguments")]
        by_place = dict(zip(places, texts, strict=True))
        return [by_place.get(place, "null") for place in range(max(places, default=-1) + 1)]

    def _of_method(self, node: ast.Call) -> str:
        owner, name = node.func.value, node.func.attr
        if ast.unparse(owner) == "super()":
            return self._of_parent(node, name)
        if name == "_replace":
            return self._replaced(node)
        target, methods, built_in = self.value(owner), self._methods(name, node), METHODS.get(name)
        if built_in and not self.program.definition(built_in).takes(node):
            built_in = None
        if not methods and not built_in:
            if not self.program.has_field(name):
                return self.unsupported(node, f"no translated class has such a {name}")
            return self._on(self.member(target, name), "__call__", node)
        if methods and built_in and target != self.language.this:
            target = self.once(target)
            return self.chosen(
                self.instance_of(target, [*methods]),
                lambda: self._on(target, name, node),
                lambda: self._of_function(built_in, node, (target,)),
            )
        return self._on(target, name, node) if methods else self._of_function(built_in, node, (target,))

    def _methods(self, name: str, node: ast.Call) -> dict[type, Function]:
        return {kind: method for kind, method in self.program.methods_named(name).items() if method.takes(node)}

    def _on(self, target: str, name: str, node: ast.Call) -> str:
        if not (methods := self._methods(name, node)):
            return self.unsupported(node, f"no translated class has such a {name}")
        arguments = self._arguments(node, [*methods.values()], 1)
        return self.checked(f"{self.member(target, name, is_call=True)}({', '.join(arguments)})", f".{name}()")

    def _of_parent(self, node: ast.Call, name: str) -> str:
        if name != "__init__":
            return self._on(self.language.parent, name, node)
        parent = next(kind for kind in classes.lineage(self.function.owner)[1:] if name in vars(kind))
        self.program.owners[vars(parent)[name]] = parent
        return self._of_function(vars(parent)[name], node, (self.names["self"],))

    def _replaced(self, node: ast.Call) -> str:
        """A NamedTuple's `_replace`. Only the classes that have those fields need a way to be copied."""
        names = [keyword.arg for keyword in node.keywords]
        self.program.replaced.add(frozenset(names))
        original, *values = self.values([node.func.value, *(keyword.value for keyword in node.keywords)])
        copy = self.temporary(f"{self.member(original, '_copy', is_call=True)}()")
        for name, value in zip(names, values, strict=True):
            self.write(f"{self.member(copy, name)} = {value}")
        return copy
