"""Simulated players of an action game, to judge a director on, and the rule that games use in its place.

An obstacle comes each second. A player clears it if their reaction is in time, and the dial shortens that time. They
share no code with the director, and its constants were not chosen on them.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.director.director import Director


class ActionFamily(NamedTuple):
    """One kind of player. Each number but `careless` is a share of the dial."""

    scatter: float = 0.25
    """The deviation of their reactions."""
    gain: float = 0.0
    """What practice adds in the end, by a power law."""
    fatigue: float = 0.0
    """What they have lost after ten minutes, most of it late."""
    moods: float = 0.0
    """How far their skill swings, over a few minutes."""
    rattle: float = 0.0
    """What a setback takes away, for some seconds."""
    careless: float = 0.0
    """The share of their setbacks that come whatever the dial."""


FAMILIES = {
    "steady": ActionFamily(),
    "learning": ActionFamily(gain=0.3),
    "tiring": ActionFamily(fatigue=0.2),
    "moody": ActionFamily(moods=0.06),
    "rattled": ActionFamily(rattle=0.08),
    "precise": ActionFamily(scatter=0.12),
    "careless": ActionFamily(scatter=0.4, careless=0.2),
}


class Steering(Protocol):
    """Sets the dials [..., players], in 0..1."""

    def ask(self) -> Array: ...

    def tell(self, setbacks: Array) -> None:
        """One second has passed."""


class Course(NamedTuple):
    """What some players met. Each field is an array [seconds, ..., players]."""

    dial: Array
    rate: Array
    """Their true rate of setbacks, over that which is aimed at."""
    setbacks: Array


class ActionPlayers:
    """So many players of each of some `families`, who start anywhere over the middle four fifths of the dial."""

    def __init__(self, families: Sequence[str], count: int, every: float, seed: int) -> None:
        self.families, self.every, self._seed = np.repeat(families, count), every, seed
        self.traits = ActionFamily(*np.array([FAMILIES[name] for name in self.families]).T)
        rng = np.random.default_rng([seed, 0])
        self._level, self._phase = rng.uniform(0.1, 0.9, len(self.families)), rng.uniform(0, 1, len(self.families))

    def change(self, second: int) -> Array:
        """Return how far from their level the dial is at which each has the aimed rate, unless they are rattled."""
        traits, practice, fatigue = self.traits, 0.4 - (1 + second / 100) ** -0.5, (min(second, 1200) / 600) ** 2 - 0.3
        mood = np.sin(2 * np.pi * (second / (150 + 200 * self._phase) + 7 * self._phase))
        return traits.gain * practice - traits.fatigue * fatigue + traits.moods * mood

    def seconds(self, steering: Steering, count: int) -> Iterator[Course]:
        """Play, and yield each second, whose fields have no axis of time. Every `steering` meets the same luck."""
        from scipy.special import ndtr, ndtri

        rng, traits, aim = np.random.default_rng([self._seed, 1]), self.traits, 1 / self.every
        rattled: Array = 0.0
        edge = ndtri(aim * (1 - traits.careless) / (1 - aim * traits.careless))
        for second in range(count):
            dial = steering.ask()
            late = ndtr(edge + (dial - self._level - self.change(second) + rattled) / traits.scatter)
            chance = np.maximum(late + (1 - late) * aim * traits.careless, 1e-9)
            setbacks = rng.random(len(self.families)) < chance
            rattled = np.where(setbacks, traits.rattle, rattled * math.exp(-1 / 5))
            steering.tell(setbacks)
            yield Course(dial, chance / aim, setbacks)

    def play(self, steering: Steering, seconds: int) -> Course:
        return Course(*map(np.array, zip(*self.seconds(steering, seconds), strict=True)))


class Directors:
    """A director for each of so many players, as `new` makes it."""

    def __init__(self, new: Callable[[], Director], count: int) -> None:
        self._each = [new() for _ in range(count)]

    def ask(self) -> Array:
        return np.array([director.ask() for director in self._each])

    def tell(self, setbacks: Array) -> None:
        for director, own in zip(self._each, setbacks.tolist(), strict=True):
            director.tell(1.0, own)


class RampAndDrop:
    """From its `start`, the dial rises by `ramp` each second. A setback takes off `drop`, and a `cut` of the rest."""

    def __init__(self, count: int, start: Array, ramp: Array = 0.0, drop: Array = 0.0, cut: Array = 0.0) -> None:
        self._dial, self._ramp, self._drop, self._cut = start + np.zeros(count), ramp, drop, cut

    def ask(self) -> Array:
        return self._dial

    def tell(self, setbacks: Array) -> None:
        self._dial = (self._dial + self._ramp - setbacks * (self._drop + self._cut * self._dial)).clip(0, 1)


def best_rule(players: ActionPlayers, seconds: int, starts: Sequence[float] = (0.35, 0.5, 0.65)) -> list[float]:
    """Return the start, ramp, drop and cut with the least miss, tuned on these very `players` and their luck."""
    falls, balances = np.geomspace(0.015, 0.24, 9), (0.8, 1.0, 1.2, 1.5)
    rules = np.array(
        [
            (start, balance * fall / players.every, fall * (1 - share), 2 * fall * share)
            for start, fall, balance, share in itertools.product(starts, falls, balances, (0, 1))
        ]
    )
    played = players.seconds(RampAndDrop(len(players.families), *rules.T[..., None]), seconds)
    return rules[np.argmin(sum(np.abs(np.log(second.rate)).mean(axis=1) for second in played))].tolist()
