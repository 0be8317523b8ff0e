"""Python's functions and classes, as syntax trees. What Python makes by itself, such as a record's constructor, is
written out here, so that it is translated like any other code.
"""

import ast
import builtins
import dataclasses
import functools
import inspect
import sys
import textwrap
import typing
from typing import Any, NamedTuple

import numpy as np

from translator.library import ON_NUMBERS, STAND_INS

NAMESPACE = "xp"
"""A kit has only one, so a parameter or an argument of this name is dropped."""


class Function(NamedTuple):
    """One function to translate."""

    node: ast.FunctionDef
    scope: dict[str, Any]
    """The values of the names that are not its own."""
    owner: type | None = None
    """The class whose `self` or `cls` it takes."""
    name: str = ""
    """Its qualified name in Python."""

    @property
    def parameters(self) -> list[str]:
        """In the order that a call gives them, with the list of any further arguments last."""
        arguments = self.node.args
        named = [one.arg for one in arguments.args + arguments.kwonlyargs + [arguments.vararg] * bool(arguments.vararg)]
        return [name for name in named if name not in (NAMESPACE, "cls")]

    @property
    def defaults(self) -> dict[str, ast.expr]:
        arguments = self.node.args
        given = [*zip(reversed(arguments.args), reversed(arguments.defaults), strict=False)]
        given += zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
        return {one.arg: default for one, default in given if default and ast.unparse(default) not in ("None", "np")}

    def takes(self, call: ast.Call) -> bool:
        """Whether it could be the method that `call` means, by the arguments that follow its object."""
        arguments, given = self.node.args, 1 + len(call.args)
        places = [one.arg for one in arguments.args if one.arg != NAMESPACE]
        needed = [
            one.arg for one in arguments.args[: len(arguments.args) - len(arguments.defaults)] if one.arg in places
        ]
        if any(isinstance(one, ast.Starred) for one in call.args):
            return len(places) >= given or bool(arguments.vararg)
        named = {keyword.arg for keyword in call.keywords}
        return (given <= len(places) or bool(arguments.vararg)) and {*needed[given:]} <= named <= {*self.parameters}

    @property
    def on_numbers(self) -> bool:
        return self.in_library and self.name in ON_NUMBERS

    @property
    def takes_outside_data(self) -> bool:
        """Whether a parameter is annotated as anything, or as JSON. Only then are its indexing and loops checked."""
        annotations = [one.annotation for one in self.node.args.args if one.annotation and not self.in_library]
        names = {node.id for one in annotations for node in ast.walk(one) if isinstance(node, ast.Name)}
        return any(name in ("Any", "object", "Layout") or typing.is_typeddict(self.scope.get(name)) for name in names)

    @property
    def in_library(self) -> bool:
        return str(self.scope.get("__name__")).startswith("translator.")


def allocate() -> Any:
    """Marks where a constructor makes its object."""


class Record:
    """The parent of every NamedTuple."""

    def __iter__(self) -> Any:
        """Its fields."""

    def __getitem__(self, index: Any) -> Any:
        return self.__iter__()[index]


def stand_in(thing: Any) -> Any:
    try:
        return STAND_INS.get(thing, thing)
    except TypeError:  # It has no hash, so it is a constant.
        return thing


@functools.cache
def parsed(function: Any, owner: type | None = None) -> Function:
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    return Function(node, vars(builtins) | function.__globals__, owner, function.__qualname__)


def _written(source: str, owner: type | None, **scope: Any) -> Function:
    return Function(ast.parse(source).body[0], vars(builtins) | {"__name__": __name__} | scope, owner, source)


def is_ours(definition: Any) -> bool:
    """Whether it is to be translated. What is Python's or NumPy's needs a stand-in."""
    package = str(getattr(definition, "__module__", None) or "builtins").partition(".")[0]
    return package not in (*sys.stdlib_module_names, "numpy") and not isinstance(definition, np.ufunc)


def is_named_tuple(kind: type) -> bool:
    return issubclass(kind, tuple)


def record_fields(kind: type) -> list[str]:
    """Of a NamedTuple or a dataclass. Any other class has none."""
    return (
        [field.name for field in dataclasses.fields(kind)]
        if dataclasses.is_dataclass(kind)
        else [*getattr(kind, "_fields", ())]
    )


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
    if fields := record_fields(kind):
        lines = [f"self.{name} = {name}" for name in fields] + ["self.__post_init__()"] * hasattr(kind, "__post_init__")
        defaults = _record_defaults(kind)
        listed = ", ".join(
            f"{name}={name.upper()}" if defaults.get(name) is not None else f"{name}=None" for name in fields
        )
        init = _written(
            f"def init(self, {listed}): {'; '.join(lines)}", kind, **{k.upper(): v for k, v in defaults.items()}
        )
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
        listed = ", ".join(name for name in parsed(stand_in(function)).parameters)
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
