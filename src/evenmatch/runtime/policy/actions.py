"""The actions open to a policy, and how its outputs become one."""

import functools
import itertools
import math
from dataclasses import dataclass

import numpy as np

from evenmatch.core.arrays import Array, Namespace

FORBIDDEN = -1e9
"""The logit of an action that has no chance."""


@dataclass(frozen=True)
class Actions:
    """Discrete actions, with one choice from each of `branches`, or continuous ones in low..high.

    `names` has one entry for each of the network's outputs.
    """

    names: tuple[str, ...]
    branches: tuple[int, ...] = ()
    low: tuple[float, ...] = ()
    high: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        described = sum(self.branches) or len(self.low)
        if not 0 < len(self.names) == described or len(self.low) != len(self.high):
            raise ValueError("the actions' names do not match their branches or bounds")

    @property
    def draws(self) -> int:
        """How many uniform random numbers one decision takes."""
        return len(self.branches) or 2 * len(self.low)

    @functools.cached_property
    def none(self) -> Array:
        """What stands for the last action before there is one: −1 in each branch, or the values nearest to 0."""
        return (
            np.full(len(self.branches), -1, np.int32) if self.branches else np.clip(0, self.low, self.high).astype("f")
        )

    @functools.cached_property
    def _places(self) -> tuple[Array, Array]:
        """For each name: its branch, and its index there."""
        branches = np.repeat(np.arange(len(self.branches)), self.branches)
        return branches, np.concatenate([np.arange(size) for size in self.branches])

    def one_hot(self, indices: Array) -> Array:
        """bool [..., names], from `indices` [..., branches]."""
        branches, choices = self._places
        return indices[..., branches] == choices

    def split(self, outputs: Array) -> list[Array]:
        """The slice of `outputs` [..., names] that belongs to each branch."""
        ends = itertools.accumulate(self.branches)
        return [outputs[..., end - size : end] for size, end in zip(self.branches, ends, strict=True)]

    def sample(self, logits: Array, noise: Array, mask: Array = None, xp: Namespace = np) -> Array:
        """Indices [..., branches], from `logits` [..., names] and uniform `noise` [..., branches]."""
        logits = masked(logits, mask, xp)
        if xp is np and logits.ndim == noise.ndim == 1:  # For one decision, plain numbers are several times quicker.
            each, ends = logits.tolist(), itertools.accumulate(self.branches)
            draws = zip(self.branches, ends, noise.tolist(), strict=True)
            return np.array([_pick_one(each[end - size : end], draw) for size, end, draw in draws])
        if len(self.branches) == 1:
            return _pick(logits, noise, xp)
        return xp.concatenate(
            [_pick(part, noise[..., i : i + 1], xp) for i, part in enumerate(self.split(logits))], axis=-1
        )

    def at_random(self, noise: Array, mask: Array = None, xp: Namespace = np) -> Array:
        """Any allowed action, as the game takes it, with equal chances."""
        if self.branches:
            return self.sample(xp.zeros(len(self.names)), noise, mask, xp)
        return self.bounded(2 * noise[..., : len(self.low)] - 1, xp)

    def bounded(self, raw: Array, xp: Namespace = np) -> Array:
        """Continuous actions, from the network's −1..1 to the game's low..high."""
        low, high = xp.asarray(self.low), xp.asarray(self.high)
        return low + (xp.clip(raw, -1, 1) + 1) / 2 * (high - low)


def masked(logits: Array, mask: Array, xp: Namespace = np) -> Array:
    """`logits`, with no chance left for an action whose `mask` is false. None allows all."""
    return logits if mask is None else xp.where(mask, logits, FORBIDDEN)


def _pick(logits: Array, noise: Array, xp: Namespace) -> Array:
    cumulative = xp.exp(logits - logits.max(axis=-1, keepdims=True)).cumsum(axis=-1)
    return (cumulative[..., :-1] <= noise * cumulative[..., -1:]).sum(axis=-1, keepdims=True)


def _pick_one(logits: list[float], noise: float) -> int:
    greatest = max(logits)
    cumulative = list(itertools.accumulate([math.exp(logit - greatest) for logit in logits]))
    return len([total for total in cumulative[:-1] if total <= noise * cumulative[-1]])
