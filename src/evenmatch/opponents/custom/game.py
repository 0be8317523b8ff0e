"""A user's game, as they describe it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import gymnasium
from gymnasium.vector import VectorEnv
from pettingzoo import AECEnv, ParallelEnv

from evenmatch.basics import InputError, unknown, users_code
from evenmatch.opponents.custom import two_sided
from evenmatch.opponents.custom.reading import Lead, lead_in_info
from evenmatch.opponents.custom.tables import SingleTable, VectorTable
from evenmatch.opponents.custom.two_sided import Player
from evenmatch.policy import Policy


@dataclass(frozen=True)
class UsersGame:
    make_env: Callable[[], Any] | str
    """A function that makes the environment, or a Gymnasium id."""
    lead_function: Lead | None = None
    agent: str | None = None
    players: Sequence[Player] = ()

    def __post_init__(self) -> None:
        if not callable(self.make_env) and not isinstance(self.make_env, str):
            raise InputError("give a function that makes the environment, not the environment itself")
        for player in self.players:
            if isinstance(player, str) and player not in two_sided.PLAYER_NAMES:
                raise unknown("player", player, two_sided.PLAYER_NAMES, ", a policy, or a class")

    @property
    def lead(self) -> Lead:
        return self.lead_function or lead_in_info

    def make(self) -> Any:
        with users_code("making the game"):
            return gymnasium.make(self.make_env) if isinstance(self.make_env, str) else self.make_env()

    def open(self, copies: Sequence[Policy] = ()) -> SingleTable | VectorTable:
        """A new copy of the game. `copies` are the policies that the player "self" draws from."""
        env = self.make()
        if isinstance(env, ParallelEnv):
            agent = two_sided.checked_agent(env, self.agent)
            return SingleTable(two_sided.OneSide(env, agent, self.lead, self._players(env), copies))
        if isinstance(env, AECEnv):
            raise InputError("this PettingZoo game is turn-based (AEC): give its parallel_env() instead")
        if not isinstance(env, gymnasium.Env | VectorEnv):
            raise InputError(
                f"the game is a {type(env).__name__}: give a Gymnasium environment or a PettingZoo parallel one"
            )
        if self.agent is not None or self.players:
            raise InputError("a Gymnasium game brings its own player: an agent and players are for PettingZoo games")
        return VectorTable(env) if isinstance(env, VectorEnv) else SingleTable(env)

    def _players(self, env: ParallelEnv) -> Sequence[Player]:
        if two_sided.is_symmetric(env):
            return self.players or two_sided.PLAYER_NAMES
        if "self" in self.players:
            raise InputError("the sides of this game have different spaces, so the opponent cannot play itself")
        return self.players or ("random",)
