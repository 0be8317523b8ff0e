"""From the designer's dials, a band or the player's share of wins, to the goal of each round."""

import math
from typing import Any

from evenmatch.core import scalars
from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, BandLike, zone
from evenmatch.core.errors import InputError, whole, within
from evenmatch.runtime import wins
from evenmatch.runtime.controllers.controller import Limit
from evenmatch.runtime.handicap.learned import HandicapDials, ValuingAgent
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise
from evenmatch.runtime.opponent.inputs import out_of_reach
from evenmatch.runtime.opponent.seat import Seat
from evenmatch.runtime.opponent.time_step import TimeStep, player_result
from evenmatch.runtime.opponent.weakness import RANDOM_STRENGTH
from evenmatch.runtime.policy import Header

_EASE = 0.25
"""What a rout takes off the strength."""
_GIVING_WAY = 40
"""Poor actions still score on a player who punishes none. So at a strength of 0, a trained opponent also plays to lose
for so many steps after each gain of the player's. That falls to none at `RANDOM_STRENGTH`."""
_SHUT_OUT = 0.8
"""The share of the widest lead by which a player loses who does nothing."""
_NARROW, _WIDE = 0.4, 1.6
"""The weight of a result with no margin, and of one with the widest."""
_BAND_PER_WIN = 0.5
"""For an agent that has no strength: how far each surplus win moves its band, in `lead_scale`s."""


def _widest(header: Header) -> float:
    """The furthest that the lead goes from 0, as far as training showed. It is 0 for a script."""
    low, high = header.band_limits or header.band
    return max(-low, high)


def usual_rout(header: Header) -> float:
    """The lead beyond which a round is no longer close. A script has none, since nothing is known of its game."""
    return max(_widest(header) / 2, header.lead_scale) if _widest(header) else math.inf


def dials_for(
    agent: Agent, band: BandLike | None, player_wins: float | None, seed: int, rout: float | None = None
) -> "Dials | HandicapDials":
    """A newcomer's dials. Both kinds have the same methods. With neither dial, the agent keeps to its default."""
    if rout is not None and (isinstance(agent, ValuingAgent) or not agent.header.takes_strength):
        raise InputError(f"{agent.name} has no strength, so a rout cannot ease it")
    dials = HandicapDials(agent, seed) if isinstance(agent, ValuingAgent) else Dials(agent, rout)
    dials.turn(band, player_wins)
    return dials


class Dials:
    """The band or share of wins that is in force for one player, and the strength that suits them.

    The strength holds within a round, but for a rout. An agent that has none, such as `rubber-band`, has its band
    moved instead.
    """

    def __init__(self, agent: Agent, rout: float | None = None) -> None:
        self._agent, self._header = agent, agent.header
        self._band: Band = agent.header.band
        self._wins = wins.Wins()
        self.player_wins: float | None = None
        self._set_rout(rout)
        self._widest = _widest(agent.header)
        self._doubted = False
        """Whether the player seemed to do nothing in the last round. A rout then eases it fully, to make sure."""

    def _set_rout(self, rout: float | None) -> None:
        self._rout = usual_rout(self._header) if rout is None else rout
        if self._rout != math.inf:
            self._rout = within(self._rout, "the lead that makes a rout", 0, 1e15)

    def turn(self, band: BandLike | None, player_wins: float | None) -> None:
        """Set one dial, or with neither the agent's own band. Setting what is already in force changes nothing."""
        name, header = self._agent.name, self._header
        if not header.inputs and header.takes_strength and player_wins is None:
            raise InputError("a script cannot hold a band: give it player_wins")
        if band is not None and player_wins is not None:
            raise InputError("give an opponent a band or a win rate for the player, not both")
        if player_wins is not None:
            if not header.band_limits:
                raise InputError(
                    f"{name} holds only the band {header.band}, so it cannot aim at a win rate: train with no band"
                )
            player_wins = within(player_wins, "the player's win rate", 0, 1)
        band = header.checked_band(name, band)
        if (band, player_wins) != (self._band, self.player_wins):
            self._band, self.player_wins, self._wins = band, player_wins, wins.aimed_anew(self._wins)

    @property
    def goal(self) -> Goal:
        """Of the round that is under way, or else of the next."""
        if self.player_wins is None:
            return Goal(*self._band)
        if self._header.takes_strength:
            rout = out_of_reach(self._header) if self._rout == math.inf else self._rout
            return Goal(-rout, rout, wins.strength(self._wins))
        scale, middle = self._header.lead_scale, self._hardness(self.player_wins)
        return Goal(scale * (middle - 0.5), scale * (middle + 0.5))

    def _hardness(self, aim: float) -> float:
        """Where it stands between its easiest, −1, and its hardest, 1."""
        if self._header.takes_strength:
            return float(2 * wins.strength(self._wins) - 1)
        return float(scalars.clip(0.5 - aim + _BAND_PER_WIN * self._wins.surplus, -1, 1))

    @property
    def at_limit(self) -> Limit:
        return wins.at_limit(self._wins)

    def follow(self, seat: Seat, lead: float) -> Goal:
        """Take a `seat` one step on, and return its goal there. A rout lowers the strength for a while."""
        goal = self.goal
        seat.follow(lead, math.inf if goal.strength is None else self._rout)
        if goal.strength is None:
            return goal
        strength = goal.strength if not seat.easing else 0.0 if self._doubted else max(goal.strength - _EASE, 0.0)
        gives_way = seat.steps - seat.conceded < _GIVING_WAY * (1 - strength / RANDOM_STRENGTH)
        if gives_way and seat.conceded and self._header.inputs:
            return Goal(-out_of_reach(self._header), -out_of_reach(self._header))
        return Goal(goal.low, goal.high, strength)

    def act(self, step: TimeStep, seat: Seat, noise: Noise) -> Array:
        """The agent's action in one position."""
        return self._agent.act(step, self.follow(seat, step.lead), noise)

    def watch(self, step: TimeStep, index: int) -> None:
        """The player's move tells these dials nothing, since they go by results alone."""

    def tell(self, final_lead: float, seats: list[Seat], idle: bool | None = None) -> None:
        """Learn from a round that ended with this lead of the opponent's, unless the player was `idle` in it."""
        self._doubted = idle is None and self._seemed_idle(final_lead, seats)
        if idle or self._doubted:
            return
        if self.player_wins is None:
            too_easy = -zone(final_lead, *self._band)
            self._wins = self._wins._replace(stuck=wins.streak(self._wins.stuck, too_easy))
            return
        if not _widest(self._header):
            self._widest = max(self._widest, 1.5 * abs(final_lead))
        weight = _NARROW + (_WIDE - _NARROW) * min(abs(final_lead) / (self._widest or 1), 1)
        end, result = wins.end_at(self._hardness(self.player_wins)), float(player_result(final_lead))
        self._wins = wins.update(self._wins, result, self.player_wins, end, wins.STRENGTH, scalars, weight)

    def _seemed_idle(self, final_lead: float, seats: list[Seat]) -> bool:
        """Whether the player gained nothing in a whole round, even while a rout eased the opponent."""
        conceded, eased = any(seat.conceded > 0 for seat in seats), any(seat.eased for seat in seats)
        return eased and not conceded and final_lead >= _SHUT_OUT * _widest(self._header) > 0

    def state(self) -> dict[str, Any]:
        band = [*self._band] if self.player_wins is None else None
        rout = None if self._rout == math.inf else self._rout
        own = {"rout": rout, "widest": self._widest, "doubted": self._doubted}
        return {"band": band, "player_wins": self.player_wins, **own, **wins.state_of(self._wins)}

    def resume(self, state: dict[str, Any]) -> None:
        """Go on from a `state()` of this release, or of an earlier one."""
        self.turn(state["band"], state["player_wins"])
        self._wins = wins.restored(_from_elo(state) if "controller" in state else state, wins.STRENGTH)
        if "rout" in state:
            self._set_rout(math.inf if state["rout"] is None else state["rout"])
            self._widest, self._doubted = within(state["widest"], "the state's widest", 0, 1e308), state["doubted"] == 1


def _from_elo(state: dict[str, Any]) -> dict[str, Any]:
    """Migrate the dials of a version 1 state, whose strength was an Elo rating plus a part for the surplus.

    The strength and the surplus stay as they were. It is taken that every other result was a reversal.
    """
    rating = within(state["controller"]["difficulty"], "the state's difficulty", 0, 1)
    rounds = whole(state["controller"]["trials"], "the state's number of trials", 0, 2**63)
    repaid = 0.04 if state.get("pace") == 2 else 0.1
    tuning = wins.STRENGTH
    offset = wins.FIRST_STRENGTH - rating + (tuning.repaid - repaid) * state["surplus"]
    return state | {
        "offset": scalars.clip(offset, -tuning.most_offset, tuning.most_offset),
        "reversals": min(rounds // 2, wins.MOST_REVERSALS),
        "last_error": 0.0,
    }
