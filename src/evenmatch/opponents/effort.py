"""Whether playing well pays: the same player, in good rounds and in careless ones."""

from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.opponents import rounds
from evenmatch.opponents.game import PLAYER, Game
from evenmatch.opponents.match import Terms, play
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise
from evenmatch.runtime.opponent.time_step import TimeStep, player_result


class Effort(NamedTuple):
    """One round."""

    careless: bool
    result: float


def plays_badly(seed: Array) -> Array:
    return seed >> 7 & 1 == 1


class Careless(Agent):
    """A player who, in half of their rounds, leaves a third of their decisions to chance."""

    def __init__(self, player: Agent, at_random: Agent) -> None:
        super().__init__(player.name, at_random.header)
        self._player, self._random, self.observes = player, at_random, player.observes

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        meant, draws = self._player.act(step, goal, noise), self.header.actions.draws
        own = noise(2 * draws + 2)[:, draws + 1 :]
        slips, instead = (
            plays_badly(step.seed) & (own[:, 0] < 1 / 3),
            self._random.act(step, goal, lambda _: own[:, 1:]),
        )
        if not isinstance(meant, list):
            return np.where(slips[:, None], instead, meant)
        instead = layout.game_actions(self.header.spaces["action"], instead)
        return [other if slip else action for action, other, slip in zip(meant, instead, slips, strict=True)]


def effort_rounds(game: Game, opponent: Agent, player: Player | None, terms: Terms) -> list[Effort]:
    """Rounds of their own, since the careless ones would change every other measure. There are none with a band."""
    if terms.player_wins is None or player is None or not all(game.headers[PLAYER:]):
        return []
    usual = player.agent
    played = play(game, opponent, Player(player.name, lambda h: Careless(usual(h), rounds.at_random(h))), terms)
    return [Effort(plays_badly(one.seed), float(player_result(one.lead[-1]))) for one in played]
