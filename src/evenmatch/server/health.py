"""Whether a trial can be stored, which only storing one can tell: a full disk still takes locks and reads."""

import secrets

import sqlalchemy as sa
from fastapi import APIRouter

from evenmatch.server.limits import MOST_BYTES
from evenmatch.server.messages import Problem
from evenmatch.server.scheduling import Batcher
from evenmatch.store import Database, runs, tables

_NOBODY = ""
"""No player can have this name."""
_USUAL_BYTES = 8 * 1024
"""More than a run's state and a usual trial, and than the room in any page that PostgreSQL has begun."""


def _store_and_delete_a_trial(database: Database) -> None:
    """In one transaction, so nobody sees it. After a failure, there must be room for the largest trial."""
    size = 2 * MOST_BYTES if database.is_failing else _USUAL_BYTES
    with database.writing() as connection:
        for table in tables.metadata.sorted_tables:  # this takes a write's locks, and changes nothing
            connection.execute(table.delete().where(sa.false()))
        run = runs.add_run(connection, runs.new_run(_NOBODY, runs.TASK, {"controller": "none"}))
        runs.add_trials(connection, [(run, runs.Trial(1, None, None, secrets.token_hex(size // 2)))], tables.now())
        runs.delete_runs(connection, tables.runs.c.id == run.id)
    database.is_failing = False


def routes(database: Database) -> APIRouter:
    def check_for_all(requests: dict[str, None]) -> dict[str, None]:
        _store_and_delete_a_trial(database)
        return requests

    router, check = APIRouter(tags=["games"]), Batcher(check_for_all)

    @router.get("/health", summary="Is the server ready?", responses={503: {"model": Problem}})
    async def health() -> dict[str, str]:
        """200 when the server and its database can take a trial, else 503."""
        await check(runs.new_key(), None)
        return {"status": "ready"}

    return router
