"""The memory game's simulated players, as `Simulator`s for a controller to be trained on."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.recall import players
from evenmatch.games.recall.boards import board
from evenmatch.games.recall.metric import Alpha

_LEVELS, _BOARDS_PER_LEVEL = 101, 32


@dataclass(frozen=True)
class FreshBoards:
    """Each trial has a board of its own, as in the game. NumPy alone can draw those."""

    alpha: Alpha

    def draw(self, count: int, rng: Any, xp: Namespace = np) -> players.MemoryTraits:
        return players.draw_players(rng.random((count, len(players.MemoryTraits._fields))), xp)

    def _deal(self, span: Array, difficulty: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        """Each player's board, as they group it, and the noise of their trial."""
        boards = [board(asked, seed=rng, alpha=self.alpha).cells for asked in difficulty]
        return np.array(list(map(players.grouped, boards, span))), rng.random((len(span), players.NOISE))

    def play(self, traits: Any, difficulty: Array, trial: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        ranks, noise = self._deal(traits.span, difficulty, rng, xp)
        score = players.score(players.clicks(traits, ranks, trial, noise, xp), ranks)
        return score, score

    def critic_observations(self, traits: Any, trial: Array, xp: Namespace) -> list[Array]:
        return [xp.log(players.capacity_at(traits, trial, xp) / 4) * 2, traits.span - 3]


class PooledBoards(FreshBoards):
    """A pool of boards at each difficulty is drawn once, so that a batch of trials is a few array operations."""

    @functools.cached_property
    def _ranks(self) -> Array:
        rng, levels = np.random.default_rng(0), np.linspace(0, 1, _LEVELS).repeat(_BOARDS_PER_LEVEL)
        boards = [board(level, seed=rng, alpha=self.alpha) for level in levels]
        return np.array([[players.grouped(b.cells, span) for span in players.SPANS] for b in boards], np.int8)

    def _deal(self, span: Array, difficulty: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        noise = rng.random((len(span), players.NOISE + 1))
        which = (xp.round(difficulty * (_LEVELS - 1)) + noise[:, 0]) * _BOARDS_PER_LEVEL
        return xp.asarray(self._ranks)[which.astype(xp.int32), span - players.SPANS[0]], noise[:, 1:]
