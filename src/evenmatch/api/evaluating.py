"""Running controllers side by side, on simulated players or on a log's own scores."""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from evenmatch.api.arguments import AlphaSource, PathLike, Sources, alpha_of, names_of
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import MAX_SEED, InputError, seed_or_fresh, unknown, whole
from evenmatch.core.files import require_writable
from evenmatch.difficulty import comparison
from evenmatch.difficulty.evaluation import CurvePlayers, NewController, SimulatedPlayers, run_controller, run_oracle
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.evaluation import teach
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.population import Population
from evenmatch.difficulty.replay import FEWEST_TRIALS, Replay
from evenmatch.games.recall.evaluation import BoardPlayers
from evenmatch.games.recall.trials import TRIALS, trained_alpha
from evenmatch.logs.columns import Columns
from evenmatch.registry import CONTROLLERS, ControllerFactory, Source
from evenmatch.registry.fits import Newcomers
from evenmatch.runtime.controllers.controller import RULE_MIDDLES, score_band
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.population.model import plain_trials
from evenmatch.runtime.population.spaces import Knobs
from evenmatch.runtime.scale import scale_of

MOST_PLAYERS, MOST_TRIALS = 10**6, 10**4
POPULATION, EARLIER = "population", 300
_GROUP, _FOLDS = 10, 12
"""So many earlier players play at once; and a log's people are held out in so many parts."""

_Families: TypeAlias = Callable[[ControllerFactory | None], Mapping[str, SimulatedPlayers]]
"""The players that a controller meets. None stands for the oracle, or a population."""
_Others: TypeAlias = Callable[[int, int], Mapping[str, SimulatedPlayers]]
"""So many more of each family, from a seed."""
_Taught: TypeAlias = Callable[[str], NewController]
"""A population's controllers for a family."""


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
    earlier: int = EARLIER,
) -> ControllerEvaluation:
    """Run `controllers` (names, files or policies; by default all) in the memory game, on new simulated players.

    Each of `players` has `trials` trials. They are the game's own, or a fit's (`population`). `band` is by default
    the first controller's. `alpha` is the metric's three weights, or a fit's file. `report` is an HTML file to draw.
    The controller "population", which is run only if it is named, first learns from `earlier` other players.
    Returns each controller's measures. Raises ValueError for bad input.
    """
    weights, players, seed = alpha_of(alpha, population), _checked(players), seed_or_fresh(seed)

    def on_boards(count: int, seed: int, factory: ControllerFactory | None = None) -> dict[str, SimulatedPlayers]:
        own = weights or trained_alpha(factory.policy if factory else None)
        return {"recall": BoardPlayers(count, seed, own, factory is not None and factory.name == Rule1.name)}

    chosen, band = _chosen(controllers, band, boards=not population, ppo=True)
    who = f"each of {players} simulated players" + (f" fitted in {population}" if population else "")
    others = _fitted(population, False) if population else on_boards
    met = (lambda _: others(players, seed)) if population else functools.partial(on_boards, players, seed)
    title = f"The memory game, band {band}: {trials} trials for {who}"
    return _evaluate(title, chosen, met, _after_others(others, earlier, band, trials, seed), band, trials, report, seed)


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
    earlier: int = EARLIER,
) -> ControllerEvaluation:
    """Run `controllers` (names, files or policies; by default all) on simulated players that no training has met.

    Each of `players` has `trials` trials, scored 0 or 1 with `pass_fail`. They are from each of `families` (by
    default all), or from a fit (`population`). `band` is by default the first controller's. `report` is an HTML file.
    The controller "population", which is run only if it is named, first learns from `earlier` others of each family.
    Returns each controller's measures. Raises ValueError for bad input.
    """
    if population and families:
        raise InputError("give either --population or --family")
    families = [families] if isinstance(families, str) else families
    for name in set(families) - FAMILIES.keys():
        raise unknown("family", name, FAMILIES)
    chosen, band = _chosen(controllers, band, boards=False, ppo=False)
    players = _checked(players)
    trials = whole(trials, "the number of trials", 1, MOST_TRIALS)
    seed = seed_or_fresh(seed)

    def from_families(count: int, seed: int) -> dict[str, SimulatedPlayers]:
        return {
            name: FamilyPlayers(FAMILIES[name], count, trials, pass_fail, np.random.default_rng([seed, 2, i]))
            for i, name in enumerate(FAMILIES)
            if name in (families or FAMILIES)
        }

    others = _fitted(population, pass_fail) if population else from_families
    drawn, taught = others(players, seed), _after_others(others, earlier, band, trials, seed)
    who = f"fitted in {population}" if population else f"in each family ({', '.join(families or ['all'])})"
    title = f"Band {band}: {trials} trials for each of {players} simulated players {who}"
    return _evaluate(title, chosen, lambda _: drawn, taught, band, trials, report, seed)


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
    trials. `band` is by default the first controller's. `report` is an HTML file to draw. The controller
    "population", which is run only if it is named, first learns the trials of the other people.
    Returns each controller's measures. Raises ValueError for bad input, or if nobody played every level enough.
    """
    from evenmatch.store.play_logs import read_log

    chosen, band = _chosen(controllers, band, boards=False, ppo=False)
    played = read_log(names_of(logs), (columns or Columns()).checked(), [report]).trials
    if "difficulty" not in played:
        raise InputError("a replay needs levels, not boards, items or knobs: name them with --difficulty-column")
    replay = Replay(*(played[column].to_numpy() for column in ("player", "difficulty", "score")))
    left_out = f" ({replay.left_out} lack {FEWEST_TRIALS} trials at some level)" if replay.left_out else ""
    title = f"Band {band}: {trials} trials drawn from the recorded scores of each of {replay.size} people{left_out}"
    met, seed = {"log": replay}, seed_or_fresh(seed)
    return _evaluate(
        title, chosen, lambda _: met, lambda _: from_the_rest(replay, band, seed), band, trials, report, seed
    )


def _checked(players: int) -> int:
    return whole(players, "the number of players", 1, MOST_PLAYERS)


def _fitted(path: PathLike, pass_fail: bool) -> _Others:
    fit = FittedPlayers.load(Path(path))

    def drawn(count: int, seed: int) -> dict[str, SimulatedPlayers]:
        traits = fit.sample(count, np.random.default_rng([seed, 2]))
        return {"fit": CurvePlayers(traits._replace(items=np.ones(count)) if pass_fail else traits)}

    return drawn


def _chosen(
    sources: Source | Sequence[Source], band: BandLike | None, boards: bool, ppo: bool
) -> tuple[dict[Source, ControllerFactory | None], Band]:
    """The controllers to evaluate, and their one band. None stands for a population, which is made for each family."""
    sources = sources if isinstance(sources, Sequence) and not isinstance(sources, str) else [sources]
    if not sources:
        ppo = ppo and (band is None or Band.of(band) == ControllerFactory("ppo")().band)
        rules = RULE_MIDDLES.contains(score_band(band).middle)
        offered = {"bayes": False, "ppo": ppo, Rule1.name: boards and rules, "rule2": rules, "proportional": rules}
        sources = [name for name in CONTROLLERS if offered.get(name, True)]
    if Rule1.name in sources and not boards:
        raise InputError("rule1 sets a board's number of targets, and these players see no boards: use rule2")
    chosen = {source: None if source == POPULATION else ControllerFactory(source) for source in sources}
    scores = first(band).band if (first := chosen[sources[0]]) else score_band(band)
    for factory in filter(None, chosen.values()):
        factory(scores)
    return chosen, scores


def _after_others(others: _Others, earlier: int, band: Band, trials: int, seed: int) -> _Taught:
    """Each newcomer starts from what the `earlier` players taught, and learns nothing from the other newcomers."""
    earlier = whole(earlier, "the number of earlier players", 0, MOST_PLAYERS)

    def taught(family: str) -> NewController:
        game, sizes = _new_game(None, seed), [min(_GROUP, earlier - first) for first in range(0, earlier, _GROUP)]
        seeds = np.random.default_rng([seed, 7]).integers(MAX_SEED, size=len(sizes)).tolist()
        teach(
            Population(game), (others(*group)[family] for group in zip(sizes, seeds, strict=True)), band, trials, seed
        )
        return functools.partial(Newcomers(game, family).on_positions, band)

    return taught


def from_the_rest(replay: Replay, band: Band, seed: int) -> NewController:
    """Each person's population has learned the trials of all but that person's fold. They are asked for in turn."""
    folds, made = np.arange(replay.size) % _FOLDS, []
    for fold in range(folds.max() + 1):
        game, (person, position, score) = _new_game(replay.levels, seed), replay.others(folds == fold)
        if len(score):
            learn_all(game.learner, plain_trials(game.indices(map(str, person)), position[:, None], score), seed)
        made.append(Newcomers(game, fold))
    turns = itertools.cycle(folds.tolist())
    return lambda seed, levels: made[next(turns)](band, seed)


def _new_game(levels: list[float] | None, seed: int) -> LearningGame:
    return LearningGame(Knobs([], [scale_of(levels=levels)], None), None, seed)


def checked_report(report: PathLike | None) -> Path | None:
    if report:
        require_writable(Path(report))
    return Path(report) if report else None


def _evaluate(
    title: str,
    chosen: Mapping[Source, ControllerFactory | None],
    met: _Families,
    taught: _Taught,
    band: Band,
    trials: int,
    report: PathLike | None,
    seed: int,
) -> ControllerEvaluation:
    trials, path = whole(trials, "the number of trials", 1, MOST_TRIALS), checked_report(report)

    def new(factory: ControllerFactory | None, family: str) -> NewController:
        if not factory:
            return taught(family)
        return functools.partial(factory.newcomers.on_positions if factory.newcomers else factory, band)

    played = [
        {family: run_controller(new(factory, family), who, trials, seed) for family, who in met(factory).items()}
        for factory in chosen.values()
    ]
    played.append({family: run_oracle(who, band, trials, seed) for family, who in met(None).items()})
    names = [f"policy {i}" if isinstance(source, Policy) else str(source) for i, source in enumerate(chosen, 1)]
    return compared(title, list(zip([*names, "oracle"], played, strict=True)), band, path)


def compared(
    title: str,
    named: Sequence[tuple[str, comparison.RunsByFamily]],
    band: Band,
    report: Path | None,
    more: Sequence[dict[str, Any]] = (),
) -> ControllerEvaluation:
    """The oracle comes last. `more` has further measures of each, with their intervals."""
    results = [comparison.result(name, runs, band) for name, runs in named]
    for result, own in zip(results, more, strict=False):
        result |= own | {"intervals": result["intervals"] | own["intervals"]}
    if report:
        from evenmatch.report.controllers import write_report

        write_report(report, title, results, {name: comparison.pooled(runs) for name, runs in named}, band)
    return ControllerEvaluation(title, band, results[:-1], results[-1])
