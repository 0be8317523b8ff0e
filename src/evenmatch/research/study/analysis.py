"""The analysis of Rahimi et al. (2023), for any number of methods. Pairs are matched by participant."""

import collections
import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import polars as pl

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.research.study import ids, statistics
from evenmatch.research.study.tables import StudyTables

Measure: TypeAlias = dict[str, dict[str, float]]
"""For each method, each participant's value."""

RULES = (
    "Each test takes the participants who have a value for every method that it compares.",
    "Means and figures are of those who are in at least one test.",
    "A block that was not finished counts as lacking. A void trial is left out.",
    "Decline is the correlation of a participant's scores with the trial number, so below 0 is a fall. "
    "Scores that never vary have none, and are left out of the tests of decline alone.",
    "Several answers for one component are averaged.",
    "Holm's correction is made within each of the three kinds of test.",
)


class Omission(NamedTuple):
    method: str
    what: str
    people: list[str]

    def __str__(self) -> str:
        return f"{self.method}: {ids.listed(self.people)} ({self.what})."


@dataclass(frozen=True)
class Analysis:
    methods: list[str]
    """In alphabetical order, which sets the sign of each difference."""
    trials: pl.DataFrame
    """Of finished blocks. Like the measures, they leave out whoever is in no test, unless everyone is."""
    performance: dict[str, Measure]
    """score, decline and win_rate."""
    components: dict[str, Measure]
    tests: list[dict[str, Any]]
    omissions: list[Omission]
    participants: int
    """Those in at least one test."""
    untested: int
    simulated: bool


def _by_method(rows: Iterable[tuple[str, str, float | None]], methods: list[str]) -> Measure:
    measure: Measure = {method: {} for method in methods}
    for participant, method, value in rows:
        if value is not None:
            measure[method][participant] = value
    return measure


def matched(measure: Measure, methods: Iterable[str]) -> Array:
    """[participants, methods], for those who have them all."""
    columns = [measure[method] for method in methods]
    people = sorted(set.intersection(*map(set, columns)))
    return np.array([[column[person] for column in columns] for person in people]).reshape(len(people), len(columns))


def _family(
    test: str, run: Callable[[Array], dict[str, Any]], measures: dict[str, Measure], groups: list[list[str]]
) -> list[dict[str, Any]]:
    results = [
        {"test": test, "measure": name, "groups": group, "p_holm": None, **run(matched(measure, group))}
        for name, measure in measures.items()
        for group in groups
    ]
    tested = [result for result in results if result["p"] is not None]
    for result, adjusted in zip(tested, statistics.holm([result["p"] for result in tested]), strict=True):
        result["p_holm"] = adjusted
    return results


def analyse(tables: StudyTables, seed: int) -> Analysis:
    methods = sorted({*tables.trials["method"], *tables.answers["method"]}, key=str.casefold)
    if len(methods) < 2:
        raise InputError(f"there is nothing to compare yet: the data has only the method {methods[0]!r}")
    keys, score = ("participant", "method"), pl.col("score")
    trials = tables.trials.filter("finished").sort(*keys, "trial")
    if trials.is_empty():
        raise InputError("nobody has finished a block yet")
    blocks = trials.group_by(keys, maintain_order=True).agg(
        score=score.mean(),
        decline=pl.when(score.max() - score.min() > 1e-12).then(pl.corr("score", "trial")),
        win_rate=pl.col("win").mean(),
        trials=pl.len(),
    )
    performance = {
        name: _by_method(blocks.select(*keys, name).rows(), methods) for name in ("score", "decline", "win_rate")
    }
    means = tables.answers.group_by(*keys, "component", maintain_order=True).agg(pl.col("value").mean())
    components = {
        str(name): _by_method(part.select(*keys, "value").rows(), methods)
        for (name,), part in means.group_by("component", maintain_order=True)
    }
    pairs, paired = (
        list(map(list, itertools.combinations(methods, 2))),
        {n: performance[n] for n in ("score", "decline")},
    )
    tests = [
        *_family("friedman", lambda values: statistics.friedman(values, seed), components, [methods]),
        *_family("paired_t", lambda values: statistics.paired_t(*values.T), paired, pairs),
        *_family("wilcoxon", lambda values: statistics.wilcoxon(values[:, 0], values[:, 1], seed), components, pairs),
    ]
    people = sorted({*tables.trials["participant"], *tables.answers["participant"]})
    omissions = _omissions(people, methods, blocks, performance, components)
    if tested := _in_a_test([performance["score"], *components.values()]):
        if (own := trials.filter(pl.col("participant").is_in(list(tested)))).height:
            trials, performance = own, _of(tested, performance)
        components = _of(tested, components)
    counts = len(tested), len(people) - len(tested)
    return Analysis(methods, trials, performance, components, tests, omissions, *counts, tables.simulated)


def _in_a_test(measures: Iterable[Measure]) -> set[str]:
    """Those who have one measure for two methods."""
    counts = (collections.Counter(itertools.chain(*measure.values())) for measure in measures)
    return {person for count in counts for person in count if count[person] > 1}


def _of(people: set[str], measures: dict[str, Measure]) -> dict[str, Measure]:
    return {
        name: {method: {p: own[p] for p in own if p in people} for method, own in measure.items()}
        for name, measure in measures.items()
    }


def _omissions(
    people: list[str],
    methods: list[str],
    blocks: pl.DataFrame,
    performance: dict[str, Measure],
    components: dict[str, Measure],
) -> list[Omission]:
    usual = blocks["trials"].mode().max()
    counts = _by_method(blocks.select("participant", "method", "trials").rows(), methods)
    omissions = []
    for method in methods:
        played, declines = performance["score"][method], performance["decline"][method]
        cases = {
            "left out of the tests of score and decline, for lack of a finished block": [
                p for p in people if p not in played
            ],
            "left out of the tests of decline, since their scores never vary": [p for p in played if p not in declines],
            f"kept, though they have other than {usual!s} scored trials": [
                p for p in played if counts[method][p] != usual
            ],
            "left out of the tests of the components that they did not answer": [
                p for p in people if any(p not in measure[method] for measure in components.values())
            ],
        }
        omissions += [Omission(method, what, names) for what, names in cases.items() if names]
    return omissions
