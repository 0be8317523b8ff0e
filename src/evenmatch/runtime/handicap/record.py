"""What a handicap knows of how one player chooses their moves."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.runtime.handicap import ladder, moves
from evenmatch.runtime.handicap.moves import ALLOWS_A_LOSS, BLUNDERS, LOSS, PASSES_A_WIN, SOUND, TINY, WIN, Position

_NEWCOMER = 0.3
"""The share of random play's loss that a player is thought to make until they show otherwise."""
_NEARLY = 1 - 1e-9
"""Urgencies this near count as equal, since a state may come from a language that rounds otherwise."""
_OFTEN = 0.35
"""Below this rate of a blunder, the AI's is less than the player's in proportion."""
_KEPT = 0.85
"""The share of each sum that is kept after a game, so that the record follows a player who changes."""
_MOST_URGENT = 1e18
"""Any greater urgency is remembered as this."""


class RecordState(TypedDict):
    """The fields of a `Record`, as a state holds them."""

    observed: float
    settled: float | None
    lost: float
    expected: list[float]
    extremes: list[float]
    wins: NotRequired[list[float]]
    occasions: list[float]
    blunders: list[float]
    rated: list[float]


_STORED = tuple(RecordState.__annotations__)


class Record:
    """The loss that the player made, beside that which each rung of the ladder would have made in their place."""

    def __init__(self) -> None:
        self.observed = 0.0
        """How many of the player's moves have been seen."""
        self.settled: float | None = None
        """Their `share` when the last game ended. It holds for the next, so that playing that one well pays."""
        self.lost = 0.0
        """The sum of their losses, with a newcomer's for the AI's own positions."""
        self.expected = np.zeros(ladder.TOP + 1)
        """The sum of each rung's losses in the same positions."""
        self.extremes = [moves.DECIDED, moves.DECIDED]
        """The urgency of the plainest win and loss so far. The player is charged only with blunders as plain."""
        self.wins = [0.0, 0.0, 0.0]
        """Urgencies of winning moves that either side played, or 0: that of the last move, the greatest after which
        a game went on, and the least that ended one."""
        self.occasions = [0.0] * BLUNDERS
        """How often they could have made each kind of blunder."""
        self.blunders = [0.0] * BLUNDERS
        """How often they did."""
        self.rated = [0.0, 0.0]
        """The loss of their own moves, and that of wholly random ones in the same positions."""

    @property
    def share(self) -> float:
        """The player's loss, as a share of that of random play which blunders no more often than they do."""
        return float((self.lost + TINY * _NEWCOMER) / (self.expected[ladder.RANDOM] + TINY))

    @property
    def skill(self) -> float:
        """0 for random play or worse, and 1 for the best. Unlike `share`, it gives credit for not blundering."""
        theirs, at_random = self.rated
        return max(1 - (theirs + TINY * _NEWCOMER) / (at_random + TINY), 0)

    @property
    def blunder_rates(self) -> list[float]:
        """The most that the AI may have of each kind: the player's own, and far less where they seldom blunder."""
        rates = (made / (could + 1) for made, could in zip(self.blunders, self.occasions, strict=True))
        return [rate * min(rate / _OFTEN, 1) for rate in rates]

    def judge(self, position: Position) -> Array:
        """Meet a new position, whoever is to play. Returns the kind of each of its moves."""
        for side in WIN, LOSS:
            plainest = min(position.plainest[side], _MOST_URGENT)
            if plainest * _NEARLY > self.extremes[side]:  # What was counted so far was not plain after all.
                self.extremes[side], self.occasions[side], self.blunders[side] = plainest, 0.0, 0.0
        last, went_on, ended = self.wins
        self.wins = [last, max(last, went_on), ended]
        rates = self.blunder_rates
        rarer = ALLOWS_A_LOSS if rates[ALLOWS_A_LOSS] < rates[PASSES_A_WIN] else PASSES_A_WIN
        return moves.kinds_of(position, [self._at_once(position, extreme) for extreme in self.extremes], rarer)

    def _at_once(self, position: Position, extreme: float) -> float:
        """The least urgency of a move that may end the game at once, where the plainest so far is `extreme`.

        A short look shows which do. Without one, a lesser mate score may be a later mate, or the same in a longer
        game. So it counts as at once, unless play has shown otherwise: every won game has ended on the plainest
        score, and one has gone on after a score as high as this.
        """
        if position.has_short_look:
            return _NEARLY * min(extreme, 2 * moves.SURE)
        least: float = scalars.clip(extreme / 2, moves.DECIDED, moves.OVER)
        _, went_on, ended = self.wins
        if went_on < _NEARLY * self.extremes[WIN] <= ended:
            least = max(least, went_on / _NEARLY**2)
        return _NEARLY * min(extreme, least)

    def add_players(self, position: Position, kinds: Array, played: int) -> None:
        """After `judge`: count a position in which the player chose the move `played`."""
        for possible in set(kinds.tolist()):
            if possible != SOUND:
                self.occasions[possible] += 1
        kind = int(kinds[played])
        if kind != SOUND and self._is_plain(position, kind, played):
            self.blunders[kind] += 1
        losses = position.losses[0]
        self.expected += ladder.guarded(ladder.tastes(position), kinds, self.blunder_rates).dot(losses)
        self.lost += float(losses[played])
        self.rated[0] += float(losses[played])
        self.rated[1] += float(losses.sum()) / len(losses)
        self.observed += 1

    def _is_plain(self, position: Position, kind: int, played: int) -> bool:
        """Whether the blunder `played` passed a win, or allowed a loss, that is as plain as any so far."""
        if kind == PASSES_A_WIN:
            return bool(position.urgency[WIN, played] < _NEARLY * self.extremes[WIN] <= position.plainest[WIN])
        if kind == ALLOWS_A_LOSS:
            return bool(position.urgency[LOSS].min() < _NEARLY * self.extremes[LOSS] <= position.urgency[LOSS, played])
        return True

    def add_own(self, position: Position, kinds: Array, tastes: Array) -> None:
        """After `judge`: count one of the AI's positions as a newcomer's, and the less the more has been observed."""
        expected = ladder.guarded(tastes, kinds, self.blunder_rates).dot(position.losses[0]) / (1 + self.observed)
        self.expected += expected
        self.lost += _NEWCOMER * float(expected[ladder.RANDOM])

    def note_played(self, position: Position, move: int) -> None:
        """Remember whether the move that either side has just played was a winning one."""
        urgency = min(float(position.urgency[WIN, move]), _MOST_URGENT)
        self.wins[0] = urgency if urgency >= moves.DECIDED else 0.0

    def end_game(self) -> None:
        last, went_on, ended = self.wins
        if last:
            self.wins = [0.0, went_on, min(ended or last, last)]
        self.settled = self.share if self.observed else None
        self.lost *= _KEPT
        self.expected *= _KEPT
        fading = self.occasions, self.blunders, self.rated
        self.occasions, self.blunders, self.rated = ([_KEPT * one for one in sums] for sums in fading)

    def _stored(self) -> list[Any]:
        """Its fields, in the order of `_STORED`."""
        sums = [self.extremes, self.wins, self.occasions, self.blunders, self.rated]
        return [self.observed, self.settled, self.lost, self.expected.tolist(), *map(list, sums)]

    def state(self) -> dict[str, object]:
        """A copy of each field, as plain data."""
        return dict(zip(_STORED, self._stored(), strict=True))

    def resume(self, state: Mapping[str, Any]) -> None:
        """Go on from a state whose fields have the right types. One that is absent or null stays a newcomer's."""
        fields = [_checked(name, state.get(name), fresh) for name, fresh in zip(_STORED, self._stored(), strict=True)]
        self.observed, self.settled, self.lost, expected, *sums = fields
        self.expected = np.array(expected)
        self.extremes, self.wins, self.occasions, self.blunders, self.rated = sums
        if self.expected[ladder.TOP]:
            raise InputError("this handicap's state is damaged: its 'expected' is not as state() gave it")


def _checked(name: str, given: Any, fresh: Any) -> Any:
    """Return a stored field, which must have the shape of a newcomer's `fresh` one; or that, if it is None."""
    if given is None:
        return fresh
    numbers = np.array(given, float)
    if numbers.shape != np.shape(fresh or 0) or not np.all((numbers >= 0) & (numbers <= 2 * _MOST_URGENT)):
        raise InputError(f"this handicap's state is damaged: its {name!r} is not as state() gave it")
    return numbers.tolist()
