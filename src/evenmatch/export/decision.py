"""One decision by a policy, as an engine sees it: a flat list of numbers in, and actions out."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.export.tracing import Graph, Value
from evenmatch.runtime.policy import Actions, Policy


class Choice(NamedTuple):
    """The first two are [batch, actions.names]. Of discrete actions, each branch's highest is the one chosen."""

    likeliest: Value
    sampled: Value
    memory: Value | None = None


class Cases(NamedTuple):
    """States [cases, ...], with what our own inference makes of them."""

    fed: Array
    mask: Array
    """For discrete actions."""
    memory: Array
    expected: Array
    """The chance of each discrete action, or the likeliest continuous ones."""
    next_memory: Array = None


class Decision(ABC):
    fed: dict[str, str]
    """The values that the game must feed, in order, each with a note."""
    actions: Actions
    samples: bool = False
    masked: bool = False
    """Whether its game forbids actions."""
    memory: int = 0
    """How many values the engine must carry from one decision to the next."""
    rout: float | None = None
    """Of an opponent that takes a strength: the lead beyond which a round is no longer close."""
    when: str
    """When to run the model, as a sentence."""

    def __init__(self, name: str, policy: Policy) -> None:
        self.name, self.policy, self.header = name, policy, policy.header

    def _band_ends(self) -> dict[str, str]:
        """To be fed, if the policy takes any band."""
        if not self.header.band_limits:
            return {}
        ends = zip(("band_low_end", "band_high_end"), self.header.band, strict=True)
        return {name: f"such as {end:g}; the band must lie within {self.header.band_limits}" for name, end in ends}

    def _bands(self, count: int, rng: np.random.Generator) -> Array:
        """float32 [2, count]: the low and high ends of bands that it can hold."""
        limits = self.header.band_limits
        ends = (
            np.sort(rng.uniform(limits.low, limits.high, (count, 2)))
            if limits
            else np.tile([*self.header.band], (count, 1))
        )
        return ends.T.astype(np.float32)

    @abstractmethod
    def trace(self, graph: Graph, fed: Value, mask: Value | None, memory: Value | None) -> Choice:
        """From `fed` [batch, self.fed], `mask` [batch, actions.names] and `memory` [batch, self.memory]."""

    @abstractmethod
    def cases(self, count: int, rng: np.random.Generator, masks: bool) -> Cases:
        """Unless `masks`, every action is allowed."""
