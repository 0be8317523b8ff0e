"""What a game gives the learner, and what the learner reports."""

from typing import Any, NamedTuple

from evenmatch.core.arrays import Array


class Outcome(NamedTuple):
    """The result of one step in each sub-env: arrays [num_envs]."""

    reward: Array
    terminated: Array
    """The episode is over, and nothing more can be earned."""
    truncated: Array
    """The episode was cut short, so what would have followed is estimated."""
    in_band: Array
    notes: Any = None
    """Arrays for whoever reviews the rollout. The update ignores them."""
    guided: Array = None
    """Where the policy should stay near its teacher, if it has one."""


class Experience(NamedTuple):
    """One rollout: arrays [rollout_length, num_envs, ...]."""

    inputs: Array
    masks: Array
    """The actions that were allowed, or None if all always are."""
    outputs: Array
    """The actor's logits or means, from which the actions were drawn."""
    actions: Array
    next_inputs: Array
    """What the step led to, before any reset."""
    outcome: Outcome
    valid: Array
    """False for a step whose action the game ignored. Such steps are left out of everything."""


class Report(NamedTuple):
    """One update. `reward` and `in_band` are means over its steps."""

    update: int
    steps: int
    total_steps: int
    steps_per_second: float
    reward: float
    in_band: float | None
    """None in a game that has no lead."""
    kl: float
    clip_fraction: float
    entropy: float
    explained_variance: float
    stage: str = ""
    """Of a league: self-play, exploiter or balancing."""
    in_band_by_player: dict[str, float] | None = None
    """Of an opponent, over the last few updates: against each rung of the ladder, and each other player."""
    endings: float = 0.0
    """The share of its steps that ended an episode."""
