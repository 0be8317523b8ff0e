"""One game's players by name, and its trials in the user's units. All input is checked before anything changes."""

import datetime
import math
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core import noise
from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import MAX_SEED, InputError, plain, within
from evenmatch.runtime.controllers.bayes import Bayes
from evenmatch.runtime.controllers.controller import Controller, Setup, score_band
from evenmatch.runtime.population import trim
from evenmatch.runtime.population.banks import MOST_ITEMS, Campaign, Items
from evenmatch.runtime.population.ids import listed
from evenmatch.runtime.population.model import Situation, Trials
from evenmatch.runtime.population.skill import HOUR
from evenmatch.runtime.population.spaces import Space, is_one_scale
from evenmatch.runtime.population.tracker import NOBODY, Tracker

Time: TypeAlias = datetime.datetime | float | None
_LATEST = 1e11
"""In Unix seconds. Any time in milliseconds since 1973 is greater, and so is refused."""
_LONGEST = 1e9
"""The most seconds that an answer may take."""
FIRST_TRIALS = 200
"""On one scale, `bayes-1` chooses until the game has had so many trials, since it needs none."""


def unix_seconds(at: Time) -> float:
    """Return `at` as a number, or NaN for None. A datetime with no zone is local time, as Python takes it."""
    if at is None:
        return math.nan
    if isinstance(at, np.datetime64):
        at = at.astype("datetime64[ms]").astype(float) / 1000
    if isinstance(at, bool) or not isinstance(plain(at), datetime.datetime | int | float):
        raise InputError(f"at is a datetime or Unix seconds, not {at!r}")
    seconds = at.timestamp() if isinstance(at, datetime.datetime) else at
    return within(seconds, "at, in Unix seconds and not milliseconds,", -_LATEST, _LATEST)


class Asked(NamedTuple):
    """A choice that has not been played yet."""

    aim: float
    at: float
    position: Any
    dated: bool = False
    """Whether `at` was given. The answer is then of that time too, unless it has a time of its own."""


class Wish(NamedTuple):
    """What a game wants of one trial, as the user gave it."""

    exclude: Iterable[object] = ()
    item: object = None
    topic: object = None
    band: BandLike | None = None


class LearnedGame:
    """A game's difficulties, the `tracker` of its players' skills, and each player's name and waiting choice.

    Here a difficulty is a position, as `space` gives it. `chance` is the score of guessing, if the user gave it.
    """

    def __init__(self, space: Space, chance: float | None, seed: int, tracker: Tracker) -> None:
        self.space, self.chance, self.seed, self.tracker = space, chance, seed, tracker
        self.players: dict[str, int] = {}
        self.asked: dict[str, Asked] = {}
        self.first: dict[str, Controller] = {}
        """The `bayes-1` of each player who came within the game's `FIRST_TRIALS`."""

    def situation(self, name: str, at: float = math.nan) -> Situation:
        """Return one player as they are at the time `at`, by default now. An unknown name is a newcomer."""
        return self.tracker.situation(np.array([self.players.get(name, NOBODY)]), np.array([at]))

    def as_last_seen(self, name: str) -> Situation:
        """For a call with no `at`. A player with dated trials is as at their waiting choice, or their last trial."""
        record, asked = self.tracker.players.rows[self.players.get(name, NOBODY)], self.asked.get(name)
        now = self.situation(name, (asked.at if asked else record["at"]) if record["dated"] else math.nan)
        if asked and isinstance(self.space, Campaign):
            return now._replace(among=np.array([self.space.number_at(asked.position)]))
        return now

    def position(self, difficulty: object, item: object) -> Any:
        """Return the position of a `difficulty` that was played, which in a campaign is the dial within an `item`."""
        if item is None:
            return self.space.position(difficulty)
        if not isinstance(self.space, Campaign):
            raise InputError("only a campaign, which has items and a dial, takes an item beside the difficulty")
        return self.space.position({"item": item, "difficulty": difficulty})

    def predict(self, name: str, position: Any, at: Time) -> float:
        now = self.situation(name, unix_seconds(at))
        return self.tracker.hedged(self.space.model.predict(now, np.array([position])).item(), now.player)

    def ask(self, name: str, band: Band, wish: Wish, at: Time = None) -> Any:
        """Return a position for a player whose usual band is `band`.

        It stays until it is played or retired, the `wish` rules it out, or the player has been away.
        """
        unwanted = listed(wish.exclude, "what is excluded", MOST_ITEMS)
        if unwanted and isinstance(self.space, Campaign):
            raise InputError("in a campaign, the game says which item is played, so nothing can be excluded")
        excluded = [self.space.position(one) for one in unwanted]
        now = self.situation(name, unix_seconds(at))._replace(among=self.space.among(wish.item, wish.topic))
        asked, once = self.asked.get(name), band if wish.band is None else score_band(wish.band)
        waiting = asked and asked.aim == once.middle and abs(now.player.at - asked.at) <= HOUR
        if asked and waiting and self._may_ask(asked.position, now, excluded):
            return asked.position
        first = self._first_controller(name, band, now)
        if not (first and self._may_ask(position := self.space.position(first.ask(band=once)), now, excluded)):
            position = self._chosen(name, once, now, excluded)
        self.asked[name] = Asked(once.middle, now.player.at, position, at is not None)
        return position

    def _chosen(self, name: str, band: Band, now: Situation, excluded: list[Any]) -> Any:
        """Return the model's choice as it will be played: on a level, or rounded."""
        seeds = [self.seed, zlib.crc32(name.encode()), int(now.player.trials) % (MAX_SEED + 1)]
        model, rng = self.space.model, noise.generator(seeds)
        chosen = model.choose(*trim.steered(model, now, band), np.array(excluded), rng)
        if name in self.players:
            rows, index = self.tracker.players.rows, self.players[name]
            rows[index] = trim.awaiting_score(model, now, band, rows[index])
        return self.space.position(self.space.value(chosen))

    def _may_ask(self, position: Any, now: Situation, excluded: list[Any]) -> bool:
        if isinstance(self.space, Items):
            item = self.space.number_at(position)
            if self.space.model.items.rows["retired"][item] if now.among is None else not (now.among == item).any():
                return False
        return position not in excluded

    def _first_controller(self, name: str, band: Band, now: Situation) -> Controller | None:
        """It serves a player's first session, in one band."""
        if self.tracker.trials >= FIRST_TRIALS or not is_one_scale(self.space):
            return None
        if now.player.trials != now.player.in_session:
            return None
        if not now.player.trials:
            self.first[name] = Bayes(Setup(band, self.seed, self.space.scales[0]))
        return first if (first := self.first.get(name)) and first.band == band else None

    def checked(self, position: Any, score: object, seconds: object, at: Time, cause: object) -> Trials:
        """Return one trial, of nobody yet."""
        score = within(score, "the score", 0, 1)
        seconds = math.nan if seconds is None else within(seconds, "seconds", 0, _LONGEST)
        knob = -1 if cause is None else self.space.cause(cause)
        fields = NOBODY, position, score, seconds, unix_seconds(at), knob if score < 1 else -1, 1.0, 0.0
        return Trials._make([np.array([field]) for field in fields])

    def tell(self, names: Sequence[str], trials: Trials) -> None:
        """Learn from one trial of each of some different players."""
        self.tracker.learn(trials._replace(player=self.indices(names)))
        if self.tracker.trials >= FIRST_TRIALS:
            self.first.clear()
        for i, name in enumerate(names):
            self.asked.pop(name, None)
            if name in self.first:
                self.first[name].tell(float(trials.score[i]), self.space.value(trials.difficulty[i]))

    def index(self, name: str) -> int:
        """Return the tracker's index of a player, who joins if they are new."""
        if name not in self.players:
            self.players[name] = self.tracker.join()
        return self.players[name]

    def indices(self, names: Iterable[str]) -> Array:
        return np.array([self.index(name) for name in names], int)

    def delete(self, name: str) -> bool:
        """Forget a player, and return whether they had played."""
        self.asked.pop(name, None)
        self.first.pop(name, None)
        if index := self.players.pop(name, NOBODY):
            self.tracker.forget(index)
        return index != NOBODY
