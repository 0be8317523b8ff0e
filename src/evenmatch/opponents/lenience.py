"""Teaching a policy lenience."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.opponents.reward import win
from evenmatch.runtime.opponent.lenience import Lenience

_SEIZED, _CONCEDED = -2, -1.6
"""The weights of a point that it should not take, and of one that it should give up.

Both outweigh a point, or it would attack and guard all the same, for the blunders that these draw.
"""


def of_round(seed: Array, free: Array) -> Lenience:
    """In training: of the rounds that are `free` of a band, a third are hesitant, and a third unguarded too."""
    third = (seed >> 16) % 3
    return Lenience(free & (third > 0), free & (third > 1))


def reward(lenience: Lenience, gain: Array, blunder: Array, scale: float, xp: Namespace = np) -> Array:
    """For a hesitant step. While the player blunders, a point counts as in a round that is played to win."""
    weight = xp.where(gain > 0, _SEIZED, xp.where(lenience.unguarded, _CONCEDED, 1))
    return win(0, gain * xp.where(blunder, 1, weight), 0, scale, xp)
