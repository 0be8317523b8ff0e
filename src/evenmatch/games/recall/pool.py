"""A pool of boards at each difficulty, drawn once, so that a batch of trials is a few array operations."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.recall import players
from evenmatch.games.recall.boards import board
from evenmatch.games.recall.metric import Alpha

_LEVELS, _BOARDS_PER_LEVEL = 101, 32


class BoardPool:
    def __init__(self, alpha: Alpha) -> None:
        rng = np.random.default_rng(0)
        boards = [board(level, seed=rng, alpha=alpha) for level in np.linspace(0, 1, _LEVELS).repeat(_BOARDS_PER_LEVEL)]
        self._ranks = np.array([[players.grouped(b.cells, span) for span in players.SPANS] for b in boards], np.int8)

    def scores(
        self, people: players.Players, difficulty: Array, trial: Array, noise: Array, xp: Namespace = np
    ) -> Array:
        """One trial of each player, from uniform `noise` [players, NOISE + 1]."""
        which = (xp.round(difficulty * (_LEVELS - 1)) + noise[:, 0]) * _BOARDS_PER_LEVEL
        ranks = xp.asarray(self._ranks)[which.astype(xp.int32), people.span - players.SPANS[0]]
        return players.score(players.clicks(people, ranks, trial, noise[:, 1:], xp), ranks)
