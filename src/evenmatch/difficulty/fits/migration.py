"""From the simulated people in a fit of version 1 or 2 to a population of the same people.

Each had a logistic curve of their own, kept as `draws` of its skill, slope, rate of lapses and drift. Each keeps their
name, and the mean and variance of their skill. The other three become their means over everyone.
"""

from typing import Any, TypedDict

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.schema import conform
from evenmatch.difficulty.players import MOST_ITEMS
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.runtime import response
from evenmatch.runtime.population import skill
from evenmatch.runtime.population.model import plain_trials
from evenmatch.runtime.population.parameters import Parameters, Priors, Values
from evenmatch.runtime.population.records import LARGEST
from evenmatch.runtime.population.spaces import Knobs
from evenmatch.runtime.scale import Units, scale_of

_MOST_SIMULATED = 100
"""Trials of each person."""
_TINY = 1e-6
"""It stands for 0 in a share or a variance, which must be above 0."""
_ROUGHLY = 0.02
"""Mixtures of the trend's parts that nearly cancel, to this share, are left out."""
_AT_SKILL = np.log(3)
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
    index = game.indices(person["player"] for person in fit["people"])
    middles, (_, slope, lapse, drift) = draws[..., 0], draws.mean(axis=(0, 1))

    # Trials that are simulated for them teach it what kind of scores it has, and how sure of the game to be.
    rng = np.random.default_rng(0)
    counts = [min(max(person["trials"], 1), _MOST_SIMULATED) for person in fit["people"]]
    person = np.repeat(np.arange(len(index)), counts)
    position = np.array([scale.snapped(anywhere) for anywhere in rng.random(len(person))])
    height = response.height(slope * (middles.mean(axis=1)[person] - position))
    means = response.mean_score(height, fit["floor"], fit["ceiling"], attention=rng.random(len(person)) >= lapse)
    scores = rng.binomial(fit["items"], means) / fit["items"]
    learn_all(game.learner, plain_trials(index[person], position[:, None], scores), 0)

    # The curve, the noise and the skills are then set to what was stored.
    skills, priors = middles - _AT_SKILL / slope, game.space.model.priors
    curve = _curve(fit["floor"], fit["ceiling"], slope, lapse) | {"trend": _trend(priors, drift, fit["settles"])}
    newcomer = {"start": skills.mean(), "variance": np.log(skills.var() + _TINY)}
    noise = {"sharpness": np.log(fit["items"] * game.learner.dispersion())}
    _set(game.learner.parameters, priors, curve | newcomer | noise)
    beliefs = np.column_stack([skills.mean(axis=1), skills.var(axis=1) + _TINY])
    for player, belief in zip(index, beliefs, strict=True):
        record = game.learner.players.rows[player].copy()
        record["belief"], record["slot"] = belief, 0
        # Joining anew drops the slopes by which a belief would follow the parameters.
        game.learner.forget(player)
        game.learner.players.rows[game.learner.join()] = record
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
    return log_odds | {"slope": np.log(slope), "skew": 0, "spacing": 0, "quirks": 0}


def _trend(priors: Priors, drift: float, settles: int) -> Array:
    """Return the population's trend that comes nearest to a steady `drift` until the trial at which it `settles`."""
    trial = np.arange(_MOST_SIMULATED)
    each_part_alone = Values({"trend": np.eye(len(priors["trend"].means))})
    parts = np.transpose(skill.trend(each_part_alone, trial, trial))
    return np.linalg.lstsq(parts, drift * np.minimum(trial, float(settles)), rcond=_ROUGHLY)[0]


def _set(parameters: Parameters, priors: Priors, numbers: dict[str, Array]) -> None:
    """Give some of the `parameters` these `numbers`, which are as their `priors`' links take them."""
    parts = np.split(parameters.estimate.copy(), np.cumsum([len(prior.means) for prior in priors.values()])[:-1])
    for part, (name, prior) in zip(parts, priors.items(), strict=True):
        if name in numbers:
            part[:] = (numbers[name] - np.array(prior.means)) / prior.deviations
    parameters.move_to(np.concatenate(parts))
