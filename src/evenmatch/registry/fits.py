"""From a fit's file to its game, and to controllers that start from it."""

import contextlib
import os
from pathlib import Path
from typing import Any, NamedTuple

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.difficulty.evaluation import AskTell
from evenmatch.difficulty.fits.file import FORMAT, game_of
from evenmatch.difficulty.population import states
from evenmatch.difficulty.population.controller import SoloController
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population.spaces import is_one_scale
from evenmatch.runtime.scale import Scale, scale_of


def is_fit(path: str | os.PathLike[str]) -> bool:
    """Return whether the file at `path` begins as a fit does. A policy, which is a zip file, never does."""
    with contextlib.suppress(OSError, ValueError), Path(path).open("rb") as file:
        return b'"evenmatch-fit"' in file.read(200)
    return False


def fitted_game(path: str | os.PathLike[str]) -> LearningGame:
    """Return the population in a fit's file. Raises InputError if that is missing or damaged."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"a fit is a file's path, not {path!r}")
    return game_of(FORMAT.read(Path(path)), path)


def stored_game(document: dict[str, Any], source: object) -> LearningGame:
    """Return the population in a `document`, which is its state or the JSON of a fit."""
    if document["format"] == "evenmatch-fit":
        return game_of(FORMAT.fields(document, source), source)
    return states.game_from(document, source)


class Newcomers:
    """Makes controllers that start from what a game of one scale has learned, and then each go on alone."""

    def __init__(self, game: LearningGame, source: object) -> None:
        if not is_one_scale(game.space):
            raise InputError(
                f"{source} is a fit of items, knobs or setbacks: open it with evenmatch.population(fit=...), "
                "or evenmatch.director(fit=...)"
            )
        self.scale, self._state = game.space.scales[0], states.state_of(game, [])

    def __call__(self, band: Band, seed: int) -> SoloController:
        return SoloController(states.game_from(self._state | {"seed": int(seed)}), "player", band)

    def on_positions(self, band: Band, seed: int, levels: list[float] | None) -> AskTell:
        """For simulated players, who know the scale as 0..1, and perhaps only some `levels` of it."""
        return _OnPositions(self(band, seed), self.scale, scale_of(levels=levels))


class _OnPositions(NamedTuple):
    """A controller in a game's own `units`, which asks for the nearest of `positions` in 0..1."""

    inner: SoloController
    units: Scale
    positions: Scale

    def ask(self) -> Any:
        return self.positions.value(self.units.position(self.inner.ask(), "the difficulty"))

    def tell(self, score: float) -> None:
        self.inner.tell(score, self.units.value(self.ask()))
