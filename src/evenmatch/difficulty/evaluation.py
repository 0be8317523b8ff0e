"""Running controllers, and an oracle, on simulated players."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED
from evenmatch.difficulty import players
from evenmatch.difficulty.measures import Runs
from evenmatch.runtime.controllers.controller import Controller

NewController: TypeAlias = Callable[..., Controller]
"""Takes the keywords `seed` and `levels`."""


class SimulatedPlayers(Protocol):
    """Players who each take one trial at a time. Difficulty is a position in 0..1, and trials count from 0."""

    @property
    def size(self) -> int: ...

    @property
    def levels(self) -> list[float] | None:
        """The only difficulties that can be played, or None if any can."""

    def expected(self, difficulty: Array, trial: int) -> Array:
        """The mean score [k, players], at each of the difficulties [k, 1]."""

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """The score, and the score without noise, each like `difficulty` [players]."""


class CurvePlayers:
    """`SimulatedPlayers` who follow response curves."""

    levels = None

    def __init__(self, people: players.CurveTraits) -> None:
        self._people, self.size = people, len(people.skill)

    def expected(self, difficulty: Array, trial: int) -> Array:
        return players.expected_score(self._people, difficulty, trial)

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> tuple[Array, Array]:
        noise = rng.random((self.size, players.NOISE))
        return players.score(self._people, difficulty, trial, noise), self.expected(difficulty, trial)


def run_controller(new_controller: NewController, simulated: SimulatedPlayers, trials: int, seed: int) -> Runs:
    """Give each player a controller of their own. One `seed` gives every controller the same noise."""
    rng, seeds = np.random.default_rng(seed).spawn(2)
    controllers = [
        new_controller(seed=own, levels=simulated.levels) for own in seeds.integers(MAX_SEED, size=simulated.size)
    ]
    history = []
    for trial in range(trials):
        asked = np.array([controller.ask() for controller in controllers])
        scores, expected = simulated.play(asked, trial, rng)
        for controller, score in zip(controllers, scores.tolist(), strict=True):
            controller.tell(score)
        history.append((asked, scores, expected))
    return Runs(*np.transpose(history, (1, 2, 0)))


def run_oracle(simulated: SimulatedPlayers, band: Band, trials: int, seed: int) -> Runs:
    """The oracle knows each player's curve on each trial, and asks for the difficulty that misses least."""
    rng, _ = np.random.default_rng(seed).spawn(2)
    choices = np.array(simulated.levels or np.linspace(0, 1, 401))
    history = []
    for trial in range(trials):
        asked = choices[np.abs(simulated.expected(choices[:, None], trial) - band.middle).argmin(axis=0)]
        history.append((asked, *simulated.play(asked, trial, rng)))
    return Runs(*np.transpose(history, (1, 2, 0)))
