"""A table with a record for each player and each item, or topic, that they have met."""

import itertools
from collections.abc import Sequence

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.packing import unpacked
from evenmatch.runtime.population.columns import Column, column_of
from evenmatch.runtime.population.records import Records, require_no_negatives


class Meetings:
    """Each record of this `kind` begins with the numbers `player` and `item`. Row 0 stands for all that never met.

    `counts` are the fields that cannot be below 0.
    """

    def __init__(self, kind: np.dtype[np.void], counts: Sequence[str]) -> None:
        self.table, self._counts, self._free = Records(kind), counts, list[int]()
        self.table.add()
        self._rows: dict[int, dict[int, int]] = {}
        """By player, then by item, the latest last."""

    def rows_of(self, player: int, items: Sequence[int]) -> list[int]:
        met = self._rows.get(player, {})
        return [met.get(item, 0) for item in items]

    def of(self, players: list[int], items: list[int]) -> list[Column] | None:
        """Return the later columns of each player with their own item; or of one player, with every item.

        If that one has met none of them, it is None.
        """
        if len(players) > 1:
            rows = [self._rows.get(player, {}).get(item, 0) for player, item in zip(players, items, strict=True)]
        elif self._rows.get(players[0], {}).keys().isdisjoint(items):
            return None
        else:
            rows = self.rows_of(players[0], items)
        return self.table.read(rows)[2:]

    def latest(self, player: int, count: int) -> list[int]:
        """Return the items that the player met last, the latest first."""
        return list(itertools.islice(reversed(self._rows.get(player, {})), count))

    def record(self, players: Array, items: Array, columns: Sequence[Column]) -> None:
        """Keep the later `columns` of each player with their own item, which is now the latest that they met."""
        rows = self._moved_last(players.tolist(), items.tolist())
        self.table.write(rows, [column_of(players), column_of(items), *columns])

    def _moved_last(self, players: list[int], items: list[int]) -> list[int]:
        """Return the row of each pair, which is new if they had not met."""
        rows = []
        for player, item in zip(players, items, strict=True):
            own = self._rows.setdefault(player, {})
            own[item] = own.pop(item, 0) or (self._free.pop() if self._free else self.table.add())
            rows.append(own[item])
        return rows

    def forget(self, player: int) -> None:
        rows = list(self._rows.pop(player, {}).values())
        self.table.rows[rows] = 0
        self._free += rows

    def pairs(self, players: list[int]) -> Array:
        """All of their records, with the players numbered from 0 in that order."""
        rows = [self._rows.get(player, {}).values() for player in players]
        pairs = self.table.rows.take(np.fromiter(itertools.chain.from_iterable(rows), int))
        pairs["player"] = np.repeat(np.arange(len(rows)), list(map(len, rows)))
        return pairs

    def stored(self, text: str, players: int, items: int) -> Array:
        """Return the `pairs` that were packed as `text`, if they can be those of so many `players` and `items`."""
        pairs = unpacked(text, self.table.rows.dtype, None, "players' histories")
        counts = [pairs[name] for name in ("player", "item", *self._counts)]
        require_no_negatives("players' histories", *counts, players - 1 - pairs["player"], items - 1 - pairs["item"])
        return pairs

    def add(self, pairs: Array, first: int) -> None:
        """What `pairs` gave, for players who are now numbered from `first`."""
        players, items = (pairs["player"].astype(int) + first).tolist(), pairs["item"].astype(int).tolist()
        rows = self._moved_last(players, items)
        self.table.rows.put(rows, pairs)
