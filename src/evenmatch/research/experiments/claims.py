"""A paper's claim beside our figure. It holds only if the figure's whole 95% interval lies where the claim says."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.intervals import mean_interval
from evenmatch.report.page import Page

HOLDS, FAILS, NEEDS_PEOPLE, NOT_RUN = "holds", "does not hold", "needs people", "not run"
RULE = (
    "A claim holds only if the whole 95% interval of our figure lies where the claim says. So one that does not hold "
    "may be false here, or merely unproven: the interval shows which. All players are simulated, in our own games."
)

Claim: TypeAlias = dict[str, Any]


def judged(claim: str, measure: str, values: Iterable[float], above: float = -np.inf, below: float = np.inf) -> Claim:
    """`values` are independent: one for each seed, or each player."""
    sample = np.array(list(values), float)
    low, high = mean_interval(sample)
    verdict = HOLDS if above < low and high < below else FAILS
    return {
        "claim": claim,
        "measure": measure,
        "figure": float(sample.mean()),
        "interval": [low, high],
        "verdict": verdict,
    }


def weakest(cases: Iterable[Claim]) -> Claim:
    """For a claim about several cases: the one that fails by most, or else holds by least."""
    return min(cases, key=lambda case: (case["verdict"] == HOLDS, case["interval"][0]))


def untested(claim: str, why: str, verdict: str = NEEDS_PEOPLE) -> Claim:
    return {"claim": claim, "measure": why, "figure": None, "interval": None, "verdict": verdict}


def table(claims: Sequence[Claim]) -> tuple[list[str], list[list[str]]]:
    """The first three columns are text."""

    def figure(claim: Claim) -> str:
        return "" if claim["figure"] is None else "{:.3f} [{:.3f}, {:.3f}]".format(claim["figure"], *claim["interval"])

    rows = [[claim["claim"], claim["verdict"], claim["measure"], figure(claim)] for claim in claims]
    return ["The paper's claim", "Verdict", "Our measure", "Figure [95%]"], rows


def first_page(title: str, claims: Sequence[Claim], quick: bool) -> Page:
    page = Page(title)
    if quick:
        page.text("This is a quick run, too short to judge the paper by.", warning=True)
    page.text(RULE)
    page.table(*table(claims), labels=3)
    return page
