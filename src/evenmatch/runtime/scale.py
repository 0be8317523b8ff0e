"""The user's own units of difficulty. Inside a controller, a difficulty is a position: 0 is easiest, 1 hardest."""

import math
import warnings
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any, TypeAlias, TypedDict

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, finite, plain, two_of, unknown, within

Level: TypeAlias = str | float


class Units(TypedDict, total=False):
    """A scale as it is stored."""

    scale: list[float]
    levels: list[str | float]
    log: bool


@dataclass(frozen=True)
class Range:
    """Any number from `easiest` to `hardest`, either of which may be the larger."""

    easiest: float = 0.0
    hardest: float = 1.0
    log: bool = False
    """Whether equal steps are equal ratios."""

    @property
    def span(self) -> float:
        """In its own units, or in powers of ten."""
        return abs(self._axis(self.hardest) - self._axis(self.easiest))

    def _axis(self, value: float) -> float:
        return math.log10(value) if self.log else value

    def positions(self, values: Array) -> Array:
        """For many at once, unchecked."""
        return np.abs((np.log10(values) if self.log else values) - self._axis(self.easiest)) / self.span

    def values(self, positions: Array) -> Array:
        exact = self._axis(self.easiest) + positions * (self._axis(self.hardest) - self._axis(self.easiest))
        return 10**exact if self.log else exact

    def value(self, position: float) -> float:
        if position in (0, 1):
            return self.hardest if position else self.easiest
        low, high = sorted((self.easiest, self.hardest))
        exact = self.values(position)
        # Rounding far below the size turns 0.7000000000000001 back into 0.7.
        return min(max(round(exact, 12 - math.floor(math.log10(exact if self.log else self.span))), low), high) + 0.0

    def position(self, value: object, what: str) -> float:
        number = within(value, what, *sorted((self.easiest, self.hardest)))
        return abs(self._axis(number) - self._axis(self.easiest)) / self.span

    def snapped(self, position: float) -> float:
        return position

    def to_json(self) -> dict[str, Any]:
        return {"scale": [self.easiest, self.hardest]} | ({"log": True} if self.log else {})


@dataclass(frozen=True)
class Levels:
    """Names or numbers, easiest first. They count as evenly spaced."""

    levels: tuple[Level, ...]

    @property
    def span(self) -> int:
        return len(self.levels) - 1

    def value(self, position: float) -> Level:
        return self.levels[math.floor(position * self.span + 0.5)]

    def position(self, value: object, what: str) -> float:
        value = plain(value)
        if not isinstance(value, str | int | float) or value not in self.levels:
            raise unknown(f"level as {what},", value, map(repr, self.levels))
        return self.levels.index(value) / self.span

    def snapped(self, position: float) -> float:
        """The position of the nearest level."""
        return math.floor(position * self.span + 0.5) / self.span

    def to_json(self) -> dict[str, Any]:
        return {"levels": list(self.levels)}


Scale: TypeAlias = Range | Levels


def scale_of(scale: Any = None, levels: Any = None, log: Any = None) -> Scale:
    """From a pair (easiest, hardest), text such as "1000:100", or a list of levels. With neither, 0..1."""
    if log is not None and not isinstance(plain(log), bool):
        raise InputError(f"log is True or False, not {log!r}")
    if levels is None:
        return _range((0, 1) if scale is None else scale, bool(log))
    if scale is not None:
        raise InputError("give either a scale or levels, not both")
    if isinstance(levels, str | bytes | Set | Mapping) or not isinstance(levels, Iterable):
        raise InputError(f"levels are a list of names or numbers, easiest first, not {levels!r}")
    listed = tuple(map(plain, levels))
    for level in listed:
        if not isinstance(level, str):
            finite(level, "a level that is not text")
    if len(listed) < 2 or len(set(listed)) < len(listed):
        raise InputError(f"give at least two levels, and each of them once, not {list(listed)!r}")
    return Levels(listed)


def _range(scale: Any, log: bool) -> Range:
    if (pair := two_of(scale)) is None:
        raise InputError(f"a scale is two numbers, the easiest and the hardest, not {scale!r}")
    ends = Range(finite(pair[0], "the scale's easiest end"), finite(pair[1], "the scale's hardest end"), log)
    if log and min(ends.easiest, ends.hardest) <= 0:
        raise InputError(f"a logarithmic scale needs two ends above 0, not {scale!r}")
    if not 0 < ends.span < math.inf:
        raise InputError(f"a scale's ends must differ, by a finite amount, unlike {scale!r}")
    return ends


def log_hint(scale: Scale, option: str) -> str | None:
    """Advice for a linear scale whose ends are a factor of 1,000 apart, nearly all of which is its top decade."""
    if isinstance(scale, Range) and not scale.log:
        low, high = sorted((scale.easiest, scale.hardest))
        if low > 0 and high / low >= 1000:
            return f"The scale {low:g} to {high:g} spans decades: if equal ratios are equal steps on it, give {option}."
    return None


def warn_of_decades(scale: Scale, log: bool | None) -> None:
    """To the caller's caller, unless they said whether it is `log`."""
    if log is None and (hint := log_hint(scale, "log=True (else log=False)")):
        warnings.warn(hint, stacklevel=3)
