"""The fight's routes: what its page needs to know, and the WebSocket that it plays through."""

import contextlib
from typing import Any

import numpy as np
from fastapi import APIRouter, WebSocket
from fastapi.responses import JSONResponse

from evenmatch.core.errors import InputError
from evenmatch.games.fight import rules, versions
from evenmatch.games.fight.players import shared_rules
from evenmatch.research.study.conduct import Study
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.opponent import Opponent
from evenmatch.server import limits
from evenmatch.server.arena import Arena
from evenmatch.server.bout import frame
from evenmatch.server.offer import Offer
from evenmatch.server.visit import PAUSE_SECONDS, Visit
from evenmatch.store import Database, runs


def describe(name: str, agent: Agent) -> dict[str, Any]:
    header = agent.header
    return {
        "name": name,
        "versioned_name": agent.name,
        "band": [*header.band],
        "limits": header.band_limits and [*header.band_limits],
        "holds_band": agent.has_dials,
        "takes_strength": header.takes_strength,
        "rules": shared_rules([agent]).version,
    }


def _drawn(version: versions.Rules, idle: Agent) -> dict[str, Any]:
    return {
        "stage": version.stage,
        "attacks": {"punch": version.punch._asdict(), "kick": version.kick._asdict()},
        "first_frame": frame(rules.start(1, False, np, version), 0, Opponent(idle)) | {"balanced": False},
    }


def routes(database: Database, offer: Offer, arena: Arena, study: Study | None) -> APIRouter:
    router, visits = APIRouter(prefix="/play/fight", include_in_schema=False), set[WebSocket]()

    @router.get("/opponents")
    def opponents() -> list[dict[str, Any]]:
        """What the page needs to offer the dials, and to say what each opponent does."""
        return [describe(name, agent) for name, agent in offer.opponents.items()]

    @router.get("/rules")
    def timing() -> dict[str, Any]:
        """What the page needs to time its drawing."""
        return {
            "ticks_per_second": rules.TICKS_PER_SECOND,
            "pause_seconds": PAUSE_SECONDS,
            "newest": versions.NEWEST.version,
            "versions": {one.version: _drawn(one, offer.opponents["idle"]) for one in versions.ALL},
        }

    @router.get("/runs/{run_id}")
    def progress(run_id: str) -> dict[str, Any]:
        """How far a study's run has got. It says nothing of the opponent."""
        with database.reading() as connection:
            run = runs.required_run(connection, run_id, runs.FIGHT)
        found = {"played": run.played, "length": run.length, "finished": run.finished}
        with contextlib.suppress(InputError):  # The round itself is refused then, with the reason.
            found |= {"rules": study.rules(run).version} if study else {}
        return found

    @router.websocket("")
    async def fight(socket: WebSocket) -> None:
        if len(visits) >= limits.MOST_FIGHTS:
            full = JSONResponse({"detail": "the server has as many fights as it can run"}, 429, {"Retry-After": "30"})
            return await socket.send_denial_response(full)
        visits.add(socket)
        try:
            await socket.accept()
            return await Visit(socket, arena, database, offer, study).serve()
        finally:
            visits.remove(socket)

    return router
