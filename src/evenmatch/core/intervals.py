"""Means with their 95% intervals. SciPy is loaded on first use, since playing needs NumPy alone."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array

_RESAMPLES = 2000


def mean_interval(values: Array) -> list[float]:
    """Student's interval of the mean of independent `values`. A single value gives just itself."""
    from scipy.special import stdtrit

    count, mean = len(values), np.mean(values)
    half = stdtrit(count - 1, 0.975) * np.std(values, ddof=1) / np.sqrt(count) if count > 1 else 0
    return [float(mean - half), float(mean + half)]


def _share_interval(values: Array) -> list[float]:
    """Wilson's (1927). SciPy's own takes whole counts alone, and a draw is half a win."""
    from scipy.special import ndtri

    count, share = len(values), np.mean(values)
    weight = ndtri(0.975) ** 2 / count
    half = np.sqrt(weight * (share * (1 - share) + weight / 4))
    return [float(np.clip((share + weight / 2 + side) / (1 + weight), 0, 1)) for side in (-half, half)]


def interval(values: Array, share: bool = False) -> list[float] | None:
    """The 95% interval of the mean of independent `values`, or None for a single value.

    It is Student's; for a `share` of wins or knockouts it is Wilson's, which stays honest at 0 and 1.
    """
    return None if len(values) < 2 else (_share_interval if share else mean_interval)(values)


def gap_interval(first: Array, second: Array) -> list[float]:
    """Newcombe's (1998) interval of the share of wins in `first`, less that in `second`."""
    (one, (low_1, high_1)), (two, (low_2, high_2)) = ((np.mean(v), _share_interval(v)) for v in (first, second))
    return [
        float(one - two - np.hypot(one - low_1, high_2 - two)),
        float(one - two + np.hypot(high_1 - one, two - low_2)),
    ]


def bootstrap_interval(statistic: Callable[[Array], Array], rows: Array, seed: int) -> list[float]:
    """The percentile interval of `statistic`, which takes resamples [resamples, *rows.shape] of two or more `rows`.

    A resample whose statistic is undefined is left out.
    """
    from scipy import stats

    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        found = stats.bootstrap(
            (np.arange(len(rows)),),
            lambda drawn, axis: statistic(rows[drawn]),
            n_resamples=_RESAMPLES,
            method="percentile",
            rng=np.random.default_rng(seed),
        )
    return np.nanquantile(found.bootstrap_distribution, [0.025, 0.975]).tolist()


def summarise(measures: Mapping[str, Array]) -> dict[str, Any]:
    """The mean of each measure, and under "intervals" its interval. A name that ends in _rate is a share."""
    means = {name: float(np.mean(values)) for name, values in measures.items()}
    return means | {"intervals": {name: interval(v, name.endswith("_rate")) for name, v in measures.items()}}


def summarise_rows(rows: Sequence[Mapping[str, float]]) -> dict[str, Any]:
    return summarise({name: np.array([row[name] for row in rows]) for name in rows[0]})
