"""A user's game, as they describe it, and the adapter that it needs."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import gymnasium
from gymnasium.vector import VectorEnv
from pettingzoo import AECEnv, ParallelEnv

from evenmatch.core.errors import InputError, users_code
from evenmatch.opponents.adapters import godot_link
from evenmatch.opponents.adapters.godot import GodotGame
from evenmatch.opponents.adapters.gymnasium import SingleEnvs, VectorEnvs
from evenmatch.opponents.adapters.host import HostGame, Lead, lead_in_info
from evenmatch.opponents.adapters.link import Command, Link
from evenmatch.opponents.adapters.linked import LinkedGame
from evenmatch.opponents.adapters.pettingzoo import AlternatingEnvs, ParallelEnvs


@dataclass(frozen=True)
class UsersGame:
    """How to make a user's game and read its lead. It can be sent to a worker, which then opens its own copies."""

    make_env: Callable[[], Any] | str | Command
    """A function that makes the environment, a Gymnasium id, "godot" with any ":PORT", or a game's command."""
    lead: Lead = lead_in_info
    agent: str | None = None
    has_players: bool = False
    """Whether the user named any players."""
    training: bool = False
    """If so, the opponent may take any side of a turn-based game, since it must value the player's moves too."""
    running: HostGame | None = None
    """A game in an engine, once it has connected. There can be no other copy of it."""

    def __post_init__(self) -> None:
        if not callable(self.make_env) and not isinstance(self.make_env, str | Command):
            raise InputError("give a function that makes the environment, not the environment itself")

    @contextlib.contextmanager
    def connected(self) -> Iterator["UsersGame"]:
        """The game, ready to `open`. For one in an engine, this waits for it, and in the end tells it to quit."""
        if (port := godot_link.port_in(self.make_env)) is None:
            yield self
            return
        self._require_one_side("Godot")
        with contextlib.closing(godot_link.GodotLink(port)) as link:
            yield replace(self, running=GodotGame(link, self.lead))

    def _require_one_side(self, kind: str) -> None:
        if self.agent is not None or self.has_players:
            raise InputError(f"a {kind} game brings its own player: an agent and players are for PettingZoo games")

    def _linked(self, command: Command, num_envs: int) -> LinkedGame:
        link = Link(command)
        try:
            if self.has_players and len(link.hello.sides) == 1:
                raise InputError("this game has one side, and brings its own player: players are for games with two")
            return LinkedGame(link, num_envs, self.agent)
        except BaseException:
            link.close()
            raise

    def make(self) -> Any:
        assert not isinstance(self.make_env, Command)
        with users_code("making the game"):
            return gymnasium.make(self.make_env) if isinstance(self.make_env, str) else self.make_env()

    def open(self, num_envs: int) -> HostGame | LinkedGame:
        """Make at least `num_envs` sub-envs, under the adapter for their kind. A game in an engine has its own."""
        if self.running:
            return self.running
        if isinstance(self.make_env, Command):
            return self._linked(self.make_env, num_envs)
        first = self.make()
        adapter: Callable[..., HostGame]
        if isinstance(first, AECEnv):
            adapter = functools.partial(AlternatingEnvs, agent=self.agent, any_side=self.training or self.agent is None)
        elif isinstance(first, ParallelEnv):
            adapter = functools.partial(ParallelEnvs, agent=self.agent)
        elif isinstance(first, gymnasium.Env | VectorEnv):
            self._require_one_side("Gymnasium")
            adapter = VectorEnvs if isinstance(first, VectorEnv) else SingleEnvs
        else:
            raise InputError(f"the game is a {type(first).__name__}: give a Gymnasium or PettingZoo environment")
        copies = math.ceil(num_envs / (first.num_envs if isinstance(first, VectorEnv) else 1))
        envs = [first, *(self.make() for _ in range(copies - 1))]
        if len(set(map(id, envs))) < copies:
            raise InputError("the function gives the same environment each time: have it make a new one")
        with users_code("the game"):
            return adapter(envs, self.lead)
