"""All that a bank keeps of its items and of who has met them, and its form in a state."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime.population import history
from evenmatch.runtime.population.descriptions import Description, Descriptions
from evenmatch.runtime.population.history import Pair
from evenmatch.runtime.population.item import ITEM, ItemRecord
from evenmatch.runtime.population.meetings import Meetings
from evenmatch.runtime.population.model import ChoosingModel, Situation
from evenmatch.runtime.population.records import NUMBER, Records, require_no_negatives
from evenmatch.runtime.population.topics import TopicSkills

_COUNT_BYTES = 4


class ItemTables(ChoosingModel):
    """A bank grows by `add` on each of its `item_tables`. `meetings` has players' tables, by their stored names."""

    def __init__(self) -> None:
        self.items, self._history = Records(ITEM), Meetings(history.PAIR, ("trials", "traces"))
        self.descriptions, self.topics = Descriptions(), TopicSkills()
        self.item_tables = [self.items, self.descriptions.items]
        self.meetings = {"histories": self._history, "topic_skills": self.topics.shown}
        self._log_seconds = [0.0, 0.0]
        """Their sum over all answers, and their number."""
        self._open: Array = np.zeros(0, int)

    def retire(self, items: list[int], retired: bool) -> None:
        """Take `items` out of those that may be asked for, or put them back."""
        records = self.items.rows[items]
        records["retired"] = retired
        self.items.rows[items] = records
        self._open = np.flatnonzero(self.items.used["retired"] == 0)

    def describe(self, index: Array, described: list[Description]) -> None:
        """Give each of some different items its topics, and the guess at its difficulty."""
        self.descriptions.describe(index, described, self.items.rows[index])
        self.topics.make_room(len(self.descriptions.names))

    def in_use(self) -> Array:
        """Return the items that are not retired."""
        return self._open

    def open_in(self, topic: int) -> Array:
        """Return the items of a `topic` that may be asked for."""
        members = self.descriptions.members(topic)
        return members[self.items.rows.take(members)["retired"] == 0]

    def latest(self, player: int, count: int) -> list[int]:
        """Return the items that a player met last, the latest first."""
        return self._history.latest(player, count)

    def pair_of(self, now: Situation, index: Array) -> Pair:
        return Pair.of(self._history.of(now.index.tolist(), index.tolist()))

    def _add_to_items(self, index: Array, added: ItemRecord) -> None:
        changed = np.unique(index) if self.descriptions.in_use else None
        if changed is not None:
            self.descriptions.count(changed, self.items.rows[changed], -1)
        self.items.add_to(index, added.columns())
        if changed is not None:
            self.descriptions.count(changed, self.items.rows[changed], 1)

    def forget(self, player: int) -> None:
        for table in self.meetings.values():
            table.forget(player)

    def shared(self) -> dict[str, Any]:
        of_topics = self.descriptions.shared() | self.topics.shared() if self.descriptions.in_use else {}
        return {"log_seconds": packed(np.array(self._log_seconds))} | of_topics

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        total, timed = unpacked(state["log_seconds"], NUMBER, 2, "items").tolist()
        require_no_negatives("items", timed)
        self._log_seconds = [total, timed]
        if "topics" in state:
            self.descriptions.resume_shared(state)
            self.topics.resume_shared(state, len(self.descriptions.names))

    def player_bytes(self, player: int) -> bytes:
        """Their records in each table, after the number of those."""
        parts = (table.pairs([player]) for table in self.meetings.values())
        return b"".join(len(pairs).to_bytes(_COUNT_BYTES, "little") + pairs.tobytes() for pairs in parts)

    def resume_player(self, player: int, data: bytes, first_version: bool) -> None:
        if first_version:
            self._history.add(np.frombuffer(data, history.PAIR).copy(), player)
            return
        for table in self.meetings.values():
            pairs = np.frombuffer(
                data, table.table.rows.dtype, int.from_bytes(data[:_COUNT_BYTES], "little"), _COUNT_BYTES
            )
            table.add(pairs.copy(), player)
            data = data[_COUNT_BYTES + pairs.nbytes :]

    def frozen(self) -> dict[str, Any]:
        described = {"described": packed(self.descriptions.items.used)} if self.descriptions.in_use else {}
        return {"traits": packed(self.items.used)} | described

    def thaw(self, state: Mapping[str, Any]) -> None:
        items = unpacked(state["traits"], ITEM, self.items.count, "items")
        require_no_negatives("items", *(items[name] for name in ("precision", "trials", "timed")))
        self.items.rows[: len(items)] = items
        self.retire([], True)
        if self.descriptions.in_use:
            self.descriptions.thaw(state["described"])

    def met_in(self, table: str) -> int:
        """Return how many things there are to meet in one of the `meetings`."""
        return len(self.descriptions.names) + 1 if table == "topic_skills" else self.items.count

    def state(self, players: Array) -> dict[str, Any]:
        return self.frozen() | {name: packed(table.pairs(players.tolist())) for name, table in self.meetings.items()}

    def resume(self, state: Mapping[str, Any], players: int) -> None:
        self.thaw(state)
        for name, table in self.meetings.items():
            text = state[name] if "kinds" in state or table is self._history else ""  # Version 1 had no others.
            table.add(table.stored(text, players, self.met_in(name)), 0)
