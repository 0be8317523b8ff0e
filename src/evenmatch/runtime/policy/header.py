"""Everything about a policy but its weights."""

import functools
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError
from evenmatch.core.schema import conform
from evenmatch.runtime.policy.actions import Actions

RELATIVE_INPUTS = ("band_zone", "lead_over_low", "lead_under_high", "band_offset", "over_middle")
"""These say only where the lead is from the band, so what is learned in one band carries over to others."""
BAND_INPUTS = (*RELATIVE_INPUTS, "band_low", "band_high")

_NOTES_BEFORE_VERSION_3 = ("held_back", "exchanges")
"""Older files keep a game's own notes in these fields."""


@dataclass(frozen=True)
class Header:
    """Which game a policy is for, what it reads and does, and how it was made. docs/formats.md has each field."""

    role: Literal["opponent", "controller"]
    game: str
    game_version: int
    observations: tuple[str, ...]
    inputs: tuple[str, ...]
    actions: Actions
    band: Band
    band_limits: Band | None = None
    lead_scale: float = 1.0
    spaces: dict[str, Any] = field(default_factory=dict)
    decision_seconds: float | None = None
    seed: int = 0
    training: dict[str, Any] = field(default_factory=dict)
    lateness: float | None = None
    least_sureness: float = 0.0
    activation: str = "tanh"
    values_moves: bool = False
    notes: dict[str, Any] = field(default_factory=dict)
    """Whatever the game itself needs in order to play the policy. Nothing else reads it."""

    @property
    def takes_strength(self) -> bool:
        """Whether the policy can be weakened, and can play only to win, which takes a band of any size."""
        return self.lateness is not None and self.band_limits is not None

    @functools.cached_property
    def columns(self) -> tuple[Array, int]:
        """Each input's place among the observations, `BAND_INPUTS` and cues; and how many cues there are."""
        known = set(self.observations + BAND_INPUTS)
        cues = tuple(name for name in self.inputs if name not in known)
        index = {name: i for i, name in enumerate(self.observations + BAND_INPUTS + cues)}
        return np.array([index[name] for name in self.inputs]), len(cues)

    def checked_band(self, name: str, band: BandLike | None) -> Band:
        """`band`, if the policy called `name` can hold it, or its own band for None."""
        band = self.band if band is None else Band.of(band)
        if self.band_limits:
            return band.inside(self.band_limits, f"which is what {name} was made for")
        if band != self.band:
            raise InputError(f"{name} was trained for the band {self.band} alone, not for {band}")
        return band

    def require_role(self, name: str, role: str) -> None:
        if self.role != role:
            raise InputError(f"{name} is the {self.game} game's {self.role}, so it cannot be used as {role}")

    def require_game(self, name: str, game: str, version: int) -> None:
        """Refuse a policy, called `name` in the message, that is not for this release's `game`."""
        if self.game != game:
            raise InputError(f"{name} was trained on the game {self.game}, not on {game}")
        if self.game_version > version:
            raise InputError(f"{name} was trained on a newer version of the {game} game: upgrade evenmatch")

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any], source: str) -> "Header":
        """Read a header of any version. `source` names it in the `InputError` that a field of the wrong type raises."""
        data = _migrated(data)
        conform(data, cls, source)
        fields = _with_tuples(data)
        fields["actions"] = Actions(**_with_tuples(data["actions"]))
        fields["band"] = Band(**data["band"])
        fields["band_limits"] = data["band_limits"] and Band(**data["band_limits"])
        return cls(**fields)


def _migrated(data: dict[str, Any]) -> dict[str, Any]:
    notes = {name: data[name] for name in _NOTES_BEFORE_VERSION_3 if data.get(name)}
    return {"notes": notes} | {name: value for name, value in data.items() if name not in _NOTES_BEFORE_VERSION_3}


def _with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}
