"""The difficulty metric (Rahimi et al. 2023, Eq. 1), with our normalisation.

Targets, components and spread (the mean distance between two targets) are each scaled to 0..1 over
all boards. Their sum, weighted by α, is scaled to 0..1 in the same way.
"""

import functools
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, finite
from evenmatch.games.recall import catalogue
from evenmatch.games.recall.grid import Features

Alpha: TypeAlias = Sequence[float]
EQUAL: Alpha = (1.0, 1.0, 1.0)


def checked_alpha(alpha: Alpha) -> tuple[float, ...]:
    """The weights of targets, components and spread, as shares that sum to 1."""
    weights = [finite(weight, "a weight in alpha") for weight in np.atleast_1d(np.asarray(alpha, object))]
    if len(weights) != 3 or min(weights) < 0 or sum(weights) == 0:
        raise InputError(
            f"alpha is three weights (targets, components, spread), none negative and not all 0, not {alpha!r}"
        )
    return tuple(weight / sum(weights) for weight in weights)


def scaled_features(features: Array) -> Array:
    """Targets, components and spread [boards, 3], each in 0..1, from the `Features` of each board."""

    def with_spread(rows: Array) -> Array:
        targets, components, distance_sum = rows.T.astype(float)
        return np.column_stack([targets, components, distance_sum / (targets * (targets - 1) / 2)])

    every_class = with_spread(catalogue.load().features)
    return (with_spread(features) - every_class.min(axis=0)) / np.ptp(every_class, axis=0)


class Metric:
    """The difficulty of every class in the catalogue, for one α."""

    def __init__(self, alpha: tuple[float, ...]) -> None:
        features = catalogue.load().features
        weighted = scaled_features(features) @ alpha
        self.by_class = (weighted - weighted.min()) / np.ptp(weighted)
        self._by_features = dict(zip(map(tuple, features.tolist()), self.by_class.tolist(), strict=True))

    def __call__(self, features: Features | tuple[int, int, int]) -> float:
        return self._by_features[features]


_metric = functools.lru_cache(maxsize=8)(Metric)


def metric(alpha: Alpha = EQUAL) -> Metric:
    return _metric(checked_alpha(alpha))
