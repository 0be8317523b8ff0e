"""Drawing a board of a given difficulty, or with a given number of targets."""

from dataclasses import dataclass

import numpy as np

from evenmatch.core.errors import InputError, seed_or_fresh, whole, within
from evenmatch.games.recall import catalogue, grid
from evenmatch.games.recall.metric import EQUAL, Alpha, Metric, metric

TOLERANCE = 0.01
_MOVES = 64


@dataclass(frozen=True)
class Board:
    cells: tuple[int, ...]
    """The targets, in rising order."""
    difficulty: float


def board(
    difficulty: float | None = None,
    *,
    targets: int | None = None,
    seed: int | np.random.Generator | None = None,
    alpha: Alpha = EQUAL,
) -> Board:
    """A board within 0.01 of `difficulty` (0..1), or the nearest that exists; or `targets` random cells.

    The boards that qualify are about equally likely. `alpha` weighs targets, components and spread.
    """
    if (difficulty is None) == (targets is None):
        raise InputError("give a board either a difficulty or a number of targets")
    measure = metric(alpha)
    rng = seed if isinstance(seed, np.random.Generator) else np.random.default_rng(seed_or_fresh(seed))
    if targets is None:
        cells = _near(within(difficulty, "the difficulty", 0, 1), measure, rng)
    else:
        count = whole(targets, "the number of targets", grid.FEWEST_TARGETS, grid.MOST_TARGETS)
        cells = rng.choice(grid.CELLS, count, replace=False).tolist()
    return Board(tuple(sorted(cells)), measure(grid.features(cells)))


def _near(difficulty: float, measure: Metric, rng: np.random.Generator) -> list[int]:
    """Start from a catalogued board, then move targets at random while the difficulty stays near.

    The start is a uniform sample of the near boards, and a move is as likely as its reverse, so the moves
    widen the choice without biasing it. Only at the very ends are boards too few to walk between.
    """
    _, counts, examples = catalogue.load()
    gaps = np.abs(measure.by_class - difficulty)
    tolerance = max(TOLERANCE, gaps.min())
    near = np.flatnonzero(gaps <= tolerance)
    chosen = rng.choice(near, p=counts[near] / counts[near].sum())
    mask = int(examples[chosen, rng.integers(min(counts[chosen], examples.shape[1]))])
    cells = grid.to_cells(mask)
    distance_sum = grid.features(cells).distance_sum
    for index, new in rng.integers([len(cells), grid.CELLS], size=(_MOVES, 2)).tolist():
        if mask >> new & 1:
            continue
        old = cells[index]
        to_new, to_old = grid.DISTANCE[new], grid.DISTANCE[old]
        moved_sum = distance_sum + sum(to_new[cell] - to_old[cell] for cell in cells) - to_new[old]
        moved = mask ^ (1 << old | 1 << new)
        if abs(measure((len(cells), grid.count_components(moved), moved_sum)) - difficulty) <= tolerance:
            cells[index], mask, distance_sum = new, moved, moved_sum
    return cells
