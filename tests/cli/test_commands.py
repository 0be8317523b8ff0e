import csv
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
from manual import commands

import evenmatch
import evenmatch.envs
from evenmatch.registry import SHIPPED

COMMANDS = [words.removeprefix("evenmatch ") for words in commands()]

KICKER = """
print("importing")

class Kicker:
    def __call__(self, view):
        return "kick" if view.in_kick_range else "forward"

class Flier:
    def __call__(self, view):
        return "fly"
"""


@pytest.mark.parametrize("command", ["", "train", "evaluate", "study", *COMMANDS])
def test_every_command_has_help_with_an_example(cli, command):
    code, out, _ = cli(*command.split(), "--help")
    assert code == 0
    assert f"Example: evenmatch {command}".strip() in out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train fight --band 30:0 --out kept.policy", "back to front"),
        ("train fight --band=-10:10 --out kept.policy", "0:BC"),
        ("train fight --band 0:200 --out kept.policy", "health is 0..100"),
        ("train fight --reward joy --out kept.policy", "unknown reward 'joy'"),
        ("train fight --player agressive --out kept.policy", "did you mean 'aggressive'"),
        ("train fight --out nowhere/new.policy", "no folder nowhere"),
        ("train recall --band 70:90 --out kept.policy", "within 0:1"),
        ("train task --band 0.97:0.99 --out kept.policy", "a trained policy"),
        ("train fight --ppo learning-rat=0.1 --out kept.policy", "did you mean 'learning_rate'"),
        ("train fight --ppo epochs --out kept.policy", "NAME=NUMBER"),
        ("train fight --ppo epochs=2.5 --out kept.policy", "epochs must be a whole number"),
        ("train task --ppo discount=nan --out kept.policy", "discount must be a finite number"),
        ("train recall --from ppo --ppo hidden=8,8 --out kept.policy", "keeps the layers"),
        ("train custom --env toy_games:Tug --ppo hidden=64,0 --out kept.policy", "each width"),
        ("train custom --env godot --ray 127.0.0.1:1 --out kept.policy", "cannot be played on a Ray cluster"),
        ("train custom --env toy_games:Tug --ray nowhere --out kept.policy", "a running cluster's address"),
        ("train fight --steps 0 --out kept.policy", "number of steps"),
        ("train fight --seed -1 --out kept.policy", "the seed"),
        ("train custom --env toy_games:Tug --workers 0 --out kept.policy", "number of workers"),
        ("evaluate fight --rounds 0", "number of rounds"),
        ("evaluate fight --series 0", "length of a series"),
        ("evaluate items --items 1", "number of items"),
        ("serve --port 65536", "the port"),
        ("serve --port 0 --rate 0", "the rate"),
        ("engines gdscript", "choose from javascript, csharp, godot"),
        ("train recall --alpha 1,x --out kept.policy", "three numbers"),
        ("train custom --env CartPole-v1 --band 0:1 --out kept.policy", "no 'lead'"),
        (
            "train custom --env toy_games:Tug --band 0:9 --lead-range 0:5 --out kept.policy",
            "range of the lead",
        ),
        ("evaluate fight --opponent nobody", "unknown opponent 'nobody'"),
        ("evaluate fight --opponent missing.policy", "cannot read the policy file missing.policy"),
        ("evaluate fight --opponent cut.policy", "cut off"),
        ("evaluate fight --opponent kept.policy", "controller"),
        ("evaluate fight --band nan:1", "finite"),
        ("evaluate fight --band 0:20 --player-wins 0.5", "not both"),
        ("evaluate fight --player-wins 50", "0..1"),
        ("evaluate fight --run-in 100", "run-in"),
        ("evaluate fight --player nomodule:Kicker", "No module named 'nomodule'"),
        ("evaluate fight --player mine:Puncher", "no class or function 'Puncher'"),
        ("evaluate fight --player mine:Flier", "'fly'"),
        ("evaluate recall --controller ppo --band 0.5:0.6", "trained for the band"),
        ("evaluate recall --controller mine.py", "not an evenmatch policy"),
        ("evaluate task --controller rule1", "see no boards"),
        ("evaluate task --family tired", "unknown family"),
        ("evaluate task --population kept.policy", "not a whole fit file"),
        ("train task --from rule2 --out kept.policy", "nothing to fine-tune"),
        ("train recall --from ppo --band 0.5:0.6 --out kept.policy", "trained for the band"),
        ("fit missing.csv --out kept.policy", "no log or table at missing.csv"),
        ("fit mine.py --out mine.py", "cannot be written too"),
        ("fit sqlite:///missing.db --out kept.policy", "no such file"),
        ("evaluate custom --env toy_games:Tug", "give a band"),
        ("serve --port 0 --db games.db", "sqlite:///evenmatch.db"),
        ("serve --port 0 --allow-origin games.test", "an origin is written like"),
        ("serve --port 0 --db mysql://games.test/x", "we cannot use mysql"),
        ("study new mine.py", "exists already"),
        ("study run mine.py --port 0", "not valid TOML"),
        ("study export missing.toml --out tables", "cannot read missing.toml"),
        ("serve --port 0 --opponent mine=cut.policy", "cut off"),
        ("serve --port 0 --controller ppo=kept.policy", "is taken"),
    ],
)
def test_bad_input_exits_with_two_and_one_message_and_changes_nothing(cli, tmp_path, monkeypatch, command, message):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    policy = (SHIPPED / "ppo-1.policy").read_bytes()
    files = {"kept.policy": policy, "cut.policy": policy[:900], "mine.py": KICKER.encode()}
    for name, data in files.items():
        Path(name).write_bytes(data)
    code, _, err = cli(*shlex.split(command))
    assert (code, len(err.splitlines())) == (2, 1)
    assert message in err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, err = cli("serve", "--port", taken.getsockname()[1])
    assert code == 2
    assert "--port" in err


@pytest.mark.extras
def test_a_users_player_meets_every_baseline_and_is_drawn_in_the_report(cli_json):
    Path("kickers.py").write_text(KICKER)
    Path("$<b>.policy").write_bytes((SHIPPED / "strongest-1.policy").read_bytes())
    players = ("--player", "kickers:Kicker", "--player", "$<b>.policy")
    results = cli_json("evaluate", "fight", *players, "--rounds", 4, "--report", "report.html")["results"]
    by_opponent = {result["opponent"]: result for result in results if result["player"] == "kickers:Kicker"}
    assert list(by_opponent) == ["fight", "idle", "random", "rubber-band"]
    assert (by_opponent["idle"]["player_win_rate"], by_opponent["idle"]["lull_share"]) == (1, 1)
    assert by_opponent["fight"]["bcm"] > 0.7
    report = Path("report.html").read_text(encoding="utf-8")
    assert report.count("data:image/png") == 2
    assert "$&lt;b&gt;.policy" in report


@pytest.mark.extras
def test_a_share_of_wins_is_tabled_beside_baselines_that_have_no_strength(cli):
    code, out, _ = cli(
        "evaluate", "fight", "--player", "aggressive", "--player-wins", 0.5, "--rounds", 2, "--series", 1
    )
    assert code == 0
    assert all(word in out.lower() for word in ("strength", "idle", "rubber-band"))


def test_the_same_seed_gives_the_same_evaluation(cli_json):
    def run(seed):
        return cli_json("evaluate", "recall", "--players", 3, "--trials", 4, "--seed", seed)

    assert run(1) == run(1) != run(2)


@pytest.mark.extras
def test_the_default_fight_training_balances_both_of_the_papers_players(cli_json):
    summary = cli_json("train", "fight", "--out", "new.policy", "--log", "log.csv")
    results = cli_json("evaluate", "fight", "--opponent", "new.policy", "--opponent", "idle")["results"]
    aggressive, defensive, *idle = (result["bcm"] for result in results)
    assert min(aggressive, defensive) >= 0.75
    assert (aggressive + defensive - sum(idle)) / 2 >= 0.3
    *_, last = csv.DictReader(Path("log.csv").read_text().splitlines())
    assert int(last["steps"]) == summary["steps"]
    assert {"kl", "clip_fraction", "entropy", "explained_variance"} < last.keys()
    actions = {
        evenmatch.opponent("new.policy", seed=0).act(
            gymnasium.make("evenmatch/Fight-v0", observations=seen).reset()[0], 0
        )
        for seen in ("all", "paper")
    }
    assert len(actions) == 1


@pytest.mark.extras
def test_an_exploiter_is_trained_against_a_frozen_opponent(cli_json):
    cli_json(
        "train",
        "fight",
        "--reward",
        "win",
        "--player",
        "rubber-band",
        "--steps",
        1_000_000,
        "--out",
        "new.policy",
    )
    players = ("--player", "new.policy", "--player", "random")
    exploiter, random = cli_json("evaluate", "fight", "--opponent", "rubber-band", *players, "--rounds", 30)["results"]
    assert exploiter["player_win_rate"] > random["player_win_rate"] + 0.3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.extras
def test_the_default_recall_training_survives_ctrl_c_and_beats_a_fixed_difficulty(cli, cli_json):
    train = ("train", "recall", "--out", "new.policy")
    assert "nothing to resume" in cli(*train, "--resume")[2]
    with subprocess.Popen([sys.executable, "-m", "evenmatch", *train], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "explained variance" in line)
        process.send_signal(signal.SIGINT)
        assert "--resume" in process.stderr.read()
    assert process.returncode == 130
    assert [path.name for path in Path().iterdir()] == ["new.policy.checkpoint"]
    cli_json(*train, "--resume")
    assert [path.name for path in Path().iterdir()] == ["new.policy"]
    trained, fixed = cli_json("evaluate", "recall", "--controller", "new.policy", "--controller", "fixed")["results"]
    assert trained["intervals"]["in_band"][0] > fixed["intervals"]["in_band"][1]
