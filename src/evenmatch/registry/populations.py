"""From a game's description, a state or a fit to a population."""

import contextlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, seed_or_fresh
from evenmatch.difficulty import fitted, players
from evenmatch.difficulty.controller import Controller, ScaleController, Setup
from evenmatch.difficulty.population import saves, states
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.controller import PopulationController
from evenmatch.difficulty.population.game import Game, checked_chance
from evenmatch.difficulty.population.model import plain_trials
from evenmatch.difficulty.population.population import Population
from evenmatch.difficulty.population.spaces import Id, Knobs, space_of, stored_space
from evenmatch.difficulty.scale import Scale, scale_of, warn_of_decades

_MOST_SIMULATED = 100


def population(
    *,
    scale: tuple[float, float] | None = None,
    levels: Iterable[str | float] | None = None,
    items: Iterable[Id] | None = None,
    knobs: Mapping[str, Iterable[str | float] | Mapping[str, Iterable[str | float]]] | None = None,
    log: bool | None = None,
    chance: float | None = None,
    seed: int | None = None,
    fit: str | os.PathLike[str] | None = None,
) -> Population:
    """A game that learns its difficulties from all of its players, and gives each of them a controller.

    Args:
        scale: The easiest and the hardest difficulty. With none of the first four, it is 0..1.
        levels: Names or numbers, easiest first.
        items: The ids of questions or levels whose difficulties are not known.
        knobs: For each name, its levels or its scale, easiest first. A tuple of two numbers is a scale.
            `{"scale": [1, 10]}` and `{"levels": [1, 10]}` say which is meant, as a list of two whole numbers must.
        log: Whether equal steps on a scale are equal ratios.
        chance: The score of guessing, if you know it.
        seed: For its choices among difficulties that suit equally.
        fit: In place of all but `seed`, the file that `evenmatch fit` wrote.

    Raises:
        ValueError: If more than one of the first four is given, or one is malformed.

    >>> quiz = population(items=["q1", "q2", "q3"], chance=0.25, seed=0)
    >>> pupil = quiz.controller("ada")
    >>> item = pupil.ask()
    >>> pupil.tell(True, seconds=3.2)
    >>> quiz.predict("ada", item) > quiz.predict("newcomer", item)
    True
    """
    if fit is not None:
        if any(given is not None for given in (scale, levels, items, knobs, log, chance)):
            raise InputError("a fit describes its game, so give it with nothing but a seed")
        game = fitted_game(fit)
        game.seed = game.seed if seed is None else seed_or_fresh(seed)
        return Population(game)
    space = space_of(scale, levels, items, knobs, log, chance := checked_chance(chance))
    for own in space.scales if isinstance(space, Knobs) else ():
        warn_of_decades(own, log)
    return Population(Game(space, chance, seed_or_fresh(seed)))


def restore_player(save: Any, game: Population | None) -> PopulationController:
    """The controller of a saved player, who is put back in their `game`."""
    if not isinstance(game, Population):
        raise InputError("a player's save does not hold their game: call evenmatch.restore(save, population)")
    return game.controller(*saves.load(save, game._game))


def player_apart(state: dict[str, Any]) -> PopulationController:
    """The controller of a saved player whose `state` holds their game. It goes on apart from any population."""
    return Population(states.game_from(state["population"])).controller(state["player"], state["band"])


def is_fit(path: str | os.PathLike[str]) -> bool:
    """A policy is a zip file, and a fit JSON."""
    with contextlib.suppress(OSError, ValueError), Path(path).open("rb") as file:
        return b'"evenmatch-fit"' in file.read(200)
    return False


def fitted_game(path: str | os.PathLike[str]) -> Game:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a fit is a file's path, not {path!r}")
    return _game_of_a_fit(fitted.FORMAT.read(Path(path)), path)


def stored_game(document: dict[str, Any], source: object) -> Game:
    """From a population's state, or the JSON of a fit."""
    if document["format"] == "evenmatch-fit":
        return _game_of_a_fit(fitted.FORMAT.fields(document, source), source)
    return states.game_from(document, source)


def _game_of_a_fit(fields: dict[str, Any], source: object) -> Game:
    """A version 1 fit has simulated players alone, so the game is learned from trials of theirs."""
    if "population" in fields:
        return states.game_from(fields["population"], f"the fit {source}")
    fit, rng = fitted.FittedPlayers.from_fields(fields, source), np.random.default_rng(0)
    game = Game(stored_space(fit.units, None), None, 0)
    counts = [min(max(p["trials"], 1), _MOST_SIMULATED) for p in fit.people]
    person, trial = np.repeat(np.arange(len(counts)), counts), np.concatenate([np.arange(count) for count in counts])
    people = fit.players([[one[trait] for trait in fitted.TRAITS] for one in fit.people]).take(person)
    steps = len(fit.units["levels"]) - 1 if "levels" in fit.units else 100
    position = rng.integers(steps + 1, size=len(person)) / steps
    score = players.score(people, position, trial, rng.random((len(person), players.NOISE), np.float32))
    indices = np.array([game.learner.join() for _ in counts])
    game.players = dict(zip((one["player"] for one in fit.people), indices.tolist(), strict=True))
    learn_all(game.learner, plain_trials(indices[person], position[:, None], score), 0)
    return game


class Newcomers:
    """Makes controllers that start from what a game of one scale has learned, and then each go on alone."""

    def __init__(self, game: Game, source: object) -> None:
        if not isinstance(game.space, Knobs) or game.space.names:
            raise InputError(f"{source} is a fit of items or knobs: open it with evenmatch.population(fit=...)")
        self.scale, self._state = game.space.scales[0], states.state_of(game, [])

    def __call__(self, band: Band, seed: int) -> PopulationController:
        return PopulationController(states.game_from(self._state | {"seed": int(seed)}), "player", band)

    def on_positions(self, band: Band, seed: int, levels: list[float] | None) -> Controller:
        """For simulated players, who know the scale as 0..1, and perhaps only some `levels` of it."""
        return _OnPositions(self(band, seed), self.scale, Setup(band, seed, scale_of(levels=levels)))


class _OnPositions(ScaleController):
    name, _tries_other_levels = PopulationController.name, False

    def __init__(self, inner: PopulationController, units: Scale, setup: Setup) -> None:
        super().__init__(setup)
        self._inner, self._units = inner, units
        self._position = units.position(inner.ask(), "the difficulty")

    def _after(self, position: float, score: float) -> float:
        self._inner.tell(score, self._units.value(self._scale.snapped(position)))
        return self._units.position(self._inner.ask(), "the difficulty")
