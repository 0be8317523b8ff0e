"""The controller of a share of wins, by itself."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.runtime import wins
from evenmatch.runtime.wins import LOG_ODDS, STRENGTH, Wins, WinsTuning

ROUND_NUMBERS = WinsTuning(inertia=2, inertia_per_reversal=4, repaid=0.1, most_surplus=5, most_offset=0.5)


def after(results, end=0, start=None):
    known = start or Wins()
    for result in results:
        known = wins.update(known, result, 0.5, end, ROUND_NUMBERS)
    return known


def test_the_step_shrinks_only_when_results_reverse_and_a_draw_hides_no_reversal():
    assert after([1, 1]) == Wins(offset=-0.5, surplus=1, reversals=0, last_error=0.5, stuck=0)
    assert after([1, 0.5, 0, 0, 1]) == pytest.approx(Wins(-0.5 / 2 + 2 * 0.5 / 6 - 0.5 / 10, 0, 2, 0.5, 0))


def test_it_never_stops_following_a_player():
    settled = after([1, 0] * 50)
    assert after([0], start=settled).offset - settled.offset == pytest.approx(0.5 / 34)


def test_a_streak_is_not_held_against_a_player_for_ever():
    assert after([1] * 50)[:2] == (-0.5, 5)


@pytest.mark.parametrize(("result", "end", "limit"), [(1, 1, "hardest"), (0, -1, "easiest")])
def test_pushing_against_an_end_moves_no_offset_and_three_in_a_row_are_a_limit(result, end, limit):
    assert after([result] * 9, end).offset == 0
    assert [wins.at_limit(after([result] * count, end)) for count in (2, 3)] == [None, limit]
    assert wins.at_limit(after([result, result, 1 - result, result], end)) is None


@pytest.mark.parametrize("tuning", [STRENGTH, LOG_ODDS])
@given(st.lists(st.tuples(st.sampled_from([0, 0.5, 1]), st.floats(0, 1), st.integers(-1, 1)), max_size=30))
def test_arrays_give_what_plain_numbers_do_and_every_state_can_be_restored(tuning, rounds):
    one = many = Wins()
    for told in rounds:
        one = wins.update(one, *told, tuning)
        many = wins.update(many, *(np.full(2, number) for number in told), tuning, np)
        assert np.array(many).T.tolist() == [list(one)] * 2
        assert wins.restored(one._asdict(), tuning) == one
