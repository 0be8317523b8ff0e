"""Fitting simulated players to a play log."""

from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.api.arguments import PathLike, Sources, names_of
from evenmatch.core.errors import InputError, seed_or_fresh, within
from evenmatch.core.files import replace_file, require_writable
from evenmatch.difficulty.fitted import TRAITS, FittedPlayers
from evenmatch.difficulty.scale import scale_of
from evenmatch.logs.columns import Columns

_PLOTS = (".png", ".svg", ".pdf")


class FitSummary(TypedDict):
    """`skill`, `slope`, `lapse` and `drift` are each the 10th, 50th and 90th percentile, on a scale of 0..1."""

    players: int
    trials: int
    scale: NotRequired[list[float]]
    levels: NotRequired[list[str]]
    harder: Literal["up", "down"]
    floor: float
    ceiling: float
    items: int
    alpha: list[float] | None
    alpha_intervals: list[list[float]] | None
    held_out: dict[str, Any] | None
    warnings: tuple[str, ...]
    skill: list[float]
    slope: list[float]
    lapse: list[float]
    drift: list[float]
    skipped: int
    mean_score: float
    out: str
    plot: str


def fit_players(
    logs: Sources,
    out: PathLike,
    *,
    columns: Columns | None = None,
    scale: tuple[float, float] | str | None = None,
    chance: float | None = None,
    plot: PathLike | None = None,
    seed: int = 0,
) -> FitSummary:
    """Fit simulated players to `logs` (files, folders or our server's database), and write the fit as `out`.

    `columns` says how to read them, `scale` gives the ends of your game's scale, and `chance` is the score of
    guessing, if you know it. The curves are drawn in `plot` (PNG, SVG or PDF), by default beside `out`.
    Returns what was found. Raises ValueError for a log that cannot be read or fitted, and then writes nothing.
    """
    from evenmatch.api.fit_log import fit_log
    from evenmatch.report.fit import fit_figure
    from evenmatch.report.page import image, styled
    from evenmatch.store.play_logs import read_log

    require_writable(out := Path(out))
    plot, columns = Path(plot or f"{out}.png"), (columns or Columns()).checked()
    require_writable(plot)
    if plot.suffix.lower() not in _PLOTS or plot == out:
        raise InputError(f"--plot needs a file of its own, whose name ends in {', '.join(_PLOTS)}")
    ends = scale_of(scale, columns.levels or None).to_json().get("scale") if scale else None
    chance, seed = chance and within(chance, "--chance", 0, 0.9), seed_or_fresh(seed)
    log = read_log(names_of(logs), columns, (out, plot))
    fitted = fit_log(log, ends, chance, seed)
    with styled():
        picture = image(fit_figure(*fitted), plot.suffix.lower()[1:])
    fitted.population.save(out)
    replace_file(plot, picture)
    rest = {"skipped": log.skipped, "mean_score": float(fitted.played.score.mean()), "out": str(out), "plot": str(plot)}
    return cast(FitSummary, _summary(fitted.population) | rest)


def _summary(population: FittedPlayers) -> dict[str, Any]:
    everyone = population.draws(population.people)
    kept = ("harder", "floor", "ceiling", "items", "alpha", "alpha_intervals", "held_out", "warnings")
    return {
        "players": len(population.people),
        "trials": sum(person["trials"] for person in population.people),
        **population.units,
        **{name: getattr(population, name) for name in kept},
        **{trait: np.quantile(getattr(everyone, trait), [0.1, 0.5, 0.9]).tolist() for trait in TRAITS},
    }
