"""What a worker does in the background: taking deleted rows off the disk, and reviewing its games' founders."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import AsyncIterator

from fastapi import FastAPI

from evenmatch.core.errors import InputError
from evenmatch.server.scheduling import Chore
from evenmatch.store import Database, UnavailableError, scrubbing
from evenmatch.store.hosting import Described, Host
from evenmatch.store.relearning import Relearning
from evenmatch.store.runs import ConflictError

PATIENCE_SECONDS = 5.0
"""How long a request waits for the disk to be clean. The work goes on after that."""
_log = logging.getLogger(__name__)


class Upkeep:
    """One worker's chores, which end with its application's `lifespan`."""

    def __init__(self, database: Database, host: Host) -> None:
        self._database, self._host, self._stopping = database, host, threading.Event()
        self._scrubbing = Chore(scrubbing.Scrubber(database).scrub, self._stopping)
        self.reviews = Chore(self._review, self._stopping)

    @contextlib.asynccontextmanager
    async def lifespan(self, app: FastAPI) -> AsyncIterator[None]:
        """Finish any scrubbing that a crash has left. At the end, wait for the chores and close the database."""
        self._stopping.clear()
        self._scrubbing.ask()
        try:
            yield
        finally:
            self._stopping.set()
            with contextlib.closing(self._database):
                await asyncio.wait([asyncio.wrap_future(chore.ask()) for chore in (self._scrubbing, self.reviews)])
        scrubbing.rewrite(self._database)

    async def is_clean(self) -> bool:
        """Whether all that has been deleted so far is off the disk, within `PATIENCE_SECONDS`."""
        done, _ = await asyncio.wait([asyncio.wrap_future(self._scrubbing.ask())], timeout=PATIENCE_SECONDS)
        if not (clean := any(one.result() for one in done)):
            _log.warning("deleted rows are still in the database's files: %s", self._scrubbing.obstacle)
        return clean

    def relearning(self, game: Described) -> Relearning:
        """Make a job on a game, which gives up when the server stops."""

        def require_to_go_on() -> None:
            if self._stopping.is_set():
                raise UnavailableError("the server is stopping")

        return Relearning(self._database, game, require_to_go_on)

    def _review(self) -> None:
        while self._host.to_review:
            name = self._host.to_review.pop()
            try:
                if name in self._host.described:
                    self.relearning(self._host.described[name]).review()
            except (ConflictError, UnavailableError):
                self._host.to_review.add(name)
                raise
            except InputError as error:
                _log.warning("%s", error)
