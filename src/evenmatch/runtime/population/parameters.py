"""The numbers that all of a game's players share, and how they are learned.

It is the recursive prediction error method (Ljung and Söderström 1983): each trial is forecast, and a Gauss–Newton step
makes that forecast better. That stays right when the difficulty was chosen from earlier scores. A model needs no
derivatives of its own, since it runs on a bank of values at once: the estimate, then each parameter nudged in turn.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.response import sigmoid

NUDGE = 1e-4
_MEMORY, _LONGEST_MEMORY, _LONGEST_WAIT = 100, 200_000, 16
"""In trials."""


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
Values: TypeAlias = Mapping[str, Array]
"""For each name, its numbers [bank, k]."""


class Forecast(NamedTuple):
    """Of some things that a batch of trials showed."""

    chances: Array
    """[things, bank]"""
    errors: Array
    """[things]: what happened, less its chance."""
    weights: Array
    """[things]: one over the variance of the errors."""
    trials: Array
    """[things]: which of the batch's trials showed each."""


def evidence(forecasts: Sequence[Forecast], weight: Array) -> tuple[Array, Array]:
    """Each trial's pull on the parameters [trials, parameters], and their information, summed by `weight`."""
    size = forecasts[0].chances.shape[1] - 1
    pulls, information = np.zeros((len(weight), size)), np.zeros((size, size))
    for chances, errors, weights, trials in forecasts:
        slopes = (chances[:, 1:] - chances[:, :1]) / NUDGE
        information += (slopes.T * (weights * weight[trials])).dot(slopes)
        np.add.at(pulls, trials, slopes * (weights * errors)[:, None])
    return pulls, information


class Parameters:
    """`estimate`, `information` and the `pull` of the trials since the last step are in deviations of the prior."""

    def __init__(self, priors: Priors) -> None:
        ends = np.cumsum([0, *(len(prior.means) for prior in priors.values())]).tolist()
        self._parts = {name: (slice(*ends[i : i + 2]), priors[name].link) for i, name in enumerate(priors)}
        self._means = np.concatenate([prior.means for prior in priors.values()])
        self._deviations = np.concatenate([np.broadcast_to(p.deviations, len(p.means)) for p in priors.values()])
        self._identity = np.eye(ends[-1])
        self._nudges = np.vstack([np.zeros(ends[-1]), NUDGE * self._identity])
        self.information, self.pull, self.waiting = self._identity.copy(), np.zeros(ends[-1]), 0.0
        self.move_to(np.zeros(ends[-1]))

    def move_to(self, estimate: Array) -> None:
        self.estimate = estimate.clip(-6, 6)
        bank = self._means + self._deviations * (self.estimate + self._nudges)
        self.bank: Values = {name: link(bank[:, part]) for name, (part, link) in self._parts.items()}
        self.values: Values = {name: numbers[:1] for name, numbers in self.bank.items()}

    def learn(self, pull: Array, information: Array, trials: float, earlier: float) -> None:
        """Add the `evidence` of so many `trials`, which come after `earlier` ones.

        Old trials fade: they were judged by a worse estimate, and the game may change.
        """
        self.information += information
        self.pull += pull
        self.waiting += trials
        if self.waiting >= min(earlier / _MEMORY, _LONGEST_WAIT):
            faded = -math.expm1(-self.waiting / min(earlier / 2 + _MEMORY, _LONGEST_MEMORY))
            self.information += faded * (self._identity - self.information)
            step = np.linalg.solve(self.information, self.pull - faded * self.estimate)
            self.move_to(self.estimate + step / max(1, 2 * np.abs(step).max()))
            self.pull, self.waiting = np.zeros(len(step)), 0.0
