"""A fit's file, and the simulated players in it."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import numpy as np

from evenmatch.core.documents import MOST_JSON_BYTES, JsonFormat, too_large
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.core.schema import conform
from evenmatch.difficulty.players import MOST_ITEMS, CurveTraits
from evenmatch.runtime.scale import Units

FORMAT = JsonFormat("fit", 2, "is not a whole fit file: make one from a log with `evenmatch fit`")
TRAITS = ("skill", "slope", "lapse", "drift")


class _Person(TypedDict):
    player: str
    trials: int
    skill: float
    slope: float
    lapse: float
    drift: float
    draws: list[list[float]]


class _Contents(TypedDict):
    """What the dicts of a `FittedPlayers` must hold."""

    units: Units
    people: list[_Person]


@dataclass(frozen=True)
class FittedPlayers:
    """docs/formats.md describes each field."""

    units: dict[str, Any]
    harder: str
    floor: float
    ceiling: float
    items: int
    settles: int
    people: list[dict[str, Any]]
    alpha: list[float] | None = None
    alpha_intervals: list[list[float]] | None = None
    held_out: dict[str, Any] | None = None
    warnings: tuple[str, ...] = ()

    def players(self, traits: Any) -> CurveTraits:
        """The players whose `TRAITS` are the rows of `traits`."""
        skill, slope, lapse, drift = np.array(traits, float).T
        zeros = np.zeros(len(skill))
        shape = {"skew": zeros + 1, "guessing": zeros + self.floor, "ceiling": zeros + self.ceiling, "left": zeros}
        change = {"drift": drift, "settles": zeros + self.settles, "swing": zeros, "pace": zeros}
        return CurveTraits(skill, slope, lapse=lapse, items=zeros + self.items, blur=zeros + 1, **shape, **change)

    def draws(self, people: list[dict[str, Any]], each: int | None = None) -> CurveTraits:
        """Plausible versions of `people`, in turn: all that the fit keeps, or `each` of every person."""
        kept = len(people[0]["draws"])
        return self.players([person["draws"][i % kept] for person in people for i in range(each or kept)])

    def sample(self, count: int, rng: np.random.Generator) -> CurveTraits:
        everyone = self.draws(self.people)
        return everyone.take(np.resize(rng.permutation(len(everyone.skill)), count))

    def split(self, seed: int) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
        """The people to train on, and the quarter of them who are held out."""
        if len(self.people) < 2:
            raise InputError("this fit has one person, so nobody can be held out: fit a log of more people")
        people = [self.people[i] for i in np.random.default_rng(seed).permutation(len(self.people))]
        held_out = -(-len(people) // 4)
        return people[held_out:], people[:held_out]

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(vars(self)).encode()).hexdigest()[:16]

    @classmethod
    def load(cls, path: Path) -> "FittedPlayers":
        return cls.from_fields(FORMAT.read(path), path)

    @classmethod
    def from_fields(cls, fields: dict[str, Any], path: object) -> "FittedPlayers":
        if fields.keys() == {"population"}:
            raise InputError(
                f"{path} has no simulated players: `evenmatch fit` makes those for a scale or levels alone"
            )
        fields = {name: value for name, value in fields.items() if name != "population"}
        conform(fields, cls, f"the fit {path}")
        conform(fields, _Contents, f"the fit {path}")
        try:
            population = cls(**fields)
            everyone = population.draws(population.people)
            if not (np.isfinite(everyone).all() and 0 <= population.floor < 1 <= population.items <= MOST_ITEMS):
                raise ValueError
        except (ArithmeticError, LookupError, TypeError, ValueError):
            raise InputError(f"the fit {path} is damaged") from None
        return population


def save_fit(path: Path, population: dict[str, Any], players: FittedPlayers | None) -> None:
    """`population` is a state."""
    fields = (vars(players) if players else {}) | {"population": population}
    if len(data := json.dumps(FORMAT.stamped(fields), allow_nan=False).encode()) > MOST_JSON_BYTES:
        raise InputError(f"{too_large(f'the fit {path}', MOST_JSON_BYTES)}. Fit a part of the log, with --where")
    replace_file(path, data)
