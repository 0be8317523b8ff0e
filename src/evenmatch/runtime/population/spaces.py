"""What a game's difficulties are: dials, a bank of items, or a campaign of both."""

from collections.abc import Mapping
from typing import Any, TypeAlias, TypeGuard

from evenmatch.core.errors import InputError, within
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.dials import MOST_KNOBS, Knobs, dials_of
from evenmatch.runtime.population.items import ItemModel
from evenmatch.runtime.scale import Units, scale_of

Space: TypeAlias = Items | Knobs


class _Knob(Units):
    name: str


class GameUnits(Units, total=False):
    """A game's difficulties, as they are stored."""

    items: list[str | int]
    knobs: list[_Knob]


def checked_chance(chance: object) -> float | None:
    return None if chance is None else within(chance, "chance, the score of guessing,", 0, 0.9)


def is_one_scale(space: Space) -> TypeGuard[Knobs]:
    """Return whether a game has scores on a scale or levels, as opposed to items, named knobs or setbacks."""
    return isinstance(space, Knobs) and not space.names and not space.counts_setbacks


def dials_in(space: Space) -> Knobs | None:
    """Return a game's dials, or those within a campaign's items. A plain bank has none."""
    return space.dial if isinstance(space, Campaign) else None if isinstance(space, Items) else space


def space_of(scale: Any, levels: Any, items: Any, knobs: Any, log: bool | None, chance: float | None) -> Space:
    """Return the space that the arguments of `evenmatch.population` describe."""
    kinds = {"scale": scale, "levels": levels, "knobs": knobs}
    if len(given := [name for name, value in kinds.items() if value is not None]) > 1:
        raise InputError(f"give one of scale, levels and knobs, not {' and '.join(given)}")
    if items is None:
        return dials_of(scale, levels, knobs, log, chance)
    if log and not given:
        raise InputError("items have no scale, so they take no log")
    bank = Campaign(dials_of(scale, levels, knobs, log, chance), chance) if given else Items(ItemModel(chance))
    bank.add(items)
    return bank


def stored_space(units: Mapping[str, Any], chance: float | None) -> Space:
    """From what `to_json` gave."""
    if "items" not in units:
        return _stored_dials(units, chance)
    has_a_dial = "scale" in units or "levels" in units or "knobs" in units
    bank = Campaign(_stored_dials(units, chance), chance) if has_a_dial else Items(ItemModel(chance))
    bank.add_ids(units["items"])
    return bank


def _stored_dials(units: Mapping[str, Any], chance: float | None) -> Knobs:
    if not 1 <= len(knobs := units.get("knobs", [units])) <= MOST_KNOBS:
        raise InputError(f"a game has 1 to {MOST_KNOBS} knobs")
    scales = [scale_of(own.get("scale"), own.get("levels"), own.get("log")) for own in knobs]
    return Knobs([own["name"] for own in units.get("knobs", ())], scales, chance)
