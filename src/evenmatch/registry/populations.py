"""From a game's description, a state or a fit to a population."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from evenmatch.core.errors import InputError, seed_or_fresh
from evenmatch.difficulty.population.controller import SoloController
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.population import Population
from evenmatch.registry.fits import fitted_game
from evenmatch.runtime.population import saves
from evenmatch.runtime.population.banks import Given
from evenmatch.runtime.population.controller import PopulationController
from evenmatch.runtime.population.spaces import checked_chance, dials_in, space_of
from evenmatch.runtime.scale import warn_of_decades


def population(
    *,
    scale: tuple[float, float] | None = None,
    levels: Iterable[str | float] | None = None,
    items: Given | None = None,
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
        items: The ids of questions or levels whose difficulties are not known. A dict gives each its `topics`, and a
            guess at its `difficulty` in log-odds. With a scale, levels or knobs as well, the game is a campaign.
        knobs: For each name, its levels or its scale, easiest first. A tuple of two numbers is a scale.
            `{"scale": [1, 10]}` and `{"levels": [1, 10]}` say which is meant, as a list of two whole numbers must.
        log: Whether equal steps on a scale are equal ratios.
        chance: The score of guessing, if you know it.
        seed: For its choices among difficulties that suit equally.
        fit: In place of all but `seed`, the file that `evenmatch fit` wrote.

    Raises:
        ValueError: If more than one of `scale`, `levels` and `knobs` is given, or an argument is malformed.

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
    for own in dials.scales if (dials := dials_in(space)) else ():
        warn_of_decades(own, log)
    return Population(LearningGame(space, chance, seed_or_fresh(seed)))


def restore_player(save: dict[str, Any], game: Population | None) -> PopulationController:
    """Return the controller of a saved player, who is put back in their `game`."""
    if not isinstance(game, Population):
        raise InputError("a player's save does not hold their game: call evenmatch.restore(save, population)")
    if {"population", "player", "band"} <= save.keys():
        save = SoloController.restored(save).save()
    return game.controller(*saves.load(save, game._game))
