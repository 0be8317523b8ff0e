"""Any controller takes a band for one trial, as for a boss."""

import json

import numpy as np
import pytest
from scipy.stats import norm

import evenmatch

BOSS = (0.3, 0.4)
MAKERS = {name: lambda name=name: evenmatch.controller(name, seed=0) for name in evenmatch.registry.CONTROLLERS}
MAKERS["transformed"] = lambda: evenmatch.controller("staircase", up=1, down=3)
MAKERS["population"] = lambda: evenmatch.population(seed=0).controller("ada")
ADAPTIVE = [name for name in MAKERS if name not in ("fixed", "random")]


@pytest.mark.parametrize("name", ADAPTIVE)
def test_it_is_harder_for_a_lower_band_and_for_that_ask_alone(name):
    controller = MAKERS[name]()
    usual = controller.ask()
    assert controller.ask(band=(0.9, 1)) < usual < controller.ask(band=BOSS)
    with pytest.raises(evenmatch.InputError, match="back to front"):
        controller.ask(band=(0.4, 0.3))
    assert controller.ask() == controller.ask(band=(0.7, 0.9)) == usual
    assert controller.band == evenmatch.Band(0.7, 0.9)


@pytest.mark.parametrize("name", ["fixed", "random"])
def test_a_baseline_does_not_adapt_to_it(name):
    assert MAKERS[name]().ask(band=BOSS) == MAKERS[name]().ask()


@pytest.mark.parametrize("name", ADAPTIVE)
def test_bosses_get_their_band_and_leave_the_other_trials_in_theirs(name):
    controller, rng, chances = MAKERS[name](), np.random.default_rng(0), []
    for trial in range(150):
        chances.append(norm.cdf((0.6 - controller.ask(band=BOSS if trial % 3 == 2 else None)) / 0.2))
        controller.tell(rng.random() < chances[-1] if name == "transformed" else rng.binomial(10, chances[-1]) / 10)
    *usual, boss = np.reshape(chances[30:], (-1, 3)).mean(axis=0)
    assert usual == pytest.approx([0.8, 0.8], abs=0.08)
    assert boss == pytest.approx(0.35, abs=0.12)


@pytest.mark.parametrize("name", ["auto", "staircase", "elo", "rule2", "ppo"])
def test_a_game_that_always_gives_a_band_is_still_followed(name):
    controller, rng, chances = MAKERS[name](), np.random.default_rng(0), []
    for _ in range(120):
        chances.append(norm.cdf((0.25 - controller.ask(band=(0.45, 0.55))) / 0.2))
        controller.tell(rng.binomial(10, chances[-1]) / 10)
    assert np.mean(chances[40:]) == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize("name", ["auto", "staircase", "elo", "ppo"])
def test_a_save_between_the_ask_and_the_tell_keeps_it(name):
    (controller := MAKERS[name]()).ask(band=BOSS)
    twin, unaware = evenmatch.restore(json.loads(json.dumps(controller.state()))), MAKERS[name]()
    for one in controller, twin, unaware:
        one.tell(0.3)
    assert twin.state() == controller.state()
    assert controller.ask() > unaware.ask()
