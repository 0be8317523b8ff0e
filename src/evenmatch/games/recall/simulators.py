"""The memory game's simulated players, as `Simulator`s for a controller to be trained on."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.recall import players
from evenmatch.games.recall.boards import board
from evenmatch.games.recall.metric import Alpha

_LEVELS = 101
_BOARDS_PER_LEVEL = 32


def sample_boards(difficulties: Array, alpha: Alpha) -> Array:
    """A board of each of `difficulties`, always the same, as players of each span group it: [boards, spans, cells]."""
    rng = np.random.default_rng(0)
    boards = [board(difficulty, seed=rng, alpha=alpha).cells for difficulty in difficulties]
    return np.array([[players.grouped(cells, span) for span in players.SPANS] for cells in boards], np.int8)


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
        return sample_boards(np.linspace(0, 1, _LEVELS).repeat(_BOARDS_PER_LEVEL), self.alpha)

    def _deal(self, span: Array, difficulty: Array, rng: Any, xp: Namespace) -> tuple[Array, Array]:
        noise = rng.random((len(span), players.NOISE + 1))
        which = (xp.round(difficulty * (_LEVELS - 1)) + noise[:, 0]) * _BOARDS_PER_LEVEL
        return xp.asarray(self._ranks)[which.astype(xp.int32), span - players.SPANS[0]], noise[:, 1:]
