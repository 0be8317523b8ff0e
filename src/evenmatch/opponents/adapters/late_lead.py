"""The final lead of a PettingZoo round that goes on after the opponent has left it."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from evenmatch.core.errors import InputError
from evenmatch.opponents.adapters.host import Frame, Lead

_LONGEST_WAIT = 10_000  # In steps. A round that goes on for longer without the opponent may never end.


@dataclass
class Exit:
    """How things stood when the opponent left a round, and how many steps have been played since."""

    frame: Frame
    terminated: bool
    lead: float | None
    earned: float
    steps: int = 0

    def wait(self) -> None:
        self.steps += 1
        if self.steps > _LONGEST_WAIT:
            raise InputError(
                f"a round went on for {_LONGEST_WAIT:,} steps after the opponent left: have the game end every agent"
            )


class LateLead:
    """Reads the lead of the opponent, `own`, from the other agents' frames.

    Another agent's frames may give that lead, its negative, or neither. Which it is, is learned while both play.
    """

    def __init__(self, lead: Lead, own: Any) -> None:
        self._lead_of, self._own = lead, own
        self._signs: dict[Any, set[int]] = defaultdict(lambda: {1, -1})

    def unsure_of(self, names: list[Any]) -> bool:
        return any(name != self._own and len(self._signs[name]) > 1 for name in names)

    def compare(self, frames: Mapping[Any, Frame]) -> float | None:
        """Learns from the frames of one moment, and gives the opponent's lead in them."""
        if (ours := self._lead_in(frames.get(self._own))) is not None:
            for name in frames.keys() - {self._own}:
                theirs = self._lead_in(frames[name])
                self._signs[name] &= {s for s in (1, -1) if theirs is not None and _same(s * theirs, ours)}
        return ours

    def final(self, left: Exit, frames: Mapping[Any, Frame], earned: float, one_step: bool) -> float:
        """Return the final lead, from each agent's last frame. Raises InputError if nothing shows it.

        If the round ended `one_step` after the opponent left, its lead then may stand, unless the rewards say it moved.
        """
        for name, frame in frames.items():
            if name != self._own and self._signs[name] and (theirs := self._lead_in(frame)) is not None:
                possible = {sign * theirs for sign in self._signs[name]}
                if len(possible) == 1:
                    return possible.pop()
        ours = self._lead_in(frames.get(self._own))
        if ours is not None and ours != left.lead:
            return ours
        if left.lead is not None and (one_step or ours is not None):
            scored = _same(left.earned, left.lead) and not _same(left.earned, earned)
            if not scored:
                return left.lead
        raise InputError(
            f"the round went on after the opponent, {self._own!r}, had left, and nothing shows its final lead: give "
            'the other agents the lead too, as in info["lead"], from either side; or end all agents together'
        )

    def _lead_in(self, frame: Frame) -> float | None:
        try:
            lead = float(self._lead_of(*frame)) if frame else math.nan
        except Exception:  # The lead function need only understand the opponent's frames, while it plays.
            return None
        return lead if math.isfinite(lead) else None


def _same(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-5, abs_tol=1e-9)
