import json
import math
import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import evenmatch
from evenmatch.registry import CONTROLLERS, SHIPPED

every_controller = pytest.mark.parametrize("name", [*CONTROLLERS, SHIPPED / "ppo-1.policy"], ids=[*CONTROLLERS, "file"])
scores = st.lists(st.floats(0, 1), max_size=20)


def asks(controller, scores):
    asked = []
    for score in scores:
        controller.tell(score)
        asked.append(controller.ask())
    return asked


@every_controller
@given(scores)
def test_it_starts_at_medium_stays_in_range_and_repeats_its_answer(name, scores):
    controller = evenmatch.controller(name, seed=0)
    assert controller.ask() == 0.5
    assert all(type(asked) is float and 0 <= asked <= 1 for asked in asks(controller, scores))
    assert controller.ask() == controller.ask()


@every_controller
@given(scores, scores)
def test_a_restored_controller_goes_on_as_the_original_does(name, before, after):
    controller = evenmatch.controller(name, seed=3)
    asks(controller, before)
    again = evenmatch.restore(json.loads(json.dumps(controller.state())))
    assert again.ask() == controller.ask()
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
    assert evenmatch.controller("ppo").state()["controller"] == "ppo-1"
    path = shutil.copy(SHIPPED / "ppo-1.policy", tmp_path / "mine.policy")
    state = evenmatch.controller(path).state()
    path.unlink()
    assert asks(evenmatch.restore(state), [1, 0.5]) == asks(evenmatch.controller("ppo"), [1, 0.5])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer release"),
        ({"controller": str(SHIPPED / "ppo-1.policy")}, "unknown controller"),
        ({"difficulty": math.nan}, "difficulty"),
        ({"policy": "UEs="}, "cut off"),
        ({"version": None}, "not a controller's state"),
    ],
)
def test_a_bad_state_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.restore(evenmatch.controller("rule2").state() | change)


def test_an_unknown_name_gets_the_nearest_known_one():
    with pytest.raises(ValueError, match="did you mean 'proportional'"):
        evenmatch.controller("proportinal")
