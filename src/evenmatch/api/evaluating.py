"""Running controllers side by side on one scale: on simulated players, or on a log's own scores."""

import functools
import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from evenmatch.api.arguments import AlphaSource, PathLike, Sources, alpha_of, names_of
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import MAX_SEED, InputError, unknown
from evenmatch.core.files import require_writable
from evenmatch.difficulty.comparison import Comparison
from evenmatch.difficulty.evaluation import (
    NewController,
    SimulatedPlayers,
    play_trials,
    run_controller,
    run_oracle,
)
from evenmatch.difficulty.families import FAMILIES, family_players
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.measures import Runs
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.population import Population
from evenmatch.difficulty.replay import FEWEST_TRIALS, Replay
from evenmatch.games.recall.simulators import BoardPlayers
from evenmatch.games.recall.trials import TRIALS, trained_alpha
from evenmatch.logs.columns import Columns
from evenmatch.registry import CONTROLLERS, ControllerFactory, Source
from evenmatch.registry.fits import Newcomers
from evenmatch.runtime.controllers.controller import RULE_MIDDLES, score_band
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.model import plain_trials
from evenmatch.runtime.scale import scale_of

EARLIER = 300
"""The players whom a population learns from before it is measured, unless another number is given."""
_SIDE_BY_SIDE = 10
"""So many of those play at once."""
_FOLDS = 12
"""A log's people are held out from a population in so many parts."""

_Chosen: TypeAlias = Mapping[Source, ControllerFactory | None]
"""The controllers to evaluate. None stands for a population, which is made anew for each family of players."""
_Draw: TypeAlias = Callable[[int, int, ControllerFactory | None], SimulatedPlayers]
"""So many players of one family, from a seed, for a kind of controller. None is a population or the oracle."""


@dataclass(frozen=True)
class ControllerEvaluation:
    """What `evaluate_task` and its like return."""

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
    """Run controllers in the memory game, on simulated players that no training has met.

    Args:
        controllers: Names, or policies or their files. By default all but "population".
        band: Where the score should stay. By default, the first controller's band.
        population: A fit, whose simulated players then play.
        players: How many simulated players.
        trials: Trials for each player.
        alpha: The metric's three weights (targets, components, spread), or a fit's file.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.
        earlier: How many other players a population learns from first.

    Returns:
        Each controller's measures, and the oracle's.

    Raises:
        InputError: If a name, a file or an option is unfit.
    """
    weights = alpha_of(alpha, population)
    chosen, band = _chosen(controllers, band, boards=not population, ppo=True)
    comparison = Comparison(band, trials, seed, players, earlier)

    def on_boards(count: int, seed: int, factory: ControllerFactory | None) -> SimulatedPlayers:
        own = weights or trained_alpha(factory.policy if factory else None)
        return BoardPlayers(count, seed, own, by_targets=factory is not None and factory.name == Rule1.name)

    who = f"each of {comparison.players} simulated players" + (f" fitted in {population}" if population else "")
    title = f"The memory game, band {band}: {trials} trials for {who}"
    draw = _fitted(population, pass_fail=False) if population else on_boards
    return _evaluate(title, comparison, chosen, {"recall": draw}, report)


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
    """Run controllers on families of simulated players that no training has met, or on those fitted to your log.

    Args:
        controllers: Names, or policies or their files. By default all but "population".
        band: Where the score should stay. By default, the first controller's band.
        population: A fit, whose simulated players then play.
        families: Families of simulated players. By default all of steady, straight, guessing, capacity, terraced,
            cliff, erratic, distracted, learning, tiring, wandering, insight.
        pass_fail: Every score is 0 or 1.
        players: How many simulated players, of each family.
        trials: Trials for each player.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.
        earlier: How many other players a population learns from first.

    Returns:
        Each controller's measures, and the oracle's.

    Raises:
        InputError: If a name, a file or an option is unfit.
    """
    if population and families:
        raise InputError("give either --population or --family")
    families = [families] if isinstance(families, str) else families
    if strange := set(families) - FAMILIES.keys():
        raise unknown("family", strange.pop(), FAMILIES)
    chosen, band = _chosen(controllers, band, boards=False, ppo=False)
    comparison = Comparison(band, trials, seed, players, earlier)

    def of_family(name: str) -> _Draw:
        return lambda count, seed, _: family_players(name, count, comparison.trials, pass_fail, seed)

    if population:
        draws, who = {"fit": _fitted(population, pass_fail)}, f"fitted in {population}"
    else:
        draws = {name: of_family(name) for name in FAMILIES if name in (families or FAMILIES)}
        who = f"in each family ({', '.join(families or ['all'])})"
    title = f"Band {band}: {comparison.trials} trials for each of {comparison.players} simulated players {who}"
    return _evaluate(title, comparison, chosen, draws, report)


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
    """Run controllers with no model: each score is one that this person really had, at the level asked for.

    The controller "population" first learns the trials of the other people.

    Args:
        logs: CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database.
        controllers: Names, or policies or their files. By default all but "population".
        band: Where the score should stay. By default, the first controller's band.
        columns: How to read the logs.
        trials: Trials for each person.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        Each controller's measures, and the oracle's.

    Raises:
        InputError: For bad input, or if nobody played every level enough.
    """
    from evenmatch.store.play_logs import read_log

    chosen, band = _chosen(controllers, band, boards=False, ppo=False)
    comparison = Comparison(band, trials, seed)
    played = read_log(names_of(logs), (columns or Columns()).checked(), [report]).trials
    if "difficulty" not in played:
        raise InputError("a replay needs levels, not boards, items or knobs: name them with --difficulty-column")
    replay = Replay(*(played[column].to_numpy() for column in ("player", "difficulty", "score")))
    left_out = f" ({replay.left_out} lack {FEWEST_TRIALS} trials at some level)" if replay.left_out else ""
    title = f"Band {band}: {trials} trials drawn from the recorded scores of each of {replay.size} people{left_out}"
    return _evaluate(title, comparison, chosen, {"log": lambda *_: replay}, report)


def _fitted(path: PathLike, pass_fail: bool) -> _Draw:
    fit = FittedPlayers.load(Path(path))

    def draw(count: int, seed: int, _: object) -> SimulatedPlayers:
        return fit.sample(count, np.random.default_rng([seed, 2]), pass_fail)

    return draw


def _chosen(sources: Source | Sequence[Source], band: BandLike | None, boards: bool, ppo: bool) -> tuple[_Chosen, Band]:
    """The controllers to evaluate, and their one band. With no `sources`, they are all that can hold that band.

    `boards` is whether the players see boards, which rule 1 needs, and `ppo` whether the paper's policy is among all.
    """
    sources = sources if isinstance(sources, Sequence) and not isinstance(sources, str) else [sources]
    if not sources:
        ppo = ppo and (band is None or Band.of(band) == ControllerFactory("ppo")().band)
        rules = RULE_MIDDLES.contains(score_band(band).middle)
        offered = {"bayes": False, "ppo": ppo, Rule1.name: boards and rules, "rule2": rules, "proportional": rules}
        sources = [name for name in CONTROLLERS if offered.get(name, True)]
    if Rule1.name in sources and not boards:
        raise InputError("rule1 sets a board's number of targets, and these players see no boards: use rule2")
    chosen = {source: None if source == "population" else ControllerFactory(source) for source in sources}
    first = chosen[sources[0]]
    band = first(band).band if first else score_band(band)
    for factory in filter(None, chosen.values()):
        factory(band)  # One that cannot hold the band refuses now, before any has run.
    return chosen, band


def _evaluate(
    title: str, comparison: Comparison, chosen: _Chosen, draws: Mapping[str, _Draw], report: PathLike | None
) -> ControllerEvaluation:
    """Run each of the `chosen`, and then the oracle, on the players of each family in `draws`."""
    path = checked_report(report)
    band, trials, seed = comparison.band, comparison.trials, comparison.seed

    def run(factory: ControllerFactory | None, draw: _Draw) -> Runs:
        simulated = draw(comparison.players, seed, factory)
        if factory:
            new: NewController = functools.partial(
                factory.newcomers.on_positions if factory.newcomers else factory, band
            )
        elif isinstance(simulated, Replay):
            new = from_the_rest(simulated, band, seed)
        else:
            new = _after_earlier_players(comparison, draw)
        return run_controller(new, simulated, trials, seed)

    for number, (source, factory) in enumerate(chosen.items(), 1):
        name = f"policy {number}" if isinstance(source, Policy) else str(source)
        comparison.add(name, {family: run(factory, draw) for family, draw in draws.items()})
    known = {family: draw(comparison.players, seed, None) for family, draw in draws.items()}
    comparison.add("oracle", {family: run_oracle(who, band, trials, seed) for family, who in known.items()})
    return reported(title, comparison, path)


def _after_earlier_players(comparison: Comparison, draw: _Draw) -> NewController:
    """Controllers that start from what the earlier players taught a population, and learn nothing from each other."""
    band, earlier, seed = comparison.band, comparison.earlier, comparison.seed
    sizes = [min(_SIDE_BY_SIDE, earlier - first) for first in range(0, earlier, _SIDE_BY_SIDE)]
    seeds = np.random.default_rng([seed, 7]).integers(MAX_SEED, size=len(sizes)).tolist()
    groups = (draw(size, own, None) for size, own in zip(sizes, seeds, strict=True))
    game = _new_game(None, seed)
    controllers = (Population(game).controller(player, band) for player in range(earlier))
    play_trials(groups, controllers, comparison.trials, np.random.default_rng([seed, 5]))
    newcomers = Newcomers(game, "this population")
    return lambda seed, levels: newcomers(band, seed)


def from_the_rest(replay: Replay, band: Band, seed: int) -> NewController:
    """Controllers for the people of `replay`, in order. Each has learned the trials of all but that person's fold."""
    folds, newcomers = np.arange(replay.size) % _FOLDS, []
    for fold in range(folds.max() + 1):
        game = _new_game(replay.levels, seed)
        person, position, score = replay.others(folds == fold)
        if len(score):
            learn_all(game.learner, plain_trials(game.indices(map(str, person)), position[:, None], score), seed)
        newcomers.append(Newcomers(game, fold))
    turns = itertools.cycle(folds.tolist())
    return lambda seed, levels: newcomers[next(turns)](band, seed)


def _new_game(levels: list[float] | None, seed: int) -> LearningGame:
    return LearningGame(Knobs([], [scale_of(levels=levels)], None), None, seed)


def checked_report(report: PathLike | None) -> Path | None:
    """The path of `report`, if one is wanted. Raises InputError if it could not be written."""
    if report:
        require_writable(Path(report))
    return Path(report) if report else None


def reported(title: str, comparison: Comparison, report: Path | None) -> ControllerEvaluation:
    """The results of a `comparison` whose last controller is the oracle, drawn in `report` if there is one."""
    if report:
        from evenmatch.report.controllers import write_report

        write_report(report, title, comparison)
    return ControllerEvaluation(title, comparison.band, comparison.results[:-1], comparison.results[-1])
