"""The examples, briefly."""

import importlib
import inspect
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test

BASELINES = ("--opponent=idle", "--opponent=random")


@pytest.fixture(autouse=True)
def _examples_can_be_imported(cli, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "examples")


@pytest.mark.extras
def test_the_lead_read_from_boxings_ram_is_the_sum_of_its_rewards():
    import boxing

    env, total, over = boxing.make_env(), 0, False
    env.reset(seed=0)
    while not over:
        ram, reward, over, _, info = env.step(0)
        total += reward
        assert boxing.lead(ram, info) == total
    assert total < -10


@pytest.mark.extras
def test_boxing_trains_and_is_evaluated(cli_json):
    game = ("--env", "boxing:make_env", "--lead", "boxing:lead")
    assert cli_json("train", "custom", *game, "--band", "5:15", "--steps", 8192, "--out", "boxer")["steps"] >= 8192
    boxer, idle, _ = cli_json("evaluate", "custom", *game, "--opponent=boxer", *BASELINES, "--rounds", 1)["results"]
    assert boxer["gained"] > 0
    assert idle["bcm"] == 0


@pytest.mark.extras
def test_the_pusher_learns_to_stay_a_little_ahead(cli_json):
    game = ("--env", "push:make_env", "--lead", "push:lead", "--agent", "agent_0")
    cli_json("train", "custom", *game, "--band", "0.2:0.6", "--steps", 150_000, "--out", "pusher")
    pusher, idle, random = cli_json("evaluate", "custom", *game, "--opponent=pusher", *BASELINES)["results"]
    assert pusher["bcm"] > 0.2 + max(idle["bcm"], random["bcm"])


@pytest.mark.parametrize("name", ["Pong", "Coins"])
def test_a_two_sided_example_keeps_the_api_and_its_players_rise_in_skill(name):
    module = importlib.import_module(name.lower())
    game = getattr(module, name)
    parallel_api_test(game(), num_cycles=2000)

    def act(player, seen, info):
        return player(seen, info["action_mask"]) if "mask" in inspect.signature(player).parameters else player(seen)

    def wins(player, against):
        env, won = game(), 0
        for seed in range(20):
            (seen, infos), sides = env.reset(seed=seed), {"cpu": player(), "human": against()}
            while env.agents:
                actions = {side: act(one, seen[side], infos[side]) for side, one in sides.items()}
                seen, _, _, _, infos = env.step(actions)
            won += infos["cpu"]["lead"] > 0
        return won

    assert min(wins(module.Regular, module.Beginner), wins(module.Expert, module.Regular)) >= 13


@pytest.mark.parametrize("name", ["Regular", "Expert"])
def test_a_pong_player_judges_each_serve_afresh(name):
    player = getattr(importlib.import_module("pong"), name)()
    coming, served = (np.float32([x, 0.5, -0.03, 0, 0.5, 0.5, 0, 0]) for x in (0.2, 0.5))
    player.error = 0.3
    player(coming)
    assert player.error == 0.3
    player(served)
    assert abs(player.error) < 0.3
