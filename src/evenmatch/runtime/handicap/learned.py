"""A policy that has learned to value its moves, as the AI that a handicap plays."""

import math
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError
from evenmatch.runtime.handicap.handicap import Handicap
from evenmatch.runtime.handicap.moves import LEAD_PER_SCALE
from evenmatch.runtime.opponent.agents import Goal, Noise, PolicyAgent
from evenmatch.runtime.opponent.seat import Seat
from evenmatch.runtime.opponent.time_step import TimeStep, player_result
from evenmatch.runtime.policy.actions import masked


class ValuingAgent(PolicyAgent):
    """A policy whose outputs are each move's deep value, and then its shallow one. By itself, it plays its best."""

    @property
    def has_dials(self) -> bool:
        return True

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        deep = self.policy.outputs(step.observation)[..., : len(self.header.actions.names)]
        return masked(deep, step.mask).argmax(-1, keepdims=True)

    def values(self, step: TimeStep) -> list[dict[int, float]]:
        """The deep and the shallow values, in log-odds, of the allowed moves of one position, by their indices."""
        looks = self.policy.outputs(step.observation).reshape(2, -1)
        allowed = np.arange(looks.shape[1]) if step.mask is None else np.flatnonzero(step.mask)
        return [dict(zip(allowed.tolist(), look, strict=True)) for look in looks[:, allowed].tolist()]


class HandicapDials(Handicap):
    """A handicap on a `ValuingAgent`'s values, with the methods of `Dials`. It has a share of wins, and no band."""

    goal = Goal(-1.0, 1.0)

    def __init__(self, agent: ValuingAgent, seed: int) -> None:
        super().__init__(scale=LEAD_PER_SCALE, seed=seed)
        self._agent = agent

    def turn(self, band: BandLike | None, player_wins: float | None) -> None:
        if band is not None:
            raise InputError(f"{self._agent.name} is for a game with no lead, so it takes no band: give it player_wins")
        if player_wins is not None:
            self.player_wins = player_wins

    def follow(self, seat: Seat, lead: float) -> Goal:
        seat.follow(lead, math.inf)
        return self.goal

    def act(self, step: TimeStep, seat: Seat, noise: Noise) -> Array:
        """The action in one position. A handicap has random numbers of its own, so it leaves `noise` alone."""
        self.follow(seat, step.lead)
        return np.array([self.choose(*self._agent.values(step))])

    def watch(self, step: TimeStep, index: int) -> None:
        """Learn from the player's move, which is the action of that `index`."""
        deep, shallow = self._agent.values(step)
        self.observe(deep, index, shallow)

    def tell(self, final_lead: float, seats: list[Seat], idle: bool | None = None) -> None:
        if idle:
            self._ahead = 0
        else:
            self.finish(player_result(final_lead))

    def resume(self, state: Any) -> None:
        self._resume(state)
