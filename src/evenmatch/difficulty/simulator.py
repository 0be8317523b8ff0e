"""Simulated players that a controller can also be trained on, since they run under JAX as well as NumPy."""

import copy
from typing import Any, Self

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.difficulty import players
from evenmatch.difficulty.evaluation import Performance, SimulatedPlayers


class Simulator(SimulatedPlayers):
    """Players who differ only in their `traits`, a tuple of arrays [players] that a training can carry in its state.

    In a training, `trial` is an array [players], and `rng` has only `random` and `integers`, for one draw.
    """

    xp: Namespace = np
    pass_fail: Array = False
    """Whether each player scores only 0 or 1."""

    def __init__(self, traits: Any) -> None:
        self.traits, self.size = traits, len(traits[0])

    def with_traits(self, traits: Any, xp: Namespace) -> Self:
        """Other players of the same kind, who compute with `xp`."""
        others = copy.copy(self)
        others.traits, others.size, others.xp = traits, len(traits[0]), xp
        return others

    def draw(self, count: int, rng: Any, xp: Namespace) -> Any:
        """The traits of so many players to train on. By default they are drawn among these."""
        rows = rng.integers(self.size, size=count)
        return self.traits._make(xp.asarray(trait)[rows] for trait in self.traits)

    def critic_observations(self, trial: Array) -> list[Array]:
        """Two measures of how good each player is, each near −1..1."""
        return [4 * self.expected(level, trial) - 2 for level in (0.3, 0.7)]

    def steepness_and_drift(self, trial: Array) -> list[Array]:
        """For the critic: how far each player differs from the usual in these two, each near −1..1."""
        return [self.xp.zeros(self.size)] * 2


class CurvePlayers(Simulator):
    """Players who each follow a response curve of their own. Their `traits` are `players.CurveTraits`."""

    @property
    def pass_fail(self) -> Array:
        return self.traits.items == 1

    def expected(self, difficulty: Array, trial: int) -> Array:
        return players.expected_score(self.traits, difficulty, trial, self.xp)

    def play(self, difficulty: Array, trial: int, rng: Any) -> Performance:
        score = players.score(self.traits, difficulty, trial, rng.random((self.size, players.NOISE)), self.xp)
        return Performance(score, self.expected(difficulty, trial))

    def steepness_and_drift(self, trial: Array) -> list[Array]:
        return [self.xp.log(self.traits.slope / 8), 100 * self.traits.drift * (trial < self.traits.settles)]
