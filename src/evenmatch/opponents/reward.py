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
    hold: float
    """At each step, for where the lead is."""
    nearer: float = 10
    """For each `scale` by which it moves towards the band's middle. Near the middle, that counts for less."""
    scored: float = 5
    """For each `scale` of lead gained without overshooting. There is no bonus for being hit."""
    final: float = 50
    """For the final lead. It counts as held for ever, or losing at once would be the way out of a bad spot."""

    def __call__(
        self, before: Array, after: Array, terminated: Array, low: Array, high: Array, xp: Namespace = np
    ) -> Array:
        def astray(lead: Array) -> Array:
            """Huber's loss, which turns straight at the band's ends."""
            half, distance = xp.maximum((high - low) / 2, 1e-6 * self.scale), abs(lead - (low + high) / 2)
            return xp.where(distance < half, distance**2 / (2 * half), distance - half / 2)

        held = hold_reward(after, low, high, self.scale, xp) * (self.hold + self.final * terminated)
        scored = xp.maximum(after - before, 0) * (after <= high)
        moved = self.nearer * (astray(before) - astray(after)) + self.scored * scored
        return held + xp.clip(moved / self.scale, -30, 30)
