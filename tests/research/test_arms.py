import math

import numpy as np
import pytest
from arms import added_and_paused, changing, share_that_ever_differ
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.research import arms
from evenmatch.store.arm_tests import ArmTest
from evenmatch.store.tallies import OUTCOMES


def record(*chances):
    named = {name: {} for phase in chances for name in phase}
    return ArmTest(1, named, [{"began_at": day, "chances": phase} for day, phase in enumerate(chances)])


def returned(**counts):
    """For each arm, (players, how many of them came back), as the sums of every outcome."""
    return {name: {"outcomes": dict.fromkeys(OUTCOMES, (n, back, back))} for name, (n, back) in counts.items()}


def back(test, live, arm):
    return arms.outcomes(test, dict(enumerate(live)), arm)["return_after_1_day"]


def test_an_interval_is_that_worked_by_hand():
    # 250 players in each arm are one unit of evidence, so the bound is √(2 ln(2 / α²)) standard errors.
    variances = (101 - 101**2 / 252) / 251, (151 - 151**2 / 252) / 251
    half = math.sqrt(sum(variances) / 250) * math.sqrt(2 * math.log(2 / 0.05**2))
    assert arms.difference((250, 100, 100), (250, 150, 150), 0.05) == pytest.approx([-0.2 - half, -0.2 + half])


def test_verdicts_are_against_the_first_arm_and_wait_for_enough_players():
    live = [returned(a=(1000, 500), b=(1000, 700), c=(1000, 300), d=(1000, 520), e=(29, 29))]
    found = [back(record(dict.fromkeys("abcde", 0.2)), live, arm) for arm in "abcde"]
    assert [one.get("verdict") for one in found] == [None, "higher", "lower", *["too early to tell"] * 2]
    assert found[1]["difference"] == pytest.approx(arms.difference((1000, 700, 700), (1000, 500, 500), 0.05 / 4 / 4))


def test_an_added_arm_has_a_share_of_its_own_and_leaves_the_others_intervals_alone():
    two, three = dict.fromkeys("ab", 1 / 2), dict.fromkeys("abc", 1 / 3)
    live = [returned(a=(900, 400), b=(900, 500)), returned(c=(50, 9), a=(60, 8))]
    assert back(record(two, three), live[:1], "b") == back(record(two), live[:1], "b")
    added = back(record(two, three), live, "c")
    assert added["difference"] == pytest.approx(arms.difference((50, 9, 9), (60, 8, 8), 0.01 / 2 / 4))


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 10)), min_size=1, max_size=5))
def test_equal_arms_have_equal_means_however_the_chances_and_the_audience_change(phases):
    test = record(*({"a": tenths / 10, "b": 1 - tenths / 10} for tenths, _ in phases))
    live = [returned(a=(100 * n, 10 * n * rate), b=(100 * (10 - n), 10 * (10 - n) * rate)) for n, rate in phases]
    found = back(test, live, "b")
    assert found["mean"] == pytest.approx(found["baseline"]["mean"])


def test_with_unequal_chances_the_mean_and_its_error_are_those_of_the_weighted_players():
    weights, values = np.repeat([0.9, 0.3], [100, 700]), np.repeat([1, 0, 1, 0], [80, 20, 140, 560])
    mean = np.average(values, weights=weights)
    size, total, squares = arms._weighted([(0.9, (100, 80, 80)), (0.3, (700, 140, 140))])
    assert total / size == pytest.approx(mean)
    assert (squares / size - mean**2) / size == pytest.approx(np.sum((weights * (values - mean) / weights.sum()) ** 2))


def test_equal_arms_that_are_looked_at_daily_seldom_differ_and_a_true_gain_is_found():
    assert share_that_ever_differ(100, 100, 30, 1, changing) <= 0.06
    assert share_that_ever_differ(20, 1000, 30, 1.1) >= 0.9
    assert share_that_ever_differ(20, 2400, 35, 1.1, added_and_paused) >= 0.9


@pytest.mark.extras
def test_of_a_thousand_tests_whose_arms_and_audience_change_at_most_six_percent_ever_differ():
    assert share_that_ever_differ(1000, 300, 60, 1, changing) <= 0.06
