"""The director, on simulated players whose setbacks the tests draw themselves."""

import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import poisson

import evenmatch
from evenmatch.runtime.director.belief import Newcomer, RateBelief


def play(pace, chance, seconds, rng):
    """Return the setbacks in so many seconds, in each of which one comes with `chance(dial)`."""
    setbacks = 0
    for _ in range(seconds):
        setbacks += (died := rng.random() < chance(pace.ask()))
        pace.tell(1, died)
    return setbacks


def at_rate(frames, setbacks=(3, 4, 21, 50), **options):
    pace, dials = evenmatch.director(20, (400, 150), **options), []
    for second in range(1, 61):
        pace.every = 5 if 30 < second < 40 else 20
        for frame in range(1, frames + 1):
            pace.tell(1 / frames, frame == frames and second in setbacks)
        dials.append(pace.ask())
    return dials


@pytest.mark.parametrize(("middle", "every"), [(180, 5), (330, 10)])
def test_it_holds_the_rate_of_a_weak_player_and_a_strong_one(middle, every):
    pace, rng = evenmatch.director(every, (150, 400)), np.random.default_rng(0)

    def chance(speed):
        return 0.25 * (speed / middle) ** 8 / (1 + (speed / middle) ** 8)

    play(pace, chance, 20 * every, rng)
    assert play(pace, chance, 200 * every, rng) == pytest.approx(200, rel=0.15)
    assert pace.at_limit is None


def test_one_stretch_is_weighed_by_poissons_law():
    belief = RateBelief(Newcomer(every=1e9))  # So long an aim leaves no drift and no mishaps.
    rates, before = belief._rates_at(0.7), belief.chances
    belief.learn(0.7, 3e9, 2, every=1e30)
    expected = before * poisson.pmf(2, rates * 3e9)
    assert belief.chances == pytest.approx(expected / expected.sum(), abs=1e-12)


def test_time_survived_makes_it_harder_and_a_setback_easier():
    assert (np.diff(at_rate(4, setbacks=())[:30]) < 0).all()
    assert at_rate(4, setbacks=(10,))[15] > at_rate(4, setbacks=())[15] + 10


@pytest.mark.parametrize("frames", [1, 7, 30, 144])
def test_it_gives_the_same_dial_at_any_frame_rate(frames):
    assert at_rate(frames) == pytest.approx(at_rate(60), abs=1e-6)


@pytest.mark.parametrize(("frame", "pause"), [(1 / 60, 5), (1 / 60, 86_400), (1.25, 600)])
def test_a_pause_is_ignored_but_not_a_setback_in_it(frame, pause):
    paused, unpaused = evenmatch.director(), evenmatch.director()
    for pace, seconds in (paused, pause), (unpaused, 0):
        for _ in range(3):
            for _ in range(40):
                pace.tell(frame)
            pace.tell(seconds, setbacks=1)
    assert paused.ask() == unpaused.ask() < 0.5 + 20 * frame * 0.03


@pytest.mark.parametrize("frames_before", [0, 1, 10])
def test_a_loading_screen_is_no_time_survived(frames_before):
    loaded, at_once = evenmatch.director(), evenmatch.director()
    for seconds in [1 / 60] * frames_before + [20] + [1 / 60] * 90 + [0.9, 80, 1 / 60]:
        loaded.tell(seconds)
        at_once.tell(seconds if seconds < 1 else 0)
    assert loaded.ask() == pytest.approx(at_once.ask())


def test_a_first_long_stretch_counts_if_the_game_goes_on_so():
    by_levels, by_lives = evenmatch.director(), evenmatch.director()
    for pace, first in (by_levels, (60, 0)), (by_lives, (400, 1)):
        pace.tell(*first)
        pace.tell(20, 1)
        assert pace.ask() > 0.6


@pytest.mark.parametrize("burst", [[(1 / 60, 1)] * 10, [(0.5, 1000)], [(1 / 60, 1)] * 300, [(5, 10)]])
def test_one_burst_of_hits_eases_the_dial_a_little_and_wipes_nothing(burst):
    hit, spared = evenmatch.director(), evenmatch.director()
    for pace, more in (hit, burst), (spared, []):
        for stretch in [(0.5, half % 60 == 30) for half in range(1200)] + more + [(0.5, 0)] * 120:
            pace.tell(*stretch)
    assert spared.ask() - 0.15 < hit.ask() < spared.ask()


@pytest.mark.parametrize("told_in", [0.1, 5])
def test_it_holds_the_rate_of_hits_that_come_four_at_a_time(told_in):
    pace, rng, hits, dials = evenmatch.director(5), np.random.default_rng(0), [], []
    for _ in range(round(3000 / told_in)):
        dials.append(pace.ask())
        hits.append(4 * rng.poisson(told_in / 20 * math.exp(8 * (dials[-1] - 0.4))))
        pace.tell(told_in, hits[-1])
    assert 3000 / sum(hits) == pytest.approx(5, rel=0.3)
    assert np.std(dials[len(dials) // 4 :]) < 0.1


def test_a_game_that_takes_to_long_stretches_is_believed_in_the_end():
    pace = evenmatch.director()
    for seconds in [1 / 60] * 100 + [30] * 12:
        pace.tell(seconds)
    assert pace.ask() > 0.8


def test_a_long_stretch_is_taken_to_be_at_the_dial_that_was_asked():
    told, untold = evenmatch.director(), evenmatch.director()
    for seconds in 40, 3, 90:
        told.tell(seconds, 1, told.ask())
        untold.tell(seconds, 1)
    assert told.ask() == pytest.approx(untold.ask())
    untold.tell(60, 0, difficulty=0)
    told.tell(60, 0, difficulty=1)
    assert told.ask() > untold.ask() + 0.1


@given(
    st.lists(st.tuples(st.floats(0, 1e9) | st.floats(0, 2), st.integers(0, 10**6) | st.integers(0, 1)), max_size=25),
    st.floats(0.001, 1e9),
    st.floats(0, 1),
)
def test_whatever_it_is_told_the_dial_keeps_to_its_speed_and_its_state_goes_on_alike(stretches, every, speed):
    pace = evenmatch.director(speed=speed)
    for seconds, setbacks in stretches:
        before, twin = pace.ask(), evenmatch.restore(json.loads(json.dumps(pace.state(), allow_nan=False)))
        began_again = twin.state()["motion"][-1] >= 100 * seconds > 0
        for one in pace, twin:
            one.tell(seconds, setbacks)
            one.every = every
        assert 0 <= pace.ask() <= 1
        assert abs(pace.ask() - before) <= speed * seconds + 1e-9 or began_again
        assert twin.state() == pace.state()


def test_a_peak_raises_the_rate_and_a_breather_lowers_it():
    pace, rng = evenmatch.director(10, speed=0.1), np.random.default_rng(1)

    def chance(dial):
        return min(0.1 * math.exp(6 * (dial - 0.4)), 1)

    play(pace, chance, 600, rng)
    for every in 3, 40, 10:
        pace.every = every
        play(pace, chance, 12, rng)
        assert abs(math.log(chance(pace.ask()) * every)) < 0.5


@pytest.mark.parametrize(("chance", "limit", "dial"), [(0.5, "easiest", 1), (0, "hardest", 1000)])
def test_it_says_when_a_player_is_beyond_the_dial_and_comes_back_for_another(chance, limit, dial):
    pace, rng = evenmatch.director(10, (1, 1000), log=True), np.random.default_rng(0)
    assert pace.at_limit is None
    play(pace, lambda _: chance, 900, rng)
    assert (pace.at_limit, pace.ask()) == (limit, dial)
    play(pace, lambda dial: min(0.1 * dial / 30, 0.9), 300, rng)
    assert pace.at_limit is None
    assert 15 < pace.ask() < 60


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda pace: pace.tell(-1), "seconds must be in"),
        (lambda pace: pace.tell(math.nan), "finite"),
        (lambda pace: pace.tell(1, -1), "setbacks must be a whole number"),
        (lambda pace: pace.tell(1, 0.5), "setbacks must be a whole number"),
        (lambda pace: pace.tell(1, 0, difficulty=7), "the difficulty must be in 150..400"),
        (lambda pace: setattr(pace, "every", 0), "seconds between setbacks"),
        (lambda pace: setattr(pace, "speed", 20), "a share of the scale"),
        (lambda pace: evenmatch.director(start=2), "the start"),
        (lambda pace: evenmatch.restore(pace.state() | {"chances": "AAAA"}), "damaged"),
        (lambda pace: evenmatch.restore(pace.state() | {"newcomer": [30, 0.5, 0.3, -7, 0.5]}), "damaged"),
        (lambda pace: evenmatch.restore(pace.state() | {"motion": [0, 9, 0, 0]}), "damaged"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(wrong, message):
    (pace := evenmatch.director(scale=(150, 400))).tell(0.3)
    before = pace.state()
    with pytest.raises(evenmatch.InputError, match=message):
        wrong(pace)
    assert pace.state() == before


def test_evaluate_sets_it_beside_a_tuned_rule(cli_json, tmp_path):
    flags = "--players", 6, "--minutes", 4, "--every", 10, "--family", "steady", "--family", "precise"
    ours, rule, fixed = cli_json("evaluate", "director", *flags, "--report", "report.html")["results"]
    assert ours["miss"] < rule["miss"] < fixed["miss"]
    assert ours["largest_step"] <= 0.03 + 1e-9
    assert [*ours["families"]] == ["steady", "precise"]
    assert "ramp and drop" in (tmp_path / "report.html").read_text(encoding="utf-8")
