"""Running the server, filling its database with simulated players, and having a game learned again."""

import contextlib
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evenmatch.api.arguments import AlphaSource, PathLike, alpha_of
from evenmatch.core.errors import InputError, seed_or_fresh, whole

if TYPE_CHECKING:
    from evenmatch.store import Database

DEFAULT_DB = "sqlite:///evenmatch.db"
_HIGHEST_PORT = 65535
# These only catch a slip of the finger, which would fill the machine's memory or its disk.
_MOST_WORKERS = 64
_MOST_SIMULATED_PLAYERS = 10**6
_MOST_DAYS = 365


@dataclass(frozen=True)
class RunningServer:
    """Where a server that has just started can be reached, and the token that its owner signs in with."""

    url: str
    token: str = field(repr=False)
    token_place: str
    """The file or the environment variable that holds the token."""
    participant_url: str | None = None
    """A study's one link, which ends in ID. It is refused until each person's own id takes that place."""
    pilot_url: str | None = None


def serve(
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    db: str | None = None,
    workers: int = 1,
    origins: Sequence[str] = (),
    opponents: Mapping[str, PathLike] | None = None,
    controllers: Mapping[str, PathLike] | None = None,
    rate: int | None = None,
    alpha: AlphaSource | None = None,
    protocol: PathLike | None = None,
    on_ready: Callable[[RunningServer], None] | None = None,
    games: Sequence[PathLike] = (),
) -> None:
    """Run the server, until Ctrl-C.

    It serves the two built-in games, the HTTP API, the dashboard and any study.

    Args:
        host: The address to listen on.
        port: 0 takes any free port.
        db: A SQLite or PostgreSQL URL. By default a study's own, or else sqlite:///evenmatch.db.
        workers: Server processes.
        origins: Let pages from these sites call.
        opponents: Offer your own opponents: a name for each, and its policy file.
        controllers: Offer your own controllers: a name for each, and its policy file.
        rate: The requests a minute that one address may make. By default 20000.
        alpha: The memory game's three weights (targets, components, spread), or a fit's file.
        protocol: The study's TOML file.
        on_ready: This is called once requests will be answered.
        games: Offer the games in these TOML files, each of which learns from all of its players.

    Raises:
        InputError: For bad input, before serving.
    """
    from evenmatch.research.study.protocol import load_protocol
    from evenmatch.server import running
    from evenmatch.server.app import Settings, create_app
    from evenmatch.server.limits import REQUESTS_A_MINUTE
    from evenmatch.server.owner import Token
    from evenmatch.server.study import pilot_code
    from evenmatch.store.database import sqlite_file

    port = whole(port, "the port", 0, _HIGHEST_PORT)
    workers = whole(workers, "the number of workers", 1, _MOST_WORKERS)
    study = load_protocol(Path(protocol)) if protocol else None
    if db is None:
        db = study.db if study else DEFAULT_DB
    file = sqlite_file(db)
    token = Token(Path(f"{file}.token") if file else Path(protocol or "evenmatch").with_suffix(".token"))
    settings = Settings.model_validate(
        {
            "db": db,
            "token": token.text,
            "origins": origins,
            "rate": REQUESTS_A_MINUTE if rate is None else whole(rate, "the rate", 1, sys.maxsize),
            "opponents": opponents or {},
            "controllers": controllers or {},
            "alpha": alpha_of(alpha),
            "games": [games] if isinstance(games, str | os.PathLike) else games,
            "protocol": protocol,
        }
    )

    def announce(url: str) -> None:
        queries = (f"{study.id_parameter}=ID", f"pilot={pilot_code(token.text)}") if study else ()
        study_links = [f"{url}study/?{query}" for query in queries]
        if on_ready:
            on_ready(RunningServer(url, token.text, token.place, *study_links))

    with running.listen(host, port) as listener:
        app = create_app(settings)
        token.keep()
        if token.text != settings.token:  # another server, starting at the same moment, wrote the file first
            app.state.database.close()
            app = create_app(settings := settings.model_copy(update={"token": token.text}))
        running.serve(app, settings, listener, workers, announce)


def simulate(
    game: PathLike, *, db: str = DEFAULT_DB, players: int = 300, days: int = 14, seed: int = 0
) -> dict[str, Any]:
    """Fill a copy of your game with simulated players, for a look at the dashboard before launch.

    The copy is called "NAME (simulated)", and replaces any earlier one. The real game learns nothing from it. If the
    game has a fit, the players score and leave as its people did. Otherwise their habits are made up.

    Args:
        game: The game's TOML file.
        db: The server's SQLite or PostgreSQL URL.
        players: How many simulated players. 0 removes the copy.
        days: They joined over so many past days.
        seed: The same seed gives the same result.

    Returns:
        The copy's name as `game`, and its numbers of `players` and `trials`. With a fit's leaving, `fitted` is true.

    Raises:
        InputError: For bad input.
    """
    from evenmatch.server import simulation
    from evenmatch.server.game_file import load_game
    from evenmatch.server.offer import Offer

    players = whole(players, "the number of players", 0, _MOST_SIMULATED_PLAYERS)
    days = whole(days, "the number of days", 1, _MOST_DAYS)
    seed = seed_or_fresh(seed)
    described = load_game(Path(game), Offer({}, {}))
    with _opened(db) as database:
        name, trials = simulation.simulate(database, described, players, days, seed)
    return {"game": name, "players": players, "trials": trials} | ({"fitted": True} if described.leaving else {})


def relearn(
    game: PathLike, *, db: str = DEFAULT_DB, without: Sequence[str] = (), readmit: Sequence[str] = ()
) -> dict[str, Any]:
    """Learn a hosted game again from its stored trials, without chosen players. Servers may go on meanwhile.

    It starts from the fit that the game's file names, if any.

    Args:
        game: The game's TOML file.
        db: The server's SQLite or PostgreSQL URL.
        without: Players who are to teach nothing, from now on too. They keep their runs and their own skill.
        readmit: Players who were left out, and are to teach again.

    Returns:
        The name of the `game`, and how many `trials` it learned from.

    Raises:
        InputError: For bad input, such as a name that the game does not know. Nothing is then changed.
    """
    from evenmatch.runtime.population.banks import MOST_ITEMS
    from evenmatch.runtime.population.ids import id_text, listed
    from evenmatch.server.game_file import load_game
    from evenmatch.store.database import sqlite_file
    from evenmatch.store.relearning import Relearning

    chosen = [
        [id_text(name, "a player") for name in listed(names, "the players", MOST_ITEMS)] for names in (without, readmit)
    ]
    described = load_game(Path(game), None)
    if (file := sqlite_file(db)) and not file.exists():
        raise InputError(f"there is no database {file}: give the server's --db")
    with _opened(db) as database:
        trials = Relearning(database, described).relearn(chosen[0], chosen[1], new_fit=True)
    return {"game": described.name, "trials": trials}


@contextlib.contextmanager
def _opened(db: str) -> Iterator["Database"]:
    """The database at the URL `db`, whose failure is reported as bad input."""
    from evenmatch.store import Database, UnavailableError

    try:
        with contextlib.closing(Database(db)) as database:
            yield database
    except UnavailableError as error:
        raise InputError(f"the database failed: {error}") from None
