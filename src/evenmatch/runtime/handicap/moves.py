"""The moves of one position, as an AI has valued them: what each loses, and which are blunders in plain sight."""

import math
import reprlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, plain

PASSES_A_WIN, ALLOWS_A_LOSS, GIVES_AWAY, SOUND = range(4)
BLUNDERS = SOUND
"""How many of those kinds of move are blunders in plain sight."""

DECIDED, OVER, _MATE = 3.0, 6.9, 25.0
"""In log-odds, as all leads here are. Beyond the first a game is won or lost, beyond the second it is no guess, and
beyond the third the value is a mate score, whose last digits tell a sooner win from a later one."""
SURE = 1e9
"""The urgency of what the short look shows to be decided, which is above that of anything that it misses."""
_HUGE = 1e200
"""Stands for infinity."""
_COUNTED = 10.0
"""Any greater lead counts as this in a move's loss."""
_GIVEN_AWAY = 0.15
"""Of the chance of winning."""


class Position(NamedTuple):
    """Arrays [moves] of the mover's lead after each."""

    deep: Array
    shallow: Array
    """The same array as `deep`, if there was no short look."""

    @classmethod
    def of(cls, values: Mapping[Any, float], shallow: Mapping[Any, float] | None, scale: float | None) -> "Position":
        if not isinstance(values, Mapping) or not values:
            raise InputError(f"the values must be a dict from each legal move to a number, not {reprlib.repr(values)}")
        deep = _leads(list(values.values()), scale, "value")
        if shallow is None:
            return cls(deep, deep)
        if not isinstance(shallow, Mapping) or shallow.keys() != values.keys():
            raise InputError("the shallow values must be a dict of the same moves as the values")
        return cls(deep, _leads([shallow[move] for move in values], scale, "shallow value"))

    @property
    def best(self) -> Array:
        """Whether each move is one that full strength would play. The short look settles a tie."""
        tied = self.deep == self.deep.max()
        return tied & (self.shallow == self.shallow[tied].max())


def _leads(given: list[Any], scale: float | None, what: str) -> Array:
    for value in given if not {float, int}.issuperset(map(type, given)) else ():
        if not isinstance(plain(value), int | float):
            raise InputError(f"each {what} must be a number, not {reprlib.repr(value)}")
    try:
        values = np.array(given, float)
    except OverflowError:
        raise InputError(f"a {what} is too large a number: for a sure win, give infinity") from None
    if np.isnan(values).any():
        raise InputError(f"each {what} must be a number, not nan")
    if scale is not None:
        with np.errstate(over="ignore"):
            return (values / scale * math.log(3)).clip(-_HUGE, _HUGE)
    for value in values[abs(values - 0.5) > 0.500001][:1]:
        raise InputError(f"each {what} must be a chance in 0..1, not {value:g}: for your AI's own units, give a scale")
    values = values.clip(0, 1)
    return np.log((values + 1e-12) / (1 - values + 1e-12))


def losses(leads: Array) -> Array:
    """How far each move is from the best. A step counts for less in a lopsided game (Regan and Haworth 2011)."""
    worth = np.arcsinh(leads.clip(-_COUNTED, _COUNTED))
    return worth.max() - worth


def urgency(position: Position) -> Array:
    """[2, moves]: how plainly each move wins, and how plainly it loses. The short look outweighs the deep one."""
    deep, shallow = (np.array([leads, -leads]) for leads in position)
    if position.shallow is not position.deep:
        deep = np.where(shallow >= DECIDED, SURE * (1 + (shallow >= OVER)), np.minimum(deep, SURE / 2))
    return np.where(shallow >= _MATE, SURE * shallow, deep)


def kinds_of(position: Position, urgency: Array, at_once: Array, rarer: int) -> Array:
    """Of each move, given the least urgencies [2] that may win and lose at once. One of two kinds is of the `rarer`.

    A slower win passes a quicker one. And where every move loses, all but the slowest allow a loss.
    """
    deep, shallow = position
    kind = np.full(len(deep), SOUND)
    if shallow is not deep:
        now, later = (np.tanh(leads / 2) / 2 for leads in (shallow, deep))
        obvious = np.argmax(now + later > (now + later).max() - 1e-9)  # Rounding must not settle a tie.
        kind[(now[obvious] - now > _GIVEN_AWAY) & (deep <= deep[obvious])] = GIVES_AWAY
    wins = urgency[0] >= max(at_once[0], urgency[0].max())
    passes, allows = wins.any() & ~wins, (urgency[1] >= at_once[1]) & (urgency[1] > urgency[1].min())
    kind[passes], kind[allows], kind[passes & allows] = PASSES_A_WIN, ALLOWS_A_LOSS, rarer
    kind[wins | position.best] = SOUND
    return kind
