"""What the routes' messages have in common."""

from collections.abc import Sequence
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import HTTPException
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from evenmatch.store.runs import Run, find_run

PlayerName = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
TrialNumber = Annotated[int, Field(ge=1, le=2**31 - 1, strict=True)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Problem(BaseModel):
    detail: str


def explain(errors: Sequence[Any]) -> str:
    """The first of pydantic's errors, as one line."""
    return f"{'.'.join(map(str, errors[0]['loc'])) or 'the message'}: {errors[0]['msg']}"


def required_run(connection: sa.Connection, run_id: str, game: str, lock: bool = False) -> Run:
    return of_game(find_run(connection, run_id, lock), game)


def of_game(run: Run | None, game: str) -> Run:
    """A run is played only through the routes of its own game."""
    if run is None or run.game != game:
        raise HTTPException(404, "there is no such run")
    return run


def require_next(run: Run, trial: int) -> None:
    if run.finished:
        raise HTTPException(409, f"this run ended with trial {run.played}")
    if trial != run.played + 1:
        raise HTTPException(409, f"trial {run.played + 1} comes before trial {trial}")
