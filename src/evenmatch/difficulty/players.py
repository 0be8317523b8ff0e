"""Simulated players of any task: a curve from difficulty to score, with noise, lapses and drift.

The wide family here is what `bayes` is tuned on and `train task` learns from. They run on NumPy and on JAX.
"""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime import response

MOST_ITEMS = 30
NOISE = MOST_ITEMS + 1
"""The uniform random numbers that one trial takes."""


class CurveTraits(NamedTuple):
    """Arrays [players]. Difficulty is a position in 0..1.

    Each follows the curve of `response`, whose log-odds are slope × (skill − difficulty).
    """

    skill: Array
    slope: Array
    skew: Array
    guessing: Array
    ceiling: Array
    lapse: Array
    """The chance of a trial without attention."""
    left: Array
    """The share of the score above guessing that is left in a lapse."""
    drift: Array
    """The skill gained with each trial, up to trial `settles`."""
    settles: Array
    swing: Array
    """Skill also swings by this much, at `pace` radians a trial."""
    pace: Array
    items: Array
    """The score is the share right of this many items: 1 is pass or fail. With 0, it is the mean plus `blur`."""
    blur: Array
    """The scale of logistic noise, which is cut off at 0 and 1."""

    def take(self, rows: Array) -> "CurveTraits":
        return CurveTraits(*(field[rows] for field in self))


def wide_family(count: int, rng: np.random.Generator) -> CurveTraits:
    """Players from steep to shallow, precise to pass/fail, and steady to restless. Some are off the scale."""

    def some(share: float, values: Array) -> Array:
        return np.where(rng.random(count) < share, values, 0.0)

    slope, skew = 8 * np.exp(rng.normal(0, 0.55, count)), np.exp(rng.normal(0, 0.5, count))
    kind = rng.random(count)
    # Whatever its shape, a curve is 70% of the way up at about the middle of the scale.
    height = 0.7 ** (1 / skew)
    return CurveTraits(
        skill=rng.normal(0.52, 0.2, count) + np.log(height / (1 - height)) / slope,
        slope=slope,
        skew=skew,
        guessing=some(0.5, rng.uniform(0, 0.5, count)),
        ceiling=1 - some(0.5, rng.uniform(0, 0.05, count)),
        lapse=some(0.5, rng.uniform(0, 0.12, count)),
        left=some(0.5, rng.uniform(0, 0.5, count)),
        drift=some(0.6, rng.normal(0.001, 0.007, count)),
        settles=rng.uniform(10, 50, count),
        swing=some(0.25, rng.uniform(-0.06, 0.06, count)),
        pace=rng.uniform(0.1, 0.5, count),
        items=np.select([kind < 0.2, kind < 0.75], [1, np.round(4 * 6 ** rng.random(count))], 0),
        blur=rng.uniform(0.015, 0.09, count),
    )


def skill_at(players: CurveTraits, trial: Array, xp: Namespace = np) -> Array:
    drifted = players.drift * xp.minimum(trial, players.settles)
    return players.skill + drifted + players.swing * xp.sin(players.pace * trial)


def _means(players: CurveTraits, difficulty: Array, trial: Array, xp: Namespace) -> tuple[Array, Array]:
    """With attention, and in a lapse."""
    height = response.height(players.slope * (skill_at(players, trial, xp) - difficulty), players.skew, xp)
    curve = height, players.guessing, players.ceiling
    return response.mean_score(*curve), response.mean_score(*curve, attention=players.left)


def expected_score(players: CurveTraits, difficulty: Array, trial: Array, xp: Namespace = np) -> Array:
    """The exact mean of `score` over the noise, on trial 0, 1, ..."""

    def with_noise(mean: Array) -> Array:
        cut_off = players.blur * (xp.logaddexp(0, mean / players.blur) - xp.logaddexp(0, (mean - 1) / players.blur))
        return xp.where(players.items > 0, mean, cut_off)

    attentive, lapsed = map(with_noise, _means(players, difficulty, trial, xp))
    return response.with_lapses(attentive, lapsed, players.lapse)


def score(players: CurveTraits, difficulty: Array, trial: Array, noise: Array, xp: Namespace = np) -> Array:
    """One trial's scores [players], from uniform `noise` [players, NOISE]."""
    attentive, lapsed = _means(players, difficulty, trial, xp)
    mean = xp.where(noise[:, 0] < players.lapse, lapsed, attentive)
    right = (noise[:, 1:] < mean[:, None]) & (xp.arange(MOST_ITEMS) < players.items[:, None])
    blurred = mean + players.blur * xp.log((noise[:, 1] + 1e-9) / (1 - noise[:, 1]))
    return xp.where(players.items > 0, right.sum(axis=1) / xp.maximum(players.items, 1), xp.clip(blurred, 0, 1))
