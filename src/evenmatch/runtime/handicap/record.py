"""What a handicap knows of how one player chooses their moves."""

from typing import NotRequired, TypedDict

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.runtime.handicap import ladder, moves
from evenmatch.runtime.handicap.moves import BLUNDERS, Position

_NEWCOMER = 0.3
"""The share of random play's loss that a player is thought to make until they show otherwise."""
_NEARLY = 1 - 1e-9
"""A state may come from a language that rounds otherwise."""
_OFTEN = 0.35
"""Below this rate of a blunder, the AI's is less than the player's in proportion."""
_KEPT = 0.85
"""Of what is known, after each game."""
_MOST_URGENT = 1e18
"""Any greater urgency is remembered as this."""


class RecordState(TypedDict):
    """docs/formats.md describes each field."""

    observed: float
    settled: float | None
    lost: float
    expected: list[float]
    extremes: list[float]
    wins: NotRequired[list[float]]
    occasions: list[float]
    blunders: list[float]
    rated: list[float]


class Record:
    """The loss that the player made, beside that which each rung of the ladder would have made in their place."""

    def __init__(self) -> None:
        self.observed, self.lost, self.expected = 0.0, 0.0, np.zeros(ladder.TOP + 1)
        self.settled: float | None = None
        """Their `share` when the last game ended. It holds for the next, so that playing that one well pays."""
        self.extremes = np.full(2, moves.DECIDED)
        """The urgency of the plainest win and loss so far. The player is charged only with blunders as plain."""
        self.wins = np.zeros(3)
        """Urgencies of winning moves that either side played, or 0: that of the last move, the greatest after which
        a game went on, and the least that ended one."""
        self.occasions, self.blunders = np.zeros(BLUNDERS), np.zeros(BLUNDERS)
        self.rated = np.zeros(2)
        """The loss of their own moves, and that of wholly random ones in the same positions."""

    @property
    def share(self) -> float:
        """The player's loss, as a share of that of random play which blunders no more often than they do."""
        return float((self.lost + 1e-12 * _NEWCOMER) / (self.expected[ladder.RANDOM] + 1e-12))

    @property
    def skill(self) -> float:
        """Unlike `share`, it gives credit for not blundering."""
        return max(1 - float((self.rated[0] + 1e-12 * _NEWCOMER) / (self.rated[1] + 1e-12)), 0)

    @property
    def blunder_rates(self) -> Array:
        """The most that the AI may have: the player's own, and far less where a player seldom blunders."""
        rates = self.blunders / (self.occasions + 1)
        return rates * np.minimum(rates / _OFTEN, 1)

    def add(self, position: Position, played: int | None) -> tuple[Array, Array]:
        """One position, which is the AI's own if no move was `played`. Gives the ladder's tastes, and the moves' kinds.

        The AI's own positions count as a newcomer's, and the less the more has been observed.
        """
        urgency = moves.urgency(position)
        plainest = np.minimum(urgency.max(1), _MOST_URGENT)
        for side in np.flatnonzero(plainest * _NEARLY > self.extremes):
            self.extremes[side], self.occasions[side], self.blunders[side] = plainest[side], 0, 0
        self.wins[1] = self.wins[:2].max()
        kinds = moves.kinds_of(position, urgency, self._at_once(position), int(self.blunder_rates[:2].argmin()))
        tastes = ladder.tastes(position)
        if played is not None:
            wins, loses = urgency >= _NEARLY * self.extremes[:, None]
            charged = [wins.any() and not wins[played], loses[played] and not loses.all(), True]
            self.occasions += np.bincount(kinds, minlength=BLUNDERS)[:BLUNDERS] > 0
            self.blunders += (kinds[played] == np.arange(BLUNDERS)) & charged
        losses = moves.losses(position.deep)
        expected = ladder.guarded(tastes, kinds, self.blunder_rates) @ losses
        if played is None:
            expected /= 1 + self.observed
        else:
            self.rated += losses[played], losses.mean()
        self.expected += expected
        self.lost += float(_NEWCOMER * expected[ladder.RANDOM] if played is None else losses[played])
        self.observed += played is not None
        return tastes, kinds

    def _at_once(self, position: Position) -> Array:
        """The least urgencies [2] of a move that may win at once, and of one that may lose at once.

        A short look shows which do. Without one, a lesser mate score may be a later mate, or the same in a longer
        game. So it counts as at once, unless play has shown otherwise: every won game has ended on the plainest
        score, and one has gone on after a score as high as this.
        """
        least = np.full(2, 2 * moves.SURE)
        if position.shallow is position.deep:
            _, went_on, ended = self.wins
            shown = went_on < _NEARLY * self.extremes[0] <= ended
            least = np.maximum((self.extremes / 2).clip(moves.DECIDED, moves.OVER), shown * went_on / _NEARLY**2)
        return _NEARLY * np.minimum(self.extremes, least)

    def note_played(self, position: Position, move: int) -> None:
        """After `add`: the move that either side played there."""
        urgency = min(moves.urgency(position)[0, move], _MOST_URGENT)
        self.wins[0] = urgency if urgency >= moves.DECIDED else 0

    def end_game(self) -> None:
        if last := self.wins[0]:
            self.wins[0], self.wins[2] = 0, min(self.wins[2] or last, last)
        self.settled = self.share if self.observed else None
        self.lost *= _KEPT
        for sums in (self.expected, self.occasions, self.blunders, self.rated):
            sums *= _KEPT

    def state(self) -> RecordState:
        return {
            "observed": self.observed,
            "settled": self.settled,
            "lost": self.lost,
            "expected": self.expected.tolist(),
            "extremes": self.extremes.tolist(),
            "wins": self.wins.tolist(),
            "occasions": self.occasions.tolist(),
            "blunders": self.blunders.tolist(),
            "rated": self.rated.tolist(),
        }

    def resume(self, state: RecordState) -> None:
        for name, fresh in vars(self).items():
            if dict(state).get(name) is None:
                continue
            given = np.array(dict(state)[name], float)
            if given.shape != np.shape(fresh) or not ((given >= 0) & (given <= 2 * _MOST_URGENT)).all():
                raise InputError(f"this handicap's state is damaged: its {name!r} is not as state() gave it")
            setattr(self, name, given if given.ndim else float(given))
        if self.expected[ladder.TOP]:
            raise InputError("this handicap's state is damaged: its 'expected' is not as state() gave it")
