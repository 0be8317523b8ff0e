"""The report on how long players would stay in each band, for someone who decides on a game's difficulty."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from evenmatch.core.intervals import with_interval
from evenmatch.difficulty.retention.evaluation import Retention
from evenmatch.report.page import BAND_COLOUR, Page, styled

_COVERED: dict[str, Any] = {"facecolor": "#9db8d9", "label": "other bands"}
_BEST: dict[str, Any] = {"facecolor": BAND_COLOUR, "label": "the best band"}
_GUESSED: dict[str, Any] = {"facecolor": "white", "edgecolor": "0.7", "hatch": "//", "label": "not in the log: a guess"}
_TERMS = {
    "band": "The range in which the game would try to keep each player's mean score. In a game of passes and failures, "
    "0.7 to 0.9 means passing about eight trials in ten.",
    "trials a player": "How many trials a newcomer can be expected to play before leaving for good. The game is taken "
    "to have no end, so a campaign starts again after its last level.",
    "mean score": "What the players would score. It misses the band where the game has nothing easy or hard enough.",
    "covered": "Enough of the log was played at about this score, and its difficulties can hold players there. Other "
    "bands' figures are guesses, and none of those is recommended.",
    "interval": "It allows for the size of the log, but not for a cause of leaving that the log does not record.",
}


def bands_table(found: Retention) -> tuple[list[str], list[list[str]]]:
    """Return the headings, a row for the game as it is, and one for each band."""

    def row(name: str, result: dict[str, Any]) -> list[str]:
        ends = result["intervals"]
        gain = "{:+z.0%} [{:+z.0%}, {:+z.0%}]".format(result["gain"], *ends["gain"]) if "gain" in result else ""
        covered = {True: "yes", False: "no", None: ""}[result.get("covered")]
        return [name, with_interval(result["trials"], ends["trials"], 1), gain, f"{result['score']:.2f}", covered]

    rows = [row("{:g} to {:g}".format(*result["band"]), result) for result in found.results]
    return ["band", "trials a player", "gain", "mean score", "covered"], [row("as it is", found.as_it_is), *rows]


def about(found: Retention) -> str:
    return (
        f"Of {found.players:,} players, {found.leavers:,} were seen to leave. Trials are counted up to each player's "
        f"first {found.horizon:,}, and intervals are 95%."
    )


def bands_figure(found: Retention) -> Figure:
    """Draw a bar for each band, against a line for the game as it is."""
    figure = Figure(figsize=(9, 4.6), layout="constrained")
    axes, looks, now = figure.subplots(), {}, found.as_it_is
    top = 1.15 * max(one["intervals"]["trials"][1] for one in (now, *found.results) if one.get("covered", True))
    for place, result in enumerate(found.results):
        look = _BEST if result["band"] == found.best_band else _COVERED if result["covered"] else _GUESSED
        looks[look["label"]], ends = look, result["intervals"]["trials"]
        axes.bar(place, result["trials"], **look)
        if result["covered"]:
            axes.vlines(place, *ends, color="black", linewidth=1)
            axes.annotate(f"{result['trials']:.1f}", (place, ends[1]), (0, 3), textcoords="offset points", ha="center")
    axes.axhspan(*now["intervals"]["trials"], color="C1", alpha=0.15, linewidth=0)
    line = axes.axhline(now["trials"], color="C1", linestyle="--", label=f"the game as it is: {now['trials']:.1f}")
    axes.set_xticks(range(len(found.results)), ["{:g}\nto {:g}".format(*one["band"]) for one in found.results])
    axes.set(xlabel="← a harder game          the band of scores          an easier game →", ylim=(0, top))
    axes.set(ylabel="trials before a player leaves", title="How long players would stay")
    figure.legend(handles=[line, *(Patch(**look) for look in looks.values())], loc="outside lower center", ncols=4)
    return figure


def leaving_figure(found: Retention) -> Figure:
    """Draw the share of trials after which a player left, by their last score and by their recent ones."""
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    panels = figure.subplots(1, 2, sharex=True, sharey=True)
    for axes, (name, rows) in zip(panels, found.leaving.items(), strict=True):
        score, seen, fitted = (np.array([row[key] for row in rows]) for key in ("score", "left_rate", "fitted"))
        ends = np.reshape([row["intervals"]["left_rate"] for row in rows], (-1, 2))
        axes.errorbar(score, seen, np.abs(ends.T - seen), fmt="ko", markersize=4, linewidth=1, label="the log")
        axes.plot(score, fitted, "x", color="C1", zorder=3, label="the model, for the same trials")
        axes.set(xlabel=f"their {name} score", xlim=(-0.05, 1.05))
    panels[0].set(ylabel="left after a trial", ylim=(0, None))
    panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    figure.suptitle("When players leave")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def write_retention(path: Path, found: Retention) -> None:
    page, held_out = Page("Which band keeps players?"), found.held_out
    page.text(found.verdict)
    for warning in found.warnings:
        page.text(warning, warning=True)
    with styled():
        page.figure(bands_figure(found), f"The log's players, simulated in each band. {about(found)}")
        page.figure(leaving_figure(found), "A recent score is a fading mean, mostly of the last ten trials.")
    page.table(*bands_table(found))
    page.heading("How good the model is")
    page.text(
        f"It forecast the leaving of {held_out['people']:,} people whom it had not met with a log loss of "
        f"{held_out['model']:.4f}, against {held_out['by_trials']:.4f} by the number of trials alone. Lower is better. "
        f"The gain is {with_interval(held_out['gain'], held_out['intervals']['gain'], 4)}."
    )
    page.heading("Terms")
    page.terms(_TERMS)
    page.save(path)
