"""Controllers that follow a trained policy: Rahimi et al.'s, and ours, which also reads a model of the player."""

import base64
import functools
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.runtime.controllers import belief
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import ScaleController, Setup, clipped
from evenmatch.runtime.policy import Actions, Policy

OBSERVATIONS = ("last_difficulty", "last_score")
ACTIONS = Actions(("difficulty_change",), low=(-0.5,), high=(0.5,))
"""The network gives the next difficulty as a step from the last, so that training starts from "stay where
you are". Asked for the difficulty itself, PPO settles on one easy level for nearly everyone."""

BELIEF_OBSERVATIONS = (
    "band_middle",
    "choice",
    "deviation",
    "drift",
    "width",
    "floor",
    "noisiness",
    "lapse_rate",
    "surprise",
    "newness",
)
BELIEF_ACTIONS = Actions(("deviations_from_choice",), low=(-2.0,), high=(2.0,))
"""A correction to what `bayes` would ask, in units of its own doubt. An untrained policy is `bayes`."""


def network_inputs(difficulty: Array, score: Array, xp: Namespace = np) -> Array:
    """[..., 2], each moved from 0..1 to −1..1."""
    return 2 * xp.stack([difficulty, score], axis=-1) - 1


def belief_inputs(believed: belief.Belief, aim: Array, xp: Namespace = np) -> tuple[Array, Array, Array]:
    """The `BELIEF_OBSERVATIONS` [..., n], each near −1..1; then the choice and its deviation, like `aim` [..., 1]."""
    choice, (_, deviation) = belief.choice(believed, aim, xp=xp), belief.in_band_at(believed, aim, xp=xp)
    inputs = [
        4 * (aim - 0.7),
        xp.clip(3 * (choice - 0.5), -2, 2),
        xp.log(deviation / 0.06),
        xp.tanh(250 * belief.mean_of(believed, believed.drift)),
        2 * belief.mean_of(believed, np.log(belief.INVERSE_DISCRIMINATION / 0.12)),
        8 * belief.mean_of(believed, belief.GUESSING) - 1,
        belief.mean_of(believed, np.log(6 / belief.ITEMS)),
        20 * belief.lapse_rate(believed, xp=xp) - 1,
        2 * believed.surprise,
        3 / xp.sqrt(1 + believed.trials) - 1,
    ]
    return xp.concatenate(inputs, axis=-1), choice, deviation


class PolicyController(ScaleController):
    """Takes the policy's mean action. A policy that is not `shipped` travels inside the state."""

    _holds_any_band = False

    def __init__(self, setup: Setup, name: str, policy: Policy, shipped: bool = False) -> None:
        self.name, self.policy, self._shipped = name, policy, shipped
        super().__init__(setup)

    def _require_its_band(self) -> None:
        """Its own band is never refused, since its file would then not open."""
        if self._band != self.policy.header.band:
            super()._require_its_band()

    def _action(self, inputs: Array) -> float:
        return float(self.policy.header.actions.bounded(self.policy.outputs(inputs))[0])

    def _after(self, position: float, score: float) -> float:
        return position + self._action(network_inputs(position, score))

    def _after_another(self, band: Band, position: float, score: float) -> float:
        """It knows one band, so it is told the score that would have been as far from the middle of that."""
        return super()._after_another(band, position, clipped(score + self._band.middle - band.middle))

    def state(self) -> dict[str, Any]:
        return super().state() | ({} if self._shipped else {"policy": _encoded(self.policy)})


class BeliefPolicyController(PolicyController, Bayes):
    """A policy on top of the belief of `bayes`."""

    _after, _after_another = Bayes._after, Bayes._after_another

    def _choice(self) -> float:
        inputs, choice, deviation = belief_inputs(self._belief, np.array([self.band.middle]))
        return float(choice[0] + deviation[0] * self._action(inputs))


@functools.lru_cache(maxsize=16)
def _encoded(policy: Policy) -> str:
    return base64.b64encode(policy.to_bytes()).decode()


def kind_of(name: str, policy: Policy) -> type[PolicyController]:
    policy.header.require_role(name, "controller")
    kinds = {OBSERVATIONS: PolicyController, BELIEF_OBSERVATIONS: BeliefPolicyController}
    if policy.header.inputs not in kinds:
        raise InputError(f"{name} reads inputs that this release does not know: upgrade evenmatch")
    return kinds[policy.header.inputs]


@functools.lru_cache(maxsize=16)
def decoded_policy(text: str) -> Policy:
    """From a state. A server restores the same few over and over."""
    try:
        data = base64.b64decode(text, validate=True)
    except (TypeError, ValueError):
        raise InputError("the policy in this state is cut off or damaged") from None
    return Policy.from_bytes(data, "in this state")
