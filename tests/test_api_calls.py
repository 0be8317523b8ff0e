"""The calls behind the commands, made directly."""

import json
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import numpy as np
import pytest
from needs import ROOT

import evenmatch
from evenmatch import api, registry
from evenmatch.research.experiments import claims, noblega

LEVELS = api.Columns(difficulty="stage", score="result", right=["won"], levels=["easy", "normal", "hard"])
SERVE = """
import dataclasses, json
from evenmatch import api

def on_ready(server):
    print(json.dumps(dataclasses.asdict(server)), flush=True)

api.serve(port=0, protocol=api.new_study("memory.toml")[0], on_ready=on_ready)
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("EVENMATCH_TOKEN", raising=False)


@pytest.fixture
def log():
    """Twelve simulated players, who win 90%, 70% and 30% of the time at the three `LEVELS`."""
    rng, rates = np.random.default_rng(0), dict(zip(LEVELS.levels, (0.9, 0.7, 0.3), strict=True))
    trials = [(player, stage) for player in range(12) for stage in LEVELS.levels * 12]
    rows = [f"p{player},{stage},{'won' if rng.random() < rates[stage] else 'lost'}" for player, stage in trials]
    Path("log.csv").write_text("\n".join(["player,stage,result", *rows]))
    return Path("log.csv")


@pytest.mark.extras
def test_a_log_is_fitted_trained_on_and_evaluated_without_a_word_on_stdout(log, capsys):
    fit = api.fit_players(log, "new.fit", columns=LEVELS)
    assert (fit["players"], fit["trials"], fit["harder"], fit["levels"]) == (12, 432, "up", LEVELS.levels)
    assert set(fit) == set(api.FitSummary.__annotations__) - {"scale", "log", "setbacks", "seconds"}
    training = api.train_task(population=fit["out"], start=registry.any_policy("ppo")[1], steps=1)
    assert (training.baseline, training.held_out["people"], training.units) == ("policy", 3, {"levels": LEVELS.levels})
    found = api.evaluate_task([training.policy, "fixed"], population=fit["out"], players=5)
    assert [result["controller"] for result in found.results] == ["policy 1", "fixed"]
    assert {path.name for path in Path().iterdir()} == {"log.csv", "new.fit", "new.fit.png"}
    assert capsys.readouterr().out == ""


@pytest.mark.extras
def test_the_memory_games_controller_is_saved_with_its_band_and_alpha():
    training = api.train_recall(band=(0.5, 0.7), alpha=(2, 1, 1), steps=1, out="new.policy")
    assert (training.held_out, training.last.update) == (None, 1)
    assert list(training.policy.header.training["alpha"]) == [0.5, 0.25, 0.25]
    assert [*evenmatch.controller("new.policy").band] == [0.5, 0.7]


@pytest.mark.extras
@pytest.mark.parametrize("game", ["fight", "recall", "task", "custom --env toy_games:Tug --band 0:3"])
def test_each_training_takes_ppos_settings(game, cli_json):
    settings = ["--ppo=hidden=8,12,6", "--ppo=learning_rate=1e-9", "--ppo=epochs=1"]
    last = cli_json("train", *game.split(), "--steps=1", "--out=new.policy", *settings)
    assert [len(bias) for _, bias in evenmatch.Policy.load("new.policy").layers[:-1]] == [8, 12, 6]
    assert abs(last["kl"]) < 1e-6


def test_a_kit_is_copied_out_but_never_over_a_changed_file(cli_json):
    files, kit = cli_json("engines", "csharp", "--out=Packages/evenmatch")["files"], ROOT / "kits/unity"
    originals = {path.relative_to(kit): path.read_bytes() for path in kit.rglob("*") if path.is_file()}
    assert {Path(file).relative_to("Packages/evenmatch"): Path(file).read_bytes() for file in files} == originals
    assert api.copy_engine_files("csharp", "Packages/evenmatch") == [*map(Path, files)]
    Path("package.json").write_text("mine")
    with pytest.raises(evenmatch.InputError, match=r"package\.json differs"):
        api.copy_engine_files("csharp")
    assert (sorted(map(str, Path().iterdir())), Path("package.json").read_text()) == (
        ["Packages", "package.json"],
        "mine",
    )


def test_the_version_is_the_projects():
    assert evenmatch.__version__ == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def test_an_evaluation_is_the_commands(cli_json):
    found = api.evaluate_recall("rule2", band=(0.6, 0.8), players=4, trials=5, seed=2)
    printed = cli_json(
        *["evaluate", "recall", "--controller=rule2", "--band=0.6:0.8", "--players=4", "--trials=5", "--seed=2"]
    )
    assert printed == {"band": [*found.band], "results": found.results, "oracle": found.oracle}


def test_a_replay_gives_the_scores_of_the_level_asked_for(log):
    found = api.evaluate_log(log, "fixed", columns=LEVELS, trials=50, report="report.html")
    assert found.results[0]["score"] == pytest.approx(0.7, abs=0.1)
    assert "each of 12 people" in found.title
    assert found.title in Path("report.html").read_text(encoding="utf-8")


def test_a_policy_is_exported_by_name_or_as_it_is():
    pytest.importorskip("onnxruntime")
    named, given = api.export("ppo", "a.onnx"), api.export(registry.any_policy("ppo")[1], "b.onnx")
    assert (named.name, named.metadata["observations"]) == ("ppo-1", ["last_difficulty", "last_score"])
    assert named.largest_difference < 1e-5
    assert (named.out.read_bytes(), named.sheet.read_bytes()) == (given.out.read_bytes(), given.sheet.read_bytes())


@pytest.mark.extras
def test_a_sweep_trains_each_cell_with_its_own_options():
    Path("grid.toml").write_text('game = "recall"\nrewards = ["r2"]\nseeds = [1]\nsteps = 1\nrounds = 3')
    found = api.sweep("grid.toml", seed=2)
    assert (found.game, found.measures[0], found.results[0]["seeds"][0]["seed"]) == ("recall", "miss", 3)
    header = evenmatch.controller(found.results[0]["policy"]).policy.header
    assert (header.game, header.seed, header.training["reward"]) == ("recall", 3, "r2")


def test_a_reproduction_holds_all_that_the_experiment_found(monkeypatch, cli_json):
    found = {"claims": [claims.untested("It is fun", "People")], "claims_at_5": [], "report": "report.html"}
    monkeypatch.setattr(noblega, "reproduce", lambda run, quick, seed: dict(found))
    assert api.reproduce("noblega", "out") == api.Reproduction(
        found["claims"], {"claims_at_5": []}, Path("report.html")
    )
    assert cli_json("reproduce", "noblega", "--out=out") == found


@pytest.mark.extras
def test_a_simulated_study_gives_the_same_tests_from_its_exported_tables():
    protocol, *_ = api.new_study("memory.toml")
    simulated = api.simulate_study(protocol, "dry", participants=3)
    assert (simulated.participants, simulated.simulated, simulated.tables[Path("dry/participants.csv")]) == (3, True, 3)
    again = api.analyze_study("dry/trials.csv", "again", answers="dry/answers.csv")
    assert (again.tests, again.report) == (simulated.tests, Path("again/report.html"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_a_study_is_served_until_ctrl_c_and_then_exported():
    with subprocess.Popen([sys.executable, "-c", SERVE], stdout=subprocess.PIPE, text=True) as process:
        try:
            server = api.RunningServer(**json.loads(process.stdout.readline()))
            assert httpx.get(server.participant_url, trust_env=False, timeout=30).status_code == 200
        finally:
            process.send_signal(signal.SIGINT)
    assert (process.returncode, Path(server.token_place).read_text().strip()) == (0, server.token)
    assert api.export_study("memory.toml", "tables")[Path("tables/trials.csv")] == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: api.evaluate_task(players=0), "number of players"),
        (lambda: api.evaluate_recall(trials=2.5), "number of trials"),
        (lambda: api.evaluate_recall(seed=-1), "the seed"),
        (lambda: api.evaluate_log([]), "at least one file"),
        (lambda: api.fit_players("log.csv", "new.fit", columns=api.Columns(right="won")), "list of strings"),
        (lambda: api.fit_players("log.csv", "new.fit", columns=api.Columns(levels=["a", "A"])), "different names"),
        (lambda: api.train_task(steps=0, out="new.policy"), "number of steps"),
        (lambda: api.train_recall(reward="r4", out="new.policy"), "unknown reward"),
        (lambda: api.reproduce("rahimy", "out"), "did you mean 'rahimi'"),
        (lambda: api.serve(port=0, workers=0), "number of workers"),
    ],
)
def test_bad_input_raises_a_value_error_and_writes_nothing(call, message):
    with pytest.raises(ValueError, match=message):
        call()
    assert not list(Path().iterdir())
