"""How many people a study needs, from simulated studies of one normally distributed measure.

A sample's mean and variance are drawn in place of its people, so a large study takes no longer than a small one.
"""

import bisect
import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from evenmatch.core.errors import InputError
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.welch import welch_f

STUDIES = 50_000
_MOST = 1_000_000
"""People in a group."""


@dataclass(frozen=True)
class SampleSize:
    """The people who must finish a study, for its `test` to find an effect."""

    participants: int
    per_group: int | None
    """None in a design within subjects."""
    recruit: int
    """How many to enrol, given the share who drop out."""
    test: str
    power: float
    """The share of the simulated `studies` of this size that found the effect."""
    false_positives: float
    """The share that found one where there was none."""
    studies: int = STUDIES


def _share_found(protocol: Protocol, size: int, effect: float, alpha: float, seed: int) -> float:
    """Between subjects, two groups are the `effect` apart and any others half way. Within, one pair of methods is.

    That pair is held to its share of `alpha`, as Holm's correction holds the least p.
    """
    rng, methods = np.random.default_rng(seed), len(protocol.methods)
    shape = STUDIES, methods if protocol.is_between else 1
    means, variances = rng.standard_normal(shape) / size**0.5, rng.chisquare(size - 1, shape) / (size - 1)
    if protocol.is_between:
        means[:, :2] += effect / 2, -effect / 2
        return float(np.mean(welch_f(np.full(methods, size), means, variances)[2] < alpha))
    p = 2 * special.stdtr(size - 1, -np.abs(means + effect) * (size / variances) ** 0.5)
    return float(np.mean(p < alpha / math.comb(methods, 2)))


def sample_size(protocol: Protocol, effect: float, power: float, alpha: float, dropout: float, seed: int) -> SampleSize:
    """Return the fewest people with whom an `effect`, in standard deviations, has p < `alpha` with this `power`."""
    if (methods := len(protocol.methods)) < 2:
        raise InputError(f"{protocol.path} has one method, so there is nothing to compare")
    sizes = range(2, _MOST + 1)
    place = bisect.bisect_left(sizes, power, key=lambda size: _share_found(protocol, size, effect, alpha, seed))
    if place == len(sizes):
        raise InputError(f"an effect of {effect:g} would take more than {_MOST:,} people: give a larger one")
    size, groups = sizes[place], methods if protocol.is_between else 1
    test = "paired_t" if groups == 1 else "welch_t" if groups == 2 else "welch_anova"
    found, false = (_share_found(protocol, size, true, alpha, seed) for true in (effect, 0))
    recruit = math.ceil(round(size / (1 - dropout), 9)) * groups
    return SampleSize(size * groups, size if protocol.is_between else None, recruit, test, found, false)
