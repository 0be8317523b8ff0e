"""What a population is compared with, on items, topics and knobs."""

import collections
import math
from collections.abc import Hashable, Sequence
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.difficulty.simulated_games import Arcade, Curriculum, rest
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Setup
from evenmatch.runtime.scale import Range


class EloRatings:
    """A rating for each player and item, with K = 1 / (1 + 0.05 n) after n answers (Pelánek 2016).

    If `topics` gives each item's, there are offsets too: for each topic, and for each player in each topic. Their K is
    `topic_gain` times that.
    """

    def __init__(self, topics: Sequence[Sequence[Hashable]] = (), topic_gain: float = 0.3) -> None:
        self._topics, self._topic_gain = topics, topic_gain
        self._ratings, self._answers = collections.defaultdict[Hashable, float](float), collections.Counter[Hashable]()

    def _terms(self, player: Hashable, item: Any) -> list[tuple[Hashable, float, float]]:
        """List the ratings that add up to the log-odds, each with its weight there and its gain."""
        topics = self._topics[item] if self._topics else ()
        offsets = [key for topic in topics for key in (("topic", topic), ("player in topic", player, topic))]
        own = [(key, 1 / len(topics), self._topic_gain) for key in offsets]
        return [(("player", player), 1, 1), (("item", item), 1, 1), *own]

    def difficulty(self, item: Hashable) -> float:
        return -self._ratings["item", item]

    def log_odds(self, player: Hashable, item: Hashable) -> float:
        return sum(self._ratings[key] * weight for key, weight, _ in self._terms(player, item))

    def predict(self, player: Hashable, item: Hashable, harder: float = 0.0) -> float:
        """`harder` is what a dial is known to take from the log-odds."""
        return 0.5 + 0.5 * math.tanh((self.log_odds(player, item) - harder) / 2)

    def tell(self, player: Hashable, item: Hashable, score: float, harder: float = 0.0) -> float:
        """Move the ratings by this score, and return what they had forecast for it."""
        forecast = self.predict(player, item, harder)
        for key, _, gain in self._terms(player, item):
            self._ratings[key] += gain * (score - forecast) / (1 + 0.05 * self._answers[key])
            self._answers[key] += 1
        return forecast


class EloPicker:
    """Asks one player for the rested item whose forecast is nearest to the band's middle. Ties are broken at random."""

    def __init__(self, ratings: EloRatings, items: int, band: Band, rng: np.random.Generator, player: int) -> None:
        self._ratings, self._items, self._aim, self._rng, self._player = ratings, items, band.middle, rng, player
        self._resting = collections.deque[int](maxlen=rest(items))

    def ask(self, exclude: Sequence[int] = ()) -> int:
        resting = {*self._resting, *exclude}
        rested = (item for item in self._rng.permutation(self._items).tolist() if item not in resting)
        self._resting.append(min(rested, key=lambda item: abs(self._ratings.predict(self._player, item) - self._aim)))
        return self._resting[-1]

    def tell(self, score: float) -> None:
        self._ratings.tell(self._player, self._resting[-1], score)


class TopicsInTurn:
    """Has a `picker` ask for an item of each topic in turn: `by_name`, or else by excluding all the others."""

    def __init__(self, game: Curriculum, picker: Any, by_name: bool = False) -> None:
        self._game, self._picker, self._by_name, self._trials = game, picker, by_name, 0

    def ask(self) -> Any:
        topic = self._trials % self._game.TOPICS
        if self._by_name:
            return self._picker.ask(topic=topic)
        return self._picker.ask(exclude=[item for item, own in enumerate(self._game.topics) if topic not in own])

    def tell(self, score: float) -> None:
        self._picker.tell(score)
        self._trials += 1


class KnobsTogether:
    """`bayes-1` for one player, turning all the knobs as one dial."""

    def __init__(self, game: Arcade, band: Band) -> None:
        self._game, self._dial = game, Bayes(Setup(band, 0, Range()))

    def ask(self) -> dict[str, Any]:
        return self._game.at(self._dial.ask())

    def tell(self, score: float, cause: str | None = None) -> None:
        self._dial.tell(score)
