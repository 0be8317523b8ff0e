"""Controllers that follow a fixed rule."""

import math

import numpy as np

from evenmatch.core.band import Band, zone
from evenmatch.runtime.controllers.controller import USUAL_SLOPE, ScaleController
from evenmatch.runtime.response import sigmoid
from evenmatch.runtime.scale import Levels


class Rule2(ScaleController):
    """Rahimi et al.'s rule 2: harder by 0.1 after a score above the band, easier by 0.1 after one below.

    On levels, it moves by the nearest whole number of them, and by at least one.
    """

    name = "rule2"

    def _after(self, position: float, score: float) -> float:
        scale = self._scale
        step = max(scale.snapped(0.1), 1 / scale.span) if isinstance(scale, Levels) else 0.1
        return round(scale.snapped(position) + step * zone(score, *self.band), 12)


class Rule1(Rule2):
    """Rahimi et al.'s rule 1: one target more or fewer, from 9, in random cells.

    In the memory game, its 0..1 is not the metric: it stands for 4..14 targets.
    """

    name = "rule1"


class Proportional(ScaleController):
    """next = last + 0.545 × (score − 0.81), which fits an early policy of Rahimi et al.

    0.81 is 55% of the way up their band, and any other band is aimed at in the same place.
    """

    name = "proportional"

    def _after(self, position: float, score: float) -> float:
        aim = self.band.low + 0.55 * (self.band.high - self.band.low)
        return position + 0.545 * (score - aim)


class Elo(ScaleController):
    """An Elo rating (Elo 1978), with each difficulty as an opponent of a known rating.

    The expected score is sigmoid(DISCRIMINATION × (rating − difficulty)), and the rating moves by
    K × (score − expected). K falls with each trial, to a minimum. The rating is kept as the difficulty at which the
    band's middle is expected.
    """

    name = "elo"
    _holds_any_band = True
    DISCRIMINATION = USUAL_SLOPE
    gains = 0.4, 0.25, 0.05
    """K at first, what each trial adds to its divisor, and its minimum."""

    def _after(self, position: float, score: float) -> float:
        aim = min(max(self.band.middle, 1e-9), 1 - 1e-9)
        rating = self._position + math.log(aim / (1 - aim)) / self.DISCRIMINATION
        # A rating rests on any level whose score is roughly as expected. An extreme band needs a mixture of two.
        played = position if self._extreme else self._scale.snapped(position)
        expected = sigmoid(self.DISCRIMINATION * (rating - played))
        first, fall, least = self.gains
        return self._position + max(first / (1 + fall * self._trials), least) * (score - expected)


class _Baseline(ScaleController):
    """It does not adapt, so it takes any band, which only its scores are measured against."""

    _tries_other_levels = False

    def _require_its_band(self) -> None:
        pass

    def _position_for(self, band: Band) -> float:
        return self._position


class Fixed(_Baseline):
    """A baseline: always the difficulty that it starts at."""

    name = "fixed"

    def _after(self, position: float, score: float) -> float:
        return self._position


class Random(_Baseline):
    """A baseline: after the first trial, any difficulty with equal chances."""

    name = "random"

    def _after(self, position: float, score: float) -> float:
        noise, scale = np.random.default_rng([self._seed, self._trials]).random(), self._scale
        return int(noise * len(scale.levels)) / scale.span if isinstance(scale, Levels) else noise
