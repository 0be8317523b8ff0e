"""Each term of each reward, against figures worked by hand."""

import numpy as np
import pytest
import toy_games
import untrained
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.core import scalars
from evenmatch.core.arrays import tree_map
from evenmatch.core.band import Band
from evenmatch.games.fight import rewards, rules
from evenmatch.opponents import train
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.opponents.environment import BALANCING, Environment
from evenmatch.opponents.reward import Balance, win

REWARD = Balance(scale=2, hold=1, towards=5)


@pytest.mark.parametrize(
    ("before", "after", "terminated", "paid"),
    [
        (0, 0, False, 0),
        (2, 2, False, -0.1),
        (4, 4, False, -0.1 - (2 - 1.5 / 2)),
        (-4, -4, False, -0.1 - (2 - 1.5 / 2)),
        (0, 1, False, -0.1 / 4 + 5 / 2),
        (1, 2, False, -0.1 + 5 / 2),
        (1, 0, False, -5 / 2),
        (2, 1, False, -0.1 / 4 + 5 / 2),
        (2, -1, False, -0.1 / 4 + 2 * 5 / 2),
        (2, 3, False, -0.1 - (2 - 1.5 / 1.5) - 5 / 2),
        (1, 4, False, -0.1 - (2 - 1.5 / 2) - 5 / 2),
        (4, 4, True, 51 * (-0.1 - (2 - 1.5 / 2))),
    ],
)
def test_the_balance_reward_in_the_band_of_two_either_way(before, after, terminated, paid):
    assert REWARD(before, after, terminated, -2, 2) == pytest.approx(paid)


@given(st.integers(-9, 9), st.integers(-9, 9), st.floats(0.01, 1000))
def test_it_is_the_same_in_any_units(before, after, unit):
    scaled = Balance(2 * unit, 1, 5)(before * unit, after * unit, False, -20 * unit, 10 * unit)
    assert scaled == pytest.approx(REWARD(before, after, False, -20, 10), abs=1e-6)


def test_winning_pays_for_the_lead_and_for_the_round():
    assert [win(0, 1, False, 2), win(1, 0, False, 2), win(0, -1, True, 2)] == [10, -10, -30]


def fight(other):
    first = tree_map(np.ndarray.item, rules.start(1))
    return first._replace(other=first.other._replace(health=other))


def test_the_fights_balance_reward_is_that_of_any_game():
    paid = rewards.reward("balance", Band(-10, 10), fight(100), fight(95), scalars)
    assert paid == pytest.approx(0.5 * -0.1 / 4 + 10 * 5 / 20)


@pytest.mark.parametrize(("bands", "paid"), [(train.one_band, 10), (train.only_to_win, 25)])
def test_the_learner_is_paid_for_the_goal_of_its_round(bands, paid):
    game = UsersGame(toy_games.Climb).open(1)
    task = untrained.task_for(game)
    task = type(task)(task.header, Balance(2, hold=0), (), bands(task.header), train.AGGRESSION)
    env, rng = Environment(game, task, critic_observations=True).during(BALANCING, {}), np.random.default_rng(0)
    state, outcome = env.step(env.start(rng, 1), np.array([[0]]), rng)
    assert outcome.reward == pytest.approx([paid / 2])
    assert env.observe(state)[0][0, -2] == (bands is train.only_to_win)
