"""The memory game's simulated players, on the boards that a controller calls for."""

import functools
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import MAX_SEED
from evenmatch.difficulty.evaluation import Performance
from evenmatch.difficulty.simulator import Simulator
from evenmatch.games.recall import players
from evenmatch.games.recall.boards import board
from evenmatch.games.recall.metric import Alpha
from evenmatch.games.recall.trials import board_at

_POOL_LEVELS = 101
_POOL_BOARDS = 32
"""A pool has so many boards at each of its levels of difficulty."""
_ORACLE_LEVELS = 15
_ORACLE_BOARDS = 10
"""The oracle knows each player's mean score on so many boards at each of its levels, and interpolates."""


@functools.lru_cache(maxsize=8)
def _sample_boards(levels: int, each: int, alpha: tuple[float, ...]) -> Array:
    """`each` boards at evenly spaced `levels`, as players of each span group them: [boards, spans, cells]."""
    rng = np.random.default_rng(0)
    boards = [board(level, seed=rng, alpha=alpha).cells for level in np.linspace(0, 1, levels).repeat(each)]
    return np.array([[players.grouped(cells, span) for span in players.SPANS] for cells in boards], np.int8)


class FreshBoards(Simulator):
    """Players to train on, who are drawn afresh, and have a new board on each trial. NumPy alone can draw boards."""

    _measured = False
    """Whether a trial gives its score without noise. That takes longer than the trial, and training never reads it."""

    def __init__(self, alpha: Alpha) -> None:
        self._alpha = tuple(alpha)

    def draw(self, count: int, rng: Any, xp: Namespace) -> players.MemoryTraits:
        return players.draw_players(rng.random((count, len(players.MemoryTraits._fields))), xp)

    def _deal(self, difficulty: Array, rng: Any) -> tuple[Array, Array]:
        """Each player's board, as they group it, and the noise of their trial."""
        boards = [board(asked, seed=rng, alpha=self._alpha).cells for asked in difficulty]
        return np.array(list(map(players.grouped, boards, self.traits.span))), rng.random((self.size, players.NOISE))

    def play(self, difficulty: Array, trial: int, rng: Any) -> Performance:
        ranks, noise = self._deal(difficulty, rng)
        score = players.score(players.clicks(self.traits, ranks, trial, noise, self.xp), ranks)
        return Performance(score, players.expected_score(self.traits, ranks, trial) if self._measured else np.nan)

    def expected(self, difficulty: Array, trial: int) -> Array:
        """Over the boards of each difficulty, by a sample of them: the oracle picks a difficulty, not a board."""
        samples, span = _sample_boards(_ORACLE_LEVELS, _ORACLE_BOARDS, self._alpha), self.traits.span - players.SPANS[0]
        by_board = np.array([players.expected_score(self.traits, ranks[span], trial) for ranks in samples])
        by_level = by_board.reshape(_ORACLE_LEVELS, _ORACLE_BOARDS, self.size).mean(axis=1)
        levels = np.linspace(0, 1, _ORACLE_LEVELS)
        return np.column_stack([np.interp(difficulty[:, 0], levels, curve) for curve in by_level.T])

    def critic_observations(self, trial: Array) -> list[Array]:
        return [self.xp.log(players.capacity_at(self.traits, trial, self.xp) / 4) * 2, self.traits.span - 3]


class PooledBoards(FreshBoards):
    """A pool of boards at each difficulty is drawn once, so that a batch of trials is a few array operations."""

    def _deal(self, difficulty: Array, rng: Any) -> tuple[Array, Array]:
        xp, noise = self.xp, rng.random((self.size, players.NOISE + 1))
        pool = xp.asarray(_sample_boards(_POOL_LEVELS, _POOL_BOARDS, self._alpha))
        which = (xp.round(difficulty * (_POOL_LEVELS - 1)) + noise[:, 0]) * _POOL_BOARDS
        return pool[which.astype(xp.int32), self.traits.span - players.SPANS[0]], noise[:, 1:]


class BoardPlayers(FreshBoards):
    """So many players to judge controllers on. Training draws its players from another generator, so it has met none.

    With `by_targets`, a difficulty stands for a number of targets, as rule 1's does.
    `factors` multiply the traits that they name.
    """

    _measured = True

    def __init__(self, size: int, seed: int, alpha: Alpha, by_targets: bool = False, **factors: float) -> None:
        super().__init__(alpha)
        usual = self.draw(size, np.random.default_rng([seed, 2]), np)
        self.traits = usual._replace(**{trait: factor * getattr(usual, trait) for trait, factor in factors.items()})
        self.size, self._by_targets = size, by_targets

    def _deal(self, difficulty: Array, rng: Any) -> tuple[Array, Array]:
        """Boards have a generator of their own, so that every controller meets the same noise."""
        noise = rng.random((self.size, players.NOISE))
        own = np.random.default_rng(rng.integers(MAX_SEED))
        boards = [board_at(asked, own, self._alpha, self._by_targets).cells for asked in difficulty]
        return np.array(list(map(players.grouped, boards, self.traits.span))), noise
