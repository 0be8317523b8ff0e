"""Many seats of a user's game, stepped together as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenmatch.basics import Array, users_code
from evenmatch.opponents import layout
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.opponents.custom.reading import Reading, read
from evenmatch.opponents.custom.tables import Frame, Step
from evenmatch.policy import Header, Policy


class Transition(NamedTuple):
    """Arrays [seats]. `after` is in the same round as the action, never in the next."""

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
            self.now = _stacked([self._read(frame) for frame in frames])

    def _read(self, frame: Frame, last: bool = False) -> Reading:
        return read(self._header, *frame, self._game.lead(*frame), last)

    def step(self, actions: Array) -> Transition:
        steps: list[Step] = []
        afters, nows, chosen, restarted = [], [], layout.game_actions(self._header.spaces["action"], actions), False
        with users_code("the game"):
            for table in self._tables:
                taken = table.step(chosen[len(steps) : len(steps) + table.seats])
                ended = [step.terminated or step.truncated for step in taken]
                after = now = [self._read(step.after, last) for step, last in zip(taken, ended, strict=True)]
                if any(ended):
                    fresh, restarted = zip(table.restart(ended), after, ended, strict=True), True
                    now = [self._read(frame, table.ends_wait) if last else same for frame, same, last in fresh]
                steps += taken
                afters += after
                nows += now
        self.now = _stacked(nows)
        _, terminated, truncated, valid = zip(*steps, strict=True)
        return Transition(
            _stacked(afters) if restarted else self.now, np.array(terminated), np.array(truncated), np.array(valid)
        )

    def close(self) -> None:
        for table in self._tables:
            table.env.close()


def _stacked(readings: list[Reading]) -> Reading:
    observations, leads, masks = zip(*readings, strict=True)
    return Reading(np.array(observations), np.array(leads), None if masks[0] is None else np.array(masks))
