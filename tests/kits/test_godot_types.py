"""In Godot 4, `match` tells 2 from 2.0, and a game's lists, names and moves come in several types."""

import pytest
from godot_projects import Project

import evenmatch
from evenmatch import api

HELPERS = """
    var Bayes = load("res://addons/evenmatch/bayes.gd")
    var best = Kit.handicap({player_wins = 0})
    var levels = func(given, start): return Bayes.new({"levels": given, "start": start})
    var json = func(from): return JSON.parse_string(JSON.stringify(from.state(), "", true, true))
    var bytes = func(from): return bytes_to_var(var_to_bytes(from.state()))
    var into = func(controller, save): return controller.ask() if controller.restore(save) else null
    var fight = Kit.load(load("res://fight.json"), {band = Vector2i(0, 30)})
    var quiz = Kit.load(load("res://quiz.json"))
"""
WRITTEN = {
    'levels.call([&"easy", &"normal", &"hard"], &"normal").ask()': '"normal"',
    'levels.call(PackedStringArray(["easy", "normal", "hard"]), "normal").ask()': '"normal"',
    "levels.call(PackedInt32Array([1, 2, 3]), 2).ask()": "2",
    "into.call(Bayes.new(), json.call(levels.call([1, 2, 3], 2)))": "2",
    "into.call(Bayes.new(), json.call(levels.call([1.5, 2.0, 2.5], 2)))": "2.0",
    "into.call(Bayes.new(), bytes.call(levels.call([1.0, 2.0, 3.0], 2)))": "2.0",
    "into.call(levels.call([1.0, 2.0, 3.0], 1), json.call(levels.call([1.0, 2.0, 3.0], 2)))": "2.0",
    "Kit.restore(JSON.stringify(Bayes.new({scale = [9, 3], start = 9}).state())).ask()": "9.0",
    'Kit.controller("auto", {band = Vector2(0.7, 0.9)}).band': "[0.7, 0.9]",
    "best.choose(PackedFloat32Array([0.1, 0.2, 0.9]), [0, 0, 1])": "2",
    'best.choose({&"left": 0.1, &"right": 0.9})': '&"right"',
    'best.observe({&"left": 0.1, &"right": 0.9}, "left")': "true",
    "best.choose({Vector2i(0, 1): 0.1, Vector2i(2, 3): 0.9})": "Vector2i(2, 3)",
    "best.choose({[0, 1]: 0.1, [2, 3]: 0.9})": "[2, 3]",
    "best.choose({root: 0.9, self: 0.1}) == root": "true",
    "fight.act(PackedFloat32Array(range(46).map(func(_i): return 0)), 0) is int": "true",
    'quiz.ask({exclude = PackedStringArray(["a", "b"])})': "9",
    "Kit.restore(json.call(quiz), FileAccess.get_file_as_string('res://quiz.json')).ask()": "9",
}


@pytest.mark.extras
def test_each_type_is_taken_and_the_answer_has_the_type_that_the_game_gave(tmp_path):
    project = Project(tmp_path)
    api.export("fight", project.folder / "fight.json", format="kit")
    project.write("quiz.state", evenmatch.population(items=["a", 9, "b"]).state())
    api.export(project.folder / "quiz.state", project.folder / "quiz.json", format="kit")
    written = project.play(f"{HELPERS}    return [{', '.join(WRITTEN)}].map(var_to_str)")
    assert dict(zip(WRITTEN, written, strict=True)) == WRITTEN
