"""The hierarchical model of a population, and its fit.

Each person follows the curve of `response`, with no skew, and

    log-odds = steepness × (level + drift × time − weights · features)
    ceiling = 1 − (1 − guessing) × slip

In a lapse, the score falls to guessing. Each person has a level, a log steepness, a drift and a log-odds of lapsing,
each Gaussian across people. Guessing, the slip and the features' weights are shared. The likelihood is the binomial's,
scaled by a fitted dispersion, so it serves graded scores too.

The fit is variational, with a Gaussian for each person, and takes Gauss–Newton steps. It averages over what is not
known of each person, so it stays right when a controller chose the difficulties from earlier scores.
"""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, xlogy

from evenmatch.core.arrays import Array
from evenmatch.difficulty import response

LEVEL, STEEPNESS, DRIFT, LAPSE, GUESSING, SLIP, WEIGHTS = range(7)
OWN = 4
"""How many parameters each person has. The shared vector has their means, then guessing, the slip and the weights."""

# Weak priors. Features are standardised, and time is 1 over a run, so all are in log-odds.
_MEANS, _DEVIATIONS = np.array([0.5, 0, 0, *logit([0.02, 0.05, 0.01])]), np.array([5, 1e-4, 1, 1.2, 2, 1.2])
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
    graded: bool
    guessing: float | None = None
    """The score of guessing, if it is known."""
    drifts: bool = True
    people_differ: bool = True

    def priors(self, features: int) -> tuple[Array, Array]:
        """The mean and deviation of each shared parameter."""
        means, deviations = _MEANS.copy(), _DEVIATIONS.copy()
        if self.guessing is not None:
            means[GUESSING], deviations[GUESSING] = logit(max(self.guessing, 1e-4)), _HELD
        if not self.graded:
            means[SLIP], deviations[SLIP] = logit(1e-4), _HELD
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
        return self.shared[WEIGHTS:]


def asymptotes(shared: Array) -> tuple[float, float]:
    """The score of guessing, and the ceiling."""
    return float(expit(shared[GUESSING])), float(1 - expit(-shared[GUESSING]) * expit(shared[SLIP]))


def _attentive(shared: Array, own: Array, features: Array, time: Array) -> tuple[Array, Array, Array]:
    """The mean score with attention, then the curve's log-odds and its height in 0..1."""
    log_odds = np.exp(own[STEEPNESS]) * (own[LEVEL] + own[DRIFT] * time - features @ shared[WEIGHTS:])
    height = response.height(log_odds)
    return np.clip(response.mean_score(height, *asymptotes(shared)), 1e-6, 1 - 1e-6), log_odds, height


def mean_score(shared: Array, own: Array, features: Array, time: Array) -> Array:
    """For people with the parameters `own` [OWN, ...], which broadcast against the trials."""
    attentive = _attentive(shared, own, features, time)[0]
    return response.with_lapses(attentive, expit(shared[GUESSING]), expit(own[LAPSE]))


def log_loss(score: Array, forecast: Array) -> Array:
    """In nats, above that of a forecast equal to the score."""
    least = xlogy(score, score) + xlogy(1 - score, 1 - score)
    return least - score * np.log(forecast) - (1 - score) * np.log1p(-forecast)


def _chances(model: Model, score: Array, attentive: Array, lapse: Array) -> tuple[Array, Array]:
    """Of a graded score and attention, and of it and a lapse: which leaves nothing, guesses, or a little more."""
    guessing = expit(model.shared[GUESSING])
    in_a_lapse = [
        np.exp(-log_loss(score, mean) / model.dispersion)
        for mean in (0.02, 0.02 + 0.9 * guessing, 0.2 + 0.7 * guessing)
    ]
    return (1 - lapse) * np.exp(-log_loss(score, attentive) / model.dispersion) + 1e-300, lapse * np.mean(
        in_a_lapse, axis=0
    )


def log_likelihood(model: Model, own: Array, features: Array, time: Array, score: Array) -> Array:
    if model.dispersion == 1:
        return -log_loss(score, mean_score(model.shared, own, features, time))
    return np.log(np.add(*_chances(model, score, _attentive(model.shared, own, features, time)[0], expit(own[LAPSE]))))


def _linearised(model: Model, own: Array, trials: Trials) -> tuple[Array, Array, Array]:
    """Each trial's mean score, that mean's derivative [parameters, trials], and the chance that it was a lapse.

    A graded score shows a lapse, so its mean is the attentive one. A fail does not, so lapses are part of its mean.
    """
    mean, log_odds, height = _attentive(model.shared, own, trials.features, trials.time)
    guessing, slip, lapse = expit(model.shared[GUESSING]), expit(model.shared[SLIP]), expit(own[LAPSE])
    if model.dispersion == 1:
        mean, lapsed = response.with_lapses(mean, guessing, lapse), np.zeros(len(mean))
    else:
        with_attention, in_a_lapse = _chances(model, trials.score, mean, lapse)
        lapse, lapsed = 0 * lapse, in_a_lapse / (with_attention + in_a_lapse)
    gain = mean - guessing
    by_odds = gain * (1 - height)
    by_level = by_odds * np.exp(own[STEEPNESS])
    by_own = by_level, by_odds * log_odds, by_level * trials.time, -gain * lapse
    return mean, np.vstack([*by_own, guessing * (1 - mean), -gain * slip, -by_level * trials.features.T]), lapsed


def _evidence(model: Model, trials: Trials) -> tuple[Array, Array, float]:
    """Each person's score vector [people, p] and information [people, p, p], and the dispersion of the scores.

    All are averaged over sigma points of the person's Gaussian.
    """
    size, roots, graded = len(model.shared), np.linalg.cholesky(model.covariances), model.dispersion < 1
    pairs = list(itertools.combinations_with_replacement(range(size), 2))
    pulls, products = np.zeros((size, len(trials.score))), np.zeros((len(pairs), len(trials.score)))
    squares, binomial = 0.2, 1.5
    for point in _POINTS:
        own = (model.shared[:OWN] + model.offsets + roots @ point).T[:, trials.person]
        mean, slopes, lapsed = _linearised(model, own, trials)
        weighted = slopes * (1 - lapsed) / (model.dispersion * mean * (1 - mean))
        pulls += weighted * (trials.score - mean)
        for i, (row, column) in enumerate(pairs):
            products[i] += weighted[row] * slopes[column]
        if graded:
            lapse = expit(own[LAPSE])
            pulls[LAPSE] += lapsed - lapse
            products[pairs.index((LAPSE, LAPSE))] += lapse * (1 - lapse) * mean
            squares += (1 - lapsed) @ (trials.score - mean) ** 2
            binomial += (1 - lapsed) @ (mean * (1 - mean))
    pulls, products = (np.add.reduceat(x, trials.starts, axis=1).T / len(_POINTS) for x in (pulls, products))
    information, (rows, columns) = np.empty((len(roots), size, size)), np.transpose(pairs)
    information[:, rows, columns] = information[:, columns, rows] = products
    return pulls, information, float(np.clip(squares / binomial, 0.01, 0.9)) if graded else 1.0


def _improved(model: Model, trials: Trials, assumptions: Assumptions, pace: float) -> Model:
    pulls, information, dispersion = _evidence(model, trials)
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
    covariances = model.covariances + pace * (covariances - model.covariances)
    return Model(model.shared + step, shared_covariance, spreads, offsets, covariances, dispersion)


def fit(trials: Trials, assumptions: Assumptions) -> tuple[Model, bool]:
    """The model, and whether it settled."""
    people, (shared, _) = len(trials.starts), assumptions.priors(trials.features.shape[1])
    spreads = np.where(assumptions.free_spreads(), _SPREADS, _HELD)
    covariances = np.tile(np.diag(spreads**2 / 4), (people, 1, 1))
    model = Model(
        shared, np.eye(len(shared)), spreads, np.zeros((people, OWN)), covariances, 0.2 if assumptions.graded else 1.0
    )
    for step in range(_MOST_STEPS):
        before, model = model, _improved(model, trials, assumptions, pace=0.7 if step < 40 else 0.3)
        errors = np.sqrt(np.diag(model.shared_covariance))
        moves = np.append((model.shared - before.shared) / errors / 10, np.log(model.spreads / before.spreads))
        if np.abs(moves).max() < _SETTLED:
            return model, True
    return model, False
