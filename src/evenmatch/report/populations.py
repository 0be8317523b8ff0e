"""What a population has learned, and how well it forecasts."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenmatch.report import columns
from evenmatch.report.labels import labels
from evenmatch.report.page import MARKERS, Page, styled

Rows: TypeAlias = Sequence[dict[str, Any]]
_MOST_NAMED = 40
_MEANINGS = {
    "log loss": "In nats a trial. Less is better.",
    "excess": "The log loss less the population's, on the mean over players, with its 95% interval.",
    "calibration error": "How far the mean score is from the forecast, over tenths of the forecast.",
    "elo": "A rating for each player and each distinct difficulty, with K = 1 / (1 + 0.05 n).",
}


def learned_table(rows: Rows) -> tuple[list[str], list[list[str]]]:
    """Of a population's `report`. The first two columns are text."""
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
    page = Page(title)
    with styled():
        page.figure(learned_figure(rows), "What was learned of the game.")
    page.table(*learned_table(rows), labels=2)
    page.save(path)


def draw_calibration(axes: Axes, results: Rows) -> None:
    """A mark's area follows its share of the trials."""
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=0.8)
    for result, marker in zip(results, MARKERS, strict=False):
        trials, forecast, score = map(np.array, result["calibration"].values())
        (line,) = axes.plot(
            forecast, score, linewidth=1, label=f"{result['forecaster']}: log loss {result['log_loss']:.3f}"
        )
        axes.scatter(forecast, score, 3 + 200 * trials / trials.sum(), color=line.get_color(), marker=marker)
    axes.set(xlabel="forecast", ylabel="mean score", xlim=(0, 1), ylim=(0, 1), aspect=1)
    axes.legend(loc="upper left")


def write_forecasts(path: Path, title: str, results: Rows) -> None:
    page, figure = Page(title), Figure(figsize=(11, 4.6), layout="constrained")
    page.table(*columns.table(results, columns.FORECASTS))
    with styled():
        draw_calibration(figure.subplots(), results[:2])
        page.figure(figure, "Calibration: a true forecast lies on the diagonal. Larger marks stand for more trials.")
    page.terms(_MEANINGS)
    page.save(path)
