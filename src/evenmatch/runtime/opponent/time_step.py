"""What one side of a game knows when it has to act."""

from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array


class TimeStep(NamedTuple):
    """What one side knows: arrays [num_envs, ...]."""

    observation: Array
    """Flat, as float32. None if it was not asked for."""
    lead: Array
    """This side's."""
    mask: Array = None
    """The actions that the game allows, if it forbids any."""
    terminated: Array = False
    truncated: Array = False
    to_play: Array = True
    """False where the game will ignore this side's action, as it does before the side has joined."""
    raw: Any = None
    """The game's own view, for scripts."""
    last_action: Array = None
    """`Rounds` fills in this and the seed."""
    seed: Array = None
    """This side's, for the whole round."""


def player_result(final_lead: Array) -> Array:
    """1 for the player's win, 0 for a loss and a half for a draw."""
    return (1 - np.sign(final_lead)) / 2
