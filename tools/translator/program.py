"""One whole kit: everything that some entry functions can reach, in one language.

A call of a method reaches every method of that name, in every class that is reached. So the translation is repeated
until it finds nothing new.
"""

import inspect
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

from translator import classes, constants, definitions
from translator.classes import Members
from translator.definitions import Function
from translator.languages import Language, indented
from translator.library import arrays, chance, elementwise, native, numeric, plumbing, python  # noqa: F401 (they register)
from translator.statements import Statements


def _pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[_.]", name))


class Program:
    """`members` are the names that a kit's shell uses. `left_out` are qualified names that no kit ever calls."""

    def __init__(self, language: Language, members: Collection[str], left_out: Collection[str]) -> None:
        self.language, self.left_out = language, left_out
        self._surface, self.used, self.called = {*members}, {*members}, {*members, "__iter__"}
        """The names of the attributes that are read or set, and of the methods that are called."""
        self.replaced: set[frozenset[str]] = set()
        """The fields of each call of `_replace`."""
        self.failing: set[Any] = set()
        """What may raise an error: functions, classes, and names as `.method()`, `.getter` and `.setter=`."""
        self.owners: dict[Any, type] = {}
        self.problems: list[str] = []
        self._functions: dict[Any, str] = {}
        self._classes: dict[type, str] = {}
        self._constants: dict[int | str, tuple[str, Any]] = {}
        self._taken: set[str] = set()
        self._methods: dict[str, dict[type, Function]] = {}

    def _name(self, *choices: str) -> str:
        options = [*choices, *(f"{choices[-1]}{number}" for number in range(2, 100))]
        self._taken.add(name := next(one for one in map(self.language.safe, options) if one not in self._taken))
        return name

    def is_native(self, function: Any) -> bool:
        return getattr(function, "__module__", "") == native.__name__

    def is_primitive(self, function: Any) -> bool:
        return getattr(function, "__module__", "") in (native.__name__, elementwise.__name__)

    def gives_bool(self, function: Any) -> bool:
        function = definitions.stand_in(function)
        ours = inspect.isfunction(function) and function.__module__.startswith("translator.")
        return ours and function.__annotations__.get("return") is bool

    def definition(self, callee: Any) -> Function | None:
        """Of a function, a class method or a class's constructor. None if it is not ours to translate."""
        if not definitions.is_ours(callee):
            return None
        if isinstance(callee, type):
            return classes.constructor(callee, self.used)
        if inspect.ismethod(callee):
            return definitions.parsed(callee.__func__, callee.__self__)
        return definitions.parsed(inspect.unwrap(callee), self.owners.get(callee))

    def function(self, callee: Any) -> str:
        """Reach a function or a constructor, and return its name."""
        callee = definitions.stand_in(callee)
        if self.is_native(callee):
            return self._functions.setdefault(callee, _pascal(callee.__name__))
        if callee not in self._functions:
            name, module = _pascal(callee.__qualname__), _pascal(callee.__module__.rpartition(".")[2])
            self._functions[callee] = self._name(name, module + name)
        return self._functions[callee]

    def class_name(self, kind: type) -> str:
        """Reach a class, after those that it extends, and return its name."""
        for one in reversed(classes.lineage(kind)):
            if one not in self._classes:
                self._classes[one] = self._name(f"{_pascal(one.__name__)}_")
        return self._classes[kind]

    def constant(self, value: Any, written: str = "") -> str:
        if constants.is_simple(value):
            return constants.source(value, self)
        if (
            key := repr(value) if isinstance(value, list | tuple | dict | slice | arrays.Axes) else id(value)
        ) not in self._constants:
            name = re.sub(r"\W", "", written.rpartition(".")[2]).strip("_").upper()
            self._constants[key] = self._name(f"K_{name}"), value
        return self._constants[key][0]

    def sequence(self, parts: Sequence[str]) -> str:
        return self.language.sequence.format(", ".join(parts))

    def member(self, name: str, is_call: bool) -> str:
        """Reach a member, and return its name. A field takes another where a method has the same."""
        (self.called if is_call else self.used).add(name)
        return self._spelled(name, is_call)

    def _spelled(self, name: str, is_call: bool) -> str:
        clashes = self.language.root_member and not is_call and self.methods_named(name)
        return f"{name}_" if clashes else self.language.safe(name)

    def _members(self, kind: type) -> Members:
        found = classes.members(kind)
        kept = {name: one for name, one in found.methods.items() if f"{kind.__name__}.{name}" not in self.left_out}
        if self.language.record_parent and classes.Record in classes.lineage(kind):
            kept = {name: one for name, one in kept.items() if name not in ("__iter__", "_copy")}
        if not any(fields <= {*found.fields} for fields in self.replaced):
            kept.pop("_copy", None)
        return found._replace(methods=kept)

    def methods_named(self, name: str) -> dict[type, Function]:
        if name not in self._methods:
            owners = (kind for kind in self._classes if name in classes.members(kind).methods)
            self._methods[name] = {kind: own for kind in owners if (own := self._members(kind).methods.get(name))}
        return self._methods[name]

    def has_field(self, name: str) -> bool:
        return any(name in (*own.fields, *own.getters) for own in map(classes.members, self._classes))

    def source(self, entries: Sequence[Callable[..., Any]]) -> str:
        """The whole file. Raises NotImplementedError, which lists all the Python that could not be translated."""
        for function in vars(native).values():
            self._taken |= {_pascal(function.__name__)} if self.is_native(function) else set()
        names = [self.function(entry) for entry in entries]
        self.class_name(arrays.RecordType)  # Indexing any array may read its fields.
        found = self._functions, self._classes, self._constants, self.used, self.called, self.replaced, self.failing
        while True:
            sizes, self.problems, self._methods = list(map(len, found)), [], {}
            parts = self._parts()
            if sizes == list(map(len, found)):
                break
        self.problems += [
            f"no translated class has {name}" for name in self.used - self._surface if not self.has_field(name)
        ]
        if self.failing & {python.at, python.each, arrays.paired}:
            self.problems.append("indexing, loops or arithmetic may raise, so that every line would need a check")
        if self.problems:
            raise NotImplementedError("\n".join(dict.fromkeys(self.problems)))
        natives = [name for function, name in self._functions.items() if self.is_native(function)]
        return self.language.file.format(**parts, natives=", ".join(sorted(natives)), entries=", ".join(names))

    def _parts(self) -> dict[str, str]:
        language, written = self.language, dict[str, list[str]]()
        while waiting := [entry for entry in self._functions.items() if entry[1] not in written]:
            written |= {name: self._top_level(callee, name) for callee, name in waiting}
        functions = [line for name in sorted(written) for line in written[name]]
        types = [line for kind in list(self._classes) for line in self._class(kind)]
        values = [
            language.constant.format(name, constants.source(value, self))
            for name, value in list(self._constants.values())
        ]
        depth = 0 if language.closes else 1
        parts = {"functions": indented(functions, depth), "constants": indented(values, depth), "classes": types}
        return {part: "\n".join(lines) for part, lines in (parts | {"root": indented(self._root())}).items()}

    def _top_level(self, callee: Any, name: str) -> list[str]:
        if callee.__module__ == elementwise.__name__:
            return self._elementwise(callee, name)
        if self.is_native(callee):
            return []
        return self._function(self.language.function, name, self.definition(callee), callee)

    def _function(self, header: str, name: str, function: Function, key: Any, arity: int | None = None) -> list[str]:
        """`key` is its place in `failing`. A method is given the `arity` that it must have at least."""
        writer = Statements(self, function, is_method=arity is not None)
        names = [writer.names[one] for one in function.parameters if arity is None or one != "self"]
        names += [f"_{i}" for i in range(len(names), arity or 0)]
        body = writer.body()
        if writer.may_fail:
            self.failing.add(key)
        return self.language.block(header.format(name, ", ".join(map(self.language.parameter.format, names))), body)

    def _elementwise(self, function: Any, name: str) -> list[str]:
        """Fill in the language's `unary` or `binary`."""
        language, definition = self.language, definitions.parsed(function)
        expression, logical = language.spelled(function.__doc__), self.gives_bool(function)
        parts = {
            "name": name,
            "expression": expression,
            "as_number": language.as_number.format(expression) if logical else expression,
            "of_x_and_y": re.sub(r"\bb\b", "y", re.sub(r"\ba\b", "x", expression)),
            "dtype": '"bool"' if logical else '"float"',
            "array": self.function(arrays.NdArray),
            "float": self.function(float),
            "paired": self.function(arrays.paired),
        }
        if len(definition.parameters) == 1:
            return language.unary.format(**parts).split("\n")
        if len(definition.node.body) == 1:  # It has only its docstring.
            otherwise, body = language.as_floats.format(name, parts["float"]), []
        else:
            otherwise = language.on_operands.format(f"{name}Others")
            body = self._function(language.function, f"{name}Others", definition, function)
        return language.binary.format(**parts, otherwise=otherwise).split("\n") + body

    def _arity(self, name: str) -> int:
        arities = [len(method.parameters) - 1 for method in self.methods_named(name).values()]
        return max(arities, default=0) if self.language.same_arity else 0

    def _class(self, kind: type) -> list[str]:
        language, own, lines = self.language, self._members(kind), list[str]()
        ancestors = [self._members(one) for one in classes.lineage(kind)[1:]]
        inherited = {name for one in ancestors for name in (*one.fields, *one.getters)}
        for name in dict.fromkeys(own.fields):
            if language.field and name in self.used and name not in inherited and name not in own.getters:
                lines.append(language.field.format(self._spelled(name, False)))
        for name, getter in own.getters.items():
            if name in self.used:
                lines += self._property(name, getter, own.setters.get(name), name in inherited)
        for name, method in own.methods.items():
            if name in self.called:
                lines += self._function(language.method, language.safe(name), method, f".{name}()", self._arity(name))
        root = (kind is classes.Record and language.record_parent) or "Instance"
        parent = self._classes.get(classes.parent_of(kind), root)
        return language.block(language.class_header.format(self._classes[kind], parent), lines)

    def _property(self, name: str, getter: Function, setter: Function | None, inherited: bool) -> list[str]:
        language, spelled = self.language, self._spelled(name, False)
        lines = self._function(language.getter, spelled, getter, f".{name}", 0)
        if setter:
            lines += self._function(language.setter, spelled, setter, f".{name}=", 0)
        if language.property and (language.root_member or not inherited):
            lines.append(language.property.format(spelled, language.settable.format(spelled) if setter else ""))
        return lines

    def _root(self) -> list[str]:
        declare, parameter = self.language.root_member, self.language.parameter
        if not declare:
            return []
        lines = [declare["field"].format(self._spelled(name, False)) for name in sorted(self.used)]
        for name in sorted(name for name in self.called if self.methods_named(name)):
            listed = ", ".join(parameter.format(f"_{i}") for i in range(self._arity(name)))
            lines.append(declare["method"].format(self.language.safe(name), listed))
        return lines
