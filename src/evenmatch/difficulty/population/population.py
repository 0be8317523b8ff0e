"""A game that is learned from all of its players."""

from collections.abc import Iterable
from typing import Any

from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population import reports, states
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.controllers.controller import score_band
from evenmatch.runtime.population.banks import MOST_ITEMS, Given, Items
from evenmatch.runtime.population.controller import PopulationController
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.game import Time
from evenmatch.runtime.population.ids import Id, id_text, listed


class Population:
    """Learns a game's difficulties from every trial of every player, and gives each player a controller.

    Players and items are named by text or whole numbers. Bad input raises ValueError, and changes nothing.
    """

    def __init__(self, game: LearningGame) -> None:
        self._game = game

    @property
    def players(self) -> list[str]:
        """The names of those who have played."""
        return list(self._game.players)

    def controller(self, player: Id, band: BandLike | None = None) -> PopulationController:
        """The controller of `player`, new or returning. The `band` of scores is by default 0.7..0.9."""
        return PopulationController(self._scored(), id_text(player, "a player"), score_band(band))

    def predict(self, player: Id, difficulty: Any, *, at: Time = None, item: Id | None = None) -> float:
        """The score expected of `player` at `difficulty`, at the time `at`. A new name is a typical newcomer.

        In a campaign, `difficulty` is the dial within an `item`.
        """
        return self._game.predict(id_text(player, "a player"), self._scored().position(difficulty, item), at)

    def tell(
        self,
        player: Id,
        difficulty: Any,
        score: float,
        *,
        seconds: float | None = None,
        at: Time = None,
        cause: str | None = None,
        item: Id | None = None,
    ) -> None:
        """Learn from a trial that was chosen elsewhere. The keywords are those of a controller's `tell`."""
        game = self._scored()
        game.tell(
            [id_text(player, "a player")], game.checked(game.position(difficulty, item), score, seconds, at, cause)
        )

    def add(self, items: Given) -> None:
        """Add `items` to the bank, or bring retired ones back. A dict gives each its `topics` and `difficulty`."""
        self._items().add(items)

    def retire(self, items: Iterable[Id]) -> None:
        """Ask for `items` no more. What is known of them stays, and answers to them can still be told."""
        bank = self._items()
        bank.model.retire([bank.number(item) for item in listed(items, "the items", MOST_ITEMS)], True)

    def delete(self, player: Id) -> bool:
        """Forget `player`'s name, skill and history, though not what they taught of the game. False if unknown."""
        return self._game.delete(id_text(player, "a player"))

    def report(self, player: Id | None = None) -> list[dict[str, Any]]:
        """What has been learned of the game, easiest first; or one `player`'s topics, as their controller reports them.

        For items, each has its `item`, `difficulty` in log-odds with a 95% `interval`, `discrimination`, `trials`,
        `mean_score`, whether it is `retired`, `flags` for odd behaviour, and any `topics`.

        A campaign's items are in their own order. Each also has what players met on their `first_tries`: their
        `first_try_score`, their mean `dial`, and the shares `at_easiest` and `at_hardest`.

        Otherwise each has a `knob` (None on one scale), a `difficulty`, its true `position` between the ends at 0 and
        1, and a newcomer's `expected_score`; or in a director's game, their seconds between setbacks, `every`.
        """
        return reports.report(self._game) if player is None else self.controller(player).report()

    def state(self) -> dict[str, Any]:
        """Plain JSON data, from which `evenmatch.restore` makes a population that goes on as this one does."""
        return states.state_of(self._game)

    def _scored(self) -> LearningGame:
        if isinstance(self._game.space, Knobs) and self._game.space.counts_setbacks:
            raise InputError("this game has setbacks, and no scores: play it with evenmatch.director(fit=...)")
        return self._game

    def _items(self) -> Items:
        if not isinstance(self._game.space, Items):
            raise InputError("only a population that was made with items can add or retire them")
        return self._game.space
