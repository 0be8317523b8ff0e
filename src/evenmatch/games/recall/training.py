"""The memory game as a compiled game for the learner."""

from typing import NamedTuple

import jax
import jax.numpy as jnp

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_REWARDS, Band
from evenmatch.difficulty import learned
from evenmatch.difficulty.controller import MEDIUM
from evenmatch.games.recall import players, trials
from evenmatch.games.recall.metric import Alpha
from evenmatch.games.recall.pool import BoardPool
from evenmatch.learn.experience import Outcome


class Run(NamedTuple):
    """A player's run, after its latest trial."""

    players: players.Players
    trials: Array
    difficulty: Array
    score: Array


class RecallGame:
    """The first trial is at medium difficulty, and the learner picks the rest. It sees no trial number."""

    def __init__(self, band: Band, reward: str, alpha: Alpha) -> None:
        self.band, self.reward = band, SCORE_REWARDS[reward]
        self._pool = BoardPool(alpha)

    def _trial(self, people: players.Players, trial: Array, difficulty: Array, key: jax.Array) -> Run:
        noise = jax.random.uniform(key, (len(trial), players.NOISE + 1))
        return Run(people, trial + 1, difficulty, self._pool.scores(people, difficulty, trial, noise, jnp))

    def start(self, key: jax.Array, games: int) -> Run:
        who, luck = jax.random.split(key)
        people = players.draw_players(jax.random.uniform(who, (games, len(players.Players._fields))), jnp)
        return self._trial(people, jnp.zeros(games, jnp.int32), jnp.full(games, MEDIUM, jnp.float32), luck)

    def observe(self, run: Run) -> tuple[Array, None]:
        hints = jnp.log(players.capacity_at(run.players, run.trials, jnp) / 4) * 2, run.players.span - 3
        return jnp.column_stack([learned.network_inputs(run.difficulty, run.score, jnp), *hints]), None

    def step(self, run: Run, actions: Array, key: jax.Array) -> tuple[Run, Outcome]:
        run = self._trial(run.players, run.trials, jnp.clip(run.difficulty + actions[:, 0], 0, 1), key)
        ends = run.trials == trials.TRIALS
        reward = self.reward(run.score, run.difficulty, self.band, jnp)
        return run, Outcome(reward, jnp.zeros_like(ends), ends, self.band.contains(run.score))
