"""The two tasks that every learner gets, written once for NumPy and JAX, and how each reports its training."""

import pickle
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import tree_map
from evenmatch.core.band import Band
from evenmatch.games.fight import observation, rewards, rules, script, styles, versions

EQUAL = {"games": 256, "horizon": 64, "minibatches": 8, "epochs": 2, "learning_rate": 4e-3, "gae_lambda": 0.9}
"""The settings that all share, with two hidden layers of 64, an entropy weight of 0.01 and a falling learning rate."""


class State(NamedTuple):
    fight: rules.Fight
    seed: Any
    style: script.Style


@dataclass(frozen=True)
class Task:
    reward: str
    reward_scale: float
    band: Band
    size: int
    players: Any

    def start(self, seed: Any, xp: Any) -> State:
        """A round for each of the uint32 `seed`s, which also picks its player."""
        table = xp.asarray(self.players)[(seed >> 8) % len(self.players)]
        return State(rules.start(len(seed), xp=xp, rules=versions.FIRST), seed, script.Style(*table.T))

    def observe(self, state: State, xp: Any) -> Any:
        return observation.observe(state.fight, self.size, self.band, xp)

    def step(self, state: State, actions: Any, xp: Any, fence: Any = lambda x: x) -> tuple[State, Any]:
        answers = fence(script.act(state.style, state.fight.swapped, state.seed, xp))
        after = fence(rules.step(state.fight, actions, answers, xp, fence))
        reward = rewards.reward(self.reward, self.band, state.fight, after, xp)
        return state._replace(fight=after), self.reward_scale * reward

    def restarted(self, state: State, xp: Any) -> State:
        """With a new round wherever one is over."""
        fresh, over = self.start(state.seed * np.uint32(1664525) + np.uint32(1013904223), xp), state.fight.over
        return tree_map(lambda new, old: xp.where(over, new, old), fresh, state)


TASKS = {
    "paper": Task("bcr", 0.02, Band(0, 30), 6, script.as_table([styles.named(name) for name in styles.PAPER_SCENES])),
    "population": Task("balance", 0.04, Band(10, 30), 46, styles.population(8192, np.random.default_rng(0))),
}


class Record:
    """A contestant's job comes in a file, and its record goes back in the same one."""

    def __init__(self) -> None:
        self.job, self._updates = pickle.loads(Path(sys.argv[1]).read_bytes()), []

    def add(self, steps: int, layers: Any = None) -> None:
        """After an update: the steps so far, and the actor's (weights [in, out], bias) layers."""
        self._updates.append((time.time(), steps, layers))

    def save(self) -> None:
        Path(sys.argv[1]).write_bytes(pickle.dumps(self._updates))
