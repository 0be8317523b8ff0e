"""Simulated players of trials, and the one loop in which controllers meet them."""

import functools
import itertools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED
from evenmatch.difficulty.measures import Runs

_ORACLE_POSITIONS = 401
"""On a scale with no levels, the oracle chooses among so many."""


class AskTell(Protocol):
    """As much of a controller as `play_trials` uses. In a game that tells causes, `tell` takes the keyword `cause`."""

    def ask(self) -> Any: ...

    def tell(self, score: float, /) -> object: ...


NewController: TypeAlias = Callable[..., AskTell]
"""Makes one player's controller, from the keywords `seed` and `levels`."""


class Performance(NamedTuple):
    """How each of a group of players did on one trial: arrays [players]."""

    score: Array
    expected: Array
    """The score without noise."""
    cause: Sequence[str | None] | None = None
    """The knob that beat each player, in a game that tells it."""


class SimulatedPlayers(ABC):
    """A group of players who take their trials side by side, counting from trial 0.

    A difficulty is what a controller's `ask` gives: a position in 0..1, an item's number, or a dict of knobs.
    """

    size: int
    levels: list[float] | None = None
    """The only positions that can be played, or None if any can."""

    @abstractmethod
    def expected(self, difficulty: Array, trial: int) -> Array:
        """Every player's mean score [k, players], at each of the difficulties [k, 1]."""

    @abstractmethod
    def play(self, difficulty: Array, trial: int, rng: Any) -> Performance:
        """Let each player take one trial, at their own `difficulty` [players], with noise from the generator `rng`."""

    def best(self, aim: float, trials: int) -> Array:
        """The oracle's difficulties [players, trials]: those at which the expected score is nearest to `aim`."""
        choices = np.array(self.levels or np.linspace(0, 1, _ORACLE_POSITIONS))
        misses = (np.abs(self.expected(choices[:, None], trial) - aim) for trial in range(trials))
        return np.column_stack([choices[miss.argmin(axis=0)] for miss in misses])


class Script:
    """Asks for these difficulties in turn, whatever the scores."""

    def __init__(self, difficulties: Array) -> None:
        self._difficulties, self._trial = difficulties, 0

    def ask(self) -> Any:
        return self._difficulties[self._trial]

    def tell(self, score: float, cause: str | None = None) -> None:
        self._trial += 1


class Dated:
    """A population's `controller`, all of whose trials are played at the time `at`. None is now."""

    def __init__(self, controller: Any, at: float | None) -> None:
        self.ask = functools.partial(controller.ask, at=at)
        self.tell = functools.partial(controller.tell, at=at)


def play_trials(
    groups: Iterable[SimulatedPlayers], controllers: Iterable[AskTell], trials: int, rng: np.random.Generator
) -> Runs:
    """Give each player the next of `controllers`, and `trials` trials with it.

    One group plays after another, so controllers that learn from each other have learned from the groups before.
    """
    controllers = iter(controllers)
    played = Runs([], [], [])
    for group in groups:
        own = list(itertools.islice(controllers, group.size))
        history = []
        for trial in range(trials):
            asked = np.array([controller.ask() for controller in own])
            scores, expected, causes = group.play(asked, trial, rng)
            for player, controller in enumerate(own):
                details = {"cause": causes[player]} if causes else {}
                controller.tell(float(scores[player]), **details)
            history.append((asked, scores, expected))
        for by_player, by_trial in zip(played, zip(*history, strict=True), strict=True):
            by_player.extend(np.column_stack(by_trial))
    return Runs(*map(np.array, played))


def run_controller(new_controller: NewController, simulated: SimulatedPlayers, trials: int, seed: int) -> Runs:
    """Give each player a new controller of their own. One `seed` gives every kind of controller the same noise."""
    noise, seeds = np.random.default_rng(seed).spawn(2)
    own_seeds = seeds.integers(MAX_SEED, size=simulated.size)
    controllers = (new_controller(seed=own, levels=simulated.levels) for own in own_seeds)
    return play_trials([simulated], controllers, trials, noise)


def run_oracle(simulated: SimulatedPlayers, band: Band, trials: int, seed: int) -> Runs:
    """As `run_controller`, for a controller that knows each player's curve on each trial."""
    scripts = map(Script, simulated.best(band.middle, trials))
    return run_controller(lambda seed, levels: next(scripts), simulated, trials, seed)
