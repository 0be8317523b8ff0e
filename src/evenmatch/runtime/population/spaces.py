"""What a game's difficulties are, in the user's own terms: one scale, several knobs, or a bank of items."""

import difflib
import itertools
import reprlib
from collections.abc import Iterable, Mapping, Sized
from typing import Any, TypeAlias, TypeGuard

from evenmatch.core.arrays import Array
from evenmatch.core.documents import require_plain
from evenmatch.core.errors import InputError, int_if_whole, plain, same_keys, unknown, within
from evenmatch.runtime.population.items import ItemModel
from evenmatch.runtime.population.knobs import KnobModel
from evenmatch.runtime.scale import Scale, Units, scale_of

MOST_ITEMS = 1_000_000
MOST_KNOBS = 8
MOST_LEVELS = 10_000
LONGEST_ID = 1000

Id: TypeAlias = str | int


class _Knob(Units):
    name: str


class GameUnits(Units, total=False):
    """A game's difficulties, as they are stored."""

    items: list[str | int]
    knobs: list[_Knob]


def checked_chance(chance: object) -> float | None:
    return None if chance is None else within(chance, "chance, the score of guessing,", 0, 0.9)


def id_text(given: object, what: str) -> str:
    """7, 7.0 and "7" are one id, as they are in a log."""
    given = int_if_whole(plain(given))
    if isinstance(given, bool) or not isinstance(given, str | int) or given == "":
        raise InputError(f"{what} is named by text or a whole number, not {reprlib.repr(given)}")
    if not (given.isascii() if isinstance(given, str) else abs(given) < 2**64):
        require_plain(given, f"the name of {what}")
    if len(text := str(given)) > LONGEST_ID:
        raise InputError(f"the name of {what} has more than {LONGEST_ID:,} characters")
    return text


def listed(given: Any, what: str, most: int) -> list[Any]:
    """Return the user's iterable as a list of at `most` plain values. `what` names it in messages."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(f"{what} must be a list, not {reprlib.repr(given)}")
    found = list(itertools.islice(given, most + 1))
    if len(found) > most:
        raise InputError(f"{what} may number at most {most:,}")
    return list(map(plain, found))


def _require_no_mapping(given: object, what: str) -> None:
    if isinstance(given, Mapping):
        raise InputError(f"{what} must be a list, not a dict, whose values would be lost: give list(...) of its keys")


class Items:
    """A bank of items. The position of each is its index among the `ids`."""

    def __init__(self, ids: Iterable[Id], chance: float | None) -> None:
        self.ids, self._index, self.model = list[Id](), dict[str, int](), ItemModel(chance)
        self.add(ids)
        if not self.ids:
            raise InputError("give at least one item")

    def add(self, ids: Iterable[Id]) -> None:
        """One that is known already stays as it is, but is retired no longer."""
        _require_no_mapping(ids, "the items")
        given: dict[str, Id] = {}
        for item in listed(sorted(ids, key=str) if isinstance(ids, set | frozenset) else ids, "the items", MOST_ITEMS):
            if (text := id_text(item, "an item")) in given:
                raise InputError(f"the item {item!r} is given twice")
            given[text] = int_if_whole(item)
        new = [text for text in given if text not in self._index]
        if len(self.ids) + len(new) > MOST_ITEMS:
            raise InputError(f"the items may number at most {MOST_ITEMS:,}")
        self._index |= {text: len(self.ids) + i for i, text in enumerate(new)}
        self.ids += [given[text] for text in new]
        self.model.items.add(len(new))
        self.model.retire([self._index[text] for text in given], False)

    def position(self, item: object) -> int:
        if (text := id_text(item, "an item")) not in self._index:
            close = difflib.get_close_matches(text, list(self._index)[:1000], n=1)
            raise InputError(f"unknown item {item!r}{f' (did you mean {close[0]!r}?)' if close else ''}: add it first")
        return self._index[text]

    def value(self, position: Array) -> Id:
        return self.ids[position]

    def cause(self, knob: object) -> int:
        raise InputError("a cause is one of a game's knobs, and this game has items")

    def to_json(self) -> dict[str, Any]:
        return {"items": list(self.ids)}


class Knobs:
    """Some knobs, whose position is a list of numbers in 0..1. With no `names` it is one scale, with bare values."""

    def __init__(self, names: list[str], scales: list[Scale], chance: float | None) -> None:
        self.names, self.scales, self.model = names, scales, KnobModel(scales, chance)

    def position(self, difficulty: object) -> list[float]:
        if not self.names:
            return [self.scales[0].position(difficulty, "the difficulty")]
        if not isinstance(difficulty, Mapping) or not same_keys(difficulty, self.names):
            raise InputError(f"the difficulty is a dict of {', '.join(self.names)}, not {reprlib.repr(difficulty)}")
        return [scale.position(difficulty[name], name) for name, scale in zip(self.names, self.scales, strict=True)]

    def value(self, position: Array) -> Any:
        values = [scale.value(float(own)) for scale, own in zip(self.scales, position, strict=True)]
        return dict(zip(self.names, values, strict=True)) if self.names else values[0]

    def cause(self, knob: object) -> int:
        if not self.names:
            raise InputError("a cause is one of a game's knobs, and this game has none")
        if not isinstance(knob, str) or knob not in self.names:
            raise unknown("knob as the cause,", knob, self.names)
        return self.names.index(knob)

    def to_json(self) -> dict[str, Any]:
        units = [scale.to_json() for scale in self.scales]
        return (
            {"knobs": [{"name": name} | own for name, own in zip(self.names, units, strict=True)]}
            if self.names
            else units[0]
        )


Space: TypeAlias = Items | Knobs


def is_one_scale(space: Space) -> TypeGuard[Knobs]:
    """Return whether a game has a scale or levels, as opposed to items or named knobs."""
    return isinstance(space, Knobs) and not space.names


def _knob(name: str, given: Any, log: bool | None) -> Scale:
    """A tuple of two numbers is a scale, and so is a list of two with a float. Any other sequence is levels.

    `{"scale": ...}` and `{"levels": ...}` say which is meant, as a list of two whole numbers must.
    """
    kind = None
    if isinstance(given, Mapping):
        if list(given) not in (["scale"], ["levels"]):
            raise InputError(f"the knob {name}: a dict has the one key scale or levels, not {reprlib.repr(given)}")
        ((kind, given),) = given.items()
        _require_no_mapping(given, f"the values of {name}")
    values = listed(given, f"the values of {name}", MOST_LEVELS)
    if not kind and len(values) == 2 and all(type(value) in (int, float) for value in values):
        if isinstance(given, tuple) or any(isinstance(value, float) for value in values):
            kind = "scale"
        elif not isinstance(given, range | set):
            raise InputError(
                f"the knob {name}: {values} could be a scale's two ends, or two levels. For a scale, write "
                f'{{"scale": {values}}} (in TOML, {{scale = {values}}}), or {tuple(values)} in Python; for two '
                f'levels, {{"levels": {values}}} (in TOML, {{levels = {values}}})'
            )
    try:
        if kind == "scale":
            return scale_of(values, log=log)
        return scale_of(levels=given if isinstance(given, set) else values)
    except InputError as error:
        raise InputError(f"the knob {name}: {error}") from None


def space_of(scale: Any, levels: Any, items: Any, knobs: Any, log: bool | None, chance: float | None) -> Space:
    """Return the space that the arguments of `evenmatch.population` describe."""
    kinds = {"scale": scale, "levels": levels, "items": items, "knobs": knobs}
    if len(given := [name for name, value in kinds.items() if value is not None]) > 1:
        raise InputError(f"give one of scale, levels, items and knobs, not {' and '.join(given)}")
    if items is not None:
        if log:
            raise InputError("items have no scale, so they take no log")
        return Items(items, chance)
    if knobs is None:
        _require_no_mapping(levels, "the levels")
        if isinstance(levels, Sized) and len(levels) > MOST_LEVELS:
            raise InputError(f"the levels may number at most {MOST_LEVELS:,}")
        return Knobs([], [scale_of(scale, levels, log)], chance)
    if (
        not isinstance(knobs, Mapping)
        or not 1 <= len(knobs) <= MOST_KNOBS
        or not all(isinstance(n, str) for n in knobs)
    ):
        raise InputError(f"knobs are a dict from 1 to {MOST_KNOBS} names to their values, easiest first")
    return Knobs([id_text(name, "a knob") for name in knobs], [_knob(*knob, log) for knob in knobs.items()], chance)


def stored_space(units: Mapping[str, Any], chance: float | None) -> Space:
    """From what `to_json` gave."""
    if "items" in units:
        return Items(units["items"], chance)
    if not 1 <= len(knobs := units.get("knobs", [units])) <= MOST_KNOBS:
        raise InputError(f"a game has 1 to {MOST_KNOBS} knobs")
    scales = [scale_of(own.get("scale"), own.get("levels"), own.get("log")) for own in knobs]
    return Knobs([own["name"] for own in units.get("knobs", ())], scales, chance)
