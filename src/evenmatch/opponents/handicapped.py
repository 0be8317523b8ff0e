"""Making a policy that values its moves, and evaluating it under a handicap."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.handicap.learned import HandicapDials
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise
from evenmatch.runtime.opponent.seat import Seat
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Policy

_TASTE = 0.3
"""The weight of the actor's logits in a move's deep value. The actor tells near rivals apart better than the critic."""


def valuing_policy(actor: Policy, critic: tuple[Array, Array]) -> Policy:
    """Its outputs are each move's deep value and then each one's shallow value, from the shared `critic`'s layer."""
    count, last = len(actor.header.actions.names), []
    for logits, values in zip(actor.layers[-1], critic, strict=True):
        deep = values[..., 1 : 1 + count] + _TASTE * (logits - logits.mean(-1, keepdims=True))
        last.append(np.concatenate([deep, values[..., 1 + count :]], axis=-1))
    header = replace(actor.header, values_moves=True, lateness=None)
    return replace(actor, header=header, layers=[*actor.layers[:-1], (last[0], last[1])])


class Handicapped(Agent):
    """Plays each sub-env by its own `dials`, which the caller replaces as newcomers arrive."""

    def __init__(self, agent: Agent, dials: Sequence[HandicapDials]) -> None:
        super().__init__(agent.name, agent.header)
        self._dials = dials

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        chosen = np.zeros((len(self._dials), 1), int)
        for row, own in _to_play(step).items():
            chosen[row] = self._dials[row].act(own, Seat(), noise)
        return chosen


class Observed(Agent):
    """A player whose moves are shown to those `dials`. The game numbers its actions from `first_action`."""

    def __init__(self, player: Agent, dials: Sequence[HandicapDials], first_action: int) -> None:
        super().__init__(player.name, player.header)
        self._player, self._dials, self._first = player, dials, first_action

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        chosen = self._player.act(step, goal, noise)
        for row, own in _to_play(step).items():
            index = chosen[row] - self._first if isinstance(chosen, list) else chosen[row, 0]
            if index in range(len(self.header.actions.names)) and (own.mask is None or own.mask[int(index)]):
                self._dials[row].watch(own, int(index))
        return chosen


def _to_play(step: TimeStep) -> dict[int, TimeStep]:
    """The position in each sub-env where it is this side's turn."""
    return {
        row: TimeStep(step.observation[row], 0.0, None if step.mask is None else step.mask[row])
        for row in np.flatnonzero(step.to_play).tolist()
    }
