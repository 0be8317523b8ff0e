"""What the adapters of all Python games share: reading their observations, leads and masks into arrays."""

import itertools
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, tree_map
from evenmatch.core.errors import InputError, finite, users_code
from evenmatch.opponents.game import NO_LEAD, OPPONENT, Game
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.time_step import TimeStep

Lead: TypeAlias = Callable[[Any, dict[str, Any]], float]
Frame: TypeAlias = tuple[Any, dict[str, Any]] | None
"""An observation and its info. None while a side has nothing to act on."""

LARGEST = 1e15
"""The learner squares observations and leads, in float32."""


def lead_in_info(observation: Any, info: dict[str, Any]) -> float:
    if "lead" not in info:
        raise InputError(NO_LEAD)
    return info["lead"]


class HostGame(Game):
    """A batch of a user's Python games. A subclass plays them, and this class checks and flattens what they give.

    Only the first seeds are given to the games, since seeding can cost as much as a round.
    """

    envs: Sequence[Any] = ()
    _now: list[Any]
    """For each sub-env: its frame, or whatever `_frames` finds that in."""
    _earned: Array = None
    """For each sub-env: by how much the opponent's rewards in this round exceed the others'. An adapter that counts
    them can play a game that has no lead."""

    def __init__(self, num_envs: int, lead: Lead) -> None:
        self.num_envs, self._lead_of = num_envs, lead
        self.masked: dict[int, bool] = {}
        """For each side that has played: whether its first frame had a mask. If so, all must."""
        self._told: dict[int, Any] = {}
        """The leads of sub-envs, where the adapter knows them better than the opponent's frame does."""

    @abstractmethod
    def _reset(self, seeds: list[int]) -> None: ...

    @abstractmethod
    def _step(self, actions: list[list[Any]]) -> tuple[Sequence[bool], Sequence[bool]]:
        """Gives which rounds terminated, and which were truncated. Their frames stay until `_restart`."""

    @abstractmethod
    def _restart(self, rows: list[int]) -> None: ...

    def _frames(self, side: int, rows: Sequence[int]) -> list[Frame]:
        return [self._now[row] for row in rows]

    def reset(self, seeds: Array) -> None:
        self._leads, self._ended = np.zeros(self.num_envs), np.zeros((2, self.num_envs), bool)
        self._told = {}
        with users_code("the game"):
            self._reset((seeds >> 2).tolist())
            infos = [frame[1] for frame in self._frames(OPPONENT, range(self.num_envs)) if frame]
            self.by_result |= self._earned is not None and self._has_no_lead(infos)
        self._seen = {OPPONENT: self._read(OPPONENT, range(self.num_envs))}

    def _has_no_lead(self, first_infos: list[Any]) -> bool:
        return self._lead_of is lead_in_info and bool(first_infos) and not any("lead" in info for info in first_infos)

    def step(self, state: None, actions: Sequence[Any]) -> None:
        own = [
            layout.game_actions(header.spaces["action"], chosen) if header and not isinstance(chosen, list) else chosen
            for header, chosen in zip(self.headers, actions, strict=True)
        ]
        with users_code("the game"):
            self._ended = np.array(self._step(own), bool)
        self._seen = {OPPONENT: self._read(OPPONENT, range(self.num_envs))}

    def restart(self, state: None, ended: Array, seeds: Array) -> None:
        rows, self._leads, self._ended = np.flatnonzero(ended).tolist(), self._leads * ~ended, self._ended & ~ended
        self._told = {row: lead for row, lead in self._told.items() if not ended[row]}
        if self._earned is not None:
            self._earned[rows] = 0
        with users_code("the game"):
            self._restart(rows)
        # Only the new rounds are read, since in a short game some round ends at nearly every step.
        old, new = self._seen[OPPONENT], self._read(OPPONENT, rows)
        if (old.mask is None) != (new.mask is None):
            self._seen = {OPPONENT: self._read(OPPONENT, range(self.num_envs))}
        else:
            self._seen = {OPPONENT: tree_map(lambda whole, part: _replaced(whole, rows, part), old, new)}

    def observe(self, state: None, side: int, blind: bool = False) -> TimeStep:
        """The opponent's observations are always read, so that even a baseline finds what is wrong with them."""
        if side not in self._seen or (self._seen[side].observation is None and not blind):
            self._seen[side] = self._read(side, range(self.num_envs), blind)
        return self._seen[side]

    def close(self) -> None:
        for env in self.envs:
            env.close()

    def _read(self, side: int, rows: Sequence[int], blind: bool = False) -> TimeStep:
        """Turn one side's frames into arrays. Reading the opponent's also brings the leads up to date."""
        with users_code("reading the game"):
            frames, header, chosen = self._frames(side, rows), self.headers[side], np.fromiter(rows, int)
        present = [frame for frame in frames if frame]
        to_play = np.ones(len(rows), bool) if len(present) == len(rows) else np.array(list(map(bool, frames)))
        (terminated, truncated), observation = self._ended[:, chosen], None
        if side == OPPONENT and self.by_result:
            if not np.isfinite(self._earned).all():
                raise InputError("the game's rewards must be finite numbers")
            self._leads[chosen] = np.sign(self._earned[chosen].round(9)) * (terminated | truncated)
        elif side == OPPONENT:  # while it has no frame, its lead stays as it was
            with users_code("the game"):
                self._leads[chosen[to_play]] = _checked_leads(list(itertools.starmap(self._lead_of, present)))
            if self._told:
                self._leads[[*self._told]] = _checked_leads([*self._told.values()])
        if header and not blind:
            observation = np.zeros((len(rows), len(header.observations)), np.float32)
            if present:
                observation[to_play] = layout.checked_observations(header, [frame[0] for frame in present], LARGEST)
        mask = self._allowed(side, frames, (to_play & ~terminated & ~truncated).tolist())
        lead = self._leads[chosen] * (1 if side == OPPONENT else -1)
        return TimeStep(observation, lead, mask, terminated, truncated, to_play, frames)

    def _allowed(self, side: int, frames: list[Any], needed: list[bool]) -> Array:
        """Return a side's masks, or None if the game has none. One is `needed` wherever the side is about to act."""
        with users_code("reading the game's info"):
            masks = [layout.find_mask(*frame) if need else None for frame, need in zip(frames, needed, strict=True)]
        given, header = sum([mask is not None for mask in masks]), self.headers[side]
        if any(needed) and self.masked.setdefault(side, given == sum(needed)) and given < sum(needed):
            raise layout.missing_mask()
        return layout.checked_masks(header, masks) if header and given else None


def _checked_leads(given: list[Any]) -> Array:
    if not set(map(type, given)) <= {int, float, np.float32, np.float64, np.int32, np.int64}:
        given = [finite(lead, "the lead") for lead in given]
    leads = np.array(given, float)
    if len(unfit := leads[~(np.abs(leads) < LARGEST)]):
        raise InputError(f"the lead must be a finite number, within ±{LARGEST:g}, not {unfit[0]:g}")
    return leads


def _replaced(whole: Any, rows: list[int], part: Any) -> Any:
    """Return a copy of an array or a list, with `part` in these `rows`."""
    whole = whole.copy()
    for row, value in zip(rows, part, strict=True):
        whole[row] = value
    return whole
