"""What `bayes` believes about one player, as pure functions for NumPy and JAX.

The mean score at difficulty d is guessing + (ceiling − guessing) × sigmoid(discrimination × (skill − d)). The belief
is a weighted bank of hypotheses, one for each discrimination, guessing rate and noisiness of the scores. Each holds a
Gaussian over skill and its drift per trial, which a score updates by numerical integration (assumed-density filtering).
Any trial may instead be a lapse, which says nothing about skill.

Stored states depend on every number here: a change makes a new version of the controller.
"""

import itertools
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace

_SLIP = 0.005
"""The share of the score that is lost however easy the task is: 1 less the ceiling."""
_ITEMS = {1: 0.22, 3: 0.08, 6: 0.25, 12: 0.28, 24: 0.17}
"""The share right of this many items is as noisy as the score, where 1 is pass or fail; and the prior of each."""
_INVERSE_DISCRIMINATIONS = {0.04: 0.13, 0.09: 0.47, 0.2: 0.4}
"""The share of the scale that is worth one log-odds, and the prior of each."""
_GUESSES = {0.01: 0.65, 0.35: 0.35}
"""The score of guessing, and the prior of each."""
_HYPOTHESES: tuple[dict[Any, float], ...] = _ITEMS, _INVERSE_DISCRIMINATIONS, _GUESSES
ITEMS, INVERSE_DISCRIMINATION, GUESSING = np.array([*itertools.product(*_HYPOTHESES)]).T
_PRIOR = np.prod([*itertools.product(*map(dict.values, _HYPOTHESES))], axis=1)
_NODES = np.linspace(-4, 4, 25)
"""The skills, in deviations from the mean, over which a score's likelihood is integrated."""
_NODE_WEIGHTS = np.exp(-(_NODES**2) / 2) / np.exp(-(_NODES**2) / 2).sum()


class Tuning(NamedTuple):
    """From tools/tune_bayes.py, on the wide family of simulated players. The optimum is flat."""

    centre: Array = 0.48
    """Where a typical player's curve is 70% of the way up, and how far that varies."""
    spread: Array = 0.21
    drift_spread: Array = 0.0037
    """Of skill per trial, before any is seen."""
    fade: Array = 0.035
    """The share of the drift that is lost with each trial."""
    wander: Array = 0.0085
    """The random change of skill in one trial."""
    lapse: Array = 0.024
    lapse_trials: Array = 5.9
    """The prior chance of a lapse counts as much as this many trials."""
    lapse_score: Array = 0.22
    caution: Array = 0.096
    """How many deviations below its estimate to ask, for each unit of log-odds of the aim."""
    rarity: float = 1.0
    """Below 1, the ceiling and the floors move that much nearer to 1 and 0, and a refuted hypothesis returns later."""


TUNING = Tuning()


def tuning_for(rarity: float) -> Tuning:
    """For a band whose failures, or passes, are only `rarity` times as common as those of an ordinary band.

    Such a band can be met only by a player who seldom lapses, slips or guesses right. And each trial says less, so
    skill must be taken to change more slowly, or doubt would pile up between one rare event and the next.
    """
    return TUNING._replace(
        rarity=rarity,
        lapse=TUNING.lapse * rarity,
        drift_spread=TUNING.drift_spread * rarity,
        wander=TUNING.wander * rarity,
    )


def _floors_and_ceiling(tuning: Tuning) -> tuple[Array, float]:
    return GUESSING - min(_GUESSES) * (1 - tuning.rarity), 1 - _SLIP * tuning.rarity


class Belief(NamedTuple):
    """What `bayes` believes of a player. The first six fields are arrays [..., hypotheses], and the rest [..., 1]."""

    weight: Array
    skill: Array
    drift: Array
    skill_variance: Array
    covariance: Array
    drift_variance: Array
    lapses: Array
    """Recent lapses, and the trials that they are out of. Both fade."""
    trials: Array
    surprise: Array
    """A running mean of how far scores fell from their forecast, in deviations."""


def prior(tuning: Tuning = TUNING, xp: Namespace = np) -> Belief:
    zeros, zero = xp.zeros(len(_PRIOR)), xp.zeros(1)
    skill = tuning.centre + INVERSE_DISCRIMINATION * np.log(0.7 / 0.3)
    return Belief(
        xp.asarray(_PRIOR), skill, zeros, zeros + tuning.spread**2, zeros, zeros + tuning.drift_spread**2, *[zero] * 3
    )


def mean_of(belief: Belief, values: Array) -> Array:
    """[..., 1]: the mean of one value for each hypothesis."""
    return (belief.weight * values).sum(axis=-1, keepdims=True)


def lapse_rate(belief: Belief, tuning: Tuning = TUNING, xp: Namespace = np) -> Array:
    seen = (tuning.lapse * tuning.lapse_trials + belief.lapses) / (tuning.lapse_trials + belief.trials)
    return xp.minimum(seen, 0.15)


def in_band_at(belief: Belief, aim: Array, tuning: Tuning = TUNING, xp: Namespace = np) -> tuple[Array, Array]:
    """The difficulty at which the mean score, lapses included, is `aim`: its mean and deviation, each [..., 1]."""
    lapse, (floors, ceiling) = lapse_rate(belief, tuning, xp), _floors_and_ceiling(tuning)
    height = ((aim - lapse * tuning.lapse_score) / (1 - lapse) - floors) / (ceiling - floors)
    height = xp.clip(height, 0.02 * tuning.rarity, 1 - 0.03 * tuning.rarity)
    each = belief.skill - INVERSE_DISCRIMINATION * xp.log(height / (1 - height))
    mean = mean_of(belief, each)
    return mean, xp.sqrt(mean_of(belief, belief.skill_variance + (each - mean) ** 2))


def choice(belief: Belief, aim: Array, tuning: Tuning = TUNING, xp: Namespace = np) -> Array:
    """[..., 1]: what to ask. Near the top of a curve, too easy costs less than too hard, so it leans that way."""
    mean, deviation = in_band_at(belief, aim, tuning, xp)
    return mean - tuning.caution * deviation * xp.log((aim + 0.05) / (1.05 - aim))


def _mean_scores(belief: Belief, difficulty: Array, tuning: Tuning, xp: Namespace) -> Array:
    """[..., hypotheses, nodes], with attention."""
    margin = (belief.skill - difficulty)[..., None] + xp.sqrt(belief.skill_variance)[..., None] * _NODES
    height = 0.5 + 0.5 * xp.tanh(margin / (2 * INVERSE_DISCRIMINATION[:, None]))
    floors, ceiling = _floors_and_ceiling(tuning)
    return floors[:, None] + (ceiling - floors[:, None]) * height


def forecast_at(belief: Belief, difficulty: float) -> float:
    """One player's mean score, lapses included."""
    lapse = lapse_rate(belief)
    means = (1 - lapse) * _mean_scores(belief, difficulty, TUNING, np) + lapse * TUNING.lapse_score
    return float(belief.weight @ means @ _NODE_WEIGHTS)


def _likelihoods(mean: Array, score: Array, xp: Namespace) -> tuple[Array, Array]:
    """Of `score` [..., 1]: with attention [..., hypotheses, nodes], and in a lapse [..., hypotheses].

    It is the binomial's, by Stirling's formula: a chance for 0 and for 1, and a density between them.
    """
    graded, right = (score > 0) & (score < 1), score[..., None]
    entropy = -sum(share * xp.log(xp.maximum(share, 1e-12)) for share in (right, 1 - right))
    fit = xp.exp(ITEMS[:, None] * (entropy + right * xp.log(mean) + (1 - right) * xp.log(1 - mean)))
    density = xp.sqrt(ITEMS / (2 * np.pi * (score * (1 - score) + 1 / (6 * ITEMS))))
    attentive = xp.where(graded, xp.where(ITEMS > 1, density, 1e-3), 1.0)
    lapsed = xp.where(graded, xp.where(ITEMS > 1, 1.35 - 1.3 * score, 1e-3), 0.0)
    lapsed += xp.where(graded, 0.0, xp.where(ITEMS > 1, 0.3 - 0.299 * score, 0.75 - 0.5 * score))
    return attentive[..., None] * fit, lapsed


def update(belief: Belief, difficulty: Array, score: Array, tuning: Tuning = TUNING, xp: Namespace = np) -> Belief:
    """The belief for the next trial, after `score` at `difficulty`, each [..., 1]."""
    deviation, lapse = xp.sqrt(belief.skill_variance), lapse_rate(belief, tuning, xp)
    mean = _mean_scores(belief, difficulty, tuning, xp)
    attentive, lapsed = _likelihoods(mean, score, xp)
    chances = ((1 - lapse[..., None]) * attentive + (lapse * lapsed)[..., None]) * _NODE_WEIGHTS
    evidence = chances.sum(axis=-1)
    shift = chances @ _NODES / evidence
    # The nodes cannot resolve a variance below their own spacing's.
    shrink = 1 - xp.maximum(chances @ _NODES**2 / evidence - shift**2, 0.03)

    forecasts = mean @ _NODE_WEIGHTS
    forecast = mean_of(belief, forecasts)
    doubt = mean_of(belief, (mean**2 + mean * (1 - mean) / ITEMS[:, None]) @ _NODE_WEIGHTS) - forecast**2
    total = mean_of(belief, evidence)
    learnt = Belief(
        weight=belief.weight * evidence / total,
        skill=belief.skill + shift * deviation,
        drift=belief.drift + shift * belief.covariance / deviation,
        skill_variance=belief.skill_variance * (1 - shrink),
        covariance=belief.covariance * (1 - shrink),
        drift_variance=belief.drift_variance - shrink * belief.covariance**2 / belief.skill_variance,
        lapses=0.98 * belief.lapses + mean_of(belief, lapse * lapsed) / total,
        trials=0.98 * belief.trials + 1,
        surprise=0.7 * belief.surprise + 0.3 * xp.clip((score - forecast) / xp.sqrt(doubt), -2, 2),
    )
    return _a_trial_later(learnt, tuning, xp)


def _a_trial_later(belief: Belief, tuning: Tuning, xp: Namespace) -> Belief:
    """Skill drifts and wanders. One surprise raises no alarm, but a run of them means that the player has changed."""
    alarm, kept = xp.maximum(belief.surprise**2 - 1, 0), 1 - tuning.fade
    forgotten = 0.001 * tuning.rarity**2 + 0.05 * alarm
    skill = belief.skill + belief.drift
    # Beyond these bounds scores tell skills apart no longer, and a belief that went on could not come back.
    bounded = xp.clip(skill, -0.05 - 4 * INVERSE_DISCRIMINATION, 1.05 + 4 * INVERSE_DISCRIMINATION)
    variance = belief.skill_variance + 2 * belief.covariance + belief.drift_variance + tuning.wander**2
    variance += 0.01 * alarm
    narrowed = xp.minimum(0.09 / variance, 1)
    return belief._replace(
        weight=(1 - forgotten) * belief.weight + forgotten * _PRIOR,
        skill=bounded,
        drift=xp.where(bounded == skill, kept * belief.drift, 0.0),
        skill_variance=variance * narrowed,
        covariance=kept * (belief.covariance + belief.drift_variance) * narrowed,
        drift_variance=kept**2 * belief.drift_variance + (1 - kept**2) * tuning.drift_spread**2,
    )
