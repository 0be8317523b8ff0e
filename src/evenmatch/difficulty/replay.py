"""Real people with no model at all: a trial's score is one that this person really had at that level."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.difficulty.evaluation import Performance, SimulatedPlayers

FEWEST_TRIALS = 10
"""At each level, for a person's mean score there to stand for their curve."""
_MOST_LEVELS = 50


class Replay(SimulatedPlayers):
    """The people of a log who have `FEWEST_TRIALS` at every level. It ignores practice and fatigue.

    `player`, `difficulty` and `score` are the log's arrays [trials]. `left_out` counts the other people.
    The end of the scale at which people score less is the harder.
    """

    levels: list[float]

    def __init__(self, player: Array, difficulty: Array, score: Array) -> None:
        person = np.unique(player, return_inverse=True)[1]
        distinct, level = np.unique(difficulty, return_inverse=True)
        if not 2 <= len(distinct) <= _MOST_LEVELS:
            raise InputError(f"a replay needs 2 to {_MOST_LEVELS} levels, and this log has {len(distinct)}: use fit")
        counts, sums = np.zeros((person.max() + 1, len(distinct)), int), np.zeros((person.max() + 1, len(distinct)))
        np.add.at(counts, (person, level), 1)
        np.add.at(sums, (person, level), score)
        self._people = np.flatnonzero(counts.min(axis=1) >= FEWEST_TRIALS)
        self.size, self.left_out = len(self._people), len(counts) - len(self._people)
        if not self.size:
            raise InputError(f"nobody in this log has {FEWEST_TRIALS} trials at each of its levels: use fit")
        self.levels = np.linspace(0, 1, len(distinct)).tolist()
        self._means = sums[self._people] / counts[self._people]
        if np.polyfit(self.levels, self._means.mean(axis=0), 1)[0] > 0:
            level, counts, self._means = level.max() - level, counts[:, ::-1], self._means[:, ::-1]
        self._log = person, level / level.max(), score
        # In this order, one person's scores at one level lie together, from their start.
        self._scores, self._counts = score[np.lexsort((level, person))], counts[self._people]
        self._starts = counts.cumsum().reshape(counts.shape)[self._people] - self._counts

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
