"""Which band would keep a log's players longest, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.core.intervals import summarise
from evenmatch.difficulty.population.batches import sampled
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.retention import replay
from evenmatch.difficulty.retention.hazard import (
    BY_TRIALS,
    EXPECTED,
    LAST,
    RECENT,
    WITHOUT_SCORES,
    Hazard,
    learn_hazard,
    unseen_again,
)
from evenmatch.difficulty.retention.histories import FEWEST_LEAVERS, Histories, histories_of
from evenmatch.difficulty.retention.replay import Stay
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.response import log_loss

BANDS = (*(Band(round(low, 2), round(low + 0.2, 2)) for low in np.linspace(0.2, 0.8, 13).tolist()), Band(0.9, 1.0))
ASSOCIATION = (
    "A log shows association, not cause, unless its difficulties were set at random: those who got other scores may "
    "have been other kinds of player. Test a band as an arm before you rely on it."
)
_Z = 1.96
_CONVINCING = 5.0
"""Scores are taken to matter once they make the log e⁵, or 150, times likelier."""
_NEAR = 0.05
_COVERING_SHARES, _COVERING_PLAYERS = (0.02, 0.01), 30
"""A band is covered if such shares of the trials, by so many players, had an expected and a recent score `_NEAR` it."""
_LASTING_SHARE, _LASTING_PLAYERS = 0.005, 5
"""Trials are counted only as far as so many of the log's players got."""
_FOLDS, _HELD_OUT_TRIALS = 4, 40_000
_FEWEST_IN_A_BIN = 30


@dataclass(frozen=True)
class Retention:
    """How long a log's players would stay in each band.

    Each of `results` has its `band`; the expected `trials` a player within the first `horizon`; the `gain` over the
    game `as_it_is`, as a share; their 95% `intervals`; the mean `score` that the game can give there; and whether the
    log has `covered` it. `best_band` is None if no band can be recommended, and the `verdict` says why.
    """

    results: list[dict[str, Any]]
    best_band: list[float] | None
    verdict: str
    as_it_is: dict[str, Any]
    horizon: int
    players: int
    leavers: int
    """Those of the `players` who have left. The others were still playing, or had reached the game's end."""
    leaving: dict[str, list[dict[str, Any]]]
    """By the "last" and the "recent" `score`: the `trials`, the `left_rate` after them, and that as `fitted`."""
    held_out: dict[str, Any]
    """The log loss of the `model` for people whom it has not met, that `by_trials` alone, and the `gain`."""
    warnings: tuple[str, ...]


def evaluate(game: LearningGame, trials: Trials, clock: Array | None, bands: Sequence[Band]) -> Retention:
    """Learn when the players of `trials` leave, and replay them. The `game` has learned those trials.

    Raises InputError if too few have left to learn from.
    """
    histories, norms = histories_of(game, trials, clock)
    players = len(np.unique(histories.player))
    if histories.leavers < FEWEST_LEAVERS:
        raise InputError(
            f"only {histories.leavers} of {players:,} players are seen to leave, and it takes {FEWEST_LEAVERS} to "
            "learn why. Those who had the most trials that anyone had, or played as the log ended, may not have left"
        )
    terms, outcome = norms.terms(histories.trials, histories.signals), (histories.last, histories.on_a_break)
    hazard = learn_hazard(terms, *outcome)
    scores_matter = hazard.evidence - learn_hazard(terms[:, :WITHOUT_SCORES], *outcome).evidence > _CONVINCING
    horizon = int(np.count_nonzero(np.bincount(histories.trials) >= max(_LASTING_SHARE * players, _LASTING_PLAYERS)))
    logged = replay.as_logged(histories, terms, hazard, horizon)
    stays = replay.in_bands(game, hazard, norms, bands, horizon, replay.has_retries(game, trials))
    results = [
        {"band": [*band], **_figures(stay, logged, hazard), "covered": _is_covered(band, stay, histories)}
        for band, stay in zip(bands, stays, strict=True)
    ]
    best, verdict = _recommended(results, stays, hazard, scores_matter)
    leaving = {
        name: _by_score(histories, at, hazard.chance(terms)) for name, at in (("last", LAST), ("recent", RECENT))
    }
    warnings = [ASSOCIATION]
    if clock is None:
        warnings.append(
            "Without --time-column, only the order of the rows says who was still playing when the log ended. Anyone "
            "else who was counts as having left, which makes every figure too low."
        )
    found = _figures(logged, None, hazard), horizon, players, histories.leavers, leaving
    return Retention(results, best, verdict, *found, _held_out(histories, terms, game.seed), tuple(warnings))


def _ratio(stay: Stay, other: Stay | None, hazard: Hazard) -> tuple[float, list[float]]:
    """Return one stay's trials over the `other`'s, if any, with the 95% interval that the delta method gives."""
    ratio, slopes, luck = stay.trials, stay.slopes / stay.trials, stay.luck / stay.trials
    if other:
        ratio, slopes, luck = (
            ratio / other.trials,
            slopes - other.slopes / other.trials,
            luck - other.luck / other.trials,
        )
    error = np.sqrt(slopes @ hazard.covariance @ slopes + luck @ luck)
    return float(ratio), (ratio * np.exp([-_Z * error, _Z * error])).tolist()


def _figures(stay: Stay, logged: Stay | None, hazard: Hazard) -> dict[str, Any]:
    trials, ends = _ratio(stay, None, hazard)
    found: dict[str, Any] = {"trials": trials, "score": float(stay.score), "intervals": {"trials": ends}}
    if logged:
        ratio, ends = _ratio(stay, logged, hazard)
        found["gain"], found["intervals"]["gain"] = ratio - 1, [end - 1 for end in ends]
    return found


def _is_covered(band: Band, stay: Stay, histories: Histories) -> bool:
    """The log's difficulties must also reach far enough to hold its players there."""
    if abs(stay.score - band.middle) > max(band.high - band.middle, _NEAR):
        return False
    near = np.abs(histories.signals[:, [EXPECTED, RECENT]] - band.middle).T <= _NEAR
    return all(
        rows.mean() >= share and len(np.unique(histories.player[rows])) >= _COVERING_PLAYERS
        for rows, share in zip(near, _COVERING_SHARES, strict=True)
    )


def _recommended(
    results: list[dict[str, Any]], stays: list[Stay], hazard: Hazard, scores_matter: bool
) -> tuple[list[float] | None, str]:
    """Return the best of the bands that the log covers, if it is surely better than another of them; and why."""
    if not scores_matter:
        return None, "No band is better than another: the log does not clearly show that leaving depends on scores."
    ranked = sorted(range(len(stays)), key=lambda i: -stays[i].trials)
    covered = [i for i in ranked if results[i]["covered"]]
    if len(covered) < 2:
        return None, "No band can be recommended: the log does not cover two of these. Vary the difficulty more."
    best = results[covered[0]]
    if all(_ratio(stays[covered[0]], stays[other], hazard)[1][0] <= 1 for other in covered[1:]):
        return None, "No band is better than another, among those that the log covers."
    low, high = best["intervals"]["gain"]
    verdict = (
        f"Players would stay longest in the band {best['band'][0]:g} to {best['band'][1]:g}: {best['trials']:.1f} "
        f"trials each, which is {best['gain']:+z.0%} ({low:+z.0%} to {high:+z.0%}) on the game as it is."
    )
    if covered[0] != ranked[0]:
        verdict += " A band that the log does not cover may be better still, but cannot be recommended."
    return best["band"], verdict


def _by_score(histories: Histories, signal: int, fitted: Array) -> list[dict[str, Any]]:
    """Group the trials by the nearest tenth of a score. Those that may have been followed by a break are left out."""
    tenth = np.where(histories.on_a_break < 0.01, (10 * histories.signals[:, signal]).round(), -1)
    return [
        {"score": score / 10, "trials": int(rows.sum()), "fitted": float(fitted[rows].mean())}
        | summarise({"left_rate": histories.last[rows]})
        for score in range(11)
        if (rows := tenth == score).sum() >= _FEWEST_IN_A_BIN
    ]


def forecasts_of_strangers(histories: Histories, terms: Array, person: Array, seed: int) -> tuple[Array, Array]:
    """Return each trial's chance of being its player's last: by the model, and by the number of trials alone.

    Both are learned without that trial's `person`, who is numbered from 0.
    """
    folds = (np.random.default_rng(seed).permutation(person.max() + 1) % _FOLDS)[person]
    found = np.empty((2, len(person)))
    for new in (folds == fold for fold in range(_FOLDS)):
        for own, used in zip(found, (terms, terms[:, :BY_TRIALS]), strict=True):
            hazard = learn_hazard(used[~new], histories.last[~new], histories.on_a_break[~new])
            own[new] = unseen_again(hazard.chance(used[new]), histories.on_a_break[new])
    return found[0], found[1]


def _held_out(histories: Histories, terms: Array, seed: int) -> dict[str, Any]:
    """Each loss is a mean over trials. The interval of the gain takes the person as the unit."""
    rows = sampled(histories.player, _HELD_OUT_TRIALS, seed)
    histories, person = histories.take(rows), np.unique(histories.player[rows], return_inverse=True)[1]
    forecasts, people = forecasts_of_strangers(histories, terms[rows], person, seed), int(person.max()) + 1
    ours, by_trials = (np.bincount(person, log_loss(histories.last, one)) * people / len(person) for one in forecasts)
    losses = {"model": float(ours.mean()), "by_trials": float(by_trials.mean())}
    return {"people": people, **losses, **summarise({"gain": by_trials - ours})}
