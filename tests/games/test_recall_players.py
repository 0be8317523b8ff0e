import jax.numpy as jnp
import numpy as np
import pytest

import evenmatch
from evenmatch.games import recall
from evenmatch.games.recall import players, trials

STEADY = {"capacity": 3.0, "span": 3, "slip": 0.05, "lapse": 0.0, "fatigue": 0.0, "practice": 0.0}
MIDDLING = recall.board(0.6, seed=0).cells


def cast(cells, copies=1, **changes):
    traits = STEADY | changes
    people = players.MemoryTraits(**{name: np.full(copies, value) for name, value in traits.items()})
    return people, np.tile(players.grouped(cells, traits["span"]), (copies, 1))


def expected(cells=MIDDLING, trial=0, **changes):
    return players.expected_score(*cast(cells, **changes), trial)[0]


def test_touching_cells_are_grouped_up_to_the_span_and_the_largest_group_comes_first():
    ranks = np.array(players.grouped([0, 5, 30, 31, 32, 33, 34], span=3))
    assert ranks[[30, 31, 32, 33, 34, 0, 5]].tolist() == [0, 0, 0, 1, 1, 2, 3]


@pytest.mark.parametrize("changes", [{}, {"lapse": 0.3, "slip": 0.2}, {"capacity": 6.0, "span": 2, "fatigue": 0.02}])
def test_the_expected_score_is_the_mean_of_many_trials(changes):
    people, ranks = cast(MIDDLING, 20_000, **changes)
    clicked = players.clicks(people, ranks, 5, np.random.default_rng(0).random((20_000, players.NOISE)))
    assert (clicked.sum(axis=1) == len(MIDDLING)).all()
    assert players.score(clicked, ranks).mean() == pytest.approx(expected(trial=5, **changes), abs=0.004)


def test_a_player_with_no_memory_scores_by_chance():
    assert expected(capacity=0.01) == pytest.approx(len(MIDDLING) / 36)


def test_skill_lapses_fatigue_and_practice_each_move_the_score():
    assert expected(capacity=2.0) < expected() < expected(capacity=5.0)
    assert expected(lapse=0.2) < expected()
    assert expected(trial=19, fatigue=0.01) < expected(trial=19) == expected() < expected(trial=19, practice=0.3)


def test_recall_is_not_a_function_of_the_metrics_features():
    by_features = {}
    for seed in range(300):
        cells = recall.board(targets=8, seed=seed).cells
        by_features.setdefault(recall.features(cells), []).append(expected(cells))
    assert max(np.ptp(scores) for scores in by_features.values()) > 0.05


def test_numpy_and_jax_click_the_same_cells():
    people, ranks = cast(MIDDLING, 50, lapse=0.2)
    noise = np.random.default_rng(0).random((50, players.NOISE), np.float32)
    assert np.array_equal(players.clicks(people, ranks, 3, noise), players.clicks(people, ranks, 3, noise, jnp))


def test_rule_one_starts_at_nine_targets_and_moves_by_one():
    controller, rng, sizes = evenmatch.controller("rule1"), np.random.default_rng(0), []
    for score in [0.8, 0.5, *[1] * 7, 0]:
        sizes.append(len(trials.next_board(controller, rng).cells))
        controller.tell(score)
    assert sizes == [9, 9, 8, 9, 10, 11, 12, 13, 14, 14]


def test_a_repeated_click_is_ignored():
    assert trials.score_clicks([1, 2, 3, 4], [1, 1, 2, 9, 3]) == 0.75
    with pytest.raises(ValueError, match="4 different cells, not 3"):
        trials.score_clicks([1, 2, 3, 4], [1, 1, 2, 3])
