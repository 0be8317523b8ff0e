"""What a director believes of its player.

Setbacks are a Poisson process, whose log rate rises in a straight line with the dial. So time survived is evidence, as
a setback is. The belief is a table of chances, over that line's slope and its height at the middle of the dial.
"""

import math
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array

_SLOPE_DEVIATIONS = np.array([-2.0, -1.2, -0.4, 0.4, 1.2, 2.0])[:, None]
_STEP = 0.5
_HEIGHTS = np.linspace(-16, 16, 65)
"""Log rates at the middle of the dial, `_STEP` apart, over that which was first aimed at."""
_WANDER_OF_RATE, _WANDER_ON_DIAL = 0.05, 0.012
"""How far a player drifts between two setbacks: in the log rate, and as a share of the dial."""
_MOST_SPILT = 0.3
"""The share of a chance that one drift may pass to each neighbour. More than a half would be unstable."""
_CHANGES = 0.003
"""The chance, between two setbacks, that they become like someone new, as when a friend takes over."""
_CAUTION = 0.07
"""It aims so far below the log rate, since an error upwards adds more setbacks than one downwards takes away."""
_MISHAPS = 0.02
"""The share of the aimed rate that comes whatever the dial."""


class Newcomer(NamedTuple):
    """What is expected of someone who has not played. A position on the dial runs from 0, its easiest, to 1."""

    every: float
    level: float = 0.5
    """The position at which a typical one has a setback `every` so many seconds."""
    spread: float = 0.27
    """The deviation of that among players."""
    slope: float = 7.0
    """What the whole dial adds to the log rate."""
    slope_doubt: float = 0.6
    """The deviation of its logarithm."""

    def aiming_at(self, every: float) -> "Newcomer":
        """Return the same expectation, with the `level` for another rate."""
        return self._replace(every=every, level=self.level + math.log(self.every / every) / self.slope)


class RateBelief:
    """`chances` [slopes, heights] add up to 1. Each call takes the seconds between setbacks now aimed at, `every`."""

    def __init__(self, newcomer: Newcomer) -> None:
        self.newcomer = newcomer
        self._slopes = newcomer.slope * np.exp(newcomer.slope_doubt * _SLOPE_DEVIATIONS)
        distance = _HEIGHTS - self._slopes * (0.5 - min(max(newcomer.level, -0.5), 1.5))
        rows = np.exp(-distance * distance / 2 / ((self._slopes * newcomer.spread) ** 2 + _STEP**2)) + 1e-12
        rows = rows * (np.exp(-(_SLOPE_DEVIATIONS**2) / 2) / rows.sum(axis=1, keepdims=True))
        self.chances = self._prior = rows / rows.sum()
        self._rates = np.exp(_HEIGHTS) / newcomer.every
        self._spilling = (_WANDER_OF_RATE**2 + (_WANDER_ON_DIAL * self._slopes) ** 2) / (2 * _STEP**2)

    def _rates_at(self, position: float) -> Array:
        return np.exp(self._slopes * (position - 0.5)) * self._rates

    def learn(self, position: float, seconds: float, setbacks: float, every: float) -> None:
        """Add a stretch of play at one `position`, and let the player drift for as long."""
        rates = self._rates_at(position) + _MISHAPS / every
        fit = setbacks * np.log(rates) - rates * seconds if setbacks else rates * -seconds
        chances = self.chances * np.exp(fit - fit.max()) + 1e-200
        edged = np.concatenate([chances[:, :1], chances, chances[:, -1:]], axis=1)
        spilt = np.minimum(self._spilling * (seconds / every), _MOST_SPILT)
        chances = chances + spilt * (edged[:, :-2] + edged[:, 2:] - 2 * chances)
        changed = 1 - math.exp(-_CHANGES * seconds / every)
        self.chances = chances * ((1 - changed) / chances.sum()) + changed * self._prior

    def best(self, every: float) -> float:
        """Return the position that suits the player, which may lie off the dial. A steeper slope counts for more."""
        height, slope = (self.chances @ _HEIGHTS).sum(), self.chances.sum(axis=1) @ self._slopes[:, 0]
        return float(0.5 + (math.log(self.newcomer.every / every) - _CAUTION - height) / slope)

    def chance_of_more(self, position: float, every: float) -> float:
        """Return the chance that setbacks at `position` come more often than `every` so many seconds."""
        return float((self.chances * (self._rates_at(position) * every > 1)).sum())
