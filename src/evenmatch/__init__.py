"""Dynamic difficulty adjustment: keep each player inside a band of challenge."""

import importlib
from typing import TYPE_CHECKING

from evenmatch.core.lazy import from_its_module

__all__ = [
    "Band",
    "Controller",
    "Handicap",
    "InputError",
    "Opponent",
    "Policy",
    "Population",
    "__version__",
    "controller",
    "evaluate_opponent",
    "fit",
    "handicap",
    "opponent",
    "population",
    "restore",
    "train_opponent",
]

if TYPE_CHECKING:
    from evenmatch.api.fitting import fit
    from evenmatch.api.opponents import evaluate_opponent, train_opponent
    from evenmatch.core.band import Band
    from evenmatch.core.errors import InputError
    from evenmatch.difficulty.controller import Controller
    from evenmatch.difficulty.population.population import Population
    from evenmatch.opponents.handicap.handicap import Handicap
    from evenmatch.opponents.opponent import Opponent
    from evenmatch.policy import Policy
    from evenmatch.registry import controller, handicap, opponent, population, restore

    __version__: str
else:
    _MODULES = {
        "api.fitting": ("fit",),
        "api.opponents": ("evaluate_opponent", "train_opponent"),
        "core.band": ("Band",),
        "core.errors": ("InputError",),
        "difficulty.controller": ("Controller",),
        "difficulty.population.population": ("Population",),
        "opponents.handicap.handicap": ("Handicap",),
        "opponents.opponent": ("Opponent",),
        "policy": ("Policy",),
        "registry": ("controller", "handicap", "opponent", "population", "restore"),
    }

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("evenmatch")
        return globals().setdefault(name, from_its_module(__name__, name, _MODULES))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
