"""Dynamic difficulty adjustment: keep each player inside a band of challenge."""

import importlib
from typing import TYPE_CHECKING

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.difficulty.controller import Controller
from evenmatch.difficulty.population.population import Population
from evenmatch.opponents.handicap.handicap import Handicap
from evenmatch.opponents.opponent import Opponent
from evenmatch.policy import Policy
from evenmatch.registry import controller, handicap, opponent, population, restore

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

    __version__: str
else:

    def __getattr__(name: str) -> object:
        """These are loaded on first use, so that a game which only plays starts sooner."""
        if name not in __all__:
            raise AttributeError(f"module 'evenmatch' has no attribute {name!r}")
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("evenmatch")
        return getattr(
            importlib.import_module("evenmatch.api.fitting" if name == "fit" else "evenmatch.api.opponents"), name
        )

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
