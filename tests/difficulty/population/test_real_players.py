"""Players who quit, cheat, get stuck or have a wrong clock; and bands near 0 and 1."""

import functools
import json
import time

import bands
import numpy as np
import outliers
import pytest
from scipy.special import expit

import evenmatch
from evenmatch.runtime.population import influence

DAY, NOON = 86_400, 1_750_000_000


@functools.cache
def _taught(game):
    (population, chance), rng = outliers.new_game(game, 25, 0), np.random.default_rng(0)
    for player in range(25):
        controller = population.controller(player)
        for _ in range(15):
            controller.tell(rng.random() < chance(player, controller.ask()))
    return json.dumps(population.state())


def taught(game):
    return evenmatch.restore(json.loads(_taught(game)))


@pytest.mark.parametrize("game", ["A scale", "Items", pytest.param("Knobs", marks=pytest.mark.extras)])
@pytest.mark.parametrize("score", [0, 1])
def test_a_flood_of_quitters_or_bots_leaves_a_newcomers_game_as_it_was(game, score):
    population = taught(game)
    first = population.controller("before").ask()
    before = population.predict("new", first)
    for name in range(40):
        for _ in range(20 if score else 5):
            population.controller(f"outlier {name}").tell(score)
    assert population.predict("new", first) == pytest.approx(before, abs=0.15 if game == "Items" else 0.06)


def test_the_odds_of_an_outlier_follow_bayes_rule():
    outlying = influence.Outliers()
    odds = outlying.judged([0.0] * 4, True, 0.0, 0.8, 1.0)
    outlying.recount([0.0] * 4, odds, True, 1.0)
    prior, wrong = np.array([0.5, 0.2, 0.2, 0.3]) / 20, np.array([0.995, 0.75, 0.5, 0.005])
    assert odds == pytest.approx(prior * wrong / 0.2)
    assert outlying.players == pytest.approx(np.array([1, *odds]) / (1 + sum(odds)))


def test_one_player_teaches_no_more_than_a_fixed_number_of_trials(monkeypatch):
    assert influence.allowance(np.arange(10**6), 400).sum() < 400 * 4 / 3
    monkeypatch.setattr(influence, "FULL_TRIALS", 15)
    population = evenmatch.population(scale=(1, 20), seed=0)
    for trial in range(200):
        population.tell("ada", 1 + trial % 20, trial % 20 < 10)
    assert 15 < population.state()["learned"]["trials"] < 20


def test_one_player_cannot_make_an_item_hard_by_failing_it_again_and_again():
    quiz, moved = evenmatch.population(items=range(3)), []
    for player in range(100):
        for item in range(3):
            quiz.tell(player, item, (player + item) % 3 > 0)
    for _ in range(2):
        moved.append(next(row["difficulty"] for row in quiz.report() if row["item"] == 0))
        for _ in range(100):
            quiz.tell("ada", 0, 0), quiz.tell("ada", 1, 1), quiz.tell("ada", 2, 1)
    assert moved[1] == pytest.approx(moved[0], abs=0.3)


@pytest.mark.extras
@pytest.mark.parametrize("game", outliers.GAMES)
def test_earnest_players_score_the_same_beside_a_tenth_who_are_not(game):
    clean, *others = (
        np.mean([outliers.earnest_scores(game, kind, seed, 90) for seed in (20, 21, 22)])
        for kind in (None, *outliers.OUTLIERS)
    )
    assert others == pytest.approx([clean] * 3, abs=0.03)


def expert(population, times):
    controller = population.controller("ada")
    for at in times:
        controller.tell(controller.ask(at=at) < 17, at=at)
    return controller


@pytest.mark.parametrize(
    "odd",
    [[0], [-5e9], [4e9], [NOON + 30 * DAY], [NOON - 30 * DAY], [NOON - 30 * DAY, NOON - 20 * DAY, 0], [4e9, 0]],
    ids=str,
)
def test_odd_times_change_next_to_nothing(odd):
    asked = []
    for times in (odd, [NOON + 400] * len(odd)):
        population = taught("A scale")
        controller = expert(population, range(NOON, NOON + 400, 10))
        for at in times:
            controller.tell(1, 12, at=at)
        asked.append([controller.ask(at=NOON + 410), controller.ask(at=NOON + 60 * DAY)])
    assert asked[0] == pytest.approx(asked[1], abs=0.5)
    assert asked[0][1] < asked[0][0] - 3


@pytest.mark.parametrize("first", [0, 4e9])
def test_an_odd_first_time_is_no_absence_and_hides_none(first):
    odd, usual = (expert(taught("A scale"), [at, *range(NOON, NOON + 100, 10)]) for at in (first, NOON))
    for at in (NOON + 100, NOON + 60 * DAY):
        assert odd.ask(at=at) == pytest.approx(usual.ask(at=at), abs=0.5)


def test_with_no_time_given_a_dated_player_is_met_as_they_are_today():
    default, told, then = (expert(taught("A scale"), range(NOON, NOON + 400, 10)) for _ in range(3))
    assert default.ask() == pytest.approx(told.ask(at=time.time()), abs=0.01)
    assert default.ask() < then.ask(at=NOON + 400) - 3


def test_an_answer_with_no_time_is_of_the_time_at_which_it_was_asked():
    both = [taught("A scale") for _ in range(2)]
    for population, told in zip(both, ({}, {"at": NOON + 400}), strict=True):
        controller = expert(population, range(NOON, NOON + 400, 10))
        controller.ask(at=NOON + 400)
        controller.tell(1, **told)
    assert both[0].state() == both[1].state()


@pytest.mark.parametrize(("band", "score", "nearest"), [((0.7, 0.9), 0, "easy"), ((0.1, 0.3), 1, "hard")])
def test_resting_an_item_does_not_outweigh_a_band_that_is_far_away(band, score, nearest):
    variants, others, rng = {"easy": -1, "normal": 0, "hard": 1}, list(range(6)), np.random.default_rng(0)
    game = evenmatch.population(items=[*variants, *others], seed=0)
    for player, skill in enumerate(rng.normal(1.5 * score - 1, 1, 60)):
        for item in (*variants, *others):
            game.tell(player, item, rng.random() < expit(skill - 1.3 * variants.get(item, 0)))
    stuck, asked = game.controller("stuck", band), []
    for _ in range(7):
        asked.append(stuck.ask(exclude=others))
        stuck.tell(score)
    assert asked[2:] == [nearest] * 5


def held(band, units, player, trials):
    """A newcomer's mean expected score once it has settled, and their share of those trials at a limit."""
    population, rng, found = evenmatch.population(**units, seed=0), np.random.default_rng(0), []
    controller = population.controller("ada", band)
    for _ in range(trials):
        asked = controller.ask()
        asked = np.mean([*asked.values()]) if "knobs" in units else asked / 299 if "items" in units else asked
        found.append((player.expected(asked), controller.at_limit is not None))
        controller.tell(rng.binomial(player.items, player.expected(asked)) / player.items)
    return np.mean(found[trials // 3 :], axis=0)


@pytest.mark.extras
@pytest.mark.parametrize("band", [bands.BANDS[0], bands.BANDS[-1]], ids=str)
@pytest.mark.parametrize(
    "units",
    [{}, {"levels": np.linspace(0, 1, 12)}, {"items": range(300)}, {"knobs": {"a": (0, 1), "b": (0, 1)}}],
    ids=["scale", "levels", "items", "knobs"],
)
def test_a_band_near_0_or_1_is_held(band, units):
    mean, _ = held(band, units, bands.Player("probit", band.middle, 0.5, 0.12, 1), 3000)
    assert band.contains(mean)


@pytest.mark.extras
def test_graded_scores_are_held_in_a_band_near_1_or_the_player_is_at_a_limit():
    band = bands.BANDS[-1]
    mean, at_limit = held(band, {}, bands.Player("hazard", band.middle, 0.5, 0.1, 10), 700)
    assert (band.contains(mean), at_limit < 0.05) == (True, True)
    assert held(band, {}, bands.Player("hazard", 0.95, 0, 0.1, 10), 700)[1] > 0.8
