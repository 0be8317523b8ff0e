"""The addon in a real Godot: copied into an empty project, its nodes and their saves, and its released names.

test_vectors.py holds its answers to Python's.
"""

import json
import re
import shutil
import subprocess
import tomllib

import pytest
from godot_projects import Project
from needs import ROOT, alike

import evenmatch
from evenmatch import api

pytestmark = pytest.mark.extras

STORED = ROOT / "tests/stored"
PRESET = """[preset.0]
name="pack"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[ext_resource type="Script" path="res://addons/evenmatch/nodes/rival.gd" id="2"]
[ext_resource type="JSON" path="res://fight.json" id="3"]
[node name="Main" type="Node"]
script = ExtResource("1")
[node name="Rival" type="Node" parent="."]
script = ExtResource("2")
model = ExtResource("3")
"""
BY_THEIR_NAMES = """extends Node
func _ready() -> void:
	var controller := Evenmatch.controller("auto", {scale = [1000, 100]})
	var rival: EvenmatchRival = $Rival
	var again: Evenmatch.Rival = Evenmatch.restore(rival.state(), rival.model)
	print("answer: %.1f %s" % [controller.ask(), again.strength()])
	for kind in [EvenmatchDifficulty, EvenmatchDirector, EvenmatchHandicap, EvenmatchLink]:
		kind.new().free()
	get_tree().quit()
"""
NODE = 'var node = load("res://addons/evenmatch/nodes/%s.gd").new()\nroot.add_child(node)\n'


@pytest.fixture
def project(tmp_path):
    made = Project(tmp_path)
    api.export("fight", made.folder / "fight.json", format="kit")
    api.export(STORED / "0.4/items.fit", made.folder / "quiz.json", format="kit")
    return made


def with_node(project, kind, body, **keywords):
    return project.play(body, before=NODE % kind, **keywords)


def test_the_addon_has_the_package_s_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert f'version="{version}"' in (ROOT / "kits/godot/plugin.cfg").read_text(encoding="utf-8")


def test_it_is_imported_enabled_and_packed_with_its_model_and_no_complaint(project, tmp_path):
    settings = 'run/main_scene="res://main.tscn"\n[editor_plugins]\nenabled=["res://addons/evenmatch/plugin.cfg"]\n'
    project.write("project.godot", (project.folder / "project.godot").read_text() + settings)
    for name, text in {"main.gd": BY_THEIR_NAMES, "main.tscn": SCENE, "export_presets.cfg": PRESET}.items():
        project.write(name, text)
    project.run("--import")
    answer = f"answer: {evenmatch.controller(scale=(1000, 100)).ask():.1f} 0.5\n"
    assert answer in project.run()
    project.run("--export-pack", "pack", tmp_path / "game.pck")
    shutil.rmtree(project.folder)
    project.folder.mkdir()
    assert answer in project.run("--main-pack", tmp_path / "game.pck")


def test_its_scripts_load_in_any_folder_before_an_import_and_the_written_ones_have_no_warning(tmp_path):
    """Only the debugger shows warnings, and by default none for a folder in addons."""
    project = Project(tmp_path, addon="third party/em")
    scripts = [f"res://{path.relative_to(project.folder)}" for path in project.folder.rglob("*.gd")]
    project.write("test.gd", f"extends SceneTree\nfunc _init():\n\tfor path in {scripts}: load(path)\n\tquit()")
    project.run("-s", "test.gd")
    debugged = [project.godot, "--headless", "--debug", "-s", "test.gd"]
    warnings = subprocess.run(debugged, cwd=project.folder, input="", capture_output=True, text=True, timeout=60).stderr
    assert set(re.findall(r"reload \(res://third party/em/(.*):", warnings)) <= {"runtime.gd"}


@pytest.mark.parametrize("options", [{"levels": [2, 4, 8, 16]}, {"scale": [1000, 100], "log": True}])
def test_a_difficulty_node_goes_on_exactly_from_its_save_when_the_game_is_started_again(options, project):
    body = """
        node.save_path = "user://saves/dial.save"
        node.lowest_score = 0.5
        node.fixed_seed = 1
        node.levels = options.get("levels", [])
        node.easiest = 1000
        node.hardest = 100
        node.logarithmic = true
        var before = var_to_bytes(node.state()).hex_encode()
        node.tell(true)
        node.tell(0.25)
        return [before, var_to_bytes(node.state()).hex_encode(), node.ask(), node.estimate()]
    """
    first, second = (with_node(project, "difficulty", body, options=options) for _ in range(2))
    controller = evenmatch.controller(band=(0.5, 0.9), seed=1, **options)
    for score in (1, 0.25, 1, 0.25):
        controller.tell(score)
    assert second[0] == first[1] != first[0]
    assert second[2:] == alike([controller.ask(), controller.estimate()._asdict()], 1e-9)


def test_a_learned_game_s_node_keeps_its_player_and_takes_options(project):
    body = """
        node.model = load("res://quiz.json")
        node.save_path = "user://quiz.save"
        var before = node.estimate().difficulty
        var item = node.ask()
        var other = node.ask({exclude = [item]})
        var refused = [node.tell(true, other, {secs = 3}), node.error]
        return [before, node.tell(true, other, {seconds = 3}), node.estimate().difficulty, item, other, refused]
    """
    first, second = (with_node(project, "difficulty", body, errors=1) for _ in range(2))
    before, told, after, item, other, refused = first
    assert (told, after > before, item != other, second[0]) == (True, True, True, pytest.approx(after))
    assert refused == [False, "unknown option 'secs': choose from seconds, at, cause, item"]


def test_a_returning_player_keeps_their_strength_and_gets_the_dial_that_the_node_has_now(project):
    body = """
        node.model = load("res://fight.json")
        node.save_path = "user://rival.save"
        node.player_wins = share
        var before = node.strength()
        node.reset(-10)
        var after = [node.strength(), node.state().dials.player_wins]
        node.player_wins = 7
        node.band = Vector2(-0.1, 20)
        node.aim = node.Aim.BAND
        return [before, after, node.player_wins, node.state().dials.band, node.strength()]
    """
    expected = evenmatch.opponent("fight")
    for share in (0.5, 0.3):
        expected.player_wins = share
        before = expected.strength
        expected.reset(final_lead=-10)
        seen = with_node(project, "rival", body, share=share, errors=1)
        assert seen == alike([before, [expected.strength, share], share, [-0.1, 20], None], 1e-9)


def test_a_handicap_node_plays_and_saves_as_python_does(project):
    body = """
        node.save_path = "user://handicap.save"
        node.value_scale = 300
        node.player_wins = 0.4
        node.fixed_seed = 3
        node.observe(values, "b")
        var moves = range(10).map(func(_turn): return node.choose(values))
        node.finish(0)
        return [moves, node.skill()]
    """
    values, expected = {"a": 50, "b": -80, "c": 10}, evenmatch.handicap(player_wins=0.4, scale=300, seed=3)
    for _ in range(2):
        expected.observe(values, "b")
        moves = [expected.choose(values) for _ in range(10)]
        expected.finish(0)
        assert with_node(project, "handicap", body, values=values) == alike([moves, expected.skill], 1e-9)


def test_a_save_that_cannot_be_read_is_set_aside_with_an_error_and_never_overwritten(project):
    body = """
        node.save_path = "user://a.save"
        node.at_limit()
        var error = node.error
        node.call("tell" if node.has_method("tell") else "finish", 1)
        return error
    """
    assert with_node(project, "handicap", body) == ""
    (save,) = project.home.rglob("a.save")
    other_kind = save.read_bytes()
    unreadable = [other_kind, other_kind[:-9], other_kind[:-1] + b"\1", b""]
    for number, contents in enumerate(unreadable, 1):
        save.write_bytes(contents)
        error = with_node(project, "difficulty", body, errors=2 if number == 1 else 1)
        assert ("not of an evenmatch-handicap" if number == 1 else "it is damaged") in error
        assert error.endswith(f"It is kept as user://a.save.unread-{number}")
    assert [path.read_bytes() for path in sorted(save.parent.glob("a.save.*"))] == unreadable
    assert with_node(project, "difficulty", body) == ""


def test_a_result_counts_even_if_it_cannot_be_saved(project):
    body = """
        node.save_path = "res://project.godot/a.save"
        return [node.tell(1), node.error, node.state().trials]
    """
    told, error, trials = with_node(project, "difficulty", body, errors=1)
    assert (told, error.startswith("cannot write the save"), trials) == (True, True, 1)


@pytest.mark.parametrize(
    ("kind", "model", "call", "message"),
    [
        ("rival", None, "act([0], 0)", "must be a trained rival"),
        ("difficulty", "fight", "ask()", "must be a learned game"),
        ("difficulty", None, "ask({at = 0})", "unknown option 'at': choose from band"),
        ("difficulty", None, "tell(Vector3.ONE)", "the score must be"),
        ("difficulty", None, "restore('user://a.save')", "must be JSON, not a path"),
        ("handicap", None, "choose(null)", "values"),
        ("rival", "fight", "act([0], 0)", "observation"),
        ("rival", "fight", "play(root)", "root has no method actions()"),
        ("rival", "fight", "restore({})", "state"),
    ],
)
def test_bad_input_to_a_node_gets_one_error_and_changes_nothing(kind, model, call, message, project):
    body = f"""
        node.fixed_seed = 0
        if model:
            node.model = load("res://%s.json" % model)
        var twin = node.duplicate()
        root.add_child(twin)
        var answer = node.{call}
        return [answer, node.error, node.error.contains("model of") or node.state() == twin.state()]
    """
    answer, error, unchanged = with_node(project, kind, body, model=model, errors=1)
    assert (answer in (None, False), message in error, unchanged) == (True, True, True), error


def test_the_released_names_still_play_and_open_the_released_states(tmp_path):
    body = """
        var controller = load("res://bayes.gd").new({"band": [0.7, 0.9], "scale": [1000, 100]})
        var seen = [controller.ask(), controller.tell(0.75), controller.ask()]
        seen += [controller.restore(JSON.parse_string(bayes)), controller.tell(1), controller.ask()]
        seen += [controller.at_limit(), controller.estimate(), controller.error]
        var rival = load("res://handicap.gd").new()
        seen += [rival.restore(JSON.parse_string(handicap)), rival.set_player_wins(0.3)]
        seen += [rival.observe([90, 0], 1, [0, 9]), rival.choose({"a": 0, "b": 50})]
        seen += [rival.finish(1), rival.skill(), rival.at_limit()]
        var bad = [load("res://bayes.gd").new({"band": [2, 3]}), load("res://handicap.gd").new({"player_wins": 2})]
        seen += [bad[0].error != "", bad[0].band, bad[1].error != "", bad[1].player_wins]
        return seen + [rival.restore(controller.state()), controller.tell(7), controller.ask()]
    """
    bayes = json.loads((STORED / "0.2/states.json").read_text())["bayes"]
    handicap = json.loads((STORED / "0.3/handicaps.json").read_text())[0]
    seen = Project(tmp_path, addon=".").play(body, bayes=json.dumps(bayes), handicap=json.dumps(handicap), errors=4)

    fresh, old, rival = evenmatch.controller("bayes-1", scale=(1000, 100)), *map(evenmatch.restore, (bayes, handicap))
    first = fresh.ask()
    fresh.tell(0.75)
    old.tell(1)
    rival.player_wins = 0.3
    rival.observe({0: 90, 1: 0}, 1, shallow={0: 0, 1: 9})
    move = rival.choose({"a": 0, "b": 50})
    rival.finish(1)
    expected = [first, True, fresh.ask(), True, True, old.ask(), old.at_limit, old.estimate()._asdict(), ""]
    expected += [True, True, True, move, True, rival.skill, rival.at_limit]
    assert seen == alike([*expected, True, [0.7, 0.9], True, 0.5, False, False, old.ask()], 1e-9)


def test_a_director_node_plays_as_python_does_and_is_saved_at_a_setback(project):
    settings = 'node.easiest = 400\nnode.hardest = 150\nnode.every = 10\nnode.save_path = "user://pace.save"\n'
    body = """
        for frame in 300:
            node.every = 10 if frame < 100 else 4
            node.tell(1.0 / 64, frame == 299)
        node.every = -1
        return [node.ask(), node.every]
    """
    twin = evenmatch.director(10, (400, 150))
    for frame in range(300):
        twin.every = 10 if frame < 100 else 4
        twin.tell(1 / 64, frame == 299)
    before = NODE % "director" + settings
    assert project.play(body, before=before, errors=1) == pytest.approx([twin.ask(), 4])
    assert project.play("return [node.ask(), node.state().every]", before=before) == pytest.approx([twin.ask(), 10])
