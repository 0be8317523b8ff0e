"""PettingZoo's environments as games of two or more sides, and the user's own class as a player."""

import contextlib
import inspect
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError, unknown, users_code
from evenmatch.opponents.adapters.host import Frame, HostGame, Lead
from evenmatch.opponents.adapters.late_lead import Exit, LateLead
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.opponents.game import OPPONENT
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Header


class _Sides(HostGame):
    """What both kinds of PettingZoo game share. `agent` names the opponent's side, which by default is the first.

    A round ends when it has for every agent, since the others may still score after the opponent has left.
    """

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
        self.headers = [
            describe(*ours, None, getattr(first, "metadata", None)),
            *(_players_header(*side) for side in theirs),
        ]
        self._late, self._exits = LateLead(lead, own), dict[int, Exit]()

    def _earn(self, row: int, own: Any, rewards: Mapping[Any, float]) -> None:
        try:
            if any(rewards.values()):
                theirs = sum(float(reward) for name, reward in rewards.items() if name != own)
                self._earned[row] += float(rewards.get(own, 0)) - theirs / (len(self.names) - 1)
        except (TypeError, ValueError):
            if self.by_result:  # A game with a lead may have rewards of any kind.
                raise

    @abstractmethod
    def _all_frames(self, row: int) -> dict[Any, Frame]:
        """Return the frame of each agent that one sub-env still shows."""

    def _follow_lead(self, row: int, terminated: bool, truncated: bool, over: bool) -> Exit | None:
        """Keep the lead after a step, by the opponent's flags. Returns its exit, if it left before all was `over`."""
        if left := self._exits.get(row):
            if over:
                one_step = left.steps <= (len(self.names) - 1 if self.takes_turns else 1)
                self._told[row] = self._late.final(left, self._all_frames(row), self._earned[row], one_step)
        elif self.by_result or over:
            return None
        elif terminated or truncated:
            frames = self._all_frames(row)
            left = Exit(frames.get(self.names[OPPONENT]), terminated, self._late.compare(frames), self._earned[row])
            self._exits[row] = left
            if left.frame:
                self._told[row] = self._lead_of(*left.frame)
        elif self._late.unsure_of(self.envs[row].agents):
            self._late.compare(self._all_frames(row))
        return left


class ParallelEnvs(_Sides):
    """Copies of a parallel environment, in which all sides act at once. Any may join a round after it has begun."""

    def _reset(self, seeds: list[int]) -> None:
        self._earned, self._exits = np.zeros(self.num_envs), {}
        self._now = [env.reset(seed=seed) for env, seed in zip(self.envs, seeds, strict=True)]
        self._gone: dict[int, set[Any]] = {}
        """For each round under way that some agents have left: those agents."""
        self._only: set[int] = set()
        """If any: the sub-envs that play on, while the others wait."""
        self._anyone_is_absent = any(len(env.agents) < len(self.names) for env in self.envs)
        """Whether any round so far has gone on without one of the agents."""

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        names, own, (terminated, truncated) = self.names, self.names[0], self._ended.tolist()
        sure = not self._exits and not self._late.unsure_of(names)
        for row, (env, chosen) in enumerate(zip(self.envs, zip(*actions, strict=True), strict=True)):
            if self._only and row not in self._only:
                continue
            named, playing = dict(zip(names, chosen, strict=False)), env.agents
            step = env.step(named if len(playing) == len(names) else {name: named[name] for name in playing})
            self._now[row], terminations, truncations = (step[0], step[4]), step[2], step[3]
            self._earn(row, own, step[1])
            ends = any(terminations.values()) or any(truncations.values())
            if sure and not ends and len(env.agents) == len(names):  # Nearly every step is of this kind.
                terminated[row] = truncated[row] = False
                continue
            over = not env.agents
            if ends:
                done = {name for name in names if terminations.get(name) or truncations.get(name)}
                self._gone[row] = done | self._gone.get(row, set())
                over = self._gone[row].issuperset(env.agents)
            if row in self._exits:
                self._exits[row].wait()
            left = self._follow_lead(row, terminations.get(own, False), truncations.get(own, False), over)
            terminated[row] = over and _terminated(terminations, own, left)
            truncated[row] = over and not terminated[row]
            if over:
                self._gone.pop(row, None)
            self._anyone_is_absent |= not over and len(env.agents) < len(names)
        return terminated, truncated

    def _restart(self, rows: list[int]) -> None:
        for row in rows:
            self._exits.pop(row, None)
            self._now[row] = self.envs[row].reset()
            self._anyone_is_absent |= len(self.envs[row].agents) < len(self.names)

    def play_on_without(self, side: int) -> Array:
        name = self.names[side]
        only = {row for row, gone in self._gone.items() if name in gone and name not in self.envs[row].agents}
        if only != self._only:
            self._only = only
            self._seen = {OPPONENT: self._read(OPPONENT, range(self.num_envs))}
        return np.isin(np.arange(self.num_envs), [*only]) if only else None

    def _all_frames(self, row: int) -> dict[Any, Frame]:
        observations, infos = self._now[row]
        return {name: (observation, infos.get(name, {})) for name, observation in observations.items()}

    def _frames(self, side: int, rows: Sequence[int]) -> list[Frame]:
        name, now = self.names[side], self._now
        if not (self._only or self._exits or self._gone or self._anyone_is_absent):
            with contextlib.suppress(KeyError):  # The usual case, at a third of the cost.
                return [(now[row][0][name], now[row][1][name]) for row in rows]
        ended, frames = np.logical_or(*self._ended).tolist(), list[Frame]()
        for row in rows:
            observations, infos = self._now[row]
            if (self._only and row not in self._only) or not (ended[row] or name in self.envs[row].agents):
                frames.append(None)
            elif side == OPPONENT and row in self._exits:
                frames.append(self._exits[row].frame)
            else:
                frames.append((observations[name], infos.get(name, {})) if name in observations else None)
        return frames


class _ToMove(NamedTuple):
    """Where one sub-env of an AEC game stands."""

    names: list[Any]
    """Each side's agent in this round."""
    side: int
    """The one to move, or −1 once the round is over."""
    frame: Frame
    """Of the side to move; or the opponent's last."""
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

    def _first_turn(self, row: int) -> _ToMove:
        self._rounds[row] += 1
        self._exits.pop(row, None)
        first = self._rounds[row] % len(self.names) if self._any_side and self.by_result and self.symmetric else 0
        return self._turn(row, self.names[first:] + self.names[:first])

    def _turn(self, row: int, names: list[Any]) -> _ToMove:
        env, own = self.envs[row], names[OPPONENT]
        while True:
            terminations, truncations, name = env.terminations, env.truncations, env.agent_selection
            over = all(terminations.get(one) or truncations.get(one) for one in env.agents)
            left = self._follow_lead(row, terminations.get(own, False), truncations.get(own, False), over)
            if over:
                last = None if self.by_result or own not in env.agents else (env.observe(own), env.infos[own])
                return _ToMove(names, -1, left.frame if left else last, _terminated(terminations, own, left))
            if not (terminations[name] or truncations[name]):
                return _ToMove(names, names.index(name), (env.observe(name), env.infos[name]))
            env.step(None)

    def _all_frames(self, row: int) -> dict[Any, Frame]:
        """An agent that has left has no info, but many games can still observe for it."""
        env, frames = self.envs[row], dict[Any, Frame]()
        for name in dict.fromkeys([*env.agents, self.names[OPPONENT]]):
            with contextlib.suppress(Exception):
                frames[name] = env.observe(name), env.infos.get(name)
        return frames

    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        for row, (env, (names, side, *_)) in enumerate(zip(self.envs, self._now, strict=True)):
            if side >= 0 and (action := actions[side][row]) is not None:
                env.step(action)
                self._earn(row, names[OPPONENT], env.rewards)
                if row in self._exits:
                    self._exits[row].wait()
                self._now[row] = self._turn(row, names)
        return [turn.terminated for turn in self._now], [turn.side < 0 and not turn.terminated for turn in self._now]

    def _frames(self, side: int, rows: Sequence[int]) -> list[Frame]:
        turns = (self._now[row] for row in rows)
        return [turn.frame if max(turn.side, OPPONENT) == side else None for turn in turns]


def _terminated(terminations: Mapping[Any, bool], own: Any, left: Exit | None) -> bool:
    """Whether a round that is over terminated, and was not truncated."""
    anyone = any(terminations.values())
    return bool((left.terminated or anyone) if left else terminations.get(own, anyone))


def _players_header(observations: spaces.Space[Any], actions: spaces.Space[Any]) -> Header | None:
    """Describe a player's side. If it sees what no policy can, such as an image, it has no observations."""
    for seen in (observations, spaces.Dict()):
        with contextlib.suppress(InputError):
            return describe(seen, actions)
    return None


def _frames_of(step: TimeStep) -> list[Frame]:
    """Return a frame for each round of a game that gives only arrays."""
    masks = [{}] * len(step.lead) if step.mask is None else [{layout.MASK_KEY: mask} for mask in step.mask.copy()]
    rounds = zip(step.observation.copy(), step.lead.tolist(), masks, strict=True)
    return [(observation, {"lead": lead, **mask}) for observation, lead, mask in rounds]


class UsersPlayer(Agent):
    """A user's class as an agent. An instance plays one round: it takes the observation, and any `mask` or `info`."""

    observes = False

    def __init__(self, name: str, player_class: Callable[[], Callable[..., Any]], header: Any) -> None:
        super().__init__(name, header)
        self._class, self._players = player_class, dict[int, tuple[int, Callable[..., Any], set[str]]]()

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> list[Any]:
        with users_code(f"the player {self.name}"):
            rounds = enumerate(zip(step.raw or _frames_of(step), step.seed.tolist(), strict=True))
            return [frame and self._action(row, seed, *frame) for row, (frame, seed) in rounds]

    def _action(self, row: int, seed: int, observation: Any, info: dict[str, Any]) -> Any:
        if row not in self._players or self._players[row][0] != seed:
            made = self._class()
            later_parameters = list(inspect.signature(made).parameters)[1:]
            self._players[row] = seed, made, {"mask", layout.MASK_KEY, "info"}.intersection(later_parameters)
        _, player, wanted = self._players[row]
        more = {name: info if name == "info" else layout.find_mask(observation, info) for name in wanted}
        return player(observation, **more)
