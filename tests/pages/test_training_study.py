"""Studies of two groups over several sessions, in a browser: in the memory game, and with a PsychoPy task."""

import contextlib
import json
import os
import shutil
import socket
import subprocess
import time
from datetime import timedelta

import pytest
from browsing import CLICK, QUICK_CLOCK, WATCH_TARGETS, answer, press, see, seen_board
from needs import ROOT, TOKEN, new_protocol, require
from playwright.sync_api import expect
from studies import edit, exported

from evenmatch import api
from evenmatch.server.app import Settings, create_app
from evenmatch.server.running import in_a_thread
from evenmatch.store import tables

GROUPS = '[[methods]]\nname = "secret a"\ncontroller = "rule2"\n[[methods]]\nname = "secret y"\nyoked_to = "secret a"\n'


def test_two_groups_go_through_three_sessions_to_the_report_with_a_restart_each_day(new_tab, db, tmp_path, monkeypatch):
    protocol = new_protocol(tmp_path, GROUPS, design='"between"', sessions=3, trials=2, questionnaire=None)
    page, now, links = new_tab("about:blank", QUICK_CLOCK + WATCH_TARGETS), tables.now, {}
    for day in range(3):
        monkeypatch.setattr(tables, "now", lambda day=day: now() + timedelta(days=day))
        with in_a_thread(create_app(Settings(db=db, token=TOKEN, protocol=protocol))) as url:
            for person in range(4):
                page.goto(url + links.get(person, f"study/?participant=p{person}"))
                for button in () if day else ("I agree to take part", "Continue"):
                    press(page, button)
                expect(page.get_by_role("heading")).to_have_text(f"Session {day + 1} of 3")
                press(page, "Start")
                for trial in (1, 2):
                    targets = seen_board(page, trial)
                    answer(page, targets) if (person + day * trial) % 3 else page.evaluate(CLICK, targets)
                see(page, "Thank you for taking part" if day == 2 else "The next session opens on")
                assert "secret" not in page.content()
                links[person] = page.locator("#link").input_value().removeprefix(url)
            page.goto("about:blank")
    api.export_study(protocol, tmp_path / "out", db=db)
    partners = {row["participant"]: row["partner"] for row in exported(tmp_path / "out/trials.csv")}
    assert partners == {"p0": "", "p1": "p0", "p2": "", "p3": "p2"}

    report = api.analyze_study(protocol, tmp_path / "report", db=db).report
    page.set_content(report.read_text(encoding="utf-8"))
    for heading in ("The groups compared: Welch's tests", "Change over sessions"):
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    expect(page.get_by_role("row", name="of whom finished session 3").get_by_role("cell")).to_have_text(
        ["of whom finished session 3", "2", "2", "4"]
    )


@contextlib.contextmanager
def running(*command, **options):
    """Gives the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process.stdout.readline()
        finally:
            process.terminate()


@pytest.mark.extras
def test_two_participants_complete_the_psychopy_example(start, new_tab, db, tmp_path):
    python = require(shutil.which(ROOT / "build/psychopy/bin/python"), "build/psychopy, which `make test-extras` makes")
    screen, xdotool = (require(shutil.which(program), program) for program in ("Xvfb", "xdotool"))
    protocol = shutil.copytree(ROOT / "examples/psychopy", tmp_path / "example") / "study.toml"
    edit(protocol, "trials = 20", "trials = 3\nhours_between_sessions = 0")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = str(probe.getsockname()[1])
    edit(protocol, "8765", port)
    url = start("study", "run", protocol).url
    with running(screen, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24") as display:
        env = os.environ | {"DISPLAY": f":{display.strip()}", "HOME": str(tmp_path)}
        with running(python, protocol.with_name("dots.py"), "--server", url, "--port", port, env=env) as said:
            assert port in said
            for person in ("ann", "bo"):
                page = new_tab(f"{url}?participant={person}")
                for button in ("I agree to take part", "Continue"):
                    press(page, button)
                for ending in ("Session 2 of 3", "Session 3 of 3", "Thank you for taking part"):
                    page.get_by_role("button", name="Start").click(no_wait_after=True)
                    deadline = time.monotonic() + 60
                    while not (page.url.startswith(url) and page.get_by_text(ending).count()):
                        assert time.monotonic() < deadline
                        subprocess.run([xdotool, "mousemove", "640", "400", "key", "Left"], env=env, check=True)
                        page.wait_for_timeout(300)
    api.export_study(protocol, tmp_path / "out", db=db)
    trials = exported(tmp_path / "out/trials.csv")
    assert [row["difficulty"] for row in trials[:9]] == [row["difficulty"] for row in trials[9:]]
    for row in trials:
        data = json.loads(row["data"])
        assert max(data["left"], data["right"]) == round(20 * float(row["difficulty"]))
        assert float(row["score"]) == (data["left"] > data["right"])
