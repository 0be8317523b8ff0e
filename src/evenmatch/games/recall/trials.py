"""One trial of the game: the board that a controller calls for, and the score of the clicks."""

from collections.abc import Sequence

import numpy as np

from evenmatch.basics import InputError, whole
from evenmatch.difficulty.controller import Controller
from evenmatch.difficulty.learned import Learned
from evenmatch.difficulty.rules import Rule2
from evenmatch.games.recall.boards import Board, board
from evenmatch.games.recall.grid import CELLS, FEWEST_TARGETS, MOST_TARGETS
from evenmatch.games.recall.metric import EQUAL, Alpha

GAME, VERSION = "recall", 1
TRIALS = 20
SHOW_SECONDS = 2.0


class Rule1(Rule2):
    """Rahimi et al.'s rule 1: one target more or fewer, from 9, in random cells.

    Its 0..1 is not the metric: it stands for 4..14 targets.
    """

    name = "rule1"


def next_board(controller: Controller, rng: np.random.Generator, alpha: Alpha | None = None) -> Board:
    """The board for `controller.ask()`. By default α is the one that the controller was trained with."""
    if alpha is None:
        trained = controller.policy.header.training if isinstance(controller, Learned) else {}
        alpha = trained.get("alpha", EQUAL)
    if isinstance(controller, Rule1):
        targets = FEWEST_TARGETS + round(controller.ask() * (MOST_TARGETS - FEWEST_TARGETS))
        return board(targets=targets, seed=rng, alpha=alpha)
    return board(controller.ask(), seed=rng, alpha=alpha)


def score_clicks(targets: Sequence[int], clicks: Sequence[int]) -> float:
    """Right clicks over targets. Recall takes as many different clicks as targets; a repeat is ignored."""
    clicked = {whole(cell, "a cell", 0, CELLS - 1) for cell in clicks}
    if len(clicked) != len(targets):
        raise InputError(f"this board takes clicks on {len(targets)} different cells, not {len(clicked)}")
    return len(clicked.intersection(targets)) / len(targets)
