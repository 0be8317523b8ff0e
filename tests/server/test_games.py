"""Games whose population the server keeps."""

import asyncio
import csv
import io
import itertools
from datetime import timedelta
from types import SimpleNamespace

import games
import numpy as np
import pytest
from hosted import GAMES, Visit, learned, seed_of, write_fit
from needs import AWKWARD, ROOT, on_both_databases
from owning import on_postgresql_in_extras

import evenmatch
from evenmatch.core.errors import InputError
from evenmatch.server import api
from evenmatch.store import Database, UnavailableError, database, runs, tables
from evenmatch.store.hosting import Host
from evenmatch.store.recording import Submission

DESCRIBED = {
    "items": {"items": ["q1", 2, "=q3", "q4", "q5", "q6"], "chance": 0.25},
    "knobs": {"knobs": {"enemies": [1, 2, 3, 4], "speed": (5.0, 1.0), "fog": ["off", "on"]}},
    "scale": {"scale": (100, 0.01), "log": True},
    "levels": {"levels": ["easy", "normal", "hard"]},
}


@on_postgresql_in_extras
@pytest.mark.parametrize("kind", GAMES)
def test_two_workers_and_a_restart_ask_what_one_population_in_python_does(offer, rows, clock, kind):
    workers, rng = [offer(GAMES[kind]), offer(GAMES[kind])], np.random.default_rng(0)
    twin = evenmatch.population(**DESCRIBED[kind], seed=seed_of(rows))
    for _ in range(2):
        at, visits = clock[0].timestamp(), {}
        for name in ("ada", AWKWARD):
            visits[name] = Visit(workers[0], name)
            assert visits[name].due["difficulty"] == pytest.approx(twin.controller(name).ask(at=at))
        for name in [*visits] * 4:
            clock[0] += timedelta(seconds=7)
            at, score, own = clock[0].timestamp(), bool(rng.random() < 0.7), twin.controller(name)
            more = {"seconds": rng.uniform(1, 9)} | ({"cause": "speed"} if kind == "knobs" else {})
            own.tell(score, at=at, **more)
            asked = visits[name].play(score, client=workers[rng.integers(2)], **more)
            assert asked == pytest.approx(own.ask(at=at))
        workers[0], clock[0] = offer(GAMES[kind]), clock[0] + timedelta(days=30)
    assert len(rows("games")) == 1


@on_both_databases
def test_a_trial_whose_transaction_fails_teaches_nothing(offer, rows, clock, monkeypatch):
    visit = Visit(offer())
    twin = evenmatch.population(**DESCRIBED["items"], seed=seed_of(rows))
    twin.controller("ada").ask(at=(at := clock[0].timestamp()))

    def failing(*_):
        raise UnavailableError("the disk is full")

    for score in (1, 0, 1):
        with monkeypatch.context() as patch:
            patch.setattr(runs, "add_trials", failing)
            assert visit.send(1 - score).status_code == 503
        twin.controller("ada").tell(score, at=at)
        assert visit.play(score) == twin.controller("ada").ask(at=at)
    assert learned(visit.client) == twin.report()


@pytest.mark.parametrize("kind", GAMES)
def test_a_retry_a_void_trial_and_a_refusal_teach_nothing_and_the_run_reads_back(offer, rows, kind):
    visit = Visit(client := offer(GAMES[kind]))
    first, answer = visit.due["difficulty"], visit.send(1, seconds=2).json()
    before = rows("beliefs")
    assert visit.send(1, difficulty=first).json() == answer
    assert visit.send(0).status_code == 409
    visit.due = answer
    for wrong in ({"score": 2}, {"score": 1, "difficulty": "nowhere"}, {"score": 0, "cause": "luck"}):
        assert visit.send(**wrong).status_code == 422
    assert (visit.play(None), rows("beliefs")) == (answer["difficulty"], before)
    run = client.get(f"/v1/runs/{visit.id}").json()
    assert (run["game"], run["difficulty"]) == ("quiz", answer["difficulty"])
    assert [(one["difficulty"], one["score"]) for one in run["trials"]] == [(first, 1), (answer["difficulty"], None)]


@on_both_databases
def test_two_runs_of_one_player_in_one_batch_both_teach_and_a_refusal_spoils_neither(offer, db):
    visits = [Visit(client := offer()), Visit(client), Visit(client, "bo")]
    batch = {visit.id: Submission(1, score, address="") for visit, score in zip(visits, (1.0, 0.0, 7.0), strict=True)}
    answers = api.take_trials(client.app.state.database, Host(), batch)
    assert [type(answers[visit.id]) for visit in visits] == [dict, dict, InputError]
    shown = client.get("/dashboard/figures", headers=client.owner).json()
    assert (shown["trials"], shown["mean_score"], sum(row["trials"] for row in learned(client))) == (2, 0.5, 2)


def test_a_start_can_be_retried_and_takes_nothing_but_the_game(offer):
    client, body = offer(), {"player": "ada", "game": "quiz"}
    first, again = (client.post("/v1/runs", json=body, headers={"idempotency-key": "k"}).json() for _ in range(2))
    assert first == again
    for wrong, message in (
        (body | {"band": [0.1, 0.2]}, "leave out band"),
        (body | {"game": "quizz"}, "did you mean 'quiz'"),
        ({"player": "bo", "continue_from": first["id"]}, "its own player"),
    ):
        assert message in client.post("/v1/runs", json=wrong).json()["detail"]


@on_both_databases
def test_a_deleted_player_is_gone_from_every_table_and_starts_afresh(offer, db, rows, clock):
    visit = Visit(client := offer(GAMES["scale"]), "Ada Unmistakable")
    assert visit.due["difficulty"] > 3 * visit.play(*[1] * 6)
    assert client.delete("/v1/players?player=Ada Unmistakable", headers=client.owner).json()["runs"] == 1
    assert not [name for name in tables.metadata.tables if "Unmistakable" in str(rows(name))]
    assert Visit(client, "Ada Unmistakable").due["difficulty"] == Visit(client, "bo").due["difficulty"]


@on_postgresql_in_extras
def test_players_are_spread_over_the_arms_for_good_and_each_arm_plays_its_own_way(offer):
    arms = '\n[arms.usual]\n[arms.gentle]\nband = [0.95, 1]\n[arms.off]\ncontroller = "fixed"\nstart = 0.5'
    client = offer(GAMES["scale"] + arms)
    visits = {f"p{i}": Visit(client, f"p{i}") for i in range(45)}
    by_arm = {visit.arm: visit for visit in visits.values()}
    assert by_arm["gentle"].due["difficulty"] > by_arm["usual"].due["difficulty"] > by_arm["usual"].play(1, 1)
    assert by_arm["off"].play(1, 1, 1) == 0.5
    later = offer(GAMES["scale"] + "\n[arms.off]\n[arms.new]")
    assert all(Visit(later, name).arm == visits[name].arm for name in list(visits)[:8])


def test_a_rule_in_an_arm_goes_on_from_a_players_last_run(offer):
    client, twin = offer('controller = "rule2"'), evenmatch.controller("rule2")
    Visit(client).play(1, 1), twin.tell(1), twin.tell(1)
    assert Visit(client).due["difficulty"] == twin.ask()


def test_with_adaptation_off_items_come_in_order_and_knobs_stay(offer, serve, tmp_path):
    visit = Visit(offer('controller = "fixed"\n' + GAMES["items"]))
    assert [visit.due["difficulty"], visit.play(0), visit.play(1)] == ["q1", 2, "=q3"]
    (tmp_path / "b.toml").write_text('name = "b"\ncontroller = "fixed"\nstart = {a = 2}\nknobs = {a = [1, 2, 3, 4]}')
    started = serve(games=[tmp_path / "b.toml"]).post("/v1/runs", json={"player": "ada", "game": "b"})
    assert started.json()["difficulty"] == {"a": 2}


def test_the_export_has_the_game_arm_and_band_and_can_be_fitted(offer, tmp_path):
    visit = Visit(client := offer(GAMES["items"] + "\n[arms.gentle]\nband = [0.8, 0.95]"), AWKWARD)
    visit.play(1, 0, 1, difficulty="=q3", seconds=2.5)
    (tmp_path / "export.csv").write_bytes(client.get("/v1/export", headers=client.owner).content)
    row = next(csv.DictReader(io.StringIO((tmp_path / "export.csv").read_text(encoding="utf-8-sig"))))
    assert [row[name] for name in ("game", "arm", "band", "difficulty", "seconds")] == [
        "quiz",
        "gentle",
        "[0.8, 0.95]",
        "'=q3",
        "2.5",
    ]
    fitted = evenmatch.fit(
        tmp_path / "export.csv", item="difficulty", time="time", seconds="seconds", out=tmp_path / "a.fit"
    )
    assert [(one["item"], one["trials"]) for one in fitted.report()] == [("=q3", 3)]


def test_a_game_starts_from_a_fit_with_its_players_and_takes_new_items(offer, tmp_path, rows):
    (tmp_path / "bank.csv").write_text("id;text\nq0;a\nq7;b\nnew;c\n", encoding="utf-16")
    fitted = write_fit(tmp_path)
    client = offer('fit = "a.fit"\nitems = "bank.csv"\nencoding = "utf-16"')
    known = {row["item"]: row["difficulty"] for row in fitted.report()} | {"new": 0}
    offered = {row["item"]: row["difficulty"] for row in learned(client) if not row["retired"]}
    assert offered == {item: known[item] for item in ("q0", "new", "q7")}
    assert len(rows("beliefs")) == 10


@on_postgresql_in_extras
def test_a_changed_file_adds_and_retires_items_for_every_worker_but_cannot_change_the_rest(offer):
    visit = Visit(offer())
    offer('items = ["q9"]\nchance = 0.25')
    assert visit.play(1) == "q9"
    with pytest.raises(ValueError, match="give it a new name"):
        offer(GAMES["knobs"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("item = [1]", "did you mean 'items'"),
        ("scale = [1, 2]\nlevels = [1, 2]", "not scale and levels"),
        ('items = "nowhere.csv"', "nowhere.csv"),
        ("band = [70, 90]", "0:1"),
        ('items = [1]\n[arms.a]\ncontroller = "elo"', "choose from population, fixed, random"),
        ('[arms.a]\ncontroller = "fixd"', "did you mean 'fixed'"),
        ("[arms.a]\nbands = [0, 1]", "arms a bands: no such setting"),
        ("start = 0.5", "takes no start"),
    ],
)
def test_a_bad_file_is_refused_before_the_database_is_made(offer, tmp_path, text, message):
    with pytest.raises(ValueError, match=f"quiz.toml: .*{message}"):
        offer(text)
    assert not (tmp_path / "games.db").exists()


def test_a_run_with_no_game_takes_a_log_scale_and_seconds_but_no_cause(serve, rows):
    client, options = serve(), {"scale": [100, 0.01], "log": True}
    started = client.post("/v1/runs", json={"player": "ada", **options}).json()
    assert started["difficulty"] == evenmatch.controller(**options).ask()
    bodies = ({"trial": 1, "score": 0} | more for more in ({"cause": "speed"}, {"seconds": 3}))
    assert [client.post(f"/v1/runs/{started['id']}/trials", json=body).status_code for body in bodies] == [422, 200]
    assert rows("trials")[0]["seconds"] == 3


@on_postgresql_in_extras
def test_simulated_players_fill_a_copy_of_the_game_which_can_be_removed(cli_json, serve, db, rows):
    game = ROOT / "examples/quiz.toml"
    client, found = serve(games=[game]), cli_json("simulate", game, "--db", db, "--players=6", "--days=2")
    shown = client.get("/dashboard/figures", headers=client.owner).json()
    assert [(one["name"], one["trials"]) for one in shown["games"]] == [
        ("quiz (simulated)", found["trials"]),
        ("quiz", 0),
    ]
    assert (shown["simulated"], len(rows("trials")), shown["over_time"]["points"][-1]["at"] < shown["now"]) == (
        True,
        found["trials"],
        True,
    )
    assert sum(point["trials"] for point in shown["over_time"]["points"]) == found["trials"]
    assert sum(one["players"] for one in shown["leaving"]["by_trial"]) == 6
    cli_json("simulate", game, "--db", db, "--players=0")
    assert not [name for name in tables.metadata.tables if "simulated" in str(rows(name))]


@on_both_databases
@pytest.mark.extras
def test_after_kills_under_load_every_stored_trial_has_been_learned_once(db, tmp_path):
    found = asyncio.run(games.kills(db, tmp_path, 2, 3, count=8))
    assert (found["lost or doubled"], found["in another arm"]) == (0, 0)
    assert found["learned from"] == found["stored"] >= found["acknowledged"] > 0


@pytest.mark.parametrize("text", [GAMES["items"], 'levels = [1, 2, 3]\ncontroller = "elo"'])
def test_a_simulations_seed_repeats_with_arms(tmp_path, db, rows, text):
    (tmp_path / "a.toml").write_text(f'name = "a"\n{text}\n[arms.a]\n[arms.b]\ncontroller = "random"')
    found = []
    for seed in (1, 1, 2):
        evenmatch.api.simulate(tmp_path / "a.toml", db=db, players=4, days=1, seed=seed)
        played = sorted((row["lesson"], row["difficulty"], row["played"], row["score"]) for row in rows("trials"))
        found.append((played, {row["player"]: row["arm"] for row in rows("players")}))
    assert found[0] == found[1] != found[2]


def test_a_simulation_leaves_sqlite_free_for_as_long_as_it_holds_it(tmp_path, db, monkeypatch):
    """On a clock that ticks each time that it is read."""
    events, writing = [], Database.writing
    monkeypatch.setattr(Database, "writing", lambda self: events.append("write") or writing(self))
    monkeypatch.setattr(database, "time", SimpleNamespace(monotonic=itertools.count().__next__, sleep=events.append))
    for _ in range(2):
        evenmatch.api.simulate(ROOT / "examples/quiz.toml", db=db, players=2, days=1)
    assert events == ["write", 1] * max(len(events) // 2, 10)


@pytest.mark.parametrize("table", ["question,points\nq1,1\nq2,2\nTotal,3\n", "q1\nq2\n"])
def test_a_table_of_items_may_have_a_total_or_no_header(offer, tmp_path, table):
    (tmp_path / "bank.csv").write_text(table)
    assert [row["item"] for row in learned(offer('items = "bank.csv"'))] == ["q1", "q2"]
