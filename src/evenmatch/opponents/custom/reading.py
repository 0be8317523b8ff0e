"""Reading a user's observations, leads and masks into arrays."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError, finite
from evenmatch.opponents import layout
from evenmatch.opponents.inputs import network_inputs
from evenmatch.policy import Header

Lead: TypeAlias = Callable[[Any, dict[str, Any]], float]


def lead_in_info(observation: Any, info: dict[str, Any]) -> float:
    if "lead" not in info:
        raise InputError(
            "the game's info has no 'lead': put the opponent's lead there, on reset too, or give a lead function"
        )
    return info["lead"]


class Reading(NamedTuple):
    """For one seat, or stacked for many."""

    observations: Array
    lead: Array
    mask: Array

    def inputs(self, header: Header, xp: Namespace = np) -> Array:
        """The network's inputs for many seats, in the header's own band."""
        low, high = (xp.full_like(self.lead, end) for end in header.band)
        return network_inputs(header, self.observations, self.lead, low, high, xp)


def read(header: Header, observation: Any, info: dict[str, Any], lead: float, last: bool = False) -> Reading:
    """`last` says that the round has ended, so that its mask no longer matters."""
    values = layout.checked_observation(header.spaces["observation"], observation)
    mask = None
    if header.spaces["masked"]:
        given = [1] * len(header.actions.names) if last else layout.find_mask(observation, info)
        mask = layout.checked_mask(given, header.actions)
    return Reading(values, finite(lead, "the lead"), mask)
