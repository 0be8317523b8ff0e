"""The fight's results as one self-contained HTML file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.figure import Figure

from evenmatch.core.band import Band
from evenmatch.games.fight.rounds import Round
from evenmatch.games.fight.rules import TICKS_PER_SECOND
from evenmatch.report import columns
from evenmatch.report.page import BAND_COLOUR, MARKERS, Page, styled

Results: TypeAlias = Sequence[dict[str, Any]]
Traces: TypeAlias = Mapping[tuple[str, str], Sequence[tuple[Round, Band]]]
"""A few rounds for each opponent and player."""

_MEANINGS = {
    "BCM, above, below": "The share of a round with the opponent's lead inside, above and below the band.",
    "player wins": "The share of rounds that the player won. A draw counts half.",
    "knockouts": "The share of rounds that ended before the clock did.",
    "lull": "The share of a round in stretches of over 3 s in which the opponent starts no attack within reach.",
    "out of reach": "The share of the opponent's attacks that it started out of reach.",
    "variety": "The effective number of different runs of three moves that the opponent makes in a round.",
    "margin": "The median difference in health at the end.",
}


def _names(results: Results, field: str) -> list[str]:
    return list(dict.fromkeys(result[field] for result in results))


def measures_figure(results: Results) -> Figure:
    """A panel for each measure, with a row for each player and a mark for each opponent."""
    opponents, players = _names(results, "opponent"), _names(results, "player")
    figure = Figure(figsize=(11, 1.8 + 0.16 * len(players) * (len(opponents) + 1.5)), layout="constrained")
    for axes, measure in zip(figure.subplots(2, 4, sharey=True).flat, columns.FIGHT_MEASURES, strict=True):
        for i, opponent in enumerate(opponents):
            own = [result for result in results if result["opponent"] == opponent]
            rows = np.arange(len(own)) + 0.6 * ((i + 0.5) / len(opponents) - 0.5)
            ends = np.array([result["intervals"][measure] or [result[measure]] * 2 for result in own])
            axes.hlines(rows, *ends.T, color=f"C{i}", linewidth=1)
            axes.plot([r[measure] for r in own], rows, MARKERS[i % len(MARKERS)], color=f"C{i}", markersize=4)
        axes.set(title=columns.HEADINGS[measure], ylim=(len(players) - 0.5, -0.5))
        axes.set_xlim((0, None) if measure == "variety" else (-0.04, 1.04))
        axes.set_yticks(range(len(players)), players)
        for row in range(0, len(players), 2):
            axes.axhspan(row - 0.5, row + 0.5, color="0.95", zorder=0)
    figure.legend(figure.axes[0].lines, opponents, loc="outside upper center", ncols=4)
    return figure


def traces_figure(results: Results, traces: Traces) -> Figure:
    """The lead over time, with a row for each player and a column for each opponent."""
    opponents, players = _names(results, "opponent"), _names(results, "player")
    figure = Figure(figsize=(11, 0.7 + 1.5 * len(players)), layout="constrained")
    grid = figure.subplots(len(players), len(opponents), sharex=True, sharey=True, squeeze=False)
    for row, player in zip(grid, players, strict=True):
        row[0].set_ylabel(player)
        for i, (axes, opponent) in enumerate(zip(row, opponents, strict=True)):
            bands = {band for _, band in traces[opponent, player]}
            for band in bands:
                axes.axhspan(*band, color=BAND_COLOUR, alpha=0.2 / len(bands), linewidth=0)
            for round_, _ in traces[opponent, player]:
                seconds = np.arange(1, len(round_.lead) + 1) / TICKS_PER_SECOND
                axes.plot(seconds, round_.lead, color=f"C{i}", linewidth=0.8, alpha=0.7)
            axes.set(xlim=(0, 100), ylim=(-65, 65), title=opponent if player == players[0] else "")
    figure.supxlabel("seconds")
    figure.supylabel("the opponent's lead")
    return figure


def write_report(path: Path, title: str, results: Results, traces: Traces) -> None:
    page = Page(title)
    page.text(
        "Read BCM beside the knockouts and the lull: a round in which nothing happens can have a BCM of 1. "
        "Bars and ± give 95% intervals."
    )
    for heading, unseen in (("Players", False), ("Styles kept out of training", True)):
        if part := [result for result in results if result["unseen"] == unseen]:
            page.heading(heading)
            with styled():
                page.figure(measures_figure(part), "Each measure, by player and opponent.")
                page.figure(traces_figure(part, traces), "The lead in the first few rounds. The band is green.")
            page.table(*columns.table(part, columns.FIGHT), labels=2)
    page.heading("The measures")
    page.terms(_MEANINGS)
    page.save(path)
