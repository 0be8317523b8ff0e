"""A game's own script as a rival. The same wrappers that weaken a policy make it late, inattentive and inexact."""

from collections.abc import Callable
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, finite, whole
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.tendency import Noise, Tendency, sample
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.opponent.weakness import LEAST_CONTINUOUS_SURENESS, Inattentive, Late, Unsure
from evenmatch.runtime.policy import Actions, Header

NAME = "script"
MOST_CHOICES = 4096
_LATENESS, _MOST_LAPSES = 3, 0.5
_CERTAINTY = 12
"""The logit of the script's own choice, beside 0 for each other."""


def described(actions: Any) -> tuple[layout.Layout, Actions]:
    """Return the layout and the flat actions of so many choices, of a list of branches, or of a low and a high."""
    if isinstance(actions, dict) and "low" in actions and "high" in actions:
        low, high = ([finite(end, "an action's bound") for end in actions[side]] for side in ("low", "high"))
        if not 0 < len(low) == len(high) or min([most - least for least, most in zip(low, high, strict=True)]) < 0:
            raise InputError("the actions need a high for each low, and none below it")
        return {"shape": [len(low)], "dtype": "float32"}, Actions(("",) * len(low), (), tuple(low), tuple(high))
    listed = isinstance(actions, list | tuple) and len(actions) > 0
    sizes = [whole(size, "the number of choices", 1, MOST_CHOICES) for size in (actions if listed else [actions])]
    shape = {"shape": [len(sizes)] if listed else [], "dtype": "int64", "starts": [0] * len(sizes), "sizes": sizes}
    return shape, Actions(("",) * sum(sizes), tuple(sizes))


class _AsScripted:
    """Tends to the action that the script chose, which the step holds as its observation."""

    def __init__(self, actions: Actions) -> None:
        self._actions = actions

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        if self._actions.branches:
            return Tendency(_CERTAINTY * step.observation)
        low, high = np.asarray(self._actions.low), np.asarray(self._actions.high)
        return Tendency((2 * step.observation - low - high) / np.maximum(high - low, 1e-12))


class ScriptAgent(Agent):
    """Weakens what a `script` chooses. A kit calls the script itself, and gives its choice as the observation."""

    def __init__(self, action: layout.Layout, actions: Actions, script: Callable[[Any], Any] | None = None) -> None:
        spaces = {"observation": action, "action": action, "masked": False}
        header = Header(
            "opponent", NAME, 0, actions.names, (), actions, Band(0, 0), Band(0, 0), 1.0, spaces, lateness=0
        )
        super().__init__(NAME, header)
        self.script = script
        inexact = Unsure(_AsScripted(actions), 0.0 if actions.branches else LEAST_CONTINUOUS_SURENESS)
        self._behaviour = Inattentive(Late(inexact, _LATENESS), _MOST_LAPSES)

    @property
    def has_dials(self) -> bool:
        return True

    def read(self, observation: Any) -> Array:
        chosen = self.known_part(observation)
        try:
            values = layout.flatten(self.header.spaces["action"], [chosen])[0]
        except (LookupError, TypeError, ValueError, OverflowError) as error:
            raise InputError(f"the script's action does not fit the action space: {error}") from None
        finite(float(np.abs(values).max()), "the script's action")
        return values

    def known_part(self, observation: Any) -> Any:
        return observation if self.script is None else self.script(observation)

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        return sample(self.header.actions, self._behaviour(step, goal, xp), step, noise, xp)


def state_of(header: Header) -> dict[str, Any]:
    """Return what a save needs of a script's actions, since no policy describes them."""
    actions = header.actions
    bounds = {"low": list(actions.low), "high": list(actions.high)}
    return {"layout": header.spaces["action"], "branches": list(actions.branches)} | bounds


def restored(state: dict[str, Any], script: Callable[[Any], Any] | None = None) -> ScriptAgent:
    return ScriptAgent(state["layout"], described(state["branches"] or state)[1], script)
