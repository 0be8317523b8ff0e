"""The numbers of each version of the rules. A released version never changes, since policies have learned it.

By the first, every attack can be seen coming and punished, so between equals the best play is to wait. By the second,
no choice is safe: a punch stops a kick, waiting to duck beats a punch, and a kick lands on whoever waits.
"""

from typing import NamedTuple

from evenmatch.core.errors import whole


class Attack(NamedTuple):
    """Times are in ticks, and lengths in centimetres."""

    lands: int
    """The attack's age when it hits or misses. Its age is 1 on the tick that starts it."""
    ticks: int
    """Wind-up and recovery together."""
    reach: int
    """From where it starts, so with its lunge."""
    damage: int
    push: int
    stamina: int
    lunge: int = 0
    """How far it carries the fighter on each tick until it lands."""
    stale_damage: int = 0


class Rules(NamedTuple):
    """All that differs between versions."""

    version: int
    punch: Attack
    kick: Attack
    stage: int
    """Its length, in centimetres."""
    reel: int
    """The ticks for which a fighter reels from a hit."""
    reaction: int
    """Ticks from a move to the earliest answer that the `seen_` observations allow."""
    stale_after: int = 0
    """After so many of one attack with no pause, more do only their `stale_damage`. 0 for never."""


FIRST = Rules(
    version=1,
    punch=Attack(lands=5, ticks=10, reach=110, damage=5, push=20, stamina=16),
    kick=Attack(lands=9, ticks=20, reach=170, damage=10, push=40, stamina=30),
    stage=800,
    reel=4,
    reaction=3,
)
SECOND = Rules(
    version=2,
    punch=FIRST.punch._replace(lunge=4, stale_damage=1),
    kick=FIRST.kick._replace(ticks=15, push=20, lunge=5, stale_damage=4),
    stage=340,
    reel=5,
    reaction=4,
    stale_after=2,
)
ALL, NEWEST = (FIRST, SECOND), SECOND


def numbered(version: object) -> Rules:
    """Return the rules of a version that a user gave. Raises InputError if there is none."""
    return ALL[whole(version, "the version of the rules", 1, NEWEST.version) - 1]
