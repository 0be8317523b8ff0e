"""Frames over TCP, as games in other processes send them: a 4-byte little-endian length, then the body."""

import socket

from pydantic import ValidationError

from evenmatch.core.errors import InputError

HOST = "127.0.0.1"  # Nothing is encrypted, so all stays on loopback.


class Frames:
    """One game's connection. A call raises TimeoutError if the game stalls, and EOFError or OSError if it has gone."""

    def __init__(self, connection: socket.socket, patience_seconds: float) -> None:
        connection.settimeout(patience_seconds)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket, self._stream = connection, connection.makefile("rb")

    def send(self, body: bytes) -> None:
        self._socket.sendall(len(body).to_bytes(4, "little") + body)

    def receive(self, most: int, least: int = 0) -> bytes:
        """Return the next body. One whose length is not in `least`..`most` raises InputError, and is not read."""
        length = int.from_bytes(self._read(4), "little")
        if not least <= length <= most:
            raise broken(f"it claims to be {length:,} bytes long, {'not' if least else 'and the most is'} {most:,}")
        return self._read(length)

    def _read(self, length: int) -> bytes:
        if len(data := self._stream.read(length)) < length:
            raise EOFError
        return data

    def close(self) -> None:
        self._stream.close()
        self._socket.close()


def broken(how: str) -> InputError:
    return InputError(f"the game sent a broken frame ({how})")


def first_problem(error: ValidationError) -> str:
    """Say where a JSON frame is wrong, and how."""
    problem = error.errors()[0]
    return f"{'.'.join(map(str, problem['loc'])) or 'the frame'}: {problem['msg'].removeprefix('Value error, ')}"
