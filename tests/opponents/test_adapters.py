"""Every form in which a game may give its actions, masks and sides."""

import functools

import gymnasium
import numpy as np
import pytest
import toy_games
import untrained
from gymnasium import spaces
from gymnasium.vector import AsyncVectorEnv, AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import vector
from hypothesis import given
from hypothesis import strategies as st
from toy_games import Duel, Tug, duel_lead

import evenmatch
from evenmatch.core.band import Band
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.opponents.rounds import RANDOM
from evenmatch.runtime.policy import Policy


def bits(*values):
    return np.int8(values)


# Each mask is in the form that the space's own `sample` takes, and leaves just the one action.
MASKED = {
    "Discrete": (spaces.Discrete(3, start=5), bits(0, 1, 0), 6),
    "MultiDiscrete": (spaces.MultiDiscrete([3, 2]), (bits(0, 0, 1), bits(1, 0)), [2, 0]),
    "nested MultiDiscrete": (spaces.MultiDiscrete([[2], [3]]), ((bits(0, 1),), (bits(1, 0, 0),)), [[1], [0]]),
    "MultiBinary": (spaces.MultiBinary(3), bits(1, 0, 1), [1, 0, 1]),
    "Dict": (
        spaces.Dict(move=spaces.Discrete(3), fire=spaces.MultiBinary(2), wait=spaces.Discrete(1)),
        {"move": bits(0, 0, 1), "fire": bits(0, 1), "wait": bits(1)},
        {"move": 2, "fire": [0, 1], "wait": 0},
    ),
    "Tuple": (spaces.Tuple([spaces.Discrete(2), spaces.Discrete(1)]), (bits(0, 1), None), (1, 0)),
}
WRAPPED = {
    "alone": lambda game: game(),
    "sync": lambda game: SyncVectorEnv([game] * 2),
    "same step": lambda game: SyncVectorEnv([game] * 2, autoreset_mode=AutoresetMode.SAME_STEP),
    "no autoreset": lambda game: SyncVectorEnv([game] * 2, autoreset_mode=AutoresetMode.DISABLED),
    "list of infos": lambda game: vector.DictInfoToList(vector.RecordEpisodeStatistics(SyncVectorEnv([game] * 2))),
}


def obedient(kind, where):
    """The lead counts the steps at which the one allowed action was played."""
    space, mask, allowed = MASKED[kind]

    class Obedient(Tug):
        action_space = space

        def info(self):
            return super().info() | ({"action_mask": mask} if where == "info" else {})

        def pull(self, action):
            return np.array_equal(spaces.flatten(space, action), spaces.flatten(space, space.sample(mask)))

    if where == "method":
        Obedient.action_masks = lambda self: mask
    np.testing.assert_equal(space.sample(mask), allowed)
    return Obedient


@pytest.mark.parametrize("wrap", WRAPPED.values(), ids=WRAPPED)
@pytest.mark.parametrize("where", ["info", "method"])
@pytest.mark.parametrize("kind", MASKED)
def test_every_form_of_mask_is_obeyed(kind, where, wrap):
    make_env = functools.partial(wrap, obedient(kind, where))
    (result,) = evenmatch.evaluate_opponent(["random"], make_env, band=(0, 5), rounds=40)
    assert result["gained"] == toy_games.TICKS


@pytest.mark.parametrize(("game", "margin"), [(toy_games.MaskByMethod, 20), (toy_games.Climb, 20)])
def test_an_async_vector_env_is_asked_for_masks_only_if_it_has_them(game, margin):
    make_env = functools.partial(AsyncVectorEnv, [game] * 2, context="spawn")
    assert evenmatch.evaluate_opponent(["random"], make_env, band=(0, 5), rounds=2)[0]["margin"] == margin


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("first", [0, False, np.int8(0), np.float16(0)])
def test_a_vector_env_keeps_each_lead_whatever_type_its_neighbours_has(first, mode):
    class Mixed(Tug):
        def __init__(self, lead):
            self.given = lead

        def info(self):
            return {"lead": self.given, "more": {"points": np.array([self.given] * 2)}}

    def make_env():
        games = [functools.partial(Mixed, lead) for lead in (first, 0.75, 3000.5)]
        return vector.RecordEpisodeStatistics(SyncVectorEnv(games, autoreset_mode=mode))

    for lead in ({}, {"lead": lambda observation, info: info["more"]["points"][1]}):
        game = UsersGame(make_env, **lead).open(3)
        game.reset(np.arange(3))
        for _ in range(toy_games.TICKS):
            game.step(None, [[0, 0, 0]])
            assert game.observe(None, 0).lead.tolist() == [0, 0.75, 3000.5]


@pytest.mark.parametrize("kind", MASKED)
def test_a_saved_opponent_gives_each_kind_of_action(kind):
    (space, mask, allowed), game = MASKED[kind], obedient(kind, "info")
    opponent = evenmatch.opponent(Policy.from_bytes(untrained.for_game(game).to_bytes(), ""))
    action = opponent.act([0, 0], 0, mask=mask)
    assert space.contains(action)
    np.testing.assert_equal(action, allowed)


@given(st.lists(st.integers(0, 2), min_size=4, max_size=4))
def test_a_mask_of_buttons_leaves_what_gymnasium_would_sample(mask):
    space = spaces.MultiBinary(4, seed=0)
    opponent = evenmatch.opponent(untrained.for_game(type("Buttons", (Tug,), {"action_space": space})), seed=0)
    ours = np.array(
        [opponent.act(seen, 0, mask=bits(*mask)) for seen in np.random.default_rng(0).normal(0, 9, (99, 2))]
    )
    theirs = np.array([space.sample(bits(*mask)) for _ in range(99)])
    assert list(map(set, ours.T)) == list(map(set, theirs.T))


def test_a_dict_of_continuous_actions_is_split_into_its_parts():
    space = spaces.Dict(aim=spaces.Box(2, 3, (2,)), speed=spaces.Box(-9, -8, (1,)))
    assert space.contains(
        evenmatch.opponent(untrained.for_game(type("G", (Tug,), {"action_space": space}))).act([0, 0], 0)
    )


def test_a_mask_that_first_comes_in_mid_round_is_obeyed_in_training():
    class Late(Tug):
        def info(self):
            return super().info() | ({"action_mask": bits(1, 0, 0)} if self.ticks >= 10 else {})

    steps = untrained.rollout(UsersGame(Late).open(4), 40)
    late = steps.inputs[..., 1] >= 10
    assert (set(steps.actions[late].ravel()), len(set(steps.actions[~late].ravel())) > 1) == ({0}, True)


class MaskedDuel(Duel):
    def reset(self, seed=None, options=None):
        return super().reset()[0], {"red": {}, "blue": {"action_mask": bits(0, 1, 0)}}

    def step(self, actions):
        return *super().step(actions)[:4], {"red": {}, "blue": {"action_mask": bits(0, 1, 0)}}


@pytest.mark.parametrize(
    "player",
    [
        lambda: lambda seen, mask: mask.argmax(),
        lambda: lambda seen, info: info["action_mask"].argmax(),
        lambda: lambda seen, usual=1: usual,
        "random",
    ],
)
def test_a_player_is_given_the_mask_that_is_kept_in_info(player):
    (result,) = evenmatch.evaluate_opponent(
        ["idle"], MaskedDuel, lead=duel_lead, band=(0, 1), players=[player], rounds=2
    )
    assert result["margin"] == toy_games.TICKS


class LateDuel(Duel):
    """Red joins after three steps, and blue leaves after ten."""

    def present(self):
        return [name for name, there in (("red", self.ticks >= 3), ("blue", self.ticks < 10)) if there]

    def seen(self):
        return {name: seen for name, seen in super().seen().items() if name in self.present()}

    def reset(self, seed=None, options=None):
        observations, _ = super().reset()
        self.agents = self.present()
        return observations, {}

    def step(self, actions):
        assert [*actions] == self.agents
        observations, *rest = super().step({"red": 0, "blue": 0} | actions)
        self.agents = self.agents and self.present()
        return observations, *({name: part[name] for name in observations} for part in rest)


def test_a_side_that_joins_in_mid_round_plays_from_then_on():
    terms = {"lead": duel_lead, "band": (-19, -9), "players": [toy_games.AlwaysTwo], "rounds": 3}
    (result,) = evenmatch.evaluate_opponent(["idle"], LateDuel, **terms)
    assert (result["margin"], result["bcm"]) == pytest.approx((20, 5 / 17))
    assert untrained.rollout(UsersGame(LateDuel, duel_lead).open(2), 40, [RANDOM]).valid.mean() == 17 / 20


def test_a_players_side_may_have_spaces_that_only_the_users_class_can_use():
    class Chat(Duel):
        def observation_space(self, agent):
            return super().observation_space(agent) if agent == "red" else spaces.Text(9)

        def action_space(self, agent):
            return super().action_space(agent) if agent == "red" else spaces.Text(9)

        def step(self, actions):
            return super().step(actions | {"blue": len(actions["blue"])})

    judge = functools.partial(evenmatch.evaluate_opponent, ["idle"], Chat, lead=duel_lead, band=(0, 1), rounds=2)
    assert judge(players=[lambda: lambda seen: "abc"])[0]["margin"] == 60
    with pytest.raises(ValueError, match="only your own class"):
        judge()


def test_a_discrete_observation_out_of_range_is_named():
    opponent = evenmatch.opponent(untrained.for_game(toy_games.MaskedTug, Band(-9, 9)))
    with pytest.raises(ValueError, match=r"a discrete value is 2, outside 0\.\.1"):
        opponent.act({"rope": [0, 0], "odd": 2, "action_mask": [1] * 5}, 0)


def test_a_factory_that_gives_one_environment_over_and_over_is_refused():
    one = gymnasium.wrappers.TimeLimit(Tug(), 9)
    with pytest.raises(ValueError, match="the same environment each time"):
        evenmatch.evaluate_opponent(["idle"], lambda: one, band=(0, 1))
