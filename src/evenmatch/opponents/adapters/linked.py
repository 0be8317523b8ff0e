"""A game behind a kit's link, as a batch of rounds. A frame holds a row for each, so nothing is done round by round."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, unknown
from evenmatch.opponents.adapters.framing import broken
from evenmatch.opponents.adapters.host import LARGEST
from evenmatch.opponents.adapters.link import Hello, Link, action_space
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.opponents.game import Game
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Header

_FLOAT = np.dtype("<f4")
_NUMBER, _SEED = 0, 1  # The first columns of a request.
_END, _LEAD = 0, 1  # Those of a reply.
_STEP = -1  # In place of a seed.
_SEEDS = 2**24  # A float32 holds each whole number below this.
_PLAYING, _OVER, _TRUNCATED = range(3)


class _Columns(NamedTuple):
    """Where one side is in the rows of the frames."""

    name: str
    header: Header
    sign: int
    """What turns the game's lead into this side's."""
    actions: slice
    observation: slice
    mask: slice | None


def _columns(hello: Hello) -> tuple[list[_Columns], int, int]:
    """Return each side's columns, in the game's order, and the widths of a request and a reply."""
    sides, asked, told = list[_Columns](), _SEED + 1, _LEAD + 1
    for side, sign in zip(hello.sides, (1, -1), strict=False):
        header = describe(spaces.Box(-np.inf, np.inf, (side.observations,)), action_space(side.actions))
        game = f"custom:{hello.name}" if hello.name else header.game
        header = replace(header, game=game, decision_seconds=hello.decision_seconds)
        actions, seen = slice(asked, asked + len(header.actions.none)), slice(told, told + side.observations)
        mask = slice(seen.stop, seen.stop + len(header.actions.names)) if side.masked else None
        sides.append(_Columns(side.name, header, sign, actions, seen, mask))
        asked, told = actions.stop, (mask or seen).stop
    return sides, asked, told


class LinkedGame(Game):
    """So many rounds in the copy at the other end of a `link`. `agent` names the opponent's side, or else the first."""

    envs = ()

    def __init__(self, link: Link, num_envs: int, agent: str | None) -> None:
        self._link, self.num_envs = link, num_envs
        self._sides, asked, self._width = _columns(link.hello)
        if agent is not None and agent not in (names := [side.name for side in self._sides]):
            raise unknown("agent", agent, names)
        self._sides.sort(key=lambda side: side.name != agent)
        self.headers = [side.header for side in self._sides]
        self.masked = {number: side.mask is not None for number, side in enumerate(self._sides)}
        self._request = np.zeros((num_envs, asked), _FLOAT)
        self._request[:, _NUMBER], self._request[:, _SEED] = np.arange(num_envs), _STEP
        self._to_play = np.ones(num_envs, bool)

    def reset(self, seeds: Array) -> None:
        self._rows = np.zeros((self.num_envs, self._width), _FLOAT)
        self.restart(None, self._to_play, seeds)

    def restart(self, state: None, ended: Array, seeds: Array) -> None:
        request, rows = self._request[ended], self._rows.copy()  # Earlier time steps are views of the old rows.
        request[:, _SEED] = seeds[ended] % _SEEDS
        rows[ended] = self._ask(request)
        self._show(rows)

    def step(self, state: None, actions: Sequence[Any]) -> None:
        for side, chosen in zip(self._sides, actions, strict=True):
            self._request[:, side.actions] = _from_a_class(chosen, side) if isinstance(chosen, list) else chosen
        self._show(self._ask(self._request))

    def observe(self, state: None, side: int, blind: bool = False) -> TimeStep:
        return self._seen[side]

    def close(self) -> None:
        self._link.close()

    def _ask(self, request: Array) -> Array:
        """Return the game's reply, once it is known to be sound."""
        with self._link.explaining():
            reply = self._link.ask(request.tobytes(), len(request) * self._width * _FLOAT.itemsize)
            rows = np.frombuffer(reply, _FLOAT).reshape(len(request), self._width)
            if not np.abs(rows).max() < LARGEST:
                row, column = np.argwhere(~(np.abs(rows) < LARGEST))[0]
                raise broken(f"{self._name(column)} is {rows[row, column]:g}, not a number within ±{LARGEST:g}")
            if len(ends := rows[rows[:, _END] != _PLAYING, _END]):
                if len(unfit := ends[(ends != _OVER) & (ends != _TRUNCATED)]):
                    raise broken(f"{self._name(_END)} is {unfit[0]:g}, not 0, 1 or 2")
                if request[0, _SEED] != _STEP:
                    raise InputError("the game says that a new round is over, before its first step")
            for side in self._sides:
                allowed = _allowed(rows, side)
                if allowed is not None and not all(p.any(axis=1).all() for p in side.header.actions.split(allowed)):
                    raise InputError(f"the mask of {side.name} forbids every choice: allow one until the round ends")
        return rows

    def _name(self, column: int) -> str:
        """Say what a column of a reply holds."""
        for side in self._sides:
            for name, part in (("observation", side.observation), ("mask", side.mask)):
                if part and part.start <= column < part.stop:
                    return f"{name}[{column - part.start}] of {side.name}"
        return "the lead" if column == _LEAD else "a round's end"

    def _show(self, rows: Array) -> None:
        self._rows, lead = rows, rows[:, _LEAD].astype(float)
        ends = rows[:, _END] == _OVER, rows[:, _END] == _TRUNCATED
        self._seen = [
            TimeStep(rows[:, side.observation], side.sign * lead + 0, _allowed(rows, side), *ends, self._to_play)
            for side in self._sides
        ]


def _allowed(rows: Array, side: _Columns) -> Array:
    """Return a side's masks, or None if it has none. That of a round which has ended allows all."""
    return None if side.mask is None else (rows[:, side.mask] != 0) | (rows[:, [_END]] != _PLAYING)


def _from_a_class(chosen: list[Any], side: _Columns) -> Array:
    """Return as rows the actions of a user's own player, which may be anything."""
    kinds, width = side.header.actions, side.actions.stop - side.actions.start
    low, high = (0, np.array(kinds.branches) - 1) if kinds.branches else (kinds.low, kinds.high)
    try:
        rows = np.array(chosen, _FLOAT).reshape(len(chosen), width)
    except (TypeError, ValueError):
        raise InputError(f"a player's action must be {width} number{'s' * (width > 1)}, as {side.name}'s is") from None
    fit = (rows == rows.clip(low, high).round() if kinds.branches else np.isfinite(rows)).all(axis=1)
    if not fit.all():
        raise InputError(f"a player chose {chosen[fit.argmin()]!r}, which is none of the actions of {side.name}")
    return rows.clip(low, high)
