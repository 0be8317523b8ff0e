"""Each player's own history with each item that they have met, and what it says of their next answer to it."""

import itertools

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.population.records import Records, record_type, require_no_negatives

_FADING = -1 / np.array([100.0, 3_000.0, 100_000.0, 3_000_000.0])
"""Of each trace of practice, in a second."""
_KEPT = np.array([1, 0.7, 0.9, 0.9])
"""Of each of a pair's `sums`, with each trial: scores, recent scores, the forecasts' errors, and their variances."""
_SCALARS = dict.fromkeys(("player", "item", "clock", "trials", "last", "slowness"), ())
PAIR = record_type({**_SCALARS, "sums": _KEPT.shape, "traces": _FADING.shape}, "<f4")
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
    **{f"trace {i}": (0.0, 0.3) for i in range(len(_FADING))},
}
"""The prior mean and deviation of each feature's weight, in log-odds."""


def features(pairs: Array, clock: Array) -> Array:
    """[pairs, WEIGHTS], at the time `clock` of each one's player. They are all 0 for an item that was never met."""
    trials, last, slowness = pairs["trials"], pairs["last"], pairs["slowness"]
    right, recent, residual, information = pairs["sums"].T
    gap, met = np.abs(clock - pairs["clock"]), trials > 0
    fresh, away = 1 / np.sqrt(1 + gap / 10), np.log1p(gap / 600)
    columns = (
        *(met, np.log1p(right), np.log1p(trials), last, recent, residual / (1 + information)),
        *(slowness * last, slowness, fresh, fresh * last, away, away * recent),
        *np.log1p(pairs["traces"].T * np.exp(_FADING[:, None] * gap)),
    )
    return (np.array(columns, float) * met).T


def require_sound(pairs: Array, players: int, items: int) -> None:
    """Refuse stored `pairs` that cannot be those of so many `players` and `items`."""
    counts = [pairs[name] for name in ("player", "item", "trials", "traces")]
    beyond = players - 1 - pairs["player"], items - 1 - pairs["item"]
    require_no_negatives("players' histories", *counts, pairs["sums"][:, [0, 3]], *beyond)


class History:
    """Row 0 stands for every pair that has not met."""

    def __init__(self) -> None:
        self._pairs, self._free = Records(PAIR), list[int]()
        self._pairs.add()
        self._rows: dict[int, dict[int, int]] = {}
        """By player, then by item, the latest last."""

    def of(self, players: list[int], items: list[int]) -> Array:
        rows = self._rows
        return self._pairs.rows.take(
            [rows[p].get(i, 0) if p in rows else 0 for p, i in zip(players, items, strict=True)]
        )

    def of_one(self, player: int, items: list[int]) -> Array:
        rows = map(self._rows.get(player, {}).get, items, itertools.repeat(0))
        return self._pairs.rows.take(np.fromiter(rows, int, len(items)))

    def latest(self, player: int, count: int) -> list[int]:
        """The items that the player met last, the latest first."""
        return list(itertools.islice(reversed(self._rows.get(player, {})), count))

    def record(self, pairs: Array, trials: Trials, clock: Array, mean: Array, slowness: Array) -> None:
        """Add a trial to each of `pairs`. `mean` was its forecast."""
        score, gap = trials.score, np.abs(clock - pairs["clock"])
        pairs["traces"] = pairs["traces"] * np.exp(gap[:, None] * _FADING) + 1
        pairs["sums"] = _KEPT * pairs["sums"] + np.array([score, score - 0.5, score - mean, mean * (1 - mean)]).T
        pairs["trials"] += 1
        pairs["last"], pairs["slowness"], pairs["clock"] = score, slowness, clock
        pairs["item"] = trials.difficulty
        rows = list(map(self._moved_last, trials.player.tolist(), trials.difficulty.tolist()))
        self._pairs.rows.put(rows, pairs)

    def _moved_last(self, player: int, item: int) -> int:
        own = self._rows.setdefault(player, {})
        own[item] = own.pop(item, 0) or (self._free.pop() if self._free else self._pairs.add())
        return own[item]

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
        rows = list(map(self._moved_last, players, items))
        self._pairs.rows.put(rows, pairs)
