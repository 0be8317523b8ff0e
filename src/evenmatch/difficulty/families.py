"""Families of simulated players that no controller was trained or tuned on.

Each differs from the wide family of `players` in the shape of its curve, its noise, its lapses or its drift.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.evaluation import Performance, SimulatedPlayers
from evenmatch.runtime.response import sigmoid

Curve = Callable[[Array], Array]
"""From the margin, which is discrimination × (skill − difficulty), to the mean score. Each is near 0.8 at 0."""


def _logistic(margin: Array) -> Array:
    return sigmoid(margin + np.log(4))


def _straight(margin: Array) -> Array:
    return np.clip(0.8 + margin / 6, 0, 1)


def _two_choices(margin: Array) -> Array:
    """A Weibull curve on a log axis, which falls to the 0.5 of guessing."""
    return 0.99 - 0.49 * np.exp(-0.95 * np.exp(np.minimum(margin, 20)))


def _capacity(margin: Array) -> Array:
    """Perfect up to a capacity, then the capacity over the load."""
    return 1 / np.maximum(1.25 - margin / 3, 1)


def _terraced(margin: Array) -> Array:
    return 0.35 * sigmoid(2 * margin + 0.3) + 0.6 * sigmoid(2 * margin + 7) + 0.02


def _steady(trials: Array, players: int, rng: np.random.Generator) -> Array:
    return np.zeros((len(trials), players))


def _learning(trials: Array, players: int, rng: np.random.Generator) -> Array:
    return rng.uniform(0.1, 0.3, players) * (1 - np.exp(-trials / rng.uniform(4, 15, players))) - 0.1


def _tiring(trials: Array, players: int, rng: np.random.Generator) -> Array:
    """Fresh for a while, and then worse and worse."""
    tired_for = np.maximum(trials - rng.uniform(3, 12, players), 0)
    return 0.05 - rng.uniform(0.1, 0.3, players) * np.tanh(tired_for / 15)


def _wandering(trials: Array, players: int, rng: np.random.Generator) -> Array:
    return np.cumsum(rng.normal(0, 0.02, (len(trials), players)), axis=0)


def _insight(trials: Array, players: int, rng: np.random.Generator) -> Array:
    """One sudden gain."""
    return rng.uniform(0.08, 0.22, players) * (trials >= rng.integers(5, 16, players)) - 0.07


@dataclass(frozen=True)
class Family:
    curve: Curve = _logistic
    inverse_discrimination: tuple[float, float] = (0.08, 0.2)
    items: tuple[int, int] = (6, 14)
    """The score is the share right of this many items, unless it has a `concentration`."""
    concentration: float | None = None
    """Of a beta distribution of scores: less is noisier."""
    lapse_after: tuple[float, float] = (0.0, 0.0)
    """The chance of a score of 0, after a trial with attention and after one without."""
    change: Callable[[Array, int, np.random.Generator], Array] = _steady


FAMILIES = {
    "steady": Family(),
    "straight": Family(_straight, concentration=15),
    "guessing": Family(_two_choices, items=(10, 20)),
    "capacity": Family(_capacity),
    "terraced": Family(_terraced, inverse_discrimination=(0.06, 0.14)),
    "cliff": Family(inverse_discrimination=(0.025, 0.06)),
    "erratic": Family(concentration=3),
    "distracted": Family(lapse_after=(0.05, 0.4)),
    "learning": Family(change=_learning),
    "tiring": Family(change=_tiring),
    "wandering": Family(change=_wandering),
    "insight": Family(change=_insight),
}


class FamilyPlayers(SimulatedPlayers):
    """Players of one `family`, who can take up to `trials` trials. Their skills are even over 0.15..0.85."""

    def __init__(self, family: Family, size: int, trials: int, pass_fail: bool, rng: np.random.Generator) -> None:
        self.size, self._family, self._pass_fail = size, family, pass_fail
        self._inverse_discrimination = rng.uniform(*family.inverse_discrimination, size)
        self._items = rng.integers(*family.items, size, endpoint=True)
        self._skill = rng.uniform(0.15, 0.85, size) + family.change(np.arange(trials)[:, None], size, rng)
        self._lapsed = np.zeros((trials, size), bool)
        for trial in range(trials):
            self._lapsed[trial] = rng.random(size) < np.take(family.lapse_after, self._lapsed[trial - 1])
        start, stay = family.lapse_after
        self._attention = 1 - start / (1 + start - stay)

    def _attentive(self, difficulty: Array, trial: int) -> Array:
        return self._family.curve((self._skill[trial] - difficulty) / self._inverse_discrimination)

    def expected(self, difficulty: Array, trial: int) -> Array:
        return self._attention * self._attentive(difficulty, trial)

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> Performance:
        mean, concentration = self._attentive(difficulty, trial), self._family.concentration
        if concentration and not self._pass_fail:
            score = rng.beta(concentration * mean + 1e-9, concentration * (1 - mean) + 1e-9)
        else:
            items = 1 if self._pass_fail else self._items
            score = rng.binomial(items, mean) / items
        return Performance(np.where(self._lapsed[trial], 0.0, score), self.expected(difficulty, trial))


def family_players(name: str, size: int, trials: int, pass_fail: bool, seed: int) -> FamilyPlayers:
    """Players of the family `name`. One `seed` gives each family random numbers of its own."""
    rng = np.random.default_rng([seed, 2, list(FAMILIES).index(name)])
    return FamilyPlayers(FAMILIES[name], size, trials, pass_fail, rng)
