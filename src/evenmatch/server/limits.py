"""What a request must pass before any route sees it: its origin, the rate, and its body's size and shape."""

import collections
import math
import time
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

import pydantic_core
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from evenmatch.core.errors import InputError

MOST_BYTES = 64 * 1024  # of a body, or of a fight's message
MOST_NESTING = 16
REQUESTS_A_MINUTE = 20_000  # from one address; a class of 100, each with a trial a second, uses under a third
REQUEST_SECONDS = 10.0  # for a whole request to arrive
UNREAD_SECONDS = 60  # for an answer that is not being read
MOST_FIGHTS = 100  # in each worker
MESSAGES_A_SECOND = 100  # on one fight's connection
IDLE_SECONDS = 300  # of silence on one


def origin_of(url: str) -> str:
    """Write the origin of a URL as a browser does, or raise InputError."""
    try:
        parts = urlsplit(url.strip().lower())
        usual = parts.port == {"http": 80, "https": 443}.get(parts.scheme, -1)
    except ValueError:
        parts = urlsplit("")
    if not (parts.scheme and parts.hostname):
        raise InputError(f"an origin is written like https://games.example.org or http://localhost:5173, not {url!r}")
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual else parts.netloc}"


class Window:
    """Counts events for each key, and forgets them all when its time is up."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds, self._ends = most, seconds, 0.0
        self._counts: collections.Counter[str] = collections.Counter()

    def wait(self, key: str = "") -> float:
        """Count one event. Gives 0 if it is allowed, else the seconds until it will be."""
        if (now := time.monotonic()) >= self._ends:
            self._counts, self._ends = collections.Counter(), now + self._seconds
        self._counts[key] += 1
        return self._ends - now if self._counts[key] > self._most else 0


def fault_in(value: Any, depth: int = 1) -> str | None:
    """Why parsed JSON cannot be stored alike in both databases, if it cannot."""
    if isinstance(value, str):
        return "text cannot hold a NUL character" if "\0" in value else None
    if isinstance(value, float):
        return None if math.isfinite(value) else "a number is too large"
    if not isinstance(value, dict | list):
        return None
    if depth > MOST_NESTING:
        return f"JSON may nest {MOST_NESTING} deep at most"
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    return next(filter(None, (fault_in(part, depth + 1) for part in parts)), None)


async def _refuse(scope: Scope, receive: Receive, send: Send, status: int, detail: str, **headers: str) -> None:
    await JSONResponse({"detail": detail}, status, headers)(scope, receive, send)


class Gate:
    """ASGI middleware. A page may call if it is ours, or from one of `origins`; other programs send no origin."""

    def __init__(self, app: ASGIApp, origins: Sequence[str], rate: int) -> None:
        self._app, self._origins, self._rate = app, origins, Window(rate, 60)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        origin = headers.get("origin")
        ours = origin is None or origin.partition("://")[2] == headers.get("host")
        if not (ours or origin in self._origins or "*" in self._origins):
            detail = f"pages from {origin} are not allowed: start the server with --allow-origin"
            return await _refuse(scope, receive, send, 403, detail)
        if wait := self._rate.wait((scope.get("client") or ("",))[0]):
            detail, after = "too many requests from this address", {"Retry-After": str(math.ceil(wait))}
            return await _refuse(scope, receive, send, 429, detail, **after)
        if scope["type"] == "websocket" or scope["method"] != "POST":
            return await self._app(scope, receive, send)
        return await self._with_a_body(scope, receive, send, int(headers.get("content-length", 0)))

    async def _with_a_body(self, scope: Scope, receive: Receive, send: Send, declared: int) -> None:
        body, more = b"", True
        while more and max(declared, len(body)) <= MOST_BYTES:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body, more = body + message.get("body", b""), message.get("more_body", False)
        if max(declared, len(body)) > MOST_BYTES:
            return await _refuse(scope, receive, send, 413, f"a body may have {MOST_BYTES} bytes at most")
        try:
            fault = fault_in(pydantic_core.from_json(body or b"null", allow_inf_nan=False))
        except ValueError as error:
            fault = f"the body is not JSON that we can take: {error}"
        if fault:
            return await _refuse(scope, receive, send, 422, fault)
        # Engines often label JSON as something else. The origin has been checked, so the label guards nothing.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        waiting: list[Message] = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return waiting.pop() if waiting else await receive()

        return await self._app(scope, again, send)
