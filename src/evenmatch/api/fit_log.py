"""From a play log's trials to a fitted population, with α if the log has boards."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.fitting import summary
from evenmatch.difficulty.fitting.held_out import cross_validate
from evenmatch.games.recall import grid
from evenmatch.games.recall.fitting import alpha_of
from evenmatch.games.recall.metric import metric, scaled_features
from evenmatch.logs.table import place
from evenmatch.logs.trials import Log


class LogFit(NamedTuple):
    population: FittedPlayers
    played: summary.Responses
    difficulty: Array
    """Of each trial: in the log's units, or for boards by the fitted α."""
    ends: tuple[float, float]
    """The easiest and the hardest, in the same units."""


def fit_log(log: Log, ends: tuple[float, float] | None, chance: float | None, seed: int) -> LogFit:
    played, boards = summary.Responses(log.trials["player"].to_numpy(), log.trials["score"].to_numpy()), None
    if "cells" in log.trials:
        features = _features(log.trials)
        boards = summary.fit_features(played, scaled_features(np.array(features)), chance)
        weights = alpha_of(boards, seed)
        difficulty, ends = np.array(list(map(metric(weights.alpha), features))), (0, 1)
    else:
        difficulty = log.trials["difficulty"].to_numpy()
        ends = (0, len(log.levels) - 1) if log.levels else ends or log.scale or summary.usual_ends(difficulty)
        for row in np.flatnonzero((difficulty < min(ends)) | (difficulty > max(ends)))[:1].tolist():
            raise InputError(f"{place(log.trials, row)}: the difficulty {difficulty[row]:g} is outside --scale")
    fitted = summary.fit_features(played, difficulty[:, None], chance)
    population = summary.population_of(played, difficulty, ends, fitted, seed)
    # With boards, α too is learnt again without the people who are held out.
    judged = boards or fitted
    population = replace(population, held_out=cross_validate(judged.trials, judged.assumptions, seed))
    easiest, hardest = population.units["scale"]
    if boards:
        warnings = (*population.warnings, *weights.warnings)
        population = replace(population, alpha=weights.alpha, alpha_intervals=weights.intervals, warnings=warnings)
    elif log.levels:
        population = summary.with_levels(population, log.levels)
    return LogFit(population, played, difficulty, (easiest, hardest))


def _features(trials: pl.DataFrame) -> list[grid.Features]:
    features = []
    for row, cells in enumerate(trials["cells"].to_list()):
        try:
            features.append(grid.features(cells))
        except InputError as error:
            advice = "if these are not the memory game's boards, give --difficulty-column alone"
            raise InputError(f"{place(trials, row)}: {error}; {advice}") from None
    return features
