"""The owner's route that has a hosted game learned again, and the reviews that the server makes by itself."""

import contextlib
import logging
import threading
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from evenmatch.core.errors import InputError, unknown
from evenmatch.server.messages import Message, PlayerName, Problem
from evenmatch.server.owner import owner_only
from evenmatch.store import Database, UnavailableError
from evenmatch.store.hosting import Host
from evenmatch.store.relearning import Relearning, Steps
from evenmatch.store.runs import ConflictError

_PAUSE_SECONDS = 0.25


class Chosen(Message):
    without: list[PlayerName] = Field([], description="Players whose trials are to teach nothing, from now on too.")
    readmit: list[PlayerName] = Field([], description="Players who were left out before, and are to teach again.")


class Relearned(BaseModel):
    game: str
    trials: int = Field(description="How many it has learned from.")


def routes(database: Database, host: Host, token: str) -> APIRouter:
    stopping = threading.Event()

    def finish(steps: Steps) -> None:
        with contextlib.closing(steps):
            for _ in steps:
                if stopping.is_set():
                    raise UnavailableError("the server is stopping")

    def review() -> None:
        while not stopping.wait(_PAUSE_SECONDS):
            for name in host.to_review & host.described.keys():
                host.to_review.discard(name)
                try:
                    finish(Relearning(database, host.described[name]).review())
                except (ConflictError, UnavailableError):
                    host.to_review.add(name)
                except InputError as error:
                    logging.getLogger(__name__).warning("%s", error)

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        stopping.clear()
        (reviewing := threading.Thread(target=review, daemon=True)).start()
        yield
        stopping.set()
        await run_in_threadpool(reviewing.join)

    refused: dict[int | str, dict[str, Any]] = {status: {"model": Problem} for status in (401, 404, 409, 422, 503)}
    router = APIRouter(tags=["owner"], dependencies=[Depends(owner_only(token))], responses=refused, lifespan=lifespan)

    @router.post("/v1/games/{name}/relearn", summary="Learn a game again")
    def relearn(name: PlayerName, chosen: Chosen) -> Relearned:
        """From its fit, if it has one, and its stored trials. Players play on meanwhile, and their new trials count.
        Those left out keep their runs and their own skill. The answer comes when it is done; 409 if it is under way."""
        if name not in host.described:
            raise HTTPException(404, str(unknown("game", name, host.described or ["none"])))
        job = Relearning(database, host.described[name])
        finish(job.relearn(chosen.without, chosen.readmit))
        return Relearned(game=name, trials=job.trials)

    return router
