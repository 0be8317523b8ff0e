"""The tables of a study's report, as text. None of them names a participant."""

import collections
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from evenmatch.research.study import intervals, wording
from evenmatch.research.study.analysis import Analysis, Measure
from evenmatch.research.study.design import Design
from evenmatch.research.study.protocol import ACTIVE, COMPLETE, DROPPED_OUT, WITHDRAWN
from evenmatch.research.study.wording import number

_STATUSES = {
    WITHDRAWN: "withdrew (data deleted)",
    DROPPED_OUT: "dropped out",
    ACTIVE: "still taking part",
    COMPLETE: "finished",
}
_TESTS = {
    "friedman": ["measure", "n", "χ²", "df", "p", "Holm p", "Kendall's W [95% CI]"],
    "paired_t": ["measure", "methods", "n", "difference [95% CI]", "t", "df", "p", "Holm p", "dz [95% CI]"],
    "wilcoxon": ["measure", "methods", "n", "V", "p", "Holm p", "rank-biserial r [95% CI]"],
    "welch_anova": ["measure", "n", "F", "df", "p", "Holm p", "ω² [95% CI]"],
    "welch_t": ["measure", "methods", "n", "difference [95% CI]", "t", "df", "p", "Holm p", "Hedges' g [95% CI]"],
    "change_t": ["measure", "methods", "n", "change [95% CI]", "t", "df", "p", "Holm p", "dz [95% CI]"],
}
"""The headings for each kind of test. The last is its effect size."""


class Table(NamedTuple):
    headings: list[str]
    rows: list[list[str]]
    labels: int = 1
    """How many columns, from the left, are text."""


def _interval(ends: Sequence[float], decimals: int = 2) -> str:
    return f"[{number(ends[0], decimals)}, {number(ends[1], decimals)}]"


def status_table(statuses: Mapping[str, int], analysis: Analysis) -> Table:
    """Count how far those who enrolled have got."""
    known = [status for status in _STATUSES if status != WITHDRAWN or status in statuses]
    counts = {"enrolled": sum(statuses.values())} | {_STATUSES[one]: statuses.get(one, 0) for one in known}
    counts["in at least one test"] = analysis.participants
    return Table(["", *counts], [["participants", *map(str, counts.values())]])


def flow_table(statuses: Mapping[str, int], analysis: Analysis) -> Table:
    """Count from everyone down to those who are analysed. Each person who is left out is in just one row."""
    lost = {_STATUSES[WITHDRAWN]: statuses.get(WITHDRAWN, 0)} | {
        why: len(people) for why, people in sorted(analysis.left_out.items(), reverse=True)
    }
    everyone = sum(statuses.values()) or analysis.participants + sum(lost.values())
    rows = [
        ["enrolled" if statuses else "in the data", str(everyone)],
        *([f"left out: {why}", str(count)] for why, count in lost.items() if count),
        ["left out in all", str(sum(lost.values()))],
        ["analysed", str(analysis.participants)],
    ]
    return Table(["stage", "n"], rows)


def groups_table(groups: Mapping[str, str], analysis: Analysis) -> Table:
    """Count each group, from allocation to analysis. Each person who is left out is in just one row."""
    lost = {person: why for why, people in analysis.left_out.items() for person in people}
    everyone = {*groups, *lost}
    stages = {"allocated": everyone} | {f"left out: {why}": set(own) for why, own in sorted(analysis.left_out.items())}
    stages["analysed"] = everyone - lost.keys()
    for session, measure in enumerate(analysis.sessions.get("score", ()), 1):
        stages[f"of whom finished session {session}"] = set(measure.rows["participant"])
    names = sorted({groups.get(person, "unknown") for person in everyone}, key=str.casefold)
    counts = {stage: collections.Counter(groups.get(one, "unknown") for one in own) for stage, own in stages.items()}
    rows = [[stage, *(str(own[name]) for name in names), str(own.total())] for stage, own in counts.items()]
    return Table(["group", *names, "all"], rows)


def methods_table(design: Design) -> Table:
    """Describe each method in words, with its version and its settings."""
    is_fight, rows = design["task"] == "fight", []
    explained = wording.OPPONENTS if is_fight else wording.CONTROLLERS
    for name in sorted(design["methods"], key=str.casefold):
        way, version = design["methods"][name], design["versions"].get(name, "–")
        is_own_file = re.fullmatch(r"[0-9a-f]{64}", way.get("source", ""))  # The source is then the file's hash.
        what = wording.OWN_FILE if is_own_file else explained.get(re.sub(r"-\d+$", "", version), "–")
        if "yoked_to" in way:
            rows.append([name, wording.YOKED.format(way["yoked_to"]), "–", "–"])
            continue
        settings = {"band": design["band"]} if design["band"] and "player_wins" not in way else {}
        settings |= {key: way[key] for key in way if key not in ("source", "settings")} | way.get("settings", {})
        rows.append([name, what, version, ", ".join(f"{key} = {settings[key]}" for key in settings) or "its defaults"])
    return Table(["method", "what it does", "opponent" if is_fight else "controller", "settings"], rows, labels=4)


def _mean(measure: Measure, method: str, decimals: int, usual_count: int | None = None) -> str:
    """Write a mean with its SD and interval, and its n unless that is the `usual_count`."""
    if not (values := measure.under(method)):
        return "–"
    text = number(float(np.mean(values)), decimals)
    if ends := intervals.of_a_mean(values, measure.within):
        text += f" ({number(float(np.std(values, ddof=1)), decimals)}) {_interval(ends, decimals)}"
    return text if len(values) == usual_count else f"{text}, n = {len(values)}"


def means_table(analysis: Analysis) -> Table:
    """Give each measure's mean, SD and interval under each method, with its n where that is less than the method's."""
    measures = [*analysis.performance.values(), *analysis.components.values()]
    counts = {method: max(len(measure.under(method)) for measure in measures) for method in analysis.methods}

    def row(name: str, measure: Measure, decimals: int) -> list[str]:
        return [name, *(_mean(measure, method, decimals, count) for method, count in counts.items())]

    rows = [row(name.replace("_", " "), own, 3) for name, own in analysis.performance.items()]
    rows += [row(name, own, 2) for name, own in analysis.components.items()]
    return Table(["measure", *(f"{method} (n = {count})" for method, count in counts.items())], rows)


def sessions_table(analysis: Analysis) -> Table:
    """Give the same of each session."""
    rows = [
        [f"{name}, session {session}", *(_mean(measure, method, 3) for method in analysis.methods)]
        for name, measures in analysis.sessions.items()
        for session, measure in enumerate(measures, 1)
    ]
    return Table(["by session", *analysis.methods], rows)


def interruptions_table(analysis: Analysis) -> Table:
    """Count the trials that were abandoned, or in which the page lost focus, under each method."""

    def row(method: str) -> list[str]:
        own = analysis.trials.filter(pl.col("method") == method)
        lost = int(own["lost_focus"].sum())
        touched = own.filter(pl.col("lost_focus") | (pl.col("abandoned") > 0))["participant"].n_unique()
        share = f"{lost} ({number(100 * lost / own.height, 1)}%)" if own.height else "–"
        return [method, f"{own.height:,}", str(own["abandoned"].sum()), share, str(touched)]

    headings = ["method", "trials", "abandoned", "trials with lost focus", "participants with either"]
    return Table(headings, list(map(row, analysis.methods)))


def tests_table(tests: Sequence[dict[str, Any]], test: str) -> Table:
    """List those of an analysis's `tests` that are of one kind, such as "paired_t"."""
    headings = _TESTS[test]

    def row(result: dict[str, Any]) -> list[str]:
        cells = {"measure": result["measure"], "methods": " vs ".join(result["groups"]), "n": str(result["n"])}
        if "sizes" in result:
            cells["n"] = ", ".join(map(str, result["sizes"]))
        if result["p"] is None:
            cells[headings[-1]] = f"not tested: {result['note']}"
        else:
            for heading, p in (("p", result["p"]), ("Holm p", result["p_holm"])):
                cells[heading] = "<0.001" if p < 0.001 else number(p, 3)
            cells["χ²"] = cells["t"] = cells["F"] = number(result["statistic"])
            cells["V"] = number(result["statistic"], 1)
            cells["df"] = ", ".join(number(df, 1).removesuffix(".0") for df in np.ravel(result.get("df", [])))
            cells[headings[-1]] = f"{number(result['effect'])} {_interval(result['effect_interval'])}"
        if "difference" in result:
            cells[headings[3]] = f"{number(result['difference'], 3)} {_interval(result['difference_interval'], 3)}"
        return [cells.get(heading, "–") for heading in headings]

    return Table(headings, [row(result) for result in tests if result["test"] == test], headings.index("n"))


def omissions_table(analysis: Analysis) -> Table:
    """Count those who lack something, by what they lack and by method."""
    counts = {(one.what, one.method): len(one.people) for one in analysis.omissions}
    cases = dict.fromkeys(what for what, _ in counts)
    rows = [[what, *(str(counts.get((what, method), 0)) for method in analysis.methods)] for what in cases]
    return Table(["participants", *analysis.methods], rows)
