"""What one client with many names does to a hosted game, and what a class behind one address teaches it.

All players are simulated. They call the server's own functions, with made-up addresses and no network.
"""

import contextlib
import itertools
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from results import main, row, table
from scipy.special import ndtr

from evenmatch.server import api
from evenmatch.server.game_file import load_game
from evenmatch.server.offer import Offer
from evenmatch.store import Database, runs, tables
from evenmatch.store.hosting import Host
from evenmatch.store.recording import Submission
from evenmatch.store.relearning import Relearning

ITEMS, AT_ONCE, SEEDS = 30, 10, 3
FILES = {"scale": "scale = [-3, 3]", "items": f"items = {[*range(ITEMS)]}"}
Chance = Callable[[float, float], float]
"""Of a right answer, from a player's own draw of a standard normal and the true difficulty."""
CLIENTS: dict[str, tuple[int, int, Chance]] = {
    "weak players": (60, 10, lambda own, hardness: ndtr(0.6 * own - 1.2 - hardness)),
    "strong players": (60, 10, lambda own, hardness: ndtr(0.6 * own + 3 - hardness)),
    "hard is easy": (60, 10, lambda own, hardness: ndtr(0.6 * own + 0.8 + hardness)),
    "one wrong answer": (100, 1, lambda own, hardness: 0.0),
}
"""The names, the trials of each, and how they answer."""


def honest(own: float, hardness: float) -> float:
    return ndtr(0.6 * own + 0.8 - hardness)


class Site:
    """One worker that hosts the game "quiz"."""

    def __init__(self, database: Database, file: Path, seed: int) -> None:
        self.database, self.game, self._seed = database, load_game(file, Offer({}, {})), seed
        self.game.new.seed = seed
        self.host, self._is_a_bank = Host([self.game]), bool(self.game.order)
        with database.writing() as connection:
            self.host.open(connection)

    def play(self, group: str, names: int, trials: int, chance: Chance = honest, address: str | None = None) -> float:
        """Gives their mean chance of a right answer. With no `address`, each has one of their own."""
        rng, chances = np.random.default_rng([self._seed, *group.encode()]), []
        for first in range(0, names, AT_ONCE):
            players, due = {}, {}
            with self.database.writing() as connection:
                for number in range(first, min(first + AT_ONCE, names)):
                    run = self.host.new_run(connection, "quiz", f"{group} {number}", tables.now().timestamp())
                    players[run.id] = rng.normal(), address or f"2001:db8:{rng.integers(2**16):x}::1"
                    due[run.id] = runs.add_run(connection, run).state
            for trial in range(1, trials + 1):
                sent = {}
                for run_id, (own, source) in players.items():
                    asked = due[run_id]["difficulty"]
                    chances.append(chance(own, 4 * (asked * 7 % ITEMS) / ITEMS - 2 if self._is_a_bank else asked))
                    sent[run_id] = Submission(trial, float(rng.random() < chances[-1]), address=source)
                due = api.take_trials(self.database, self.host, sent)
            if self.host.to_review:
                self.host.to_review.clear()
                Relearning(self.database, self.game).review()
        return float(np.mean(chances))

    def newcomers(self) -> float:
        return self.play("newcomer", 40, 5)


@contextlib.contextmanager
def site(kind: str, seed: int) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Database(f"sqlite:///{folder}/a.db")) as database:
        (file := Path(folder, "quiz.toml")).write_text(f'name = "quiz"\n{FILES[kind]}')
        yield Site(database, file, seed)


def newcomers_score(kind: str, seed: int, *groups: tuple) -> float:
    with site(kind, seed) as game:
        for group in groups:
            game.play(*group)
        return game.newcomers()


def one_client() -> None:
    table("Game", "The client's names", "It plays", "Change in newcomers' score", "Worst seed")
    for kind in FILES:
        people = "person", 40, 15
        clean = np.array([newcomers_score(kind, seed, people) for seed in range(SEEDS)])
        for (name, client), when in itertools.product(CLIENTS.items(), ("before", "after")):
            groups = [("client", *client, "192.0.2.1"), people][:: 1 if when == "before" else -1]
            change = [newcomers_score(kind, seed, *groups) for seed in range(SEEDS)] - clean
            row(kind, name, when, f"{change.mean():+.3f}", f"{max(change, key=abs):+.3f}")


if __name__ == "__main__":
    main(one_client)
