import csv
import dataclasses
import functools
import json
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import evenmatch
from evenmatch.api import fitting
from evenmatch.difficulty import fitted, training
from evenmatch.difficulty.evaluation import run_controller
from evenmatch.difficulty.fits import effects
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.players import CurveTraits
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.simulator import CurvePlayers
from evenmatch.games import recall
from evenmatch.learn.experience import Report


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def known_players(count, items, skill=0.65):
    rng, zeros = np.random.default_rng(0), np.zeros(count)
    own = rng.normal(skill, 0.13, count), 9 * np.exp(rng.normal(0, 0.2, count)), rng.normal(0.002, 0.001, count)
    same = {"skew": 1, "guessing": 0, "ceiling": 1, "lapse": 0.04, "left": 0, "settles": 99, "swing": 0, "pace": 0}
    return CurveTraits(
        *own[:2], drift=own[2], items=zeros + items, blur=zeros + 1, **{k: zeros + v for k, v in same.items()}
    )


def played_under(controller, people, trials):
    runs = run_controller(functools.partial(evenmatch.controller, controller), CurvePlayers(people), trials, seed=0)
    return (
        np.repeat([f"p{i:03}" for i in range(len(people.skill))], trials),
        runs.difficulty.ravel(),
        runs.score.ravel(),
    )


def write(rows, header=("player", "difficulty", "score")):
    with Path("log.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return "log.csv"


def fitted_to(names, difficulty, score, **keywords):
    """The simulated players of the log, and their likeliest skills by `traits`."""
    evenmatch.fit(write(zip(names, difficulty, score, strict=True)), scale=(0, 1), out="new.fit", **keywords)
    fit = FittedPlayers.load(Path("new.fit"))
    return fit, fit.traits(fit.skill)["skill"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("controller", ["random", "proportional"])
@pytest.mark.parametrize(("items", "trials"), [(10, 30), pytest.param(1, 80, marks=pytest.mark.extras)])
def test_known_players_are_recovered_even_where_difficulty_follows_skill(controller, items, trials):
    people = known_players(150, items)
    fit, at_first = fitted_to(*played_under(controller, people, trials), chance=0)
    # Each drifts at a rate of their own, which a population does not model, so they are compared in mid-run.
    truth, practice = people.skill + people.drift * trials / 2, fit.curve.practice[trials // 2]
    best = fit.traits(fit.skill + practice)["skill"]
    everyone = fit.traits(fit.sample(2000, np.random.default_rng(0)).traits.skill + practice)
    assert fit.units == {"scale": [0, 1]}
    assert np.sqrt(np.mean((best - truth) ** 2)) < 0.06
    assert np.sqrt(np.mean((at_first - people.skill) ** 2)) < 0.07
    assert everyone["skill"].std() == pytest.approx(truth.std(), rel=0.15)
    assert everyone["slope"] == pytest.approx(9, rel=0.15)
    assert everyone["drift"] == pytest.approx(0.002, abs=0.0005)
    # Fails alone cannot tell a lapse from a ceiling below 1.
    assert everyone["lapse"] + (items == 1) * (1 - fit.shape()["ceiling"]) == pytest.approx(0.04, abs=0.01)
    assert fit.shape()["items"] == pytest.approx(items, rel=0.1)


@pytest.mark.parametrize("items", [1, 10])
def test_the_players_of_a_fit_score_as_its_population_forecasts(items):
    people = known_players(12, items)._replace(guessing=np.full(12, 0.2))
    fit, _ = fitted_to(*played_under("random", people, 20))
    population, rng = evenmatch.population(fit="new.fit"), np.random.default_rng(0)
    for person, position in enumerate([0, 0.123, 0.4, 0.555, 0.8, 1]):
        drawn = fit.draws(np.array([person]), rng, 20_000)
        played = drawn.play(np.full(drawn.size, position), 20, rng)
        # A forecast also allows for a player who clicks at random, and for a game that is new.
        assert played.expected.mean() == pytest.approx(population.predict(fit.names[person], position), abs=0.01)
        assert played.score.mean() == pytest.approx(played.expected.mean(), abs=0.01)
        assert set(played.score) <= set(np.arange(fit.curve.items + 1) / fit.curve.items)


@pytest.mark.filterwarnings("ignore:The data is too thin")
def test_a_fits_file_holds_one_model_and_small_notes(cli_json):
    found = cli_json("fit", write(zip(*played_under("random", known_players(5, 10), 9), strict=True)), "--out=new.fit")
    stored = json.loads(Path("new.fit").read_text())
    assert stored.pop("population") == evenmatch.fit("log.csv").state()
    notes = {name: found[name] for name in ("alpha", "alpha_intervals", "held_out", "warnings")}
    assert stored == {"format": "evenmatch-fit", "version": 3, "leaving": None, **notes}


def test_difficulty_that_rises_with_the_trial_number_is_warned_of():
    rng, level = np.random.default_rng(0), np.tile(np.arange(10, 0, -1).repeat(2), 20)
    rows = zip(np.arange(400) // 20, level, 1 * (rng.random(400) < 0.35 + 0.06 * level), strict=True)
    with pytest.warns(UserWarning, match="in step with the trial number") as caught:
        assert evenmatch.fit(write(rows)).state()["units"] == {"scale": [10, 1]}
    assert not any("do not depend" in str(warning.message) for warning in caught)


def test_the_direction_is_found_from_one_person_who_played_the_levels_in_long_blocks():
    rng, level = np.random.default_rng(0), np.array([2, 2, 1, 3]).repeat(350)
    with pytest.warns(UserWarning, match="too thin|contradict") as caught:
        population = evenmatch.fit(write(("ann", own, int(rng.random() < 0.3 * own)) for own in level))
    assert population.state()["units"] == {"scale": [3, 1]}
    assert not any("do not depend" in str(warning.message) for warning in caught)


def test_the_held_out_figures_of_people_who_are_all_alike_show_no_gain(cli_json):
    """The best log loss is the entropy of the true curve."""
    rng, level = np.random.default_rng(0), np.arange(2400) % 4
    mean = np.array([0.95, 0.72, 0.68, 0.25])[level]
    score = 1 * (rng.random(2400) < mean)
    found = cli_json("fit", write(zip(np.arange(2400) // 60, level, score, strict=True)), "--out=new.fit")["held_out"]
    best = -np.log(np.where(score, mean, 1 - mean)).mean()
    assert (found["people"], found["no_skill"]) == (40, pytest.approx(best, abs=0.008))
    assert -0.015 < found["gain"] < 0.002
    assert found["constant"] == pytest.approx(stats.entropy([score.mean(), 1 - score.mean()]), abs=0.003)


def board_log(alpha, controller, draw=recall.board):
    """Players whose curve is on the metric with `alpha`, while the boards are drawn with equal weights."""
    rng, rows = np.random.default_rng(1), []
    metric = recall.metric.metric(alpha)
    for player, skill in enumerate(rng.normal(0.7, 0.12, 60)):
        adapting = evenmatch.controller(controller, seed=player)
        for _ in range(30):
            cells = draw(adapting.ask(), seed=rng).cells
            mean = 1 / (1 + np.exp(7 * (metric(recall.features(cells)) - skill)))
            rows.append((player, list(cells), rng.binomial(len(cells), mean) / len(cells)))
            adapting.tell(rows[-1][-1])
    return write(rows, ("player", "cells", "score"))


@pytest.mark.parametrize("controller", [pytest.param("random", marks=pytest.mark.extras), "rule2"])
def test_a_known_alpha_is_recovered_and_the_game_takes_it(cli_json, controller):
    truth = (0.6, 0.1, 0.3)
    found = cli_json("fit", board_log(truth, controller), "--out", "new.fit")
    assert found["alpha"] == pytest.approx(truth, abs=0.07)
    assert all(low < a < high < low + 0.25 for a, (low, high) in zip(truth, found["alpha_intervals"], strict=True))
    assert found["warnings"] == []
    evaluate = ("evaluate", "recall", "--controller", "fixed", "--players", 2, "--trials", 2, "--alpha")
    assert cli_json(*evaluate, "new.fit") == cli_json(*evaluate, ",".join(map(str, found["alpha"])))


def test_features_that_never_vary_are_warned_of():
    log = board_log((1, 1, 1), "fixed", lambda _, seed: recall.board(targets=9, seed=seed))
    with pytest.warns(UserWarning, match=r"cannot be told apart in this log \(targets"):
        evenmatch.fit(log)


def test_it_finds_that_down_is_harder_beats_no_skill_and_draws(cli_json):
    names, difficulty, score = played_under("rule2", known_players(80, 10), 20)
    found = cli_json(
        "fit", write(zip(names, 1000 - 900 * difficulty, score, strict=True)), "--scale=100:1000", "--out=a.fit"
    )
    assert (found["players"], found["trials"], found["skipped"], found["alpha"]) == (80, 1600, 0, None)
    assert (found["harder"], found["scale"]) == ("down", [1000, 100])
    assert found["mean_score"] == pytest.approx(score.mean())
    assert found["held_out"]["intervals"]["gain"][0] > 0
    assert Path("a.fit.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("ends", [[400, 100], [100, 400]])
def test_a_stated_direction_is_kept_where_the_log_cannot_tell(cli_json, ends):
    rng = np.random.default_rng(0)
    log = write((i // 20, 100 * rng.integers(1, 5), int(rng.random() < 0.6)) for i in range(200))
    found = cli_json("fit", log, "--scale", "{}:{}".format(*ends), "--out=new.fit")
    assert (found["scale"], found["harder"]) == (ends, "up" if ends[0] < ends[1] else "down")
    assert "as stated" in found["warnings"][-1]
    assert evenmatch.population(fit="new.fit").state()["units"] == {"scale": ends}


def test_a_logarithmic_scale_is_fitted_as_its_logarithm_is(cli_json):
    names, difficulty, score = played_under("random", known_players(12, 10), 20)
    linear = cli_json("fit", write(zip(names, difficulty, score, strict=True)), "--out=linear.fit")
    flags = write(zip(names, 100 * 1e-4**difficulty, score, strict=True)), "--scale=100:0.01", "--out=log.fit"
    assert "give --log-scale" in cli_json("fit", *flags)["warnings"][-1]
    found = cli_json("fit", *flags, "--log-scale")
    assert (found["log"], found["harder"], found["warnings"]) == (True, "down", [])
    assert found["skill"] == pytest.approx(linear["skill"], abs=1e-4)
    first = [evenmatch.controller(f"{name}.fit").ask() for name in ("linear", "log")]
    assert first[1] == pytest.approx(100 * 1e-4 ** first[0], rel=1e-3)


def test_our_servers_log_is_fitted_on_the_logarithmic_scale_of_its_runs(cli_json, serve, db):
    client, skills = serve(), np.linspace(0.3, 0.7, 6)
    for player, skill in enumerate(skills):
        run = client.post("/v1/runs", json={"player": f"p{player}", "scale": [100, 0.01], "log": True}).json()
        difficulty = run["difficulty"]
        for trial in range(1, 9):
            body = {"trial": trial, "score": int(difficulty > 100 * 1e-4**skill), "data": {"hints": trial % 3}}
            difficulty = client.post(f"/v1/runs/{run['id']}/trials", json=body).json()["difficulty"]
    Path("export.csv").write_bytes(client.get("/v1/export", headers=client.owner).content)
    told = cli_json("fit", db, "--out=new.fit", "--log-scale")
    for source in ([db], ["export.csv"], [db, "--scale=100:0.01"]):
        found = cli_json("fit", *source, "--out=new.fit")
        assert (found["log"], found["skill"]) == (True, pytest.approx(told["skill"]))
    assert not cli_json("fit", db, "--out=new.fit", "--difficulty-column=data.hints", "--scale=2:0").get("log")


def test_a_fit_that_contradicts_its_log_says_where(cli_json):
    rng, means = np.random.default_rng(0), [0.95, 0.9, 0.3, 0.8, 0.7, 0.5]
    log = write((i // 60, i % 6, int(rng.random() < means[i % 6])) for i in range(1200))
    found = cli_json("fit", log, "--out=new.fit")
    assert found["floor"] < 0.35
    at_2 = np.loadtxt(log, delimiter=",", skiprows=1)[2::6, 2].mean()
    assert f"contradict the log: at a difficulty of 2 the log scores {at_2:.2f}" in found["warnings"][0]


@pytest.mark.parametrize("logarithmic", [False, True])
def test_a_log_scale_is_suggested_only_if_it_was_not_given(logarithmic):
    log = write((i // 60, 1 + i % 6, int(i % 6 in (0, 1, 3) or i % 7 == 0)) for i in range(600))
    with pytest.warns(UserWarning, match="contradict") as caught:
        evenmatch.fit(log, log=logarithmic)
    assert ("--log-scale" in str(caught[0].message)) == (not logarithmic)


@pytest.mark.extras
def test_the_real_tracking_log_has_no_floor_above_its_hardest_levels(cli_json, data):
    assert cli_json("fit", data / "object-tracking", "--difficulty-column=speed", "--out=new.fit")["floor"] < 0.59


def test_people_beyond_the_sample_of_a_large_log_are_fitted_as_well(monkeypatch):
    def sampling(learner, trials, seed):
        learner.model.enough_trials = 800
        return learn_all(learner, trials, seed)

    monkeypatch.setattr(fitting, "learn_all", sampling)
    monkeypatch.setattr(effects, "_ENOUGH_TRIALS", 800)
    monkeypatch.setattr(fitted, "_AT_ONCE", 51)
    people = known_players(120, 10)
    _, best = fitted_to(*played_under("random", people, 20), chance=0)
    assert np.sqrt(np.mean((best - people.skill) ** 2)) < 0.045


@pytest.mark.parametrize(
    ("people", "message"), [(known_players(3, 10), "too thin"), (known_players(40, 10), "do not depend on difficulty")]
)
def test_a_log_that_shows_little_is_warned_of(cli, people, message):
    names, difficulty, score = played_under("random", people, 20)
    log = write(zip(names, np.random.default_rng(1).permutation(difficulty), score, strict=True))
    code, _, err = cli("fit", log, "--out", "new.fit")
    assert code == 0
    assert message in err


@pytest.mark.parametrize(("rows", "message"), [([(1, 1), (2, 1)], "every score is 1"), ([(2, 0), (2, 1)], "same diff")])
def test_a_log_with_nothing_to_fit_is_refused(cli, rows, message):
    code, _, err = cli("fit", write(("ann", *row) for row in rows), "--out", "new.fit")
    assert (code, message in err, Path("new.fit").exists()) == (2, True, False)


def test_a_fit_from_a_newer_release_or_a_damaged_one_is_refused(cli, cli_json):
    cli_json("fit", write(zip(*played_under("random", known_players(3, 10), 9), strict=True)), "--out", "new.fit")
    fields = json.loads(Path("new.fit").read_text())
    for change, message in (
        ({"version": 4}, "newer release"),
        ({"population": fields["population"] | {"players": []}}, "damaged"),
        ({"population": None}, "is not a population's state"),
        ({"alpha": "0"}, "damaged"),
    ):
        Path("new.fit").write_text(json.dumps(fields | change))
        assert message in cli("evaluate", "task", "--population", "new.fit")[2]


@pytest.mark.parametrize(("game", "source", "steps"), [("task", "auto", 400_000), ("recall", "ppo", 300_000)])
@pytest.mark.extras
def test_fine_tuning_on_an_unusual_population_helps_people_who_were_held_out(cli_json, game, source, steps):
    people = known_players(80, 10, skill=0.3)._replace(slope=np.full(80, 25.0))
    cli_json("fit", write(zip(*played_under("random", people, 20), strict=True)), "--out", "new.fit")
    found = cli_json("train", game, "--population=new.fit", "--from", source, "--steps", steps, "--out=new.policy")[
        "held_out"
    ]
    assert (found["people"], found["better"]) == (20, "after")
    assert found["after"]["miss"] < 0.95 * found["before"]["miss"]
    assert evenmatch.controller("new.policy").state()["policy"]


def test_it_says_so_when_the_old_policy_is_better(cli, cli_json, monkeypatch):
    def trained_badly(config, callbacks):
        callbacks.on_update(Report(*[1] * (len(Report._fields) - len(Report._field_defaults))))
        always_harder = [(np.zeros((2, 1)), np.ones(1))]
        return dataclasses.replace(config.start, layers=always_harder)

    monkeypatch.setattr(training, "train_controller", trained_badly)
    cli_json("fit", write(zip(*played_under("random", known_players(12, 10), 20), strict=True)), "--out", "new.fit")
    out = cli("train", "recall", "--population=new.fit", "--from=ppo", "--out=new.policy")[1]
    assert "The old policy is better, so keep ppo:" in out


@pytest.mark.extras
def test_the_real_staircases_are_harder_downward_though_low_levels_score_no_worse(cli_json, data):
    flags = ("--difficulty-column=.intensity", "--score-column=.response", "--out=new.fit")
    assert cli_json("fit", data / "psychopy-staircases", *flags)["harder"] == "down"
