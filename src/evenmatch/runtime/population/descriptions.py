"""What a designer says of their items, and the difficulty that an item starts from because of it."""

import reprlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, unknown, within
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime.population.columns import Banked, Column, column_of
from evenmatch.runtime.population.ids import Id, id_text, listed
from evenmatch.runtime.population.item import DIFFICULTY
from evenmatch.runtime.population.parameters import Prior, Priors, Values
from evenmatch.runtime.population.records import Records, record_type, require_no_negatives

MOST_TOPICS = 2_000
MOST_TOPICS_EACH = 6
_HARDEST_GUESS = 10
PRIORS: Priors = {"distrust": Prior([0.25], 0.3)}
"""How far a guess gives way to the usual difficulty of its topic."""
_DESCRIPTION = record_type({"guess": (), "guessed": (), "topics": (MOST_TOPICS_EACH,)})
"""Topics are numbered from 1, and 0 fills the rest."""
_SUMS = record_type(dict.fromkeys(("weight", "difficulty", "guess"), ()))
"""Over a topic's items, each weighted by how well it is known. An item with no guess counts as rightly guessed."""
_AMONG_ITEMS, _AMONG_TOPICS = 0.6, 0.6
"""The variances of difficulty that those weights assume."""


class Description(NamedTuple):
    """What is said of one item. What is not said stays as it was."""

    topics: list[str] | None
    guess: float | None
    has_guess: bool
    """Whether the guess was given, if only as None."""


def description_of(item: Id, given: Any) -> Description:
    """Check what a user said of an `item`."""
    if not isinstance(given := {} if given is None else given, Mapping):
        raise InputError(f"the item {item!r} needs a dict of its topics and difficulty, not {reprlib.repr(given)}")
    for key in given:
        if key not in ("topics", "difficulty"):
            raise unknown(f"key of the item {item!r},", key, ("topics", "difficulty"))
    topics, guess = given.get("topics"), given.get("difficulty")
    topics = [] if topics is None else [topics] if isinstance(topics, str | int) else topics
    names = [id_text(one, "a topic") for one in listed(topics, f"the topics of {item!r}", MOST_TOPICS_EACH)]
    if guess is not None:
        guess = within(guess, f"the difficulty of {item!r}, in log-odds,", -_HARDEST_GUESS, _HARDEST_GUESS)
    return Description(sorted(set(names)) if "topics" in given else None, guess, "difficulty" in given)


class Descriptions:
    """A record for each item, the `names` of the topics, and how hard each topic's items have proved."""

    def __init__(self) -> None:
        self.items, self._sums = Records(_DESCRIPTION), Records(_SUMS)
        self._sums.add()  # for the items with a guess and no topic
        self.names: dict[str, int] = {}
        self.in_use = False
        """Whether any item was ever described."""
        self._members: list[list[int]] = []
        """By topic. It is empty until it is needed."""

    def number(self, topic: object) -> int:
        if (name := id_text(topic, "a topic")) not in self.names:
            raise unknown("topic", topic, list(self.names)[:30] or ["none, as no item has one"])
        return self.names[name]

    def members(self, topic: int) -> Array:
        """Return the indices of a `topic`'s items."""
        if not self._members:
            self._members = [[] for _ in range(len(self.names) + 1)]
            for item, topics in enumerate(self.items.used["topics"].astype(int).tolist()):
                for own in topics:
                    if own:
                        self._members[own].append(item)
        return np.array(self._members[topic], int)

    def topics_of(self, index: Array) -> tuple[list[Array], list[Column]]:
        """Return the items' first topics [n], their second ones, and so on; and the share of each in its item."""
        topics = self.items.rows.take(index)["topics"].astype(int)
        counts = (topics > 0).sum(axis=1)
        slots = [topics[:, slot] for slot in range(int(counts.max()))]
        return slots, [column_of((own > 0) / np.maximum(counts, 1)) for own in slots]

    def start(self, index: Array, values: Values) -> Banked:
        """Return the difficulty that is expected of each item, from its guess and the other items of its topics."""
        if not self.in_use:
            return 0.0
        guess, guessed = self.items.read(index)[:2]
        start = guess
        for topics, share in self._groups(index):
            weight, difficulty, guesses = self._sums.read(topics)
            if_guessed = values.each["distrust"][0] * (guesses - weight * guess) - guesses
            start = start + share * (difficulty + guessed * if_guessed) / (weight + 1 / _AMONG_TOPICS)
        return start

    def _groups(self, index: Array) -> list[tuple[Array, Column]]:
        """As `topics_of`, in pairs. The items that have only a guess are a group too."""
        slots, shares = self.topics_of(index)
        described = self.items.rows.take(index)
        alone = described["guessed"] * (described["topics"][:, 0] == 0)
        return [*zip(slots, shares, strict=True), *([(0 * index, column_of(alone))] if alone.any() else [])]

    def count(self, index: Array, traits: Array, sign: int) -> None:
        """Add some different items, whose `ITEM` records are `traits`, to their topics' sums; or with −1, take out."""
        precision, pull = traits["precision"][:, DIFFICULTY], traits["pull"][:, DIFFICULTY]
        weight, difficulty = np.array([precision, pull]) / (1 + _AMONG_ITEMS * precision)
        described = self.items.rows[index]
        guess = np.where(described["guessed"], weight * described["guess"], difficulty)
        for topics, share in self._groups(index):
            self._sums.add_to(topics, [column_of(sign * share * one) for one in (weight, difficulty, guess)])

    def require_room(self, described: list[Description]) -> None:
        if len({name for one in described for name in one.topics or ()} | self.names.keys()) > MOST_TOPICS:
            raise InputError(f"the topics may number at most {MOST_TOPICS:,}")

    def describe(self, index: Array, described: list[Description], traits: Array) -> None:
        """Put what is `described` in place of what was said of some different items, whose records are `traits`."""
        new = self.items.rows[index]
        for record, (topics, guess, has_guess) in zip(new, described, strict=True):
            if has_guess:
                record["guess"], record["guessed"] = guess or 0, guess is not None
            if topics is not None:
                numbers = [self.names.setdefault(name, len(self.names) + 1) for name in topics]
                record["topics"] = numbers + [0] * (MOST_TOPICS_EACH - len(numbers))
        if (changed := new != self.items.rows[index]).any():
            self.in_use, self._members = True, []
            self._sums.add(len(self.names) + 1 - self._sums.count)
            self.count(index[changed], traits[changed], -1)
            self.items.rows[index] = new
            self.count(index[changed], traits[changed], 1)

    def given(self) -> list[dict[str, Any]]:
        """Return what is said of each item, as a user would give it."""
        names = list(self.names)
        return [
            {"topics": [names[int(one) - 1] for one in topics if one], "difficulty": guess if guessed else None}
            for guess, guessed, topics in self.items.used.tolist()
        ]

    def shared(self) -> dict[str, Any]:
        return {"topics": list(self.names), "topic_sums": packed(self._sums.used)}

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        names = {name: number + 1 for number, name in enumerate(state["topics"])}
        sums = unpacked(state["topic_sums"], _SUMS, len(names) + 1, "topics")
        require_no_negatives("topics", sums["weight"] + 1e-6, len(names) - len(state["topics"]))
        self.names, self.in_use, self._sums = names, True, Records(_SUMS)
        self._sums.add(len(sums))
        self._sums.rows[: len(sums)] = sums

    def thaw(self, text: str) -> None:
        """Take the items' records, as they were packed."""
        items = unpacked(text, _DESCRIPTION, self.items.count, "topics")
        require_no_negatives("topics", items["topics"], len(self.names) - items["topics"])
        self.items.rows[: len(items)] = items
