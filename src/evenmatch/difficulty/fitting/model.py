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
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from evenmatch.core.arrays import Array
from evenmatch.runtime import response
from evenmatch.runtime.response import log_loss

LEVEL, STEEPNESS, DRIFT, LAPSE, GUESSING, SLIP, WEIGHTS = range(7)
OWN = 4
"""How many parameters each person has. The shared vector has their means, then guessing, the slip and the weights."""

# Weak priors. Features are standardised, and time is 1 over a run, so all are in log-odds.
_MEANS, _DEVIATIONS = np.array([0.5, 0, 0, *logit([0.02, 0.05, 0.01])]), np.array([5, 1e-4, 1, 1.2, 2, 1.2])
_WEIGHT_DEVIATION, _SPREADS, _SPREAD_PEOPLE = 5.0, np.array([1.0, 0.3, 0.3, 0.6]), 2
_POINTS = np.concatenate([np.eye(OWN), -np.eye(OWN)]) * np.sqrt(OWN)
_MOST_STEPS, _SETTLED = 150, 2e-3
_HELD = 1e-4
_SAMPLE, _FEWEST_SAMPLED, _PART, _OWN_STEPS = 30_000, 20, 10_000, 4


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

    def sample(self) -> "Trials":
        """Those of enough people to settle the shared parameters, which in all but a large log is everyone."""
        counts = np.bincount(self.person)
        drawn = np.random.default_rng(0).permutation(len(counts))
        chosen = (counts[drawn].cumsum() - counts[drawn] < _SAMPLE) | (np.arange(len(counts)) < _FEWEST_SAMPLED)
        return self if chosen.all() else self.of(chosen[np.argsort(drawn)])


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


def _evidence(model: Model, trials: Trials, size: int) -> tuple[Array, Array, float]:
    """Each person's score vector [people, size] and information [people, size, size], and the scores' dispersion.

    They are of the first `size` parameters, and averaged over sigma points of the person's Gaussian.
    """
    roots, graded = np.linalg.cholesky(model.covariances), model.dispersion < 1
    pairs = list(itertools.combinations_with_replacement(range(size), 2))
    pulls, products = np.zeros((size, len(trials.score))), np.zeros((len(pairs), len(trials.score)))
    squares, binomial = 0.2, 1.5
    for point in _POINTS:
        own = (model.shared[:OWN] + model.offsets + roots @ point).T[:, trials.person]
        mean, slopes, lapsed = _linearised(model, own, trials)
        weighted = slopes[:size] * ((1 - lapsed) / (model.dispersion * mean * (1 - mean)))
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


def _stepped(model: Model, steps: Array) -> Array:
    """The people's offsets, each moved by no more than the spread across people."""
    return model.offsets + steps / np.maximum(1, np.abs(steps / model.spreads).max(axis=1, keepdims=True))


def _improved(model: Model, trials: Trials, assumptions: Assumptions, pace: float) -> Model:
    pulls, information, dispersion = _evidence(model, trials, len(model.shared))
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
    offsets = _stepped(model, own_steps)

    # MacKay's update: the squared offsets, over how many people's worth of them the data determines.
    determined = (1 - np.diagonal(covariances, axis1=1, axis2=2) / model.spreads**2).sum(axis=0)
    spreads = np.sqrt(((offsets**2).sum(axis=0) + _SPREAD_PEOPLE * _SPREADS**2) / (determined + _SPREAD_PEOPLE))
    spreads = np.where(assumptions.free_spreads(), model.spreads * (spreads / model.spreads) ** pace, _HELD)
    covariances = model.covariances + pace * (covariances - model.covariances)
    return Model(model.shared + step, shared_covariance, spreads, offsets, covariances, dispersion)


def for_others(model: Model, trials: Trials) -> Model:
    """With its shared parameters as they are, for the people of `trials`; a part of them at a time, to bound memory."""
    parts = []
    for rows in np.split(np.arange(len(trials.score)), trials.starts[np.diff(trials.starts // _PART, prepend=0) > 0]):
        part = Trials(trials.person[rows] - trials.person[rows[0]], *(values[rows] for values in trials[1:]))
        people, precision = len(part.starts), np.diag(model.spreads**-2)
        model = replace(
            model, offsets=np.zeros((people, OWN)), covariances=np.tile(np.diag(model.spreads**2 / 4), (people, 1, 1))
        )
        for _ in range(_OWN_STEPS):
            pulls, information, _ = _evidence(model, part, OWN)
            covariances = np.linalg.inv(information + precision)
            steps = 0.9 * np.einsum("nij,nj->ni", covariances, pulls - model.offsets @ precision)
            model = replace(model, offsets=_stepped(model, steps), covariances=covariances)
        parts.append((model.offsets, model.covariances))
    offsets, covariances = map(np.concatenate, zip(*parts, strict=True))
    return replace(model, offsets=offsets, covariances=covariances)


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
