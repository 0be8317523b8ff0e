"""Those of evenmatch's own functions that deal with Python's types, with batches of players, or with learning."""

import difflib
from typing import Any

import numpy as np

from evenmatch.core import documents, errors, schema
from evenmatch.games.fight.players import has_the_fights_spaces
from evenmatch.runtime.opponent.agents import PolicyAgent
from evenmatch.runtime.opponent.script import ScriptAgent
from evenmatch.runtime.population import columns, knobs, parameters, tracker
from translator.library import native, stands_for
from translator.library.native import is_dict, is_list, is_text
from translator.library.python import is_whole


@stands_for(errors.plain)
def plain(value: Any) -> Any:
    return value


@stands_for(errors.fresh_seed)
def fresh_seed() -> int:
    return int(native.fresh_random() * errors.MAX_SEED)


@stands_for(errors.two_of)
def two_of(given: Any) -> list[Any] | None:
    return given if is_list(given) and len(given) == 2 else None


@stands_for(difflib.get_close_matches, documents.require_plain, has_the_fights_spaces)
def nothing(*arguments: Any, n: int | None = None) -> None:
    """A kit suggests no spellings, and its shell limits nesting. Its rivals never change games."""


@stands_for(PolicyAgent.stored_policy)
def no_policy(self: Any) -> None:
    """A kit's save holds the player alone."""


@stands_for(ScriptAgent.known_part)
def as_chosen(self: Any, observation: Any) -> Any:
    """A kit's shell has called the script already."""
    return observation


@stands_for(knobs.scattered_nodes)
def room_for_nodes(k: int) -> Any:
    """The model holds the nodes themselves."""
    return np.zeros([2 * (16 + 8 * k), k])


@stands_for(errors.same_keys)
def same_keys(mapping: dict[Any, Any], keys: Any) -> bool:
    return len(mapping) == len(keys) and all(key in mapping for key in keys)


@stands_for("isascii")
def is_ascii(text: str) -> bool:
    return True


@stands_for(columns.rows_of)
def rows_of(values: list[Any]) -> Any:
    return np.asarray([[float(value) for value in values]])


@stands_for(parameters.Values)
class Values:
    """Those of a bank of one."""

    def __init__(self, numbers: dict[str, Any]) -> None:
        self.numbers, self.each = numbers, {name: own[0].tolist() for name, own in numbers.items()}

    def __getitem__(self, name: str) -> Any:
        return self.numbers[name]

    def items(self) -> list[list[Any]]:
        return self.numbers.items()

    def weighted_sum(self, name: str, values: list[Any]) -> Any:
        return sum([weight * value for weight, value in zip(self.each[name], values, strict=True)])


@stands_for(tracker.least_variance)
def least_variance(covariances: Any) -> float:
    """Of one matrix or none. It has the sign of the least eigenvalue, and no more."""
    return 1 if not len(covariances) or (np.linalg.cholesky(covariances).ravel() ** 2 >= 0).all() else -1


def _fits(value: Any, kind: str) -> bool:
    if kind == "a whole number":
        return native.is_number(value) and is_whole(value)
    if kind == "a finite number":
        return native.is_number(value) and abs(value) < np.inf
    found = "text" if is_text(value) else "a list" if is_list(value) else "an object" if is_dict(value) else "null"
    return kind == ("true or false" if native.is_bool(value) else None if native.is_number(value) else found)


@stands_for(schema.conform)
def conform(value: Any, options: list[list[Any]] | None, source: str, where: str = "") -> None:
    """A schema comes as `constants.described` gives it."""
    if options is None:
        return
    prefix, fitting = f"{source} is damaged: {where or 'it'}", [one for one in options if _fits(value, one[0])]
    if not fitting:
        raise errors.InputError(f"{prefix} must be {' or '.join([one[0] for one in options])}, not {value!r}")
    _, inner, fields, closed = [*fitting[0], None, None, None][:4]
    if inner:
        for one in value if is_list(value) else value.values():
            conform(one, inner, source, f"{where}[]")
    for name in value if closed else []:
        if name not in fields and f"{name}?" not in fields:
            raise errors.InputError(f"{prefix} has the unknown field {name!r}")
    for key in fields or []:
        name = "".join([character for character in key if character != "?"])
        if name in value:
            conform(value[name], fields[key], source, f"{where}.{name}" if where else name)
        elif name == key:
            raise errors.InputError(f"{prefix} lacks {name!r}")
