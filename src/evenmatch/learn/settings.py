"""The settings of one training."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from evenmatch.basics import whole
from evenmatch.learn.experience import Report


@dataclass(frozen=True)
class Settings:
    """Each update plays `games` × `horizon` steps, then passes over them `epochs` times."""

    steps: int
    games: int = 256
    horizon: int = 64
    minibatches: int = 16
    epochs: int = 2
    hidden: tuple[int, ...] = (64, 64)
    shared: bool = False
    """Whether the critic is just one more output of the actor's hidden layers."""
    learning_rate: float = 2e-3
    """At the first update. It falls in a straight line to 0."""
    discount: float = 0.99
    gae_lambda: float = 0.95
    reward_scale: float = 1.0
    """Brings returns near ±1, where the critic learns fastest."""
    clip: float = 0.2
    entropy_weight: float = 0.01
    value_weight: float = 0.5
    max_gradient_norm: float = 0.5
    hints: int = 0
    """How many values a game adds after the policy's inputs, for the critic alone to see."""
    normalise: bool = False
    """Whether the policy learns the mean and variance of its inputs, and standardises them."""

    def __post_init__(self) -> None:
        whole(self.steps, "the number of steps", 1, 10**12)

    def lasting(self, steps: int | None) -> "Settings":
        """These settings, with the user's number of steps if they gave one."""
        return self if steps is None else replace(self, steps=steps)

    @property
    def steps_per_update(self) -> int:
        return self.games * self.horizon

    @property
    def updates(self) -> int:
        return -(-self.steps // self.steps_per_update)


@dataclass(frozen=True)
class Supervision:
    """How a training is watched, stopped and taken up again. None of it changes the result."""

    on_update: Callable[[Report], None] = lambda report: None
    checkpoint: Path | None = None
    resume: bool = False
