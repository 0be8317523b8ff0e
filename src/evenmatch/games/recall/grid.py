"""The 6×6 grid of hexagons, and the three features of a board (Rahimi et al. 2023, section II).

Cells are pointy-top and numbered row by row from 0. Odd rows sit half a cell to the left.
A set of cells is also written as a mask: an int with bit `cell` set for each.
"""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from evenmatch.core.errors import InputError, whole

SIDE = 6
CELLS = SIDE * SIDE
FEWEST_TARGETS, MOST_TARGETS = 4, 14


def _steps(a: int, b: int) -> int:
    rows = abs(a // SIDE - b // SIDE)
    half_cells = abs(2 * (a % SIDE) - a // SIDE % 2 - (2 * (b % SIDE) - b // SIDE % 2))
    return rows + max(0, half_cells - rows) // 2


DISTANCE = [[_steps(a, b) for b in range(CELLS)] for a in range(CELLS)]
NEIGHBOURS = [sum(1 << b for b in range(CELLS) if DISTANCE[a][b] == 1) for a in range(CELLS)]


class Features(NamedTuple):
    targets: int
    components: int
    """Groups of targets that touch."""
    distance_sum: int
    """Steps between two targets, summed over all pairs."""


def features(cells: Iterable[int]) -> Features:
    """The features of the board whose targets are `cells`: 4 to 14 different numbers in 0..35."""
    targets = [whole(cell, "a cell", 0, CELLS - 1) for cell in cells]
    if len(set(targets)) != len(targets):
        raise InputError(f"a board names each cell once, unlike {targets}")
    whole(len(targets), "the number of targets", FEWEST_TARGETS, MOST_TARGETS)
    distance_sum = sum(DISTANCE[a][b] for a, b in itertools.combinations(targets, 2))
    return Features(len(targets), count_components(to_mask(targets)), distance_sum)


def count_components(mask: int) -> int:
    count = 0
    while mask:
        count += 1
        frontier = mask & -mask
        while frontier:
            mask &= ~frontier
            cell = frontier.bit_length() - 1
            frontier = (frontier ^ 1 << cell) | NEIGHBOURS[cell] & mask
    return count


def to_mask(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def to_cells(mask: int) -> list[int]:
    return [cell for cell in range(CELLS) if mask >> cell & 1]
