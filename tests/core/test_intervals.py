import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from evenmatch.core.intervals import (
    POSITIVE,
    SHARE,
    gap_interval,
    interval,
    mean_interval,
    summarise_rounds,
    with_interval,
)


@pytest.mark.parametrize(
    ("values", "mean", "error", "t"),
    [([0, 2], 1, 1, 12.706), ([1, 2, 3], 2, 3**-0.5, 4.303), ([0, 0, 0, 2, 2, 2], 1, 5**-0.5, 2.571)],
)
def test_a_mean_has_students_interval(values, mean, error, t):
    assert interval(np.array(values)) == pytest.approx([mean - t * error, mean + t * error], abs=1e-3)


@pytest.mark.parametrize("count", [2, 3, 6, 50])
def test_it_covers_the_true_mean_95_times_in_100(count):
    low, high = np.transpose([interval(sample) for sample in np.random.default_rng(0).normal(3, 2, (4000, count))])
    assert np.mean((low < 3) & (high > 3)) == pytest.approx(0.95, abs=0.01)


@pytest.mark.parametrize(("wins", "rounds"), [(19, 20), (0, 20), (2, 2), (81, 263)])
def test_a_share_has_wilsons_interval(wins, rounds):
    expected = stats.binomtest(wins, rounds).proportion_ci(method="wilson")
    assert interval(np.arange(rounds) < wins, share=True) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("first", "second", "published"),
    [
        ((56, 70), (48, 80), [0.0524, 0.3339]),
        ((9, 10), (3, 10), [0.1705, 0.8090]),
        ((0, 10), (0, 20), [-0.1611, 0.2775]),
    ],
)
def test_a_gap_between_two_shares_has_the_interval_in_newcombes_table(first, second, published):
    found = gap_interval(*(np.arange(rounds) < wins for wins, rounds in (first, second)))
    assert found == pytest.approx(published, abs=1e-4)


def test_a_rate_is_a_share_in_which_a_draw_counts_half():
    found = summarise_rounds([{"win_rate": 0.5, "lead": 4.0}] * 3)
    # At a share of a half, Wilson's interval reaches z / (2 √(n + z²)) either way.
    assert found["intervals"] == {"win_rate": pytest.approx([0.1253, 0.8747], abs=1e-4), "lead": [4, 4]}


@pytest.mark.parametrize(("wins", "rounds"), [(0, 2), (1, 2), (19, 20), (20, 20), (81, 263)])
def test_values_at_the_two_bounds_have_wilsons_interval(wins, rounds):
    expected = np.array(stats.binomtest(wins, rounds).proportion_ci(method="wilson"))
    assert interval(np.where(np.arange(rounds) < wins, 1, -2), within=(-2, 1)) == pytest.approx(3 * expected - 2)


def test_with_one_bound_the_variance_grows_with_the_mean():
    # The mean is 2 and Student's half width 4.303 / √3, so the ends solve (x − 2)² = 6.171 x / 2.
    assert interval(np.array([1, 2, 3]), within=POSITIVE) == pytest.approx([0.6185, 6.467], abs=1e-3)


@given(st.lists(st.floats(0, 1), min_size=2, max_size=9), st.sampled_from([(0, 1), (-1, 1), (0, 0.35), (1, np.inf)]))
def test_an_interval_holds_its_mean_and_stays_in_its_range(shares, within):
    values = (within[0] + np.array(shares) * min(within[1] - within[0], 99)).clip(*within)
    low, high = interval(values, within=within)
    assert within[0] <= low <= values.mean() + 1e-12
    assert values.mean() - 1e-12 <= high <= within[1]


@pytest.mark.parametrize("count", [2, 5, 20, 100])
@pytest.mark.parametrize(("routs", "usual"), [(0.1, (50, 1)), (0.02, (50, 1)), (0, (0.3, 3)), (0, (0.2, 0.2))])
def test_a_share_of_each_round_is_covered_though_a_few_rounds_are_unlike_the_rest(routs, usual, count):
    rng, truth = np.random.default_rng(0), (1 - routs) * usual[0] / sum(usual)
    samples = rng.beta(*usual, (400, count)) * (rng.random((400, count)) >= routs)
    low, high = np.transpose([summarise_rounds([{"bcm": x} for x in own])["intervals"]["bcm"] for own in samples])
    assert np.mean((low <= truth) & (truth <= high)) >= 0.92


@pytest.mark.parametrize("count", [2, 5])
def test_a_share_that_varies_little_between_seeds_is_covered_95_times_in_100(count):
    low, high = np.transpose([interval(x, within=SHARE) for x in np.random.default_rng(0).beta(97, 3, (2000, count))])
    assert np.mean((low < 0.97) & (high > 0.97)) == pytest.approx(0.95, abs=0.02)


def test_an_interval_is_shown_by_its_ends():
    assert (with_interval(1, [0.839, 1]), with_interval(-0.001, None)) == ("1.00 [0.84, 1.00]", "0.00")


def test_one_value_has_no_interval():
    assert (interval(np.ones(1)), interval(np.ones(1), share=True), mean_interval(np.ones(1))) == (None, None, [1, 1])
