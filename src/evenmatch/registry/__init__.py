"""From names, paths and states to controllers and opponents."""

from typing import TYPE_CHECKING

from evenmatch.core.lazy import from_its_module

__all__ = [
    "BASELINES",
    "CONTROLLERS",
    "OPPONENTS",
    "OPPONENT_ALIASES",
    "SHIPPED",
    "SHIPPED_OPPONENTS",
    "VERSIONED_CONTROLLERS",
    "ControllerFactory",
    "Source",
    "agent",
    "any_policy",
    "controller",
    "director",
    "fighter",
    "handicap",
    "opponent",
    "own_policy",
    "population",
    "restore",
]

if TYPE_CHECKING:
    from evenmatch.registry.any_kind import any_policy, restore
    from evenmatch.registry.controllers import CONTROLLERS, VERSIONED_CONTROLLERS, ControllerFactory, controller
    from evenmatch.registry.directors import director
    from evenmatch.registry.opponents import (
        BASELINES,
        OPPONENT_ALIASES,
        OPPONENTS,
        SHIPPED_OPPONENTS,
        agent,
        fighter,
        handicap,
        opponent,
    )
    from evenmatch.registry.policies import SHIPPED, Source, own_policy
    from evenmatch.registry.populations import population
else:

    def __getattr__(name: str) -> object:
        modules = {
            "any_kind": ("any_policy", "restore"),
            "controllers": (
                "CONTROLLER_ALIASES",
                "CONTROLLERS",
                "VERSIONED_CONTROLLERS",
                "ControllerFactory",
                "controller",
            ),
            "directors": ("director",),
            "policies": ("SHIPPED", "Source", "own_policy"),
            "populations": ("population",),
            "opponents": __all__,
        }
        return from_its_module(__name__, name, modules)
