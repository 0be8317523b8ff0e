"""From a game's own observations, masks and actions to flat arrays, and back, with NumPy alone.

A layout is the JSON description of a Gymnasium space, as `adapters/spaces.py` writes it into a policy's header.
"""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError
from evenmatch.runtime.policy import Header

Layout: TypeAlias = dict[str, Any]
MASK_KEY = "action_mask"


def flatten(layout: Layout, observations: Sequence[Any], xp: Namespace = np) -> Array:
    """float32 [observations, values], with each discrete value one-hot."""
    if "parts" in layout:
        parts = [flatten(part, [one[key] for one in observations], xp) for key, part in layout["parts"]]
        return xp.concatenate([xp.zeros((len(observations), 0), xp.float32), *parts], axis=1)
    values = xp.array(observations, xp.float32)  # a copy, since a game may write its next observation over this one
    if list(values.shape[1:]) != layout["shape"]:
        raise ValueError(f"its shape is {values.shape[1:]}, not {tuple(layout['shape'])}")
    values, hot = values.reshape(len(values), -1), []
    if "sizes" not in layout:
        return values
    for column, start, size in zip(values.T, layout["starts"], layout["sizes"], strict=True):
        hot.append(column[:, None] == start + xp.arange(size))
        if xp is np and not (known := hot[-1].any(axis=1)).all():
            raise ValueError(f"a discrete value is {column[~known][0]:g}, outside {start}..{start + size - 1}")
    return xp.concatenate(hot, axis=1, dtype=xp.float32)


def checked_observations(header: Header, observations: Sequence[Any], largest: float = math.inf) -> Array:
    """`flatten`, with a clear message for an observation that does not fit its space, or is not below `largest`."""
    try:
        values = flatten(header.spaces["observation"], observations)
    except (LookupError, TypeError, ValueError, OverflowError) as error:
        raise InputError(f"the observation does not fit the game's observation space: {error}") from None
    if np.count_nonzero(fit := np.abs(values) < largest) < values.size:  # several times faster than all()
        first, limit = int(np.argmin(fit)), f", within ±{largest:g}" * (largest < math.inf)
        name = header.observations[first % values.shape[1]]
        raise InputError(f"{name} is {values.ravel()[first]:g}: make the game give finite observations{limit}")
    return values


def find_mask(observation: Any, info: Mapping[str, Any]) -> Any:
    """The mask in a Dict observation, else the one in `info`, else None."""
    if type(observation) is not np.ndarray and isinstance(observation, Mapping) and MASK_KEY in observation:
        return observation[MASK_KEY]
    return info.get(MASK_KEY)


def _choices(layout: Layout) -> int:
    return sum(_choices(part) for _, part in layout["parts"]) if "parts" in layout else sum(layout["sizes"])


def flat_mask(layout: Layout, mask: Any, xp: Namespace = np) -> Array:
    """A bool for each choice, from a mask that is flat or in any form that Gymnasium's `sample` takes."""
    if mask is None:
        return xp.ones(_choices(layout), bool)
    nested = isinstance(mask, tuple | list) and any(part is None or np.iterable(part) for part in mask)
    if "parts" in layout and (nested or isinstance(mask, Mapping)):
        given = [mask[key] for key, _ in layout["parts"]] if isinstance(mask, Mapping) else mask
        return xp.concatenate([flat_mask(part, own, xp) for (_, part), own in zip(layout["parts"], given, strict=True)])
    flat = _leaves(mask, xp)
    if layout.get("buttons") and len(flat) == len(layout["sizes"]):  # 0 is released, 1 pressed, and 2 either
        return xp.stack([flat != 1, flat != 0], axis=1).ravel()
    return flat != 0


def _leaves(mask: Any, xp: Namespace) -> Array:
    return xp.concatenate([_leaves(part, xp) for part in mask]) if isinstance(mask, tuple | list) else xp.ravel(mask)


def checked_masks(header: Header, masks: Sequence[Any]) -> Array:
    """bool [masks, choices], with a clear message for a mask that is the wrong size or empty. None allows all."""
    actions = header.actions
    if not actions.branches:
        raise InputError("this game gives an action mask, but its actions are continuous: remove the mask")
    layout, shape = header.spaces["action"], (len(actions.names),)
    try:
        flat = [mask if getattr(mask, "shape", None) == shape else flat_mask(layout, mask) for mask in masks]
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(f"the action mask does not fit the game's action space: {error!r}") from None
    for size in set(map(len, flat)):
        if size != len(actions.names):
            raise InputError(f"the action mask has {size} entries, but there are {len(actions.names)} choices")
    allowed = np.array(flat) != 0
    if not all(part.any(axis=1).all() for part in actions.split(allowed)):
        raise InputError("the action mask forbids every choice: allow at least one until the round ends")
    return allowed


def missing_mask() -> InputError:
    return InputError(f"this game has action masks, but {MASK_KEY!r} is missing: give one at every step")


def game_actions(layout: Layout, actions: Array) -> list[Any]:
    """`game_action` for each row."""
    if "sizes" in layout and not layout["shape"]:
        return (actions[:, 0] + layout["starts"][0]).tolist()
    return [game_action(layout, row) for row in actions]


def _width(layout: Layout) -> int:
    return sum(_width(part) for _, part in layout["parts"]) if "parts" in layout else math.prod(layout["shape"])


def game_action(layout: Layout, action: Array, xp: Namespace = np) -> Any:
    """One row of an agent's actions, as the game takes it."""
    if "parts" in layout:
        ends = itertools.pairwise(itertools.accumulate((_width(part) for _, part in layout["parts"]), initial=0))
        parts = {
            key: game_action(part, action[a:b], xp) for (key, part), (a, b) in zip(layout["parts"], ends, strict=True)
        }
        return tuple(parts.values()) if layout["tuple"] else parts
    if "sizes" in layout and not layout["shape"] and xp is np:
        return int(action[0]) + layout["starts"][0]
    action = (action + xp.asarray(layout["starts"]) if "sizes" in layout else action).reshape(layout["shape"])
    return action.astype(layout["dtype"]) if xp is np else action
