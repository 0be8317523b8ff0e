"""A user's game that is written in JAX, as Gymnasium's `FuncEnv`, as a compiled game for the learner."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from gymnasium import wrappers
from gymnasium.envs.functional_jax_env import FunctionalJaxEnv

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, users_code
from evenmatch.learn.experience import Outcome
from evenmatch.opponents import layout
from evenmatch.opponents.custom import reward
from evenmatch.opponents.custom.reading import Lead, Reading
from evenmatch.policy import Header

_NO_LIMIT = 2**31 - 1


class Seat(NamedTuple):
    state: Any
    steps: Array
    reading: Reading


class JaxGame:
    def __init__(self, rules: Any, limit: int, lead: Lead, header: Header) -> None:
        self._rules, self._limit, self._lead, self._header = rules, limit, lead, header

    @classmethod
    def of(cls, env: Any, lead: Lead, header: Header) -> "JaxGame | None":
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
                jax.eval_shape(lambda key: game.start(key, 1), jax.random.PRNGKey(0))
        except InputError as error:
            raise InputError(f"in a JAX game, write the lead function in JAX too: {error}") from error
        return game

    def _seat(self, state: Any, steps: Array, info: dict[str, Any], key: jax.Array) -> Seat:
        observation, spaces = self._rules.observation(state, key), self._header.spaces
        mask = layout.flat_mask(layout.find_mask(observation, info), jnp) if spaces["masked"] else None
        lead = jnp.asarray(self._lead(observation, info), jnp.float32)
        return Seat(state, steps, Reading(layout.flatten(spaces["observation"], observation, jnp), lead, mask))

    def start(self, key: jax.Array, games: int) -> Seat:
        def one(keys: jax.Array) -> Seat:
            state = self._rules.initial(keys[0])
            return self._seat(state, jnp.int32(0), self._rules.state_info(state), keys[1])

        return jax.vmap(one)(jax.random.split(key, (games, 2)))

    def observe(self, seats: Seat) -> tuple[Array, Array]:
        return seats.reading.inputs(self._header, jnp), seats.reading.mask

    def step(self, seats: Seat, actions: Array, key: jax.Array) -> tuple[Seat, Outcome]:
        def one(seat: Seat, row: Array, keys: jax.Array) -> tuple[Seat, Array]:
            action = layout.game_action(self._header.spaces["action"], row, jnp)
            state = self._rules.transition(seat.state, action, keys[0])
            info = self._rules.transition_info(seat.state, action, state)
            return self._seat(state, seat.steps + 1, info, keys[1]), self._rules.terminal(state, keys[2])

        after, terminated = jax.vmap(one)(seats, actions, jax.random.split(key, (len(actions), 3)))
        leads = seats.reading.lead, after.reading.lead
        return after, reward.outcome(self._header, *leads, terminated, after.steps >= self._limit, jnp)
