"""What the adapters of all Python games share: reading their observations, leads and masks into arrays."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, finite, users_code
from evenmatch.opponents import layout
from evenmatch.opponents.game import OPPONENT, Game, TimeStep

Lead: TypeAlias = Callable[[Any, dict[str, Any]], float]
Frame: TypeAlias = tuple[Any, dict[str, Any]] | None
"""An observation and its info. None while a side has nothing to act on."""

LARGEST = 1e15
"""The learner squares observations and leads, in float32."""


def lead_in_info(observation: Any, info: dict[str, Any]) -> float:
    if "lead" not in info:
        raise InputError(
            "the game's info has no 'lead': put the opponent's lead there, on reset too, or give a lead function"
        )
    return info["lead"]


class HostGame(Game):
    """Only the first seeds are given to the game, since seeding can cost as much as a round."""

    envs: Sequence[Any] = ()

    def __init__(self, num_envs: int, lead: Lead) -> None:
        self.num_envs, self._lead_of = num_envs, lead
        self.masked: dict[int, bool] = {}
        """For each side that has played: whether its first frame had a mask. If so, all must."""

    @abstractmethod
    def _reset(self, seeds: list[int]) -> None: ...

    @abstractmethod
    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        """Gives which rounds terminated, and which were truncated. Their frames stay until `_restart`."""

    @abstractmethod
    def _restart(self, rows: list[int]) -> None: ...

    @abstractmethod
    def _frames(self, side: int) -> list[Frame]: ...

    def reset(self, seeds: Array) -> None:
        self._leads = np.zeros(self.num_envs)
        self._terminated = self._truncated = np.zeros(self.num_envs, bool)
        with users_code("the game"):
            self._reset((seeds >> 2).tolist())
            self._read_leads(range(self.num_envs))

    def step(self, state: None, actions: Sequence[Any]) -> None:
        own = [
            layout.game_actions(header.spaces["action"], chosen) if header and not isinstance(chosen, list) else chosen
            for header, chosen in zip(self.headers, actions, strict=True)
        ]
        with users_code("the game"):
            self._terminated, self._truncated = np.array(self._step(own), bool)
            self._read_leads(range(self.num_envs))

    def restart(self, state: None, ended: Array, seeds: Array) -> None:
        self._leads, self._terminated, self._truncated = (
            x * ~ended for x in (self._leads, self._terminated, self._truncated)
        )
        with users_code("the game"):
            self._restart(rows := np.flatnonzero(ended).tolist())
            self._read_leads(rows)

    def _read_leads(self, rows: Sequence[int]) -> None:
        """A lead stays as it was while the opponent has no frame."""
        self._seen: dict[int, TimeStep] = {}
        self._opponents_frames = frames = self._frames(OPPONENT)
        lead_of = self._lead_of
        given = {row: lead_of(*frame) for row in rows if (frame := frames[row])}
        if not set(map(type, given.values())) <= {int, float, np.float32, np.float64, np.int32, np.int64}:
            given = {row: finite(lead, "the lead") for row, lead in given.items()}
        self._leads = self._leads.copy()
        self._leads[list(given)] = list(given.values())
        for lead in self._leads[~(np.abs(self._leads) < LARGEST)]:
            raise InputError(f"the lead must be a finite number, within ±{LARGEST:g}, not {lead:g}")

    def observe(self, state: None, side: int, blind: bool = False) -> TimeStep:
        seen, header = self._seen.get(side) or self._read(side), self.headers[side]
        # The opponent's observations are checked even for a baseline, which is how a new game is first tried.
        if seen.observation is None and (side == OPPONENT or not blind) and header:
            observation = np.zeros((self.num_envs, len(header.observations)), np.float32)
            if present := [frame[0] for frame in seen.raw if frame]:
                observation[seen.to_play] = layout.checked_observations(header, present, LARGEST)
            seen = seen._replace(observation=observation)
        self._seen[side] = seen
        return seen

    def close(self) -> None:
        for env in self.envs:
            env.close()

    def _read(self, side: int) -> TimeStep:
        frames, header = self._opponents_frames if side == OPPONENT else self._frames(side), self.headers[side]
        to_play = np.array([frame is not None for frame in frames]) if None in frames else np.ones(len(frames), bool)
        masks = [frame and layout.find_mask(*frame) for frame in frames]
        given, needed = np.array([mask is not None for mask in masks]), to_play & ~self._terminated & ~self._truncated
        if needed.any() and self.masked.setdefault(side, bool(given[needed].all())) and not given[needed].all():
            raise layout.missing_mask()
        masks = [mask if need else None for mask, need in zip(masks, needed.tolist(), strict=True)]
        allowed = layout.checked_masks(header, masks) if header and given.any() else None
        lead = self._leads if side == OPPONENT else -self._leads
        return TimeStep(None, lead, allowed, self._terminated, self._truncated, to_play, frames)
