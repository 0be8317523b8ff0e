"""Telling when a stage of the league has stopped learning, so that the rest of it can be hurried."""

from dataclasses import dataclass

WINDOW = 40
"""In updates. Progress is judged once in each."""
_CLEAR_SHARE = 0.58
"""Of the lead that changes hands: a winner that takes no more than this from its recent self has stopped learning."""
_LEAST_LEAD = 200
"""In lead scales. With less at stake in a window, a share is too uncertain to act on."""
_CLEAR_GAIN = 0.02
"""In the share of steps that are in the band."""


@dataclass
class Plateau:
    """The sums of one stage's latest window."""

    reached: bool = False
    updates: int = 0
    good: float = 0.0
    bad: float = 0.0
    last_share: float = 0.0

    def add_duels(self, won: float, lost: float) -> None:
        """Add an update of self-play: the lead won and lost against snapshots that are one to three windows old."""
        if (share := self._share_after(won, lost)) is not None:
            self.reached |= share < _CLEAR_SHARE

    def add_steps(self, inside: float, outside: float) -> None:
        """Add an update of balancing: its steps inside and outside the band."""
        if (share := self._share_after(inside, outside)) is not None:
            self.reached, self.last_share = self.reached or share < self.last_share + _CLEAR_GAIN, share

    def _share_after(self, good: float, bad: float) -> float | None:
        """Return the good share of a window that this update ends, or else None."""
        self.updates, self.good, self.bad = self.updates + 1, self.good + good, self.bad + bad
        if self.updates < WINDOW or self.good + self.bad < _LEAST_LEAD:
            return None
        share, self.updates, self.good, self.bad = self.good / (self.good + self.bad), 0, 0.0, 0.0
        return share
