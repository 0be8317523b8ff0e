"""The reports that compare controllers, or forecasters."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from evenmatch.core.intervals import SHARE, mean_interval
from evenmatch.difficulty.comparison import Comparison
from evenmatch.report import columns
from evenmatch.report.page import BAND_COLOUR, MARKERS, Page, styled

_MEANINGS = {
    "in band": "The share of scores inside the band. Luck keeps it low, even for the oracle.",
    "miss": "The mean distance of a player's expected score from the band's middle.",
    "R1": "The paper's reward: 0 above the band, +1 inside it, −1 below.",
    "to settle": "The trials before the expected score is first in the band for three in a row.",
    "reversals": "How often the difficulty turned round in a run.",
    "at limits": "The share of trials at the easiest or the hardest difficulty.",
    "rank correlation": "Of the items' ratings with their true difficulties.",
    "repeats": "The share of a player's trials that are of an item which they have had.",
    "most exposure": "The share of players who had the most used item.",
    "late miss": "The miss in the second half of the trials.",
    "worst knob": "In the second half, the largest share of a trial's risk that is on one knob.",
    "oracle": "Knows each player's curve on each trial, and asks for the difficulty that misses least.",
    "log loss": "In nats a trial. Less is better.",
    "excess": "The log loss less the population's, on the mean over players, with its 95% interval.",
    "calibration error": "How far the mean score is from the forecast, over tenths of the forecast.",
    "elo": "A rating for each player and each distinct difficulty, with K = 1 / (1 + 0.05 n).",
    "elo with topics": "The same, with offsets for each topic, and for each player in each topic.",
    "no topics": "A population that is not told the items' topics.",
}


def _colour(row: int, rows: int) -> str:
    """The last row is the oracle's."""
    return "black" if row == rows - 1 else f"C{row}"


def measures_figure(results: Sequence[dict[str, Any]]) -> Figure:
    """A panel for each measure that has an interval, with a row for each controller."""
    figure = Figure(figsize=(11, 0.9 + 0.25 * len(results)), layout="constrained")
    measures = [name for name in columns.of_controllers(results)[1:] if name in results[0]["intervals"]][:6]
    for axes, measure in zip(figure.subplots(1, len(measures), sharey=True), measures, strict=True):
        for row, result in enumerate(results):
            colour = _colour(row, len(results))
            axes.hlines(row, *result["intervals"][measure] or [result[measure]] * 2, color=colour)
            axes.plot(result[measure], row, "o", color=colour, markersize=4)
        axes.set(title=columns.HEADINGS[measure], ylim=(len(results) - 0.5, -0.5))
        axes.set_yticks(range(len(results)), [result["controller"] for result in results])
        axes.grid(axis="y", color="0.93")
    return figure


def course_figure(comparison: Comparison) -> Figure:
    """Each controller's mean miss, score and difficulty on each trial, with 95% intervals."""
    band, runs = comparison.band, comparison.runs
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    panels = figure.subplots(1, 3)
    for row, played in enumerate(runs):
        series = np.abs(played.expected - band.middle), played.score, played.difficulty
        for axes, values, title in zip(panels, series, ("miss", "score", "difficulty"), strict=True):
            trials, mean = np.arange(1, values.shape[1] + 1), values.mean(axis=0)
            ends, colour = np.apply_along_axis(mean_interval, 0, values, SHARE), _colour(row, len(runs))
            axes.plot(trials, mean, color=colour, linewidth=1.2)
            axes.fill_between(trials, *ends, color=colour, alpha=0.15, linewidth=0)
            axes.set(title=title, xlabel="trial")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    panels[0].set_ylim(0)
    panels[1].axhspan(*band, color=BAND_COLOUR, alpha=0.1, linewidth=0)
    figure.legend(
        panels[0].lines, [result["controller"] for result in comparison.results], loc="outside upper center", ncols=5
    )
    return figure


def write_report(path: Path, title: str, comparison: Comparison) -> None:
    """Write the report of a `comparison` whose last controller is the oracle."""
    page, results = Page(title), comparison.results
    shown = columns.of_controllers(results)
    with styled():
        page.figure(measures_figure(results), "Each measure, with its 95% interval over players.")
        page.table(*columns.table(results, shown))
        page.figure(course_figure(comparison), "The mean over players on each trial. The band is green.")
    if "families" in results[0]:
        page.heading("The miss in each family")
        page.table(*columns.by_family(results))
    _explain(page, shown, [result["controller"] for result in results if result["controller"] != "elo"])
    page.save(path)


def draw_calibration(axes: Axes, results: Sequence[dict[str, Any]]) -> None:
    """Each forecaster's mean score against its forecast. A mark's area follows its share of the trials."""
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=0.8)
    for result, marker in zip(results, MARKERS, strict=False):
        trials, forecast, score = map(np.array, result["calibration"].values())
        (line,) = axes.plot(
            forecast, score, linewidth=1, label=f"{result['forecaster']}: log loss {result['log_loss']:.3f}"
        )
        axes.scatter(forecast, score, 3 + 200 * trials / trials.sum(), color=line.get_color(), marker=marker)
    axes.set(xlabel="forecast", ylabel="mean score", xlim=(0, 1), ylim=(0, 1), aspect=1)
    axes.legend(loc="upper left")


def write_forecasts(path: Path, title: str, results: Sequence[dict[str, Any]]) -> None:
    """Write the report of forecasters, with the calibration of the first two."""
    page, figure = Page(title), Figure(figsize=(11, 4.6), layout="constrained")
    page.table(*columns.table(results, columns.FORECASTS))
    with styled():
        draw_calibration(figure.subplots(), results[:2])
        page.figure(figure, "Calibration: a true forecast lies on the diagonal. Larger marks stand for more trials.")
    _explain(page, columns.FORECASTS, [result["forecaster"] for result in results])
    page.save(path)


def _explain(page: Page, shown: Sequence[str], names: Sequence[str]) -> None:
    terms = [*map(columns.HEADINGS.get, shown), *names]
    page.heading("The measures")
    page.terms({term: meaning for term, meaning in _MEANINGS.items() if term in terms})
