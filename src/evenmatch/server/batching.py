"""Requests that are waiting at the same time share one transaction, and so one wait for the disk."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from fastapi.concurrency import run_in_threadpool

_Request = TypeVar("_Request")
_MOST_AT_ONCE = 64


class Batcher(Generic[_Request]):
    """`work` takes requests by key, in a thread, and gives each key's result or exception. No request waits for
    company. Those with the same key go in separate batches, in the order in which they came."""

    def __init__(self, work: Callable[[dict[str, _Request]], Mapping[str, Any]]) -> None:
        self._work = work
        self._waiting: list[tuple[str, _Request, asyncio.Future[Any]]] = []
        self._working: asyncio.Task[None] | None = None

    async def __call__(self, key: str, request: _Request) -> Any:
        result = asyncio.get_running_loop().create_future()
        self._waiting.append((key, request, result))
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._drain())
        if isinstance(outcome := await asyncio.shield(result), Exception):
            raise outcome
        return outcome

    async def _drain(self) -> None:
        while self._waiting:
            requests: dict[str, _Request] = {}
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
