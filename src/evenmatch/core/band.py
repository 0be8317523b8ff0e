"""The band, its three zones, and the rewards that the two papers build on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError, finite, two_of


@dataclass(frozen=True)
class Band:
    """The range low..high, ends included, in which a signal (a lead or a score) should stay."""

    low: float
    high: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "low", finite(self.low, "a band's low end"))
        object.__setattr__(self, "high", finite(self.high, "a band's high end"))
        if self.low > self.high:
            raise InputError(f"the band {self} is back to front: write the low end first")

    @classmethod
    def of(cls, band: "BandLike") -> "Band":
        """A band from a pair of numbers, or from text such as "-20:10"."""
        if isinstance(band, Band):
            return band
        if (ends := two_of(band)) is None:
            raise InputError(f"a band is two numbers, written LOW:HIGH or (low, high), not {band!r}")
        return cls(*ends)

    def inside(self, limits: "Band", why: str) -> "Band":
        """This band, if it lies within `limits`. `why` tells the user where the limits come from."""
        if self.low < limits.low or self.high > limits.high:
            raise InputError(f"the band {self} must lie within {limits}, {why}")
        return self

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def contains(self, signal: Array) -> Array:
        return zone(signal, self.low, self.high) == 0

    def __iter__(self) -> Iterator[float]:
        return iter((self.low, self.high))

    def __str__(self) -> str:
        return f"{self.low:g}:{self.high:g}"


BandLike: TypeAlias = Band | tuple[float, float] | list[float] | str

SCORE_BAND = Band(0.7, 0.9)
"""Rahimi et al.'s band of scores."""

# Scores are ratios, and 7/10 in float32 falls just short of 0.7.
_ROUNDING = 1e-6


def zone(signal: Array, low: Array, high: Array) -> Array:
    """−1 below the band (subjugated), 0 inside it (balanced), +1 above it (rebellious)."""
    return 1 * (signal > high + _ROUNDING) - 1 * (signal < low - _ROUNDING)


def bcr(lead: Array, bc: float, max_lead: float = 100, xp: Namespace = np) -> Array:
    """The reward of Noblega et al. (2019), Eq. 2, for the band 0..`bc`.

    It rises from 0 to 1 across the band, and falls to −1 at a lead of ±`max_lead`. With `bc` = 0
    the band is its own upper edge, so a lead of 0 pays 1.
    """
    balanced = lead / bc if bc > 0 else 1.0
    rebellious = -(lead - bc) / (max_lead - bc) if bc < max_lead else 0.0
    return xp.where(lead < 0, lead / max_lead, xp.where(lead <= bc, balanced, rebellious))


def hold_reward(lead: Array, low: Array, high: Array, scale: float, xp: Namespace = np) -> Array:
    """Our reward for any band: 0 at its middle, −0.1 at its edges, and from −0.6 to −2.1 outside it.

    It is never positive, so dragging a round out earns nothing. `scale` is the distance from the band
    over which the penalty grows.
    """
    outside = xp.maximum(low - lead, lead - high)
    off_centre = xp.minimum(((2 * lead - low - high) / xp.maximum(high - low, _ROUNDING)) ** 2, 1)
    return -0.1 * off_centre - xp.where(zone(lead, low, high) == 0, 0, 2 - 1.5 / (1 + abs(outside) / scale))


def r1(score: Array, difficulty: Array, band: Band = SCORE_BAND, xp: Namespace = np) -> Array:
    """Rahimi et al. (2023), Eq. 2: 0 above the band, +1 inside it, −1 below."""
    side = zone(score, *band)
    return xp.where(side == 0, 1.0, xp.where(side > 0, 0.0, -1.0))


def r2(score: Array, difficulty: Array, band: Band = SCORE_BAND, xp: Namespace = np) -> Array:
    """Eq. 3: −0.5 above the band, +1 inside it, −1 up to 0.3 below it, −2 further down."""
    side = zone(score, *band)
    below = xp.where(zone(score, band.low - 0.3, band.high) < 0, -2.0, -1.0)
    return xp.where(side == 0, 1.0, xp.where(side > 0, -0.5, below))


def r3(score: Array, difficulty: Array, band: Band = SCORE_BAND, xp: Namespace = np) -> Array:
    """Eq. 4: 0.35 × score × difficulty, whatever the band."""
    return 0.35 * score * difficulty


SCORE_REWARDS = {"r1": r1, "r2": r2, "r3": r3}
