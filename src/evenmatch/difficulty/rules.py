"""Controllers that follow a fixed rule."""

import numpy as np

from evenmatch.band import zone
from evenmatch.difficulty.controller import MEDIUM, Controller


class Rule2(Controller):
    """Rahimi et al.'s rule 2: harder by 0.1 after a score above the band, easier by 0.1 after one below."""

    name = "rule2"

    def _after(self, difficulty: float, score: float) -> float:
        return round(difficulty + 0.1 * zone(score, *self.band), 12)


class Proportional(Controller):
    """next = last + 0.545 × (score − 0.81), which fits an early policy of Rahimi et al.

    0.81 is 55% of the way up their band, and any other band is aimed at in the same place.
    """

    name = "proportional"

    def _after(self, difficulty: float, score: float) -> float:
        aim = self.band.low + 0.55 * (self.band.high - self.band.low)
        return difficulty + 0.545 * (score - aim)


class Fixed(Controller):
    """A baseline: always the medium difficulty."""

    name = "fixed"

    def _after(self, difficulty: float, score: float) -> float:
        return MEDIUM


class Random(Controller):
    """A baseline: after a medium first trial, any difficulty with equal chances."""

    name = "random"

    def _after(self, difficulty: float, score: float) -> float:
        return np.random.default_rng([self._seed, self._trials]).random()
