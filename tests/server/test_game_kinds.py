"""Campaigns, topics and directors on the service, and asking for one trial again."""

import csv
import io
from datetime import timedelta

import numpy as np
import pytest
from hosted import Visit, learned, seed_of
from needs import alike
from owning import on_postgresql_in_extras

import evenmatch

CAMPAIGN = 'items = ["1-1", 2, "boss"]\nlevels = [6, 4, 2, 0]'
TOPICS = """[items]
q1 = {topics = ["sums"]}
q2 = {topics = ["sums", "shapes"], difficulty = 1}
q3 = {topics = "shapes"}
q4 = {}"""
DIRECTED = "scale = [400, 150]\nevery = 20"


def ask(visit, status=200, **wish):
    answer = visit.client.post(f"/v1/runs/{visit.id}/ask", json=wish)
    assert answer.status_code == status, answer.text
    visit.due = answer.json() if status == 200 else visit.due
    return answer.json()


def exported(client):
    return list(csv.DictReader(io.StringIO(client.get("/v1/export", headers=client.owner).text.lstrip("\ufeff"))))


def shown(client):
    return client.get("/dashboard/figures", headers=client.owner).json()


@on_postgresql_in_extras
@pytest.mark.parametrize("kind", ["campaign", "topics"])
def test_two_workers_and_a_restart_ask_what_python_does(offer, rows, clock, kind):
    text = CAMPAIGN if kind == "campaign" else TOPICS
    workers, rng = [offer(text), offer(text)], np.random.default_rng(0)
    topics = {
        "q1": {"topics": "sums"},
        "q2": {"topics": ["sums", "shapes"], "difficulty": 1},
        "q3": {"topics": "shapes"},
    }
    game = (
        {"items": ["1-1", 2, "boss"], "levels": [6, 4, 2, 0]} if kind == "campaign" else {"items": topics | {"q4": {}}}
    )
    twin = evenmatch.population(**game, seed=seed_of(rows))
    wishes = (
        [{"item": 2}, {"item": "boss", "band": [0.3, 0.4]}]
        if kind == "campaign"
        else [{"topic": "sums"}, {"topic": "shapes"}]
    )
    for name in "ada", "bo", "ada":
        visit, own = Visit(workers[0], name), twin.controller(name)
        for wish in wishes * 3:
            clock[0] += timedelta(seconds=7)
            at, score, visit.client = clock[0].timestamp(), bool(rng.random() < 0.5), workers[rng.integers(2)]
            assert ask(visit, **wish)["difficulty"] == own.ask(**wish, at=at)
            visit.client.post(
                f"/v1/runs/{visit.id}/trials",
                json={"trial": visit.due["trial"], "score": score},
                headers=visit.client.owner,
            ).raise_for_status()
            own.tell(score)
        workers[0] = offer(text)
    assert [row["difficulty"] for row in learned(workers[0])] == pytest.approx(
        [row["difficulty"] for row in twin.report()]
    )
    if kind == "topics":
        assert shown(workers[0])["topics"] == alike(twin.report("ada"), 1e-6)


@pytest.mark.parametrize("arm", ["", '\ncontroller = "fixed"\nstart = 2'])
def test_a_campaign_that_is_not_asked_retries_a_failure_and_goes_on_after_a_pass(offer, arm):
    visit, items = Visit(client := offer(CAMPAIGN + arm)), []
    for score in 1, 0, None, 1, 1:
        items.append(visit.due["item"])
        assert visit.play(score) in ([2] if arm else [6, 4, 2, 0])
    assert items == ["1-1", 2, 2, 2, "boss"]
    visit.play(1, item=2, difficulty=0)
    assert Visit(client).due["item"] == "boss"
    assert client.get(f"/v1/runs/{visit.id}").json()["trials"][-1] == {
        "trial": 6,
        "item": 2,
        "difficulty": 0,
        "score": 1,
        "data": None,
    }
    again = [
        client.post(f"/v1/runs/{visit.id}/trials", json={"trial": 6, "score": 1, "item": item})
        for item in ("2", "boss")
    ]
    assert [one.status_code for one in again] == [200, 409]


def test_a_campaign_is_shown_exported_fitted_and_learned_again(offer, db, tmp_path):
    client = offer(CAMPAIGN)
    for player in range(6):
        visit = Visit(client, f"p{player}")
        for trial in range(6):
            ask(visit, **{"band": [0.3, 0.4]} if trial == 5 else {})
            visit.play(trial % 3 > 0, difficulty=[0, 4, 6][trial % 3])
    assert {key: exported(client)[5][key] for key in ("item", "difficulty", "band")} == {
        "item": "1-1",
        "difficulty": "6",
        "band": "[0.3, 0.4]",
    }
    assert [(row["item"], row["first_tries"]) for row in shown(client)["learned"]["items"]] == [
        ("1-1", 6),
        (2, 6),
        ("boss", 6),
    ]
    assert client.post("/v1/games/quiz/relearn", json={"without": ["p0"]}, headers=client.owner).json()["trials"] == 30
    assert [row["first_tries"] for row in learned(client)] == [5] * 3
    (tmp_path / "export.csv").write_text(client.get("/v1/export", headers=client.owner).text, encoding="utf-8")
    for source in db, tmp_path / "export.csv":
        with pytest.warns(UserWarning, match="too thin"):
            assert [row["trials"] for row in evenmatch.fit(source).report()] == [18, 6, 12]


def test_a_table_of_items_gives_topics_and_guesses_and_an_edit_takes_effect(offer, tmp_path):
    (table := tmp_path / "bank.csv").write_text('Question;Topics;Difficulty\nq1;"sums; shapes";1,5\nq2;;\n')
    Visit(client := offer('items = "bank.csv"')).play(1, difficulty="q2")
    assert {row["item"]: row["topics"] for row in learned(client)} == {"q1": ["shapes", "sums"], "q2": []}
    assert learned(client)[-1]["difficulty"] == pytest.approx(1.5)
    table.write_text("question,topics\nq1,sums\nq2,time\n")
    offer('items = "bank.csv"')
    assert ask(Visit(client), topic="time")["difficulty"] == "q2"
    table.write_text("question,difficulty\nq1,hard\n")
    with pytest.raises(evenmatch.InputError, match=r"line 2.*log-odds"):
        offer('items = "bank.csv"')


@on_postgresql_in_extras
def test_a_director_goes_on_as_in_python_over_runs_and_a_change_of_aim(offer):
    client, twin = offer(DIRECTED), evenmatch.director(20, (400, 150))
    for every in None, 5:
        visit = Visit(client)
        twin.every = every or 20
        if every:
            ask(visit, every=every)
        for seconds, setbacks in (5, 0), (2.5, 2), (30, 0), (1, True):
            assert visit.due["difficulty"] == pytest.approx(twin.ask())
            twin.tell(seconds, setbacks, twin.ask())
            visit.play(None, seconds=seconds, setbacks=setbacks)
    figures = shown(client)
    assert figures["mean_score"] == pytest.approx(6 / (38.5 / 20 + 38.5 / 5))
    assert figures["learned"]["rates"][0]["every"] > figures["learned"]["rates"][-1]["every"]
    row = exported(client)[5]
    assert (row["setbacks"], row["seconds"], float(row["every"]), row["band"]) == ("2", "2.5", 5, "")
    again = {"trial": 4, "seconds": 1}
    assert [client.post(f"/v1/runs/{visit.id}/trials", json=again | {"setbacks": n}).status_code for n in (1, 2)] == [
        200,
        409,
    ]


def test_a_newcomers_director_starts_from_what_others_have_shown_and_the_export_is_fitted(offer, db):
    client, rng = offer(DIRECTED), np.random.default_rng(0)
    assert Visit(client, "first").due["difficulty"] == 275
    for player in range(12):
        visit = Visit(client, f"p{player}")
        for _ in range(10):
            setbacks = int(rng.poisson(np.exp((350 - visit.due["difficulty"]) / 40)))
            body = {"trial": visit.due["trial"], "seconds": 20, "setbacks": setbacks}
            visit.due = client.post(f"/v1/runs/{visit.id}/trials", json=body, headers=client.owner).json()
    assert Visit(client, "last").due["difficulty"] == pytest.approx(350, abs=20)
    with pytest.warns(UserWarning, match="too thin"):
        assert evenmatch.director(20, fit=evenmatch.fit(db)).ask() == pytest.approx(350, abs=20)


def test_a_run_with_no_game_takes_a_band_for_one_trial(serve):
    client, twin = serve(), evenmatch.controller()
    run = client.post("/v1/runs", json={"player": "ada"}).json()["id"]
    boss = client.post(f"/v1/runs/{run}/ask", json={"band": [0.3, 0.4]}).json()["difficulty"]
    assert boss == client.get(f"/v1/runs/{run}").json()["difficulty"] == twin.ask(band=(0.3, 0.4))
    twin.tell(0)
    assert client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 0}).json()["difficulty"] == twin.ask()
    assert (exported(client)[0]["difficulty"], exported(client)[0]["band"]) == (str(boss), "[0.3, 0.4]")


@pytest.mark.parametrize(
    ("text", "route", "body", "status", "message"),
    [
        (CAMPAIGN, "ask", {"item": "9-9"}, 422, "unknown item"),
        (CAMPAIGN, "ask", {"topic": "sums"}, 422, "not for topic"),
        (CAMPAIGN, "ask", {"every": 3}, 422, "not for every"),
        (CAMPAIGN, "ask", {"item": 2, "trial": 2}, 409, "trial 1 is due"),
        (CAMPAIGN, "trials", {"trial": 1, "score": 1, "item": "9-9"}, 422, "unknown item"),
        (CAMPAIGN, "trials", {"trial": 1, "seconds": 1, "setbacks": 0}, 422, "no setbacks"),
        (TOPICS, "ask", {"topic": "art"}, 422, "unknown topic"),
        (TOPICS, "ask", {"band": [0.9, 0.1]}, 422, "back to front"),
        (TOPICS, "trials", {"trial": 1, "score": 1, "item": "q1"}, 422, "only a campaign"),
        (TOPICS, "trials", {"trial": 1}, 422, "needs its score"),
        (DIRECTED, "ask", {"every": 0}, 422, "seconds between"),
        (DIRECTED, "ask", {"band": [0, 1]}, 422, "not for band"),
        (DIRECTED, "trials", {"trial": 1, "score": 1}, 422, "no score"),
        (DIRECTED, "trials", {"trial": 1, "setbacks": 1}, 422, "with the seconds"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(offer, rows, text, route, body, status, message):
    visit = Visit(client := offer(text))
    before = [rows(table) for table in ("runs", "beliefs", "items", "trials")]
    answer = client.post(f"/v1/runs/{visit.id}/{route}", json=body)
    assert (answer.status_code, message in answer.text) == (status, True), answer.text
    assert [rows(table) for table in ("runs", "beliefs", "items", "trials")] == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("every = 20\nlevels = [1, 2]", "needs a scale"),
        ("every = 20\nitems = [1]", "has one scale"),
        ("every = 20\nband = [0.7, 0.9]", "in place of a band"),
        ('every = 20\ncontroller = "elo"', "choose from director, fixed, random"),
        ("speed = 0.1", "needs `every`"),
    ],
)
def test_a_directors_file_is_checked(offer, text, message):
    with pytest.raises(evenmatch.InputError, match=message):
        offer(text)


def test_a_player_whose_level_is_retired_goes_on_to_the_next(offer):
    (visit := Visit(offer('items = ["a", "b", "c", 7]\nlevels = [2, 0]'))).play(1, 1, 0)
    client = offer('items = ["a", "b", 7]\nlevels = [2, 0]')
    assert client.get(f"/v1/runs/{visit.id}").json()["item"] == Visit(client).due["item"] == 7


def test_a_void_trial_keeps_what_was_asked_for_it(offer):
    boss = ask(visit := Visit(client := offer(CAMPAIGN)), item="boss", band=[0.1, 0.2])["difficulty"]
    assert visit.play(None) == boss
    visit.play(1, 1)
    assert [row["band"] for row in exported(client)] == ["[0.1, 0.2]"] * 2 + ["[0.7, 0.9]"]


def test_a_fits_topics_stay_where_the_file_gives_none(offer, tmp_path):
    (log := tmp_path / "log.csv").write_text("player,item,topic,score\na,q0,sums,1\na,q1,sums,0\na,q2,sums,0")
    evenmatch.fit(log, item="item", topic="topic", out=tmp_path / "a.fit")
    rows = learned(offer('fit = "a.fit"\n[items]\nq0 = {}\nq1 = {difficulty = 1}\nnew = {topics = "art"}'))
    assert {row["item"]: row["topics"] for row in rows if not row["retired"]} == {
        "q0": ["sums"],
        "q1": ["sums"],
        "new": ["art"],
    }


def test_a_director_starts_from_what_a_fit_knows_of_its_player(offer, tmp_path):
    rng = np.random.default_rng(0)
    gaps = rng.uniform(150, 400, (12, 20))
    rows = [f"p{p},{gap},20,{rng.poisson(np.exp((220 + 10 * p - gap) / 50))}" for p in range(12) for gap in gaps[p]]
    (log := tmp_path / "log.csv").write_text("\n".join(["player,gap,secs,deaths", *rows]))
    evenmatch.fit(log, difficulty="gap", seconds="secs", setbacks="deaths", scale=(400, 150), out=tmp_path / "a.fit")
    client = offer('fit = "a.fit"\nevery = 20')
    assert [Visit(client, name).due["difficulty"] for name in ("p0", "new", "p11")] == pytest.approx(
        [220, 275, 330], abs=30
    )


@pytest.mark.parametrize("items", ["", 'items = ["a", "b"]\n'])
def test_an_export_of_knobs_is_fitted_as_the_database_is(offer, db, tmp_path, items):
    visit = Visit(client := offer(f"{items}[knobs]\nx = [1, 2, 3]\ny = [1.0, 9.0]"))
    for trial in range(6):
        visit.play(trial % 2, difficulty={"x": 1 + trial % 3, "y": 1.5 + trial})
    (export := tmp_path / "export.csv").write_text(
        client.get("/v1/export", headers=client.owner).text, encoding="utf-8"
    )
    with pytest.warns(UserWarning, match="thin|depend"):
        from_csv, from_db = (
            evenmatch.fit(one, knobs=["difficulty.x", "difficulty.y"]).report() for one in (export, db)
        )
    assert from_csv == from_db
