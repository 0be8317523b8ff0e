"""Statements, and so whole functions."""

import ast

import numpy as np

from evenmatch.core.errors import InputError
from translator.calls import Calls
from translator.library import native, python
from translator.writer import is_name_or_literal

_RAISED = (InputError, ValueError, KeyError, TypeError)
"""The exceptions that a kit tells apart."""


class Statements(Calls):
    """Its `body` is the translation of a function."""

    _handled: str
    """The error that the nearest `except` has caught."""

    def body(self) -> list[str]:
        """The lines of the whole function."""
        language, function = self.language, self.function
        for name, default in function.defaults.items():
            if name in self.names:
                self.lines.append(language.default.format(self.names[name], self.value(default)))
        self.statements(function.node.body)
        if language.returns_always and not "".join(self.lines[-1:]).startswith(("return", "throw")):
            self.write("return null")
        declared = [language.variable.format(name) for name in self.variables]
        return [language.declare.format((", " if language.closes else "; ").join(declared))] * bool(
            declared
        ) + self.lines

    def statements(self, nodes: list[ast.stmt]) -> None:
        for node in nodes:
            self._statement(node)
            if self.lines and self.lines[-1].startswith(("return", "throw", "continue")):
                break  # What follows is never reached, as after an `if` that always holds in a kit.

    def _block(self, nodes: list[ast.stmt]) -> list[str]:
        with self.apart() as lines:
            self.statements(nodes)
        return lines

    def _statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
                pass
            case ast.Expr(value):
                self._for_its_effect(self.value(value))
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if not any(
                isinstance(part, ast.Starred) for part in targets + values
            ):
                self._assign_each(targets, values)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value):
                self._assign_each([target], [value])
            case ast.Assign(targets, value):
                text = self.once(self.value(value))
                for target in targets:
                    self.assign(target, text)
            case ast.AugAssign(target, sign, value):
                self.assign(target, self.value(ast.BinOp(target, sign, value)))
            case ast.Return(value):
                self.write(f"return {self.value(value or ast.Constant(None))}")
            case ast.If(test, then, otherwise):
                if (condition := self.condition(test)) in ("true", "false"):
                    self.statements(then if condition == "true" else otherwise)
                else:
                    self.branch(condition, self._block(then), self._block(otherwise))
            case ast.For(target, over, body, []):
                with self.loop(target, over):
                    self.statements(body)
            case ast.While(test, body, []):
                stop = ast.If(ast.UnaryOp(ast.Not(), test), [ast.Break()], [])
                self.lines += self.language.block(self.language.forever, self._block([stop, *body]))
            case ast.Break() | ast.Continue() if not self.tries:
                self.write(type(node).__name__.lower())
            case ast.With([ast.withitem(ast.Call(context))], body) if self.known(context) is np.errstate:
                self.statements(body)
            case ast.Raise(error):
                self._raise(self.value(error) if error else self._handled)
            case ast.Try(body, handlers, [], []):
                self._try(body, handlers)
            case ast.FunctionDef(name) if f"{self.function.name}.{name}" in self.program.left_out:
                pass
            case _:
                self.unsupported(node)

    def _for_its_effect(self, text: str) -> None:
        if text.startswith("("):  # C# takes no choice between two calls as a statement.
            self.temporary(text)
        elif not is_name_or_literal(text):
            self.write(text)

    def _assign_each(self, targets: list[ast.expr], values: list[ast.expr]) -> None:
        """As `a, b = x, y` does: no target changes before all the values are known."""
        pairs = [pair for pair in zip(targets, values, strict=True) if not self.is_namespace(pair[1])]
        texts = self.values([value for _, value in pairs])
        for i, (target, _) in enumerate(pairs):
            changed = {ast.unparse(one) for one in ast.walk(target) if isinstance(one, ast.Name | ast.Attribute)}
            for j, (_, later) in enumerate(pairs[i + 1 :], i + 1):
                inner = list(ast.walk(later))
                read = {ast.unparse(one) for one in inner if isinstance(one, ast.Name | ast.Attribute)}
                may_fail = not isinstance(target, ast.Name) and any(isinstance(one, ast.Call) for one in inner)
                if changed & read - {"self"} or may_fail:
                    texts[j] = self.temporary(texts[j])
        for (target, _), text in zip(pairs, texts, strict=True):
            self.assign(target, text)

    def assign(self, target: ast.expr, text: str) -> None:
        match target:
            case ast.Name("_"):
                pass
            case ast.Name(name):
                self.write(f"{self.names[name]} = {text}")
            case ast.Attribute(owner, name):
                self.write(f"{self.member(self.value(owner), name)} = {text}")
                if f".{name}=" in self.program.failing and not self.language.catch:
                    self.leave_on_failure()
            case ast.Subscript(owner, index):
                setter = native.set_item if self.function.on_numbers else python.set_at
                self.write(self.call(setter, *self.indexed(owner, index), text))
            case ast.Tuple(parts) | ast.List(parts):
                self._unpack(parts, text)
            case _:
                self.unsupported(target)

    def _unpack(self, parts: list[ast.expr], text: str) -> None:
        star = next((i for i, part in enumerate(parts) if isinstance(part, ast.Starred)), len(parts))
        number = self.program.constant
        checks = star == len(parts) and self.is_careful
        values = self.call(python.unpacked, text, number(len(parts))) if checks else self.call(python.each, text)
        is_simple = star >= len(parts) - 1 and not any(isinstance(one, ast.Tuple | ast.Subscript) for one in parts)
        if self.language.is_terse and is_simple:
            self.write(f"{self.pattern(ast.Tuple(parts))} = {values}")
            return
        values = self.once(values)
        for i, part in enumerate(parts):
            if i < star:
                self.assign(part, self.call(native.item, values, number(i)))
            elif i > star:
                self.assign(part, self.call(python.at, values, number(i - len(parts))))
            else:
                rest = self.call(slice, number(i), number(i + 1 - len(parts) or None))
                self.assign(part.value, self.call(python.at, values, rest))

    def _raise(self, error: str) -> None:
        if self.language.catch:
            self.write(f"throw {self.language.thrown.format(error)}")
        else:
            self.may_fail |= not self.tries
            self.lines += [f"failed = {error}", "break" if self.tries else "return"]

    def _try(self, body: list[ast.stmt], handlers: list[ast.ExceptHandler]) -> None:
        """With no exceptions, the body is a loop that runs once, and a failure breaks out of it."""
        language = self.language
        self.tries += 1
        tried = self._block(body)
        self.tries -= 1
        with self.apart() as handling:
            error = self.fresh("error") if language.catch else self.temporary("failed", "error")
            if not language.catch:
                self.write("failed = null")
            self._handle(error, handlers)
        if language.catch:
            self.lines += language.block("try", tried) + language.block(language.catch.format(error), handling)
        else:
            self.lines += language.block(language.forever, [*tried, "break"])
            self.branch("failed", handling)

    def _handle(self, error: str, handlers: list[ast.ExceptHandler]) -> None:
        if not handlers:
            return self._raise(error)
        handler, self._handled = handlers[0], error
        caught = tuple(map(self.known, handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]))
        kinds = self.program.sequence([f'"{kind.__name__}"' for kind in _RAISED if issubclass(kind, caught)])
        if handler.name:
            self.names[handler.name] = self.call(native.failure_text, error)
        with self.apart() as otherwise:
            self._handle(error, handlers[1:])
        matches = self.call(python.contains, kinds, self.call(native.failure_kind, error))
        return self.branch(self.language.known_bool.format(matches), self._block(handler.body), otherwise)
