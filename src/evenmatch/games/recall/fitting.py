"""Learning the metric's weights, α, from boards that people played."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.fitting.model import WEIGHTS
from evenmatch.difficulty.fitting.summary import Fitted

NAMES = ("targets", "components", "spread")
_WIDE = 0.5
_MOST_EXPLAINED = 0.95


class FittedAlpha(NamedTuple):
    alpha: list[float]
    intervals: list[list[float]]
    warnings: list[str]


def _shares(weights: Array) -> Array:
    """α has no negative weight. If no feature makes a board harder, all count alike."""
    positive = np.maximum(weights, 0) + 1e-12
    return positive / positive.sum(axis=-1, keepdims=True)


def alpha_of(fitted: Fitted, seed: int) -> FittedAlpha:
    """From a fit to `metric.scaled_features`. The 95% intervals carry the weights' own uncertainty through."""
    features, found = fitted.trials.features, fitted.model
    varies = np.ptp(features, axis=0) > 0
    covariance = found.shared_covariance[WEIGHTS:, WEIGHTS:]
    draws = np.random.default_rng(seed).multivariate_normal(found.weights, covariance, 4000) / fitted.deviations
    intervals = np.quantile(_shares(draws), [0.025, 0.975], axis=0).T
    if not varies.all():
        intervals = np.tile([0.0, 1.0], (len(NAMES), 1))
    unclear = [
        name
        for i, name in enumerate(NAMES)
        if not varies[i] or _explained_by_the_others(features, i) > _MOST_EXPLAINED or np.ptp(intervals[i]) > _WIDE
    ]
    warning = (
        f"α's features cannot be told apart in this log ({', '.join(unclear)}): "
        "it needs more boards, in which targets, components and spread each vary on their own."
    )
    alpha = _shares(found.weights / fitted.deviations * varies)
    return FittedAlpha(alpha.round(6).tolist(), intervals.round(6).tolist(), [warning] * bool(unclear))


def _explained_by_the_others(features: Array, column: int) -> float:
    others, own = np.delete(features, column, axis=1), features[:, column]
    return float(1 - np.var(own - others @ np.linalg.lstsq(others, own)[0]))
