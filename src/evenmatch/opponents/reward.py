"""What an opponent is paid for one step, in a game of which only the lead is known.

A reward takes the lead `before` and `after` the step, whether the round terminated, and the band.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import hold_reward

Reward: TypeAlias = Callable[[Array, Array, Array, Array, Array, Namespace], Array]


def win(before: Array, after: Array, over: Array, scale: float, xp: Namespace = np) -> Array:
    """20 for each `scale` of lead gained, and as much again for the round."""
    return 20 / scale * (after - before) + 20.0 * over * xp.sign(after)


@dataclass(frozen=True)
class Balance:
    """Hold the band, and keep playing inside it. Each field after `scale` weighs one term."""

    scale: float
    hold: float = 0.5
    """At each step, for where the lead is."""
    towards: float = 10
    """For each `scale` of lead gained, up to the band's high end; or, from near that end, given back to its middle.

    So a round goes to and fro in the band's upper half, with room to spare against a strong player, and standing
    still earns nothing.
    """
    final: float = 50
    """For the final lead. It counts as held for ever, or losing at once would be the way out of a bad spot."""

    def __call__(
        self, before: Array, after: Array, terminated: Array, low: Array, high: Array, xp: Namespace = np
    ) -> Array:
        middle = (low + high) / 2
        gained = xp.minimum(after, 2 * high - after) - before
        given_back = before - xp.maximum(after, middle) - xp.maximum(low - after, 0)
        progress = xp.where(before > middle + 0.6 * (high - middle), given_back, gained)
        held = hold_reward(after, low, high, self.scale, xp) * (self.hold + self.final * terminated)
        return held + self.towards * xp.clip(progress / self.scale, -3, 3)
