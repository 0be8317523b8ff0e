"""The tests between groups of different people, which need not be equal in size or in variance (Welch 1947, 1951)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import optimize, special

from evenmatch.core.arrays import Array
from evenmatch.research.study import intervals
from evenmatch.research.study.statistics import rounded

_TAIL = 0.025


def welch_f(sizes: Array, means: Array, variances: Array) -> tuple[Array, Array, Array]:
    """Return Welch's F, its second degrees of freedom, and p. The last axis is the groups'. For two, F is t²."""
    groups, weights = means.shape[-1], sizes / variances
    shares = weights / weights.sum(axis=-1, keepdims=True)
    between = (weights * (means - (shares * means).sum(axis=-1, keepdims=True)) ** 2).sum(axis=-1) / (groups - 1)
    doubt = ((1 - shares) ** 2 / (sizes - 1)).sum(axis=-1) / (groups**2 - 1)
    f, df = between / (1 + 2 * (groups - 2) * doubt), 1 / (3 * doubt)
    return f, df, special.fdtrc(groups - 1, df, f)


def _described(groups: Sequence[Array], may_be_constant: int) -> tuple[dict[str, Any], Array]:
    """Return the start of a result; and the groups' sizes, means and variances, unless its note says why not."""
    found = {"n": sum(map(len, groups)), "sizes": [len(group) for group in groups], "statistic": None, "p": None}
    if min(map(len, groups)) < 2:
        return found | {"note": "fewer than two participants in a group"}, None
    if sum(not np.ptp(rounded(group, np.concatenate(groups))) for group in groups) > may_be_constant:
        return found | {"note": "everyone in a group has the same value"}, None
    return found, np.transpose([(len(group), group.mean(), group.var(ddof=1)) for group in groups])


def welch_t(first: Array, second: Array, span: float = np.inf) -> dict[str, Any]:
    """The test of first − second, which lies within ± the `span` of their range.

    The effect is Hedges' g, by the root of the mean of the two variances (Delacre and others, 2021).
    """
    found, summary = _described((first, second), may_be_constant=1)
    if summary is None:
        return found
    (sizes, means, variances), squared_errors = summary, summary[2] / summary[0]
    difference, error, deviation = means[0] - means[1], squared_errors.sum() ** 0.5, variances.mean() ** 0.5
    df, of_deviation = (parts.sum() ** 2 / (parts**2 / (sizes - 1)).sum() for parts in (squared_errors, variances))
    t, half = float(difference / error), error * special.stdtrit(df, 1 - _TAIL)
    return found | {
        "statistic": t,
        "df": float(df),
        "p": float(2 * special.stdtr(df, -abs(t))),
        "difference": float(difference),
        "difference_interval": np.clip([difference - half, difference + half], -span, span).tolist(),
        "effect": float(difference / deviation * (1 - 3 / (4 * of_deviation - 1))),
        "effect_interval": (intervals.noncentralities(t, of_deviation) * error / deviation).tolist(),
    }


def welch_anova(groups: Sequence[Array]) -> dict[str, Any]:
    """The test of whether any of the groups' means differ. The effect is ω², with the noncentral F's interval."""
    found, summary = _described(groups, may_be_constant=0)
    if summary is None:
        return found
    (f, df, p), between = map(float, welch_f(*summary)), len(groups) - 1

    def explained(noncentrality: float) -> float:
        return noncentrality / (noncentrality + found["n"])

    def end(share: float) -> float:
        def excess(noncentrality: float) -> float:
            below = float(special.ncfdtr(between, df, noncentrality, f))
            return (noncentrality < between * f if np.isnan(below) else below) - share  # NaN is far out in a tail

        return explained(optimize.brentq(excess, 0, 100 + 50 * between * f)) if excess(0) > 0 else 0.0

    effect = {"effect": explained(max(between * (f - 1), 0)), "effect_interval": [end(1 - _TAIL), end(_TAIL)]}
    return found | {"statistic": f, "df": [between, df], "p": p} | effect
