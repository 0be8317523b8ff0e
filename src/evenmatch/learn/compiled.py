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


def rollout(network: Network, state: Any, key: jax.Array, game: VectorEnv, horizon: int) -> tuple[Any, Experience]:
    """Play `horizon` steps in each game, inside `runtime.spread`.

    Each game draws one spare start for the whole rollout, since a draw at every step would cost more
    than the step does.
    """
    start_key, noise_key, step_key = jax.random.split(runtime.device_key(key), 3)
    view = game.observe(state)
    games = len(view[0])
    spare = game.start(start_key, games)
    restart = (spare, game.observe(spare))

    def step(now: Any, chance: tuple[Array, jax.Array]) -> tuple[Any, Experience]:
        state, (inputs, masks) = now
        outputs = network.outputs(inputs)
        actions = runtime.fenced(network.sample(outputs, masks, chance[0]))
        played = actions if network.actions.branches else network.actions.bounded(actions, jnp)
        state, outcome = game.step(state, played, chance[1])
        view = game.observe(state)
        experience = Experience(inputs, masks, outputs, actions, view[0], outcome, valid=jnp.ones(games, bool))
        ended = outcome.terminated | outcome.truncated
        going_on = jax.lax.cond(ended.any(), lambda: where_rows(ended, restart, (state, view)), lambda: (state, view))
        return going_on, experience

    chances = (network.noise(noise_key, (horizon, games)), jax.random.split(step_key, horizon))
    (state, _), experience = jax.lax.scan(step, (state, view), chances)
    return state, experience


class CompiledRollouts:
    """The `Rollouts` of a `VectorEnv`."""

    def __init__(self, game: VectorEnv, config: PPOConfig) -> None:
        self._start = jax.jit(functools.partial(game.start, games=config.num_envs))
        self._rollout = functools.partial(rollout, game=game, horizon=config.rollout_length)

    def start(self, key: jax.Array) -> Any:
        return self._start(key)

    def prepare(self, network: Network, state: Any, key: jax.Array) -> Experience:
        self._play = runtime.spread(self._rollout, (SHARED, BY_GAME, SHARED), (BY_GAME, BY_STEP_AND_GAME))
        lowered = self._play.lower(network, state, key)
        self._compiling = runtime.compiling(lowered)
        return lowered.out_info[1]

    def collect(self, network: Network, state: Any, key: jax.Array) -> tuple[Any, Experience]:
        # The call finds that program. Unlike it, the call also takes a state whose types the first rollout changed.
        self._compiling.result()
        return self._play(network, state, key)
