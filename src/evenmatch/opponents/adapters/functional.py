"""A user's game that is written in JAX, as Gymnasium's `FuncEnv`, so that it can be compiled."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from gymnasium import wrappers
from gymnasium.envs.functional_jax_env import FunctionalJaxEnv

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, users_code
from evenmatch.opponents.adapters.host import Lead
from evenmatch.opponents.game import Game
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Header

_NO_LIMIT = 2**31 - 1


class FunctionalState(NamedTuple):
    """The game's own state, in `rules`, with what the opponent sees of it."""

    rules: Any
    key: Array
    steps: Array
    observation: Array
    lead: Array
    mask: Array
    terminated: Array


class FunctionalGame(Game):
    """A `FuncEnv`, mapped over a batch of rounds, each of which is truncated after `limit` steps."""

    xp = jnp

    def __init__(self, rules: Any, limit: int, lead: Lead, header: Header) -> None:
        self._rules, self._limit, self._lead, self._header, self.headers = rules, limit, lead, header, [header]

    @classmethod
    def of(cls, env: Any, lead: Lead, header: Header) -> "FunctionalGame | None":
        """None unless `env` is a `FunctionalJaxEnv` with no wrapper that changes the game, but for a time limit."""
        limit = _NO_LIMIT
        while isinstance(env, wrappers.TimeLimit | wrappers.OrderEnforcing | wrappers.PassiveEnvChecker):
            if isinstance(env, wrappers.TimeLimit):
                limit = min(limit, env._max_episode_steps)
            env = env.env
        if not isinstance(env, FunctionalJaxEnv):
            return None
        game = cls(env.func_env, limit, lead, header)
        try:
            with users_code("compiling the game"):
                jax.eval_shape(game.reset, jnp.zeros(1, jnp.uint32))
        except InputError as error:
            raise InputError(f"in a JAX game, write the lead function in JAX too: {error}") from error
        return game

    def _state(self, rules: Any, steps: Array, info: dict[str, Any], keys: Array) -> FunctionalState:
        observation, spaces = self._rules.observation(rules, keys[1]), self._header.spaces
        mask = None
        if spaces["masked"]:
            mask = layout.flat_mask(spaces["action"], layout.find_mask(observation, info), jnp)
        flat = layout.flatten(spaces["observation"], [observation], jnp)[0]
        lead = jnp.float32(self._lead(observation, info))
        return FunctionalState(rules, keys[2], steps, flat, lead, mask, jnp.bool(self._rules.terminal(rules, keys[3])))

    def reset(self, seeds: Array) -> FunctionalState:
        def one(seed: Array) -> FunctionalState:
            keys = jax.random.split(jax.random.PRNGKey(seed), 4)
            rules = self._rules.initial(keys[0])
            return self._state(rules, jnp.int32(0), self._rules.state_info(rules), keys)

        return jax.vmap(one)(seeds)

    def observe(self, state: FunctionalState, side: int, blind: bool = False) -> TimeStep:
        return TimeStep(state.observation, state.lead, state.mask, state.terminated, state.steps >= self._limit)

    def step(self, state: FunctionalState, actions: Sequence[Array]) -> FunctionalState:
        def one(state: FunctionalState, row: Array) -> FunctionalState:
            action, keys = layout.game_action(self._header.spaces["action"], row, jnp), jax.random.split(state.key, 4)
            rules = self._rules.transition(state.rules, action, keys[0])
            return self._state(rules, state.steps + 1, self._rules.transition_info(state.rules, action, rules), keys)

        return jax.vmap(one)(state, actions[0])
