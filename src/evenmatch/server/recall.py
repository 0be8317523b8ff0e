"""The memory game's routes. The server draws the boards, and scores the clicks."""

from typing import Annotated, Any

import numpy as np
from fastapi import APIRouter, HTTPException
from pydantic import Field, StrictInt

from evenmatch import registry
from evenmatch.difficulty.controller import Controller
from evenmatch.games.recall import Board, trials
from evenmatch.server.messages import Message, PlayerName
from evenmatch.server.offer import Offer
from evenmatch.store import Store
from evenmatch.store.store import Run, Trial

Milliseconds = Annotated[float, Field(ge=0)]


class NewRun(Message):
    player: PlayerName = "guest"
    controller: str = "ppo"


class Click(Message):
    cell: StrictInt
    ms: Milliseconds
    """Since the targets were hidden."""


class Answer(Message):
    trial: Annotated[StrictInt, Field(ge=1, le=trials.TRIALS)]
    clicks: Annotated[list[Click], Field(max_length=100)]
    shown_ms: Milliseconds


def _board(controller: Controller) -> Board:
    """The board that is due. It follows from the controller's state, so asking again gives the same one."""
    state = controller.state()
    return trials.next_board(controller, np.random.default_rng([state["seed"], state["trials"]]))


def _progress(run: Run) -> dict[str, Any]:
    controller, done = registry.restore(run.state), len(run.trials)
    return {
        "band": [*controller.band],
        "length": trials.TRIALS,
        "show_ms": 1000 * trials.SHOW_SECONDS,
        "trials": [{"trial": t.trial, "difficulty": t.difficulty, "score": t.score} for t in run.trials],
        "next": {"trial": done + 1, "cells": _board(controller).cells} if done < trials.TRIALS else None,
    }


def routes(store: Store, offer: Offer) -> APIRouter:
    router = APIRouter(prefix="/play/recall")

    def find(run_id: str) -> Run:
        if (run := store.run(run_id)) is None:
            raise HTTPException(404, "there is no such run")
        return run

    @router.get("/options")
    def options() -> dict[str, Any]:
        return {"controllers": list(offer.controllers)}

    @router.post("/runs", status_code=201)
    def start(new: NewRun) -> dict[str, Any]:
        state = offer.controller(new.controller).state()
        return {"id": store.add_run(new.player, trials.GAME, state), **_progress(Run(state, []))}

    @router.post("/runs/{run_id}/trials")
    def answer(run_id: str, given: Answer) -> dict[str, Any]:
        """Safe to retry: the same clicks for the same trial are stored once."""
        run, clicks = find(run_id), [click.model_dump() for click in given.clicks]
        if given.trial == len(run.trials) + 1:
            controller = registry.restore(run.state)
            board = _board(controller)
            score = trials.score_clicks(board.cells, [click.cell for click in given.clicks])
            controller.tell(score)
            data = {"cells": board.cells, "clicks": clicks, "shown_ms": given.shown_ms}
            store.add_trial(run_id, Trial(given.trial, board.difficulty, score, data), controller.state())
            run = find(run_id)
        if given.trial > len(run.trials):
            raise HTTPException(409, f"trial {len(run.trials) + 1} comes before trial {given.trial}")
        if run.trials[given.trial - 1].data["clicks"] != clicks:
            raise HTTPException(409, f"trial {given.trial} has been answered already, with other clicks")
        return _progress(run)

    return router
