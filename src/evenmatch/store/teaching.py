"""Teaching a hosted game its trials, as they come or once more, with each source kept to its bound."""

import collections
from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.population.spaces import Items
from evenmatch.store.playing import trials_of
from evenmatch.store.sources import Sources


class Lesson(NamedTuple):
    """One scored trial."""

    player: str
    trial: Trials
    source: int | None
    """The tag of the address that sent it, or None if the owner did."""


def waves(players: Sequence[str]) -> list[list[int]]:
    """The places in `players` of everyone's first trial, then of the second, and so on."""
    found, turns = collections.defaultdict[int, list[int]](list), collections.Counter[str]()
    for place, player in enumerate(players):
        found[turns[player]].append(place)
        turns[player] += 1
    return list(found.values())


def weighed(
    game: LearningGame, sources: Sources, wave: Sequence[Lesson], ignored: Container[str]
) -> tuple[Trials, list[int]]:
    """The trials of some different players, with their weights; and the places of the witnesses among them."""
    trials = Trials(*map(np.concatenate, zip(*(lesson.trial for lesson in wave), strict=True)))
    weights, witnesses = np.zeros(len(wave)), []
    for place, (player, trial, source) in enumerate(wave):
        if player not in ignored:
            item = (int(trial.difficulty[0]), len(game.space.ids)) if isinstance(game.space, Items) else None
            weights[place], is_witness = sources.weigh(source, trials_of(game, player), float(trial.at[0]), item)
            witnesses += [place] * is_witness
    return trials._replace(weight=weights), witnesses
