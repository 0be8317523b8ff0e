"""`evenmatch serve` and `evenmatch play`, and the flags that `study run` shares with them."""

import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from evenmatch.api.arguments import alpha_of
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
    db: Annotated[str, Option(metavar="URL", help="SQLite or PostgreSQL.")] = "sqlite:///evenmatch.db",
    workers: Workers = 1,
    origins: Origins = None,
    opponent: Opponents = None,
    controller: Controllers = None,
    rate: Rate = None,
    alpha: options.AlphaText = None,
) -> None:
    def announce(url: str, token: str) -> None:
        print(f"The API is described at {url}docs", flush=True)
        if context.info_name == "play":
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    run_server(
        host, port, workers, announce, db, origins, opponent, controller, rate, alpha=alpha_of(options.alpha(alpha))
    )


def run_server(
    host: str,
    port: int,
    workers: int,
    announce: Callable[[str, str], None],
    db: str,
    origins: list[str] | None,
    opponents: list[str] | None,
    controllers: list[str] | None,
    rate: int | None,
    **more: Any,
) -> None:
    """`announce` is given the server's URL and the owner's token."""
    from evenmatch.server import running
    from evenmatch.server.app import Settings, create_app
    from evenmatch.server.limits import REQUESTS_A_MINUTE
    from evenmatch.server.owner import Token
    from evenmatch.store.database import sqlite_file

    file, protocol = sqlite_file(db), more.get("protocol")
    token = Token(
        file.with_name(f"{file.name}.token") if file else (protocol or Path("evenmatch")).with_suffix(".token")
    )
    more |= {"opponents": _named_files(opponents), "controllers": _named_files(controllers)}
    settings = Settings(db=db, token=token.text, origins=origins or [], rate=rate or REQUESTS_A_MINUTE, **more)
    with running.listen(host, port) as listener:
        app = create_app(settings)
        token.keep()

        def when_ready(url: str) -> None:
            print(f"evenmatch is at {url} (Ctrl-C stops it)", f"The owner's token is in {token.place}", sep="\n")
            announce(url, token.text)

        running.serve(app, settings, listener, workers, when_ready)


def _named_files(texts: list[str] | None) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for text in texts or ():
        name, _, path = text.partition("=") if "=" in text else (Path(text).name, "", text)
        if not name or name in files:
            raise InputError(f"give {text!r} a name of its own, as in mine={path}")
        files[name] = Path(path).expanduser()
    return files
