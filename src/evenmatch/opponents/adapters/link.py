"""The trainer's end of a kit's link: it starts a copy of the game, and trades frames with it. See docs/link.md."""

import contextlib
import secrets
import shlex
import socket
import time
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import numpy as np
from gymnasium import Space, spaces
from pydantic import BaseModel, Field, ValidationError, field_validator

from evenmatch.core.errors import InputError, whole, within
from evenmatch.opponents.adapters.framing import HOST, Frames, broken, first_problem
from evenmatch.opponents.adapters.host import LARGEST
from evenmatch.opponents.adapters.process import Process, words_of
from evenmatch.opponents.adapters.spaces import MOST_VALUES

VERSION = 1
CONNECT_SECONDS, REPLY_SECONDS = 60.0, 30.0
_LONGEST_HELLO = 1 << 16
_MOST_CALLERS = 32  # Of the connections that have not shown the token, only the latest are kept.
_POLL_SECONDS = 0.01

_Name = Annotated[str, Field(min_length=1, max_length=100)]


class Side(BaseModel):
    """What one side of a game sees and does."""

    name: _Name
    observations: Annotated[int, Field(ge=1, le=MOST_VALUES)]
    actions: Any
    masked: bool = False

    @field_validator("actions")
    @classmethod
    def _is_a_space(cls, actions: Any) -> Any:
        action_space(actions)
        return actions


class Hello(BaseModel):
    """A game's account of itself."""

    link: Literal[1]
    sides: Annotated[list[Side], Field(min_length=1, max_length=2)]
    name: Annotated[str, Field(max_length=100)] | None = None
    decision_seconds: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None

    @field_validator("link", mode="before")
    @classmethod
    def _is_our_version(cls, version: Any) -> int:
        if version != VERSION:
            raise ValueError(f"it speaks version {version!r}, not {VERSION}: copy the kit again from this evenmatch")
        return VERSION

    @field_validator("sides")
    @classmethod
    def _can_be_played(cls, sides: list[Side]) -> list[Side]:
        if len({side.name for side in sides}) < len(sides):
            raise ValueError("each side needs a name of its own")
        if any(side.masked and isinstance(side.actions, dict) for side in sides):
            raise ValueError("continuous actions can have no mask")
        return sides


def action_space(actions: Any) -> Space[Any]:
    """Return the space that a side's `actions` describe. Raises InputError if they describe none."""
    match actions:
        case int() | float():
            return spaces.Discrete(whole(actions, "the number of choices", 1, MOST_VALUES))
        case [_, *_]:
            sizes = [whole(size, "the number of choices", 1, MOST_VALUES) for size in actions]
            whole(sum(sizes), "the number of choices in all branches", 1, MOST_VALUES)
            return spaces.MultiDiscrete(sizes)
        case {"low": [_, *_] as low, "high": [*high]} if len(low) == len(high) <= MOST_VALUES:
            bounds = [[within(end, "a bound", -LARGEST, LARGEST) for end in ends] for ends in (low, high)]
            least, most = np.array(bounds, np.float32)
            if (least < most).all():
                return spaces.Box(least, most)
    raise InputError(
        "give a number of choices, a list of those, or lists `low` and `high` with each low below its high"
    )


class Command:
    """The command that starts a game. It remembers the first copy's hello, to which it holds all later ones."""

    def __init__(self, command: str | Sequence[str]) -> None:
        self.words, self.patience = words_of(command), (CONNECT_SECONDS, REPLY_SECONDS)
        self._first: Hello | None = None

    def __str__(self) -> str:
        return shlex.join(self.words)

    def require_alike(self, hello: Hello) -> None:
        self._first = self._first or hello
        for name, first in self._first.model_dump().items():
            if (now := hello.model_dump()[name]) != first:
                raise InputError(f"the game's copies differ: the first gave {name} {first}, and another {now}")


class Link:
    """One running copy of a game, and its `hello`. Making it waits for the game. After any failure it is closed."""

    def __init__(self, command: Command) -> None:
        (connect_seconds, self._reply_seconds), token = command.patience, secrets.token_hex(16)
        self._frames: Frames | None = None
        with socket.create_server((HOST, 0)) as listener:
            environment = {"EVENMATCH_LINK_PORT": str(listener.getsockname()[1]), "EVENMATCH_LINK_TOKEN": token}
            self._process = Process(command.words, environment)
            with self.explaining():
                self._frames = Frames(self._accept(listener, token.encode(), connect_seconds), self._reply_seconds)
        with self.explaining():
            try:
                self.hello = Hello.model_validate_json(self._frames.receive(_LONGEST_HELLO))
            except ValidationError as error:
                raise broken(f"in its hello, {first_problem(error)}") from None
            command.require_alike(self.hello)

    def _accept(self, listener: socket.socket, token: bytes, seconds: float) -> socket.socket:
        """Return the first connection that shows the `token`, with nothing read from it. No other can hold that up."""
        callers, deadline, gone, note = list[socket.socket](), time.monotonic() + seconds, False, ""
        listener.setblocking(False)
        try:
            while not gone and time.monotonic() < deadline:
                gone = self._process.gone  # Asked first, so that a game's last call is still heard.
                with contextlib.suppress(OSError):
                    callers.append(listener.accept()[0])
                    callers[-1].setblocking(False)
                    note = ": a connection without the token was ignored"
                if len(callers) > _MOST_CALLERS:
                    callers.pop(0).close()
                for caller in callers:
                    with contextlib.suppress(OSError):
                        if token in caller.recv(_LONGEST_HELLO, socket.MSG_PEEK):
                            callers.remove(caller)
                            return caller
                time.sleep(_POLL_SECONDS)
        finally:
            for caller in callers:
                caller.close()
        advice = "" if self._process.failed else ": check that it starts the kit's link"
        what = f"{self._process.ending()} before it connected" if gone else f"did not connect in {seconds:g} s"
        raise InputError(f"the game {what}{note or advice}")

    def ask(self, request: bytes, length: int) -> bytes:
        """Send a `request`, and return the reply, which must have that `length`. Call it while `explaining`."""
        assert self._frames
        self._frames.send(request)
        return self._frames.receive(length, length)

    @contextlib.contextmanager
    def explaining(self) -> Iterator[None]:
        """Inside, a failure ends the game, and becomes an InputError with its cause and what the game last printed."""
        try:
            yield
        except TimeoutError:
            cause = f"the game sent no whole frame for {self._reply_seconds:g} s: it may hang"
        except (EOFError, OSError):
            cause = f"the game {self._process.ending() or 'closed the link'} while it was being played"
        except InputError as error:
            cause = str(error)
        except BaseException:
            self._process.stop()
            self.close()
            raise
        else:
            return
        self._process.stop()
        self.close()
        raise InputError(cause + self._process.last_words()) from None

    def close(self) -> None:
        """Close the connection, at which the game should exit. Then kill whatever is left."""
        try:
            if self._frames:
                self._frames.close()
                self._process.ending()
        finally:
            self._process.stop()
