"""Comparing a game's arms, with intervals that stay valid however often they are looked at.

Each is an asymptotic confidence sequence (Waudby-Smith, Arbour, Sinha, Kennedy and Ramdas 2024), from Robbins's normal
mixture. The player is the unit. An arm and the baseline are compared only on players who could have drawn either.
"""

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

from evenmatch.store.arm_tests import ArmTest, Live
from evenmatch.store.tallies import OUTCOMES

ALPHA = 0.05
"""The chance of ever showing a false difference among the arms that begin a test."""
LATER_ALPHA = 0.01
"""The same among all that are added later."""
FEWEST = 30
"""With fewer players in an arm, their mean is too far from normal for an interval."""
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


def _weighted(groups: Sequence[tuple[float, Sums]]) -> Sums:
    """Pool groups of players, each with a weight, into the sums of an unweighted sample that would tell as much.

    It has their weighted mean, the variance of that mean, and Kish's effective number of players.
    """
    mass = sum(weight * count for weight, (count, _, _) in groups)
    if not mass:
        return 0, 0, 0
    mean = sum(weight * total for weight, (_, total, _) in groups) / mass
    count, total, squares = (sum(weight**2 * sums[i] for weight, sums in groups) for i in range(3))
    size, variance = mass**2 / count, (squares - 2 * mean * total) / count + mean**2
    return size, size * mean, size * (variance + mean**2)


def _pooled(test: ArmTest, live: Live, arm: str, other: str) -> dict[str, tuple[int, Sums]]:
    """For each outcome, how many of an arm's players could as well have drawn the `other`, and their weighted sums.

    A player weighs as much as their chance of drawing the other of the two (overlap weights: Li, Morgan and Zaslavsky
    2018). So both arms have the same mix of early and late players, whatever the chances were.
    """
    phases = [
        (chances[other] / (chances[arm] + chances[other]), sums[arm]["outcomes"])
        for chances, sums in test.shared((arm, other), live)
        if arm in sums
    ]
    return {
        name: (sum(own[name][0] for _, own in phases), _weighted([(weight, own[name]) for weight, own in phases]))
        for name in OUTCOMES
    }


def _alpha(test: ArmTest, arm: str) -> float:
    """This arm's share of the chance of a false verdict. Arms that join later do not change it."""
    founders = next(phase["chances"] for phase in test.phases if len(phase["chances"]) > 1)
    if arm in founders:
        return ALPHA / len(founders.keys() - {test.baseline})
    place = [name for name in test.arms if name not in founders].index(arm) + 1
    return LATER_ALPHA / (place * (place + 1))


def _shown(players: int, sums: Sums) -> dict[str, Any]:
    return {"players": int(players), "mean": sums[1] / sums[0] if players else None}


def outcomes(test: ArmTest, live: Live, arm: str) -> dict[str, dict[str, Any]]:
    """Give the number of `players` and the `mean` of each of an arm's outcomes.

    Any arm but the baseline also has the same of the `baseline` players whom it is compared with, the interval of its
    `difference` from them, and a `verdict`.
    """
    own = _pooled(test, live, arm, test.baseline)
    found = {name: _shown(*pooled) for name, pooled in own.items()}
    if arm != test.baseline:
        alpha = _alpha(test, arm) / len(OUTCOMES)
        for name, (players, sums) in _pooled(test, live, test.baseline, arm).items():
            ends = difference(own[name][1], sums, alpha)
            verdict = (
                "too early to tell" if not ends or ends[0] <= 0 <= ends[1] else "higher" if ends[0] > 0 else "lower"
            )
            found[name] |= {"baseline": _shown(players, sums), "difference": ends, "verdict": verdict}
    return found
