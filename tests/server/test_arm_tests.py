"""The record of a game's A/B tests, through restarts with edited files."""

import collections
import contextlib

import numpy as np
import pytest
from owning import BEGAN, ITEMS, Quiz, on_postgresql_in_extras

from evenmatch.store import Database, arm_tests

TWO = ITEMS + "[arms.usual]\n[arms.gentle]\nband = [0.8, 0.95]\n"


@pytest.fixture
def quiz(offer, monkeypatch):
    return Quiz(offer, monkeypatch)


def cohort(quiz, prefix, come_back):
    """They play once, and again the next day if they `come_back`. Two days pass. Gives how many drew each arm."""
    drawn = collections.Counter(quiz.play(f"{prefix}{i}", 1) for i in range(8))
    quiz.hours += 30
    for i in range(8 * come_back):
        quiz.play(f"{prefix}{i}", 1)
    quiz.hours += 18
    return drawn


def returns(quiz):
    return {arm["name"]: arm["outcomes"]["return_after_1_day"] for arm in quiz.summary()["arms"]}


@on_postgresql_in_extras
def test_outcomes_are_those_worked_by_hand_and_wait_until_they_are_settled(quiz):
    def outcomes(hours):
        quiz.hours = hours
        (arm,) = quiz.summary()["arms"]
        return [(one["players"], one["mean"]) for one in arm["outcomes"].values()]

    quiz.restart(ITEMS + "[arms.only]")
    # Ada's running means, from her fifth trial, are 0.8 and 0.67.
    quiz.play("ada", 1, 1, 1, 1, 0, 0), quiz.play("bo", 1), quiz.play("cy")
    assert outcomes(2) == [(0, None)] * 4
    quiz.play("ada", 1, 1)
    assert outcomes(30) == [(1, 0.5), (3, pytest.approx((4 + 1 + 0) / 3)), (0, None), (0, None)]
    quiz.play("ada", 1)
    outcomes(49), quiz.play("cy", 1)
    assert outcomes(7.5 * 24)[2:] == [(3, pytest.approx(1 / 3)), (0, None)]
    quiz.play("bo", 1), quiz.play("late", 1)
    assert outcomes(8 * 24)[3] == (3, pytest.approx(1 / 3))


def test_an_added_arm_is_set_against_those_who_joined_with_it_even_at_the_top_of_the_file(quiz):
    quiz.restart(ITEMS + "[arms.usual]")
    cohort(quiz, "fan", come_back=True)
    quiz.restart(ITEMS + "[arms.same]\n[arms.usual]")
    later = cohort(quiz, "ad", come_back=False)
    usual, same = returns(quiz).values()
    assert (usual["players"], usual["mean"]) == (8 + later["usual"], pytest.approx(8 / (8 + later["usual"])))
    assert (same["players"], same["baseline"]["players"]) == (later["same"], later["usual"])
    assert not same["baseline"]["mean"]


@on_postgresql_in_extras
@pytest.mark.parametrize("rest", ["[arms.usual]", "[arms.gentle]\nband = [0.8, 0.95]"], ids=["other", "baseline"])
def test_a_pause_leaves_out_of_both_arms_whoever_joined_during_it_or_had_not_settled_before_it(quiz, rest):
    quiz.restart(TWO)
    counted = cohort(quiz, "before", come_back=True)
    unsettled = collections.Counter(quiz.play(f"eve{i}", 1) for i in range(8))
    quiz.restart(ITEMS + rest)
    (left,) = during = cohort(quiz, "during", come_back=False)
    for i in range(8):
        quiz.play(f"eve{i}", 0)
    quiz.restart(TWO)
    after = cohort(quiz, "after", come_back=True)
    (test,), gentle = quiz.summary()["tests"], returns(quiz)["gentle"]
    counted += after
    assert (gentle["players"], gentle["baseline"]["players"]) == (counted["gentle"], counted["usual"])
    assert {gentle["mean"], gentle["baseline"]["mean"]} <= {1, None}
    assert {arm["name"]: arm["players"] for arm in test["arms"] if arm["players"]} == counted + unsettled + during
    (paused,), day = [arm for arm in test["arms"] if arm["name"] != left], 86_400
    assert paused["trials"] == 2 * counted[paused["name"]] + unsettled[paused["name"]]
    assert paused["offered"] == [[(began := BEGAN.timestamp()), began + 2 * day], [began + 4 * day, None]]


@on_postgresql_in_extras
def test_an_ended_test_never_changes(quiz):
    quiz.restart(TWO)
    cohort(quiz, "p", come_back=True)
    running = quiz.summary()["arms"]
    quiz.restart(ITEMS)
    (ended,) = quiz.summary()["tests"]
    assert [arm | {"offered": 0} for arm in ended["arms"]] == [arm | {"offered": 0, "chance": 0} for arm in running]
    assert ([arm["name"] for arm in running], ended["ended_at"] - ended["began_at"]) == (["usual", "gentle"], 48 * 3600)
    assert quiz.play("newcomer", 1) is None
    for text in (ITEMS, TWO, "band = [0.1, 0.2]\n" + TWO):
        quiz.hours += 60
        quiz.restart(text)
        cohort(quiz, "p", come_back=True)
        assert quiz.summary()["tests"][0] == ended
    quiz.client.delete("/v1/players?player=p0", headers=quiz.client.owner).raise_for_status()
    assert quiz.summary()["tests"][0] == ended


@pytest.mark.parametrize(
    "edited",
    [
        TWO.replace("0.95", "0.9"),
        TWO + 'controller = "random"',
        "band = [0.5, 0.6]\n" + TWO,
        'controller = "fixed"\n' + TWO,
        TWO.replace("usual", "new"),
    ],
    ids=["its band", "its controller", "the game's band", "the game's controller", "another baseline"],
)
def test_an_edit_ends_the_test_under_its_old_settings_and_begins_another(quiz, edited):
    quiz.restart(TWO)
    quiz.play("ada", 1)
    quiz.restart(edited)
    quiz.play("ada", 0)
    old, new = quiz.summary()["tests"]
    assert [(arm["band"], arm["controller"]) for arm in old["arms"]] == [
        ([0.7, 0.9], "population"),
        ([0.8, 0.95], "population"),
    ]
    assert [sum(arm["trials"] for arm in test["arms"]) for test in (old, new)] == [1, 0]
    assert (old["ended_at"], new["ended_at"]) == (new["began_at"], None)


def test_a_restart_another_order_or_a_setting_that_no_arm_uses_changes_nothing(quiz):
    quiz.restart(TWO)
    quiz.play("ada", 1)
    before, quiz.hours = quiz.summary(), 1
    quiz.restart("band = [0.1, 0.2]\n" + ITEMS + "[arms.gentle]\nband = [0.8, 0.95]\n[arms.usual]\nband = [0.7, 0.9]")
    assert quiz.summary() == before


def test_arms_are_drawn_evenly_and_a_seed_repeats_them(db):
    with contextlib.closing(Database(db)) as database, database.writing() as connection:
        arm_tests.offer(connection, "quiz", {"a": {}, "b": {}, "c": {}}, 0)
        first, again = (
            [arm_tests.draw(connection, "quiz", rng, 0)["arm"] for _ in range(600)]
            for rng in map(np.random.default_rng, (1, 1))
        )
    assert first == again
    assert [first.count(arm) for arm in "abc"] == pytest.approx([200] * 3, abs=35)
