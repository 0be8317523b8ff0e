"""How well a population forecasts people whom it has not met."""

from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit
from scipy.stats import zscore

from evenmatch.core.arrays import Array
from evenmatch.core.intervals import summarise
from evenmatch.difficulty.fits.samples import sample_of_players, side_by_side, trial_numbers
from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.population.model import ResponseModel, Trials
from evenmatch.runtime.population.tracker import NOBODY
from evenmatch.runtime.response import log_loss

_FOLDS = 4
_LONGEST_RUN = 1_000
"""Only so many of a person's first trials are used, so that a sample has enough people."""
_SAMPLED_TRIALS = 30_000
_HELD_OUT_TRIALS = 20_000
"""Once so many have been forecast, the remaining folds are left."""


def cross_validate(model: ResponseModel, trials: Trials, seed: int) -> dict[str, Any] | None:
    """Return the mean log losses of held-out people, with intervals; or None if there are too few to hold any out.

    `model` is that of a population which has learned from the other people, and forecasts each score from the same
    person's earlier trials. `no_skill` is that of one curve for everybody, and `constant` that of the mean score.
    `gain` is no_skill − model, and `people` is how many were held out.
    """
    trials = sample_of_players(trials.take(trial_numbers(trials.player) < _LONGEST_RUN), _SAMPLED_TRIALS, seed)
    players, person = np.unique(trials.player, return_inverse=True)
    if len(players) < _FOLDS:
        return None
    folds = (np.random.default_rng(seed).permutation(len(players)) % _FOLDS)[person]
    losses = []
    for fold in range(_FOLDS):
        new, known = folds == fold, folds != fold
        learner = Learner(model)
        side_by_side(learner, trials.take(known))
        forecasts = (
            side_by_side(learner, trials.take(new), teaches=False),
            _without_skill(learner, trials, known)[new],
            (trials.score[known].sum() + 0.5) / (known.sum() + 1),
        )
        own = np.unique(person[new], return_inverse=True)[1]
        losses.append([np.bincount(own, log_loss(trials.score[new], one)) / np.bincount(own) for one in forecasts])
        if np.count_nonzero(folds <= fold) >= _HELD_OUT_TRIALS:
            break
    ours, no_skill, constant = np.concatenate(losses, axis=1)
    measures = {"model": ours, "no_skill": no_skill, "constant": constant, "gain": no_skill - ours}
    return {"people": len(ours), **summarise(measures)}


def _without_skill(learner: Learner, trials: Trials, known: Array) -> Array:
    """Forecast every trial by one curve for everybody, which is fitted to the `known` ones.

    It is the `learner`'s curve for a newcomer. But where a controller gave strong players the hard trials, the log's
    curve is flatter than anyone's. So a logistic regression on the difficulty and the trial number corrects it.
    """
    newcomer = learner.situation(np.array([NOBODY]), np.array([np.nan]))
    offset = logit(learner.model.predict(newcomer, trials.difficulty))
    terms = np.column_stack([trials.difficulty, trials.difficulty**2, np.log1p(trial_numbers(trials.player))])
    terms = np.column_stack([np.ones(len(terms)), zscore(terms[:, np.ptp(terms, axis=0) > 0])])

    def loss_and_gradient(weights: Array) -> tuple[float, Array]:
        """Under a standard normal prior."""
        log_odds, score = (offset + terms @ weights)[known], trials.score[known]
        loss = np.logaddexp(0, log_odds).sum() - score @ log_odds + weights @ weights / 2
        return loss, (expit(log_odds) - score) @ terms[known] + weights

    return expit(offset + terms @ minimize(loss_and_gradient, np.zeros(terms.shape[1]), jac=True).x)
