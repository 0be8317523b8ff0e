"""Whether a round was a real fight. BCM alone cannot tell: a round in which nothing happens scores 1."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.games.fight import rules

LULL_TICKS = 3 * rules.TICKS_PER_SECOND


def lull_share(threatens: Array) -> float:
    """The share of ticks in stretches of over 3 s with no true in `threatens` [ticks]."""
    stretches = np.diff([-1, *np.flatnonzero(threatens), len(threatens)]) - 1
    return float(stretches[stretches > LULL_TICKS].sum() / len(threatens))


def variety(moves: Array) -> float:
    """The effective number (e to the entropy) of different runs of three in `moves`."""
    if len(moves) < 3:
        return 1.0
    _, counts = np.unique(np.lib.stride_tricks.sliding_window_view(moves, 3), axis=0, return_counts=True)
    shares = counts / counts.sum()
    return float(np.exp(-np.sum(shares * np.log(shares))))


def fight_measures(move: Array, age: Array, quiet: Array, knockout: bool) -> dict[str, float]:
    """From the opponent's fighter, as it stood after each tick of one round."""
    begun = move[age == 1]
    attacks, threatens = rules.is_attack(begun).sum(), quiet == 0
    return {
        "knockout_rate": float(knockout),
        "lull_share": lull_share(threatens),
        "out_of_reach_share": float((attacks - threatens.sum()) / max(attacks, 1)),
        "variety": variety(begun[(begun != rules.REEL) & (begun != rules.IDLE)]),
        "seconds": len(move) / rules.TICKS_PER_SECOND,
    }
