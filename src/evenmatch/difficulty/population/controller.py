"""A controller that has a copy of a game to itself, as one that is made from a fit does."""

from typing import Any

from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.controllers.controller import score_band, stamped
from evenmatch.runtime.population.controller import PopulationController
from evenmatch.runtime.population.ids import id_text


class SoloController(PopulationController):
    """Its one player goes on teaching `game`, which nobody else plays. So its state holds the game too."""

    _game: LearningGame

    def state(self) -> dict[str, Any]:
        game = self._game
        fields = {"controller": self.name, "band": [*self._band], **game.space.to_json(), "seed": game.seed}
        return stamped(fields | {"player": self._player, "population": states.state_of(game, [self._player])})

    def save(self) -> dict[str, Any]:
        """Return the save of its player alone."""
        return super().state()

    @classmethod
    def restored(cls, state: dict[str, Any]) -> "SoloController":
        return cls(
            states.game_from(state["population"]), id_text(state["player"], "a player"), score_band(state["band"])
        )
