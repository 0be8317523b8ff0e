"""One decision by a policy, as an engine sees it: a flat list of numbers in, and actions out."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.policy import Actions, Policy


class Choice(NamedTuple):
    """What a decision gives. The first two are [batch, actions.names]: a branch's highest is its discrete action."""

    likeliest: Array
    sampled: Array
    memory: Array = None


class Decision(ABC):
    """What a model computes, whichever engine runs it."""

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
        """Return the band's part of `fed`, which is empty unless the policy takes any band."""
        if not self.header.band_limits:
            return {}
        ends = zip(("band_low_end", "band_high_end"), self.header.band, strict=True)
        return {name: f"such as {end:g}; the band must lie within {self.header.band_limits}" for name, end in ends}

    def _bands(self, count: int, rng: np.random.Generator) -> Array:
        """Return float32 [2, count]: the low and high ends of bands that it can hold."""
        limits = self.header.band_limits
        ends = np.sort(rng.uniform(limits.low, limits.high, (count, 2))) if limits else [[*self.header.band]] * count
        return np.array(ends, np.float32).T

    @abstractmethod
    def decide(self, fed: Array, mask: Array, memory: Array, xp: Namespace) -> Choice:
        """Decide in a `Graph`, to trace the model; or in NumPy, to check it.

        `fed` is [batch, self.fed]. `mask` [batch, actions.names] and `memory` [batch, self.memory] may be None.
        """

    @abstractmethod
    def states(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """Return `fed` and `memory` for that many states on which to check the model."""
