"""Each player's own history with each item that they have met, and what it says of their next answer to it."""

from typing import NamedTuple

from evenmatch.runtime.population.columns import Column, namespace
from evenmatch.runtime.population.records import record_type

_TRACE_SECONDS = (100.0, 3_000.0, 100_000.0, 3_000_000.0)
"""Each trace of practice fades over so long."""
_KEPT_OF_RECENT = 0.7
_KEPT_OF_ERRORS = 0.9
"""With each further trial of the item."""
_SCALARS = dict.fromkeys(("player", "item", "clock", "trials", "last", "slowness"), ())
PAIR = record_type({**_SCALARS, "sums": (4,), "traces": (len(_TRACE_SECONDS),)}, "<f4")
"""The stored form of a `Pair`."""
WEIGHTS = {
    "met": (0.2, 0.5),
    "right": (0.3, 0.4),
    "trials": (0.0, 0.4),
    "last": (0.0, 0.5),
    "recent": (0.0, 0.3),
    "residual": (0.5, 0.4),
    "slowly right": (0.0, 0.3),
    "slowly": (0.0, 0.3),
    "just met": (0.3, 1.5),
    "just right": (0.0, 0.7),
    "away": (0.0, 0.15),
    "away, by success": (0.0, 0.1),
    **{f"trace {i}": (0.0, 0.3) for i in range(len(_TRACE_SECONDS))},
}
"""The prior mean and deviation of each feature's weight, in log-odds."""


class Pair(NamedTuple):
    """One player's history with one item. It is all zeros if they have never met."""

    clock: Column = 0.0
    """The player's, when they last met."""
    trials: Column = 0.0
    last: Column = 0.0
    """The last score."""
    slowness: Column = 0.0
    """Of the last answer."""
    right: Column = 0.0
    """The sum of the scores."""
    recent: Column = 0.0
    """A fading sum of the scores, each less a half."""
    errors: Column = 0.0
    variances: Column = 0.0
    """Fading sums of the forecasts' errors, and of their variances."""
    traces: tuple[Column, ...] = (0.0,) * len(_TRACE_SECONDS)

    @classmethod
    def of(cls, columns: list[Column] | None) -> "Pair":
        """Make one from what `Meetings.of` gives."""
        if columns is None:
            return UNMET
        return cls._make([*columns[: -len(_TRACE_SECONDS)], tuple(columns[-len(_TRACE_SECONDS) :])])

    def columns(self) -> list[Column]:
        return [*self[:-1], *self.traces]

    def _traces_at(self, clock: Column) -> list[Column]:
        xp, gap = namespace(self.clock), abs(clock - self.clock)
        return [trace * xp.exp(-gap / seconds) for trace, seconds in zip(self.traces, _TRACE_SECONDS, strict=True)]

    def features(self, clock: Column) -> list[Column]:
        """Return what the `WEIGHTS` weigh, at the player's `clock`. They mean nothing if the two never met."""
        xp, gap = namespace(self.clock), abs(clock - self.clock)
        fresh, away = 1 / xp.sqrt(1 + gap / 10), xp.log1p(gap / 600)
        counts = self.trials > 0, xp.log1p(self.right), xp.log1p(self.trials)
        scores = self.last, self.recent, self.errors / (1 + self.variances), self.slowness * self.last, self.slowness
        times = fresh, fresh * self.last, away, away * self.recent
        return [*counts, *scores, *times, *map(xp.log1p, self._traces_at(clock))]

    def after(self, score: Column, forecast: Column, slowness: Column, clock: Column) -> "Pair":
        """Return it with one more trial."""
        return Pair(
            clock=clock,
            trials=self.trials + 1,
            last=score,
            slowness=slowness,
            right=self.right + score,
            recent=_KEPT_OF_RECENT * self.recent + (score - 0.5),
            errors=_KEPT_OF_ERRORS * self.errors + (score - forecast),
            variances=_KEPT_OF_ERRORS * self.variances + forecast * (1 - forecast),
            traces=tuple(trace + 1 for trace in self._traces_at(clock)),
        )


UNMET = Pair()
