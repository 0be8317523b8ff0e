import functools
from pathlib import Path

import numpy as np
import pytest

import evenmatch
from evenmatch.core.band import SCORE_BAND
from evenmatch.difficulty import players
from evenmatch.difficulty.baselines import EloPicker, EloRatings
from evenmatch.difficulty.evaluation import Script, play_trials, run_controller, run_oracle
from evenmatch.difficulty.families import FAMILIES, FamilyPlayers
from evenmatch.difficulty.measures import Runs, score_measures
from evenmatch.difficulty.replay import Replay
from evenmatch.difficulty.simulated_games import Arcade, Quiz
from evenmatch.difficulty.simulator import CurvePlayers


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


class Listener(Script):
    def __init__(self, name, difficulties, heard):
        super().__init__(difficulties)
        self.name, self.heard = name, heard

    def tell(self, score, **details):
        super().tell(score)
        self.heard.append((self.name, score, details))


def test_players_of_a_group_play_side_by_side_and_groups_one_after_another():
    rng, heard = np.random.default_rng(0), []
    quiz = Quiz(6, 3, 0, rng)
    groups = quiz.with_skill(np.array([-99, 99])), quiz.with_skill(np.array([99]))
    items = {"a": [0, 1], "b": [2, 3], "c": [4, 5]}
    runs = play_trials(groups, (Listener(name, own, heard) for name, own in items.items()), 2, rng)
    assert heard == [(name, name != "a", {}) for name in "ababcc"]
    assert runs.difficulty.tolist() == list(items.values())
    assert runs.score.tolist() == runs.expected.tolist() == [[0, 0], [1, 1], [1, 1]]


@pytest.mark.parametrize("tells_cause", [True, False])
def test_a_controller_hears_which_knob_beat_its_player_only_if_the_game_tells(tells_cause):
    rng, heard = np.random.default_rng(0), []
    game = Arcade(3, rng, tells_cause).with_skill(np.array([[99, 0.01, 99], [99, 99, 0.01], [99, 99, 99]]))
    play_trials([game], (Listener(name, [game.at(0.5)], heard) for name in "abc"), 1, rng)
    causes = [{"cause": cause} if tells_cause else {} for cause in ("speed", "traps", None)]
    assert heard == list(zip("abc", (0, 0, 1), causes, strict=True))


@pytest.mark.parametrize("game", [Quiz(400, 5, 0.25, np.random.default_rng(0)), Arcade(5, np.random.default_rng(0))])
def test_the_oracle_of_items_and_of_knobs_holds_the_bands_middle(game):
    runs = run_oracle(game, SCORE_BAND, 2000, seed=0)
    assert runs.expected.mean(axis=1) == pytest.approx(0.8, abs=0.06)
    assert runs.score.mean() == pytest.approx(runs.expected.mean(), abs=0.012)


def test_the_oracle_and_elo_rest_an_item_while_half_the_bank_is_played():
    rng = np.random.default_rng(0)
    quiz = Quiz(10, 1, 0, rng)
    elo = play_trials([quiz], [EloPicker(EloRatings(), 10, SCORE_BAND, rng, 0)], 40, rng)
    for (items,) in elo.difficulty, run_oracle(quiz, SCORE_BAND, 40, seed=0).difficulty:
        assert min(np.diff(np.flatnonzero(items == item)).min(initial=40) for item in set(items)) == 6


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
