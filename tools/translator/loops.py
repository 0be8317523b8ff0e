"""Lists, dicts, comprehensions and loops."""

import ast
import contextlib
from collections.abc import Callable, Iterator, Sequence

from translator.conditions import Conditions
from translator.library import native, python


class Loops(Conditions):
    """A generator is a list too, so it is worked out in full at once."""

    def sequence(self, parts: Sequence[ast.expr]) -> str:
        """A new list, some of whose `parts` may be starred."""
        if not any(isinstance(part, ast.Starred) for part in parts):
            return self.program.sequence(self.values(parts))
        if self.language.is_terse:
            return self.program.sequence(self.spread(parts))
        runs = [part.value if isinstance(part, ast.Starred) else ast.List([part]) for part in parts]
        return self.call(python.chained, self.sequence(runs))

    def spread(self, parts: Sequence[ast.expr]) -> list[str]:
        """The text of each of the `parts`, in a language that has its own star."""
        texts = self.values([part.value if isinstance(part, ast.Starred) else part for part in parts])
        starred = zip(texts, (isinstance(part, ast.Starred) for part in parts), strict=True)
        return [f"...{self.call(python.each, text)}" if is_starred else text for text, is_starred in starred]

    def mapping(self, keys: list[ast.expr | None], values: list[ast.expr]) -> str:
        """A new dict. A key of None stands for `**`."""
        if None not in keys:
            flat = [part for pair in zip(keys, values, strict=True) for part in pair]
            return self.call(python.dict_of, self.sequence(flat))
        at = keys.index(None)
        merged = ast.BinOp(ast.Dict(keys[:at], values[:at]), ast.BitOr(), values[at])
        if later := keys[at + 1 :]:
            merged = ast.BinOp(merged, ast.BitOr(), ast.Dict(later, values[at + 1 :]))
        return self.value(merged)

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp | ast.DictComp) -> str:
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
        self.names |= {name: self.fresh(name) for name in _names_in(generator.target)}
        for test in generator.ifs:
            values += f".filter({self._arrow(generator.target, self.condition, test)})"
        values += f".map({self._arrow(generator.target, self.value, element)})"
        self.names = outer
        return values

    def _arrow(self, target: ast.expr, translate: Callable[[ast.expr], str], result: ast.expr) -> str:
        with self.apart() as needed:
            text = translate(result)
        body = f"{{ {' '.join(needed)} return {text}; }}" if needed else text
        return f"({self.pattern(target)}) => {body}"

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
                self.names |= {name: self.temporary(stem=name) for name in _names_in(target)}
                self.assign(target, variable := self.fresh())
            yield
        self.names, header = outer, template.format(variable, *values)
        is_short = len(body) == 1 and self.language.closes
        self.lines += [f"{header} {body[0]}"] if is_short else self.language.block(header, body)
        if self.tries and not self.language.catch:
            self.leave_on_failure()

    def _met_in_loop(self, over: ast.expr) -> str:
        makes_list = isinstance(over, ast.Call) and any(self.known(over.func) is one for one in (range, zip, enumerate))
        if makes_list or self.function.on_numbers or isinstance(over, ast.Tuple | ast.List):
            return self.value(over)
        return self.call(python.checked_each if self.is_careful else python.each, self.value(over))


def _names_in(target: ast.expr) -> list[str]:
    return [one.id for one in ast.walk(target) if isinstance(one, ast.Name)]
