"""`evenmatch evaluate recall`, `task` and `log`."""

import functools
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from typer import Option

from evenmatch import registry
from evenmatch.api.arguments import alpha_of
from evenmatch.cli import log_options as flags
from evenmatch.cli import options
from evenmatch.cli.output import json_only, print_rows, print_table
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, unknown
from evenmatch.core.files import require_writable
from evenmatch.difficulty import comparison
from evenmatch.difficulty.evaluation import CurvePlayers, SimulatedPlayers, run_controller, run_oracle
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.population import Population
from evenmatch.difficulty.replay import FEWEST_TRIALS, Replay
from evenmatch.games.recall.evaluation import BoardPlayers
from evenmatch.games.recall.trials import TRIALS, Rule1, trained_alpha
from evenmatch.report import columns

Names = Annotated[list[str] | None, Option("--controller", metavar="NAME|FILE", help="Repeatable. [default: all]")]
Players = Annotated[int, Option(min=1, max=10**6, metavar="N", help="How many simulated players, of each family.")]
Trials = Annotated[int, Option(min=1, max=10**4, metavar="N", help="Trials for each player.")]

Families = Callable[[registry.ControllerFactory | None], Mapping[str, SimulatedPlayers]]
"""The families that a controller meets. None stands for the oracle."""


def recall(
    names: Names = None,
    band: options.JudgedBand = None,
    population: options.Fit = None,
    players: Players = 200,
    trials: Trials = TRIALS,
    alpha: options.AlphaText = None,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run controllers in the memory game, on simulated players that no training has met."""
    weights = alpha_of(options.alpha(alpha), population)

    def by_family(factory: registry.ControllerFactory | None) -> dict[str, SimulatedPlayers]:
        own = weights or trained_alpha(factory.policy if factory else None)
        return {"recall": BoardPlayers(players, seed, own, factory is not None and factory.name == Rule1.name)}

    chosen, scores = _chosen(names, band, boards=not population, ppo=True)
    who = f"each of {players} simulated players" + (f" fitted in {population}" if population else "")
    met = _fitted(population, players, False, seed) if population else by_family
    _judge(
        f"The memory game, band {scores}: {trials} trials for {who}", chosen, met, scores, trials, report, seed, as_json
    )


def task(
    names: Names = None,
    band: options.JudgedBand = None,
    population: options.Fit = None,
    family: Annotated[
        list[str] | None, Option(metavar="NAME", help=f"Repeatable. [default: all of {', '.join(FAMILIES)}]")
    ] = None,
    pass_fail: Annotated[bool, Option("--pass-fail", help="Every score is 0 or 1.")] = False,
    players: Players = 100,
    trials: Trials = TRIALS,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run controllers on families of simulated players that no training has met, or on those fitted to your log."""
    if population and family:
        raise InputError("give either --population or --family")
    for name in set(family or ()) - FAMILIES.keys():
        raise unknown("family", name, FAMILIES)
    chosen, scores = _chosen(names, band, boards=False, ppo=False)
    families = {
        name: FamilyPlayers(FAMILIES[name], players, trials, pass_fail, np.random.default_rng([seed, 2, i]))
        for i, name in enumerate(FAMILIES)
        if not population and name in (family or FAMILIES)
    }
    met = _fitted(population, players, pass_fail, seed) if population else lambda _: families
    who = f"fitted in {population}" if population else f"in each family ({', '.join(family or ['all'])})"
    title = f"Band {scores}: {trials} trials for each of {players} simulated players {who}"
    _judge(title, chosen, met, scores, trials, report, seed, as_json)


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
    trials: Trials = TRIALS,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Run controllers with no model: each score is one that this person really had, at the level asked for."""
    from evenmatch.logs.trials import Columns

    chosen, scores = _chosen(names, band, boards=False, ppo=False)
    named = player_column, difficulty_column, score_column, None, out_of
    how = Columns(*named, right or (), wrong or (), where or (), flags.listed(levels), player_per_file)
    played = flags.read_log(logs, how, [report]).trials
    if "difficulty" not in played:
        raise InputError("a replay needs levels, not boards: name them with --difficulty-column")
    simulated = Replay(*(played[column].to_numpy() for column in ("player", "difficulty", "score")))
    left_out = f" ({simulated.left_out} lack {FEWEST_TRIALS} trials at some level)" if simulated.left_out else ""
    title = (
        f"Band {scores}: {trials} trials drawn from the recorded scores of each of {simulated.size} people{left_out}"
    )
    _judge(title, chosen, lambda _: {"log": simulated}, scores, trials, report, seed, as_json)


def _fitted(path: Path, players: int, pass_fail: bool, seed: int) -> Families:
    people = Population.load(path).sample(players, np.random.default_rng([seed, 2]))
    simulated = CurvePlayers(people._replace(items=np.ones(players)) if pass_fail else people)
    return lambda _: {"fit": simulated}


def _chosen(
    names: Sequence[str] | None, band: str | None, boards: bool, ppo: bool
) -> tuple[dict[str, registry.ControllerFactory], Band]:
    """The controllers to judge, and their one band."""
    if not names:
        ppo = ppo and (band is None or Band.of(band) == registry.controller("ppo").band)
        names = [
            name for name in registry.CONTROLLERS if {"bayes": False, "ppo": ppo, Rule1.name: boards}.get(name, True)
        ]
    if Rule1.name in names and not boards:
        raise InputError("rule1 sets a board's number of targets, and these players see no boards: use rule2")
    chosen = {name: registry.ControllerFactory(name) for name in names}
    scores = chosen[names[0]](band).band
    for factory in chosen.values():
        factory(scores)
    return chosen, scores


def _judge(
    title: str,
    chosen: Mapping[str, registry.ControllerFactory],
    by_family: Families,
    band: Band,
    trials: int,
    report: Path | None,
    seed: int,
    as_json: bool,
) -> None:
    if report:
        require_writable(report)
    with json_only(as_json) as print_json:
        played = [
            {
                family: run_controller(functools.partial(new, band), simulated, trials, seed)
                for family, simulated in by_family(new).items()
            }
            for new in chosen.values()
        ]
        played.append(
            {family: run_oracle(simulated, band, trials, seed) for family, simulated in by_family(None).items()}
        )
        named = list(zip([*chosen, "oracle"], played, strict=True))
        results = [comparison.result(name, runs, band) for name, runs in named]
        print_table(title, results, columns.CONTROLLERS)
        if "families" in results[0]:
            print_rows("The miss in each family", *columns.by_family(results))
        if report:
            from evenmatch.report.controllers import write_report

            write_report(report, title, results, {name: comparison.pooled(runs) for name, runs in named}, band)
            print(f"Wrote {report}.")
        print_json({"band": [*band], "results": results[:-1], "oracle": results[-1]})
