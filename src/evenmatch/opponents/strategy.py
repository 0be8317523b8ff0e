"""A strategy chooses an opponent's actions, in a batch of games, and keeps no state."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

import numpy as np

from evenmatch.basics import Array, Namespace
from evenmatch.opponents.inputs import allowed_actions, network_inputs
from evenmatch.policy import Header, Policy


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

    def known_part(self, observation: Any) -> Any:
        """The part of one of its game's observations that the header describes."""
        return observation


class Learned(Strategy):
    """Samples from a trained policy."""

    def __init__(self, name: str, policy: Policy) -> None:
        policy.header.require_role(name, "opponent")
        super().__init__(name, policy.header)
        self.policy = policy

    def __call__(self, situation: Situation, xp: Namespace = np) -> Array:
        observations, lead, low, high, chance, mask = situation
        inputs = network_inputs(self.header, observations, lead, low, high, xp)
        actions = self.policy.sample(inputs, chance, allowed_actions(self.header, lead, high, mask), xp)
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
