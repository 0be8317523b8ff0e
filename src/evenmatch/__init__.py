"""Dynamic difficulty adjustment: keep each player inside a band of challenge."""

import importlib
from typing import TYPE_CHECKING

from evenmatch.core.lazy import from_its_module

__all__ = [
    "Band",
    "Controller",
    "Director",
    "Handicap",
    "InputError",
    "Opponent",
    "Policy",
    "Population",
    "__version__",
    "controller",
    "director",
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
    from evenmatch.difficulty.population.population import Population
    from evenmatch.registry import controller, director, handicap, opponent, population, restore
    from evenmatch.runtime.controllers.controller import Controller
    from evenmatch.runtime.director.director import Director
    from evenmatch.runtime.handicap.handicap import Handicap
    from evenmatch.runtime.opponent.opponent import Opponent
    from evenmatch.runtime.policy import Policy

    __version__: str
else:
    _MODULES = {
        "api.fitting": ("fit",),
        "api.opponents": ("evaluate_opponent", "train_opponent"),
        "core.band": ("Band",),
        "core.errors": ("InputError",),
        "runtime.controllers.controller": ("Controller",),
        "difficulty.population.population": ("Population",),
        "runtime.director.director": ("Director",),
        "runtime.handicap.handicap": ("Handicap",),
        "runtime.opponent.opponent": ("Opponent",),
        "runtime.policy": ("Policy",),
        "registry": ("controller", "director", "handicap", "opponent", "population", "restore"),
    }

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("evenmatch")
        return globals().setdefault(name, from_its_module(__name__, name, _MODULES))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
