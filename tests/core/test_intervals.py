import numpy as np
import pytest
from scipy import stats

from evenmatch.core.intervals import bootstrap_interval, gap_interval, interval, mean_interval, summarise_rows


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
    found = summarise_rows([{"win_rate": 0.5, "lead": 4.0}] * 3)
    # At a share of a half, Wilson's interval reaches z / (2 √(n + z²)) either way.
    assert found["intervals"] == {"win_rate": pytest.approx([0.1253, 0.8747], abs=1e-4), "lead": [4, 4]}


def test_one_value_has_no_interval():
    assert (interval(np.ones(1)), interval(np.ones(1), share=True), mean_interval(np.ones(1))) == (None, None, [1, 1])


def test_the_bootstrap_of_a_large_samples_mean_is_students_interval():
    values = np.random.default_rng(0).normal(size=400)
    assert bootstrap_interval(lambda drawn: drawn.mean(axis=-1), values, 0) == pytest.approx(interval(values), abs=0.01)


@pytest.mark.filterwarnings("error")
def test_the_bootstrap_leaves_out_resamples_with_no_statistic():
    assert bootstrap_interval(lambda drawn: drawn.sum(axis=-1) / drawn.sum(axis=-1), np.array([0.0, 1]), 0) == [1, 1]
