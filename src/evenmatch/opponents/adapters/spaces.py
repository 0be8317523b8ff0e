"""Describing Gymnasium spaces for a policy's header, or saying what to change about them."""

from dataclasses import astuple
from typing import Any

import numpy as np
from gymnasium import Space, spaces

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, whole
from evenmatch.runtime.opponent.layout import MASK_KEY, Layout
from evenmatch.runtime.policy import Actions, Header

MOST_VALUES = 4096  # In one part of an observation. More is an image, which a small dense network cannot read.


def describe(observation_space: Space[Any], action_space: Space[Any], spec: Any = None, metadata: Any = None) -> Header:
    """The header of one side of a user's game, with no band as yet. `spec` and `metadata` are its environment's."""
    observation, names = describe_observations(observation_space)
    action, actions = describe_actions(action_space)
    game, layouts = f"custom:{spec.id}" if spec else "custom", {"observation": observation, "action": action}
    version = whole((metadata or {}).get("game_version", 0), "the game_version in the game's metadata", 0, 10**9)
    return Header("opponent", game, version, tuple(names), (), actions, Band(0, 0), spaces=layouts | {"masked": False})


def _members(space: Any) -> list[tuple[Any, Space[Any]]]:
    return list(space.items() if isinstance(space, spaces.Dict) else enumerate(space))


def _choices(space: spaces.Discrete | spaces.MultiDiscrete) -> Layout:
    sizes = space.n if isinstance(space, spaces.Discrete) else space.nvec
    return {
        "shape": list(space.shape or ()),
        "starts": np.ravel(space.start).tolist(),
        "sizes": np.ravel(sizes).tolist(),
    }


def describe_observations(space: Space[Any], path: str = "observation") -> tuple[Layout, list[str]]:
    """The layout, and a name for each of the flat values. An action mask is no part of either."""
    if isinstance(space, spaces.Dict | spaces.Tuple):
        parts = {
            key: describe_observations(part, f"{path}[{key!r}]") for key, part in _members(space) if key != MASK_KEY
        }
        layout = {"parts": [[key, part] for key, (part, _) in parts.items()]}
        return layout, [name for _, names in parts.values() for name in names]
    if not isinstance(space, spaces.Box | spaces.MultiBinary | spaces.Discrete | spaces.MultiDiscrete):
        raise InputError(
            f"{path} is a {type(space).__name__} space: wrap the game so that it is a Box, Discrete, "
            "MultiDiscrete or MultiBinary, or a Dict or Tuple of those"
        )
    if (size := spaces.flatdim(space)) > MOST_VALUES:
        raise InputError(
            f"{path} has {size:,} values, and the most is {MOST_VALUES:,}: give the opponent the game's "
            "state, such as positions and scores, not an image"
        )
    if isinstance(space, spaces.Box | spaces.MultiBinary):
        return {"shape": list(space.shape)}, [f"{path}[{i}]" for i in range(size)]
    return _choices(space), _choice_names(path, _choices(space))


def describe_actions(space: Space[Any], path: str = "action") -> tuple[Layout, Actions]:
    """Return the layout of an action space, and the flat actions that a policy chooses among."""
    if isinstance(space, spaces.Dict | spaces.Tuple) and len(space):
        parts = {key: describe_actions(part, f"{path}[{key!r}]") for key, part in _members(space)}
        each_field: Any = zip(*(astuple(actions) for _, actions in parts.values()), strict=True)
        names, branches, low, high = (sum(each, ()) for each in each_field)
        if branches and low:
            raise InputError(f"the action space {space} mixes discrete and continuous actions: make them of one kind")
        layouts = [[key, part] for key, (part, _) in parts.items()]
        return {"parts": layouts, "tuple": isinstance(space, spaces.Tuple)}, Actions(names, branches, low, high)
    kind: Layout = {"dtype": str(space.dtype)}
    if isinstance(space, spaces.MultiBinary):
        space, kind = spaces.MultiDiscrete(np.full(space.shape, 2)), kind | {"buttons": True}
    if isinstance(space, spaces.Discrete | spaces.MultiDiscrete):
        layout = _choices(space)
        return layout | kind, Actions(tuple(_choice_names(path, layout)), branches=tuple(layout["sizes"]))
    if not isinstance(space, spaces.Box) or not np.issubdtype(space.dtype, np.floating):
        raise InputError(
            f"the action space is {space}: wrap the game so that it is Discrete, MultiDiscrete or a Box of floats, "
            "or MultiBinary, or a Dict or Tuple of those"
        )
    if not space.is_bounded():
        raise InputError(f"the action space {space} has no bounds: give the Box a finite low and high")
    low, high = tuple(space.low.ravel().tolist()), tuple(space.high.ravel().tolist())
    names = tuple(f"{path}[{i}]" for i in range(len(low)))
    return {"shape": list(space.shape)} | kind, Actions(names, low=low, high=high)


def _choice_names(path: str, layout: Layout) -> list[str]:
    return [
        f"{path}[{i}]={start + choice}" if layout["shape"] else f"{path}={start + choice}"
        for i, (start, size) in enumerate(zip(layout["starts"], layout["sizes"], strict=True))
        for choice in range(size)
    ]
