"""Aiming at a win rate, by moving the band between rounds."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, within
from evenmatch.opponents.measures import player_result
from evenmatch.opponents.strategy import Strategy
from evenmatch.policy import Header


def checked_share(strategy: Strategy, player_wins: float) -> float:
    if not strategy.header.band_limits:
        raise InputError(f"{strategy.name} holds only the band {strategy.header.band}, so it cannot aim at a win rate")
    return within(player_wins, "the player's win rate", 0, 1)


def aim(header: Header, player_wins: float, surplus: Array) -> tuple[Array, Array]:
    """The next round's band (low, high), given the player's wins so far beyond the share `player_wins`.

    The band is one `lead_scale` wide, and its middle is never further than that from 0, so fights stay close.
    Each surplus win moves it half a scale the opponent's way, which wears the surplus down again.
    """
    middle = header.lead_scale * np.clip(0.5 - player_wins + surplus / 2, -1, 1)
    return middle - header.lead_scale / 2, middle + header.lead_scale / 2


def add_result(surplus: Array, player_wins: float, final_lead: Array) -> Array:
    """The surplus after a round. It is capped, so that a long streak is not held against the player for ever."""
    return np.clip(surplus + player_result(final_lead) - player_wins, -5, 5)
