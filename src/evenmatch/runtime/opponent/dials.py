"""From the designer's dials, a band or the player's share of wins, to the goal of each round."""

from typing import Any

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band, BandLike, zone
from evenmatch.core.errors import InputError, whole, within
from evenmatch.runtime import wins
from evenmatch.runtime.controllers.controller import Limit
from evenmatch.runtime.handicap.learned import HandicapDials, ValuingAgent
from evenmatch.runtime.opponent.agents import Agent, Goal, Noise
from evenmatch.runtime.opponent.time_step import TimeStep, player_result
from evenmatch.runtime.policy import Header

_LAST_STRETCH = 0.15
"""Some players lose even to random play. So below this strength the band's high end sinks, until the opponent has to
let the player get ahead."""
_LOWEST_CEILING = -0.5
"""Where that high end stands at a strength of 0, in routs."""
_BAND_PER_WIN = 0.5
"""For an agent that has no strength: how far each surplus win moves its band, in `lead_scale`s."""


def rout(header: Header) -> float:
    """With a share of wins: the lead, either way, beyond which a round is no longer close."""
    scale, (low, high) = header.lead_scale, header.band_limits or header.band
    return min(max((high - low) / 4, scale), 1.5 * scale)


def goal_at(strength: Array, rout: Array, xp: Namespace = scalars) -> Goal:
    """The goal of a round that is played at a `strength`. Its band only stops a `rout`."""
    ceiling = _LOWEST_CEILING + (1 - _LOWEST_CEILING) / _LAST_STRETCH * strength
    return Goal(-rout, rout * xp.minimum(ceiling, 1), strength)


def dials_for(agent: Agent, band: BandLike | None, player_wins: float | None, seed: int) -> "Dials | HandicapDials":
    """A newcomer's dials. Both kinds have the same methods. With neither dial, the agent keeps to its default."""
    dials = HandicapDials(agent, seed) if isinstance(agent, ValuingAgent) else Dials(agent)
    dials.turn(band, player_wins)
    return dials


class Dials:
    """The band or share of wins that is in force for one player, and the strength that suits them.

    The strength holds within a round. An agent that has none, such as `rubber-band`, has its band moved instead.
    """

    def __init__(self, agent: Agent) -> None:
        self._agent, self._header = agent, agent.header
        self._band: Band = agent.header.band
        self._wins = wins.Wins()
        self.player_wins: float | None = None

    def turn(self, band: BandLike | None, player_wins: float | None) -> None:
        """Set one dial, or with neither the agent's own band. Setting what is already in force changes nothing."""
        name, header = self._agent.name, self._header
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
            return goal_at(wins.strength(self._wins), rout(self._header))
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

    def act(self, step: TimeStep, noise: Noise) -> Array:
        """The agent's action in one position."""
        return self._agent.act(step, self.goal, noise)

    def watch(self, step: TimeStep, index: int) -> None:
        """The player's move tells these dials nothing, since they go by results alone."""

    def tell(self, final_lead: float) -> None:
        """Learn from a round that ended with this lead of the opponent's."""
        if self.player_wins is None:
            too_easy = -zone(final_lead, *self._band)
            self._wins = self._wins._replace(stuck=wins.streak(self._wins.stuck, too_easy))
        else:
            end = wins.end_at(self._hardness(self.player_wins))
            result = float(player_result(final_lead))
            self._wins = wins.update(self._wins, result, self.player_wins, end, wins.STRENGTH)

    def state(self) -> dict[str, Any]:
        band = [*self._band] if self.player_wins is None else None
        return {"band": band, "player_wins": self.player_wins, **wins.state_of(self._wins)}

    def resume(self, state: dict[str, Any]) -> None:
        """Go on from a `state()` of this release, or of an earlier one."""
        self.turn(state["band"], state["player_wins"])
        self._wins = wins.restored(_from_elo(state) if "controller" in state else state, wins.STRENGTH)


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
