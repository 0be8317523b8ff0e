"""The memory game as a compiled game for the learner."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.band import SCORE_REWARDS, Band
from evenmatch.basics import Array, unknown
from evenmatch.difficulty import learned
from evenmatch.difficulty.controller import MEDIUM
from evenmatch.games.recall import players, trials
from evenmatch.games.recall.boards import board
from evenmatch.games.recall.metric import Alpha, checked_alpha
from evenmatch.learn.compiled import CompiledRollouts
from evenmatch.learn.experience import Outcome
from evenmatch.learn.settings import Settings, Supervision
from evenmatch.learn.training import train
from evenmatch.policy import Header, Policy

SETTINGS = Settings(
    steps=2_000_000,
    games=512,
    horizon=trials.TRIALS - 1,
    hidden=(32, 32),
    minibatches=8,
    epochs=4,
    learning_rate=3e-3,
    discount=0.95,
    gae_lambda=0.6,
    # The critic is told the player's capacity and span. Otherwise it would credit a high difficulty with
    # the skill of the players who are found there, and the controller would learn to aim too high.
    hints=2,
    reward_scale=0.2,
    entropy_weight=0.0,
)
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


def train_controller(
    band: Band, reward: str, alpha: Alpha, steps: int | None, seed: int, supervision: Supervision
) -> Policy:
    if reward not in SCORE_REWARDS:
        raise unknown("reward", reward, SCORE_REWARDS)
    settings = SETTINGS.lasting(steps)
    header = Header(
        role="controller",
        game=trials.GAME,
        game_version=trials.VERSION,
        observations=learned.OBSERVATIONS,
        inputs=learned.OBSERVATIONS,
        actions=learned.ACTIONS,
        band=band,
        seed=seed,
        training={"reward": reward, "alpha": checked_alpha(alpha)},
    )
    return train(CompiledRollouts(RecallGame(band, reward, alpha), settings), header, settings, supervision)
