"""Simulated participants, who go through a study by its HTTP routes, as its pages do.

Their answers to the questionnaire are random, and say nothing of any method.
"""

import json
import urllib.error
import urllib.request
from typing import Any

import numpy as np
from websockets.sync.client import connect

from evenmatch.core.errors import InputError
from evenmatch.difficulty.players import wide_family
from evenmatch.difficulty.simulator import CurvePlayers
from evenmatch.games.fight.versions import NEWEST
from evenmatch.games.recall import players as recallers
from evenmatch.games.recall.grid import CELLS
from evenmatch.research.study.protocol import Protocol
from evenmatch.runtime.scale import scale_of

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class SimulatedParticipant:
    """One simulated player, who meets each block fresh."""

    def __init__(self, url: str, protocol: Protocol, number: int, seed: int) -> None:
        self._url, self._protocol, self._name = url, protocol, f"simulated-{number:03}"
        self._rng = np.random.default_rng([seed, 3, number])
        self._recaller = recallers.draw_players(self._rng.random((1, len(recallers.MemoryTraits._fields))))
        self._curve = CurvePlayers(wide_family(1, self._rng))

    def _call(self, path: str, body: Any = None) -> Any:
        try:
            with _DIRECT.open(self._url + path, body and json.dumps(body).encode(), timeout=60) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise InputError(f"the server answered {self._name} with {error.code}: {error.read().decode()}") from None

    def take_part(self) -> None:
        """Go on to the end, or until told to come back on another day, which a simulated study never says."""
        play = {"recall": self._recall, "fight": self._fight}.get(self._protocol.task, self._own_task)
        step = self._call("play/study/consent", {"participant": self._name})
        visitor = {"participant": self._name, "key": step.get("key"), "ticket": step.get("ticket")}
        while step["step"] not in ("done", "closed", "wait"):
            if step["step"] == "instructions":
                step = self._call("play/study/instructed", visitor)
            elif step["step"] == "task":
                play(step["run"])
                step = self._call("play/study/arrive", visitor)
            else:
                values = self._rng.binomial(len(step["labels"]) - 1, 0.5, len(step["items"])).tolist()
                step = self._call("play/study/answers", visitor | {"block": step["block"], "values": values})

    def _recall(self, run_id: str) -> None:
        path = f"play/recall/runs/{run_id}"
        run = self._call(path)
        for trial in range(run["length"]):
            dealt = self._call(f"{path}/boards", {"trial": trial + 1})
            ranks = np.array([recallers.grouped(dealt["cells"], self._recaller.span[0])])
            clicked = recallers.clicks(self._recaller, ranks, trial, self._rng.random((1, recallers.NOISE)))[0]
            clicks = [{"cell": cell, "ms": 0} for cell in range(CELLS) if clicked[cell]]
            seen = {"board": dealt["board"], "shown_ms": run["show_ms"], "lost_focus": False}
            self._call(f"{path}/trials", {"trial": trial + 1, "clicks": clicks} | seen)

    def _own_task(self, run_id: str) -> None:
        scale, due = scale_of(self._protocol.scale, self._protocol.levels), self._call(f"v1/runs/{run_id}")
        while not due["finished"]:
            position = scale.position(due["difficulty"], "the difficulty")
            score = self._curve.play(np.array([position]), due["trial"] - 1, self._rng).score.item()
            due = self._call(f"v1/runs/{run_id}/trials", {"trial": due["trial"], "score": score})

    def _fight(self, run_id: str) -> None:
        """One round, in real time: walk up, and strike or duck at random."""
        with connect(f"ws{self._url.removeprefix('http')}play/fight", proxy=None) as socket:
            socket.send(json.dumps({"type": "start", "run": run_id}))
            while (message := json.loads(socket.recv()))["type"] not in ("end", "error"):
                if message["type"] != "tick":
                    continue
                near = message["opponent"]["x"] - message["player"]["x"] < NEWEST.punch.reach
                action = self._rng.choice(["punch", "kick", "duck"], p=[0.5, 0.35, 0.15]) if near else "forward"
                socket.send(json.dumps({"type": "hold", "action": action}))
        if message["type"] == "error":
            raise InputError(f"the server answered {self._name} with: {message['message']}")
