import asyncio
import concurrent.futures
import contextlib
import socket
import sys

import httpx
import pytest
import servers
import service as benchmark
import sqlalchemy as sa
from load import Player, play_all
from needs import TOKEN, on_both_databases, require
from owning import on_postgresql_in_extras
from websockets.sync.client import connect

from evenmatch.runtime.controllers.rules import Elo
from evenmatch.server import api, connections, limits
from evenmatch.server.app import Settings, create_app
from evenmatch.server.running import in_a_thread
from evenmatch.store import database, reading
from evenmatch.store.hosting import Host
from evenmatch.store.recording import Submission


def test_a_page_may_call_only_from_an_allowed_origin(client, rows):
    def call(origin):
        return client.post("/v1/runs", json={"player": origin}, headers={"origin": origin})

    assert call("https://games.test").headers["access-control-allow-origin"] == "https://games.test"
    assert [call(origin).status_code for origin in ("http://testserver", "http://games.test", "null")] == [
        201,
        403,
        403,
    ]
    asking = {"origin": "https://games.test", "access-control-request-method": "POST"}
    assert client.options("/v1/runs", headers=asking | {"access-control-request-headers": "idempotency-key"}).is_success
    assert len(rows("runs")) == 2


def test_a_run_that_fails_does_not_fail_those_that_share_its_transaction(client, monkeypatch):
    ids = [client.post("/v1/runs", json={"player": "Ann", "controller": name}).json()["id"] for name in ("elo", "auto")]
    monkeypatch.setattr(Elo, "_after", lambda *_: 1 / 0)
    outcomes = api.take_trials(client.app.state.database, Host(), dict.fromkeys(ids, Submission(1, 1)))
    assert isinstance(outcomes[ids[0]], ZeroDivisionError)
    assert [client.get(f"/v1/runs/{run}").json()["trial"] for run in ids] == [1, 2]


def test_an_address_that_is_too_quick_is_told_to_wait(serve):
    client = serve(rate=3)
    responses = [client.get("/health") for _ in range(4)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert 0 < int(responses[-1].headers["retry-after"]) <= 60


@pytest.mark.extras
@on_both_databases
def test_many_players_on_two_workers_are_each_served_as_if_alone(db, tmp_path):
    players = [Player(number) for number in range(40)]
    with benchmark.serve(db, tmp_path, workers=2) as server:
        assert set(asyncio.run(play_all(players, server.url, 8))) == {None}
        assert asyncio.run(benchmark.twice_at_once(server.url, 30)) == 30
    assert all(player.was_served_as_if_alone() for player in players)
    (token,) = tmp_path.glob("*.token")
    assert len(token.read_text().strip()) == 48
    assert sys.platform == "win32" or token.stat().st_mode & 0o077 == 0


@on_postgresql_in_extras
def test_kill_nine_loses_and_doubles_nothing(db, tmp_path):
    acknowledged, wrong = asyncio.run(benchmark.kills(db, tmp_path, workers=1, times=2, count=30))
    assert (acknowledged >= 60, wrong) == (True, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
@pytest.mark.extras
def test_a_full_disk_gives_an_error_and_loses_nothing(db, tmp_path):
    assert asyncio.run(benchmark.fault(db, tmp_path, benchmark.fill_the_disk, lambda: None, 10)) == ({503}, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be moved")
def test_a_lost_sqlite_file_is_never_acknowledged(client, tmp_path):
    run = client.post("/v1/runs", json={"player": "Ann"}).json()
    (tmp_path / "games.db").unlink()
    assert client.post(f"/v1/runs/{run['id']}/trials", json={"trial": 1, "score": 1}).status_code == 503
    assert client.get("/health").status_code == 503


@pytest.mark.extras
def test_a_lost_postgresql_gives_an_error_until_it_is_back(tmp_path):
    """It is a server of its own: after a crash, the shared one would first sync every other test's database."""
    require(servers.postgres_programs(), "PostgreSQL's initdb")
    with (
        contextlib.closing(servers.Postgres()) as postgres,
        benchmark.serve(postgres.new_database(), tmp_path) as server,
    ):
        player = Player(0)
        assert asyncio.run(player.play(server.url, 2)) is None
        postgres.crash()
        assert asyncio.run(player.play(server.url, 4)) == 503
        postgres.start()
        assert asyncio.run(player.play(server.url, 4)) is None
    assert player.was_served_as_if_alone()


@pytest.mark.parametrize("db", ["postgresql"], indirect=True)
def test_a_locked_row_holds_up_its_own_player_alone(client, outsider):
    locked, free = (client.post("/v1/runs", json={"player": name}).json()["id"] for name in "ab")
    outsider.execute(sa.text("SELECT id FROM runs WHERE player = (SELECT key FROM names WHERE name = 'a') FOR UPDATE"))
    outcomes = api.take_trials(client.app.state.database, Host(), dict.fromkeys([locked, free], Submission(1, 1)))
    assert (type(outcomes[locked]), outcomes[free]["trial"]) == (database.BusyError, 2)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.post, f"/v1/runs/{locked}/trials", json={"trial": 1, "score": 1})
        assert client.post(f"/v1/runs/{free}/trials", json={"trial": 2, "score": 1}).status_code == 200
        assert (client.get("/health").status_code, waiting.done()) == (200, False)
        outsider.rollback()
        assert waiting.result().status_code == 200


@on_both_databases
def test_a_lock_that_stays_gives_an_error_and_health_says_so(serve, db, outsider, monkeypatch):
    for module, name in ((database, "LOCK_SECONDS"), (api, "LOCK_SECONDS"), (database, "_WAIT_SECONDS")):
        monkeypatch.setattr(module, name, 0.1 if "sqlite" in db or name == "LOCK_SECONDS" else 10)
    client = serve()
    trial = f"/v1/runs/{client.post('/v1/runs', json={'player': 'a'}).json()['id']}/trials"
    locks = {"SELECT id FROM runs FOR UPDATE": 200, "LOCK TABLE trials IN EXCLUSIVE MODE": 503}
    for lock, health in ({"BEGIN IMMEDIATE": 503} if "sqlite" in db else locks).items():
        outsider.execute(sa.text(lock))
        assert client.post(trial, json={"trial": 1, "score": 1}).status_code == 503
        assert client.delete("/v1/players?player=a", headers=client.owner).status_code == 503
        assert client.get("/health").status_code == health
        outsider.rollback()
    assert client.post(trial, json={"trial": 1, "score": 1}).status_code == 200


def test_silent_and_half_sent_connections_are_dropped_but_no_fight_or_slow_answer(db, monkeypatch, caplog):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.3)
    monkeypatch.setattr(connections, "_most_files", lambda: 0)
    head = b"POST /v1/runs HTTP/1.1\r\nhost: test\r\n"
    whole = b"GET /health HTTP/1.1\r\nhost: test\r\n\r\n"
    beginnings = [b"", head, head + b"content-length: 20\r\n\r\n{", whole + head]

    def once_they_are_dropped(view, which):
        with contextlib.ExitStack() as stack:
            address = httpx.URL(url).host, httpx.URL(url).port
            streams = [stack.enter_context(socket.create_connection(address, 30)) for _ in beginnings]
            for stream, beginning in zip(streams, beginnings, strict=True):
                stream.sendall(beginning)
            for stream in streams:
                while stream.recv(1000):
                    pass
        yield []

    monkeypatch.setattr(reading, "trial_pages", once_they_are_dropped)
    with (
        in_a_thread(create_app(Settings(db=db, token=TOKEN))) as url,
        connect(f"ws{url.removeprefix('http')}play/fight", proxy=None) as fight,
    ):
        assert httpx.get(f"{url}v1/export", auth=("me", TOKEN), trust_env=False, timeout=60).status_code == 200
        assert fight.ping().wait(30)
    assert caplog.text.count("ulimit -n") == 1


def test_the_description_gives_the_token_the_controllers_and_the_columns(client):
    described = client.get("/openapi.json").json()
    assert "EVENMATCH_TOKEN" in described["info"]["description"]
    examples = described["paths"]["/v1/runs"]["post"]["requestBody"]["content"]["application/json"]["examples"]
    assert [example["value"].get("game") for example in examples.values()] == [None, "quiz", "quiz"]
    about = described["paths"]["/v1/runs"]["post"]["description"]
    assert {"mine", "auto", "bayes-1", "staircase"} < set(names := about.partition("controllers:")[2].split("`")[1::2])
    assert {client.post("/v1/runs", json={"player": "a", "controller": name}).status_code for name in names} == {201}
    for table in ("trials", "rounds"):
        columns = client.get(f"/v1/export?table={table}", headers=client.owner).content.decode("utf-8-sig").strip()
        assert columns.replace(",", "`, `") in described["paths"]["/v1/export"]["get"]["description"]
