"""From a fit's file to its game, and to controllers that start from it."""

import contextlib
import os
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.difficulty import fitted, players
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.controller import PopulationController
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.controllers.controller import Controller, ScaleController, Setup
from evenmatch.runtime.population.model import plain_trials
from evenmatch.runtime.population.spaces import Knobs, stored_space
from evenmatch.runtime.scale import Scale, scale_of

_MOST_SIMULATED = 100


def is_fit(path: str | os.PathLike[str]) -> bool:
    """A policy is a zip file, and a fit JSON."""
    with contextlib.suppress(OSError, ValueError), Path(path).open("rb") as file:
        return b'"evenmatch-fit"' in file.read(200)
    return False


def fitted_game(path: str | os.PathLike[str]) -> LearningGame:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a fit is a file's path, not {path!r}")
    return _game_of_a_fit(fitted.FORMAT.read(Path(path)), path)


def stored_game(document: dict[str, Any], source: object) -> LearningGame:
    """From a population's state, or the JSON of a fit."""
    if document["format"] == "evenmatch-fit":
        return _game_of_a_fit(fitted.FORMAT.fields(document, source), source)
    return states.game_from(document, source)


def _game_of_a_fit(fields: dict[str, Any], source: object) -> LearningGame:
    """A version 1 fit has simulated players alone, so the game is learned from trials of theirs."""
    if "population" in fields:
        return states.game_from(fields["population"], f"the fit {source}")
    fit, rng = fitted.FittedPlayers.from_fields(fields, source), np.random.default_rng(0)
    game = LearningGame(stored_space(fit.units, None), None, 0)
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

    def __init__(self, game: LearningGame, source: object) -> None:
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
