import math

import pytest
from arms import share_that_ever_differ

from evenmatch.research import arms


def test_an_interval_is_that_worked_by_hand():
    # 250 players in each arm are one unit of evidence, so the bound is √(2 ln(2 / α²)) standard errors.
    variances = (101 - 101**2 / 252) / 251, (151 - 151**2 / 252) / 251
    half = math.sqrt(sum(variances) / 250) * math.sqrt(2 * math.log(2 / 0.05**2))
    assert arms.difference((250, 100, 100), (250, 150, 150), 0.05) == pytest.approx([-0.2 - half, -0.2 + half])


def test_verdicts_are_against_the_first_arm_and_wait_for_enough_players():
    sums = [(1000, 500, 500), (1000, 700, 700), (1000, 300, 300), (1000, 520, 520), (29, 29, 29)]
    found = arms.compared([{"return": one} for one in sums])
    assert [one["return"].get("verdict") for one in found] == [None, "higher", "lower", *["too early to tell"] * 2]


def test_equal_arms_that_are_looked_at_daily_seldom_differ_and_a_true_gain_is_found():
    assert share_that_ever_differ(200, 100, 30, gain=1) <= 0.06
    assert share_that_ever_differ(20, 1000, 30, gain=1.1) >= 0.9
