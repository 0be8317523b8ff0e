import json

import pytest
from needs import AWKWARD, new_protocol, on_both_databases
from owning import on_postgresql_in_extras

import evenmatch
from evenmatch.games import recall
from evenmatch.registry import SHIPPED
from evenmatch.store import runs
from evenmatch.store.recording import Submission, record_trial

RUNS = "/play/recall/runs"


def started(client, **options):
    return f"{RUNS}/{client.post(RUNS, json=options).json()['id']}"


def answer(client, url, trial=1, wrong=0):
    """Look at a board, and make its answer."""
    dealt = client.post(f"{url}/boards", json={"trial": trial}).json()
    picks = dealt["cells"][wrong:] + [cell for cell in range(36) if cell not in dealt["cells"]][:wrong]
    clicks = [{"cell": cell, "ms": 5} for cell in picks]
    return {"trial": trial, "board": dealt["board"], "clicks": clicks, "shown_ms": 2000, "lost_focus": False}


@on_postgresql_in_extras
@pytest.mark.parametrize("name", ["ppo", "mine"])
def test_a_run_is_scored_on_the_server_and_follows_its_controller(client, rows, name):
    url, twin, scores = started(client, player=AWKWARD, controller=name), evenmatch.controller("ppo"), []
    for trial in range(1, 21):
        given = answer(client, url, trial, wrong=trial % 4)
        run = client.post(f"{url}/trials", json=given).json()
        assert run["trials"][-1]["difficulty"] == pytest.approx(twin.ask(), abs=0.01)
        scores.append((len(given["clicks"]) - trial % 4) / len(given["clicks"]))
        twin.tell(scores[-1])
    assert [row["score"] for row in rows("trials")] == scores
    assert rows("runs")[0]["player"] == AWKWARD
    assert client.post(f"{url}/boards", json={"trial": 21}).status_code == 409


@on_postgresql_in_extras
def test_a_listed_run_can_be_read_by_its_id(client):
    url = started(client, player="Ann")
    given = answer(client, url)
    (played,) = client.post(f"{url}/trials", json=given).json()["trials"]
    (listed,) = client.get("/v1/runs", headers=client.owner).json()
    whole = client.get(f"/v1/runs/{listed['id']}").json()
    assert (whole["player"], whole["controller"], whole["trial"], whole["length"]) == ("Ann", "bayes-1", 2, 20)
    assert (whole["trials"][0].pop("data")["clicks"], whole["trials"]) == (given["clicks"], [played])


@pytest.mark.parametrize(("task", "method"), [("recall", 'controller = "rule1"'), ("fight", 'opponent = "idle"')])
def test_a_studys_run_of_our_games_is_read_without_what_tells_its_method(serve, tmp_path, task, method):
    methods = "".join(f'[[methods]]\nname = "{name}"\n{method}\n' for name in "ab")
    client = serve(protocol=new_protocol(tmp_path, methods, task=f'"{task}"', band=None))
    client.post("/play/study/consent", json={"participant": "42"})
    run = client.get("/v1/runs", headers=client.owner).json()[0]["id"]
    with client.app.state.database.writing() as connection:
        record_trial(connection, runs.find_run(connection, run), Submission(1, 1, {"bcm": 0.5}, measured=0.5))
    due = {"player": "42", "trial": 2, "length": 20, "finished": False}
    trials = [{"trial": 1, "score": 1, "difficulty": None, "data": None}]
    kept_back = dict.fromkeys(["controller", "difficulty", "at_limit"])
    assert client.get(f"/v1/runs/{run}").json() == due | kept_back | {"trials": trials}


def test_a_trial_sent_twice_is_stored_once_and_another_answer_is_a_conflict(client, rows):
    url = started(client)
    given = answer(client, url)
    assert client.post(f"{url}/trials", json=given).json() == client.post(f"{url}/trials", json=given).json()
    assert client.post(f"{url}/trials", json=given | {"clicks": given["clicks"][::-1]}).status_code == 409
    assert client.post(f"{url}/trials", json=given | {"trial": 3}).status_code == 409
    assert client.post(f"{RUNS}/another/trials", json=given).status_code == 404
    assert client.post(url.replace("play/recall", "v1") + "/trials", json={"trial": 2, "score": 1}).status_code == 404
    assert len(rows("trials")) == 1


def test_a_second_look_gets_another_board_and_the_first_is_recorded_but_cannot_be_answered(client, rows):
    url = started(client)
    first, second = answer(client, url), answer(client, url)
    assert first["clicks"] != second["clicks"]
    assert [client.post(f"{url}/trials", json=given).status_code for given in (first, second)] == [409, 200]
    assert json.loads(rows("trials")[0]["data"])["abandoned"] == [[click["cell"] for click in first["clicks"]]]


@on_both_databases
def test_a_retry_starts_no_second_run_and_abandons_no_board(client, rows):
    key = {"idempotency-key": "k"}
    (run,) = {client.post(RUNS, json={}, headers=key).json()["id"] for _ in range(2)}
    first, again = (client.post(f"{RUNS}/{run}/boards", json={"trial": 1}, headers=key).json() for _ in range(2))
    assert (first, len(rows("runs"))) == (again, 1)


def test_a_typed_name_is_trimmed_and_those_with_none_are_kept_apart(client, rows):
    for player in ("sam ", "", " "):
        started(client, player=player)
    assert client.delete("/v1/players?player=sam", headers=client.owner).json()["runs"] == 1
    assert len({row["player"] for row in rows("runs")}) == 2


def test_the_servers_alpha_draws_the_boards(serve):
    client = serve(alpha=(1, 0, 0))
    url = started(client, controller="fixed")
    assert {recall.features(c["cell"] for c in answer(client, url)["clicks"]).targets for _ in range(5)} == {9}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"clicks": [{"cell": 0, "ms": 1}]}, "different cells, not 1"),
        ({"clicks": [{"cell": 36, "ms": 1}]}, "a cell must be"),
        ({"shown_ms": -1}, "shown_ms"),
        ({"score": 1}, "score"),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(client, rows, change, message):
    url = started(client)
    given, before = answer(client, url), rows("runs")
    response = client.post(f"{url}/trials", json=given | change)
    assert response.status_code == 422
    assert message in response.json()["detail"]
    assert (rows("runs"), rows("trials")) == (before, [])


@pytest.mark.parametrize("route", [RUNS, "/v1/runs"])
@pytest.mark.parametrize("name", [str(SHIPPED / "ppo-1.policy"), "toy_games:Tug"])
def test_a_client_cannot_name_a_file_or_a_module(client, rows, route, name):
    response = client.post(route, json={"player": "Ann", "controller": name})
    assert "unknown controller" in response.json()["detail"]
    assert rows("runs") == []
