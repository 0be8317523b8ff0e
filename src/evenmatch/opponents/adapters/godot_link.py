"""The TCP protocol of Godot RL Agents: we listen on loopback, the game connects once, and we speak first.

Each frame is a JSON object with a `type`.
"""

import contextlib
import json
import re
import socket
import sys
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, PositiveInt, ValidationError

from evenmatch.core.errors import InputError, whole
from evenmatch.opponents.adapters.framing import HOST, Frames, broken, first_problem

PORT = 11008  # The plugin's default.
PATIENCE_SECONDS = 120.0  # How long to wait for the game to connect, and for each frame.
_LONGEST_FRAME = 1 << 24

# A size may come bare, and older plugins send one space for all agents.
_listed = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class ObservationPart(BaseModel):
    space: Literal["box", "discrete"]
    size: Annotated[list[PositiveInt], _listed, Field(min_length=1)]


class ActionPart(BaseModel):
    action_type: Literal["discrete", "continuous"]
    size: PositiveInt


class EnvInfo(BaseModel):
    type: Literal["env_info"]
    n_agents: PositiveInt
    observation_space: Annotated[
        list[Annotated[dict[str, ObservationPart], Field(min_length=1)]], _listed, Field(min_length=1)
    ]
    action_space: Annotated[list[Annotated[dict[str, ActionPart], Field(min_length=1)]], _listed, Field(min_length=1)]
    agent_policy_names: list[str] = []


class Seen(BaseModel):
    """Each list has one entry for each agent."""

    obs: list[dict[str, Any]]
    info: list[dict[str, Any]] | None = None


class WasReset(Seen):
    type: Literal["reset"]


class Stepped(Seen):
    type: Literal["step"]
    done: list[bool]


Reply = TypeVar("Reply", bound=BaseModel)


def port_in(env: object) -> int | None:
    """The port that "godot" or "godot:PORT" names. None for any other game."""
    match = re.fullmatch(r"godot(?::(\d+))?", env) if isinstance(env, str) else None
    return None if match is None else whole(int(match[1] or PORT), "the port for Godot", 1, 65535)


class GodotLink:
    """One game's connection. Making it waits for the game."""

    def __init__(self, port: int) -> None:
        try:
            with socket.create_server((HOST, port)) as listener:
                print(f"Waiting for the game on {HOST}:{port}. Start it now.", file=sys.stderr, flush=True)
                listener.settimeout(PATIENCE_SECONDS)
                self._frames = Frames(listener.accept()[0], PATIENCE_SECONDS)
        except TimeoutError:
            raise InputError(
                f"no game connected to {HOST}:{port} in {PATIENCE_SECONDS:g} s: start it after this command, "
                "with its Sync node set to train"
            ) from None
        except OSError as error:
            raise InputError(
                f"cannot listen on {HOST}:{port}: {error.strerror}. Choose another, as godot:PORT"
            ) from None

    def greet(self) -> EnvInfo:
        """Shake hands, and return the game's account of its agents and their spaces."""
        handshake = {"type": "handshake", "major_version": "0", "minor_version": "7"}
        return self.ask(EnvInfo, handshake, {"type": "env_info"})

    def ask(self, reply: type[Reply], *messages: dict[str, Any]) -> Reply:
        """Send `messages`, and read one `reply`. Raises InputError if the game hangs, leaves or sends a bad frame."""
        try:
            for message in messages:
                self._send(message)
            frame = self._frames.receive(_LONGEST_FRAME)
        except TimeoutError:
            raise InputError(f"the game sent no whole frame for {PATIENCE_SECONDS:g} s: it may be paused") from None
        except (EOFError, OSError):
            raise InputError("the game disconnected: its own output may say why") from None
        try:
            return reply.model_validate_json(frame)
        except ValidationError as error:
            raise broken(f"{first_problem(error)}. It begins {frame[:60].decode(errors='replace')!r}") from None

    def _send(self, message: dict[str, Any]) -> None:
        self._frames.send(json.dumps(message).encode())

    def close(self) -> None:
        """Tell the game to quit, and close the connection."""
        with contextlib.closing(self._frames), contextlib.suppress(OSError):
            self._send({"type": "close"})
