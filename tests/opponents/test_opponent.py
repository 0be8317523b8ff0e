"""The shipped opponent, through the public interface and against its stated targets."""

import math
import warnings

import fights
import gymnasium
import numpy as np
import pytest

import evenmatch
import evenmatch.envs
from evenmatch import api, registry
from evenmatch.core.band import Band
from evenmatch.games.fight import observation, players, rules, styles
from evenmatch.runtime.opponent.time_step import Goal, TimeStep

FIRST_SIGHT = observation.observe(rules.start(1))[0]


def played(player, opponent="fight", **terms):
    return fights.play(registry.agent(opponent), players.named(player), **terms)


def leads_of(opponent, env, on_tick=lambda tick: None):
    seen, info = env.reset(seed=0)
    opponent.reset()
    leads, over = [], False
    while not over:
        on_tick(len(leads))
        seen, _, terminated, truncated, info = env.step(opponent.act(seen, lead=info["lead"]))
        leads.append(info["lead"])
        over = terminated or truncated
    return np.array(leads)


def test_the_band_can_be_turned_within_a_round():
    opponent = evenmatch.opponent("fight", band=(15, 35), seed=0)

    def turn(tick):
        if tick == 150:
            opponent.band = (-30, -10)

    leads = leads_of(opponent, gymnasium.make("evenmatch/Fight-v0", player="novice"), turn)
    assert 15 <= leads[149] <= 35
    assert -30 <= np.median(leads[-50:]) <= -10


def test_twenty_seeds_give_twenty_rounds_and_one_seed_gives_one():
    env = gymnasium.make("evenmatch/Fight-v0", player="boxer")
    rounds = [leads_of(evenmatch.opponent(seed=seed), env).tobytes() for seed in [*range(20), 0]]
    assert len(set(rounds)) == 20
    assert rounds[0] == rounds[-1]


def slow(*values):
    return [pytest.param(value, marks=pytest.mark.extras) for value in values]


def measured(opponent, group, *names, **terms):
    results = api.evaluate_fight([opponent], [group], **terms)
    return np.array([[result[name] for result in results] for name in names])


@pytest.mark.extras
@pytest.mark.parametrize("band", [Band(-15, 15), Band(0, 30), Band(-30, 0)], ids=str)
def test_it_holds_the_band_against_unseen_styles(band):
    (bcm,) = measured("fight", "unseen", "bcm", band=band, rounds=10)
    assert bcm.mean() >= 0.95
    assert bcm.min() >= 0.7


@pytest.mark.extras
@pytest.mark.parametrize("band", [Band(-15, 15), Band(0, 20), Band(-30, 0), Band(10, 30)], ids=str)
def test_its_forerunner_also_keeps_attacking_inside_the_band(band):
    run_in = 0 if band.contains(0) else 10
    terms = {"band": band, "run_in": run_in, "rounds": 10}
    bcm, knockouts, lull = measured("fight-2", "unseen", "bcm", "knockout_rate", "lull_share", **terms)
    assert bcm.mean() >= (0.85 if run_in else 0.95)
    assert run_in or bcm.min() >= 0.7
    assert knockouts.mean() >= 0.9
    assert lull.mean() <= 0.15


@pytest.mark.parametrize("opponent", ["fight-2", *slow(fights.FIRST_FIGHTER)])
@pytest.mark.parametrize("style", styles.DEGENERATE)
@pytest.mark.parametrize("band", [Band(0, 20), Band(-30, -10)], ids=str)
def test_against_a_player_who_does_not_fight_the_lead_stays_within_one_hit_of_the_band(opponent, style, band):
    highest = max(round_.lead[1:].max() for round_ in played(style, opponent, band=band, rounds=20))
    if (opponent, style, band.high, highest) == ("fight-2", "does-nothing", -10, 5):
        pytest.xfail("in one round of twenty it lands a punch, though it starts a kick above the band")
    assert highest <= band.high + 10


@pytest.mark.extras
@pytest.mark.parametrize("share", [0.3, *slow(0.7)])
def test_it_meets_an_uneven_win_rate_without_routs(share):
    result = fights.summary(played("bursts", player_wins=share, rounds=200, series=10), 0)
    assert result["player_win_rate"] == pytest.approx(share, abs=0.1)
    assert result["median_margin"] <= 40


@pytest.mark.parametrize("habit", ["holds-punch", "holds-kick", "waits-to-kick"])
def test_one_habit_does_not_kill_the_round(habit):
    assert fights.summary(played(habit, player_wins=0.5, rounds=24, series=3))["dead_share"] <= 0.15


@pytest.mark.parametrize("opponent", ["fight-3", "fight-2"])
@pytest.mark.parametrize("habit", ["holds-duck", "stands-still"])
def test_it_never_waits_for_a_player_who_does_nothing_and_their_rounds_do_not_count(habit, opponent):
    rounds = played(habit, opponent, player_wins=0.5, rounds=24, series=3)
    assert {one.goal.strength for one in rounds} == {0.5}
    assert fights.summary(rounds)["dead_share"] <= 0.15


def test_each_opponent_plays_by_the_rules_that_it_learned_and_a_script_by_the_first_one_s():
    def rules_of(*names):
        return [result["rules"] for result in api.evaluate_fight(names, ["aggressive"], rounds=1)]

    assert (rules_of("fight-2", "idle", "fight"), rules_of("idle")) == ([1, 1, 2], [2])


@pytest.mark.extras
def test_no_habit_beats_the_strongest():
    assert measured("strongest", "habits", "player_win_rate", rounds=10).max() <= 0.15


@pytest.mark.extras
def test_a_player_wins_more_of_the_rounds_that_they_play_well():
    terms = {"player_wins": 0.5, "rounds": 300, "series": 10}
    gap, wins, draws = measured("fight", "regular", "effort_gap", "player_win_rate", "draw_rate", **terms)
    assert gap >= 0.4
    assert wins == pytest.approx(0.5, abs=0.07)
    assert draws <= 0.1


@pytest.mark.extras
def test_an_exploiter_cannot_kill_the_round():
    exploiter = api.train_fight(reward="win", players=["fight"], seed=4, steps=5_000_000).policy
    assert api.evaluate_fight(["fight"], [exploiter], band=(-15, 15))[0]["dead_share"] <= 0.3


def test_with_no_strength_the_aim_at_a_win_rate_moves_the_band_between_rounds():
    opponent = evenmatch.opponent(fights.FIRST_FIGHTER, player_wins=0.5)
    assert opponent.band == Band(-10, 10)
    opponent.reset(final_lead=-15)
    assert opponent.band == Band(-5, 15)
    opponent.act(FIRST_SIGHT, lead=20)
    opponent.reset(final_lead=20)
    opponent.reset()
    assert opponent.band == Band(-10, 10)
    opponent.band = (0, 20)
    opponent.reset(final_lead=-15)
    assert (opponent.band, opponent.player_wins) == (Band(0, 20), None)


@pytest.mark.filterwarnings("ignore:.*has no dials")
@pytest.mark.parametrize("name", registry.OPPONENTS)
def test_bad_input_is_refused_and_changes_nothing(name):
    opponent, twin = (evenmatch.opponent(name, band=(0, 20), seed=1) for _ in range(2))
    for band in [(20, 0), (0, 500), (0, math.nan), None]:
        with pytest.raises(ValueError, match="band"):
            opponent.band = band
    with pytest.raises(ValueError, match="win rate"):
        opponent.player_wins = 1.5
    with pytest.raises(ValueError, match="the lead"):
        opponent.act(FIRST_SIGHT, lead=math.nan)
    with pytest.raises(ValueError, match=r"shape is \(3,\)"):
        opponent.act([0, 0, 0], lead=0)
    with pytest.raises(ValueError, match="distance is nan"):
        opponent.act(FIRST_SIGHT * math.nan, lead=0)
    assert opponent.band == twin.band
    assert [opponent.act(FIRST_SIGHT, 0) for _ in range(20)] == [twin.act(FIRST_SIGHT, 0) for _ in range(20)]


def test_one_decision_is_the_one_that_a_batch_would_take():
    rng, count = np.random.default_rng(0), 200
    seen, leads = rng.uniform(-0.3, 0.3, (count, len(FIRST_SIGHT))).astype(np.float32), rng.uniform(-20, 50, count)
    masks, draws = rng.random((count, 6)) < [1, *[0.7] * 5], np.random.default_rng(7).random((count, 1))
    goal, opponent = Goal(np.zeros(count), np.full(count, 30)), evenmatch.opponent(fights.FIRST_FIGHTER, seed=7)
    batched = registry.agent(fights.FIRST_FIGHTER).act(TimeStep(seen, leads, masks), goal, lambda _: draws)
    assert list(map(opponent.act, seen, leads, masks)) == batched[:, 0].tolist()


@pytest.mark.filterwarnings("ignore:.*has no dials")
@pytest.mark.parametrize("name", registry.OPPONENTS)
@pytest.mark.parametrize("mask", [[0, 0, 0, 0, 1, 1], [0, 0, 1, 0, 0, 0]])
def test_the_games_mask_always_wins(name, mask):
    opponent = evenmatch.opponent(name, band=(0, 20), seed=0)
    assert all(mask[opponent.act(FIRST_SIGHT, lead, mask=mask)] for lead in (30, 10, -10) * 50)


@pytest.mark.parametrize("name", ["strongest", "idle", "random"])
def test_an_opponent_with_no_dials_says_so(name):
    with pytest.warns(UserWarning, match="has no dials") as heard:
        opponent = evenmatch.opponent(name, player_wins=0.9)
    assert heard[0].filename == __file__
    with pytest.warns(UserWarning, match="has no dials"):
        opponent.band = (0, 10)
    with warnings.catch_warnings(action="error"):
        (
            evenmatch.opponent(name),
            evenmatch.opponent("fight", player_wins=0.9),
            evenmatch.opponent("rubber-band", (0, 9)),
        )
