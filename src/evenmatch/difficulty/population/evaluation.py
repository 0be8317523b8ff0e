"""Judging a population by its forecasts of a log."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import summarise
from evenmatch.difficulty.baselines import EloRatings
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.population.spaces import stored_space
from evenmatch.runtime.response import log_loss

ONE_BY_ONE = 100_000
"""A longer log is forecast in waves, as a fit learns it."""
_BINS = 10


def forecasts(game: LearningGame, trials: Trials) -> dict[str, Array]:
    """Each trial's, before it is learned from. To Elo, every distinct difficulty is an item.

    A game with topics is also forecast by an Elo with offsets for those, and by a population that is not told them.
    """
    items, count = np.unique(trials.difficulty, axis=0, return_inverse=True)[1].ravel(), len(trials.score)
    found = {"population": _by_a_population(game, trials), "elo": by_elo(EloRatings(), trials, items)}
    if isinstance(bank := game.space, Items) and bank.model.descriptions.names:
        topics = [one["topics"] for one in bank.model.descriptions.given()]
        found["elo with topics"] = by_elo(EloRatings(topics), trials, bank.model.items_in(trials.difficulty))
        (plain := LearningGame(stored_space(bank.to_json(), game.chance), game.chance, game.seed)).indices(game.players)
        found["no topics"] = _by_a_population(plain, trials)
    return found | {"mean so far": (np.cumsum(trials.score) - trials.score + 0.5) / np.arange(1, count + 1)}


def _by_a_population(game: LearningGame, trials: Trials) -> Array:
    if len(trials.score) > ONE_BY_ONE:
        return learn_all(game.learner, trials, game.seed)
    return np.concatenate([game.learner.learn(trials.take(slice(i, i + 1))) for i in range(len(trials.score))])


def by_elo(elo: EloRatings, trials: Trials, items: Array) -> Array:
    return np.array(list(map(elo.tell, trials.player.tolist(), items.tolist(), trials.score.tolist())))


def forecast_results(trials: Trials, forecast: dict[str, Array]) -> Sequence[dict[str, Any]]:
    """The log loss is over trials. Its `excess` over the first forecaster's is over people, so it has an interval."""
    losses = {name: log_loss(trials.score, own.clip(1e-6, 1 - 1e-6)) for name, own in forecast.items()}
    person, first = np.unique(trials.player, return_inverse=True)[1], next(iter(losses.values()))
    return [
        {"forecaster": name, "log_loss": float(loss.mean()), **calibration(trials.score, forecast[name])}
        | summarise({"excess": np.bincount(person, loss - first) / np.bincount(person)})
        for name, loss in losses.items()
    ]


def calibration(score: Array, forecast: Array) -> dict[str, Any]:
    """The trials, mean forecast and mean score in each tenth of 0..1; and how far apart those are, on the mean."""
    bins = np.unique(np.minimum(forecast * _BINS, _BINS - 1).astype(int), return_inverse=True)[1]
    counts = np.bincount(bins)
    said, scored = (np.bincount(bins, values) / counts for values in (forecast, score))
    table = {"trials": counts.tolist(), "forecast": said.tolist(), "score": scored.tolist()}
    return {"calibration_error": float(np.abs(said - scored) @ counts / len(score)), "calibration": table}
