"""The settings of one training."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from evenmatch.core.arrays import Array
from evenmatch.core.errors import whole
from evenmatch.learn.experience import Report

_STORED_AS = {"num_envs": "games", "rollout_length": "horizon", "critic_observations": "hints"}
"""Files keep the spelling of the first release."""


@dataclass(frozen=True)
class PPOConfig:
    """Each update plays `num_envs` × `rollout_length` steps, then passes over them `epochs` times."""

    steps: int
    num_envs: int = 256
    rollout_length: int = 64
    minibatches: int = 16
    epochs: int = 2
    hidden: tuple[int, ...] = (64, 64)
    activation: Literal["tanh", "swish"] = "tanh"
    initialiser: Literal["orthogonal", "variance_scaling"] = "orthogonal"
    shared: bool = False
    """Whether the critic is just one more output of the actor's hidden layers."""
    learning_rate: float = 2e-3
    """At the first update. It falls in a straight line to 0."""
    discount: float = 0.99
    gae_lambda: float = 0.95
    reward_scale: float = 1.0
    """Brings returns near ±1, where the critic learns fastest."""
    clip: float = 0.2
    last_clip: float | None = None
    """If given, `clip` falls to this with the learning rate."""
    clips_value: bool = False
    """Whether the critic, too, gains nothing by moving further than `clip` from its old value."""
    entropy_weight: float = 0.01
    teacher_weight: float = 0.5
    """Of the divergence from a teacher, where a training has one."""
    mask_weight: float = 0
    """Of the chance given to forbidden actions, for a policy that will be played with no mask."""
    value_weight: float = 0.5
    move_value_weight: float = 0
    """Above 0, a `shared` critic also values each discrete action, in a game whose returns lie in −1..1."""
    max_gradient_norm: float = 0.5
    adam_epsilon: float = 1e-5
    muon: float = 0
    """Above 0, the hidden layers' weights follow Muon (Jordan et al. 2024), in steps this large beside Adam's."""
    critic_observations: int = 0
    """How many values a game adds after the policy's inputs, for the critic alone to see."""
    normalise: bool = False
    """Whether the policy learns the mean and variance of its inputs, and standardises them."""

    def __post_init__(self) -> None:
        whole(self.steps, "the number of steps", 1, 10**12)

    def lasting(self, steps: int | None) -> "PPOConfig":
        """This config, with the user's number of steps if they gave one."""
        return self if steps is None else replace(self, steps=steps)

    def clip_at(self, rate: Array) -> Array:
        """The clip, once the learning rate has fallen to `rate`."""
        if self.last_clip is None:
            return self.clip
        return self.last_clip + (self.clip - self.last_clip) * rate / self.learning_rate

    def to_json(self) -> dict[str, Any]:
        return {_STORED_AS.get(name, name): value for name, value in asdict(self).items()}

    def changed(self, stored: dict[str, Any]) -> "PPOConfig":
        """Return this config with some fields replaced. They are named as here, or as `to_json` spells them."""
        names = {spelling: name for name, spelling in _STORED_AS.items()}
        return replace(self, **{names.get(name, name): value for name, value in stored.items()})

    @property
    def steps_per_update(self) -> int:
        return self.num_envs * self.rollout_length

    @property
    def updates(self) -> int:
        return -(-self.steps // self.steps_per_update)


@dataclass(frozen=True)
class Callbacks:
    """How a training is watched, stopped and taken up again. None of it changes the result."""

    on_update: Callable[[Report], None] = lambda report: None
    checkpoint: Path | None = None
    resume: bool = False
