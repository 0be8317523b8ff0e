"""From names and paths to controllers.

Policies and populations are imported only when one is asked for, so that a game which uses neither starts sooner.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, overload

from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError, seed_or_fresh, unknown
from evenmatch.runtime.controllers import rules
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import (
    FORMAT,
    Controller,
    ScaleController,
    Setup,
    begun,
    resume,
    score_band,
)
from evenmatch.runtime.controllers.staircase import Staircase
from evenmatch.runtime.scale import scale_of, warn_of_decades
from evenmatch.runtime.states import enveloped, opened

if TYPE_CHECKING:
    from evenmatch.registry.fits import Newcomers
    from evenmatch.registry.policies import Source
    from evenmatch.runtime.policy import Policy

# A name on the left may come to mean something better. One on the right never changes, and is never withdrawn.
CONTROLLER_ALIASES = {"auto": "bayes-1", "bayes": "bayes-1", "ppo": "ppo-1"}
SHIPPED_CONTROLLERS = ("ppo-1",)

RULES: dict[str, type[Controller]] = {
    rule.name: rule
    for rule in (Bayes, rules.Rule1, rules.Rule2, rules.Proportional, Staircase, rules.Elo, rules.Fixed, rules.Random)
}
CONTROLLERS = (*CONTROLLER_ALIASES, *(name for name in RULES if name not in CONTROLLER_ALIASES.values()))
VERSIONED_CONTROLLERS = (*RULES, *SHIPPED_CONTROLLERS)


class ControllerFactory:
    """A kind of controller, found once by name or file, from which any number can be made."""

    def __init__(self, source: Source, name: str | None = None) -> None:
        """`name` is what states will call a policy of the user's."""
        source = CONTROLLER_ALIASES.get(source, source) if isinstance(source, str) else source
        self.policy: Policy | None = None
        self.newcomers: Newcomers | None = None
        self._kind: Any = RULES.get(source) if isinstance(source, str) else None
        self.name, self._shipped = str(source), source in SHIPPED_CONTROLLERS
        if self._kind is None:
            self._open(source, name)

    def _open(self, source: Source, name: str | None) -> None:
        """A shipped policy, or a user's policy or fit."""
        from evenmatch.registry import fits, policies
        from evenmatch.runtime.controllers import learned

        if self._shipped:
            self.policy = policies.shipped(self.name)
        elif isinstance(source, str | os.PathLike) and fits.is_fit(source):
            self.name, self.newcomers = "population", fits.Newcomers(fits.fitted_game(source), source)
            return
        else:
            found, self.policy = policies.own_policy(source, "controller", CONTROLLERS)
            self.name = name or found
        self._kind = learned.kind_of(self.name, self.policy)

    def __call__(
        self,
        band: BandLike | None = None,
        seed: int | None = None,
        *,
        scale: Any = None,
        levels: Any = None,
        log: Any = None,
        start: Any = None,
        **settings: Any,
    ) -> Controller:
        if self.newcomers:
            if (
                settings
                or start is not None
                or ((scale, levels, log) != (None,) * 3 and scale_of(scale, levels, log) != self.newcomers.scale)
            ):
                raise InputError(
                    f"a fit has its own start and scale, {self.newcomers.scale.to_json()}, and no settings"
                )
            return self.newcomers(score_band(band), seed_or_fresh(seed))
        return begun(self._made(band, seed, scale, levels, log, start, settings))

    def _made(
        self, band: BandLike | None, seed: int | None, scale: Any, levels: Any, log: Any, start: Any, settings: Any
    ) -> ScaleController:
        for setting in settings.keys() - self._kind.settings:
            raise unknown(
                f"setting for {self.name},", setting, ("scale", "levels", "log", "start", *self._kind.settings)
            )
        units, scores = scale_of(scale, levels, log), None if band is None else score_band(band)
        scores = self.policy.header.checked_band(self.name, scores) if self.policy else score_band(scores)
        setup = Setup(scores, seed_or_fresh(seed), units, None if start is None else units.position(start, "the start"))
        if self.policy:
            return self._kind(setup, self.name, self.policy, self._shipped)
        return self._kind(setup, **settings)


@overload
def controller(
    name: Literal["auto", "bayes", "bayes-1"] = ...,
    band: BandLike | None = ...,
    seed: int | None = ...,
    *,
    scale: tuple[float, float] | None = ...,
    levels: Iterable[str | float] | None = ...,
    start: str | float | None = ...,
    log: bool | None = ...,
) -> Bayes: ...
@overload
def controller(
    name: Source,
    band: BandLike | None = ...,
    seed: int | None = ...,
    *,
    scale: tuple[float, float] | None = ...,
    levels: Iterable[str | float] | None = ...,
    start: str | float | None = ...,
    log: bool | None = ...,
    **settings: Any,
) -> Controller: ...
def controller(
    name: Source = "auto",
    band: BandLike | None = None,
    seed: int | None = None,
    *,
    scale: tuple[float, float] | None = None,
    levels: Iterable[str | float] | None = None,
    start: str | float | None = None,
    log: bool | None = None,
    **settings: Any,
) -> Controller:
    """Make a controller that picks one player's next difficulty from their scores.

    Args:
        name: A controller's name, a trained policy, or the path of a policy or a fit.
        band: Where the score should stay. By default 0.7..0.9, or a policy's own.
        seed: For a controller that draws at random.
        scale: The easiest and the hardest difficulty. By default 0..1.
        levels: In place of a scale: names or numbers, easiest first.
        start: The first difficulty.
        log: Whether equal steps on the scale are equal ratios. If not given, a scale of many decades gets a warning.
        settings: Those of `staircase`, which are `steps`, `up`, `down` and `initial_rule`.

    Raises:
        ValueError: If the name is unknown, the file is unfit, or an argument is out of range.

    >>> dial = controller("rule2", scale=(0, 10))
    >>> dial.tell(1.0)
    >>> dial.ask()
    6.0
    """
    made = ControllerFactory(name)(band, seed, scale=scale, levels=levels, log=log, start=start, **settings)
    if scale is not None:
        warn_of_decades(scale_of(scale), log)
    return made


def restore_controller(state: dict[str, Any]) -> Controller:
    """The controller whose `state()` this is. It reads no file but the package's own."""
    return opened(lambda state, _: _restored(FORMAT.fields(state, "this state")), enveloped(state))


def _restored(state: dict[str, Any]) -> Controller:
    from evenmatch.difficulty.population.controller import SoloController
    from evenmatch.runtime.controllers import learned

    if state["controller"] == SoloController.name and "population" in state:
        return SoloController.restored(state)
    name, (scale, levels, log) = state["controller"], map(state.get, ("scale", "levels", "log"))
    if "policy" not in state and name not in VERSIONED_CONTROLLERS:
        raise unknown("controller in this state,", name, VERSIONED_CONTROLLERS, ", or upgrade evenmatch")
    factory = ControllerFactory(learned.decoded_policy(state["policy"]) if "policy" in state else name, name)
    settings = {**state.get("settings", {})}
    return resume(factory._made(state["band"], state["seed"], scale, levels, log, None, settings), state)
