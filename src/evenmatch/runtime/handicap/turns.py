"""Keeping a handicap from passing, in a game whose turns are several choices from one short menu.

In Pig, to hold before the first roll costs little more than to hold after it, so no value marks it out. But a player
never opens a turn so, and would see it as giving up. So the handicap opens a turn only as they have, or as is best.
"""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import whole

_LONGEST_MENU = 4
_NOBODY, _AI, _PLAYER = range(3)
_SINGLE_TURNS = 6
"""If the player's first so many turns are each one choice, this is not such a game."""
_LONG_TURN = _SINGLE_TURNS + 1


class Turns:
    """Moves are known by their places in the menu."""

    def __init__(self) -> None:
        self._mover, self._turns, self._menu = _NOBODY, 0, 0
        """Who chose last; the player's turns so far, or `_LONG_TURN` after a long one; and the menu's length."""
        self._opened = [0] * _LONGEST_MENU
        """1 for each move with which the player has opened a turn."""

    def add_players(self, menu: int, played: int) -> None:
        if self._mover == _PLAYER:
            self._turns = _LONG_TURN
        else:
            self._turns += self._turns < _SINGLE_TURNS
            if menu <= _LONGEST_MENU and self._menu in (0, menu):
                self._menu, self._opened[played] = menu, 1
        self._mover = _PLAYER

    def without_passing(self, chances: Array, best: Array) -> Array:
        """Count one of the AI's choices, and return its `chances` with none for a move that would look like passing."""
        opens, self._mover = self._mover != _AI, _AI
        if not opens or self._turns == _SINGLE_TURNS or len(chances) != self._menu:
            return chances
        return (chances + 1e-9 * best) * (best | (np.array(self._opened[: self._menu]) > 0))

    def end_game(self) -> None:
        self._mover = _NOBODY

    def state(self) -> list[int]:
        return [self._mover, self._turns, self._menu, *self._opened]

    def resume(self, state: list[int]) -> None:
        most = [_PLAYER, _LONG_TURN, _LONGEST_MENU, *[1] * _LONGEST_MENU]
        known = [whole(one, "each of the state's turns", 0, limit) for one, limit in zip(state, most, strict=True)]
        self._mover, self._turns, self._menu, *self._opened = known
