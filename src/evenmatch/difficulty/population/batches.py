"""Learning from a whole log at once, in waves of trials that are each of a different player."""

from collections.abc import Sequence

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.population.model import Trials

_GROWTH = 300
"""A wave is one trial wider for every so many before it, so that none is a large share of what is known."""
_WIDEST = 512


def waves(player: Array) -> Sequence[Array]:
    """The rows of each wave. They keep each player's order, and as far as they can that of the log."""
    rows = np.arange(len(player))
    due, order = np.cumsum(1 / np.minimum(1 + rows // _GROWTH, _WIDEST)).astype(int), np.argsort(player, kind="stable")
    apart = player[order] * 3 * len(rows)
    wave = np.empty_like(rows)
    wave[order] = np.maximum.accumulate(due[order] - rows + apart) - apart + rows
    order = np.argsort(wave, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(wave[order])) + 1)


def sampled(player: Array, enough: int, seed: int) -> Array:
    """Return whether each trial's `player` is among some who are drawn at random until they have `enough` trials."""
    counts = np.bincount(player)
    drawn = np.random.default_rng(seed).permutation(len(counts))
    return np.isin(player, drawn[counts[drawn].cumsum() - counts[drawn] < enough])


def learn_all(learner: Learner, trials: Trials, seed: int) -> Array:
    """Learn from a log, and return each trial's forecast, which was made before it was learned from.

    The parameters are learned from as many trials as settle them, which in a large log are a sample of the players'.
    Skills and items are learned from all.
    """
    enough = learner.model.enough_trials
    teaches = sampled(trials.player, enough, seed)
    order, forecasts, done = np.argsort(~teaches, kind="stable"), np.zeros(len(teaches)), 0
    for wave in waves(trials.player[order]):
        for rows in np.array_split(order[wave], 1 + len(wave) // (2 * _WIDEST)):
            forecasts[rows], done = learner.learn(trials.take(rows), done < enough), done + len(rows)
    return forecasts
