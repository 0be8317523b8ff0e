"""From a log to a population, and from its file to a game."""

import itertools
import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from needs import ROOT
from scipy.special import expit

import evenmatch
from evenmatch import api
from evenmatch.difficulty.baselines import EloRatings
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.games import recall


@pytest.fixture
def log(tmp_path, monkeypatch):
    """Questions q0..q4 get harder, and so do more `enemies`, a shorter `delay`, and a higher `level`."""
    monkeypatch.chdir(tmp_path)
    rng, rows = np.random.default_rng(0), np.arange(900)
    question, enemies, delay = rng.integers(5, size=900), rng.integers(1, 4, 900), rng.uniform(1, 2, 900)
    skill = rng.normal(1, 0.7, 30)[rows % 30]
    columns = {"pupil": [f"={i % 30}" for i in rows], "question": [f"<q{q}>" for q in question], "level": question / 4}
    columns |= {"enemies": enemies, "delay": delay, "when": 1e9 + rows, "took": rng.uniform(1, 9, 900)}
    columns["right"] = rng.random(900) < expit(skill + 2 - question)
    columns["passed"] = passed = rng.random(900) < expit(skill + 2 - enemies + 4 * (delay - 1.5))
    columns["why"] = np.where(passed, "", np.where(delay < 1.4, "delay", "enemies"))
    pl.DataFrame(columns).write_csv("log.csv")
    return pl.DataFrame(columns)


def test_a_fit_is_the_population_that_was_told_its_rows(log):
    log.head(250).write_csv("log.csv")
    fitted = evenmatch.fit("log.csv", item="question", score="right", time="when", seconds="took")
    told = evenmatch.population(items=sorted(set(log["question"])))
    for row in log.head(250).iter_rows(named=True):
        told.tell(row["pupil"], row["question"], row["right"], seconds=row["took"], at=row["when"])
    for name in ("=3", "new"):
        assert fitted.predict(name, "<q2>") == pytest.approx(told.predict(name, "<q2>"))


def test_the_command_lists_items_and_its_file_opens(log, cli, cli_json):
    flags = "fit", "log.csv", "--item-column=question", "--score-column=right", "--out=a.fit", "--report=a.html"
    found = cli_json(*flags)
    assert (found["players"], found["trials"]) == (30, 900)
    assert [row["item"] for row in found["learned"]] == [f"<q{q}>" for q in range(5)]
    assert "&lt;q4&gt;" in Path("a.html").read_text(encoding="utf-8")
    opened = evenmatch.population(fit="a.fit"), evenmatch.restore(json.loads(Path("a.fit").read_text()))
    assert opened[0].report() == opened[1].report() == found["learned"]
    assert "no simulated players" in cli("evaluate", "task", "--population=a.fit")[2]
    assert "evenmatch.population(fit=" in cli("evaluate", "task", "--controller=a.fit")[2]


def test_each_knobs_direction_and_levels_are_found(log, cli_json):
    knobs = "--knob-column=enemies", "--knob-column=delay", "--cause-column=why", "--score-column=passed"
    assert cli_json("fit", "log.csv", *knobs, "--out=a.fit")["warnings"] == []
    game = evenmatch.population(fit="a.fit")
    enemies, delay = game.state()["units"]["knobs"]
    assert (enemies["levels"], delay["scale"]) == ([1, 2, 3], pytest.approx([2, 1], abs=0.01))
    assert (
        game.predict("new", {"enemies": 1, "delay": 1.9})
        > 0.85
        > 0.4
        > game.predict("new", {"enemies": 3, "delay": 1.1})
    )


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"items": "question"}, "did you mean 'item'"),
        ({"item": 3}, "item is a name"),
        ({"item": "question", "scale": (0, 1)}, "needs --difficulty-column"),
        ({"item": "question", "log": True}, "no --log-scale"),
        ({"difficulty": "level", "log": True}, "line .*needs numbers above 0"),
        ({"knobs": "level", "where": "level=0.5"}, "same level"),
    ],
)
def test_a_fit_that_cannot_be_made_says_why(log, keywords, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.fit("log.csv", score="right", **keywords)


def test_the_memory_game_takes_a_fit_as_its_controller(log, cli_json, serve):
    cli_json("fit", "log.csv", "--score-column=right", "--out=a.fit")
    first, client = evenmatch.controller("a.fit").ask(), serve(controllers={"mine": Path("a.fit")})
    assert evenmatch.population(fit="a.fit").predict("new", first) == pytest.approx(0.8, abs=0.05)
    run = client.post("/play/recall/runs", json={"controller": "mine"}).json()["id"]
    boards = []
    for trial in (1, 2, 3):
        dealt = client.post(f"/play/recall/runs/{run}/boards", json={"trial": trial}).json()
        boards.append(dealt["cells"])
        answer = {"trial": trial, "board": dealt["board"], "clicks": [{"cell": cell, "ms": 1} for cell in boards[-1]]}
        assert client.post(
            f"/play/recall/runs/{run}/trials", json=answer | {"shown_ms": 2000, "lost_focus": False}
        ).is_success
    difficulty = [recall.metric.metric(recall.metric.EQUAL)(recall.features(cells)) for cells in boards]
    assert pytest.approx(first, abs=0.02) == difficulty[0] < difficulty[2]
    assert cli_json("evaluate", "recall", "--controller=a.fit", "--players=2", "--trials=3")["results"][0]["miss"] > 0


OLD_FITS = [ROOT / f"tests/stored/{release}/players.fit" for release in ("0.1", "0.3")]


def stored_scores(fit, person, position, trial):
    """The mean score of each of a person's draws, by the formula of the releases that stored them."""
    skill, slope, lapse, drift = np.transpose(person["draws"])
    height = expit(slope * (skill + drift * min(trial, fit["settles"]) - position))
    return fit["floor"] + (1 - lapse) * (fit["ceiling"] - fit["floor"]) * height


@pytest.mark.parametrize("path", OLD_FITS, ids=["people alone", "both"])
def test_the_people_of_a_released_fit_are_simulated_as_they_were(path):
    stored, fit = json.loads(path.read_text()), FittedPlayers.load(path)
    assert (fit.names, fit.units) == ([person["player"] for person in stored["people"]], stored["units"])
    assert fit.trials.tolist() == [person["trials"] for person in stored["people"]]
    assert fit.curve.items == stored["items"]
    for index, person in enumerate(stored["people"]):
        drawn = fit.draws(np.array([index]), np.random.default_rng(0))
        for position, trial in itertools.product([0, 0.3, 0.5, 0.7, 1], [0, 16]):
            then = stored_scores(stored, person, position, trial).mean()
            assert drawn.expected(position, trial).mean() == pytest.approx(then, abs=0.04)


def test_a_released_fit_of_people_alone_opens_as_a_population_that_forecasts_as_they_score():
    stored = json.loads(OLD_FITS[0].read_text())
    population = evenmatch.restore(evenmatch.population(fit=OLD_FITS[0]).state())
    assert population.players == [person["player"] for person in stored["people"]]
    for person in stored["people"]:
        then = stored_scores(stored, person, 0.6, 17).mean()
        assert population.predict(person["player"], 0.6) == pytest.approx(then, abs=0.03)


def test_a_released_fit_with_a_population_opens_as_that_population():
    own = evenmatch.restore(json.loads(OLD_FITS[1].read_text())["population"])
    assert evenmatch.population(fit=OLD_FITS[1]).state() == own.state()


def test_a_released_fit_keeps_its_alpha_its_levels_and_its_drift(tmp_path):
    stored = json.loads(OLD_FITS[0].read_text()) | {"alpha": [0.5, 0.2, 0.3], "units": {"levels": ["a", "b", "c"]}}
    for person in stored["people"]:
        person["draws"] = [[0.4, 12.0, 0.1, 0.01]]
    (path := tmp_path / "old.fit").write_text(json.dumps(stored))
    fit = FittedPlayers.load(path)
    assert (fit.alpha, fit.units) == (stored["alpha"], stored["units"])
    for position, trial in itertools.product([0, 0.5, 1], [0, 8, 16]):
        then = stored_scores(stored, person, position, trial).item()
        assert fit.curve.expected(fit.skill[0], position, trial) == pytest.approx(then, abs=0.03)


@pytest.mark.parametrize(
    "damage",
    [
        {"people": []},
        {"floor": "0"},
        {"floor": 1.5},
        {"items": 0},
        {"people": [{"player": "a", "trials": 3, "draws": []}]},
        {"people": [{"player": "a", "trials": 3, "draws": [[0.5, 8, 0]]}]},
        {"people": [{"player": "a", "trials": 3, "draws": [[0.5, 0, 0, 0]]}]},
        {"people": [{"player": "a", "trials": 3, "draws": [[1e300, 8, 0, 0]]}]},
        {"people": [{"player": "a", "trials": 3, "draws": [[0.5, 8, 0, 0]]}] * 2},
    ],
)
def test_a_released_fit_that_is_damaged_is_refused(damage):
    with pytest.raises(evenmatch.InputError, match="is damaged"):
        evenmatch.restore(json.loads(OLD_FITS[0].read_text()) | damage)


def test_in_replay_a_population_learns_nothing_of_the_person_whom_it_meets(tmp_path):
    """Two people differ on which level is in the band, so each is first given the other's."""
    scores = {"strong": (1, 1, 0.8), "weak": (0.8, 0.3, 0.1)}
    rows = [(name, level, own[level]) for name, own in scores.items() for _ in range(80) for level in range(3)]
    pl.DataFrame(rows, ["player", "level", "score"], orient="row").write_csv(tmp_path / "log.csv")
    (found,) = api.evaluate_log(tmp_path / "log.csv", "population", trials=1).results
    assert found["miss"] > 0.3


def test_elo_takes_the_steps_worked_by_hand():
    elo = EloRatings()
    assert [elo.tell("ada", "q", 1), elo.tell("ada", "q", 0)] == pytest.approx([0.5, expit(1)])
    assert elo.difficulty("q") == pytest.approx(expit(1) / 1.05 - 0.5)
    with_topics = EloRatings([["a"], ["a", "b"]], topic_gain=0.2)
    with_topics.tell("ada", 0, 1)
    assert with_topics.predict("ada", 1) == pytest.approx(expit(0.5 + (0.1 + 0.1) / 2))


@pytest.mark.extras
@pytest.mark.parametrize(
    ("name", "flags", "most", "elos"),
    [
        ("chess-puzzles", [], 0.435, 0.443),
        pytest.param("cloze-practice/log.csv.gz", ["--time-column=time"], 0.465, 0.585, marks=pytest.mark.extras),
    ],
)
def test_real_answers_are_forecast_better_than_by_elo(cli_json, data, name, flags, most, elos):
    flags = [*flags, "--item-column=item", "--seconds-column=rt", "--report=a.html"]
    ours, elo, _ = cli_json("evaluate", "forecasts", data / name, *flags)["results"]
    assert (ours["log_loss"] <= most, elo["log_loss"]) == (True, pytest.approx(elos, abs=5e-4))
    assert ours["calibration_error"] < 0.02
