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
from evenmatch.research.study import between, ids, statistics
from evenmatch.research.study.intervals import Range
from evenmatch.research.study.tables import NOT_CHOSEN, StudyTables

Measure: TypeAlias = dict[str, dict[str, float]]
"""For each method, each participant's value."""

RULES = (
    "Each test takes the participants who have a value for every method that it compares.",
    "Means and figures are of those who are in at least one test.",
    "A block that was not finished counts as lacking. A void trial is left out.",
    "Scores that never vary have no decline, and are left out of the tests of decline alone.",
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
    left_out: dict[str, list[str]]
    """Everyone else, under the reason."""
    ranges: dict[str, Range]
    """Of each measure of performance, and of difficulty."""
    scales: dict[str, Range]
    """Of each component."""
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
    test: str, run: Callable[[str, Array], dict[str, Any]], measures: dict[str, Measure], groups: list[list[str]]
) -> list[dict[str, Any]]:
    results = [
        {"test": test, "measure": name, "groups": group, "p_holm": None, **run(name, matched(measure, group))}
        for name, measure in measures.items()
        for group in groups
    ]
    tested = [result for result in results if result["p"] is not None]
    for result, adjusted in zip(tested, statistics.holm([result["p"] for result in tested]), strict=True):
        result["p_holm"] = adjusted
    return results


def _range(values: pl.Series, usual: Range | None) -> Range:
    """The `usual` range if it holds all the `values`. Otherwise theirs, which lies inside the true one."""
    least, most = np.quantile(values.drop_nulls().to_numpy(), [0, 1]).tolist()
    return usual if usual and usual[0] <= least and most <= usual[1] else (least, most)


def _ranges(tables: StudyTables) -> tuple[dict[str, Range], dict[str, Range]]:
    """Those of performance and difficulty, and those of the components."""
    ranges = {"score": _range(tables.trials["score"], (0, 1)), "decline": (-1, 1), "win_rate": (0, 1)}
    if "difficulty" in tables.trials.columns and tables.trials["difficulty"].count():
        ranges["difficulty"] = _range(tables.trials["difficulty"], None)
    asked, scale = tables.design and tables.design["questionnaire"], None
    if asked:
        scale = asked["first_value"], asked["first_value"] + len(asked["labels"]) - 1
    return ranges, {str(name): _range(own["value"], scale) for (name,), own in tables.answers.group_by("component")}


def analyse(tables: StudyTables) -> Analysis:
    """Raises InputError if there is nothing to compare, or the design is not within subjects."""
    methods = sorted({*tables.trials["method"], *tables.answers["method"]}, key=str.casefold)
    if len(methods) < 2:
        raise InputError(f"there is nothing to compare yet: the data has only the method {methods[0]!r}")
    keys, score = ("participant", "method"), pl.col("score")
    if tables.design is None:
        between.require_within(tables.trials)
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
    pairs, (ranges, scales) = list(map(list, itertools.combinations(methods, 2))), _ranges(tables)
    paired = {name: performance[name] for name in ("score", "decline")}
    tests = [
        *_family("friedman", lambda _, values: statistics.friedman(values), components, [methods]),
        *_family(
            "paired_t", lambda name, v: statistics.paired_t(v[:, 0], v[:, 1], np.ptp(ranges[name])), paired, pairs
        ),
        *_family("wilcoxon", lambda _, values: statistics.wilcoxon(*values.T), components, pairs),
    ]
    everyone = sorted({*tables.trials["participant"], *tables.answers["participant"], *tables.absent})
    people = [person for person in everyone if tables.absent.get(person) != NOT_CHOSEN]
    omissions = _omissions(people, methods, blocks, performance, components)
    if tested := _in_a_test([performance["score"], *components.values()]):
        if (own := trials.filter(pl.col("participant").is_in(list(tested)))).height:
            trials, performance = own, _of(tested, performance)
        components = _of(tested, components)
    left_out = collections.defaultdict(list)
    for person in (person for person in everyone if person not in tested):
        left_out[tables.absent.get(person, "finished fewer than two methods")].append(person)
    found = methods, trials, performance, components, tests, omissions
    return Analysis(*found, len(tested), dict(left_out), ranges, scales, tables.simulated)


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
