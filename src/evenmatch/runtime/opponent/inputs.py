"""A policy's inputs: some of the game's observations, and where the lead lies in the band."""

import functools

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import zone
from evenmatch.runtime.opponent import lenience
from evenmatch.runtime.policy import Header, Policy
from evenmatch.runtime.policy.policy import Layers

RELATIVE_INPUTS = ("band_zone", "lead_over_low", "lead_under_high", "band_offset", "over_middle")
"""These say only where the lead is from the band, so what is learned in one band carries over to others."""

BAND_INPUTS = (*RELATIVE_INPUTS, "band_low", "band_high")


def out_of_reach(header: Header) -> float:
    """A lead that no game gets near. To aim at it is to play only to win."""
    return 1e4 * header.lead_scale


def aimed_floor(header: Header, low: Array, high: Array, xp: Namespace = np) -> Array:
    """The band's low end, or a little above 0 if it lies just under the lead that a round starts at.

    A lenient policy has also learned not to risk its floor, so it might never begin a round that starts there.
    """
    if not header.exchanges:
        return low
    step = header.lead_scale / 20
    return xp.where((low > -5 * step) & (low < step) & (high > step), step, low)


@functools.cache
def _columns(observations: tuple[str, ...], inputs: tuple[str, ...]) -> Array:
    """Where each input is, among the observations followed by the `BAND_INPUTS` and the lenience."""
    index = {name: i for i, name in enumerate(observations + BAND_INPUTS + lenience.INPUTS)}
    return np.array([index[name] for name in inputs])


def network_inputs(
    header: Header,
    observations: Array,
    lead: Array,
    low: Array,
    high: Array,
    xp: Namespace = np,
    manner: lenience.Lenience = lenience.NONE,
) -> Array:
    """float32 [..., header.inputs], from `observations` [..., header.observations] and arrays [...]."""
    lenient = [0 * lead + each for each in manner] if lenience.learned_by(header) else []
    if isinstance(lead, float):
        of_the_goal = _band_inputs(header.lead_scale, lead, low, high, scalars) + lenient
    else:
        of_the_goal = xp.stack(_band_inputs(header.lead_scale, lead, low, high, xp) + lenient, axis=-1)
    known = xp.concatenate([observations, of_the_goal], axis=-1, dtype=xp.float32)
    return known[..., _columns(header.observations, header.inputs)]


def _band_inputs(scale: float, lead: Array, low: Array, high: Array, xp: Namespace) -> list[Array]:
    over, under = lead - low, high - lead
    offset = (over - under) / (high - low + scale / 10)
    over_low, under_high, offset, *ends = map(
        xp.tanh, (over / scale, under / scale, offset, low / 2 / scale, high / 2 / scale)
    )
    return [zone(lead, low, high), over_low, under_high, offset, 2 * (lead > (low + high) / 2) - 1, *ends]


def ignoring_the_band(policy: Policy) -> Layers:
    """The policy's layers, with the band out of reach whatever they are fed. Its band inputs are not standardised."""
    header, far, ((weights, bias), *later) = policy.header, out_of_reach(policy.header), policy.layers
    fixed = network_inputs(header, np.zeros(len(header.observations)), 0.0, far, far)
    return [(weights * ~np.isin(header.inputs, BAND_INPUTS)[:, None], bias + fixed @ weights), *later]


@functools.cache
def _among(names: tuple[str, ...], chosen: tuple[str, ...]) -> Array:
    return np.isin(names, chosen)


def held_back(header: Header, lead: Array, high: Array) -> Array:
    """bool [..., actions]: the header's held-back actions, wherever the lead is above the band."""
    above = lead > high
    return (above if isinstance(above, bool) else above[..., None]) & _among(header.actions.names, header.held_back)
