"""Time limits on HTTP connections. uvicorn has one only for the silence that follows an answer."""

import asyncio
import contextlib
import logging
import math
import socket
import sys
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from evenmatch.server import limits

_WANTED_FILES = 10_240  # the most that macOS grants by default
_SPARE_FILES = 64  # for the database, and the pages that are being sent


def allow_more_files() -> None:
    """Each connection is an open file, and the usual allowance is 1,024, or 256 on macOS. Workers inherit this."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _WANTED_FILES)), hard))


def _most_files() -> float:
    if sys.platform == "win32":
        return math.inf
    import resource

    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


class TimedProtocol(HttpToolsProtocol):
    """A request must arrive whole within `REQUEST_SECONDS` of the connection's start, or of the last answer."""

    _warnings = limits.Window(1, 60)
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._expect_a_request()
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # only the kernel can tell a slow reader from one that has stopped
            with contextlib.suppress(OSError):
                option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * limits.UNREAD_SECONDS
                transport.get_extra_info("socket").setsockopt(*option)
        if len(self.connections) + _SPARE_FILES > _most_files() and not self._warnings.wait():
            message = "%d connections are open, and few more can be taken: raise the limit on open files (ulimit -n)"
            logging.getLogger(__name__).warning(message, len(self.connections))

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._expect_a_request()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_the_timer()

    def handle_websocket_upgrade(self) -> None:
        """A fight has limits of its own."""
        self._stop_the_timer()
        super().handle_websocket_upgrade()

    def _stop_the_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _expect_a_request(self) -> None:
        self._stop_the_timer()
        self._timer = self.loop.call_later(limits.REQUEST_SECONDS, self._close_unless_answering)

    def _close_unless_answering(self) -> None:
        if self.cycle is None or self.cycle.response_complete or self.cycle.more_body:
            self.transport.close()
