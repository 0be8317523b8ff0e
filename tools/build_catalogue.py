"""Count every board of the memory game, and write the catalogue that the package ships."""

import argparse
from pathlib import Path

import numba
import numpy as np

from evenmatch.games.recall import catalogue, grid

EXAMPLES = 32
CELLS = grid.CELLS
FEWEST = grid.FEWEST_TARGETS


@numba.njit
def _scrambled(mask: int) -> int:
    """A hash. A class keeps the boards whose hashes are least, which are a uniform sample of it."""
    mixed = np.uint64(mask) * np.uint64(0x9E3779B97F4A7C15)
    return (mixed ^ mixed >> np.uint64(32)) * np.uint64(0xD6E8FEB86659FD93)


@numba.njit
def _walk(most: int, distance: np.ndarray, neighbours: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Visit each set of up to `most` cells once, depth first, adding cells in rising order."""
    shape = (most + 1, most + 1, distance.max() * most * (most - 1) // 2 + 1)
    counts = np.zeros(shape, np.int64)
    examples = np.zeros((*shape, EXAMPLES), np.int64)
    hashes = np.full((*shape, EXAMPLES), np.iinfo(np.uint64).max, np.uint64)
    worst = np.full(shape, np.iinfo(np.uint64).max, np.uint64)
    # For the board at each depth: its mask, components, distance sum, and each cell's distance to it.
    masks, sums = np.zeros(most, np.int64), np.zeros(most, np.int64)
    groups, group_counts = np.zeros((most, most), np.int64), np.zeros(most, np.int64)
    reach = np.zeros((most, CELLS), np.int64)
    next_cell = np.zeros(most, np.int64)
    depth = 0
    while depth >= 0:
        cell = next_cell[depth]
        if cell == CELLS:
            depth -= 1
            continue
        next_cell[depth] += 1
        size, mask, total = depth + 1, masks[depth] | 1 << cell, sums[depth] + reach[depth, cell]
        components = 1
        for i in range(group_counts[depth]):
            components += groups[depth, i] & neighbours[cell] == 0
        if size >= FEWEST:
            counts[size, components, total] += 1
            if _scrambled(mask) < worst[size, components, total]:
                kept = hashes[size, components, total]
                examples[size, components, total, kept.argmax()] = mask
                kept[kept.argmax()] = _scrambled(mask)
                worst[size, components, total] = kept.max()
        if size < most and cell + 1 < CELLS:
            joined, apart = 1 << cell, 0
            for i in range(group_counts[depth]):
                if groups[depth, i] & neighbours[cell]:
                    joined |= groups[depth, i]
                else:
                    groups[size, apart] = groups[depth, i]
                    apart += 1
            groups[size, apart] = joined
            for later in range(cell + 1, CELLS):
                reach[size, later] = reach[depth, later] + distance[cell, later]
            masks[size], sums[size], group_counts[size], next_cell[size] = mask, total, components, cell + 1
            depth = size
    return counts, examples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--most-targets", type=int, default=grid.MOST_TARGETS)
    parser.add_argument("--out", type=Path, default=catalogue.PATH)
    options = parser.parse_args()
    counts, examples = _walk(options.most_targets, np.array(grid.DISTANCE), np.array(grid.NEIGHBOURS))
    found = counts > 0
    np.savez_compressed(
        options.out,
        features=np.argwhere(found).astype(np.int16),
        counts=counts[found],
        examples=-np.sort(-examples[found]),
    )
    print(f"{counts.sum():,} boards in {found.sum():,} classes: {options.out}")


if __name__ == "__main__":
    main()
