"""A player's response curve, which simulated players follow and a fit estimates. For NumPy and JAX.

    mean score = guessing + (ceiling − guessing) × sigmoid(log-odds) ** skew

With no skew, this is the four-parameter logistic model of item response theory.
"""

import numpy as np

from evenmatch.core.arrays import Array, Namespace


def sigmoid(x: Array, xp: Namespace = np) -> Array:
    return 0.5 + 0.5 * xp.tanh(x / 2)


def hazard(log_odds: Array, skew: Array, xp: Namespace = np) -> Array:
    """Minus the log of the `height`. Those of several ways to fail add up."""
    return skew * xp.logaddexp(0, -log_odds)


def height(log_odds: Array, skew: Array | None = None, xp: Namespace = np) -> Array:
    """How far up the curve a player is, in 0..1."""
    return sigmoid(log_odds, xp) if skew is None else xp.exp(-hazard(log_odds, skew, xp))


def mean_score(height: Array, guessing: Array, ceiling: Array, attention: Array = 1) -> Array:
    """`attention` is the share of the score above guessing that is kept: below 1 in a lapse."""
    return guessing + attention * ((ceiling - guessing) * height)


def with_lapses(attentive: Array, lapsed: Array, lapse_rate: Array) -> Array:
    """The mean score over trials with attention and trials without."""
    return attentive + lapse_rate * (lapsed - attentive)


def log_loss(score: Array, forecast: Array, xp: Namespace = np) -> Array:
    """In nats, above that of a forecast equal to the score."""
    missed = 1 - score
    least = score * xp.log(score + 1e-300) + missed * xp.log(missed + 1e-300)
    return least - score * xp.log(forecast) - missed * xp.log1p(-forecast)
