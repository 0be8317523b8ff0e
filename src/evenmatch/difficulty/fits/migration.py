"""From the simulated people in a fit of version 1 or 2 to a population of the same people.

Each had a logistic curve of their own, kept as `draws` of its skill, slope, rate of lapses and drift. Each keeps their
name, their count of trials, and the mean and variance of their skill.
The other three become their means over everyone.
"""

from typing import Any, TypedDict

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.packing import LARGEST
from evenmatch.core.schema import conform
from evenmatch.difficulty.players import MOST_ITEMS
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime.population import skill
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.knobs import HEIGHT_AT_SKILL
from evenmatch.runtime.population.parameters import Priors, Values
from evenmatch.runtime.population.tracker import ScoreSums
from evenmatch.runtime.scale import Units, scale_of

_MOST_TRIALS = 10**6
"""Of one person."""
_WORTH_A_PRIOR = 50
"""So many trials tell about as much of a parameter as its prior does."""
_TRENDED_TRIALS = 100
"""The trend is matched over so many."""
_TINY = 1e-6
"""It stands for 0 in a share or a variance, which must be above 0."""
_ROUGHLY = 0.02
"""Mixtures of the trend's parts that nearly cancel, to this share, are left out."""
_AT_SKILL = np.log(HEIGHT_AT_SKILL / (1 - HEIGHT_AT_SKILL))
"""The log-odds at a population's skill, which is three quarters of the way up the curve and not half."""


class _Person(TypedDict):
    player: str
    trials: int
    draws: list[list[float]]


class _People(TypedDict):
    units: Units
    floor: float
    ceiling: float
    items: int
    settles: int
    people: list[_Person]


def game_of_people(fit: dict[str, Any], source: str) -> LearningGame:
    """Return a population of the people in the fields of an old `fit`. Raises InputError if they are damaged."""
    draws, units = _checked_draws(fit, source), fit["units"]
    scale = scale_of(units.get("scale"), units.get("levels"), units.get("log"))
    game = LearningGame(Knobs([], [scale], None), None, 0)
    learner, priors = game.learner, game.space.model.priors
    _, slope, lapse, drift = draws.mean(axis=(0, 1))
    skills = draws[..., 0] - _AT_SKILL / slope
    counts = np.clip([float(person["trials"]) for person in fit["people"]], 1, _MOST_TRIALS)

    index = game.indices(person["player"] for person in fit["people"])
    learner.players.rows["belief"][index] = np.column_stack([skills.mean(axis=1), skills.var(axis=1) + _TINY])
    learner.players.rows["counts"][index] = counts[:, None]

    newcomer = {"start": skills.mean(), "variance": np.log(skills.var() + _TINY)}
    trend = {"trend": _trend(priors, drift, fit["settles"])}
    learner.parameters.move_to(_estimate(priors, _curve(fit["floor"], fit["ceiling"], slope, lapse) | newcomer | trend))
    learner.trials = trials = float(counts.sum())
    learner.parameters.information *= 1 + trials / _WORTH_A_PRIOR
    mean_score = (fit["floor"] + fit["ceiling"]) / 2
    learner.sums = ScoreSums(
        trials / fit["items"], trials, graded=trials * (fit["items"] > 1), scores=mean_score * trials
    )
    return game


def _checked_draws(fit: dict[str, Any], source: str) -> Array:
    """Return everyone's draws [people, draws, 4]."""
    conform(fit, _People, source)
    names, draws = {person["player"] for person in fit["people"]}, [person["draws"] for person in fit["people"]]
    if len(set(map(len, draws))) != 1 or {len(draw) for own in draws for draw in own} != {4}:
        raise InputError(f"{source} is damaged: its people must each have as many draws, of four numbers")
    _, slope, lapse, _ = np.mean(draws, axis=(0, 1))
    sound_draws = np.abs(draws).max() < LARGEST and slope > 0 and 0 <= lapse < 1 and len(names) == len(draws)
    if not (sound_draws and 0 <= fit["floor"] < fit["ceiling"] <= 1 <= fit["items"] <= MOST_ITEMS):
        raise InputError(f"{source} is damaged")
    return np.array(draws, float)


def _curve(floor: float, ceiling: float, slope: float, lapse: float) -> dict[str, Array]:
    """Return the parameters, before their links, of a curve with the same mean scores.

    A lapse used to fall to the floor, and in a population it falls to nothing. So lapses become fewer.
    """
    lost = lapse * (ceiling - floor)
    guessing, top = floor / (1 - lost), (ceiling - lost) / (1 - lost)
    shares = {"guessing": guessing, "slip": (1 - top) / (1 - guessing), "lapse": lost}
    log_odds = {name: np.log((share + _TINY) / (1 - share + _TINY)) for name, share in shares.items()}
    return log_odds | {"slope": np.log(slope), "sharpness": 0}


def _trend(priors: Priors, drift: float, settles: int) -> Array:
    """Return the population's trend that comes nearest to a steady `drift` until the trial at which it `settles`."""
    trial = np.arange(_TRENDED_TRIALS)
    each_part_alone = Values({"trend": np.eye(len(priors["trend"].means))})
    parts = np.transpose(skill.trend(each_part_alone, trial, trial))
    return np.linalg.lstsq(parts, drift * np.minimum(trial, float(settles)), rcond=_ROUGHLY)[0]


def _estimate(priors: Priors, numbers: dict[str, Array]) -> Array:
    """Return the estimate that gives some parameters these `numbers`, before their links, and leaves the rest."""
    means = {name: np.array(prior.means) for name, prior in priors.items()}
    return np.concatenate([(numbers.get(name, mean) - mean) / priors[name].deviations for name, mean in means.items()])
