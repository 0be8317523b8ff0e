"""The share of wins, the strength behind it, and an opponent's state."""

import json
import re
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
import toy_games
import untrained
from hypothesis import given
from hypothesis import strategies as st
from needs import ROOT, require
from scipy.special import expit, softmax

import evenmatch
from evenmatch.core.band import Band
from evenmatch.runtime.opponent.agents import Goal, PolicyAgent
from evenmatch.runtime.opponent.time_step import TimeStep

POLICY = untrained.for_game(toy_games.Tug, Band(-20, 20))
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


@pytest.mark.parametrize(("limit", "rout"), [(20, 3), (5, 2.5), (1, 2)])
def test_a_rout_starts_sooner_where_the_lead_has_little_room(limit, rout):
    policy = replace(POLICY, header=replace(POLICY.header, band=Band(0, 1), band_limits=Band(-limit, limit)))
    assert evenmatch.opponent(policy, player_wins=0.5).band == Band(-rout, rout)


def test_the_strength_holds_within_a_round_and_follows_the_result():
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    for lead in (0, 9, -9):
        opponent.act([0, 0], lead)
        assert (opponent.strength, opponent.band) == (0.5, Band(-3, 3))
    with pytest.raises(ValueError, match="who won the round"):
        opponent.reset()
    opponent.reset(final_lead=-9)
    assert opponent.strength == pytest.approx(0.5 + 0.6 * 0.5 + 0.04 * 0.5)
    opponent.player_wins = 0.5
    assert opponent.strength == pytest.approx(0.8)
    opponent.player_wins = None
    assert (opponent.strength, opponent.band) == (None, Band(-3, 3))


def test_a_state_that_names_no_pace_goes_on_at_the_first():
    state = evenmatch.opponent(POLICY, player_wins=0.5).state()
    del state["dials"]["pace"]
    opponent = evenmatch.restore(state)
    opponent.player_wins = 0.25
    opponent = evenmatch.restore(opponent.state())
    opponent.reset(final_lead=-1)
    assert opponent.strength == pytest.approx(0.5 + 0.4 * 0.75 + 0.1 * 0.75)


@pytest.mark.parametrize("source", [POLICY, "fight-1"], ids=["strength", "moving band"])
@pytest.mark.parametrize("dial", [{"player_wins": 0.5}, {"band": (-2, 2)}], ids=str)
@pytest.mark.parametrize(("final_lead", "limit"), [(-7, "hardest"), (7, "easiest")])
def test_it_says_when_a_player_is_beyond_it(source, dial, final_lead, limit):
    opponent, said = evenmatch.opponent(source, **dial), []
    for lead in [final_lead] * 9 + [-final_lead]:
        opponent.reset(final_lead=lead)
        said.append(opponent.at_limit)
    assert (said[:2], said[-2:]) == ([None, None], [limit, None])


def test_at_its_weakest_it_lets_any_player_get_ahead():
    opponent = evenmatch.opponent(POLICY, player_wins=0.5)
    for _ in range(5):
        opponent.reset(final_lead=7)
    assert (opponent.strength, opponent.band) == (0, Band(-3, -1.5))


def shares(strength, lead=0.0, last=-1, mask=None, band=(-3, 3), count=20_000, policy=POLICY):
    step = TimeStep(np.ones((count, 2), "f"), np.full(count, lead), mask, last_action=np.full((count, 1), last))
    goal = Goal(*(None if value is None else np.full(count, value) for value in (*band, strength)))
    actions = PolicyAgent("", policy).act(step, goal, lambda n: np.random.default_rng(0).random((count, n)))
    return np.bincount(actions[:, 0], minlength=3) / count


def test_weakness_is_a_flatter_choice_and_a_late_one():
    best = softmax(POLICY.outputs(np.float32([1, 1, -1, -1, 1, -1, -1])))
    flatter, late = best**0.25 / (best**0.25).sum(), 1.5 / 2.5
    assert shares(1, last=0) == pytest.approx(best, abs=0.01)
    assert shares(0.5) == pytest.approx(flatter, abs=0.01)
    assert shares(0.5, last=1) == pytest.approx((1 - late) * flatter + [0, late, 0], abs=0.01)
    assert shares(0, last=1, mask=np.array([True, False, True])) == pytest.approx([0.5, 0, 0.5], abs=0.01)


@pytest.mark.parametrize(("strength", "factor"), [(0, 0.2), (0.5, 0.4), (1, 1)])
def test_a_policy_may_keep_some_of_its_preferences_at_its_weakest(strength, factor):
    policy = replace(POLICY, header=replace(POLICY.header, least_sureness=0.2))
    expected = softmax(factor * POLICY.outputs(np.float32([1, 1, -1, -1, 1, -1, -1])))
    assert shares(strength, policy=policy) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("lead", [-4, 4])
def test_beyond_a_rout_it_holds_the_band_at_full_strength(lead):
    assert shares(0.2, lead, last=1) == pytest.approx(shares(None, lead), abs=0.015)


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
        ({"last_lead": "far"}, "last lead"),
        ({"last_action": [0, 0]}, "last action"),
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


@pytest.mark.parametrize("share", [0, 0.02, 0.3, 0.5, 0.98, 1])
def test_the_manuals_lines_for_an_engine_turn_the_dials_as_python_does(share):
    (lines,) = re.findall(
        r"```js\n(const dials.*?)```", (ROOT / "docs/engines.md").read_text(encoding="utf-8"), re.DOTALL
    )
    results, opponent, ours = (
        np.random.default_rng(0).choice([0, 0.5, 1], 80).tolist(),
        evenmatch.opponent(POLICY, player_wins=share),
        [],
    )
    for result in results:
        opponent.reset(final_lead=0.5 - result)
        ours.append([*opponent.band, opponent.strength])
    script = f"{lines} console.log(JSON.stringify({results}.map((result) => afterRound(result, {share}, 3))))"
    theirs = subprocess.check_output([require(shutil.which("node"), "node"), "-e", script])
    assert json.loads(theirs) == pytest.approx(np.array(ours))
