"""The controller that a population gives to one of its players."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError
from evenmatch.runtime.controllers.bayes import Estimate
from evenmatch.runtime.controllers.controller import STUCK_AFTER, Controller, Limit
from evenmatch.runtime.population import saves, trim
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.game import LearnedGame, Time, Wish
from evenmatch.runtime.population.ids import Id
from evenmatch.runtime.population.standings import standings
from evenmatch.runtime.scale import Range

_NINETY = np.array([0, -1.645, 1.645])
"""The middle and the ends of a 90% interval, in deviations."""


class PopulationController(Controller):
    """Picks one player's trials in a population's game. It holds nothing: two with one name are the same person."""

    name = "population"

    def __init__(self, game: LearnedGame, player: str, band: Band) -> None:
        self._game, self._player, self._band = game, player, band

    def ask(
        self,
        *,
        band: BandLike | None = None,
        exclude: Iterable[Any] = (),
        at: Time = None,
        item: Id | None = None,
        topic: Id | None = None,
    ) -> Any:
        """The next difficulty: a number, a level, an item, or a dict of knobs. It is the same until the next `tell`.

        Args:
            band: In place of the player's own, for this trial alone.
            exclude: Difficulties that it may not be.
            at: When it will be played. By default, now.
            item: The item that will be played. A campaign needs it, and answers with its dial.
            topic: The topic that the item must have.
        """
        return self._shown(self._game.ask(self._player, self._band, Wish(exclude, item, topic, band), at))

    def _shown(self, position: Any) -> Any:
        value = self._game.space.value(position)
        return value["difficulty"] if isinstance(self._game.space, Campaign) else value

    def waiting(self) -> Any:
        asked = self._game.asked.get(self._player)
        return self._shown(asked.position) if asked else self.ask()

    def tell(
        self,
        score: float,
        difficulty: Any = None,
        *,
        seconds: float | None = None,
        at: Time = None,
        cause: str | None = None,
        item: Id | None = None,
    ) -> None:
        """Give the score, in 0..1, and the difficulty played if it was not the one asked for.

        `seconds` is how long the answer took, `at` is when (a datetime or Unix seconds; by default that of `ask`),
        and `cause` is the knob that beat the player. In a campaign, `item` is by default the one last asked for.
        """
        game, asked = self._game, self._game.asked.get(self._player)
        at = asked.at if at is None and asked and asked.dated else at
        if asked and isinstance(game.space, Campaign):
            waiting = game.space.number_at(asked.position)
            item = game.space.ids[waiting] if item is None else item
            asked = asked if game.space.number(item) == waiting else None
        if difficulty is not None:
            position = game.position(difficulty, item)
        elif asked and (item is None or isinstance(game.space, Campaign)):
            position = asked.position
        else:
            game.checked(0, score, seconds, at, cause)  # before a choice is made, which bad input must not leave behind
            position = game.ask(self._player, self._band, Wish(item=item), at)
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

    def report(self) -> list[dict[str, Any]]:
        """This player's topics, the weakest first.

        Each has its `topic`, their `expected_score` on its items with a 95% `interval`, their `trials` there, and their
        `standing`: "strong" or "weak" beside their own other topics, or None if that is not clear.
        """
        if not isinstance(bank := self._game.space, Items) or not bank.model.descriptions.names:
            raise InputError("a player's report is of their topics, and no item of this game has one")
        return standings(bank.model, self._game.tracker, self._game.as_last_seen(self._player))

    def state(self) -> dict[str, Any]:
        """Return this player's save, as plain JSON data. It holds nothing of the game, or of anyone else.

        `evenmatch.restore(save, population)` puts them back in the game.
        """
        return saves.save_of(self._game, self._player, self._band)
