"""What a population is compared with, on items and on knobs."""

import collections
import math
from collections.abc import Hashable
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.difficulty.simulated_games import Arcade, rest
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Setup
from evenmatch.runtime.scale import Range


class EloRatings:
    """A rating for each player and item, with K = 1 / (1 + 0.05 n) after n answers (Pelánek 2016)."""

    def __init__(self) -> None:
        self.skill = collections.defaultdict[Hashable, float](float)
        self.difficulty = collections.defaultdict[Hashable, float](float)
        self._played, self._answered = collections.Counter[Hashable](), collections.Counter[Hashable]()

    def predict(self, player: Hashable, item: Hashable) -> float:
        return 0.5 + 0.5 * math.tanh((self.skill[player] - self.difficulty[item]) / 2)

    def tell(self, player: Hashable, item: Hashable, score: float) -> float:
        """Move both ratings by this score, and return what they had forecast for it."""
        forecast = self.predict(player, item)
        self.skill[player] += (score - forecast) / (1 + 0.05 * self._played[player])
        self.difficulty[item] -= (score - forecast) / (1 + 0.05 * self._answered[item])
        self._played[player] += 1
        self._answered[item] += 1
        return forecast


class EloPicker:
    """Asks one player for the rested item whose forecast is nearest to the band's middle. Ties are broken at random."""

    def __init__(self, ratings: EloRatings, items: int, band: Band, rng: np.random.Generator, player: int) -> None:
        self._ratings, self._items, self._aim, self._rng, self._player = ratings, items, band.middle, rng, player
        self._resting = collections.deque[int](maxlen=rest(items))

    def ask(self) -> int:
        resting = set(self._resting)
        rested = (item for item in self._rng.permutation(self._items).tolist() if item not in resting)
        self._resting.append(min(rested, key=lambda item: abs(self._ratings.predict(self._player, item) - self._aim)))
        return self._resting[-1]

    def tell(self, score: float) -> None:
        self._ratings.tell(self._player, self._resting[-1], score)


class KnobsTogether:
    """`bayes-1` for one player, turning all the knobs as one dial."""

    def __init__(self, game: Arcade, band: Band) -> None:
        self._game, self._dial = game, Bayes(Setup(band, 0, Range()))

    def ask(self) -> dict[str, Any]:
        return self._game.at(self._dial.ask())

    def tell(self, score: float, cause: str | None = None) -> None:
        self._dial.tell(score)
