"""Whether each 95% interval covers the truth at 6, 20 and 52 people. The simulation is benchmarks/study.py."""

import numpy as np
import pytest
import study as simulation
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import stats

from evenmatch.research.study import intervals, statistics


def check(name, measure, effect, studies, least):
    covered, _, outside = simulation.measured(name, measure, effect, studies, population=50_000).T
    # A minority that six people can wholly miss is beyond any interval that is of use for the rest.
    missable = (measure, effect) == ("two camps", 1.5) or measure == "rare outliers"
    missable |= (name, measure, effect) == ("mean, scale unknown", "two camps", 0)  # all ratings lie on one side
    assert (covered >= ([0.7, least - 0.06, least - 0.03] if missable else least)).all(), (measure, effect, covered)
    assert not outside.any()


@pytest.mark.parametrize("name", simulation.INTERVALS)
def test_an_interval_covers_no_effect_and_a_real_one_in_tied_and_skewed_ratings(name):
    for effect in (0, 1.5):
        check(name, "ratings at the floor", effect, 200, 0.9)


@pytest.mark.extras
@pytest.mark.parametrize("name", simulation.INTERVALS)
def test_an_interval_covers_each_effect_in_each_kind_of_measure(name):
    for measure in simulation.MEASURES:
        for effect in simulation.EFFECTS:
            check(name, measure, effect, 4000 if name == "difference" else 400, 0.9)  # that one is vectorised


def test_on_normal_values_the_intervals_are_the_textbooks():
    values = 0.5 + 0.05 * stats.norm.ppf((np.arange(20) + 0.5) / 20)
    assert intervals.of_a_mean(values, (0, 1)) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval(), abs=4e-4
    )
    differences = values - 0.47
    t, ends = stats.ttest_1samp(differences, 0).statistic, np.array(intervals.of_dz(differences))
    assert stats.nct.cdf(t, 19, ends * 20**0.5) == pytest.approx([0.975, 0.025])


def test_counts_get_clopper_and_pearsons_interval():
    assert intervals.of_a_mean(np.zeros(6), (0, 1)) == pytest.approx([0, 1 - 0.025 ** (1 / 6)])
    share = np.array(stats.binomtest(15, 20).proportion_ci())
    assert intervals.of_rank_biserial(np.repeat([10.5, -10.5], [15, 5])) == pytest.approx(2 * share - 1)


def test_the_interval_of_w_leaves_0_when_friedmans_test_would():
    rng = np.random.default_rng(0)
    found = [statistics.friedman(rng.normal(size=(52, 5)) + np.linspace(0, 0.6, 5)) for _ in range(100)]
    assert all(one["effect_interval"][0] == 0 for one in found if one["p"] > 0.025)
    assert all(one["effect_interval"][0] > 0 for one in found if one["p"] < 1e-4)
    assert np.mean([np.ptp(one["effect_interval"]) for one in found]) < 0.16


@given(arrays(float, st.tuples(st.integers(2, 9), st.integers(2, 5)), elements=st.integers(0, 4)))
def test_the_tests_give_the_intervals_that_are_simulated_around_their_effects(values):
    values, first, second = values / 4, values[:, 0] / 4, values[:, 1] / 4
    for name, found in (
        ("Kendall's W, 2 methods", statistics.friedman(values)),
        ("dz", paired := statistics.paired_t(first, second, 1)),
        ("rank-biserial r", statistics.wilcoxon(first, second)),
    ):
        simulated, (least, most) = simulation.INTERVALS[name].find(values[None]), simulation.INTERVALS[name].within
        assert simulated == ([pytest.approx(found["effect_interval"])] if found["p"] is not None else [])
        assert all(least <= low <= found["effect"] <= high + 1e-12 <= most + 1e-12 for low, high in simulated)
    if paired["p"] is not None:
        assert paired["difference_interval"] == pytest.approx(simulation.of_the_difference(values[None])[0])
