"""Bands near 0 and 1, on simulated players who share no code with the controllers."""

import json

import bands
import numpy as np
import pytest

import evenmatch
from evenmatch.core.band import Band

ENDS = [Band(0.01, 0.04), Band(0.98, 0.995)]
HOLDING = ["auto", "elo", "staircase"]


@pytest.mark.parametrize("band", ENDS, ids=str)
@pytest.mark.parametrize("name", HOLDING)
def test_a_band_near_an_end_is_held(name, band):
    """Over so many trials, a player fails about 35 times at 0.98:0.995. Fewer would leave their rate to luck."""
    found = bands.mean_scores(name, band, seed=0, every=10 if name == "auto" else 4, trials=3000)
    assert band.contains(found).all(), found


@pytest.mark.extras
@pytest.mark.parametrize("band", ENDS, ids=str)
@pytest.mark.parametrize("name", HOLDING)
def test_a_player_who_cannot_reach_it_is_at_the_limit(name, band):
    assert bands.share_at_limit(name, band, seed=0) > 0.9


@pytest.mark.parametrize("name", ["elo", "staircase"])
def test_it_is_held_for_a_player_who_reaches_it_only_near_the_easiest(name):
    player = bands.Player("probit", aim=0.98, at=0.01, width=0.3, items=1)
    asked, *_ = bands.play(evenmatch.controller(name, (0.97, 0.99)), player, 10_000, np.random.default_rng(0))
    assert player.expected(asked[300:]).mean() == pytest.approx(0.98, abs=0.004)


@pytest.mark.parametrize("name", HOLDING)
def test_a_run_of_passes_is_no_reason_to_try_a_harder_level(name):
    controller = evenmatch.controller(name, (0.98, 0.995), levels=["easy", "hard"], start="easy")
    for _ in range(20):
        controller.tell(True)
        assert controller.ask() == "easy"


def test_a_long_spell_of_failure_is_not_held_against_the_player():
    controller = evenmatch.controller(band=(0.97, 0.99))
    for _ in range(200):
        controller.tell(False)
    assert controller.at_limit == "easiest"
    player = bands.Player("hazard", aim=0.98, at=0.4, width=0.1, items=1)
    asked, *_ = bands.play(controller, player, 1500, np.random.default_rng(0))
    assert 0.97 <= player.expected(asked[700:]).mean() <= 0.99


@pytest.mark.parametrize("band", [*ENDS, Band(0, 0), Band(1, 1)], ids=str)
@pytest.mark.parametrize("name", HOLDING)
def test_a_restored_controller_goes_on_alike(name, band):
    controller = evenmatch.controller(name, band, seed=0)
    for score in [0] * 12 + [1] * 12:
        again = evenmatch.restore(json.loads(json.dumps(controller.state(), allow_nan=False)))
        controller.tell(score), again.tell(score)
        assert again.state() == controller.state()


@pytest.mark.parametrize("name", ["fixed", "random"])
def test_a_baseline_takes_any_band(name):
    assert evenmatch.controller(name, ENDS[1]).band == ENDS[1]
