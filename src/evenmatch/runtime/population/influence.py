"""How much each player may teach of the game: nothing if they are an outlier, and never more than a fixed amount.

An outlier's scores do not depend on the difficulty: a quitter gets everything wrong, a bot everything right, and a
random clicker scores by chance. Players are a mixture of those kinds and of earnest ones, whom the game's model
describes. A player teaches by the chance that they are earnest, and the kinds' shares are learned as they go, by
incremental EM (Neal and Hinton 1998). None of this changes what is believed of a player's own skill.
"""

import math
from typing import NamedTuple

from evenmatch.runtime.population.columns import Column, namespace


class _Outlier(NamedTuple):
    mean_score: float
    clicks: bool
    prior_players: float
    """So many are counted before anyone has played, beside `_PRIOR_EARNEST`."""
    greatest_odds: float
    """For a newcomer. Earnest players can resemble all but quitters, in a hard game or an easy one."""


_OUTLIERS = (
    _Outlier(mean_score=0.005, clicks=False, prior_players=0.5, greatest_odds=10.0),  # a quitter
    _Outlier(mean_score=0.25, clicks=True, prior_players=0.2, greatest_odds=0.15),  # a clicker among four choices
    _Outlier(mean_score=0.5, clicks=True, prior_players=0.2, greatest_odds=0.15),  # and one among two
    _Outlier(mean_score=0.995, clicks=False, prior_players=0.3, greatest_odds=0.15),  # a bot
)
_PRIOR_EARNEST = 20.0
_REMEMBERED_PLAYERS = 200
_CLICKERS_DISPERSION = 1 / 3
"""That of graded scores which are spread evenly over 0..1."""
_STRAY = 0.01
"""The likelihood of a graded score that fits no kind, such as an earnest player's in a lapse."""
_SUREST = 1e9
"""The greatest odds. An outlier who begins to play in earnest is believed again within ten trials or so."""

FULL_TRIALS = 400
"""So many of a player's trials teach in full."""
FULL_REPEATS = 4
"""And so many of their answers to any one item."""


def allowance(earlier: Column, in_full: float) -> Column:
    """Return the weight of a trial after so many `earlier` ones. All the weights add up to under 4/3 of `in_full`."""
    return namespace(earlier).minimum(in_full / (earlier + 1), 1.0) ** 4


def earnest(odds: list[Column]) -> Column:
    """Return the chance that a player is no outlier, from the `odds` of each kind against that."""
    return 1 / (1 + sum(odds))


def if_clicking(forecast: Column, odds: list[Column]) -> Column:
    """Return the `forecast` of an earnest player's mean score, allowing for the `odds` that they click at random."""
    total = 1.0
    for kind, own in zip(_OUTLIERS, odds, strict=True):
        if kind.clicks:
            forecast, total = forecast + own * kind.mean_score, total + own
    return forecast / total


def _likelihood(score: Column, mean: Column, dispersion: float) -> Column:
    """Bernoulli's for pass or fail, where the dispersion is 1; otherwise an extended quasi-likelihood."""
    missed = 1 - score
    ratio = mean**score * (1 - mean) ** missed / (score**score * missed**missed)
    return ratio ** (1 / dispersion) * dispersion**-0.5 + _STRAY * (1 - dispersion)


class Outliers:
    """One game's shares of each kind of player."""

    def __init__(self) -> None:
        self.players = [0.0] * (1 + len(_OUTLIERS))
        """The expected number of each kind, the earnest first. Those who came long ago fade."""

    def judged(
        self, odds: list[Column], new: Column, score: Column, forecast: Column, dispersion: float
    ) -> list[Column]:
        """Return a player's `odds` after one more `score`. One who is `new` starts from the shares so far.

        `forecast` is the model's mean score, and `dispersion` a score's variance over mean × (1 − mean).
        """
        xp, after = namespace(score), []
        anyone_new, as_earnest = xp.any(new), _likelihood(score, xp.clip(forecast, 0.005, 0.995), dispersion)
        for kind, own, count in zip(_OUTLIERS, odds, self.players[1:], strict=True):
            if anyone_new:
                usual = (kind.prior_players + count) / (_PRIOR_EARNEST + self.players[0])
                own = xp.where(new, min(usual, kind.greatest_odds), own)
            scatter = max(dispersion, _CLICKERS_DISPERSION) if kind.clicks else dispersion
            after.append(xp.minimum(own * _likelihood(score, kind.mean_score, scatter) / as_earnest, _SUREST))
        return after

    def recount(self, before: list[Column], after: list[Column], new: Column, weight: Column) -> None:
        """Count some players by their odds `after` a trial, in place of those `before`, each by their `weight`."""
        xp = namespace(weight)
        kept = math.exp(-xp.sum(weight * new) / _REMEMBERED_PLAYERS)
        added, removed = weight * earnest(after), weight * earnest(before) * (1 - new)
        self.players = [
            max(kept * count + float(xp.sum(added * now - removed * then)), 0.0)
            for count, now, then in zip(self.players, (1, *after), (1, *before), strict=True)
        ]
