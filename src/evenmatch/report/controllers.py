"""The report on controllers."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from evenmatch.core.band import Band
from evenmatch.core.intervals import SHARE, mean_interval
from evenmatch.difficulty.comparison import Comparison
from evenmatch.difficulty.measures import Runs
from evenmatch.report import columns
from evenmatch.report.page import BAND_COLOUR, Page, styled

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
}


def _colour(row: int, rows: int) -> str:
    """The last row is the oracle's."""
    return "black" if row == rows - 1 else f"C{row}"


def measures_figure(results: Sequence[dict[str, Any]]) -> Figure:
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


def course_figure(runs: Mapping[str, Runs], band: Band) -> Figure:
    """Means by trial, with 95% intervals."""
    figure = Figure(figsize=(11, 3.6), layout="constrained")
    panels = figure.subplots(1, 3)
    for row, played in enumerate(runs.values()):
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
    figure.legend(panels[0].lines, list(runs), loc="outside upper center", ncols=5)
    return figure


def write_report(path: Path, title: str, comparison: Comparison) -> None:
    """Write the report of a `comparison` whose last controller is the oracle."""
    results, band = comparison.results, comparison.band
    runs = {result["controller"]: own for result, own in zip(results, comparison.runs, strict=True)}
    page = Page(title)
    with styled():
        page.figure(measures_figure(results), "Each measure, with its 95% interval over players.")
        page.table(*columns.table(results, shown := columns.of_controllers(results)))
        page.figure(course_figure(runs, band), "The mean over players on each trial. The band is green.")
    if "families" in results[0]:
        page.heading("The miss in each family")
        page.table(*columns.by_family(results))
    page.heading("The measures")
    terms = {"oracle", *map(columns.HEADINGS.get, shown)}
    page.terms({term: meaning for term, meaning in _MEANINGS.items() if term in terms})
    page.save(path)
