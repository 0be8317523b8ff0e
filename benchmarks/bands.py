"""Simulated players for bands near 0 and 1. They share no code with any controller, and none was tuned on them."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

import evenmatch
from evenmatch.core.band import Band

BANDS = [Band(0.01, 0.04), Band(0.05, 0.15), Band(0.88, 0.92), Band(0.93, 0.97), Band(0.97, 0.99), Band(0.98, 0.995)]
CURVES = {
    "probit": (ndtr, ndtri),
    "hazard": (lambda x: np.exp(-np.exp(np.minimum(-x, 50))), lambda p: -np.log(-np.log(p))),
    "straight": (lambda x: np.clip(x / 4, 0, 1), lambda p: 4 * p),
}
"""From a margin of skill over difficulty to the mean score, and back."""
TRIALS, SETTLING = 1500, 300


class Player(NamedTuple):
    """One whose mean score is `aim` at the difficulty `at`. A score is the share right of `items`."""

    curve: str
    aim: float
    at: float
    width: float
    items: int

    def expected(self, difficulty: Any) -> Any:
        forward, back = CURVES[self.curve]
        return forward(back(self.aim) + (self.at - difficulty) / self.width)


def play(controller: Any, player: Player, trials: int, rng: np.random.Generator) -> np.ndarray:
    """[3, trials]: the difficulty, the score, and `at_limit` as −1 for the easiest, 1 for the hardest, or 0."""
    played = []
    for _ in range(trials):
        asked = controller.ask()
        controller.tell(score := rng.binomial(player.items, player.expected(asked)) / player.items)
        played.append((asked, score, {"easiest": -1, None: 0, "hardest": 1}[controller.at_limit]))
    return np.transpose(played)


def _kinds() -> Iterator[tuple[str, int, list[float] | None]]:
    """Each curve, with pass or fail and with ten items, on a scale and on 5 and 12 levels."""
    return itertools.product(CURVES, (1, 10), (None, *(np.linspace(0, 1, count).tolist() for count in (5, 12))))


def mean_scores(name: str, band: Band, seed: int, every: int = 1, trials: int = TRIALS) -> np.ndarray:
    """For one player of each kind, or of one kind in `every`: their mean expected score, once it has settled."""
    rng, found = np.random.default_rng(seed), []
    for curve, items, levels in itertools.islice(_kinds(), 0, None, every):
        player = Player(curve, band.middle, rng.uniform(0.1, 0.9), rng.uniform(0.05, 0.2), items)
        asked, *_ = play(evenmatch.controller(name, band, levels=levels), player, trials, rng)
        found.append(player.expected(asked[SETTLING:]).mean())
    return np.array(found)


def share_at_limit(name: str, band: Band, seed: int) -> float:
    """Of settled trials, for players who at best fail, or pass, twice as often as the band allows."""
    rng, high, shares = np.random.default_rng(seed), band.middle > 0.5, []
    best, end, limit = (1 - 2 * (1 - band.low), 0, -1) if high else (2 * band.high, 1, 1)
    for curve, items, levels in itertools.islice(_kinds(), 0, None, 5):
        *_, limits = play(
            evenmatch.controller(name, band, levels=levels), Player(curve, best, end, 0.1, items), 600, rng
        )
        shares.append(np.mean(limits[SETTLING:] == limit))
    return float(np.mean(shares))
