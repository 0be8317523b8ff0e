"""Values that are known before the game runs, as source."""

import dataclasses
import inspect
import json
import math
import typing
from typing import TYPE_CHECKING, Any

import numpy as np

from evenmatch.core import schema
from translator import classes, definitions
from translator.library import arrays, native, python

if TYPE_CHECKING:
    from translator.program import Program

_DTYPES = {float: "float", np.float64: "float", np.float32: "float32", int: "int", np.int32: "int", bool: "bool"}
_ARRAY_DIGITS = 12
"""NumPy's last digits differ between processors, and the kits must not."""
_LARGEST = 1e308
"""Godot reads any larger number as infinity."""


def is_simple(value: Any) -> bool:
    """Whether it is printed wherever it is used. Anything else is made once, and gets a name."""
    plain_dtype = isinstance(value, np.dtype) and not value.names
    return (
        value is None
        or value is ...
        or plain_dtype
        or isinstance(value, str | int | float)
        or value is np
        or (isinstance(value, type) and value in _DTYPES)
    )


def source(value: Any, program: "Program") -> str:
    """An expression that makes `value`."""

    def made(maker: Any, *parts: Any) -> str:
        return f"{program.function(maker)}({', '.join(source(part, program) for part in parts)})"

    if value is None or isinstance(value, bool | str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, int | float):
        return _number(value, program)
    if value is ...:
        return source(arrays.ELLIPSIS, program)
    if isinstance(value, np.ndarray):
        numbers = [float(f"{one:.{_ARRAY_DIGITS}g}") for one in value.ravel().tolist()]
        data = made(native.buffer_of, [int(one) if one.is_integer() else one for one in numbers])
        dtype = source(_DTYPES.get(value.dtype.type, "int"), program)
        return f"{program.function(np.ndarray)}({source(value.shape, program)}, {data}, {dtype})"
    if isinstance(value, np.dtype):
        if not value.names:
            return source(value.type, program)
        return made(arrays.RecordType, {name: value[name].shape for name in value.names}, value[0].base.str)
    if isinstance(value, type):
        return source(_DTYPES[value] if value in _DTYPES else described(value), program)
    if inspect.isfunction(function := definitions.stand_in(value)) and function.__name__ != "<lambda>":
        return made(classes.callable_class(value))
    if fields := classes.record_fields(type(value)):
        return made(type(value), *(getattr(value, name) for name in fields))
    if isinstance(value, slice):
        return made(slice, value.start, value.stop)
    if isinstance(value, dict):
        return made(python.dict_of, [part for entry in value.items() for part in entry])
    if isinstance(value, list | tuple):
        return program.sequence([source(part, program) for part in value])
    program.problems.append(f"the constant {value!r} is not translated")
    return "null"


def _number(value: float, program: "Program") -> str:
    language = program.language
    if not math.isfinite(value):
        return language.nan if math.isnan(value) else "-" * (value < 0) + language.infinity
    exact = isinstance(value, int) and abs(value) <= 2**53
    return language.number.format(value if exact else repr(min(float(value), _LARGEST)))


def described(annotation: Any) -> list[list[Any]] | None:
    """A schema of `conform` as data, or None for one that takes anything.

    Each of its options has what a message calls it. A list or a dict adds the schema of what it holds. A record adds
    None, its fields' schemas with a ? after any name that may be absent, and whether it allows no other fields.
    """
    if annotation is Any:
        return None
    found = []
    for option in schema.options_of(annotation):
        kind, arguments = schema.json_type(option), typing.get_args(option)
        found.append([schema.NAMES[kind]])
        if kind in (list, dict) and arguments:
            found[-1].append(described(arguments[kind is dict]))
        elif kind is dict and option is not dict:
            fields, required = schema.fields_of(option)
            own = {name + "?" * (name not in required): described(field) for name, field in fields.items()}
            found[-1] += [None, own, dataclasses.is_dataclass(option)]
    return found
