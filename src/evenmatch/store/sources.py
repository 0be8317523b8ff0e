"""How much the trials from one network address may teach of a hosted game. Names cost nothing, so they bound nothing.

A source may teach an allowance of about one player's session, and a fiftieth of what the game has been taught. Where
several sources are busy, as schools are, each may teach as much as the fourth busiest has played.

A game's first sources, its founders, have nobody to be compared with, and one may be a whole class. So they teach in
full until the game has a dozen sources. Meanwhile the others' first trials are witnesses: if those are forecast better
without what the founders taught beyond their bound, `relearning.review` takes it back.
"""

import hashlib
import ipaddress
from dataclasses import dataclass, field
from typing import NamedTuple

ALLOWANCE, SHARE, ITEM_ALLOWANCE = 70.0, 0.02, 3.0
"""The first is in `worth`, and the last in trials of one item."""
MEMORY = 200_000
"""A population remembers about so many trials, so the share is of no more."""
HALF_LIFE, _FADING_STEP = 7 * 86_400, 3600
"""Seconds in which a source wins back half of its bound, and the least that is worth accounting for."""
PEERS, FOUNDING_PLAYERS, FOUNDING_SOURCES = 4, 8, 12
WITNESSED, REVIEWS = 20, (64, 128, 256, 512)
"""The trials for which one source is a witness, and the numbers of witnessed trials at which there is a review."""
_COUNTED, _TAGS, _IPV6_PREFIX, _LEAST_WEIGHT = 32, 4096, 48, 0.25


def tag_of(address: str, salt: int) -> int:
    """The source that an address belongs to, as one of 4,096 numbers. A million addresses share each, so it names none.

    One IPv6 customer may hold a whole /48. Whatever is no address is all one source.
    """
    try:
        ip = ipaddress.ip_address(address)
    except ValueError:
        network = b""
    else:
        if ip.version == 6:
            ip = ip.ipv4_mapped or ip.sixtofour or (ip.teredo[1] if ip.teredo else ip)
        network = ip.packed[: _IPV6_PREFIX // 8]
    return int.from_bytes(hashlib.sha256(str(salt).encode() + network).digest()) % _TAGS


def worth(earlier: int) -> float:
    """Of a trial, after so many `earlier` ones of its player. The first few say most of what newcomers are like."""
    return 1 + 30 / (1 + earlier) ** 2


def _weight(room: float) -> float:
    """Of a trial, when a bound has room for so many like it. A sliver is nothing, or a flood would count as trials."""
    return min(room, 1.0) if room >= _LEAST_WEIGHT else 0.0


def _count(counts: dict[str, list[float]], key: str, *amounts: float) -> None:
    """Add to the counts of `key`, and keep only the keys whose first count is largest (Misra and Gries 1982)."""
    counts[key] = [old + new for old, new in zip(counts.get(key, [0.0] * len(amounts)), amounts, strict=True)]
    if len(counts) > _COUNTED:
        least = min(own[0] for own in counts.values())
        kept = {name: [max(one - least, 0.0) for one in own] for name, own in counts.items() if own[0] > least}
        counts.clear()
        counts.update(kept)


class Weighed(NamedTuple):
    weight: float
    """In 0..1: how much the trial may teach of the game."""
    is_witness: bool


@dataclass
class Sources:
    """One game's account of who has taught it. It is plain JSON, and stays small however many there are."""

    taught: float = 0.0
    """The worth of all that the game has been taught."""
    players: int = 0
    sources: int = 0
    at: float = 0.0
    """When the counts last faded, in Unix seconds."""
    busiest: dict[str, list[float]] = field(default_factory=dict)
    """By source: the worth of what it has played, and of what it has taught within its bound."""
    items: dict[str, list[float]] = field(default_factory=dict)
    """By source and item: the trials that it has taught."""
    founders: dict[str, float] = field(default_factory=dict)
    """By source: the worth of what it has played on trust."""
    witnesses: dict[str, int] = field(default_factory=dict)
    witnessed: int = 0
    doubted: bool = False
    """Whether a review found against the founders."""

    @classmethod
    def after(cls, trials: float) -> "Sources":
        """For a game that has been taught so many trials already, as by a fit. With any, it has no founders."""
        return cls(trials, FOUNDING_PLAYERS, FOUNDING_SOURCES) if trials else cls()

    def weigh(self, tag: int | None, earlier: int, at: float, item: tuple[int, int] | None = None) -> Weighed:
        """Account for a trial from the source `tag`, or with None from the owner, whose players each count as one.

        Its player has had `earlier` trials. `item` is the number of the item played, and the size of its bank.
        """
        source, played = str(tag), worth(earlier)
        self._fade(at)
        self.sources += not earlier if tag is None else source not in self.busiest
        weight = 1.0 if tag is None else self._within_bound(source, played, item)
        may_found = tag is not None and (source in self.founders or self.players < FOUNDING_PLAYERS)
        if may_found and self.sources < FOUNDING_SOURCES:
            self.founders[source] = self.founders.get(source, 0) + played
            weight = weight if self.doubted else 1.0
        self.players += not earlier
        self.taught += weight * played
        return Weighed(weight, self._hear(source, earlier if tag is None else self.witnesses.get(source, 0)))

    def _fade(self, at: float) -> None:
        if at - self.at >= _FADING_STEP:
            kept, self.at = 0.5 ** ((at - self.at) / HALF_LIFE), at
            for own in (*self.busiest.values(), *self.items.values()):
                own[:] = [kept * one for one in own]

    def _within_bound(self, source: str, played: float, item: tuple[int, int] | None) -> float:
        _count(self.busiest, source, played, 0)
        own = self.busiest.get(source, [0.0, 0.0])
        peer = sorted([0.0] * PEERS + [counts[0] for counts in self.busiest.values()])[-PEERS]
        bound = max(ALLOWANCE + SHARE * min(self.taught, MEMORY), peer)
        weight = _weight((bound - own[1]) / played)
        if item and weight:  # a client says which item it played, and could spend its whole bound on one
            pair = f"{source} {item[0]}"
            weight = min(_weight(ITEM_ALLOWANCE + bound / item[1] - self.items.get(pair, [0.0])[0]), weight)
            _count(self.items, pair, weight)
        own[1] += weight * played
        return weight

    def _hear(self, source: str, heard: int) -> bool:
        """It depends on no weight, so the same trials are witnesses whether or not the founders are doubted."""
        suspects = [founder for founder, played in self.founders.items() if played > 2 * ALLOWANCE]
        if not suspects or source in suspects or heard >= WITNESSED or self.witnessed >= REVIEWS[-1]:
            return False
        self.witnessed += 1
        self.witnesses = self.witnesses | {source: heard + 1} if self.witnessed < REVIEWS[-1] else {}
        return True
