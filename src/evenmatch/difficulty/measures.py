"""How well a score was held, in any task."""

import numpy as np

from evenmatch.band import Band, r1
from evenmatch.basics import Array


def score_measures(difficulty: Array, score: Array, expected: Array, band: Band) -> dict[str, Array]:
    """The measures of each run [runs], from arrays [runs, trials]. `expected` is the score without luck."""
    by_trial = {
        "in_band": band.contains(score),
        "miss": np.abs(expected - band.middle),
        "r1": r1(score, difficulty, band),
        "score": score,
        "difficulty": difficulty,
    }
    return {name: values.mean(axis=1) for name, values in by_trial.items()}
