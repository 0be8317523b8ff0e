"""The hierarchical model of a population, and its fit.

    mean score = floor + (1 − floor) × (1 − lapse) × sigmoid(steepness × (level + drift × time − weights · features))

Each person has a level, a log steepness, a drift and a log-odds of lapsing, each Gaussian across people. The floor
and the features' weights are shared. The likelihood is the binomial's, scaled by a fitted dispersion, so it serves
graded scores too.

The fit is variational, with a Gaussian for each person, and takes Gauss–Newton steps. It averages over what is not
known of each person, so it stays right when a controller chose the difficulties from earlier scores.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from evenmatch.basics import Array

LEVEL, STEEPNESS, DRIFT, LAPSE, FLOOR = range(5)
OWN = 4
"""How many parameters each person has. The shared vector has their means, then the floor, then the weights."""

# Weak priors. Features are standardised, and time is 1 over a run, so all are in log-odds.
_MEANS, _DEVIATIONS = np.array([0.5, 0, 0, logit(0.02), logit(0.05)]), np.array([5, 1e-4, 1, 1.2, 2])
_WEIGHT_DEVIATION, _SPREADS, _SPREAD_PEOPLE = 5.0, np.array([1.0, 0.3, 0.3, 0.6]), 2
_POINTS = np.concatenate([np.eye(OWN), -np.eye(OWN)]) * np.sqrt(OWN)
_MOST_STEPS, _SETTLED = 150, 2e-3
_HELD = 1e-4


class Trials(NamedTuple):
    """Arrays [trials], sorted by person and then in the order of play."""

    person: Array
    """0, 1, ..., with no gaps."""
    features: Array
    """[trials, k], standardised."""
    time: Array
    score: Array

    @property
    def starts(self) -> Array:
        return np.flatnonzero(np.diff(self.person, prepend=-1))

    def of(self, people: Array) -> "Trials":
        """The trials of those for whom `people` is true."""
        rows = people[self.person]
        return Trials((people.cumsum() - 1)[self.person[rows]], *(values[rows] for values in self[1:]))


@dataclass(frozen=True)
class Assumptions:
    floor: float | None = None
    """The score of guessing, if it is known."""
    drifts: bool = True
    people_differ: bool = True

    def priors(self, features: int) -> tuple[Array, Array]:
        """The mean and deviation of each shared parameter."""
        means, deviations = _MEANS.copy(), _DEVIATIONS.copy()
        if self.floor is not None:
            means[FLOOR], deviations[FLOOR] = logit(max(self.floor, 1e-4)), _HELD
        if not self.drifts:
            deviations[DRIFT] = _HELD
        return np.append(means, np.zeros(features)), np.append(deviations, np.full(features, _WEIGHT_DEVIATION))

    def free_spreads(self) -> Array:
        return self.people_differ & np.array([True, True, self.drifts, True])


@dataclass(frozen=True)
class Model:
    shared: Array
    shared_covariance: Array
    spreads: Array
    """[OWN]: the deviations across people."""
    offsets: Array
    """[people, OWN]: each person's parameters, less the population's means."""
    covariances: Array
    dispersion: float
    """A score's variance over mean × (1 − mean): 1 for pass or fail, and 1/n for the share right of n items."""

    @property
    def weights(self) -> Array:
        return self.shared[FLOOR + 1 :]


def mean_score(shared: Array, own: Array, features: Array, time: Array) -> Array:
    """For people with the parameters `own` [OWN, ...], which broadcast against the trials."""
    return _mean_and_slopes(shared, own, features, time, slopes=False)[0]


def _mean_and_slopes(shared: Array, own: Array, features: Array, time: Array, slopes: bool) -> tuple[Array, Array]:
    """The mean score, and its derivative [parameters, trials]."""
    floor, lapse, steepness = expit(shared[FLOOR]), expit(own[LAPSE]), np.exp(own[STEEPNESS])
    log_odds = steepness * (own[LEVEL] + own[DRIFT] * time - features @ shared[FLOOR + 1 :])
    height = expit(log_odds)
    gain = (1 - floor) * (1 - lapse) * height
    mean = np.clip(floor + gain, 1e-6, 1 - 1e-6)
    if not slopes:
        return mean, None
    by_odds = gain * (1 - height)
    by_level = by_odds * steepness
    by_own = by_level, by_odds * log_odds, by_level * time, -gain * lapse
    return mean, np.vstack([*by_own, floor * (1 - mean), -by_level * features.T])


def _evidence(model: Model, trials: Trials) -> tuple[Array, Array, Array]:
    """Each person's score vector [people, p] and information [people, p, p], and each trial's mean score.

    All are averaged over sigma points of the person's Gaussian.
    """
    size, roots = len(model.shared), np.linalg.cholesky(model.covariances)
    rows, columns = np.triu_indices(size)
    pulls, products, means = np.zeros((size, len(trials.score))), np.zeros((len(rows), len(trials.score))), []
    for point in _POINTS:
        own = (model.shared[:OWN] + model.offsets + roots @ point).T[:, trials.person]
        mean, slopes = _mean_and_slopes(model.shared, own, trials.features, trials.time, slopes=True)
        weighted = slopes / (model.dispersion * mean * (1 - mean) * len(_POINTS))
        pulls += weighted * (trials.score - mean)
        for i, (row, column) in enumerate(zip(rows, columns, strict=True)):
            products[i] += weighted[row] * slopes[column]
        means.append(mean)
    information = np.empty((len(roots), size, size))
    information[:, rows, columns] = information[:, columns, rows] = np.add.reduceat(products, trials.starts, axis=1).T
    return np.add.reduceat(pulls, trials.starts, axis=1).T, information, np.array(means)


def _improved(model: Model, trials: Trials, assumptions: Assumptions, pace: float) -> Model:
    pulls, information, means = _evidence(model, trials)
    prior_means, prior_deviations = assumptions.priors(len(model.weights))
    covariances = np.linalg.inv(information[:, :OWN, :OWN] + np.diag(model.spreads**-2))
    own_pulls, coupling = pulls[:, :OWN] - model.offsets / model.spreads**2, information[:, :OWN]
    # The people's own parameters are eliminated, which leaves a small system for the shared ones.
    passed_on = covariances @ coupling
    curvature = (information - coupling.mT @ passed_on).sum(axis=0) + np.diag(prior_deviations**-2)
    pull = (pulls - np.einsum("nop,no->np", passed_on, own_pulls)).sum(axis=0)
    shared_covariance = np.linalg.inv(curvature)
    step = shared_covariance @ (pull - (model.shared - prior_means) / prior_deviations**2)
    step *= pace / max(1, np.abs(step).max())
    own_steps = pace * np.einsum("nij,nj->ni", covariances, own_pulls) - passed_on @ step
    offsets = model.offsets + own_steps / np.maximum(1, np.abs(own_steps / model.spreads).max(axis=1, keepdims=True))

    # MacKay's update: the squared offsets, over how many people's worth of them the data determines.
    determined = (1 - np.diagonal(covariances, axis1=1, axis2=2) / model.spreads**2).sum(axis=0)
    spreads = np.sqrt(((offsets**2).sum(axis=0) + _SPREAD_PEOPLE * _SPREADS**2) / (determined + _SPREAD_PEOPLE))
    spreads = np.where(assumptions.free_spreads(), model.spreads * (spreads / model.spreads) ** pace, _HELD)
    dispersion = 1.0
    if ((trials.score > 0) & (trials.score < 1)).any():
        squares, binomial = ((trials.score - means) ** 2).mean(axis=0), (means * (1 - means)).mean(axis=0)
        dispersion = float(np.clip((squares.sum() + 0.03) / (binomial.sum() + 0.2), 0.01, 1))
    covariances = model.covariances + pace * (covariances - model.covariances)
    return Model(model.shared + step, shared_covariance, spreads, offsets, covariances, dispersion)


def fit(trials: Trials, assumptions: Assumptions) -> tuple[Model, bool]:
    """The model, and whether it settled."""
    people, (shared, _) = len(trials.starts), assumptions.priors(trials.features.shape[1])
    spreads = np.where(assumptions.free_spreads(), _SPREADS, _HELD)
    covariances = np.tile(np.diag(spreads**2 / 4), (people, 1, 1))
    model = Model(shared, np.eye(len(shared)), spreads, np.zeros((people, OWN)), covariances, 1.0)
    for step in range(_MOST_STEPS):
        before, model = model, _improved(model, trials, assumptions, pace=0.7 if step < 40 else 0.3)
        errors = np.sqrt(np.diag(model.shared_covariance))
        moves = np.append((model.shared - before.shared) / errors / 10, np.log(model.spreads / before.spreads))
        if np.abs(moves).max() < _SETTLED:
            return model, True
    return model, False
