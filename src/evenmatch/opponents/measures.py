"""How well a lead was held, in any game."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, zone
from evenmatch.runtime.opponent.time_step import player_result


def lead_measures(lead: Array, band: Band, run_in: int = 0) -> dict[str, float]:
    """The measures of one round, from the lead after each step. `bcm` is Noblega et al.'s Eq. 3.

    The first `run_in` steps are left out. Of a round that ends within them, the last step counts.
    """
    zones = zone(lead[min(run_in, len(lead) - 1) :], *band)
    return {
        "bcm": float(np.mean(zones == 0)),
        "above": float(np.mean(zones > 0)),
        "below": float(np.mean(zones < 0)),
        "player_win_rate": float(player_result(lead[-1])),
        "margin": float(abs(lead[-1])),
    }


def round_measures(lead: Array, terminated: bool) -> dict[str, float]:
    """How a round ended, and the lead that the opponent gained, in all and in the last third. `lead` has the start."""
    gains = np.maximum(np.diff(lead), 0)
    return {
        "draw_rate": float(lead[-1] == 0),
        "finished_rate": float(terminated),
        "gained": float(gains.sum()),
        "gained_late": float(gains[len(gains) * 2 // 3 :].sum()),
    }
