"""The controller that a population gives to one of its players."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.runtime.controllers.bayes import Estimate
from evenmatch.runtime.controllers.controller import STUCK_AFTER, Controller, Limit
from evenmatch.runtime.population import saves, trim
from evenmatch.runtime.population.game import LearnedGame, Time
from evenmatch.runtime.population.spaces import Items
from evenmatch.runtime.scale import Range

_NINETY = np.array([0, -1.645, 1.645])
"""The middle and the ends of a 90% interval, in deviations."""


class PopulationController(Controller):
    """Picks one player's trials in a population's game. It holds nothing: two with one name are the same person."""

    name = "population"

    def __init__(self, game: LearnedGame, player: str, band: Band) -> None:
        self._game, self._player, self._band = game, player, band

    def ask(self, *, exclude: Iterable[Any] = (), at: Time = None) -> Any:
        """The next difficulty, which is none of `exclude`: a number, a level, an item, or a dict of knobs.

        It is the same until the next `tell`. `at` is when it will be played, by default now.
        """
        return self._game.space.value(self._game.ask(self._player, self._band, exclude, at))

    def tell(
        self,
        score: float,
        difficulty: Any = None,
        *,
        seconds: float | None = None,
        at: Time = None,
        cause: str | None = None,
    ) -> None:
        """Give the score, in 0..1, and the difficulty played if it was not the one asked for.

        `seconds` is how long the answer took, `at` is when (a datetime or Unix seconds; by default that of `ask`),
        and `cause` is the knob that beat the player.
        """
        game, asked = self._game, self._game.asked.get(self._player)
        at = asked.at if at is None and asked and asked.dated else at
        if difficulty is None and not asked:
            game.checked(0, score, seconds, at, cause)  # before a choice is made, which bad input must not leave behind
            game.ask(self._player, self._band, at=at)
        position = game.asked[self._player].position if difficulty is None else game.space.position(difficulty)
        game.tell([self._player], game.checked(position, score, seconds, at, cause))

    @property
    def at_limit(self) -> Limit:
        """After three trials or more: the end of the game at which the player is still expected beyond the band."""
        now = self._game.as_last_seen(self._player)
        return trim.limit(self._game.space.model, now, self._band) if now.player.trials >= STUCK_AFTER else None

    def estimate(self) -> Estimate:
        """Where this player's mean score is the band's middle, with a 90% interval.

        For knobs each is a dict, and for items a difficulty in the log-odds of the population's `report`.
        """
        space = self._game.space
        now, aim = trim.steered(space.model, self._game.as_last_seen(self._player), self._band)
        found = space.model.in_band_at(now, aim, _NINETY)
        if isinstance(space, Items):
            return Estimate(*found.tolist())
        falling = [isinstance(scale, Range) and scale.hardest < scale.easiest for scale in space.scales]
        return Estimate(*map(space.value, np.where(falling, found[[0, 2, 1]], found)))

    def state(self) -> dict[str, Any]:
        """Return this player's save, as plain JSON data. It holds nothing of the game, or of anyone else.

        `evenmatch.restore(save, population)` puts them back in the game.
        """
        return saves.save_of(self._game, self._player, self._band)
