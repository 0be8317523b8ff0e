"""What a population has learned of its game, from the rows of its `report()`."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenmatch.report.labels import labels
from evenmatch.report.page import Page, styled

Rows: TypeAlias = Sequence[dict[str, Any]]
_MOST_NAMED = 40
"""A plot names the items of a bank that has no more than so many."""


def learned_table(rows: Rows) -> tuple[list[str], list[list[str]]]:
    """The headings, and the rows as text. The first two columns are names, and the rest figures."""
    if "item" not in rows[0]:
        cells = [
            [row["knob"] or "", _short(row["difficulty"]), f"{row['position']:.2f}", f"{row['expected_score']:.2f}"]
            for row in rows
        ]
        return ["knob", "difficulty", "true position", "a newcomer's score"], cells
    return ["item", "flags", "difficulty [95%]", "discrimination", "trials", "mean score"], [
        [
            str(row["item"]),
            "; ".join(row["flags"]),
            "{:.2f} [{:.2f}, {:.2f}]".format(row["difficulty"], *row["interval"]),
            f"{row['discrimination']:.2f}",
            f"{row['trials']:,}",
            "" if row["mean_score"] is None else f"{row['mean_score']:.2f}",
        ]
        for row in rows
    ]


def _short(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def learned_figure(rows: Rows) -> Figure:
    """Each item's difficulty; or a newcomer's expected score, with a panel for each knob."""
    figure = Figure(figsize=(11, 4.2), layout="constrained")
    if "item" in rows[0]:
        _draw_items(figure.subplots(), rows)
        return figure
    knobs = [(name, list(own)) for name, own in itertools.groupby(rows, lambda row: row["knob"])]
    for axes, (name, own) in zip(figure.subplots(1, len(knobs), sharey=True, squeeze=False)[0], knobs, strict=True):
        axes.plot([row["expected_score"] for row in own], "o-", markersize=3)
        ticks = range(0, len(own), 1 + len(own) * len(knobs) // 25)
        axes.set_xticks(ticks, [_short(own[i]["difficulty"]) for i in ticks])
        axes.set(xlabel=name, ylim=(0, 1.02))
    figure.axes[0].set_ylabel("a newcomer's expected score, with any other knob at its easiest")
    return figure


def _draw_items(axes: Axes, rows: Rows) -> None:
    rank, odd = np.arange(1, len(rows) + 1), np.array([bool(row["flags"]) for row in rows])
    difficulty, ends = np.array([row["difficulty"] for row in rows]), np.array([row["interval"] for row in rows])
    axes.vlines(rank, *ends.T, color="C0", alpha=0.35, linewidth=1, label="95% interval", rasterized=True)
    axes.plot(rank, difficulty, ".", color="C0", markersize=4)
    if odd.any():
        axes.plot(rank[odd], difficulty[odd], "x", color="C3", label="behaves oddly")
    axes.set(xlabel=f"{len(rows):,} items, easiest first", ylabel="difficulty, in log-odds")
    if len(rows) <= _MOST_NAMED:
        axes.set_xticks(rank, labels([str(row["item"]) for row in rows], "item", 16), rotation=90)
    axes.legend(loc="upper left")


def write_learned(path: Path, title: str, rows: Rows) -> None:
    """Write the figure and the table as one HTML file."""
    page = Page(title)
    with styled():
        page.figure(learned_figure(rows), "What was learned of the game.")
    page.table(*learned_table(rows), labels=2)
    page.save(path)
