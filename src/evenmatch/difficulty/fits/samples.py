"""Sampling a log's trials, and teaching a sample to a learner that is only wanted for a moment."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.population.batches import sampled
from evenmatch.difficulty.population.learner import Learner
from evenmatch.runtime.population.model import Trials

_FEWEST_TURNS = 100
"""The parameters take one step of bounded size after each turn, and need about so many to settle."""


def trial_numbers(player: Array) -> Array:
    """Return, for each trial of a log, how many its `player` had played before it."""
    order = np.argsort(player, kind="stable")
    numbers = np.empty_like(order)
    numbers[order] = np.arange(len(order)) - np.searchsorted(player[order], player[order])
    return numbers


def sample_of_players(trials: Trials, enough: int, seed: int) -> Trials:
    """Return all the trials of players drawn at random until there are `enough`, which in a small log is everyone."""
    return trials.take(sampled(trials.player, enough, seed))


def side_by_side(learner: Learner, trials: Trials, teaches: bool = True) -> Array:
    """Tell `learner` the `trials` as those of new players, and return the forecasts that it made first.

    The players take their turns in groups, which is far quicker than keeping to the log's order between them.
    Unless it `teaches`, the learner's parameters stay as they are.
    """
    players, person = np.unique(trials.player, return_inverse=True)
    trials = trials._replace(player=np.array([learner.join() for _ in players])[person])
    group = person // max(len(person) // _FEWEST_TURNS, 1)
    turn = group * len(person) + trial_numbers(person)
    order, forecasts = np.argsort(turn), np.empty(len(person))
    for rows in np.split(order, np.flatnonzero(np.diff(turn[order])) + 1):
        forecasts[rows] = learner.learn(trials.take(rows), teaches)
    return forecasts
