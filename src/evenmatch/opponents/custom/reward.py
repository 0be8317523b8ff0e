"""What an opponent is paid for one step of a game of which we know only the lead."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import hold_reward
from evenmatch.learn.experience import Outcome
from evenmatch.policy import Header

DISCOUNT = 0.98


def outcome(
    header: Header, before: Array, after: Array, terminated: Array, truncated: Array, xp: Namespace = np
) -> Outcome:
    """From the lead `before` and `after` the step, each [games]."""
    band, scale = header.band, header.lead_scale
    # A final lead counts as held for ever, or losing at once would be the cheapest way out of a bad spot.
    held = hold_reward(after, band.low, band.high, scale, xp) * xp.where(terminated, 1 / (1 - DISCOUNT), 1)
    nearer = abs(before - band.middle) - abs(after - band.middle)
    # Scoring pays wherever it does not overshoot, so that the opponent keeps playing inside the band.
    scored = xp.maximum(after - before, 0) * (after <= band.high)
    return Outcome(
        held + xp.clip((20 * nearer + 10 * scored) / scale, -30, 30),
        terminated,
        truncated,
        band.contains(after),
    )
