"""The addon's link, in a real Godot: against the wire of docs/link.md, and against the trainer."""

import contextlib
import json
import os
import socket
import struct
import subprocess

import numpy as np
import pytest
from godot_projects import Project

from evenmatch import InputError, evaluate_opponent

pytestmark = pytest.mark.extras

STEP = -1
CART = """extends Node2D
## A real physics body, which goes at the speed of its action. Every copy starts on the same spot.
var body := RigidBody2D.new()
var frames := 0
var idle_seconds := 0.0
var luck := randf()
var last = []
func _ready():
	var shape := CollisionShape2D.new()
	shape.shape = CircleShape2D.new()
	body.add_child(shape)
	body.gravity_scale = 0
	body.can_sleep = false
	body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	add_child(body)
func _physics_process(delta):
	frames += 1
	assert(is_equal_approx(delta, 1 / 60.0) and absf(idle_seconds - frames * delta) < 0.05)
func _process(delta): idle_seconds += delta
func actions(side): return 3 if side == 0 else {low = [-1, -1], high = [1, 1]}
func act(side, action):
	if side == 0:
		assert(action is int)
		body.linear_velocity = Vector2(60 * action, 0)
	else:
		last = action
func observe(side): return [body.position.x, body.position.y, frames, luck] if side == 0 else last if last else [0, 0]
func lead(): return body.position.x
func is_over(): return body.position.x > 29.5
func is_truncated(): return frames >= 40
"""
MASKED = CART.replace("3 if side == 0 else {low = [-1, -1], high = [1, 1]}", "3") + (
    "func mask(_side): return [true, false, true]\n"
)


def linked(tmp_path, script, properties=""):
    """A project whose train.tscn links a scene with this script, and the words that run it."""
    project = Project(tmp_path, addon="lib/deep/em")
    project.write("cart.gd", script)
    head = '[gd_scene format=3]\n[ext_resource type="Script" path="res://%s" id="1"]\n'
    project.write("cart.tscn", head % "cart.gd" + '[node name="Cart" type="Node2D"]\nscript = ExtResource("1")\n')
    project.write(
        "train.tscn",
        head % "lib/deep/em/nodes/link.gd" + '[ext_resource type="PackedScene" path="res://cart.tscn" id="2"]\n'
        f'[node name="Link" type="Node"]\nscript = ExtResource("1")\ngame = ExtResource("2")\n{properties}\n',
    )
    return [project.godot, "--headless", "--path", str(project.folder), "train.tscn"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))


@contextlib.contextmanager
def wire(command):
    """Gives the game's hello, and a function from a request's rows to the reply's. It must then leave quietly."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        environment = os.environ | {
            "EVENMATCH_LINK_PORT": str(server.getsockname()[1]),
            "EVENMATCH_LINK_TOKEN": "secret",
        }
        game = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)
        try:
            with (connection := server.accept()[0]), connection.makefile("rb") as stream:
                connection.settimeout(60)

                def read():
                    return stream.read(*struct.unpack("<I", stream.read(4)))

                def ask(*rows):
                    body = np.array(rows, "<f4").tobytes()
                    connection.sendall(struct.pack("<I", len(body)) + body)
                    return np.frombuffer(read(), "<f4").reshape(len(rows), -1)

                yield json.loads(read()), ask
            assert (game.communicate(timeout=60)[1], game.returncode) == ("", 0)
        finally:
            game.kill()
            game.communicate()


def test_the_hello_describes_each_side(tmp_path):
    with wire(linked(tmp_path, CART, "frames_per_decision = 3")) as (hello, _):
        first = {"name": "rival", "observations": 4, "actions": 3, "masked": False}
        second = {"name": "player", "observations": 2, "actions": {"low": [-1, -1], "high": [1, 1]}, "masked": False}
        assert hello == {
            "link": 1,
            "token": "secret",
            "name": "cart",
            "decision_seconds": 0.05,
            "sides": [first, second],
        }


def test_rounds_have_their_own_physics_and_stand_still_when_they_are_not_named(tmp_path):
    with wire(linked(tmp_path, CART)) as (_, ask):
        started = ask([0, 5, 0, 0, 0], [1, 5, 0, 0, 0], [2, 6, 0, 0, 0])
        assert started[0, 5] == started[1, 5] != started[2, 5]
        stepped = ask([0, STEP, 1, 0.25, -1], [1, STEP, 2, 0, 0], [2, STEP, 0, 0, 0])
        # The ending, the lead, x, y and the frames.
        assert stepped[:, :5] == pytest.approx(
            np.array([[0, 6, 6, 0, 6], [0, 12, 12, 0, 6], [0, 0, 0, 0, 6]]), abs=0.01
        )
        assert stepped[0, 6:].tolist() == [0.25, -1]
        ask([0, STEP, 1, 0, 0])
        mixed = ask([2, 7, 0, 0, 0], [1, STEP, 2, 0, 0])
        assert mixed[:, :5] == pytest.approx(np.array([[0, 0, 0, 0, 0], [0, 24, 24, 0, 12]]), abs=0.01)


def test_a_round_ends_at_its_own_frame_within_a_decision(tmp_path):
    with wire(linked(tmp_path, CART, "frames_per_decision = 60")) as (_, ask):
        ask([0, 1, 0, 0, 0], [1, 1, 0, 0, 0])
        assert ask([0, STEP, 2, 0, 0], [1, STEP, 0, 0, 0])[:, [0, 4]].tolist() == [[1, 15], [2, 40]]
        assert ask([1, 2, 0, 0, 0])[:, [0, 4]].tolist() == [[0, 0]]


def test_the_trainer_plays_one_side_within_its_mask(tmp_path):
    script = MASKED.replace("assert(action is int)", "if action == 1: get_tree().quit(1)")
    command = linked(tmp_path, script, 'sides = PackedStringArray("cart")')
    (result,) = evaluate_opponent(["random"], command=command, band=(0, 10), rounds=4)
    assert 0 < result["bcm"] < 1


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("func lead()", "func score()", r"Cart has no method lead\(\)"),
        ("func lead(): return body.position.x", "func lead(): pass", r"lead\(\) must give a number, not <null>"),
        ("frames, luck]", "frames] + ([] if frames else [0])", r"observe\(0\) must give an array of 4 numbers"),
        ("frames, luck]", "frames, body.position]", r"observe\(0\) must give an array of 4 numbers"),
        ("[true, false, true]", "[true]", r"mask\(0\) must give an array of 3 numbers"),
        ("extends Node2D", "extends Node2D(", r"Cart has no method actions\(\)"),
    ],
)
def test_a_mistake_in_the_scene_is_named(right, wrong, message, tmp_path):
    command = linked(tmp_path, MASKED.replace(right, wrong), 'sides = PackedStringArray("cart")')
    with pytest.raises(InputError, match=message):
        evaluate_opponent(["random"], command=command, band=(0, 10), rounds=1)


def test_with_no_trainer_it_says_what_to_run(tmp_path):
    done = subprocess.run(linked(tmp_path, CART), capture_output=True, text=True, timeout=60)
    assert (done.returncode, "evenmatch train custom --command" in done.stderr) == (1, True)
