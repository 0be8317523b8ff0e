"""What happens within a round: a rout eases the opponent, and a player who does nothing moves no dial."""

import math
from unittest import mock

import numpy as np
import pytest
import toy_games
import untrained
from hypothesis import given
from hypothesis import strategies as st

import evenmatch
from evenmatch.core.band import Band
from evenmatch.runtime.opponent.agents import PolicyAgent

POLICY = untrained.for_game(toy_games.Tug, Band(-20, 20))
RUNAWAY = np.linspace(0, 20, 200)


def strengths(opponent, leads):
    """Of each step."""
    with mock.patch.object(PolicyAgent, "act", return_value=np.array([0])) as act:
        for lead in leads:
            opponent.act([0, 0], lead)
    return np.array([call.args[1].strength for call in act.call_args_list])


@pytest.mark.parametrize(("rout", "first"), [(None, 100), (15, 150), (math.inf, None)])
def test_easing_begins_at_the_rout_that_was_set_and_a_save_keeps_that(rout, first):
    opponent = evenmatch.restore(evenmatch.opponent(POLICY, player_wins=0.5, rout=rout).state())
    played = strengths(opponent, RUNAWAY)
    assert next(iter(np.flatnonzero(played == 0.25)), None) == first
    assert {*played} <= {0.25, 0.5}


@given(st.lists(st.integers(-20, 20), min_size=1, max_size=30))
def test_it_is_eased_only_when_far_ahead_and_for_no_more_than_a_quarter_of_a_round(leads):
    leads = np.repeat(leads, 10)
    eased = strengths(evenmatch.opponent(POLICY, player_wins=0.5), leads) != 0.5
    assert eased.mean() <= 0.26
    assert (leads[eased] > 10).all()


@pytest.mark.parametrize(
    ("leads", "idle", "counts"),
    [
        (RUNAWAY, None, False),
        (RUNAWAY, False, True),
        ([*RUNAWAY[:150], 14, *RUNAWAY[150:]], None, True),
        (0.7 * RUNAWAY, None, True),
        ([0, 0, 20], None, True),
        ([0, -1, 3], True, False),
    ],
    ids=["shut out", "said to have played", "gained once", "only slower", "never eased", "said to be idle"],
)
def test_which_lost_rounds_move_the_strength(leads, idle, counts):
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    strengths(opponent, leads)
    opponent.reset(final_lead=leads[-1], idle=idle)
    assert (opponent.strength < 0.5) == counts


def test_after_a_shut_out_a_rout_eases_it_fully_so_that_the_weakest_player_can_show_themselves():
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    strengths(opponent, RUNAWAY)
    opponent.reset(final_lead=20)
    assert strengths(opponent, RUNAWAY).min() == 0


def test_at_its_weakest_it_gives_way_after_each_gain_of_the_players_but_never_waits_for_one():
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    for _ in range(4):
        opponent.reset(final_lead=20)
    gives_way = [strength is None for strength in strengths(opponent, [0] * 50 + [-1] * 100)]
    assert np.flatnonzero(gives_way).tolist() == [*range(50, 89)]


def test_a_round_that_began_with_a_band_says_nothing_of_the_strength():
    opponent = evenmatch.opponent(POLICY)
    opponent.act([0, 0], 0)
    opponent.player_wins = 0.5
    opponent.reset(final_lead=-9)
    assert opponent.strength == 0.5


@pytest.mark.parametrize("rout", [-1, math.nan, "far"])
def test_an_unfit_rout_is_refused(rout):
    with pytest.raises(ValueError, match="rout"):
        evenmatch.opponent(POLICY, player_wins=0.5, rout=rout)
