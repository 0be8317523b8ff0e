"""The one protocol for whoever takes a side: a policy, a baseline, a script or the user's class."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import zone
from evenmatch.runtime.opponent import lenience
from evenmatch.runtime.opponent.inputs import BAND_INPUTS, aimed_floor, held_back, network_inputs, out_of_reach
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Header, Policy
from evenmatch.runtime.policy.actions import masked
from evenmatch.runtime.policy.policy import gaussian

Noise: TypeAlias = Callable[[int], Array]
"""Gives that many uniform numbers in [0, 1) for each sub-env."""

# Each of these outweighs the one before, and the game's mask outweighs them all.
_REPEATED, _HELD_BACK = 1e3, -1e4


class Goal(NamedTuple):
    """Arrays [num_envs], or numbers for one decision."""

    low: Array
    high: Array
    strength: Array = None
    """In 0..1: inside the band, play to win, this well. None, or −1: hold the band."""


class Agent(ABC):
    """`header` says which game it plays, and with which bands."""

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
        """Indices [..., branches], values [..., n] within their bounds, or a list of the game's own actions."""

    def known_part(self, observation: Any) -> Any:
        """The part of one of its game's observations that the header describes."""
        return observation


class Tendency(NamedTuple):
    """What a policy is about to do, before any noise."""

    outputs: Array
    spread: Array
    """Of continuous actions."""
    repeats: Array = None
    """[..., 1]: the chance that it goes on with its last action."""


class PolicyAgent(Agent):
    """Samples from a trained policy.

    Below full strength it is weak in the two ways that people are. It is late: it goes on with its last action for
    a while (the sticky actions of Machado et al. 2018). And it guesses wrong: its preferences are flattened, so that
    it takes a nearly right action far more often than an absurd one. A policy may have learned `lenience` instead.
    """

    def __init__(self, name: str, policy: Policy, shipped: bool = False) -> None:
        policy.header.require_role(name, "opponent")
        super().__init__(name, policy.header)
        self.policy, self.shipped = policy, shipped

    @property
    def has_dials(self) -> bool:
        return self.header.takes_strength or not set(BAND_INPUTS).isdisjoint(self.header.inputs)

    def _outputs(self, inputs: Array, xp: Namespace) -> tuple[Array, Array]:
        """And the spread of continuous actions."""
        return self.policy.outputs(inputs, xp), np.exp(self.policy.log_std)

    def tendency(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        header, (low, high, strength) = self.header, goal
        observation, low = step.observation[..., 0 : len(header.observations)], aimed_floor(header, low, high, xp)
        if strength is None or header.lateness is None:
            return Tendency(*self._outputs(network_inputs(header, observation, step.lead, low, high, xp), xp))
        given, beyond = strength > -0.5, zone(step.lead, low, high)
        inside = given & (beyond == 0)
        # Far behind, it plays to win. Holding the band would gamble, since a knockout ends its penalty.
        free = given & (beyond < 1) if header.exchanges else inside
        low, high = (xp.where(free, out_of_reach(header), end) for end in (low, high))
        strength = xp.where(inside, xp.clip(strength, 0, 1), 1)
        manner = lenience.at_strength(header, observation, strength, inside, xp)
        outputs, spread = self._outputs(network_inputs(header, observation, step.lead, low, high, xp, manner), xp)
        weakness = (1 - strength)[..., None]
        delay, sureness = header.lateness * weakness**2, (1 - weakness) ** 2
        sureness = sureness + header.least_sureness * (1 - sureness)
        return Tendency(outputs * sureness, spread + (1 - sureness) / 2, delay / (1 + delay))

    def logits(self, outputs: Array, step: TimeStep, goal: Goal, repeated: Array = None, xp: Namespace = np) -> Array:
        """Of discrete actions. Where `repeated` [..., 1], the last action is taken again if it is still allowed."""
        if repeated is not None:
            outputs = outputs + _REPEATED * (repeated & self.header.actions.one_hot(step.last_action, xp))
        if self.header.held_back:
            outputs = xp.where(held_back(self.header, step.lead, goal.high), _HELD_BACK, outputs)
        return masked(outputs, step.mask, xp)

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        actions, (outputs, spread, repeats) = self.header.actions, self.tendency(step, goal, xp)
        draws, repeated = noise(actions.draws + (repeats is not None)), None
        if repeats is not None:
            draws, repeated = draws[..., :-1], draws[..., -1:] < repeats
        if actions.branches:
            return actions.sample(self.logits(outputs, step, goal, repeated, xp), draws, xp=xp)
        chosen = actions.bounded(outputs + spread * gaussian(draws, xp), xp)
        return chosen if repeated is None else xp.where(repeated, step.last_action, chosen)


class Idle(Agent):
    """Always the first action that is allowed, or the continuous action nearest to 0."""

    observes = False

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        actions = self.header.actions
        if actions.branches:
            return actions.at_random(0 * noise(actions.draws), step.mask, xp)
        return 0 * noise(len(actions.low)) + actions.none


class RandomAgent(Agent):
    """Any allowed action, with equal chances."""

    observes = False

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        return self.header.actions.at_random(noise(self.header.actions.draws), step.mask, xp)


BASELINES: dict[str, Callable[[str, Header], Agent]] = {"idle": Idle, "random": RandomAgent}
Random = RandomAgent
