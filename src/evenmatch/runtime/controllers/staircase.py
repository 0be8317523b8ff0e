"""The staircases of psychophysics, whose step shrinks each time that they turn round."""

from typing import Any

import numpy as np

from evenmatch.core.errors import InputError, finite, whole, within
from evenmatch.runtime.controllers.controller import ScaleController, Setup
from evenmatch.runtime.scale import Range

_STEPS = (0.24, 0.2, 0.16, 0.13, 0.11, 0.09, 0.08, 0.07, 0.06, 0.05, 0.045, 0.04)
"""Shares of the scale."""


class Staircase(ScaleController):
    """By default, a weighted staircase (Kaernbach 1991), which settles on the middle of any band.

    Its move is the step × (score − middle) / max(middle, 1 − middle).

    Given `up` or `down`, it is a transformed staircase (Levitt 1971), as in PsychoPy: `down` right answers in a
    row make it harder by a step, and `up` wrong ones easier. A score that reaches the band's middle is right.
    With `initial_rule`, every answer moves it, up to and including the first reversal.

    `steps` are in the scale's units, in levels, or with `log_steps` or a logarithmic scale in powers of ten. A
    reversal takes the next of them at once, and the last one stays.
    """

    name = "staircase"
    settings = ("steps", "up", "down", "initial_rule", "log_steps")

    def __init__(
        self,
        setup: Setup,
        steps: Any = None,
        up: int | None = None,
        down: int | None = None,
        initial_rule: bool = True,
        log_steps: bool = False,
    ) -> None:
        self._holds_any_band = self._tries_other_levels = up is down is None
        super().__init__(setup)
        if not (up is down is None):
            up, down = (whole(1 if n is None else n, name, 1, 1000) for name, n in (("up", up), ("down", down)))
        if not isinstance(initial_rule, bool) or not isinstance(log_steps, bool):
            raise InputError("initial_rule and log_steps are each True or False")
        self._up, self._down, self._initial_rule, self._log_steps = up, down, initial_rule, log_steps
        self._steps = self._usual_steps() if steps is None else _checked(steps)
        if log_steps:
            self._require_a_log_axis(steps)
        self._reversals = self._direction = self._streak = 0

    def _usual_steps(self) -> list[float]:
        if self._up is None:
            return [step * self._scale.span for step in _STEPS]
        least = 0 if isinstance(self._scale, Range) else 1
        return [max(step / 2 * self._scale.span, least) for step in _STEPS]

    def _require_a_log_axis(self, steps: Any) -> None:
        scale = self._scale
        if steps is None or not isinstance(scale, Range) or min(scale.easiest, scale.hardest) < 0 or self.ask() == 0:
            raise InputError("log_steps needs steps, a scale with no negative end, and a start above 0")
        within(max(self._steps), "with log_steps, a step", 0, 10)

    def _after(self, position: float, score: float) -> float:
        share = self._share_of_a_step(score)
        if share == 0:
            return position
        direction = 1 if share > 0 else -1
        self._reversals += self._direction == -direction
        self._direction, self._streak = direction, 0
        step, scale = share * self._steps[min(self._reversals, len(self._steps) - 1)], self._scale
        if not (self._log_steps and isinstance(scale, Range)) or scale.log:
            return position + step / scale.span
        reach = scale.hardest - scale.easiest
        return position + (scale.easiest + position * reach) * (10 ** (step if reach > 0 else -step) - 1) / reach

    def _share_of_a_step(self, score: float) -> float:
        """Positive is harder."""
        aim = round(self.band.middle, 12)
        if self._up is None:
            return (score - aim) / max(aim, 1 - aim)
        side = 1 if score >= aim else -1
        self._streak = self._streak + side if self._streak * side > 0 else side
        moves = self._streak in (self._down, -self._up) or (self._initial_rule and self._reversals == 0)
        return side * moves

    def state(self) -> dict[str, Any]:
        values = list(self._steps), self._up, self._down, self._initial_rule, self._log_steps
        counts = {"reversals": self._reversals, "direction": self._direction, "streak": self._streak}
        return super().state() | {"settings": dict(zip(self.settings, values, strict=True))} | counts

    def _resume(self, state: dict[str, Any]) -> None:
        super()._resume(state)
        self._reversals = whole(state["reversals"], "the state's reversals", 0, 2**63)
        self._direction = whole(state["direction"], "the state's direction", -1, 1)
        self._streak = whole(state["streak"], "the state's streak", -1000, 1000)


def _checked(steps: Any) -> list[float]:
    sizes = [finite(step, "a step") for step in np.atleast_1d(np.asarray(steps, object))]
    if not sizes or min(sizes) <= 0:
        raise InputError(f"steps are one or more sizes above 0, not {steps!r}")
    return sizes
