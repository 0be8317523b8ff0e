"""A simulated quiz, curriculum and game of knobs, to judge a population on. They share no code with its models."""

import copy
import math
from abc import abstractmethod
from typing import Any, ClassVar, Self

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.evaluation import Performance, SimulatedPlayers
from evenmatch.difficulty.measures import Runs

_MOST_RESTED = 50
"""As in a population, so that a baseline is held to the same variety."""


class SimulatedGame(SimulatedPlayers):
    """A game of pass or fail, in which player i differs from the others by `skill[i]` alone."""

    skill: Array

    @abstractmethod
    def position(self, difficulty: Array) -> Array:
        """How hard each `difficulty` is for most players, in 0..1."""

    @abstractmethod
    def measures(self, runs: Runs, aim: float) -> dict[str, Any]:
        """This game's own measures of its players' `runs`: each an array [players], or one number for them all."""

    def with_skill(self, skill: Array) -> Self:
        """The same game, with other players."""
        game = copy.copy(self)
        game.skill, game.size = skill, len(skill)
        return game

    def alone(self, player: int) -> Self:
        """The same game, with one of its players."""
        return self.with_skill(self.skill[[player]])

    def chance(self, player: int, difficulty: Any) -> float:
        """The chance that one `player` passes at `difficulty`."""
        return float(self.alone(player).expected(np.array([difficulty]), 0)[0])


class Quiz(SimulatedGame):
    """Lord's normal ogive, with items that differ in discrimination and are spread evenly over a wide range."""

    SKILL_DEVIATION = 0.6
    _HARDEST = 2

    def __init__(self, items: int, players: int, guessing: float, rng: np.random.Generator) -> None:
        self.size, self._guessing = players, guessing
        self.difficulty = rng.uniform(-self._HARDEST, self._HARDEST, items)
        self._discrimination = rng.lognormal(0, 0.25, items)
        self.skill = rng.normal(0.2, self.SKILL_DEVIATION, players)

    def expected(self, difficulty: Array, trial: int) -> Array:
        from scipy.special import ndtr

        known = ndtr(self._discrimination[difficulty] * (self._skill_for(difficulty) - self.difficulty[difficulty]))
        return known + (1 - known) * self._guessing

    def _skill_for(self, items: Array) -> Array:
        return self.skill

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> Performance:
        chance = self.expected(difficulty, trial)
        return Performance(1.0 * (rng.random(self.size) < chance), chance)

    def best(self, aim: float, trials: int) -> Array:
        """An item comes round again as soon as it has rested."""
        items = np.arange(len(self.difficulty))
        nearest_first = np.abs(self.expected(items[:, None], 0) - aim).argsort(axis=0, kind="stable")
        return nearest_first[np.arange(trials) % (rest(len(items)) + 1)].T

    def position(self, difficulty: Array) -> Array:
        return (self.difficulty[difficulty] + self._HARDEST) / (2 * self._HARDEST)

    def measures(self, runs: Runs, aim: float) -> dict[str, Any]:
        met = [np.unique(own) for own in runs.difficulty]
        repeats = 1 - np.array([len(own) for own in met]) / runs.score.shape[1]
        return {"repeats": repeats, "exposure": float(np.bincount(np.concatenate(met)).max() / self.size)}


class Curriculum(Quiz):
    """A quiz whose items have topics, in each of which a pupil has a skill. Its `family` says how those are related.

    They are `alike`, so that topics tell nothing; `unrelated`; or `clustered` in two groups. In `mixed`, they are
    related by half, and every other item needs two topics, of which the weaker decides.
    """

    FAMILIES, TOPICS = ("alike", "unrelated", "clustered", "mixed"), 6

    def __init__(self, family: str, players: int, rng: np.random.Generator) -> None:
        super().__init__(30 * self.TOPICS, players, 0.0, rng)
        first = np.arange(len(self.difficulty)) % self.TOPICS
        has_two = (family == "mixed") * (rng.random(len(first)) < 0.5)
        self._needs = np.column_stack(
            [first, (first + has_two * rng.integers(1, self.TOPICS, len(first))) % self.TOPICS]
        )
        self.topics = [sorted(set(own)) for own in self._needs.tolist()]
        shared = rng.normal(size=(players, 2))[:, np.arange(self.TOPICS) % 2 * (family == "clustered")]
        share = {"alike": 1, "unrelated": 0, "clustered": 0.85, "mixed": 0.5}[family]
        own = rng.normal(size=shared.shape)
        self.skill = 0.2 + self.SKILL_DEVIATION * (math.sqrt(share) * shared + math.sqrt(1 - share) * own)

    def _skill_for(self, items: Array) -> Array:
        return self.skill[np.arange(self.size)[:, None], self._needs[items]].min(axis=-1)

    def best(self, aim: float, trials: int) -> Array:
        """The topics come in turn, and an item comes again only when half of its topic has."""
        items, asked = np.arange(len(self.difficulty)), []
        misses = np.abs(self.expected(items[:, None], 0) - aim)
        for trial in range(trials):
            own = np.flatnonzero((self._needs == trial % self.TOPICS).any(axis=1))
            asked.append(own[misses[own].argsort(axis=0, kind="stable")[trial // self.TOPICS % (rest(len(own)) + 1)]])
        return np.column_stack(asked)


def rest(items: int) -> int:
    """For how many trials a baseline may not repeat an item, in a bank of so many."""
    return min(items // 2, _MOST_RESTED)


class Arcade(SimulatedGame):
    """Each knob is a Weibull hazard, against a limit of the player's own. The first to strike is the cause."""

    KNOBS: ClassVar[dict[str, Any]] = {"enemies": range(1, 21), "speed": (1.0, 5.0), "traps": range(11)}
    _EASIEST = np.array([1, 1, 0])
    _SPAN = np.array([19, 4, 10])
    _POWER = np.array([4.0, 5.0, 3.0])
    _LEAST_LOAD = 0.2
    """Added to a knob's position, so that its easiest setting has some risk."""

    def __init__(self, players: int, rng: np.random.Generator, tells_cause: bool = True) -> None:
        self.size, self._tells_cause = players, tells_cause
        general = rng.lognormal(0, 0.2, (players, 1))
        self.skill = np.array([1.2, 1.0, 1.4]) * general * rng.lognormal(0, 0.28, (players, 3))

    def _by_knob(self, difficulty: Array) -> Array:
        """Where each knob stands in 0..1 [..., knobs], from an array of dicts."""
        values = np.array([[knobs[name] for name in self.KNOBS] for knobs in difficulty.flat])
        return (values.reshape(*difficulty.shape, -1) - self._EASIEST) / self._SPAN

    def at(self, positions: Array) -> dict[str, Any]:
        """The knobs that are nearest to `positions` in 0..1."""
        enemies, speed, traps = (self._EASIEST + self._SPAN * np.clip(positions, 0, 1)).tolist()
        return {"enemies": round(enemies), "speed": speed, "traps": round(traps)}

    def _hazards(self, difficulty: Array) -> Array:
        """Each knob's hazard [..., players, knobs], from dicts [..., players]."""
        return ((self._LEAST_LOAD + self._by_knob(difficulty)) / self.skill) ** self._POWER

    def expected(self, difficulty: Array, trial: int) -> Array:
        return np.exp(-self._hazards(difficulty).sum(axis=-1))

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> Performance:
        strikes = rng.exponential(size=self.skill.shape) / self._hazards(difficulty)
        causes = [list(self.KNOBS)[own.argmin()] if own.min() <= 1 else None for own in strikes]
        score = np.array([cause is None for cause in causes], float)
        return Performance(score, self.expected(difficulty, trial), causes if self._tells_cause else None)

    def best(self, aim: float, trials: int) -> Array:
        """The knobs share the hazard equally."""
        hazard = -math.log(max(aim, 1e-9)) / len(self.KNOBS)
        positions = self.skill * hazard ** (1 / self._POWER) - self._LEAST_LOAD
        return np.array([[self.at(own)] * trials for own in positions])

    def position(self, difficulty: Array) -> Array:
        return self._by_knob(difficulty).mean(axis=-1)

    def measures(self, runs: Runs, aim: float) -> dict[str, Any]:
        half = runs.score.shape[1] // 2
        hazards = self._hazards(runs.difficulty.T[half:])
        worst_share = hazards.max(axis=-1) / hazards.sum(axis=-1)
        return {"late_miss": np.abs(runs.expected[:, half:] - aim).mean(axis=1), "worst_knob": worst_share.mean(axis=0)}
