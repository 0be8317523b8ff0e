"""What a population is compared with, on items and on knobs. Each has as much of its interface as evaluation uses."""

import collections
import math
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.band import Band
from evenmatch.difficulty.simulated_games import Arcade, SimulatedGame, rested_out
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Setup
from evenmatch.runtime.scale import Range


class Chooser(NamedTuple):
    """For one player: `ask` takes what they have played so far, and `tell` a difficulty, its score and its cause."""

    ask: Callable[[list[Any]], Any]
    tell: Callable[[Any, float, str | None], object] = lambda difficulty, score, cause: None


class EloRatings:
    """A rating for each player and item, with K = 1 / (1 + 0.05 n) after n answers (Pelánek 2016)."""

    def __init__(self) -> None:
        self.skill = collections.defaultdict[Hashable, float](float)
        self.difficulty = collections.defaultdict[Hashable, float](float)
        self._played, self._answered = collections.Counter[Hashable](), collections.Counter[Hashable]()

    def predict(self, player: Hashable, item: Hashable) -> float:
        return 0.5 + 0.5 * math.tanh((self.skill[player] - self.difficulty[item]) / 2)

    def tell(self, player: Hashable, item: Hashable, score: float) -> float:
        """Gives the forecast that was made first."""
        forecast = self.predict(player, item)
        self.skill[player] += (score - forecast) / (1 + 0.05 * self._played[player])
        self.difficulty[item] -= (score - forecast) / (1 + 0.05 * self._answered[item])
        self._played[player] += 1
        self._answered[item] += 1
        return forecast


def elo(ratings: EloRatings, items: int, band: Band, rng: np.random.Generator, player: int) -> Chooser:
    def ask(played: list[int]) -> int:
        order, rested = rng.permutation(items).tolist(), set(rested_out(played, items))
        return min((i for i in order if i not in rested), key=lambda i: abs(ratings.predict(player, i) - band.middle))

    return Chooser(ask, lambda item, score, cause: ratings.tell(player, item, score))


def at_random(items: int, rng: np.random.Generator, player: int) -> Chooser:
    return Chooser(lambda played: int(rng.integers(items)))


def together(game: Arcade, band: Band, player: int) -> Chooser:
    """`bayes-1` turns all the knobs as one."""
    dial = Bayes(Setup(band, 0, Range()))
    return Chooser(lambda played: game.at(dial.ask()), lambda difficulty, score, cause: dial.tell(score))


def oracle(game: SimulatedGame, band: Band, player: int) -> Chooser:
    return Chooser(lambda played: game.best(player, band.middle, played))
