"""A fitted population's curves, drawn over its log."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import interval
from evenmatch.difficulty.fitted import TRAITS, FittedPlayers
from evenmatch.difficulty.fitting.summary import Responses
from evenmatch.difficulty.players import expected_score

_BINS, _CURVES = 16, 60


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


def fit_figure(population: FittedPlayers, played: Responses, difficulty: Array, ends: tuple[float, float]) -> Figure:
    """Everyone on the left; on the right, six people from the weakest to the strongest. `ends` is easiest first."""
    figure = Figure(figsize=(11, 4.8), layout="constrained")
    panels = figure.subplot_mosaic("AABCD;AAEFG", sharex=True, sharey=True)
    people = population.players([[person[trait] for trait in TRAITS] for person in population.people])
    positions, person = np.linspace(0, 1, 101), played.person
    axis, middle_trial = ends[0] + positions * (ends[1] - ends[0]), np.bincount(person) / 2
    curves = expected_score(people, positions[:, None], middle_trial)
    ranked = np.argsort(curves.mean(axis=0))

    everyone = panels.pop("A")
    some = ranked[np.unique(np.linspace(0, len(ranked) - 1, _CURVES).astype(int))]
    everyone.plot(axis, curves[:, some], color="C0", alpha=0.2, linewidth=0.7)[0].set_label("fitted people")
    everyone.plot(axis, curves.mean(axis=1), color="C0", linewidth=2, label="their mean")
    _draw_log(everyone, difficulty, played.score)
    # Where only the strong reach a level, the log lies above the mean curve. These marks allow for that.
    fitted = expected_score(people.take(person), (difficulty - ends[0]) / (ends[1] - ends[0]), played.trial)
    everyone.plot(*_binned(difficulty, fitted)[1:], "x", color="C1", zorder=4, label="the fit, for those same trials")
    everyone.set(title=f"{len(ranked):,} people, {len(person):,} trials", ylabel="score", ylim=(-0.03, 1.03))
    everyone.legend(loc="lower left" if ends[0] < ends[1] else "lower right")
    if "levels" in population.units:
        everyone.set_xticks(
            range(len(population.units["levels"])), population.units["levels"][:: 1 if ends[0] < ends[1] else -1]
        )

    shown = ranked[np.unique(np.linspace(0.05, 0.95, len(panels)) * len(ranked) // 1).astype(int)]
    for axes in list(panels.values())[len(shown) :]:
        axes.remove()
    for axes, one in zip(panels.values(), shown, strict=False):
        axes.plot(axis, curves[:, one], color="C0")
        counts, at, mean = _binned(difficulty[person == one], played.score[person == one])
        axes.scatter(at, mean, 4 + 18 * counts / counts.max(), "black", zorder=3)
        axes.set_title(population.people[one]["player"][-22:], fontsize=8)
    figure.supxlabel("difficulty", fontsize=9)
    return figure
