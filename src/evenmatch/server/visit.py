"""One WebSocket, which carries one person's rounds of the fight.

The page sends the messages that the classes below describe. It gets a `tick` ten times a second, an `end` once a round
is stored, and an `error` for a message that is refused. An `end` has a `memory`, which a later `start` can bring back.
One that does not fit gets an `error` with `"forget": true`.
"""

import asyncio
import contextlib
import logging
from typing import Annotated, Any, Literal

import anyio
from fastapi import HTTPException, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import Field, TypeAdapter, ValidationError

from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight import rules
from evenmatch.games.fight.players import shared_rules
from evenmatch.research.study.conduct import Study
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.server import aiming, limits, rounds
from evenmatch.server.arena import Arena
from evenmatch.server.bout import Bout
from evenmatch.server.messages import GivenName, Message, explain
from evenmatch.server.offer import Offer
from evenmatch.store import Database, UnavailableError

PAUSE_SECONDS = 240
"""For all of a round's pauses together. Then the connection is closed, and the round counts as left."""

_HIDDEN_IN_A_STUDY = {"band": None, "balanced": False, "strength": None}
_RESULT_IN_A_STUDY = ("ending", "seconds", "player_health", "opponent_health")


class Dial(Message):
    """Turns one of the opponent's dials in the round under way."""

    type: Literal["dial"]
    band: tuple[float, float] | None = None
    player_wins: float | None = None


class Start(Message):
    """Begins a round."""

    type: Literal["start"]
    player: GivenName = "guest"
    opponent: str = "fight"
    band: tuple[float, float] | None = None
    player_wins: float | None = None
    stamina: bool = False
    memory: dict[str, Any] | None = None
    """From the `end` of this player's last round with this opponent."""
    run: str | None = None
    """A study's run, which then settles all the rest."""


class Blur(Message):
    """The tab has lost focus, which is recorded with the round."""

    type: Literal["blur"]


class Hold(Message):
    """The action whose key is now held."""

    type: Literal["hold"]
    action: str


class Pause(Message):
    """Pauses the round, or goes on with it."""

    type: Literal["pause", "resume"]


_Request = Start | Dial | Hold | Blur | Pause
_MESSAGE: TypeAdapter[_Request] = TypeAdapter(Annotated[_Request, Field(discriminator="type")])


class Visit:
    """Each opponent remembers the connection's rounds, so that it can aim at a win rate. To quit a round, close it."""

    def __init__(self, socket: WebSocket, arena: Arena, database: Database, offer: Offer, study: Study | None) -> None:
        self._socket, self._arena, self._database, self._offer, self._study = socket, arena, database, offer, study
        self._agent: Agent | None = None
        """Of the round under way, if its dials may be turned."""
        self._memories: dict[str, dict[str, Any]] = {}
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
                except aiming.UnfitMemoryError as error:
                    await self._send({"type": "error", "message": str(error), "forget": True})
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
        seconds: float = limits.IDLE_SECONDS
        if self._bout and self._bout.paused_at is not None:
            seconds = min(seconds, PAUSE_SECONDS - self._bout.paused_seconds)
        if seconds <= 0:  # a message that is already waiting would not time out
            raise TimeoutError
        async with asyncio.timeout(seconds):
            return await self._socket.receive()

    async def _handle(self, message: _Request) -> None:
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
        elif isinstance(message, Dial):
            self._dial(message)
        elif self._bout and self._bout.run:
            raise InputError("a study's round cannot be paused")
        elif self._bout:
            (self._arena.pause if message.type == "pause" else self._arena.resume)(self._bout)

    def _dial(self, dial: Dial) -> None:
        if (dial.band is None) == (dial.player_wins is None):
            raise InputError("a dial sets either band or player_wins")
        if self._bout is None:
            return
        if self._agent is None:
            raise InputError("a study's round has no dials")
        bout, before = self._bout, aiming.memory_of(self._bout.opponent)
        bout.opponent = aiming.turned(self._agent, bout.opponent, dial.band, dial.player_wins)
        bout.turned |= aiming.memory_of(bout.opponent) != before

    async def _start(self, start: Start) -> None:
        if self._bout:
            raise InputError("a round is under way")
        if start.run is not None:
            self._agent = None
            self._bout = await run_in_threadpool(rounds.next_in_study, self._database, self._study, start.run)
        else:
            agent = self._offer.opponent(start.opponent)
            opponent = aiming.remembering(agent, start.memory or self._memories.get(agent.name))
            opponent = aiming.turned(agent, opponent, start.band, start.player_wins)
            self._agent, self._bout = agent, Bout(start.player, opponent, start.stamina, None, shared_rules([agent]))
        self._arena.join(self._bout)
        self._showing = asyncio.create_task(self._show(self._bout))

    async def _show(self, bout: Bout) -> None:
        """Send each frame, then store the round, and only then announce its end."""
        while shown := await bout.frames.get():
            await self._send(shown | _HIDDEN_IN_A_STUDY if bout.run else shown)
        if (result := bout.result()) is None:
            return
        try:
            told = {"stored": True} | await run_in_threadpool(rounds.store, self._database, bout.run, result)
        except UnavailableError as error:
            logging.getLogger(__name__).error("a round could not be stored: %s", error)
            told = {"stored": False}
        if result["ending"] == "left":  # nobody is there to be told, and it says nothing of how well they play
            return
        told |= {name: result[name] for name in _RESULT_IN_A_STUDY} if bout.run else result | self._learn(bout, result)
        self._bout = None
        await self._send({"type": "end", **told})

    def _learn(self, bout: Bout, result: dict[str, Any]) -> dict[str, Any]:
        """Tell the opponent of a round that was played out. Gives what it now makes of the player."""
        opponent, says_nothing = bout.opponent, bout.turned or not result["data"]["attacked"]
        opponent.reset(final_lead=result["opponent_health"] - result["player_health"], idle=says_nothing)
        memory = self._memories[opponent.name] = aiming.memory_of(opponent)
        return {"memory": memory, "next_strength": opponent.strength, "at_limit": opponent.at_limit}

    async def _send(self, message: dict[str, Any]) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the person has gone, as `serve` will see
            await self._socket.send_json(message)
