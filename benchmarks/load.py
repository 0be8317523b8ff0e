"""Many simulated players at once, over HTTP. The client is small, so that it leaves the cores to the server."""

import asyncio
import json
import math
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import evenmatch


class Connection:
    def __init__(self, url: str) -> None:
        self._address, self._streams = urlsplit(url), None

    async def call(self, path: str, body: Any = None, key: str = "") -> tuple[int, Any]:
        """The status and the answer. A broken connection raises OSError or EOFError."""
        self._streams = self._streams or await asyncio.open_connection(self._address.hostname, self._address.port)
        (reader, writer), data = self._streams, json.dumps(body) if body else ""
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nhost: test\r\ncontent-type: application/json\r\n"
        head += f"idempotency-key: {key}\r\n" * bool(key)
        writer.write(f"{head}content-length: {len(data)}\r\n\r\n{data}".encode())
        answer = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        if "transfer-encoding: chunked" in answer:
            parts = []
            while size := int(await reader.readline(), 16):
                parts.append((await reader.readexactly(size + 2))[:-2])
            await reader.readline()
        else:
            parts = [await reader.readexactly(int(answer.partition("content-length:")[2].split()[0]))]
        return int(answer.split()[1]), json.loads(b"".join(parts))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


@dataclass
class Player:
    """Each score follows from the player and the trial alone, so a retry sends the same."""

    number: int
    run: str | None = None
    asked: list[float] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    game: str | None = None
    arm: str | None = None

    def score(self, trial: int) -> float:
        return round(0.75 + 0.25 * math.sin(self.number + trial * trial), 1)

    @property
    def acknowledged(self) -> int:
        return max(len(self.asked) - 1, 0)

    async def play(self, url: str, trials: int) -> int | None:
        """Go on until `trials` are acknowledged. Gives the status that stopped it early: 0 for a lost connection."""
        connection = Connection(url)
        try:
            if self.run is None:
                body = {"player": f"p{self.number}", "game": self.game}
                status, answer = await connection.call("/v1/runs", body, f"key{self.number}")
                if status != 201:
                    return status
                self.run, self.asked, self.arm = answer["id"], [answer["difficulty"]], answer.get("arm")
            while (trial := len(self.asked)) <= trials:
                began, body = time.perf_counter(), {"trial": trial, "score": self.score(trial)}
                status, answer = await connection.call(f"/v1/runs/{self.run}/trials", body)
                if status != 200:
                    return status
                self.asked.append(answer["difficulty"])
                self.seconds.append(time.perf_counter() - began)
        except (OSError, EOFError):
            return 0
        finally:
            connection.close()
        return None

    def was_served_as_if_alone(self) -> bool:
        controller, alone = evenmatch.controller(), []
        for trial in range(1, len(self.asked) + 1):
            alone.append(controller.ask())
            controller.tell(self.score(trial))
        return self.asked == alone

    async def stored(self, url: str) -> list[tuple[int, float]]:
        connection = Connection(url)
        _, run = await connection.call(f"/v1/runs/{self.run}")
        connection.close()
        return [(trial["trial"], trial["score"]) for trial in run["trials"]]


async def play_all(players: list[Player], url: str, trials: int) -> list[int | None]:
    return await asyncio.gather(*(player.play(url, trials) for player in players))


async def lost_or_doubled(players: list[Player], url: str) -> int:
    """How many players' stored trials are other than those acknowledged, and perhaps the one that was under way."""
    wrong = 0
    for player in (player for player in players if player.run):
        sent = [(trial, player.score(trial)) for trial in range(1, player.acknowledged + 2)]
        wrong += await player.stored(url) not in (sent, sent[:-1])
    return wrong
