"""A paper's claim beside our figure, and what can be said of it."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.intervals import ANY, Range, mean_interval, with_interval
from evenmatch.report.page import Page

HOLDS, REFUTED, INCONCLUSIVE = "holds", "refuted", "inconclusive"
NOT_COMPARABLE, NEEDS_PEOPLE, NOT_RUN = "not comparable", "needs people", "not run"
MEANINGS = {
    HOLDS: "The whole 95% interval of our figure lies where the claim says.",
    REFUTED: "None of it does. That is in our game, against our simulated players.",
    INCONCLUSIVE: "Part of it does, or the test is too weak to tell.",
    NOT_COMPARABLE: "The claim depends on the details of the paper's game, which is not published.",
    NEEDS_PEOPLE: "The claim is about people. Simulated players can only show what it would take.",
}

Claim: TypeAlias = dict[str, Any]
"""Its `finding` is one of the above. Its `verdict` only says whether the figure, if there is one, holds."""


def judged(
    claim: str,
    measure: str,
    values: Iterable[float],
    above: float = -np.inf,
    below: float = np.inf,
    within: Range = ANY,
) -> Claim:
    """Judge the `claim` that the mean of `values` is `above` one end and `below` another, by its 95% interval.

    The `values` are independent, such as one for each seed. `within` is the range of their `measure`.
    """
    sample = np.array(list(values), float)
    low, high = mean_interval(sample, within)
    finding = HOLDS if above < low and high < below else REFUTED if high < above or below < low else INCONCLUSIVE
    return {
        "claim": claim,
        "measure": measure,
        "figure": float(sample.mean()),
        "interval": [low, high],
        "verdict": HOLDS if finding == HOLDS else "does not hold",
        "finding": finding,
        "margin": float(min(sample.mean() - above, below - sample.mean())),
    }


def weakest(cases: Iterable[Claim]) -> Claim:
    """Of the cases that one claim covers, return the one that fails by most, or else holds by least."""
    return min(cases, key=lambda case: ((REFUTED, INCONCLUSIVE, HOLDS).index(case["finding"]), case["margin"]))


def untested(claim: str, why: str, finding: str = NEEDS_PEOPLE) -> Claim:
    return {"claim": claim, "measure": why, "figure": None, "interval": None, "verdict": finding, "finding": finding}


def table(claims: Sequence[Claim]) -> tuple[list[str], list[list[str]]]:
    """Return the headings and rows of a table of claims. Its first three columns are text."""

    def figure(claim: Claim) -> str:
        digits = 1 if abs(claim["figure"] or 0) >= 10 else 3
        return with_interval(claim["figure"], claim["interval"], digits) if claim["interval"] else ""

    rows = [[claim["claim"], claim["finding"], claim["measure"], figure(claim)] for claim in claims]
    return ["The paper's claim", "Verdict", "Our measure", "Figure [95%]"], rows


def first_page(title: str, claims: Sequence[Claim], quick: bool) -> Page:
    page = Page(title)
    if quick:
        page.text("This is a quick run, too short to judge the paper by.", warning=True)
    page.text("All players are simulated, in our own games. Where a claim has several cases, the weakest is shown.")
    page.table(*table(claims), labels=3)
    page.terms(MEANINGS)
    return page
