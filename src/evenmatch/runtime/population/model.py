"""What each kind of game's response model must do."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population.columns import Banked, Column, estimate_of
from evenmatch.runtime.population.parameters import Priors, Values
from evenmatch.runtime.population.player import PlayerRecord
from evenmatch.runtime.population.skill import SkillBelief

_LEAST_VARIANCE = 0.005
"""Of a score, so that a surprise near 0 or 1 does not count without bound."""


class Trials(NamedTuple):
    """Some trials of a population's players. Each field is an array [trials]."""

    player: Array
    """An index."""
    difficulty: Array
    """An item's index, or the positions [trials, knobs]."""
    score: Array
    seconds: Array
    """How long the answer took, or NaN."""
    at: Array
    """Unix seconds, or NaN."""
    cause: Array
    """The index of the knob that beat the player, or −1."""
    weight: Array
    """In 0..1: how much the trial may teach of the game. It always teaches of its own player in full."""
    setbacks: Array
    """In a director's game, where a trial is a stretch of so many `seconds`. Otherwise 0."""

    def take(self, rows: Array) -> "Trials":
        return Trials(*(field[rows] for field in self))


class Situation(NamedTuple):
    """One player, or a batch of them, just before a trial."""

    values: Values
    belief: SkillBelief
    trend: Banked
    """The part of the belief's mean that is owed to the number of their trials."""
    player: PlayerRecord
    index: Array
    """[players]: where their records are."""
    dispersion: float
    """A score's variance over mean × (1 − mean): 1 for pass or fail."""
    among: Array = None
    """The indices of the items that the game has asked to choose among, or None for any."""


class Forecast(NamedTuple):
    """What was expected of one thing that each of a batch of trials showed, such as its score."""

    means: Banked
    errors: Column
    """What happened, less its mean under the estimate."""
    precisions: Column
    """One over the variance of the errors."""


def _teach_nothing(weight: Column) -> None:
    pass


class Update(NamedTuple):
    """What one trial of each of some players showed."""

    belief: SkillBelief
    forecasts: list[Forecast]
    """The first is of the scores."""
    teach: Callable[[Column], None] = _teach_nothing
    """Adds the trials, each by its weight, to what the model keeps of the game beside its parameters."""


class ResponseModel(Protocol):
    """How one kind of game's scores follow from skill and difficulty. All but `update` take one player's situation."""

    skills: int
    priors: Priors
    enough_trials: int
    """A fit learns the parameters from no more than this, which takes some seconds."""
    has_outliers: bool = True
    """Whether a player's scores can show them to be a quitter, a bot or a clicker."""
    newer_parameters: int = 0
    """So many of its last parameters are missing from a state of version 1."""

    def predict(self, now: Situation, difficulty: Array) -> Array:
        """Return the mean score at each difficulty."""

    def update(self, now: Situation, trials: Trials) -> Update:
        """Learn from one trial of each player."""

    # The rest is for a model that keeps more than the parameters and the players' skills.

    def forget(self, player: int) -> None:
        return None

    def shared(self) -> dict[str, Any]:
        return {}

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        return None

    def frozen(self) -> dict[str, Any]:
        """What a kit needs of it, beside what is `shared`."""
        return {}

    def thaw(self, state: Mapping[str, Any]) -> None:
        return None

    def player_bytes(self, player: int) -> bytes:
        return b""

    def resume_player(self, player: int, data: bytes, first_version: bool) -> None:
        return None

    def state(self, players: Array) -> dict[str, Any]:
        """Its items, and what it keeps of `players`, who are numbered in that order."""
        return {}

    def resume(self, state: Mapping[str, Any], players: int) -> None:
        return None


class ChoosingModel(ResponseModel, Protocol):
    """One that also chooses a player's trials."""

    def choose(self, now: Situation, aim: float, excluded: Array, rng: np.random.Generator) -> Array:
        """Return the difficulty for the next trial, whose mean score should be `aim`."""

    def slopes(self, values: Values) -> Banked:
        """Return the log-odds that one unit of each skill is worth, in the shape of a belief's mean."""
        return 1.0

    def extremes(self, now: Situation) -> tuple[float, float]:
        """Return the mean score at the easiest difficulty, and at the hardest."""

    def in_band_at(self, now: Situation, aim: float, deviations: Array) -> Array:
        """Return the difficulties at which the mean score is `aim`, if the skill is so many `deviations` off."""


def score_forecast(means: Banked, score: Column, dispersion: float) -> Forecast:
    """Compare each `score` with its `means`."""
    mean = estimate_of(means)
    return Forecast(means, score - mean, 1 / (dispersion * (mean * (1 - mean) + _LEAST_VARIANCE)))


def plain_trials(player: Array, difficulty: Array, score: Array) -> Trials:
    """With no times and no causes."""
    unknown, ones = np.full(len(player), np.nan), np.ones(len(player))
    return Trials(player, difficulty, score, unknown, unknown, np.full(len(player), -1), ones, 0 * ones)
