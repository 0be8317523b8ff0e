"""Whether a round was a real fight. BCM alone cannot tell: a round in which nothing happens scores 1."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.games.fight import rules

LULL_TICKS, DEAD_TICKS = 3 * rules.TICKS_PER_SECOND, 8 * rules.TICKS_PER_SECOND


def share_without(events: Array, longest: int) -> float:
    """The share of ticks in stretches of over `longest` with no true in `events` [ticks]."""
    stretches = np.diff([-1, *np.flatnonzero(events), len(events)]) - 1
    return float(stretches[stretches > longest].sum() / len(events))


def variety(moves: Array) -> float:
    """The effective number (e to the entropy) of different runs of three in `moves`."""
    if len(moves) < 3:
        return 1.0
    _, counts = np.unique(np.lib.stride_tricks.sliding_window_view(moves, 3), axis=0, return_counts=True)
    shares = counts / counts.sum()
    return float(np.exp(-np.sum(shares * np.log(shares))))


def fight_measures(move: Array, age: Array, quiet: Array, healths: Array, knockout: bool) -> dict[str, float]:
    """From the opponent's fighter and the sum of both `healths`, as they stood after each tick of one round."""
    begun = move[age == 1]
    attacks, threatens = rules.is_attack(begun).sum(), quiet == 0
    return {
        "knockout_rate": float(knockout),
        "dead_share": share_without(np.diff(healths, prepend=2 * rules.HEALTH) < 0, DEAD_TICKS),
        "lull_share": share_without(threatens, LULL_TICKS),
        "out_of_reach_share": float((attacks - threatens.sum()) / max(attacks, 1)),
        "variety": variety(begun[(begun != rules.REEL) & (begun != rules.IDLE)]),
        "seconds": len(move) / rules.TICKS_PER_SECOND,
    }
