"""Runs, trials, rounds and studies in SQLite or PostgreSQL."""

from evenmatch.store.database import Database, UnavailableError

__all__ = ["Database", "UnavailableError"]
