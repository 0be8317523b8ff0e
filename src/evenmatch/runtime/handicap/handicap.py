"""The handicap that a game holds for one player."""

import math
import reprlib
from collections.abc import Mapping
from typing import Any, Literal, TypedDict, TypeVar, cast

import numpy as np

from evenmatch.core import noise, scalars
from evenmatch.core.documents import JsonFormat
from evenmatch.core.errors import MAX_SEED, InputError, finite, seed_or_fresh, whole, within
from evenmatch.core.schema import conform
from evenmatch.runtime.handicap import ladder
from evenmatch.runtime.handicap.moves import SOUND, Position
from evenmatch.runtime.handicap.record import Record, RecordState

Move = TypeVar("Move")
FORMAT = JsonFormat("handicap", 1)

_PACE = 0.35
"""By how much the log of its loss grows for each step of ease, which is in log-odds of the player's winning."""
_UNSEEN, _UNSEEN_SHARE = 0.03, 0.75
"""The loss that the AI's own values miss: a share of random play's, and one of the player's. So the dial has an end."""
_DOUBT, _BLIND_DOUBT, _MOST_REVERSALS = 1.3, 3.0, 8
"""The deviation of a newcomer's offset, with their moves observed and without."""
_REPAID, _MOST_SURPLUS, _STUCK_AFTER = 0.7, 3, 3
_CARELESS, _WEAKEST = 0.9, 3
"""Shares of random play's loss. Past the first it may blunder more than the player; the second is the dial's end."""
_AHEAD, _CLOSING, _PATIENCE, _FINISHING = 1.4, 0.3, 3, 8
"""Once most of its moves keep a lead of `_AHEAD`, and while any does, each turn takes `_CLOSING` off the ease. While
most do, it never blunders that lead away. After `_PATIENCE` such turns it does not let it slip either, and makes no
blunder. It then nears full strength, which it has by `_FINISHING` however easy it was. So it finishes a won game."""


class HandicapState(TypedDict):
    """docs/formats.md describes each field."""

    format: str
    version: int
    player_wins: float
    scale: float | None
    seed: int
    decisions: int
    ahead: int
    offset: float
    surplus: float
    reversals: int
    last_error: float
    stuck: int
    record: RecordState


class Handicap:
    """Plays your AI's moves about as well as one player plays theirs, so that they win a share of the games.

    Values are a dict from each legal move, which may be anything hashable, to the mover's chance of winning after it.
    With a `scale`, they are the mover's lead in your AI's own units. `shallow` values the same moves by a short look.
    Bad input raises ValueError, and changes nothing.
    """

    def __init__(self, player_wins: float = 0.5, scale: float | None = None, seed: int | None = None) -> None:
        self._scale = None if scale is None else finite(scale, "the scale")
        if self._scale is not None and self._scale <= 0:
            raise InputError(f"the scale is the lead that wins three games in four, so it is above 0, not {scale!r}")
        self._seed, self._record, self._aim = seed_or_fresh(seed), Record(), 0.5
        self._decisions = self._ahead = self._reversals = self._stuck = 0
        self._offset = self._surplus = self._last_error = 0.0
        self.player_wins = player_wins

    @property
    def player_wins(self) -> float:
        """At 0 it plays at full strength. Changing it keeps what is known of the player, and counts their wins anew."""
        return self._aim

    @player_wins.setter
    def player_wins(self, share: float) -> None:
        if (share := within(share, "the player's win rate", 0, 1)) != self._aim:
            self._aim, self._surplus, self._stuck = share, 0.0, 0

    @property
    def skill(self) -> float | None:
        """By the player's moves: 0 for random play or worse, and 1 for your AI's own. None if none were observed."""
        return self._record.skill if self._record.observed else None

    @property
    def at_limit(self) -> Literal["easiest", "hardest"] | None:
        """After three games in a row: "hardest" if the player beat its best, or "easiest" if they lost to its worst."""
        return None if abs(self._stuck) < _STUCK_AFTER else "hardest" if self._stuck > 0 else "easiest"

    def choose(self, values: Mapping[Move, float], shallow: Mapping[Move, float] | None = None) -> Move:
        """On your AI's turn: the move to play."""
        position, record = Position.of(values, shallow, self._scale), self._record
        tastes, kinds = record.add(position, None)
        keeps = position.deep > _AHEAD
        most_keep = 2 * np.count_nonzero(keeps) > len(keeps)
        self._ahead = min(self._ahead + 1, 1000) if most_keep or (self._ahead and keeps.any()) else 0
        allowed = keeps | ((kinds == SOUND) & (self._ahead < _PATIENCE)) if most_keep else 1
        share = self._share(_CLOSING * self._ahead)
        if self._ahead >= _PATIENCE:
            share = min(share, 1 - self._ahead / _FINISHING)
        rung = ladder.rung_for(share, record.expected)
        below = min(int(rung), ladder.TOP - 1)
        most = (record.blunder_rates + self._looseness(share)) * (self._ahead < _PATIENCE)
        lower, upper = ladder.guarded(tastes[below : below + 2], kinds, most)
        total = np.cumsum(allowed * (lower + (rung - below) * (upper - lower)))
        draw = noise.uniform(self._seed, self._decisions, [0], scalars)[0]
        self._decisions = (self._decisions + 1) & MAX_SEED
        chosen = int(np.searchsorted(total, draw * total[-1], "right"))
        record.note_played(position, chosen)
        return list(values)[chosen]

    def observe(self, values: Mapping[Move, float], move: Move, shallow: Mapping[Move, float] | None = None) -> None:
        """On the player's turn: the `move` that they played, with the values of all of theirs, from their side."""
        position, legal = Position.of(values, shallow, self._scale), list(values)
        try:
            played = legal.index(move)
        except ValueError:
            raise InputError(
                f"the move {reprlib.repr(move)} is not among those valued: {reprlib.repr(legal)}"
            ) from None
        self._record.add(position, played)
        self._record.note_played(position, played)

    def finish(self, result: float) -> None:
        """After each game: the player's result, which is 1 for a win, 0.5 for a draw and 0 for a loss."""
        error = within(result, "the player's result", 0, 1) - self._aim
        share = self._share(0)
        end = 1 if share <= 0 else -1 if share >= _WEAKEST else 0
        if end * error > 0:
            self._stuck = end * min(max(end * self._stuck, 0) + 1, _STUCK_AFTER)
        else:
            # Kesten's (1958) rule: the step shrinks only when results turn round, so a long way is soon covered.
            self._stuck, turned = 0, error * self._last_error < 0
            self._reversals = min(self._reversals + turned, _MOST_REVERSALS)
            doubt = _DOUBT if self._record.observed else _BLIND_DOUBT
            self._offset -= error / (doubt**-2 + 0.25 + self._reversals / 2)
        self._surplus = min(max(self._surplus + error, -_MOST_SURPLUS), _MOST_SURPLUS)
        self._last_error, self._ahead = error or self._last_error, 0
        self._record.end_game()

    def _share(self, closing: float) -> float:
        """The loss that it should make now, as a share of random play's. Full strength is 0 or less."""
        if not self._aim:
            return 0
        aim, record = min(self._aim, 0.99), self._record
        theirs = record.share if record.settled is None else record.settled
        ease = math.log(aim / (1 - aim)) + self._offset - _REPAID * self._surplus - closing
        unseen = _UNSEEN + _UNSEEN_SHARE * theirs
        return (theirs + unseen) * math.exp(_PACE * min(ease, 30)) - unseen

    def _looseness(self, share: float) -> float:
        """What is added to the chance of each kind of blunder. In an even game, it is the last resort."""
        strict = self._aim <= 0.5 and self._record.observed and self._surplus > -_MOST_SURPLUS
        return 0 if strict else max(share - _CARELESS, 0)

    def state(self) -> HandicapState:
        """Plain JSON data, from which `evenmatch.restore` makes a handicap that goes on as this one does."""
        own = {name: getattr(self, f"_{name}") for name in _FIELDS}
        fields = {"player_wins": self._aim, "scale": self._scale, "seed": self._seed, "record": self._record.state()}
        return cast(HandicapState, FORMAT.stamped(fields | own))


_FIELDS: dict[str, tuple[Any, float, float]] = {
    "decisions": (whole, 0, MAX_SEED),
    "ahead": (whole, 0, 1000),
    "offset": (within, -1e9, 1e9),
    "surplus": (within, -_MOST_SURPLUS, _MOST_SURPLUS),
    "reversals": (whole, 0, _MOST_REVERSALS),
    "last_error": (within, -1, 1),
    "stuck": (whole, -_STUCK_AFTER, _STUCK_AFTER),
}


def restored(state: Any) -> Handicap:
    """From a state that has passed `require_plain`."""
    FORMAT.fields(state, "this state")
    conform(state, HandicapState, "this handicap's state")
    handicap = Handicap(state["player_wins"], state["scale"], state["seed"])
    for name, (check, low, high) in _FIELDS.items():
        setattr(handicap, f"_{name}", check(state[name], f"the state's {name}", low, high))
    handicap._record.resume(state["record"])
    return handicap
