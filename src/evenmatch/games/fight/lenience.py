"""How a stored fighter that has learned lenience, such as `fight-2`, plays by it. No training teaches it now.

Lateness and wrong guesses fall on good and bad moves alike, so against them a wild swing lands as often as a
well-timed one. A lenient fighter lets sound play succeed instead, and still punishes a blunder. It has learned two
manners, guarded and unguarded, which its strength mixes.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.opponent.tendency import Behaviour, Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.opponent.weakness import GOLDEN, has_strength
from evenmatch.runtime.policy import Header

_LEAST_GUARD = 0.1
"""The share of exchanges that are guarded at a strength of 0."""
_STEADY_GUARD = 0.55
"""This much more comes in proportion to the strength: slowly, so that the dial is fine where most players are."""
_LATE_GUARD, _LATE_POWER = 0.35, 8
"""The rest comes only near full strength."""
_TOO_NEAR = 5
"""In health points: a floor that lies less than this below 0 is one that a round starts on."""
_RAISED_FLOOR = 1


class Lenience(NamedTuple):
    """The two cues that a lenient policy is fed. With neither, it plays for its band, or to win."""

    hesitant: Array
    """It takes no point but from a blunder."""
    unguarded: Array
    """It gives up a point to anything but a blunder."""


def guarded_share(strength: Array) -> Array:
    """Return the share of exchanges that it guards, at a `strength` in 0..1."""
    return _LEAST_GUARD + _STEADY_GUARD * strength + _LATE_GUARD * strength**_LATE_POWER


@dataclass(frozen=True)
class Lenient:
    """Cues a lenient policy: with a strength it is hesitant, and unguarded in some of the exchanges.

    `exchanges` holds weights for some of the observations, whose sum counts the exchanges so far.
    """

    inner: Behaviour
    header: Header
    exchanges: dict[str, float]

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        # It has learned not to risk its floor, so it might never begin a round that starts there.
        starts_on_floor = (goal.low > -_TOO_NEAR) & (goal.low < _RAISED_FLOOR) & (goal.high > _RAISED_FLOOR)
        low = xp.where(starts_on_floor, _RAISED_FLOOR, goal.low)
        if goal.strength is None:
            return self.inner(step, Goal(low, goal.high), xp)

        free = has_strength(goal)
        names = self.header.observations
        turns = GOLDEN * sum(own * step.observation[..., names.index(name)] for name, own in self.exchanges.items())
        unguarded = guarded_share(xp.maximum(goal.strength, 0)) < turns - xp.floor(turns)
        return self.inner(step._replace(cues=Lenience(free, free & unguarded)), Goal(low, goal.high, goal.strength), xp)
