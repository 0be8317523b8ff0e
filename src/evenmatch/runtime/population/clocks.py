"""Each player's clock: how long they were away before a trial, when some of the times that are given are wrong.

A player's time never runs backwards, so a trial that is dated too early, or is uploaded late, takes no time. A jump
forwards counts as an absence at once. But if the very next time is from before the jump, the jump is taken back.
"""

import time

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.skill import DAY, HOUR

CALENDAR = 1e9
"""Earlier times than this, in September 2001, are on a game's own clock, or on one that was never set."""
_TRIAL_SECONDS = 10
"""What a trial is taken to last, where its time is not known."""


def times(players: Array, at: Array) -> Array:
    """`at`, with the computer's time in place of NaN. That is read to the hour, so that a run can be repeated.

    A game's own clock cannot be read, so for a player who is on one, NaN is the time of their last trial.
    """
    own_clock = (players["dated"] > 0) & (players["at"] < CALENDAR)
    return np.where(at == at, at, np.where(own_clock, players["at"], time.time() // HOUR * HOUR))


def contradicted(players: Array, now: Array) -> Array:
    """Whether each one's last trial was a jump forwards that the time `now` shows to be false."""
    trials, in_session = players["counts"].T
    jumped = (in_session == 1) & (trials > 1) & (players["earlier_counts"][:, 0] == trials - 1)
    return jumped & (now < players["at"] - HOUR)


def advance(players: Array, now: Array, dated: Array) -> tuple[Array, Array]:
    """Move the `players`' clocks to `now`. Return whether each begins another session, and their seconds away."""
    latest, known = players["at"], players["counts"][:, 0] > 0
    # A time that the calendar has yet to reach must not stop the clock until it does.
    wrong = (latest > time.time() + DAY) & (now < latest - HOUR) & (now >= CALENDAR)
    jump = np.maximum(now - latest, 0) * known
    passed = jump * ((latest >= CALENDAR) | (now < CALENDAR))
    away = passed * (passed > HOUR)
    players["clock"] += np.where(dated * passed, passed, away + _TRIAL_SECONDS)
    players["at"] = np.where(known & ~wrong, np.maximum(latest, now), now)
    players["dated"] = np.maximum(players["dated"], dated)
    return jump > HOUR, away
