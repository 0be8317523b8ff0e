"""All that a game remembers of one player, but for their history with each item."""

from dataclasses import dataclass

import numpy as np

from evenmatch.runtime.population.columns import Column
from evenmatch.runtime.population.records import record_type

OUTLIER_KINDS = 4


def player_type(skills: int) -> np.dtype[np.void]:
    """Return the stored form of a `PlayerRecord` with so many skills. States depend on its order."""
    belief = (skills + skills * skills,)
    return record_type(
        {"belief": belief, "counts": (2,)}
        | dict.fromkeys(("surprise", "clock", "at", "dated", "slot"), ())
        | {"odds": (OUTLIER_KINDS,), "earlier_belief": belief, "earlier_counts": (2,)}
        | dict.fromkeys(("earlier_clock", "earlier_at", "trim", "aim", "may_fall", "may_rise"), ())
    )


@dataclass(slots=True)
class PlayerRecord:
    """A working copy of the record of one player, or of a batch of them. A newcomer's is all zeros."""

    belief: list[Column]
    """The means of their skills, and then the covariance, row by row."""
    trials: Column
    in_session: Column
    """Their trials since they were last away."""
    surprise: Column
    """A running mean of how far their scores fell from the forecasts."""
    clock: Column
    """Seconds since their first trial, which never run backwards."""
    at: Column
    """The time of their last trial."""
    dated: Column
    """1 if the game has ever given a time for them."""
    slot: Column
    """Where a learner keeps more of them, or 0."""
    odds: list[Column]
    """Of each kind of outlier, against their being earnest."""
    earlier: list[Column]
    """Their `progress` before their latest absence, in case its time proves false."""
    trim: Column
    """In a band near 0 or 1: the log-odds by which they are taken to be stronger than they seem."""
    aim: Column
    """The mean score that the trim holds."""
    may_fall: Column
    may_rise: Column
    """1 if the score that is awaited may move the trim that way."""

    @classmethod
    def of(cls, columns: list[Column], skills: int) -> "PlayerRecord":
        """Make one from the columns of `player_type`."""
        width = skills + skills * skills
        odds = width + 7
        earlier = odds + OUTLIER_KINDS
        own = columns[:width], *columns[width:odds], columns[odds:earlier], columns[earlier:-4], *columns[-4:]
        return cls(*own)

    def columns(self) -> list[Column]:
        """Return the columns of `player_type`."""
        own = self.trials, self.in_session, self.surprise, self.clock, self.at, self.dated, self.slot
        return [*self.belief, *own, *self.odds, *self.earlier, self.trim, self.aim, self.may_fall, self.may_rise]

    @property
    def progress(self) -> list[Column]:
        """What an absence changes, and so what is taken back with it."""
        return [*self.belief, self.trials, self.in_session, self.clock, self.at]

    @progress.setter
    def progress(self, columns: list[Column]) -> None:
        *self.belief, self.trials, self.in_session, self.clock, self.at = columns

    @property
    def earlier_trials(self) -> Column:
        return self.earlier[len(self.belief)]
