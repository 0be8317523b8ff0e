import collections
import itertools
import json
from datetime import timedelta
from urllib.parse import unquote

import pytest
from needs import TOKEN, new_protocol, on_both_databases
from studies import REDIRECT, exported, take_part

from evenmatch import api
from evenmatch.store import studies, tables

UNFILLED = [
    *("ID", "id", "{{%PROLIFIC_PID%}}", "%SURVEY_CODE%", unquote("%ACCOUNT%"), "${e://Field/pid}", "{participant}"),
    *("[ID]", "<your id>", "PROLIFIC_PID", "seat", "undefined", "XXXX", "ASSIGNMENT_ID_NOT_AVAILABLE"),
]


def until(steps, name, block=1):
    return next(step for step in steps if (step["step"], step.get("block")) == (name, block))


def test_an_id_that_was_never_filled_in_is_refused_and_real_ones_are_not(study, rows):
    client = study(redirect=REDIRECT, id_parameter='"seat"')
    for participant, route in itertools.product(UNFILLED, ("arrive", "consent")):
        assert f"“{participant}” where your participant id" in client.call(route, participant=participant)["message"]
    assert "too long" in client.call("consent", participant="7" * 201)["message"]
    assert "blank" in client.call("consent", participant="\x1f")["message"]
    assert rows("participants") == []
    for participant in ("42", "5f3a9c0e1b2d4e6f7a8b9c0d", "Ida", "Nan", "ID7", "a@lab.test"):
        assert client.call("arrive", participant=participant)["step"] == "consent"


def test_an_id_alone_goes_on_to_the_end_but_cannot_read_or_delete(study, rows):
    client = study(redirect=REDIRECT)
    steps = take_part(client, "42", scores=(0.125, 0.9))
    first = until(steps, "task")
    next(steps)
    assert client.get(f"/v1/runs/{first['run']}").json()["trials"][0]["score"] == 0.125

    client.heard.clear()
    other = client.call("arrive", participant="42")
    assert client.get(f"/v1/runs/{other['run']}").json()["trial"] == 2
    last = list(take_part(client, "42"))[-1]
    assert last["redirect"] == "https://recruit.test/done?id=42"
    for guess in ({}, {"key": last["ticket"]}, {"ticket": last["ticket"]}):
        assert client.post("/play/study/withdraw", json={"participant": "42", **guess}).status_code == 403
    assert not any(secret in "".join(client.heard) for secret in (first["key"], "0.125"))
    assert len(rows("trials")) == 6

    for route in ("arrive", "consent"):
        assert client.call(route, participant="42").keys() == {"step", "message"}
    assert client.call("answers", participant="42", block=1, values=[0] * 14).keys() == {"detail"}
    assert client.call("arrive", participant="42", key=first["key"])["redirect"] == last["redirect"]
    for _ in range(2):
        assert "has been deleted" in client.call("withdraw", participant="42", key=first["key"])["message"]
    assert rows("trials") == []


def test_an_id_alone_cannot_read_the_memory_games_scores(serve, tmp_path):
    client = serve(protocol=new_protocol(tmp_path, instructions='""'))
    url = f"/play/recall/runs/{client.post('/play/study/consent', json={'participant': '42'}).json()['run']}"
    clicks = [{"cell": cell, "ms": 1} for cell in client.post(f"{url}/boards", json={"trial": 1}).json()["cells"]]
    client.post(f"{url}/trials", json={"trial": 1, "board": 0, "clicks": clicks, "shown_ms": 1, "lost_focus": False})
    assert client.get(url).json()["trials"] == [{"trial": 1, "score": 1}]
    client.post("/play/study/arrive", json={"participant": "42"})
    assert (client.get(url).json()["trials"], client.get(url).json()["played"]) == ([], 1)


def test_a_consent_whose_answer_was_lost_still_gives_the_key_and_nobody_can_share_it(study):
    client, key = study(), "0123456789abcdef" * 2
    assert [client.call("consent", participant="Ann", key=key)["key"] for _ in range(2)] == [key] * 2
    assert "key" not in client.call("consent", participant="Ann", key="f" * 32)
    assert client.call("consent", participant="Bob", key=key)["step"] == "closed"


def test_a_prolific_participant_is_told_to_return_and_their_links_parameters_are_kept(study, db, tmp_path):
    redirect = '"https://recruit.test/?p={PROLIFIC_PID}&s={SESSION_ID}"'
    client = study(id_parameter='"PROLIFIC_PID"', max_participants=1, redirect=redirect)
    link = {"STUDY_ID": "s1", "SESSION_ID": "a&b"}
    key = client.call("consent", participant="Ann", link=link)["key"]
    assert list(take_part(client, "Ann"))[-1]["redirect"] == "https://recruit.test/?p=Ann&s=a%26b"
    api.export_study(tmp_path / "memory.toml", tmp_path / "tables", db=db)
    assert [json.loads(row["link"]) for row in exported(tmp_path / "tables/participants.csv")] == [link]
    declined, full = client.get("/play/study").json()["declined"], client.call("arrive", participant="Bob")["message"]
    withdrawn = client.call("withdraw", key=key)["message"], client.call("arrive", participant="Ann")["message"]
    assert all("return your submission" in message for message in (declined, full, *withdrawn))


def test_a_consent_can_have_a_table_and_the_researchers_page_a_slash(study):
    client = study(consent='"""| a | b |\n|---|---|\n| 1 | 2 |"""')
    assert "<td>2</td>" in client.call("arrive")["html"]
    assert "Prolific" not in client.get("/play/study").text
    assert "Participants" in client.get("/researcher/", auth=("me", TOKEN)).text


@on_both_databases
@pytest.mark.parametrize("questionnaire", ['"memory-questions.toml"', None])
def test_the_database_counts_whoever_has_finished_or_was_seen_lately(study, questionnaire):
    """One person stops at each step, and the count is taken as of each moment that anyone was last seen."""
    client = study(questionnaire=questionnaire, trials=1)
    for stop in range(1, 9):
        list(itertools.islice(take_part(client, f"p{stop}"), stop))
    with client.app.state.database.reading() as connection:
        people = studies.find_participants(connection, "memory")
        for since in (tables.now() - timedelta(days=1), *(person.last_seen for person in people)):
            counted = [person.order for person in people if person.due is None or person.last_seen > since]
            assert studies.orders_held(connection, "memory", since) == collections.Counter(counted)
