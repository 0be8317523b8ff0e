"""Training a controller on `Players`: the wide family, or those fitted to a log."""

from dataclasses import replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_REWARDS, Band
from evenmatch.difficulty import belief, learned, players
from evenmatch.difficulty.controller import MEDIUM
from evenmatch.difficulty.players import Players
from evenmatch.learn.compiled import CompiledRollouts, VectorEnv
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.learn.training import train
from evenmatch.policy import Header, Policy

TRIALS, _LONG_RUN = 20, 80

PAPER_CONFIG = PPOConfig(
    steps=2_000_000,
    num_envs=512,
    rollout_length=TRIALS - 1,
    hidden=(32, 32),
    minibatches=8,
    epochs=4,
    learning_rate=3e-3,
    discount=0.95,
    gae_lambda=0.6,
    # The critic is told how good the player is. Otherwise it would credit a high difficulty with the skill of
    # the players who are found there, and the controller would learn to aim too high.
    critic_observations=2,
    reward_scale=0.2,
    entropy_weight=0.0,
)
MODEL_CONFIG = PPOConfig(
    steps=4_000_000,
    num_envs=1024,
    rollout_length=TRIALS,
    hidden=(32, 32),
    minibatches=8,
    discount=0.9,
    gae_lambda=0.7,
    critic_observations=4,
    reward_scale=2.0,
    # Without this the policy stops exploring within a few updates.
    entropy_weight=0.03,
)


class _Crowded:
    def __init__(self, people: Players) -> None:
        self._people = people

    def _draw(self, key: jax.Array, games: int) -> Players:
        return self._people.take(jax.random.randint(key, (games,), 0, len(self._people.skill)), jnp)

    @staticmethod
    def _play(people: Players, difficulty: Array, trial: Array, key: jax.Array) -> tuple[Array, Array]:
        score = players.score(people, difficulty, trial, jax.random.uniform(key, (len(trial), players.NOISE)), jnp)
        return score, players.expected_score(people, difficulty, trial, jnp)


class PaperRun(NamedTuple):
    people: Players
    trials: Array
    difficulty: Array
    score: Array


class PaperGame(_Crowded):
    """The paper's state, action and rewards. One pass or fail is never in a band, so there the mean is judged."""

    def __init__(self, people: Players, band: Band, reward: str) -> None:
        super().__init__(people)
        self._band, self._reward = band, SCORE_REWARDS[reward]

    def start(self, key: jax.Array, games: int) -> PaperRun:
        who, luck = jax.random.split(key)
        people, trials, medium = self._draw(who, games), jnp.zeros(games, jnp.int32), jnp.zeros(games) + MEDIUM
        return PaperRun(people, trials + 1, medium, self._play(people, medium, trials, luck)[0])

    def observe(self, run: PaperRun) -> tuple[Array, None]:
        hints = [4 * players.expected_score(run.people, level, run.trials, jnp) - 2 for level in (0.3, 0.7)]
        return jnp.column_stack([learned.network_inputs(run.difficulty, run.score, jnp), *hints]), None

    def step(self, run: PaperRun, actions: Array, key: jax.Array) -> tuple[PaperRun, Outcome]:
        difficulty = jnp.clip(run.difficulty + actions[:, 0], 0, 1)
        score, expected = self._play(run.people, difficulty, run.trials, key)
        judged, ends = jnp.where(run.people.items == 1, expected, score), run.trials + 1 == TRIALS
        reward = self._reward(judged, difficulty, self._band, jnp)
        outcome = Outcome(reward, jnp.zeros_like(ends), ends, self._band.contains(judged))
        return PaperRun(run.people, run.trials + 1, difficulty, score), outcome


class ModelRun(NamedTuple):
    people: Players
    trials: Array
    length: Array
    aim: Array
    believed: belief.Belief


class ModelGame(_Crowded):
    """The state is the band and the belief of `bayes`, and the reward is minus the miss.

    Half of the runs aim at the middle of `band`, and the others anywhere. One in eight is long.
    """

    def __init__(self, people: Players, band: Band) -> None:
        super().__init__(people)
        self._band = band

    def start(self, key: jax.Array, games: int) -> ModelRun:
        who, chance = jax.random.split(key)
        usual, anywhere, long = jax.random.uniform(chance, (3, games))
        aim = jnp.where(usual < 0.5, self._band.middle, 0.97 * anywhere**0.4)
        believed = jax.tree.map(lambda x: jnp.tile(x, (games, 1)).astype(jnp.float32), belief.prior())
        length = jnp.where(long < 1 / 8, _LONG_RUN, TRIALS).astype(jnp.int32)
        return ModelRun(self._draw(who, games), jnp.zeros(games, jnp.int32), length, aim, believed)

    def observe(self, run: ModelRun) -> tuple[Array, None]:
        inputs, choice, _ = learned.model_inputs(run.believed, run.aim[:, None], jnp)
        people = run.people
        error = players.expected_score(people, jnp.clip(choice[:, 0], 0, 1), run.trials, jnp) - run.aim
        hints = 6 * error, 8 * abs(error), jnp.log(people.slope / 8), 100 * people.drift * (run.trials < people.settles)
        return jnp.column_stack([inputs, *hints]), None

    def step(self, run: ModelRun, actions: Array, key: jax.Array) -> tuple[ModelRun, Outcome]:
        _, choice, deviation = learned.model_inputs(run.believed, run.aim[:, None], jnp)
        difficulty = jnp.clip(choice + deviation * actions, 0, 1)
        score, expected = self._play(run.people, difficulty[:, 0], run.trials, key)
        believed = belief.told(run.believed, difficulty, score[:, None], xp=jnp)
        ends, half_width = run.trials + 1 == run.length, (self._band.high - self._band.low) / 2
        outcome = Outcome(
            -abs(expected - run.aim), jnp.zeros_like(ends), ends, abs(score - run.aim) <= half_width + 1e-6
        )
        return run._replace(trials=run.trials + 1, believed=believed), outcome


def train_controller(
    game: VectorEnv, header: Header, steps: int | None, start: Policy | None, callbacks: Callbacks
) -> Policy:
    """Train the policy that `header` describes, on a game that feeds it those inputs; or fine-tune `start`."""
    config = (PAPER_CONFIG if header.inputs == learned.OBSERVATIONS else MODEL_CONFIG).lasting(steps)
    if start:
        hidden = tuple(len(bias) for _, bias in start.layers[:-1])
        config = replace(config, hidden=hidden, learning_rate=config.learning_rate / 2)
    return train(CompiledRollouts(game, config), header, config, callbacks, start)


def paper_header(game: str, version: int, band: Band, seed: int, training: dict[str, Any]) -> Header:
    names = learned.OBSERVATIONS
    return Header("controller", game, version, names, names, learned.ACTIONS, band, seed=seed, training=training)


def model_header(band: Band, seed: int, training: dict[str, Any]) -> Header:
    """Its game's version is that of the belief which it reads."""
    names, any_band = learned.MODEL_OBSERVATIONS, Band(0, 1)
    actions = learned.MODEL_ACTIONS
    return Header("controller", "task", 1, names, names, actions, band, any_band, seed=seed, training=training)


def wide_family(seed: int) -> Players:
    return players.wide_family(50_000, np.random.default_rng([seed, 1]))
