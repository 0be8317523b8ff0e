import collections
import itertools
import math
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csgraph
from scipy.spatial.distance import cdist

from evenmatch.games import recall
from evenmatch.games.recall import catalogue, grid
from evenmatch.games.recall.metric import metric

# The grid from its geometry: odd rows sit half a cell to the left, and cells touch when their centres are 1 apart.
CENTRES = [(column - row % 2 / 2, row * math.sqrt(3) / 2) for row in range(6) for column in range(6)]
TOUCHING = np.isclose(cdist(CENTRES, CENTRES), 1)
STEPS = csgraph.shortest_path(TOUCHING.astype(float))


@given(st.lists(st.integers(0, 35), min_size=4, max_size=14, unique=True))
def test_features_agree_with_scipys_graph_routines(cells):
    among = np.ix_(cells, cells)
    assert recall.features(cells) == (
        len(cells),
        csgraph.connected_components(TOUCHING[among])[0],
        STEPS[among].sum() / 2,
    )


@pytest.mark.parametrize("cells", [[0, 1, 2], range(15), [0, 1, 2, 2], [0, 1, 2, 36], [0, 1, 2, 3.5]])
def test_a_board_that_cannot_exist_is_refused(cells):
    with pytest.raises(ValueError, match=r"cell|targets"):
        recall.features(cells)


def test_the_catalogue_counts_every_board():
    features, counts, _ = catalogue.load()
    sizes = [features[:, 0] == targets for targets in range(4, 15)]
    assert counts.sum() == 8_348_891_641
    assert [counts[rows].sum() for rows in sizes] == [math.comb(36, targets) for targets in range(4, 15)]
    assert [rows.sum() for rows in sizes] == [65, 131, 229, 349, 496, 669, 864, 1061, 1254, 1407, 1549]
    assert [features[rows, 1].max() for rows in sizes] == [4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 12]
    assert [features[rows, 2].min() for rows in sizes] == [7, 13, 21, 30, 44, 60, 78, 100, 123, 153, 184]
    assert [features[rows, 2].max() for rows in sizes] == [35, 53, 78, 104, 136, 170, 210, 250, 295, 342, 395]
    assert (counts <= 4).sum() == 205
    assert catalogue.PATH.stat().st_size < 5_000_000


def test_each_size_has_the_mean_distance_sum_that_linearity_predicts():
    features, counts, _ = catalogue.load()
    for targets in range(4, 15):
        rows = features[:, 0] == targets
        expected = math.comb(targets, 2) * STEPS.sum() / (36 * 35)
        assert np.average(features[rows, 2], weights=counts[rows]) == pytest.approx(expected, rel=1e-12)


def test_the_examples_belong_to_their_classes():
    features, counts, examples = catalogue.load()
    assert np.array_equal((examples > 0).sum(axis=1), np.minimum(counts, 32))
    assert [[*recall.features(grid.to_cells(int(mask)))] for mask in examples[:, 0]] == features.tolist()


@pytest.mark.extras
def test_the_command_rebuilds_the_catalogue_and_agrees_with_brute_force(tmp_path):
    tool = Path(__file__).parents[2] / "tools" / "build_catalogue.py"
    subprocess.run([sys.executable, tool, "--most-targets", "6", "--out", tmp_path / "small.npz"], check=True)
    with np.load(tmp_path / "small.npz") as file:
        small = catalogue.Catalogue(**file)
    for rebuilt, shipped in zip(small, catalogue.load(), strict=True):
        assert np.array_equal(rebuilt, shipped[: 65 + 131 + 229])
    brute = collections.Counter(map(recall.features, itertools.combinations(range(36), 4)))
    assert brute == dict(zip(map(tuple, small.features[:65].tolist()), small.counts[:65], strict=True))


def test_the_metric_has_the_known_shape():
    features, counts, _ = catalogue.load()
    difficulty = metric().by_class
    assert (difficulty.min(), difficulty.max()) == (0, 1)
    assert np.diff(np.sort(difficulty)).max() <= 0.015
    means = [np.average(difficulty, weights=counts * (features[:, 0] == targets)) for targets in (4, 9, 14)]
    assert means == pytest.approx([0.25, 0.50, 0.67], abs=0.005)


def test_alpha_weighs_the_features():
    nine_apart = recall.features([0, 2, 4, 12, 14, 16, 24, 26, 28])
    assert metric((1, 0, 0))(nine_apart) == pytest.approx((9 - 4) / (14 - 4))
    assert metric((0, 7, 0))(nine_apart) == pytest.approx((9 - 1) / (12 - 1))
    assert metric((0, 0, 1))(nine_apart) == pytest.approx((nine_apart.distance_sum / 36 - 7 / 6) / (28 / 6))


@given(st.floats(0, 1), st.integers(0, 2**32 - 1), st.sampled_from([(1, 1, 1), (3, 1, 0), (1, 0, 0)]))
def test_a_board_is_within_a_hundredth_or_the_nearest_that_exists(difficulty, seed, alpha):
    board = recall.board(difficulty, seed=seed, alpha=alpha)
    assert board.difficulty == metric(alpha)(recall.features(board.cells))
    assert abs(board.difficulty - difficulty) <= max(0.01, np.abs(metric(alpha).by_class - difficulty).min())
    assert board == recall.board(difficulty, seed=seed, alpha=alpha)


def test_boards_are_drawn_widely_and_evenly():
    boards = [recall.board(0.5, seed=seed).cells for seed in range(1000)]
    assert len(set(boards)) >= 990
    assert np.mean([len(cells) for cells in boards]) == pytest.approx(11.4, abs=0.15)
    _, counts, _ = catalogue.load()
    near = abs(metric().by_class - 0.5) <= 0.01
    components = np.bincount([recall.features(cells).components for cells in boards], minlength=13)
    shares = np.bincount(catalogue.load().features[near, 1], counts[near], minlength=13) / counts[near].sum()
    assert components / 1000 == pytest.approx(shares, abs=0.04)


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"difficulty": 0.5, "targets": 9},
        {"difficulty": math.nan},
        {"difficulty": 1.01},
        {"targets": 15},
        {"targets": 9, "seed": -1},
        {"targets": 9, "alpha": (1, 1)},
        {"targets": 9, "alpha": (0, 0, 0)},
        {"targets": 9, "alpha": (1, -1, 1)},
    ],
)
def test_a_bad_request_for_a_board_is_refused(arguments):
    with pytest.raises(ValueError, match=r"difficulty|targets|seed|alpha"):
        recall.board(**arguments)
