"""A PettingZoo parallel game as a Gymnasium one: we play one side, and players take the others."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import gymnasium
from pettingzoo import ParallelEnv

from evenmatch.core.errors import InputError, unknown
from evenmatch.opponents import layout
from evenmatch.opponents.custom.reading import Lead
from evenmatch.opponents.custom.spaces import describe_actions
from evenmatch.opponents.opponent import Opponent
from evenmatch.opponents.strategy import Learned
from evenmatch.policy import Policy

Player: TypeAlias = str | Policy | Callable[[], Callable[[Any], Any]]
""""random"; "self", for frozen copies of the opponent; a policy; or a class that is called with observations."""

PLAYER_NAMES = ("random", "self")
_Act: TypeAlias = Callable[[Any, dict[str, Any], float], Any]


def checked_agent(env: ParallelEnv, agent: str | None) -> str:
    """The side that learns: `agent`, or the first."""
    if len(env.possible_agents) < 2:
        raise InputError("this PettingZoo game has one side: an opponent needs a player")
    names = {str(name): name for name in env.possible_agents}
    if agent is not None and str(agent) not in names:
        raise unknown("agent", agent, names)
    return env.possible_agents[0] if agent is None else names[str(agent)]


def is_symmetric(env: ParallelEnv) -> bool:
    """Whether one policy could play every side."""
    sides = [(env.observation_space(agent), env.action_space(agent)) for agent in env.possible_agents]
    return all(side == sides[0] for side in sides)


class OneSide(gymnasium.Env[Any, Any]):
    """Each round draws one of `players`. "self" draws from `copies`, which the caller keeps filled."""

    def __init__(
        self, env: ParallelEnv, agent: str, lead: Lead, players: Sequence[Player], copies: Sequence[Policy]
    ) -> None:
        self.env, self.agent, self.lead, self.players, self.copies = env, agent, lead, players, copies
        self.observation_space, self.action_space = env.observation_space(agent), env.action_space(agent)

    def _below(self, limit: int) -> int:
        return int(self.np_random.integers(limit))

    def _act_as(self, player: Player, side: str) -> _Act:
        if player == "self" and self.copies:
            player = self.copies[self._below(len(self.copies))]
        if isinstance(player, Policy):
            frozen = Opponent(Learned("the player", player), seed=self._below(2**31))
            return lambda seen, info, lead: frozen.act(seen, lead, layout.find_mask(seen, info))
        if isinstance(player, str):
            return self._at_random(side)
        own = player()
        return lambda seen, info, lead: own(seen)

    def _at_random(self, side: str) -> _Act:
        form, actions = describe_actions(self.env.action_space(side))

        def act(seen: Any, info: dict[str, Any], lead: float) -> Any:
            mask = layout.find_mask(seen, info)
            allowed = None if mask is None else layout.checked_mask(mask, actions)
            return layout.game_action(form, actions.at_random(self.np_random.random(actions.draws), allowed))

        return act

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        player = self.players[self._below(len(self.players))]
        self._others = {side: self._act_as(player, side) for side in self.env.possible_agents if side != self.agent}
        self._observations, self._infos = self.env.reset(seed=seed)
        return self._observations[self.agent], self._infos.get(self.agent, {})

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        their_lead = -self.lead(self._observations[self.agent], self._infos.get(self.agent, {}))
        actions = {
            side: act(self._observations[side], self._infos.get(side, {}), their_lead)
            for side, act in self._others.items()
            if side in self.env.agents
        }
        self._observations, rewards, terminated, truncated, self._infos = self.env.step({self.agent: action} | actions)
        us = self.agent
        return self._observations[us], rewards[us], terminated[us], truncated[us], self._infos.get(us, {})

    def close(self) -> None:
        self.env.close()
