"""The handicap, on a game made up for it: each move's value is true, and the results follow from the losses."""

import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import evenmatch
from evenmatch.runtime.handicap import ladder, moves

WIN, BLOCK = {"win": 1.0, "a": 0.5, "b": 0.45}, {"block": 0.5, "a": 0.0, "b": 0.0}


def race(rival, slips, rng, observed=True):
    """Each side makes eight moves, each of which costs up to 1 in log-odds. Gives the player's result."""
    lead = 0.0
    for sign in (1, -1) * 8:
        costs = np.append(0, rng.uniform(0, 1, 4))
        values = dict(enumerate((1 / (1 + np.exp(costs))).tolist()))
        move = rival.choose(values) if sign < 0 else int(rng.integers(5)) * (rng.random() < slips)
        if sign > 0 and observed:
            rival.observe(values, move)
        lead -= sign * costs[move]
    rival.finish(result := float(lead > rng.logistic(0, 0.5)))
    return result


def shown(values, played, times=20, **options):
    rival = evenmatch.handicap(seed=0, **options)
    for number in range(times):
        rival.observe(values, played[number % len(played)])
    return rival


def rate(rival, values, move, shallow=None, times=300):
    """Each time from the same state, but for the seed."""
    state = rival.state()
    return np.mean([evenmatch.restore(state | {"seed": seed}).choose(values, shallow) == move for seed in range(times)])


@pytest.mark.parametrize(("aim", "slips"), [(0.3, 0.3), (0.5, 0.15), (0.5, 0.9), (0.7, 0.5)])
def test_newcomers_win_their_share_of_their_first_ten_games(aim, slips):
    rng, rivals = np.random.default_rng(0), [evenmatch.handicap(aim, seed=seed) for seed in range(12)]
    assert np.mean([race(rival, slips, rng) for rival in rivals for _ in range(10)]) == pytest.approx(aim, abs=0.06)


def test_moves_make_the_first_game_even_and_results_alone_get_there_later():
    rng = np.random.default_rng(0)
    seen, unseen = (
        [race(evenmatch.handicap(seed=i), 1, rng, observed) for i in range(60)] for observed in (True, False)
    )
    assert np.mean(unseen) < 0.15 < 0.3 < np.mean(seen)
    rival = evenmatch.handicap(seed=0)
    assert np.mean([race(rival, 1, rng, observed=False) for _ in range(60)]) == pytest.approx(0.5, abs=0.07)
    assert rival.skill is None


def test_playing_well_pays():
    rng, rival = np.random.default_rng(0), evenmatch.handicap(seed=0)
    bad = rng.random(150) < 0.5
    results = np.array([race(rival, 0.2 + 0.4 * careless, rng) for careless in bad])
    assert results[~bad].mean() - results[bad].mean() > 0.25


def test_skill_is_one_less_the_share_of_random_plays_loss():
    values = {"best": 0.5, "poor": 0.4}
    assert shown(values, ["best"]).skill == pytest.approx(1)
    assert shown(values, ["best", "best", "best", "poor"]).skill == pytest.approx(0.5)
    assert shown(values, ["poor"]).skill == 0


def test_skill_gives_credit_for_taking_wins_and_making_blocks():
    """Both choose at random in quiet positions, where little is at stake. One also takes each win."""
    careful, careless = evenmatch.handicap(), evenmatch.handicap()
    for quiet, sharp in zip("abab", ("win", "win", "other", "other"), strict=True):
        for rival, move in ((careful, "win"), (careless, sharp)):
            rival.observe({"a": 0.5, "b": 0.48}, quiet)
            rival.observe({"win": 1.0, "other": 0.5}, move)
    assert (careful.skill > 0.8, careless.skill) == (True, pytest.approx(0, abs=1e-6))


def test_a_scale_is_the_lead_that_wins_three_games_in_four():
    chances, leads = moves.Position.of({0: 0.75, 1: 0.1}, None, None), moves.Position.of({0: 300, 1: -600}, None, 300)
    assert chances.leads == pytest.approx(leads.leads)
    assert leads.losses[0] == pytest.approx([0, math.asinh(math.log(3)) + math.asinh(math.log(9))])


@pytest.mark.parametrize(("values", "needed"), [(WIN, "win"), (BLOCK, "block")])
@pytest.mark.parametrize("looks", [True, False])
def test_it_passes_a_win_or_a_block_no_more_often_than_the_player(values, needed, looks):
    for played, most in (([needed], 0), ([needed, needed, needed, "a"], 0.25)):
        rival = shown({"best": 0.6, "poor": 0.3}, ["poor"], times=100)
        for number in range(20):
            rival.observe(values, played[number % len(played)], values if looks else None)
        rival.finish(0.5)
        assert most / 2 <= 1 - rate(rival, values, needed, values if looks else None) <= 1.25 * most


QUIET = {"a": 0, "b": 20, "c": -30, "d": 10}


def after_games(ends, sign=1, unit=1, looks=False):
    """A careless player, who yet takes every mate (or with a `sign` of −1 avoids it), valued at each of the `ends`."""
    rival, quiet = evenmatch.handicap(scale=100 * unit, seed=0), {move: unit * value for move, value in QUIET.items()}
    for game, end in enumerate(ends):
        for move in "abcd":
            rival.observe(quiet, move, quiet if looks else None)
        values = quiet | {"mate": sign * unit * end}
        rival.observe(values, "mate" if sign > 0 else "a", values if looks else None)
        rival.finish(game % 2)
    return rival


@pytest.mark.parametrize("looks", [False, True])
@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(
    ("ends", "mate", "unit"),
    [
        ([9990, 9970, 9970], 9970, 1),
        ([9990, 9990, 9990], 9989, 1e-4),
        ([math.inf, 9970], 9950, 1),
        ([1e300, 990], 980, 1),
        ([2**40 - 9, 2**40 - 20], 2**40 - 31, 1),
        ([390, 380], 370, 1e6),
    ],
)
def test_a_higher_mate_score_in_an_earlier_game_hides_no_mate(ends, mate, unit, sign, looks):
    values = {move: unit * value for move, value in (QUIET | {"mate": sign * mate}).items()}
    rival = after_games(ends, sign, unit, looks)
    assert rate(rival, values, "mate", values if looks else None, times=25) == (sign > 0)


@pytest.mark.parametrize("looks", [False, True])
@pytest.mark.parametrize("mate", [9970, 2**40])
def test_it_tells_a_mate_in_one_from_a_later_mate_or_a_great_lead(mate, looks):
    rival = after_games([mate + 20, mate], looks=looks)
    winning, losing = (
        {"now": mate, "later": mate - 2, "ahead": 900},
        {"now": -mate, "behind": -900, "barred": -math.inf},
    )
    assert rate(rival, winning, "now", winning if looks else None, times=25) == 1
    assert rate(rival, losing, "behind", losing if looks else None, times=25) == 1


def test_it_may_miss_a_later_mate_once_play_has_shown_which_scores_are_later():
    rival = after_games([9999])
    assert rate(rival, QUIET | {"mate": 9997}, "mate", times=50) == 1
    rival.observe(QUIET | {"mate": 9997}, "mate")
    rival.choose(QUIET)
    assert rate(rival, QUIET | {"mate": 9997}, "mate", times=50) < 0.9
    assert rate(rival, QUIET | {"mate": 9999}, "mate", times=50) == 1
    assert rate(rival, QUIET | {"mated": -9998}, "mated", times=50) == 0
    rival.observe(QUIET | {"mate": 9980}, "mate")
    rival.finish(1)
    assert rate(rival, QUIET | {"mate": 9970}, "mate", times=50) == 1


def test_it_errs_by_not_seeing_far():
    """Both poor moves lose as much. Only one looks it."""
    rival, deep = shown({"best": 0.6, "poor": 0.3}, ["best", "best", "poor"]), {"best": 0.6, "trap": 0.3, "gift": 0.3}
    shallow = {"best": 0.55, "trap": 0.6, "gift": 0.3}
    assert (rate(rival, deep, "gift", shallow), rate(rival, deep, "trap", shallow) > 0.2) == (0, True)


def test_it_finishes_a_won_game_however_weak_it_is():
    rival, values = shown({"best": 0.6, "poor": 0.3}, ["poor"]), {move: 500 + move for move in range(20)}
    rival = evenmatch.restore(rival.state() | {"scale": 300})
    chosen = [rival.choose(values) for _ in range(40)]
    assert set(chosen[:5]) != {19} == set(chosen[15:])
    assert rate(rival, {"saves the rook": 500, "a": 0, "b": 0}, "saves the rook") == 1


def test_at_its_easiest_it_keeps_a_won_piece_and_soon_plays_its_best():
    rival, values = evenmatch.handicap(scale=300, seed=0), {"hangs": 0} | {move: 900 + move for move in range(9)}
    for _ in range(10):
        rival.observe(values, "hangs", values)
        rival.finish(0)
    assert (rival.at_limit, rate(rival, values, "hangs", values)) == ("easiest", 0)
    assert {*[rival.choose(values, values) for _ in range(20)][7:]} == {8}


@pytest.mark.parametrize(("result", "limit"), [(1, "hardest"), (0, "easiest")])
def test_it_says_when_a_player_is_beyond_it_and_comes_back(result, limit):
    rival, limits = shown({"best": 0.6, "poor": 0.3}, ["poor", "best", "best"]), []
    for _ in range(60):
        rival.finish(result)
        limits.append(rival.at_limit)
    assert (set(limits[:4]), set(limits[12:])) == ({None}, {limit})
    for _ in range(8):
        rival.finish(1 - result)
    assert (rate(rival, {"best": 0.6, "poor": 0.3}, "best") > 0.8) == (limit == "easiest")


def test_at_a_share_of_nothing_it_plays_the_best_move_and_the_short_look_settles_a_tie():
    rival = shown({"best": 0.6, "poor": 0.3}, ["poor"], player_wins=0)
    assert rate(rival, {"slow": 1, "quick": 1, "poor": 0.99}, "quick", {"slow": 0.7, "quick": 1, "poor": 1}) == 1


_VALUES = st.lists(st.floats(allow_nan=False), min_size=1, max_size=9)


@given(st.lists(st.tuples(_VALUES, st.booleans(), st.sampled_from([None, 0, 0.5, 1])), max_size=8), st.floats(0, 1))
def test_any_values_give_a_legal_move_and_a_state_that_goes_on_alike(turns, aim):
    rival = evenmatch.handicap(aim, scale=3, seed=0)
    for given_values, looks, result in turns:
        values = dict(enumerate(given_values))
        shallow = dict(enumerate(given_values[::-1])) if looks else None
        rival.observe(values, 0, shallow)
        again = evenmatch.restore(json.loads(json.dumps(rival.state(), allow_nan=False)))
        assert again.choose(values, shallow) == rival.choose(values, shallow) in values
        assert ladder.tastes(moves.Position.of(values, shallow, 3)).sum(1) == pytest.approx(1)
        if result is not None:
            rival.finish(result)


def test_moves_may_be_anything_hashable_and_number_one_or_thousands():
    rival, many = evenmatch.handicap(seed=0), {(i, "x"): np.float32(0.25 + i / 10_000) for i in range(5000)}
    assert rival.choose({None: 0}) is None
    rival.observe(many, (4000, "x"))
    assert 3000 < np.median([rival.choose(many)[0] for _ in range(9)]) < 4999


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda rival: rival.choose({}), "each legal move"),
        (lambda rival: rival.choose([0.5, 0.4]), "a dict"),
        (lambda rival: rival.choose({"a": 35}), "give a scale"),
        (lambda rival: rival.choose({"a": math.nan}), "not nan"),
        (lambda rival: rival.choose({"a": "0.5"}), "must be a number"),
        (lambda rival: rival.choose({"a": 10**400}), "too large"),
        (lambda rival: rival.choose({"a": 0.5}, {"b": 0.5}), "same moves"),
        (lambda rival: rival.choose({"a": 1}, {"a": -1}), "shallow value"),
        (lambda rival: rival.observe({"a": 1}, "b"), "'b' is not among"),
        (lambda rival: rival.finish(-1), r"0\.\.1"),
        (lambda rival: setattr(rival, "player_wins", 50), r"0\.\.1"),
        (lambda rival: evenmatch.handicap(scale=0), "above 0"),
        (lambda rival: evenmatch.restore(rival.state() | {"version": 2}), "newer release"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(call, message):
    before = (rival := shown(WIN, ["win", "a"], times=3)).state()
    with pytest.raises(ValueError, match=message):
        call(rival)
    assert rival.state() == before


def test_at_full_strength_a_lucky_move_that_was_seldom_tried_is_passed_over_and_a_proven_one_is_not():
    values, best = {"lucky": 1.0, "sound": 0.6}, evenmatch.handicap(0)
    assert best.choose(values, visits={"lucky": 1, "sound": 80}) == "sound"
    assert best.choose(values, visits={"lucky": float("inf"), "sound": 80}) == "lucky"


@pytest.mark.parametrize("visits", [{"a": 1}, {"a": -1, "b": 1}, {"a": "many", "b": 1}, [1, 2]])
def test_unfit_visits_are_refused_and_change_nothing(visits):
    rival = evenmatch.handicap(seed=0)
    before = rival.state()
    with pytest.raises(ValueError, match="visits"):
        rival.choose({"a": 0.5, "b": 0.4}, visits=visits)
    assert rival.state() == before


@pytest.mark.parametrize(("players_turn", "passes"), [(["roll", "hold"], False), (["roll"], True)])
def test_where_turns_are_long_it_opens_one_only_as_the_player_does(players_turn, passes):
    rival, values, openings = evenmatch.handicap(0.9, seed=0), {"roll": 0.53, "hold": 0.47}, []
    for _ in range(60):
        for move in players_turn:
            rival.observe(values, move)
        rival = evenmatch.restore(rival.state())
        openings.append(rival.choose(values))
    assert ("hold" in openings) == passes
