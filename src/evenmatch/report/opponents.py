"""Opponents' results, in any game, as one self-contained HTML file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from matplotlib.figure import Figure

from evenmatch.opponents.evaluate import Evaluation
from evenmatch.opponents.match import Round, Terms
from evenmatch.report import columns
from evenmatch.report.page import BAND_COLOUR, MARKERS, Page, styled

Results: TypeAlias = Sequence[Mapping[str, Any]]
Traces: TypeAlias = Mapping[tuple[str, str], Sequence[Round]]
"""A few rounds for each opponent and player."""

_MEANINGS = {
    "bcm": "The share of a round with the opponent's lead inside the band. Above and below are the rest.",
    "player_win_rate": "The share of rounds that the player won. A draw counts half.",
    "draw_rate": "The share of rounds that ended level.",
    "strength": "How well the opponent played, from 0 to 1. It is set between rounds.",
    "beyond_rate": "The share of rounds after which the opponent said that the player is too good for it.",
    "effort_gap": "The player's win rate on good days, less that on days when they are later and less attentive.",
    "finished_rate": "The share of rounds that were played to their end, and not cut short.",
    "gained": "The lead that the opponent gained in a round. One that stops trying gains little in the last third.",
    "knockout_rate": "The share of rounds that ended before the clock did.",
    "dead_share": "The share of a round in stretches of over 8 s in which nobody is hit.",
    "lull_share": "The share of a round in stretches of over 3 s in which the opponent starts no attack within reach.",
    "out_of_reach_share": "The share of the opponent's attacks that it started out of reach.",
    "variety": "The effective number of different runs of three moves that the opponent makes in a round.",
    "median_margin": "The median size of the final lead.",
}
_COUNTS = ("variety", "gained", "gained_late", "median_margin")


def _names(results: Results, field: str) -> list[str]:
    return list(dict.fromkeys(result[field] for result in results))


def measures_figure(results: Results) -> Figure:
    """A panel for each measure, with a row for each player and a mark for each opponent."""
    opponents, players = _names(results, "opponent"), _names(results, "player")
    measures = columns.of_opponents(results)[2:]
    lines = -(-len(measures) // 4)
    figure = Figure(figsize=(11, lines * (0.9 + 0.08 * len(players) * (len(opponents) + 1.5))), layout="constrained")
    panels = list(figure.subplots(lines, 4, sharey=True).flat)
    for unused in panels[len(measures) :]:
        unused.set_visible(False)
    for axes, measure in zip(panels, measures, strict=False):
        for i, opponent in enumerate(opponents):
            own = [result for result in results if result["opponent"] == opponent and measure in result]
            rows = np.arange(len(own)) + 0.6 * ((i + 0.5) / len(opponents) - 0.5)
            ends = np.array([result["intervals"].get(measure) or [result[measure]] * 2 for result in own])
            axes.hlines(rows, *ends.reshape(-1, 2).T, color=f"C{i}", linewidth=1)
            axes.plot([r[measure] for r in own], rows, MARKERS[i % len(MARKERS)], color=f"C{i}", markersize=4)
        axes.set(title=columns.HEADINGS[measure], ylim=(len(players) - 0.5, -0.5))
        axes.set_xlim((0, None) if measure in _COUNTS else (-1.04 if measure == "effort_gap" else -0.04, 1.04))
        axes.set_yticks(range(len(players)), players)
        for row in range(0, len(players), 2):
            axes.axhspan(row - 0.5, row + 0.5, color="0.95", zorder=0)
    figure.legend(figure.axes[0].lines, opponents, loc="outside upper center", ncols=4)
    return figure


def traces_figure(results: Results, traces: Traces, step_seconds: float | None) -> Figure:
    """The lead over time, with a row for each player and a column for each opponent."""
    opponents, players = _names(results, "opponent"), _names(results, "player")
    figure = Figure(figsize=(11, 0.7 + 1.5 * len(players)), layout="constrained")
    grid = figure.subplots(len(players), len(opponents), sharex=True, sharey=True, squeeze=False)
    for row, player in zip(grid, players, strict=True):
        row[0].set_ylabel(player)
        for i, (axes, opponent) in enumerate(zip(row, opponents, strict=True)):
            bands = {round_.goal[:2] for round_ in traces[opponent, player]}
            for band in bands:
                axes.axhspan(*band, color=BAND_COLOUR, alpha=0.2 / len(bands), linewidth=0)
            for round_ in traces[opponent, player]:
                times = np.arange(len(round_.lead)) * (step_seconds or 1)
                axes.plot(times, round_.lead, color=f"C{i}", linewidth=0.8, alpha=0.7)
            axes.set_title(opponent if player == players[0] else "")
    figure.supxlabel("seconds" if step_seconds else "steps")
    figure.supylabel("the opponent's lead")
    return figure


def write_report(path: Path, game: str, terms: Terms, found: Evaluation, step_seconds: float | None = None) -> None:
    results: Results = found.by_player
    page, shown = Page(columns.title(game, results[0], terms.player_wins)), columns.of_opponents(results)
    warning = "Read BCM beside the measures of a real game: a round in which nothing happens can have a BCM of 1. "
    page.text(warning * ("bcm" in shown) + "Bars and brackets give 95% intervals.")
    for heading, unseen in (("Players", False), ("Styles kept out of training", True)):
        if part := [result for result in results if result.get("unseen", False) == unseen]:
            page.heading(heading)
            with styled():
                page.figure(measures_figure(part), "Each measure, by player and opponent.")
                if "bcm" in shown:
                    leads = traces_figure(part, found.traces, step_seconds)
                    page.figure(leads, "The lead in the first few rounds. The band is green.")
            page.table(*columns.table(part, shown), labels=2)
    page.heading("The measures")
    page.terms({columns.HEADINGS[name]: meaning for name, meaning in _MEANINGS.items() if name in shown})
    page.save(path)
