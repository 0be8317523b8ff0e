import concurrent.futures
import csv
import io
import threading

import pytest
import sqlalchemy as sa
from needs import on_both_databases
from owning import on_postgresql_in_extras
from service import fill

from evenmatch.server import api
from evenmatch.store import UnavailableError, reading, tables

pytestmark = pytest.mark.usefixtures("small_pages")


def exported(client, **query):
    answer = client.get("/v1/export", params=query, headers=client.owner)
    return list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))


@on_both_databases
def test_pages_add_up_to_every_row_once_and_in_order(db, client, outsider):
    lengths = {fill(db, "ab"[n % 2], 1, length)[0]: length for n, length in enumerate([1, 1, 1, 9, 4, 2, 1, 8, 3])}
    client.post("/v1/runs", json={"player": "has not played"})

    def places(order):
        return [(run, str(trial + 1)) for run in order for trial in range(lengths[run])]

    assert [(row["run"], row["run_trial"]) for row in exported(client)] == places(lengths)
    assert [(row["run"], row["run_trial"]) for row in exported(client, player="b")] == places([*lengths][1::2])
    outsider.execute(sa.text("UPDATE runs SET created_at = '2026-01-01 10:00:00'"))
    outsider.commit()
    assert [(row["run"], row["run_trial"]) for row in exported(client)] == places(sorted(lengths))
    for run, length in lengths.items():
        assert [trial["trial"] for trial in client.get(f"/v1/runs/{run}").json()["trials"]] == [*range(1, length + 1)]

    numbers = dict.fromkeys(["seconds", "player_health", "opponent_health", "bcm"], 0)
    with client.app.state.database.writing() as connection:
        for n in range(9):
            connection.execute(
                tables.rounds.insert(), numbers | {"player": "a", "opponent": str(n), "ending": "time", "data": {}}
            )
    assert [row["opponent"] for row in exported(client, table="rounds")] == list("012345678")
    assert client.delete("/v1/players?player=a", headers=client.owner).json() == {"runs": 5, "rounds": 9}
    assert ({row["player"] for row in exported(client)}, exported(client, table="rounds")) == ({"b"}, [])


@on_postgresql_in_extras
def test_an_export_reads_a_page_at_a_time_and_holds_nothing_between_two(db, client):
    fill(db, "a", 1, 12)
    fill(db, "the secret", 1, 3)
    pages = reading.trial_pages(client.app.state.database.reading, sa.true())
    assert len(next(filter(None, pages))) == 4
    assert client.delete("/v1/players", params={"player": "the secret"}, headers=client.owner).status_code == 200
    assert [row["player"] for page in pages for row in page] == ["a"] * 8


@on_both_databases
def test_a_page_of_large_trials_is_shorter_and_the_order_stays(db, client, monkeypatch):
    monkeypatch.setattr(reading, "_PAGE_BYTES", len('{"seconds":1.5}'))
    ids = [fill(db, "a", 1, length)[0] for length in (1, 2, 5)]
    pages = list(reading.trial_pages(client.app.state.database.reading, sa.true()))
    assert (max(map(len, pages)), [row["run"] for page in pages for row in page]) == (
        2,
        ids[:1] + ids[1:2] * 2 + ids[2:] * 5,
    )


@on_postgresql_in_extras
def test_players_are_served_while_any_number_of_long_reads_are_under_way(db, client, monkeypatch):
    (long,), (short,) = fill(db, "a", 1, 9), fill(db, "b", 1, 1)
    begun, go_on = threading.Semaphore(0), threading.Event()

    def slowly(view, *_):
        with view():
            begun.release()
            assert go_on.wait(60)
        yield []

    monkeypatch.setattr(reading, "trial_pages", slowly)
    monkeypatch.setattr(api, "trial_rows", lambda view, runs: slowly(view) if runs[0].id == long else [])
    with concurrent.futures.ThreadPoolExecutor(40) as pool:
        reads = [pool.submit(client.get, url, headers=client.owner) for url in ["/v1/export", f"/v1/runs/{long}"] * 20]
        try:
            assert [begun.acquire(timeout=60) for _ in range(2)] == [True, True]
            assert client.post(f"/v1/runs/{short}/trials", json={"trial": 2, "score": 1}).status_code == 200
            assert client.get(f"/v1/runs/{short}").json()["trial"] == 3
            assert not begun.acquire(blocking=False)
        finally:
            go_on.set()
    assert {read.result().status_code for read in reads} == {200}


@on_postgresql_in_extras
def test_an_export_that_fails_never_ends_as_if_whole(client, monkeypatch):
    def failing_after(count):
        yield from [[dict.fromkeys(reading.TRIAL_COLUMNS, "x" * 60_000)]] * count
        raise UnavailableError("gone")

    monkeypatch.setattr(reading, "trial_pages", lambda *_: failing_after(0))
    assert client.get("/v1/export", headers=client.owner).status_code == 503
    monkeypatch.setattr(reading, "trial_pages", lambda *_: failing_after(1))
    with pytest.raises((RuntimeError, UnavailableError)):
        client.get("/v1/export", headers=client.owner)
