"""Deleting people, and seeing their rows off the disk, while everyone else plays on."""

import asyncio
import collections
import contextlib
import logging
import time

import sqlalchemy as sa
from fastapi.concurrency import run_in_threadpool

from evenmatch.server.lane import Lane
from evenmatch.store import Database, UnavailableError, naming, studies, tables
from evenmatch.store.database import BusyError
from evenmatch.store.scrubbing import Scrubber, note_deletion

PATIENCE_SECONDS = 5.0
"""How long a request waits for the disk to be clean. The work goes on after that."""
_PAUSE_SECONDS = 0.25
_log = logging.getLogger(__name__)


class Eraser:
    def __init__(self, database: Database) -> None:
        self._database, self._scrubber, self._lane = database, Scrubber(database), Lane()
        self._waiting: set[asyncio.Event] = set()
        self._scrubbing: asyncio.Task[None] | None = None
        self._due, self._stopping, self._obstacle = False, False, "it is slow"

    async def delete_player(self, player: str) -> collections.Counter[str]:
        """All that is stored under this name. Gives how many runs and rounds there were."""
        deleted = collections.Counter(runs=0, rounds=0)
        everywhere = await self._lane.run(lambda: self._is_in_data(player))

        def step() -> bool:
            began = time.monotonic()
            with self._database.writing() as connection:
                if not (more := studies.delete_some(connection, player, deleted)):
                    naming.delete_the_rest(connection, player)
                    more = not naming.forget_if_unused(connection, player)  # a run may have begun meanwhile
                    note_deletion(connection, everywhere)
            if more:  # other workers poll for SQLite's lock, so it must be free half the time
                time.sleep(time.monotonic() - began)
            return more

        while await self._lane.run(step):
            pass
        return deleted

    def _is_in_data(self, player: str) -> bool:
        with self._database.reading() as connection:
            return naming.is_in_data(connection, player)

    def withdraw(self, key: str) -> None:
        """The participant's name stays only if it has played outside the study too."""
        people = tables.participants
        with self._database.writing() as connection:
            if (name := connection.scalar(sa.select(people.c.participant).where(people.c.key == key))) is not None:
                note_deletion(connection, naming.is_in_data(connection, name))
                studies.withdraw(connection, key)
                naming.forget_if_unused(connection, name)

    async def is_clean(self) -> bool:
        """Whether all that has been deleted so far is scrubbed, within `PATIENCE_SECONDS`."""
        self._waiting.add(clean := asyncio.Event())
        self.start()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(clean.wait(), PATIENCE_SECONDS)
        self._waiting.discard(clean)
        if not clean.is_set():
            _log.warning("deleted rows are still in the database's files: %s", self._obstacle)
        return clean.is_set()

    def start(self) -> None:
        """Scrub in the background until it is done. A crash may have left some of that work."""
        self._due = True
        if self._scrubbing is None or self._scrubbing.done():
            self._scrubbing = asyncio.create_task(self._scrub())

    async def _scrub(self) -> None:
        while self._due and not self._stopping:
            self._due, served = False, [*self._waiting]
            try:
                await run_in_threadpool(self._scrubber.scrub)
            except UnavailableError as error:
                self._due, self._obstacle = True, str(error)
                await asyncio.sleep(_PAUSE_SECONDS)
            else:
                for clean in served:
                    clean.set()

    async def stop(self) -> None:
        self._stopping = True
        if self._scrubbing:
            await self._scrubbing

    def rewrite(self) -> None:
        """Once the database is closed. If others have it open, this falls to the last of them."""
        try:
            with contextlib.suppress(BusyError):
                self._scrubber.rewrite()
        except UnavailableError as error:
            _log.error("the database could not be rewritten: %s", error)
