"""What a controller is trained on. It loads no JAX, so that a mistake is found at once."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.difficulty import players
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.simulator import CurvePlayers
from evenmatch.difficulty.task import PaperTask
from evenmatch.runtime.policy import Policy

_WIDE_FAMILY = 50_000
"""So many players of the wide family are drawn, once, to train on."""


@dataclass(frozen=True)
class ControllerConfig:
    """One training of a controller: a new policy for `game`, or the fine-tuning of `start`."""

    task: PaperTask
    game: str = "task"
    seed: int = 0
    steps: int | None = None
    reads_belief: bool = False
    """Whether the policy reads the belief of `bayes`, or is the paper's."""
    start: Policy | None = None
    population: FittedPlayers | None = None
    """The fit that the task's players are from, if any."""
    notes: dict[str, Any] = field(default_factory=dict)
    """For the policy's header."""
    game_version: int = 1
    settings: dict[str, Any] = field(default_factory=dict)
    """Those of PPO's that the user changed."""


def curve_task(band: Band, seed: int, reward: str = "r1", fit: FittedPlayers | None = None) -> PaperTask:
    """Return the paper's task on the wide family of players, or on the people of `fit` who are not held out."""
    rng = np.random.default_rng([seed, 1])
    simulator = fit.draws(fit.split(seed)[0], rng) if fit else CurvePlayers(players.wide_family(_WIDE_FAMILY, rng))
    return PaperTask(simulator, band, reward)
