"""When players leave, and which band keeps them."""

import json

import numpy as np
import polars as pl
import pytest
from audiences import DAY, FLAGS, Crowd, log_of
from guessing import MISSES, forecasts_of_guessers
from hypothesis import given
from hypothesis import strategies as st
from studies import report_text

import evenmatch
from evenmatch import api
from evenmatch.difficulty.retention.hazard import BY_TRIALS, RECENT, Memory, Norms, learn_hazard
from evenmatch.difficulty.retention.histories import chance_of_a_break
from evenmatch.runtime.response import log_loss

FEW_BANDS = [(0.25, 0.45), (0.45, 0.65), (0.75, 0.95)]


@pytest.fixture
def evaluated(tmp_path):
    def run(log, kind="scale", time="at", **options):
        log.write_csv(tmp_path / "log.csv")
        return api.evaluate_retention(tmp_path / "log.csv", columns=api.Columns(time=time, **FLAGS[kind]), **options)

    return run


def coin_leavers(players, chance, seed=0):
    """Each leaves with one `chance` after any trial, and plays a trial a day from some day of the log's 30."""
    rng = np.random.default_rng(seed)
    player = np.repeat(np.arange(players), lengths := rng.geometric(chance, players))
    day = np.repeat(rng.integers(30, size=players), lengths) + np.concatenate(list(map(np.arange, lengths)))
    difficulty = rng.random(len(day)).round(2)
    score = 1 * (rng.random(len(day)) > difficulty)
    log = pl.DataFrame({"player": player, "difficulty": difficulty, "score": score, "at": 1.7e9 + DAY * day})
    return log.filter(day < 30)


def test_a_recent_score_is_the_fading_mean_worked_by_hand():
    memory, one = Memory(1, usual_score=0.5), np.array([0])
    signals = [memory.after(one, np.array([score]), np.array([0.7]), np.zeros(1))[0] for score in (1.0, 0.0)]
    assert [own[RECENT] for own in signals] == pytest.approx([0.6, 0.48])
    assert signals[1][[0, 1, -2]] == pytest.approx([0, 0.65 / 1.65, 0.7])


def test_a_trial_near_the_logs_end_may_be_followed_by_a_break():
    """The breaks are 1, 1 and 6. Three trials of five had 1 of the log left, and two had 6, so the last weighs 3/7."""
    chances = chance_of_a_break(np.array([1, 1, 2, 1, 2]), np.array([0.0, 1, 6, 7, 7]))
    assert chances == pytest.approx([0, 0, 3 / 7, 1, 1])


@given(st.lists(st.tuples(st.integers(1, 5), st.integers(0, 1000)), min_size=1, max_size=60))
def test_a_break_is_a_chance_that_grows_towards_the_logs_end(trials):
    player, clock = np.array(sorted(trials, key=lambda trial: trial[1])).T
    chances = chance_of_a_break(player, clock.astype(float))
    assert (np.diff([0, *chances, 1]) >= -1e-12).all()


def test_the_hazard_of_trials_that_may_be_censored_is_the_true_one():
    rng, count = np.random.default_rng(0), 40_000
    on_a_break, terms = rng.choice([0, 0.5, 1], count), Norms(0.5, 0, 1).terms(np.ones(count), np.zeros((count, 8)))
    last = (rng.random(count) < 0.1) | (rng.random(count) < on_a_break)
    assert learn_hazard(terms[:, :BY_TRIALS], last, on_a_break).chance(terms[:1]) == pytest.approx(0.1, abs=0.008)


def test_those_still_playing_are_censored_and_indifferent_players_have_no_best_band(evaluated):
    log = coin_leavers(1500, 0.08)
    late = log.head(1).with_columns(player=pl.lit(-1, pl.Int64), at=pl.lit(4e9))  # one wrong clock changes nothing
    found = evaluated(pl.concat([log, late]), bands=FEW_BANDS)
    truth = (1 - 0.92**found.horizon) / 0.08
    low, high = found.as_it_is["intervals"]["trials"]
    assert 0.9 * truth < low < truth < high < 1.1 * truth
    assert [result["trials"] for result in found.results] == pytest.approx([truth] * 3, rel=0.2)
    assert len(log) / 1500 < 0.8 * truth
    assert (found.best_band, found.verdict.startswith("No band is better")) == (None, True)


def test_without_times_the_order_of_the_rows_tells_who_was_still_playing(evaluated):
    found = evaluated(coin_leavers(1500, 0.08).sort("at", maintain_order=True).drop("at"), time=None, bands=FEW_BANDS)
    assert found.as_it_is["trials"] == pytest.approx((1 - 0.92**found.horizon) / 0.08, rel=0.08)
    assert any("--time-column" in warning for warning in found.warnings)


@pytest.mark.parametrize("kind", FLAGS)
def test_each_kind_of_game_finds_what_its_audience_likes(evaluated, kind):
    found = evaluated(log_of(Crowd(0.55, "chance"), kind, players=400, days=10), kind, bands=FEW_BANDS)
    assert found.best_band == [0.45, 0.65]
    assert [result["score"] for result in found.results] == pytest.approx([0.35, 0.55, 0.85], abs=0.07)


@pytest.mark.extras
@pytest.mark.parametrize(("likes", "judges"), [(0.55, "window"), (0.7, "chance"), (0.85, "mood")])
def test_3000_players_give_the_band_that_they_like(evaluated, likes, judges):
    found = evaluated(log_of(Crowd(likes, judges), seed=5))
    assert sum(found.best_band) / 2 == pytest.approx(likes, abs=0.1001)
    assert found.held_out["intervals"]["gain"][0] > 0


@pytest.mark.extras
def test_weak_players_who_leave_whatever_they_score_make_no_band_better(evaluated):
    assert evaluated(log_of(Crowd(None, weak_leave=True), seed=5)).best_band is None


def test_the_command_draws_a_report_and_recommends_no_band_that_the_log_lacks(cli, cli_json, tmp_path):
    log_of(Crowd(0.4, parts=8), players=1500, days=10, easiest=(0, 0.4)).write_csv("log.csv")
    flags = "--band 0.3:0.5 --band 0.7:0.9 --band 0.9:1 --time-column at --scale 0:1 --report what-if.html"
    found = cli_json("evaluate", "retention", "log.csv", *flags.split())
    assert [(row["band"], row["covered"]) for row in found["results"]] == [
        ([0.3, 0.5], False),
        ([0.7, 0.9], True),
        ([0.9, 1], True),
    ]
    assert found["best_band"] == [0.7, 0.9]
    for words in ("stay longest in the band 0.7 to 0.9", "association", "<img"):
        assert words in report_text("what-if.html")


def test_a_log_in_which_everyone_played_to_the_end_is_refused(evaluated):
    log = coin_leavers(200, 0.01).with_columns(n=pl.int_range(pl.len()).over("player"))
    with pytest.raises(ValueError, match=r"only 0 of \d+ players are seen to leave"):
        evaluated(log.filter(pl.col("n") < 5, pl.len().over("player") >= 5).drop("n"))


def test_real_people_leave_after_very_good_guesses_and_very_bad_ones(data, tmp_path):
    found = forecasts_of_guessers(data / "guessing-game/log.csv.gz", tmp_path)
    ours, by_trials = (log_loss(found["left"].to_numpy(), found[name].to_numpy()) for name in ("model", "by_trials"))
    assert ours.mean() < by_trials.mean() - 0.003
    later = found.filter(pl.col("trials") >= 3)
    perfect, _, near, _, far = (
        (own := later.filter(pl.col("difference").is_between(*ends)))["model"].sum() / own["by_trials"].sum()
        for ends in MISSES
    )
    assert min(perfect, far) > 1.05 > 0.9 > near


@pytest.mark.filterwarnings("ignore:The data is too thin", "ignore:The simulated players contradict")
def test_simulated_players_leave_and_take_breaks_as_a_fits_did(tmp_path, db, rows):
    coin_leavers(600, 0.3).write_csv(tmp_path / "log.csv")
    evenmatch.fit(tmp_path / "log.csv", time="at", out=tmp_path / "a.fit")
    (tmp_path / "quiz.toml").write_text('name = "quiz"\nfit = "a.fit"')
    found = api.simulate(tmp_path / "quiz.toml", db=db, players=150, days=30)
    assert (found["fitted"], found["trials"] / 150) == (True, pytest.approx(3.1, abs=0.5))
    assert {run["played"] for run in rows("runs")} == {1}

    fit = json.loads((tmp_path / "a.fit").read_text())
    fit["leaving"]["weights"].pop()
    (tmp_path / "a.fit").write_text(json.dumps(fit))
    with pytest.raises(ValueError, match="its model of leaving is not whole"):
        api.simulate(tmp_path / "quiz.toml", db=db)
