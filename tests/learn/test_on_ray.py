import json
import shutil
from pathlib import Path

import pytest
import ray_cluster
from needs import ROOT

TRAIN = ["train", "custom", "--env=toy_games:Tug", "--band=2:4", "--json"]
FAILING = """
import os
from toy_games import Tug

class Failing(Tug):
    def step(self, action):
        if "RAY_JOB_ID" in os.environ:
            {}
        return super().step(action)
"""
PICKY = """
import os
import ray
from toy_games import Tug

class Picky(Tug):
    def __init__(self):
        if "RAY_JOB_ID" in os.environ:
            here = ray.get_runtime_context().get_node_id()
            assert any(node["NodeID"] == here and node["Resources"].get("CPU") for node in ray.nodes()), "on the head"
"""

pytestmark = pytest.mark.extras


@pytest.fixture(autouse=True)
def beside_the_games(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "tests/toy_games.py", tmp_path)


def test_a_cluster_gives_the_policy_that_as_many_local_workers_do(cli_json, tmp_path):
    done = ray_cluster.run(tmp_path, *TRAIN, "--steps=10000", "--out=far", lose_a_node=False)
    assert done.returncode == 0, done.stderr
    cli_json(*TRAIN[:-1], "--steps=10000", "--workers=2", "--out=near")
    assert Path("far").read_bytes() == Path("near").read_bytes()


def test_a_training_that_loses_a_node_goes_on_where_there_are_cpus_and_learns(cli_json, tmp_path):
    Path("picky.py").write_text(PICKY)
    done = ray_cluster.run(tmp_path, *TRAIN, "--env=picky:Picky", "--steps=100000", "--out=far")
    assert (done.returncode, "was lost, so another" in done.stderr) == (0, True), done.stderr
    assert json.loads(done.stdout)["steps"] >= 100_000
    ours, random = cli_json("evaluate", "custom", TRAIN[2], "--opponent=far", "--opponent=random")["results"]
    assert ours["bcm"] > 0.7 > 2 * random["bcm"]


@pytest.mark.parametrize(
    ("failure", "message"), [("1 / 0", "ZeroDivisionError: division by zero"), ("os._exit(1)", "lost 6 times")]
)
def test_a_game_that_fails_on_the_cluster_gives_one_message(failure, message, tmp_path):
    Path("failing.py").write_text(FAILING.format(failure))
    done = ray_cluster.run(tmp_path, *TRAIN, "--env=failing:Failing", "--workers=1", "--out=far", lose_a_node=False)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (2, True, False), done.stderr
