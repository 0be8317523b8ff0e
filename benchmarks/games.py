"""A hosted game under load and faults."""

import asyncio
import contextlib
import json
import random
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import servers
from load import Connection, Player, lost_or_doubled
from results import between, main, row, table
from scipy.stats import spearmanr
from service import (
    LAYOUTS,
    PLAYERS,
    ROUNDS,
    as_the_owner,
    databases,
    kill_under_load,
    rate_and_wait,
    ratio,
    serve,
    token_of,
)

from evenmatch.difficulty.population import reports
from evenmatch.difficulty.simulated_games import Quiz
from evenmatch.store import Database
from evenmatch.store.models import StoredModel, load_players
from evenmatch.store.teaching import trials_of


def serve_quiz(db: str, folder: Path, workers: int, items: int) -> contextlib.AbstractContextManager:
    (folder / "quiz.toml").write_text(f'name = "quiz"\nitems = {[*range(items)]}\n[arms.a]\n[arms.b]')
    return serve(db, folder, workers, "--game", "quiz.toml")


def learned(db: str) -> list[dict]:
    model = StoredModel("quiz")
    with contextlib.closing(Database(db)) as database, database.reading() as view, model.opened(view, False) as game:
        return sorted(reports.report(game), key=lambda one: one["item"])


def trials_learned(db: str, names: list[str]) -> int:
    """Of these players themselves. How much a trial teaches of the items depends on who sent it."""
    model = StoredModel("quiz")
    with contextlib.closing(Database(db)) as database, database.reading() as view, model.opened(view, False) as game:
        load_players(view, model.name, model.slot, game, names)
        return sum(trials_of(game, name) for name in names)


async def watch(server: object) -> None:
    """As the open page does."""
    while True:
        await asyncio.to_thread(lambda: json.load(as_the_owner(server, "GET dashboard/figures")))
        await asyncio.sleep(5)


async def throughput(new_db: Callable[[], str], folder: Path, workers: int) -> list[str]:
    bare_route, rates = Path(__file__).resolve().with_name("bare_route.py"), []
    with (
        serve_quiz(new_db(), folder, workers, 1000) as ours,
        servers.server([sys.executable, bare_route, new_db()], folder) as bare,
    ):
        ours.token = token_of(ours, folder)
        for round_ in range(ROUNDS):
            watching = asyncio.create_task(watch(ours))
            rate, _ = await rate_and_wait(ours.url, [Player(PLAYERS * round_ + n, game="quiz") for n in range(PLAYERS)])
            assert watching.cancel()
            rates.append([rate, (await rate_and_wait(bare.url, [Player(n, "run", [0.5]) for n in range(PLAYERS)]))[0]])
    return [*(f"{rate:,.0f}" for rate in np.median(rates, axis=0)), ratio(rates)]


async def learn_quiz(db: str, folder: Path, workers: int, seed: int) -> tuple[float, float]:
    """400 simulated players, 20 at a time, have 30 of 200 items. Gives the last 100's miss, and rank correlation."""
    quiz, misses = Quiz(200, 400, 0, np.random.default_rng(seed)), np.zeros((400, 30))

    async def play(url: str, players: range) -> None:
        for player in players:
            connection, rng = Connection(url), np.random.default_rng([seed, player])
            _, due = await connection.call("/v1/runs", {"player": str(player), "game": "quiz"})
            path = f"/v1/runs/{due['id']}/trials"
            for trial in range(30):
                misses[player, trial] = abs(quiz.chance(player, item := due["difficulty"]) - 0.8)
                _, due = await connection.call(
                    path, {"trial": trial + 1, "score": rng.random() < quiz.chance(player, item)}
                )
            connection.close()

    with serve_quiz(db, folder, workers, 200) as server:
        await asyncio.gather(*(play(server.url, range(first, 400, 20)) for first in range(20)))
    return misses[300:].mean(), spearmanr([one["difficulty"] for one in learned(db)], quiz.difficulty).statistic


async def kills(db: str, folder: Path, workers: int, times: int, count: int = 30) -> dict[str, int]:
    """kill -9 in mid-load. After each, every player's stored trials are checked, and a new run is asked for its arm."""
    players, rng = [Player(number, game="quiz") for number in range(count)], random.Random(0)
    found = {"lost or doubled": 0, "in another arm": 0}
    for kill in range(times + 1):
        with serve_quiz(db, folder, workers, 100) as server:
            found["lost or doubled"] += await lost_or_doubled(players, server.url)
            connection = Connection(server.url)
            for player in (player for player in players if player.run):
                _, again = await connection.call(
                    "/v1/runs", {"player": f"p{player.number}", "continue_from": player.run}
                )
                found["in another arm"] += again["arm"] != player.arm
            connection.close()
            if kill == times:
                stored = sum([len(await player.stored(server.url)) for player in players])
                break
            await kill_under_load(server, players, rng)
    counts = {"acknowledged": sum(player.acknowledged for player in players), "stored": stored}
    return found | counts | {"learned from": trials_learned(db, [f"p{player.number}" for player in players])}


def speed() -> None:
    table("Database", "Workers", "Trials a second", "The peer", "Ratio")
    with databases() as (folder, new, _):
        for kind, workers in LAYOUTS:
            row(kind, workers, *asyncio.run(throughput(new[kind], folder, workers)))


def learning() -> None:
    table("Workers", "Miss", "Rank correlation with the true difficulty")
    with databases() as (folder, new, _):
        for workers in (1, 2):
            found = [asyncio.run(learn_quiz(new["PostgreSQL"](), folder, workers, seed)) for seed in range(3)]
            row(workers, *(between([min(own), max(own)]) for own in np.transpose(found)))


def faults() -> None:
    with databases() as (folder, new, _):
        found = {kind: asyncio.run(kills(new[kind](), folder, workers, 100)) for kind, workers in dict(LAYOUTS).items()}
    table("Database", *map(str.capitalize, found["SQLite"]))
    for kind, counts in found.items():
        row(kind, *(f"{count:,}" for count in counts.values()))


if __name__ == "__main__":
    main(speed, learning, faults)
