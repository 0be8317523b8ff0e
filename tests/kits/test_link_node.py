"""The web kit's link, played by the trainer."""

import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

import numpy as np
import pytest
import untrained
from needs import ROOT, require

import evenmatch
from evenmatch import api
from evenmatch.core.band import Band
from evenmatch.opponents.adapters.link import Command
from evenmatch.opponents.adapters.users_game import UsersGame

COMMAND = "node 'my game.mjs'"
GUESSING = """
  name: "guessing",
  decisionSeconds: 0.25,
  sides: { human: { actions: 3 }, cpu: { actions: 3 } },
  start: (seed) => ({ shown: seed % 3, tick: 0, lead: 0, seed }),
  step(round, { human, cpu }) {
    round.lead += (human === round.shown) - (cpu === round.shown);
    round.seed = (round.seed * 48271 + 1) % 2147483647;
    [round.shown, round.tick] = [round.seed % 3, round.tick + 1];
  },
  observe: (round) => [0, 1, 2].map((choice) => choice === round.shown),
  lead: (round) => round.lead,
  over: (round) => round.tick === 20,
"""
"""A side scores by naming the choice that is shown."""


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes the guessing game, with any of its parts replaced."""
    require(shutil.which("node"), "node")
    monkeypatch.chdir(tmp_path)
    module = json.dumps((ROOT / "kits/web/link.mjs").as_uri())
    return lambda parts="": Path("my game.mjs").write_text(
        f"import {{ link }} from {module};link({{{GUESSING}{parts}}})"
    )


def test_each_kind_of_action_reaches_the_game_and_each_side_sees_its_own(write):
    write("""
      sides: { left: { actions: [3, 2] }, right: { actions: { low: [-1, 0], high: [1, 4] } } },
      start: (seed) => ({ seed, left: [0, 0], right: [0, 0] }),
      step: (round, actions) => console.log(Object.assign(round, actions)),
      observe: (round, side) => side === "left" ? round.left : Float32Array.of(...round.right, round.seed),
      mask: (round, side) => side === "left" ? [true, false, true, true, round.seed > 5] : null,
      lead: (round) => round.right[0],
      over: (round) => round.left[0] === 2,
      truncated: (round) => round.left[1] === 1,
    """)
    game = UsersGame(Command(COMMAND), agent="right").open(3)
    game.reset(np.uint32([5, 6, 2**24 + 7]))
    assert game.observe(None, 1).mask.tolist() == [[1, 0, 1, 1, 0], [1, 0, 1, 1, 1], [1, 0, 1, 1, 1]]
    game.step(None, [np.float32([[0.5, 4], [-1, 0], [0, 0.25]]), np.int32([[0, 0], [2, 1], [0, 1]])])
    right, left = game.observe(None, 0), game.observe(None, 1)
    game.restart(None, np.array([False, True, True]), np.uint32([1, 2, 3]))
    game.close()
    assert right.observation.tolist() == [[0.5, 4, 5], [-1, 0, 6], [0, 0.25, 7]]
    assert left.observation.tolist() == [[0, 0], [2, 1], [0, 1]]
    assert (left.lead.tolist(), right.lead.tolist(), right.mask) == ([0.5, -1, 0], [-0.5, 1, 0], None)
    assert (right.terminated.tolist(), right.truncated.tolist()) == ([0, 1, 0], [0, 0, 1])
    assert game.observe(None, 0).observation.tolist() == [[0.5, 4, 5], [0, 0, 2], [0, 0, 3]]


def test_a_frame_may_come_in_many_pieces(write):
    write("""
      sides: { cpu: { actions: { low: Array(500).fill(0), high: Array(500).fill(1) } } },
      step: (round, { cpu }) => (round.chosen = cpu),
      observe: (round) => round.chosen ?? Array(500).fill(0),
    """)
    game, chosen = UsersGame(Command(COMMAND)).open(256), np.random.default_rng(0).random((256, 500), np.float32)
    game.reset(np.zeros(256, np.uint32))
    game.step(None, [chosen])
    game.close()
    assert np.array_equal(game.observe(None, 0).observation, chosen)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ("over: undefined", "link.. needs the function over"),
        ("sides: ['cpu', 'human']", "needs sides, such as"),
        ("start: async () => ({})", "start.. must return the round"),
        ("step: async () => {}", "step.. cannot be async"),
        ("observe: () => ({ x: 1 })", "must return an array of numbers for human"),
        ("observe: (round) => Array(1 + round.tick).fill(0)", "observe.. must always give 1 values for human, not 2"),
        ("mask: () => [true]", "mask.. must always give 3 values for human, not 1"),
        ("lead: (round) => round.led", "the lead is nan"),
        ("step: (round) => round.ball.x", r"(?s)exited with status 1.*TypeError: Cannot read.*my%20game\.mjs"),
    ],
)
def test_a_mistake_in_the_game_is_named(parts, message, write):
    write(parts)
    with pytest.raises(ValueError, match=message):
        evenmatch.evaluate_opponent(["random"], command=COMMAND, band=(-1, 1), rounds=2)


def test_with_no_trainer_it_says_what_to_run(write):
    write()
    done = subprocess.run(COMMAND, shell=True, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2
    assert f'evenmatch train custom --command "{COMMAND}" --agent human --out rival.policy' in done.stderr


def test_it_exits_when_the_socket_closes_though_the_game_has_timers(write):
    write("timer: setInterval(() => {}, 1000)")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        told = {"EVENMATCH_LINK_PORT": str(listener.getsockname()[1]), "EVENMATCH_LINK_TOKEN": "secret"}
        game = subprocess.Popen(["node", "my game.mjs"], env=os.environ | told)
        with listener.accept()[0] as connection:
            assert json.loads(connection.recv(4096)[4:])["token"] == "secret"
    assert game.wait(60) == 0


@pytest.mark.parametrize(
    ("actions", "fits"),
    [
        ("3", lambda action: action in range(3)),
        ("[3, 2]", lambda action: action in [[first, second] for first in range(3) for second in range(2)]),
        ("{ low: [2], high: [3] }", lambda action: len(action) == 1 and 2 <= action[0] <= 3),
    ],
    ids=["choice", "branches", "values"],
)
def test_in_the_kit_its_policy_takes_and_gives_what_the_link_does(actions, fits, write):
    write(f"sides: {{ cpu: {{ actions: {actions} }} }}")
    api.export(untrained.for_game(Command(COMMAND), Band(-9, 9)), "rival.json", format="kit")
    Path("play.mjs").write_text(f"""
      import {{ load }} from {json.dumps((ROOT / "kits/web/index.mjs").as_uri())};
      const rival = load({Path("rival.json").read_text()}, {{ playerWins: 0.5 }});
      console.log(JSON.stringify([rival.act([0, 1, 0], 0), rival.act([false, true, false], 1)]));
    """)
    assert all(map(fits, json.loads(subprocess.check_output(["node", "play.mjs"]))))


class Attentive:
    def __call__(self, observation):
        return observation[:3].argmax()


@pytest.mark.extras
@pytest.mark.parametrize("mirrored", [True, False], ids=["mirrored", "unmirrored"])
def test_the_league_learns_the_game(mirrored, write, cli):
    shown = "[0, 1, 2].map((choice) => choice === round.shown)"
    write("" if mirrored else f"observe: (round, side) => [...{shown}, ...(side === 'human' ? [round.tick] : [])]")
    arguments = "--command", COMMAND, "--agent", "cpu", "--steps", 150_000, "--out", "rival", "--log", "log.csv"
    assert cli("train", "custom", *arguments)[0] == 0
    assert all(stage in Path("log.csv").read_text() for stage in ("self-play", "exploiter", "balancing"))

    terms = {"command": COMMAND, "agent": "cpu", "players": ["random", Attentive], "band": (-1, 1), "by_player": True}
    *trained, _, _, _, random = evenmatch.evaluate_opponent("rival", **terms)
    assert min(result["bcm"] for result in trained) > 0.8 > 0.3 > random["bcm"]

    rival = evenmatch.opponent("rival", band=(-1, 1), seed=0)
    actions = [rival.act([0, 0, 1], lead=-3) for _ in range(20)]
    assert ({type(action) for action in actions}, actions.count(2) > 15) == ({int}, True)


@pytest.mark.extras
def test_a_game_with_one_side_learns_continuous_actions_the_same_way_each_time(write):
    write("""
      sides: { cpu: { actions: { low: [-1], high: [1] } } },
      step(round, { cpu }) { round.lead += cpu[0] - 0.2; round.tick++; },
    """)
    first, again = (evenmatch.train_opponent(command=COMMAND, band=(2, 4), steps=60_000) for _ in range(2))
    assert first.to_bytes() == again.to_bytes()
    assert (first.header.game, first.header.decision_seconds) == ("custom:guessing", 0.25)
    trained, _, random = evenmatch.evaluate_opponent(first, command=COMMAND)
    assert trained["bcm"] > 0.7 > 0.2 > random["bcm"]
