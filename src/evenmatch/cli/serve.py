"""`evenmatch serve`, `play`, `simulate` and `relearn`, and the flags that `study run` shares with them."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from evenmatch import api
from evenmatch.api.serving import DEFAULT_DB
from evenmatch.cli import options
from evenmatch.cli.output import json_only
from evenmatch.core.errors import InputError

Host = Annotated[str, Option(metavar="H", help="The address to listen on.")]
Port = Annotated[int, Option(min=0, max=65535, metavar="N", help="0 takes any free port.")]
Db = Annotated[str, Option(metavar="URL", help="SQLite or PostgreSQL.")]
Workers = Annotated[int, Option(min=1, max=64, metavar="N", help="Server processes.")]
Origins = Annotated[
    list[str] | None, Option("--allow-origin", metavar="URL", help="Let pages from this site call. Repeatable.")
]
Opponents = Annotated[list[str] | None, Option(metavar="NAME=FILE", help="Offer your own opponent. Repeatable.")]
Controllers = Annotated[list[str] | None, Option(metavar="NAME=FILE", help="Offer your own controller. Repeatable.")]
GameFile = Annotated[Path, Argument(metavar="FILE", help="The game's TOML file.")]
Rate = Annotated[int | None, Option(min=1, metavar="N", help="Requests a minute from one address. [default: 20000]")]


def serve(
    context: typer.Context,
    host: Host = "127.0.0.1",
    port: Port = 8000,
    db: Db = DEFAULT_DB,
    workers: Workers = 1,
    origins: Origins = None,
    opponent: Opponents = None,
    controller: Controllers = None,
    rate: Rate = None,
    alpha: options.AlphaText = None,
    game: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Offer the game in this TOML file. Repeatable.")
    ] = None,
) -> None:
    def on_ready(server: api.RunningServer) -> None:
        announce(
            server,
            f"The dashboard is at {server.url}dashboard (its password is the token)",
            f"The API is described at {server.url}docs",
        )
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
        games=game or (),
    )


def simulate(
    game: GameFile,
    db: Db = DEFAULT_DB,
    players: Annotated[int, Option(min=0, max=10**6, metavar="N", help="0 removes the simulated game.")] = 300,
    days: Annotated[int, Option(min=1, max=365, metavar="N", help="They joined over so many past days.")] = 14,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Fill a copy of your game with simulated players, for a look at the dashboard before launch."""
    with json_only(as_json) as print_json:
        found = api.simulate(game, db=db, players=players, days=days, seed=seed)
        filled = (
            "{players:,} simulated players had {trials:,} trials of {game!r}. `evenmatch serve` shows it at /dashboard."
        )
        print((filled if players else "Removed {game!r}.").format(**found))
        print_json(found)


def relearn(
    game: GameFile,
    db: Db = DEFAULT_DB,
    without: Annotated[
        list[str] | None, Option(metavar="NAME", help="A player who is to teach nothing, from now on too. Repeatable.")
    ] = None,
    readmit: Annotated[
        list[str] | None, Option(metavar="NAME", help="A player who was left out, and is to teach again. Repeatable.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Learn a hosted game again from its stored trials, without chosen players. Servers may go on meanwhile."""
    with json_only(as_json) as print_json:
        found = api.relearn(game, db=db, without=without or (), readmit=readmit or ())
        print("Learned {game!r} again. Trials that it learned from: {trials:,}.".format(**found))
        print_json(found)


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
