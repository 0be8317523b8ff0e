import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats

from evenmatch.research.study import statistics


@pytest.fixture
def published(data):
    """A table's columns after the first: values that R's documentation analyses."""
    return lambda name, skip=1: np.loadtxt(data / "statistics" / f"{name}.csv", delimiter=",", skiprows=1)[:, skip:]


def figures(result, *names):
    return np.hstack([result[name] for name in names]).tolist()


def test_friedman_and_kendalls_w(published):
    assert figures(statistics.friedman(published("rounding-times")), "statistic", "df", "p") == pytest.approx(
        [11.143, 2, 0.003805], rel=2e-4
    )
    assert figures(statistics.friedman(published("anxiety")), "effect", "statistic", "p") == pytest.approx(
        [0.5396569, 30.76, 0.04288], rel=2e-4
    )


def test_paired_t(published):
    found = figures(
        statistics.paired_t(*published("sleep").T), "statistic", "df", "p", "difference", "difference_interval"
    )
    assert found == pytest.approx([-4.0621, 9, 0.002833, -1.58, -2.4598858, -0.7001142], rel=2e-4)


@pytest.mark.parametrize(("name", "expected"), [("sleep", [0, 0.009091]), ("depression", [40, 0.03906])])
def test_wilcoxon(published, name, expected):
    assert figures(statistics.wilcoxon(*published(name).T), "statistic", "p") == pytest.approx(expected, rel=2e-4)


def test_holm(published):
    p, adjusted = published("holm", skip=0).T
    assert statistics.holm(p[::-1]) == pytest.approx(adjusted[::-1], abs=5e-4)


def test_rounding_error_breaks_no_tie():
    assert statistics.wilcoxon(np.array([0.4, 0.3, 0.2]), np.array([0.3, 0.2, 0.1]))["p"] == pytest.approx(
        0.1489, abs=1e-4
    )
    assert statistics.paired_t(np.array([0.4, 0.3, 0.2]), np.array([0.3, 0.2, 0.1]))["p"] is None


def test_effect_sizes_by_hand():
    # The differences are 0, 1, −2 and 3, so the ranks sum to 4 above and 2 below.
    assert figures(statistics.wilcoxon(np.array([5, 6, 3, 8.0]), np.full(4, 5.0)), "statistic", "effect") == [4, 1 / 3]
    assert statistics.paired_t(np.array([1, 2, 3.0]), np.zeros(3))["effect"] == pytest.approx(2)


@given(arrays(float, st.tuples(st.integers(2, 9), st.integers(3, 5)), elements=st.integers(0, 4)))
def test_friedman_agrees_with_scipy(values):
    assume(np.ptp(values, axis=1).any())
    assert figures(statistics.friedman(values), "statistic", "p") == pytest.approx(
        stats.friedmanchisquare(*values.T), abs=1e-6
    )
