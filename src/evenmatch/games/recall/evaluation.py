"""The memory game's simulated players, for controllers to be judged on."""

import functools

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import MAX_SEED
from evenmatch.difficulty.evaluation import Performance, SimulatedPlayers
from evenmatch.games.recall import players as simulated
from evenmatch.games.recall.metric import Alpha
from evenmatch.games.recall.simulators import FreshBoards, sample_boards
from evenmatch.games.recall.trials import board_at

_KNOTS = np.linspace(0, 1, 15)
"""The oracle knows each player's mean score at these difficulties, and draws straight lines between."""
_BOARDS_PER_KNOT = 10


class BoardPlayers(SimulatedPlayers):
    """Players on real boards. Training draws its players from another generator, so it has met none.

    With `by_targets`, a difficulty stands for a number of targets, as rule 1's does.
    `factors` multiply the traits that they name.
    """

    def __init__(self, size: int, seed: int, alpha: Alpha, by_targets: bool = False, **factors: float) -> None:
        usual = FreshBoards(alpha).draw(size, np.random.default_rng([seed, 2]))
        self.size = size
        self._people = usual._replace(**{trait: factor * getattr(usual, trait) for trait, factor in factors.items()})
        self._alpha, self._by_targets = alpha, by_targets

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> Performance:
        people, noise = self._people, rng.random((self.size, simulated.NOISE))
        boards = np.random.default_rng(rng.integers(MAX_SEED))
        shown = [board_at(asked, boards, self._alpha, self._by_targets) for asked in difficulty]
        ranks = np.array([simulated.grouped(b.cells, span) for b, span in zip(shown, people.span, strict=True)])
        scores = simulated.score(simulated.clicks(people, ranks, trial, noise), ranks)
        return Performance(scores, simulated.expected_score(people, ranks, trial))

    @functools.cached_property
    def _samples(self) -> Array:
        return sample_boards(_KNOTS.repeat(_BOARDS_PER_KNOT), self._alpha)

    def expected(self, difficulty: Array, trial: int) -> Array:
        """Over the boards of each difficulty, by a sample of them: the oracle picks a difficulty, not a board."""
        span = self._people.span - simulated.SPANS[0]
        by_board = np.array([simulated.expected_score(self._people, ranks[span], trial) for ranks in self._samples])
        by_knot = by_board.reshape(len(_KNOTS), _BOARDS_PER_KNOT, self.size).mean(axis=1)
        return np.column_stack([np.interp(difficulty[:, 0], _KNOTS, curve) for curve in by_knot.T])
