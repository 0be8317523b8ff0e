"""The analysis of a study: that of Rahimi et al. (2023) within subjects, and Welch's between them.

With several sessions, each participant's change from the first to the last is tested too.
"""

import collections
import itertools
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, cast

import numpy as np
import polars as pl

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.intervals import SHARE, SIGNED_SHARE, Range
from evenmatch.research.study import ids, statistics, welch
from evenmatch.research.study.design import questionnaire_of
from evenmatch.research.study.names import BLOCK
from evenmatch.research.study.tables import NOT_CHOSEN, StudyTables

CHANGE = "change in "
"""It begins the name of a measure that is the last session's value less the first's."""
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
    """score, decline and win_rate; and between subjects or over sessions, any difficulty."""
    components: dict[str, Measure]
    sessions: dict[str, list[Measure]]
    """With several sessions: the score, any difficulty, and each component, in each of them."""
    changes: dict[str, Measure]
    tests: list[dict[str, Any]]
    omissions: list[Omission]
    participants: int
    """How many are in at least one test."""
    left_out: dict[str, list[str]]
    """Everyone else, under the reason."""
    simulated: bool
    is_between: bool


def analyse(tables: StudyTables) -> Analysis:
    """Summarise each block, and test the methods against each other.

    Raises InputError if there is nothing to compare.
    """
    methods = sorted({*tables.trials["method"], *tables.answers["method"]}, key=str.casefold)
    if len(methods) < 2:
        raise InputError(f"there is nothing to compare yet: the data has only the method {methods[0]!r}")
    trials = tables.trials.filter("finished").sort(*BLOCK, "trial")
    if trials.is_empty():
        raise InputError("nobody has finished a block yet")
    ranges = {"score": _range(tables.trials["score"], SHARE)}
    if "difficulty" in trials.columns and trials["difficulty"].count():
        ranges["difficulty"] = _range(tables.trials["difficulty"], None)
    performance, components = _performance(trials, ranges["score"]), _components(tables)
    is_between, sessions = tables.groups is not None, _by_session(trials, tables.answers, ranges, components)
    if "difficulty" in ranges and (is_between or sessions):
        performance["difficulty"] = _by_block(trials, pl.col("difficulty").mean(), ranges["difficulty"])
    changes = {CHANGE + name: _change(own[0], own[-1]) for name, own in sessions.items()}
    compared = {name: measure for name, measure in performance.items() if name != "win_rate"} | changes
    tests = (_between_subjects if is_between else _within_subjects)(methods, compared, components)
    tests += _family("change_t", _from_zero, changes, [[method] for method in methods])

    everyone = {*tables.trials["participant"], *tables.answers["participant"], *tables.absent}
    chosen = {person for person in everyone if tables.absent.get(person) != NOT_CHOSEN}
    given = {
        method: {one for one in chosen if (tables.groups or {}).get(one, "" if is_between else method) == method}
        for method in methods
    }
    omissions = _omissions(given, trials, performance, components, changes.get(f"{CHANGE}score"))
    all_rows = [measure.rows["participant"] for measure in (performance["score"], *components.values())]
    tested = sorted({person for people in all_rows for person in people.filter(people.is_duplicated() | is_between)})
    if tested:
        components = {name: measure.among(tested) for name, measure in components.items()}
    if (theirs := trials.filter(pl.col("participant").is_in(tested))).height:
        trials, performance = theirs, {name: measure.among(tested) for name, measure in performance.items()}
        sessions = {name: [measure.among(tested) for measure in own] for name, own in sessions.items()}
        changes = {name: measure.among(tested) for name, measure in changes.items()}
    left_out, lacking = collections.defaultdict(list), "no block" if is_between else "fewer than two methods"
    for person in sorted(everyone.difference(tested)):
        left_out[tables.absent.get(person, f"finished {lacking}")].append(person)
    measures, people = (performance, components, sessions, changes), (omissions, len(tested), left_out)
    return Analysis(methods, trials, ranges, *measures, tests, *people, tables.simulated, is_between)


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


def _by_session(
    trials: pl.DataFrame, answers: pl.DataFrame, ranges: dict[str, Range], components: dict[str, Measure]
) -> dict[str, list[Measure]]:
    """Return each measure's means in each session, up to the last that anyone has finished. One session gives none."""
    if len(numbers := range(1, cast(int, trials["session"].max()) + 1)) == 1:
        return {}
    sources = {name: (trials, name, within) for name, within in ranges.items()}
    if answers["session"].n_unique() > 1:
        rated = {name: (answers.filter(component=name), "value", own.within) for name, own in components.items()}
        sources |= {_apart_from(sources, name): source for name, source in rated.items()}
    return {
        name: [_by_block(rows.filter(session=number), pl.col(column).mean(), within) for number in numbers]
        for name, (rows, column, within) in sources.items()
    }


def _apart_from(measures: Container[str], component: str) -> str:
    """A questionnaire may have a component called difficulty, which is not the one that was played."""
    return f"rated {component}" if component in measures else component


def _change(first: Measure, last: Measure) -> Measure:
    both, span = last.rows.join(first.rows, on=BLOCK, maintain_order="left"), float(np.ptp(first.within))
    return Measure(both.select(*BLOCK, value=pl.col("value") - pl.col("value_right")), (-span, span))


def _within_subjects(
    methods: list[str], paired: dict[str, Measure], components: dict[str, Measure]
) -> list[dict[str, Any]]:
    """Make the paper's tests: Friedman's and Wilcoxon's of each component, and paired t of the other measures."""

    def paired_t(measure: Measure, pair: list[str]) -> dict[str, Any]:
        first, second = measure.matched(pair).T
        return statistics.paired_t(first, second, np.ptp(measure.within))

    pairs = [list(pair) for pair in itertools.combinations(methods, 2)]
    return [
        *_family("friedman", lambda measure, group: statistics.friedman(measure.matched(group)), components, [methods]),
        *_family("paired_t", paired_t, paired, pairs),
        *_family("wilcoxon", lambda measure, pair: statistics.wilcoxon(*measure.matched(pair).T), components, pairs),
    ]


def _between_subjects(
    methods: list[str], measures: dict[str, Measure], components: dict[str, Measure]
) -> list[dict[str, Any]]:
    """Make Welch's test of each measure for each pair of groups; and of more than two, his ANOVA too."""

    def anova(measure: Measure, groups: list[str]) -> dict[str, Any]:
        return welch.welch_anova([np.array(measure.under(method)) for method in groups])

    def welch_t(measure: Measure, pair: list[str]) -> dict[str, Any]:
        first, second = (np.array(measure.under(method)) for method in pair)
        return welch.welch_t(first, second, np.ptp(measure.within))

    measures = measures | {_apart_from(measures, name): measure for name, measure in components.items()}
    return [
        *_family("welch_anova", anova, measures, [methods] if len(methods) > 2 else []),
        *_family("welch_t", welch_t, measures, [list(pair) for pair in itertools.combinations(methods, 2)]),
    ]


def _from_zero(change: Measure, method: list[str]) -> dict[str, Any]:
    values = np.array(change.under(method[0]))
    return statistics.paired_t(values, np.zeros(len(values)), change.within[1])


def _family(
    kind: str,
    test: Callable[[Measure, list[str]], dict[str, Any]],
    measures: dict[str, Measure],
    groups: Sequence[list[str]],
) -> list[dict[str, Any]]:
    """Make one `test` of each measure for each group of methods, with Holm's correction over them all."""
    results: list[dict[str, Any]] = [
        {"test": kind, "measure": name, "groups": group, "p_holm": None} | test(measure, group)
        for name, measure in measures.items()
        for group in groups
    ]
    tested = [result for result in results if result["p"] is not None]
    for result, adjusted in zip(tested, statistics.holm([result["p"] for result in tested]), strict=True):
        result["p_holm"] = adjusted
    return results


def _omissions(
    given: dict[str, set[str]],
    trials: pl.DataFrame,
    performance: dict[str, Measure],
    components: dict[str, Measure],
    change: Measure | None,
) -> list[Omission]:
    """`given` has the people who were to meet each method."""
    lengths = trials.group_by(*BLOCK, "session").len()
    usual = lengths["len"].mode().max()
    omissions = []
    for method, people in given.items():
        played, varied = (set(performance[name].under(method, "participant")) for name in ("score", "decline"))
        answered = people.intersection(*(measure.under(method, "participant") for measure in components.values()))
        unusual = set(lengths.filter(pl.col("len") != usual, method=method)["participant"])
        cases = {
            "left out of the tests of score and decline, for lack of a finished block": people - played,
            "left out of the tests of decline, since their scores never vary": played - varied,
            f"kept, though they have other than {usual!s} scored trials": unusual,
            "left out of the tests of the components that they did not answer": people - answered,
        }
        if change:
            lacking = played.difference(change.under(method, "participant"))
            cases["left out of the tests of change, for lack of the first or the last session"] = lacking
        omissions += [Omission(method, what, sorted(whom)) for what, whom in cases.items() if whom]
    return omissions
