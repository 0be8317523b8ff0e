"""The league, on games whose best play is known."""

import signal
from collections import Counter
from dataclasses import replace

import jax.numpy as jnp
import numpy as np
import pytest
import toy_games
import untrained
from gymnasium import spaces
from toy_games import Duel, duel_lead

import evenmatch
from evenmatch import api
from evenmatch.core.band import Band
from evenmatch.core.noise import uniform
from evenmatch.learn.config import Callbacks
from evenmatch.opponents import ladder, league, train
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.opponents.environment import LEAGUE, SELF
from evenmatch.opponents.game import Game
from evenmatch.opponents.survey import Survey
from evenmatch.runtime.opponent.inputs import network_inputs
from evenmatch.runtime.opponent.time_step import Goal, TimeStep


class Quiz(Game):
    """Both sides see one of three signs, and score by naming it. If `crossed`, the player must name the next one."""

    xp, num_envs = jnp, 64
    headers = [describe(spaces.Box(0, 1, (3,)), spaces.Discrete(3))] * 2

    def __init__(self, crossed=False):
        self.crossed = crossed

    def reset(self, seeds):
        return seeds, jnp.zeros(len(seeds), int), jnp.zeros(len(seeds))

    def sign(self, state):
        return (3 * uniform(state[0], state[1], [0], jnp)[0]).astype(int)

    def observe(self, state, side, blind=False):
        _, tick, lead = state
        return TimeStep(jnp.eye(3)[self.sign(state)], lead * (1 - 2 * side), None, tick == 20, tick < 0)

    def step(self, state, actions):
        right = actions[0][:, 0] == self.sign(state), actions[1][:, 0] == (self.sign(state) + self.crossed) % 3
        return state[0], state[1] + 1, state[2] + 1.0 * right[0] - right[1]


def trained(game, players=(LEAGUE,), **callbacks):
    task, config = train.default_task(game.headers[0], Survey(20, 2), None, Band(-20, 20), players)
    config = replace(config, steps=100 * 64 * 16, num_envs=64, rollout_length=16, minibatches=2, hidden=(16, 16))
    return train.train(game, task, replace(config, learning_rate=0.02), Callbacks(**callbacks))


def accuracy(weights, header, strength, crossed):
    """Of each slot, as a player."""
    signs = np.arange(8 * 300) % 3
    step = TimeStep(
        np.eye(3)[signs],
        0.0 * signs,
        last_action=(signs[:, None] + 2 + crossed) % 3,
        seed=np.arange(2400),
        tick=np.arange(2400) // 3,
    )
    goal = ladder.to_win(header, np.repeat(strength, 300))
    actions = ladder.Snapshots(header, weights).act(step, goal, lambda n: np.random.default_rng(0).random((2400, n)))
    return (actions[:, 0] == (signs + crossed) % 3).reshape(8, -1).mean(axis=1)


@pytest.fixture
def pools(monkeypatch):
    """What the learner is given to play against, at each update."""
    given, plan = [], league.League.plan
    monkeypatch.setattr(league.League, "plan", lambda *arguments: given.append(plan(*arguments)) or given[-1])
    return given


@pytest.mark.extras
@pytest.mark.parametrize(
    ("crossed", "exploiting"),
    [(False, 5), pytest.param(True, 30, marks=pytest.mark.extras)],
    ids=["mirrored", "crossed"],
)
def test_it_builds_a_ladder_from_chance_to_near_perfect_play(crossed, exploiting, pools):
    reports = []
    policy = trained(Quiz(crossed), on_update=reports.append)
    assert Counter(report.stage for report in reports) == {
        "self-play": 65 - exploiting,
        "exploiter": exploiting,
        "balancing": 35,
    }
    assert list(reports[-1].in_band_by_player) == ["habits", *(f"rung {i}" for i in range(1, 6))]
    rungs = np.mean(
        [accuracy(pool["league"], policy.header, ladder.STRENGTHS, crossed) for *_, pool in pools[-32::8]], axis=0
    )
    assert rungs[0] == pytest.approx(1 / 3, abs=0.07)  # The habits know nothing of the game.
    assert rungs[1] < rungs[2] < rungs[4]
    # Even the slots that are drawn from the pool, which once held only an untrained snapshot.
    assert min(rungs[5:]) > 0.8


@pytest.mark.extras
def test_the_player_self_is_a_snapshot_that_has_learned(pools):
    policy = trained(Quiz(), [SELF])
    step, noise = TimeStep(np.eye(3)[np.arange(300) % 3], np.full(300, -9.0)), lambda n: np.full((300, n), 0.5)

    def named_rightly(pool):
        actions = ladder.Snapshots(policy.header, pool["self"]).act(step, Goal(np.zeros(300), np.ones(300)), noise)
        return np.mean(actions[:, 0] == np.arange(300) % 3)

    assert named_rightly(pools[0][-1]) < 0.5 < 0.9 < max(named_rightly(pool) for *_, pool in pools[-30:])


def test_a_snapshot_is_drawn_more_often_the_more_it_wins():
    ratings = [league.Rating(*record) for record in ((99.5, 0), (49.5, 49.5), (24.5, 74.5))]
    assert league.priorities(ratings) == pytest.approx(np.array([0.002, 0.252, 0.5645]) / 0.8185, abs=1e-4)


@pytest.mark.extras
def test_a_league_that_is_stopped_in_every_stage_ends_in_the_same_policy(tmp_path):
    stages = []

    def interrupt(report):
        if report.update in (9, 33, 70):
            stages.append(report.stage)
            signal.raise_signal(signal.SIGINT)

    for resume in (False, True, True):
        with pytest.raises(KeyboardInterrupt):
            trained(Quiz(), on_update=interrupt, checkpoint=tmp_path / "checkpoint", resume=resume)
    assert stages == ["self-play", "exploiter", "balancing"]
    assert trained(Quiz(), checkpoint=tmp_path / "checkpoint", resume=True).to_bytes() == trained(Quiz()).to_bytes()


class Steady:
    def __call__(self, observation):
        return 1


class Erratic:
    def __init__(self):
        self.rng = np.random.default_rng(0)

    def __call__(self, observation):
        return self.rng.choice([0, 1, 2], p=[0.2, 0.3, 0.5])


@pytest.mark.extras
def test_a_python_game_with_no_players_gets_both_dials(capsys):
    policy = evenmatch.train_opponent(Duel, lead=duel_lead, steps=300_000, workers=2)
    assert "balancing: habits " in capsys.readouterr().err
    assert policy.header.band_limits.high >= 20

    def judged(players=(Steady, Erratic), **dial):
        terms = {"lead": duel_lead, "players": players, "by_player": True, "rounds": 200}
        return evenmatch.evaluate_opponent([policy], Duel, **terms, **dial)

    for band in [(-6, -1), (-2, 2), (1, 6)]:
        assert min(result["bcm"] for result in judged(band=band)) > 0.75
    for share in (0.3, 0.7):
        results = judged(player_wins=share)
        assert [result["player"] for result in results] == ["Steady", "Erratic"]
        assert [result["player_win_rate"] for result in results] == pytest.approx([share] * 2, abs=0.1)
    # Being late costs nothing to a player who always does the same.
    assert judged([toy_games.AlwaysTwo], player_wins=0.5)[0]["effort_gap"] == pytest.approx(0, abs=0.25)


@pytest.mark.extras
def test_sides_with_different_spaces_each_get_a_learner_beside_the_users_players():
    class Uneven(Duel):
        def action_space(self, agent):
            return spaces.Discrete(3) if agent == "red" else spaces.Box(0, 2, ())

    players = ["league", "random", toy_games.AlwaysTwo]
    last = api.train_custom(Uneven, lead=duel_lead, bands=(-4, 4), players=players, steps=100_000, workers=2).last
    assert list(last.in_band_by_player)[-3:] == ["rung 5", "random", "AlwaysTwo"]
    assert last.in_band_by_player["random"] > 0.5


@pytest.mark.extras
def test_the_fight_has_the_league_too():
    training = api.train_fight(reward="balance", players=["league", "novice"], steps=20 * 512 * 32)
    assert list(training.last.in_band_by_player) == ["habits", *(f"rung {i}" for i in range(1, 6)), "scripts"]
    assert evenmatch.opponent(training.policy, player_wins=0.5).strength == 0.5


def test_the_teacher_plays_to_win_whatever_the_band():
    policy = untrained.for_game(toy_games.Tug, Band(-20, 20))
    policy = replace(policy, moments=np.where(np.arange(7) < 2, policy.moments, [[0], [1]]))
    seen, leads, far = np.random.default_rng(0).normal(size=(9, 2)), np.arange(9.0), np.full(9, 1e6)
    taught = replace(policy, layers=league.ignoring_the_band(policy))
    in_a_band, to_win = (
        network_inputs(policy.header, TimeStep(seen, leads), Goal(*band))
        for band in [(0 * far, 0 * far + 4), (far, far)]
    )
    assert taught.outputs(in_a_band) == pytest.approx(policy.outputs(to_win), abs=1e-5)
    assert policy.outputs(in_a_band) != pytest.approx(policy.outputs(to_win), abs=0.1)
