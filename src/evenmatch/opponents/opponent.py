"""The opponent that a game holds: one call for each decision."""

from typing import Any

import numpy as np

from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError, finite, seed_or_fresh
from evenmatch.opponents import layout, win_rate
from evenmatch.opponents.strategy import Strategy


class Opponent:
    """Keeps its lead inside `band`, or lets the player win a share `player_wins` of the rounds.

    Either can be set at any time. Setting the band ends the aim at a win rate.
    """

    def __init__(
        self,
        strategy: Strategy,
        band: BandLike | None = None,
        seed: int | None = None,
        player_wins: float | None = None,
    ) -> None:
        if band is not None and player_wins is not None:
            raise InputError("give an opponent a band or a win rate for the player, not both")
        self._strategy, self._header = strategy, strategy.header
        self._rng = np.random.default_rng(seed_or_fresh(seed))
        self._last_lead: float | None = None
        self._surplus = 0.0
        self._band = self._header.checked_band(self.name, band)
        self.player_wins = player_wins

    @property
    def name(self) -> str:
        """With its version, if it is a shipped one."""
        return self._strategy.name

    @property
    def band(self) -> Band:
        return self._band

    @band.setter
    def band(self, band: BandLike) -> None:
        self._band = self._header.checked_band(self.name, Band.of(band))
        self._player_wins: float | None = None

    @property
    def player_wins(self) -> float | None:
        return self._player_wins

    @player_wins.setter
    def player_wins(self, share: float | None) -> None:
        self._player_wins = None if share is None else win_rate.checked_share(self._strategy, share)
        self._surplus = 0.0
        self._aim()

    def _aim(self) -> None:
        if self._player_wins is not None:
            self._band = Band(*win_rate.aim(self._header, self._player_wins, self._surplus))

    def reset(self, final_lead: float | None = None) -> None:
        """Call before each round. With `player_wins`, give the lead at which the last round ended.

        Without it, the last lead that `act` saw decides who won, and that misses the final blow.
        """
        result = self._last_lead if final_lead is None else finite(final_lead, "the final lead")
        if self._player_wins is not None and result is not None:
            self._surplus = win_rate.add_result(self._surplus, self._player_wins, result)
            self._aim()
        self._last_lead = None

    def act(self, observation: Any, lead: float, mask: Any = None) -> Any:
        """The next action, as the game takes it. `mask` is for games that keep their action mask in `info`."""
        lead, spaces, actions = finite(lead, "the lead"), self._header.spaces, self._header.actions
        known = self._strategy.known_part(observation)
        values = layout.checked_observation(spaces["observation"], known)
        layout.require_finite(values, self._header.observations)
        if mask is None and "parts" in spaces["observation"]:
            mask = layout.find_mask(observation, {})
        allowed = layout.checked_mask(mask, actions) if spaces["masked"] or mask is not None else None
        self._last_lead = lead
        return self._strategy.one(values, lead, self._band, self._rng, allowed)
