import shutil

import pytest
from needs import ROOT, TOKEN, new_protocol
from studies import OWN_PAGE, edit, exported, take_part

from evenmatch import api
from evenmatch.registry.opponents import stored_fighter
from evenmatch.research.study import conduct
from evenmatch.research.study.protocol import load_protocol
from evenmatch.research.study.stored import read_stored
from evenmatch.server.study import pilot_code


def stored(tmp_path, db, pilots=False, **columns):
    return read_stored(load_protocol(tmp_path / "memory.toml"), db, pilots, None, api.Columns(**columns))


def test_a_typo_can_be_corrected_and_is_reported_but_a_meaning_cannot_change(study, tmp_path, db):
    study()
    edit(questions := tmp_path / "memory-questions.toml", "somewhat", "somehwat")
    list(take_part(study(), "Ann"))
    edit(questions, "somehwat", "somewhat")
    edit(questions, "drew me in.", "drew me in!")
    shown = next(step for step in take_part(study(), "Bob") if step["step"] == "questionnaire")
    assert (shown["labels"][2], shown["items"][0]) == ("somewhat", "The task drew me in!")
    assert any("from “somehwat” to “somewhat”" in warning for warning in stored(tmp_path, db).warnings)
    for old, new, message in [
        ("was pleasant", "was unpleasant", "item 11 was 'Playing was pleasant.' and is now"),
        ("I handled the task well.", "I did not handle the task well.", "item 2"),
        ('"a little", "somewhat"', '"somewhat", "a little"', "label 2"),
        ('"mostly", ', '"mostly", "very", ', "differs in questionnaire"),
        ('dragged on."', 'dragged on.", reverse = true', "differs in questionnaire"),
    ]:
        edit(questions, old, new)
        with pytest.raises(ValueError, match=message):
            study()
        edit(questions, new, old)


def test_a_study_begun_with_the_first_release_goes_on_and_its_wording_is_held_from_then(serve, tmp_path):
    for name, copy in (("games.sqlite", "games.db"), ("study.toml",) * 2, ("study-questions.toml",) * 2):
        shutil.copyfile(ROOT / "tests/stored/0.1" / name, tmp_path / copy)
    client = serve(protocol=tmp_path / "study.toml")
    assert client.post("/play/study/consent", json={"participant": "Ann"}).json()["step"] == "instructions"
    edit(tmp_path / "study-questions.toml", "drew me in", "bored me")
    with pytest.raises(ValueError, match="item 1 was"):
        serve(protocol=tmp_path / "study.toml")


def test_pilots_of_two_designs_are_exported_together_and_never_pooled(study, tmp_path, db, cli):
    for people, band in ((["a", "b", "c"], "[0.7, 0.9]"), (["d"], "[0.5, 0.6]")):
        if people == ["d"]:
            edit(tmp_path / "memory.toml", "[0.7, 0.9]", band)
        client = study()
        for participant in people:
            list(take_part(client, participant, pilot=pilot_code(TOKEN)))
    latest, first = stored(tmp_path, db, True), stored(tmp_path, db, True, where=["pilot_design=1"])
    assert [({*t.trials["participant"]}, {*t.answers["participant"]}, t.band.low) for t in (latest, first)] == [
        ({"d"}, {"d"}, 0.5),
        ({*"abc"}, {*"abc"}, 0.7),
    ]
    assert "are left out: 3" in latest.warnings[1]
    api.export_study("memory.toml", "tables", db=db, pilots=True)
    assert [row["pilot_design"] for row in exported("tables/participants.csv")] == [*"1112"]
    assert "--where pilot_design=2" in cli("study", "analyze", "tables/trials.csv", "--out", "report")[2]


def test_the_fight_refuses_a_band_of_scores_that_an_opponent_would_take_for_its_lead(serve, tmp_path):
    protocol = new_protocol(tmp_path, '[[methods]]\nname = "a"\nopponent = "fight"\n', task='"fight"')
    with pytest.raises(ValueError, match=r"band = \[0.7, 0.9\] is a band of scores"):
        serve(protocol=protocol)
    edit(protocol, 'opponent = "fight"', 'opponent = "fight"\nplayer_wins = 0.5')
    assert serve(protocol=protocol).get("/play/study").status_code == 200


@pytest.mark.parametrize(
    ("scale", "setting"), [("[1000, 1]", "log"), ("[1000, 1]", "log_steps"), ("[1000, 0]", "log_steps")]
)
def test_a_staircase_steps_in_powers_of_ten_also_in_a_study_that_began_with_log_steps(serve, tmp_path, scale, setting):
    settings = f"{{ down = 1, steps = [1], {setting} = true }}"
    method = f'[[methods]]\nname = "a"\ncontroller = "staircase"\nstart = 500\nsettings = {settings}\n'
    client = serve(protocol=new_protocol(tmp_path, method, **OWN_PAGE, scale=scale, instructions=None))
    run = client.post("/play/study/consent", json={"participant": "Ann"}).json()["run"]
    assert client.get(f"/v1/runs/{run}").json()["difficulty"] == pytest.approx(500)
    assert client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 1}).json()["difficulty"] == pytest.approx(
        50
    )


def test_a_fight_study_goes_on_with_a_retired_fighter(serve, rows, tmp_path, monkeypatch):
    protocol = new_protocol(tmp_path, '[[methods]]\nname = "a"\nopponent = "fight"\n', task='"fight"', band="[0, 30]")
    with monkeypatch.context() as as_it_was:
        as_it_was.setattr(conduct, "stored_fighter", lambda name: stored_fighter("fight-1"))
        serve(protocol=protocol).post("/play/study/consent", json={"participant": "Ann"})
    serve(protocol=protocol).post("/play/study/consent", json={"participant": "Bob"})
    assert [run["controller"] for run in rows("runs")] == ["fight-1"] * 2
