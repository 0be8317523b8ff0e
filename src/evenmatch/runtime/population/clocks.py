"""Each player's clock: how long they were away before a trial, when some of the times that are given are wrong.

A player's time never runs backwards, so a trial that is dated too early, or is uploaded late, takes no time. A jump
forwards counts as an absence at once. But if the very next time is from before the jump, the jump is taken back.
"""

import time

from evenmatch.runtime.population.columns import Column, namespace
from evenmatch.runtime.population.player import PlayerRecord
from evenmatch.runtime.population.skill import DAY, HOUR

CALENDAR = 1e9
"""Earlier times than this, in September 2001, are on a game's own clock, or on one that was never set."""
_TRIAL_SECONDS = 10
"""What a trial is taken to last, where its time is not known."""


def time_of(player: PlayerRecord, at: Column) -> Column:
    """Return `at`, with the computer's time in place of NaN. That is read to the hour, so that a run can be repeated.

    A game's own clock cannot be read, so for a player who is on one, NaN is the time of their last trial.
    """
    xp = namespace(at)
    own_clock = (player.dated > 0) & (player.at < CALENDAR)
    return xp.where(at == at, at, xp.where(own_clock, player.at, time.time() // HOUR * HOUR))


def take_back_a_false_jump(player: PlayerRecord, now: Column) -> None:
    """If the last trial was a jump forwards that the time `now` shows to be false, forget that trial and its jump."""
    xp = namespace(now)
    jumped = (player.in_session == 1) & (player.trials > 1) & (player.earlier_trials == player.trials - 1)
    if xp.any(false := jumped & (now < player.at - HOUR)):
        player.progress = [xp.where(false, *either) for either in zip(player.earlier, player.progress, strict=True)]


def advance(player: PlayerRecord, now: Column, dated: Column) -> Column:
    """Move the clock to `now`, which the game gave if it is `dated`. Return the seconds away, or 0 within a session."""
    xp, latest, known = namespace(now), player.at, player.trials > 0
    jump = xp.maximum(now - latest, 0.0) * known
    if xp.any(returning := jump > HOUR):
        player.earlier = [xp.where(returning, *either) for either in zip(player.progress, player.earlier, strict=True)]
        player.in_session = xp.where(returning, 0.0, player.in_session)
    # No time has passed when a game's own clock gives way to the calendar.
    passed = jump * ((latest >= CALENDAR) | (now < CALENDAR))
    away = passed * (passed > HOUR)
    player.clock = player.clock + xp.where(dated & (passed > 0), passed, away + _TRIAL_SECONDS)
    # A time that the calendar has yet to reach must not stop the clock until it does.
    believed = (latest <= time.time() + DAY) | (now >= latest - HOUR) | (now < CALENDAR)
    player.at = xp.where(known & believed, xp.maximum(latest, now), now)
    player.dated = xp.where(dated, 1.0, player.dated)
    return away
