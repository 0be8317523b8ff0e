"""Studies between subjects, over several sessions, and with a yoked control, through their routes."""

import collections
import itertools
from datetime import UTC, datetime, timedelta

import pytest
from needs import new_protocol, on_both_databases
from studies import edit, exported, report_table, take_part

import evenmatch
from evenmatch import api
from evenmatch.research.study.conduct import Study
from evenmatch.research.study.protocol import load_protocol
from evenmatch.server.rounds import next_in_study
from evenmatch.store import runs, tables
from evenmatch.store.recording import Submission, record_trial

ADAPTIVE = '[[methods]]\nname = "secret a"\ncontroller = "rule2"\n'
YOKED = ADAPTIVE + '[[methods]]\nname = "secret y"\nyoked_to = "secret a"\n'
BETWEEN = {"design": '"between"', "questionnaire": None, "instructions": '""'}


@pytest.fixture
def hours(monkeypatch):
    """The server's time, in a list, which a test moves on. It also ticks, so that enrolments have an order."""
    passed, ticks, began = [0], itertools.count(), datetime(2026, 3, 1, tzinfo=UTC)
    monkeypatch.setattr(tables, "now", lambda: began + timedelta(hours=passed[0], microseconds=next(ticks)))
    return passed


class Person:
    def __init__(self, client, name, **more):
        self.me = {"participant": name, "key": client.call("consent", participant=name, **more).get("key"), **more}

    def step(self, client):
        return client.call("arrive", **self.me)

    def play(self, client, *scores):
        """Plays on in the block that is due, and gives the difficulties."""
        url, asked = f"/v1/runs/{self.step(client)['run']}", []
        due = client.get(url).json()
        for score in scores:
            asked.append(due["difficulty"])
            due = client.post(f"{url}/trials", json={"trial": due["trial"], "score": score}).json()
        return asked


def table(tmp_path, db, name):
    api.export_study(tmp_path / "memory.toml", tmp_path / "out", db=db)
    return exported(tmp_path / f"out/{name}.csv")


@on_both_databases
def test_groups_stay_balanced_in_a_random_order_and_no_route_names_one(study, tmp_path, db):
    client = study(**BETWEEN)
    steps = [list(take_part(client, f"p{i}")) for i in range(24)]
    groups = [row["group"] for row in table(tmp_path, db, "participants")]
    assert all(len(set(groups[i : i + 3])) == 3 for i in range(0, 24, 3))
    assert len({tuple(groups[i : i + 3]) for i in range(0, 24, 3)}) > 1
    assert len({tuple((step["step"], step.get("blocks"), *step) for step in own) for own in steps}) == 1
    assert "secret" not in "".join(client.heard)
    assert {(row["participant"], row["method"]) for row in table(tmp_path, db, "trials")} == {
        (f"p{i}", group) for i, group in enumerate(groups)
    }


@on_both_databases
def test_a_session_opens_on_another_day_and_goes_on_from_the_last_across_a_restart(study, hours, tmp_path, db):
    client = study(ADAPTIVE, sessions=3, **BETWEEN)
    ada, alone, scores = Person(client, "ada"), evenmatch.controller("rule2"), [1, 1, 1, 0, 0, 0.8]
    asked = ada.play(client, *scores[:2])
    for session in (2, 3):
        hours[0] += 15
        step = ada.step(client)
        assert (step["step"], step["session"], round(step["seconds"]), "run" in step) == ("wait", session, 3600, False)
        hours[0] += 1
        client = study()
        asked += ada.play(client, scores[2 * session - 2]) + ada.play(client, scores[2 * session - 1])
    assert asked == [(alone.ask(), alone.tell(score))[0] for score in scores]
    assert ada.step(client)["step"] == "done"
    assert [(row["session"], row["trial"]) for row in table(tmp_path, db, "trials")] == list(
        itertools.product("123", "12")
    )


def test_within_subjects_each_method_goes_on_from_its_own_block_and_a_pilot_does_not_wait(study, hours):
    methods = ADAPTIVE + '[[methods]]\nname = "b"\ncontroller = "rule2"\nstart = 0.1\n'
    client = study(methods, sessions=2, questionnaire=None, instructions='""')
    code = client.get("/researcher", headers=client.owner).text.partition("?pilot=")[2][:12]
    ada, pilot = Person(client, "ada"), Person(client, "pilot", pilot=code)
    first = [ada.play(client, 1, 1)[0] for _ in range(2)]
    assert ada.step(client)["step"] == "wait"
    hours[0] += 16
    assert [ada.play(client, 1, 1)[0] - before for before in first] == pytest.approx([0.2, 0.2])
    assert [len(pilot.play(client, 1, 1)) for _ in range(4)] == [2] * 4


@on_both_databases
def test_someone_between_sessions_keeps_their_place_for_days_and_someone_in_their_first_does_not(study, hours):
    client = study(ADAPTIVE, sessions=2, max_participants=2, **BETWEEN)
    Person(client, "ada").play(client, 1, 1), Person(client, "bo").play(client, 1)

    def has_room(name):
        return client.call("consent", participant=name)["step"] == "task"

    assert not has_room("cy")
    hours[0] = 16 + 7 * 24 - 0.1
    assert [has_room("cy"), has_room("di")] == [True, False]
    hours[0] += 0.2
    assert has_room("di")


@on_both_databases
def test_each_yoked_person_replays_one_partner_whatever_they_score(study, hours, tmp_path, db):
    client, scores = study(YOKED, sessions=2, trials=3, scale="[1000, 100]", **BETWEEN), ([1, None, 1], [0, 0, 0.8])
    leaders = [Person(client, name) for name in ("a0", "a1")]  # no partner has finished, so both are adaptive
    led = [one.play(client, *own) for one, own in zip(leaders, scores, strict=True)]
    followers = [Person(client, name) for name in ("y0", "y1")]
    assert [one.play(client, 0, 1, None) for one in followers] == led
    assert led[0] != led[1]
    hours[0] += 24
    client = study()
    # The second's partner has not come back, so they replay the only one who has.
    led = leaders[0].play(client, 1, 0, 0)
    assert [one.play(client, 1, 1, 1) for one in followers] == [led, led]
    partners = {(row["participant"], row["session"]): row["partner"] for row in table(tmp_path, db, "trials")}
    assert [partners[one, session] for one in ("y0", "y1", "a0") for session in "12"] == [
        "a0",
        "a0",
        "a1",
        "a0",
        "",
        "",
    ]


def test_a_yoked_person_goes_on_when_their_partner_withdraws(study, hours, tmp_path, db):
    client = study(YOKED, sessions=2, **BETWEEN)
    led = (leader := Person(client, "ada")).play(client, 1, 1)
    follower = Person(client, "bo")
    client.call("withdraw", **leader.me)
    assert follower.play(client, 0, 0) == led
    hours[0] += 24
    assert follower.play(client, 0, 0) == led
    assert {row["partner"] for row in table(tmp_path, db, "trials")} == {""}


def test_a_rush_leaves_the_yoked_group_its_places(study, tmp_path, db):
    client = study(YOKED, max_participants=4, **BETWEEN)
    first, _ = Person(client, "a0"), Person(client, "a1")
    assert "in a few minutes" in client.call("arrive", participant="y0")["message"]
    first.play(client, 1, 1), Person(client, "y0")
    assert [row["group"][-1] for row in table(tmp_path, db, "participants")] == ["a", "a", "y"]


@pytest.mark.parametrize(
    ("methods", "settings", "message"),
    [
        (YOKED, {}, 'needs design = "between"'),
        (YOKED.replace('to = "secret a"', 'to = "secret y"'), BETWEEN, "yoked to a method that is not: secret a"),
        (YOKED + 'controller = "auto"', BETWEEN, "takes no controller"),
        (YOKED, BETWEEN | {"task": '"fight"'}, "no difficulties to replay"),
        (ADAPTIVE, {"sessions": "0"}, "sessions"),
    ],
)
def test_a_bad_design_is_refused(study, methods, settings, message):
    with pytest.raises(ValueError, match=message):
        study(methods, **settings)


@pytest.mark.parametrize(("old", "new"), [("sessions = 2", "sessions = 1"), ('"between"\n', '"within"\n')])
def test_the_design_and_the_sessions_are_fixed_once_someone_has_enrolled(study, tmp_path, old, new):
    Person(study(sessions=2, **BETWEEN), "ada")
    edit(tmp_path / "memory.toml", old, new)
    with pytest.raises(ValueError, match=r"now differs in (design|sessions)"):
        study()


def test_the_flow_adds_up_by_group(study, hours, tmp_path, db):
    client = study(ADAPTIVE + '[[methods]]\nname = "b"\ncontroller = "fixed"\n', sessions=2, **BETWEEN)
    people = [Person(client, f"p{i}") for i in range(10)]
    client.call("withdraw", **people[0].me)
    people[2].play(client, 1)
    for day, present in enumerate((people[3:], people[4:])):
        hours[0] = 24 * day
        for i, one in enumerate(present):
            one.play(client, i / 10, (i * day % 3) / 2)
    groups = {row["participant"]: row["group"] for row in table(tmp_path, db, "participants")}
    found = api.analyze_study(tmp_path / "memory.toml", tmp_path / "report", db=db)
    flow, by_group = report_table(found.report, "stage"), report_table(found.report, "all")
    assert [flow[stage]["n"] for stage in ("enrolled", "left out in all", "analysed")] == ["10", "3", "7"]
    for stage, first in (("allocated", 1), ("analysed", 3), ("of whom finished session 2", 4)):
        counts = collections.Counter(groups[f"p{i}"] for i in range(first, 10))
        assert by_group[stage] == {"group": stage, "all": str(10 - first)} | {g: str(n) for g, n in counts.items()}
    lost = [row for stage, row in by_group.items() if stage.startswith("left out")]
    assert all(
        int(by_group["analysed"][g]) + sum(int(row[g]) for row in lost) == int(by_group["allocated"][g]) for g in counts
    )
    again = api.analyze_study(tmp_path / "out/trials.csv", tmp_path / "again")
    assert again.tests == found.tests


def test_a_simulated_training_study_of_the_memory_game_has_new_boards_and_its_partners_difficulties(tmp_path):
    protocol = new_protocol(tmp_path, YOKED, design='"between"', sessions=2, trials=3)
    found = api.simulate_study(protocol, tmp_path / "out", participants=4)
    trials = {(row["participant"], row["session"], row["trial"]): row for row in exported(tmp_path / "out/trials.csv")}
    assert len({(who, row["cells"]) for (who, *_), row in trials.items()}) == len(trials) == 24
    yoked = [(row, trials[row["partner"], *when]) for (_, *when), row in trials.items() if row["partner"]]
    assert len(yoked) == 12
    assert all(abs(float(own["difficulty"]) - float(led["difficulty"])) <= 0.01 for own, led in yoked)
    measures = {test["measure"] for test in found.tests if test["test"] == "welch_t"}
    assert measures >= {"score", "flow", "change in difficulty", "change in flow"}


def test_a_fights_opponent_goes_on_from_the_strength_that_the_last_session_left(serve, tmp_path):
    methods = '[[methods]]\nname = "a"\nopponent = "fight"\nplayer_wins = 0.5\n'
    settings = {"task": '"fight"', "trials": 1, "band": None, "sessions": 2, "hours_between_sessions": "0"}
    client = serve(protocol=(path := new_protocol(tmp_path, methods, **BETWEEN | settings)))
    database, running, strengths = client.app.state.database, Study(load_protocol(path), {}), []
    for _ in range(2):
        step = client.post("/play/study/consent", json={"participant": "ada", "key": "a" * 32}).json()
        strengths.append(next_in_study(database, running, step["run"]).opponent.strength)
        with database.writing() as connection:
            won = Submission(1, 0.75, {"player_health": 50, "opponent_health": 0})
            record_trial(connection, runs.required_run(connection, step["run"], None), won)
    alone = evenmatch.opponent("fight", player_wins=0.5)
    alone.reset(final_lead=-50)
    assert strengths == [0.5, alone.strength] != [0.5, 0.5]
