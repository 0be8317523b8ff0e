"""The application: both games' routes and pages."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from evenmatch.basics import InputError
from evenmatch.server import fight, recall
from evenmatch.server.arena import Arena
from evenmatch.server.messages import explain
from evenmatch.server.offer import Offer
from evenmatch.store import Store


def create_app(store: Store, offer: Offer) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from other sites.
    app = FastAPI(title="evenmatch", openapi_url=None)
    app.state.arena = Arena()

    @app.exception_handler(InputError)
    @app.exception_handler(RequestValidationError)
    def refuse(request: Request, error: Exception) -> JSONResponse:
        detail = explain(error.errors()) if isinstance(error, RequestValidationError) else str(error)
        return JSONResponse({"detail": detail}, 422)

    @app.get("/health")
    def health() -> dict[str, str]:
        return {"status": "ready"}

    app.include_router(recall.routes(store, offer))
    app.include_router(fight.routes(store, offer, app.state.arena))
    # Some Windows machines call .js plain text, and browsers refuse that as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    return app
