"""What a controller is trained on. It loads no JAX, so that a mistake is found at once."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from evenmatch.core.band import Band
from evenmatch.difficulty import players
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.task import CurveSimulator, PaperTask
from evenmatch.runtime.policy import Policy


@dataclass(frozen=True)
class ControllerConfig:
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
    """On the wide family, or on the people of `fit` who are not held out."""
    people = fit.draws(fit.split(seed)[0]) if fit else players.wide_family(50_000, np.random.default_rng([seed, 1]))
    return PaperTask(CurveSimulator(people), band, reward)
