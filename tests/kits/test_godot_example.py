"""examples/godot and the Godot guide, each followed as a new user would, in a real headless Godot."""

import contextlib
import json
import os
import re
import sys
import textwrap

import pytest
from godot_projects import Project
from manual import Reader, blocks
from needs import ROOT

from evenmatch import evaluate_opponent

pytestmark = pytest.mark.extras

EXAMPLE = ROOT / "examples/godot"
NODES = "addons/evenmatch/nodes"
FILE_TYPES = {"gd": "Script", "tscn": "PackedScene", "json": "JSON"}


def scene(*nodes):
    """A scene's text. Each node has a name, a type, and properties, of which a text that ends in a suffix is a file."""
    files, parts = [], []
    for name, kind, properties in nodes:
        parts.append(f'[node name="{name}" type="{kind}"' + (' parent="."]' if parts else "]"))
        for key, value in properties.items():
            if file_type := FILE_TYPES.get(str(value).rpartition(".")[2]):
                files.append(f'[ext_resource type="{file_type}" path="res://{value}" id="{len(files)}"]')
                parts.append(f'{key} = ExtResource("{len(files) - 1}")')
            else:
                parts.append(f"{key} = {json.dumps(value)}")
    return "\n".join(["[gd_scene format=3]", *files, *parts, ""])


def test_the_guide_leads_from_a_round_to_a_game_that_remembers_its_player(tmp_path, monkeypatch):
    project = Project(tmp_path)
    (tmp_path / "godot").symlink_to(project.godot)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_DATA_HOME", str(project.home))
    # What the reader does in the editor.
    dial = {"script": f"{NODES}/difficulty.gd", "easiest": 1000, "hardest": 100}
    rival = {"script": f"{NODES}/rival.gd", "model": "rival.json", "save_path": "user://rival.save"}
    project.write("dial.tscn", scene(("Main", "Node", {"script": "dial.gd"}), ("Dial", "Node", dial)))
    project.write("round.tscn", scene(("Round", "Node2D", {"script": "round.gd"})))
    project.write("train.tscn", scene(("Link", "Node", {"script": f"{NODES}/link.gd", "game": "round.tscn"})))
    project.write("main.tscn", scene(("Main", "Node", {"script": "main.gd"}), ("Rival", "Node", rival)))

    reader = Reader(project.folder, contextlib.ExitStack(), sys.executable)
    for language, code in blocks(ROOT / "docs/guides/godot.md"):
        if language == "sh":
            reader.read(language, code)
        elif named := re.match(r"# (\S+\.gd)\n", code):
            project.write(named[1], code)
        else:
            project.write("dial.gd", "extends Node\nfunc _ready():\n" + textwrap.indent(code, "\t"))

    reader.asked(project.run("--quit-after", 2, "dial.tscn"))
    assert re.search(r"The rival's lead: -?\d", project.run("--fixed-fps", 60, "--quit-after", 60_000, "main.tscn"))
    assert len([*project.home.rglob("rival.save")]) == 1


def test_the_example_is_played_by_its_keys_and_eases_for_a_player_who_runs_out_of_the_ring(tmp_path):
    body = """
        var main = load("res://main.tscn").instantiate()
        root.add_child(main)
        var before = main.get_node("Record").text
        var enter = InputEventKey.new()
        enter.keycode = KEY_ENTER
        enter.pressed = true
        root.push_input(enter)
        Input.action_press("ui_left")  # Straight out of the ring.
        # Red is held in place, or it might fall out first.
        physics_frame.connect(func(): if main.bout: main.bout.wrestlers[0].stand_at(Vector2(110, 0)))
        var lead = await main.get_node("Rival").round_ended
        return [before, lead, main.get_node("Record").text, main.get_node("Message").text]
    """
    project = Project(tmp_path, copy_of=EXAMPLE)
    before, lead, after, message = project.play(body, "--fixed-fps", 60)
    assert (before, lead > 0, message.splitlines()[0]) == ("Won 0, lost 0\nRed's strength: 50%", True, "Red wins")
    # The widest margin takes off 1.6 × 30 points, and the win that they are short of takes 2 more.
    assert after == "Won 0, lost 1\nRed's strength: 0%"
    assert project.play(body, "--fixed-fps", 60)[0] == "Won 0, lost 0\nRed's strength: 0%"


def test_the_example_s_rival_beats_a_middling_simulated_player_at_its_best_and_loses_at_its_worst(tmp_path):
    project = Project(tmp_path, copy_of=EXAMPLE)
    for script in ROOT.glob("benchmarks/godot/*.gd"):
        project.write(script.name, script.read_text(encoding="utf-8"))
    wins = []
    for share in (0, 1):
        printed = project.run("--fixed-fps", 60, "-s", "matches.gd", "--", "middling", 1000, 10, share)
        wins.append(sum(lead < 0 for lead in json.loads(printed.splitlines()[-1])["leads"]))
    assert wins[0] <= 2
    assert wins[1] >= 8


def test_the_example_s_link_plays_every_match_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    project = Project(tmp_path, copy_of=EXAMPLE)
    command = [project.godot, "--headless", "--path", str(project.folder), "train.tscn"]
    (result,) = evaluate_opponent(["random"], command=command, players=["random"], band=(-1, 1), rounds=8)
    assert result["finished_rate"] == 1
