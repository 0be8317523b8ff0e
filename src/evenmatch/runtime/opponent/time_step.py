"""What one side of a game knows when it has to act, and what it aims at."""

from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array


class TimeStep(NamedTuple):
    """What one side knows at one step: arrays [num_envs, ...], or the values of one decision."""

    observation: Array
    """Flat, as float32. None if it was not asked for."""
    lead: Array
    """How far this side is ahead."""
    mask: Array = None
    """The actions that the game allows, if it forbids any."""
    terminated: Array = False
    truncated: Array = False
    to_play: Array = True
    """False where the game will ignore this side's action, as it does before the side has joined."""
    raw: Any = None
    """The game's own view, for scripts."""
    last_action: Array = None
    """This side's, or `Actions.none` at the start of a round."""
    seed: Array = None
    """This side's, for the whole round."""
    tick: Array = None
    """The steps so far in this round."""
    cues: tuple[Array, ...] = ()
    """The values of any inputs that a game's own wrapper feeds to a policy, in the order of its header."""


class Goal(NamedTuple):
    """The band for a side's lead, or how well to play to win: arrays [num_envs], or numbers for one decision."""

    low: Array
    high: Array
    strength: Array = None
    """In 0..1: play to win, this well, whatever the band. None, or −1: hold the band."""


def player_result(final_lead: Array) -> Array:
    """Return 1 for the player's win, 0 for their loss and a half for a draw, from the opponent's final lead."""
    return (1 - np.sign(final_lead)) / 2
