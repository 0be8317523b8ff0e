"""Training a controller in JAX."""

import hashlib
from dataclasses import replace
from typing import NamedTuple

import jax
import jax.numpy as jnp

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.difficulty import belief, learned, players
from evenmatch.difficulty.config import ControllerConfig
from evenmatch.difficulty.players import Players
from evenmatch.difficulty.task import TRIALS, PaperTask, TaskState
from evenmatch.learn.compiled import CompiledRollouts, VectorEnv
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.learn.training import train
from evenmatch.policy import Header, Policy

_LONG_RUN = 80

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
        for_critic = self._task.simulator.critic_observations(run.traits, run.trials, jnp)
        return jnp.column_stack([learned.network_inputs(run.difficulty, run.score, jnp), *for_critic]), None

    def step(self, run: TaskState, actions: Array, key: jax.Array) -> tuple[TaskState, Outcome]:
        return self._task.step(run, run.difficulty + actions[:, 0], _KeyAsGenerator(key), jnp)


class ModelRun(NamedTuple):
    people: Players
    trials: Array
    length: Array
    aim: Array
    believed: belief.Belief


class ModelEnv:
    """The state is the band and the belief of `bayes`, and the reward is minus the miss.

    It takes the band and the players, who must be curves, from the paper's `task`.
    Half of the runs aim at the band's middle, and the others anywhere. One in eight is long.
    """

    def __init__(self, task: PaperTask) -> None:
        self._simulator, self._band = task.simulator, task.band

    def start(self, key: jax.Array, games: int) -> ModelRun:
        who, chance = jax.random.split(key)
        usual, anywhere, long = jax.random.uniform(chance, (3, games))
        aim = jnp.where(usual < 0.5, self._band.middle, 0.97 * anywhere**0.4)
        believed = jax.tree.map(lambda x: jnp.tile(x, (games, 1)).astype(jnp.float32), belief.prior())
        length = jnp.where(long < 1 / 8, _LONG_RUN, TRIALS).astype(jnp.int32)
        return ModelRun(
            self._simulator.draw(games, _KeyAsGenerator(who), jnp), jnp.zeros(games, jnp.int32), length, aim, believed
        )

    def observe(self, run: ModelRun) -> tuple[Array, None]:
        inputs, choice, _ = learned.model_inputs(run.believed, run.aim[:, None], jnp)
        people = run.people
        error = players.expected_score(people, jnp.clip(choice[:, 0], 0, 1), run.trials, jnp) - run.aim
        hints = 6 * error, 8 * abs(error), jnp.log(people.slope / 8), 100 * people.drift * (run.trials < people.settles)
        return jnp.column_stack([inputs, *hints]), None

    def step(self, run: ModelRun, actions: Array, key: jax.Array) -> tuple[ModelRun, Outcome]:
        _, choice, deviation = learned.model_inputs(run.believed, run.aim[:, None], jnp)
        difficulty = jnp.clip(choice + deviation * actions, 0, 1)
        score, _ = self._simulator.play(run.people, difficulty[:, 0], run.trials, _KeyAsGenerator(key), jnp)
        expected = players.expected_score(run.people, difficulty[:, 0], run.trials, jnp)
        believed = belief.told(run.believed, difficulty, score[:, None], xp=jnp)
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
    names: tuple[str, ...]
    if config.reads_belief:
        # Its game's version is that of the belief which it reads.
        env, ppo, names = ModelEnv(task), MODEL_CONFIG, learned.MODEL_OBSERVATIONS
        header = Header("controller", "task", 1, names, names, learned.MODEL_ACTIONS, task.band, Band(0, 1))
    else:
        env, ppo, names = PaperEnv(task), PAPER_CONFIG, learned.OBSERVATIONS
        header = Header("controller", config.game, config.game_version, names, names, learned.ACTIONS, task.band)
        notes = {"reward": task.reward, **notes}
    ppo = ppo.lasting(config.steps)
    if start:
        ppo = replace(
            ppo, hidden=tuple(len(bias) for _, bias in start.layers[:-1]), learning_rate=ppo.learning_rate / 2
        )
    return train(CompiledRollouts(env, ppo), replace(header, seed=seed, training=notes), ppo, callbacks, start)
