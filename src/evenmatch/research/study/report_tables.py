"""The tables of a study's report, as text. None of them names a participant."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from evenmatch.research.study import intervals, wording
from evenmatch.research.study.analysis import Analysis
from evenmatch.research.study.design import Design
from evenmatch.research.study.protocol import ACTIVE, COMPLETE, DROPPED_OUT, WITHDRAWN
from evenmatch.research.study.wording import number

_STATUSES = {
    WITHDRAWN: "withdrew (data deleted)",
    DROPPED_OUT: "dropped out",
    ACTIVE: "still taking part",
    COMPLETE: "finished",
}


class Table(NamedTuple):
    headings: list[str]
    rows: list[list[str]]
    labels: int = 1
    """How many columns, from the left, are text."""


def _interval(ends: Sequence[float], decimals: int = 2) -> str:
    return f"[{number(ends[0], decimals)}, {number(ends[1], decimals)}]"


def status_table(statuses: Mapping[str, int], analysis: Analysis) -> Table:
    """How far those who enrolled have got."""
    known = [status for status in _STATUSES if status != WITHDRAWN or status in statuses]
    counts = {"enrolled": sum(statuses.values())} | {_STATUSES[one]: statuses.get(one, 0) for one in known}
    counts["in at least one test"] = analysis.participants
    return Table(["", *counts], [["participants", *map(str, counts.values())]])


def flow_table(statuses: Mapping[str, int], analysis: Analysis) -> Table:
    """From everyone to those who are analysed. Each person who is left out is in one row."""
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


def methods_table(design: Design) -> Table:
    def settings(way: dict[str, Any]) -> str:
        shared = {"band": design["band"]} if design["band"] and "player_wins" not in way else {}
        given = shared | {name: way[name] for name in way if name not in ("source", "settings")}
        return ", ".join(f"{name} = {value}" for name, value in (given | way.get("settings", {})).items())

    def row(name: str, way: dict[str, Any]) -> list[str]:
        version = design["versions"].get(name, "–")
        own = re.fullmatch(r"[0-9a-f]{64}", way.get("source", ""))  # a file's hash
        what = wording.OWN_FILE if own else explained.get(re.sub(r"-\d+$", "", version), "–")
        return [name, what, version, settings(way) or "its defaults"]

    kind, explained = (
        ("opponent", wording.OPPONENTS) if design["task"] == "fight" else ("controller", wording.CONTROLLERS)
    )
    ways = sorted(design["methods"].items(), key=lambda named: named[0].casefold())
    return Table(["method", "what it does", kind, "settings"], [row(*named) for named in ways], 4)


def means_table(analysis: Analysis) -> Table:
    measures = [
        *((name.replace("_", " "), own, analysis.ranges[name], 3) for name, own in analysis.performance.items()),
        *((name, own, analysis.scales[name], 2) for name, own in analysis.components.items()),
    ]
    counts = {method: max(len(own[method]) for _, own, *_ in measures) for method in analysis.methods}

    def cell(values: list[float], usual: int, within: intervals.Range, decimals: int) -> str:
        if not values:
            return "–"
        text = number(float(np.mean(values)), decimals)
        if ends := intervals.of_a_mean(values, within):
            text += f" ({number(float(np.std(values, ddof=1)), decimals)}) {_interval(ends, decimals)}"
        return text if len(values) == usual else f"{text}, n = {len(values)}"

    rows = [
        [name, *(cell([*own[m].values()], counts[m], within, decimals) for m in counts)]
        for name, own, within, decimals in measures
    ]
    return Table(["measure", *(f"{method} (n = {count})" for method, count in counts.items())], rows)


def interruptions_table(analysis: Analysis) -> Table:
    def row(method: str) -> list[str]:
        own = analysis.trials.filter(pl.col("method") == method)
        lost = int(own["lost_focus"].sum())
        touched = own.filter(pl.col("lost_focus") | (pl.col("abandoned") > 0))["participant"].n_unique()
        share = f"{lost} ({number(100 * lost / own.height, 1)}%)" if own.height else "–"
        return [method, f"{own.height:,}", str(own["abandoned"].sum()), share, str(touched)]

    headings = ["method", "trials", "abandoned", "trials with lost focus", "participants with either"]
    return Table(headings, list(map(row, analysis.methods)))


def tests_table(tests: Sequence[dict[str, Any]], test: str) -> Table:
    statistic, effect = {
        "friedman": ("χ²", "Kendall's W"),
        "paired_t": ("t", "dz"),
        "wilcoxon": ("V", "rank-biserial r"),
    }[test]
    headings = [
        "measure",
        *["methods"] * (test != "friedman"),
        "n",
        *["difference [95% CI]"] * (test == "paired_t"),
        statistic,
        *["df"] * (test != "wilcoxon"),
        *("p", "Holm p", f"{effect} [95% CI]"),
    ]

    def row(result: dict[str, Any]) -> list[str]:
        cells = {"measure": result["measure"], "methods": " vs ".join(result["groups"]), "n": str(result["n"])}
        if result["p"] is None:
            cells[headings[-1]] = f"not tested: {result['note']}"
        else:
            for heading, p in (("p", result["p"]), ("Holm p", result["p_holm"])):
                cells[heading] = "<0.001" if p < 0.001 else number(p, 3)
            cells[statistic] = number(result["statistic"], 1 if test == "wilcoxon" else 2)
            cells["df"] = str(result.get("df"))
            cells[headings[-1]] = f"{number(result['effect'])} {_interval(result['effect_interval'])}"
        if "difference" in result:
            cells[headings[3]] = f"{number(result['difference'], 3)} {_interval(result['difference_interval'], 3)}"
        return [cells.get(heading, "–") for heading in headings]

    return Table(headings, [row(result) for result in tests if result["test"] == test], headings.index("n"))


def omissions_table(analysis: Analysis) -> Table:
    counts = {(one.what, one.method): len(one.people) for one in analysis.omissions}
    cases = dict.fromkeys(what for what, _ in counts)
    rows = [[what, *(str(counts.get((what, method), 0)) for method in analysis.methods)] for what in cases]
    return Table(["participants", *analysis.methods], rows)
