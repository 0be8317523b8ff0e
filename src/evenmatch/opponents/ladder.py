"""The league's snapshots as players: at full strength, or weakened into a ladder from beginner to expert."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace, tree_map
from evenmatch.opponents.habits import Habitual
from evenmatch.runtime.opponent.agents import PolicyAgent
from evenmatch.runtime.opponent.inputs import network_inputs, out_of_reach
from evenmatch.runtime.opponent.tendency import Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header, Policy

STRENGTHS = np.array([0, 0.2, 0.45, 0.65, 0.85, 1, 1, 1], np.float32)
"""The strength of each slot while the opponent learns to balance. At 0, its players have one habit and no skill."""
SPARRING = np.array([1, 1, 1, 0, 0.4, 0.7, 1, 1], np.float32)
"""The same in self-play. A winner that met only its equals would learn one narrow game, and lose to plain habits."""
SLOTS = len(STRENGTHS)
"""So many snapshots play at once, each in an equal share of the sub-envs."""
RUNGS = tuple(f"rung {np.unique(STRENGTHS).searchsorted(own)}" if own else "habits" for own in STRENGTHS)


class Weights(NamedTuple):
    """The weights of several snapshots. Each array has a first axis for them."""

    layers: Any
    log_std: Array
    moments: Array


def stacked(policies: Sequence[Policy]) -> Weights:
    return tree_map(
        lambda *each: np.stack(each), *(Weights(tuple(map(tuple, p.layers)), p.log_std, p.moments) for p in policies)
    )


class Snapshots(PolicyAgent):
    """Several frozen policies, which play their sub-envs in one product. Below full strength, each has habits too."""

    def __init__(self, header: Header, weights: Weights) -> None:
        layers = [(matrix, bias[:, None]) for matrix, bias in weights.layers]
        moments = None if weights.moments is None else weights.moments.swapaxes(0, 1)[:, :, None]
        super().__init__("league", Policy(header, layers, weights.log_std, moments), network=self._network)
        self.behaviour = Habitual(self.behaviour, header, weights.moments)

    def _network(self, step: TimeStep, goal: Goal, xp: Namespace) -> Tendency:
        inputs, count = network_inputs(self.header, step, goal, xp), len(self.policy.log_std)
        outputs = self.policy.outputs(inputs.reshape(count, -1, inputs.shape[-1]), xp).reshape(len(inputs), -1)
        return Tendency(outputs, xp.repeat(xp.exp(self.policy.log_std), len(inputs) // count, axis=0))


def to_win(header: Header, strength: Array) -> Goal:
    """Return the goal of playing only to win, at `strength` [num_envs]."""
    far = np.full(len(strength), out_of_reach(header), np.float32)
    return Goal(-far, far, strength)
