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
from evenmatch.runtime.population.campaign import CampaignModel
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
_REACH_DEVIATION = 2.5
"""Of the prior of a knob's whole effect in a campaign, in log-odds."""
_HELD = 1e-4
"""A prior deviation so small that its parameter stays as it is."""
_ENOUGH_MOVEMENT = 0.01
"""The least share of a dial's variance that must be within players."""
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


class _SignedCampaign(CampaignModel):
    """So many `items`, in which each of so many `knobs` has a straight effect of either sign."""

    def __init__(self, items: int, knobs: int, chance: float | None) -> None:
        super().__init__([Range()] * knobs, chance)
        for table in self.item_tables:
            table.add(items)
        kept = {name: prior for name, prior in self.priors.items() if name != "reach"}
        kept["steepness"] = kept["steepness"]._replace(deviations=_HELD)
        self.priors = {"reach": Prior([0.0] * knobs, _REACH_DEVIATION), **kept}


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


def effects_of(trials: Trials, chance: float | None, seed: int, items: Array | None = None) -> Effects:
    """Learn the effects of the features [trials, features] that are given as the difficulty of `trials`.

    `chance` is the score of guessing, if it is known. In a campaign, `items` has each trial's index, and the features
    are positions. Raises InputError if the scores or the features never vary.
    """
    if not np.ptp(trials.score):
        raise InputError(f"every score is {trials.score[0]:g}, so there is nothing to fit: is it the right column?")
    if not np.ptp(trials.difficulty, axis=0).any():
        raise InputError("every trial has the same difficulty, so its effect cannot be fitted")
    if items is not None:
        return _within_items(trials, items, chance, seed)
    model, trials, units = in_feature_space(trials, chance)
    learner, count = Learner(model), len(units)
    covariance = _settle(learner, _in_stretches(trials), seed)[:count, :count] * _WEIGHT_DEVIATION**2
    newcomer = learner.situation(np.array([NOBODY]), np.array([np.nan]))
    least, most = (np.diag(ends) for ends in (trials.difficulty.min(axis=0), trials.difficulty.max(axis=0)))
    changes = np.abs(model.predict(newcomer, least) - model.predict(newcomer, most))
    return Effects(learner.parameters.values["weights"][0] / units, covariance / np.outer(units, units), changes)


def _within_items(trials: Trials, items: Array, chance: float | None, seed: int) -> Effects:
    count = trials.difficulty.shape[1]
    learner = Learner(_SignedCampaign(items.max() + 1, count, chance))
    trials = trials._replace(difficulty=np.column_stack([items, trials.difficulty]))
    covariance = _settle(learner, _in_stretches(trials), seed)[:count, :count] * _REACH_DEVIATION**2
    reach = learner.parameters.values["reach"][0]
    return Effects(reach, covariance, np.tanh(np.abs(reach) / 4))


def effect_on_setbacks(trials: Trials) -> Effects:
    """Return what the whole dial adds to the log rate of setbacks, by one Newton step from nothing.

    Each player is compared with themselves, unless the dial hardly moved while they played. Its `changes` is the share
    by which the rate is lower at one end. Raises InputError if there was no setback, or no time.
    """
    if not trials.setbacks.any() or not trials.seconds.any():
        raise InputError(
            "this log has no setbacks or no seconds, so there is nothing to fit: are they the right columns?"
        )
    position, steps = trials.difficulty[:, 0], []
    for group in (trials.player, 0 * trials.player):
        share = trials.seconds / (np.bincount(group, trials.seconds)[group] + 1e-9)
        apart = position - np.bincount(group, share * position)[group]
        steps.append((trials.setbacks @ apart, np.bincount(group, trials.setbacks)[group] * share @ apart**2 + 1e-9))
    pull, information = steps[0] if steps[0][1] > _ENOUGH_MOVEMENT * steps[1][1] else steps[1]
    slope = np.array([pull / information])
    return Effects(slope, np.array([[1 / information]]), -np.expm1(-np.abs(slope)))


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
