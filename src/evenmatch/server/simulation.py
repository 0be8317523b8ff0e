"""Filling a game with simulated players, for a look at the dashboard before launch."""

import dataclasses
from datetime import UTC, datetime

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.server.dashboard import SIMULATED
from evenmatch.server.visitors import TRIAL_SECONDS, FittedVisitors, MadeUpVisitors, Visitors
from evenmatch.store import Database, deleting, runs, tables
from evenmatch.store.hosting import Described, Host
from evenmatch.store.models import without_players
from evenmatch.store.recording import next_trial, record_trials
from evenmatch.store.tallies import DAY

_AT_ONCE = 50
"""The players whose trials are recorded in one transaction."""
_LONGEST = 60
"""The most trials in one session."""


def simulate(database: Database, game: Described, count: int, days: int, seed: int) -> tuple[str, int]:
    """Have `count` players play a copy of `game` over the last `days`. Returns its name, and the number of trials.

    The copy replaces any that was simulated before.
    """
    name, rng, trials = game.name + SIMULATED, np.random.default_rng(seed), 0
    copy, now = dataclasses.replace(game, name=name, new=without_players(game.new, seed)), tables.now().timestamp()
    host = Host([copy], int(rng.integers(2**32)))
    deleting.delete_game(database, name)
    if count:
        with database.writing_in_turn() as connection:
            host.open(connection, now - days * DAY)
    players: Visitors
    if game.leaving and count:
        players = FittedVisitors(game.new, game.leaving, count, rng)
    else:
        players = MadeUpVisitors(game.new.space, game.new.chance or 0.0, count, rng)
    joins, keenness = rng.integers(days, size=count), np.zeros(count)
    hour = rng.uniform(0, DAY / 2, count)
    for day in range(days):
        today = np.flatnonzero((joins == day) | (rng.random(count) < keenness))
        today, keenness = today[np.argsort(hour[today])], players.loyalty * keenness
        for group in np.array_split(today, -(-len(today) // _AT_ONCE)) if len(today) else ():
            # Later on each day, so that a return falls a whole day after the last visit.
            time_of_day = hour[group].mean() * 0.7 + (day + 1) / days * DAY / 8
            at = now - (days - day - 0.5) * DAY + time_of_day - _LONGEST * TRIAL_SECONDS
            lengths = _session(database, host, name, players, group.tolist(), at)
            keenness[group] = players.come_back(group, lengths)
            trials += int(lengths.sum())
    return name, trials


def _session(database: Database, host: Host, name: str, players: Visitors, group: list[int], at: float) -> Array:
    """Have a `group` play one run each, side by side. Returns how many trials each played."""
    with database.writing_in_turn() as connection:
        began = {i: runs.add_run(connection, host.new_run(connection, name, f"simulated {i + 1}", at)) for i in group}
    due = {i: next_trial(run) for i, run in began.items()}
    scores: dict[int, list[float]] = {i: [] for i in group}
    for trial in range(1, _LONGEST + 1):
        sent = {began[i].id: one for i, one in zip(due, players.play(trial, due), strict=True)}
        with database.writing_in_turn() as connection:
            answers = record_trials(connection, host, sent, datetime.fromtimestamp(at + trial * TRIAL_SECONDS, UTC))
        for i in list(due):
            scores[i].append(sent[began[i].id].score or 0.0)
            if isinstance(answer := answers[began[i].id], Exception) or players.stops(i, scores[i]):
                del due[i]
            else:
                due[i] = answer
        if not due:
            break
    return np.array([len(own) for own in scores.values()])
