"""A population that is frozen in a kit, beside the same one in Python, which goes on learning."""

import copy
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from results import main, row, table

import evenmatch
from evenmatch import api
from evenmatch.difficulty.evaluation import SimulatedPlayers, play_trials
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.simulated_games import Arcade, Quiz

TRIALS, EARLIER, JUDGED, SEEDS = 30, 300, 120, range(3)
Players = tuple[list[SimulatedPlayers], list[SimulatedPlayers]]


class InTheKit:
    """One player's controller, in a Node process that runs `frozen_players.mjs`."""

    def __init__(self, node: subprocess.Popen[str], player: int) -> None:
        self.node, self.player = node, player

    def _call(self, *arguments: Any) -> Any:
        print(json.dumps([self.player, *arguments]), file=self.node.stdin, flush=True)
        return json.loads(self.node.stdout.readline())

    def ask(self) -> Any:
        return self._call()

    def tell(self, score: float, **details: Any) -> None:
        self._call(score, details)


def of_families(rng: np.random.Generator) -> Players:
    def families(size: int) -> Iterator[SimulatedPlayers]:
        return (FamilyPlayers(family, size, TRIALS, False, rng) for family in FAMILIES.values())

    earlier, judged = ([one for _ in range(count // 60) for one in families(5)] for count in (EARLIER, JUDGED))
    return earlier, judged


def one_by_one(game: Quiz | Arcade) -> Players:
    players = list(map(game.alone, range(EARLIER + JUDGED)))
    return players[:EARLIER], players[EARLIER:]


GAMES: dict[str, tuple[dict[str, Any], Callable[[np.random.Generator], Players]]] = {
    "A scale": ({}, of_families),
    "Eleven levels": ({"levels": [level / 10 for level in range(11)]}, of_families),
    "200 items": ({"items": range(200)}, lambda rng: one_by_one(Quiz(200, EARLIER + JUDGED, 0, rng))),
    "Three knobs": ({"knobs": Arcade.KNOBS}, lambda rng: one_by_one(Arcade(EARLIER + JUDGED, rng))),
}


def misses(described: dict[str, Any], players: Players, seed: int) -> list[float]:
    """Of the judged players: in the kit, and then in Python, with the same luck."""
    (earlier, judged), game, rng = players, evenmatch.population(**described, seed=seed), np.random.default_rng(seed)
    play_trials(earlier, map(game.controller, range(EARLIER)), TRIALS, rng)
    names = range(EARLIER, EARLIER + JUDGED)
    with tempfile.TemporaryDirectory() as folder:
        model = api.export(game, Path(folder, "model.json"), format="kit").out
        command = ["node", Path(__file__).with_name("frozen_players.mjs"), model]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
            in_kit = play_trials(judged, (InTheKit(node, name) for name in names), TRIALS, copy.deepcopy(rng))
    in_python = play_trials(judged, map(game.controller, names), TRIALS, rng)
    return [np.abs(runs.expected - 0.8).mean() for runs in (in_kit, in_python)]


def frozen() -> None:
    table("Game", "Miss in the kit", "Miss in Python", "Ratio", "The worst seed's")
    for name, (described, players) in GAMES.items():
        in_kit, in_python = np.array([misses(described, players(np.random.default_rng([1, s])), s) for s in SEEDS]).T
        means = (f"{one.mean():.3f}" for one in (in_kit, in_python))
        row(name, *means, in_kit.mean() / in_python.mean(), max(in_kit / in_python))


if __name__ == "__main__":
    main(frozen)
