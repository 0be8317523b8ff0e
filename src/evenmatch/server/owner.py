"""The owner's token, and the routes that need it."""

import os
import secrets
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Depends, HTTPException, Query, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBasic, HTTPBasicCredentials, HTTPBearer
from pydantic import BaseModel

from evenmatch.core.errors import InputError
from evenmatch.logs.writing import as_csv
from evenmatch.server.messages import PlayerName, Problem
from evenmatch.store import Database, reading, runs, studies, tables

TOKEN_VARIABLE, _SHORTEST_TOKEN = "EVENMATCH_TOKEN", 16


class Token:
    """The owner's token: from the environment, else from `file`, else a new one."""

    def __init__(self, file: Path) -> None:
        given = os.environ.get(TOKEN_VARIABLE) or None
        self._new_file = file if given is None and not file.exists() else None
        self.place = str(file) if given is None else f"${TOKEN_VARIABLE}"
        try:
            self.text = secrets.token_hex(24) if self._new_file else (given or file.read_text("utf-8-sig")).strip()
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"cannot read the owner's token in {self.place}: {error}") from None
        if len(self.text) < _SHORTEST_TOKEN or not self.text.isascii():
            raise InputError(f"the owner's token in {self.place} must be {_SHORTEST_TOKEN} or more ASCII characters")

    def keep(self) -> None:
        """Write a new token to its file, which only this user can read."""
        if self._new_file:
            try:
                self._new_file.touch(0o600)
                self._new_file.write_text(f"{self.text}\n")
            except OSError as error:
                raise InputError(f"cannot write {self.place} ({error.strerror}): set ${TOKEN_VARIABLE}") from None


def owner_only(token: str) -> Callable[..., None]:
    """A dependency. Programs send the token as a bearer; a browser asks for it as a password, with any user name."""

    def check(
        bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
        basic: Annotated[HTTPBasicCredentials | None, Depends(HTTPBasic(auto_error=False))],
    ) -> None:
        given = bearer.credentials if bearer else basic.password if basic else ""
        if not secrets.compare_digest(given.strip().encode(), token.encode()):
            raise HTTPException(401, "this needs the owner's token", {"WWW-Authenticate": 'Basic realm="evenmatch"'})

    return check


def download(name: str, data: bytes) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(data, headers=headers, media_type="text/csv")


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


def routes(database: Database, token: str) -> APIRouter:
    refused: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in (401, 422)}
    router = APIRouter(prefix="/v1", tags=["owner"], dependencies=[Depends(owner_only(token))], responses=refused)

    @router.get("/runs", summary="List runs", response_model=list[Listed])
    def list_runs(
        player: PlayerName | None = None,
        offset: Annotated[int, Query(ge=0, le=10**12)] = 0,
        limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
    ) -> list[dict[str, Any]]:
        """Oldest first."""
        with database.reading() as connection:
            return runs.list_runs(connection, player, offset, limit)

    @router.get("/export", summary="Export as CSV", response_class=Response)
    def export(table: Literal["trials", "rounds"] = "trials", player: PlayerName | None = None) -> Response:
        """Everyone's trials or rounds, or one player's. `evenmatch fit` reads the trials as they are."""
        owner = (tables.runs if table == "trials" else tables.rounds).c.player
        which = sa.true() if player is None else owner == player
        with database.reading() as connection:
            if table == "trials":
                return download("trials.csv", as_csv(reading.TRIAL_COLUMNS, reading.trial_records(connection, which)))
            return download("rounds.csv", as_csv(reading.ROUND_COLUMNS, reading.round_records(connection, which)))

    @router.delete("/players", summary="Delete a player's data", response_model=Deleted)
    def delete(player: PlayerName) -> dict[str, int]:
        """Every run, trial, round and answer under this name, in any game or study. It cannot be undone."""
        with database.writing() as connection:
            deleted = studies.delete_player(connection, player)
        database.scrub()
        return deleted

    return router
