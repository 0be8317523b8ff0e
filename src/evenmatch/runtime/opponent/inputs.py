"""A policy's inputs: some of the game's observations, where the lead lies in the band, and any cues of the game's."""

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import zone
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header


def out_of_reach(header: Header) -> float:
    """Return a lead that no game gets near. To aim at it is to play only to win."""
    return 1e4 * header.lead_scale


def network_inputs(header: Header, step: TimeStep, goal: Goal, xp: Namespace = np) -> Array:
    """Return float32 [..., header.inputs]. Observations past the header's are ignored, and cues not given are 0."""
    columns, cue_count = header.columns
    cues = [0 * step.lead + cue for cue in step.cues or [0] * cue_count]
    if isinstance(step.lead, float):  # For one decision, plain numbers are several times quicker.
        added = _band_inputs(header.lead_scale, step.lead, goal.low, goal.high, scalars) + cues
    else:
        added = xp.stack(_band_inputs(header.lead_scale, step.lead, goal.low, goal.high, xp) + cues, axis=-1)
    observed = step.observation[..., 0 : len(header.observations)]
    return xp.concatenate([observed, added], axis=-1, dtype=xp.float32)[..., columns]


def _band_inputs(scale: float, lead: Array, low: Array, high: Array, xp: Namespace) -> list[Array]:
    over, under = lead - low, high - lead
    return [
        zone(lead, low, high),
        xp.tanh(over / scale),
        xp.tanh(under / scale),
        xp.tanh((over - under) / (high - low + scale / 10)),
        2 * (lead > (low + high) / 2) - 1,
        xp.tanh(low / 2 / scale),
        xp.tanh(high / 2 / scale),
    ]
