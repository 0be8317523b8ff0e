"""The routes by which the owner changes a hosted game while it is played."""

import dataclasses
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path
from pydantic import BaseModel, Field, StrictBool, StrictStr

from evenmatch.core.errors import unknown
from evenmatch.server.dashboard import SIMULATED
from evenmatch.server.messages import Message, PlayerName, Whole, problems
from evenmatch.server.owner import owners_router
from evenmatch.server.upkeep import Upkeep
from evenmatch.store import Database, decisions, tables
from evenmatch.store.hosting import Host
from evenmatch.store.models import StoredModel, without_players


class Chosen(Message):
    without: list[PlayerName] = Field([], description="Players whose trials are to teach nothing, from now on too.")
    readmit: list[PlayerName] = Field([], description="Players who were left out before, and are to teach again.")


class Relearned(BaseModel):
    game: str
    trials: int = Field(description="How many it has learned from.")


class Retiring(Message):
    item: Whole | StrictStr
    retired: StrictBool = Field(True, description="False brings it back.")


def routes(database: Database, host: Host, token: str, upkeep: Upkeep) -> APIRouter:
    router = owners_router(token, prefix="/v1/games/{name}")

    @router.post("/relearn", summary="Learn a game again", responses=problems(404, 409))
    def relearn(name: PlayerName, chosen: Chosen) -> Relearned:
        """From its fit, if it has one, and its stored trials. Players play on meanwhile, and their new trials count.
        Those left out keep their runs and their own skill. The answer comes when it is done; 409 if it is under way."""
        if not (game := host.described.get(real := name.removesuffix(SIMULATED))):
            raise HTTPException(404, str(unknown("game", real, host.described or ["none, as no --game was given"])))
        if name != real:
            game = dataclasses.replace(game, name=name, new=without_players(game.new, game.new.seed))
        return Relearned(game=name, trials=upkeep.relearning(game).relearn(chosen.without, chosen.readmit))

    @router.post("/retire", summary="Retire an item", responses=problems(404, 409))
    def retire(name: PlayerName, chosen: Retiring) -> Retiring:
        """It is no longer chosen, even after a restart with a file that lists it. What was learned of it stays."""
        with database.writing() as connection:
            decisions.retire(connection, StoredModel(name), chosen.item, chosen.retired)
        return chosen

    @router.post("/tests/{number}/end", summary="End a test", status_code=204, responses=problems(404, 409))
    def end(name: PlayerName, number: Annotated[int, Path(ge=1)]) -> None:
        """Its results stay as they are, and everyone plays by the game's own settings. No test begins until the arms in
        the game's file change."""
        with database.writing() as connection:
            decisions.end_test(connection, StoredModel(name), number, tables.now().timestamp())

    return router
