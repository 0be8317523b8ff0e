"""The one protocol for whoever takes a side: a policy, a baseline, a script or the user's class."""

import base64
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.inputs import network_inputs, out_of_reach
from evenmatch.runtime.opponent.tendency import Behaviour, Noise, Tendency, sample
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.opponent.weakness import Late, PlaysToWin, Unsure
from evenmatch.runtime.policy import Header, Policy
from evenmatch.runtime.policy.header import BAND_INPUTS

__all__ = ["BASELINES", "Agent", "Goal", "Idle", "Noise", "PolicyAgent", "RandomAgent"]


class Agent(ABC):
    """Whoever takes a side. Its `header` says which game it plays, and with which bands."""

    observes = True
    """Whether it reads the flat observation."""

    def __init__(self, name: str, header: Header) -> None:
        self.name, self.header = name, header

    @property
    def has_dials(self) -> bool:
        """Whether its goal makes any difference to it."""
        return False

    @abstractmethod
    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        """Return indices [..., branches], values [..., n] within their bounds, or a list of the game's own actions."""

    def known_part(self, observation: Any) -> Any:
        """Return the part of one of its game's observations that the header describes."""
        return observation

    def read(self, observation: Any) -> Array:
        """Return the flat values that it acts on. Raises InputError if one of its game's observations is unfit."""
        return layout.checked_observations(self.header, [self.known_part(observation)])[0]

    def stored_policy(self) -> str | None:
        """Return its policy in base64, if a state has to hold that."""
        return None


@dataclass(frozen=True)
class Unwrapped:
    """The behaviour of a policy's network, with no wrappers."""

    policy: Policy

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        outputs = self.policy.outputs(network_inputs(self.policy.header, step, goal, xp), xp)
        return Tendency(outputs, np.exp(self.policy.log_std))


class PolicyAgent(Agent):
    """Samples from a trained policy. If the policy takes a strength, it is late and unsure below full strength.

    `behaviour` is the network inside its wrappers. A game's own subclass may wrap it further.
    """

    def __init__(self, name: str, policy: Policy, shipped: bool = False, network: Behaviour | None = None) -> None:
        header = policy.header
        header.require_role(name, "opponent")
        super().__init__(name, header)
        self.policy, self.shipped = policy, shipped
        self.behaviour: Behaviour = network or Unwrapped(policy)
        if header.lateness is not None:
            weakened = Late(Unsure(self.behaviour, header.least_sureness), header.lateness)
            self.behaviour = PlaysToWin(weakened, out_of_reach(header))

    @property
    def has_dials(self) -> bool:
        return self.header.takes_strength or not set(BAND_INPUTS).isdisjoint(self.header.inputs)

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        return sample(self.header.actions, self.behaviour(step, goal, xp), step, noise, xp)

    def stored_policy(self) -> str | None:
        return None if self.shipped else base64.b64encode(self.policy.to_bytes()).decode()


class Idle(Agent):
    """Always takes the first action that is allowed, or the continuous action nearest to 0."""

    observes = False

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        actions = self.header.actions
        if actions.branches:
            return actions.at_random(0 * noise(actions.draws), step.mask, xp)
        return 0 * noise(len(actions.low)) + actions.none


class RandomAgent(Agent):
    """Takes any allowed action, with equal chances."""

    observes = False

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        return self.header.actions.at_random(noise(self.header.actions.draws), step.mask, xp)


BASELINES: dict[str, Callable[[str, Header], Agent]] = {"idle": Idle, "random": RandomAgent}
