"""The analysis of Rahimi et al. (2023), for any number of methods. Pairs are matched by participant."""

import collections
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import polars as pl

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.intervals import SHARE, SIGNED_SHARE, Range
from evenmatch.research.study import between, ids, statistics
from evenmatch.research.study.design import questionnaire_of
from evenmatch.research.study.names import BLOCK
from evenmatch.research.study.tables import NOT_CHOSEN, StudyTables

_NO_SPREAD = 1e-12  # Scores that are this close differ by rounding error alone.


class Measure(NamedTuple):
    """One number for each participant and method, such as a block's mean score, or its rating for flow."""

    rows: pl.DataFrame
    """participant, method, value. Whoever lacks a value for a method has no row for it."""
    within: Range

    def under(self, method: str, column: str = "value") -> list[Any]:
        """Return the values of one method, or another `column` of its rows."""
        return self.rows.filter(pl.col("method") == method)[column].to_list()

    def matched(self, methods: list[str]) -> Array:
        """Return the values [participants, methods] of those who have one for each of `methods`."""
        chosen = self.rows.filter(pl.col("method").is_in(methods))
        complete = chosen.filter(pl.len().over("participant") == len(methods))
        in_order = complete.sort("participant", pl.col("method").cast(pl.Enum(methods)))
        return in_order["value"].to_numpy().reshape(-1, len(methods))

    def among(self, people: list[str]) -> Self:
        """Return this measure for these participants alone."""
        return self._replace(rows=self.rows.filter(pl.col("participant").is_in(people)))


class Omission(NamedTuple):
    """The `people` who lack something under one `method`, and `what` was done about it."""

    method: str
    what: str
    people: list[str]

    def __str__(self) -> str:
        return f"{self.method}: {ids.listed(self.people)} ({self.what})."


@dataclass(frozen=True)
class Analysis:
    """All that a study's report shows. Trials and measures leave out whoever is in no test, unless everyone is."""

    methods: list[str]
    """In alphabetical order, which sets the sign of each difference."""
    trials: pl.DataFrame
    """The trials of finished blocks."""
    ranges: dict[str, Range]
    """The range of a trial's score, and of its difficulty if that is known."""
    performance: dict[str, Measure]
    """score, decline and win_rate."""
    components: dict[str, Measure]
    tests: list[dict[str, Any]]
    omissions: list[Omission]
    participants: int
    """How many are in at least one test."""
    left_out: dict[str, list[str]]
    """Everyone else, under the reason."""
    simulated: bool


def analyse(tables: StudyTables) -> Analysis:
    """Summarise each block, and test the methods against each other.

    Raises InputError if there is nothing to compare, or the design is not within subjects.
    """
    methods = sorted({*tables.trials["method"], *tables.answers["method"]}, key=str.casefold)
    if len(methods) < 2:
        raise InputError(f"there is nothing to compare yet: the data has only the method {methods[0]!r}")
    if tables.design is None:
        between.require_within(tables.trials)
    trials = tables.trials.filter("finished").sort(*BLOCK, "trial")
    if trials.is_empty():
        raise InputError("nobody has finished a block yet")
    ranges = {"score": _range(tables.trials["score"], SHARE)}
    if "difficulty" in trials.columns and trials["difficulty"].count():
        ranges["difficulty"] = _range(tables.trials["difficulty"], None)
    performance, components = _performance(trials, ranges["score"]), _components(tables)
    tests = _within_subjects(methods, performance, components)

    everyone = {*tables.trials["participant"], *tables.answers["participant"], *tables.absent}
    chosen = {person for person in everyone if tables.absent.get(person) != NOT_CHOSEN}
    omissions = _omissions(chosen, methods, trials, performance, components)
    all_rows = [measure.rows["participant"] for measure in (performance["score"], *components.values())]
    tested = sorted({person for people in all_rows for person in people.filter(people.is_duplicated())})
    if tested:
        components = {name: measure.among(tested) for name, measure in components.items()}
    if (theirs := trials.filter(pl.col("participant").is_in(tested))).height:
        trials, performance = theirs, {name: measure.among(tested) for name, measure in performance.items()}
    left_out = collections.defaultdict(list)
    for person in sorted(everyone.difference(tested)):
        left_out[tables.absent.get(person, "finished fewer than two methods")].append(person)
    return Analysis(
        methods, trials, ranges, performance, components, tests, omissions, len(tested), left_out, tables.simulated
    )


def _range(values: pl.Series, usual: Range | None) -> Range:
    """Return the `usual` range if it holds all the `values`; otherwise their own, which lies inside the true one."""
    least, most = np.quantile(values.drop_nulls().to_numpy(), [0, 1]).tolist()
    return usual if usual and usual[0] <= least and most <= usual[1] else (least, most)


def _by_block(rows: pl.DataFrame, summary: pl.Expr, within: Range) -> Measure:
    return Measure(rows.group_by(BLOCK, maintain_order=True).agg(value=summary).drop_nulls(), within)


def _performance(trials: pl.DataFrame, of_scores: Range) -> dict[str, Measure]:
    score = pl.col("score")
    decline = pl.when(score.max() - score.min() > _NO_SPREAD).then(pl.corr("score", "trial"))
    return {
        "score": _by_block(trials, score.mean(), of_scores),
        "decline": _by_block(trials, decline, SIGNED_SHARE),
        "win_rate": _by_block(trials, pl.col("win").mean(), SHARE),
    }


def _components(tables: StudyTables) -> dict[str, Measure]:
    questions = questionnaire_of(tables.design)
    scale = questions.scale if questions else None
    return {
        str(name): _by_block(answers, pl.col("value").mean(), _range(answers["value"], scale))
        for (name,), answers in tables.answers.group_by("component", maintain_order=True)
    }


def _within_subjects(
    methods: list[str], performance: dict[str, Measure], components: dict[str, Measure]
) -> list[dict[str, Any]]:
    """Make the paper's tests: Friedman's and Wilcoxon's of each component, and paired t of score and decline."""
    pairs = [list(pair) for pair in itertools.combinations(methods, 2)]
    paired = {name: performance[name] for name in ("score", "decline")}
    return [
        *_family("friedman", lambda values, _: statistics.friedman(values), components, [methods]),
        *_family("paired_t", lambda v, within: statistics.paired_t(v[:, 0], v[:, 1], np.ptp(within)), paired, pairs),
        *_family("wilcoxon", lambda values, _: statistics.wilcoxon(*values.T), components, pairs),
    ]


def _family(
    kind: str, test: Callable[[Array, Range], dict[str, Any]], measures: dict[str, Measure], groups: Sequence[list[str]]
) -> list[dict[str, Any]]:
    """Make one `test` of each measure for each group of methods, with Holm's correction over them all."""
    results: list[dict[str, Any]] = [
        {"test": kind, "measure": name, "groups": group, "p_holm": None} | test(measure.matched(group), measure.within)
        for name, measure in measures.items()
        for group in groups
    ]
    tested = [result for result in results if result["p"] is not None]
    for result, adjusted in zip(tested, statistics.holm([result["p"] for result in tested]), strict=True):
        result["p_holm"] = adjusted
    return results


def _omissions(
    people: set[str],
    methods: list[str],
    trials: pl.DataFrame,
    performance: dict[str, Measure],
    components: dict[str, Measure],
) -> list[Omission]:
    lengths = trials.group_by(BLOCK).len()
    usual = lengths["len"].mode().max()
    omissions = []
    for method in methods:
        played, varied = (set(performance[name].under(method, "participant")) for name in ("score", "decline"))
        answered = people.intersection(*(measure.under(method, "participant") for measure in components.values()))
        unusual = set(lengths.filter(pl.col("len") != usual, method=method)["participant"])
        cases = {
            "left out of the tests of score and decline, for lack of a finished block": people - played,
            "left out of the tests of decline, since their scores never vary": played - varied,
            f"kept, though they have other than {usual!s} scored trials": unusual,
            "left out of the tests of the components that they did not answer": people - answered,
        }
        omissions += [Omission(method, what, sorted(whom)) for what, whom in cases.items() if whom]
    return omissions
