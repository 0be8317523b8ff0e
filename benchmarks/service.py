"""The service under load and faults, on SQLite and on PostgreSQL."""

import asyncio
import collections
import concurrent.futures
import contextlib
import itertools
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import numpy as np
import servers
import sqlalchemy as sa
from load import Connection, Player, lost_or_doubled, play_all
from results import main, median_and_range, row, table
from websockets.asyncio.client import connect

import evenmatch
from evenmatch.store import Database, runs, tables, tallies

PLAYERS, TRIALS, ROUNDS, FOREVER = 200, 20, 3, 10**6
LAYOUTS = ("SQLite", 1), ("PostgreSQL", 1), ("PostgreSQL", 2)
"""Databases, and numbers of workers."""


def serve(db: str, folder: Path, workers: int = 1, *more: object) -> contextlib.AbstractContextManager:
    return servers.evenmatch_server("serve", "--db", db, "--workers", workers, "--rate", 10**9, *more, folder=folder)


def token_of(server: object, folder: Path) -> str:
    return (folder / server.stdout.readline().partition(" is in ")[2].strip()).read_text().strip()


def as_the_owner(server: object, line: str) -> Any:
    """The open answer to a `line` such as "GET v1/export". The server must have been given its `token`."""
    method, path = line.split()
    request = Request(server.url + path, headers={"authorization": f"Bearer {server.token}"}, method=method)
    return build_opener(ProxyHandler({})).open(request)


async def rate_and_wait(url: str, players: list[Player]) -> tuple[float, float]:
    """Trials a second, and the 99th percentile of the wait in ms."""
    await play_all(players, url, 0)
    began = time.perf_counter()
    stops = await play_all(players, url, TRIALS)
    assert not any(stop is not None for stop in stops), collections.Counter(stops)
    waits = np.concatenate([player.seconds for player in players])
    return len(waits) / (time.perf_counter() - began), 1000 * np.quantile(waits, 0.99)


async def throughput(new_db: Callable[[], str], folder: Path, workers: int) -> list[str]:
    """Ours and the bare route take turns, and the medians are shown. The bare route has one worker."""
    bare_route, figures = Path(__file__).resolve().with_name("bare_route.py"), []
    with (
        serve(new_db(), folder, workers) as ours,
        servers.server([sys.executable, bare_route, new_db()], folder) as bare,
    ):
        for round_ in range(ROUNDS):
            players = [Player(PLAYERS * round_ + number) for number in range(PLAYERS)]
            figures.append(
                [
                    *await rate_and_wait(ours.url, players),
                    *await rate_and_wait(bare.url, [Player(n, "run", [0.5]) for n in range(PLAYERS)]),
                ]
            )
            assert all(player.was_served_as_if_alone() for player in players)
    rate, p99, bare_rate, bare_p99 = np.median(figures, axis=0)
    return [
        f"{rate:,.0f}",
        f"{p99:.0f} ms",
        f"{bare_rate:,.0f}",
        f"{bare_p99:.0f} ms",
        ratio(np.array(figures)[:, ::2]),
    ]


def ratio(rates: Any) -> str:
    """Of [rounds, 2]: the median, and the range."""
    return median_and_range(np.divide(*np.transpose(rates)))


async def kill_under_load(server: object, players: list[Player], rng: random.Random) -> None:
    """Once the players have had a few more trials."""
    goal = sum(player.acknowledged for player in players) + rng.randrange(len(players), 3 * len(players))
    load = asyncio.create_task(play_all(players, server.url, FOREVER))
    while sum(player.acknowledged for player in players) < goal and not load.done():
        await asyncio.sleep(0.003)
    servers.kill(server)
    assert set(await load) == {0}


async def kills(db: str, folder: Path, workers: int, times: int, count: int = PLAYERS) -> tuple[int, int]:
    """kill -9 in mid-load. Gives the trials acknowledged, and how often a player's were then lost or doubled."""
    players, wrong, rng = [Player(number) for number in range(count)], 0, random.Random(0)
    for kill in range(times + 1):
        with serve(db, folder, workers) as server:
            wrong += await lost_or_doubled(players, server.url)
            if kill < times:
                await kill_under_load(server, players, rng)
    assert all(player.was_served_as_if_alone() for player in players)
    return sum(player.acknowledged for player in players), wrong


async def twice_at_once(url: str, trials: int) -> int:
    """Send each trial on two connections at once. Gives how many were stored."""
    player, connections = Player(10**6), [Connection(url), Connection(url)]
    await player.play(url, 0)
    for trial in range(1, trials + 1):
        body = {"trial": trial, "score": player.score(trial)}
        first, second = await asyncio.gather(*(c.call(f"/v1/runs/{player.run}/trials", body) for c in connections))
        assert first == second
        assert first[0] == 200
    for connection in connections:
        connection.close()
    return len(await player.stored(url))


async def fault(db: str, folder: Path, cause: Callable, mend: Callable, count: int = 50) -> tuple[set, int]:
    """Break the database in mid-load. Gives the statuses that players then met, and how many lost a trial."""
    players = [Player(number) for number in range(count)]
    with serve(db, folder) as server:
        await play_all(players, server.url, 3)
        load = asyncio.create_task(play_all(players, server.url, FOREVER))
        await asyncio.sleep(0.2)
        await asyncio.to_thread(cause, server)
        statuses = set(await load)
    mend()
    with serve(db, folder) as server:
        return statuses, await lost_or_doubled(players, server.url)


def fill_the_disk(server: object) -> None:
    """From now on, the server can write nothing past the first 64 KiB of any file. Linux alone can arrange that."""
    import resource

    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (2**16, 2**16))


def moving(file: Path) -> tuple[Callable, Callable]:
    """Functions that take a SQLite file away, and bring it back."""
    away = file.with_name("away")
    return lambda server: file.rename(away), lambda: away.replace(file)


def fill(db: str, player: str, count: int, length: int) -> list[str]:
    """Store `count` runs of `length` trials each, and give their ids. A {} in `player` is the run's number."""
    state = evenmatch.controller().state()
    made = [runs.new_run(player.format(n), runs.TASK, state)._replace(played=length) for n in range(count)]
    played = {"difficulty": 0.5, "score": 0.75, "data": {"seconds": 1.5}}
    with contextlib.closing(Database(db)) as database, database.writing() as connection:
        for run in made:
            runs.add_run(connection, run)
            rows = [played | {"run_id": run.id, "trial": n + 1} for n in range(length)]
            connection.execute(tables.trials.insert(), rows)
    return [run.id for run in made]


def tally_all(db: str) -> None:
    """Give the stored trials their running totals, as if they had been played evenly over the last 90 days."""
    with contextlib.closing(Database(db)) as database:
        with database.reading() as view:
            stored = view.execute(sa.select(tables.runs.c.player, tables.runs.c.played)).all()
        names = (player for player, played in stored for _ in range(played))
        times = (time.time() - np.linspace(90 * tallies.DAY, 0, 10**6)).tolist()
        every = (
            tallies.Tally(runs.TASK, *one, 0.75, (0.7, 0.9), 1, "0.5", 0.5) for one in zip(names, times, strict=True)
        )
        # Within one transaction, each change to a row makes PostgreSQL slower at the next.
        while some := list(itertools.islice(every, 200)):
            with database.writing() as connection:
                tallies.add(connection, some)


async def beside_players(server: object, *calls: str) -> list[str]:
    """Make the owner's `calls` at once, while ten players each send ten trials a second.

    Gives the time that they took, the longest wait of a player, and the server's peak memory, which Linux tells.
    """

    def call(line: str) -> None:
        with as_the_owner(server, line) as answer:
            while answer.read(2**20):
                pass

    players, stops = [Player(random.getrandbits(40)) for _ in range(10)], set()
    await play_all(players, server.url, 0)
    with concurrent.futures.ThreadPoolExecutor(len(calls)) as pool:
        began, made = time.perf_counter(), [pool.submit(call, line) for line in calls]
        while not all(one.done() for one in made):
            stops |= set(await play_all(players, server.url, players[0].acknowledged + 1)) - {None}
            await asyncio.sleep(0.1)
    longest = max(max(player.seconds, default=0) for player in players)
    peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1000
    assert not stops, stops
    for one in made:
        one.result()
    return [f"{time.perf_counter() - began:.1f} s", f"{1000 * longest:.0f} ms", f"{peak:.0f} MB"]


async def with_a_million(db: str, folder: Path) -> dict[str, list[str]]:
    """A million trials: 9,000 players with 50 each, one with a run of 50,000, and one with 1,000 runs of 500."""
    fill(db, "player {}", 9000, 50)
    (long_run,) = fill(db, "the long player", 1, 50_000)
    fill(db, "the keen player", 1000, 500)
    tally_all(db)
    with serve(db, folder) as server:
        server.token = token_of(server, folder)
        deleting = "DELETE v1/players?player=the+{}+player".format
        tasks = {
            "Nothing": ["GET health"],
            "The dashboard's figures": ["GET dashboard/figures"],
            "An export of them all": ["GET v1/export"],
            "20 reads of a run of 50,000 trials": [f"GET v1/runs/{long_run}"] * 20,
            "A delete during an export": ["GET v1/export", deleting("long")],
            "A delete of 500,000 trials": [deleting("keen")],
        }
        return {title: await beside_players(server, *calls) for title, calls in tasks.items()}


async def waves(url: str, count: int, seconds: float) -> None:
    """Each player presses five keys a second, and starts a new round when one ends."""

    async def fight() -> list[float]:
        async with connect(f"ws{url.removeprefix('http')}play/fight", proxy=None) as socket:
            times, start = [], json.dumps({"type": "start"})
            await socket.send(start)
            while not times or times[-1] - times[0] < seconds:
                if json.loads(await socket.recv())["type"] == "end":
                    await socket.send(start)
                    continue
                times.append(time.perf_counter())
                if len(times) % 2:
                    await socket.send(
                        json.dumps({"type": "hold", "action": random.choice(["forward", "punch", "duck"])})
                    )
            socket.transport.abort()
            return times

    for wave in range(3):
        gaps = np.concatenate([np.diff(times) for times in await asyncio.gather(*(fight() for _ in range(count)))])
        row(wave + 1, 1 / gaps.mean(), f"{1000 * np.quantile(gaps, 0.99):.0f} ms")


@contextlib.contextmanager
def databases() -> Iterator[tuple[Path, dict[str, Callable[[], str]], servers.Postgres]]:
    """A folder to work in, what makes a new database of each kind, and the PostgreSQL server."""
    with tempfile.TemporaryDirectory() as name, contextlib.closing(servers.Postgres()) as postgres:
        new = {
            "SQLite": lambda: f"sqlite:///{tempfile.mkdtemp(dir=name)}/games.db",
            "PostgreSQL": postgres.new_database,
        }
        yield Path(name), new, postgres


def speed() -> None:
    table("Database", "Workers", "Trials a second", "p99", "The peer", "Its p99", "Ratio")
    with databases() as (folder, new, _):
        for kind, workers in LAYOUTS:
            row(kind, workers, *asyncio.run(throughput(new[kind], folder, workers)))


def large() -> None:
    with databases() as (folder, new, _):
        found = [asyncio.run(with_a_million(new_db(), folder)) for new_db in new.values()]
    table("The owner asks for", *(heading for kind in new for heading in (kind, "Longest wait", "Peak memory so far")))
    for title in found[0]:
        row(title, *(cell for own in found for cell in own[title]))


def faults() -> None:
    table("Fault", "Result")
    with databases() as (folder, new, postgres):
        for kind, workers in dict(LAYOUTS).items():
            acknowledged, wrong = asyncio.run(kills(new[kind](), folder, workers, 20))
            row(f"{kind}: `kill -9` in mid-load, 20 times", f"Of {acknowledged:,} trials, {wrong} lost or doubled")
            with serve(new[kind](), folder, workers) as server:
                row(
                    f"{kind}: 200 trials, each sent twice at once",
                    f"{asyncio.run(twice_at_once(server.url, 200))} stored",
                )
        gone = new["SQLite"]()
        for title, db, *actions in (
            ("SQLite cannot write", new["SQLite"](), fill_the_disk, lambda: None),
            ("SQLite's file is gone", gone, *moving(Path(gone.removeprefix("sqlite:///")))),
            ("PostgreSQL crashes", new["PostgreSQL"](), lambda server: postgres.crash(), postgres.start),
        ):
            statuses, wrong = asyncio.run(fault(db, folder, *actions))
            row(title, f"Answered with {', '.join(map(str, statuses))}; {wrong} lost or doubled")


def fights() -> None:
    """The server takes 100 fights, so the third wave gets in only if the dropped connections were freed."""
    table("Wave", "Ticks a second", "p99 of the gaps between ticks")
    with databases() as (folder, new, _), serve(new["SQLite"](), folder) as server:
        asyncio.run(waves(server.url, 50, 15))


if __name__ == "__main__":
    main(speed, large, faults, fights)
