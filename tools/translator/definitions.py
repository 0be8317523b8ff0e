"""Python's functions, as syntax trees."""

import ast
import builtins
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

    @property
    def _optional(self) -> list[str]:
        arguments = self.node.args
        return [one.arg for one in arguments.args[len(arguments.args) - len(arguments.defaults) :]]

    def takes(self, call: ast.Call) -> bool:
        """Whether it could be the method that `call` means, by the arguments that follow its object."""
        arguments, given = self.node.args, 1 + len(call.args)
        places = [one.arg for one in arguments.args if one.arg != NAMESPACE]
        needed = [name for name in places if name not in self._optional]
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


def stand_in(thing: Any) -> Any:
    try:
        return STAND_INS.get(thing, thing)
    except TypeError:  # It has no hash, so it is a constant.
        return thing


@functools.cache
def parsed(function: Any, owner: type | None = None) -> Function:
    node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    return Function(node, vars(builtins) | function.__globals__, owner, function.__qualname__)


def is_ours(definition: Any) -> bool:
    """Whether it is to be translated. What is Python's or NumPy's needs a stand-in."""
    package = str(getattr(definition, "__module__", None) or "builtins").partition(".")[0]
    return package not in (*sys.stdlib_module_names, "numpy") and not isinstance(definition, np.ufunc)
