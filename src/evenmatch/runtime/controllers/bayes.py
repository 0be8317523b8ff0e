"""The controller that keeps a model of its player."""

import math
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.runtime.controllers import belief
from evenmatch.runtime.controllers.belief import Belief
from evenmatch.runtime.controllers.controller import OVERSHOOT, ScaleController, Setup, clipped
from evenmatch.runtime.scale import Range

_TRIM_GAIN = 0.02
"""How far one point of score above the band's middle moves the trim, as a share of the scale."""
_TRIM_GAIN_IN_LEVELS = 0.25
"""On levels it moves by this share of a level, if that is more."""
_AS_ASKED = 0.05
"""A trial that was played further than this from the position asked for says nothing of the trim."""


class Estimate(NamedTuple):
    """The difficulty that suits a player, and the ends of its 90% interval, in the user's units.

    On a range, `low` is the smaller number; on levels, it is the easier level.
    """

    difficulty: Any
    low: Any
    high: Any


class Bayes(ScaleController):
    """Asks for the difficulty at which, by its `belief`, this player's mean score is the band's middle.

    A `start` moves the whole prior, so that the first trial is there.

    Near 0 and 1 no model has the curve's shape right, and a small error is a large one in the rate of failures. So in
    an extreme band a trim adds up how far the scores have been from the middle (integral control), and corrects it.
    """

    name = "bayes-1"
    _holds_any_band = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._tuning = belief.tuning_for(self._rarity)
        self._belief = belief.prior(self._tuning)
        if setup.start is None:
            self._position = clipped(self._choice())
        else:
            self._belief = self._belief._replace(skill=self._belief.skill + setup.start - self._choice())

    def _choice(self) -> float:
        return float(belief.choice(self._belief, self.band.middle, self._tuning)[0])

    def _position_for(self, band: Band) -> float:
        return self._playable(float(belief.choice(self._belief, band.middle, self._tuning)[0]), band.middle)

    def _after_another(self, band: Band, position: float, score: float) -> float:
        return self._after(position, score) + self._trim

    def _after(self, position: float, score: float) -> float:
        played = np.array([self._scale.snapped(position)])
        self._belief = belief.update(self._belief, played, np.array([score]), self._tuning)
        return self._choice() if self._extreme else self._playable(self._choice(), self.band.middle)

    def _trimmed(self, wanted: float, played: float, score: float) -> float:
        gain = (
            _TRIM_GAIN if isinstance(self._scale, Range) else max(_TRIM_GAIN, _TRIM_GAIN_IN_LEVELS / self._scale.span)
        )
        step, position = gain * (score - self.band.middle), wanted + self._trim
        past_the_end = position > 1 + OVERSHOOT if step > 0 else position < -OVERSHOOT
        if not past_the_end and abs(played - self._position) <= _AS_ASKED:
            self._trim = min(max(self._trim + step, -1), 1)
        return wanted + self._trim

    def _playable(self, choice: float, aim: float) -> float:
        """Of the two levels around the choice, the one whose forecast is nearer the `aim`."""
        choice, span = clipped(choice), self._scale.span
        if isinstance(self._scale, Range):
            return choice
        around = math.floor(choice * span) / span, math.ceil(choice * span) / span
        easier, harder = (abs(belief.forecast_at(self._belief, level) - aim) for level in around)
        return around[1 if harder < easier else 0]

    def estimate(self) -> Estimate:
        """Where this player's mean score is the band's middle, with a 90% interval. All three are on the scale."""
        mean, deviation = belief.in_band_at(self._belief, self.band.middle, self._tuning)
        mean = mean + self._trim
        # A Gaussian's 90% would be 1.64 deviations. But with time more and more of the belief's doubt is an allowance
        # for drift, and a steady player lies nearer than that. This is calibrated on steady training players.
        half = deviation * (1.13 + 0.6 * np.exp(-self._belief.trials / 11))
        at, *ends = (self._scale.value(clipped(position[0])) for position in (mean, mean - half, mean + half))
        return Estimate(at, *(sorted(ends) if isinstance(self._scale, Range) else ends))

    def state(self) -> dict[str, Any]:
        return super().state() | {
            "belief": dict(zip(Belief._fields, (one.tolist() for one in self._belief), strict=True))
        }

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
