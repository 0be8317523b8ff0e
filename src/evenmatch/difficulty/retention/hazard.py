"""A discrete-time hazard: the chance that a player leaves for good after a trial.

Its log-odds are a sum of smooth curves: one of the number of trials played, and one of each of the player's `SIGNALS`.
Nobody knows beforehand how far back an audience remembers, so each curve has a prior whose width is learned, and those
that explain nothing shrink away (automatic relevance determination: MacKay 1992). A fit stores the weights, so any
change to the terms makes a new version of its format.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.response import sigmoid

SIGNALS = (
    "last score",
    "mean of the last few scores",
    "mean of the last dozen scores",
    "recent score",
    "long-run score",
    "expected score",
    "recent expected score",
    "skill",
)
"""What is known of a player after a trial. Skill is there so that weak players' leaving is not put down to scores."""
LAST, RECENT, EXPECTED, SKILL = map(SIGNALS.index, ("last score", "recent score", "expected score", "skill"))
_RATES = np.array([1, 0.35, 0.13, 0.2, 0.06, 1, 0.2])
"""The newest trial's share of each fading mean, which is every signal but the skill."""
_STARTS_AS_USUAL = np.array([0, 0, 0, 1, 1, 0, 0], bool)
"""These start at the game's mean score. The others are means of the player's own trials alone."""
_OF_FORECASTS = np.arange(len(_RATES)) >= EXPECTED
_BENDS = np.array([0.2, 0.35, 0.5, 0.65, 0.8, 0.9])
"""The scores at which a curve may bend, beyond being a parabola."""
_FIRST_TRIALS = np.arange(1, 5)
"""Each of these has a level of its own, since a tutorial or a forced start looks like nothing after it."""
_TIME_BENDS = np.log([7, 12, 20, 35, 60, 100, 200])
_WIDE = 1 / 3.0**2
"""The precision of the priors that are not learned."""
_CURVES = np.concatenate(
    [
        np.zeros(2 + len(_FIRST_TRIALS), int),
        np.full(len(_TIME_BENDS), 1),
        np.full(2, 2),
        *(np.repeat([3 + 2 * signal, 4 + 2 * signal], [2, len(_BENDS)]) for signal in range(len(_RATES))),
    ]
)
"""For each term, which prior it shares. Prior 0 is `_WIDE`."""
TERMS = len(_CURVES)
BY_TRIALS, WITHOUT_SCORES = int(np.count_nonzero(_CURVES < 2)), int(np.count_nonzero(_CURVES < 3))
"""So many of the first terms are of the number of trials alone; and of that and the skill."""
_STEPS = 40
_LONGEST_STEP = 2.0
"""In any one weight, which keeps the first steps from overshooting."""
_PRECISIONS = 1e-2, 1e5


class Memory:
    """The fading means of some players' scores, and of what was expected of them."""

    def __init__(self, players: int, usual_score: float) -> None:
        self._sums, self._usual = np.zeros((players, len(_RATES))), usual_score
        self.trials = np.zeros(players, int)

    def after(self, who: Array, score: Array, expected: Array, skill: Array) -> Array:
        """Add one trial of each of the players `who`, and return their `SIGNALS` [players, signals]."""
        self._sums[who] += _RATES * (np.where(_OF_FORECASTS, expected[:, None], score[:, None]) - self._sums[who])
        self.trials[who] += 1
        sums, unfilled = self._sums[who], (1 - _RATES) ** self.trials[who, None]
        return np.column_stack(
            [np.where(_STARTS_AS_USUAL, sums + unfilled * self._usual, sums / (1 - unfilled)), skill]
        )


@dataclass(frozen=True)
class Norms:
    """What is usual in a log: the mean score, and the mean and deviation of skill."""

    score: float
    skill: float
    skill_deviation: float

    def terms(self, trials: Array, signals: Array) -> Array:
        """Return the hazard's terms [n, TERMS], for players who have had so many `trials` and have these `signals`."""
        time, skill = np.log(trials)[:, None], (signals[:, SKILL:] - self.skill) / self.skill_deviation
        skill, scores = skill.clip(-3, 3), signals[:, :SKILL, None]
        # Each bend lifts the side that is away from the usual score, so none of them moves the curve's middle.
        bends = np.maximum((scores - _BENDS) * np.where(self.score < _BENDS, 1, -1), 0)
        curves = np.concatenate([scores - self.score, 2 * (scores - self.score) ** 2, bends], axis=2)
        of_time = np.ones_like(time), time, trials[:, None] == _FIRST_TRIALS, np.maximum(time - _TIME_BENDS, 0)
        return np.hstack([*of_time, skill, skill**2 / 2, curves.reshape(len(trials), -1)])


class Hazard(NamedTuple):
    """Learned `weights` of the first so many terms, their `covariance`, and the logarithm of the model's `evidence`."""

    weights: Array
    covariance: Array
    evidence: float

    def chance(self, terms: Array) -> Array:
        return sigmoid(terms[:, : len(self.weights)] @ self.weights)


def unseen_again(leaving: Array, on_a_break: Array) -> Array:
    """Return the chance that a trial is a player's last in the log: they left, or it ended during their break."""
    return (leaving + (1 - leaving) * on_a_break).clip(1e-9, 1 - 1e-9)


def learn_hazard(terms: Array, last: Array, on_a_break: Array) -> Hazard:
    """Fit the hazard to trials with these `terms`, by Fisher scoring, and its priors by their evidence.

    `last` says whether each was its player's last in the log. `on_a_break` is the chance of that for someone who has
    not left, which is how those who are still playing are censored.
    """
    curves = _CURVES[: terms.shape[1]]
    weights, precisions = np.zeros(len(curves)), np.where(np.arange(curves.max() + 1), 1.0, _WIDE)
    weights[0] = np.log((last.sum() + 1) / len(last))
    for _ in range(_STEPS):
        leaving = sigmoid(terms @ weights)
        unseen, prior = unseen_again(leaving, on_a_break), precisions[curves]
        rooted = terms * np.sqrt((1 - on_a_break) * leaving**2 * (1 - leaving) / unseen)[:, None]
        covariance = np.linalg.inv(rooted.T @ rooted + np.diag(prior))
        step = covariance @ (((last - unseen) * leaving / unseen) @ terms - prior * weights)
        weights = weights + step / max(1, np.abs(step).max() / _LONGEST_STEP)
        determined = np.bincount(curves, 1 - prior * covariance.diagonal())
        precisions[1:] = np.clip(determined / (np.bincount(curves, weights**2) + 1e-12), *_PRECISIONS)[1:]
    likelihood = np.log(np.where(last, unseen, 1 - unseen)).sum()
    occam = np.log(prior).sum() + np.linalg.slogdet(covariance)[1] - prior @ weights**2
    return Hazard(weights, covariance, float(likelihood + occam / 2))
