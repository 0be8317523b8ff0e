"""How often the comparison of arms shows a difference, on simulated players."""

import collections
import itertools
from collections.abc import Callable, Iterator

import numpy as np
from results import main, row, table

from evenmatch.research import arms
from evenmatch.store import arm_tests
from evenmatch.store.tallies import OUTCOMES

NAMES = ("a", "b", "c", "d", "e")
RETURNS = {"return_after_1_day": 0.4, "return_after_7_days": 0.15}
"""The usual rate of each."""
DAYS_A_CHANGE = 7
"""How often the arms change, on average; and, at other times, the audience."""

Plan = Callable[[np.random.Generator, int], tuple[np.ndarray, np.ndarray]]
"""Gives which arms are offered [days, arms], and the audience [days]: a factor on newcomers' number and keenness."""


def steady(_: np.random.Generator, days: int) -> tuple[np.ndarray, np.ndarray]:
    return np.ones((days, 2), bool), np.ones(days)


def _audience(rng: np.random.Generator, days: int) -> np.ndarray:
    return rng.uniform(0.3, 1.7, days + 1)[np.cumsum(rng.random(days) < 1 / DAYS_A_CHANGE)]


def changing(rng: np.random.Generator, days: int) -> tuple[np.ndarray, np.ndarray]:
    """It begins with two arms. Each change adds, pauses or restores one of five, which may be the baseline."""
    switched = np.eye(len(NAMES), dtype=int)[rng.integers(len(NAMES), size=days)]
    switched *= rng.random((days, 1)) < 1 / DAYS_A_CHANGE
    switched[0] = np.arange(len(NAMES)) < 2
    return switched.cumsum(axis=0) % 2 == 1, _audience(rng, days)


def added_and_paused(rng: np.random.Generator, days: int) -> tuple[np.ndarray, np.ndarray]:
    """The last of three arms is added after a week, and is paused for the fourth."""
    offered = np.ones((days, 3), bool)
    offered[:7, -1] = offered[21:28, -1] = False
    return offered, _audience(rng, days)


def _cohorts(
    rng: np.random.Generator, offered: np.ndarray, audience: np.ndarray, daily: int, gain: float
) -> np.ndarray:
    """The sums [outcomes, days, arms, 3] of each day's newcomers. The last arm has the `gain` in its returns.

    Keen players do more of everything. Whoever's arm is paused before an outcome is settled gets 0 for it.
    """
    joined = rng.poisson(offered * (daily * audience / np.maximum(offered.sum(axis=1), 1))[:, None])
    cohort = np.repeat(np.arange(joined.size), joined.ravel())
    day, arm = np.divmod(cohort, offered.shape[1])
    keenness, gains = rng.beta(2, 2, len(day)) * audience[day], np.where(arm == offered.shape[1] - 1, gain, 1)
    values = {"in_band": rng.beta(1 + 2 * keenness, 1), "trials_a_session": rng.lognormal(2 + keenness, 1)}
    values |= {name: rng.random(len(day)) < 2 * keenness * rate * gains for name, rate in RETURNS.items()}
    paused, sums = np.vstack([np.zeros(offered.shape[1]), np.cumsum(~offered, axis=0)]), []
    for name, (wait, _) in OUTCOMES.items():
        value = values[name] * (paused[np.minimum(day + wait, len(offered)), arm] == paused[day, arm]) * 1.0
        sums.append(np.stack([np.bincount(cohort, value**power, joined.size) for power in range(3)], axis=-1))
    return np.reshape(sums, (len(OUTCOMES), *offered.shape, 3))


def _looks(offered: np.ndarray, cohorts: np.ndarray) -> Iterator[tuple[str, dict]]:
    """Keep the record as a server does, and at the end of each day give each arm's outcomes."""
    test, live, places = None, {}, []
    sums = collections.defaultdict(lambda: np.zeros((offered.shape[1], len(OUTCOMES), 3)))
    for day, today in enumerate(offered):
        named = {name: {} for name in itertools.compress(NAMES, today)}
        test = [test, *arm_tests.revised(test, named, day, live)][-1]
        places.append((test.number, len(test.phases) - 1))
        for i, (wait, _) in enumerate(OUTCOMES.values()):
            if (joined := day + 1 - wait) >= 0:
                sums[places[joined]][:, i] += cohorts[i, joined]
        live = {
            phase: {
                name: {"outcomes": dict(zip(OUTCOMES, own, strict=True))}
                for name, own in zip(NAMES, sums[test.number, phase].tolist(), strict=False)
            }
            for phase in range(len(test.phases))
        }
        yield from ((name, arms.outcomes(test, live, name)) for name in test.arms if name != test.baseline)


def share_that_ever_differ(games: int, daily: int, days: int, gain: float, plan: Plan = steady) -> float:
    """Of games with `daily` new players, looked at daily. With no `gain`, any verdict in any test counts."""
    rng, found = np.random.default_rng(0), 0
    for _ in range(games):
        offered, audience = plan(rng, days)
        looks, better = _looks(offered, _cohorts(rng, offered, audience, daily, gain)), NAMES[offered.shape[1] - 1]
        if gain == 1:
            found += any(one["verdict"] in ("higher", "lower") for _, look in looks for one in look.values())
        else:
            found += any(arm == better and look["return_after_1_day"]["verdict"] == "higher" for arm, look in looks)
    return found / games


def verdicts() -> None:
    table("The arms", "Arms and audience", "New players a day", "Days", "Tests", "Showed a difference")
    for plan, words in (steady, "Stay"), (changing, "Change"):
        for daily, days in (10, 365), (100, 90), (1000, 60):
            share = share_that_ever_differ(1000, daily, days, 1, plan)
            row("Are the same", words, f"{daily:,}", days, "1,000", f"{share:.1%}")
    for plan, words, days, sizes in (
        (steady, "Stay", 21, (200, 400, 600, 800)),
        (added_and_paused, "Change", 35, (600, 1200, 1800)),
    ):
        for daily in sizes:
            share = share_that_ever_differ(300, daily, days, 1.1, plan)
            row("Have 40% and 44% return", words, f"{daily:,}", days, 300, f"{share:.0%}")


if __name__ == "__main__":
    main(verdicts)
