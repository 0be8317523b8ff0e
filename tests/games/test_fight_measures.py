import fights
import numpy as np
import pytest

from evenmatch import api
from evenmatch.core.band import Band
from evenmatch.games.fight import rules, versions
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.measures import LULL_TICKS, fight_measures, share_without, variety
from evenmatch.opponents.evaluate import measures
from evenmatch.opponents.match import Round
from evenmatch.runtime.opponent.time_step import Goal


def lead_measures(lead, band, run_in=0):
    trace = np.ones((4, len(lead)), int)
    found = measures(FightGame(1), Round(np.append(0, lead), trace, False, Goal(*band), seed=0), run_in)
    return {name: found[name] for name in ("bcm", "above", "below", "player_win_rate", "margin")}


def test_bcm_counts_the_ends_of_the_band_and_skips_the_run_in():
    lead = np.array([-5, -5, 0, 30, 35])
    assert lead_measures(lead, Band(0, 30)) == {
        "bcm": 0.4,
        "above": 0.2,
        "below": 0.4,
        "player_win_rate": 0,
        "margin": 35,
    }
    assert lead_measures(lead, Band(0, 30), run_in=2)["bcm"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(("final_lead", "rate"), [(-5, 1), (0, 0.5), (5, 0)])
def test_a_draw_counts_half(final_lead, rate):
    assert lead_measures(np.array([10, final_lead]), Band(0, 30))["player_win_rate"] == rate


@pytest.mark.parametrize(("attacks", "share"), [([], 1), ([30, 61, 92], 0), ([31, 62, 93], 0.31), ([0, 10], 0.89)])
def test_a_lull_is_a_whole_stretch_of_over_three_seconds(attacks, share):
    assert share_without(np.isin(np.arange(100), attacks), LULL_TICKS) == pytest.approx(share)


@pytest.mark.parametrize(("pause", "share"), [(70, 0), (85, 0.85)])
def test_a_dead_stretch_is_over_eight_seconds_in_which_nobody_is_hit(pause, share):
    healths = 200 - np.cumsum((np.arange(100) < 5) | (np.arange(100) >= 5 + pause))
    busy = np.full(100, rules.PUNCH), np.ones(100), np.zeros(100)
    found = fight_measures(*busy, healths, False)
    assert (found["dead_share"], found["lull_share"]) == (share, 0)


def test_punching_over_a_ducking_head_is_dead_though_it_is_no_lull():
    def puncher(fight):
        return np.where(fight.gap <= 110, rules.PUNCH, rules.FORWARD)

    found = fights.summary(fights.play(puncher, lambda fight: np.array([rules.DUCK]), rounds=1))
    assert (found["dead_share"], found["lull_share"], found["draw_rate"]) == (1, 0, 1)


def test_variety_is_the_effective_number_of_runs_of_three():
    assert variety(np.array([4] * 20)) == pytest.approx(1)
    assert variety(np.array([1, 4, 2, 5] * 10 + [1, 4])) == pytest.approx(4)


def test_attacks_out_of_reach_are_counted_and_end_no_lull():
    def measures(own):
        return fights.summary(fights.play(own, lambda fight: np.zeros(1, int), versions.FIRST, rounds=1))

    at_air = measures(lambda fight: np.array([rules.PUNCH]))
    assert (at_air["out_of_reach_share"], at_air["lull_share"], at_air["knockout_rate"]) == (1, 1, 0)
    close = measures(lambda fight: np.where(fight.gap <= 110, rules.PUNCH, rules.FORWARD))
    assert (close["out_of_reach_share"], close["lull_share"], close["knockout_rate"]) == (0, 0, 1)


def test_an_evaluations_intervals_stay_within_what_each_measure_can_be():
    ends = dict.fromkeys(("margin", "gained", "gained_late", "seconds"), (0, 100)) | {"variety": (1, np.inf)}
    for result in api.evaluate_fight(["random"], players=["aggressive"], rounds=2):
        for name, (low, high) in result["intervals"].items():
            least, most = ends.get(name, (0, 1))
            assert least <= low <= result[name] <= high <= most, name
