"""Listening, and running the application: in this process, in several, or in a thread."""

import contextlib
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import uvicorn
from fastapi import FastAPI

from evenmatch.core.errors import InputError
from evenmatch.server import connections, limits
from evenmatch.server.app import SETTINGS_VARIABLE, Settings
from evenmatch.store import scrubbing

OPTIONS: dict[str, Any] = {
    "log_level": "warning",
    "http": connections.TimedProtocol,
    "ws_max_size": limits.MOST_BYTES,
    "ws_per_message_deflate": False,
    # A connection that has vanished without a word gives up its fight within ten seconds.
    "ws_ping_interval": 5,
    "ws_ping_timeout": 5,
    "timeout_graceful_shutdown": 5,
}


def listen(host: str, port: int) -> socket.socket:
    """Open a listening socket, or raise InputError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}, so try another --host or --port: {error.strerror}") from None
    # Connections inherit this. Without it, small frames wait for one another.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _reachable(listener: socket.socket) -> tuple[str, int]:
    host, port = listener.getsockname()[:2]
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def serve(
    app: FastAPI, settings: Settings, listener: socket.socket, workers: int, when_ready: Callable[[str], None]
) -> None:
    """Serve until Ctrl-C. `when_ready` is given the URL once a request to it will be answered."""
    address, (host, port) = _reachable(listener), listener.getsockname()[:2]
    connections.allow_more_files()
    if workers == 1:
        when_ready(_url(*address))
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(app, **OPTIONS)).run([listener])
        return
    # `app` has checked the settings and brought the tables up to date. Each worker makes its own.
    with contextlib.closing(app.state.database) as database:
        database.connections_for(workers)
    listener.close()
    os.environ[SETTINGS_VARIABLE] = settings.model_copy(update={"workers": workers}).model_dump_json()

    def announce() -> None:
        while True:
            with contextlib.suppress(OSError), socket.create_connection(address):
                return when_ready(_url(*address))
            time.sleep(0.1)

    threading.Thread(target=announce, daemon=True).start()
    uvicorn.run("evenmatch.server.app:in_a_worker", factory=True, host=host, port=port, workers=workers, **OPTIONS)
    scrubbing.rewrite(database)  # workers that stop together may each leave it to another


@contextlib.contextmanager
def in_a_thread(app: FastAPI) -> Iterator[str]:
    """Serve on a free port of the loopback address. Gives the URL."""
    with listen("127.0.0.1", 0) as listener:
        # Setting up uvicorn's logging would close the handlers of the program that this thread is part of.
        server, url = uvicorn.Server(uvicorn.Config(app, log_config=None, **OPTIONS)), _url(*_reachable(listener))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()
