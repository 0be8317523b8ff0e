"""Long work that lets players go first."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

_Result = TypeVar("_Result")


class Lane:
    """Its jobs take turns, a step each. So however many there are, they use one thread and one connection."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, step: Callable[[], _Result]) -> _Result:
        async with self._turn:
            return await run_in_threadpool(step)

    async def stream(
        self, parts: Iterator[bytes], media_type: str, headers: Mapping[str, str] | None = None
    ) -> StreamingResponse:
        """Each part is made when the last has been sent. If the first fails, the caller can still answer an error.

        After that, a failure cuts the connection, which clients tell from a proper end.
        """

        async def body(part: bytes | None) -> AsyncIterator[bytes]:
            while part is not None:
                yield part
                part = await self.run(lambda: next(parts, None))

        first = await self.run(lambda: next(parts, None))
        return StreamingResponse(body(first), headers=headers, media_type=media_type)
