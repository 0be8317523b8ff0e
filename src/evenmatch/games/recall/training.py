"""The memory game as a compiled game for the learner."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.band import SCORE_REWARDS, Band
from evenmatch.basics import Array
from evenmatch.difficulty import learned
from evenmatch.difficulty.controller import MEDIUM
from evenmatch.games.recall import players, trials
from evenmatch.games.recall.boards import board
from evenmatch.games.recall.metric import Alpha
from evenmatch.learn.experience import Outcome

_LEVELS, _BOARDS_PER_LEVEL = 101, 32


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
        rng = np.random.default_rng(0)
        levels = np.linspace(0, 1, _LEVELS).repeat(_BOARDS_PER_LEVEL)
        boards = [board(level, seed=rng, alpha=alpha) for level in levels]
        self.ranks = np.array([[players.grouped(b.cells, span) for span in players.SPANS] for b in boards], np.int8)

    def _trial(self, people: players.Players, trial: Array, difficulty: Array, key: jax.Array) -> Run:
        noise = jax.random.uniform(key, (len(trial), players.NOISE + 1))
        which = (jnp.round(difficulty * (_LEVELS - 1)) + noise[:, 0]) * _BOARDS_PER_LEVEL
        ranks = jnp.asarray(self.ranks)[which.astype(jnp.int32), people.span - players.SPANS[0]]
        clicked = players.clicks(people, ranks, trial, noise[:, 1:], jnp)
        return Run(people, trial + 1, difficulty, players.score(clicked, ranks))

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
