"""Judging a population: on a simulated bank of items or game of knobs, and by its forecasts of a log."""

import collections
import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.api.arguments import PathLike, Sources
from evenmatch.api.evaluating import EARLIER, MOST_PLAYERS, MOST_TRIALS, ControllerEvaluation, checked_report, compared
from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import seed_or_fresh, whole, within
from evenmatch.core.intervals import summarise
from evenmatch.difficulty import baselines
from evenmatch.difficulty.baselines import Chooser
from evenmatch.difficulty.population import evaluation
from evenmatch.difficulty.population.game import checked_chance
from evenmatch.difficulty.simulated_games import Arcade, Quiz, SimulatedGame
from evenmatch.logs.columns import Columns
from evenmatch.registry import population
from evenmatch.runtime.controllers.controller import score_band
from evenmatch.runtime.population.skill import DAY


@dataclass(frozen=True)
class ForecastEvaluation:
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
    """Run a population, Elo and random picks on a simulated quiz of so many `items`, with `chance` of guessing right.

    First `earlier` players play, and then the `players` who are measured, each for `trials` trials. `report` is an
    HTML file to draw. With `away`, the measured players first play while far stronger, and come back after so many
    days; they are also run `afresh`, under new names.
    Returns the measures of `evaluate_task`; and the `rank_correlation` of the items' ratings with the truth, the share
    of trials that are `repeats`, and the `exposure` of the most used item, as a share of players.
    Raises ValueError for bad input.
    """
    from scipy.stats import spearmanr

    plan, items = _Plan.of(band, earlier, players, trials, report, seed), whole(items, "the number of items", 2, 10**5)
    quiz, rng = Quiz(items, plan.everyone, checked_chance(chance) or 0.0, plan.rng(0)), plan.rng(1)
    ours, ratings = population(items=range(items), chance=chance, seed=plan.seed), baselines.EloRatings()
    choosers: dict[str, Callable[[int], Chooser]] = {
        "population": functools.partial(evaluation.chooser, ours, plan.band),
        "elo": functools.partial(baselines.elo, ratings, items, plan.band, rng),
        "random": functools.partial(baselines.at_random, items, rng),
    }
    title, first_visits = f"A quiz of {items:,} items", dict[str, Callable[[int], Chooser]]()
    if away is not None:
        title += f", {within(away, 'the number of days away', 0, 10**4):g} days after a stronger visit"
        dated = functools.partial(evaluation.chooser, ours, plan.band, at=away * DAY)
        first_visits = {"population": functools.partial(dated, at=0), "elo": choosers["elo"]}
        choosers |= {"population": dated, "afresh": functools.partial(dated, prefix="new ")}

    def more(name: str, played: list[list[int]]) -> dict[str, Any]:
        uses = collections.Counter(item for own in played for item in set(own))
        found = summarise({"repeats": np.array([1 - len(set(own)) / len(own) for own in played])})
        rated = {"population": {row["item"]: row["difficulty"] for row in ours.report()}, "elo": ratings.difficulty}
        if name in rated:
            found["rank_correlation"] = float(spearmanr([rated[name][i] for i in range(items)], quiz.difficulty)[0])
        return found | {"exposure": max(uses.values()) / len(played)}

    return plan.run(title, quiz, choosers, more, quiz.with_stronger_players(), first_visits)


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
    """Run a population, and `auto` with all knobs moving together, on a simulated game of three knobs.

    With `cause`, the game tells which knob beat the player. The other arguments are those of `evaluate_items`.
    Returns the measures of `evaluate_task`; and for the second half of the trials the `late_miss`, and the share of a
    player's risk that is on their `worst_knob`. Raises ValueError for bad input.
    """
    plan = _Plan.of(band, earlier, players, trials, report, seed)
    game = Arcade(plan.everyone, plan.rng(0), cause)
    choosers = {
        "population": functools.partial(evaluation.chooser, population(knobs=game.KNOBS, seed=plan.seed), plan.band),
        "together": functools.partial(baselines.together, game, plan.band),
    }

    def more(name: str, played: list[list[dict[str, float]]]) -> dict[str, Any]:
        late = enumerate((own[plan.trials // 2 :] for own in played), plan.earlier)
        hazards: Array = np.array([[game.hazards(player, one) for one in own] for player, own in late])
        miss = np.abs(np.exp(-hazards.sum(axis=2)) - plan.band.middle).mean(axis=1)
        return summarise({"late_miss": miss, "worst_knob": (hazards.max(axis=2) / hazards.sum(axis=2)).mean(axis=1)})

    return plan.run(f"Three knobs, {'with' if cause else 'without'} causes", game, choosers, more)


@dataclass(frozen=True)
class _Plan:
    band: Band
    earlier: int
    everyone: int
    trials: int
    report: Path | None
    seed: int

    @classmethod
    def of(
        cls, band: BandLike | None, earlier: int, players: int, trials: int, report: PathLike | None, seed: int
    ) -> "_Plan":
        earlier = whole(earlier, "the number of earlier players", 0, MOST_PLAYERS)
        everyone = earlier + whole(players, "the number of players", 1, MOST_PLAYERS)
        trials = whole(trials, "the number of trials", 1, MOST_TRIALS)
        return cls(score_band(band), earlier, everyone, trials, checked_report(report), seed_or_fresh(seed))

    def rng(self, purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, 6, purpose])

    def run(
        self,
        name: str,
        game: SimulatedGame,
        choosers: Mapping[str, Callable[[int], Chooser]],
        more: Callable[[str, list[list[Any]]], dict[str, Any]],
        before: SimulatedGame | None = None,
        first_visits: Mapping[str, Callable[[int], Chooser]] | None = None,
    ) -> ControllerEvaluation:
        """In any `first_visits`, the measured players are as they were `before`."""
        named, measures, measured = [], [], range(self.earlier, self.everyone)
        oracle: Callable[[int], Chooser] = functools.partial(baselines.oracle, game, self.band)
        for kind, new in {**choosers, "oracle": oracle}.items():
            if kind in ("population", "elo"):
                evaluation.play_in_turn(new, game, range(self.earlier), self.trials, self.rng(2))
            if before and first_visits and kind in first_visits:
                evaluation.play_in_turn(first_visits[kind], before, measured, self.trials, self.rng(4))
            runs, played = evaluation.play_in_turn(new, game, measured, self.trials, self.rng(3))
            named.append((kind, {name: runs}))
            measures.append(more(kind, played))
        who = f"{self.everyone - self.earlier} simulated players, after {self.earlier} others"
        return compared(
            f"{name}, band {self.band}: {self.trials} trials for each of {who}", named, self.band, self.report, measures
        )


def evaluate_forecasts(
    logs: Sources,
    *,
    columns: Columns | None = None,
    scale: tuple[float, float] | str | None = None,
    log: bool = False,
    chance: float | None = None,
    report: PathLike | None = None,
) -> ForecastEvaluation:
    """Forecast each trial of `logs` before learning from it: by a new population, by Elo, and by the mean so far.

    The arguments are those of `fit_players`, and `report` is an HTML file for the calibration plot.
    Returns each one's log loss and calibration. Raises ValueError for a log that cannot be read.
    """
    from evenmatch.api.fit_log import read_game

    path = checked_report(report)
    _, game, trials, _ = read_game(logs, columns, scale, log, chance, 0, [path])
    title = f"Forecasts of {len(trials.score):,} trials by {len(game.players):,} players"
    results = list(evaluation.forecast_results(trials, evaluation.forecasts(game, trials)))
    if path:
        from evenmatch.report.populations import write_forecasts

        write_forecasts(path, title, results)
    return ForecastEvaluation(title, results)
