"""The memory game's routes. The server draws the boards, scores the clicks, and shows no board twice."""

import secrets
from typing import Annotated, Any

import numpy as np
import sqlalchemy as sa
from fastapi import APIRouter, HTTPException
from pydantic import Field

from evenmatch import registry
from evenmatch.games.recall import trials
from evenmatch.games.recall.metric import Alpha
from evenmatch.server.messages import Message, RetryKey, TrialNumber, TypedName, Whole, hashed
from evenmatch.server.offer import Offer
from evenmatch.store import Database, runs
from evenmatch.store.recording import Submission, record_trial
from evenmatch.store.runs import ConflictError, Run, require_next, required_run

Milliseconds = Annotated[float, Field(ge=0)]
_MOST_BOARDS = 100
"""That one trial may be dealt, since its run keeps them all."""


class NewRecallRun(Message):
    player: TypedName = ""
    controller: str = "auto"


class Look(Message):
    """A request for a board."""

    trial: TrialNumber


class Click(Message):
    cell: Whole
    ms: Milliseconds
    """Since the targets were hidden."""


class Answer(Look):
    """The clicks on one of the boards that were dealt for a trial."""

    board: Whole
    clicks: Annotated[list[Click], Field(max_length=100)]
    shown_ms: Milliseconds
    lost_focus: bool


def _record(connection: sa.Connection, run: Run, given: Answer) -> Run:
    """Score and store an answer, unless it is a repeat. Returns the locked `run` as it then stands."""
    data = given.model_dump(include={"clicks", "shown_ms", "lost_focus"})
    if given.trial <= run.played:
        if runs.stored_trial(connection, run, given.trial).data["clicks"] != data["clicks"]:
            raise ConflictError(f"trial {given.trial} has been answered already, with other clicks")
        return run
    require_next(run, given.trial)
    dealt = run.extra.get("boards", [])
    if not dealt or given.board != len(dealt) - 1:
        raise ConflictError("this is not the board that is due: is the game open in another tab?")
    cells, difficulty = dealt[-1]
    data |= {"cells": cells, "abandoned": [board[0] for board in dealt[:-1]]}
    score = trials.score_clicks(cells, [click.cell for click in given.clicks])
    return record_trial(connection, run, Submission(given.trial, score, data, measured=difficulty), boards=[])


def _progress(connection: sa.Connection, run: Run) -> dict[str, Any]:
    """Describe a run to its page. A study's keeps back its band and difficulties, which could tell its method."""
    fields = ("trial", "score") if run.in_a_study else ("trial", "score", "difficulty")
    shown = [] if run.hidden else runs.trials_of(connection, run)
    return {
        "id": run.id,
        "band": None if run.in_a_study else run.state["band"],
        "length": run.length,
        "played": run.played,
        "show_ms": 1000 * trials.SHOW_SECONDS,
        "trials": [{name: getattr(trial, name) for name in fields} for trial in shown],
    }


def routes(database: Database, offer: Offer, alpha: Alpha | None) -> APIRouter:
    router = APIRouter(prefix="/play/recall", include_in_schema=False)

    @router.get("/options")
    def options() -> dict[str, Any]:
        return {"controllers": list(offer.controllers)}

    @router.post("/runs", status_code=201)
    def start(new: NewRecallRun, idempotency_key: RetryKey = None) -> dict[str, Any]:
        """A retry with the same key gives the same run. Someone with no name is a player of their own."""
        player, state = new.player or f"guest-{secrets.token_hex(6)}", offer.controller(new.controller)().state()
        run = runs.new_run(player, trials.GAME, state, trials.TRIALS, alpha=alpha)
        with database.writing() as connection:
            stored = runs.add_run(connection, run, hashed(idempotency_key and f"{trials.GAME}\0{idempotency_key}"))
            return _progress(connection, required_run(connection, stored.id, trials.GAME))

    @router.get("/runs/{run_id}")
    def read(run_id: str) -> dict[str, Any]:
        with database.reading() as connection:
            return _progress(connection, required_run(connection, run_id, trials.GAME))

    @router.post("/runs/{run_id}/boards")
    def deal(run_id: str, look: Look, idempotency_key: RetryKey = None) -> dict[str, Any]:
        """A board for the trial that is due. Asking again, as a reload does, gives another of the same difficulty.

        A retry with the same key gives the same board, since nobody has seen it.
        """
        with database.writing() as connection:
            run = required_run(connection, run_id, trials.GAME, lock=True)
            require_next(run, look.trial)
            dealt, key = run.extra.get("boards", []), hashed(idempotency_key)
            if dealt and key and key == run.extra.get("dealt_for"):
                return {"board": len(dealt) - 1, "cells": dealt[-1][0]}
            if len(dealt) >= _MOST_BOARDS:
                raise HTTPException(429, "this trial has had too many boards")
            # A later session goes on with the same seed, and must not show the same boards.
            before = len(run.extra.get("earlier", ())) * (run.length or 0)
            rng = np.random.default_rng([run.state["seed"], before + run.played, len(dealt)])
            board = trials.next_board(registry.restore(run.state), rng, run.extra.get("alpha"))
            runs.change_extra(connection, run, boards=[*dealt, [board.cells, board.difficulty]], dealt_for=key)
        return {"board": len(dealt), "cells": board.cells}

    @router.post("/runs/{run_id}/trials")
    def answer(run_id: str, given: Answer) -> dict[str, Any]:
        """Safe to retry: the same clicks for the same trial are stored once."""
        with database.writing() as connection:
            run = required_run(connection, run_id, trials.GAME, lock=True)
            return _progress(connection, _record(connection, run, given))

    return router
