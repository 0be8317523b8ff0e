"""How much each player may teach of the game: nothing if they are an outlier, and never more than a fixed amount.

An outlier's scores do not depend on the difficulty: a quitter gets everything wrong, a bot everything right, and a
random clicker scores by chance. Players are a mixture of those kinds and of earnest ones, whom the game's model
describes. A player teaches by the chance that they are earnest, and the kinds' shares are learned as they go, by
incremental EM (Neal and Hinton 1998). None of this changes what is believed of a player's own skill.
"""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.response import log_loss

MEAN_SCORES = np.array([0.005, 0.25, 0.5, 0.995])
"""Of each kind of outlier: a quitter, clickers among four choices and among two, and a bot."""
_CLICKS = np.array([False, True, True, False])
_PRIOR_PLAYERS = np.array([20.0, 0.5, 0.2, 0.2, 0.3])
"""The players who are counted before any has played: the earnest, then each kind of outlier."""
_GREATEST_ODDS = np.array([10.0, 0.15, 0.15, 0.15])
"""Of each kind, for a newcomer. Earnest players can resemble all but quitters, in a hard game or an easy one."""
_REMEMBERED_PLAYERS = 200
_CLICKERS_DISPERSION = 1 / 3
"""That of graded scores which are spread evenly over 0..1."""
_STRAY = 0.01
"""The likelihood of a graded score that fits no kind, such as an earnest player's in a lapse."""
_SUREST = 1e9
"""The greatest odds. An outlier who begins to play in earnest is believed again within ten trials or so."""

FULL_TRIALS, FULL_REPEATS = 400, 4
"""So many of a player's trials teach in full, and so many of their answers to any one item."""


def allowance(earlier: Array, in_full: float) -> Array:
    """The weight of a trial after so many `earlier` ones. All the weights add up to less than 4/3 of `in_full`."""
    return np.minimum(in_full / (earlier + 1), 1) ** 4


def if_clicking(forecast: Array, odds: Array) -> Array:
    """The `forecast` of an earnest player's mean score, allowing for the `odds` that they click at random."""
    clicking = odds * _CLICKS
    return (forecast + clicking.dot(MEAN_SCORES)) * earnest(clicking)


def earnest(odds: Array) -> Array:
    """The chance that each player is no outlier, from the `odds` [players, kinds] of each kind against that."""
    return 1 / (1 + odds.sum(axis=1))


def _chances(odds: Array) -> Array:
    return np.column_stack([np.ones(len(odds)), odds]) * earnest(odds)[:, None]


def _likelihood(score: Array, mean: Array, dispersion: Array) -> Array:
    """Bernoulli's for pass or fail, where the dispersion is 1; otherwise an extended quasi-likelihood."""
    return np.exp(-log_loss(score, mean) / dispersion) / np.sqrt(dispersion) + _STRAY * (1 - dispersion)


class Outliers:
    """One game's shares of each kind of player."""

    def __init__(self) -> None:
        self.players = np.zeros(len(_PRIOR_PLAYERS))
        """The expected number of each kind, the earnest first. Those who came long ago fade."""

    def judge(self, odds: Array, new: Array, score: Array, forecast: Array, dispersion: float, weight: Array) -> Array:
        """Return the players' `odds` [players, kinds] after one more `score` each, and count them anew.

        `forecast` is the model's mean score, and `dispersion` a score's variance over mean × (1 − mean). Those who are
        `new` start from the shares so far. Each counts towards the shares by their `weight`.
        """
        counted = _PRIOR_PLAYERS + self.players
        before = _chances(odds) * ~new[:, None]
        odds = np.where(new[:, None], np.minimum(counted[1:] / counted[0], _GREATEST_ODDS), odds)
        scatter = np.maximum(dispersion, _CLICKS * _CLICKERS_DISPERSION)
        as_outliers = _likelihood(score[:, None], MEAN_SCORES, scatter)
        as_earnest = _likelihood(score, forecast.clip(0.005, 0.995), dispersion)
        odds = np.minimum(odds * as_outliers / as_earnest[:, None], _SUREST)
        faded = self.players * np.exp(-weight.dot(new) / _REMEMBERED_PLAYERS)
        self.players = np.maximum(faded + weight.dot(_chances(odds) - before), 0)
        return odds
