"""The tests of a within-subject study, with effect sizes and 95% intervals. The conventions are R's.

Rounding error makes and breaks ties, so values are compared to ten significant digits of their scale.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import stats

from evenmatch.core.arrays import Array
from evenmatch.research.study import intervals

_EXACT_BELOW = 50  # R's limit on the pairs for which Wilcoxon's p is exact.


def rounded(values: Array, scale: Array) -> Array:
    """Round `values` to ten significant digits of the largest in `scale`."""
    return np.round(values, 10 - int(np.ceil(np.log10(np.abs(scale).max(initial=0) or 1))))


def _untestable(count: int, why: str) -> dict[str, Any]:
    return {"n": count, "statistic": None, "p": None, "note": why if count >= 2 else "fewer than two participants"}


def friedman(values: Array) -> dict[str, Any]:
    """Friedman's test of `values` [people, conditions]. It gives χ² and Kendall's W, both corrected for ties."""
    (people, conditions), ranks = values.shape, stats.rankdata(rounded(values, values), axis=1)
    if people < 2 or not np.ptp(ranks):
        return _untestable(people, "everyone gave every method the same value")
    centred = ranks - (conditions + 1) / 2
    concordance = float((centred.sum(axis=0) ** 2).sum() / (people * (centred**2).sum()))
    statistic = people * (conditions - 1) * concordance
    return {
        "n": people,
        "statistic": statistic,
        "df": conditions - 1,
        "p": float(stats.chi2.sf(statistic, conditions - 1)),
        "effect": concordance,
        "effect_interval": intervals.of_kendalls_w(centred),
    }


def paired_t(first: Array, second: Array, span: float = np.inf) -> dict[str, Any]:
    """The t-test of first − second, which lies within ± the `span` of their range. The effect is Cohen's dz."""
    count = len(first)
    if count < 2 or not np.ptp(rounded(first - second, np.append(first, second))):
        return _untestable(count, "the difference is the same for everyone")
    result = stats.ttest_rel(first, second)
    t = float(result.statistic)
    return {
        "n": count,
        "statistic": t,
        "df": count - 1,
        "p": float(result.pvalue),
        "difference": float(np.mean(first - second)),
        "difference_interval": np.clip(result.confidence_interval(), -span, span).tolist(),
        "effect": t / count**0.5,
        "effect_interval": intervals.of_dz(first - second),
    }


def wilcoxon(first: Array, second: Array) -> dict[str, Any]:
    """The signed-rank test of first − second. The statistic is V, the sum of the positive ranks.

    p is exact for fewer than 50 pairs with no zero and no tie; otherwise it is normal, with a continuity
    correction. The effect is the rank-biserial correlation.
    """
    differences, count = rounded(first - second, np.append(first, second)), len(first)
    if count < 2 or not differences.any():
        return _untestable(count, "everyone gave both methods the same value")
    exact = count < _EXACT_BELOW and differences.all() and len(np.unique(np.abs(differences))) == count
    method: Any = "exact" if exact else "asymptotic"
    nonzero = differences[differences != 0]
    ranks = np.sign(nonzero) * stats.rankdata(np.abs(nonzero))
    return {
        "n": count,
        "statistic": float(np.maximum(ranks, 0).sum()),
        "p": float(stats.wilcoxon(differences, correction=True, method=method).pvalue),
        "effect": float(ranks.sum() / np.abs(ranks).sum()),
        "effect_interval": intervals.of_rank_biserial(ranks),
    }


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's adjusted p-values, in the order given."""
    order, adjusted = np.argsort(p_values), np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(np.take(p_values, order) * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1).tolist()
