"""Comparing a game's arms, with intervals that stay valid however often they are looked at.

Each is an asymptotic confidence sequence (Waudby-Smith, Arbour, Sinha, Kennedy and Ramdas 2024), from Robbins's normal
mixture. The player is the unit. The 5% chance of ever showing a false difference is shared by all comparisons.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

ALPHA, FEWEST = 0.05, 30
_MIXTURE = 250
"""The intervals are at their best for about ten times this many players in an arm."""

Sums: TypeAlias = Sequence[float]
"""The number of players, the sum of their outcomes, and the sum of the squares."""


def _variance(sums: Sums) -> float:
    """Two made-up players, at 0 and 1, keep it above 0 while everyone has done the same."""
    count, total, squares = sums[0] + 2, sums[1] + 1, sums[2] + 1
    return max(squares - total**2 / count, 0) / (count - 1)


def difference(one: Sums, other: Sums, alpha: float) -> list[float] | None:
    """The interval of the first mean less the second, or None while either has too few players."""
    if min(one[0], other[0]) < FEWEST:
        return None
    evidence = 2 / (1 / one[0] + 1 / other[0]) / _MIXTURE
    error = math.sqrt(_variance(one) / one[0] + _variance(other) / other[0])
    half = error * math.sqrt((1 + 1 / evidence) * math.log((1 + evidence) / alpha**2))
    middle = one[1] / one[0] - other[1] / other[0]
    return [middle - half, middle + half]


def compared(arms: Sequence[Mapping[str, Sums]]) -> list[dict[str, dict[str, Any]]]:
    """Each arm's outcomes. All but the first also have their `difference` from the first, and a `verdict`."""
    found: list[dict[str, dict[str, Any]]] = []
    for arm in arms:
        own: dict[str, dict[str, Any]] = {}
        for name, sums in arm.items():
            own[name] = {"players": int(sums[0]), "mean": sums[1] / sums[0] if sums[0] else None}
            if found:
                ends = difference(sums, arms[0][name], ALPHA / len(arm) / (len(arms) - 1))
                verdict = (
                    "too early to tell" if not ends or ends[0] <= 0 <= ends[1] else "higher" if ends[0] > 0 else "lower"
                )
                own[name] |= {"difference": ends, "verdict": verdict}
        found.append(own)
    return found
