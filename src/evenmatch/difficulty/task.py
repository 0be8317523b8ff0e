"""The task that Rahimi et al.'s controller learns, on any simulated players, for NumPy and JAX."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import SCORE_REWARDS, Band
from evenmatch.core.errors import unknown
from evenmatch.difficulty import players
from evenmatch.difficulty.fitted import LearnedCurve
from evenmatch.learn.experience import Outcome
from evenmatch.runtime.controllers.controller import MEDIUM

TRIALS = 20


class Simulator(Protocol):
    """Simulated players to train on. `rng` is a NumPy generator, or has its `random` and `integers` for one draw."""

    def draw(self, count: int, rng: Any, xp: Namespace) -> Any:
        """The traits of new players: arrays [count]."""

    def play(self, traits: Any, difficulty: Array, trial: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        """Each player's score on trial 0, 1, ..., and the score that the controller is rewarded on."""

    def critic_observations(self, traits: Any, trial: Array, xp: Namespace) -> list[Array]:
        """Two measures of how good each player is, each near −1..1."""


class CurveSimulator(Simulator, Protocol):
    """Simulated players whose mean scores are known. A pass or fail is never in a band, so its mean is rewarded."""

    def expected(self, traits: Any, difficulty: Array, trial: Array, xp: Namespace) -> Array:
        """Each player's mean score."""

    def steepness_and_drift(self, traits: Any, trial: Array, xp: Namespace) -> list[Array]:
        """For the critic: how far each player differs from the usual in these two, each near −1..1."""

    def critic_observations(self, traits: Any, trial: Array, xp: Namespace) -> list[Array]:
        return [4 * self.expected(traits, level, trial, xp) - 2 for level in (0.3, 0.7)]


@dataclass(frozen=True)
class WideSimulator(CurveSimulator):
    """Draws among `everyone`, who each have a curve of their own."""

    everyone: players.CurveTraits

    def draw(self, count: int, rng: Any, xp: Namespace) -> players.CurveTraits:
        return self.everyone.take(rng.integers(len(self.everyone.skill), size=count), xp)

    def expected(self, traits: Any, difficulty: Array, trial: Array, xp: Namespace) -> Array:
        return players.expected_score(traits, difficulty, trial, xp)

    def play(self, traits: Any, difficulty: Array, trial: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        score = players.score(traits, difficulty, trial, rng.random((len(trial), players.NOISE)), xp)
        return score, xp.where(traits.items == 1, self.expected(traits, difficulty, trial, xp), score)

    def steepness_and_drift(self, traits: Any, trial: Array, xp: Namespace) -> list[Array]:
        return [xp.log(traits.slope / 8), 100 * traits.drift * (trial < traits.settles)]


@dataclass(frozen=True)
class FittedSimulator(CurveSimulator):
    """Draws among a fit's players, who share a `curve`. A player's one trait is one of the `skills`."""

    curve: LearnedCurve
    skills: Array

    def draw(self, count: int, rng: Any, xp: Namespace) -> tuple[Array]:
        return (xp.asarray(self.skills)[rng.integers(len(self.skills), size=count)],)

    def expected(self, traits: Any, difficulty: Array, trial: Array, xp: Namespace) -> Array:
        return self.curve.expected(traits[0], difficulty, trial, xp)

    def play(self, traits: Any, difficulty: Array, trial: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        expected = self.expected(traits, difficulty, trial, xp)
        score = self.curve.score(expected, rng.random((len(trial), players.NOISE)), xp)
        return score, expected if self.curve.items == 1 else score

    def steepness_and_drift(self, traits: Any, trial: Array, xp: Namespace) -> list[Array]:
        return [xp.zeros(len(trial))] * 2


class TaskState(NamedTuple):
    """Each player's run, after its latest trial: arrays [players]."""

    traits: Any
    trials: Array
    difficulty: Array
    score: Array


@dataclass(frozen=True)
class PaperTask:
    """The first trial is at medium difficulty, and the controller picks the rest. `TRIALS` truncate a run."""

    simulator: Simulator
    band: Band
    reward: str = "r1"

    def __post_init__(self) -> None:
        if self.reward not in SCORE_REWARDS:
            raise unknown("reward", self.reward, SCORE_REWARDS)

    def start(self, traits: Any, rng: Any, xp: Namespace = np) -> TaskState:
        zeros = xp.zeros(len(traits[0]))
        return self.step(TaskState(traits, zeros.astype(xp.int32), zeros, zeros), zeros + MEDIUM, rng, xp)[0]

    def step(self, state: TaskState, difficulty: Array, rng: Any, xp: Namespace = np) -> tuple[TaskState, Outcome]:
        difficulty, ends = xp.clip(difficulty, 0, 1), state.trials + 1 >= TRIALS
        score, rewarded = self.simulator.play(state.traits, difficulty, state.trials, rng, xp)
        reward = SCORE_REWARDS[self.reward](rewarded, difficulty, self.band, xp)
        outcome = Outcome(reward, xp.zeros_like(ends), ends, self.band.contains(rewarded))
        return TaskState(state.traits, state.trials + 1, difficulty, score), outcome
