"""No one address can skew a hosted game, and a class behind one still teaches it."""

import time

import pytest
import sources
from fastapi.testclient import TestClient
from hosted import Visit, learned, write_fit
from owning import on_postgresql_in_extras

from evenmatch.store import tables
from evenmatch.store.models import StoredModel


def at(address, worker):
    """A client of `worker` whose requests come from a made-up address."""
    client = TestClient(worker.app, client=(address, 1))
    client.owner = worker.owner
    return client


@on_postgresql_in_extras
def test_the_bound_holds_across_workers_restarts_and_a_prefix_and_no_address_is_stored(offer, tmp_path, rows):
    write_fit(tmp_path)
    workers = [offer('fit = "a.fit"'), offer('fit = "a.fit"')]
    for number in range(6):
        Visit(at(f"2001:db8:1:{number}::1", workers[number % 2]), f"junk{number}").play(1)
    before, client = learned(workers[0]), at("2001:db8:1::77", offer('fit = "a.fit"'))
    visit = Visit(client, "more junk")
    for score in (0.5, 1, 0):
        answer = client.post(
            f"/v1/runs/{visit.id}/trials",
            json={"trial": visit.due["trial"], "score": score, "seconds": 900},
            headers={"x-forwarded-for": "198.51.100.1", "authorization": "Bearer a-guess"},
        )
        visit.due = answer.json()
    assert (learned(client), visit.due["trial"]) == (before, 4)
    client.post(f"/v1/runs/{visit.id}/trials", json={"trial": 4, "score": 1}, headers=client.owner)
    by_the_owner = learned(client)
    Visit(at("192.0.2.1", workers[0]), "ada").play(1)
    assert before != by_the_owner != learned(client)
    assert not [name for name in tables.metadata.tables for part in ("db8:", "192.0.2") if part in str(rows(name))]


@pytest.mark.extras
def test_the_server_takes_back_by_itself_what_a_first_client_taught(offer):
    worker = offer("scale = [0, 1]")

    def play(address, names, skill):
        for name in names:
            visit = Visit(at(address, worker), name)
            for _ in range(10):
                visit.play(visit.due["difficulty"] < skill)

    def doubted():
        model = StoredModel("quiz")
        with worker.app.state.database.reading() as connection, model.opened(connection, False):
            return model.sources.doubted

    play("192.0.2.1", [f"junk{number}" for number in range(25)], 0.15)
    assert Visit(worker, "early").due["difficulty"] < 0.2
    for number in range(14):
        play(f"198.51.100.{number}", [f"person{number}"], 0.65 + number / 100)
    deadline = time.monotonic() + 60
    while not doubted() and time.monotonic() < deadline:
        time.sleep(0.1)
    assert (doubted(), Visit(worker, "late").due["difficulty"] > 0.3) == (True, True)


@pytest.mark.extras
@pytest.mark.parametrize("kind", sources.FILES)
def test_a_client_of_plausible_names_hardly_moves_newcomers_whether_it_comes_first_or_last(kind):
    people, client = ("person", 40, 15), ("client", *sources.CLIENTS["weak players"], "192.0.2.1")
    clean = sources.newcomers_score(kind, 0, people)
    assert sources.newcomers_score(kind, 0, client, people) == pytest.approx(clean, abs=0.04)
    assert sources.newcomers_score(kind, 0, people, client) == pytest.approx(clean, abs=0.04)


@pytest.mark.extras
def test_what_a_class_taught_from_one_address_outlasts_its_reviews():
    with sources.site("items", 0) as game:
        game.play("pupil", 30, 15, address="192.0.2.1"), game.play("person", 20, 15)
        with game.database.reading() as connection, (model := StoredModel("quiz")).opened(connection, False) as known:
            assert (model.sources.witnessed >= 256, known.learner.trials > 0.8 * 750) == (True, True)
