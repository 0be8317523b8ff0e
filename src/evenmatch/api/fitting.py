"""Learning a population from a play log."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.api.arguments import PathLike, Sources
from evenmatch.api.evaluating import checked_report
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file, require_writable
from evenmatch.difficulty.fits import doubts
from evenmatch.difficulty.fits.effects import in_feature_space
from evenmatch.difficulty.fits.file import Notes, save_fit
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.population import Population
from evenmatch.difficulty.population.setbacks import ENOUGH_SETBACKS, SetbackDial
from evenmatch.difficulty.retention.habits import learn_leaving
from evenmatch.logs.columns import Columns
from evenmatch.runtime.population.spaces import is_one_scale
from evenmatch.runtime.scale import Levels

if TYPE_CHECKING:
    from evenmatch.api.fit_log import LoggedGame

_PLOTS = (".png", ".svg", ".pdf")
_PERCENTILES = (10, 50, 90)


class FitSummary(TypedDict):
    """What a fit found. `learned` is its population's `report`, and `skipped` counts rows.

    A director's game has its total `setbacks` and `seconds`. The keys from `scale` on are for a game of one scale or
    of levels. `skill`, `slope`, `lapse` and `drift` are each the 10th, 50th and 90th percentile among its simulated
    players, on a scale of 0..1.
    """

    players: int
    trials: int
    skipped: int
    mean_score: float
    learned: list[dict[str, Any]]
    warnings: tuple[str, ...]
    out: str
    plot: str
    setbacks: NotRequired[int]
    seconds: NotRequired[float]
    scale: NotRequired[list[float]]
    log: NotRequired[bool]
    levels: NotRequired[list[str]]
    harder: NotRequired[Literal["up", "down"]]
    floor: NotRequired[float]
    ceiling: NotRequired[float]
    items: NotRequired[int]
    alpha: NotRequired[list[float] | None]
    alpha_intervals: NotRequired[list[list[float]] | None]
    held_out: NotRequired[dict[str, Any] | None]
    skill: NotRequired[list[float]]
    slope: NotRequired[list[float]]
    lapse: NotRequired[list[float]]
    drift: NotRequired[list[float]]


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
            `player`, `difficulty`, `score`, `topic`, `setbacks`, `time`, `time_format`, `seconds` and `encoding`.

    Raises:
        ValueError: If the log cannot be read or fitted. What is merely doubtful is a warning.
    """
    from evenmatch.api.fit_log import read_game

    path = checked_report(out)
    logged = read_game(logs, Columns.of(columns), scale, log, chance, seed, [path])
    notes, _ = _learn(logged)
    for warning in notes.warnings:
        warnings.warn(warning, stacklevel=2)
    if path:
        _save(path, logged, notes)
    return Population(logged.game)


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
) -> FitSummary:
    """Learn a game from a play log: its scale, items, topics or knobs, and its players.

    Args:
        logs: CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database.
        out: The fit to write.
        columns: How to read the logs.
        scale: Your game's easiest and hardest difficulty. By default 0:1, or the log's ends.
        log: Equal steps of difficulty are equal ratios.
        chance: The score of guessing. By default it is fitted.
        plot: A PNG, SVG or PDF file to draw what was learned in. By default, the name of `out` with .png added.
        report: An HTML file to list what was learned in.
        seed: The same seed gives the same result.

    Returns:
        What was found.

    Raises:
        InputError: If the log cannot be read or fitted. Nothing is then written.
    """
    from evenmatch.api.fit_log import read_game
    from evenmatch.report.fit import fit_figure
    from evenmatch.report.page import image, styled
    from evenmatch.report.populations import learned_figure, write_learned

    out, plot, page = _outputs(out, plot, report)
    logged = read_game(logs, columns, scale, log, chance, seed, (out, plot, page))
    notes, people = _learn(logged)
    rows, scores = Population(logged.game).report(), logged.trials.score
    summary = {"players": len(logged.game.players), "trials": len(scores), "skipped": logged.skipped}
    found = {"mean_score": float(scores.mean()), "warnings": notes.warnings, "out": str(out), "plot": str(plot)}
    if people:
        notes = replace(notes, held_out=_held_out(logged))
        found |= _of_one_scale(people, logged) | {name: own for name, own in vars(notes).items() if name != "leaving"}
    if isinstance(logged.game.space, SetbackDial):
        found |= {"setbacks": int(logged.trials.setbacks.sum()), "seconds": float(logged.trials.seconds.sum())}
    with styled():
        figure = fit_figure(people, logged.trials) if people else learned_figure(rows)
        picture = image(figure, plot.suffix.lower()[1:])
    _save(out, logged, notes)
    replace_file(plot, picture)
    if page:
        write_learned(page, "Learned from {trials:,} trials by {players:,} players".format(**summary), rows)
    return cast(FitSummary, summary | found | {"learned": rows})


# The same call and its result, by their other documented names.
fit_players, GameSummary = fit_game, FitSummary


def _outputs(out: PathLike, plot: PathLike | None, report: PathLike | None) -> tuple[Path, Path, Path | None]:
    out, plot = Path(out), Path(plot or f"{out}.png")
    require_writable(out)
    require_writable(plot)
    if plot.suffix.lower() not in _PLOTS or plot == out:
        raise InputError(f"--plot needs a file of its own, whose name ends in {', '.join(_PLOTS)}")
    page = checked_report(report)
    if page in (out, plot):
        raise InputError("--report needs a file of its own")
    return out, plot, page


def _learn(logged: "LoggedGame") -> tuple[Notes, FittedPlayers | None]:
    """Teach the game its trials. Return the notes for its file, and its simulated players if it has one scale."""
    game, alpha = logged.game, logged.alpha
    learn_all(game.learner, logged.trials, game.seed)
    people = FittedPlayers(game) if is_one_scale(game.space) else None
    misfit = doubts.of_the_players(people, logged.trials) if people else []
    if isinstance(game.space, SetbackDial) and (count := logged.trials.setbacks.sum()) < ENOUGH_SETBACKS:
        misfit = [f"The log has {count:g} setbacks, and a director needs {ENOUGH_SETBACKS} or more to start well."]
    notes = Notes(warnings=(*misfit, *logged.warnings))
    return replace(notes, alpha=alpha.alpha, alpha_intervals=alpha.intervals) if alpha else notes, people


def _save(path: Path, logged: "LoggedGame", notes: Notes) -> None:
    """Write the fit, with when its players left. A director's game has no scores to put that down to."""
    if not isinstance(logged.game.space, SetbackDial):
        notes = replace(notes, leaving=learn_leaving(logged.game, logged.trials, logged.clock))
    save_fit(path, logged.game, notes)


def _held_out(logged: "LoggedGame") -> dict[str, Any] | None:
    from evenmatch.difficulty.fits.held_out import cross_validate

    game = logged.game
    if logged.boards is None:
        return cross_validate(game.space.model, logged.trials, game.seed)
    # α too is learned again, without the people who are held out.
    model, trials, _ = in_feature_space(logged.trials._replace(difficulty=logged.boards), game.chance)
    return cross_validate(model, trials, game.seed)


def _of_one_scale(people: FittedPlayers, logged: "LoggedGame") -> dict[str, Any]:
    scale = people.scale
    down = logged.turned if isinstance(scale, Levels) else scale.hardest < scale.easiest
    skill = people.draws(np.arange(len(people.names)), np.random.default_rng(logged.game.seed)).traits.skill
    traits = {name: np.percentile(own, _PERCENTILES).tolist() for name, own in people.traits(skill).items()}
    return people.units | {"harder": "down" if down else "up"} | people.shape() | traits
