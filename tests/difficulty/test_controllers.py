import doctest
import json
import math
import shutil

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import evenmatch
from evenmatch.core.band import Band
from evenmatch.registry import CONTROLLERS, SHIPPED, controllers
from evenmatch.runtime.controllers import learned
from evenmatch.runtime.policy import Header, Policy


def a_task_policy():
    rng, names = np.random.default_rng(0), learned.BELIEF_OBSERVATIONS
    header = Header("controller", "task", 1, names, names, learned.BELIEF_ACTIONS, Band(0.7, 0.9), Band(0, 1))
    return Policy(header, [(rng.normal(0, 0.02, (len(names), 1)), np.zeros(1))], np.zeros(1))


ALL = {name: name for name in CONTROLLERS if name != "auto"} | {
    "file": SHIPPED / "ppo-1.policy",
    "task": a_task_policy(),
}
ADAPTIVE = {name: ALL[name] for name in ("bayes", "rule2", "proportional", "staircase", "elo", "task")}
every_controller = pytest.mark.parametrize("name", ALL.values(), ids=list(ALL))
every_adaptive_controller = pytest.mark.parametrize("name", ADAPTIVE.values(), ids=list(ADAPTIVE))
UNITS = [
    {},
    {"scale": (1000, 100)},
    {"scale": (-3e-9, 7e-9)},
    {"levels": ["easy", "normal", "hard"]},
    {"scale": (100, 0.01), "log": True},
]
scores = st.lists(st.floats(0, 1) | st.booleans(), max_size=20)


def asks(controller, scores):
    asked = []
    for score in scores:
        controller.tell(score)
        asked.append(controller.ask())
    return asked


@every_controller
@given(scores)
def test_it_starts_near_medium_stays_in_range_and_repeats_its_answer(name, scores):
    controller = evenmatch.controller(name, seed=0)
    assert controller.ask() == pytest.approx(0.5, abs=0.15)
    assert all(type(asked) is float and 0 <= asked <= 1 for asked in asks(controller, scores))
    assert controller.ask() == controller.ask()


@every_controller
@settings(max_examples=20)
@given(scores, scores, st.sampled_from(UNITS))
def test_a_restored_controller_goes_on_as_the_original_does(name, before, after, units):
    controller = evenmatch.controller(name, seed=3, **units)
    asks(controller, before)
    again = evenmatch.restore(json.loads(json.dumps(controller.state())))
    assert (again.ask(), again.at_limit) == (controller.ask(), controller.at_limit)
    assert asks(again, after) == asks(controller, after)
    assert again.state() == controller.state()


@every_controller
@pytest.mark.parametrize("bad", [math.nan, math.inf, -0.01, 1.01, "0.5", [0.5]])
def test_a_bad_score_or_difficulty_changes_nothing(name, bad):
    controller = evenmatch.controller(name)
    state = controller.state()
    with pytest.raises(ValueError, match="the score"):
        controller.tell(bad)
    with pytest.raises(ValueError, match="the difficulty"):
        controller.tell(0.5, difficulty=bad)
    assert controller.state() == state


@every_controller
def test_true_and_false_count_as_one_and_zero(name):
    flags, numbers = (evenmatch.controller(name, seed=0) for _ in range(2))
    assert asks(flags, [True, np.False_, np.float32(0.5)]) == asks(numbers, [1, 0, 0.5])


@every_controller
@pytest.mark.parametrize("band", [(0.9, 0.7), (70, 90), (0.7, math.nan)])
def test_a_bad_band_is_refused(name, band):
    with pytest.raises(ValueError, match="band"):
        evenmatch.controller(name, band)


@every_controller
def test_a_scale_changes_only_the_units(name):
    unit, milliseconds = evenmatch.controller(name, seed=0), evenmatch.controller(name, seed=0, scale=(1000, 100))
    unit.tell(1, difficulty=0.25)
    milliseconds.tell(1, difficulty=775)
    results = [1, 0.4, 0.8, 0.95, 0]
    assert asks(milliseconds, results) == pytest.approx([1000 - 900 * asked for asked in asks(unit, results)])


@every_controller
@pytest.mark.parametrize("units", UNITS)
def test_telling_the_difficulty_that_was_asked_changes_nothing(name, units):
    told, untold = (evenmatch.controller(name, seed=0, **units) for _ in range(2))
    for score in [1, 0.95, 0.95, 0.3, 1, 1]:
        told.tell(score, difficulty=told.ask())
        untold.tell(score)
    assert told.state() == untold.state()


@every_controller
def test_it_starts_where_it_is_told_to(name):
    assert evenmatch.controller(name, scale=(1000, 100), start=900).ask() == 900
    assert evenmatch.controller(name, levels=range(2, 16), start=2).ask() == 2


@every_adaptive_controller
@pytest.mark.parametrize(
    ("units", "ends"), [(UNITS[1], (1000, 100)), (UNITS[3], ("easy", "hard")), ({"levels": [8, 4]}, (8, 4))]
)
@pytest.mark.parametrize("score", [0, 1])
def test_after_a_thousand_extreme_scores_it_says_so_and_soon_leaves_the_limit(name, units, ends, score):
    controller = evenmatch.controller(name, **units)
    assert controller.at_limit is None
    asks(controller, [score] * 50)
    size = len(json.dumps(controller.state()))
    assert set(asks(controller, [score] * 950)) == {ends[score]}
    assert controller.at_limit == ("easiest", "hardest")[score]
    assert len(json.dumps(controller.state(), allow_nan=False)) < 1.2 * size
    assert any(asked != ends[score] for asked in asks(controller, [1 - score] * 10))
    assert controller.at_limit != ("easiest", "hardest")[score]


@every_adaptive_controller
@pytest.mark.parametrize("band", [(0.2, 0.4), (0.6, 0.7), (0.85, 0.95)])
def test_it_finds_any_band_for_a_player_whose_score_is_one_less_the_difficulty(name, band):
    controller = evenmatch.controller(name, band)
    for _ in range(80):
        controller.tell(1 - controller.ask())
    assert band[0] - 1e-6 <= 1 - controller.ask() <= band[1] + 1e-6


@pytest.mark.parametrize("band", [Band(0.01, 0.04), Band(0.98, 0.995)], ids=str)
@pytest.mark.parametrize(
    ("name", "settings"),
    [("rule1", {}), ("rule2", {}), ("proportional", {}), ("staircase", {"down": 3}), ("policy", {})],
)
def test_a_rule_or_policy_refuses_a_band_near_an_end_but_a_stored_one_opens(name, settings, band):
    source = a_task_policy() if name == "policy" else name
    with pytest.raises(ValueError, match=f"{name} cannot hold the band {band}"):
        evenmatch.controller(source, band, **settings)
    stored = evenmatch.controller(source, **settings).state() | {"band": [*band]}
    assert evenmatch.restore(stored).state() == stored


def test_a_player_who_is_in_the_band_at_a_limit_is_not_stuck():
    controller = evenmatch.controller("rule2", start=1)
    assert asks(controller, [0.8] * 5) == [1] * 5
    assert controller.at_limit is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scale": (3, 3)}, "must differ"),
        ({"scale": (0, math.inf)}, "finite"),
        ({"scale": 5}, "two numbers"),
        ({"scale": (0, 1), "levels": [1, 2]}, "not both"),
        ({"levels": "easy"}, "a list"),
        ({"levels": {"easy", "hard"}}, "easiest first"),
        ({"levels": ["easy"]}, "at least two"),
        ({"levels": ["easy", "easy"]}, "each of them once"),
        ({"levels": [None, 1]}, "finite number"),
        ({"levels": ["easy", "hard"], "start": "Easy"}, "'easy', 'hard'"),
        ({"start": 2}, "the start must be in 0..1"),
        ({"down": 2}, "unknown setting"),
    ],
)
def test_bad_units_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.controller(**options)


def test_elo_moves_its_rating_by_the_surprise():
    controller = evenmatch.controller("elo")
    # The rating is 0.5 + 0.125 ln 4, so a win at that difficulty was expected half of the time.
    controller.tell(1, difficulty=0.5 + 0.125 * math.log(4))
    assert controller.ask() == pytest.approx(0.5 + 0.4 * 0.5)


def test_rule_two_moves_by_whole_levels():
    assert asks(evenmatch.controller("rule2", levels=np.array([5, 9, 13])), [1, 1, 0.8, 0, 0]) == [13, 13, 13, 9, 5]


def test_rule_two_steps_by_a_tenth_outside_the_band():
    assert asks(evenmatch.controller("rule2"), [1, 0.91, 0.9, 0.7, 0.69]) == [0.6, 0.7, 0.7, 0.7, 0.6]
    assert asks(evenmatch.controller("rule2", band=(0.4, 0.6)), [0.7]) == [0.6]


def test_the_proportional_rule_follows_its_formula_from_the_difficulty_played():
    controller = evenmatch.controller("proportional")
    assert asks(controller, [1, 0.81, 0, 0]) == pytest.approx([0.60355, 0.60355, 0.1621, 0])
    controller.tell(0.5, difficulty=0.62)
    assert controller.ask() == pytest.approx(0.62 + 0.545 * (0.5 - 0.81))


def test_the_papers_controller_follows_the_score_and_refuses_another_band():
    assert asks(evenmatch.controller("ppo"), [0.4])[0] < 0.5 < asks(evenmatch.controller("ppo"), [1])[0]
    with pytest.raises(ValueError, match=r"trained for the band 0\.7:0\.9 alone"):
        evenmatch.controller("ppo", band=(0.5, 0.7))


def test_a_state_names_the_version_and_outlives_its_policy_file(tmp_path):
    assert [evenmatch.controller(name).state()["controller"] for name in ("ppo", "auto")] == ["ppo-1", "bayes-1"]
    path = shutil.copy(SHIPPED / "ppo-1.policy", tmp_path / "mine.policy")
    state = evenmatch.controller(path).state()
    path.unlink()
    assert asks(evenmatch.restore(state), [1, 0.5]) == asks(evenmatch.controller("ppo"), [1, 0.5])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "newer release"),
        ({"format": "evenmatch-other"}, "unknown format"),
        ({"controller": str(SHIPPED / "ppo-1.policy")}, "unknown controller"),
        ({"difficulty": math.nan}, "difficulty"),
        ({"policy": "UEs="}, "cut off"),
        ({"version": None}, "version must be a whole number"),
        ({"settings": 3}, "damaged"),
    ],
)
def test_a_bad_state_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.restore(evenmatch.controller("rule2").state() | change)


def test_an_unknown_name_gets_the_nearest_known_one():
    with pytest.raises(ValueError, match="did you mean 'proportional'"):
        evenmatch.controller("proportinal")


@every_adaptive_controller
def test_on_a_logarithmic_scale_it_does_what_it_does_on_the_logarithm(name):
    scores = [1, 0.9, 0.2, 1, 0.5, 1, 1]
    powers = asks(evenmatch.controller(name, scale=(2, -2)), scores)
    assert asks(evenmatch.controller(name, scale=(100, 0.01), log=True), scores) == pytest.approx(
        10 ** np.array(powers)
    )


def test_a_scale_that_spans_decades_gets_a_hint_once(recwarn):
    with pytest.warns(UserWarning, match="spans decades.*log=True"):
        state = evenmatch.controller(scale=(100, 0.01)).state()
    evenmatch.restore(state), evenmatch.controller(scale=(100, 0.01), log=False), evenmatch.controller(scale=(1, 100))
    assert not recwarn.list
    with pytest.raises(ValueError, match="above 0"):
        evenmatch.controller(scale=(0, 100), log=True)


def test_only_a_logarithmic_state_is_too_new_for_the_first_release():
    assert [evenmatch.controller(scale=(1, 9), log=log).state()["version"] for log in (False, True)] == [1, 2]


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(controllers) == (0, 3)
