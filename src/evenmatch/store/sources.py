"""How much the trials from one network address may teach of a hosted game. Names cost nothing, so they bound nothing.

A source may teach an allowance of about one player's session, and a fiftieth of what the game has been taught. Where
several sources are busy, as schools are, each may teach as much as the fourth busiest has played.

A game's first sources, its founders, have nobody to be compared with, and one may be a whole class. So they teach in
full until the game has a dozen sources. Meanwhile the others' first trials are witnesses: if those are forecast better
without what the founders taught beyond their bound, `Relearning.review` takes it back.
"""

import hashlib
import ipaddress
from dataclasses import dataclass, field

ALLOWANCE = 70.0
"""What any source may teach, in `worth`: about one player's session."""
SHARE = 0.02
"""What it may teach beside, as a share of all that the game has been taught."""
MEMORY = 200_000
"""A population remembers about so many trials, so the share is of no more."""
ITEM_ALLOWANCE = 3.0
"""The trials of one item that any source may teach, beside that item's part of its bound."""
HALF_LIFE = 7 * 86_400
"""The seconds in which a source wins back half of its bound."""
PEERS = 4
"""Where so many sources are busy, each may teach as much as the least busy of them has played."""
FOUNDING_PLAYERS = 8  # the sources of a game's first so many players are its founders
FOUNDING_SOURCES = 12  # who teach in full until it has so many sources
WITNESSED = 20  # a source is a witness for so many trials
REVIEWS = 64, 128, 256, 512  # the founders are reviewed at so many witnessed trials
_FADING_STEP = 3600  # the fewest seconds that are worth accounting for
_COUNTED = 32  # how many of the busiest sources the account holds
_TAGS = 4096  # few enough that a million addresses share each
_IPV6_PREFIX = 48  # one customer may hold all the addresses that share so many bits
_LEAST_WEIGHT = 0.25  # a sliver is nothing, or a flood would count as trials


def tag_of(address: str, salt: int) -> int:
    """Return the source of an address, as a number that names no address. Whatever is no address is one source."""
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
    """Value a trial, after so many `earlier` ones of its player. The first few tell most of newcomers."""
    return 1 + 30 / (1 + earlier) ** 2


def _weight(room: float) -> float:
    """Return a trial's weight, when a bound has room for so many like it."""
    return min(room, 1.0) if room >= _LEAST_WEIGHT else 0.0


def _count(counts: dict[str, list[float]], key: str, *amounts: float) -> None:
    """Add to the counts of `key`, and keep only the keys whose first count is largest (Misra and Gries 1982)."""
    counts[key] = [old + new for old, new in zip(counts.get(key, [0.0] * len(amounts)), amounts, strict=True)]
    if len(counts) > _COUNTED:
        least = min(own[0] for own in counts.values())
        kept = {name: [max(one - least, 0.0) for one in own] for name, own in counts.items() if own[0] > least}
        counts.clear()
        counts.update(kept)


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
        """Begin the account of a game that was taught so many trials, as by a fit. With any, it has no founders."""
        return cls(trials, FOUNDING_PLAYERS, FOUNDING_SOURCES) if trials else cls()

    def weigh(
        self, tag: int | None, earlier: int, at: float, item: tuple[int, int] | None = None
    ) -> tuple[float, bool]:
        """Account for a trial from the source `tag`, or with None from the owner, whose players each count as one.

        Its player has had `earlier` trials. `item` is the number of the item played, and the size of its bank.
        Returns how much the trial may teach of the game, in 0..1, and whether it is a witness.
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
        return weight, self._hear(source, earlier if tag is None else self.witnesses.get(source, 0))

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
        """Count a trial as a witness, if it is one. No weight comes into it, so doubting the founders changes none."""
        suspects = [founder for founder, played in self.founders.items() if played > 2 * ALLOWANCE]
        if not suspects or source in suspects or heard >= WITNESSED or self.witnessed >= REVIEWS[-1]:
            return False
        self.witnessed += 1
        self.witnesses = self.witnesses | {source: heard + 1} if self.witnessed < REVIEWS[-1] else {}
        return True
