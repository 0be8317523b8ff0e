"""The trainer's end of the link, against a stand-in game that goes wrong in every way."""

import json
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import link_stand_in
import pytest
from link_stand_in import SIDES, TICKS

import evenmatch
from evenmatch.opponents.adapters import link
from evenmatch.opponents.adapters.process import words_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

EVALUATE = ("evaluate", "custom", "--band", "3:6", "--rounds", 3, "--opponent", "random")
TRAIN = ("train", "custom", "--out", "tug", "--steps", 20_000, "--workers", 2)


def game(**options):
    return shlex.join([sys.executable, "-IS", link_stand_in.__file__, json.dumps(options)])


def with_side(**changes):
    return {"hello": {"sides": [SIDES[0] | changes, SIDES[1]]}}


def soon(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] not in "ZX"
    except OSError:
        return False


@pytest.fixture(autouse=True)
def no_process_is_left(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    assert soon(lambda: not any(running(file.name) for file in tmp_path.glob("pids/*")))


@pytest.mark.parametrize("agent", [None, "cpu", "human"])
def test_either_side_can_be_the_opponent_against_a_class(agent):
    seen = []

    class Watcher:
        def __call__(self, observation, mask, info):
            seen.append((observation.tolist(), mask if mask is None else mask.tolist(), info["lead"]))
            return 2

    terms = {"agent": agent, "players": [Watcher], "band": (3, 6), "rounds": 1}
    (result,) = evenmatch.evaluate_opponent(["idle"], command=game(), **terms)
    assert (result["player_win_rate"], result["margin"], result["finished_rate"]) == (1, 2 * TICKS, 1)
    assert seen[3] == (([3, 6], [True] * 3, 6) if agent == "human" else ([6], None, 6))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"fault": "crash", "at": -1}, "status 1 before it connected. Its stderr ended with:.*the ball is lost\n$"),
        ({"fault": "exit", "at": -1}, "status 0 before it connected: check that it starts the kit's link"),
        ({"fault": "crash", "helpers": True}, "exited with status 1 while.*RuntimeError: the ball is lost\n$"),
        ({"fault": "crash", "chatty": True}, "the ball is lost\n$"),
        ({"fault": "signal"}, r"was ended by signal 9 \(Killed\)"),
        ({"fault": "exit"}, "exited with status 0 while it was being played. Its stdout ended with:\n +goodbye"),
        ({"fault": "oversized"}, "broken frame .it claims to be 1,936,748,399 bytes long, not 96"),
        ({"fault": "short"}, "64 bytes long, not 96"),
        ({"fault": "lead"}, "the lead is inf"),
        ({"fault": "huge"}, r"observation\[0\] of cpu is 1e\+20, not a number within"),
        ({"fault": "seen"}, r"observation\[0\] of human is nan"),
        ({"fault": "mask"}, r"mask\[1\] of cpu is nan"),
        ({"fault": "end"}, "a round's end is 7"),
        ({"fault": "forbid"}, "the mask of cpu forbids every choice"),
        ({"fault": "over", "at": 0}, "a new round is over"),
        ({"fault": "json"}, "in its hello, the frame: Invalid JSON"),
        ({"hello": {"link": 2}}, "version 2, not 1: copy the kit again"),
        ({"hello": {"more": "x" * 70_000}}, "bytes long, and the most is 65,536"),
        ({"hello": {"sides": SIDES * 2}}, "at most 2"),
        ({"hello": {"decision_seconds": 0}}, "decision_seconds: Input should be greater than 0"),
        (with_side(name="human"), "a name of its own"),
        (with_side(observations=5000), "sides.0.observations: .* 4096"),
        (with_side(actions=10**9), "sides.0.actions: the number of choices must be a whole number in 1..4096"),
        (with_side(actions=[3, "2"]), "not '2'"),
        (with_side(actions={"low": [1], "high": [0]}), "each low below its high"),
        (with_side(actions={"low": [0], "high": [1]}), "continuous actions can have no mask"),
    ],
    ids=lambda value: "" if isinstance(value, dict) else re.sub(r"\W+", " ", value)[:40],
)
def test_what_is_wrong_with_a_game_is_named(options, message, cli):
    code, out, err = cli(*EVALUATE, "--command", game(**options))
    assert (code, out, err.count("Error: the "), len(err) < 5000) == (2, "", 1 + ("ball" in message), True)
    assert re.search(message, err, re.DOTALL)


@pytest.mark.parametrize(
    ("options", "limit", "message"),
    [
        ({"fault": "hang", "helpers": True}, "REPLY_SECONDS", "sent no whole frame for 0.5 s"),
        ({"fault": "hang", "at": -1}, "CONNECT_SECONDS", "did not connect in 0.5 s"),
    ],
)
def test_a_game_that_hangs_is_ended(options, limit, message, cli, monkeypatch):
    monkeypatch.setattr(link, limit, 0.5)
    code, _, err = cli(*EVALUATE, "--command", game(**options))
    assert (code, message in err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--command", "no-such-engine game"], "with 'no-such-engine': no such program is on the PATH\n"),
        (["--command", "pong"], "so write ./pong"),
        (["--command", "./pong"], "Permission denied"),
        (["--command", " "], "the command is empty"),
        (["--command", "node 'pong.mjs"], "no closing quotation"),
        (["--command", "cd game && node pong.mjs"], "without a shell, so '&&' would not work"),
        (["--command", "FAST=1 node pong.mjs"], "so 'FAST=1' would not work"),
        ([], "give the game in one way"),
        (["--command", "node pong.mjs", "--env", "godot"], "give the game in one way"),
        (["--command", "node pong.mjs", "--lead", "math:hypot"], "takes no lead function"),
        (["--command", game(), "--agent", "cpy"], "unknown agent 'cpy' (did you mean 'cpu'?)"),
        (["--command", game(hello={"sides": SIDES[:1]}), "--player", "random"], "brings its own player"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_command_that_cannot_work_is_refused(arguments, message, cli):
    Path("pong").touch()
    code, _, err = cli(*EVALUATE, *arguments)
    assert (code, message in err) == (2, True), err


@pytest.mark.parametrize(("action", "message"), [(3, "chose 3"), (0.5, "chose 0.5"), ("up", "must be 1 number")])
def test_a_players_impossible_action_never_reaches_the_game(action, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.evaluate_opponent(["idle"], command=game(), players=[lambda: lambda _: action], band=(3, 6))


@pytest.mark.parametrize(
    "command", ["node 'my game.mjs' --level=\"a b\"", r"a\ b #1 '' x=1", "sh -c 'cd game && exec node pong.mjs'"]
)
def test_a_command_is_split_as_a_shell_splits_it(command):
    printed = subprocess.check_output(f"printf '%s\\n' {command.replace('#', 'HASH')}", shell=True, text=True)
    assert words_of(command) == printed.replace("HASH", "#").splitlines()


def test_paths_are_read_as_they_are_typed():
    assert words_of(r'"C:\My Games\pong.exe" .\level', windows=True) == [r"C:\My Games\pong.exe", r".\level"]
    assert words_of("~/godot $HOME *") == [f"{Path.home()}/godot", "$HOME", "*"]
    assert words_of([Path("my game"), "&&"]) == ["my game", "&&"]


def test_a_launcher_may_leave_the_game_running(cli_json):
    script = Path("start it.sh")
    script.write_text(f"#!/bin/sh\n{game(helpers=True)} &\n")
    script.chmod(0o700)
    assert cli_json(*EVALUATE, "--command", "'./start it.sh'")["results"][0]["finished_rate"] == 1


def test_neither_prints_nor_connections_without_the_token_disturb_a_game(cli_json):
    disturbed = cli_json(*EVALUATE, "--command", game(strangers=True, chatty=True))
    assert disturbed == cli_json(*EVALUATE, "--command", game())
    *sockets, port = Path("sockets").read_text().splitlines()
    listening = [fields[1] for fields in map(str.split, sockets) if fields[3] == "0A"]
    assert [address for address in listening if address.endswith(f":{int(port):04X}")] == [f"0100007F:{int(port):04X}"]


def test_a_game_with_the_wrong_token_is_never_played(cli):
    code, _, err = cli(*EVALUATE, "--command", game(fault="leave", hello={"token": "guess"}))
    assert (code, "before it connected: a connection without the token was ignored" in err) == (2, True)


@pytest.mark.extras
def test_copies_that_differ_are_refused(cli):
    code, _, err = cli(*TRAIN, "--command", game(copy="later", **with_side(actions=4)))
    assert code == 2
    assert re.search("copies differ: the first gave sides .*'actions': 3.* another .*'actions': 4", err)


@pytest.mark.extras
@pytest.mark.parametrize("fault", ["crash", "hang", "seen"])
def test_a_failure_in_training_leaves_a_checkpoint_to_go_on_from(fault, cli, cli_json, monkeypatch):
    monkeypatch.setattr(link, "REPLY_SECONDS", 3)
    script, command = Path("game.sh"), ("--command", "sh game.sh")
    script.write_text(game(fault=fault, at=120, copy="later", helpers=True))
    code, _, err = cli(*TRAIN, *command)
    assert (code, err.count("Error: the game")) == (2, 1)
    assert err.endswith("tug.checkpoint keeps the first 6,144 steps: add --resume to go on\n")

    script.write_text(game(fault="crash", at=0))
    assert "tug.checkpoint keeps the first 6,144 steps" in cli(*TRAIN, *command, "--resume")[2]

    script.write_text(game())
    cli_json(*TRAIN, *command, "--resume", "--log", "log.csv")
    assert [line.split(",")[0] for line in Path("log.csv").read_text().split("\n")[1:3]] == ["4", "5"]
    assert (Path("tug").exists(), Path("tug.checkpoint").exists()) == (True, False)


@pytest.mark.extras
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
@pytest.mark.parametrize("arguments", [EVALUATE, TRAIN], ids=["evaluate", "train"])
def test_even_a_game_that_hangs_ends_with_the_trainer(arguments, number):
    training = arguments is TRAIN
    hangs = game(fault="hang", at=40 if training else 3, copy="later" if training else None, helpers=True)
    command = [shutil.which("evenmatch", path=Path(sys.executable).parent), *map(str, arguments), "--command", hangs]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as trainer:
        assert soon(Path("hanging").exists)
        pids = [file.name for file in Path("pids").iterdir()]
        assert sum(map(running, pids)) == (6 if training else 3)
        trainer.send_signal(number)
        err = trainer.communicate(timeout=60)[1]
    assert soon(lambda: not any(map(running, pids)))
    if training and number != signal.SIGKILL:
        assert ("--resume to go on from tug.checkpoint" in err, Path("tug.checkpoint").exists()) == (True, True)
