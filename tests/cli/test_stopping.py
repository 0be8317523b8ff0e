"""A training of a user's game that is stopped, killed or let down loses nothing, and leaves nothing running."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from needs import ROOT

from evenmatch.learn.experience import Report
from evenmatch.learn.run import run_training
from evenmatch.registry import SHIPPED
from evenmatch.runtime.policy import Policy

GAME = """
import os, pathlib, sys, time
from toy_games import Duel, Tug, duel_lead

class Watched(Tug):
    def reset(self, **options):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        if os.path.exists("hang"):
            pathlib.Path("hanging").touch()
            time.sleep(600)
        return super().reset(**options)

class Quits(Tug):
    def pull(self, action):
        sys.exit(0)

class Leaves(Duel):
    steps = 0
    def step(self, actions):
        Leaves.steps += 1
        return sys.exit(0) if Leaves.steps > 2500 else super().step(actions)

def other_lead(observation, info):
    return observation[0]
"""


@pytest.fixture(autouse=True)
def _game(cli):
    Path("stoppable.py").write_text(GAME)


def until(happened):
    for _ in range(1200):
        if happened():
            return
        time.sleep(0.1)
    pytest.fail("it never happened")


def running(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


@pytest.mark.extras
@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's list of processes")
@pytest.mark.parametrize(
    ("stop", "code"),
    [("SIGINT", 130), *(pytest.param(*case, marks=pytest.mark.extras) for case in (("SIGTERM", 143), ("SIGKILL", -9)))],
)
def test_a_game_that_hangs_can_be_stopped_with_a_checkpoint_and_no_process_left(stop, code):
    command = [sys.executable, "-m", "evenmatch", "train", "custom", "--env", "stoppable:Watched", "--out", "new"]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    with subprocess.Popen([*command, "--workers=2"], env=environment, stderr=subprocess.PIPE, text=True) as process:
        try:
            until(Path("new.checkpoint").exists)
            Path("hang").touch()
            until(Path("hanging").exists)
            process.send_signal(getattr(signal, stop))
            assert process.wait(60) == code
        finally:
            process.kill()
        pids = [path.stem for path in Path().glob("*.pid")]
        assert len(pids) == 3
        until(lambda: not any(map(running, pids)))
        said = process.stderr.read()
    assert ("--resume" in said, "Traceback" in said) == (stop != "SIGKILL", False)
    assert Path("new.checkpoint").stat().st_size


def test_a_game_that_exits_is_an_error(cli):
    code, _, err = cli("train", "custom", "--env", "stoppable:Quits", "--out", "new")
    assert (code, "SystemExit: 0 (" in err, "stoppable.py" in err) == (2, True, True)


@pytest.mark.extras
def test_a_league_resumes_only_with_the_same_game_and_players(cli):
    train = "train", "custom", "--env", "stoppable:Leaves", "--steps", 10_000, "--workers", 2, "--out", "new"
    lead = "--lead", "stoppable:duel_lead"
    code, _, err = cli(*train, *lead)
    assert (code, "SystemExit" in err, "keeps the first 4,096 steps" in err) == (2, True, True)
    for differs, options in {
        "agent None, not blue": (*lead, "--agent", "blue"),
        "lead toy_games:duel_lead, not stoppable:other_lead": ("--lead", "stoppable:other_lead"),
        "players [], not ['random']": (*lead, "--player", "random"),
        "bands None, not -4:4": (*lead, "--bands=-4:4"),
    }.items():
        code, _, err = cli(*train, *options, "--resume")
        assert (code, differs in err) == (2, True), err
    assert "keeps the first 8,192 steps" in cli(*train, *lead, "--resume")[2]
    assert cli(*train, *lead, "--resume")[0] == 0
    assert [path.name for path in Path().glob("new*")] == ["new"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--out", "x" * 300), "too long"),
        (("--out", "x" * 250), "too long"),
        (("--out", "new", "--log", "dangling"), "cannot write dangling"),
        (("--out", "new", "--log", "new"), "cannot both"),
    ],
    ids=["name", "checkpoint's name", "log", "same file"],
)
def test_what_cannot_be_written_is_found_before_the_game_is_made(cli, flags, message):
    with contextlib.suppress(OSError):
        Path("dangling").symlink_to("nowhere/log.csv")
    code, _, err = cli("train", "custom", "--env", "stoppable:Quits", *flags)
    assert (code, len(err.splitlines()), message in err) == (2, 1, True)


def test_a_policy_whose_folder_has_gone_is_saved_elsewhere(tmp_path, monkeypatch):
    def train(callbacks):
        shutil.rmtree("gone")
        callbacks.on_update(Report(1, 1, 1, *[0] * 7))
        return Policy.load(SHIPPED / "fight-1.policy")

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("gone").mkdir()
    with pytest.raises(ValueError, match="saved as") as error:
        run_training(train, "gone/new.policy")
    assert Policy.load(str(error.value).partition("saved as ")[2].removesuffix(" instead")).header.game == "fight"
