"""How often the comparison of arms shows a difference, on simulated players."""

import numpy as np
from results import main, row, table

from evenmatch.research import arms

RETURNS = {"return_after_1_day": (2, 0.4), "return_after_7_days": (8, 0.15)}
"""The days until each is settled, and its usual rate."""


def _arm(rng: np.random.Generator, daily: int, days: int, gain: float) -> dict[str, np.ndarray]:
    """For each outcome, its sums [days, 3] as they stand on each day. Keen players do more of everything."""
    joined = rng.poisson(daily / 2, days)
    keenness = rng.beta(2, 2, joined.sum())
    outcomes = {"in_band": (1, rng.beta(1 + 2 * keenness, 1)), "trials_a_session": (1, rng.lognormal(2 + keenness, 1))}
    outcomes |= {
        name: (wait, rng.random(len(keenness)) < 2 * keenness * rate * gain) for name, (wait, rate) in RETURNS.items()
    }
    settled = {wait: np.concatenate([np.zeros(wait - 1, int), joined.cumsum()])[:days] for wait in (1, 2, 8)}
    return {
        name: np.vstack([np.zeros(3), (1.0 * values[:, None]) ** np.arange(3)]).cumsum(axis=0)[settled[wait]]
        for name, (wait, values) in outcomes.items()
    }


def share_that_ever_differ(tests: int, daily: int, days: int, gain: float) -> float:
    """Of tests with `daily` new players, looked at daily. With no `gain` in return, any verdict counts."""
    rng, found = np.random.default_rng(0), 0
    for _ in range(tests):
        both = _arm(rng, daily, days, 1), _arm(rng, daily, days, gain)
        looks = (
            arms.compared([{name: sums[day].tolist() for name, sums in one.items()} for one in both])[1]
            for day in range(days)
        )
        if gain == 1:
            found += any(one["verdict"] in ("higher", "lower") for look in looks for one in look.values())
        else:
            found += any(look["return_after_1_day"]["verdict"] == "higher" for look in looks)
    return found / tests


def verdicts() -> None:
    table("The arms", "New players a day", "Days", "Tests", "Showed a difference")
    for daily, days in (10, 365), (100, 90), (1000, 60):
        row("Are the same", f"{daily:,}", days, "1,000", f"{share_that_ever_differ(1000, daily, days, 1):.1%}")
    for daily in (200, 400, 600, 800):
        row("Have 40% and 44% return", daily, 21, 300, f"{share_that_ever_differ(300, daily, 21, 1.1):.0%}")


if __name__ == "__main__":
    main(verdicts)
