"""The report on a study: the tables and figures of Rahimi et al. (2023), with effect sizes and intervals."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy import stats

from evenmatch.core.band import Band
from evenmatch.core.intervals import mean_interval
from evenmatch.report.page import BAND_COLOUR, Page, styled
from evenmatch.research.study.analysis import RULES, Analysis

SIMULATED = "These participants are simulated. Nothing here is a finding about people."


def _interval(ends: Sequence[float], decimals: int = 2) -> str:
    return f"[{ends[0]:.{decimals}f}, {ends[1]:.{decimals}f}]"


def tests_table(tests: Sequence[dict[str, Any]], test: str) -> tuple[list[str], list[list[str]]]:
    """Headings and rows, of which the first two columns are text."""
    statistic, effect = {
        "friedman": ("χ²", "Kendall's W"),
        "paired_t": ("t", "dz"),
        "wilcoxon": ("V", "rank-biserial r"),
    }[test]
    headings = ["measure", "methods", "n", statistic, "p", "Holm p", f"{effect} [95%]"]
    headings += ["df", "difference [95%]"] if test == "paired_t" else []

    def row(result: dict[str, Any]) -> list[str]:
        cells = [result["measure"], " vs ".join(result["groups"]), str(result["n"])]
        if result["p"] is None:
            return [*cells, *["–"] * 3, f"not tested: {result['note']}", *[""] * (len(headings) - 7)]
        cells += [
            f"{result['statistic']:.2f}",
            *("<0.001" if result[p] < 0.001 else f"{result[p]:.3f}" for p in ("p", "p_holm")),
        ]
        cells.append(f"{result['effect']:.2f} {_interval(result['effect_interval'])}")
        if test == "paired_t":
            cells += [str(result["df"]), f"{result['difference']:.3f} {_interval(result['difference_interval'], 3)}"]
        return cells

    return headings, [row(result) for result in tests if result["test"] == test]


def means_table(analysis: Analysis) -> tuple[list[str], list[list[str]]]:
    def cell(values: list[float]) -> str:
        return f"{np.mean(values):.3f} {_interval(mean_interval(values), 3)}, n = {len(values)}" if values else "–"

    measures = [*analysis.performance.items(), *analysis.components.items()]
    rows = [
        [name.replace("win_rate", "win rate"), *(cell([*m[x].values()]) for x in analysis.methods)]
        for name, m in measures
    ]
    return ["mean [95%]", *analysis.methods], rows


def _new_figure(analysis: Analysis, height: float) -> Figure:
    figure = Figure(figsize=(11, height), layout="constrained")
    if analysis.simulated:
        figure.suptitle("Simulated participants", x=0.99, ha="right", color="#b36b00", fontsize=9)
    return figure


def experience_figure(analysis: Analysis) -> Figure:
    count = len(analysis.components)
    across = min(count, max(21 // len(analysis.methods), 1))
    figure = _new_figure(analysis, 3.6 * -(-count // across))
    panels = figure.subplots(-(-count // across), across, sharey=True, squeeze=False).ravel()
    differing = {t["measure"] for t in analysis.tests if t["test"] == "friedman" and (t["p_holm"] or 1) < 0.05}
    for axes, (name, measure) in zip(panels, analysis.components.items(), strict=False):
        for place, method in enumerate(analysis.methods):
            if values := list(measure[method].values()):
                box = {"facecolor": f"C{place}", "alpha": 0.6}
                mean = {"marker": "s", "markerfacecolor": "white", "markeredgecolor": "black", "markersize": 4}
                style = {
                    "boxprops": box,
                    "meanprops": mean,
                    "medianprops": {"color": "black"},
                    "flierprops": {"markersize": 3},
                }
                axes.boxplot([values], positions=[place], widths=0.6, patch_artist=True, showmeans=True, **style)
                axes.annotate(
                    f"{np.mean(values):.2f}",
                    (place, max(values)),
                    (0, 4),
                    textcoords="offset points",
                    ha="center",
                    fontsize=7.5,
                )
        axes.set_title(name, fontweight="bold" if name in differing else "normal", fontsize=9, pad=12)
        axes.set_xticks(range(len(analysis.methods)), analysis.methods, rotation=45, ha="right")
    for axes in panels[count:]:
        axes.remove()
    return figure


def scores_figure(analysis: Analysis, band: Band | None) -> Figure:
    figure = _new_figure(analysis, 3.6)
    wins, density = figure.subplots(1, 2)
    low, high = np.quantile(analysis.trials["score"].to_numpy(), [0, 1])
    grid = np.linspace(min(low, 0), max(high, 1), 300)
    for place, method in enumerate(analysis.methods):
        if not (rates := list(analysis.performance["win_rate"][method].values())):
            continue
        won = 100 * np.mean(rates)
        bars = wins.bar([place - 0.2, place + 0.2], [won, 100 - won], 0.38, color=[f"C{place}", "0.8"])
        wins.bar_label(bars, [f"{won:.0f}% won", f"{100 - won:.0f}% lost"], fontsize=8)
        scores = analysis.trials.filter(pl.col("method") == method)["score"].to_numpy()
        # A fixed width, since scores are ratios of small counts and may not vary at all.
        heights = stats.norm.pdf(grid[:, None], scores, np.ptp(grid) / 20).mean(axis=1)
        density.plot(grid, heights, color=f"C{place}")
        density.annotate(method, (0.03, 0.93 - 0.07 * place), xycoords="axes fraction", color=f"C{place}")
    wins.set(title="(a) wins and losses", ylabel="% of trials", ylim=(0, 108))
    wins.set_xticks(range(len(analysis.methods)), analysis.methods)
    density.set(title="(b) the density of scores", xlabel="score", ylim=(0, None))
    if band:
        density.axvspan(*band, color=BAND_COLOUR, alpha=0.1, linewidth=0)
    return figure


def course_figure(analysis: Analysis, band: Band | None) -> Figure:
    trials, figure = analysis.trials, _new_figure(analysis, 3.6)
    measures = [name for name in ("score", "difficulty") if name in trials.columns and trials[name].count()]
    panels = figure.subplots(1, len(measures), squeeze=False)[0]
    for axes, measure in zip(panels, measures, strict=True):
        for place, method in enumerate(analysis.methods):
            own = trials.filter(pl.col("method") == method).drop_nulls(measure)
            by_trial = own.group_by("trial").agg(measure).sort("trial")
            ends = np.reshape([mean_interval(values) for values in by_trial[measure].to_list()], (-1, 2))
            axes.plot(by_trial["trial"], ends.mean(axis=1), "o-", color=f"C{place}", markersize=3)
            axes.fill_between(by_trial["trial"], *ends.T, color=f"C{place}", alpha=0.13, linewidth=0)
        axes.set(title=measure, xlabel="trial")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if band:
        panels[0].axhspan(*band, color=BAND_COLOUR, alpha=0.1, linewidth=0)
    figure.legend(panels[0].lines, analysis.methods, loc="outside lower center", ncols=6)
    return figure


def add_performance(page: Page, folder: Path, analysis: Analysis, band: Band | None) -> None:
    """Table II and Figs. 6 and 7."""
    page.heading("Table II. Score and its decline: paired t-tests")
    page.table(*tests_table(analysis.tests, "paired_t"), labels=2)
    green = " The band is green." if band else ""
    with styled():
        page.figure(
            scores_figure(analysis, band),
            f"Fig. 6. Wins, and the scores of all trials.{green}",
            folder / "figure-6.svg",
        )
        caption = f"Fig. 7. The mean on each trial, with its 95% interval.{green}"
        page.figure(course_figure(analysis, band), caption, folder / "figure-7.svg")


def write_report(folder: Path, title: str, analysis: Analysis, band: Band | None, warnings: Sequence[str]) -> Path:
    page = Page(title + " (simulated)" * analysis.simulated)
    for warning in [SIMULATED] * analysis.simulated + list(warnings):
        page.text(warning, warning=True)
    page.text(
        f"{analysis.participants} participants, {len(analysis.methods)} methods, {len(analysis.trials):,} trials."
    )
    page.table(*means_table(analysis))
    if analysis.components:
        page.heading("Table I. Game experience: Friedman tests")
        page.table(*tests_table(analysis.tests, "friedman"), labels=2)
        caption = "Fig. 5. Lines are medians, and squares and numbers are means. A bold title has a Holm p below 0.05."
        with styled():
            page.figure(experience_figure(analysis), caption, folder / "figure-5.svg")
        page.heading("Game experience, pair by pair: Wilcoxon signed-rank tests")
        page.table(*tests_table(analysis.tests, "wilcoxon"), labels=2)
    add_performance(page, folder, analysis, band)
    page.heading("Who is left out")
    for note in analysis.notes or ["Nobody."]:
        page.text(note)
    page.heading("Rules")
    conventions = (
        "Differences are the first method less the second. Wilcoxon's V is the sum of the positive ranks, with zeros "
        "dropped; its p is exact below 50 pairs with no zero or tie, and otherwise normal with a continuity "
        "correction. The intervals of W and r are from 2,000 resamples of participants."
    )
    for rule in (*RULES, conventions):
        page.text(rule)
    page.save(folder / "report.html")
    return folder / "report.html"
