"""How the numbers that all of a game's players share are learned.

It is the recursive prediction error method (Ljung and Söderström 1983): each trial is forecast, and a Gauss–Newton step
makes that forecast better. That stays right when the difficulty was chosen from earlier scores.
"""

import functools
import math
from collections.abc import Sequence

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.columns import Column
from evenmatch.runtime.population.model import Forecast
from evenmatch.runtime.population.parameters import NUDGE, Parameters, Priors

_MEMORY = 100
"""Trials fade over so many later ones, and half as many again as the game has had."""
_LONGEST_MEMORY = 200_000
_LONGEST_WAIT = 16
"""The most trials between two steps."""


def evidence(forecasts: Sequence[Forecast], weight: Column) -> tuple[Array, Array]:
    """Return each trial's pull on the parameters [parameters, trials], and their information, summed by `weight`."""
    pulls, informations = [], []
    for means, errors, precisions in forecasts:
        changes = means[1:] - means[0]
        pulls.append(changes * (precisions * errors / NUDGE))
        informations.append((changes * (precisions * weight / NUDGE**2)).dot(changes.T))
    return functools.reduce(np.add, pulls), functools.reduce(np.add, informations)


class LearnedParameters(Parameters):
    """Parameters that follow the evidence. `pull` is that of the trials which are `waiting` for the next step."""

    def __init__(self, priors: Priors) -> None:
        super().__init__(priors)
        self._identity = np.eye(len(self.estimate))
        self.information, self.pull, self.waiting = self._identity.copy(), np.zeros(len(self.estimate)), 0.0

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
