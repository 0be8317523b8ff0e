"""A test that sends more newcomers to the arms that do better."""

import arms as benchmark
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from owning import ITEMS, Quiz, on_postgresql_in_extras
from scipy import stats

from evenmatch.store.favouring import favoured

ARMS = "[arms.a]\n[arms.b]\nband = [0.8, 0.95]\n"
FAVOUR = ITEMS + 'favour = "return_after_1_day"\n'


def returns(players, rate):
    return players, players * rate, players * rate


def test_the_chance_of_two_arms_is_that_worked_by_hand():
    """Each arm's effect is ±20 / 1030, and their difference has half of a variance of 2 × 0.25 / 1030."""
    chances = favoured("ab", [{"a": returns(1000, 0.51), "b": returns(1000, 0.49)}])
    assert chances["a"] == pytest.approx(0.05 + 0.9 * stats.norm.cdf(20 / 1030 / (0.25 / 1030) ** 0.5), abs=0.015)


def test_the_split_stays_even_while_an_arm_has_few_outcomes():
    assert favoured("ab", [{"a": returns(1000, 0.9), "b": returns(29, 0)}]) == {"a": 0.5, "b": 0.5}


def test_an_arm_is_not_credited_with_the_keen_audience_that_it_happened_to_get():
    keen, dull = {"a": returns(900, 0.6), "b": returns(100, 0.7)}, {"a": returns(100, 0.1), "b": returns(900, 0.2)}
    assert favoured("ab", [keen, dull])["b"] > 0.9


@given(st.lists(st.dictionaries(st.sampled_from("abcde"), st.builds(returns, st.integers(0, 10**6), st.floats(0, 1)))))
def test_the_chances_add_up_and_each_arm_keeps_its_floor(phases):
    chances = list(favoured("abcd", phases).values())
    assert (sum(chances), min(chances) >= 0.025) == (pytest.approx(1), True)


def test_five_arms_lose_under_half_of_what_an_even_split_does():
    rng, gains = np.random.default_rng(2), np.linspace(0.75, 1, 5)
    assert np.mean([benchmark.loss_beside_an_even_split(rng, gains, np.ones(30), 20_000) for _ in range(10)]) < 0.4


def test_equal_arms_seldom_differ_while_the_audience_changes():
    rng = np.random.default_rng(2)
    assert sum(benchmark.ever_differs(rng, 3, 6000, 20) for _ in range(60)) <= 3


@on_postgresql_in_extras
def test_the_service_favours_the_better_arm_across_a_restart_until_it_is_told_not_to(offer, monkeypatch):
    def chances():
        return [arm["chance"] for arm in quiz.summary()["arms"]]

    (quiz := Quiz(offer, monkeypatch)).restart(FAVOUR + ARMS)
    drawn = {f"p{i}": quiz.play(f"p{i}") for i in range(100)}
    quiz.hours = 30
    for player in (player for player, arm in drawn.items() if arm == "b"):
        quiz.play(player, 1)
    quiz.play("too soon")
    assert chances() == [0.5, 0.5]
    quiz.hours = 49
    assert [quiz.play(f"n{i}") for i in range(30)].count("b") >= 22
    quiz.restart(FAVOUR + ARMS)
    assert chances() == pytest.approx([0.05, 0.95], abs=0.01)
    assert [quiz.play(player) for player in ("p0", "p1", "p2")] == [drawn["p0"], drawn["p1"], drawn["p2"]]
    quiz.restart(ITEMS + ARMS)
    assert (chances(), [(test["number"], test["favour"]) for test in quiz.summary()["tests"]]) == (
        [0.5, 0.5],
        [(1, None)],
    )


def test_an_unknown_outcome_is_refused(offer):
    with pytest.raises(ValueError, match="did you mean 'return_after_1_day'"):
        offer(ITEMS + 'favour = "return_after_1_days"\n' + ARMS)
