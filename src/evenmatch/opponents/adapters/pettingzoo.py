"""PettingZoo's environments as games of two or more sides, and the user's own class as a player."""

import contextlib
import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from evenmatch.core.arrays import Namespace
from evenmatch.core.errors import InputError, unknown, users_code
from evenmatch.opponents import layout
from evenmatch.opponents.adapters.host import Frame, HostGame, Lead
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.opponents.agents import Agent, Goal, Noise
from evenmatch.opponents.game import OPPONENT, TimeStep
from evenmatch.policy import Header


class _Sides(HostGame):
    """A round ends when it does for the opponent, from whose frames the lead is read. With no lead, it ends when it has
    for every agent, since the others may still earn rewards."""

    def __init__(self, envs: Sequence[ParallelEnv | AECEnv], lead: Lead, agent: str | None) -> None:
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

    def _earn(self, row: int, own: Any, rewards: Mapping[Any, float]) -> None:
        if self.by_result and any(rewards.values()):
            theirs = sum(float(reward) for name, reward in rewards.items() if name != own)
            self._earned[row] += float(rewards.get(own, 0)) - theirs / (len(self.names) - 1)


class ParallelEnvs(_Sides):
    """Any side may join a round after it has begun."""

    def _reset(self, seeds: list[int]) -> None:
        self._earned = np.zeros(self.num_envs)
        self._now = [env.reset(seed=seed) for env, seed in zip(self.envs, seeds, strict=True)]

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        names, own, terminated, truncated = self.names, self.names[0], [], []
        for row, (env, chosen) in enumerate(zip(self.envs, zip(*actions, strict=True), strict=True)):
            named, playing = dict(zip(names, chosen, strict=False)), env.agents
            step = env.step(named if len(playing) == len(names) else {name: named[name] for name in playing})
            self._now[row] = step[0], step[4]
            self._earn(row, own, step[1])
            if self.by_result:
                over = all(step[2].get(name) or step[3].get(name) for name in env.agents)
                terminated.append(over and step[2].get(own, any(step[2].values())))
            else:
                over = step[2].get(own) or step[3].get(own) or not env.agents
                terminated.append(step[2].get(own, False))
            truncated.append(bool(over) and not terminated[-1])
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


class _Turn(NamedTuple):
    names: list[Any]
    """Each side's agent in this round."""
    side: int
    """The one to move, or −1 once the round is over."""
    frame: Frame
    """Of the side to move; or the opponent's last, if it is still there."""
    terminated: bool = False


class AlternatingEnvs(_Sides):
    """AEC environments. With no lead and sides that are alike, the opponent takes each agent in turn, if it is free."""

    takes_turns = True

    def __init__(self, envs: Sequence[AECEnv], lead: Lead, agent: str | None, any_side: bool) -> None:
        super().__init__(envs, lead, agent)
        self._any_side, self._rounds = any_side, list(range(len(envs)))

    def _reset(self, seeds: list[int]) -> None:
        for env, seed in zip(self.envs, seeds, strict=True):
            env.reset(seed=seed)
        self._earned, self.by_result = np.zeros(self.num_envs), self._has_no_lead([*self.envs[0].infos.values()])
        self._now = [self._first_turn(row) for row in range(self.num_envs)]

    def _restart(self, rows: list[int]) -> None:
        for row in rows:
            self.envs[row].reset()
            self._now[row] = self._first_turn(row)

    def _first_turn(self, row: int) -> _Turn:
        self._rounds[row] += 1
        first = self._rounds[row] % len(self.names) if self._any_side and self.by_result and self.symmetric else 0
        return self._turn(row, self.names[first:] + self.names[:first])

    def _turn(self, row: int, names: list[Any]) -> _Turn:
        env, own = self.envs[row], names[OPPONENT]
        while env.agents:
            terminations, truncations, name = env.terminations, env.truncations, env.agent_selection
            if all(terminations.get(one) or truncations.get(one) for one in (env.agents if self.by_result else [own])):
                last = None if self.by_result else (env.observe(own), env.infos[own])
                return _Turn(names, -1, last, bool(terminations.get(own, any(terminations.values()))))
            if not (terminations[name] or truncations[name]):
                return _Turn(names, names.index(name), (env.observe(name), env.infos[name]))
            env.step(None)
        return _Turn(names, -1, None)

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        for row, (env, (names, side, *_)) in enumerate(zip(self.envs, self._now, strict=True)):
            if side >= 0 and (action := actions[side][row]) is not None:
                env.step(action)
                self._earn(row, names[OPPONENT], env.rewards)
                self._now[row] = self._turn(row, names)
        return [turn.terminated for turn in self._now], [turn.side < 0 and not turn.terminated for turn in self._now]

    def _frames(self, side: int, rows: Sequence[int]) -> list[Frame]:
        turns = (self._now[row] for row in rows)
        return [turn.frame if max(turn.side, OPPONENT) == side else None for turn in turns]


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
