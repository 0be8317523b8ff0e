"""Training a controller in JAX."""

import hashlib
from dataclasses import replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.difficulty.config import ControllerConfig
from evenmatch.difficulty.task import TRIALS, PaperTask, TaskState
from evenmatch.learn.compiled import CompiledRollouts, VectorEnv
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.learn.training import train
from evenmatch.runtime.controllers import belief, learned
from evenmatch.runtime.policy import Header, Policy

_LONG_RUN = 80
"""The trials of a long run, in which the policy meets beliefs that have become sure."""
_LONG_SHARE = 1 / 8
_IN_BAND_SHARE = 0.5
"""Of the runs, those that aim at the band's middle. The others aim anywhere, so that the policy serves any band."""
_HIGHEST_AIM = 0.97
_AIM_POWER = 0.4
"""Of a uniform number. It makes high aims the commoner, as they are in games."""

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
    # The critic observes how good the player is. Otherwise it would credit a high difficulty with the skill of
    # the players who are found there, and the controller would learn to aim too high.
    critic_observations=2,
    reward_scale=0.2,
    entropy_weight=0.0,
)
BELIEF_CONFIG = PPOConfig(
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


class _KeyAsGenerator(NamedTuple):
    """A key with the methods of NumPy's generator that a `Simulator` uses. It serves one draw."""

    key: jax.Array

    def random(self, size: tuple[int, ...]) -> Array:
        return jax.random.uniform(self.key, size)

    def integers(self, high: int, size: int) -> Array:
        return jax.random.randint(self.key, (size,), 0, high)


class PaperEnv:
    """The paper's task as a `VectorEnv`. The action is a step from the last difficulty."""

    def __init__(self, task: PaperTask) -> None:
        self._task = task

    def start(self, key: jax.Array, games: int) -> TaskState:
        who, noise = map(_KeyAsGenerator, jax.random.split(key))
        return self._task.start(self._task.simulator.draw(games, who, jnp), noise, jnp)

    def observe(self, run: TaskState) -> tuple[Array, None]:
        for_critic = self._task.simulator.with_traits(run.traits, jnp).critic_observations(run.trials)
        return jnp.column_stack([learned.network_inputs(run.difficulty, run.score, jnp), *for_critic]), None

    def step(self, run: TaskState, actions: Array, key: jax.Array) -> tuple[TaskState, Outcome]:
        return self._task.step(run, run.difficulty + actions[:, 0], _KeyAsGenerator(key), jnp)


class BeliefState(NamedTuple):
    """Each player's run: the `trials` played of its `length`, the score that it aims at, and what is `believed`."""

    traits: Any
    trials: Array
    length: Array
    aim: Array
    believed: belief.Belief


class BeliefEnv:
    """The state is the band and the belief of `bayes`, and the reward is minus the miss.

    It takes the band and the players, who must be curves, from the paper's `task`.
    """

    def __init__(self, task: PaperTask) -> None:
        self._simulator, self._band = task.simulator, task.band

    def start(self, key: jax.Array, games: int) -> BeliefState:
        who, key = jax.random.split(key)
        usual, anywhere, long = jax.random.uniform(key, (3, games))
        aim = jnp.where(usual < _IN_BAND_SHARE, self._band.middle, _HIGHEST_AIM * anywhere**_AIM_POWER)
        believed = jax.tree.map(lambda x: jnp.tile(x, (games, 1)).astype(jnp.float32), belief.prior())
        length = jnp.where(long < _LONG_SHARE, _LONG_RUN, TRIALS).astype(jnp.int32)
        traits = self._simulator.draw(games, _KeyAsGenerator(who), jnp)
        return BeliefState(traits, jnp.zeros(games, jnp.int32), length, aim, believed)

    def observe(self, run: BeliefState) -> tuple[Array, None]:
        inputs, choice, _ = learned.belief_inputs(run.believed, run.aim[:, None], jnp)
        players = self._simulator.with_traits(run.traits, jnp)
        error = players.expected(jnp.clip(choice[:, 0], 0, 1), run.trials) - run.aim
        for_critic = 6 * error, 8 * abs(error), *players.steepness_and_drift(run.trials)
        return jnp.column_stack([inputs, *for_critic]), None

    def step(self, run: BeliefState, actions: Array, key: jax.Array) -> tuple[BeliefState, Outcome]:
        _, choice, deviation = learned.belief_inputs(run.believed, run.aim[:, None], jnp)
        difficulty = jnp.clip(choice + deviation * actions, 0, 1)
        players = self._simulator.with_traits(run.traits, jnp)
        score, expected, _ = players.play(difficulty[:, 0], run.trials, _KeyAsGenerator(key))
        believed = belief.update(run.believed, difficulty, score[:, None], xp=jnp)
        ends, half_width = run.trials + 1 == run.length, (self._band.high - self._band.low) / 2
        outcome = Outcome(
            -abs(expected - run.aim), jnp.zeros_like(ends), ends, abs(score - run.aim) <= half_width + 1e-6
        )
        return run._replace(trials=run.trials + 1, believed=believed), outcome


def train_controller(config: ControllerConfig, callbacks: Callbacks) -> Policy:
    """Train a new policy, or fine-tune `config.start`."""
    task, fit, start, seed = config.task, config.population, config.start, config.seed
    notes = dict(config.notes)
    if start:
        notes["from"] = hashlib.sha256(start.to_bytes()).hexdigest()[:16]
    if fit:
        notes |= {"population": fit.digest, **fit.units}
    env: VectorEnv
    if config.reads_belief:
        env, ppo, header = BeliefEnv(task), BELIEF_CONFIG, model_header(task.band, seed, notes)
    else:
        env, ppo, header = PaperEnv(task), PAPER_CONFIG, _paper_header(config, {"reward": task.reward, **notes})
    ppo = ppo.lasting(config.steps)
    if start:
        ppo = replace(
            ppo, hidden=tuple(len(bias) for _, bias in start.layers[:-1]), learning_rate=ppo.learning_rate / 2
        )
    ppo = ppo.changed(config.settings)
    return train(CompiledRollouts(env, ppo), header, ppo, callbacks, start)


def _paper_header(config: ControllerConfig, notes: dict[str, Any]) -> Header:
    game, names, band = (config.game, config.game_version), learned.OBSERVATIONS, config.task.band
    return Header("controller", *game, names, names, learned.ACTIONS, band, seed=config.seed, training=notes)


def model_header(band: Band, seed: int, notes: dict[str, Any]) -> Header:
    """Return the header of a policy that reads the belief of `bayes`. Its game's version is that of the belief."""
    names, actions, any_band = learned.BELIEF_OBSERVATIONS, learned.BELIEF_ACTIONS, Band(0, 1)
    return Header("controller", "task", 1, names, names, actions, band, any_band, seed=seed, training=notes)
