"""A player whom a game knows goes on only with proof."""

import concurrent.futures

import pytest
from needs import on_both_databases
from owning import on_postgresql_in_extras

import evenmatch


@pytest.fixture
def worker(serve, tmp_path):
    for name in ("quiz", "other"):
        (tmp_path / f"{name}.toml").write_text(f'name = "{name}"\nscale = [1.0, 20.0]')
    return lambda: serve(games=[tmp_path / "quiz.toml", tmp_path / "other.toml"])


def start(client, headers=None, **body):
    return client.post("/v1/runs", json={"player": "ada", "game": "quiz"} | body, headers=headers)


def run_id(client, **body):
    return start(client, **body).json()["id"]


@on_both_databases
def test_only_her_own_runs_or_the_token_go_on_as_ada(worker, rows):
    client = worker()
    anyone_can_start = [run_id(client, game=None), run_id(client, game="other"), run_id(client, player="bo")]
    anyone_can_start.append(client.post("/play/recall/runs", json={"player": "ada"}).json()["id"])
    first = run_id(client)
    due = client.post(f"/v1/runs/{first}/trials", json={"trial": 1, "score": 1}).json()["difficulty"]
    anyone_can_start += [run_id(client, game=None, continue_from=anyone_can_start[0]), "made up", "", None]
    before = [rows(table) for table in ("runs", "beliefs", "players")]
    refused = [start(client, continue_from=run) for run in anyone_can_start]
    refused += [start(client, {"authorization": f"Bearer {first}"}), start(client, player="bo")]
    assert {(answer.status_code, answer.text) for answer in refused} == {(403, refused[0].text)}
    assert [rows(table) for table in ("runs", "beliefs", "players")] == before

    second = run_id(client, continue_from=first)
    allowed = [start(client, continue_from=run, game=game) for run in (first, second) for game in ("quiz", None)]
    for answer in (*allowed, start(client, client.owner)):
        assert answer.json()["difficulty"] == pytest.approx(due, abs=0.01)


@on_both_databases
def test_one_kept_id_serves_for_every_game_that_was_joined_with_it(worker):
    client, last = worker(), None
    for game in (None, "quiz", "other", "quiz", "other"):
        last = run_id(client, game=game, continue_from=last)
    assert client.delete("/v1/players?player=ada", headers=client.owner).json()["runs"] == 5
    assert start(client, continue_from=last).status_code == 201


@on_both_databases
def test_of_first_requests_at_once_one_gets_the_name_and_its_repeats_get_its_run(worker):
    workers = [worker(), worker()]
    with concurrent.futures.ThreadPoolExecutor(6) as pool:
        rivals = list(pool.map(lambda n: start(workers[n % 2], {"idempotency-key": str(n)}), range(6)))
        repeats = list(pool.map(lambda n: start(workers[n % 2], {"idempotency-key": "k"}, player="bo"), range(6)))
    assert sorted(answer.status_code for answer in rivals) == [201] + [403] * 5
    assert {(answer.status_code, answer.text) for answer in repeats} == {(201, repeats[0].text)}
    assert start(workers[0], {"idempotency-key": "k"}).status_code == 409


def test_a_player_who_came_with_a_fit_needs_the_token(serve, tmp_path):
    lines = [f"p{p},q{q},{int(q < p % 5 + 2)}" for p in range(10) for q in range(8)]
    (tmp_path / "log.csv").write_text("\n".join(["player,item,score", *lines]))
    evenmatch.fit(tmp_path / "log.csv", item="item", out=tmp_path / "a.fit")
    (tmp_path / "quiz.toml").write_text('name = "quiz"\nfit = "a.fit"')
    client = serve(games=[tmp_path / "quiz.toml"])
    assert [start(client, headers, player="p1").status_code for headers in (None, client.owner)] == [403, 201]


def test_a_whole_number_is_one_however_it_is_written_and_spaces_are_no_name(worker):
    client = worker()
    run = run_id(client, player=7.0)
    assert [start(client, player=name).status_code for name in (7, "7", 7.5, True)] == [403, 403, 422, 422]
    assert {start(client, player=name).status_code for name in ("", " ", "\t\n", "\u3000\u00a0", "\u200b")} == {422}
    numbers = (1.5, True, "1", 1.0, 2)
    sent = [client.post(f"/v1/runs/{run}/trials", json={"trial": number, "score": 1}) for number in numbers]
    assert [answer.status_code for answer in sent] == [422, 422, 422, 200, 200]
    assert start(client, game=None, controller="staircase", seed=3.0, settings={"down": 2.0}).status_code == 201
    assert client.get("/v1/runs?limit=1.0&offset=0.0", headers=client.owner).json()[0]["player"] == "7"


@on_postgresql_in_extras
def test_an_export_can_be_limited_to_one_game(worker):
    client = worker()
    for player, game in (("ada", "quiz"), ("bo", "quiz"), ("ada", "other"), ("cy", None)):
        client.post(f"/v1/runs/{run_id(client, player=player, game=game)}/trials", json={"trial": 1, "score": 1})
    for query, players in (
        ("quiz", ["ada", "bo"]),
        ("task", ["cy"]),
        ("quiz&player=bo", ["bo"]),
        ("a&table=rounds", []),
    ):
        lines = client.get(f"/v1/export?game={query}", headers=client.owner).text.splitlines()[1:]
        assert [line.partition(",")[0] for line in lines] == players
