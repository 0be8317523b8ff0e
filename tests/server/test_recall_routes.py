import json

import pytest

import evenmatch
from evenmatch.registry import SHIPPED

RUNS = "/play/recall/runs"


def answer(run, wrong=0):
    cells = run["next"]["cells"]
    picks = cells[wrong:] + [cell for cell in range(36) if cell not in cells][:wrong]
    return {
        "trial": run["next"]["trial"],
        "clicks": [{"cell": cell, "ms": 5} for cell in picks],
        "shown_ms": 2000,
    }


@pytest.mark.parametrize("name", ["ppo", "mine"])
def test_a_run_is_scored_on_the_server_and_follows_its_controller(client, rows, name):
    run = client.post(RUNS, json={"player": "'); <b>=Zoë", "controller": name}).json()
    url, twin, scores = f"{RUNS}/{run['id']}/trials", evenmatch.controller("ppo"), []
    while run["next"]:
        cells, wrong = run["next"]["cells"], len(scores) % 4
        run = client.post(url, json=answer(run, wrong)).json()
        assert run["trials"][-1]["difficulty"] == pytest.approx(twin.ask(), abs=0.01)
        scores.append((len(cells) - wrong) / len(cells))
        twin.tell(scores[-1])
    assert [row["score"] for row in rows("trials")] == scores
    assert len(scores) == 20
    assert rows("runs")[0]["player"] == "'); <b>=Zoë"


def test_a_trial_sent_twice_is_stored_once_and_another_answer_is_a_conflict(client, rows):
    run = client.post(RUNS, json={}).json()
    url = f"{RUNS}/{run['id']}/trials"
    assert client.post(url, json=answer(run)).json() == client.post(url, json=answer(run)).json()
    assert client.post(url, json=answer(run, wrong=1)).status_code == 409
    assert client.post(url, json=answer(run) | {"trial": 3}).status_code == 409
    assert client.post(f"{RUNS}/another/trials", json=answer(run)).status_code == 404
    assert len(rows("trials")) == 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"clicks": [{"cell": 0, "ms": 1}]}, "different cells, not 1"),
        ({"clicks": [{"cell": 36, "ms": 1}]}, "a cell must be"),
        ({"shown_ms": float("nan")}, "shown_ms"),
        ({"score": 1}, "score"),
    ],
)
def test_a_bad_answer_is_refused_and_changes_nothing(client, rows, change, message):
    run = client.post(RUNS, json={}).json()
    before, body = rows("runs"), json.dumps(answer(run) | change)
    response = client.post(f"{RUNS}/{run['id']}/trials", content=body, headers={"content-type": "application/json"})
    assert response.status_code == 422
    assert message in response.json()["detail"]
    assert (rows("runs"), rows("trials")) == (before, [])


def test_a_client_cannot_name_a_file(client, rows):
    response = client.post(RUNS, json={"controller": str(SHIPPED / "ppo-1.policy")})
    assert "unknown controller" in response.json()["detail"]
    assert rows("runs") == []
