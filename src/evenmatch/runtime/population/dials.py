"""A game's dials in the user's own terms: one scale, one list of levels, or several knobs."""

import reprlib
from collections.abc import Mapping, Sized
from typing import Any

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, same_keys, unknown
from evenmatch.runtime.population.ids import id_text, listed
from evenmatch.runtime.population.knobs import KnobModel
from evenmatch.runtime.scale import Scale, scale_of

MOST_KNOBS = 8
MOST_LEVELS = 10_000


class Knobs:
    """Some knobs, whose position is a list of numbers in 0..1. With no `names` it is one scale, with bare values."""

    counts_setbacks = False
    """Whether its trials are stretches of play with setbacks, in place of scores."""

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

    def among(self, item: object, topic: object) -> None:
        if item is not None or topic is not None:
            raise InputError("this game has no items, so it has no item or topic to give")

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


def _require_no_mapping(given: object, what: str) -> None:
    if isinstance(given, Mapping):
        raise InputError(f"{what} must be a list, not a dict, whose values would be lost: give list(...) of its keys")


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


def dials_of(scale: Any, levels: Any, knobs: Any, log: bool | None, chance: float | None) -> Knobs:
    """Return the dials that at most one of the first three describes, as `evenmatch.population` takes them."""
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
