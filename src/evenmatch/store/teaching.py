"""Teaching a hosted game its trials, as they come or once more, with each source kept to its bound."""

import collections
from collections.abc import Container, Sequence
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import SetbackDial, poisson_loss
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.response import log_loss
from evenmatch.store.reading import played_at
from evenmatch.store.sources import Sources
from evenmatch.store.tables import runs, trials


class Lesson(NamedTuple):
    """One trial, in the form in which a population learns from it."""

    player: str
    trial: Trials
    source: int | None
    """The tag of the address that sent it, or None if the owner did."""


def stored_lessons(name: str) -> sa.Select[Any]:
    """Make a query of the trials that the hosted game `name` has learned from, each with its run's player and state."""
    columns = trials.c[
        "lesson", "difficulty", "played", "score", "seconds", "cause", "setbacks", "source", "created_at"
    ]
    query = sa.select(*columns, runs.c.player, runs.c.state).join_from(trials, runs)
    return query.where(runs.c.hosted == name, trials.c.lesson.is_not(None))


def lesson_of(game: LearningGame, run: Any, trial: Any, at: float) -> Lesson:
    """Check a run's trial against its game, or raise InputError. A row of `stored_lessons` serves as both."""
    position = game.space.position(played_at(run.state, trial))
    checked = game.checked(position, trial.score or 0, trial.seconds, at, trial.cause)
    return Lesson(run.player, checked._replace(setbacks=np.array([trial.setbacks or 0])), trial.source)


def waves(lessons: Sequence[Lesson]) -> list[list[int]]:
    """Group the lessons' places so that no group has a player twice: everyone's first, then the second, and so on."""
    found, turns = collections.defaultdict[int, list[int]](list), collections.Counter[str]()
    for place, lesson in enumerate(lessons):
        found[turns[lesson.player]].append(place)
        turns[lesson.player] += 1
    return list(found.values())


def trials_of(game: LearningGame, player: str) -> int:
    """Count the trials that the game knows a loaded player to have had."""
    return int(game.learner.players.rows["counts"][game.players[player], 0]) if player in game.players else 0


def teach(game: LearningGame, sources: Sources, wave: Sequence[Lesson], ignored: Container[str]) -> float:
    """Teach one lesson of each of some different players. Those who are `ignored` move only their own skill.

    Returns the log loss of the game's forecasts of the witnesses among them: see `sources`.
    """
    weights, loss = np.zeros(len(wave)), 0.0
    for place, (player, trial, source) in enumerate(wave):
        if player in ignored:
            continue
        position, at = trial.difficulty[0], float(trial.at[0])
        item = (game.space.number_at(position), len(game.space.ids)) if isinstance(game.space, Items) else None
        weights[place], is_witness = sources.weigh(source, trials_of(game, player), at, item)
        if is_witness:
            loss += _loss(game, player, trial)
    together = Trials(*map(np.concatenate, zip(*(lesson.trial for lesson in wave), strict=True)))
    game.tell([lesson.player for lesson in wave], together._replace(weight=weights))
    return loss


def _loss(game: LearningGame, player: str, trial: Trials) -> float:
    at = float(trial.at[0])
    if isinstance(game.space, SetbackDial):
        expected = game.space.model.rates(game.situation(player, at), trial.difficulty) * trial.seconds
        return float(poisson_loss(trial.setbacks, expected)[0])
    return float(log_loss(trial.score[0], game.predict(player, trial.difficulty[0], at)))
