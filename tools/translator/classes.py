"""Python's classes. What Python makes by itself, such as a record's constructor, is written out here as source, so that
it is translated like any other code.
"""

import ast
import builtins
import dataclasses
import functools
import inspect
import textwrap
from typing import Any, NamedTuple

from translator.definitions import Function, is_ours, parsed, stand_in


def allocate() -> Any:
    """Marks where a constructor makes its object."""


class Record:
    """The parent of every NamedTuple."""

    def __iter__(self) -> Any:
        """Its fields."""

    def __getitem__(self, index: Any) -> Any:
        return self.__iter__()[index]


def _written(source: str, owner: type | None, **scope: Any) -> Function:
    return Function(ast.parse(source).body[0], vars(builtins) | {"__name__": __name__} | scope, owner, source)


def is_named_tuple(kind: type) -> bool:
    return issubclass(kind, tuple)


def record_fields(kind: type) -> list[str]:
    """Of a NamedTuple or a dataclass. Any other class has none."""
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return [*getattr(kind, "_fields", ())]


def parent_of(kind: type) -> type | None:
    """The class that it extends, if that is to be translated too."""
    ours = [base for base in kind.__bases__ if is_ours(base)]
    return Record if is_named_tuple(kind) else next(iter(ours), None)


def lineage(kind: type | None) -> list[type]:
    """A class, and then all that it extends."""
    return [kind, *lineage(parent_of(kind))] if kind else []


def _is_code(member: Any) -> bool:
    return callable(member) or isinstance(member, property | functools.cached_property | classmethod)


def class_values(kind: type) -> dict[str, Any]:
    """Its class attributes, which a kit copies into each object."""
    found = {name: value for one in reversed(lineage(kind)) for name, value in vars(one).items()}
    ours = (name for name in found if not name.startswith(("__", "_abc_", "_is_")) and name not in record_fields(kind))
    return {name: found[name] for name in ours if not _is_code(found[name]) and not is_named_tuple(kind)}


def constructor(kind: type, used: set[str]) -> Function:
    """The function that makes an object: its `__init__`, after its class attributes whose names are `used`."""
    if record_fields(kind):
        init = _record_init(kind)
    elif owner := next((one for one in lineage(kind) if "__init__" in vars(one)), None):
        init = parsed(vars(owner)["__init__"], owner)
    else:
        init = _written("def init(self): pass", kind)
    values = {name: value for name, value in class_values(kind).items() if name in used}
    start = ast.parse("\n".join(["self = _allocate()", *(f"self.{name} = _class_{name}" for name in values)])).body
    arguments = ast.arguments(**vars(init.node.args) | {"args": init.node.args.args[1:]})
    node = ast.FunctionDef(kind.__name__, arguments, [*start, *init.node.body, *ast.parse("return self").body], [])
    scope = {"_allocate": allocate, "_class": kind} | {f"_class_{name}": value for name, value in values.items()}
    return init._replace(node=node, scope=init.scope | scope)


def _record_init(kind: type) -> Function:
    fields, defaults = record_fields(kind), {name.upper(): value for name, value in _record_defaults(kind).items()}
    listed = (f"{name}={None if defaults.get(name.upper()) is None else name.upper()}" for name in fields)
    lines = [f"self.{name} = {name}" for name in fields] + ["self.__post_init__()"] * hasattr(kind, "__post_init__")
    return _written(f"def init(self, {', '.join(listed)}): {'; '.join(lines)}", kind, **defaults)


def _record_defaults(kind: type) -> dict[str, Any]:
    if is_named_tuple(kind):
        return kind._field_defaults
    made = {
        f.name: f.default if f.default_factory is dataclasses.MISSING else f.default_factory()
        for f in dataclasses.fields(kind)
    }
    return {name: value for name, value in made.items() if value is not dataclasses.MISSING}


class Members(NamedTuple):
    """What one class itself defines, by name."""

    methods: dict[str, Function]
    getters: dict[str, Function]
    setters: dict[str, Function]
    fields: list[str]


@functools.cache
def members(kind: type) -> Members:
    if function := vars(kind).get("stands_for"):
        listed = ", ".join(parsed(stand_in(function)).parameters)
        call = _written(f"def call(self, {listed}): return function({listed})", kind, function=function)
        return Members({"__call__": call}, {}, {}, [])
    found = Members({}, {}, {}, [*record_fields(kind), *vars(kind).get("__annotations__", ()), *class_values(kind)])
    for name, member in vars(kind).items():
        if isinstance(member, property):
            found.getters[name] = parsed(member.fget, kind)
            if member.fset:
                found.setters[name] = parsed(member.fset, kind)
        elif isinstance(member, functools.cached_property):
            found.fields.append(kept := f"_{name}_kept")
            found.methods[f"_find_{name}"] = parsed(member.func, kind)
            source = f"def get(self):\n if self.{kept} is None: self.{kept} = self._find_{name}()\n return self.{kept}"
            found.getters[name] = _written(source, kind)
        elif inspect.isfunction(member) and member.__code__.co_filename == inspect.getfile(kind) and name != "__init__":
            found.methods[name] = parsed(stand_in(member), kind)
    if is_named_tuple(kind):
        values = ", ".join(f"self.{name}" for name in kind._fields)
        found.methods["__iter__"] = _written(f"def each(self): return [{values}]", kind)
        found.methods["_copy"] = _written(f"def copy(self): return kind({values})", kind, kind=kind)
    for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(kind)))):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self":
            found.fields.append(node.attr)
    return found


@functools.cache
def callable_class(function: Any) -> type:
    """A class whose objects stand for `function` where it is used as a value."""
    return type(f"Call_{function.__name__}", (), {"__module__": __name__, "stands_for": function})
