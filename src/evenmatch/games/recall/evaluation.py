"""Running controllers on simulated players."""

from collections.abc import Callable
from typing import Any

import numpy as np

from evenmatch.basics import MAX_SEED
from evenmatch.difficulty.controller import Controller
from evenmatch.difficulty.measures import score_measures
from evenmatch.games.recall import players as simulated
from evenmatch.games.recall.metric import Alpha
from evenmatch.games.recall.trials import next_board
from evenmatch.intervals import summarise


def evaluate(
    new_controller: Callable[[int], Controller],
    players: int,
    trials: int,
    seed: int,
    alpha: Alpha | None = None,
) -> dict[str, Any]:
    """Give each simulated player a controller of their own, made from a seed.

    One `seed` gives every controller the same players and the same luck. Training draws its players
    from another generator, so it has met none of these.
    """
    luck, boards = np.random.default_rng(seed).spawn(2)
    people = simulated.draw_players(luck.random((players, len(simulated.Players._fields))))
    controllers = [new_controller(own_seed) for own_seed in luck.integers(MAX_SEED, size=players)]
    history = []
    for trial in range(trials):
        shown = [next_board(controller, boards, alpha) for controller in controllers]
        ranks = np.array([simulated.grouped(b.cells, span) for b, span in zip(shown, people.span, strict=True)])
        scores = simulated.score(simulated.clicks(people, ranks, trial, luck.random((players, simulated.NOISE))), ranks)
        for controller, score in zip(controllers, scores, strict=True):
            controller.tell(score)
        history.append([[b.difficulty for b in shown], scores, simulated.expected_score(people, ranks, trial)])
    difficulty, score, expected = np.transpose(history, (1, 2, 0))
    band = controllers[0].band
    return {"band": [*band], **summarise(score_measures(difficulty, score, expected, band))}
