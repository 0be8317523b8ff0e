"""One trial of the game: the board that a controller calls for, and the score of the clicks."""

from collections.abc import Sequence

import numpy as np

from evenmatch.core.errors import InputError, whole
from evenmatch.games.recall.boards import Board, board
from evenmatch.games.recall.grid import CELLS, FEWEST_TARGETS, MOST_TARGETS
from evenmatch.games.recall.metric import EQUAL, Alpha
from evenmatch.runtime.controllers.controller import Controller
from evenmatch.runtime.controllers.learned import PolicyController
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.policy import Policy

GAME, VERSION = "recall", 1
TRIALS = 20
SHOW_SECONDS = 2.0


def trained_alpha(policy: Policy | None) -> Alpha:
    return (policy and policy.header.training.get("alpha")) or EQUAL


def board_at(asked: float, rng: np.random.Generator, alpha: Alpha, by_targets: bool) -> Board:
    if by_targets:
        return board(targets=FEWEST_TARGETS + round(asked * (MOST_TARGETS - FEWEST_TARGETS)), seed=rng, alpha=alpha)
    return board(asked, seed=rng, alpha=alpha)


def next_board(controller: Controller, rng: np.random.Generator, alpha: Alpha | None = None) -> Board:
    """The board for `controller.ask()`. By default α is the one that the controller was trained with."""
    alpha = alpha or trained_alpha(controller.policy if isinstance(controller, PolicyController) else None)
    return board_at(controller.ask(), rng, alpha, isinstance(controller, Rule1))


def score_clicks(targets: Sequence[int], clicks: Sequence[int]) -> float:
    """Right clicks over targets. Recall takes as many different clicks as targets; a repeat is ignored."""
    clicked = {whole(cell, "a cell", 0, CELLS - 1) for cell in clicks}
    if len(clicked) != len(targets):
        raise InputError(f"this board takes clicks on {len(targets)} different cells, not {len(clicked)}")
    return len(clicked.intersection(targets)) / len(targets)
