"""Real people with no model at all: a trial's score is one that this person really had at that level."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.difficulty.evaluation import Performance, SimulatedPlayers

FEWEST_TRIALS, _MOST_LEVELS = 10, 50


class Replay(SimulatedPlayers):
    """The people of a log who have `FEWEST_TRIALS` at every level. It ignores practice and fatigue.

    `player`, `difficulty` and `score` are a log's arrays [trials]. `left_out` counts the other people.
    The end of the scale at which people score less is the harder.
    """

    levels: list[float]

    def __init__(self, player: Array, difficulty: Array, score: Array) -> None:
        (_, person), (positions, level) = (np.unique(x, return_inverse=True) for x in (player, difficulty))
        if not 2 <= len(positions) <= _MOST_LEVELS:
            raise InputError(f"a replay needs 2 to {_MOST_LEVELS} levels, and this log has {len(positions)}: use fit")
        shape, cell = (person.max() + 1, len(positions)), person * len(positions) + level
        counts = np.bincount(cell, minlength=np.prod(shape))
        complete = counts.reshape(shape).min(axis=1) >= FEWEST_TRIALS
        if not complete.any():
            raise InputError(f"nobody in this log has {FEWEST_TRIALS} trials at each of its levels: use fit")
        self.size, self.left_out = int(complete.sum()), int((~complete).sum())
        self.levels = np.linspace(0, 1, len(positions)).tolist()
        self._scores = score[np.argsort(cell, kind="stable")]
        sums = np.bincount(cell, score, np.prod(shape))
        self._counts, self._starts, sums = (
            x.reshape(shape)[complete] for x in (counts, counts.cumsum() - counts, sums)
        )
        self._means = sums / self._counts
        self._people, self._log = np.flatnonzero(complete), (person, level / (len(positions) - 1), score)
        if np.polyfit(self.levels, self._means.mean(axis=0), 1)[0] > 0:
            self._log = person, 1 - self._log[1], score
            self._counts, self._starts, self._means = (x[:, ::-1] for x in (self._counts, self._starts, self._means))

    def others(self, people: Array) -> tuple[Array, Array, Array]:
        """The person, position and score of every trial by those who are not among `people`, in the log's order."""
        person, position, score = self._log
        rows = ~np.isin(person, self._people[people])
        return person[rows], position[rows], score[rows]

    def _cells(self, difficulty: Array) -> tuple[Array, Array]:
        return np.arange(self.size), np.rint(difficulty * (len(self.levels) - 1)).astype(int)

    def expected(self, difficulty: Array, trial: int) -> Array:
        return self._means[self._cells(difficulty)]

    def play(self, difficulty: Array, trial: int, rng: np.random.Generator) -> Performance:
        cells = self._cells(difficulty)
        drawn = self._starts[cells] + (rng.random(self.size) * self._counts[cells]).astype(int)
        return Performance(self._scores[drawn], self._means[cells])
