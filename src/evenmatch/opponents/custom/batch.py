"""Many seats of a user's game, stepped together as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import users_code
from evenmatch.opponents import layout
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.opponents.custom.reading import Reading, read
from evenmatch.opponents.custom.tables import Frame, Step
from evenmatch.policy import Header, Policy


class Transition(NamedTuple):
    """Arrays [seats]. `after` is in the same round as the action, never in the next."""

    lead_before: Array
    after: Reading
    terminated: Array
    truncated: Array
    valid: Array


class Batch:
    """`now` is what to act on next."""

    def __init__(self, game: UsersGame, header: Header, tables: int, seed: int, copies: Sequence[Policy] = ()) -> None:
        self._game, self._header = game, header
        self._tables = [game.open(copies) for _ in range(tables)]
        seeds = np.random.default_rng(seed).integers(2**30, size=tables).tolist()
        with users_code("the game"):
            frames = (frame for table, own in zip(self._tables, seeds, strict=True) for frame in table.reset(own))
            self.now = self._stacked([self._read(frame) for frame in frames])

    def _read(self, frame: Frame, last: bool = False) -> Reading:
        return read(self._header, *frame, self._game.lead(*frame), last)

    def _stacked(self, readings: list[Reading]) -> Reading:
        observations, leads, masks = zip(*readings, strict=True)
        stacked = Reading(np.array(observations), np.array(leads), None if masks[0] is None else np.array(masks))
        layout.require_finite(stacked.observations, self._header.observations)
        return stacked

    def step(self, actions: Array) -> Transition:
        steps: list[Step] = []
        afters: list[Reading] = []
        fresh: dict[int, Reading] = {}
        before, chosen = self.now.lead, layout.game_actions(self._header.spaces["action"], actions)
        with users_code("the game"):
            for table in self._tables:
                first, ended = len(steps), []
                for step in table.step(chosen[first : first + table.seats]):
                    ended.append(step.terminated or step.truncated)
                    afters.append(self._read(step.after, ended[-1]))
                    steps.append(step)
                if any(ended):
                    frames = enumerate(zip(table.restart(ended), ended, strict=True), first)
                    fresh |= {seat: self._read(frame, table.ends_wait) for seat, (frame, last) in frames if last}
        self.now = after = self._stacked(afters)
        if fresh:
            self.now = self._stacked([fresh.get(seat, same) for seat, same in enumerate(afters)])
        _, terminated, truncated, valid = zip(*steps, strict=True)
        return Transition(before, after, np.array(terminated), np.array(truncated), np.array(valid))

    def close(self) -> None:
        for table in self._tables:
            table.close()
