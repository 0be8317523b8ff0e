"""A strategy chooses an opponent's actions, in a batch of games, and keeps no state."""

import bisect
import itertools
import math
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.opponents.inputs import allowed_actions, band_inputs, input_columns, network_inputs
from evenmatch.opponents.layout import game_action
from evenmatch.policy import Header, Policy
from evenmatch.policy.actions import FORBIDDEN


class Situation(NamedTuple):
    """Arrays [games, ...]."""

    observations: Array
    lead: Array
    low: Array
    high: Array
    chance: Array
    """Uniform in [0, 1): [games, actions.draws]."""
    mask: Array = None
    """The actions that the game allows, if it forbids any."""


class Strategy(ABC):
    """`header` says which game it plays, and with which bands."""

    def __init__(self, name: str, header: Header) -> None:
        self.name = name
        self.header = header

    @abstractmethod
    def __call__(self, situation: Situation, xp: Namespace = np) -> Array:
        """Indices [games, branches], or continuous actions [games, n] within their bounds."""

    def one(self, observation: Array, lead: float, band: Band, rng: np.random.Generator, mask: Array) -> Any:
        """The action in one game, as that game takes it."""
        (leads, low, high), chance = (
            np.array([[lead], [band.low], [band.high]]),
            rng.random((1, self.header.actions.draws)),
        )
        actions = self(Situation(observation[None], leads, low, high, chance, None if mask is None else mask[None]))
        return game_action(self.header.spaces["action"], actions[0])

    def known_part(self, observation: Any) -> Any:
        """The part of one of its game's observations that the header describes."""
        return observation


class Learned(Strategy):
    """Samples from a trained policy."""

    def __init__(self, name: str, policy: Policy) -> None:
        policy.header.require_role(name, "opponent")
        super().__init__(name, policy.header)
        self.policy = policy
        self._columns = input_columns(self.header.observations, self.header.inputs)
        self._held_back = [i for i, action in enumerate(self.header.actions.names) if action in self.header.held_back]

    def one(self, observation: Array, lead: float, band: Band, rng: np.random.Generator, mask: Array) -> Any:
        """For one choice among a few, plain Python is several times faster than arrays, and picks the same."""
        layout = self.header.spaces["action"]
        if layout["shape"] or "sizes" not in layout:
            return super().one(observation, lead, band, rng, mask)
        of_the_band = np.array(band_inputs(self.header, lead, band.low, band.high, scalars), np.float32)
        logits = self.policy.outputs(np.concatenate([observation, of_the_band])[self._columns]).tolist()
        for action in (
            *(self._held_back if lead > band.high else ()),
            *(() if mask is None else np.flatnonzero(~mask)),
        ):
            logits[action] = FORBIDDEN
        highest = max(logits)
        sums = list(itertools.accumulate([math.exp(logit - highest) for logit in logits]))
        return layout["starts"][0] + bisect.bisect(sums, rng.random() * sums[-1], hi=len(sums) - 1)

    def __call__(self, situation: Situation, xp: Namespace = np) -> Array:
        observations, lead, low, high, chance, mask = situation
        outputs = self.policy.outputs(network_inputs(self.header, observations, lead, low, high, xp), xp)
        actions = self.policy.sample(outputs, chance, allowed_actions(self.header, lead, high, mask), xp)
        return actions if self.header.actions.branches else self.header.actions.bounded(actions, xp)


class Idle(Strategy):
    """Always the first action that is allowed, or the continuous action nearest to 0."""

    def __call__(self, situation: Situation, xp: Namespace = np) -> Array:
        actions = self.header.actions
        if not actions.branches:
            return xp.tile(xp.clip(0.0, xp.array(actions.low), xp.array(actions.high)), (len(situation.lead), 1))
        return actions.at_random(xp.zeros_like(situation.chance), situation.mask, xp)


class Random(Strategy):
    """Any allowed action, with equal chances."""

    def __call__(self, situation: Situation, xp: Namespace = np) -> Array:
        return self.header.actions.at_random(situation.chance, situation.mask, xp)
