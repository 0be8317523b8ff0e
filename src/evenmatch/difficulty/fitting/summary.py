"""From trials to a `FittedPlayers`: which way is harder, each person's curve, and what to be wary of."""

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
from evenmatch.runtime.scale import Levels, Range, Scale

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


def fit_features(played: Responses, features: Array, guessing: float | None, everyone: bool = True) -> Fitted:
    """Fit the scores to `features` [trials, k]. `guessing` is the score of guessing, if it is known.

    Unless it is for `everyone`, the fit of a large log is of a sample of its people.
    """
    if np.ptp(played.score) == 0:
        raise InputError(f"every score is {played.score[0]:g}, so there is nothing to fit: is it the right column?")
    if not np.ptp(features, axis=0).any():
        raise InputError("every trial has the same difficulty, so its effect cannot be fitted")
    settles = max(int(np.quantile(played.trial, 0.95)), 1)
    time = np.minimum(played.trial / settles, 1)
    deviations = np.where(np.ptp(features, axis=0), features.std(axis=0), 1)
    trials = Trials(played.person, (features - features.mean(axis=0)) / deviations, time - time.mean(), played.score)
    warnings, confounded = _thinness(trials), _follows_time(trials, played.trial)
    if confounded:
        warnings.append(
            "Difficulty moves in step with the trial number, so drift cannot be told from it, and is taken as 0."
        )
    assumptions = Assumptions(not np.isin(played.score, (0, 1)).all(), guessing, drifts=not confounded)
    fitted, settled = model.fit(sample := trials.sample(), assumptions)
    if guessing is None and (floor := _floor_shown(fitted, sample)) is not None:
        fitted, settled = model.fit(sample, assumptions := replace(assumptions, guessing=floor))
    if sample is not trials:
        fitted, trials = (model.for_others(fitted, trials), trials) if everyone else (fitted, sample)
    if not settled:
        warnings.append("The fit did not settle, so its figures are rough.")
    return Fitted(trials, assumptions, fitted, deviations, settles, warnings)


def _bins(feature: Array) -> list[Array]:
    """The rows of each: tenths of the trials, with the ends cut finer, since that is where a floor or ceiling shows."""
    edges = np.unique(np.quantile(feature, [0.01, 0.03, *np.linspace(0.1, 0.9, 9), 0.97, 0.99], method="lower"))
    bins = np.searchsorted(edges, feature)
    return [np.flatnonzero(bins == one) for one in np.unique(bins)]


def _error(mean: float, rows: Array, found: Model) -> float:
    """Of the mean score of `rows`."""
    return float(np.sqrt(found.dispersion * mean * (1 - mean) / len(rows)))


def _floor_shown(found: Model, trials: Trials) -> float | None:
    """If some difficulties score clearly below the fitted floor, one that lies below them."""
    floor, lower = model.asymptotes(found.shared)[0], []
    for rows in (rows for feature in trials.features.T for rows in _bins(feature)):
        if (mean := float(trials.score[rows].mean())) < floor - 2.58 * (error := _error(floor, rows, found)):
            lower.append(max(mean - 2.58 * error, 0))
    return min(lower, default=None)


def _misfit(fitted: Fitted, difficulty: Array, scale: Scale) -> list[str]:
    """Of the bins whose scores the fit contradicts, the worst."""
    means, gaps = _own_means(fitted, fitted.trials.features), []
    for rows in _bins(difficulty):
        real, modelled = fitted.trials.score[rows].mean(), means[rows].mean()
        if abs(real - modelled) > max(3 * _error(modelled, rows, fitted.model), _LEAST_EFFECT):
            ends = " to ".join(dict.fromkeys(f"{end:g}" for end in (difficulty[rows].min(), difficulty[rows].max())))
            gaps.append(
                (abs(real - modelled), f"at a difficulty of {ends} the log scores {real:.2f}, and they {modelled:.2f}")
            )
    could_be_log = isinstance(scale, Range) and not scale.log and min(scale.easiest, scale.hardest) > 0
    advice = f"The log may need {'--log-scale, ' * could_be_log}--knob-column or --item-column."
    return [f"The simulated players contradict the log: {max(gaps)[1]}. {advice}"] if gaps else []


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


def oriented(fitted: Fitted, scale: Scale, stated: bool, feature: int = 0) -> Scale:
    """`scale`, on whose positions the `feature` was fitted, turned round if its hardest end is the easier.

    A direction that the user `stated` gives way only to clear evidence.
    """
    if fitted.model.weights[feature] >= 0 or (stated and not _depends(fitted, feature)[0]):
        return scale
    return (
        Levels(scale.levels[::-1])
        if isinstance(scale, Levels)
        else replace(scale, easiest=scale.hardest, hardest=scale.easiest)
    )


def population_of(
    played: Responses, positions: Array, scale: Scale, fitted: Fitted, seed: int, stated: bool = False
) -> FittedPlayers:
    """From a fit to the one feature `positions`, which are on `scale`."""
    found, units = fitted.model, oriented(fitted, scale, stated)
    turned = units != scale
    rise = max(found.weights[0] / fitted.deviations[0] * (-1 if turned else 1), _LEAST_SLOPE)
    at_easiest = -rise * (1 - positions.mean() if turned else positions.mean())
    shown = positions * scale.span if isinstance(scale, Levels) else scale.values(positions)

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
        units=units.to_json(),
        harder="down" if (turned if isinstance(units, Levels) else units.hardest < units.easiest) else "up",
        floor=guessing,
        ceiling=ceiling,
        items=int(np.clip(round(1 / found.dispersion), 1 + fitted.assumptions.graded, MOST_ITEMS)),
        settles=fitted.settles,
        people=people,
        warnings=(*fitted.warnings, *_misfit(fitted, shown, scale), *direction_warnings(fitted, scale, stated)),
    )


def _own_means(fitted: Fitted, features: Array) -> Array:
    found, trials = fitted.model, fitted.trials
    return model.mean_score(
        found.shared, (found.shared[:OWN] + found.offsets).T[:, trials.person], features, trials.time
    )


def _depends(fitted: Fitted, feature: int) -> tuple[bool, float]:
    """Whether the scores clearly depend on a feature, and by how much they change from one end of it to the other."""
    features, found, index = fitted.trials.features, fitted.model, model.WEIGHTS + feature
    own = np.arange(features.shape[1]) == feature
    least, most = (_own_means(fitted, np.where(own, end, features)) for end in (features.min(0), features.max(0)))
    effect = abs(float(np.mean(least - most)))
    return abs(found.shared[index]) > 2.58 * np.sqrt(
        found.shared_covariance[index, index]
    ) and effect >= _LEAST_EFFECT, effect


def direction_warnings(
    fitted: Fitted, scale: Scale, stated: bool, feature: int = 0, name: str = "difficulty"
) -> list[str]:
    clear, effect = _depends(fitted, feature)
    if not clear:
        direction = "as stated" if stated else "a guess"
        return [
            f"Results do not depend on {name}, as far as this log shows: from end to end, the score changes by "
            f"{effect:.2f}, which is too little or too uncertain. The harder direction is {direction}."
        ]
    turned = stated and fitted.model.weights[feature] < 0
    return [f"In this log {scale.value(0)} is harder than {scale.value(1)}, so they have been turned round."] * bool(
        turned
    )


def usual_ends(difficulty: Array) -> tuple[float, float]:
    """0 and 1, if the difficulties fill a good part of that; otherwise the least and the greatest."""
    low, high = float(difficulty.min()), float(difficulty.max())
    return (0.0, 1.0) if low >= 0 and high <= 1 and high - low > 0.25 else (low, high)
