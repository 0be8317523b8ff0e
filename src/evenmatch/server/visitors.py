"""The simulated players with whom `evenmatch simulate` fills a game: a fit's own, or else made-up ones."""

from collections.abc import Mapping
from typing import Any, Protocol

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.players import MOST_ITEMS
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.difficulty.retention.habits import Leaving
from evenmatch.difficulty.retention.histories import Followers
from evenmatch.difficulty.retention.replay import drawn_scores, drawn_skills, with_skills
from evenmatch.runtime.population.banks import Items
from evenmatch.runtime.population.model import plain_trials
from evenmatch.runtime.population.spaces import Space
from evenmatch.runtime.response import sigmoid
from evenmatch.store.recording import Submission

TRIAL_SECONDS = 8
_DATA = {"simulated": True}


class Visitors(Protocol):
    """Some players, who are numbered from 0."""

    loyalty: float
    """What is left, after each day away, of their chance of coming back."""

    def play(self, trial: int, due: Mapping[int, dict[str, Any]]) -> list[Submission]:
        """Have some play a session's `trial`. `due` is what the service has asked of each."""

    def stops(self, player: int, scores: list[float]) -> bool:
        """Whether one who has just played stops for the day, after a session with these `scores`."""

    def come_back(self, players: Array, lengths: Array) -> Array:
        """Return each one's chance of playing tomorrow, after sessions of these `lengths`."""


def _position(space: Space, due: dict[str, Any]) -> Any:
    return space.position({key: due[key] for key in ("item", "difficulty")} if "item" in due else due["difficulty"])


class FittedVisitors:
    """Players who score as the people of a fit's `game` did, and who leave as they did."""

    loyalty = 1.0

    def __init__(self, game: LearningGame, leaving: Leaving, count: int, rng: np.random.Generator) -> None:
        self._space, self._leaving, self._rng = game.space, leaving, rng
        self._skills, self._followers = drawn_skills(game, count, rng), Followers(game, count, leaving.score)
        self._gone = np.zeros(count, bool)

    def play(self, trial: int, due: Mapping[int, dict[str, Any]]) -> list[Submission]:
        who, positions = np.array(list(due)), np.array([_position(self._space, asked) for asked in due.values()])
        learner, at = self._followers.learner, np.zeros(len(who))
        now = with_skills(learner.situation(self._followers.index[who], at), self._skills[who])
        luck = self._rng.random((len(who), MOST_ITEMS))
        scores = drawn_scores(learner.model.predict(now, positions), now.dispersion, luck)
        signals = self._followers.tell(plain_trials(who, positions, scores)._replace(at=at))
        self._gone[who] = self._rng.random(len(who)) < self._leaving.chance(self._followers.memory.trials[who], signals)
        return [Submission(trial, score, _DATA) for score in scores.tolist()]

    def stops(self, player: int, scores: list[float]) -> bool:
        return bool(self._gone[player] or self._rng.random() < self._leaving.stops_for_the_day)

    def come_back(self, players: Array, lengths: Array) -> Array:
        return ~self._gone[players] / self._leaving.days_away


class MadeUpVisitors:
    """Simulated players of any game, who pass a trial if no knob beats them, or else by `chance`.

    They stop sooner after failing or coasting, and come back more if they stayed longer. Those habits are made up, so
    what the arms show of them says nothing of people.
    """

    loyalty = 0.9

    def __init__(self, space: Space, chance: float, count: int, rng: np.random.Generator) -> None:
        self._space, self._chance, self._rng = space, chance, rng
        self._items = rng.random(len(space.ids)) if isinstance(space, Items) else np.zeros(0)
        self._skill = rng.normal(0.65, 0.17, (count, 1)) + rng.normal(0, 0.08, (count, space.model.skills))
        self._skill += 0.06 * (space.model.skills - 1) ** 0.5
        self._topics = [one["topics"] for one in space.model.descriptions.given()] if isinstance(space, Items) else []

    def _margins(self, player: int, position: Any) -> Array:
        """By how much their skill is above the difficulty, on each knob."""
        if not isinstance(self._space, Items):
            return self._skill[player] - position
        item = self._space.number_at(position)
        talents = [np.random.default_rng([player, *topic.encode()]).normal(0, 0.12) for topic in self._topics[item]]
        hardness = (
            0.5 * self._items[item] + 0.8 * np.mean(position[1:]) - 0.15 if np.ndim(position) else self._items[item]
        )
        return self._skill[player] + np.mean(talents or 0) - hardness

    def play(self, trial: int, due: Mapping[int, dict[str, Any]]) -> list[Submission]:
        return [self._play(player, trial, _position(self._space, asked)) for player, asked in due.items()]

    def _play(self, player: int, trial: int, position: Any) -> Submission:
        margin = self._margins(player, position)
        if isinstance(self._space, SetbackDial):
            setbacks = int(self._rng.poisson(TRIAL_SECONDS * min(np.exp(-7 * margin[0]) / 15, 0.5)))
            return Submission(trial, float(not setbacks), _DATA, seconds=TRIAL_SECONDS, setbacks=setbacks)
        beaten = np.flatnonzero(self._rng.random(len(margin)) > sigmoid(7 * margin))
        passed = not len(beaten) or self._rng.random() < self._chance
        names = getattr(self._space, "names", None)
        cause = names[self._rng.choice(beaten)] if names and not passed else None
        seconds = float(self._rng.lognormal(1.3 - margin.min(), 0.3))
        return Submission(trial, float(passed), _DATA, seconds=round(seconds, 1), cause=cause)

    def stops(self, player: int, scores: list[float]) -> bool:
        failing = scores[-3:].count(0) > 1
        coasting = len(scores) >= 8 and 0 not in scores[-8:]
        return bool(self._rng.random() < 0.035 + 0.15 * failing + 0.05 * coasting)

    def come_back(self, players: Array, lengths: Array) -> Array:
        return 0.15 + 0.5 * np.tanh(lengths / 25)
