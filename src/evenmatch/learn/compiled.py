"""The compiled rollout: a game written in JAX, played inside one `lax.scan`."""

import functools
import math
from typing import Any, NamedTuple, Protocol

import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.noise import uniform
from evenmatch.learn import runtime
from evenmatch.learn.config import PPOConfig
from evenmatch.learn.experience import Experience, Outcome
from evenmatch.learn.network import Network
from evenmatch.learn.runtime import BY_GAME, BY_STEP_AND_GAME, SHARED
from evenmatch.runtime.policy import Header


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


class Games(NamedTuple):
    """A vector env's state, and whether it has `begun`. The first rollout starts it, which saves compiling a start."""

    state: Any
    begun: Array


def _typed_as(new: Array, old: Array) -> Array:
    return new if new.dtype == old.dtype else new.astype(old.dtype)


def _zeros(like: Any) -> Array:
    """Return zeros of a shape, in NumPy to save compiling. A weak int stays weak, since a step may make it a float."""
    if jnp.issubdtype(like.dtype, jax.dtypes.prng_key):
        return jnp.zeros(like.shape, like.dtype)
    return jnp.full(like.shape, 0) if like.weak_type and like.dtype.kind == "i" else np.zeros(like.shape, like.dtype)


def rollout(network: Network, given: Games, keys: Array, env: VectorEnv) -> tuple[Games, Experience]:
    """Play in each sub-env, inside `runtime.spread`. There are two `keys`, and then one for each step.

    Each game draws one spare start for the whole rollout, since a draw at every step would cost more
    than the step does.
    """
    start_key, noise_key, step_keys, games = keys[0], keys[1], keys[2:], len(given.begun)
    spare = env.start(start_key, games)
    state = jax.lax.cond(given.begun[0], lambda: given.state, lambda: jax.tree.map(_typed_as, spare, given.state))
    view, restart = env.observe(state), (spare, env.observe(spare))

    def step(now: Any, noise: tuple[Array, jax.Array]) -> tuple[Any, Experience]:
        state, (inputs, masks) = now
        outputs = network.outputs(inputs)
        actions = runtime.fenced(network.sample(outputs, masks, noise[0]))
        played = actions if network.actions.branches else network.actions.bounded(actions, jnp)
        state, outcome = env.step(state, played, noise[1])
        view = env.observe(state)
        experience = Experience(inputs, masks, outputs, actions, view[0], outcome, valid=None)
        ended = outcome.terminated | outcome.truncated
        going_on = jax.lax.cond(ended.any(), lambda: where_rows(ended, restart, (state, view)), lambda: (state, view))
        return going_on, experience

    shape = len(step_keys), games, network.actions.draws
    (draws,) = uniform(noise_key[0], jnp.arange(math.prod(shape), dtype=jnp.uint32) ^ noise_key[1], [0], jnp)
    (state, _), experience = jax.lax.scan(step, (state, view), (draws.reshape(shape), step_keys))
    experience = experience._replace(valid=jnp.ones(shape[:2], bool))
    return runtime.strongly_typed((Games(state, jnp.ones(games, bool)), experience))


class CompiledRollouts:
    """The `Rollouts` of a `VectorEnv`. Each stage is a program of its own, and its pool an argument."""

    def __init__(self, env: VectorEnv, config: PPOConfig) -> None:
        self._env: Any = env
        self._games, self._length = config.num_envs, config.rollout_length
        self._program = functools.cache(self._new_program)

    def _new_program(self, stage: Any) -> Any:
        def play(network: Network, state: Any, keys: Array, pool: Any) -> tuple[Any, Experience]:
            env = self._env if stage is None else self._env.during(stage, pool)
            return rollout(network, state, keys, env)

        return runtime.spread(play, (SHARED, BY_GAME, BY_STEP_AND_GAME, SHARED), (BY_GAME, BY_STEP_AND_GAME))

    def _keys(self, key: Array) -> Array:
        """Return a rollout's keys, two columns for each device. NumPy draws them: JAX's way is slow to compile."""
        return np.random.default_rng(key).integers(2**32, size=(2 + self._length, 2 * runtime.mesh().size), dtype="u4")

    def start(self, key: jax.Array) -> Games:
        shapes = jax.eval_shape(lambda: self._env.start(key, self._games))
        return Games(jax.tree.map(_zeros, shapes), np.zeros(self._games, bool))

    def prepare(self, network: Network, state: Any, key: jax.Array, stage: Any, pool: Any) -> Experience:
        lowered = self._program(stage).lower(network, state, self._keys(key), pool)
        self._compiling = runtime.compiling(lowered)
        return lowered.out_info[1]

    def collect(
        self, network: Network, header: Header, state: Any, key: jax.Array, stage: Any, pool: Any
    ) -> tuple[Any, Experience]:
        self._compiling.result()  # The call then finds that program, unless the stage has changed.
        return self._program(stage)(network, state, self._keys(key), pool)

    def close(self) -> None:
        """There is nothing to release."""
