"""The response model of a director's game, whose trials are stretches of play with so many setbacks.

As a director has it, setbacks are a Poisson process, and here their log rate is base + slope × (position − skill). What
is learned from all players is what a director expects of a newcomer.
"""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.director.belief import Newcomer
from evenmatch.runtime.director.director import EVERY
from evenmatch.runtime.population import skill
from evenmatch.runtime.population.columns import Column, column_of
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.model import Forecast, ResponseModel, Situation, Trials, Update
from evenmatch.runtime.population.parameters import Prior, Priors, Values, sizes
from evenmatch.runtime.population.records import require_no_negatives
from evenmatch.runtime.population.skill import SkillBelief
from evenmatch.runtime.population.spaces import Space, stored_space
from evenmatch.runtime.scale import Range, Scale

ENOUGH_SETBACKS = 100
"""With fewer, a game is too little known for a director to start from it."""
_NODES = np.linspace(-4, 4, 33)
_WEIGHTS = np.exp(-(_NODES**2) / 2) / np.exp(-(_NODES**2) / 2).sum()
_STRAY = 1e-5
"""The likelihood of a stretch that fits no skill, such as a pause, over the greatest that it could have."""
_USUAL = Newcomer(EVERY)
_SLOPE_DEVIATION = 0.7
_OWN_SLOPES = 0.25
"""The deviation of the logarithm of the slope among players, which the model does not learn."""


def poisson_loss(setbacks: Array, expected: Array) -> Array:
    """Return the log loss of so many `setbacks`, above that of `expected` being just as many."""
    return expected - setbacks + setbacks * np.log((setbacks + 1e-300) / (expected + 1e-300))


class SetbackModel(ResponseModel):
    """A stretch's score is 1 if it had no setback. `setbacks` counts those that it has learned from."""

    skills, enough_trials, has_outliers = 1, 60_000, False

    def __init__(self) -> None:
        self.setbacks = 0.0
        self.priors: Priors = {
            "slope": sizes([_USUAL.slope], _SLOPE_DEVIATION),
            "base": Prior([-math.log(_USUAL.every)], 2.5),
            **skill.priors(1, start=0.5, spread=0.2),
            # The base stands for it.
            "start": Prior([0.5], 1e-4),
        }

    def _log_rates(self, values: Values, belief: SkillBelief, positions: Array) -> Array:
        """[n, bank, nodes]"""
        mean, covariance = belief.matrices()
        skills = mean + np.sqrt(covariance[..., 0]) * _NODES
        return values["base"] + values["slope"] * (positions[..., None] - skills)

    def rates(self, now: Situation, positions: Array) -> Array:
        """Return the setbacks that are expected in a second [n], at `positions` [n, 1]."""
        return np.exp(self._log_rates(now.values, now.belief, positions))[:, 0] @ _WEIGHTS

    def update(self, now: Situation, trials: Trials) -> Update:
        """A stretch may have been cut short by its setback, so the parameters learn from the likelihood alone."""
        rates = np.exp(self._log_rates(now.values, now.belief, trials.difficulty))
        expected = rates * (trials.seconds[:, None, None] + 1e-3)
        chances = (np.exp(-poisson_loss(trials.setbacks[:, None, None], expected)) + _STRAY) * _WEIGHTS
        total, ones = chances.sum(-1), np.ones(len(expected))
        shift = chances @ _NODES / total
        spread = 0.995 * (chances @ _NODES**2 / total - shift**2) + 0.005
        mean, covariance = now.belief.matrices()
        moved = (mean + np.sqrt(covariance[..., 0]) * shift[..., None]).clip(-2, 3)
        survival = (np.exp(-expected) @ _WEIGHTS).T
        scores = Forecast(survival, column_of(trials.score - survival[0]), 0.0)
        # Most short stretches surprise nobody, so the gradients of a few would understate the information.
        counts = Forecast(np.log(expected @ _WEIGHTS).T, 0.0, column_of(_damping(expected[:, 0] @ _WEIGHTS)))

        def teach(weight: Column) -> None:
            self.setbacks += float(np.sum(weight * np.minimum(trials.setbacks, 10)))

        belief = SkillBelief.of_matrices(moved, covariance * spread[..., None, None])
        return Update(belief, [scores, Forecast(np.log(total).T, ones, ones), counts], teach)

    def predict(self, now: Situation, difficulty: Array) -> Array:
        """Return the chance of lasting one second."""
        return np.exp(-self.rates(now, difficulty))

    def shared(self) -> dict[str, Any]:
        return {"setbacks": self.setbacks}

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        require_no_negatives("parameters", state["setbacks"])
        self.setbacks = state["setbacks"]


def _damping(expected: Array) -> Array:
    return 0.2 * expected / (1 + expected)


class SetbackDial(Knobs):
    """The one scale of a director's game."""

    counts_setbacks = True

    def __init__(self, scale: Scale) -> None:
        if not isinstance(scale, Range):
            raise InputError("a director moves its dial smoothly, so it needs a scale, and no levels")
        self.names, self.scales, self.scale = [], [scale], scale
        self.model: Any = SetbackModel()

    def newcomer(self, learner: Learner) -> Newcomer:
        """Return what the game's `learner` expects of someone who has not played."""
        values, doubt = learner.parameters.values, np.linalg.inv(learner.parameters.information)[0, 0]
        slope_doubt = min(math.hypot(_SLOPE_DEVIATION * math.sqrt(doubt), _OWN_SLOPES), 1)
        level, spread = values["start"].item(), math.sqrt(values["variance"].item())
        slope = min(max(values["slope"].item(), 0.5), 50)
        return Newcomer(min(max(math.exp(-values["base"].item()), 0.001), 1e9), level, spread, slope, slope_doubt)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"setbacks": True}


def any_stored_space(units: Mapping[str, Any], chance: float | None) -> Space:
    """As `stored_space`, for a director's game too. That one is no part of a kit."""
    space = stored_space(units, chance)
    return SetbackDial(space.scales[0]) if units.get("setbacks") and isinstance(space, Knobs) else space
