"""The owner's token, and the routes that need it."""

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
from pydantic import BaseModel

from evenmatch.core.errors import InputError
from evenmatch.logs.writing import as_csv
from evenmatch.server.erasing import Eraser
from evenmatch.server.lane import Lane
from evenmatch.server.messages import PlayerName, Problem
from evenmatch.store import Database, reading, runs, tables

TOKEN_VARIABLE, _SHORTEST_TOKEN = "EVENMATCH_TOKEN", 16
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
    """A dependency. Programs send the token as a bearer; a browser asks for it as a password, with any user name."""
    described: dict[str, Any] = {"description": ABOUT_THE_TOKEN, "auto_error": False}

    async def has_the_token(
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(**described))],
        basic: Annotated[HTTPBasicCredentials | None, Depends(HTTPBasic(**described))],
    ) -> bool:
        given = bearer.credentials if bearer else basic.password if basic else ""
        return secrets.compare_digest(given.strip().encode(), token.encode())

    return has_the_token


def owner_only(token: str) -> Callable[..., None]:
    """A dependency that refuses everyone else."""

    def check(owner: Annotated[bool, Depends(is_owner(token))]) -> None:
        if not owner:
            raise HTTPException(401, "this needs the owner's token", {"WWW-Authenticate": 'Basic realm="evenmatch"'})

    return check


async def download(lane: Lane, name: str, parts: Iterator[bytes]) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"', "Cache-Control": "no-store"}
    return await lane.stream(parts, "text/csv", headers)


def _csv_parts(database: Database, table: str, player: str | None, game: str | None) -> Iterator[bytes]:
    pages, columns, its_player, its_game = {
        "trials": (reading.trial_pages, reading.TRIAL_COLUMNS, tables.runs.c.player, runs.GAME),
        "rounds": (reading.round_pages, reading.ROUND_COLUMNS, tables.rounds.c.player, sa.literal(runs.FIGHT)),
    }[table]
    wanted = (column == value for column, value in ((its_player, player), (its_game, game)) if value is not None)
    heading = as_csv(columns, [])
    for number, page in enumerate(pages(database.reading, sa.and_(sa.true(), *wanted))):
        yield as_csv(columns, page).removeprefix(heading if number else b"")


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


def routes(database: Database, token: str, lane: Lane, eraser: Eraser) -> APIRouter:
    refused: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in (401, 422, 503)}
    router = APIRouter(prefix="/v1", tags=["owner"], dependencies=[Depends(owner_only(token))], responses=refused)

    @router.get("/runs", summary="List runs", response_model=list[Listed])
    async def list_runs(
        player: PlayerName | None = None,
        offset: Annotated[int, Query(ge=0, le=10**12)] = 0,
        limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
    ) -> list[dict[str, Any]]:
        """Oldest first."""

        def listed() -> list[dict[str, Any]]:
            with database.reading() as connection:
                return runs.list_runs(connection, player, offset, limit)

        return await lane.run(listed)

    @router.get("/export", summary="Export as CSV", description=_EXPORT, response_class=Response)
    async def export(
        table: Literal["trials", "rounds"] = "trials", player: PlayerName | None = None, game: PlayerName | None = None
    ) -> Response:
        return await download(lane, table, _csv_parts(database, table, player, game))

    @router.delete("/players", summary="Delete a player's data", response_model=Deleted)
    async def delete(player: PlayerName) -> dict[str, int]:
        """Every run, trial, round and answer under this name, in any game or study. It cannot be undone.
        The answer is 503 for as long as another program's read keeps the rows on the disk."""
        deleted = await eraser.delete_player(player)
        if not await eraser.is_clean():
            raise HTTPException(503, _STILL_ON_THE_DISK, {"Retry-After": "5"})
        return deleted

    return router
