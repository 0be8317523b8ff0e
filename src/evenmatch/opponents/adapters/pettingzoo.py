"""PettingZoo's parallel environments as games of two or more sides, and the user's own class as a player."""

import contextlib
import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from evenmatch.core.arrays import Namespace
from evenmatch.core.errors import InputError, unknown, users_code
from evenmatch.opponents import layout
from evenmatch.opponents.adapters.host import Frame, HostGame, Lead
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.opponents.agents import Agent, Goal, Noise
from evenmatch.opponents.game import TimeStep
from evenmatch.policy import Header


class ParallelEnvs(HostGame):
    """The round ends when it does for the opponent, or when nobody is left. Any side may join after it has begun."""

    def __init__(self, envs: Sequence[ParallelEnv], lead: Lead, agent: str | None) -> None:
        super().__init__(len(envs), lead)
        self.envs, first = envs, envs[0]
        if len(first.possible_agents) < 2:
            raise InputError("this PettingZoo game has one side: an opponent needs a player")
        names = {str(name): name for name in first.possible_agents}
        if agent is not None and str(agent) not in names:
            raise unknown("agent", agent, names)
        own = first.possible_agents[0] if agent is None else names[str(agent)]
        self.names = [own, *(name for name in first.possible_agents if name != own)]
        ours, *theirs = ((first.observation_space(name), first.action_space(name)) for name in self.names)
        self.headers = [describe(*ours), *(_players_header(*side) for side in theirs)]

    def _reset(self, seeds: list[int]) -> None:
        self._now = [env.reset(seed=seed) for env, seed in zip(self.envs, seeds, strict=True)]

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        names, own, terminated, truncated = self.names, self.names[0], [], []
        for row, (env, chosen) in enumerate(zip(self.envs, zip(*actions, strict=True), strict=True)):
            named, playing = dict(zip(names, chosen, strict=False)), env.agents
            step = env.step(named if len(playing) == len(names) else {name: named[name] for name in playing})
            self._now[row] = step[0], step[4]
            terminated.append(step[2].get(own, False))
            truncated.append(step[3].get(own, False) or not (terminated[-1] or env.agents))
        return terminated, truncated

    def _restart(self, rows: list[int]) -> None:
        for row in rows:
            self._now[row] = self.envs[row].reset()

    def _frames(self, side: int, rows: Sequence[int]) -> list[Frame]:
        name, ended, now, envs = self.names[side], np.logical_or(*self._ended).tolist(), self._now, self.envs
        return [
            (now[row][0][name], now[row][1].get(name, {}))
            if name in now[row][0] and (ended[row] or name in envs[row].agents)
            else None
            for row in rows
        ]


def _players_header(observations: spaces.Space[Any], actions: spaces.Space[Any]) -> Header | None:
    """A player may see what no policy can, such as an image. Its side then has no observations."""
    for seen in (observations, spaces.Dict()):
        with contextlib.suppress(InputError):
            return describe(seen, actions)
    return None


class UsersPlayer(Agent):
    """One is made for each round. It is called with the observation, and with `mask` or `info` if it names them."""

    observes = False

    def __init__(self, name: str, player_class: Callable[[], Callable[..., Any]], header: Any) -> None:
        super().__init__(name, header)
        self._class, self._players = player_class, dict[int, tuple[int, Callable[..., Any], set[str]]]()

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> list[Any]:
        with users_code(f"the player {self.name}"):
            rounds = enumerate(zip(step.raw, step.seed.tolist(), strict=True))
            return [frame and self._action(row, seed, *frame) for row, (frame, seed) in rounds]

    def _action(self, row: int, seed: int, observation: Any, info: dict[str, Any]) -> Any:
        if row not in self._players or self._players[row][0] != seed:
            made = self._class()
            self._players[row] = (
                seed,
                made,
                {"mask", layout.MASK_KEY, "info"} & {*[*inspect.signature(made).parameters][1:]},
            )
        _, player, wanted = self._players[row]
        return player(
            observation, **{name: info if name == "info" else layout.find_mask(observation, info) for name in wanted}
        )
