"""From trials to a `FittedPlayers`: which way is harder, each person's curve, and what to be wary of."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.difficulty.fitted import TRAITS, FittedPlayers
from evenmatch.difficulty.fitting import model
from evenmatch.difficulty.fitting.model import DRIFT, LAPSE, LEVEL, OWN, STEEPNESS, Assumptions, Model, Trials
from evenmatch.difficulty.players import MOST_ITEMS

_FEW_PEOPLE, _FEW_TRIALS, _FEW_EACH = 10, 200, 5
_CONFOUNDED, _LEAST_EFFECT, _LEAST_SLOPE = 0.9, 0.05, 0.05


class Responses(NamedTuple):
    """Arrays [trials], sorted by player and then in the order of play."""

    player: Array
    score: Array

    @property
    def person(self) -> Array:
        return np.concatenate([[0], np.cumsum(self.player[1:] != self.player[:-1])])

    @property
    def trial(self) -> Array:
        """From 0, for each person."""
        person = self.person
        return np.arange(len(person)) - np.searchsorted(person, person)


class Fitted(NamedTuple):
    """The model of some trials, with what it took to make it."""

    trials: Trials
    assumptions: Assumptions
    model: Model
    deviations: Array
    """Of the features, before they were standardised."""
    settles: int
    warnings: list[str]


def fit_features(played: Responses, features: Array, guessing: float | None) -> Fitted:
    """Fit the scores to `features` [trials, k]. `guessing` is the score of guessing, if it is known."""
    if np.ptp(played.score) == 0:
        raise InputError(f"every score is {played.score[0]:g}, so there is nothing to fit: is it the right column?")
    if not np.ptp(features, axis=0).any():
        raise InputError("every trial has the same difficulty, so its effect cannot be fitted")
    settles = max(int(np.quantile(played.trial, 0.95)), 1)
    time, deviations = (
        np.minimum(played.trial / settles, 1),
        np.where(np.ptp(features, axis=0), features.std(axis=0), 1),
    )
    trials = Trials(played.person, (features - features.mean(axis=0)) / deviations, time - time.mean(), played.score)
    warnings, confounded = _thinness(trials), _follows_time(trials, played.trial)
    if confounded:
        warnings.append(
            "Difficulty moves in step with the trial number, so drift cannot be told from it, and is taken as 0."
        )
    assumptions = Assumptions(not np.isin(played.score, (0, 1)).all(), guessing, drifts=not confounded)
    fitted, settled = model.fit(trials, assumptions)
    if not settled:
        warnings.append("The fit did not settle, so its figures are rough.")
    return Fitted(trials, assumptions, fitted, deviations, settles, warnings)


def _thinness(trials: Trials) -> list[str]:
    counts = np.bincount(trials.person)
    if len(counts) >= _FEW_PEOPLE and counts.sum() >= _FEW_TRIALS and np.median(counts) >= _FEW_EACH:
        return []
    return [
        f"The data is too thin to trust: {counts.sum()} trials from {len(counts)} players. "
        f"A fit needs at least {_FEW_TRIALS} trials, from {_FEW_PEOPLE} players with {_FEW_EACH} each."
    ]


def _follows_time(trials: Trials, trial: Array) -> bool:
    """Whether a feature rises or falls with the trial number, alike for everyone."""
    varying = [feature for feature in trials.features.T if np.ptp(feature) and np.ptp(trial)]
    return any(abs(np.corrcoef(feature, trial)[0, 1]) > _CONFOUNDED for feature in varying)


def population_of(
    played: Responses, difficulty: Array, ends: Sequence[float], fitted: Fitted, seed: int
) -> FittedPlayers:
    """From a fit to the one feature `difficulty`, on a scale with these two `ends`, in either order."""
    found, weight = fitted.model, fitted.model.weights[0] / fitted.deviations[0]
    easiest, hardest = sorted(ends, reverse=bool(weight < 0))
    at_easiest, rise = weight * (easiest - difficulty.mean()), max(weight * (hardest - easiest), _LEAST_SLOPE)

    def traits(own: Array) -> Array:
        """The `TRAITS` [..., 4] on a scale of 0..1, from the model's parameters [..., OWN]."""
        first_level = own[..., LEVEL] + own[..., DRIFT] * fitted.trials.time.min()
        skill, slope = (first_level - at_easiest) / rise, rise * np.exp(own[..., STEEPNESS])
        return np.stack([skill, slope, expit(own[..., LAPSE]), own[..., DRIFT] / fitted.settles / rise], axis=-1)

    best, count = found.shared[:OWN] + found.offsets, len(found.offsets)
    noise = np.random.default_rng(seed).normal(size=(count, min(-(-2000 // count), 50), OWN))
    draws = traits(best[:, None] + noise @ np.linalg.cholesky(found.covariances).mT).round(6).tolist()
    names, lengths = played.player[fitted.trials.starts].tolist(), np.bincount(played.person).tolist()
    people: list[dict[str, Any]] = [
        {"player": name, "trials": length, **dict(zip(TRAITS, own, strict=True)), "draws": drawn}
        for name, length, own, drawn in zip(names, lengths, traits(best).round(6).tolist(), draws, strict=True)
    ]
    guessing, ceiling = model.asymptotes(found.shared)
    return FittedPlayers(
        units={"scale": [float(easiest), float(hardest)]},
        harder="down" if weight < 0 else "up",
        floor=guessing,
        ceiling=ceiling,
        items=int(np.clip(round(1 / found.dispersion), 1 + fitted.assumptions.graded, MOST_ITEMS)),
        settles=fitted.settles,
        people=people,
        warnings=(*fitted.warnings, *_flatness(fitted)),
    )


def _own_means(fitted: Fitted, features: Array) -> Array:
    found, trials = fitted.model, fitted.trials
    return model.mean_score(
        found.shared, (found.shared[:OWN] + found.offsets).T[:, trials.person], features, trials.time
    )


def _flatness(fitted: Fitted) -> list[str]:
    feature, found = fitted.trials.features, fitted.model
    effect = abs(np.mean(_own_means(fitted, feature.min(axis=0)) - _own_means(fitted, feature.max(axis=0))))
    if abs(found.weights[0]) > 2.58 * np.sqrt(found.shared_covariance[-1, -1]) and effect >= _LEAST_EFFECT:
        return []
    return [
        f"Results do not depend on difficulty, as far as this log shows: from end to end, the score changes by "
        f"{effect:.2f}, which is too little or too uncertain. The harder direction is a guess."
    ]


def usual_ends(difficulty: Array) -> tuple[float, float]:
    """0 and 1, if the difficulties fill a good part of that; otherwise the least and the greatest."""
    low, high = float(difficulty.min()), float(difficulty.max())
    return (0.0, 1.0) if low >= 0 and high <= 1 and high - low > 0.25 else (low, high)


def with_levels(population: FittedPlayers, levels: Sequence[str]) -> FittedPlayers:
    """For a fit to the indices of `levels`, which the user took to be easiest first."""
    if population.harder == "up":
        return replace(population, units={"levels": list(levels)})
    warning = f"In this log {levels[0]} is harder than {levels[-1]}, so the levels have been turned round."
    return replace(population, units={"levels": list(levels)[::-1]}, warnings=(*population.warnings, warning))
