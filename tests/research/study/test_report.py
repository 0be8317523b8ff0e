import itertools
import re
import statistics
from datetime import timedelta

import pytest
from needs import ROOT
from studies import edit, exported, report_table, report_text, take_part

from evenmatch import registry
from evenmatch.games.fight import rules
from evenmatch.research.study import wording
from evenmatch.server import limits
from evenmatch.store import tables

CAPTIONS = "Table 1, Table 2, Table 3, Table 4, Table 5, Table 6, Figure 1, Table 7, Table 8, Figure 2, Figure 3"
FIGHTERS = '[[methods]]\nname = "RL"\nopponent = "strongest"\n[[methods]]\nname = "Rule 1"\nopponent = "fight"\n'


def as_a_fight(protocol):
    edit(protocol, 'task = "recall"', 'task = "fight"')
    edit(protocol, "band = [0.7, 0.9]", "band = [0, 30]")
    protocol.write_text(protocol.read_text(encoding="utf-8").partition("[practice]")[0] + FIGHTERS, encoding="utf-8")


def as_a_page(protocol):
    edit(protocol, 'task = "recall"', f"task = '{ROOT / 'examples/jspsych/task/index.html'}'")
    edit(protocol, "# levels =", "levels =")
    for old, new in (("start = 0.3", 'start = "easy"'), ('"ppo"', '"auto"'), ('"rule1"', '"staircase"')):
        edit(protocol, old, new)


@pytest.mark.extras
@pytest.mark.parametrize("change", [None, as_a_fight, as_a_page], ids=["recall", "fight", "own page"])
def test_each_kind_of_task_goes_from_a_new_protocol_to_the_report(cli, cli_json, tmp_path, monkeypatch, change):
    # Rounds run as fast as the machine allows.
    monkeypatch.setattr(rules, "TICKS_PER_SECOND", 1000)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10**6)
    assert cli("study", "new", "s.toml")[0] == 0
    edit(tmp_path / "s.toml", "trials = 20", f"trials = {1 if change is as_a_fight else 2}")
    edit(tmp_path / "s.toml", "questionnaire = ", "# ")
    if change:
        change(tmp_path / "s.toml")
    found = cli_json("study", "simulate", "s.toml", "--out", "dry", "--participants", 3)
    assert (found["participants"], found["simulated"], found["tests"][0]["n"]) == (3, True, 3)
    trials = [row for row in exported("dry/trials.csv") if row["method"] == "RL"]
    people = itertools.groupby(trials, lambda row: row["participant"])
    means = [statistics.fmean(float(row["score"]) for row in own) for _, own in people]
    shown = report_table(found["report"], "RL (n = 3)")["score"]["RL (n = 3)"].replace("(", "").replace(")", "").split()
    assert [*map(float, shown[:2])] == pytest.approx([statistics.fmean(means), statistics.stdev(means)], abs=6e-4)
    assert ("Interruptions" in report_text(found["report"])) == (change is not as_a_page)


def test_the_report_accounts_for_everyone_and_names_nobody(study, cli_json, db, monkeypatch):
    client = study()
    for name, steps, scores in [
        *(("id-done-1", 99, (0.2, 0.4)), ("id-done-2", 99, (0.4, 0.6)), ("id-two-blocks", 8, (0.6, 0.8))),
        *(("id-one-block", 5, (0, 0.01)), ("id-silent", 1, ()), ("id-leaver", 5, (1, 1))),
    ]:
        last = list(itertools.islice(take_part(client, name, scores), steps))[-1]
    client.call("withdraw", key=last["key"])
    cutoff = tables.now()
    client.call("consent", participant="id-active")
    monkeypatch.setattr(tables, "now", lambda: cutoff + timedelta(minutes=30))
    found = cli_json("study", "analyze", "memory.toml", "--db", db, "--out", "report")

    assert report_table(found["report"], "enrolled")["participants"] == {
        **{"": "participants", "enrolled": "7", "withdrew (data deleted)": "1", "dropped out": "3"},
        **{"still taking part": "1", "finished": "2", "in at least one test": "3"},
    }
    assert {stage: row["n"] for stage, row in report_table(found["report"], "stage").items()} == {
        **{"enrolled": "7", "left out: withdrew (data deleted)": "1", "left out: finished fewer than two methods": "1"},
        "left out: stopped in the instructions or the practice, or before their first trial": "2",
        **{"left out in all": "4", "analysed": "3"},
    }
    lacking = next(iter(report_table(found["report"], "secret auto").values()))
    # Of three blocks each, two people lack three, one lacks two, and one lacks one.
    assert sum(int(count) for heading, count in lacking.items() if heading.startswith("secret")) == 9
    text = report_text(found["report"])
    assert re.findall(r">(Table|Figure) (\d)\. ", text) == [
        (word, number) for word, number in map(str.split, CAPTIONS.split(", "))
    ]
    assert text.count("<table>") == 8
    assert all(words in text for words in ("<dt>band", "<dt>void trial", "The difficulty never changes"))
    assert (found["participants"], "within 3 participants, on 16 trials" in report_text(found["report"])) == (3, True)
    scores = report_table(found["report"], "measure")["score"]
    assert sorted(cell[:13] for cell in scores.values())[:3] == ["0.400 (0.141)", "0.500 (0.200)", "0.500 (0.200)"]
    assert "id-" not in report_text(found["report"]).partition("</style>")[2]
    assert all(name in " ".join(found["notes"]) for name in ("id-silent", "id-one-block", "id-two-blocks"))


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (0.125, "0.13"),
        (0.375, "0.38"),
        (2.675, "2.68"),
        (-0.125, "−0.13"),
        (-0.001, "0.00"),
        (0.1 + 0.2 - 0.175, "0.13"),
    ],
)
def test_a_half_is_rounded_away_from_zero(value, shown):
    assert wording.number(value) == shown


def test_every_shipped_method_is_explained():
    assert {*registry.CONTROLLERS} - {"auto"} <= wording.CONTROLLERS.keys()
    assert {*registry.OPPONENTS} <= wording.OPPONENTS.keys()
