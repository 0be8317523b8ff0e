"""Figs. 5 to 7 of Rahimi et al. (2023), for any study. Each is as wide as a journal's page, and reads in grey too."""

import itertools
import string
import textwrap
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy import stats

from evenmatch.core.band import Band
from evenmatch.report.page import MARKERS
from evenmatch.research.study.analysis import Analysis
from evenmatch.research.study.intervals import of_a_mean
from evenmatch.research.study.wording import number

_INCHES_ACROSS = 7.2
_LETTERS_ACROSS = 88  # How many letters of a label fit across a figure.
_BAND: dict[str, Any] = {"color": "0.92", "linewidth": 0, "zorder": 0}
_DASHES = ("-", "--", "-.", ":")
_ABOVE = {"textcoords": "offset points", "ha": "center"}
_BOX = {
    "widths": 0.6,
    "patch_artist": True,
    "showmeans": True,
    "meanprops": {"marker": "s", "mfc": "white", "mec": "black", "markersize": 4},
    "medianprops": {"color": "black"},
    "flierprops": {"markersize": 3},
}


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
    """Write the methods along the foot of a panel, slanted if they take more than the `letters` that fit there."""
    crowded = (max(map(len, methods)) + 1) * len(methods) > letters
    slant = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    axes.set_xticks(range(len(methods)), [_wrapped(method, 20) for method in methods], **slant)
    axes.set_xlim(-0.6, len(methods) - 0.4)


def _letters() -> Iterator[str]:
    """Yield the panels' letters: a to z, then aa, ab and so on."""
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_lowercase, repeat=length))


def _is_overall(test: dict[str, Any]) -> bool:
    return test["test"] in ("friedman", "welch_anova", "welch_t")


def experience_figure(analysis: Analysis) -> Figure:
    """Draw Fig. 5: a panel for each component, with a box of the ratings under each method."""
    count = len(analysis.components)
    across = min(count, 4, max(12 // len(analysis.methods), 1))
    down = -(-count // across)
    figure = _new_figure(analysis, 0.3 + 2.6 * down)
    panels = figure.subplots(down, across, sharey=True, squeeze=False, gridspec_kw={"hspace": 0.14}).ravel()
    differing = {
        t["measure"]
        for t in analysis.tests
        if t["groups"] == analysis.methods and _is_overall(t) and (t["p_holm"] or 1) < 0.05
    }
    for letter, axes, (name, measure) in zip(_letters(), panels, analysis.components.items(), strict=False):
        for place, method in enumerate(analysis.methods):
            if values := measure.under(method):
                axes.boxplot([values], positions=[place], boxprops={"facecolor": f"C{place}", "alpha": 0.6}, **_BOX)
                axes.annotate(number(float(np.mean(values))), (place, max(values)), (0, 4), fontsize=7.5, **_ABOVE)
        weight = "bold" if name in differing else "normal"
        title = _wrapped(f"({letter}) {name}", _LETTERS_ACROSS // across)
        axes.set_title(title, fontweight=weight, fontsize=9, pad=12, loc="left")
        _name_methods(axes, analysis.methods, _LETTERS_ACROSS // across)
    for axes in panels[::across]:
        axes.set_ylabel("rating")
    for axes in panels[count:]:
        axes.remove()
    return figure


def scores_figure(analysis: Analysis, band: Band | None) -> Figure:
    """Draw Fig. 6: each method's win rate, and the density of its scores."""
    figure = _new_figure(analysis, 3.1)
    wins, density = figure.subplots(1, 2)
    low, high = np.quantile(analysis.trials["score"].to_numpy(), [0, 1])
    grid, drawn = np.linspace(min(low, 0), max(high, 1), 300), []
    for place, method in enumerate(analysis.methods):
        if not (rates := analysis.performance["win_rate"].under(method)):
            continue
        won, (least, most) = 100 * np.mean(rates), 100 * np.array(of_a_mean(rates, (0, 1)) or rates * 2)
        wins.bar(place, won, 0.6, color=f"C{place}", alpha=0.6)
        wins.vlines(place, least, most, color="black", linewidth=1)
        wins.annotate(f"{number(won, 0)}%", (place, most), (0, 3), fontsize=8, **_ABOVE)
        scores = analysis.trials.filter(pl.col("method") == method)["score"].to_numpy()
        # A fixed width, since scores are ratios of small counts and may not vary at all.
        density.plot(grid, stats.norm.pdf(grid[:, None], scores, np.ptp(grid) / 20).mean(axis=1), **_look(place))
        drawn.append(method)
    wins.set(title="(a) Trials won", ylabel="% of trials", ylim=(0, 108))
    _name_methods(wins, analysis.methods, _LETTERS_ACROSS // 2)
    density.set(title="(b) Scores", xlabel="score", ylabel="density", ylim=(0, None))
    if band:
        density.axvspan(*band, **_BAND)
    figure.legend(density.lines, drawn, loc="outside lower center", ncols=4)
    return figure


def _ends(analysis: Analysis, measure: str, values: list[float]) -> list[float]:
    """The interval of the mean on one trial. A difficulty that everyone had was set by the method, so it is exact."""
    was_set = measure == "difficulty" and not np.ptp(values)
    return (not was_set and of_a_mean(values, analysis.ranges[measure])) or values[:1] * 2


def course_figure(analysis: Analysis, band: Band | None, over: str = "trial") -> Figure:
    """Draw Fig. 7: the mean score on each "trial" or "session", and the mean difficulty if that is known."""
    trials, figure = analysis.trials, _new_figure(analysis, 3.1)
    measures = [name for name in analysis.ranges if trials[name].count()]
    panels = figure.subplots(1, len(measures), squeeze=False)[0]
    for letter, axes, measure in zip("ab", panels, measures, strict=False):
        for place, method in enumerate(analysis.methods):
            own = trials.filter(pl.col("method") == method).drop_nulls(measure)
            own = own.group_by("participant", over, maintain_order=True).agg(pl.mean(measure))
            by_trial = own.group_by(over).agg(measure).sort(over)
            ends = np.reshape([_ends(analysis, measure, values) for values in by_trial[measure].to_list()], (-1, 2))
            marker = MARKERS[place % len(MARKERS)]
            axes.plot(by_trial[over], by_trial[measure].list.mean(), marker=marker, markersize=3, **_look(place))
            axes.fill_between(by_trial[over], *ends.T, color=f"C{place}", alpha=0.13, linewidth=0)
        axes.set(title=f"({letter}) {measure.title()}" if len(measures) > 1 else "", xlabel=over, ylabel=measure)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    if band:
        panels[0].axhspan(*band, **_BAND)
    figure.legend(panels[0].lines, analysis.methods, loc="outside lower center", ncols=4)
    return figure
