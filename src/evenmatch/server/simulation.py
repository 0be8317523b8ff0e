"""Filling a game with simulated players, for a look at the dashboard before launch.

Their habits are made up: they leave sooner after failing or coasting, and come back more if they stayed longer. So what
the arms show of them says nothing of people.
"""

import dataclasses
from datetime import UTC, datetime
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.spaces import Space
from evenmatch.runtime.response import sigmoid
from evenmatch.server.dashboard import SIMULATED
from evenmatch.store import Database, deleting, runs, tables
from evenmatch.store.hosting import Described, Host
from evenmatch.store.models import without_players
from evenmatch.store.recording import Submission, next_trial, record_trials
from evenmatch.store.tallies import DAY

_AT_ONCE = 50
"""The players whose trials are recorded in one transaction."""
_TRIAL_SECONDS = 8
_LONGEST = 60
"""The most trials in one session."""


class _Visitors:
    """Simulated players of any game, who pass a trial if no knob beats them, or else by `chance`."""

    def __init__(self, space: Space, chance: float, count: int, rng: np.random.Generator) -> None:
        self._space, self._chance, self._rng = space, chance, rng
        self._items = rng.random(len(space.ids)) if isinstance(space, Items) else np.zeros(0)
        self._skill = rng.normal(0.65, 0.17, (count, 1)) + rng.normal(0, 0.08, (count, space.model.skills))
        self._skill += 0.06 * (space.model.skills - 1) ** 0.5
        self._topics = [one["topics"] for one in space.model.descriptions.given()] if isinstance(space, Items) else []

    def _margins(self, player: int, position: Any) -> Array:
        """By how much their skill is above the difficulty, on each knob."""
        if not isinstance(self._space, Items):
            return self._skill[player] - position
        item = self._space.number_at(position)
        talents = [np.random.default_rng([player, *topic.encode()]).normal(0, 0.12) for topic in self._topics[item]]
        hardness = (
            0.5 * self._items[item] + 0.8 * np.mean(position[1:]) - 0.15 if np.ndim(position) else self._items[item]
        )
        return self._skill[player] + np.mean(talents or 0) - hardness

    def play(self, player: int, trial: int, due: dict[str, Any]) -> Submission:
        """`due` is what the service asked for."""
        played = {key: due[key] for key in ("item", "difficulty")} if "item" in due else due["difficulty"]
        margin, data = self._margins(player, self._space.position(played)), {"simulated": True}
        if isinstance(self._space, SetbackDial):
            setbacks = int(self._rng.poisson(_TRIAL_SECONDS * min(np.exp(-7 * margin[0]) / 15, 0.5)))
            return Submission(trial, float(not setbacks), data, seconds=_TRIAL_SECONDS, setbacks=setbacks)
        beaten = np.flatnonzero(self._rng.random(len(margin)) > sigmoid(7 * margin))
        passed = not len(beaten) or self._rng.random() < self._chance
        names = getattr(self._space, "names", None)
        cause = names[self._rng.choice(beaten)] if names and not passed else None
        seconds = float(self._rng.lognormal(1.3 - margin.min(), 0.3))
        return Submission(trial, float(passed), data, seconds=round(seconds, 1), cause=cause)

    def leaves(self, recent: list[float]) -> bool:
        failing = recent[-3:].count(0) > 1
        coasting = len(recent) >= 8 and 0 not in recent[-8:]
        return bool(self._rng.random() < 0.035 + 0.15 * failing + 0.05 * coasting)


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
    players = _Visitors(game.new.space, game.new.chance or 0.0, count, rng)
    joins, keenness = rng.integers(days, size=count), np.zeros(count)
    hour = rng.uniform(0, DAY / 2, count)
    for day in range(days):
        today = np.flatnonzero((joins == day) | (rng.random(count) < keenness))
        today, keenness = today[np.argsort(hour[today])], 0.9 * keenness
        for group in np.array_split(today, -(-len(today) // _AT_ONCE)) if len(today) else ():
            # Later on each day, so that a return falls a whole day after the last visit.
            time_of_day = hour[group].mean() * 0.7 + (day + 1) / days * DAY / 8
            at = now - (days - day - 0.5) * DAY + time_of_day - _LONGEST * _TRIAL_SECONDS
            lengths = _session(database, host, name, players, group.tolist(), at)
            keenness[group] = 0.15 + 0.5 * np.tanh(lengths / 25)  # the chance of coming back tomorrow
            trials += int(lengths.sum())
    return name, trials


def _session(database: Database, host: Host, name: str, players: _Visitors, group: list[int], at: float) -> Array:
    """Have a `group` play one run each, side by side. Returns how many trials each played."""
    with database.writing_in_turn() as connection:
        began = {i: runs.add_run(connection, host.new_run(connection, name, f"simulated {i + 1}", at)) for i in group}
    due = {i: next_trial(run) for i, run in began.items()}
    scores: dict[int, list[Any]] = {i: [] for i in group}
    for trial in range(1, _LONGEST + 1):
        sent = {began[i].id: players.play(i, trial, asked) for i, asked in due.items()}
        with database.writing_in_turn() as connection:
            answers = record_trials(connection, host, sent, datetime.fromtimestamp(at + trial * _TRIAL_SECONDS, UTC))
        for i in list(due):
            scores[i].append(sent[began[i].id].score)
            if isinstance(answer := answers[began[i].id], Exception) or players.leaves(scores[i]):
                del due[i]
            else:
                due[i] = answer
        if not due:
            break
    return np.array([len(own) for own in scores.values()])
