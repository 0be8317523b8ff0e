"""What a population has learned of its game, from the rows of its `report()`."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import with_interval
from evenmatch.report.labels import labels
from evenmatch.report.page import Page, styled

Rows: TypeAlias = Sequence[dict[str, Any]]
_MOST_NAMED = 40
"""A plot names the items of a bank that has no more than so many."""
_OF_A_BANK = "discrimination", "trials", "mean_score"
_OF_A_CAMPAIGN = "first_tries", "first_try_score", "dial", "at_easiest", "at_hardest", "trials"


def learned_table(rows: Rows) -> tuple[list[str], list[list[str]], int]:
    """The headings, the rows as text, and how many of the first columns are names. The rest are figures."""
    if "every" in rows[0]:
        cells = [
            [_short(row["difficulty"]), _seconds(row["every"]), " to ".join(map(_seconds, row["interval"]))]
            for row in rows
        ]
        return ["dial", "a newcomer's seconds between setbacks", "eight in ten"], cells, 1
    if "item" not in rows[0]:
        cells = [
            [row["knob"] or "", _short(row["difficulty"]), f"{row['position']:.2f}", f"{row['expected_score']:.2f}"]
            for row in rows
        ]
        return ["knob", "difficulty", "true position", "a newcomer's score"], cells, 2
    names = [name for name in ("item", "topics", "flags") if name in rows[0]]
    figures = _OF_A_CAMPAIGN if "first_tries" in rows[0] else _OF_A_BANK
    cells = [
        [
            *(str(row[name]) if name == "item" else "; ".join(row[name]) for name in names),
            with_interval(row["difficulty"], row["interval"]),
            *(_figure(name, row[name]) for name in figures),
        ]
        for row in rows
    ]
    return [*names, "difficulty [95%]", *(name.replace("_", " ") for name in figures)], cells, len(names)


def _figure(name: str, value: Any) -> str:
    if value is None or name == "dial":
        return "" if value is None else _short(value)
    return f"{value:,}" if isinstance(value, int) else f"{value:.2f}"


def _seconds(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def _short(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{knob} {_short(own)}" for knob, own in value.items())
    return f"{value:.4g}" if isinstance(value, float) else str(value)


def learned_figure(rows: Rows) -> Figure:
    """Each item's difficulty, a campaign's curve, a dial's rates, or a newcomer's score along each knob."""
    if "first_tries" in rows[0]:
        return _campaign_figure(rows)
    figure = Figure(figsize=(11, 4.2), layout="constrained")
    if "item" in rows[0] or "every" in rows[0]:
        (_draw_items if "item" in rows[0] else _draw_rates)(figure.subplots(), rows)
        return figure
    knobs = [(name, list(own)) for name, own in itertools.groupby(rows, lambda row: row["knob"])]
    for axes, (name, own) in zip(figure.subplots(1, len(knobs), sharey=True, squeeze=False)[0], knobs, strict=True):
        axes.plot([row["expected_score"] for row in own], "o-", markersize=3)
        ticks = range(0, len(own), 1 + len(own) * len(knobs) // 25)
        axes.set_xticks(ticks, [_short(own[i]["difficulty"]) for i in ticks])
        axes.set(xlabel=name, ylim=(0, 1.02))
    figure.axes[0].set_ylabel("a newcomer's expected score, with any other knob at its easiest")
    return figure


def _campaign_figure(rows: Rows) -> Figure:
    """Level by level: how hard each is as built, where the dial stood on first tries, and how those went."""
    figure, places = Figure(figsize=(11, 6.5), layout="constrained"), np.arange(1, len(rows) + 1)
    built, dial, met = figure.subplots(3, sharex=True)

    def column(name: str) -> Array:
        return np.array([row[name] for row in rows], float)

    built.fill_between(places, *column("interval").T, alpha=0.2, linewidth=0, label="95% interval")
    built.plot(places, column("difficulty"), "o-", markersize=3, label="with the dial at its middle")
    built.set(title="The levels as they are built", ylabel="difficulty, in log-odds")
    dial.plot(places, column("position"), "o-", markersize=3, label="its mean, from 0 (easiest) to 1")
    for name, offset, colour in ("at_easiest", -0.15, "C3"), ("at_hardest", 0.15, "C1"):
        dial.bar(
            places + offset, column(name), 0.3, color=colour, alpha=0.6, label=f"share of players at its {name[3:]}"
        )
    dial.set(title="The dial on first tries", ylim=(0, 1.02))
    met.plot(places, column("first_try_score"), "o-", markersize=3, label="the mean score on a first try")
    met.set(title="The curve that players really meet", xlabel="level", ylim=(0, 1.02))
    if len(rows) <= _MOST_NAMED:
        names = labels([str(row["item"]) for row in rows], "item", 16)
        met.set_xticks(places, names, rotation=90 * (len(rows) * max(map(len, names)) > 120))
    for axes in figure.axes:
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    return figure


def _draw_rates(axes: Axes, rows: Rows) -> None:
    places = np.arange(len(rows))
    ends = np.transpose([row["interval"] for row in rows])
    axes.fill_between(places, *ends, alpha=0.2, linewidth=0, label="eight newcomers in ten")
    axes.plot(places, [row["every"] for row in rows], "o-", markersize=3, label="a typical one")
    axes.set(xlabel="the dial", ylabel="seconds between setbacks", yscale="log")
    axes.set_xticks(places, [_short(row["difficulty"]) for row in rows])
    axes.yaxis.set_major_formatter("{x:,g}")
    axes.legend(loc="upper right")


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
    page.table(*learned_table(rows))
    page.save(path)
