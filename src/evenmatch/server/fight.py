"""The fight's routes. One WebSocket carries one person's rounds; docs/playing.md lists its messages."""

import asyncio
import contextlib
import logging
from typing import Annotated, Any, Literal

import anyio
from fastapi import APIRouter, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from pydantic import Field, TypeAdapter, ValidationError

from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight import rules
from evenmatch.opponents.opponent import Opponent
from evenmatch.research.study.conduct import Study
from evenmatch.server import limits, rounds
from evenmatch.server.arena import Arena
from evenmatch.server.bout import Bout, frame
from evenmatch.server.messages import Message, PlayerName, explain
from evenmatch.server.offer import Offer
from evenmatch.store import Database, UnavailableError


class Dial(Message):
    type: Literal["dial"]
    band: tuple[float, float] | None = None
    player_wins: float | None = None


class Start(Message):
    type: Literal["start"]
    player: PlayerName = "guest"
    opponent: str = "fight"
    band: tuple[float, float] | None = None
    player_wins: float | None = None
    stamina: bool = False
    run: str | None = None
    """A study's run, which then settles all the rest."""


class Blur(Message):
    type: Literal["blur"]


class Hold(Message):
    type: Literal["hold"]
    action: str


_MESSAGE: TypeAdapter[Any] = TypeAdapter(Annotated[Start | Dial | Hold | Blur, Field(discriminator="type")])


class Visit:
    """One connection. The opponent lasts from round to round, so that it can aim at a win rate."""

    def __init__(self, socket: WebSocket, arena: Arena, database: Database, offer: Offer, study: Study | None) -> None:
        self._socket, self._arena, self._database, self._offer, self._study = socket, arena, database, offer, study
        self._opponent: Opponent | None = None
        self._bout: Bout | None = None
        self._showing: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        rate = limits.Window(limits.MESSAGES_A_SECOND, 1)
        try:
            while (received := await self._receive())["type"] != "websocket.disconnect":
                if rate.wait():
                    return await self._socket.close(1008, "too many messages")
                try:
                    await self._handle(_MESSAGE.validate_json(received.get("text") or received.get("bytes") or ""))
                except ValidationError as error:
                    await self._send({"type": "error", "message": explain(error.errors())})
                except (InputError, HTTPException) as error:
                    await self._send({"type": "error", "message": getattr(error, "detail", str(error))})
                except UnavailableError:
                    await self._send({"type": "error", "message": "The database is not available."})
        except TimeoutError:
            await self._socket.close(1000, "idle")
        finally:
            if self._bout:
                self._arena.leave(self._bout)
                self._bout.frames.put_nowait(None)
            if self._showing:
                with anyio.CancelScope(shield=True):
                    await self._showing

    async def _receive(self) -> Any:
        async with asyncio.timeout(limits.IDLE_SECONDS):
            return await self._socket.receive()

    async def _handle(self, message: Start | Dial | Hold | Blur) -> None:
        if isinstance(message, Start):
            await self._start(message)
        elif isinstance(message, Hold):
            if message.action not in rules.ACTIONS:
                raise unknown("action", message.action, rules.ACTIONS)
            if self._bout:
                self._bout.keys.hold(rules.ACTIONS.index(message.action))
        elif isinstance(message, Blur):
            if self._bout:
                self._bout.lost_focus = True
        elif (message.band is None) == (message.player_wins is None):
            raise InputError("a dial sets either band or player_wins")
        elif self._bout and self._bout.run:
            raise InputError("a study's round has no dials")
        elif self._bout and message.band:
            self._bout.opponent.band = message.band
        elif self._bout:
            self._bout.opponent.player_wins = message.player_wins

    async def _start(self, start: Start) -> None:
        if self._bout:
            raise InputError("a round is under way")
        if start.run is not None:
            run, opponent = await run_in_threadpool(rounds.next_in_study, self._database, self._study, start.run)
            self._bout = Bout(run.player, opponent, False, run)
        else:
            new, old = (
                Opponent(self._offer.opponent(start.opponent), start.band, None, start.player_wins),
                self._opponent,
            )
            same_aim = (
                old and new.player_wins is not None and (old.name, old.player_wins) == (new.name, new.player_wins)
            )
            self._opponent = old if old and same_aim else new
            self._bout = Bout(start.player, self._opponent, start.stamina)
        self._arena.join(self._bout)
        self._showing = asyncio.create_task(self._show(self._bout))

    async def _show(self, bout: Bout) -> None:
        """Send each frame, then store the round, and only then announce its end."""
        while shown := await bout.frames.get():
            await self._send(shown | {"band": None, "balanced": False} if bout.run else shown)
        if (result := bout.result()) is None:
            return
        bout.opponent.reset(result["opponent_health"] - result["player_health"])
        try:
            told = {"stored": True} | await run_in_threadpool(rounds.store, self._database, bout.run, result)
        except UnavailableError as error:
            logging.getLogger(__name__).error("a round could not be stored: %s", error)
            told = {"stored": False}
        self._bout = None
        shown_to_all = ("ending", "seconds", "player_health", "opponent_health")
        await self._send(
            {"type": "end", **told, **{name: result[name] for name in (shown_to_all if bout.run else result)}}
        )

    async def _send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the person has gone, as `serve` will see
            await self._socket.send_json(message)


def routes(database: Database, offer: Offer, arena: Arena, study: Study | None) -> APIRouter:
    router, visits = APIRouter(prefix="/play/fight", include_in_schema=False), set[WebSocket]()

    @router.get("/opponents")
    def opponents() -> list[dict[str, Any]]:
        """What the page needs to offer the dials."""
        headers = {name: agent.header for name, agent in offer.opponents.items()}
        return [
            {"name": name, "band": [*header.band], "limits": header.band_limits and [*header.band_limits]}
            for name, header in headers.items()
        ]

    @router.get("/rules")
    def timing() -> dict[str, Any]:
        """What the page needs to time its drawing."""
        return {
            "ticks_per_second": rules.TICKS_PER_SECOND,
            "stage": rules.STAGE,
            "attacks": {"punch": rules.PUNCHING._asdict(), "kick": rules.KICKING._asdict()},
            "first_frame": frame(rules.start(1), 0, Opponent(offer.opponents["idle"])) | {"balanced": False},
        }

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
