"""The staircases of psychophysics, whose step shrinks each time that they turn round."""

from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, finite, whole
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

    `steps` are in the scale's units, in levels, or on a logarithmic scale in powers of ten. A
    reversal takes the next of them at once, and the last one stays.
    """

    name = "staircase"
    settings = ("steps", "up", "down", "initial_rule")

    def __init__(
        self,
        setup: Setup,
        steps: Any = None,
        up: int | None = None,
        down: int | None = None,
        initial_rule: bool = True,
    ) -> None:
        self._holds_any_band = self._tries_other_levels = up is down is None
        super().__init__(setup)
        if not (up is down is None):
            up, down = (whole(1 if n is None else n, name, 1, 1000) for name, n in (("up", up), ("down", down)))
        if not isinstance(initial_rule, bool):
            raise InputError("initial_rule is True or False")
        self._up, self._down, self._initial_rule = up, down, initial_rule
        self._steps = self._usual_steps() if steps is None else _checked(steps)
        self._reversals = self._direction = self._streak = 0

    def _usual_steps(self) -> list[float]:
        if self._up is None:
            return [step * self._scale.span for step in _STEPS]
        least = 0 if isinstance(self._scale, Range) else 1
        return [max(step / 2 * self._scale.span, least) for step in _STEPS]

    def _after(self, position: float, score: float) -> float:
        share = self._share_of_a_step(score)
        if share == 0:
            return position
        direction = 1 if share > 0 else -1
        self._reversals += self._direction == -direction
        self._direction, self._streak = direction, 0
        return position + share * self._steps[min(self._reversals, len(self._steps) - 1)] / self._scale.span

    def _after_another(self, band: Band, position: float, score: float) -> float:
        """A transformed staircase counts answers at its own level alone."""
        return super()._after_another(band, position, score) if self._up is None else self._position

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
        values = list(self._steps), self._up, self._down, self._initial_rule
        counts = {"reversals": self._reversals, "direction": self._direction, "streak": self._streak}
        return super().state() | {"settings": dict(zip(self.settings, values, strict=True))} | counts

    def _resume(self, state: dict[str, Any]) -> None:
        super()._resume(state)
        self._reversals = whole(state["reversals"], "the state's reversals", 0, 2**63)
        self._direction = whole(state["direction"], "the state's direction", -1, 1)
        self._streak = whole(state["streak"], "the state's streak", -1000, 1000)


def _checked(steps: Any) -> list[float]:
    sizes = [
        finite(step, "a step") for step in (steps if np.iterable(steps) and not isinstance(steps, str) else [steps])
    ]
    if not sizes or min(sizes) <= 0:
        raise InputError(f"steps are one or more sizes above 0, not {steps!r}")
    return sizes
