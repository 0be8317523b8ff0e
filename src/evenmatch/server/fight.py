"""The fight's routes. One WebSocket carries one person's rounds; docs/playing.md lists its messages."""

import asyncio
import contextlib
import logging
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import anyio
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy.exc import DBAPIError

from evenmatch.basics import InputError, unknown
from evenmatch.games.fight import rules
from evenmatch.opponents.opponent import Opponent
from evenmatch.server.arena import Arena
from evenmatch.server.bout import Bout, frame
from evenmatch.server.messages import Message, PlayerName, explain
from evenmatch.server.offer import Offer
from evenmatch.store import Store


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


class Hold(Message):
    type: Literal["hold"]
    action: str


_MESSAGE: TypeAdapter[Start | Dial | Hold] = TypeAdapter(Annotated[Start | Dial | Hold, Field(discriminator="type")])


class Visit:
    """One connection. The opponent lasts from round to round, so that it can aim at a win rate."""

    def __init__(self, socket: WebSocket, arena: Arena, store: Store, offer: Offer) -> None:
        self._socket, self._arena, self._store, self._offer = socket, arena, store, offer
        self._opponent: Opponent | None = None
        self._bout: Bout | None = None
        self._showing: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        try:
            while (received := await self._socket.receive())["type"] != "websocket.disconnect":
                try:
                    self._handle(_MESSAGE.validate_json(received.get("text") or received.get("bytes") or ""))
                except ValidationError as error:
                    await self._send({"type": "error", "message": explain(error.errors())})
                except InputError as error:
                    await self._send({"type": "error", "message": str(error)})
        finally:
            if self._bout:
                self._arena.leave(self._bout)
                self._bout.frames.put_nowait(None)
            if self._showing:
                with anyio.CancelScope(shield=True):
                    await self._showing

    def _handle(self, message: Start | Dial | Hold) -> None:
        if isinstance(message, Start):
            self._start(message)
        elif isinstance(message, Hold):
            if message.action not in rules.ACTIONS:
                raise unknown("action", message.action, rules.ACTIONS)
            if self._bout:
                self._bout.keys.hold(rules.ACTIONS.index(message.action))
        elif (message.band is None) == (message.player_wins is None):
            raise InputError("a dial sets either band or player_wins")
        elif self._bout and message.band:
            self._bout.opponent.band = message.band
        elif self._bout:
            self._bout.opponent.player_wins = message.player_wins

    def _start(self, start: Start) -> None:
        if self._bout:
            raise InputError("a round is under way")
        new, old = (
            Opponent(self._offer.opponent(start.opponent), start.band, None, start.player_wins),
            self._opponent,
        )
        same_aim = old and new.player_wins is not None and (old.name, old.player_wins) == (new.name, new.player_wins)
        self._opponent = old if old and same_aim else new
        self._bout = Bout(start.player, self._opponent, start.stamina)
        self._arena.join(self._bout)
        self._showing = asyncio.create_task(self._show(self._bout))

    async def _show(self, bout: Bout) -> None:
        """Send each frame, then store the round, and only then announce its end."""
        while shown := await bout.frames.get():
            await self._send(shown)
        if (result := bout.result()) is None:
            return
        bout.opponent.reset(result["opponent_health"] - result["player_health"])
        try:
            await run_in_threadpool(self._store.add_round, result)
            stored = True
        except DBAPIError:
            logging.getLogger(__name__).exception("a round could not be stored")
            stored = False
        self._bout = None
        await self._send({"type": "end", "stored": stored, **result})

    async def _send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the person has gone, as `serve` will see
            await self._socket.send_json(message)


def routes(store: Store, offer: Offer, arena: Arena) -> APIRouter:
    router = APIRouter(prefix="/play/fight")

    @router.get("/options")
    def options() -> dict[str, Any]:
        """What the page needs to offer the dials and to time its drawing."""
        headers = {name: strategy.header for name, strategy in offer.opponents.items()}
        return {
            "opponents": [
                {"name": name, "band": [*header.band], "limits": header.band_limits and [*header.band_limits]}
                for name, header in headers.items()
            ],
            "ticks_per_second": rules.TICKS_PER_SECOND,
            "stage": rules.STAGE,
            "attacks": {"punch": rules.PUNCHING._asdict(), "kick": rules.KICKING._asdict()},
            "first_frame": frame(rules.start(1), 0, Opponent(next(iter(offer.opponents.values())))),
        }

    @router.websocket("")
    async def fight(socket: WebSocket) -> None:
        # Browsers let any site open a WebSocket to localhost, so we check that the page is ours.
        origin = socket.headers.get("origin")
        if origin is not None and urlsplit(origin).netloc != socket.headers.get("host"):
            await socket.close()
            return
        await socket.accept()
        await Visit(socket, arena, store, offer).serve()

    return router
