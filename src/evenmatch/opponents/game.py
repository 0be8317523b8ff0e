"""The one protocol through which every game reaches training and evaluation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace, tree_map
from evenmatch.core.intervals import RANGES, Range
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Header

OPPONENT, PLAYER = 0, 1
"""The sides. In a one-sided game the player is part of the rules, and any sides after the second are players too."""
NO_LEAD = "the game's info has no 'lead': put the opponent's lead there, on reset too, or give a lead function"


class Game(ABC):
    """A batch of rounds, in the array namespace `xp`. A Python game keeps its state itself, and gives None."""

    xp: Namespace = np
    num_envs: int
    headers: Sequence[Header | None]
    """Each side's observations and actions. None for a player's side that only the user's own class can play."""
    takes_turns = False
    """If so, a step moves only the side whose turn it is, and not even that one if its action is None."""
    ranges: Mapping[str, Range] = RANGES
    """The least and the most that each measure of a round can be."""
    by_result = False
    """If so, the lead is 0 until the round ends, and then 1, 0 or −1. A Python game knows it once it has been reset."""

    @property
    def symmetric(self) -> bool:
        return all(alike(header, self.headers[OPPONENT]) for header in self.headers)

    @property
    def player_sides(self) -> range:
        return range(PLAYER, len(self.headers))

    @abstractmethod
    def reset(self, seeds: Array) -> Any:
        """The state of a new round for each of the uint32 `seeds`."""

    @abstractmethod
    def observe(self, state: Any, side: int, blind: bool = False) -> TimeStep:
        """Return what `side` knows. If `blind`, the observation may be left out."""

    @abstractmethod
    def step(self, state: Any, actions: Sequence[Any]) -> Any:
        """Return the next state. `actions` holds, for each side, what `Agent.act` returns."""

    def restart(self, state: Any, ended: Array, seeds: Array) -> Any:
        """Return the state with a new round wherever one has `ended`."""
        return where_rows(ended, self.reset(seeds), state)

    def play_on_without(self, side: int) -> Array:
        """The rounds that go on though `side` has left them, or None. Until it is asked again, only they step."""
        return None

    def trace(self, state: Any) -> Sequence[Array]:
        """Return the values [num_envs] that `measures` needs of each step."""
        return ()

    def measures(self, trace: Array, terminated: bool) -> dict[str, float]:
        """The game's own measures of one round, from its `trace` [values, steps]."""
        return {}

    def close(self) -> None:  # noqa: B027
        """Release whatever the game holds."""


GameFactory: TypeAlias = Callable[[int], Game]
"""Opens a game with about that many sub-envs."""


def where_rows(rows: Array, then: Any, otherwise: Any) -> Any:
    return tree_map(lambda a, b: np.where(rows.reshape(-1, *[1] * (a.ndim - 1)), a, b), then, otherwise)


def alike(one: Header | None, other: Header | None) -> bool:
    """Whether one policy could play both."""
    described = [
        h and (h.spaces["observation"], h.actions.branches, h.actions.low, h.actions.high) for h in (one, other)
    ]
    return described[0] == described[1]
