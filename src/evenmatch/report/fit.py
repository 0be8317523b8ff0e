"""A fitted population's curves, drawn over its log."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import interval
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.report.labels import labels
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.scale import Levels, Range

_BINS = 16
_PANELS = 6
_CURVES = 60
"""More people's curves would hide each other."""
_AVERAGED = 2_000
"""The most people whose curves make the mean one."""


def _bins(difficulty: Array) -> Array:
    """Each trial's bin: one for each level, or bins of about equal counts."""
    edges = np.unique(difficulty)
    if len(edges) > _BINS:
        edges = np.unique(np.quantile(difficulty, np.arange(_BINS) / _BINS, method="lower"))
    return np.searchsorted(edges, difficulty, side="right") - 1


def _binned(difficulty: Array, score: Array) -> list[Array]:
    """The count, mean difficulty and mean score of each bin."""
    counts = np.bincount(bins := _bins(difficulty))
    return [counts, *(np.bincount(bins, values) / counts for values in (difficulty, score))]


def _draw_log(axes: Axes, difficulty: Array, score: Array) -> None:
    (_, at, mean), bins, pass_fail = _binned(difficulty, score), _bins(difficulty), bool(np.isin(score, (0, 1)).all())
    error = np.abs(np.transpose([interval(score[bins == i], pass_fail) or (0, 1) for i in range(len(at))]) - mean)
    axes.errorbar(at, mean, error, fmt="ko", markersize=3.5, linewidth=1, zorder=3, label="the log, with 95% intervals")


def _panels(figure: Figure, people: int) -> tuple[Axes, list[Axes]]:
    """Return a panel for everyone, and one each for up to six `people`, unless there is only one."""
    mosaic = {1: "A", 2: "AABC", 3: "AABCD", 4: "AABC;AADE", _PANELS: "AABCD;AAEFG"}[people]
    everyone, *others = (axes for _, axes in sorted(figure.subplot_mosaic(mosaic, sharex=True, sharey=True).items()))
    return everyone, others


def _log_axis(axes: Axes, ends: tuple[float, float]) -> None:
    axes.set_xscale("log")
    axes.minorticks_off()
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if max(ends) < 50 * min(ends) else (1,), numticks=6))
    axes.xaxis.set_major_formatter("{x:g}")


def _name_levels(panels: list[Axes], levels: list[str]) -> None:
    """Write the `levels` on the axes: upright if they would touch, and only some if there are very many."""
    names, step = labels(levels, "level", 16), -(-len(levels) // 10)
    panels[0].set_xticks(range(0, len(names), step), names[::step])
    for axes, room in zip(panels, [60 if panels[1:] else 140, *[22] * _PANELS], strict=False):
        axes.tick_params("x", labelrotation=90 * (len(names[::step]) * (max(map(len, names)) + 1) > room))


def fit_figure(fit: FittedPlayers, trials: Trials) -> Figure:
    """Draw everyone on the left; and on the right, six people from the weakest to the strongest."""
    figure = Figure(figsize=(11, 5.2), layout="constrained")
    scale, person, played = fit.scale, trials.player - 1, trials.difficulty[:, 0]
    units = Range(0, scale.span) if isinstance(scale, Levels) else scale
    positions = np.linspace(0, 1, 101)
    axis, difficulty = units.values(positions), units.values(played)

    def curves(people: Array) -> Array:
        """Return their mean scores [positions, people], in the middle of their runs."""
        return fit.curve.expected(fit.skill[people], positions[:, None], fit.trials[people] // 2)

    ranked = np.argsort(fit.skill)
    count = _PANELS if len(ranked) >= _PANELS else min(len(ranked), 4)
    everyone, panels = _panels(figure, count)
    if panels:
        lines = everyone.plot(axis, curves(_spread(ranked, _CURVES)), color="C0", alpha=0.2, linewidth=0.7)
        lines[0].set_label("fitted people")
    mean = curves(_spread(ranked, _AVERAGED)).mean(axis=1)
    everyone.plot(axis, mean, color="C0", linewidth=2, label="their mean" if panels else "the curve")
    _draw_log(everyone, difficulty, trials.score)
    # Where only the strong reach a level, the log lies above the mean curve. These marks allow for that.
    same_trials = _binned(difficulty, fit.expected(trials))[1:]
    everyone.plot(*same_trials, "x", color="C1", zorder=4, label="the fit, for those same trials")
    names = labels(fit.names, "player", 24 if panels else 60)
    title = f"{f'{len(ranked):,} people' if panels else names[0]}, {len(person):,} trials"
    everyone.set(title=title, xlabel="difficulty", ylabel="score", ylim=(-0.03, 1.03))
    figure.legend(loc="outside lower center", ncols=4)
    if isinstance(scale, Levels):
        _name_levels([everyone, *panels], list(map(str, scale.levels)))
    elif scale.log:
        _log_axis(everyone, (scale.easiest, scale.hardest))

    shown = ranked[(np.linspace(0.05, 0.95, count) * len(ranked)).astype(int)]
    for axes, one, curve in zip(panels, shown, curves(shown).T, strict=False):
        axes.plot(axis, curve, color="C0")
        counts, at, mean = _binned(difficulty[person == one], trials.score[person == one])
        axes.scatter(at, mean, 4 + 18 * counts / counts.max(), "black", zorder=3)
        axes.set_title(names[one], fontsize=8)
    return figure


def _spread(ranked: Array, most: int) -> Array:
    """Return at `most` so many of the `ranked` people, evenly from the first to the last."""
    return ranked[np.unique(np.linspace(0, len(ranked) - 1, most).astype(int))]
