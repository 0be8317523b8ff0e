"""Runs, trials and rounds in a SQL database."""

from evenmatch.store.store import Store

__all__ = ["Store"]
