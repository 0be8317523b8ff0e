"""`evenmatch evaluate recall`, `task`, `log`, `items`, `knobs` and `forecasts`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from evenmatch import api
from evenmatch.api.evaluating import EARLIER, MOST_PLAYERS, MOST_TRIALS
from evenmatch.cli import log_options as flags
from evenmatch.cli import options
from evenmatch.cli.output import json_only, print_rows, print_table
from evenmatch.difficulty.families import FAMILIES
from evenmatch.games.recall.trials import TRIALS
from evenmatch.report import columns

Names = Annotated[
    list[str] | None, Option("--controller", metavar="NAME|FILE", help="Repeatable. [default: all but population]")
]
Count = Annotated[int, Option(min=1, max=MOST_PLAYERS, metavar="N", help="How many simulated players, of each family.")]
Trials = Annotated[int, Option(min=1, max=MOST_TRIALS, metavar="N", help="Trials for each player.")]
Earlier = Annotated[
    int, Option(min=0, max=MOST_PLAYERS, metavar="N", help="The players whom a population meets first.")
]


def recall(
    names: Names = None,
    band: options.JudgedBand = None,
    population: options.Fit = None,
    players: Count = 200,
    trials: Trials = TRIALS,
    alpha: options.AlphaText = None,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
    earlier: Earlier = EARLIER,
) -> None:
    """Run controllers in the memory game, on simulated players that no training has met."""
    found = api.evaluate_recall(
        names or (),
        band=band,
        population=population,
        players=players,
        trials=trials,
        alpha=options.alpha(alpha),
        report=report,
        seed=seed,
        earlier=earlier,
    )
    _print(found, report, as_json)


def task(
    names: Names = None,
    band: options.JudgedBand = None,
    population: options.Fit = None,
    family: Annotated[
        list[str] | None, Option(metavar="NAME", help=f"Repeatable. [default: all of {', '.join(FAMILIES)}]")
    ] = None,
    pass_fail: Annotated[bool, Option("--pass-fail", help="Every score is 0 or 1.")] = False,
    players: Count = 100,
    trials: Trials = TRIALS,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
    earlier: Earlier = EARLIER,
) -> None:
    """Run controllers on families of simulated players that no training has met, or on those fitted to your log."""
    found = api.evaluate_task(
        names or (),
        band=band,
        population=population,
        families=family or (),
        pass_fail=pass_fail,
        players=players,
        trials=trials,
        report=report,
        seed=seed,
        earlier=earlier,
    )
    _print(found, report, as_json)


def log(
    logs: flags.Logs,
    names: Names = None,
    band: options.JudgedBand = None,
    player_column: flags.PlayerColumn = None,
    difficulty_column: flags.DifficultyColumn = None,
    score_column: flags.ScoreColumn = None,
    out_of: flags.OutOf = None,
    right: flags.Right = None,
    wrong: flags.Wrong = None,
    where: flags.Where = None,
    levels: flags.Levels = None,
    player_per_file: flags.PlayerPerFile = False,
    encoding: flags.Encoding = None,
    trials: Trials = TRIALS,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run controllers with no model: each score is one that this person really had, at the level asked for."""
    how = flags.columns(locals())
    found = api.evaluate_log(logs, names or (), band=band, columns=how, trials=trials, report=report, seed=seed)
    _print(found, report, as_json)


def items(
    count: Annotated[int, Option("--items", min=2, max=10**5, metavar="N", help="In the bank.")] = 200,
    chance: Annotated[float, Option(metavar="P", help="The score of guessing.")] = 0.0,
    band: options.JudgedBand = None,
    earlier: Earlier = EARLIER,
    players: Count = 100,
    trials: Trials = 30,
    away: Annotated[float | None, Option(metavar="DAYS", help="They come back after so long, far weaker.")] = None,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run a population, Elo and random picks on a simulated quiz whose difficulties they must learn."""
    found = api.evaluate_items(
        items=count,
        chance=chance,
        away=away,
        band=band,
        earlier=earlier,
        players=players,
        trials=trials,
        report=report,
        seed=seed,
    )
    _print(found, report, as_json)


def knobs(
    cause: Annotated[bool, Option(help="Whether the game tells which knob beat the player.")] = True,
    band: options.JudgedBand = None,
    earlier: Earlier = EARLIER,
    players: Count = 100,
    trials: Trials = 60,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run a population, and `auto` with all knobs moving together, on a simulated game of three knobs."""
    found = api.evaluate_knobs(
        cause=cause, band=band, earlier=earlier, players=players, trials=trials, report=report, seed=seed
    )
    _print(found, report, as_json)


def forecasts(
    logs: flags.Logs,
    player_column: flags.PlayerColumn = None,
    difficulty_column: flags.DifficultyColumn = None,
    item_column: flags.ItemColumn = None,
    knob_column: flags.KnobColumn = None,
    score_column: flags.ScoreColumn = None,
    time_column: flags.TimeColumn = None,
    time_format: flags.TimeFormat = None,
    seconds_column: flags.SecondsColumn = None,
    cause_column: flags.CauseColumn = None,
    out_of: flags.OutOf = None,
    right: flags.Right = None,
    wrong: flags.Wrong = None,
    where: flags.Where = None,
    levels: flags.Levels = None,
    player_per_file: flags.PlayerPerFile = False,
    encoding: flags.Encoding = None,
    scale: flags.Scale = None,
    log_scale: flags.LogScale = False,
    chance: flags.Chance = None,
    report: options.Report = None,
    as_json: options.Json = False,
) -> None:
    """Forecast each trial of a log before learning from it, by a population and by Elo."""
    how = flags.columns(locals())
    found = api.evaluate_forecasts(logs, columns=how, scale=scale, log=log_scale, chance=chance, report=report)
    with json_only(as_json) as print_json:
        print_table(found.title, found.results, columns.FORECASTS)
        if report:
            print(f"Wrote {report}.")
        print_json({"results": found.results})


def _print(found: api.ControllerEvaluation, report: Path | None, as_json: bool) -> None:
    results = [*found.results, found.oracle]
    with json_only(as_json) as print_json:
        print_table(found.title, results, columns.of_controllers(results))
        if "families" in found.oracle:
            print_rows("The miss in each family", *columns.by_family(results))
        if report:
            print(f"Wrote {report}.")
        print_json({"band": [*found.band], "results": found.results, "oracle": found.oracle})
