"""The controller that keeps a model of its player."""

import math
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.errors import InputError
from evenmatch.difficulty import belief
from evenmatch.difficulty.belief import Belief
from evenmatch.difficulty.controller import ScaleController, Setup, clipped
from evenmatch.difficulty.scale import Range


class Estimate(NamedTuple):
    """In the user's units. On a range, `low` is the smaller number; on levels, it is the easier level."""

    difficulty: Any
    low: Any
    high: Any


class Bayes(ScaleController):
    """Asks for the difficulty at which, by its `belief`, this player's mean score is the band's middle.

    A `start` moves the whole prior, so that the first trial is there.
    """

    name = "bayes-1"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._belief = belief.prior()
        if setup.start is None:
            self._position = clipped(self._choice())
        else:
            self._belief = self._belief._replace(skill=self._belief.skill + setup.start - self._choice())

    def _choice(self) -> float:
        return float(belief.choice(self._belief, self.band.middle)[0])

    def _after(self, position: float, score: float) -> float:
        self._belief = belief.update(self._belief, np.array([self._scale.snapped(position)]), np.array([score]))
        return self._playable(self._choice())

    def _playable(self, choice: float) -> float:
        """Of the two levels around the choice, the one whose forecast is nearer the band's middle."""
        choice, span = clipped(choice), self._scale.span
        if isinstance(self._scale, Range):
            return choice
        around = math.floor(choice * span) / span, math.ceil(choice * span) / span
        return min(around, key=lambda level: abs(belief.forecast_at(self._belief, level) - self.band.middle))

    def estimate(self) -> Estimate:
        """Where this player's mean score is the band's middle, with a 90% interval. All three are on the scale."""
        mean, deviation = belief.in_band_at(self._belief, self.band.middle)
        # A Gaussian's 90% would be 1.64 deviations. But with time more and more of the belief's doubt is an allowance
        # for drift, and a steady player lies nearer than that. This is calibrated on steady training players.
        half = deviation * (1.13 + 0.6 * np.exp(-self._belief.trials / 11))
        at, *ends = (self._scale.value(clipped(position[0])) for position in (mean, mean - half, mean + half))
        return Estimate(at, *(sorted(ends) if isinstance(self._scale, Range) else ends))

    def state(self) -> dict[str, Any]:
        return super().state() | {"belief": {name: values.tolist() for name, values in self._belief._asdict().items()}}

    def _resume(self, state: dict[str, Any]) -> None:
        super()._resume(state)
        damaged = InputError("the belief in this state is cut off or damaged")
        try:
            stored = Belief(*(np.array(state["belief"][name], float) for name in Belief._fields))
        except ValueError:
            raise damaged from None
        if [values.shape for values in stored] != [values.shape for values in self._belief]:
            raise damaged
        positive = np.concatenate([stored.weight, stored.skill_variance, stored.drift_variance, 1 + stored.trials])
        if (
            not (np.abs(np.concatenate(stored)) < 100).all()
            or positive.min() <= 0
            or abs(stored.weight.sum() - 1) > 0.01
        ):
            raise damaged
        self._belief = stored
