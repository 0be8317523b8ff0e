"""A policy that has learned to value its moves, as the AI that a handicap plays."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError
from evenmatch.runtime.handicap.handicap import Handicap, restored
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise, PolicyAgent
from evenmatch.runtime.opponent.time_step import TimeStep, player_result
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.policy.actions import masked

_TASTE = 0.3
"""Of the actor's logits, which are added to the critic's deep values. The actor tells near rivals apart better."""
_SCALE = math.log(3)
"""The lead that wins three games in four, when leads are log-odds."""


def valuing_policy(actor: Policy, critic: tuple[Array, Array]) -> Policy:
    """Its outputs are each move's deep value and then each one's shallow value, from the shared `critic`'s layer."""
    count, last = len(actor.header.actions.names), []
    for logits, values in zip(actor.layers[-1], critic, strict=True):
        deep = values[..., 1 : 1 + count] + _TASTE * (logits - logits.mean(-1, keepdims=True))
        last.append(np.concatenate([deep, values[..., 1 + count :]], axis=-1))
    header = replace(actor.header, values_moves=True, lateness=None)
    return replace(actor, header=header, layers=[*actor.layers[:-1], (last[0], last[1])])


class ValuingAgent(PolicyAgent):
    """By itself, it plays at full strength."""

    @property
    def has_dials(self) -> bool:
        return True

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        deep = self.policy.outputs(step.observation)[..., : len(self.header.actions.names)]
        return masked(deep, step.mask).argmax(-1, keepdims=True)

    def values(self, observation: Array, mask: Array) -> list[dict[int, float]]:
        """The deep and the shallow values of the allowed moves of one position, by their indices."""
        looks = self.policy.outputs(observation).reshape(2, -1)
        allowed = np.arange(looks.shape[1]) if mask is None else np.flatnonzero(mask)
        return [dict(zip(allowed.tolist(), look, strict=True)) for look in looks[:, allowed].tolist()]


class HandicapDials:
    """In place of `Dials`, for a `ValuingAgent`. It has a share of wins, by default a half, and no band."""

    goal = Goal(-1.0, 1.0)

    def __init__(self, agent: ValuingAgent, band: BandLike | None, player_wins: float | None, seed: int) -> None:
        self._agent, self._handicap = agent, Handicap(0.5, _SCALE, seed)
        self.turned(agent, band, 0.5 if player_wins is None else player_wins)

    def turned(self, agent: Agent, band: BandLike | None = None, player_wins: Any = None) -> "HandicapDials":
        if band is not None:
            raise InputError(f"{agent.name} is for a game with no lead, so it takes no band: give it player_wins")
        self._handicap.player_wins = player_wins
        return self

    @property
    def player_wins(self) -> float:
        return self._handicap.player_wins

    @property
    def at_limit(self) -> Literal["easiest", "hardest"] | None:
        return self._handicap.at_limit

    def choose(self, observation: Array, mask: Array) -> int:
        return self._handicap.choose(*self._agent.values(observation, mask))

    def observe(self, observation: Array, mask: Array, index: int) -> None:
        deep, shallow = self._agent.values(observation, mask)
        self._handicap.observe(deep, index, shallow)

    def tell(self, final_lead: float) -> None:
        self._handicap.finish(player_result(final_lead))

    def state(self) -> dict[str, Any]:
        return dict(self._handicap.state())

    def resume(self, state: dict[str, Any]) -> None:
        self._handicap = restored(state)


class Handicapped(Agent):
    """Plays each sub-env by its own `dials`, which the caller replaces as newcomers arrive."""

    def __init__(self, agent: ValuingAgent, dials: Sequence[HandicapDials]) -> None:
        super().__init__(agent.name, agent.header)
        self._dials = dials

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        chosen = np.zeros((len(self._dials), 1), int)
        for row, observation, mask in _to_play(step):
            chosen[row] = self._dials[row].choose(observation, mask)
        return chosen


class Observed(Agent):
    """A player whose moves are shown to those `dials`."""

    def __init__(self, player: Agent, dials: Sequence[HandicapDials], first_action: int) -> None:
        super().__init__(player.name, player.header)
        self._player, self._dials, self._first = player, dials, first_action

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        chosen = self._player.act(step, goal, noise)
        for row, observation, mask in _to_play(step):
            index = chosen[row] - self._first if isinstance(chosen, list) else chosen[row, 0]
            if index in range(len(self._player.header.actions.names)) and (mask is None or mask[int(index)]):
                self._dials[row].observe(observation, mask, int(index))
        return chosen


def _to_play(step: TimeStep) -> list[tuple[int, Array, Array]]:
    rows = np.flatnonzero(step.to_play).tolist()
    return [(row, step.observation[row], None if step.mask is None else step.mask[row]) for row in rows]
