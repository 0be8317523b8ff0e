"""Dynamic difficulty adjustment: keep each player inside a band of challenge."""

from evenmatch.api.opponents import evaluate_opponent, train_opponent
from evenmatch.registry import controller, opponent, restore

__all__ = ["controller", "evaluate_opponent", "opponent", "restore", "train_opponent"]
