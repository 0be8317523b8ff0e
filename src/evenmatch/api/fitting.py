"""Fitting a population, and simulated players, to a play log."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.api.arguments import PathLike, Sources
from evenmatch.api.evaluating import checked_report
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file, require_writable
from evenmatch.difficulty.fitted import TRAITS, FittedPlayers, save_fit
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.population import Population
from evenmatch.logs.columns import Columns
from evenmatch.runtime.scale import Range

if TYPE_CHECKING:
    from evenmatch.api.fit_log import ReadGame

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
    log: NotRequired[bool]


class GameSummary(TypedDict):
    """`learned` is the population's `report`."""

    players: int
    trials: int
    learned: list[dict[str, Any]]
    warnings: tuple[str, ...]
    skipped: int
    mean_score: float
    out: str
    plot: str


def fit(
    logs: Sources,
    *,
    scale: tuple[float, float] | str | None = None,
    log: bool = False,
    chance: float | None = None,
    out: PathLike | None = None,
    seed: int = 0,
    **columns: str | bool | Sequence[str],
) -> Population:
    """A population that has learned every trial in `logs`: files, folders or our server's database.

    Args:
        scale: The easiest and the hardest difficulty of a game with one scale. By default they are the log's.
        log: Whether equal steps on a scale are equal ratios.
        chance: The score of guessing, if you know it.
        out: A file for the fit, which `evenmatch.population(fit=...)` opens.
        columns: The fields of `evenmatch.api.Columns`, such as `item="question"`, `knobs=["speed", "enemies"]`,
            `player`, `score`, `time`, `time_format`, `seconds` and `encoding`.

    Raises:
        ValueError: If the log cannot be read or fitted. What is merely doubtful is a warning.
    """
    from evenmatch.api.fit_log import read_game

    path = checked_report(out)
    read = read_game(logs, Columns.of(columns), scale, log, chance, seed, [path])
    for warning in read.found.warnings:
        warnings.warn(warning, stacklevel=2)
    population = _learned(read)
    if path:
        save_fit(path, population.state(), None)
    return population


def fit_players(
    logs: Sources,
    out: PathLike,
    *,
    columns: Columns | None = None,
    scale: tuple[float, float] | str | None = None,
    chance: float | None = None,
    plot: PathLike | None = None,
    seed: int = 0,
    log: bool = False,
) -> FitSummary:
    """Learn a game with one scale from a play log, and fit simulated players to it.

    The arguments and errors are those of `fit_game`. Returns what was found about the scale and the players.
    """
    from evenmatch.api.fit_log import read_game, responses
    from evenmatch.report.fit import fit_figure
    from evenmatch.report.page import image, styled

    if columns and (columns.item or columns.knobs):
        raise InputError("simulated players need one scale: for items or knobs, call fit_game")
    out, plot = _outputs(out, plot)
    read = read_game(logs, columns, scale, log, chance, seed, (out, plot), simulate=True)
    simulated = cast(FittedPlayers, read.found.simulated)
    units = simulated.units
    ends = units.get("scale") or (0, len(units["levels"]) - 1)
    difficulty = Range(ends[0], ends[1], "log" in units).values(read.found.difficulty[:, 0])
    with styled():
        picture = image(fit_figure(simulated, responses(read.log), difficulty, ends), plot.suffix.lower()[1:])
    save_fit(out, _learned(read).state(), simulated)
    replace_file(plot, picture)
    return cast(FitSummary, _summary(read, out, plot) | _traits(simulated))


def fit_game(
    logs: Sources,
    out: PathLike,
    *,
    columns: Columns | None = None,
    scale: tuple[float, float] | str | None = None,
    log: bool = False,
    chance: float | None = None,
    plot: PathLike | None = None,
    report: PathLike | None = None,
    seed: int = 0,
) -> GameSummary:
    """Learn a game from a play log, whether it has one scale, items or knobs.

    Args:
        logs: CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database.
        out: The fit to write.
        columns: How to read the logs.
        scale: Your game's easiest and hardest difficulty. By default 0:1, or the log's ends.
        log: Equal steps of difficulty are equal ratios.
        chance: The score of guessing. By default it is fitted.
        plot: A PNG, SVG or PDF file to draw what was learned in. By default, the name of `out` with .png added.
        report: An HTML file to list the items or knobs in.
        seed: The same seed gives the same result.

    Raises:
        InputError: If the log cannot be read or fitted. Nothing is then written.
    """
    from evenmatch.api.fit_log import read_game
    from evenmatch.report.page import image, styled
    from evenmatch.report.populations import learned_figure, write_learned

    (out, plot), page = _outputs(out, plot), checked_report(report)
    if page in (out, plot):
        raise InputError("--report needs a file of its own")
    read = read_game(logs, columns, scale, log, chance, seed, (out, plot, page))
    rows, summary = (population := _learned(read)).report(), _summary(read, out, plot)
    with styled():
        picture = image(learned_figure(rows), plot.suffix.lower()[1:])
    save_fit(out, population.state(), None)
    replace_file(plot, picture)
    if page:
        write_learned(page, "Learned from {trials:,} trials by {players:,} players".format(**summary), rows)
    return cast(GameSummary, summary | {"learned": rows})


def _outputs(out: PathLike, plot: PathLike | None) -> tuple[Path, Path]:
    require_writable(out := Path(out))
    require_writable(plot := Path(plot or f"{out}.png"))
    if plot.suffix.lower() not in _PLOTS or plot == out:
        raise InputError(f"--plot needs a file of its own, whose name ends in {', '.join(_PLOTS)}")
    return out, plot


def _learned(read: "ReadGame") -> Population:
    learn_all(read.game.learner, read.trials, read.game.seed)
    return Population(read.game)


def _summary(read: "ReadGame", out: Path, plot: Path) -> dict[str, Any]:
    counts = {"players": len(read.game.players), "trials": len(read.trials.score), "skipped": read.log.skipped}
    rest = {"mean_score": float(read.trials.score.mean()), "warnings": read.found.warnings}
    return counts | rest | {"out": str(out), "plot": str(plot)}


def _traits(simulated: FittedPlayers) -> dict[str, Any]:
    everyone = simulated.draws(simulated.people)
    kept = ("harder", "floor", "ceiling", "items", "alpha", "alpha_intervals", "held_out")
    return {
        **simulated.units,
        **{name: getattr(simulated, name) for name in kept},
        **{trait: np.quantile(getattr(everyone, trait), [0.1, 0.5, 0.9]).tolist() for trait in TRAITS},
    }
