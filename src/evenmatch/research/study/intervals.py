"""The 95% intervals of a study's report. Each stays inside its measure's range, with few people, ties and skew.

`benchmarks/study.py` measures how often each covers the truth.
"""

import numpy as np
from scipy import optimize, special

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import Range

_TAIL = 0.025  # What a 95% interval leaves out on each side.
_NO_VARIANCE = 1e-20  # Below this, values in 0..1 differ by rounding error alone.


def _of_a_share(share: float, count: float) -> Array:
    """Clopper and Pearson's interval, for a `count` that need not be whole."""
    hits, misses = count * share, count * (1 - share)
    low = special.betaincinv(hits, misses + 1, _TAIL) if hits > 0 else 0
    high = special.betaincinv(hits + 1, misses, 1 - _TAIL) if misses > 0 else 1
    return np.array([low, high], float)


def of_a_mean(values: Array, within: Range) -> list[float] | None:
    """Korn and Graubard's interval of the mean of independent `values`, or None for one value or a range of one point.

    The mean is read as a share of its range, from as many coin tosses as would give it the same variance. Far from
    the range's ends that is Student's interval. Near one it leans away, as the values then do. Values that are all
    the same say nothing of the variance, so each counts as one toss.
    """
    (least, most), count = within, len(values)
    if count < 2 or least == most:
        return None
    shares = np.clip((np.asarray(values, float) - least) / (most - least), 0, 1)
    mean, variance = float(shares.mean()), float(shares.var(ddof=1))
    tosses = float(count)
    if variance > _NO_VARIANCE:
        tosses *= mean * (1 - mean) / variance * (special.ndtri(_TAIL) / special.stdtrit(count - 1, _TAIL)) ** 2
    return np.clip(least + (most - least) * _of_a_share(mean, tosses), least, most).tolist()


def of_rank_biserial(signed_ranks: Array) -> list[float]:
    """The interval of r. (1 + r) / 2 is a share of the ranks, so each person is a toss, weighted by their rank."""
    total = np.abs(signed_ranks).sum()
    share = np.maximum(signed_ranks, 0).sum() / total
    return (2 * _of_a_share(share, total**2 / (signed_ranks**2).sum()) - 1).tolist()


def of_kendalls_w(centred_ranks: Array) -> list[float]:
    """The interval of the whole population's W, from each person's ranks less their mean [people, conditions].

    A sample's W is too high: random answers give 1 / people on average. So the lower end is the least W under which
    Friedman's statistic, as a noncentral χ², would not be surprising. √W is a correlation, whose interval gives the
    upper end. Where people fall into camps, their ranks vary in fewer directions, and both ends allow for that.
    """
    people, conditions = centred_ranks.shape
    ranks = centred_ranks / np.sqrt((centred_ranks**2).sum(axis=1).mean())
    consensus = ranks.mean(axis=0)
    w = min(float(consensus @ consensus), 1)
    influence = ranks @ consensus - w / 2 * (ranks**2).sum(axis=1)  # each person's on W / 2
    directions = float(np.clip(w * (1 - w) / max(influence.var(ddof=1), _NO_VARIANCE), 1, conditions - 1))

    def surprise(true_w: float) -> float:
        scale = people * directions / (1 - true_w)
        return float(special.chndtr(scale * w, directions, scale * true_w)) - (1 - _TAIL)

    low = optimize.brentq(surprise, 0, min(w, 1 - _TAIL / people)) if surprise(0) > 0 else 0
    return [float(low), float(2 * _of_a_share((1 + w**0.5) / 2, people * directions)[1] - 1) ** 2]


def noncentralities(t: float, df: float) -> Array:
    """The interval of the noncentral t distribution's centre, from one value `t` of it."""

    def excess(centre: float, share: float) -> float:
        found = float(special.nctdtr(df, centre, t))
        return (centre < t if np.isnan(found) else found) - share  # SciPy gives NaN far out in the tails.

    reach = 10 + 5 * abs(t)
    return np.array([optimize.brentq(excess, t - reach, t + reach, (p,)) for p in (1 - _TAIL, _TAIL)])


def of_dz(differences: Array) -> list[float]:
    """The interval of Cohen's dz, from the noncentral t, which assumes that the `differences` are normal.

    Skew and heavy tails make a dz other than 0 less certain than that. So each end moves out by the ratio of the delta
    method's standard errors, where that is above 1.
    """
    count, centred = len(differences), differences - differences.mean()
    dz = float(differences.mean() / differences.std(ddof=1))
    skew, kurtosis = (np.mean((centred / centred.std()) ** power) for power in (3, 4))
    ends = noncentralities(dz * count**0.5, count - 1) / count**0.5
    inflation = (1 - skew * ends + (kurtosis - 1) * ends**2 / 4) / (1 + ends**2 / 2)
    return (dz + (ends - dz) * np.sqrt(np.maximum(inflation, 1))).tolist()
