"""A server's database as a play log. Reading it changes nothing."""

from typing import Any

import sqlalchemy as sa

from evenmatch.basics import InputError
from evenmatch.store import tables
from evenmatch.store.database import existing_database


def trial_records(url: str) -> tuple[str, list[dict[str, Any]]]:
    """A name for the database that shows no password, and its trials: each player's runs in turn."""
    runs, trials = tables.runs.c, tables.trials.c
    query = (
        sa.select(runs.player, runs.game, runs.controller, *trials["run_id", "difficulty", "score", "data"])
        .join_from(tables.runs, tables.trials)
        .order_by(runs.created_at, runs.id, trials.trial)
    )
    with existing_database(url) as connection:
        records = [dict(row) for row in connection.execute(query).mappings()]
        name = str(connection.engine.url)
    if not records:
        raise InputError(f"{name} has no trials yet")
    return name, records
