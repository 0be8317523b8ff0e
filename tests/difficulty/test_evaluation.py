import functools
from pathlib import Path

import numpy as np
import pytest

import evenmatch
from evenmatch.core.band import SCORE_BAND
from evenmatch.difficulty import players
from evenmatch.difficulty.evaluation import CurvePlayers, run_controller, run_oracle
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.measures import Runs, score_measures
from evenmatch.difficulty.replay import Replay


def test_the_measures_of_a_run_worked_by_hand():
    run = [0.5, 0.7, 0.7, 1, 0.6, 0.8], [1, 0.7, 0.9, 0.2, 1, 0.8], [0.95, 0.8, 0.6, 0.7, 0.9, 0.8]
    measures = {name: value[0] for name, value in score_measures(Runs(*np.array(run)[:, None]), SCORE_BAND).items()}
    counts = {"in_band": 3, "miss": 0.55, "r1": 2, "at_limits": 1, "score": 4.6, "difficulty": 4.3}
    by_hand = {name: count / 6 for name, count in counts.items()} | {"trials_to_settle": 3, "reversals": 2}
    assert measures == pytest.approx(by_hand)


@pytest.mark.parametrize("family", [*FAMILIES, "wide"])
def test_a_simulated_score_averages_its_expected_score_and_falls_with_difficulty(family):
    rng, size = np.random.default_rng(0), 40_000
    simulated = (
        FamilyPlayers(FAMILIES[family], size, 9, False, rng)
        if family in FAMILIES
        else CurvePlayers(players.wide_family(size, rng))
    )
    score, expected, _ = simulated.play(rng.random(size), 8, rng)
    for part in (expected < 0.7, expected >= 0.7):
        assert score[part].mean() == pytest.approx(expected[part].mean(), abs=0.007)
    assert (np.diff(simulated.expected(np.linspace(0, 1, 9)[:, None], 8), axis=0) <= 1e-12).all()


def test_a_replay_draws_each_persons_own_scores_and_finds_the_harder_end():
    scores = {("ann", 9): [1], ("ann", 3): [0.7, 0.9], ("bob", 9): [0.75], ("bob", 3): [0.25], ("cy", 9): [1]}
    rows = [(*key, score) for key, values in scores.items() for score in values * 10]
    simulated = Replay(*map(np.array, zip(*rows, strict=True)))
    assert (simulated.size, simulated.left_out) == (2, 1)
    best = run_oracle(simulated, SCORE_BAND, 30, seed=0)
    assert best.difficulty[:, 0].tolist() == [1, 0]
    assert [set(own) for own in best.score] == [{0.7, 0.9}, {0.75}]
    assert run_controller(functools.partial(evenmatch.controller, "auto"), simulated, 30, 0).difficulty[1, -1] == 0


def test_the_command_puts_controllers_between_fixed_and_the_oracle_and_draws_them(cli_json):
    flags = ("--family", "steady", "--family", "tiring", "--players", 30, "--report", "report.html")
    found = cli_json("evaluate", "task", "--controller", "auto", "--controller", "fixed", *flags)
    auto, fixed = found["results"]
    assert found["oracle"]["miss"] < 0.02 < auto["miss"] < fixed["miss"] / 2
    assert (fixed["reversals"], list(auto["families"])) == (0, ["steady", "tiring"])
    assert Path("report.html").read_text(encoding="utf-8").count("data:image/png") == 2


def test_digit_span_is_replayed(cli_json, data):
    flags = ("--difficulty-column", "condition", "--score-column", "partialScore", "--out-of", "condition")
    auto, fixed = cli_json("evaluate", "log", data / "digit-span", *flags, "--controller=auto", "--controller=fixed")[
        "results"
    ]
    assert fixed["score"] == pytest.approx(0.4644, abs=0.02)
    assert auto["miss"] < fixed["miss"] / 1.5
