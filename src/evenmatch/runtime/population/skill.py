"""What is believed of players' skills, and how that changes between trials, in any kind of game.

A player has `k` skills: one for each knob, or one for a whole bank of items.
"""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.parameters import Prior, Priors, Values, shares, sizes

HOUR, DAY = 3600, 86_400
_RATES = -np.array([[1 / 10, 0], [1 / 100, 0], [0, 1 / 3], [0, 1 / 10], [0, 1 / 30]])
"""How fast each part of the trend levels off, with each trial and with each trial of this session."""


class SkillBelief(NamedTuple):
    """A Gaussian for each player, under each of a bank of parameters."""

    mean: Array
    """[players, bank, k]"""
    covariance: Array
    """[players, bank, k, k]"""


def priors(k: int, start: float, spread: float) -> Priors:
    """`start` and `spread` are newcomers', in the model's units. Wander, alarm and rust are relative to the spread."""
    return {
        "start": Prior([start] * k, spread),
        "variance": sizes([spread**2] * k, 1.0),
        "correlation": shares([0.4] * (k > 1), 1.2),
        "trend": Prior([0.0] * len(_RATES), 0.3 * spread),
        "wander": sizes([0.04**2, 0.04**2], 1.6),
        "alarm": sizes([0.05], 1.0),
        "absence": sizes([5 * DAY], 1.2),
        "rust": Prior([0.9], 0.6),
    }


def newcomer(values: Values) -> SkillBelief:
    covariance = values["variance"][None, :, None]
    if (k := covariance.shape[-1]) > 1:
        alike = np.where(np.eye(k, dtype=bool), 1, values["correlation"][:, None])
        covariance = np.sqrt(covariance * covariance.mT) * alike
    return SkillBelief(values["start"][None], covariance)


def trend(values: Values, counts: Array) -> Array:
    """[players, bank, 1]: the skill that practice has added for good, and warming up or tiring in this session.

    `counts` [players, 2] are their trials in all, and in this session.
    """
    return (1 - np.exp(counts.dot(_RATES.T))).dot(values["trend"].T)[..., None]


def after_absence(values: Values, belief: SkillBelief, seconds: Array) -> SkillBelief:
    """The longer they were away, the more a player is believed to be like a rusty newcomer, and the less surely."""
    first, away = newcomer(values), seconds[:, None, None]
    share = away / (away + values["absence"])
    lost = share * (np.maximum(belief.mean - first.mean, 0) + values["rust"] * np.sqrt(values["variance"]))
    doubt = (
        share[..., None] * (1.1 * first.covariance - belief.covariance) + 0.03 * lost[..., None] * lost[..., None, :]
    )
    return SkillBelief(belief.mean - lost, belief.covariance + doubt)


def a_trial_later(values: Values, covariance: Array, trials: Array, surprise: Array) -> Array:
    """Skill wanders, most in the first trials. A run of surprises means that the player has changed."""
    alarm = np.maximum(surprise * surprise - 5, 0)[:, None] * values["alarm"].T
    share = np.minimum(values["wander"][:, 0] + np.exp(trials / -20)[:, None] * values["wander"][:, 1] + alarm, 0.5)
    # Where scores no longer tell anything, doubt grows no further than to twice a newcomer's.
    return covariance + share[..., None, None] * (newcomer(values).covariance - 0.5 * covariance)
