import contextlib
import sqlite3
from pathlib import Path

import polars as pl
import pytest
from needs import AWKWARD
from studies import take_part

from evenmatch import api
from evenmatch.research.study.protocol import load_protocol
from evenmatch.research.study.stored import read_stored
from evenmatch.research.study.tables import read_study
from evenmatch.store.play_logs import read_table

TRIALS = "participant,method,trial,score\n" + "".join(
    f"p{p},{method},{trial},0.5\n" for p in range(1, 5) for method in ("RL", "Rule 1", "Rule 2") for trial in (1, 2)
)
LONG = "participant,method,component,value\n" + "".join(
    f"p{p},{method},{component},{p}\n"
    for p in range(1, 5)
    for method in ("RL", "Rule 1", "Rule 2")
    for component in ("flow", "tension")
)
QUESTIONNAIRE = {
    "labels": ["no", "a bit", "yes"],
    "first_value": 1,
    "items": [
        {"component": "flow", "text": "I was absorbed.", "reverse": False},
        {"component": "flow", "text": "I was bored.", "reverse": True},
    ],
}


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def tables(answers=LONG, trials=TRIALS, design=None):
        Path("trials.csv").write_text(trials, encoding="utf-8")
        Path("answers.csv").write_text(answers, encoding="utf-8")
        return read_study(read_table(["trials.csv"]), read_table(["answers.csv"]), api.Columns(), design=design)

    return tables


def means(tables):
    grouped = tables.answers.group_by("participant", "method", "component").agg(pl.mean("value"))
    return {tuple(key): value for *key, value in grouped.rows()}


def test_whatever_enrols_is_analysed_as_one_person_from_the_database_and_from_its_export(study, db, tmp_path):
    people = ["=a", "'=a", "''=a", "caf\u00e9", "NA", "0,5", "007", "7", '{"a": 1', "a\r\nb", "\x1b[2J", "# x", AWKWARD]
    client = study(trials=1)
    for participant in [*people, "was blank", "was decomposed"]:
        next(step for step in take_part(client, participant, scores=[1e-300]) if step.get("block") == 2)
    for twin in ("cafe\u0301", "a\nb", "7\x1f"):
        assert "in another browser" in client.call("consent", participant=twin)["message"]
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection, connection:
        as_the_first_release_stored = [("\x1f", "was blank"), ("cafe\u0301", "was decomposed")]
        connection.executemany("UPDATE participants SET participant=? WHERE participant=?", as_the_first_release_stored)
    stored = read_stored(load_protocol(tmp_path / "memory.toml"), db, False, None, api.Columns())
    trials, answers = (
        read_table([str(path)])
        for path in api.export_study(tmp_path / "memory.toml", tmp_path / "tables", db=db)
        if path.stem in ("trials", "answers")
    )
    expected = [*(one.replace("\r", "") for one in people), r"'\x1f'", r"'cafe\u0301'"]
    for tables in (stored, read_study(trials, answers, api.Columns())):
        assert list(tables.trials["participant"]) == list(dict.fromkeys(tables.answers["participant"])) == expected


def rows(*cells):
    return "".join(f"{row}\n" for row in (cell.format(m=m) for m in ("RL", "rule 1", "Rule 2") for cell in cells))


@pytest.mark.parametrize(
    ("answers", "questionnaire"),
    [
        ("participant,method,flow,tension\n" + rows("p1,{m},2.5,1"), None),
        ("Timestamp,Subject,Condition,age,flow_1,flow_2,tension,why\n" + rows("1,p1,{m},30,2,3,1,ok"), None),
        ("participant,RL_flow,Rule1_flow,flow (Rule 2),RL.tension\np1,2.5,2.5,2.5,1", None),
        (
            "StartDate,Progress,participant,method,Q3_1,Q3_2\nStart Date,Progress,participant,method,Absorbed,Bored\n"
            + ",".join(['"{""ImportId"":""x""}"'] * 6)
            + "\n"
            + rows("2026-01-01,100,p1,{m},2,1"),
            QUESTIONNAIRE,
        ),
        ("participant,method,How? [I was bored.],How? [I was absorbed.]\n" + rows("p1,{m},No,a bit"), QUESTIONNAIRE),
    ],
    ids=["components", "items", "one row each", "qualtrics", "wording and labels"],
)
def test_wide_answers_are_read(read, answers, questionnaire):
    tables = read(answers, design=questionnaire and {"methods": {}, "questionnaire": questionnaire})
    found = means(tables)
    assert {key[1]: value for key, value in found.items() if key[2] == "flow"} == dict.fromkeys(
        ("RL", "Rule 1", "Rule 2"), 2.5
    )
    assert {(key[2], value) for key, value in found.items()} <= {("flow", 2.5), ("tension", 1)}
    assert tables.notes[0].startswith("The answers were read as: flow")


@pytest.mark.parametrize("headings", ["Q1,Q2", "GEQ_1,GEQ_2"])
def test_items_whose_component_is_unknown_are_not_averaged(read, headings):
    found = means(read(f"participant,method,{headings}\n" + rows("p1,{m},1,3")))
    assert [found["p1", "RL", heading] for heading in headings.split(",")] == [1, 3]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"trials": TRIALS.replace("p2,Rule 1", "p2,Rul 1")}, r"trials.csv, line 10: the method 'Rul 1'.*'Rule 1'"),
        ({"trials": TRIALS.replace("p1,RL,2", "p1,LR,2")}, r"line 3: the method 'LR'.*'RL'"),
        ({"answers": LONG.replace("p4,RL,flow", "p4,R L,flow")}, r"answers.csv, line 20: the method 'R L'"),
        ({"answers": LONG.replace("Rule 2", "R2")}, r"no trial has the method 'R2', and no answer has 'Rule 2'"),
        ({"answers": LONG.replace("p1,RL,tension", "p1,RL,tensoin")}, r"the component 'tensoin'.*'tension'"),
        ({"answers": "participant,method,flow\n" + rows("p1,{m},1") + "p2,RL,l"}, r"line 5: flow 'l' is not a number"),
        ({"answers": "participant,method,flow\n" + rows("p1,{m},agree")}, "no column holds answers as numbers"),
    ],
)
def test_a_slip_is_named(read, given, message):
    with pytest.raises(ValueError, match=message):
        read(**given)


def test_a_method_that_few_have_reached_is_no_slip(read):
    lines = [line for line in TRIALS.splitlines() if "Rule 2" not in line or line.startswith("p1")]
    assert read(trials="\n".join(lines)).trials["method"].n_unique() == 3


@pytest.mark.parametrize(
    ("trials", "message"),
    [
        (TRIALS + "".join(f"p1,m{i},1,1\n" for i in range(98)), "101 methods, and the limit is 100"),
        ("participant,method,trial,score,lost_focus,abandoned\np,m,1,1,0," + "[" * 5000, "line 2.*nested"),
        ("participant,method,trial,score,lost_focus,abandoned\np,m,1,1,0,1e99", "line 2.*is a count"),
    ],
    ids=range(3),
)
def test_a_table_beyond_the_limits_gets_its_cause(read, trials, message):
    with pytest.raises(ValueError, match=message):
        read(trials=trials)
