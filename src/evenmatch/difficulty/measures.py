"""How well a score was held, in any task."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, r1

_SETTLED_FOR = 3


class Runs(NamedTuple):
    """Every trial of some simulated players: arrays [players, trials]."""

    difficulty: Array
    """As asked. The measures take positions in 0..1."""
    score: Array
    expected: Array
    """The score without noise."""


def score_measures(runs: Runs, band: Band) -> dict[str, Array]:
    """The measures of each run [players]."""
    by_trial = {
        "in_band": band.contains(runs.score),
        "miss": np.abs(runs.expected - band.middle),
        "r1": r1(runs.score, runs.difficulty, band),
        "at_limits": (runs.difficulty <= 0) | (runs.difficulty >= 1),
        "score": runs.score,
        "difficulty": runs.difficulty,
    }
    means = {name: values.mean(axis=1) for name, values in by_trial.items()}
    return means | {"trials_to_settle": trials_to_settle(runs.expected, band), "reversals": reversals(runs.difficulty)}


def trials_to_settle(expected: Array, band: Band) -> Array:
    """The trials before the expected score is first in the band for three in a row; all of them, if it never is."""
    inside, trials = band.contains(expected), expected.shape[1]
    stays: Array = np.lib.stride_tricks.sliding_window_view(inside, min(_SETTLED_FOR, trials), axis=1).all(axis=2)
    return np.where(stays.any(axis=1), stays.argmax(axis=1), trials)


def reversals(difficulty: Array) -> Array:
    """How often the difficulty turned round. Standing still is no turn."""
    moves = np.sign(np.diff(difficulty, axis=1))
    return np.array([np.count_nonzero(np.diff(row[row != 0])) for row in moves])
