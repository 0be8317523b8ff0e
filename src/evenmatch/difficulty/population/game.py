"""One game's players by name, and its trials in the user's units. All input is checked before anything changes."""

import datetime
import math
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, plain, within
from evenmatch.difficulty.population.learner import NOBODY, Learner
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Controller, Setup
from evenmatch.runtime.population import trim
from evenmatch.runtime.population.model import Situation, Trials
from evenmatch.runtime.population.skill import HOUR
from evenmatch.runtime.population.spaces import MOST_ITEMS, Items, Knobs, Space, listed

Time: TypeAlias = datetime.datetime | float | None
_LATEST, _LONGEST = 1e11, 1e9
FIRST_TRIALS = 200
"""On one scale, `bayes-1` chooses until the game has had so many trials, since it needs none."""


def unix_seconds(at: Time) -> float:
    """NaN for None. A datetime with no zone is local time, as Python takes it."""
    if isinstance(at, np.datetime64):
        at = at.astype("datetime64[ms]").astype(float) / 1000
    if isinstance(at, bool) or not isinstance(plain(at), datetime.datetime | int | float | None):
        raise InputError(f"at is a datetime or Unix seconds, not {at!r}")
    seconds = at.timestamp() if isinstance(at, datetime.datetime) else at
    return math.nan if at is None else within(seconds, "at, in Unix seconds and not milliseconds,", -_LATEST, _LATEST)


def checked_chance(chance: object) -> float | None:
    return None if chance is None else within(chance, "chance, the score of guessing,", 0, 0.9)


class Asked(NamedTuple):
    """A choice that has not been played yet."""

    aim: float
    at: float
    position: Any
    dated: bool = False
    """Whether `at` was given. The answer is then of that time too, unless it has a time of its own."""


class LearningGame:
    def __init__(self, space: Space, chance: float | None, seed: int) -> None:
        self.space, self.chance, self.seed, self.learner = space, chance, seed, Learner(space.model)
        self.players, self.asked, self.first = dict[str, int](), dict[str, Asked](), dict[str, Controller]()

    def situation(self, name: str, at: float = math.nan) -> tuple[Situation, int]:
        index = self.players.get(name, NOBODY)
        return self.learner.situation(np.array([index]), np.array([at])), index

    def as_last_seen(self, name: str) -> tuple[Situation, int]:
        """For a call with no `at`. A player with dated trials is as at their waiting choice, or their last trial."""
        record, asked = self.learner.players.rows[self.players.get(name, NOBODY)], self.asked.get(name)
        return self.situation(name, (asked.at if asked else record["at"]) if record["dated"] else math.nan)

    def predict(self, name: str, difficulty: object, at: Time) -> float:
        position = np.array([self.space.position(difficulty)])
        now, index = self.situation(name, unix_seconds(at))
        return float(self.learner.hedged(self.space.model.predict(now, index, position), now.players["odds"])[0])

    def ask(self, name: str, band: Band, exclude: Iterable[object] = (), at: Time = None) -> Any:
        """A position. It stays the same until it is played, excluded or retired, or the player has been away."""
        excluded = [self.space.position(one) for one in listed(exclude, "what is excluded", MOST_ITEMS)]
        (now, index), asked = self.situation(name, unix_seconds(at)), self.asked.get(name)
        time, trials = float(now.players["at"][0]), int(now.players["counts"][0, 0])
        if asked and asked.aim == band.middle and abs(time - asked.at) <= HOUR and self._open(asked.position, excluded):
            return asked.position
        first = self._first_controller(name, band, now)
        if not (first and self._open(position := self.space.position(first.ask()), excluded)):
            rng = np.random.default_rng([self.seed, zlib.crc32(name.encode()), trials])
            seen, aim = trim.steered(self.space.model, now, band)
            chosen = self.space.model.choose(seen, index, aim, np.array(excluded), rng)
            if index != NOBODY:
                trim.await_score(self.space.model, now, index, band, self.learner.players.rows[index])
            # As it will be played: on a level, or rounded.
            position = self.space.position(self.space.value(chosen))
        self.asked[name] = Asked(band.middle, time, position, at is not None)
        return position

    def _open(self, position: Any, excluded: list[Any]) -> bool:
        retired = isinstance(self.space, Items) and self.space.model.items.rows["retired"][position]
        return not retired and position not in excluded

    def _first_controller(self, name: str, band: Band, now: Situation) -> Controller | None:
        """It serves one session, in one band."""
        trials, in_session = now.players["counts"][0]
        if self.learner.trials >= FIRST_TRIALS or not isinstance(self.space, Knobs) or self.space.names:
            return None
        if trials != in_session:
            return None
        if not trials:
            self.first[name] = Bayes(Setup(band, self.seed, self.space.scales[0]))
        return first if (first := self.first.get(name)) and first.band == band else None

    def checked(self, position: Any, score: object, seconds: object, at: Time, cause: object) -> Trials:
        """One trial, of nobody yet."""
        score = within(score, "the score", 0, 1)
        seconds = math.nan if seconds is None else within(seconds, "seconds", 0, _LONGEST)
        knob = -1 if cause is None else self.space.cause(cause)
        fields = NOBODY, position, score, seconds, unix_seconds(at), knob if score < 1 else -1, 1.0
        return Trials(*(np.array([field]) for field in fields))

    def tell(self, names: Sequence[str], trials: Trials) -> None:
        """One trial of each of some different players."""
        self.learner.learn(trials._replace(player=self.indices(names)))
        if self.learner.trials >= FIRST_TRIALS:
            self.first.clear()
        for i, name in enumerate(names):
            self.asked.pop(name, None)
            if name in self.first:
                self.first[name].tell(float(trials.score[i]), self.space.value(trials.difficulty[i]))

    def index(self, name: str) -> int:
        """A new name joins."""
        if name not in self.players:
            self.players[name] = self.learner.join()
        return self.players[name]

    def indices(self, names: Iterable[str]) -> Array:
        return np.array([self.index(name) for name in names], int)

    def delete(self, name: str) -> bool:
        self.asked.pop(name, None)
        self.first.pop(name, None)
        if index := self.players.pop(name, NOBODY):
            self.learner.forget(index)
        return index != NOBODY
