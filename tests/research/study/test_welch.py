"""The tests between groups and over sessions, and the number of people that they need."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from needs import new_protocol
from scipy import stats

from evenmatch import api
from evenmatch.research.study.welch import welch_anova, welch_t

TWO = '[[methods]]\nname = "a"\ncontroller = "auto"\n[[methods]]\nname = "b"\ncontroller = "fixed"\n'
samples = st.builds(
    lambda sizes, seed: [np.random.default_rng([seed, i]).normal(i % 2, 1 + i, n) for i, n in enumerate(sizes)],
    st.lists(st.integers(2, 60), min_size=2, max_size=5),
    st.integers(0, 1000),
)


@given(samples)
def test_welchs_t_is_scipys(groups):
    ours, theirs = welch_t(*groups[:2]), stats.ttest_ind(*groups[:2], equal_var=False)
    assert [ours["statistic"], ours["df"], ours["p"]] == pytest.approx([theirs.statistic, theirs.df, theirs.pvalue])
    assert ours["difference_interval"] == pytest.approx(theirs.confidence_interval())


@pytest.mark.skipif("equal_var" not in stats.f_oneway.__doc__, reason="needs SciPy 1.16")
@given(samples)
def test_welchs_anova_is_scipys(groups):
    ours, theirs = welch_anova(groups), stats.f_oneway(*groups, equal_var=False)
    assert [ours["statistic"], ours["p"]] == pytest.approx([theirs.statistic, theirs.pvalue])
    assert 0 <= ours["effect_interval"][0] <= ours["effect_interval"][1] < 1


def test_students_sleep_data_gives_rs_values(data):
    """R's t.test(extra ~ group, data = sleep), which takes the two drugs as groups."""
    sleep = np.genfromtxt(data / "statistics/sleep.csv", delimiter=",", names=True)
    found = welch_t(sleep["drug1"], sleep["drug2"])
    assert [found["statistic"], found["df"], found["p"]] == pytest.approx([-1.8608, 17.776, 0.07939], rel=1e-4)
    assert found["difference_interval"] == pytest.approx([-3.3654832, 0.2054832])


def test_the_effects_are_those_worked_by_hand():
    groups = [np.array([1.0, 2, 3]), np.array([3.0, 4, 5]), np.array([5.0, 6, 7])]
    assert welch_t(*groups[:2])["effect"] == pytest.approx(-2 * (1 - 3 / 15))
    # The weights are all 3, so F is 12 / (1 + 2 × (2/3) / 8), and ω² is 2 (F − 1) / (2 (F − 1) + 9).
    found = welch_anova(groups)
    assert [found["statistic"], *found["df"], found["effect"]] == pytest.approx([72 / 7, 2, 4, 130 / 193])


def test_the_intervals_of_the_effects_cover_the_truth():
    rng = np.random.default_rng(0)
    g = [welch_t(rng.normal(1, 1, 12), rng.normal(0, 2, 25))["effect_interval"] for _ in range(400)]
    omega = [welch_anova([rng.normal(mean, 1, 15) for mean in (-0.6, 0, 0.6)])["effect_interval"] for _ in range(400)]
    for intervals, truth in ((g, 2.5**-0.5), (omega, 0.24 / 1.24)):
        assert 0.92 < np.mean([low <= truth <= high for low, high in intervals]) < 0.98


def test_too_few_people_or_no_spread_is_said_and_not_tested():
    same, varied = np.full(3, 0.3), np.array([0.1, 0.2, 0.4])
    assert "fewer than two" in welch_t(varied[:1], varied)["note"]
    assert "same value" in welch_t(same, same + 0.1)["note"] == welch_anova([same, varied, varied])["note"]
    assert welch_t(same, varied)["df"] == pytest.approx(2)


@pytest.mark.parametrize("label", ["{s}", "Day {s}", "2026-03-{day:02} 1{t}:00"])
def test_change_over_sessions_is_each_persons_last_less_their_first(tmp_path, label):
    scores = np.random.default_rng(1).random((3, 6, 3, 4)).round(3)  # groups, people, sessions, trials
    lines = [
        f"{g}{p},{'abc'[g]},{label.format(s=s + 1, day=p + 2 * s + 1, t=t)},{t + 1},{scores[g, p, s, t]}"
        for g, p, s, t in np.ndindex(scores.shape)
        if (g, p, s) != (0, 0, 2)
    ]
    (tmp_path / "t.csv").write_text("\n".join(["participant,group,session,trial,score", *lines]))
    found = {(t["test"], t["measure"], *t["groups"]): t for t in api.analyze_study(tmp_path / "t.csv", tmp_path).tests}
    means = scores.mean(axis=3)
    change = [own[:, 2] - own[:, 0] for own in (means[0, 1:], *means[1:])]
    assert found["change_t", "change in score", "a"]["p"] == pytest.approx(stats.ttest_1samp(change[0], 0).pvalue)
    theirs = stats.ttest_ind(change[0], change[2], equal_var=False)
    assert found["welch_t", "change in score", "a", "c"]["statistic"] == pytest.approx(theirs.statistic)
    assert found["welch_anova", "change in score", "a", "b", "c"]["p"] == pytest.approx(welch_anova(change)["p"])
    assert found["welch_t", "score", "b", "c"]["difference"] == pytest.approx(scores[1].mean() - scores[2].mean())


@pytest.mark.parametrize(
    ("design", "effect", "power", "textbook"),
    [
        ("between", 0.2, 0.8, 2 * 393),
        ("between", 0.5, 0.8, 2 * 64),
        ("between", 0.8, 0.9, 2 * 34),
        ("within", 0.5, 0.8, 34),
    ],
)
def test_the_people_needed_are_cohens(cli_json, tmp_path, design, effect, power, textbook):
    protocol = new_protocol(tmp_path, TWO, design=f'"{design}"')
    found = cli_json("study", "power", protocol, "--effect", effect, "--power", power, "--dropout", 0.5)
    assert found["participants"] == pytest.approx(textbook, rel=0.03)
    assert found["recruit"] == 2 * found["participants"]
    assert found["false_positives"] == pytest.approx(0.05, abs=0.004)


def test_three_groups_need_cohens_number_too(tmp_path):
    """Means that span 0.612 SD, with one half way, are his medium f of 0.25."""
    assert api.study_power(new_protocol(tmp_path, design='"between"'), 0.612).per_group == pytest.approx(52, abs=2)


@pytest.mark.parametrize(("effect", "message"), [(0, "more than 1,000,000"), (50, "standard deviations")])
def test_an_effect_that_makes_no_sense_is_refused(cli, tmp_path, effect, message):
    code, _, error = cli("study", "power", new_protocol(tmp_path), "--effect", effect)
    assert (code, message in error) == (2, True)
