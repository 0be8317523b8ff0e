"""How much each of some features of a trial makes it harder or easier.

A population must be told which end of a scale is the hard one. A log does not say, so it is first learned in a space
whose one difficulty is a weighted sum of the features. The weights' signs then give the direction of a scale or of
each knob, and for the features of the memory game's boards their sizes give α.
"""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.difficulty.fits.samples import sample_of_players, side_by_side, trial_numbers
from evenmatch.difficulty.population.estimation import LearnedParameters
from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.population.influence import FULL_TRIALS
from evenmatch.runtime.population.knobs import KnobModel
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.population.parameters import Prior, Values
from evenmatch.runtime.population.tracker import NOBODY
from evenmatch.runtime.scale import Range

LEAST_EFFECT = 0.05
"""A smaller change in the mean score is of no account, however sure it is."""
_SURE = 2.58
"""Standard errors, which chance exceeds one time in a hundred."""
_WEIGHT_DEVIATION = 0.2
"""Of the weights' prior. A feature whose values are spread evenly over a whole scale has a weight of 0.29."""
_HELD = 1e-4
"""A prior deviation so small that its parameter stays as it is."""
_ROUGH_TRIALS = 4_000
"""So many bring the estimate near enough for one step to finish it."""
_ENOUGH_TRIALS = 30_000
"""Of a larger log, only a sample is used."""


class FeatureModel(KnobModel):
    """One knob, whose position is a sum of so many standardised `features`, each with a weight of either sign."""

    def __init__(self, features: int, chance: float | None) -> None:
        super().__init__([Range()], chance)
        # The weights take the place of the curve's slope and shape.
        kept = {name: prior for name, prior in self.priors.items() if name not in ("spacing", "quirks")}
        kept |= {name: kept[name]._replace(deviations=_HELD) for name in ("slope", "skew")}
        self.priors = {"weights": Prior([0.0] * features, _WEIGHT_DEVIATION), **kept}

    def spaced(self, values: Values, positions: Array) -> Array:
        return 0.5 + (positions @ values["weights"].T)[..., None]

    def _quirks(self, values: Values, positions: Array) -> Array:
        return 1.0


class _HeldParameters(LearnedParameters):
    """Parameters that stay where they are, and add up the evidence of every trial with no fading."""

    def learn(self, pull: Array, information: Array, trials: float, earlier: float) -> None:
        self.pull += pull
        self.information += information


class Effects(NamedTuple):
    """What a log shows of each of its features."""

    weights: Array
    """[features]: the difficulty that one unit of each adds."""
    covariance: Array
    """[features, features], of the weights' errors."""
    changes: Array
    """[features]: by how much a newcomer's mean score differs between each one's least and greatest values."""

    @property
    def clear(self) -> Array:
        """[features]: whether the scores depend on each, beyond doubt and by enough to matter."""
        sure = np.abs(self.weights) > _SURE * np.sqrt(self.covariance.diagonal())
        return sure & (self.changes >= LEAST_EFFECT)


def in_feature_space(trials: Trials, chance: float | None) -> tuple[FeatureModel, Trials, Array]:
    """Return the model for `trials` whose difficulty is their features, the trials as it takes them, and the units.

    Each feature is centred, and divided by its unit, which is its standard deviation.
    """
    features = trials.difficulty
    units = np.where(np.ptp(features, axis=0), features.std(axis=0), 1)
    standard = trials._replace(difficulty=(features - features.mean(axis=0)) / units, cause=np.full(len(features), -1))
    return FeatureModel(len(units), chance), standard, units


def effects_of(trials: Trials, chance: float | None, seed: int) -> Effects:
    """Learn the effects of the features [trials, features] that are given as the difficulty of `trials`.

    `chance` is the score of guessing, if it is known. Raises InputError if the scores or the features never vary.
    """
    if not np.ptp(trials.score):
        raise InputError(f"every score is {trials.score[0]:g}, so there is nothing to fit: is it the right column?")
    if not np.ptp(trials.difficulty, axis=0).any():
        raise InputError("every trial has the same difficulty, so its effect cannot be fitted")
    model, trials, units = in_feature_space(trials, chance)
    learner, count = Learner(model), len(units)
    covariance = _settle(learner, _in_stretches(trials), seed)[:count, :count] * _WEIGHT_DEVIATION**2
    newcomer = learner.situation(np.array([NOBODY]), np.array([np.nan]))
    least, most = (np.diag(ends) for ends in (trials.difficulty.min(axis=0), trials.difficulty.max(axis=0)))
    changes = np.abs(model.predict(newcomer, least) - model.predict(newcomer, most))
    return Effects(learner.parameters.values["weights"][0] / units, covariance / np.outer(units, units), changes)


def _in_stretches(trials: Trials) -> Trials:
    """Return the `trials` by player, with a long run cut into several players' runs, so that all of it teaches."""
    trials = trials.take(np.argsort(trials.player, kind="stable"))
    return trials._replace(player=np.cumsum(trial_numbers(trials.player) % FULL_TRIALS == 0))


def _settle(learner: Learner, trials: Trials, seed: int) -> Array:
    """Estimate the learner's parameters from all `trials` alike, and return their covariance in prior deviations.

    A population trusts its latest trials most. So what it learns is only the start for one Gauss–Newton step on all.
    """
    side_by_side(learner, sample_of_players(trials, _ROUGH_TRIALS, seed))
    rough = learner.parameters.estimate
    learner.parameters = held = _HeldParameters(learner.model.priors)
    held.move_to(rough)
    side_by_side(learner, sample_of_players(trials, _ENOUGH_TRIALS, seed))
    covariance = np.linalg.inv(held.information)
    held.move_to(rough + covariance @ (held.pull - rough))
    return covariance
