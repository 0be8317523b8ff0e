"""What is believed of players' skills, and how that changes between trials, in any kind of game.

A player has `k` skills: one for each knob, or one for a whole bank of items.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.columns import Banked, Column, column_of, namespace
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
    """A Gaussian for each player, under each of a bank of parameters.

    With one skill, its mean and variance are banked columns. With more, they are [k, bank, players] and
    [k, k, bank, players]. So either goes with a column.
    """

    mean: Banked
    covariance: Banked

    @classmethod
    def of(cls, flat: Sequence[Banked]) -> "SkillBelief":
        """Make one from the means and then the covariance, row by row, as a record keeps them."""
        if len(flat) == 2:
            return cls(*flat)
        k, array = math.isqrt(len(flat)), np.array(flat).reshape(len(flat), *np.atleast_2d(flat[0]).shape)
        return cls(array[:k], array[k:].reshape(k, k, *array.shape[1:]))

    def flat(self) -> list[Banked]:
        """The inverse of `of`."""
        if getattr(self.mean, "ndim", 0) < 3:
            return [self.mean, self.covariance]
        return [*self.mean, *self.covariance.reshape(-1, *self.covariance.shape[2:])]

    def matrices(self) -> tuple[Array, Array]:
        """Return it as linear algebra takes it: [players, bank, k] and [players, bank, k, k]."""
        return np.array(self.mean, ndmin=3).T, np.array(self.covariance, ndmin=4).T

    @classmethod
    def of_matrices(cls, mean: Array, covariance: Array) -> "SkillBelief":
        if mean.shape[-1] == 1:
            return cls(column_of(mean.T[0]), column_of(covariance.T[0, 0]))
        return cls(mean.T, covariance.T)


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
    start, variance = values.each["start"], values.each["variance"]
    if (k := len(start)) == 1:
        return SkillBelief(start[0], variance[0])
    deviation = np.sqrt(values["variance"].T)[..., None]
    alike = np.where(np.eye(k, dtype=bool)[..., None, None], 1, values["correlation"])
    return SkillBelief(values["start"].T[..., None], deviation * deviation[:, None] * alike)


def or_newcomer(values: Values, belief: SkillBelief, new: Column) -> SkillBelief:
    """Return `belief`, with a newcomer's for those who are `new`."""
    return SkillBelief._make(
        namespace(new).where(new, *either) for either in zip(newcomer(values), belief, strict=True)
    )


def trend(values: Values, trials: Column, in_session: Column) -> Banked:
    """Return the skill that is owed to practice, and to warming up or tiring in this session."""
    xp = namespace(trials)
    parts = [1 - xp.exp(-trials / span) for span in _PRACTICE_TRIALS]
    parts += [1 - xp.exp(-in_session / span) for span in _SESSION_TRIALS]
    return values.weighted_sum("trend", parts)


def after_absence(values: Values, belief: SkillBelief, seconds: Column) -> SkillBelief:
    """The longer they were away, the more a player is believed to be like a rusty newcomer, and the less surely."""
    (mean, covariance), (start, spread) = belief.matrices(), newcomer(values).matrices()
    away = np.array(seconds, ndmin=1)[:, None, None]
    share = away / (away + values["absence"])
    lost = share * (np.maximum(mean - start, 0) + values["rust"] * np.sqrt(values["variance"]))
    doubt = share[..., None] * (1.1 * spread - covariance) + 0.03 * lost[..., None] * lost[..., None, :]
    return SkillBelief.of_matrices(mean - lost, covariance + doubt)


def surprise_after(surprise: Column, deviations: Column) -> Column:
    """Add a score that fell so many `deviations` from its forecast. No one score is enough to raise the alarm."""
    return 0.8 * surprise + 1.6 * namespace(surprise).tanh(deviations / 2.4)


def a_trial_later(values: Values, covariance: Banked, trials: Column, surprise: Column) -> Banked:
    """Return the covariance once skill has wandered, which it does most at first, and after a run of surprises."""
    xp, (always, at_first), (alarm,) = namespace(trials), values.each["wander"], values.each["alarm"]
    share = always + xp.exp(-trials / _SETTLING_TRIALS) * at_first
    if xp.any(alarming := surprise * surprise > _ALARMING):
        share = share + alarming * (surprise * surprise - _ALARMING) * alarm
    # Where scores no longer tell anything, doubt grows no further than to twice a newcomer's.
    return covariance + namespace(share).minimum(share, 0.5) * (newcomer(values).covariance - 0.5 * covariance)
