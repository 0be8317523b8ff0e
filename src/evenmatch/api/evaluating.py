"""Running controllers side by side, on simulated players or on a log's own scores."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from evenmatch.api.arguments import AlphaSource, PathLike, Sources, alpha_of, names_of
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError, seed_or_fresh, unknown, whole
from evenmatch.core.files import require_writable
from evenmatch.difficulty import comparison
from evenmatch.difficulty.evaluation import CurvePlayers, SimulatedPlayers, run_controller, run_oracle
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.replay import FEWEST_TRIALS, Replay
from evenmatch.games.recall.evaluation import BoardPlayers
from evenmatch.games.recall.trials import TRIALS, Rule1, trained_alpha
from evenmatch.logs.columns import Columns
from evenmatch.policy import Policy
from evenmatch.registry import CONTROLLERS, ControllerFactory, Source

MOST_PLAYERS, MOST_TRIALS = 10**6, 10**4

_Families: TypeAlias = Callable[[ControllerFactory | None], Mapping[str, SimulatedPlayers]]
"""The players that a controller meets. None stands for the oracle."""


@dataclass(frozen=True)
class ControllerEvaluation:
    title: str
    """Who played, and for how long."""
    band: Band
    results: list[dict[str, Any]]
    """For each `controller`: the mean of each measure, its 95% `intervals`, and the same by `families`, if several."""
    oracle: dict[str, Any]
    """The same, for a controller that knows each player's curve."""


def evaluate_recall(
    controllers: Source | Sequence[Source] = (),
    *,
    band: BandLike | None = None,
    population: PathLike | None = None,
    players: int = 200,
    trials: int = TRIALS,
    alpha: AlphaSource | None = None,
    report: PathLike | None = None,
    seed: int = 0,
) -> ControllerEvaluation:
    """Run `controllers` (names, files or policies; by default all) in the memory game, on new simulated players.

    Each of `players` has `trials` trials. They are the game's own, or a fit's (`population`). `band` is by default
    the first controller's. `alpha` is the metric's three weights, or a fit's file. `report` is an HTML file to draw.
    Returns each controller's measures. Raises ValueError for bad input.
    """
    weights, players, seed = alpha_of(alpha, population), _checked(players), seed_or_fresh(seed)

    def on_boards(factory: ControllerFactory | None) -> dict[str, SimulatedPlayers]:
        own = weights or trained_alpha(factory.policy if factory else None)
        return {"recall": BoardPlayers(players, seed, own, factory is not None and factory.name == Rule1.name)}

    chosen, band = _chosen(controllers, band, boards=not population, ppo=True)
    who = f"each of {players} simulated players" + (f" fitted in {population}" if population else "")
    met = _fitted(population, players, False, seed) if population else on_boards
    return _evaluate(
        f"The memory game, band {band}: {trials} trials for {who}", chosen, met, band, trials, report, seed
    )


def evaluate_task(
    controllers: Source | Sequence[Source] = (),
    *,
    band: BandLike | None = None,
    population: PathLike | None = None,
    families: Sequence[str] = (),
    pass_fail: bool = False,
    players: int = 100,
    trials: int = TRIALS,
    report: PathLike | None = None,
    seed: int = 0,
) -> ControllerEvaluation:
    """Run `controllers` (names, files or policies; by default all) on simulated players that no training has met.

    Each of `players` has `trials` trials, scored 0 or 1 with `pass_fail`. They are from each of `families` (by
    default all), or from a fit (`population`). `band` is by default the first controller's. `report` is an HTML file.
    Returns each controller's measures. Raises ValueError for bad input.
    """
    if population and families:
        raise InputError("give either --population or --family")
    families = [families] if isinstance(families, str) else families
    for name in set(families) - FAMILIES.keys():
        raise unknown("family", name, FAMILIES)
    chosen, band = _chosen(controllers, band, boards=False, ppo=False)
    players, trials, seed = (
        _checked(players),
        whole(trials, "the number of trials", 1, MOST_TRIALS),
        seed_or_fresh(seed),
    )
    drawn = {
        name: FamilyPlayers(FAMILIES[name], players, trials, pass_fail, np.random.default_rng([seed, 2, i]))
        for i, name in enumerate(FAMILIES)
        if not population and name in (families or FAMILIES)
    }
    met = _fitted(population, players, pass_fail, seed) if population else lambda _: drawn
    who = f"fitted in {population}" if population else f"in each family ({', '.join(families or ['all'])})"
    title = f"Band {band}: {trials} trials for each of {players} simulated players {who}"
    return _evaluate(title, chosen, met, band, trials, report, seed)


def evaluate_log(
    logs: Sources,
    controllers: Source | Sequence[Source] = (),
    *,
    band: BandLike | None = None,
    columns: Columns | None = None,
    trials: int = TRIALS,
    report: PathLike | None = None,
    seed: int = 0,
) -> ControllerEvaluation:
    """Run `controllers` (names, files or policies; by default all) on scores that people really had at each level.

    `logs` are files, folders or our server's database, and `columns` says how to read them. Each person has `trials`
    trials. `band` is by default the first controller's. `report` is an HTML file to draw.
    Returns each controller's measures. Raises ValueError for bad input, or if nobody played every level enough.
    """
    from evenmatch.store.play_logs import read_log

    chosen, band = _chosen(controllers, band, boards=False, ppo=False)
    played = read_log(names_of(logs), (columns or Columns()).checked(), [report]).trials
    if "difficulty" not in played:
        raise InputError("a replay needs levels, not boards: name them with --difficulty-column")
    replay = Replay(*(played[column].to_numpy() for column in ("player", "difficulty", "score")))
    left_out = f" ({replay.left_out} lack {FEWEST_TRIALS} trials at some level)" if replay.left_out else ""
    title = f"Band {band}: {trials} trials drawn from the recorded scores of each of {replay.size} people{left_out}"
    return _evaluate(title, chosen, lambda _: {"log": replay}, band, trials, report, seed_or_fresh(seed))


def _checked(players: int) -> int:
    return whole(players, "the number of players", 1, MOST_PLAYERS)


def _fitted(path: PathLike, players: int, pass_fail: bool, seed: int) -> _Families:
    traits = FittedPlayers.load(Path(path)).sample(players, np.random.default_rng([seed, 2]))
    return lambda _: {"fit": CurvePlayers(traits._replace(items=np.ones(players)) if pass_fail else traits)}


def _chosen(
    sources: Source | Sequence[Source], band: BandLike | None, boards: bool, ppo: bool
) -> tuple[dict[Source, ControllerFactory], Band]:
    """The controllers to evaluate, and their one band."""
    sources = sources if isinstance(sources, Sequence) and not isinstance(sources, str) else [sources]
    if not sources:
        ppo = ppo and (band is None or Band.of(band) == ControllerFactory("ppo")().band)
        sources = [name for name in CONTROLLERS if {"bayes": False, "ppo": ppo, Rule1.name: boards}.get(name, True)]
    if Rule1.name in sources and not boards:
        raise InputError("rule1 sets a board's number of targets, and these players see no boards: use rule2")
    chosen = {source: ControllerFactory(source) for source in sources}
    scores = chosen[sources[0]](band).band
    for factory in chosen.values():
        factory(scores)
    return chosen, scores


def _evaluate(
    title: str,
    chosen: Mapping[Source, ControllerFactory],
    met: _Families,
    band: Band,
    trials: int,
    report: PathLike | None,
    seed: int,
) -> ControllerEvaluation:
    trials = whole(trials, "the number of trials", 1, MOST_TRIALS)
    if report:
        require_writable(Path(report))
    played = [
        {family: run_controller(functools.partial(new, band), who, trials, seed) for family, who in met(new).items()}
        for new in chosen.values()
    ]
    played.append({family: run_oracle(who, band, trials, seed) for family, who in met(None).items()})
    names = [f"policy {i}" if isinstance(source, Policy) else str(source) for i, source in enumerate(chosen, 1)]
    named = list(zip([*names, "oracle"], played, strict=True))
    results = [comparison.result(name, runs, band) for name, runs in named]
    if report:
        from evenmatch.report.controllers import write_report

        write_report(Path(report), title, results, {name: comparison.pooled(runs) for name, runs in named}, band)
    return ControllerEvaluation(title, band, results[:-1], results[-1])
