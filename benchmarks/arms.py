"""On simulated players: how often the comparison of arms shows a difference, and what favouring an arm saves."""

import collections
import itertools
from collections.abc import Callable, Iterator

import numpy as np
from results import main, mean_with_error, row, table

from evenmatch.core.intervals import POSITIVE
from evenmatch.research import arms
from evenmatch.store import arm_tests
from evenmatch.store.tallies import DAY, OUTCOMES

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


def _outcomes(rng: np.random.Generator, keenness: np.ndarray, gains: np.ndarray) -> dict[str, np.ndarray]:
    """Keen players do more of everything. `gains` multiply their returns."""
    values = {"in_band": rng.beta(1 + 2 * keenness, 1), "trials_a_session": rng.lognormal(2 + keenness, 1)}
    return values | {name: rng.random(len(keenness)) < 2 * keenness * rate * gains for name, rate in RETURNS.items()}


def _cohorts(
    rng: np.random.Generator, offered: np.ndarray, audience: np.ndarray, daily: int, gain: float
) -> np.ndarray:
    """The sums [outcomes, days, arms, 3] of each day's newcomers. The last arm has the `gain` in its returns.

    Whoever's arm is paused before an outcome is settled gets 0 for it.
    """
    joined = rng.poisson(offered * (daily * audience / np.maximum(offered.sum(axis=1), 1))[:, None])
    cohort = np.repeat(np.arange(joined.size), joined.ravel())
    day, arm = np.divmod(cohort, offered.shape[1])
    keenness, gains = rng.beta(2, 2, len(day)) * audience[day], np.where(arm == offered.shape[1] - 1, gain, 1)
    values = _outcomes(rng, keenness, gains)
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


def favoured_test(
    rng: np.random.Generator, gains: np.ndarray, audience: np.ndarray, players: int, favour: str = "return_after_1_day"
) -> Iterator[tuple[arm_tests.ArmTest, dict, np.ndarray]]:
    """Run a test that favours an outcome, whose chances are reviewed once a day.

    At the end of each day, gives the test, its sums, and how many of that day's newcomers drew each arm.
    """
    names, live, waiting = NAMES[: len(gains)], {}, collections.defaultdict(list)
    (test,) = arm_tests.revised(None, {name: {} for name in names}, 0, live, favour)
    for day, (count, keen) in enumerate(
        zip(rng.multinomial(players, audience / audience.sum()), audience, strict=True)
    ):
        test.review(day * DAY, live)
        drawn = rng.multinomial(count, list(test.phases[-1]["chances"].values()))
        for name, joined, gain in zip(names, drawn, gains, strict=True):
            fresh = {"players": 0, "outcomes": {outcome: np.zeros(3) for outcome in OUTCOMES}}
            own = live.setdefault(len(test.phases) - 1, {}).setdefault(name, fresh)
            own["players"] += joined
            for outcome, values in _outcomes(rng, rng.beta(2, 2, joined) * keen, gain).items():
                sums = [joined, values.sum(), (values**2).sum()]
                waiting[day + OUTCOMES[outcome][0]].append((own["outcomes"][outcome], sums))
        for sums, more in waiting.pop(day, ()):  # the day's last newcomer is settled only then
            sums += more
        yield test, live, drawn


def loss_beside_an_even_split(rng: np.random.Generator, gains: np.ndarray, audience: np.ndarray, players: int) -> float:
    """The expected returns that are lost against the best arm, over those that an even split loses."""
    drawn = np.array([today for *_, today in favoured_test(rng, gains, audience, players)]) * audience[:, None]
    return float(drawn.sum(axis=0) @ (gains.max() - gains) / (drawn.sum() * (gains.max() - gains.mean())))


def ever_differs(rng: np.random.Generator, count: int, players: int, days: int) -> bool:
    """Whether any daily look at `count` equal arms gives a verdict, while the audience changes."""
    return any(
        one["verdict"] in ("higher", "lower")
        for test, live, _ in favoured_test(rng, np.ones(count), _audience(rng, days), players)
        for name in NAMES[1:count]
        for one in arms.outcomes(test, live, name).values()
    )


def favour() -> None:
    rng = np.random.default_rng(1)
    table("Five arms' returns, in %", "Days", "Audience", "Loss, over an even split's", "Nine tests in ten, at most")
    for returns in ((30, 32.5, 35, 37.5, 40), (35, 35, 35, 35, 40), (36, 37, 38, 39, 40), (38, 38, 38, 38, 40)):
        for days, changes in ((40, False), (40, True), (10, False)):
            audiences = (_audience(rng, days) if changes else np.ones(days) for _ in range(200))
            losses = [loss_beside_an_even_split(rng, np.array(returns) / 40, one, 20_000) for one in audiences]
            cells = (
                "Changes" if changes else "Stays",
                mean_with_error(losses, within=POSITIVE),
                np.quantile(losses, 0.9),
            )
            row(", ".join(map(str, returns)), days, *cells)
    table("Equal arms", "Players", "Days", "Tests", "Ever showed a difference")
    for count, players, days in ((5, 20_000, 40), (2, 20_000, 40), (3, 2000, 60)):
        share = np.mean([ever_differs(rng, count, players, days) for _ in range(1000)])
        row(count, f"{players:,}", days, "1,000", f"{share:.1%}")


if __name__ == "__main__":
    main(verdicts, favour)
