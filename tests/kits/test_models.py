"""`evenmatch export --format kit`."""

import base64
import json
from dataclasses import replace
from pathlib import Path

import kit_vectors
import numpy as np
import pytest
from kit_vectors import JUNE
from needs import ROOT

import evenmatch
from evenmatch import api
from evenmatch.registry import kit


def exported(source, out="model.json"):
    return json.loads(api.export(source, out, format="kit").out.read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", kit_vectors.GAMES)
def test_a_frozen_game_meets_a_newcomer_as_the_live_one_does_and_takes_their_save_back(name):
    live = evenmatch.restore(kit_vectors.population(name).state())
    frozen, player = kit.load(exported(live), {"player": "ada"}), live.controller("ada")
    wish = {"at": JUNE, "item": 2 if name in kit_vectors.CAMPAIGNS else None}
    assert (frozen.ask(**wish), frozen.estimate()) == (player.ask(**wish), player.estimate())
    for one in frozen, player:
        one.tell(1, seconds=2)
    ours, theirs = (np.frombuffer(base64.b64decode(one.state()["record"])) for one in (frozen, player))
    assert ours == pytest.approx(theirs, rel=1e-9)
    assert evenmatch.restore(frozen.state(), live).state() == frozen.state()


@pytest.mark.parametrize("name", kit_vectors.GAMES)
def test_a_model_holds_no_player(name):
    live = evenmatch.restore(kit_vectors.population(name).state())
    live.controller("still to answer").ask(item=2 if name in kit_vectors.CAMPAIGNS else None)
    with_players = exported(live)
    for player in [*live.players, "still to answer"]:
        live.delete(player)
    assert with_players == exported(live)
    assert "teacher" not in json.dumps(with_players)


def test_a_fit_and_a_saved_state_give_one_model(cli_json):
    fit = ROOT / "tests/stored/0.3/items.fit"
    Path("state.json").write_text(json.dumps(evenmatch.population(fit=fit).state(), indent=1), encoding="utf-8-sig")
    printed = cli_json("export", str(fit), "--format=kit", "--out=quiz.json")
    model = json.loads(Path("quiz.json").read_text(encoding="utf-8"))
    assert model["population"] == exported("state.json")["population"]
    assert printed == {"out": "quiz.json", **model["population"]["units"]}


def test_a_rivals_model_names_no_folder_and_nothing_of_its_training(tmp_path):
    policy = kit_vectors.policy("discrete")
    replace(policy, header=replace(policy.header, training={"command": "secret"})).save(path := tmp_path / "a.policy")
    text = json.dumps(model := exported(path))
    assert (model["name"], "secret" in text, tmp_path.name in text) == ("a.policy", False, False)


@pytest.mark.parametrize("stored", ["0.1/fight.policy", "0.1/custom.policy", "0.2/dialled.policy", "0.2/custom.policy"])
def test_a_released_policy_plays_alike_from_its_model(stored):
    path = ROOT / "tests/stored" / stored
    from_model, from_file = kit.load(exported(path), {"seed": 3}), evenmatch.opponent(path, seed=3)
    assert from_model._agent.policy.to_json() == from_file._agent.policy.to_json()
    assert evenmatch.restore(from_model.state(), path).state() == from_file.state()


@pytest.mark.parametrize(
    ("source", "form", "message"),
    [
        ("ppo", "kit", "a kit has only auto and the staircase"),
        ("auto", "kit", "each kit of `evenmatch engines` has it"),
        (ROOT / "tests/stored/0.3/items.fit", "onnx", "give --format kit"),
        (ROOT / "examples/quiz.toml", "kit", "is not a policy, a fit or a population's state"),
        (ROOT / "tests/stored/0.2/opponent.json", "kit", "is not a policy, a fit or a population's state"),
        ("fight", "kits", "did you mean 'kit'"),
    ],
)
def test_what_cannot_be_exported_is_refused(source, form, message):
    with pytest.raises(evenmatch.InputError, match=message):
        api.export(source, "model.json", format=form)
    assert not any(Path().iterdir())


def test_a_model_never_replaces_its_fit():
    Path("quiz.fit").write_bytes(before := (ROOT / "tests/stored/0.3/items.fit").read_bytes())
    with pytest.raises(evenmatch.InputError, match="would replace"):
        exported("quiz.fit", "quiz.fit")
    assert Path("quiz.fit").read_bytes() == before


def test_a_fit_of_setbacks_gives_the_director_that_python_makes_from_it():
    director = kit.load(exported(kit_vectors.runner()), {"every": 20})
    assert director.state() == evenmatch.director(20, fit=kit_vectors.runner()).state()
