"""Checking JSON data against type annotations. It stands in for pydantic where only NumPy may be needed."""

import dataclasses
import functools
import itertools
import math
import reprlib
import types
import typing
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from evenmatch.core.errors import InputError, int_if_whole

NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a finite number",
    str: "text",
    list: "a list",
    dict: "an object",
    types.NoneType: "null",
}


class _Misfit(Exception):
    pass


def conform(document: Any, schema: Any, source: object) -> None:
    """Raise InputError, naming the field, unless `document`, which has passed `require_plain`, fits `schema`.

    A schema is made of dataclasses, TypedDicts, list[X], tuple[X, ...], dict[str, X], Literal, unions, Any and
    JSON's scalars. A float must be finite. A dataclass allows no other fields, and a TypedDict does.
    A whole number may be written as 1.0, and is then replaced in `document` by the equal int.
    """
    try:
        _check([document], schema, "")
    except _Misfit as error:
        raise InputError(f"{source} is damaged: {error}") from None


def _check(values: list[Any], schema: Any, where: str) -> None:
    """All the `values` that one field takes are checked together, which is what makes a large file quick."""
    if schema is Any or not values:
        return
    options, kinds = options_of(schema), set(map(type, values))
    for kind in kinds:
        own = values if len(kinds) == 1 else [value for value in values if type(value) is kind]
        option = next((option for option in options if _takes(option, kind)), None)
        if option is None:
            raise _misfit(where, " or ".join(NAMES[json_type(option)] for option in options), own[0])
        _check_inside(own, option, where)


def _check_inside(values: list[Any], schema: Any, where: str) -> None:
    arguments, kind = typing.get_args(schema), json_type(schema)
    if schema is float:
        for value in itertools.filterfalse(math.isfinite, values):
            raise _misfit(where, NAMES[float], value)
    elif typing.get_origin(schema) is Literal:
        for value in set(values).difference(arguments):
            raise _misfit(where, " or ".join(map(repr, arguments)), value)
    elif arguments:
        if _wants_ints(arguments[kind is dict]):
            for value in (value for value in values if not isinstance(value, tuple)):
                _make_whole(value, range(len(value)) if kind is list else value)
        inner = itertools.chain.from_iterable(values if kind is list else map(dict.values, values))
        _check(list(inner), arguments[kind is dict], f"{where}[]")
    elif kind is dict and schema is not dict:
        fields, required = fields_of(schema)
        for name in sorted(set().union(*values) - fields.keys()) if dataclasses.is_dataclass(schema) else ():
            raise _Misfit(f"{where or 'it'} has the unknown field {reprlib.repr(name)}")
        for name, field in fields.items():
            for value in values if _wants_ints(field) else ():
                _make_whole(value, value.keys() & {name})
            given = [value[name] for value in values if name in value]
            if name in required and len(given) < len(values):
                raise _Misfit(f"{where or 'it'} lacks {name!r}")
            _check(given, field, f"{where}.{name}".removeprefix("."))


def options_of(schema: Any) -> tuple[Any, ...]:
    return typing.get_args(schema) if typing.get_origin(schema) in (typing.Union, types.UnionType) else (schema,)


def _wants_ints(schema: Any) -> bool:
    kinds = set(map(json_type, options_of(schema)))
    return int in kinds and float not in kinds


def _make_whole(container: Any, places: Iterable[Any]) -> None:
    for place in places:
        if type(container[place]) is float:
            container[place] = int_if_whole(container[place])


def _misfit(where: str, wanted: str, value: Any) -> _Misfit:
    return _Misfit(f"{where or 'it'} must be {wanted}, not {reprlib.repr(value)}")


def _takes(schema: Any, kind: type) -> bool:
    wanted = json_type(schema)
    if kind is bool:
        return wanted is bool
    return issubclass(kind, {float: (int, float), list: (list, tuple)}.get(wanted, wanted))


def json_type(schema: Any) -> type:
    origin = typing.get_origin(schema) or schema
    if origin is Literal:
        return type(typing.get_args(schema)[0])
    return list if origin in (tuple, Sequence) else origin if origin in NAMES else dict


@functools.cache
def fields_of(schema: Any) -> tuple[dict[str, Any], frozenset[str]]:
    """Each field's schema, and the names of those that must be there."""
    hints = typing.get_type_hints(schema)
    if not dataclasses.is_dataclass(schema):
        return hints, schema.__required_keys__
    fields = dataclasses.fields(schema)
    required = (field.name for field in fields if field.default is field.default_factory is dataclasses.MISSING)
    return {field.name: hints[field.name] for field in fields}, frozenset(required)
