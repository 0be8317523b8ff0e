"""How a log's players leave and come back, as a fit keeps it for simulated players."""

from dataclasses import dataclass

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.retention.hazard import Norms, learn_hazard
from evenmatch.difficulty.retention.histories import FEWEST_LEAVERS, LONGEST, gaps, histories_of
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.population.skill import DAY
from evenmatch.runtime.response import sigmoid

_OVERNIGHT = DAY / 3
"""A longer break ends a day's play."""


@dataclass(frozen=True)
class Leaving:
    """The `weights` of a hazard's terms, and the fields of the `Norms` that they are relative to."""

    weights: list[float]
    score: float
    skill: float
    skill_deviation: float
    stops_for_the_day: float
    """The share of trials after which someone who had not left took a break. It is 0 if the log has no times."""
    days_away: float
    """The mean length of such a break, and at least 1."""

    def chance(self, trials: Array, signals: Array) -> Array:
        """Return the chance of leaving for good, after so many `trials` and with these `signals`."""
        norms = Norms(self.score, self.skill, self.skill_deviation)
        return sigmoid(norms.terms(np.minimum(trials, LONGEST), signals) @ self.weights)


def learn_leaving(game: LearningGame, trials: Trials, clock: Array | None) -> Leaving | None:
    """Learn from the `trials` that the `game` has learned, at the times `clock`. None if too few players have left."""
    if len(game.players) < FEWEST_LEAVERS:
        return None
    histories, norms = histories_of(game, trials, clock)
    if histories.leavers < FEWEST_LEAVERS:
        return None
    hazard = learn_hazard(norms.terms(histories.trials, histories.signals), histories.last, histories.on_a_break)
    breaks = np.zeros(1) if clock is None else gaps(trials.player, clock)
    long = breaks[breaks > _OVERNIGHT]
    stops, days = len(long) / max(int((breaks >= 0).sum()), 1), max(long.sum() / DAY / max(len(long), 1), 1.0)
    return Leaving(hazard.weights.tolist(), **vars(norms), stops_for_the_day=float(stops), days_away=float(days))
