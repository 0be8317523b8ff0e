"""Learning the metric's weights, α, from boards that people played."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.fits.effects import Effects

NAMES = ("targets", "components", "spread")
_DRAWS = 4000
"""Of the weights, by their uncertainty, to give α's intervals."""
_WIDEST = 0.5
"""A share whose interval is wider than this is not known."""
_MOST_EXPLAINED = 0.95
"""Of a feature's variance, by the other two."""


class FittedAlpha(NamedTuple):
    """The share of each feature, its 95% interval, and a warning if the log cannot tell the features apart."""

    alpha: list[float]
    intervals: list[list[float]]
    warnings: list[str]


def alpha_of(features: Array, effects: Effects, seed: int) -> FittedAlpha:
    """Return α, from the `effects` of the `metric.scaled_features` [trials, 3] of a log's boards."""
    varies = np.ptp(features, axis=0) > 0
    draws = np.random.default_rng(seed).multivariate_normal(effects.weights, effects.covariance, _DRAWS)
    intervals = np.quantile(_shares(draws), [0.025, 0.975], axis=0).T
    if not varies.all():
        intervals = np.tile([0.0, 1.0], (len(NAMES), 1))
    unclear = [
        name
        for i, name in enumerate(NAMES)
        if not varies[i] or _explained_by_the_others(features, i) > _MOST_EXPLAINED or np.ptp(intervals[i]) > _WIDEST
    ]
    warning = (
        f"α's features cannot be told apart in this log ({', '.join(unclear)}): "
        "it needs more boards, in which targets, components and spread each vary on their own."
    )
    alpha = _shares(effects.weights * varies)
    return FittedAlpha(alpha.round(6).tolist(), intervals.round(6).tolist(), [warning] if unclear else [])


def _shares(weights: Array) -> Array:
    """α has no negative weight. If no feature makes a board harder, all count alike."""
    positive = np.maximum(weights, 0) + 1e-12
    return positive / positive.sum(axis=-1, keepdims=True)


def _explained_by_the_others(features: Array, column: int) -> float:
    centred = features - features.mean(axis=0)
    others, own = np.delete(centred, column, axis=1), centred[:, column]
    return float(1 - np.var(own - others @ np.linalg.lstsq(others, own)[0]) / np.var(own))
