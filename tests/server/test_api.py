import csv
import io
import json
from pathlib import Path

import pytest
from needs import AWKWARD, on_both_databases
from owning import on_postgresql_in_extras

import evenmatch


def start(client, key=None, **options):
    response = client.post(
        "/v1/runs", json={"player": "Ann"} | options, headers={"Idempotency-Key": key} if key else {}
    )
    assert response.status_code == 201, response.text
    return response.json()


def report(client, run, trial, score, **more):
    return client.post(f"/v1/runs/{run['id']}/trials", json={"trial": trial, "score": score} | more)


@on_postgresql_in_extras
def test_each_run_gets_the_difficulties_that_python_gives_from_any_worker(client, serve, rows):
    workers = [client, serve()]
    for name, twin_name, options in (
        ("auto", "auto", {"scale": [1000, 100], "band": [0.6, 0.7]}),
        ("random", "random", {"levels": ["easy", 2, AWKWARD], "seed": 5}),
        ("staircase", "staircase", {"levels": [3, 4, 5, 6], "start": 3}),
        ("mine", "ppo", {}),
    ):
        run, twin = start(client, controller=name, **options), evenmatch.controller(twin_name, **options)
        assert (run["trial"], run["difficulty"]) == (1, twin.ask())
        asked = []
        for trial, score in enumerate([1, 0.5, True, 0, 0, 0, 0, 0, 0, 0, 0], 1):
            asked.append(twin.ask())
            twin.tell(score)
            expected = {"trial": trial + 1, "difficulty": twin.ask(), "at_limit": twin.at_limit, "finished": False}
            assert report(workers[trial % 2], run, trial, score).json() == expected
        whole = client.get(f"/v1/runs/{run['id']}").json()
        assert [trial["difficulty"] for trial in whole["trials"]] == asked
        assert (whole["player"], whole["trial"], whole["difficulty"]) == ("Ann", 12, twin.ask())


@on_postgresql_in_extras
def test_a_run_can_be_replayed_from_its_first_state(client, rows):
    run = start(client)
    for trial, (score, more) in enumerate([(1, {}), (None, {}), (0.5, {"difficulty": 0.2}), (0.8, {})], 1):
        last = report(client, run, trial, score, **more).json()
    first_state = rows("runs")[0]["first_state"]
    replayed = evenmatch.restore(json.loads(first_state) if isinstance(first_state, str) else first_state)
    for trial in sorted(rows("trials"), key=lambda row: row["trial"]):
        if trial["score"] is not None:
            replayed.tell(trial["score"], trial["difficulty"])
    assert replayed.ask() == last["difficulty"]


@on_both_databases
def test_retries_conflicts_and_void_trials(client, rows):
    run = start(client, key="k")
    first = report(client, run, 1, 0.75).json()
    assert report(client, run, 2, None, data="the phone rang").json() == first | {"trial": 3}
    report(client, run, 3, 0)
    assert start(client, key="k") == run
    assert report(client, run, 1, 0.75).json() == first
    conflicts = [report(client, run, 1, 0.5), report(client, run, 2, 0), report(client, run, 5, 1)]
    conflicts += [report(client, run, 1, 0.75, difficulty=0.1)]
    conflicts += [client.post("/v1/runs", json={"player": "Bob"}, headers={"Idempotency-Key": "k"})]
    assert [response.status_code for response in conflicts] == [409] * 5
    assert (len(rows("runs")), len(rows("trials"))) == (1, 3)


@on_postgresql_in_extras
def test_a_run_starts_fresh_unless_it_is_continued(client):
    run = start(client, scale=[0, 10])
    after = report(client, run, 1, 0).json()
    assert start(client, scale=[0, 10])["difficulty"] == run["difficulty"]
    again = start(client, continue_from=run["id"], controller="auto", scale=[0, 10])
    assert (again["trial"], again["difficulty"]) == (1, after["difficulty"])
    for options, status in (({"continue_from": run["id"], "scale": [0, 1]}, 422), ({"continue_from": "other"}, 404)):
        assert client.post("/v1/runs", json={"player": "Ann"} | options).status_code == status


@on_postgresql_in_extras
def test_a_continued_run_takes_a_new_band_and_the_export_says_which(client):
    run, twin = start(client, scale=[1000, 100]), evenmatch.controller(band=(0.4, 0.6), scale=(1000, 100))
    due = run
    for trial, score in enumerate([1, 0.8, 0.6, 0.8], 1):
        twin.tell(score, due["difficulty"])
        due = report(client, run, trial, score).json()
    harder = start(client, continue_from=run["id"], band=[0.4, 0.6])
    assert harder["difficulty"] == pytest.approx(twin.ask(), abs=5)
    assert harder["difficulty"] < due["difficulty"] - 50
    twin.tell(0.5, harder["difficulty"])
    assert report(client, harder, 1, 0.5).json()["difficulty"] == pytest.approx(twin.ask())
    exported = csv.DictReader(io.StringIO(client.get("/v1/export", headers=client.owner).text))
    assert [json.loads(row["band"]) for row in exported] == [[0.7, 0.9]] * 4 + [[0.4, 0.6]]

    stepped = start(client, controller="staircase", levels=["a", "b", "c"])
    assert start(client, continue_from=stepped["id"], band=[0.4, 0.6])["difficulty"] == stepped["difficulty"]
    for earlier, band in ((run, [0.5, 2]), (run, [0.6, 0.4]), (start(client, controller="mine"), [0.1, 0.2])):
        refused = client.post("/v1/runs", json={"player": "Ann", "continue_from": earlier["id"], "band": band})
        assert (refused.status_code, "band" in refused.text) == (422, True)


@on_both_databases
def test_a_users_policy_is_stored_once_and_outlives_the_offer(client, serve, rows):
    runs, twin = [start(client, key, controller="mine") for key in "ab"], evenmatch.controller("ppo")
    twin.tell(1)
    later = serve()
    assert report(later, runs[0], 1, 1).json()["difficulty"] == twin.ask()
    assert start(later, continue_from=runs[0]["id"])["difficulty"] == twin.ask()
    assert start(client, "a", controller="mine") == runs[0]
    assert (len(rows("policies")), max(len(str(row)) for row in rows("runs")) < 1500) == (1, True)


@on_both_databases
def test_bad_input_is_refused_and_changes_nothing(client, rows):
    run, deep = start(client), "[" * 17 + "]" * 17
    trials, before = f"/v1/runs/{run['id']}/trials", rows("runs")
    for path, body, status, message in (
        ("/v1/runs", '{"player": "A\\u0000"}', 422, "NUL"),
        ("/v1/runs", '{"player": "\\ud800"}', 422, "not JSON"),
        ("/v1/runs", '{"player": "A", "band": [0.9, 0.7]}', 422, "back to front"),
        ("/v1/runs", '{"player": "A", "controller": "rule1"}', 422, "memory game"),
        ("/v1/runs", '{"player": "A", "settings": {"down": 2}}', 422, "unknown setting"),
        ("/v1/runs", '{"player": "A", "seed": 99999999999999999999}', 422, "seed"),
        (trials, '{"trial": 1}', 422, "score"),
        (trials, '{"trial": 1, "score": "1"}', 422, "score"),
        (trials, '{"trial": 1, "score": 1.5}', 422, "0..1"),
        (trials, '{"trial": 1, "score": NaN}', 422, "not JSON"),
        (trials, '{"trial": 1, "score": null, "difficulty": 2}', 422, "0..1"),
        (trials, '{"trial": 1, "score": 1, "data": {"\\u0000": 1}}', 422, "NUL"),
        (trials, '{"trial": 1, "score": 1, "data": 1e999}', 422, "too large"),
        (trials, f'{{"trial": 1, "score": 1, "data": {deep}}}', 422, "nest"),
        (trials, "[" * 60_000, 422, "not JSON"),
        (trials, json.dumps({"trial": 1, "score": 1, "data": "x" * 2**16}), 413, "bytes"),
        (trials, iter([b" " * 2**15] * 3), 413, "bytes"),
        ("/v1/runs/a%00b/trials", '{"trial": 1, "score": 1}', 404, "no such run"),
    ):
        response = client.post(path, content=body)
        assert (response.status_code, message in response.json()["detail"]) == (status, True), response.text
    assert (rows("runs"), rows("trials")) == (before, [])


@on_both_databases
def test_awkward_text_comes_back_unchanged_and_stays_text_in_a_spreadsheet(client):
    run, data = start(client, player=AWKWARD), {AWKWARD: [AWKWARD, 10**30, 0.1, None]}
    report(client, run, 1, 1, data=data)
    report(client, run, 2, 1, data="@SUM(A1)")
    whole = client.get(f"/v1/runs/{run['id']}").json()
    assert (whole["player"], whole["trials"][0]["data"]) == (AWKWARD, data)
    assert [r["id"] for r in client.get("/v1/runs", params={"player": AWKWARD}, headers=client.owner).json()] == [
        run["id"]
    ]
    first, second = csv.DictReader(
        io.StringIO(client.get("/v1/export", headers=client.owner).content.decode("utf-8-sig"))
    )
    assert (first["player"], json.loads(first["data"]), second["data"]) == (f"'{AWKWARD}", data, "'@SUM(A1)")


@on_both_databases
def test_only_the_owner_lists_exports_and_deletes(client, rows, tmp_path):
    runs = [start(client, player=player) for player in ("a/secret", "Bob")]
    for run in runs:
        report(client, run, 1, 1)
    calls = ("GET", "/v1/runs"), ("GET", "/v1/export?table=rounds"), ("DELETE", "/v1/players?player=a/secret")
    for headers in ({}, {"authorization": "Bearer wrong"}, {"authorization": f"Bearer {runs[0]['id']}"}):
        assert [client.request(*call, headers=headers).status_code for call in calls] == [401] * 3
    assert [client.request(*call, headers=client.owner).status_code for call in calls] == [200] * 3
    assert ([row["player"] for row in rows("runs")], len(rows("trials"))) == (["Bob"], 1)
    assert not any(b"a/secret" in file.read_bytes() for file in tmp_path.iterdir())
    assert client.delete("/v1/players?player=%00", headers=client.owner).status_code == 422


@on_postgresql_in_extras
def test_the_database_and_its_export_feed_fit_directly(client, db, cli, cli_json):
    for player in range(4):
        run = due = start(
            client, player=f"-{player}", levels=["easy", "normal", "hard"], controller="random", seed=player
        )
        for trial in range(1, 11):
            score = {"easy": 0.9, "normal": 0.6, "hard": 0.3}[due["difficulty"]]
            due = report(client, run, trial, None if trial == 5 else score, data={"response": 1, "cells": 2}).json()
    Path("export.csv").write_bytes(client.get("/v1/export", headers=client.owner).content)
    for log in (db.removeprefix("sqlite:///"), "export.csv"):
        found = cli_json("fit", log, "--out", "new.fit")
        assert (found["players"], found["trials"], found["skipped"], found["levels"]) == (
            4,
            36,
            4,
            ["easy", "normal", "hard"],
        )
    report(client, start(client, scale=[5, 1]), 1, 1)
    assert "different scales" in cli("fit", db, "--out", "new.fit")[2]
