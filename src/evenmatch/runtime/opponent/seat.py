"""One rival's part in the round under way. Several rivals may face one player, as in a race, and each has a seat."""

from dataclasses import dataclass
from typing import Any

from evenmatch.core.errors import whole

MOST_SEATS = 64
_EARNED = 1 / 3
"""The steps of ease that each other step earns. So it is eased for at most a quarter of a round, and never waits."""
_SHORTEST_EASE = 15
"""In steps. A shorter one would give the player no chance."""


@dataclass
class Seat:
    """What the leads so far have shown. The defaults are those of a round that has not begun."""

    steps: int = 0
    lead: float = 0.0
    """The latest."""
    conceded: int = 0
    """The latest step before which the lead moved the player's way, or 0 if it never has."""
    credit: float = 0.0
    """The steps for which a rout may ease it."""
    easing: bool = False
    """Whether one does so now."""
    eased: bool = False
    """Whether one has done so at all."""

    def follow(self, lead: float, rout: float) -> None:
        """Take one more step, at this `lead`. Beyond a lead of `rout`, the round is no longer close."""
        if lead < self.lead:
            self.conceded = self.steps
        self.credit += -1 if self.easing else _EARNED
        self.easing = lead > rout and self.credit >= (1 if self.easing else _SHORTEST_EASE)
        self.steps, self.lead, self.eased = self.steps + 1, lead, self.eased or self.easing

    def state(self) -> list[float]:
        return [self.steps, self.lead, self.credit, self.conceded, int(self.easing), int(self.eased)]


def restored(state: Any) -> Seat:
    """From a list of finite numbers."""
    whole(len(state), "the length of a seat in this state", 6, 6)
    steps, lead, credit, conceded, easing, eased = state
    return Seat(whole(steps, "the state's steps", 0, 2**53), lead, int(conceded), credit, easing == 1, eased == 1)
