"""A game's own script as a rival."""

import json
import runpy

import numpy as np
import pytest
from gymnasium import spaces
from needs import ROOT

import evenmatch

SPACES = [
    spaces.Discrete(5, start=-2),
    spaces.MultiDiscrete([2, 3]),
    spaces.MultiBinary(3),
    spaces.Box(np.float32([-1, 0]), np.float32([1, 8])),
    spaces.Dict(fire=spaces.Discrete(2), turn=spaces.Discrete(3)),
]


def as_shown(observation):
    return observation


def after(final_leads, space):
    rival = evenmatch.opponent(as_shown, action_space=space, seed=0)
    for lead in final_leads:
        rival.reset(final_lead=lead)
    return rival


@pytest.mark.parametrize("space", SPACES, ids=str)
def test_at_full_strength_it_is_the_script_and_at_any_other_it_keeps_to_the_space(space):
    space.seed(0)
    best, weak = after([-1] * 3, space), after([1], space)
    for _ in range(50):
        action = space.sample()
        assert spaces.flatten(space, best.act(action)) == pytest.approx(spaces.flatten(space, action), abs=1e-5)
        assert space.contains(weak.act(action))


def test_at_half_strength_it_is_late_inattentive_and_inexact_by_the_stated_amounts():
    rival, meant = after([], 3), np.arange(20_000) % 2
    played = np.array([rival.act(action) for action in meant])
    fresh, right = (1 - 0.5 * 0.25) / (1 + 3 * 0.25), np.exp(3) / (np.exp(3) + 2)
    assert np.mean(played == 2) == pytest.approx((1 - right) / 2, abs=0.01)
    assert np.mean(played[1:] != played[:-1]) < fresh
    assert np.mean(played == meant) > fresh * right


def test_the_games_mask_wins_over_the_script():
    rival = after([-1] * 3, 3)
    assert {rival.act(0, mask=[False, True, True]) for _ in range(30)} == {1, 2}


def test_each_seat_is_late_with_its_own_last_action():
    rival = after([], 50)
    played = np.array([[rival.act(seat, seat=seat) for seat in range(3)] for _ in range(400)])
    assert all(np.isin(played[:, seat], [*{0, 1, 2} - {seat}]).mean() < 0.1 for seat in range(3))


@pytest.mark.parametrize("space", SPACES, ids=str)
def test_a_save_goes_on_with_the_script_and_says_so_without_it(space):
    rival, action = after([1, -2], space), space.sample()
    rival.act(action, seat=1)
    state = json.loads(json.dumps(rival.state()))
    again = evenmatch.restore(state, as_shown)
    for seat in [0, 1] * 10:
        ours, theirs = (spaces.flatten(space, one.act(action, seat=seat)) for one in (again, rival))
        assert ours == pytest.approx(theirs)
    with pytest.raises(ValueError, match="needs that AI again"):
        evenmatch.restore(state)


@pytest.mark.parametrize(("space", "action"), [(3, 3), (3, "up"), (3, None), ({"low": [0], "high": [1]}, [np.nan])])
def test_an_action_outside_the_space_is_refused_and_changes_nothing(space, action):
    rival = after([], space)
    before = rival.state()
    with pytest.raises(ValueError, match="the script's action"):
        rival.act(action)
    assert rival.state() == before


@pytest.mark.parametrize(
    ("options", "message"), [({}, "needs an action_space"), ({"action_space": 3, "band": (0, 1)}, "cannot hold a band")]
)
def test_what_a_script_needs_and_cannot_do_is_named(options, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.opponent(as_shown, **options)


def test_three_cars_that_share_a_dial_give_a_simulated_beginner_half_of_the_first_places():
    race, names, firsts = runpy.run_path(ROOT / "examples/race.py"), ("red", "green", "blue"), []
    game = race["Race"](names)
    rival = evenmatch.opponent(race["autopilot"], action_space=game.action_space("red"), seed=0)
    for seed in range(10):
        seen, player = game.reset(seed=seed)[0], race["Beginner"]()
        while game.agents:
            actions = {name: rival.act(seen[name], seat=seat) for seat, name in enumerate(names)}
            seen, *_, infos = game.step(actions | {"human": player(seen["human"])})
        rival.reset(final_lead=-infos["human"]["lead"])
        firsts.append(infos["human"]["lead"] > 0)
    assert 3 <= sum(firsts) <= 7
