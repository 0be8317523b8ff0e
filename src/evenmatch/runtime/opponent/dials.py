"""From the designer's dials, a band or the player's share of wins, to the goal of each round."""

from typing import Any, Literal, NamedTuple

import numpy as np

from evenmatch.core.band import Band, BandLike, zone
from evenmatch.core.errors import InputError, whole, within
from evenmatch.runtime.controllers.controller import Setup, clipped, resume
from evenmatch.runtime.controllers.rules import Elo
from evenmatch.runtime.handicap.learned import HandicapDials, ValuingAgent
from evenmatch.runtime.opponent.agents import Agent, Goal
from evenmatch.runtime.opponent.time_step import player_result
from evenmatch.runtime.policy import Header
from evenmatch.runtime.scale import Range

_MOST_SURPLUS, _STUCK_AFTER = 5, 3
_FIRST_STRENGTH = 0.5


class _QuickElo(Elo):
    _holds_any_band = False  # The surplus of wins does that job.


class _SteadyElo(_QuickElo):
    gains = 0.6, 1, 0.03


class _Pace(NamedTuple):
    """How far a result moves the strength. The more that it swings, the less a round's effort decides the round."""

    controller: type[Elo]
    repaid: float
    """The strength added for each win that the player has had beyond their share."""


_PACES = {1: _Pace(_QuickElo, 0.1), 2: _Pace(_SteadyElo, 0.04)}
"""A state that names no pace has the first."""


def rout(header: Header) -> float:
    """With a share of wins: the lead, either way, beyond which a round is no longer close."""
    scale, (low, high) = header.lead_scale, header.band_limits or header.band
    return min(max((high - low) / 4, scale), 1.5 * scale)


def dials_for(agent: Agent, band: BandLike | None, player_wins: float | None, seed: int) -> "Dials | HandicapDials":
    if isinstance(agent, ValuingAgent):
        return HandicapDials(agent, band, player_wins, seed)
    return Dials(agent, band, player_wins)


class Dials:
    """One player's. With a share of wins, a difficulty controller sets the strength, which holds within a round.

    A policy that has no strength, such as `fight-1`, has its band moved instead.
    """

    def __init__(
        self, agent: Agent, band: BandLike | None = None, player_wins: float | None = None, pace: int = 2
    ) -> None:
        header = self._header = agent.header
        if band is not None and player_wins is not None:
            raise InputError("give an opponent a band or a win rate for the player, not both")
        if player_wins is not None and not header.band_limits:
            raise InputError(
                f"{agent.name} holds only the band {header.band}, so it cannot aim at a win rate: train with no band"
            )
        self.player_wins = None if player_wins is None else within(player_wins, "the player's win rate", 0, 1)
        self._band, aim = header.checked_band(agent.name, band), self.player_wins or 0
        self._controller = _PACES[pace].controller(Setup(Band(aim, aim), 0, Range(), _FIRST_STRENGTH))
        self._pace, self._surplus, self._stuck = pace, 0.0, 0
        self.goal = self._goal()

    def turned(self, agent: Agent, band: BandLike | None = None, player_wins: float | None = None) -> "Dials":
        """Other dials for the same player. Their surplus is forgotten, but not the strength that suits them."""
        dials = Dials(agent, band, player_wins, self._pace)
        resume(dials._controller, self._controller.state())
        dials.goal = dials._goal()
        return dials

    def _goal(self) -> Goal:
        header, scale = self._header, self._header.lead_scale
        if self.player_wins is None:
            return Goal(*self._band)
        if not header.takes_strength:
            middle = scale * min(max(0.5 - self.player_wins + self._surplus / 2, -1), 1)
            return Goal(middle - scale / 2, middle + scale / 2)
        strength = clipped(self._controller.ask() + _PACES[self._pace].repaid * self._surplus)
        # Some players lose even to random play. So in the dial's last stretch the band's high end sinks below 0.
        return Goal(-rout(header), rout(header) * min(10 * strength - 0.5, 1), strength)

    def tell(self, final_lead: float) -> None:
        """After a round."""
        if self.player_wins is None:
            beyond = -zone(final_lead, *self._band)
        else:
            result = float(player_result(final_lead))
            beyond = self._end() if self._end() * (result - self.player_wins) > 0 else 0
            self._controller.tell(result)
            # It is capped, so that a long streak is not held against the player for ever.
            self._surplus = min(max(self._surplus + result - self.player_wins, -_MOST_SURPLUS), _MOST_SURPLUS)
        self._stuck = int(np.clip(beyond + self._stuck * (self._stuck * beyond > 0), -_STUCK_AFTER, _STUCK_AFTER))
        self.goal = self._goal()

    def _end(self) -> int:
        """1 if the goal is as hard as it can be, −1 if as easy, and otherwise 0."""
        low, high, strength = self.goal
        return int(round((low + high) / 2 / self._header.lead_scale if strength is None else 2 * strength - 1, 9))

    @property
    def at_limit(self) -> Literal["easiest", "hardest"] | None:
        return None if abs(self._stuck) < _STUCK_AFTER else "hardest" if self._stuck > 0 else "easiest"

    def state(self) -> dict[str, Any]:
        aim = {"band": [*self._band] if self.player_wins is None else None, "player_wins": self.player_wins}
        record = {"surplus": self._surplus, "stuck": self._stuck, "pace": self._pace}
        return aim | record | {"controller": self._controller.state()}

    @classmethod
    def restored(cls, agent: Agent, state: dict[str, Any]) -> "Dials":
        band, share = state["band"], state["player_wins"]
        dials = cls(agent, band, share, whole(state.get("pace", 1), "the state's pace", 1, len(_PACES)))
        dials._surplus = within(state["surplus"], "the state's surplus", -_MOST_SURPLUS, _MOST_SURPLUS)
        dials._stuck = whole(state["stuck"], "the state's count of rounds at a limit", -_STUCK_AFTER, _STUCK_AFTER)
        resume(dials._controller, state["controller"])
        dials.goal = dials._goal()
        return dials
