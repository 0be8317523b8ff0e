"""The numbers that all of a game's players share, such as the slope of its curve and where newcomers start."""

import functools
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array
from evenmatch.runtime.population.columns import Banked, Column, namespace
from evenmatch.runtime.response import sigmoid

NUDGE = 1e-4
"""The step by which a model's slopes are found, in deviations of the prior."""
_FURTHEST = 6
"""From the prior's mean, in its deviations."""


class Prior(NamedTuple):
    """Some Gaussian numbers, which a model sees through their `link`."""

    means: Sequence[float]
    deviations: float | Sequence[float]
    link: Callable[[Array], Array] = np.asarray


def sizes(medians: Sequence[float], deviation: float) -> Prior:
    """Numbers above 0. The `deviation` is that of their logarithms."""
    return Prior([math.log(median) for median in medians], deviation, np.exp)


def shares(medians: Sequence[float], deviation: float) -> Prior:
    """Numbers in 0..1. The `deviation` is that of their log-odds."""
    return Prior([math.log(median / (1 - median)) for median in medians], deviation, sigmoid)


Priors: TypeAlias = Mapping[str, Prior]


class Values(dict[str, Array]):
    """For each name of a prior, its numbers [bank, k]."""

    @functools.cached_property
    def each(self) -> dict[str, list[Banked]]:
        """The same numbers one by one, each as an array [bank, 1], or as a plain number if the bank is one."""
        return {
            name: numbers[0].tolist() if len(numbers) == 1 else list(numbers.T.copy()[..., None])
            for name, numbers in self.items()
        }

    def weighted_sum(self, name: str, columns: Sequence[Column]) -> Banked:
        """Return the sum of `columns`, each times its own one of the numbers called `name`."""
        if len(weights := self[name]) == 1 and namespace(columns[0]) is scalars:
            return sum(map(operator.mul, self.each[name], columns))
        return weights.dot(np.array(columns, float).reshape(len(columns), -1))


class Parameters:
    """A game's `estimate`, in deviations from the means of its priors, and the `values` that a model reads from it.

    A model needs no derivatives of its own. To be learned, it runs on a whole `bank` of values at once: the estimate,
    and then each parameter nudged in turn.
    """

    def __init__(self, priors: Priors) -> None:
        ends = np.cumsum([0, *(len(prior.means) for prior in priors.values())]).tolist()
        self._parts = {name: (slice(*ends[i : i + 2]), priors[name].link) for i, name in enumerate(priors)}
        self._means = np.concatenate([prior.means for prior in priors.values()])
        self._deviations = np.concatenate([np.broadcast_to(p.deviations, len(p.means)) for p in priors.values()])
        self._nudges = np.vstack([np.zeros(ends[-1]), NUDGE * np.eye(ends[-1])])
        self.move_to(np.zeros(ends[-1]))

    def move_to(self, estimate: Array) -> None:
        self.estimate = estimate.clip(-_FURTHEST, _FURTHEST)
        bank = self._means + self._deviations * (self.estimate + self._nudges)
        self.bank = Values({name: link(bank[:, part]) for name, (part, link) in self._parts.items()})
        self.values = Values({name: numbers[:1] for name, numbers in self.bank.items()})
