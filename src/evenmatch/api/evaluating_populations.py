"""Judging a population: on a simulated bank of items, curriculum or game of knobs, and by its forecasts of a log."""

import collections
import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.api.arguments import PathLike, Sources, families_of
from evenmatch.api.evaluating import EARLIER, ControllerEvaluation, checked_report, reported
from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError, whole, within
from evenmatch.difficulty.baselines import EloPicker, EloRatings, KnobsTogether, TopicsInTurn
from evenmatch.difficulty.comparison import Comparison, Luck
from evenmatch.difficulty.evaluation import AskTell, Dated, Script
from evenmatch.difficulty.measures import Runs
from evenmatch.difficulty.population import evaluation
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.difficulty.simulated_games import Arcade, Curriculum, Quiz, SimulatedGame
from evenmatch.logs.columns import Columns
from evenmatch.registry import population
from evenmatch.runtime.controllers.controller import score_band
from evenmatch.runtime.population.skill import DAY
from evenmatch.runtime.population.spaces import checked_chance


@dataclass(frozen=True)
class ForecastEvaluation:
    """What `evaluate_forecasts` returns."""

    title: str
    results: list[dict[str, Any]]
    """For each `forecaster`: its `log_loss`, its `excess` over the population's with `intervals`, and `calibration`."""


def evaluate_items(
    *,
    items: int = 200,
    chance: float = 0.0,
    band: BandLike | None = None,
    earlier: int = EARLIER,
    players: int = 100,
    trials: int = 30,
    away: float | None = None,
    report: PathLike | None = None,
    seed: int = 0,
) -> ControllerEvaluation:
    """Run a population, Elo and random picks on a simulated quiz whose difficulties they must learn.

    Args:
        items: How many items the quiz has.
        chance: The score of guessing.
        band: Where the score should stay. By default 0.7:0.9.
        earlier: How many other players a population learns from first.
        players: How many simulated players are then measured.
        trials: Trials for each player.
        away: The measured players first play while far stronger, and come back after so many days. They are also run
            afresh, under new names.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        The measures of `evaluate_task`; the `rank_correlation` of the items' ratings with the truth; the share of
        trials that are `repeats`; and the `exposure` of the most used item, as a share of players.

    Raises:
        InputError: If an option is unfit.
    """
    from scipy.stats import spearmanr

    comparison, path = Comparison(score_band(band), trials, seed, players, earlier), checked_report(report)
    band, items = comparison.band, whole(items, "the number of items", 2, 10**5)
    returns_at = None if away is None else within(away, "the number of days away", 0, 10**4) * DAY
    everyone, choices = comparison.earlier + comparison.players, comparison.rng(Luck.CHOICES)
    quiz = Quiz(items, everyone, checked_chance(chance) or 0.0, comparison.rng(Luck.GAME))
    ours, ratings = population(items=range(items), chance=chance, seed=comparison.seed), EloRatings()
    elo = functools.partial(EloPicker, ratings, items, band, choices)

    def known(at: float | None, prefix: str = "") -> Callable[[int], AskTell]:
        return lambda player: Dated(ours.controller(f"{prefix}{player}", band), at)

    def rank_correlation(rated: Mapping[Any, float]) -> float:
        return float(spearmanr([rated[item] for item in range(items)], quiz.difficulty)[0])

    comparison.in_turn(quiz, known(returns_at), Luck.EARLIER)
    comparison.in_turn(quiz, elo, Luck.EARLIER)
    if away is not None:
        stronger = quiz.with_skill(quiz.skill + 2 * quiz.SKILL_DEVIATION)
        comparison.in_turn(stronger, known(0), Luck.FIRST_VISIT)
        comparison.in_turn(stronger, elo, Luck.FIRST_VISIT)
    result = comparison.add_in_turn("population", quiz, known(returns_at))
    result["rank_correlation"] = rank_correlation({row["item"]: row["difficulty"] for row in ours.report()})
    result = comparison.add_in_turn("elo", quiz, elo)
    result["rank_correlation"] = rank_correlation({item: ratings.difficulty(item) for item in range(items)})
    comparison.add_in_turn("random", quiz, lambda _: Script(choices.integers(items, size=comparison.trials)))
    if away is not None:
        comparison.add_in_turn("afresh", quiz, known(returns_at, "new "))
    absence = "" if away is None else f", {away:g} days after a stronger visit"
    return _beside_the_oracle(f"A quiz of {items:,} items{absence}", quiz, comparison, path)


def evaluate_topics(
    *,
    families: Sequence[str] = (),
    band: BandLike | None = None,
    earlier: int = 100,
    players: int = 40,
    trials: int = 40,
    report: PathLike | None = None,
    seed: int = 0,
) -> ControllerEvaluation:
    """Run a population with topics, one without, and an Elo with offsets for topics, on simulated curricula.

    Args:
        families: How pupils' skills in six topics are related: alike, unrelated, clustered or mixed. By default, all.
        band: Where the score should stay. By default 0.7:0.9.
        earlier: How many other pupils of each family are learned from first.
        players: How many simulated pupils of each are then measured.
        trials: Trials for each pupil, which go through the topics in turn.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        The measures of `evaluate_task`, and the `late_miss` in the second half of the trials.

    Raises:
        InputError: If an option is unfit.
    """
    comparison, path = Comparison(score_band(band), trials, seed, players, earlier), checked_report(report)
    runs: dict[str, dict[str, Runs]] = collections.defaultdict(dict)
    for family in families_of(families, Curriculum.FAMILIES):
        game = Curriculum(family, comparison.earlier + comparison.players, comparison.rng(Luck.GAME))
        for name, new in _pickers(game, comparison).items():
            if name != "oracle":
                comparison.in_turn(game, new, Luck.EARLIER)
            played = comparison.in_turn(game, new, Luck.MEASURED)
            runs[name][family] = played._replace(difficulty=game.position(played.difficulty))
    for name, by_family in runs.items():
        late = np.concatenate([one.expected[:, comparison.trials // 2 :] for one in by_family.values()])
        comparison.add(name, by_family, late_miss=np.abs(late - comparison.band.middle).mean(axis=1))
    who = f"{comparison.players} simulated pupils of each family, after {comparison.earlier} others"
    return reported(
        f"Six topics, band {comparison.band}: {comparison.trials} trials for each of {who}", comparison, path
    )


def _pickers(game: Curriculum, comparison: Comparison) -> dict[str, Callable[[int], AskTell]]:
    band, seed, items = comparison.band, comparison.seed, len(game.topics)
    told = population(items={item: {"topics": own} for item, own in enumerate(game.topics)}, seed=seed)
    untold, ratings, choices = (
        population(items=range(items), seed=seed),
        EloRatings(game.topics),
        comparison.rng(Luck.CHOICES),
    )
    return {
        "population": lambda pupil: TopicsInTurn(game, told.controller(pupil, band), by_name=True),
        "no topics": lambda pupil: TopicsInTurn(game, untold.controller(pupil, band)),
        "elo with topics": lambda pupil: TopicsInTurn(game, EloPicker(ratings, items, band, choices, pupil)),
        "oracle": lambda pupil: Script(game.alone(pupil).best(band.middle, comparison.trials)[0]),
    }


def evaluate_knobs(
    *,
    cause: bool = True,
    band: BandLike | None = None,
    earlier: int = EARLIER,
    players: int = 100,
    trials: int = 60,
    report: PathLike | None = None,
    seed: int = 0,
) -> ControllerEvaluation:
    """Run a population, and "auto" with all knobs moving together, on a simulated game of three knobs.

    Args:
        cause: Whether the game tells which knob beat the player.
        band: Where the score should stay. By default 0.7:0.9.
        earlier: How many other players a population learns from first.
        players: How many simulated players are then measured.
        trials: Trials for each player.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        The measures of `evaluate_task`; and for the second half of the trials the `late_miss`, and the share of a
        player's risk that is on their `worst_knob`.

    Raises:
        InputError: If an option is unfit.
    """
    comparison, path = Comparison(score_band(band), trials, seed, players, earlier), checked_report(report)
    game = Arcade(comparison.earlier + comparison.players, comparison.rng(Luck.GAME), cause)
    ours = functools.partial(population(knobs=game.KNOBS, seed=comparison.seed).controller, band=comparison.band)
    comparison.in_turn(game, ours, Luck.EARLIER)
    comparison.add_in_turn("population", game, ours)
    comparison.add_in_turn("together", game, lambda _: KnobsTogether(game, comparison.band))
    return _beside_the_oracle(f"Three knobs, {'with' if cause else 'without'} causes", game, comparison, path)


def _beside_the_oracle(
    name: str, game: SimulatedGame, comparison: Comparison, report: Path | None
) -> ControllerEvaluation:
    band, trials = comparison.band, comparison.trials
    comparison.add_in_turn("oracle", game, lambda player: Script(game.alone(player).best(band.middle, trials)[0]))
    who = f"{comparison.players} simulated players, after {comparison.earlier} others"
    return reported(f"{name}, band {band}: {trials} trials for each of {who}", comparison, report)


def evaluate_forecasts(
    logs: Sources,
    *,
    columns: Columns | None = None,
    scale: tuple[float, float] | str | None = None,
    log: bool = False,
    chance: float | None = None,
    report: PathLike | None = None,
) -> ForecastEvaluation:
    """Forecast each trial of a log before learning from it: by a new population, by Elo, and by the mean so far.

    Args:
        logs: CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database.
        columns: How to read the logs.
        scale: Your game's easiest and hardest difficulty. By default 0:1, or the log's ends.
        log: Equal steps of difficulty are equal ratios.
        chance: The score of guessing. By default it is fitted.
        report: An HTML file to draw the calibration in.

    Returns:
        Each forecaster's log loss and calibration.

    Raises:
        InputError: If the log cannot be read.
    """
    from evenmatch.api.fit_log import read_game

    path = checked_report(report)
    read = read_game(logs, columns, scale, log, chance, 0, [path])
    if isinstance(read.game.space, SetbackDial):
        raise InputError("a director's game has no scores to forecast: use `evenmatch fit`, or `evaluate director`")
    title = f"Forecasts of {len(read.trials.score):,} trials by {len(read.game.players):,} players"
    results = list(evaluation.forecast_results(read.trials, evaluation.forecasts(read.game, read.trials)))
    if path:
        from evenmatch.report.controllers import write_forecasts

        write_forecasts(path, title, results)
    return ForecastEvaluation(title, results)
