"""The handicap that a game holds for one player.

It makes about as much loss as the player does. The `Record` measures the player's loss as a share of random play's,
the controller of wins scales that share by what results have shown, and the move is drawn from the rung of the ladder
that would have made that loss in the player's own positions.
"""

import math
import reprlib
from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict, TypeVar, cast

import numpy as np

from evenmatch.core import noise, scalars
from evenmatch.core.arrays import Array
from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import MAX_SEED, InputError, finite, seed_or_fresh, whole, within
from evenmatch.core.schema import conform
from evenmatch.runtime import wins
from evenmatch.runtime.controllers.controller import Limit
from evenmatch.runtime.handicap import ladder
from evenmatch.runtime.handicap.moves import BLUNDERS, SOUND, Position, Values
from evenmatch.runtime.handicap.record import Record, RecordState
from evenmatch.runtime.handicap.turns import Turns

Move = TypeVar("Move")
FORMAT = Envelope("handicap", 1)

_LOSS_PER_EASE = 0.35
"""By how much the log of its loss grows for each step of ease, which is in log-odds of the player's winning."""
_UNSEEN = 0.03
"""The loss that the AI's own values miss, as a share of random play's. It lets a finite ease reach full strength."""
_UNSEEN_OF_THEIRS = 0.75
"""A further loss that the values miss, as a share of the player's."""
_MOST_AIM = 0.99
"""A greater share of wins counts as this, so that its log-odds are finite."""
_MOST_EASE = 30
"""Far past the weakest rung. It keeps an exponential finite."""
_CARELESS = 0.9
"""Once it should make this share of random play's loss, it may blunder more often than the player."""
_WEAKEST = 3
"""The share of random play's loss at which the dial ends."""

# These make it finish a game that it has won, however weak it is.
_AHEAD = 1.4
"""The lead, a chance of 80%, that it does not blunder away once most of its moves keep it."""
_CLOSING = 0.3
"""What each turn ahead takes off the ease."""
_PATIENCE = 3
"""After this many turns ahead it makes no blunder, and does not let the lead slip by a sound move either."""
_FINISHING = 8
"""After this many it is at full strength."""
_MOST_AHEAD = 1000
"""The count of those turns stops here."""


class HandicapState(TypedDict):
    """A handicap's settings, the fields of its `Wins`, and its `Record` of the player's moves."""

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
    turns: NotRequired[list[int]]


class Handicap:
    """Plays your AI's moves about as well as one player plays theirs, so that they win a share of the games.

    Values are a dict from each legal move, which may be anything hashable, to the mover's chance of winning after it.
    With a `scale`, they are the mover's lead in your AI's own units. `shallow` values the same moves by a short look.
    If the values are a Monte Carlo search's, give each move's `visits` too, with infinity for one that is proven.
    Bad input raises ValueError, and changes nothing.
    """

    def __init__(self, player_wins: float = 0.5, scale: float | None = None, seed: int | None = None) -> None:
        self._scale = None if scale is None else finite(scale, "the scale")
        if self._scale is not None and self._scale <= 0:
            raise InputError(f"the scale is the lead that wins three games in four, so it is above 0, not {scale!r}")
        self._seed, self._aim = seed_or_fresh(seed), 0.5
        self._record, self._turns, self._wins = Record(), Turns(), wins.Wins()
        self._decisions = 0
        """How many moves it has chosen, which numbers its random draws."""
        self._ahead = 0
        """For how many turns in a row it has been winning this game."""
        self.player_wins = player_wins

    @property
    def player_wins(self) -> float:
        """At 0 it plays at full strength. Changing it keeps what is known of the player, and counts their wins anew."""
        return self._aim

    @player_wins.setter
    def player_wins(self, share: float) -> None:
        if (share := within(share, "the player's win rate", 0, 1)) != self._aim:
            self._aim, self._wins = share, wins.aimed_anew(self._wins)

    @property
    def skill(self) -> float | None:
        """By the player's moves: 0 for random play or worse, and 1 for your AI's own. None if none were observed."""
        return self._record.skill if self._record.observed else None

    @property
    def at_limit(self) -> Limit:
        """After three games in a row: "hardest" if the player beat its best, or "easiest" if they lost to its worst."""
        return wins.at_limit(self._wins)

    def choose(self, values: Mapping[Move, float], shallow: Values | None = None, visits: Values | None = None) -> Move:
        """On your AI's turn: the move to play."""
        position = Position.of(values, shallow, self._scale, visits)
        kinds, tastes = self._record.judge(position), ladder.tastes(position)
        self._record.add_own(position, kinds, tastes)

        keeps_lead = position.leads[0] > _AHEAD
        keeping = np.count_nonzero(keeps_lead)
        most_keep = 2 * keeping > len(kinds)
        ahead = most_keep or (self._ahead and keeping)
        self._ahead = min(self._ahead + 1, _MOST_AHEAD) if ahead else 0

        chances = self._chances(tastes, kinds)
        if most_keep:
            chances *= keeps_lead | ((kinds == SOUND) & (self._ahead < _PATIENCE))
        chosen = self._draw(self._turns.without_passing(chances, position.best))
        self._record.note_played(position, chosen)
        return list(values)[chosen]

    def _chances(self, tastes: Array, kinds: Array) -> Array:
        """[moves]: the chance of each, from the two rungs on either side of the loss that it should make."""
        share = self._share(_CLOSING * self._ahead)
        if self._ahead < _PATIENCE:
            looseness = self._looseness(share)
            most_blunders = [rate + looseness for rate in self._record.blunder_rates]
        else:
            share, most_blunders = min(share, 1 - self._ahead / _FINISHING), [0.0] * BLUNDERS
        rung = ladder.rung_for(share, self._record.expected)
        below = min(int(rung), ladder.TOP - 1)
        pair = ladder.guarded(tastes[below : below + 2], kinds, most_blunders)
        return pair[0] + (rung - below) * (pair[1] - pair[0])

    def _draw(self, chances: Array) -> int:
        """An index, by `chances` that need not add up to 1."""
        (uniform,) = noise.uniform(self._seed, self._decisions, [0], scalars)
        self._decisions = (self._decisions + 1) % (MAX_SEED + 1)
        total = chances.cumsum()
        return int(total.searchsorted(uniform * total[-1], "right"))

    def observe(
        self, values: Mapping[Move, float], move: Move, shallow: Values | None = None, visits: Values | None = None
    ) -> None:
        """On the player's turn: the `move` that they played, with the values of all of theirs, from their side."""
        position, legal = Position.of(values, shallow, self._scale, visits), list(values)
        try:
            played = legal.index(move)
        except ValueError:
            raise InputError(
                f"the move {reprlib.repr(move)} is not among those valued: {reprlib.repr(legal)}"
            ) from None
        self._record.add_players(position, self._record.judge(position), played)
        self._record.note_played(position, played)
        self._turns.add_players(len(legal), played)

    def finish(self, result: float) -> None:
        """After each game: the player's result, which is 1 for a win, 0.5 for a draw and 0 for a loss."""
        result, share = within(result, "the player's result", 0, 1), self._share(0)
        end = (share <= 0) - (share >= _WEAKEST)
        tuning = wins.OBSERVED_LOG_ODDS if self._record.observed else wins.LOG_ODDS
        self._wins, self._ahead = wins.update(self._wins, result, self._aim, end, tuning), 0
        self._record.end_game()
        self._turns.end_game()

    def _share(self, closing: float) -> float:
        """The loss that it should make now, as a share of random play's. Full strength is 0 or less."""
        if not self._aim:
            return 0
        aim, record = min(self._aim, _MOST_AIM), self._record
        theirs = record.share if record.settled is None else record.settled
        ease = math.log(aim / (1 - aim)) + wins.ease(self._wins, wins.LOG_ODDS) - closing
        unseen = _UNSEEN + _UNSEEN_OF_THEIRS * theirs
        return (theirs + unseen) * math.exp(_LOSS_PER_EASE * min(ease, _MOST_EASE)) - unseen

    def _looseness(self, share: float) -> float:
        """What is added to the chance of each kind of blunder. In an even game, it is the last resort."""
        far_behind = self._wins.surplus <= -wins.LOG_ODDS.most_surplus
        strict = self._aim <= 0.5 and self._record.observed and not far_behind
        return 0 if strict else max(share - _CARELESS, 0)

    def state(self) -> HandicapState:
        """Plain JSON data, from which `evenmatch.restore` makes a handicap that goes on as this one does."""
        setup = {"player_wins": self._aim, "scale": self._scale, "seed": self._seed}
        progress = {"record": self._record.state(), "decisions": self._decisions, "ahead": self._ahead}
        progress["turns"] = self._turns.state()
        return cast(HandicapState, FORMAT.stamped(setup | progress | wins.state_of(self._wins)))

    def _resume(self, state: Any) -> None:
        FORMAT.fields(state, "this state")
        conform(state, HandicapState, "this handicap's state")
        Handicap.__init__(self, state["player_wins"], state["scale"], state["seed"])
        self._decisions = whole(state["decisions"], "the state's decisions", 0, MAX_SEED)
        self._ahead = whole(state["ahead"], "the state's ahead", 0, _MOST_AHEAD)
        self._wins = wins.restored(state, wins.LOG_ODDS)
        self._record.resume(state["record"])
        if "turns" in state:
            self._turns.resume(state["turns"])


def restored(state: Any) -> Handicap:
    """The handicap whose `state()` this is. The state must have passed `require_plain`."""
    handicap = Handicap()
    handicap._resume(state)
    return handicap
