"""The league's snapshots as players: at full strength, or weakened into a ladder from beginner to expert."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace, tree_map
from evenmatch.runtime.opponent.agents import Goal, PolicyAgent, Tendency
from evenmatch.runtime.opponent.inputs import out_of_reach
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Header, Policy

STRENGTHS = np.array([0, 0.25, 0.45, 0.65, 0.85, 1, 1, 1], np.float32)
SPARRING = np.array([1, 1, 1, 1, 0.4, 0.7, 1, 1], np.float32)
"""In self-play. A winner that met only its equals would learn one narrow game, and lose to plain habits."""
SLOTS = len(STRENGTHS)
"""So many snapshots play at once, each in an equal share of the sub-envs."""
RUNGS = tuple(f"rung {np.unique(STRENGTHS).searchsorted(strength) + 1}" for strength in STRENGTHS)

_HABITS = 509


class Weights(NamedTuple):
    """Of several snapshots, each array with a first axis for them."""

    layers: Any
    log_std: Array
    moments: Array


def stacked(policies: Sequence[Policy]) -> Weights:
    return tree_map(
        lambda *each: np.stack(each), *(Weights(tuple(map(tuple, p.layers)), p.log_std, p.moments) for p in policies)
    )


class Snapshots(PolicyAgent):
    """Several frozen policies, which play their sub-envs in one product.

    Below full strength, each also has a habit in each round: a taste for some actions, whatever happens.
    """

    def __init__(self, header: Header, weights: Weights) -> None:
        layers = [(matrix, bias[:, None]) for matrix, bias in weights.layers]
        moments = None if weights.moments is None else weights.moments.swapaxes(0, 1)[:, :, None]
        super().__init__("league", Policy(header, layers, weights.log_std, moments))
        rng, size = np.random.default_rng(0), len(header.actions.names)
        taste = rng.normal(size=(_HABITS, size)) * rng.exponential(size=(_HABITS, 1))
        self._habits = np.float32(2 if header.actions.branches else 0.5) * taste.astype(np.float32)

    def _outputs(self, inputs: Array, xp: Namespace) -> tuple[Array, Array]:
        count = len(self.policy.log_std)
        outputs = self.policy.outputs(inputs.reshape(count, -1, inputs.shape[-1]), xp).reshape(len(inputs), -1)
        return outputs, xp.repeat(xp.exp(self.policy.log_std), len(inputs) // count, axis=0)

    def tendency(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        found = super().tendency(step, goal, xp)
        if goal.strength is None:
            return found
        habit = xp.asarray(self._habits)[step.seed % _HABITS] * (1 - goal.strength[:, None])
        return found._replace(outputs=found.outputs + habit)


def to_win(header: Header, strength: Array) -> Goal:
    """Play only to win, at `strength` [num_envs]."""
    far = np.full(len(strength), out_of_reach(header), np.float32)
    return Goal(-far, far, strength)
