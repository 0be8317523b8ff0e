"""Dynamic difficulty adjustment: keep each player inside a band of challenge."""

import importlib
from typing import TYPE_CHECKING

from evenmatch.registry import controller, handicap, opponent, population, restore

__all__ = ["controller", "evaluate_opponent", "fit", "handicap", "opponent", "population", "restore", "train_opponent"]

if TYPE_CHECKING:
    from evenmatch.api.fitting import fit
    from evenmatch.api.opponents import evaluate_opponent, train_opponent
else:

    def __getattr__(name: str) -> object:
        """`evenmatch.api` is loaded on first use, so that a game which only plays starts sooner."""
        if name not in __all__:
            raise AttributeError(f"module 'evenmatch' has no attribute {name!r}")
        return getattr(
            importlib.import_module("evenmatch.api.fitting" if name == "fit" else "evenmatch.api.opponents"), name
        )

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
