"""Whether playing well pays: the same simulated player, on good days and on bad ones.

On a bad day a player is later and less attentive. They choose as they always do, and press no key that they did not
choose. So this needs no knowledge of the game, or of the player.
"""

from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.opponents.game import Game
from evenmatch.opponents.match import Terms, play
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.tendency import Noise
from evenmatch.runtime.opponent.time_step import Goal, TimeStep, player_result

SPELL = 5
"""The steps for which attention lasts or lapses: half a second in the fight."""
LAPSES = 1 / 3
"""The share of spells in which the player is not watching."""


def is_bad_day(seed: Array) -> Array:
    """Return true for half of the rounds, from the player's seeds for them."""
    return seed >> 7 & 1 == 1


class _BadDay:
    """One round's keys: each goes down a step late, and in a lapse the last one stays down."""

    def __init__(self, seed: int, first: Any) -> None:
        self.seed, self._rng = seed, np.random.default_rng(seed)
        self._on_its_way = self._down = first
        self._steps, self._lapsing = 0, False

    def key(self, meant: Any) -> Any:
        if self._steps % SPELL == 0:
            self._lapsing = self._rng.random() < LAPSES
        if not self._lapsing:
            self._down = self._on_its_way
        self._on_its_way, self._steps = meant, self._steps + 1
        return self._down


class Uneven(Agent):
    """A player who has a bad day in half of their rounds. If the game forbids a stale action, they take a fresh one."""

    def __init__(self, player: Agent) -> None:
        super().__init__(player.name, player.header)
        self._player, self.observes = player, player.observes
        self._days: dict[int, _BadDay] = {}

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        meant = self._player.act(step, goal, noise)
        played = meant.copy()
        for row in np.flatnonzero(is_bad_day(step.seed) & step.to_play).tolist():
            if row not in self._days or self._days[row].seed != step.seed[row]:
                self._days[row] = _BadDay(int(step.seed[row]), meant[row])
            stale = self._days[row].key(meant[row])
            if step.mask is None or step.mask[row, self._choices(stale, isinstance(meant, list))].all():
                played[row] = stale
        return played

    def _choices(self, action: Any, the_games_own: bool) -> Array:
        """Return a bool for each of the header's actions: whether `action` takes it."""
        if the_games_own:
            return layout.flatten(self.header.spaces["action"], [action])[0] > 0
        return self.header.actions.one_hot(action)


def good_and_bad_days(game: Game, opponent: Agent, player: Player, terms: Terms) -> tuple[list[float], list[float]]:
    """Return the player's results on each kind of day, from rounds of their own, which count in no other measure."""
    results: tuple[list[float], list[float]] = [], []
    for one in play(game, opponent, player._replace(agent=lambda side: Uneven(player.agent(side))), terms):
        results[is_bad_day(one.seed)].append(float(player_result(one.lead[-1])))
    return results
