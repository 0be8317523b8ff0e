"""Those of PPO's settings that a user may change."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict

from evenmatch.core.errors import InputError, unknown, whole, within


class PPOSettings(TypedDict, total=False):
    """Give any of these as a training's `ppo`. The rest stay as that training has them."""

    learning_rate: float
    """At the first update. It falls to 0."""
    discount: float
    gae_lambda: float
    clip: float
    entropy_weight: float
    epochs: int
    """The passes over each rollout."""
    hidden: Sequence[int]
    """The widths of the hidden layers."""


def _widths(given: Any, what: str) -> tuple[int, ...]:
    widths = given if isinstance(given, list | tuple) else [given]
    whole(len(widths), "the number of hidden layers", 1, 8)
    return tuple(whole(width, f"each width in {what}", 1, 1024) for width in widths)


_SHARE = functools.partial(within, low=0, high=1)
_CHECKS: dict[str, Callable[[Any, str], Any]] = {
    "learning_rate": functools.partial(within, low=1e-9, high=1),
    "discount": _SHARE,
    "gae_lambda": _SHARE,
    "clip": functools.partial(within, low=1e-3, high=1),
    "entropy_weight": _SHARE,
    "epochs": functools.partial(whole, low=1, high=100),
    "hidden": _widths,
}


def checked_settings(given: Mapping[str, Any] | None) -> dict[str, Any]:
    """Check a user's `ppo` settings, and return them as `PPOConfig.changed` takes them."""
    if not isinstance(given, Mapping | None):
        raise InputError(f"PPO's settings are a dict, such as {{'learning_rate': 0.001}}, not {given!r}")
    if strange := [name for name in given or () if name not in _CHECKS]:
        raise unknown("setting of PPO,", strange[0], _CHECKS)
    return {name: _CHECKS[name](value, f"PPO's {name}") for name, value in (given or {}).items()}
