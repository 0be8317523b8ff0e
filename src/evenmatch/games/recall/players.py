"""Simulated players of the memory game, for NumPy and JAX.

A player sees a board as small groups of touching cells, and holds the largest few. A held cell may still
slip, more often away from the grid's edge. The clicks left over are guesses. None of this uses the
difficulty metric: two boards with the same three features can differ for a player.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.recall import grid
from evenmatch.games.recall.grid import CELLS, MOST_TARGETS, SIDE

SPANS = (2, 3, 4)
NOT_A_TARGET = 99
NOISE = 2 + 2 * CELLS
"""The uniform random numbers that one trial takes."""

_WOBBLE = 0.08
_LEFT_IN_A_LAPSE = 0.4
_TRIALS_TO_IMPROVE = 6
_SLIPPERINESS = np.array([0.5 if {*divmod(cell, SIDE)} & {0, SIDE - 1} else 1.5 for cell in range(CELLS)])


class MemoryTraits(NamedTuple):
    """Arrays [players]."""

    capacity: Array
    """How many groups the player holds, on an ordinary first trial."""
    span: Array
    """The most cells in one group."""
    slip: Array
    lapse: Array
    """The chance of a trial without attention."""
    fatigue: Array
    """The share of capacity lost with each trial."""
    practice: Array
    """The share of capacity that practice adds in the end."""


def draw_players(uniform: Array, xp: Namespace = np) -> MemoryTraits:
    """Players of varied skill, from uniform numbers [players, 6]."""
    capacity, span, slip, lapse, fatigue, practice = uniform.T
    return MemoryTraits(
        capacity=2.0 * 3.25**capacity,
        span=SPANS[0] + (span * len(SPANS)).astype(xp.int32),
        slip=0.01 + 0.09 * slip,
        lapse=0.08 * lapse,
        fatigue=0.012 * fatigue,
        practice=0.35 * practice,
    )


def grouped(cells: Sequence[int], span: int) -> list[int]:
    """For each cell of the grid, the rank of its group (0 is the largest), or NOT_A_TARGET."""
    left, groups = sorted(cells), []
    while left:
        group = [left.pop(0)]
        for member in group:
            touching = [cell for cell in left if grid.DISTANCE[member][cell] == 1][: span - len(group)]
            left = [cell for cell in left if cell not in touching]
            group += touching
        groups.append(group)
    ranks = {cell: rank for rank, group in enumerate(sorted(groups, key=len, reverse=True)) for cell in group}
    return [ranks.get(cell, NOT_A_TARGET) for cell in range(CELLS)]


def capacity_at(players: MemoryTraits, trial: Array, xp: Namespace) -> Array:
    practised = 1 + players.practice * (1 - xp.exp(-trial / _TRIALS_TO_IMPROVE))
    return players.capacity * practised * (1 - players.fatigue) ** trial


def clicks(players: MemoryTraits, ranks: Array, trial: Array, noise: Array, xp: Namespace = np) -> Array:
    """The cells clicked, bool [players, CELLS], on trial 0, 1, ... of boards `grouped` as `ranks`."""
    wobble = (noise[:, 0] / (1 - noise[:, 0])) ** _WOBBLE
    capacity = capacity_at(players, trial, xp) * wobble * xp.where(noise[:, 1] < players.lapse, _LEFT_IN_A_LAPSE, 1)
    slips, hunches = xp.split(noise[:, 2:], 2, axis=1)
    held = (ranks + 0.5 < capacity[:, None]) & (slips >= players.slip[:, None] * _SLIPPERINESS)
    surer_cells = xp.argsort(xp.argsort(-(hunches + held), axis=1), axis=1)
    return surer_cells < (ranks != NOT_A_TARGET).sum(axis=1, keepdims=True)


def score(clicked: Array, ranks: Array) -> Array:
    targets = ranks != NOT_A_TARGET
    return (clicked & targets).sum(axis=1) / targets.sum(axis=1)


def expected_score(players: MemoryTraits, ranks: Array, trial: Array, xp: Namespace = np) -> Array:
    """The exact mean of `score` over the noise: [players]."""
    order = xp.argsort(ranks, axis=1, stable=True)[:, :MOST_TARGETS]
    ranks = xp.take_along_axis(ranks, order, axis=1)
    targets = (ranks != NOT_A_TARGET).sum(axis=1, keepdims=True)

    def holds(capacity: Array) -> Array:
        return (ranks != NOT_A_TARGET) / (1 + ((ranks + 0.5) / capacity[:, None]) ** (1 / _WOBBLE))

    capacity, lapse = capacity_at(players, trial, xp), players.lapse[:, None]
    in_mind = (1 - lapse) * holds(capacity) + lapse * holds(capacity * _LEFT_IN_A_LAPSE)
    # Groups are held in order, so the cells in mind are always the first few: `exactly` is the chance of each number.
    exactly = -xp.diff(in_mind, axis=1, prepend=1, append=0)
    kept = np.arange(MOST_TARGETS + 1)
    score_if_kept = (kept + (targets - kept) ** 2 / (CELLS - kept)) / targets
    kept_chances = np.tile(1.0 * (kept == 0), (len(ranks), 1))
    expected = exactly[:, 0] * score_if_kept[:, 0]
    for i in range(MOST_TARGETS):
        slip = (players.slip * xp.asarray(_SLIPPERINESS)[order[:, i]])[:, None]
        kept_chances = slip * kept_chances + (1 - slip) * xp.roll(kept_chances, 1, axis=1)
        expected += exactly[:, i + 1] * (kept_chances * score_if_kept).sum(axis=1)
    return expected
