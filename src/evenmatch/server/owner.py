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
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBasic, HTTPBasicCredentials, HTTPBearer
from pydantic import BaseModel

from evenmatch.core.errors import InputError
from evenmatch.logs.writing import csv_parts
from evenmatch.server.messages import PlayerName, problems
from evenmatch.server.scheduling import Lane
from evenmatch.server.upkeep import Upkeep
from evenmatch.store import Database, deleting, reading, runs, tables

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


def _is_meant(request: Request) -> bool:
    """Whether a password shows the owner's will. A browser adds it by itself, even to what another site's page sends.

    So a change must come from our own pages, whichever sites are allowed to call. Other programs name no site.
    """
    if request.method == "GET":
        return True
    if site := request.headers.get("sec-fetch-site"):
        return site == "same-origin"
    origin = request.headers.get("origin")
    return origin is None or origin.partition("://")[2] == request.headers.get("host")


def is_owner(token: str) -> Callable[..., Awaitable[bool]]:
    """Make a dependency that says whether a request has the token: as a bearer, or as a password with any user name."""
    described: dict[str, Any] = {"description": ABOUT_THE_TOKEN, "auto_error": False}

    async def has_the_token(
        request: Request,
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(**described))],
        basic: Annotated[HTTPBasicCredentials | None, Depends(HTTPBasic(**described))],
    ) -> bool:
        given = bearer.credentials if bearer else basic.password if basic and _is_meant(request) else ""
        return secrets.compare_digest(given.strip().encode(), token.encode())

    return has_the_token


def owners_router(token: str, **options: Any) -> APIRouter:
    """Make a router whose routes refuse everyone but the owner. `options` are those of an APIRouter."""

    def check(request: Request, owner: Annotated[bool, Depends(is_owner(token))]) -> None:
        if not (owner or _is_meant(request)):  # a 401 would have the browser ask for the password
            raise HTTPException(403, "a page of another site cannot do this with the owner's password")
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


def routes(database: Database, token: str, lane: Lane, upkeep: Upkeep) -> APIRouter:
    """Make the routes by which the owner lists, exports and deletes. Long reads take turns in `lane`."""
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

    return router
