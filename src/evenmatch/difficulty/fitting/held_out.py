"""How well a fit predicts people that it has not seen."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy.special import softmax
from scipy.stats import qmc

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import summarise
from evenmatch.difficulty.fitting.model import (
    OWN,
    Assumptions,
    Model,
    Trials,
    fit,
    log_likelihood,
    mean_score,
)
from evenmatch.runtime.response import log_loss

FOLDS = 4
_ENOUGH_TRIALS = 20_000


def forecasts(model: Model, trials: Trials, draws: Array) -> Array:
    """Each score's forecast from the same person's earlier trials alone. `draws` [n, OWN] are standard normal."""
    own = (model.shared[:OWN] + draws * model.spreads).T[:, :, None]
    parts = []
    for rows in np.split(np.arange(len(trials.score)), trials.starts[1:]):
        so_far = np.zeros((len(draws), 1))
        for block in np.array_split(rows, len(rows) // 1000 + 1):
            means = mean_score(model.shared, own, trials.features[block], trials.time[block])
            evidence = log_likelihood(model, own, trials.features[block], trials.time[block], trials.score[block])
            sums = np.cumsum(np.hstack([so_far, evidence]), axis=1)
            parts.append((softmax(sums[:, :-1], axis=0) * means).sum(axis=0))
            so_far = sums[:, -1:]
    return np.concatenate(parts)


def cross_validate(trials: Trials, assumptions: Assumptions, seed: int) -> dict[str, Any] | None:
    """Mean log losses over held-out people, with intervals; or None with too few people to hold any out.

    `model` is the fit, `no_skill` one curve for everybody, `constant` the mean score, and `gain` is no_skill − model.
    """
    trials = trials.sample()
    people, rng = len(trials.starts), np.random.default_rng(seed)
    if people < FOLDS:
        return None
    draws = qmc.MultivariateNormalQMC(np.zeros(OWN), rng=rng).random(512)
    folds, losses, count = rng.permutation(people) % FOLDS, [], 0
    for fold in range(FOLDS):
        known, new = trials.of(folds != fold), trials.of(folds == fold)
        predicted = (
            forecasts(fit(known, assumptions)[0], new, draws),
            forecasts(fit(known, replace(assumptions, people_differ=False))[0], new, draws[:1]),
            (known.score.sum() + 0.5) / (len(known.score) + 1),
        )
        losses.append([np.bincount(new.person, log_loss(new.score, p)) / np.bincount(new.person) for p in predicted])
        if (count := count + len(new.score)) >= _ENOUGH_TRIALS:
            break
    model, no_skill, constant = np.concatenate(losses, axis=1)
    measures = {"model": model, "no_skill": no_skill, "constant": constant, "gain": no_skill - model}
    return {"people": len(model), **summarise(measures)}
