"""A simulated quiz and game of three knobs, to judge a population on. They share no code with its models."""

import copy
import math
from typing import Any, ClassVar, Protocol

import numpy as np

from evenmatch.core.arrays import Array


class SimulatedGame(Protocol):
    """Pass or fail. Players are numbered from 0."""

    def chance(self, player: int, difficulty: Any) -> float: ...

    def play(self, player: int, difficulty: Any, rng: np.random.Generator) -> tuple[bool, str | None]:
        """Whether they passed, and if not the cause."""

    def position(self, difficulty: Any) -> float:
        """How hard it is for most, in 0..1."""

    def best(self, player: int, aim: float, played: list[Any]) -> Any:
        """The oracle's choice."""


class Quiz:
    """Lord's normal ogive, with items that differ in discrimination and are spread evenly over a wide range."""

    def __init__(self, items: int, players: int, guessing: float, rng: np.random.Generator) -> None:
        self.difficulty, self._discrimination = rng.uniform(-2, 2, items), rng.lognormal(0, 0.25, items)
        self.skill, self._guessing = rng.normal(0.2, 0.6, players), guessing

    def with_stronger_players(self) -> "Quiz":
        """By two of their standard deviations."""
        stronger = copy.copy(self)
        stronger.skill = self.skill + 1.2
        return stronger

    def _chances(self, player: int, items: Array) -> Array:
        from scipy.special import ndtr

        known = ndtr(self._discrimination[items] * (self.skill[player] - self.difficulty[items]))
        return known + (1 - known) * self._guessing

    def chance(self, player: int, difficulty: int) -> float:
        return float(self._chances(player, difficulty))

    def play(self, player: int, difficulty: int, rng: np.random.Generator) -> tuple[bool, None]:
        return rng.random() < self.chance(player, difficulty), None

    def position(self, difficulty: int) -> float:
        return float(self.difficulty[difficulty] + 2) / 4

    def best(self, player: int, aim: float, played: list[int]) -> int:
        miss = np.abs(self._chances(player, slice(None)) - aim)
        miss[rested_out(played, len(miss))] = np.inf
        return int(miss.argmin())


def rested_out(played: list[int], items: int) -> list[int]:
    """The items that a baseline may not repeat yet: as many as a population rests."""
    return played[max(len(played) - min(items // 2, 50), 0) :]


class Arcade:
    """Each knob is a Weibull hazard, against a limit of the player's own. The first to strike is the cause."""

    KNOBS: ClassVar[dict[str, Any]] = {"enemies": range(1, 21), "speed": (1.0, 5.0), "traps": range(11)}
    _LOW, _SPAN, _POWER = np.array([1, 1, 0]), np.array([19, 4, 10]), np.array([4.0, 5.0, 3.0])

    def __init__(self, players: int, rng: np.random.Generator, tells_cause: bool = True) -> None:
        self._tells_cause = tells_cause
        self._limits = (
            np.array([1.2, 1.0, 1.4]) * rng.lognormal(0, 0.2, (players, 1)) * rng.lognormal(0, 0.28, (players, 3))
        )

    def _shares(self, difficulty: dict[str, float]) -> Array:
        return (np.array([difficulty[name] for name in self.KNOBS]) - self._LOW) / self._SPAN

    def at(self, shares: Array) -> dict[str, Any]:
        enemies, speed, traps = (self._LOW + self._SPAN * np.clip(shares, 0, 1)).tolist()
        return {"enemies": round(enemies), "speed": speed, "traps": round(traps)}

    def hazards(self, player: int, difficulty: dict[str, float]) -> Array:
        return ((0.2 + self._shares(difficulty)) / self._limits[player]) ** self._POWER

    def chance(self, player: int, difficulty: dict[str, float]) -> float:
        return math.exp(-self.hazards(player, difficulty).sum())

    def play(self, player: int, difficulty: dict[str, float], rng: np.random.Generator) -> tuple[bool, str | None]:
        strikes = rng.exponential(size=3) / self.hazards(player, difficulty)
        passed = bool(strikes.min() > 1)
        return passed, list(self.KNOBS)[strikes.argmin()] if self._tells_cause and not passed else None

    def position(self, difficulty: dict[str, float]) -> float:
        return float(self._shares(difficulty).mean())

    def best(self, player: int, aim: float, played: list[Any]) -> dict[str, Any]:
        """With the hazard shared equally."""
        hazard = -math.log(max(aim, 1e-9)) / 3
        return self.at(self._limits[player] * hazard ** (1 / self._POWER) - 0.2)
