"""What is believed of players' skills, and how that changes between trials, in any kind of game.

A player has `k` skills: one for each knob, or one for a whole bank of items.
"""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.columns import Column, namespace, rows_of
from evenmatch.runtime.population.parameters import Prior, Priors, Values, shares, sizes

HOUR, DAY = 3600, 86_400
_PRACTICE_TRIALS = (10, 100)
"""The parts of the trend that last level off over so many trials."""
_SESSION_TRIALS = (3, 10, 30)
"""And those of warming up or tiring, over so many trials of one session."""
_SETTLING_TRIALS = 20
"""A newcomer's skill wanders more, for about so many trials."""
_ALARMING = 5
"""The square of the running surprise, beyond which the player is taken to have changed."""


class SkillBelief(NamedTuple):
    """A Gaussian for each player, under each of a bank of parameters. Where those make no difference, the bank is 1."""

    mean: Array
    """[players, bank, k]"""
    covariance: Array
    """[players, bank, k, k]"""

    @classmethod
    def of(cls, flat: Array, k: int) -> "SkillBelief":
        """Make one from [players, bank, k + k × k], as a record keeps it."""
        return cls(flat[..., :k], flat[..., k:].reshape(len(flat), -1, k, k))

    def flat(self) -> Array:
        return np.concatenate([self.mean, self.covariance.reshape(*self.mean.shape[:2], -1)], axis=-1)


def priors(k: int, start: float, spread: float) -> Priors:
    """`start` and `spread` are newcomers', in the model's units. Wander, alarm and rust are relative to the spread."""
    return {
        "start": Prior([start] * k, spread),
        "variance": sizes([spread**2] * k, 1.0),
        "correlation": shares([0.4] * (k > 1), 1.2),
        "trend": Prior([0.0] * len(_PRACTICE_TRIALS + _SESSION_TRIALS), 0.3 * spread),
        "wander": sizes([0.04**2, 0.04**2], 1.6),
        "alarm": sizes([0.05], 1.0),
        "absence": sizes([5 * DAY], 1.2),
        "rust": Prior([0.9], 0.6),
    }


def newcomer(values: Values) -> SkillBelief:
    """Return what is believed of someone who has not played."""
    covariance = values["variance"][None, :, None]
    if (k := covariance.shape[-1]) > 1:
        alike = np.where(np.eye(k, dtype=bool), 1, values["correlation"][:, None])
        covariance = np.sqrt(covariance * covariance.mT) * alike
    return SkillBelief(values["start"][None], covariance)


def or_newcomer(values: Values, belief: SkillBelief, new: Column) -> SkillBelief:
    """Return `belief`, with a newcomer's for those who are `new`."""
    first, new = newcomer(values), np.array(new, ndmin=1)[:, None, None]
    return SkillBelief(
        np.where(new, first.mean, belief.mean), np.where(new[..., None], first.covariance, belief.covariance)
    )


def trend(values: Values, trials: Column, in_session: Column) -> Array:
    """Return the skill [players, bank, 1] that is owed to practice, and to warming up or tiring in this session."""
    xp = namespace(trials)
    parts = [1 - xp.exp(-trials / span) for span in _PRACTICE_TRIALS]
    parts += [1 - xp.exp(-in_session / span) for span in _SESSION_TRIALS]
    return rows_of(parts).dot(values["trend"].T)[..., None]


def after_absence(values: Values, belief: SkillBelief, seconds: Column) -> SkillBelief:
    """The longer they were away, the more a player is believed to be like a rusty newcomer, and the less surely."""
    first, away = newcomer(values), np.array(seconds, ndmin=1)[:, None, None]
    share = away / (away + values["absence"])
    lost = share * (np.maximum(belief.mean - first.mean, 0) + values["rust"] * np.sqrt(values["variance"]))
    doubt = (
        share[..., None] * (1.1 * first.covariance - belief.covariance) + 0.03 * lost[..., None] * lost[..., None, :]
    )
    return SkillBelief(belief.mean - lost, belief.covariance + doubt)


def surprise_after(surprise: Column, deviations: Column) -> Column:
    """Add a score that fell so many `deviations` from its forecast. No one score is enough to raise the alarm."""
    return 0.8 * surprise + 1.6 * namespace(surprise).tanh(deviations / 2.4)


def a_trial_later(values: Values, covariance: Array, trials: Column, surprise: Column) -> Array:
    """Return the covariance once skill has wandered, which it does most at first, and after a run of surprises."""
    xp, wander = namespace(trials), values["wander"]
    share = wander[:, :1] + xp.exp(-trials / _SETTLING_TRIALS) * wander[:, 1:]
    share = np.minimum(share + xp.maximum(surprise * surprise - _ALARMING, 0.0) * values["alarm"], 0.5)
    # Where scores no longer tell anything, doubt grows no further than to twice a newcomer's.
    return covariance + share.T[..., None, None] * (newcomer(values).covariance - 0.5 * covariance)
