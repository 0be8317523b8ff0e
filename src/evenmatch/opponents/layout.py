"""From a game's own observations, masks and actions to flat arrays, and back, with NumPy alone.

A layout is the JSON description of a Gymnasium space, as `custom/spaces.py` writes it into a policy's header.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError
from evenmatch.policy import Actions

Layout: TypeAlias = dict[str, Any]
MASK_KEY = "action_mask"


def flatten(layout: Layout, observation: Any, xp: Namespace = np) -> Array:
    """One observation as a float32 vector, with each discrete value one-hot."""
    if "parts" in layout:
        return xp.concatenate([flatten(part, observation[key], xp) for key, part in layout["parts"]])
    values = xp.array(observation, xp.float32)  # a copy, since a game may write its next observation over this one
    if list(values.shape) != layout["shape"]:
        raise ValueError(f"its shape is {values.shape}, not {tuple(layout['shape'])}")
    if "sizes" not in layout:
        return values.ravel()
    choices = zip(values.ravel(), layout["starts"], layout["sizes"], strict=True)
    return xp.concatenate([value == start + xp.arange(size) for value, start, size in choices], dtype=xp.float32)


def checked_observation(layout: Layout, observation: Any) -> Array:
    """`flatten`, with a clear message for an observation that does not fit its space."""
    try:
        return flatten(layout, observation)
    except (LookupError, TypeError, ValueError) as error:
        raise InputError(f"the observation does not fit the game's observation space: {error}") from None


def require_finite(values: Array, names: tuple[str, ...]) -> None:
    """Of flat observations [..., names]."""
    if np.count_nonzero(np.isfinite(values)) < values.size:  # several times faster than all()
        first = int(np.argmin(np.isfinite(values)))
        raise InputError(f"{names[first % len(names)]} is {values.flat[first]}: make the game give finite observations")


def find_mask(observation: Any, info: Mapping[str, Any]) -> Any:
    """The mask in a Dict observation, else the one in `info`, else None."""
    if isinstance(observation, Mapping) and MASK_KEY in observation:
        return observation[MASK_KEY]
    return info.get(MASK_KEY)


def flat_mask(mask: Any, xp: Namespace = np) -> Array:
    """A mask, given flat or as one array for each branch, as a bool vector."""
    return (xp.hstack(mask) if isinstance(mask, tuple | list) else xp.ravel(mask)) != 0


def checked_mask(mask: Any, actions: Actions) -> Array:
    """`flat_mask`, with a clear message for a mask that is missing, the wrong size or empty."""
    if mask is None:
        raise InputError(f"this game has action masks, but {MASK_KEY!r} is missing: give one at every step")
    allowed = flat_mask(mask)
    if len(allowed) != sum(actions.branches):
        raise InputError(f"the action mask has {len(allowed)} entries, but there are {sum(actions.branches)} choices")
    if not all(part.any() for part in actions.split(allowed)):
        raise InputError("the action mask forbids every choice: allow at least one until the round ends")
    return allowed


def game_actions(layout: Layout, actions: Array) -> list[Any]:
    """`game_action` for each row."""
    if "sizes" in layout and not layout["shape"]:
        return (actions[:, 0] + layout["starts"][0]).tolist()
    return [game_action(layout, row) for row in actions]


def game_action(layout: Layout, action: Array, xp: Namespace = np) -> Any:
    """One row of a strategy's actions, as the game takes it."""
    if "sizes" in layout:
        action = action + xp.asarray(layout["starts"])
    action = action.reshape(layout["shape"])
    if xp is not np:
        return action
    return int(action) if "sizes" in layout and not layout["shape"] else action.astype(layout["dtype"])
