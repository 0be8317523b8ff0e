"""The compiled rollout: a game written in JAX, played inside one `lax.scan`."""

import functools
from typing import Any, Protocol

import jax
import jax.numpy as jnp

from evenmatch.core.arrays import Array
from evenmatch.learn import runtime
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Experience, Outcome
from evenmatch.learn.network import Network
from evenmatch.learn.runtime import BY_GAME, BY_STEP_AND_GAME, SHARED
from evenmatch.policy import Header


class VectorEnv(Protocol):
    """A batch of games as pure functions. Each array in a state has one row for each game."""

    def start(self, key: jax.Array, games: int) -> Any: ...

    def observe(self, state: Any) -> tuple[Array, Array]:
        """The network's inputs [games, n], and the actions allowed [games, actions] or None."""

    def step(self, state: Any, actions: Array, key: jax.Array) -> tuple[Any, Outcome]:
        """`actions` are indices [games, branches], or values [games, n] within their bounds."""


def where_rows(rows: Array, then: Any, otherwise: Any) -> Any:
    """For each game, the state `then` where `rows` is true, else the state `otherwise`."""
    return jax.tree.map(lambda a, b: jnp.where(rows.reshape(-1, *[1] * (a.ndim - 1)), a, b), then, otherwise)


def rollout(network: Network, state: Any, key: jax.Array, env: VectorEnv, length: int) -> tuple[Any, Experience]:
    """Play `length` steps in each sub-env, inside `runtime.spread`.

    Each game draws one spare start for the whole rollout, since a draw at every step would cost more
    than the step does.
    """
    start_key, noise_key, step_key = jax.random.split(runtime.device_key(key), 3)
    view = env.observe(state)
    games = len(view[0])
    spare = env.start(start_key, games)
    restart = (spare, env.observe(spare))

    def step(now: Any, noise: tuple[Array, jax.Array]) -> tuple[Any, Experience]:
        state, (inputs, masks) = now
        outputs = network.outputs(inputs)
        actions = runtime.fenced(network.sample(outputs, masks, noise[0]))
        played = actions if network.actions.branches else network.actions.bounded(actions, jnp)
        state, outcome = env.step(state, played, noise[1])
        view = env.observe(state)
        experience = Experience(inputs, masks, outputs, actions, view[0], outcome, valid=jnp.ones(games, bool))
        ended = outcome.terminated | outcome.truncated
        going_on = jax.lax.cond(ended.any(), lambda: where_rows(ended, restart, (state, view)), lambda: (state, view))
        return going_on, experience

    noises = (network.noise(noise_key, (length, games)), jax.random.split(step_key, length))
    (state, _), experience = jax.lax.scan(step, (state, view), noises)
    return state, experience


class CompiledRollouts:
    """The `Rollouts` of a `VectorEnv`. Each stage is a program of its own, and its pool an argument."""

    def __init__(self, env: VectorEnv, config: PPOConfig) -> None:
        self._env: Any = env
        self._start, self._length = jax.jit(lambda key: env.start(key, config.num_envs)), config.rollout_length
        self._program = functools.cache(self._new_program)

    def _new_program(self, stage: Any) -> Any:
        def play(network: Network, state: Any, key: jax.Array, pool: Any) -> tuple[Any, Experience]:
            env = self._env if stage is None else self._env.during(stage, pool)
            return rollout(network, state, key, env, self._length)

        return runtime.spread(play, (SHARED, BY_GAME, SHARED, SHARED), (BY_GAME, BY_STEP_AND_GAME))

    def start(self, key: jax.Array) -> Any:
        return self._start(key)

    def prepare(self, network: Network, state: Any, key: jax.Array, stage: Any, pool: Any) -> Experience:
        lowered = self._program(stage).lower(network, state, key, pool)
        self._compiling = runtime.compiling(lowered)
        return lowered.out_info[1]

    def collect(
        self, network: Network, header: Header, state: Any, key: jax.Array, stage: Any, pool: Any
    ) -> tuple[Any, Experience]:
        # The call finds that program. Unlike it, the call also takes a state whose types the first rollout changed.
        self._compiling.result()
        return self._program(stage)(network, state, key, pool)

    def close(self) -> None:
        """There is nothing to release."""
