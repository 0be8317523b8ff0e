"""Figs. 5 to 7 of Rahimi et al. (2023), for any study. Each is as wide as a journal's page, and reads in grey too."""

import textwrap
from typing import Any

import numpy as np
import polars as pl
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy import stats

from evenmatch.core.band import Band
from evenmatch.core.intervals import mean_interval
from evenmatch.report.page import MARKERS
from evenmatch.research.study.analysis import Analysis

_INCHES_ACROSS = 7.2
_BAND: dict[str, Any] = {"color": "0.92", "linewidth": 0, "zorder": 0}
_DASHES = ("-", "--", "-.", ":")


def _new_figure(analysis: Analysis, height: float) -> Figure:
    figure = Figure(figsize=(_INCHES_ACROSS, height), layout="constrained")
    if analysis.simulated:
        figure.suptitle("Simulated participants", x=0.99, ha="right", color="#b36b00", fontsize=9)
    return figure


def _look(place: int) -> dict[str, Any]:
    return {"color": f"C{place}", "linestyle": _DASHES[place % len(_DASHES)]}


def _wrapped(name: str, width: int) -> str:
    return textwrap.fill(name, width, max_lines=3, placeholder="…")


def _name_methods(axes: Any, methods: list[str], letters: int) -> None:
    """Along the foot of a panel that has room for so many `letters` side by side."""
    crowded = (max(map(len, methods)) + 1) * len(methods) > letters
    slant = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    axes.set_xticks(range(len(methods)), [_wrapped(method, 20) for method in methods], **slant)
    axes.set_xlim(-0.6, len(methods) - 0.4)


def experience_figure(analysis: Analysis) -> Figure:
    count = len(analysis.components)
    across = min(count, 4, max(12 // len(analysis.methods), 1))
    down = -(-count // across)
    figure = _new_figure(analysis, 0.3 + 2.3 * down)
    panels = figure.subplots(down, across, sharey=True, squeeze=False).ravel()
    differing = {t["measure"] for t in analysis.tests if t["test"] == "friedman" and (t["p_holm"] or 1) < 0.05}
    for axes, (name, measure) in zip(panels, analysis.components.items(), strict=False):
        for place, method in enumerate(analysis.methods):
            if values := list(measure[method].values()):
                style = {
                    "boxprops": {"facecolor": f"C{place}", "alpha": 0.6},
                    "meanprops": {"marker": "s", "mfc": "white", "mec": "black", "markersize": 4},
                    "medianprops": {"color": "black"},
                    "flierprops": {"markersize": 3},
                }
                axes.boxplot([values], positions=[place], widths=0.6, patch_artist=True, showmeans=True, **style)
                above = {"textcoords": "offset points", "ha": "center", "fontsize": 7.5}
                axes.annotate(f"{np.mean(values):.2f}", (place, max(values)), (0, 4), **above)
        weight = "bold" if name in differing else "normal"
        axes.set_title(_wrapped(name, 96 // across), fontweight=weight, fontsize=9, pad=12)
        _name_methods(axes, analysis.methods, 88 // across)
    for axes in panels[::across]:
        axes.set_ylabel("rating")
    for axes in panels[count:]:
        axes.remove()
    return figure


def scores_figure(analysis: Analysis, band: Band | None) -> Figure:
    figure = _new_figure(analysis, 3.1)
    wins, density = figure.subplots(1, 2)
    low, high = np.quantile(analysis.trials["score"].to_numpy(), [0, 1])
    grid, drawn = np.linspace(min(low, 0), max(high, 1), 300), []
    for place, method in enumerate(analysis.methods):
        if not (rates := list(analysis.performance["win_rate"][method].values())):
            continue
        won, (least, most) = 100 * np.mean(rates), 100 * np.clip(mean_interval(rates), 0, 1)
        wins.bar(place, won, 0.6, color=f"C{place}", alpha=0.6)
        wins.vlines(place, least, most, color="black", linewidth=1)
        wins.annotate(f"{won:.0f}%", (place, most), (0, 3), textcoords="offset points", ha="center", fontsize=8)
        scores = analysis.trials.filter(pl.col("method") == method)["score"].to_numpy()
        # A fixed width, since scores are ratios of small counts and may not vary at all.
        density.plot(grid, stats.norm.pdf(grid[:, None], scores, np.ptp(grid) / 20).mean(axis=1), **_look(place))
        drawn.append(method)
    wins.set(title="(a) Trials won", ylabel="% of trials", ylim=(0, 108))
    _name_methods(wins, analysis.methods, 44)
    density.set(title="(b) Scores", xlabel="score", ylabel="density", ylim=(0, None))
    if band:
        density.axvspan(*band, **_BAND)
    figure.legend(density.lines, drawn, loc="outside lower center", ncols=4)
    return figure


def course_figure(analysis: Analysis, band: Band | None) -> Figure:
    trials, figure = analysis.trials, _new_figure(analysis, 3.1)
    measures = [name for name in ("score", "difficulty") if name in trials.columns and trials[name].count()]
    panels = figure.subplots(1, len(measures), squeeze=False)[0]
    for letter, axes, measure in zip("ab", panels, measures, strict=False):
        for place, method in enumerate(analysis.methods):
            own = trials.filter(pl.col("method") == method).drop_nulls(measure)
            by_trial = own.group_by("trial").agg(measure).sort("trial")
            ends = np.reshape([mean_interval(values) for values in by_trial[measure].to_list()], (-1, 2))
            marker = MARKERS[place % len(MARKERS)]
            axes.plot(by_trial["trial"], ends.mean(axis=1), marker=marker, markersize=3, **_look(place))
            axes.fill_between(by_trial["trial"], *ends.T, color=f"C{place}", alpha=0.13, linewidth=0)
        axes.set(title=f"({letter}) {measure.title()}" if len(measures) > 1 else "", xlabel="trial", ylabel=measure)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    if band:
        panels[0].axhspan(*band, **_BAND)
    figure.legend(panels[0].lines, analysis.methods, loc="outside lower center", ncols=4)
    return figure
