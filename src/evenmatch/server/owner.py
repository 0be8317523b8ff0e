"""The owner's token, and the routes that need it."""

import collections
import itertools
import os
import secrets
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import sqlalchemy as sa
import tenacity
from fastapi import APIRouter, Depends, HTTPException, Query, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBasic, HTTPBasicCredentials, HTTPBearer
from pydantic import BaseModel, Field

from evenmatch.core.errors import InputError, unknown
from evenmatch.logs.writing import csv_parts
from evenmatch.server.messages import Message, PlayerName, problems
from evenmatch.server.scheduling import Lane
from evenmatch.server.upkeep import Upkeep
from evenmatch.store import Database, deleting, reading, runs, tables
from evenmatch.store.hosting import Host

TOKEN_VARIABLE = "EVENMATCH_TOKEN"
_SHORTEST_TOKEN = 16
ABOUT_THE_TOKEN = (
    f"The owner's token is in the file that the server names when it starts, or in `${TOKEN_VARIABLE}`. "
    "Send it as `Authorization: Bearer TOKEN`, or as the password with any user name."
)
_EXPORT = f"""Trials or rounds as CSV: all, or one player's or game's. `evenmatch fit` reads the trials as they are.

- `trials`: {", ".join(f"`{name}`" for name in reading.TRIAL_COLUMNS)}.
- `rounds`: {", ".join(f"`{name}`" for name in reading.ROUND_COLUMNS)}.

`run_scale`, `cells` and `band` are JSON, as is `data` unless it is plain text. Times are in UTC. Text that could
start a formula gets a `'` in front."""
_STILL_ON_THE_DISK = (
    "The rows are deleted, but copies are still on the disk, as the database is busy: is another program reading it? "
    "The server keeps trying. Send the same again to see whether they have gone."
)


class Token:
    """The owner's token: from the environment, else from `file`, else a new one."""

    def __init__(self, file: Path) -> None:
        given = os.environ.get(TOKEN_VARIABLE) or None
        self._new_file = file if given is None and not file.exists() else None
        self.place = str(file) if given is None else f"${TOKEN_VARIABLE}"
        self.text = secrets.token_hex(24) if self._new_file else self._checked(given or file)

    # A server that starts at the same moment may have made the file, and not yet filled it.
    @tenacity.retry(wait=tenacity.wait_fixed(0.1), stop=tenacity.stop_after_attempt(5), reraise=True)
    def _checked(self, source: str | Path) -> str:
        try:
            text = (source.read_text("utf-8-sig") if isinstance(source, Path) else source).strip()
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"cannot read the owner's token in {self.place}: {error}") from None
        if len(text) < _SHORTEST_TOKEN or not text.isascii():
            raise InputError(f"the owner's token in {self.place} must be {_SHORTEST_TOKEN} or more ASCII characters")
        return text

    def keep(self) -> None:
        """Write a new token to its file, which only this user can read. If another server was first, take its token."""
        if self._new_file:
            try:
                self._new_file.touch(0o600, exist_ok=False)
                self._new_file.write_text(f"{self.text}\n")
            except FileExistsError:
                self.text = self._checked(self._new_file)
            except OSError as error:
                raise InputError(f"cannot write {self.place} ({error.strerror}): set ${TOKEN_VARIABLE}") from None


def is_owner(token: str) -> Callable[..., Awaitable[bool]]:
    """Make a dependency that says whether a request has the token: as a bearer, or as a password with any user name."""
    described: dict[str, Any] = {"description": ABOUT_THE_TOKEN, "auto_error": False}

    async def has_the_token(
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(**described))],
        basic: Annotated[HTTPBasicCredentials | None, Depends(HTTPBasic(**described))],
    ) -> bool:
        given = bearer.credentials if bearer else basic.password if basic else ""
        return secrets.compare_digest(given.strip().encode(), token.encode())

    return has_the_token


def owners_router(token: str, **options: Any) -> APIRouter:
    """Make a router whose routes refuse everyone but the owner. `options` are those of an APIRouter."""

    def check(owner: Annotated[bool, Depends(is_owner(token))]) -> None:
        if not owner:
            raise HTTPException(401, "this needs the owner's token", {"WWW-Authenticate": 'Basic realm="evenmatch"'})

    return APIRouter(tags=["owner"], dependencies=[Depends(check)], responses=problems(401), **options)


async def download(lane: Lane, name: str, parts: Iterator[bytes]) -> Response:
    """Send the parts of a table as the file NAME.csv."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"', "Cache-Control": "no-store"}
    return await lane.stream(parts, "text/csv", headers)


def _csv_parts(database: Database, table: str, player: str | None, game: str | None) -> Iterator[bytes]:
    pages, columns, its_player, its_game = {
        "trials": (reading.trial_pages, reading.TRIAL_COLUMNS, tables.runs.c.player, runs.GAME),
        "rounds": (reading.round_pages, reading.ROUND_COLUMNS, tables.rounds.c.player, sa.literal(runs.FIGHT)),
    }[table]
    wanted = (column == value for column, value in ((its_player, player), (its_game, game)) if value is not None)
    return csv_parts(columns, itertools.chain.from_iterable(pages(database.reading, sa.and_(sa.true(), *wanted))))


class Listed(BaseModel):
    id: str
    player: str
    game: str
    controller: str
    played: int
    created_at: datetime


class Deleted(BaseModel):
    runs: int
    rounds: int


class Chosen(Message):
    without: list[PlayerName] = Field([], description="Players whose trials are to teach nothing, from now on too.")
    readmit: list[PlayerName] = Field([], description="Players who were left out before, and are to teach again.")


class Relearned(BaseModel):
    game: str
    trials: int = Field(description="How many it has learned from.")


def routes(database: Database, host: Host, token: str, lane: Lane, upkeep: Upkeep) -> APIRouter:
    """Make the routes by which the owner lists, exports, deletes and relearns. Long reads take turns in `lane`."""
    router, deletions = owners_router(token, prefix="/v1"), Lane(database)

    @router.get("/runs", summary="List runs", response_model=list[Listed])
    async def list_runs(
        player: PlayerName | None = None,
        offset: Annotated[int, Query(ge=0, le=10**12)] = 0,
        limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
    ) -> list[dict[str, Any]]:
        """Oldest first."""
        return await lane.read(runs.list_runs, player, offset, limit)

    @router.get("/export", summary="Export as CSV", description=_EXPORT, response_class=Response)
    async def export(
        table: Literal["trials", "rounds"] = "trials", player: PlayerName | None = None, game: PlayerName | None = None
    ) -> Response:
        return await download(lane, table, _csv_parts(database, table, player, game))

    @router.delete("/players", summary="Delete a player's data", response_model=Deleted)
    async def delete(player: PlayerName) -> dict[str, int]:
        """Every run, trial, round and answer under this name, in any game or study. It cannot be undone.
        The answer is 503 for as long as another program's read keeps the rows on the disk."""
        deleted = collections.Counter(runs=0, rounds=0)
        in_data = await deletions.read(deleting.is_in_data, player)
        while await deletions.run(deleting.delete_some, database, player, in_data, deleted):
            pass
        if not await upkeep.is_clean():
            raise HTTPException(503, _STILL_ON_THE_DISK, {"Retry-After": "5"})
        return deleted

    @router.post("/games/{name}/relearn", summary="Learn a game again", responses=problems(404, 409))
    def relearn(name: PlayerName, chosen: Chosen) -> Relearned:
        """From its fit, if it has one, and its stored trials. Players play on meanwhile, and their new trials count.
        Those left out keep their runs and their own skill. The answer comes when it is done; 409 if it is under way."""
        if name not in host.described:
            raise HTTPException(404, str(unknown("game", name, host.described or ["none"])))
        return Relearned(game=name, trials=upkeep.relearning(name).relearn(chosen.without, chosen.readmit))

    return router
