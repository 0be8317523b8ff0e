import asyncio
import sys

import pytest
import service as benchmark
from load import Player, play_all
from needs import on_both_databases

from evenmatch.difficulty.rules import Elo
from evenmatch.server import api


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
    outcomes = api.take_trials(client.app.state.database, dict.fromkeys(ids, api.Played(trial=1, score=1)))
    assert isinstance(outcomes[ids[0]], ZeroDivisionError)
    assert [client.get(f"/v1/runs/{run}").json()["trial"] for run in ids] == [1, 2]


def test_an_address_that_is_too_quick_is_told_to_wait(serve):
    client = serve(rate=3)
    responses = [client.get("/health") for _ in range(4)]
    assert [response.status_code for response in responses] == [200, 200, 200, 429]
    assert 0 < int(responses[-1].headers["retry-after"]) <= 60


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


@on_both_databases
def test_kill_nine_loses_and_doubles_nothing(db, tmp_path):
    acknowledged, wrong = asyncio.run(benchmark.kills(db, tmp_path, workers=1, times=2, count=30))
    assert (acknowledged >= 60, wrong) == (True, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_gives_an_error_and_loses_nothing(db, tmp_path):
    assert asyncio.run(benchmark.fault(db, tmp_path, benchmark.fill_the_disk, lambda: None, 10)) == ({503}, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be moved")
def test_a_lost_sqlite_file_is_never_acknowledged(client, tmp_path):
    run = client.post("/v1/runs", json={"player": "Ann"}).json()
    (tmp_path / "games.db").unlink()
    assert client.post(f"/v1/runs/{run['id']}/trials", json={"trial": 1, "score": 1}).status_code == 503
    assert client.get("/health").status_code == 503


def test_a_lost_postgresql_gives_an_error_until_it_is_back(postgres, tmp_path):
    with benchmark.serve(postgres.new_database(), tmp_path) as server:
        player = Player(0)
        assert asyncio.run(player.play(server.url, 2)) is None
        postgres.crash()
        assert asyncio.run(player.play(server.url, 4)) == 503
        postgres.start()
        assert asyncio.run(player.play(server.url, 4)) is None
    assert player.was_served_as_if_alone()
