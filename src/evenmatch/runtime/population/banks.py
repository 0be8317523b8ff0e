"""A game's items in the user's own terms: a bank to choose from, or a campaign with a dial in each."""

import difflib
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, int_if_whole, same_keys
from evenmatch.runtime.population.campaign import CampaignModel
from evenmatch.runtime.population.descriptions import description_of
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.ids import Id, id_text, listed
from evenmatch.runtime.population.items import ItemModel

MOST_ITEMS = 1_000_000

Given: TypeAlias = Iterable[Id] | Mapping[Any, Mapping[str, Any] | None]
"""Ids; or for each, a dict with any of its `topics` and a guess at its `difficulty`."""


class Items:
    """A bank of items, which starts empty. The position of each is its index among the `ids`."""

    def __init__(self, model: ItemModel) -> None:
        self.ids, self._index, self.model = list[Id](), dict[str, int](), model

    def add(self, items: Given) -> None:
        """One that is known already is retired no longer, and takes any topics or guess that are given."""
        if not isinstance(items, Mapping):
            self.add_ids(sorted(items, key=str) if isinstance(items, set | frozenset) else items)
            return
        described = [description_of(item, items[item]) for item in listed(items, "the items", MOST_ITEMS)]
        self.model.descriptions.require_room(described)
        self.model.describe(np.array(self.add_ids(items), int), described)

    def add_ids(self, ids: Iterable[Id]) -> list[int]:
        """Return their indices. There must be at least one item afterwards."""
        given: dict[str, Id] = {}
        for item in listed(ids, "the items", MOST_ITEMS):
            if (text := id_text(item, "an item")) in given:
                raise InputError(f"the item {item!r} is given twice")
            given[text] = int_if_whole(item)
        new = [text for text in given if text not in self._index]
        if len(self.ids) + len(new) > MOST_ITEMS:
            raise InputError(f"the items may number at most {MOST_ITEMS:,}")
        if not self.ids and not new:
            raise InputError("give at least one item")
        self._index |= {text: len(self.ids) + i for i, text in enumerate(new)}
        self.ids += [given[text] for text in new]
        for table in self.model.item_tables:
            table.add(len(new))
        self.model.retire(indices := [self._index[text] for text in given], False)
        return indices

    def number(self, item: object) -> int:
        """Return an item's index."""
        if (text := id_text(item, "an item")) not in self._index:
            close = difflib.get_close_matches(text, list(self._index)[:1000], n=1)
            raise InputError(f"unknown item {item!r}{f' (did you mean {close[0]!r}?)' if close else ''}: add it first")
        return self._index[text]

    def number_at(self, position: Any) -> int:
        """Return the index of the item that is played at a position."""
        return int(position)

    def position(self, difficulty: object) -> Any:
        return self.number(difficulty)

    def value(self, position: Array) -> Any:
        return self.ids[position]

    def among(self, item: object, topic: object) -> Array | None:
        """Return the indices that an ask is held to, by an `item` or a `topic`; or None for all that are in use."""
        if item is not None and topic is not None:
            raise InputError("ask for either an item or a topic, not both")
        if item is not None:
            return np.array([self.number(item)])
        return None if topic is None else self.model.open_in(self.model.descriptions.number(topic))

    def cause(self, knob: object) -> int:
        raise InputError("a cause is one of a game's knobs, and this game has items")

    def to_json(self) -> dict[str, Any]:
        return {"items": list(self.ids)}


class Campaign(Items):
    """Items with a `dial`. A position is a list: an item's index, and then the dial's position.

    In the user's units that is a dict of the `item` and its `difficulty`.
    """

    model: CampaignModel

    def __init__(self, dial: Knobs, chance: float | None) -> None:
        super().__init__(CampaignModel(dial.scales, chance))
        self.dial = dial

    def number_at(self, position: Any) -> int:
        return int(position[0])

    def position(self, difficulty: object) -> Any:
        if not isinstance(difficulty, Mapping) or not same_keys(difficulty, ("item", "difficulty")):
            raise InputError("a campaign's trial is a difficulty within an item: give the item too")
        return [self.number(difficulty["item"]), *self.dial.position(difficulty["difficulty"])]

    def value(self, position: Array) -> Any:
        return {"item": self.ids[int(position[0])], "difficulty": self.dial.value(position[1:])}

    def among(self, item: object, topic: object) -> Array | None:
        if item is None:
            raise InputError("in a campaign, the game says which item is played: give the item to ask")
        return super().among(item, topic)

    def cause(self, knob: object) -> int:
        raise InputError("a campaign's knobs are turned together, so it takes no cause")

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | self.dial.to_json()
