"""`evenmatch serve` and `evenmatch play`, and the flags that `study run` shares with them."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from evenmatch import api
from evenmatch.api.serving import DEFAULT_DB
from evenmatch.cli import options
from evenmatch.core.errors import InputError

Host = Annotated[str, Option(metavar="H", help="The address to listen on.")]
Port = Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")]
Workers = Annotated[int, Option(min=1, max=64, metavar="N", help="Server processes.")]
Origins = Annotated[
    list[str] | None, Option("--allow-origin", metavar="URL", help="Let pages from this site call. Repeatable.")
]
Opponents = Annotated[list[str] | None, Option(metavar="NAME=FILE", help="Offer your own opponent. Repeatable.")]
Controllers = Annotated[list[str] | None, Option(metavar="NAME=FILE", help="Offer your own controller. Repeatable.")]
Rate = Annotated[int | None, Option(min=1, metavar="N", help="Requests a minute from one address. [default: 20000]")]


def serve(
    context: typer.Context,
    host: Host = "127.0.0.1",
    port: Port = 8000,
    db: Annotated[str, Option(metavar="URL", help="SQLite or PostgreSQL.")] = DEFAULT_DB,
    workers: Workers = 1,
    origins: Origins = None,
    opponent: Opponents = None,
    controller: Controllers = None,
    rate: Rate = None,
    alpha: options.AlphaText = None,
) -> None:
    def on_ready(server: api.RunningServer) -> None:
        announce(server, f"The API is described at {server.url}docs")
        if context.info_name == "play":
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()

    api.serve(
        host=host,
        port=port,
        db=db,
        workers=workers,
        origins=origins or (),
        opponents=named_files(opponent),
        controllers=named_files(controller),
        rate=rate,
        alpha=options.alpha(alpha),
        on_ready=on_ready,
    )


def announce(server: api.RunningServer, *more: str) -> None:
    print(f"evenmatch is at {server.url} (Ctrl-C stops it)")
    print(f"The owner's token is in {server.token_place}", *more, sep="\n", flush=True)


def named_files(texts: list[str] | None) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for text in texts or ():
        name, _, path = text.partition("=") if "=" in text else (Path(text).name, "", text)
        if not name or name in files:
            raise InputError(f"give {text!r} a name of its own, as in mine={path}")
        files[name] = Path(path).expanduser()
    return files
