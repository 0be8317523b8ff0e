import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

import evenmatch.envs
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED
from evenmatch.games.fight import observation, rewards, rules, script, styles
from evenmatch.games.fight.rules import FORWARD, IDLE, KICK


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("evenmatch/Fight-v0", {"render_mode": None}),
        ("evenmatch/Fight-v0", {"observations": "paper", "player": "defensive", "band": (0, 20)}),
        ("evenmatch/Fight-v0", {"reward": "balance", "stamina": True, "band": (-20, 0)}),
        ("evenmatch/Recall-v0", {}),
    ],
)
def test_gymnasium_accepts_the_games_without_a_warning(name, options):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(name, **options).unwrapped)


def test_pettingzoo_accepts_the_fight_without_a_warning():
    with warnings.catch_warnings(action="error"):
        parallel_api_test(evenmatch.envs.fight_parallel_env(), num_cycles=1100)
        parallel_seed_test(evenmatch.envs.fight_parallel_env, num_cycles=50)


def play(env, action):
    env.reset(seed=0)
    steps = [env.step(action)]
    while not any(steps[-1][2:4]):
        steps.append(env.step(action))
    return steps


def test_a_knockout_terminates_and_the_clock_truncates():
    _, reward, terminated, truncated, info = play(gymnasium.make("evenmatch/Fight-v0", player="aggressive"), IDLE)[-1]
    assert (reward, terminated, truncated, info) == (-1, True, False, {"lead": -100})
    steps = play(gymnasium.make("evenmatch/Fight-v0", player="does-nothing"), IDLE)
    assert (len(steps), *steps[-1][2:4]) == (1000, False, True)


def test_each_side_sees_the_papers_observations_from_its_own_side():
    env = evenmatch.envs.fight_parallel_env(observations="paper")
    env.reset()
    for action in [FORWARD] * 5 + [KICK] * 9:
        seen, rewards, *_ = env.step({"opponent": action, "player": IDLE})
    distance = (240 - 5 * 16 + 40 - 72) / (320 - 72) * 2 - 1
    assert seen["opponent"] == pytest.approx([distance, 0.1, 0, 1, -1, -1])
    assert seen["player"] == pytest.approx([distance, -0.1, -1, -1, 1, -1])
    assert rewards == pytest.approx({"opponent": 10 / 30, "player": -0.1})


@pytest.mark.parametrize("action", [6, -1, 1.5, "kick", None])
def test_a_bad_action_is_refused_and_costs_no_tick(action):
    env, twin = (gymnasium.make("evenmatch/Fight-v0").unwrapped for _ in range(2))
    env.reset(seed=0), twin.reset(seed=0)
    with pytest.raises(ValueError, match="an action"):
        env.step(action)
    assert np.array_equal(env.step(FORWARD)[0], twin.step(FORWARD)[0])


def test_the_memory_game_takes_no_render_mode_but_none():
    assert gymnasium.make("evenmatch/Recall-v0", render_mode=None).render_mode is None
    with pytest.raises(ValueError, match="render_mode must be None"):
        evenmatch.envs.RecallEnv(render_mode="human")


def test_a_recall_episode_is_twenty_trials_paid_by_r1():
    steps = play(gymnasium.make("evenmatch/Recall-v0"), np.float32([0.6]))
    assert len(steps) == 19
    for (difficulty, score), reward, _, _, info in steps:
        assert (difficulty, score) == pytest.approx((0.6, info["score"]))
        assert reward == (0 if info["score"] > 0.9 else 1 if info["score"] >= 0.7 else -1)


@pytest.mark.parametrize("player", ["masher", "defensive", "comeback"])
def test_one_fight_in_plain_numbers_goes_as_a_batch_does(player):
    env = gymnasium.make("evenmatch/Fight-v0", player=player, reward="balance", stamina=True)
    env.reset(seed=1)
    rng = np.random.default_rng(1)
    rng.integers(1)
    style, seed = script.Style(*styles.table([player]).T), rng.integers(MAX_SEED, size=1)
    fight = rules.start(1, stamina=True)
    while not fight.over[0]:
        action = rng.integers(6, size=1)
        before, fight = fight, rules.step(fight, action, script.act(style, fight.swapped, seed))
        seen, reward, *_ = env.step(action[0])
        assert seen.tolist() == observation.observe(fight)[0].tolist()
        assert reward == pytest.approx(rewards.reward("balance", Band(0, 30), before, fight)[0])
