"""A population as plain JSON data. Arrays are base64, in docs/formats.md's order.

The numbers are relative to the models' priors, so any change to those makes a new version.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NotRequired, TypedDict

import numpy as np

from evenmatch.core.documents import JsonFormat
from evenmatch.core.errors import InputError, seed_or_fresh
from evenmatch.core.schema import conform
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import any_stored_space
from evenmatch.runtime.population.saves import StoredAsk, resumed_ask, resumed_first, stored_ask
from evenmatch.runtime.population.spaces import GameUnits, checked_chance

FORMAT = JsonFormat("population", 2, "is not a population's state")


class _Learned(TypedDict):
    trials: float
    joined: int
    waiting: float
    estimate: str
    information: str
    pull: str
    noise: str
    beliefs: str
    slopes: str
    kinds: NotRequired[str]
    setbacks: NotRequired[float]
    traits: NotRequired[str]
    log_seconds: NotRequired[str]
    histories: NotRequired[str]
    topics: NotRequired[list[str]]
    topic_sums: NotRequired[str]
    relations: NotRequired[str]
    played: NotRequired[str]
    described: NotRequired[str]
    topic_skills: NotRequired[str]
    last_tries: NotRequired[str]
    first_tries: NotRequired[str]


@dataclass
class _State:
    units: GameUnits
    chance: float | None
    seed: int
    players: list[str]
    learned: _Learned
    asked: dict[str, StoredAsk] = field(default_factory=dict)
    first: dict[str, dict[str, Any]] = field(default_factory=dict)


def state_of(game: LearningGame, only: Sequence[str] | None = None) -> dict[str, Any]:
    """Return the state of `game`. With `only`, every other player is left out."""

    def kept(named: dict[str, Any]) -> dict[str, Any]:
        return named if only is None else {name: named[name] for name in only if name in named}

    players = kept(game.players)
    asked = {name: stored_ask(game, one) for name, one in kept(game.asked).items()}
    fields = {"units": game.space.to_json(), "chance": game.chance, "seed": game.seed, "players": list(players)}
    first = {name: controller.state() for name, controller in kept(game.first).items()}
    learned = game.learner.state(np.array(list(players.values()), int))
    return FORMAT.stamped(fields | {"learned": learned, "asked": asked, "first": first})


def game_from(document: Any, source: object = "this state") -> LearningGame:
    """Return the game whose state `document` is. `source` names it in messages."""
    conform(fields := FORMAT.fields(document, source), _State, source)
    state = _State(**fields)
    chance = checked_chance(state.chance)
    game = LearningGame(any_stored_space(state.units, chance), chance, seed_or_fresh(state.seed))
    game.players = {name: index for index, name in enumerate(state.players, 1)}
    try:
        game.learner.resume(state.learned, len(game.players))
    except (KeyError, TypeError) as error:
        raise InputError(f"{source} is damaged: it lacks or misstates {error}") from None
    game.first = {name: resumed_first(game, first) for name, first in state.first.items()}
    game.asked = {name: resumed_ask(game, asked) for name, asked in state.asked.items()}
    return game
