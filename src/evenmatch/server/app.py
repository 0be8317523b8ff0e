"""The application: every route and page, from plain settings."""

import functools
import logging
import mimetypes
import os
from importlib import resources
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel

from evenmatch.core.errors import InputError
from evenmatch.research.study.conduct import Study
from evenmatch.research.study.enrolment import ClosedError
from evenmatch.research.study.protocol import load_protocol
from evenmatch.server import api, dashboard, fight, health, limits, managing, owner, recall, researcher, study
from evenmatch.server.arena import Arena
from evenmatch.server.game_file import load_game
from evenmatch.server.messages import explain
from evenmatch.server.offer import Offer
from evenmatch.server.scheduling import Lane
from evenmatch.server.upkeep import Upkeep
from evenmatch.store import Database, UnavailableError, runs
from evenmatch.store.hosting import Host
from evenmatch.store.proof import NoProofError

SETTINGS_VARIABLE = "EVENMATCH_WORKER_SETTINGS"
_STATUSES: dict[type, int] = {NoProofError: 403, runs.NoSuchRunError: 404, runs.ConflictError: 409}
_DESCRIPTION = f"""Adaptive difficulty for games in any language. Start a run, then report each trial's score, and
you are told the next difficulty.

A body may have {limits.MOST_BYTES} bytes, and nest {limits.MOST_NESTING} deep. Text may hold anything but a NUL.

A game's routes need no token: a run's id is its key. {owner.ABOUT_THE_TOKEN}"""


class Settings(BaseModel):
    """What `evenmatch.api.serve` was given, in a form that can be handed to each worker."""

    db: str
    token: str
    origins: list[str] = []
    workers: int = 1
    rate: int = limits.REQUESTS_A_MINUTE
    opponents: dict[str, Path] = {}
    controllers: dict[str, Path] = {}
    alpha: tuple[float, ...] | None = None
    games: list[Path] = []
    protocol: Path | None = None
    simulation_seed: int | None = None
    """With this, those who enrol are marked as simulated, and their orders and boards can be repeated."""


def in_a_worker() -> FastAPI:
    """Make the application in one of uvicorn's processes, which finds the settings in its environment."""
    return create_app(Settings.model_validate_json(os.environ[SETTINGS_VARIABLE]))


def create_app(settings: Settings) -> FastAPI:
    """Make the application. All is checked before the database is opened, which is closed when it stops."""
    offer = Offer(settings.opponents, settings.controllers)
    origins = [origin if origin in ("*", "null") else limits.origin_of(origin) for origin in settings.origins]
    running, host = None, Host([load_game(path, offer) for path in settings.games])
    if settings.protocol:
        own_files = settings.controllers | settings.opponents
        running = Study(load_protocol(settings.protocol), own_files, settings.simulation_seed)
        origins += study.checked_origins(running, settings.db)
    database = Database(settings.db, settings.workers)
    try:
        with database.writing() as connection:
            host.open(connection)
    except (InputError, UnavailableError) as error:
        database.close()
        raise InputError(str(error)) from None
    upkeep, owners_lane = Upkeep(database, host), Lane(database)
    app = FastAPIOffline(
        title="evenmatch",
        version=version("evenmatch"),
        description=_DESCRIPTION,
        redoc_url=None,
        lifespan=upkeep.lifespan,
    )
    app.state.arena, app.state.database = Arena(), database
    app.add_middleware(limits.Gate, origins=origins, rate=settings.rate)
    if origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=origins,
            allow_methods=["GET", "POST"],
            allow_headers=["*"],
            allow_private_network=True,
            expose_headers=["Retry-After"],
        )

    @app.exception_handler(InputError)
    @app.exception_handler(RequestValidationError)
    async def refuse(request: Request, error: Exception) -> JSONResponse:
        detail = explain(error.errors()) if isinstance(error, RequestValidationError) else str(error)
        return JSONResponse({"detail": detail}, _STATUSES.get(type(error), 422))

    @app.exception_handler(UnavailableError)
    async def fail(request: Request, error: Exception) -> JSONResponse:
        logging.getLogger(__name__).error("the database failed: %s", error)
        return JSONResponse({"detail": "The database is not available. Try again."}, 503, {"Retry-After": "1"})

    app.include_router(api.routes(database, offer, host, settings.token, upkeep.reviews))
    app.include_router(health.routes(database))
    app.include_router(owner.routes(database, settings.token, owners_lane, upkeep))
    app.include_router(managing.routes(database, host, settings.token, upkeep))
    app.include_router(dashboard.routes(database, settings.token))
    app.include_router(recall.routes(database, offer, settings.alpha))
    app.include_router(fight.routes(database, offer, app.state.arena, running))
    if running:
        running.open(database)
        app.add_exception_handler(ClosedError, functools.partial(study.closed, running, upkeep))
        app.include_router(study.routes(database, running, settings.token))
        app.include_router(researcher.routes(database, running, settings.token, owners_lane))
        if running.page_folder:
            app.mount(f"/{study.OWN_PAGE}", StaticFiles(directory=running.page_folder, html=True))
    # Some Windows machines call .js plain text, and browsers refuse that as a module.
    for suffix in (".js", ".mjs"):
        mimetypes.add_type("text/javascript", suffix)
    app.mount("/kit", StaticFiles(directory=str(resources.files("evenmatch_kits") / "web")))
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
