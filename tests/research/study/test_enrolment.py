import collections
import itertools
import json
import re
from datetime import timedelta
from urllib.parse import parse_qsl, unquote

import pytest
from needs import TOKEN, on_both_databases
from studies import REDIRECT, exported, take_part

from evenmatch import api
from evenmatch.store import studies, tables

UNFILLED = [
    *("ID", "id", "{{%PROLIFIC_PID%}}", "%SURVEY_CODE%", unquote("%ACCOUNT%"), "${e://Field/pid}", "{participant}"),
    *("[ID]", "<your id>", "PROLIFIC_PID", "seat", "undefined", "XXXX", "ASSIGNMENT_ID_NOT_AVAILABLE"),
    *("ID?PROLIFIC_PID=5f2", "42?SESSION_ID=", "ID&a=1", "ID%3Fa%3D1", "PROLIFIC_PID=5f2", "ID/", "https://lab.test"),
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
    for participant in (
        "42",
        "5f3a9c0e1b2d4e6f7a8b9c0d",
        "Ida",
        "Nan",
        "ID7",
        "a@lab.test",
        "QW5uZQ==",
        "R&D 7",
        "#12",
        "?",
    ):
        assert client.call("arrive", participant=participant)["step"] == "consent"


def test_an_id_alone_gets_nothing_and_the_researchers_link_goes_on(study, rows):
    client, person = study(redirect=REDIRECT), "a b&c"
    steps = take_part(client, person)
    first = until(steps, "task")
    next(steps)

    client.heard.clear()
    for route, guess in itertools.product(("arrive", "consent"), ({}, {"key": "0" * 32}, {"ticket": first["key"]})):
        assert "ask the researcher for a link" in client.call(route, participant=person, **guess)["message"]
    assert client.call("instructed", participant=person).keys() == {"detail"}
    assert client.call("answers", participant=person, block=1, values=[0] * 14).keys() == {"detail"}
    for guess in ({}, {"key": first["ticket"]}, {"ticket": first["ticket"]}):
        assert client.post("/play/study/withdraw", json={"participant": person, **guess}).status_code == 403
    assert not any(first[secret] in "".join(client.heard) for secret in ("key", "ticket", "run"))
    assert client.call("arrive", participant=person, ticket=first["ticket"])["played"] == 1

    (link,) = re.findall(r'href="study/\?([^"]*#key=[^"]*)"', client.get("/researcher", headers=client.owner).text)
    given = dict(parse_qsl(link.replace("#", "&")))
    assert list(take_part(client, **given))[-1]["redirect"] == "https://recruit.test/done?id=a%20b%26c"
    assert len(rows("trials")) == 6
    assert "has been finished" in client.call("arrive", participant=person)["message"]
    for _ in range(2):
        assert "has been deleted" in client.call("withdraw", **given)["message"]
    assert rows("trials") == []


def test_someone_who_enrolled_with_an_id_that_is_now_refused_goes_on(study):
    client, garbled = study(), "ID?PROLIFIC_PID=5f2"
    key = client.call("consent", participant="Ann")["key"]
    with client.app.state.database.writing() as connection:
        connection.execute(tables.participants.update().values(participant=garbled))
    assert client.call("arrive", participant=garbled, key=key)["step"] == "instructions"
    assert client.call("arrive", participant=garbled)["step"] == "closed"


@pytest.mark.parametrize("link", [{}, {"SESSION_ID": "{{%SESSION_ID%}}"}])
def test_a_parameter_that_the_link_lacked_is_empty_in_the_redirect(study, link):
    client = study(redirect='"https://recruit.test/?s={SESSION_ID}&p={participant}"', trials=1, questionnaire=None)
    key = client.call("consent", participant="Ann", link=link)["key"]
    assert list(take_part(client, "Ann", key=key))[-1]["redirect"] == "https://recruit.test/?s=&p=Ann"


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
    assert list(take_part(client, "Ann", key=key))[-1]["redirect"] == "https://recruit.test/?p=Ann&s=a%26b"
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
            assert studies.orders_held(connection, "memory", 1, since, since) == collections.Counter(counted)
