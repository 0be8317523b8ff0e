"""Setbacks that come in bursts, as hits from a shotgun or a fire do.

A burst is one mishap, and says no more of a player than one setback would. So a director learns from bursts, and aims
them as much further apart as they are large.
"""

import math
from dataclasses import dataclass

_GAP, _LONGEST_GAP = 1 / 30, 0.75
"""A setback follows the last in its burst if it comes within this share of `every`, and within so many seconds."""
_MOST_FOLLOWERS = 9
"""No more count at once, and beyond those one for each gap that a burst lasts."""
_LIKELY = 3
"""In a long stretch, setbacks beyond one and so many times those aimed at are taken to have come in bursts."""
_MEMORY = 20
"""The counts fade over so many times `every`."""
_PRIOR_BURSTS = 1.5
"""So many of one setback each are counted before any has come."""


@dataclass
class Bursts:
    """Fading counts of one player's `bursts`, and of the `followers` that came after the first setback of each."""

    bursts: float = 0.0
    followers: float = 0.0
    quiet: float = _LONGEST_GAP
    """The seconds since the last setback."""
    room: float = 0.0
    """For more followers in the latest burst."""

    def mean_size(self) -> float:
        """Return how many setbacks a burst has, on average."""
        return 1 + self.followers / (self.bursts + _PRIOR_BURSTS)

    def fade(self, seconds: float, every: float) -> None:
        kept = math.exp(-seconds / every / _MEMORY)
        self.bursts, self.followers = kept * self.bursts, kept * self.followers

    def begun_by(self, seconds: float, setbacks: int, every: float) -> float:
        """Add the `setbacks` of a `tell` of so many `seconds`, and return how many bursts they began."""
        self.quiet += seconds
        if not setbacks:
            return 0.0
        gap = min(_GAP * every, _LONGEST_GAP)
        begun = min(setbacks, 1 + _LIKELY * seconds / every) if self.quiet >= gap else 0.0
        room = _MOST_FOLLOWERS * begun or self.room + self.quiet / gap
        followers = min(setbacks - begun, room)
        self.bursts, self.quiet, self.room = self.bursts + begun, 0.0, min(room - followers, _MOST_FOLLOWERS)
        self.followers = min(self.followers + followers, _MOST_FOLLOWERS * (self.bursts + _PRIOR_BURSTS))
        return begun
