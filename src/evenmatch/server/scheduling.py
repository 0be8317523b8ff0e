"""Three ways to run blocking work off the event loop: in batches, a step at a time, and in the background."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from evenmatch.store import Database, UnavailableError
from evenmatch.store.runs import ConflictError

_Value = TypeVar("_Value")
_MOST_AT_ONCE = 64
"""Requests in one batch."""
_PAUSE_SECONDS = 0.25
"""Between two tries at a chore."""


class Batcher(Generic[_Value]):
    """Requests that are waiting at the same time share one transaction, and so one wait for the disk.

    `work` takes requests by key, in a thread, and returns each key's result or exception. No request waits for company.
    Those with the same key go in separate batches, in the order in which they came.
    """

    def __init__(self, work: Callable[[dict[str, _Value]], Mapping[str, Any]]) -> None:
        self._work = work
        self._waiting: list[tuple[str, _Value, asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    async def __call__(self, key: str, request: _Value) -> Any:
        result = asyncio.get_running_loop().create_future()
        self._waiting.append((key, request, result))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._drain())
        if isinstance(outcome := await asyncio.shield(result), Exception):
            raise outcome
        return outcome

    async def _drain(self) -> None:
        while self._waiting:
            requests: dict[str, _Value] = {}
            results, later = {}, []
            for key, request, result in self._waiting:
                if key in requests or len(requests) == _MOST_AT_ONCE:
                    later.append((key, request, result))
                else:
                    requests[key], results[key] = request, result
            self._waiting = later
            try:
                outcomes = await run_in_threadpool(self._work, requests)
            except Exception as error:
                outcomes = dict.fromkeys(requests, error)
            for key, result in results.items():
                result.set_result(outcomes[key])


class Lane:
    """Long jobs that let players go first. They take turns, a step each, so all use one thread and one connection."""

    def __init__(self, database: Database) -> None:
        self._database, self._turn = database, asyncio.Lock()

    async def run(self, step: Callable[..., _Value], *arguments: Any) -> _Value:
        """Call `step` in its turn."""
        async with self._turn:
            return await run_in_threadpool(step, *arguments)

    async def read(self, step: Callable[..., _Value], *arguments: Any) -> _Value:
        """Call `step` in its turn, with one consistent view of the database before its other `arguments`."""

        def in_one_view() -> _Value:
            with self._database.reading() as connection:
                return step(connection, *arguments)

        return await self.run(in_one_view)

    async def stream(
        self, parts: Iterator[bytes], media_type: str, headers: Mapping[str, str] | None = None
    ) -> StreamingResponse:
        """Make each part when the last has been sent. If the first fails, the caller can still answer an error.

        After that, a failure cuts the connection, which clients tell from a proper end.
        """

        async def body(part: bytes | None) -> AsyncIterator[bytes]:
            while part is not None:
                yield part
                part = await self.run(next, parts, None)

        return StreamingResponse(body(await self.run(next, parts, None)), headers=headers, media_type=media_type)


class Chore:
    """A job that a thread of its own does when asked. While the database is in the way, it tries until `stopping`."""

    def __init__(self, job: Callable[[], None], stopping: threading.Event) -> None:
        self._job, self._stopping, self._thread = job, stopping, ThreadPoolExecutor(1)
        self._last: Future[bool] | None = None
        self.obstacle = "it is slow"
        """Why the last try failed."""

    def ask(self) -> Future[bool]:
        """Have the job begin after this moment. The result says whether it was done. Those who wait share one turn."""
        if self._last is None or self._last.running() or self._last.done():
            self._last = self._thread.submit(self._until_done)
        return self._last

    def _until_done(self) -> bool:
        while not self._stopping.is_set():
            try:
                self._job()
                return True
            except (UnavailableError, ConflictError) as error:
                self.obstacle = str(error)
                self._stopping.wait(_PAUSE_SECONDS)
            except Exception:  # nobody may be waiting to be told
                logging.getLogger(__name__).exception("a job in the background failed")
                break
        return False
