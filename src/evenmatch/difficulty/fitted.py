"""A fit's simulated players: the people of a log, as the population that learned it believes them to be.

Each has a skill that is drawn from the belief about one person at the end of the log, less what practice had added. All
share the population's learned curve, its trend with practice, its lapses and its noise.
"""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError
from evenmatch.difficulty import players
from evenmatch.difficulty.evaluation import Performance
from evenmatch.difficulty.fits import file
from evenmatch.difficulty.fits.samples import trial_numbers
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.simulator import Simulator
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.knobs import HEIGHT_AT_SKILL
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.population.skill import SkillBelief, trend
from evenmatch.runtime.population.spaces import is_one_scale
from evenmatch.runtime.scale import Levels

_SKILLS = 201
"""The rows of a curve's table."""
_MOST_STEPS = 100
"""Between the columns of a curve's table, which are the levels if there are few enough."""
_REACH = 4
"""How many deviations of any belief the table covers."""
_LONGEST_PRACTICE = 1_000
"""In trials. By then every part of a trend has levelled off."""
_AT_ONCE = 10_000
"""The players whose beliefs are read together, which bounds the memory."""
_ENOUGH_DRAWS = 2_000
"""To show the spread of a fit's players, or to train on."""
_NO_DOUBT = 1e-12
"""The variance of a skill that is known."""


@dataclass(frozen=True)
class LearnedCurve:
    """A population's forecasts for players of known skill, as a table that NumPy and JAX can both read."""

    skills: Array
    """Evenly spaced: one for each row of `means`."""
    means: Array
    """[skills, positions]: the mean score, at positions evenly spaced over 0..1."""
    practice: Array
    """The skill that has been gained by trial 0, 1, ... Later trials are as the last."""
    lapse: float
    """The chance of a trial without attention, which scores nothing."""
    items: int
    """A score is as noisy as the share right of so many items: 1 is pass or fail."""

    def expected(self, skill: Array, position: Array, trial: Array, xp: Namespace = np) -> Array:
        """Return the mean score of players who began with `skill`. The arguments broadcast together."""
        skill = skill + xp.asarray(self.practice)[xp.minimum(trial, len(self.practice) - 1)]
        row, down = _place((skill - self.skills[0]) / np.ptp(self.skills), len(self.skills), xp)
        column, across = _place(position, self.means.shape[1], xp)
        means = xp.asarray(self.means)
        weaker, stronger = ((1 - across) * means[r, column] + across * means[r, column + 1] for r in (row, row + 1))
        return (1 - down) * weaker + down * stronger

    def score(self, expected: Array, noise: Array, xp: Namespace = np) -> Array:
        """Return scores [players] whose means are `expected`, from uniform `noise` [players, players.NOISE]."""
        attentive = (noise[:, 0] >= self.lapse) * expected / (1 - self.lapse)
        return xp.mean(noise[:, 1 : 1 + self.items] < attentive[:, None], axis=1)


def _place(share: Array, count: int, xp: Namespace) -> tuple[Array, Array]:
    """Among `count` points over 0..1, return the index of the one before `share`, and the part of a step left."""
    steps = xp.clip(share, 0, 1) * (count - 1)
    before = xp.minimum(xp.floor(steps), count - 2)
    return before.astype(xp.int32), steps - before


class _DrawnTraits(NamedTuple):
    skill: Array


class DrawnPlayers(Simulator):
    """Simulated players who follow a learned `curve`, each with their own `skill`."""

    def __init__(self, curve: LearnedCurve, skill: Array) -> None:
        super().__init__(_DrawnTraits(skill))
        self.curve, self.pass_fail = curve, curve.items == 1

    def expected(self, difficulty: Array, trial: int) -> Array:
        return self.curve.expected(self.traits.skill, difficulty, trial, self.xp)

    def play(self, difficulty: Array, trial: int, rng: Any) -> Performance:
        expected = self.expected(difficulty, trial)
        return Performance(self.curve.score(expected, rng.random((self.size, players.NOISE)), self.xp), expected)


class FittedPlayers:
    """The people whom a `game` of one scale has learned, from whom simulated players are drawn.

    A person is an index into `names`, and into the arrays of their `trials`, their `skill` and its `deviation`.
    """

    def __init__(self, game: LearningGame, alpha: list[float] | None = None, digest: str = "") -> None:
        self.alpha, self.digest, self.names = alpha, digest, list(game.players)
        self._game, self._space = game, cast(Knobs, game.space)
        self.scale, self.units = self._space.scales[0], self._space.to_json()
        index = np.array(list(game.players.values()))
        records = game.learner.players.rows
        self.trials, beliefs = records["counts"][index, 0].astype(int), []
        for some in np.array_split(index, 1 + len(index) // _AT_ONCE):
            now = game.learner.situation(some, records["at"][some])
            beliefs.append([np.ravel(now.belief.mean - now.trend), np.ravel(now.belief.covariance) ** 0.5])
        self.skill, self.deviation = np.concatenate(beliefs, axis=1)
        self.curve = self._tabulated()

    @classmethod
    def load(cls, path: Path) -> "FittedPlayers":
        """Read a fit's file. Raises InputError if it is damaged, or is a fit of items or knobs."""
        fields = file.FORMAT.read(path)
        notes, game = file.notes_of(fields, path), file.game_of(fields, path, to_simulate=True)
        if not is_one_scale(game.space) or not game.players:
            raise InputError(f"{path} has no simulated players: only a fit of a scale or levels has those")
        return cls(game, notes.alpha, hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:16])

    def _tabulated(self) -> LearnedCurve:
        now = self._game.situation("")
        trial = np.arange(min(self.trials.max(), _LONGEST_PRACTICE) + 1)
        practice = trend(now.values, trial, trial).ravel()
        weakest = np.min(self.skill - _REACH * self.deviation) + practice.min()
        strongest = np.max(self.skill + _REACH * self.deviation) + practice.max()
        skills = np.linspace(weakest, strongest, _SKILLS)
        steps = min(self.scale.span, _MOST_STEPS) if isinstance(self.scale, Levels) else _MOST_STEPS
        positions = np.linspace(0, 1, steps + 1)[:, None]
        known = (now._replace(belief=SkillBelief(skill, _NO_DOUBT)) for skill in skills.tolist())
        means = np.array([self._space.model.predict(one, positions) for one in known])
        graded = now.dispersion < 1
        items = np.clip(now.values["sharpness"].item() / now.dispersion, 2, players.MOST_ITEMS) if graded else 1
        return LearnedCurve(skills, means, practice, now.values["lapse"].item(), round(items))

    def expected(self, trials: Trials) -> Array:
        """Return the mean score of each of the `trials` that the game learned, by its person's likeliest skill."""
        return self.curve.expected(self.skill[trials.player - 1], trials.difficulty[:, 0], trial_numbers(trials.player))

    def draws(self, people: Array, rng: np.random.Generator, each: int | None = None) -> DrawnPlayers:
        """Return `each` plausible versions of every one of `people`, in turn. By default they are some thousands."""
        person = np.repeat(people, each or -(-_ENOUGH_DRAWS // len(people)))
        return DrawnPlayers(self.curve, rng.normal(self.skill[person], self.deviation[person]))

    def sample(self, count: int, rng: np.random.Generator, pass_fail: bool = False) -> DrawnPlayers:
        """Return so many players, from all the people alike. With `pass_fail`, they score only 0 or 1."""
        skill = self.draws(np.resize(rng.permutation(len(self.names)), count), rng, each=1).traits.skill
        return DrawnPlayers(replace(self.curve, items=1) if pass_fail else self.curve, skill)

    def split(self, seed: int) -> tuple[Array, Array]:
        """Return the people to train on, and the quarter of them who are held out."""
        if len(self.names) < 2:
            raise InputError("this fit has one person, so nobody can be held out: fit a log of more people")
        people = np.random.default_rng(seed).permutation(len(self.names))
        held_out = -(-len(people) // 4)
        return people[held_out:], people[:held_out]

    def shape(self) -> dict[str, Any]:
        """Return the `floor` and `ceiling` of the curve with attention, and the `items` that a score is as noisy as."""
        floor, slip = (self._game.learner.parameters.values[name].item() for name in ("guessing", "slip"))
        return {"floor": floor, "ceiling": 1 - (1 - floor) * slip, "items": self.curve.items}

    def traits(self, skill: Array) -> dict[str, Array]:
        """Describe players of `skill` on a scale of 0..1, by the logistic curves that are most like theirs.

        Their "skill" is the position half way down the curve on the first trial, which may lie beyond the scale. All
        share the "slope" there, the rate of "lapse", and the "drift" of skill for each trial of a median run.
        """
        model, values = self._space.model, self._game.learner.parameters.values
        slope, skew = values["slope"].item(), values["skew"].item()
        at_skill, half_way = (-np.log(height ** (-1 / skew) - 1) for height in (HEIGHT_AT_SKILL, 0.5))
        hardness = skill[:, None] + (at_skill - half_way) / slope
        nearest = model.positions(values, hardness)
        beyond = hardness - model.spaced(values, nearest)[:, 0]
        run = int(np.clip(np.median(self.trials), 1, _LONGEST_PRACTICE))
        return {
            "skill": (nearest + beyond).ravel(),
            "slope": slope * 2 * skew * (1 - 0.5 ** (1 / skew)),
            "lapse": self.curve.lapse,
            "drift": self.curve.practice[run] / run,
        }
