"""A policy's inputs: some of the game's observations, and where the lead lies in the band."""

import functools

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import zone
from evenmatch.policy import Header

BAND_INPUTS = ("band_zone", "lead_over_low", "lead_under_high", "band_low", "band_high")


@functools.cache
def input_columns(observations: tuple[str, ...], inputs: tuple[str, ...]) -> Array:
    """Where each input is, among the observations followed by the `BAND_INPUTS`."""
    index = {name: i for i, name in enumerate(observations + BAND_INPUTS)}
    return np.array([index[name] for name in inputs])


def network_inputs(
    header: Header, observations: Array, lead: Array, low: Array, high: Array, xp: Namespace = np
) -> Array:
    """float32 [..., header.inputs], from `observations` [..., header.observations] and arrays [...]."""
    of_the_band = xp.stack(band_inputs(header, lead, low, high, xp), axis=-1)
    known = xp.concatenate([observations, of_the_band], axis=-1, dtype=xp.float32)
    return known[..., input_columns(header.observations, header.inputs)]


def band_inputs(header: Header, lead: Array, low: Array, high: Array, xp: Namespace) -> list[Array]:
    distances = lead - low, high - lead, low / 2, high / 2
    return [zone(lead, low, high), *[xp.tanh(distance / header.lead_scale) for distance in distances]]


def allowed_actions(header: Header, lead: Array, high: Array, mask: Array = None) -> Array:
    """`mask` [games, actions], less the header's held-back actions wherever the lead is above the band."""
    if not header.held_back:
        return mask
    allowed = ~((lead > high)[..., None] & np.isin(header.actions.names, header.held_back))
    return allowed if mask is None else allowed & mask
