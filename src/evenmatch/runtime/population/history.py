"""Each player's own history with each item that they have met, and what it says of their next answer to it."""

import itertools
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.columns import Column, column_of, namespace
from evenmatch.runtime.population.records import Records, record_type, require_no_negatives

_TRACE_SECONDS = (100.0, 3_000.0, 100_000.0, 3_000_000.0)
"""Each trace of practice fades over so long."""
_KEPT_OF_RECENT = 0.7
_KEPT_OF_ERRORS = 0.9
"""With each further trial of the item."""
_SCALARS = dict.fromkeys(("player", "item", "clock", "trials", "last", "slowness"), ())
PAIR = record_type({**_SCALARS, "sums": (4,), "traces": (len(_TRACE_SECONDS),)}, "<f4")
"""The stored form of a `Pair`."""
WEIGHTS = {
    "met": (0.2, 0.5),
    "right": (0.3, 0.4),
    "trials": (0.0, 0.4),
    "last": (0.0, 0.5),
    "recent": (0.0, 0.3),
    "residual": (0.5, 0.4),
    "slowly right": (0.0, 0.3),
    "slowly": (0.0, 0.3),
    "just met": (0.3, 1.5),
    "just right": (0.0, 0.7),
    "away": (0.0, 0.15),
    "away, by success": (0.0, 0.1),
    **{f"trace {i}": (0.0, 0.3) for i in range(len(_TRACE_SECONDS))},
}
"""The prior mean and deviation of each feature's weight, in log-odds."""


class Pair(NamedTuple):
    """One player's history with one item. It is all zeros if they have never met."""

    clock: Column = 0.0
    """The player's, when they last met."""
    trials: Column = 0.0
    last: Column = 0.0
    """The last score."""
    slowness: Column = 0.0
    """Of the last answer."""
    right: Column = 0.0
    """The sum of the scores."""
    recent: Column = 0.0
    """A fading sum of the scores, each less a half."""
    errors: Column = 0.0
    variances: Column = 0.0
    """Fading sums of the forecasts' errors, and of their variances."""
    traces: tuple[Column, ...] = (0.0,) * len(_TRACE_SECONDS)

    def _traces_at(self, clock: Column) -> list[Column]:
        xp, gap = namespace(self.clock), abs(clock - self.clock)
        return [trace * xp.exp(-gap / seconds) for trace, seconds in zip(self.traces, _TRACE_SECONDS, strict=True)]

    def features(self, clock: Column) -> list[Column]:
        """Return what the `WEIGHTS` weigh, at the player's `clock`. They mean nothing if the two never met."""
        xp, gap = namespace(self.clock), abs(clock - self.clock)
        fresh, away = 1 / xp.sqrt(1 + gap / 10), xp.log1p(gap / 600)
        counts = self.trials > 0, xp.log1p(self.right), xp.log1p(self.trials)
        scores = self.last, self.recent, self.errors / (1 + self.variances), self.slowness * self.last, self.slowness
        times = fresh, fresh * self.last, away, away * self.recent
        return [*counts, *scores, *times, *map(xp.log1p, self._traces_at(clock))]

    def after(self, score: Column, forecast: Column, slowness: Column, clock: Column) -> "Pair":
        """Return it with one more trial."""
        return Pair(
            clock=clock,
            trials=self.trials + 1,
            last=score,
            slowness=slowness,
            right=self.right + score,
            recent=_KEPT_OF_RECENT * self.recent + (score - 0.5),
            errors=_KEPT_OF_ERRORS * self.errors + (score - forecast),
            variances=_KEPT_OF_ERRORS * self.variances + forecast * (1 - forecast),
            traces=tuple(trace + 1 for trace in self._traces_at(clock)),
        )


UNMET = Pair()


def require_sound(pairs: Array, players: int, items: int) -> None:
    """Refuse stored `pairs` that cannot be those of so many `players` and `items`."""
    counts = [pairs[name] for name in ("player", "item", "trials", "traces")]
    beyond = players - 1 - pairs["player"], items - 1 - pairs["item"]
    require_no_negatives("players' histories", *counts, pairs["sums"][:, [0, 3]], *beyond)


class History:
    """Every pair of a player and an item that has met. Row 0 stands for all of the others."""

    def __init__(self) -> None:
        self._pairs, self._free = Records(PAIR), list[int]()
        self._pairs.add()
        self._rows: dict[int, dict[int, int]] = {}
        """By player, then by item, the latest last."""

    def of(self, players: list[int], items: list[int]) -> Pair:
        """Return each player's pair with their own item; or if there is one player, theirs with every item."""
        if len(players) > 1:
            rows = [self._rows.get(player, {}).get(item, 0) for player, item in zip(players, items, strict=True)]
        elif (met := self._rows.get(players[0], {})).keys().isdisjoint(items):
            return UNMET
        else:
            rows = [met.get(item, 0) for item in items]
        _, _, *own = self._pairs.read(rows)
        return Pair._make([*own[: -len(_TRACE_SECONDS)], tuple(own[-len(_TRACE_SECONDS) :])])

    def latest(self, player: int, count: int) -> list[int]:
        """Return the items that the player met last, the latest first."""
        return list(itertools.islice(reversed(self._rows.get(player, {})), count))

    def record(self, players: Array, items: Array, pair: Pair) -> None:
        """Keep the `pair` of each player with their own item, which is now the latest that they met."""
        rows = self._moved_last(players.tolist(), items.tolist())
        self._pairs.write(rows, [column_of(players), column_of(items), *pair[:-1], *pair.traces])

    def _moved_last(self, players: list[int], items: list[int]) -> list[int]:
        """Return the row of each pair, which is new if they had not met."""
        rows = []
        for player, item in zip(players, items, strict=True):
            own = self._rows.setdefault(player, {})
            own[item] = own.pop(item, 0) or (self._free.pop() if self._free else self._pairs.add())
            rows.append(own[item])
        return rows

    def forget(self, player: int) -> None:
        rows = list(self._rows.pop(player, {}).values())
        self._pairs.rows[rows] = 0
        self._free += rows

    def pairs(self, players: list[int]) -> Array:
        """All of theirs, with the players numbered from 0 in that order."""
        rows = [self._rows.get(player, {}).values() for player in players]
        pairs = self._pairs.rows.take(np.fromiter(itertools.chain.from_iterable(rows), int))
        pairs["player"] = np.repeat(np.arange(len(rows)), list(map(len, rows)))
        return pairs

    def add(self, pairs: Array, first: int) -> None:
        """What `pairs` gave, for players who are now numbered from `first`."""
        players, items = (pairs["player"].astype(int) + first).tolist(), pairs["item"].astype(int).tolist()
        rows = self._moved_last(players, items)
        self._pairs.rows.put(rows, pairs)
