import socket
import subprocess
import sys

import numpy as np
import pytest
import untrained
from godot_stand_in import CONTINUOUS, DISCRETE, TICKS, Agent, StandIn, framed

import evenmatch
from evenmatch.export.checking import session
from evenmatch.opponents.adapters import godot_link
from evenmatch.opponents.adapters.users_game import UsersGame

TRAIN = ("train", "custom", "--band", "3:6", "--out", "tug")
SEEN = {"type": "step", "obs": [{"obs": [0, 0]}] * 3, "info": [{"lead": 0}] * 3, "done": [False] * 3}


@pytest.mark.extras
def test_it_learns_the_game_and_the_exported_model_plays_it(cli_json, tmp_path):
    game = StandIn(agents=7)
    cli_json(*TRAIN, "--env", game.env, "--steps", 60_000)
    game.join(10)
    assert game.heard == ["handshake", "env_info", "reset", "action", "close"]
    trained, _, random = evenmatch.evaluate_opponent(tmp_path / "tug", StandIn().env)
    assert trained["bcm"] > 0.75 > 0.4 > random["bcm"]

    cli_json("export", "tug", "--format", "godot", "--out", "tug.onnx")
    model, held = session((tmp_path / "tug.onnx").read_bytes()), []
    for agent in (Agent() for _ in range(20)):
        for _ in range(TICKS):
            fed = {"obs": np.float32([[*agent.obs()["obs"], agent.lead]]), "state_ins": np.float32([1])}
            agent.act({"pull": model.run(["output"], fed)[0][0, :3].argmax()})
            held.append(3 <= agent.lead <= 6)
    assert np.mean(held) > 0.75


@pytest.mark.parametrize("restarts_at_once", [True, False])
@pytest.mark.parametrize("actions", [DISCRETE, CONTINUOUS], ids=["discrete", "continuous"])
def test_no_step_across_a_restart_is_learned_from(actions, restarts_at_once):
    older_plugin = {"action_space": actions, "observation_space": {"obs": {"size": [2.0], "space": "box"}}}
    with UsersGame(StandIn(1, actions, restarts_at_once, **older_plugin).env).connected() as game:
        steps = untrained.rollout(game.open(1), 70)
    before, after = (np.round(TICKS * seen[steps.valid][:, 1]) for seen in (steps.inputs, steps.next_inputs))
    ends = steps.outcome.terminated[steps.valid]
    assert np.array_equal(after, before + ~ends)
    assert after[ends].tolist() == [TICKS - 1] * 3


@pytest.mark.parametrize("restarts_at_once", [True, False])
def test_a_rounds_last_point_counts_if_the_game_gives_its_final_lead(restarts_at_once, monkeypatch):
    monkeypatch.setattr(StandIn, "gives_final_lead", True)
    game = StandIn(restarts_at_once=restarts_at_once)
    with UsersGame(game.env).connected() as connected:
        steps = untrained.rollout(connected.open(3), 70)
    pulls, gains = steps.actions[..., 0] - 1, steps.outcome.notes.gain
    assert np.array_equal(gains[steps.valid], pulls[steps.valid])
    assert gains[steps.outcome.terminated].any()


def test_a_game_that_disconnects_leaves_a_checkpoint_to_go_on_from(cli, cli_json, tmp_path):
    one_update = 10 * 7 * 32
    code, _, err = cli(*TRAIN, "--steps", 3 * one_update, "--env", StandIn(7, fails_at=850).env)
    assert (code, "Traceback" in err) == (2, False)
    assert "the game disconnected" in err
    assert "tug.checkpoint keeps the first 4,480 steps" in err

    kept = (tmp_path / "tug.checkpoint").read_bytes()
    assert cli(*TRAIN, "--steps", 3 * one_update, "--env", StandIn(7, fails_at=100).env)[0] == 2
    assert (tmp_path / "tug.checkpoint").read_bytes() == kept

    game = StandIn(7)
    assert cli_json(*TRAIN, "--steps", 3 * one_update, "--env", game.env, "--resume")["update"] == 3
    assert one_update <= 7 * game.steps < 2 * one_update


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ({"fault": framed(SEEN)[:30]}, "disconnected"),
        ({"fault": None}, "no whole frame for 1 s"),
        ({"fault": b'{"type": "step"}'}, "broken frame .it claims to be 2,037,654,139 bytes"),
        ({"fault": framed(b'{"obs": [nan]}')}, r'broken frame .the frame: Invalid JSON.*"obs": \[nan'),
        ({"fault": framed(b"\xff\xfe")}, "broken frame"),
        ({"fault": framed(SEEN | {"type": "reset"})}, "broken frame .type: Input should be 'step'"),
        ({"fault": framed(SEEN | {"done": [False]})}, "done has 1 entries, for 3 agents"),
        ({"fault": framed(SEEN | {"obs": [{"obs": [0]}] * 3})}, r"shape is \(1,\), not \(2,\)"),
        ({"fault": framed(SEEN | {"obs": [{"obs": [0, None]}] * 3})}, r"\['obs'\]\[1\] is nan"),
        ({"fault": framed(SEEN | {"info": None})}, "no 'lead'"),
        ({"fault": framed(SEEN | {"done": [True] * 3, "info": [{"final_lead": "7"}] * 3})}, "finite number, not '7'"),
        ({"n_agents": 0}, "n_agents"),
        ({"action_space": DISCRETE | {"lean": CONTINUOUS["lean"]}}, "mixes discrete and continuous"),
        ({"observation_space": {"camera_2d": {"size": [3, 8, 8], "space": "box"}}}, "is an image"),
        ({"agent_policy_names": ["opponent", "player", "player"]}, "only the opponent's"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_wrong_with_a_game_is_named(game, message, monkeypatch):
    monkeypatch.setattr(godot_link, "PATIENCE_SECONDS", 1 if game.get("fault", b"") is None else 30)
    with pytest.raises(ValueError, match=message):
        evenmatch.evaluate_opponent(["random"], StandIn(fails_at=5, **game).env, band=(3, 6), rounds=3)


def test_a_port_that_is_taken_or_silent_is_named(monkeypatch):
    monkeypatch.setattr(godot_link, "PATIENCE_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        env = f"godot:{taken.getsockname()[1]}"
        with pytest.raises(ValueError, match="cannot listen"):
            evenmatch.train_opponent(env, band=(3, 6))
    with pytest.raises(ValueError, match="no game connected"):
        evenmatch.train_opponent(env, band=(3, 6))


@pytest.mark.extras
def test_their_own_package_accepts_the_stand_in(tmp_path, monkeypatch):
    # It pins older versions of our dependencies, but its GodotEnv needs only NumPy and Gymnasium.
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", tmp_path, "godot-rl==0.8.2"]
    subprocess.run(install, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    from godot_rl.core.godot_env import GodotEnv

    game = StandIn()
    env = GodotEnv(port=game.port)
    assert (env.num_envs, env.reset()[0]) == (3, [{"obs": [0, 0]}] * 3)
    steps = [env.step([np.array([2, 1, 0]), np.zeros(3, int)]) for _ in range(TICKS)]
    env.close()
    assert steps[4][4] == [{"lead": 5}, {"lead": 0}, {"lead": -5}]
    assert [all(step[2]) for step in steps] == [False] * (TICKS - 1) + [True]
    assert game.heard == ["handshake", "env_info", "reset", "action", "close"]
