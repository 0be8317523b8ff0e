"""From a dial, or a fit, to a director."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, cast

from evenmatch.core.errors import InputError
from evenmatch.runtime.director.belief import Newcomer
from evenmatch.runtime.director.director import EVERY, SPEED, Director, begun
from evenmatch.runtime.scale import Range, scale_of, warn_of_decades

if TYPE_CHECKING:
    from evenmatch.difficulty.population.population import Population


def director(
    every: float = EVERY,
    scale: tuple[float, float] | None = None,
    *,
    log: bool | None = None,
    start: float | None = None,
    speed: float = SPEED,
    fit: str | os.PathLike[str] | Population | None = None,
) -> Director:
    """Make a director, which turns one dial while a game runs, to hold one player's rate of setbacks.

    Args:
        every: The seconds of play between setbacks, such as deaths or hits, on average.
        scale: The dial's easiest and hardest. By default 0..1.
        log: Whether equal steps on the scale are equal ratios.
        start: The dial at first, where a typical newcomer has that rate. By default, its middle.
        speed: The most that the dial moves in a second, as a share of its scale.
        fit: In place of a scale: what `evenmatch fit` learned from other players' setbacks, or its file.

    Raises:
        ValueError: If an argument is out of range, or the fit is of another kind of game.

    >>> pace = director(every=30, scale=(150, 400))
    >>> for frame in range(600):
    ...     pace.tell(1 / 60, setbacks=0)
    >>> pace.ask() > 275
    True
    """
    if fit is None:
        warn_of_decades(units := cast(Range, scale_of(scale, log=log)), log)
        return begun(units, None, every, speed, start)
    units, newcomer = _learned(fit)
    if (scale, log) != (None, None) and scale_of(scale, log=log) != units:
        raise InputError(f"this fit has its own scale, {units.to_json()}: give `evenmatch fit` your game's --scale")
    return begun(units, newcomer, every, speed, start)


def _learned(fit: str | os.PathLike[str] | Population) -> tuple[Range, Newcomer]:
    from evenmatch.difficulty.population.population import Population
    from evenmatch.difficulty.population.setbacks import SetbackDial
    from evenmatch.registry.fits import fitted_game

    game = fit._game if isinstance(fit, Population) else fitted_game(fit)
    if not isinstance(game.space, SetbackDial):
        raise InputError("this fit is of scores, and a director needs one of setbacks: fit with --setbacks-column")
    return game.space.scale, game.space.newcomer(game.learner)
