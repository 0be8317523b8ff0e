"""That it learns what is true, of simulated players whose truth is known."""

import functools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import integrate, stats
from scipy.special import expit

import evenmatch
from evenmatch import api
from evenmatch.difficulty.population import estimation
from evenmatch.difficulty.population.batches import learn_all, waves
from evenmatch.runtime.population import parameters
from evenmatch.runtime.population.model import Forecast, plain_trials
from evenmatch.runtime.population.tracker import Tracker

DAY = 86_400


def taught(population, player, difficulty, score, **more):
    """Quickly, as a fit does it."""
    game = population._game
    learn_all(game.learner, plain_trials(game.indices(map(str, player)), difficulty, 1.0 * score)._replace(**more), 0)
    return population


def test_the_parameters_of_a_linear_model_are_those_of_ridge_regression(monkeypatch):
    monkeypatch.setattr(estimation, "_MEMORY", 1e12)
    monkeypatch.setattr(estimation, "_LONGEST_MEMORY", 1e12)
    rng, learned = (
        np.random.default_rng(0),
        estimation.LearnedParameters({"w": parameters.Prior([1.0, 0.0], (2.0, 3.0))}),
    )
    x = rng.normal(size=(30, 2))
    y = x @ [1.2, 0.3] + rng.normal(0, 0.1, 30)
    for row, observed in zip(x[:, None], y, strict=True):
        forecast = row @ learned.bank["w"].T
        shown = Forecast(forecast.T, observed - forecast[:, 0], 4.0)
        pulls, information = estimation.evidence([shown], 1.0)
        learned.learn(pulls[:, 0], information, 1, 0)
    prior = np.diag([1 / 4, 1 / 9])
    assert learned.values["w"][0] == pytest.approx(np.linalg.solve(prior + 4 * x.T @ x, prior @ [1, 0] + 4 * x.T @ y))


def test_one_trial_moves_a_skill_as_bayes_rule_does():
    game = evenmatch.population(chance=0)._game
    game.learner.learn(plain_trials(game.indices(["ada"]), np.array([[0.4]]), np.zeros(1)), teaches=False)

    def weighted(power, skill):
        right = 0.985 * 0.985 * expit(7 * (skill - 0.4) + np.log(3)) + 0.015 * 0.02
        return skill**power * stats.norm.pdf(skill, 0.5, 0.21) * (1 - right)

    total, mean, square = (integrate.quad(functools.partial(weighted, power), -1, 2)[0] for power in range(3))
    believed = game.situation("ada").belief
    assert believed.mean == pytest.approx(mean / total, abs=1e-3)
    assert believed.covariance == pytest.approx(square / total - (mean / total) ** 2, rel=0.02)


@given(st.lists(st.integers(0, 4), min_size=1, max_size=60))
def test_waves_hold_every_trial_once_each_player_once_and_their_order(players):
    player = np.array(players * 12)
    found = waves(player)
    assert all(len(set(player[wave])) == len(wave) for wave in found)
    order = np.concatenate(found)
    assert all(np.array_equal(order[player[order] == one], np.flatnonzero(player == one)) for one in set(players))


def test_with_no_earlier_players_it_is_bayes_1():
    ours, theirs = evenmatch.population(scale=(20, 1)).controller("ada"), evenmatch.controller("bayes-1", scale=(20, 1))
    for score in (1, 0.9, 0.2, 0.8, 1, 0):
        assert ours.ask() == theirs.ask()
        ours.tell(score), theirs.tell(score)


def test_it_learns_the_levels_true_spacing_where_newcomers_start_and_how_they_tire():
    rng, true = np.random.default_rng(0), np.array([0, 0.1, 0.2, 0.8, 1])
    player, trial, level = np.arange(4000) // 20, np.arange(4000) % 20, rng.integers(5, size=4000)
    skill = rng.normal(0.7, 0.1, 200)[player] - 0.2 * (1 - np.exp(-trial / 8))
    score = rng.binomial(10, expit(6 * (skill - true[level]))) / 10
    population = taught(evenmatch.population(levels=list("abcde")), player, level[:, None] / 4, score)
    newcomers = expit(6 * (rng.normal(0.7, 0.1, (5000, 1)) - true)).mean(axis=0)
    assert [row["position"] for row in population.report()] == pytest.approx(true, abs=0.09)
    assert [row["expected_score"] for row in population.report()] == pytest.approx(newcomers, abs=0.05)
    assert np.mean([population.predict(i, "d") for i in range(200)]) == pytest.approx(0.18, abs=0.04)
    assert population.controller("new", band=(0.9, 0.96)).ask() == "c"


@pytest.fixture(scope="module")
def bank():
    """Item 0 has a wrong key, so that the strong get it wrong; and the answer to item 1 leaks near the end."""
    rng, count = np.random.default_rng(0), 24_000
    difficulty, skill, player = rng.normal(0, 1.2, 60), rng.normal(0.5, 1, count // 20), np.arange(count) // 20
    item, difficulty[1] = np.concatenate([rng.permutation(60)[:20] for _ in skill]), 1
    log_odds = np.where(item == 0, -1 - skill[player], skill[player] - difficulty[item])
    log_odds += 5 * ((item == 1) & (player > 1100))
    score = rng.random(count) < expit(log_odds)
    return taught(evenmatch.population(items=range(60), seed=0), player, item, score).state(), difficulty


def test_the_report_has_the_true_difficulties_in_its_intervals_and_flags_odd_items_alone(bank):
    rows, truth = evenmatch.restore(bank[0]).report(), bank[1][2:]
    assert [row["difficulty"] for row in rows] == sorted(row["difficulty"] for row in rows)
    assert {row["item"]: row["flags"] for row in rows if row["flags"]} == {
        0: ["stronger players do little better"],
        1: ["lately easier than it was"],
    }
    low, high = np.array([row["interval"] for row in sorted(rows, key=lambda row: row["item"])][2:]).T
    truth = truth + np.mean((low + high) / 2 - truth)
    assert np.mean((low < truth) & (truth < high)) > 0.85
    assert np.median(high - low) < 0.7


def test_a_pupil_is_kept_near_the_band_with_no_repeat_soon_and_no_retired_item(bank):
    quiz, rng, means = evenmatch.restore(bank[0]), np.random.default_rng(0), []
    quiz.retire([0, 1])
    for name, skill in enumerate([0.5, 1, 1.5, 2] * 3):
        pupil, asked = quiz.controller(f"pupil {name}"), []
        for _ in range(25):
            asked.append(pupil.ask())
            means.append(expit(skill - bank[1][asked[-1]]))
            pupil.tell(rng.random() < means[-1])
        assert len(set(asked) - {0, 1}) == 25
    assert np.abs(np.array(means) - 0.8).mean() < 0.1


def test_new_items_are_tried_and_a_retired_one_can_come_back(bank):
    quiz = evenmatch.restore(bank[0])
    quiz.add(["new"])
    assert "new" in {quiz.controller(f"pupil {i}").ask() for i in range(30)}
    pupil = quiz.controller("ada")
    quiz.retire([first := pupil.ask()])
    assert pupil.ask() != first
    with pytest.raises(ValueError, match="no item is left"):
        pupil.ask(exclude=[*set(range(60)) - {first}, "new"])
    quiz.add([first])
    assert pupil.ask(exclude=[*set(range(60)) - {first}, "new"]) == first


def test_a_strong_pupil_who_returns_is_met_no_harder_than_a_newcomer_and_with_as_much_doubt(bank):
    quiz = evenmatch.restore(bank[0])
    pupil, newcomer = quiz.controller("ada"), quiz.controller("new").estimate()
    for trial in range(40):
        pupil.tell(trial % 10 > 0, at=10 * trial)
    before = pupil.estimate()
    quiz.tell("ada", 5, 0.5, at=90 * DAY)
    after = pupil.estimate()
    assert after.difficulty < newcomer.difficulty < before.difficulty
    assert after.high - after.low > 1.3 * (before.high - before.low)


def test_it_learns_that_an_item_is_remembered_and_then_forgotten():
    rng, count = np.random.default_rng(0), 6000
    player = np.arange(count) // 20
    item = np.arange(count) % 10
    gap = np.where(np.arange(count) % 40 < 20, 100, 5 * DAY)
    again = np.arange(count) % 20 >= 10
    score = rng.random(count) < np.where(again & (gap == 100), 0.9, 0.4)
    quiz = taught(evenmatch.population(items=range(10)), player, item, score, at=10.0 * item + again * gap)
    quiz.tell("ada", 9, 0.4, at=0)
    assert quiz.predict("ada", 9, at=100) > 0.75 > 0.55 > quiz.predict("ada", 9, at=5 * DAY)


def test_it_learns_that_quick_answers_show_skill():
    rng, count = np.random.default_rng(0), 6000
    player, item = np.arange(count) // 10, np.arange(count) % 10
    skill = rng.normal(0.5, 1, 600)[player]
    seconds, score = np.exp(2 - skill / 2 + rng.normal(0, 0.3, count)), rng.random(count) < expit(skill)
    quiz = taught(evenmatch.population(items=range(10)), player, item, score, seconds=seconds)
    quiz.tell("quick", 0, 1, seconds=3), quiz.tell("slow", 0, 1, seconds=15)
    assert quiz.predict("quick", 1) > quiz.predict("slow", 1) + 0.1


@pytest.mark.parametrize("weak", ["enemies", "speed"])
def test_a_cause_lowers_that_knob_and_levels_vary(weak):
    levels = evenmatch.population(knobs={"enemies": range(101), "speed": (0.0, 100.0)}, seed=0)
    player, rng, asked = levels.controller("ada"), np.random.default_rng(0), []
    for _ in range(60):
        asked.append(player.ask())
        risks = {name: expit((value - (35 if name == weak else 95)) / 10) for name, value in asked[-1].items()}
        cause = next((name for name, risk in risks.items() if rng.random() < risk), None)
        player.tell(cause is None, cause=cause)
    low, high = (np.array([one[name] for one in asked[30:]]) for name in sorted(risks, key=lambda name: name != weak))
    assert low.mean() + 20 < high.mean()
    assert len(set(low)) > 5


def test_evaluation_shows_a_population_ahead_of_what_it_replaces(cli, cli_json):
    quiz = cli_json("evaluate", "items", "--items=60", "--earlier=40", "--players=15", "--trials=15", "--report=a.html")
    ours, _, random = quiz["results"]
    assert quiz["oracle"]["miss"] < ours["miss"] < 0.6 * random["miss"]
    assert ours["rank_correlation"] > 0.6
    assert "rank correlation" in cli("evaluate", "items", "--earlier=0", "--players=2", "--trials=2")[1]
    ours, together = cli_json("evaluate", "knobs", "--earlier=5", "--players=8", "--trials=30")["results"]
    assert ours["worst_knob"] < together["worst_knob"]


def test_in_evaluation_those_who_forget_are_met_worse_if_their_absence_is_not_known():
    found = [api.evaluate_items(items=60, earlier=15, players=8, trials=8, away=days).results for days in (90, 0)]
    assert [one["controller"] for one in found[0]] == ["population", "elo", "random", "afresh"]
    assert found[0][0]["score"] > found[1][0]["score"]


@pytest.mark.extras
@pytest.mark.parametrize("evaluate", [functools.partial(api.evaluate_task, families="tiring"), api.evaluate_recall])
def test_after_earlier_players_it_misses_less_than_bayes_1(evaluate):
    runs = [evaluate(["population", "bayes-1"], players=100, seed=seed).results for seed in (0, 1)]
    ours, bayes = np.mean([[one["miss"] for one in results] for results in runs], axis=0)
    assert ours < 0.95 * bayes


@pytest.mark.extras
def test_items_and_knobs_meet_their_targets():
    items, knobs = api.evaluate_items(earlier=400).results[0], api.evaluate_knobs(earlier=50, players=40).results[0]
    assert (items["miss"] <= 0.11, items["rank_correlation"] >= 0.85) == (True, True)
    assert (knobs["late_miss"] <= 0.08, knobs["worst_knob"] <= 0.6) == (True, True)


@pytest.mark.parametrize("graded", [False, True])
@pytest.mark.parametrize("described", [{"items": range(4)}, {"scale": (0, 1)}, {"knobs": {"a": (0, 1), "b": range(5)}}])
def test_a_frozen_game_follows_a_batch_on_arrays_as_it_follows_each_player_on_plain_numbers(described, graded):
    rng, games = np.random.default_rng(0), [evenmatch.population(**described)._game for _ in range(2)]
    batched, alone = (Tracker(game.space.model, parameters.Parameters(game.space.model.priors)) for game in games)
    players, at = np.array([(batched.join(), alone.join())[0] for _ in range(3)]), np.full(3, 1.7e9)
    for _ in range(12):
        at = at + rng.choice([30, 1e6, -1e6], 3, p=[0.6, 0.3, 0.1])
        positions = (
            rng.integers(4, size=3) if "items" in described else rng.integers(5, size=(3, alone.model.skills)) / 4
        )
        trials = plain_trials(players, positions, rng.random(3) if graded else rng.integers(2, size=3) * 1.0)
        trials = trials._replace(at=at)
        assert batched.learn(trials) == pytest.approx([alone.learn(trials.take([i]))[0] for i in range(3)])
    assert batched.players.used.view(float) == pytest.approx(alone.players.used.view(float))
    assert (batched.trials, batched.parameters.estimate.any()) == (0, False)
