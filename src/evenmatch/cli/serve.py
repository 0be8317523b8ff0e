"""`evenmatch serve` and `evenmatch play`."""

import contextlib
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from evenmatch.basics import InputError


def serve(
    context: typer.Context,
    host: Annotated[str, Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")] = 8000,
    db: Annotated[str, Option(metavar="URL", help="Where trials and rounds go.")] = "sqlite:///evenmatch.db",
    opponent: Annotated[
        list[str] | None, Option(metavar="NAME=FILE", help="Offer your own opponent. Repeatable.")
    ] = None,
    controller: Annotated[
        list[str] | None, Option(metavar="NAME=FILE", help="Offer your own controller. Repeatable.")
    ] = None,
) -> None:
    import uvicorn

    from evenmatch.server.app import create_app
    from evenmatch.server.offer import Offer
    from evenmatch.store import Store

    offer = Offer(_named_files(opponent), _named_files(controller))
    with _listen(host, port) as listener, contextlib.closing(Store(db)) as store:
        server = uvicorn.Server(uvicorn.Config(create_app(store, offer), log_level="warning", ws_max_size=2**16))
        address = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
        url = f"http://{address}:{listener.getsockname()[1]}/"
        print(f"evenmatch is at {url} (Ctrl-C stops it)", flush=True)
        if context.info_name == "play":
            # The socket is listening already, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])


def _named_files(texts: list[str] | None) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for text in texts or ():
        name, _, path = text.partition("=") if "=" in text else (Path(text).name, "", text)
        if not name or name in files:
            raise InputError(f"give {text!r} a name of its own, as in mine={path}")
        files[name] = Path(path).expanduser()
    return files


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}, so try another --host or --port: {error.strerror}") from None
    # Connections inherit this. Without it, small frames wait for one another.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
