import functools
from pathlib import Path

import gymnasium
import jax.numpy as jnp
import numpy as np
import pytest
import toy_games
import untrained
from gymnasium import spaces
from gymnasium.envs.functional_jax_env import FunctionalJaxEnv
from gymnasium.experimental.functional import FuncEnv
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from toy_games import Climb, Duel, Tug, duel_lead

import evenmatch
import evenmatch.envs
from evenmatch.core.band import Band
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.registry import SHIPPED
from evenmatch.runtime.policy import Policy

BAND = (3, 6)


class JaxTug(FuncEnv):
    observation_space = spaces.Box(-20, 20, (1,))
    action_space = spaces.Discrete(3)

    def initial(self, rng, params=None):
        return jnp.zeros(1)

    def transition(self, state, action, rng, params=None):
        return state + action - 1

    def observation(self, state, rng, params=None):
        return state

    def reward(self, state, action, next_state, rng, params=None):
        return 0.0

    def terminal(self, state, rng, params=None):
        return state[0] <= -5


def jax_tug():
    return gymnasium.wrappers.TimeLimit(FunctionalJaxEnv(JaxTug()), toy_games.TICKS)


@pytest.mark.parametrize(
    ("make_env", "options", "rollout"),
    [
        (lambda: Tug(), {}, "host"),
        pytest.param(toy_games.SmoothTug, {}, "host", marks=pytest.mark.extras),
        pytest.param(lambda: SyncVectorEnv([toy_games.MaskedTug] * 3), {}, "host", marks=pytest.mark.extras),
        pytest.param(jax_tug, {"lead": duel_lead}, "compiled", marks=pytest.mark.extras),
    ],
    ids=["discrete", "box", "vector-masked-multi-discrete-dict", "jax"],
)
def test_it_learns_each_kind_of_game(make_env, options, rollout, tmp_path):
    policy = evenmatch.train_opponent(make_env, band=BAND, steps=60_000, workers=2, **options)
    policy.save(tmp_path / "tug.policy")
    trained, idle, random = evenmatch.evaluate_opponent(tmp_path / "tug.policy", make_env, **options)
    assert policy.header.training["rollout"] == rollout
    assert trained["bcm"] > 0.7
    assert trained["bcm"] > 0.25 + max(idle["bcm"], random["bcm"])


@pytest.mark.extras
def test_the_same_seed_gives_the_same_opponent_and_it_plays_the_game_as_given():
    first, second = (
        evenmatch.train_opponent(toy_games.MaskedTug, band=BAND, steps=8000, seed=1, workers=2) for _ in range(2)
    )
    assert first.to_bytes() == second.to_bytes()
    env, opponent = toy_games.MaskedTug(), evenmatch.opponent(first)
    seen, info = env.reset()
    for _ in range(toy_games.TICKS):
        seen, _, _, truncated, info = env.step(opponent.act(seen, lead=info["lead"]))
    assert truncated
    with pytest.raises(ValueError, match="other observations or actions"):
        evenmatch.evaluate_opponent(first, Tug)


@pytest.mark.extras
@pytest.mark.parametrize("players", [["random", "self"], []], ids=["random play and itself", "the league"])
def test_it_learns_either_side_of_a_pettingzoo_game(players):
    policy = evenmatch.train_opponent(
        Duel, lead=duel_lead, band=BAND, steps=60_000, agent="blue", players=players, workers=2
    )
    judge = functools.partial(evenmatch.evaluate_opponent, policy, Duel, lead=duel_lead, agent="blue")
    trained, _, random = judge(players=["random"], rounds=40)
    assert trained["bcm"] > 0.6 > 0.3 > random["bcm"]
    # A copy wants the same lead for itself, so it resists as random play does not.
    assert judge(players=["self"])[0]["bcm"] < 0.3
    assert judge(players=[toy_games.AlwaysTwo])[0]["gained"] == 0


RESETTING = {
    "by us": Climb,
    "over its last observation": toy_games.ClimbInPlace,
    "by a wrapper": lambda: gymnasium.wrappers.Autoreset(Climb()),
    **{mode.value: functools.partial(SyncVectorEnv, [Climb] * 3, autoreset_mode=mode) for mode in AutoresetMode},
}


@pytest.mark.parametrize("make_env", RESETTING.values(), ids=RESETTING)
def test_no_step_across_a_reset_reaches_the_loss_or_bcm(make_env):
    (result,) = evenmatch.evaluate_opponent(["random"], make_env, band=(0, 5), rounds=30)
    assert (result["bcm"], result["gained"]) == pytest.approx((5 / 20, 20))

    steps = untrained.rollout(UsersGame(make_env).open(2), 70)
    ticks_before, ticks_after = steps.inputs[steps.valid][:, 1], steps.next_inputs[steps.valid][:, 1]
    assert (ticks_after == ticks_before + 1).all()
    assert set(ticks_before) == set(range(20))
    assert np.array_equal(steps.outcome.truncated[steps.valid], ticks_after == 20)


@pytest.mark.parametrize("make_env", [toy_games.MaskInInfo, toy_games.MaskByMethod])
def test_a_mask_outside_the_observation_is_obeyed(make_env):
    (result,) = evenmatch.evaluate_opponent(["random"], make_env, band=BAND, rounds=3)
    assert result["margin"] == 20


def changed(**attributes):
    return type("Changed", (Tug,), attributes)


@pytest.mark.parametrize(
    ("make_env", "options", "message"),
    [
        (changed(action_space=spaces.Text(5)), {}, "Discrete, MultiDiscrete or a Box"),
        (changed(action_space=spaces.Box(-np.inf, np.inf)), {}, "finite low and high"),
        (
            changed(observation_space=spaces.Dict({"chat": spaces.Text(5)})),
            {},
            r"observation\['chat'\] is a Text",
        ),
        (changed(observation_space=spaces.Box(0, 255, (210, 160, 3))), {}, "not an image"),
        (changed(seen=lambda self: np.float32([0, np.nan])), {}, r"observation\[1\] is nan"),
        (changed(seen=lambda self: np.zeros(3)), {}, r"shape is \(3,\), not \(2,\)"),
        (changed(info=lambda self: {}), {}, "no 'lead'"),
        (changed(info=lambda self: {"lead": 0, "action_mask": [0, 0, 0]}), {}, "forbids every choice"),
        (Tug, {"lead": lambda observation, info: np.nan}, "the lead must be a finite number"),
        (Tug, {"lead": lambda observation, info: 7}, "never moved from 7"),
        (
            Tug,
            {"lead": lambda observation, info: info["score"]},
            r"KeyError: 'score' \(.*test_own_game.py, line",
        ),
        (Tug, {"agent": "red"}, "for PettingZoo games"),
        (Tug(), {}, "not the environment itself"),
        ("NoSuchGame-v0", {}, "NoSuchGame"),
        (Duel, {"agent": "green"}, "unknown agent 'green'"),
        (jax_tug, {"lead": lambda observation, info: float(observation[0])}, "lead function in JAX too"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_game_that_cannot_be_trained_on_gets_a_message_that_says_why(make_env, options, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.train_opponent(make_env, band=BAND, steps=1, **options)


def test_a_nan_that_comes_up_in_a_worker_is_named():
    late = changed(seen=lambda self: np.float32([np.nan if self.ticks == 19 else 0, 0]))
    with pytest.raises(ValueError, match=r"observation\[0\] is nan"):
        evenmatch.train_opponent(late, band=BAND, steps=1, workers=1)


def test_a_huge_observation_is_named_and_a_large_one_gives_a_policy_that_loads():
    with pytest.raises(ValueError, match=r"observation\[0\] is 1e\+30"):
        evenmatch.train_opponent(changed(seen=lambda self: np.float32([1e30 * self.ticks, 0])), steps=1, workers=1)
    large = changed(seen=lambda self: np.float32([9e14 * (-1) ** self.ticks, 1e-30 * self.ticks]))
    assert Policy.from_bytes(evenmatch.train_opponent(large, steps=1, workers=1).to_bytes(), "")


@pytest.mark.extras
def test_a_one_sided_game_gets_both_dials():
    policy = evenmatch.train_opponent(Tug, steps=250_000, workers=2)
    judge = functools.partial(evenmatch.evaluate_opponent, [policy], Tug)
    assert policy.header.band_limits == Band(-20, 20)
    assert min(judge(band=band)[0]["bcm"] for band in [(-7, -2), (-1, 1), (2, 7)]) > 0.8
    for share in (0.3, 0.7):
        assert judge(player_wins=share, rounds=200)[0]["player_win_rate"] == pytest.approx(share, abs=0.1)


def test_a_shipped_name_and_a_players_file_work_from_python():
    make_env, strongest = evenmatch.envs.fight_parallel_env, str(SHIPPED / "strongest-1.policy")
    fight, idle, _ = evenmatch.evaluate_opponent("fight", make_env, players=["random", strongest], rounds=2)
    assert [one["player"] for one in fight["players"]] == ["random", strongest]
    assert (fight["players"][0]["bcm"] > 0.8, idle["players"][1]["player_win_rate"]) == (True, 1)
    with pytest.raises(ValueError, match="did you mean 'fight'"):
        evenmatch.evaluate_opponent("fihgt", make_env)


def test_the_command_shows_each_player_apart_and_draws_them(cli, cli_json):
    untrained.for_game(Duel, Band(-9, 9), duel_lead).save("rival")
    game = "evaluate", "custom", "--env", "toy_games:Duel", "--lead", "toy_games:duel_lead", "--opponent", "idle"
    players = "--player", "toy_games:AlwaysTwo", "--player", "idle"
    (idle,) = cli_json(*game, *players, "--band=-4:4")["results"]
    assert [one["bcm"] for one in (idle, *idle["players"])] == pytest.approx([0.55, 0.1, 1])
    code, out, _ = cli(*game, "--opponent", "rival", *players, "--player-wins", 0.5, "--report", "report.html")
    assert (code, out.count("AlwaysTwo"), "effort gap" in out) == (0, 2, True)
    assert Path("report.html").read_text(encoding="utf-8").count("data:image/png") == 2
