"""The tables of a study's report, as text. None of them names a participant."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from evenmatch.core.intervals import interval
from evenmatch.research.study.analysis import Analysis
from evenmatch.research.study.design import Design
from evenmatch.research.study.protocol import ACTIVE, COMPLETE, DROPPED_OUT, WITHDRAWN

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


def _number(value: float, decimals: int = 2) -> str:
    return f"{value:z.{decimals}f}".replace("-", "−")


def _interval(ends: Sequence[float], decimals: int = 2) -> str:
    return f"[{_number(ends[0], decimals)}, {_number(ends[1], decimals)}]"


def flow_table(statuses: Mapping[str, int], analysis: Analysis) -> Table:
    """What became of those who enrolled."""
    counts = {"in the data": analysis.participants + analysis.untested}
    if statuses:
        known = [status for status in _STATUSES if status != WITHDRAWN or status in statuses]
        counts = {"enrolled": sum(statuses.values())} | {_STATUSES[one]: statuses.get(one, 0) for one in known}
    counts["in at least one test"] = analysis.participants
    return Table(["", *counts], [["participants", *map(str, counts.values())]])


def methods_table(design: Design) -> Table:
    def settings(way: dict[str, Any]) -> str:
        shared = {"band": design["band"]} if design["band"] and "player_wins" not in way else {}
        given = shared | {name: way[name] for name in way if name not in ("source", "settings")}
        return ", ".join(f"{name} = {value}" for name, value in (given | way.get("settings", {})).items())

    ways = sorted(design["methods"].items(), key=lambda named: named[0].casefold())
    rows = [[name, design["versions"].get(name, "–"), settings(way) or "its defaults"] for name, way in ways]
    return Table(["method", "opponent" if design["task"] == "fight" else "controller", "settings"], rows, 3)


def means_table(analysis: Analysis) -> Table:
    measures = [*analysis.performance.items(), *analysis.components.items()]
    counts = {method: max(len(measure[method]) for _, measure in measures) for method in analysis.methods}

    def cell(values: list[float], usual: int, decimals: int) -> str:
        if not values:
            return "–"
        text = _number(float(np.mean(values)), decimals)
        if ends := interval(values):
            text += f" ({_number(float(np.std(values, ddof=1)), decimals)}) {_interval(ends, decimals)}"
        return text if len(values) == usual else f"{text}, n = {len(values)}"

    rows = [
        [
            name.replace("win_rate", "win rate"),
            *(cell([*measure[m].values()], counts[m], 3 if row < len(analysis.performance) else 2) for m in counts),
        ]
        for row, (name, measure) in enumerate(measures)
    ]
    return Table(["measure", *(f"{method} (n = {count})" for method, count in counts.items())], rows)


def interruptions_table(analysis: Analysis) -> Table:
    def row(method: str) -> list[str]:
        own = analysis.trials.filter(pl.col("method") == method)
        lost = own["lost_focus"].sum()
        touched = own.filter(pl.col("lost_focus") | (pl.col("abandoned") > 0))["participant"].n_unique()
        share = f"{lost} ({lost / own.height:.1%})" if own.height else "–"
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
                cells[heading] = "<0.001" if p < 0.001 else f"{p:.3f}"
            cells[statistic] = _number(result["statistic"], 1 if test == "wilcoxon" else 2)
            cells["df"] = str(result.get("df"))
            cells[headings[-1]] = f"{_number(result['effect'])} {_interval(result['effect_interval'])}"
        if "difference" in result:
            cells[headings[3]] = f"{_number(result['difference'], 3)} {_interval(result['difference_interval'], 3)}"
        return [cells.get(heading, "–") for heading in headings]

    return Table(headings, [row(result) for result in tests if result["test"] == test], headings.index("n"))


def omissions_table(analysis: Analysis) -> Table:
    counts = {(one.what, one.method): len(one.people) for one in analysis.omissions}
    cases = dict.fromkeys(what for what, _ in counts)
    rows = [[what, *(str(counts.get((what, method), 0)) for method in analysis.methods)] for what in cases]
    return Table(["participants", *analysis.methods], rows)
