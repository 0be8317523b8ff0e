"""A learned game as a kit ships it: plain JSON data that holds no player, and nothing that only learning needs."""

from typing import Any, NotRequired, TypedDict

from evenmatch.core.errors import seed_or_fresh
from evenmatch.runtime.population.game import LearnedGame
from evenmatch.runtime.population.parameters import Parameters
from evenmatch.runtime.population.spaces import GameUnits, checked_chance, stored_space
from evenmatch.runtime.population.tracker import Tracker


class FrozenGame(TypedDict):
    """docs/formats.md describes each field."""

    units: GameUnits
    chance: float | None
    seed: int
    trials: float
    estimate: str
    noise: str
    kinds: str
    log_seconds: NotRequired[str]
    traits: NotRequired[str]
    topics: NotRequired[list[str]]
    topic_sums: NotRequired[str]
    relations: NotRequired[str]
    described: NotRequired[str]
    played: NotRequired[str]
    nodes: NotRequired[str]


def frozen(game: LearnedGame) -> dict[str, Any]:
    """Return `game` as it is now, with the fields of a `FrozenGame`."""
    described = {"units": game.space.to_json(), "chance": game.chance, "seed": game.seed}
    return described | Tracker.shared(game.tracker) | game.space.model.frozen()


def thawed(stored: FrozenGame) -> LearnedGame:
    """Return a game that follows its players, but learns nothing from them. `stored` must fit its type."""
    chance = checked_chance(stored["chance"])
    space = stored_space(stored["units"], chance)
    tracker = Tracker(space.model, Parameters(space.model.priors))
    tracker.resume_shared(stored)
    space.model.thaw(stored)
    return LearnedGame(space, chance, seed_or_fresh(stored["seed"]), tracker)
