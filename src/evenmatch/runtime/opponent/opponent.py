"""The opponent that a game holds: one call for each decision."""

import warnings
from typing import Any, Never, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.core import noise
from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, BandLike
from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError, finite, seed_or_fresh, whole
from evenmatch.core.schema import conform
from evenmatch.runtime.controllers.controller import Limit
from evenmatch.runtime.opponent import layout, script
from evenmatch.runtime.opponent import seat as seats
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.dials import dials_for
from evenmatch.runtime.opponent.seat import MOST_SEATS, Seat
from evenmatch.runtime.opponent.time_step import TimeStep

FORMAT = Envelope("opponent", 3)


class _MidRound(TypedDict):
    seats: list[list[float]]
    last_actions: list[list[float]]
    turned: bool


class OpponentState(_MidRound):
    """docs/formats.md describes each field."""

    format: str
    version: int
    opponent: str
    policy: str | None
    dials: dict[str, Any]
    actions: NotRequired[dict[str, Any]]
    generator: list[str]


class Opponent:
    """Keeps its lead inside `band`, or lets one player win a share `player_wins` of the rounds.

    Either can be set at any time, and setting one ends the other. Call `act` at each step of the game, and `reset`
    between rounds. One for a game with no lead has only `player_wins`, and learns the player sooner by `observe`.
    """

    def __init__(
        self,
        agent: Agent,
        band: BandLike | None = None,
        seed: int | None = None,
        player_wins: float | None = None,
        rout: float | None = None,
    ) -> None:
        self._agent, self._header, seed = agent, agent.header, seed_or_fresh(seed)
        if agent.header.game == script.NAME and band is None and player_wins is None:
            player_wins = 0.5
        self._dials, self._rng = dials_for(agent, band, player_wins, seed, rout), noise.generator([seed])
        self._begin_round()

    def _begin_round(self) -> None:
        self._seats: list[Seat] = []
        self._last_actions: list[Array] = []
        self._turned = False
        """Whether the strength has come into force part-way through this round, which then says nothing of it."""

    def _turn(self, band: BandLike | None, player_wins: float | None) -> None:
        had_a_band = self.player_wins is None
        self._dials.turn(band, player_wins)
        self._turned = self._turned or (had_a_band and player_wins is not None and len(self._seats) > 0)

    @property
    def name(self) -> str:
        """With its version, if it is a shipped one."""
        return self._agent.name

    @property
    def band(self) -> Band:
        """The band in force. With `player_wins` and a strength, it only shows where a rout begins."""
        return Band(*self._dials.goal[:2])

    @band.setter
    def band(self, band: BandLike) -> None:
        self._turn(Band.of(band), None)
        _warn_of_no_dials(self._agent)

    @property
    def player_wins(self) -> float | None:
        """Changing it keeps the strength that suits this player, and counts their wins anew. None holds the band."""
        return self._dials.player_wins

    @player_wins.setter
    def player_wins(self, share: float | None) -> None:
        if share is None:
            least, most = self._header.band_limits or self.band
            self._turn(np.clip([*self.band], least, most).tolist(), None)
        else:
            self._turn(None, share)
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

    def reset(self, *unnamed: Never, final_lead: float | None = None, idle: bool | None = None) -> None:
        """Call between rounds, with the opponent's `final_lead` in the last one, by name: above 0 if the opponent won.

        With `player_wins` it is needed after every round, since the last lead that `act` saw misses the final blow.
        In a game with no lead, give the opponent's result: 1 for its win, 0 for a draw and −1 for its loss.
        With several seats, give the lead of the rival that did best.

        A round in which the player was `idle` changes nothing. Unless you say, they were if they never gained at all,
        even while a rout eased the opponent, and lost by nearly as much as the game allows.
        """
        if idle not in (None, True, False):
            raise InputError(f"idle is true or false, not {idle!r}")
        if unnamed:
            raise InputError(
                "write reset(final_lead=...): it takes the opponent's lead, which is above 0 if the opponent won and 0 "
                "for a draw, where a handicap's finish takes the player's result"
            )
        last_lead = max([seat.lead for seat in self._seats]) if self._seats else None
        result = last_lead if final_lead is None else finite(final_lead, "the final lead")
        # A half is a draw to a handicap, and would be the opponent's win here.
        if self._header.values_moves and result is not None and (final_lead is None or result == 0.5):
            raise InputError("give reset the opponent's result: final_lead=1 for its win, 0 for a draw, -1 for a loss")
        if final_lead is None and result is not None and self.player_wins is not None:
            raise InputError("with player_wins, give reset the opponent's final_lead, which says who won the round")
        if result is not None:
            self._dials.tell(result, self._seats, True if self._turned else idle)
        self._begin_round()

    def act(self, observation: Any, lead: float | None = None, mask: Any = None, seat: int = 0) -> Any:
        """The next action, as the game takes it. `mask` is for games that keep their action mask in `info`.

        Several rivals can share one player's dial: give each its own `seat` from 0, and its `lead` over the player.
        """
        needs_none = self._header.values_moves or self._header.game == script.NAME
        lead = 0.0 if lead is None and needs_none else finite(lead, "the lead")
        step, seat = self._step(observation, lead, mask), whole(seat, "the seat", 0, MOST_SEATS - 1)
        while len(self._seats) <= seat:
            self._seats.append(Seat())
            self._last_actions.append(self._header.actions.none)
        # Each seat's lapses begin at another point of their pattern, so that rivals do not all look away at once.
        step = step._replace(last_action=self._last_actions[seat], tick=self._seats[seat].steps + 21 * seat)
        self._last_actions[seat] = self._dials.act(step, self._seats[seat], self._rng.random)
        return layout.game_action(self._header.spaces["action"], self._last_actions[seat])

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
        header, values = self._header, self._agent.read(observation)
        if mask is None and (mask := layout.find_mask(observation, {})) is None and header.spaces["masked"]:
            raise layout.missing_mask()
        allowed = None if mask is None else layout.checked_masks(header, [mask])[0]
        return TimeStep(values, lead, allowed)

    def state(self) -> OpponentState:
        """Plain JSON data, from which `evenmatch.restore` makes an opponent that goes on as this one does."""
        fields = {
            "opponent": self.name,
            "policy": self._agent.stored_policy(),
            "dials": self._dials.state(),
            "seats": [seat.state() for seat in self._seats],
            "last_actions": [action.tolist() for action in self._last_actions],
            "turned": self._turned,
            "generator": noise.generator_state(self._rng),
        }
        if self._header.game == script.NAME:
            fields["actions"] = script.state_of(self._header)
        return cast(OpponentState, FORMAT.stamped(fields))


def begun(
    agent: Agent, band: BandLike | None, seed: int | None, player_wins: float | None, rout: float | None = None
) -> Opponent:
    """A new opponent, with a warning if a dial is set in vain. Call it from the function that the user called."""
    made = Opponent(agent, band, seed, player_wins, rout)
    if band is not None or player_wins is not None:
        _warn_of_no_dials(agent, stacklevel=4)
    return made


def restored(agent: Agent, state: Any) -> Opponent:
    """An opponent that plays `agent`, and goes on from a state of any version."""
    FORMAT.fields(state, "this state")
    opponent, state = Opponent(agent), state if "seats" in state else _with_one_seat(state)
    opponent._dials.resume(state["dials"])
    conform({name: state[name] for name in ("seats", "last_actions", "turned")}, _MidRound, "this state")
    opponent._seats, opponent._turned = [seats.restored(seat) for seat in state["seats"]], state["turned"]
    opponent._last_actions = [np.array(action) for action in state["last_actions"]]
    if [len(action) for action in opponent._last_actions] != [len(agent.header.actions.none)] * len(opponent._seats):
        raise InputError("the last action in this state is not one of its game's")
    place, increment = state["generator"]
    noise.resume_generator(opponent._rng, place, increment)
    return opponent


def _with_one_seat(state: dict[str, Any]) -> dict[str, Any]:
    """Migrate a state of version 1 or 2, which has the last lead and action of one rival."""
    if state["last_lead"] is None:
        return state | {"seats": [], "last_actions": [], "turned": False}
    seat = Seat(1, state["last_lead"], 1)
    return state | {"seats": [seat.state()], "last_actions": [state["last_action"]], "turned": False}


def _warn_of_no_dials(agent: Agent, stacklevel: int = 3) -> None:
    """The warning names the line of the user's that is so many calls up."""
    if not agent.has_dials:
        message = f"{agent.name} has no dials: it plays the same whatever its band or player_wins"
        warnings.warn(message, stacklevel=stacklevel)
