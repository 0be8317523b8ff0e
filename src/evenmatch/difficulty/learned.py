"""Rahimi et al.'s PPO controller: from the last difficulty and score to the next difficulty."""

import base64
from typing import Any

import numpy as np

from evenmatch.band import BandLike
from evenmatch.basics import Array, InputError, Namespace
from evenmatch.difficulty.controller import Controller
from evenmatch.policy import Actions, Policy

OBSERVATIONS = ("last_difficulty", "last_score")
ACTIONS = Actions(("difficulty_change",), low=(-0.5,), high=(0.5,))
"""The network gives the next difficulty as a step from the last, so that training starts from "stay where
you are". Asked for the difficulty itself, PPO settles on one easy level for nearly everyone."""


def network_inputs(difficulty: Array, score: Array, xp: Namespace = np) -> Array:
    """[..., 2], each moved from 0..1 to −1..1."""
    return 2 * xp.stack([difficulty, score], axis=-1) - 1


class Learned(Controller):
    """Takes the policy's mean action. A policy that is not `shipped` travels inside the state."""

    def __init__(
        self, name: str, policy: Policy, band: BandLike | None, seed: int | None, *, shipped: bool = False
    ) -> None:
        policy.header.require_role(name, "controller")
        super().__init__(policy.header.checked_band(name, band), seed)
        self.name, self.policy, self._shipped = name, policy, shipped

    def _after(self, difficulty: float, score: float) -> float:
        return difficulty + float(ACTIONS.bounded(self.policy.outputs(network_inputs(difficulty, score)))[0])

    def state(self) -> dict[str, Any]:
        own = {} if self._shipped else {"policy": base64.b64encode(self.policy.to_bytes()).decode()}
        return super().state() | own


def policy_in(state: dict[str, Any]) -> Policy:
    try:
        data = base64.b64decode(state["policy"], validate=True)
    except (TypeError, ValueError):
        raise InputError("the policy in this state is cut off or damaged") from None
    return Policy.from_bytes(data, "in this state")
