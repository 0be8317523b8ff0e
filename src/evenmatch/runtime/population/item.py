"""What a game has learned of one item of its bank."""

from collections.abc import Sequence
from typing import NamedTuple

from evenmatch.runtime.population.columns import Banked, Column
from evenmatch.runtime.population.parameters import Values
from evenmatch.runtime.population.records import record_type

DIFFICULTY, DISCRIMINATION, ON_REPEATS = range(3)
"""An item's traits. The last two are differences from the usual."""
_COUNTS = dict.fromkeys(("trials", "scores", "timed", "log_seconds", "retired"), ())
ITEM = record_type({"precision": (3,), "pull": (3,), **_COUNTS, "lately": (2,)})
"""The stored form of an `ItemRecord`."""
FADE = 0.3
"""Early evidence was weighed against players and parameters that were less known, so it fades."""
_LATELY = (50, 25)
"""The trials over which the recent pull fades, and the recent information."""


class ItemRecord(NamedTuple):
    """One item, or several as columns. A new one is all zeros."""

    precision: Sequence[Column]
    pull: Sequence[Column]
    """For each trait, the natural parameters of the evidence. The prior is added when they are read."""
    trials: Column = 0.0
    scores: Column = 0.0
    timed: Column = 0.0
    """The answers whose seconds are known."""
    log_seconds: Column = 0.0
    """The sum of their logarithms."""
    retired: Column = 0.0
    lately: Sequence[Column] = (0.0, 0.0)
    """The pull and the information of recent trials, which show whether it has changed."""

    @classmethod
    def of(cls, columns: list[Column]) -> "ItemRecord":
        """Make one from the columns of `ITEM`."""
        return cls._make([columns[:3], columns[3:6], *columns[6:-2], columns[-2:]])

    def columns(self) -> list[Column]:
        return [*self.precision, *self.pull, *self[2:-1], *self.lately]

    def trait(self, trait: int, values: Values, start: Banked = None) -> tuple[Banked, Banked]:
        """Return one trait's mean and variance. `start` is the mean of its prior, if that is not 0."""
        prior = values.each["item_precision"][trait]
        variance = 1 / (self.precision[trait] + prior)
        return (self.pull[trait] if start is None else self.pull[trait] + prior * start) * variance, variance

    def longer_than(self, usual: float) -> Column:
        """Return by how much the logarithm of its answers' seconds is above the `usual`."""
        return (self.log_seconds - usual * self.timed) / (self.timed + 1)

    def evidence(
        self,
        values: Values,
        start: Column,
        loadings: Sequence[Column],
        pull: Column,
        information: Column,
        weight: Column,
    ) -> "ItemRecord":
        """Return what one answer of this `weight` adds to its record.

        The answer gave a `pull` on the log-odds and `information` of them. They load on each trait by `loadings`.
        `start` is the mean of its difficulty's prior.
        """
        precisions, pulls, fading = [], [], FADE / (self.trials + 10)
        priors = values["item_precision"][0].tolist()
        with_prior = self.pull[DIFFICULTY] + priors[DIFFICULTY] * start, *self.pull[1:]
        for loading, known, pulled, prior in zip(loadings, self.precision, with_prior, priors, strict=True):
            variance, own = 1 / (known + prior), loading * loading * information
            kept = 1 - variance * own
            precision = own / kept - known * fading
            precisions.append(weight * precision)
            pulls.append(weight * (precision * pulled * variance + loading * pull / kept))
        recent = zip((pull, information), self.lately, _LATELY, strict=True)
        return ItemRecord(precisions, pulls, lately=[weight * (new - old / trials) for new, old, trials in recent])
