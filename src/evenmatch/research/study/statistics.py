"""The tests of a within-subject study, with effect sizes and 95% intervals. The conventions are R's.

Rounding error makes and breaks ties, so values are compared to ten significant digits of their scale.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import optimize, stats

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import bootstrap_interval

_EXACT_BELOW = 50


def _rounded(values: Array, scale: Array) -> Array:
    return np.round(values, 10 - int(np.ceil(np.log10(np.abs(scale).max(initial=0) or 1))))


def _untestable(count: int, why: str) -> dict[str, Any]:
    return {"n": count, "statistic": None, "p": None, "note": why if count >= 2 else "fewer than two participants"}


def _kendalls_w(ranks: Array) -> Array:
    """From ranks [..., people, conditions], corrected for ties."""
    centred = ranks - (ranks.shape[-1] + 1) / 2
    return (centred.sum(axis=-2) ** 2).sum(axis=-1) / (ranks.shape[-2] * (centred**2).sum(axis=(-2, -1)))


def friedman(values: Array, seed: int = 0) -> dict[str, Any]:
    """Of `values` [people, conditions]. The statistic is χ², and the effect is Kendall's W."""
    (people, conditions), ranks = values.shape, stats.rankdata(_rounded(values, values), axis=1)
    if people < 2 or not np.ptp(ranks):
        return _untestable(people, "everyone gave every method the same value")
    concordance = float(_kendalls_w(ranks))
    statistic = people * (conditions - 1) * concordance
    found = {
        "n": people,
        "statistic": statistic,
        "df": conditions - 1,
        "p": float(stats.chi2.sf(statistic, conditions - 1)),
    }
    return found | {"effect": concordance, "effect_interval": bootstrap_interval(_kendalls_w, ranks, seed)}


def paired_t(first: Array, second: Array) -> dict[str, Any]:
    """Of first − second. The effect is Cohen's dz, with its interval from the noncentral t."""
    count = len(first)
    if count < 2 or not np.ptp(_rounded(first - second, np.append(first, second))):
        return _untestable(count, "the difference is the same for everyone")
    result = stats.ttest_rel(first, second)
    t, reach = float(result.statistic), 10 + 5 * abs(float(result.statistic))

    def noncentrality(share: float) -> float:
        def excess(centre: float) -> float:
            # SciPy gives NaN far out in the tails.
            return float(np.nan_to_num(stats.nct.cdf(t, count - 1, centre), nan=float(centre < t))) - share

        return float(optimize.brentq(excess, t - reach, t + reach))

    return {
        "n": count,
        "statistic": t,
        "df": count - 1,
        "p": float(result.pvalue),
        "difference": float(np.mean(first - second)),
        "difference_interval": list(map(float, result.confidence_interval())),
        "effect": t / count**0.5,
        "effect_interval": [noncentrality(share) / count**0.5 for share in (0.975, 0.025)],
    }


def _signed_ranks(differences: Array) -> Array:
    """Along the last axis. A zero is dropped: it has rank 0, and takes none from the others."""
    zeros = (differences == 0).sum(axis=-1, keepdims=True)
    return np.sign(differences) * (stats.rankdata(np.abs(differences), axis=-1) - zeros)


def _rank_biserial(differences: Array) -> Array:
    ranks = _signed_ranks(differences)
    return ranks.sum(axis=-1) / np.abs(ranks).sum(axis=-1)


def wilcoxon(first: Array, second: Array, seed: int = 0) -> dict[str, Any]:
    """The signed-rank test of first − second. The statistic is V, the sum of the positive ranks.

    p is exact for fewer than 50 pairs with no zero and no tie; otherwise it is normal, with a continuity
    correction. The effect is the rank-biserial correlation.
    """
    differences, count = _rounded(first - second, np.append(first, second)), len(first)
    if count < 2 or not differences.any():
        return _untestable(count, "everyone gave both methods the same value")
    exact = count < _EXACT_BELOW and differences.all() and len(np.unique(np.abs(differences))) == count
    method: Any = "exact" if exact else "asymptotic"
    return {
        "n": count,
        "statistic": float(np.maximum(_signed_ranks(differences), 0).sum()),
        "p": float(stats.wilcoxon(differences, correction=True, method=method).pvalue),
        "effect": float(_rank_biserial(differences)),
        "effect_interval": bootstrap_interval(_rank_biserial, differences, seed),
    }


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjusted p-values, in the order given."""
    order, adjusted = np.argsort(p_values), np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1).tolist()
