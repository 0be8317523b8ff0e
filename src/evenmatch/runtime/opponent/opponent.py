"""The opponent that a game holds: one call for each decision."""

import warnings
from typing import Any, Never, TypedDict, cast

import numpy as np

from evenmatch.core import noise
from evenmatch.core.band import Band, BandLike
from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError, finite, seed_or_fresh, whole
from evenmatch.runtime.controllers.controller import Limit
from evenmatch.runtime.opponent import layout
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.dials import dials_for
from evenmatch.runtime.opponent.time_step import TimeStep

FORMAT = Envelope("opponent", 2)


class OpponentState(TypedDict):
    """docs/formats.md describes each field."""

    format: str
    version: int
    opponent: str
    policy: str | None
    dials: dict[str, Any]
    last_lead: float | None
    last_action: list[float]
    generator: list[str]


class Opponent:
    """Keeps its lead inside `band`, or lets one player win a share `player_wins` of the rounds.

    Either can be set at any time, and setting one ends the other. Call `act` at each step of the game, and `reset`
    between rounds. One for a game with no lead has only `player_wins`, and learns the player sooner by `observe`.
    """

    def __init__(
        self, agent: Agent, band: BandLike | None = None, seed: int | None = None, player_wins: float | None = None
    ) -> None:
        self._agent, self._header, seed = agent, agent.header, seed_or_fresh(seed)
        self._dials, self._rng = dials_for(agent, band, player_wins, seed), noise.generator([seed])
        self._last_lead: float | None = None
        self._last_action = self._header.actions.none

    @property
    def name(self) -> str:
        """With its version, if it is a shipped one."""
        return self._agent.name

    @property
    def band(self) -> Band:
        """The band in force. With `player_wins`, it is the opponent's own choice for this round."""
        return Band(*self._dials.goal[:2])

    @band.setter
    def band(self, band: BandLike) -> None:
        self._dials.turn(Band.of(band), None)
        _warn_of_no_dials(self._agent)

    @property
    def player_wins(self) -> float | None:
        """Changing it keeps the strength that suits this player, and counts their wins anew. None holds the band."""
        return self._dials.player_wins

    @player_wins.setter
    def player_wins(self, share: float | None) -> None:
        if share is None:
            least, most = self._header.band_limits or self.band
            self._dials.turn(np.clip([*self.band], least, most).tolist(), None)
        else:
            self._dials.turn(None, share)
            _warn_of_no_dials(self._agent)

    @property
    def strength(self) -> float | None:
        """With `player_wins`: how well it plays this round, in 0..1. None with a band, no lead or an old policy."""
        return self._dials.goal.strength

    @property
    def at_limit(self) -> Limit:
        """Whether the player is beyond it: "hardest" if too good, and "easiest" if too weak.

        That takes three rounds in a row which end on one side of the band; or, with `player_wins`, three in a row
        which the player wins against its best, or loses against its worst.
        """
        return self._dials.at_limit

    def reset(self, *unnamed: Never, final_lead: float | None = None) -> None:
        """Call between rounds, with the opponent's `final_lead` in the last one, by name: above 0 if the opponent won.

        With `player_wins` it is needed after every round, since the last lead that `act` saw misses the final blow.
        In a game with no lead, give the opponent's result: 1 for its win, 0 for a draw and −1 for its loss.
        """
        if unnamed:
            raise InputError(
                "write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 "
                "for a draw, where a handicap's finish takes the player's result"
            )
        result = self._last_lead if final_lead is None else finite(final_lead, "the final lead")
        # A half is a draw to a handicap, and would be the opponent's win here.
        if self._header.values_moves and result is not None and (final_lead is None or result == 0.5):
            raise InputError("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss")
        if final_lead is None and result is not None and self.player_wins is not None:
            raise InputError("with player_wins, give reset the opponent's final_lead, which says who won the round")
        if result is not None:
            self._dials.tell(result)
        self._last_lead, self._last_action = None, self._header.actions.none

    def act(self, observation: Any, lead: float | None = None, mask: Any = None) -> Any:
        """The next action, as the game takes it. `mask` is for games that keep their action mask in `info`."""
        lead = 0.0 if lead is None and self._header.values_moves else finite(lead, "the lead")
        action = self._dials.act(self._step(observation, lead, mask), self._rng.random)
        self._last_lead, self._last_action = lead, action
        return layout.game_action(self._header.spaces["action"], action)

    def observe(self, observation: Any, action: int, mask: Any = None) -> None:
        """On the player's turn, in a turn-based game with no lead: what they saw, and the action that they took."""
        if not (self._header.values_moves and self._header.spaces["any_side"]):
            raise InputError(
                f"{self.name} cannot value the player's moves: that takes a turn-based game with no lead, whose sides "
                "have the same spaces"
            )
        step, first = self._step(observation, 0.0, mask), self._header.spaces["action"]["starts"][0]
        index = whole(action, "the player's action", first, first + len(self._header.actions.names) - 1) - first
        if step.mask is not None and not step.mask[index]:
            raise InputError(f"the mask forbids the action {action}: give the observation from before their move")
        self._dials.watch(step, index)

    def _step(self, observation: Any, lead: float, mask: Any) -> TimeStep:
        """One position, from the game's own forms, once they have been checked."""
        header = self._header
        values = layout.checked_observations(header, [self._agent.known_part(observation)])[0]
        if mask is None and (mask := layout.find_mask(observation, {})) is None and header.spaces["masked"]:
            raise layout.missing_mask()
        allowed = None if mask is None else layout.checked_masks(header, [mask])[0]
        return TimeStep(values, lead, allowed, last_action=self._last_action)

    def state(self) -> OpponentState:
        """Plain JSON data, from which `evenmatch.restore` makes an opponent that goes on as this one does."""
        fields = {
            "opponent": self.name,
            "policy": self._agent.stored_policy(),
            "dials": self._dials.state(),
            "last_lead": self._last_lead,
            "last_action": self._last_action.tolist(),
            "generator": noise.generator_state(self._rng),
        }
        return cast(OpponentState, FORMAT.stamped(fields))


def begun(agent: Agent, band: BandLike | None, seed: int | None, player_wins: float | None) -> Opponent:
    """A new opponent, with a warning if a dial is set in vain. Call it from the function that the user called."""
    made = Opponent(agent, band, seed, player_wins)
    if band is not None or player_wins is not None:
        _warn_of_no_dials(agent, stacklevel=4)
    return made


def restored(agent: Agent, state: OpponentState) -> Opponent:
    """An opponent that plays `agent`, and goes on from a state of either version."""
    FORMAT.fields(state, "this state")
    opponent, none = Opponent(agent), agent.header.actions.none
    opponent._dials.resume(state["dials"])
    opponent._last_lead = None if state["last_lead"] is None else finite(state["last_lead"], "the state's last lead")
    opponent._last_action = np.array([finite(value, "the state's last action") for value in state["last_action"]])
    if opponent._last_action.shape != none.shape:
        raise InputError("the last action in this state is not one of its game's")
    place, increment = state["generator"]
    noise.resume_generator(opponent._rng, place, increment)
    return opponent


def _warn_of_no_dials(agent: Agent, stacklevel: int = 3) -> None:
    """The warning names the line of the user's that is so many calls up."""
    if not agent.has_dials:
        message = f"{agent.name} has no dials: it plays the same whatever its band or player_wins"
        warnings.warn(message, stacklevel=stacklevel)
