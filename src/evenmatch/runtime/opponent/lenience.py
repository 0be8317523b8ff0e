"""Weakness that is learned: the opponent lets sound play succeed, and still punishes a blunder.

Lateness and wrong guesses fall on good and bad moves alike, so against them a wild swing lands as often as a
well-timed one. A game that can tell a blunder teaches two manners instead, guarded and not, which the strength mixes.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.policy import Header

_GOLDEN = (5**0.5 - 1) / 2


class Lenience(NamedTuple):
    """Two of a policy's inputs. With neither, it plays for its band, or to win."""

    hesitant: Array = False
    """It takes no point but from a blunder."""
    unguarded: Array = False
    """It gives up a point to anything but a blunder."""


NONE, INPUTS = Lenience(), Lenience._fields


def learned_by(header: Header) -> bool:
    return INPUTS[0] in header.inputs


def with_dial(header: Header, exchanges: dict[str, float]) -> Header:
    """That of a policy which has learned it. Were it late or unsure too, it would miss the player's blunders."""
    return replace(header, lateness=0, least_sureness=1, exchanges=exchanges)


def at_strength(header: Header, observation: Array, strength: Array, free: Array, xp: Namespace = np) -> Lenience:
    """It is lenient only while it is `free` of its band.

    Steps of the golden ratio spread the guarded exchanges evenly. With dice, a run of luck would decide many rounds.
    """
    if not header.exchanges:
        return NONE
    count = sum(weight * observation[..., header.observations.index(name)] for name, weight in header.exchanges.items())
    turned = count * _GOLDEN
    return Lenience(free, free & (guard(strength) < turned - xp.floor(turned)))


def guard(strength: Array) -> Array:
    """The share of exchanges that it guards. It rises slowly where most players are, so that the dial is fine there."""
    return 0.1 + 0.55 * strength + 0.35 * strength**8
