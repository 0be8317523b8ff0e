"""A user's game, as they describe it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import gymnasium
from gymnasium.vector import VectorEnv
from pettingzoo import AECEnv, ParallelEnv

from evenmatch.core.errors import InputError, unknown, users_code
from evenmatch.opponents.custom import godot_link, two_sided
from evenmatch.opponents.custom.godot import GodotTable
from evenmatch.opponents.custom.reading import Lead, lead_in_info
from evenmatch.opponents.custom.tables import SingleTable, Table, VectorTable
from evenmatch.opponents.custom.two_sided import Player
from evenmatch.policy import Policy


@dataclass(frozen=True)
class UsersGame:
    make_env: Callable[[], Any] | str
    """A function that makes the environment, a Gymnasium id, or "godot" with any ":PORT"."""
    lead_function: Lead | None = None
    agent: str | None = None
    players: Sequence[Player] = ()
    running: Table | None = None
    """A game in an engine, once it has connected. There can be no other copy of it."""

    def __post_init__(self) -> None:
        if not callable(self.make_env) and not isinstance(self.make_env, str):
            raise InputError("give a function that makes the environment, not the environment itself")
        for player in self.players:
            if isinstance(player, str) and player not in two_sided.PLAYER_NAMES:
                raise unknown("player", player, two_sided.PLAYER_NAMES, ", a policy, or a class")

    @property
    def lead(self) -> Lead:
        return self.lead_function or lead_in_info

    @contextlib.contextmanager
    def connected(self) -> Iterator["UsersGame"]:
        """The game, ready to `open`. For one in an engine, this waits for it, and in the end tells it to quit."""
        if (port := godot_link.port_in(self.make_env)) is None:
            yield self
            return
        self._require_one_side("Godot")
        with contextlib.closing(godot_link.Link(port)) as link:
            yield replace(self, running=GodotTable(link))

    def _require_one_side(self, kind: str) -> None:
        if self.agent is not None or self.players:
            raise InputError(f"a {kind} game brings its own player: an agent and players are for PettingZoo games")

    def make(self) -> Any:
        with users_code("making the game"):
            return gymnasium.make(self.make_env) if isinstance(self.make_env, str) else self.make_env()

    def open(self, copies: Sequence[Policy] = ()) -> Table:
        """A new copy of the game. `copies` are the policies that the player "self" draws from."""
        if self.running:
            return self.running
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
        self._require_one_side("Gymnasium")
        return VectorTable(env) if isinstance(env, VectorEnv) else SingleTable(env)

    def _players(self, env: ParallelEnv) -> Sequence[Player]:
        if two_sided.is_symmetric(env):
            return self.players or two_sided.PLAYER_NAMES
        if "self" in self.players:
            raise InputError("the sides of this game have different spaces, so the opponent cannot play itself")
        return self.players or ("random",)
