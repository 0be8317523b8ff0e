"""Turn-based games, and games with no lead but their result."""

import contextlib
import json

import gymnasium
import numpy as np
import pytest
from pettingzoo.utils import parallel_to_aec
from toy_games import Duel, Guess, Nim, NimMaster, duel_lead, nim_seen
from untrained import rollout

import evenmatch
from evenmatch import api
from evenmatch.opponents import rounds
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.opponents.match import Terms, play
from evenmatch.runtime.opponent.agents import RandomAgent


@pytest.fixture(scope="module")
def policy():
    training = api.train_custom(Nim, steps=60_000, workers=1)
    assert training.last.in_band is None
    return training.policy


@pytest.fixture(scope="module")
def unskilled():
    """After a single update, for tests that need no skill."""
    return api.train_custom(Nim, steps=1, workers=1, ppo={"hidden": [8]}).policy


class Counting(Duel):
    """With no lead, and rewards at each step."""

    render_mode = None

    def step(self, actions):
        observations, _, *rest = super().step(actions)
        return observations, dict(actions), *rest


def by_result(make_env, player=rounds.RANDOM, **options):
    with contextlib.closing(UsersGame(make_env, **options).open(4)) as game:
        return play(game, RandomAgent("random", game.headers[0]), player, Terms(game.headers[0].band, rounds=200))


@pytest.mark.extras
def test_it_learns_the_winning_move_and_the_worth_of_each(policy):
    rival = evenmatch.opponent(policy, player_wins=0)
    assert all(rival.act(nim_seen(sticks)) == sticks % 4 for sticks in range(1, 16) if sticks % 4)
    deep, shallow = 1 / (1 + np.exp(-policy.outputs(np.eye(16)[[3, 7]]).reshape(2, 2, 3).swapaxes(0, 1)))
    assert (deep[:, 2] > 0.8).all()
    assert (deep[:, 2:] - deep[:, :2] > 0.25).all()
    assert shallow[:, 2] == pytest.approx([1, 0.5], abs=0.1)


@pytest.mark.extras
def test_it_takes_each_side_in_turn_unless_one_is_named(policy):
    """At full strength, whoever begins wins six heaps in seven."""
    for agent, share in ((None, 0.5), ("first", 1 / 7), ("second", 6 / 7)):
        options = {"agent": agent, "player_wins": 0, "rounds": 200, "players": [NimMaster]}
        assert evenmatch.evaluate_opponent([policy], Nim, **options)[0]["player_win_rate"] == pytest.approx(
            share, abs=0.08
        )


@pytest.mark.extras
def test_it_holds_a_share_and_says_when_a_player_is_beyond_it(policy, tmp_path):
    options = {"agent": "second", "players": ["random", NimMaster], "rounds": 200, "series": 50, "by_player": True}
    weak, master, *baselines = evenmatch.evaluate_opponent(policy, Nim, **options, report=tmp_path / "report.html")
    assert (weak["player_win_rate"], weak["beyond_rate"]) == pytest.approx((0.5, 0), abs=0.1)
    assert master["beyond_rate"] > 0.25
    assert (len(baselines), "bcm" in weak) == (4, False)
    assert "too good for it" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_result_in_a_handicaps_terms_is_refused(unskilled):
    before = (rival := evenmatch.opponent(unskilled, seed=0)).state()
    with pytest.raises(ValueError, match=r"write reset\(final_lead=\.\.\.\)"):
        rival.reset(1)
    with pytest.raises(ValueError, match="0 for a draw"):
        rival.reset(final_lead=0.5)
    assert rival.state() == before


@pytest.mark.extras
def test_an_opponent_learns_from_the_players_moves_and_is_restored(policy, tmp_path):
    policy.save(tmp_path / "nim.policy")
    found = []
    for action in (3, 1):
        rival = evenmatch.opponent(tmp_path / "nim.policy", seed=0)
        for _ in range(30):
            rival.observe(nim_seen(11), action)
        rival.reset(final_lead=0)
        again = evenmatch.restore(json.loads(json.dumps(rival.state())))
        found.append([rival.act(nim_seen(11)) for _ in range(30)])
        assert [again.act(nim_seen(11), lead=0) for _ in range(30)] == found[-1]
    assert found[1].count(3) < 15 < 28 < found[0].count(3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda policy: evenmatch.opponent(policy, band=(0, 1)), "takes no band"),
        (lambda policy: evenmatch.opponent(policy).observe(nim_seen(2), 3), "forbids the action 3"),
        (lambda policy: evenmatch.opponent(policy).observe(nim_seen(2), 0), r"in 1\.\.3"),
        (lambda policy: (rival := evenmatch.opponent(policy), rival.act(nim_seen(2)), rival.reset()), "final_lead=1"),
        (lambda policy: evenmatch.opponent().observe(np.zeros(6), 0), "cannot value the player's moves"),
        (lambda policy: evenmatch.opponent().act(np.zeros(6)), "the lead must be"),
        (lambda policy: api.export(policy, "nim.onnx"), "no model can hold it"),
        (lambda policy: evenmatch.train_opponent(Nim, band=(0, 1)), "only a share of wins"),
        (lambda policy: evenmatch.train_opponent("CartPole-v1"), "the result never changed"),
    ],
)
def test_what_a_game_with_no_lead_cannot_do_is_named(unskilled, call, message):
    with pytest.raises(ValueError, match=message):
        call(unskilled)


def test_the_result_is_the_sign_of_the_rewards_in_any_kind_of_game():
    for make_env in (Guess, lambda: gymnasium.vector.SyncVectorEnv([Guess] * 2)):
        leads = np.array([one.lead for one in by_result(make_env)])
        assert ({*leads[:, 0]}, {*leads[:, 1]}) == ({0}, {-1, 1})
        assert np.mean(leads[:, 1] > 0) == pytest.approx(1 / 3, abs=0.1)
    for make_env in (Counting, lambda: parallel_to_aec(Counting())):
        results, leads = (by_result(make_env, rounds.RANDOM, agent="red", **lead) for lead in ({}, {"lead": duel_lead}))
        assert [one.lead[-1] for one in results] == [np.sign(one.lead[-1]) for one in leads]


class EarlyExit(Counting):
    """Red earns 1 and is out. Two steps later, blue earns `late` and the round ends."""

    def __init__(self, late, cut_off=False):
        self.late, self.cut_off = late, cut_off

    def step(self, actions):
        self.ticks += 1
        out = {name: name == "red" or self.ticks == 3 for name in self.agents}
        rewards = {name: 1 if name == "red" else self.late * out[name] for name in out}
        self.agents, never = [name for name in out if not out[name]], dict.fromkeys(out, False)
        ends = (never, out) if self.cut_off else (out, never)
        return {name: self.seen()[name] for name in out}, rewards, *ends, {name: {} for name in out}


@pytest.mark.parametrize("kind", [lambda env: env, parallel_to_aec], ids=["parallel", "turns"])
@pytest.mark.parametrize(("late", "cut_off", "result"), [(5, False, -1), (5, True, -1), (1, False, 0), (0, False, 1)])
def test_the_result_is_taken_when_every_agent_has_ended(kind, late, cut_off, result):
    for agent, sign in (("red", 1), ("blue", -1)):
        played = by_result(lambda: kind(EarlyExit(late, cut_off)), rounds.RANDOM, agent=agent)
        assert {(one.lead[-1], one.terminated) for one in played} == {(sign * result, not cut_off)}


def test_a_learners_step_is_its_move_and_the_reply():
    with contextlib.closing(UsersGame(Nim).open(4)) as game:
        steps = rollout(game, 30, [rounds.RANDOM])
    ended, left = steps.outcome.terminated, steps.inputs[..., :16].argmax(-1) - steps.actions[..., 0] - 1
    assert steps.valid.all()
    assert np.isin((left - steps.next_inputs[..., :16].argmax(-1))[~ended], [1, 2, 3]).all()
    assert (steps.outcome.notes.lead == np.where(left, -1, 1) * ended).all()


@pytest.mark.extras
def test_a_turn_based_game_with_a_lead_holds_a_band():
    def make_env():
        return parallel_to_aec(Duel())

    policy = evenmatch.train_opponent(make_env, lead=duel_lead, band=(2, 6), players=["random"], steps=60_000)
    trained, *baselines = evenmatch.evaluate_opponent(policy, make_env, lead=duel_lead, players=["random"])
    assert trained["bcm"] > 0.25 + max(one["bcm"] for one in baselines)


@pytest.mark.extras
def test_a_one_sided_game_with_no_lead_trains():
    policy = evenmatch.train_opponent(Guess, steps=20_000, workers=1)
    for aim in (0, 0.5):
        found = evenmatch.evaluate_opponent([policy], Guess, player_wins=aim, rounds=200)[0]
        assert found["player_win_rate"] == pytest.approx(aim, abs=0.07)


@pytest.mark.extras
def test_pettingzoos_connect_four_trains_and_is_evaluated(cli_json):
    game = ("--env", "pettingzoo.classic.connect_four_v3:env")
    cli_json("train", "custom", *game, "--steps", 40_000, "--out", "four.policy")
    found = cli_json("evaluate", "custom", *game, "--opponent=four.policy", "--player=random", "--player-wins=0")
    assert found["results"][0]["player_win_rate"] < 0.2
