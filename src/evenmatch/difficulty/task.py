"""The task that Rahimi et al.'s controller learns, on any simulated players, for NumPy and JAX."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import SCORE_REWARDS, Band
from evenmatch.core.errors import unknown
from evenmatch.difficulty.simulator import Simulator
from evenmatch.learn.experience import Outcome
from evenmatch.runtime.controllers.controller import MEDIUM

TRIALS = 20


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
        players = self.simulator.with_traits(state.traits, xp)
        score, expected, _ = players.play(difficulty, state.trials, rng)
        rewarded = xp.where(players.pass_fail, expected, score)  # A single pass or fail is never in a band.
        reward = SCORE_REWARDS[self.reward](rewarded, difficulty, self.band, xp)
        outcome = Outcome(reward, xp.zeros_like(ends), ends, self.band.contains(rewarded))
        return TaskState(state.traits, state.trials + 1, difficulty, score), outcome
