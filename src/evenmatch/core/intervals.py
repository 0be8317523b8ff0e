"""Means with their 95% intervals. SciPy is loaded on first use, since playing needs NumPy alone."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array

Range: TypeAlias = tuple[float, float]
"""The least and the most that a measure can be."""
ANY = (-math.inf, math.inf)
POSITIVE = (0.0, math.inf)
SHARE = (0.0, 1.0)
SIGNED_SHARE = (-1.0, 1.0)

RANGES: dict[str, Range] = {
    **dict.fromkeys(("bcm", "above", "below", "strength"), SHARE),
    **dict.fromkeys(("player_win_rate", "draw_rate", "finished_rate", "beyond_rate"), SHARE),
    **dict.fromkeys(("in_band", "miss", "late_miss", "at_limits", "score", "difficulty"), SHARE),
    **dict.fromkeys(("repeats", "exposure", "worst_knob"), SHARE),
    **dict.fromkeys(("margin", "gained", "gained_late", "seconds", "trials_to_settle", "reversals"), POSITIVE),
    **dict.fromkeys(("model", "no_skill", "constant"), POSITIVE),  # log losses
    **dict.fromkeys(("r1", "rank_correlation"), SIGNED_SHARE),
    "r2": (-2, 1),
    "r3": (0, 0.35),
}
"""The range of each measure that has a bound, by the measure's name."""


def mean_interval(values: Array, within: Range = ANY) -> list[float]:
    """The interval of the mean of independent `values` that lie `within` a range. A single value gives just itself.

    With no bounds it is Student's. Near a bound, values are skewed, and a sample that misses the rare far ones has too
    small a variance. So there it is the score interval of a quasi-binomial or quasi-Poisson model, in which variance
    grows with the distance from the bounds. For values that are all at one bound or the other, that is Wilson's.
    """
    from scipy.special import stdtrit

    count, mean, (least, most) = len(values), float(np.mean(values)), within
    if count < 2 or least == most:
        return [mean, mean]
    half = float(stdtrit(count - 1, 0.975) * np.std(values, ddof=1) / np.sqrt(count))
    if least == -math.inf:
        return [mean - half, min(mean + half, most)]
    size = most - least
    height = float(np.clip(mean - least, 0, size))
    variance, wilsons = height * (1 - height / size), _wilsons_weight(count) * size
    weight = min(half**2 / variance, wilsons) if variance else wilsons if size < math.inf else 0
    return [min(least + end, most) for end in _score_interval(height, weight, size)]


def _wilsons_weight(count: int) -> float:
    from scipy.special import ndtri

    return float(ndtri(0.975) ** 2 / count)


def _score_interval(mean: float, weight: float, size: float = 1) -> list[float]:
    """The two x in 0..`size` at which (x − `mean`)² = `weight` · x (1 − x / `size`)."""
    half, shrink = math.sqrt(weight * (mean * (1 - mean / size) + weight / 4)), 1 + weight / size
    low, high = ((mean + weight / 2 + side) / shrink for side in (-half, half))
    return [max(min(low, mean), 0.0), min(max(high, mean), size)]


def _share_interval(values: Array) -> list[float]:
    """Wilson's (1927) interval of a share. SciPy's own takes whole counts alone, and a draw is half a win."""
    return _score_interval(float(np.mean(values)), _wilsons_weight(len(values)))


def interval(values: Array, share: bool = False, within: Range = ANY) -> list[float] | None:
    """As `mean_interval`, but None for a single value. For a `share` of wins or knockouts it is always Wilson's."""
    return None if len(values) < 2 else _share_interval(values) if share else mean_interval(values, within)


def gap_interval(first: Array, second: Array) -> list[float]:
    """Newcombe's (1998) interval of the share of wins in `first`, less that in `second`."""
    (one, (low_1, high_1)), (two, (low_2, high_2)) = ((np.mean(v), _share_interval(v)) for v in (first, second))
    return [
        float(one - two - np.hypot(one - low_1, high_2 - two)),
        float(one - two + np.hypot(high_1 - one, two - low_2)),
    ]


def summarise(measures: Mapping[str, Array], ranges: Mapping[str, Range] = RANGES) -> dict[str, Any]:
    """The mean of each measure, and under "intervals" its interval. A name that ends in _rate is a share."""
    means = {name: float(np.mean(values)) for name, values in measures.items()}
    ends = {name: interval(own, name.endswith("_rate"), ranges.get(name, ANY)) for name, own in measures.items()}
    return means | {"intervals": ends}


def summarise_rounds(rows: Sequence[Mapping[str, float]], ranges: Mapping[str, Range] = RANGES) -> dict[str, Any]:
    """As `summarise`, for rounds of a game.

    A few rounds may go quite unlike the rest, and a sample may miss them all. So a share's interval also reaches as far
    as its mean would move if as many were at a bound as Wilson's interval allows after seeing none.
    """
    found = summarise({name: np.array([row[name] for row in rows]) for name in rows[0]}, ranges)
    unseen = _share_interval(np.zeros(len(rows)))[1]
    for name, ends in found["intervals"].items():
        if ends and ranges.get(name) == SHARE:
            seen = (1 - unseen) * found[name]
            ends[:] = min(ends[0], seen), min(max(ends[1], seen + unseen), 1.0)
    return found


def with_interval(mean: float, ends: Sequence[float] | None, digits: int = 2) -> str:
    """Write a mean as in "0.95 [0.76, 0.99]". A ± would hide that an interval near a bound is lopsided."""
    return f"{mean:z.{digits}f}" + (f" [{ends[0]:z.{digits}f}, {ends[1]:z.{digits}f}]" if ends else "")


def mean_with_interval(values: Array, within: Range, digits: int = 2) -> str:
    return with_interval(float(np.mean(values)), interval(values, within=within), digits)
