"""The share of wins, the strength behind it, and an opponent's state."""

import json
from dataclasses import replace

import numpy as np
import pytest
import toy_games
import untrained
from hypothesis import given
from hypothesis import strategies as st
from needs import ROOT
from scipy.special import expit

import evenmatch
from evenmatch.core.band import Band
from evenmatch.opponents.handicapped import valuing_policy
from evenmatch.runtime.controllers.learned import decoded_policy

POLICY = untrained.for_game(toy_games.Tug, Band(-20, 20))
NO_STRENGTH = replace(POLICY, header=replace(POLICY.header, lateness=None))
VALUING = valuing_policy(POLICY, (np.zeros((8, 7), "f"), np.zeros(7, "f")))
SMOOTH = untrained.for_game(toy_games.SmoothTug, Band(-20, 20))


@pytest.mark.parametrize("aim", [0.3, 0.5, 0.7])
@pytest.mark.parametrize(("even_at", "steepness"), [(0.12, 25), (0.5, 5), (0.5, 40), (0.9, 20)])
def test_newcomers_win_their_share_of_their_first_twenty_rounds(aim, even_at, steepness):
    rng, wins = np.random.default_rng(0), []
    for _ in range(40):
        opponent = evenmatch.opponent(POLICY, player_wins=aim)
        for _ in range(20):
            wins.append(rng.random() < expit(steepness * (even_at - opponent.strength)))
            opponent.reset(final_lead=-1 if wins[-1] else 1)
    assert np.mean(wins) == pytest.approx(aim, abs=0.09)


@pytest.mark.parametrize(("limit", "rout"), [(400, 200), (5, 2.5), (1, 2)])
def test_a_rout_is_half_of_the_widest_lead_and_at_least_one_lead_scale(limit, rout):
    policy = replace(POLICY, header=replace(POLICY.header, band=Band(0, 1), band_limits=Band(-limit, limit)))
    assert evenmatch.opponent(policy, player_wins=0.5).band == Band(-rout, rout)


def test_the_strength_holds_within_a_round_and_follows_the_result():
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    for lead in (0, 9, -9):
        opponent.act([0, 0], lead)
        assert (opponent.strength, opponent.band) == (0.5, Band(-10, 10))
    with pytest.raises(ValueError, match="who won the round"):
        opponent.reset()
    opponent.reset(final_lead=-10)
    assert opponent.strength == pytest.approx(0.5 + 0.6 * 0.5 + 0.04 * 0.5)
    opponent.player_wins = 0.4
    assert opponent.strength == pytest.approx(0.8)
    opponent.player_wins = None
    assert (opponent.strength, opponent.band) == (None, Band(-10, 10))


@pytest.mark.parametrize("source", [POLICY, VALUING], ids=["strength", "handicap"])
def test_setting_a_dial_to_what_it_was_or_to_nonsense_changes_nothing(source):
    opponent = evenmatch.opponent(source, player_wins=0.5)
    opponent.reset(final_lead=-1)
    before = opponent.state()
    opponent.player_wins = 0.5
    for dial, value in ("player_wins", 50), ("band", (-99, 99)):
        with pytest.raises(ValueError, match=r"0\.\.1|band"):
            setattr(opponent, dial, value)
    assert opponent.state() == before


def test_a_band_that_is_set_before_each_round_still_shows_a_limit():
    opponent = evenmatch.opponent(POLICY)
    for _ in range(3):
        opponent.band = (-2, 2)
        opponent.reset(final_lead=-7)
    assert opponent.at_limit == "hardest"


@pytest.mark.parametrize(("pace", "repaid"), [({}, 0.1), ({"pace": 1}, 0.1), ({"pace": 2}, 0.04)])
@given(rating=st.floats(0, 1), surplus=st.floats(-5, 5), rounds=st.integers(0, 99))
def test_dials_with_an_elo_rating_keep_their_strength_and_surplus(pace, repaid, rating, surplus, rounds):
    elo = {"controller": "elo", "difficulty": rating, "trials": rounds}
    dials = {"band": None, "player_wins": 0.7, "surplus": surplus, "stuck": 3, "controller": elo} | pace
    opponent = evenmatch.restore(evenmatch.opponent(POLICY).state() | {"version": 1, "dials": dials})
    assert opponent.strength == pytest.approx(np.clip(rating + repaid * surplus, 0, 1))
    assert (opponent.state()["dials"]["surplus"], opponent.player_wins, opponent.at_limit) == (surplus, 0.7, "hardest")


@pytest.mark.parametrize("source", [POLICY, NO_STRENGTH], ids=["strength", "moving band"])
@pytest.mark.parametrize("dial", [{"player_wins": 0.5}, {"band": (-2, 2)}], ids=str)
@pytest.mark.parametrize(("final_lead", "limit"), [(-7, "hardest"), (7, "easiest")])
def test_it_says_when_a_player_is_beyond_it(source, dial, final_lead, limit):
    opponent, said = evenmatch.opponent(source, **dial), []
    for lead in [final_lead] * 9 + [-final_lead]:
        opponent.reset(final_lead=lead)
        said.append(opponent.at_limit)
    assert (said[:2], said[-2:]) == ([None, None], [limit, None])


@pytest.mark.parametrize(("final_lead", "weight"), [(-1, 0.46), (-10, 1), (-20, 1.6), (-99, 1.6)])
def test_a_wide_margin_moves_the_strength_further(final_lead, weight):
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    opponent.reset(final_lead=final_lead)
    assert opponent.strength == pytest.approx(min(0.5 + 0.6 * 0.5 * weight + 0.04 * 0.5, 1))


@pytest.mark.parametrize("source", [POLICY, SMOOTH, "fight", "rubber-band"], ids=["own", "smooth", "fight", "script"])
@given(dial=st.sampled_from([{"player_wins": 0.3}, {"band": (-4, 1)}]), leads=st.lists(st.integers(-5, 5), max_size=9))
def test_a_restored_opponent_goes_on_as_the_first_does(source, dial, leads):
    def play(opponent):
        seen, done = np.zeros(46 if isinstance(source, str) else 2), []
        for lead in leads:
            opponent.reset(final_lead=lead)
            done += [np.float32(opponent.act(seen, lead)).tolist() for _ in range(3)] + [
                opponent.at_limit,
                opponent.band,
            ]
        return done

    first = evenmatch.opponent(source, seed=1, **dial)
    play(first)
    # Most languages read every number in JSON as a float.
    state = json.loads(json.dumps(first.state()), parse_int=lambda text: int(float(text)))
    again = evenmatch.restore(state)
    assert again.state() == first.state()
    assert play(again) == play(first)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 99}, "upgrade evenmatch"),
        ({"policy": None}, "unknown opponent"),
        ({"policy": "abc"}, "damaged"),
        ({"dials": {}}, "lacks 'band'"),
        ({"dials": 3}, "damaged"),
        ({"seats": [["far"]]}, "seats"),
        ({"last_actions": [[0, 0]]}, "last action"),
        ({"generator": ["x", "1"]}, "damaged"),
        ({"generator": ["-1", "1"]}, "damaged"),
    ],
)
def test_a_damaged_state_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.restore(evenmatch.opponent(POLICY).state() | change)


def test_a_lead_that_is_not_named_is_refused_since_a_handicap_reads_it_the_other_way():
    with pytest.raises(ValueError, match="above 0 if the opponent won"):
        evenmatch.opponent(player_wins=0.5).reset(1)


def test_a_policy_for_one_band_says_how_to_get_the_dials():
    with pytest.raises(ValueError, match="train with no band"):
        evenmatch.opponent(untrained.for_game(toy_games.Tug), player_wins=0.5)


def test_a_state_of_an_old_release_has_the_policy_the_strength_and_the_surplus_that_were_stored():
    stored = json.loads((ROOT / "tests/stored/0.2/opponent.json").read_text())
    opponent = evenmatch.restore(stored)
    now = opponent.state()
    then_policy, now_policy = (decoded_policy(state["policy"]).to_bytes() for state in (stored, now))
    assert (now["format"], now["version"], now_policy) == ("evenmatch-opponent", 3, then_policy)
    assert (opponent.player_wins, now["dials"]["surplus"]) == pytest.approx((0.7, -1.1))
    assert opponent.strength == pytest.approx(0.176 - 0.1 * 1.1)


@pytest.mark.parametrize(("name", "successor"), [("fight-1", "fight"), ("strongest-1", "strongest")])
def test_a_retired_opponent_is_refused_by_name_and_plays_on_in_a_state(name, successor):
    with pytest.raises(ValueError, match=f"no longer on offer: use {successor},") as refusal:
        evenmatch.opponent(name)
    by_file = evenmatch.opponent(str(refusal.value).split("the file ")[1], seed=0)
    stored = evenmatch.restore(by_file.state() | {"opponent": name, "policy": None})
    assert (stored.state()["opponent"], stored.state()["policy"]) == (name, None)
    seen = np.zeros(46)
    assert [stored.act(seen, lead) for lead in range(-20, 20)] == [by_file.act(seen, lead) for lead in range(-20, 20)]
