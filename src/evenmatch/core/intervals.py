"""Means with their 95% intervals."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array

_Z = 1.959964


def interval(values: Array, share: bool = False) -> list[float] | None:
    """The 95% interval of the mean of independent `values`, or None for a single value.

    It is the normal interval; for a `share` of wins or knockouts it is Wilson's, which stays honest at 0 and 1.
    """
    count, mean = len(values), float(np.mean(values))
    if count < 2:
        return None
    if share:
        weight = _Z**2 / count
        half = _Z * np.sqrt((mean * (1 - mean) + weight / 4) / count) / (1 + weight)
        mean = (mean + weight / 2) / (1 + weight)
    else:
        half = _Z * np.std(values, ddof=1) / np.sqrt(count)
    return [float(mean - half), float(mean + half)]


def summarise(measures: Mapping[str, Array]) -> dict[str, Any]:
    """The mean of each measure, and under "intervals" its interval. A name that ends in _rate is a share."""
    means = {name: float(np.mean(values)) for name, values in measures.items()}
    return means | {"intervals": {name: interval(v, name.endswith("_rate")) for name, v in measures.items()}}


def summarise_rows(rows: Sequence[Mapping[str, float]]) -> dict[str, Any]:
    return summarise({name: np.array([row[name] for row in rows]) for name in rows[0]})
