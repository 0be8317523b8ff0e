"""The figures behind the owner's page."""

from pathlib import Path

import pytest
from bouts import stage_rounds
from needs import ROOT
from owning import ITEMS, Quiz, on_postgresql_in_extras


@pytest.fixture
def quiz(offer, monkeypatch):
    return Quiz(offer, monkeypatch)


def bars(figures):
    groups = figures["leaving"]["by_difficulty"]
    return {one["knob"]: [(bar["label"], bar["players"]) for bar in one["bars"] if bar["players"]] for one in groups}


def test_the_figures_and_the_page_are_the_owners_alone_and_a_missing_game_is_no_other(quiz):
    quiz.restart(ITEMS)
    client = quiz.client
    for path in ("/dashboard", "/dashboard/figures", "/v1/games/quiz"):
        assert [client.get(path, headers=headers).status_code for headers in ({}, client.owner)] == [401, 200]
    assert client.get("/v1/games/nothing", headers=client.owner).status_code == 404
    assert quiz.figures(game="nothing").keys() == {"games", "now"}


@on_postgresql_in_extras
def test_every_stuck_player_is_on_one_page_with_their_arm(quiz):
    quiz.restart('levels = ["easy", "hard"]\n[arms.a]\n[arms.b]')
    arms = {f"p{i}": quiz.play(f"p{i}", *[0] * 6) for i in range(12)}
    pages = [quiz.figures(easiest=page)["stuck"]["easiest"] for page in (-5, 10**30)]
    assert [(one["count"], one["page"], len(one["latest"])) for one in pages] == [(12, 1, 10), (12, 2, 2)]
    assert {row["player"]: row["arm"] for one in pages for row in one["latest"]} == arms


@on_postgresql_in_extras
def test_a_player_is_found_whatever_the_case_and_spaces(quiz):
    quiz.restart(ITEMS)
    for name in ("Élodie Weiß", "ada", "Ada", "Adam", "100%"):
        quiz.play(name, 1)
        quiz.hours += 1
    typed = {" éLODIE  weiss ": "Élodie Weiß", "e\u0301lodiew": "Élodie Weiß", "ada": "ada", "ADA": "Ada", "%": "100%"}
    assert {text: quiz.figures(player=text)["trace"]["player"] for text in typed} == typed
    assert [row["player"] for row in quiz.figures(player="A D A")["found"]["latest"]] == ["Ada", "ada", "Adam"]
    assert quiz.figures(player="nobody")["trace"] is None


def test_all_items_can_be_read_and_only_those_in_use_with_trials_are_ranked(quiz):
    items = [f"Item {i}" for i in range(25)]
    quiz.restart(f"items = {items}")
    assert quiz.figures()["learned"]["items"] == []
    for item, score in ("Item 0", 1), ("Item 1", 0), ("Item 2", 1):
        quiz.play("ada", score, difficulty=item)
    quiz.restart(f"items = {items[1:]}")
    rows = [row for page in (1, 2, 3) for row in quiz.figures(items=page)["learned"]["listed"]]
    assert sorted(row["item"] for row in rows) == sorted(items)
    assert {row["item"]: row["rank"] for row in rows if "rank" in row} == {"Item 2": 1, "Item 1": 2}
    assert [row["item"] for row in rows if row["retired"]] == [rows[-1]["item"]] == ["Item 0"]
    found = quiz.figures(item="iTEM2 ")["learned"]
    assert (found["count"], found["listed"][0]["item"]) == (6, "Item 2")


@on_postgresql_in_extras
@pytest.mark.parametrize(
    ("text", "played", "expected"),
    [
        ('levels = ["easy", "normal", "hard"]', ["hard", "easy", "hard"], {None: [("easy", 1), ("hard", 2)]}),
        (f"levels = {[*range(1, 101)]}", [1, 5, 100], {None: [("1 to 5", 2), ("96 to 100", 1)]}),
        ("scale = [400, 150]", [400, 380.5, 150], {None: [("400 to 375", 2), ("175 to 150", 1)]}),
        ("scale = [1000.0, 1001.0]", [1000.3, 1000.35], {None: [("1000.3 to 1000.4", 2)]}),
        ("scale = [1, 1e10]\nlog = true", [2, 500], {None: [("1 to 10", 1), ("100 to 1000", 1)]}),
        ('items = ["a", 7]', [7, "7", "a"], {None: [("7", 2), ("a", 1)]}),
        (
            'knobs = {fog = ["off", "on"], speed = [5.0, 1.0]}',
            [{"fog": "on", "speed": 4.9}, {"fog": "on", "speed": 4.7}],
            {"fog": [("on", 2)], "speed": [("5 to 4.6", 2)]},
        ),
    ],
    ids=["levels", "many levels", "scale", "narrow", "log", "items", "knobs"],
)
def test_where_players_leave_is_in_the_games_own_names_and_units(quiz, text, played, expected):
    quiz.restart(text)
    for i, difficulty in enumerate(played):
        quiz.play(f"p{i}", 0, difficulty=difficulty)
    quiz.play("never began")
    quiz.hours = 1
    quiz.play("still here", 1)
    assert bars(quiz.figures()) == expected


def test_where_players_leave_runs_with_no_game_has_their_levels_in_order_and_their_numbers_binned(quiz):
    quiz.restart(ITEMS)
    played = [({"levels": ["easy", "hard"]}, level) for level in ("hard", "hard", "easy")]
    for i, (units, difficulty) in enumerate(played + [({"scale": [0, 500]}, n) for n in (*range(100, 110), 200)]):
        run = quiz.client.post("/v1/runs", json={"player": f"p{i}", **units}).json()["id"]
        quiz.client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 0, "difficulty": difficulty})
    quiz.hours = 1
    assert bars(quiz.figures(game="task")) == {None: [("easy", 1), ("hard", 2), ("100 to 110", 10), ("190 to 200", 1)]}


def test_a_trace_has_the_trials_own_numbers_and_each_knobs_position(quiz, monkeypatch):
    monkeypatch.setattr("evenmatch.store.overview._TRACED", 4)
    quiz.restart('knobs = {fog = ["off", "on"], speed = [5.0, 1.0]}')
    quiz.play("ada", 1, 1, 1), quiz.play("ada", None, 0, 0, difficulty={"fog": "on", "speed": 4})
    trials = quiz.figures()["trace"]["trials"]
    assert [one["trial"] for one in trials] == [3, 4, 5, 6]
    assert (trials[-1]["positions"], trials[-1]["difficulty"]) == ({"fog": 1, "speed": 0.25}, "fog on, speed 4")


def test_the_first_releases_trials_show_as_if_they_had_been_played_today(serve, tmp_path):
    """The migration makes up the running totals. The same trials, sent again, must add up to the same."""
    Path(tmp_path, "games.db").write_bytes((ROOT / "tests/stored/0.1/games.sqlite").read_bytes())
    client = serve()
    old = client.get("/v1/games/task", headers=client.owner).json()
    for listed in client.get("/v1/runs", headers=client.owner).json():
        if listed["game"] == "task":
            run = client.post("/v1/runs", json={"player": f"{listed['player']} again"}).json()["id"]
            for trial in client.get(f"/v1/runs/{listed['id']}").json()["trials"]:
                client.post(f"/v1/runs/{run}/trials", json={key: trial[key] for key in ("trial", "score")})
    doubled = old | {"players": 24, "trials": 408, "mean_score": pytest.approx(old["mean_score"])}
    assert client.get("/v1/games/task", headers=client.owner).json() == doubled
    assert client.get("/v1/games/fight", headers=client.owner).json()["trials"] == 1


def test_a_round_of_the_fight_shows_with_its_margin_and_the_opponents_strength(client, monkeypatch):
    stage_rounds(monkeypatch, player=90, opponent=50, ticks=2)
    with client.websocket_connect("/play/fight") as socket:
        socket.send_json({"type": "start", "player": "ada", "player_wins": 0.5})
        while socket.receive_json()["type"] != "end":
            pass
    shown = client.get("/dashboard/figures", headers=client.owner).json()
    (round_,) = shown["trace"]["trials"]
    assert (shown["name"], shown["trace"]["player"], shown["mean_score"], round_["score"]) == ("fight", "ada", 0.7, 0.7)
    assert 0 < round_["positions"]["strength"] < 1
