"""Playing a log's people again, as simulated players, in a game that holds each of them in a band.

Nobody is made to leave. Each carries their chance of still playing, so that few players give a steady answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.difficulty.players import MOST_ITEMS
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.retention.hazard import LAST, Hazard, Norms
from evenmatch.difficulty.retention.histories import PASS, Followers, Histories
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.model import Situation, Trials, plain_trials
from evenmatch.runtime.population.skill import SkillBelief
from evenmatch.runtime.population.spaces import dials_in

_PLAYERS = 250
"""In each band. They are the same people in all, with the same luck."""
_RUNGS = 33
"""The difficulties that a trial is chosen among."""
_NO_DOUBT = 1e-12
_NOBODY_LEFT = 1e-3


class Stay(NamedTuple):
    """How long players stay under one way of playing."""

    trials: float
    """The expected trials a player."""
    slopes: Array
    """Of that, by the hazard's weights."""
    luck: Array
    """[players]: each simulated player's part in its error."""
    score: float
    """The mean over those trials."""


def drawn_skills(game: LearningGame, count: int, rng: np.random.Generator) -> Array:
    """Draw skills [count, k] before any practice, each from the belief about one of the game's people, all alike."""
    people, k = np.resize(rng.permutation(list(game.players.values())), count), game.space.model.skills
    beliefs = game.learner.players.rows["belief"][people]
    roots = np.linalg.cholesky(beliefs[:, k:].reshape(-1, k, k) + _NO_DOUBT * np.eye(k))
    return beliefs[:, :k] + (roots @ rng.standard_normal((count, k, 1)))[..., 0]


def with_skills(now: Situation, skills: Array) -> Situation:
    """Return the players of `now` as they truly are, if they began with these `skills` [players, k]."""
    covariance = np.broadcast_to(_NO_DOUBT * np.eye(skills.shape[1]), (len(skills), 1, *skills.shape[1:] * 2))
    mean, covariance = SkillBelief.of_matrices(skills[:, None], covariance)
    return now._replace(belief=SkillBelief(mean + now.trend, covariance))


def drawn_scores(expected: Array, dispersion: float, luck: Array) -> Array:
    """Return scores whose means are `expected`, as noisy as a game's with this `dispersion`. `luck` is uniform."""
    parts = 1 if dispersion == 1 else int(np.clip(round(1 / dispersion), 2, MOST_ITEMS))
    return np.mean(luck[:, :parts] < expected[:, None], axis=1)


class _Chooser:
    """Chooses for many players at once, from a ladder of difficulties: the dials turned together, or some items.

    A campaign's items come in order, and after the last comes the first.
    """

    def __init__(self, game: LearningGame, players: int, retries: bool, rng: np.random.Generator) -> None:
        self._space, self._retries, self._rng = game.space, retries, rng
        self._places = np.zeros(players, int)
        if dials := dials_in(game.space):
            steps = np.linspace(0, 1, _RUNGS).tolist()
            self._ladder = np.unique([[scale.snapped(step) for scale in dials.scales] for step in steps], axis=0)
        elif isinstance(bank := game.space, Items):
            self._ladder = np.argsort(-bank.model.predict(game.situation(""), np.arange(len(bank.ids))))

    def choose(self, followers: Followers, now: Situation, aims: Array) -> Array:
        """Return one of the two rungs whose forecasts are either side of the aim, such that the mean is the aim."""
        ladder = self._ladder
        if ladder.ndim == 1:  # items are rested, so only some are on offer
            offered = min(_RUNGS, max(len(ladder) // 2, 2), len(ladder))
            ladder = ladder[np.sort(self._rng.choice(len(ladder), offered, replace=False))]

        def at(rungs: Array) -> Array:
            return (
                np.column_stack([self._places, ladder[rungs]]) if isinstance(self._space, Campaign) else ladder[rungs]
            )

        def forecast(rungs: Array) -> Array:
            return followers.learner.model.predict(now, at(rungs))

        easier, harder = np.zeros(len(aims), int), np.full(len(aims), len(ladder) - 1)
        while (apart := harder - easier > 1).any():
            is_easy = forecast(middle := (easier + harder) // 2) > aims
            easier, harder = np.where(apart & is_easy, middle, easier), np.where(apart & ~is_easy, middle, harder)
        high, luck = forecast(easier), np.resize(self._rng.random(_PLAYERS), len(aims))
        return at(np.where(luck * (high - forecast(harder)) < high - aims, harder, easier))

    def tell(self, score: Array) -> None:
        if isinstance(self._space, Campaign):
            self._places = (self._places + ((score >= PASS) | (not self._retries))) % len(self._space.ids)


def has_retries(game: LearningGame, trials: Trials) -> bool:
    """Whether a campaign's players mostly played an item again after failing it."""
    if not isinstance(game.space, Campaign):
        return False
    own = trials.take(np.argsort(trials.player, kind="stable"))
    again = (np.diff(own.difficulty[:, 0]) == 0)[(np.diff(own.player) == 0) & (own.score[:-1] < PASS)]
    return bool(2 * again.sum() > len(again))


def in_bands(
    game: LearningGame, hazard: Hazard, norms: Norms, bands: Sequence[Band], horizon: int, retries: bool
) -> list[Stay]:
    """Return how long the game's people would stay in each band, within their first `horizon` trials."""
    rng, count = np.random.default_rng([game.seed, 1]), _PLAYERS * len(bands)
    skills = np.tile(drawn_skills(game, _PLAYERS, rng), (len(bands), 1))
    followers, chooser = Followers(game, count, norms.score), _Chooser(game, count, retries, rng)
    aims, everyone = np.repeat([band.middle for band in bands], _PLAYERS), np.arange(count)
    playing, trials, scores = np.ones(count), np.zeros(count), np.zeros(count)
    slopes, hazard_slopes = np.zeros((2, count, len(hazard.weights)))
    for _ in range(horizon):
        now = followers.learner.situation(followers.index, np.zeros(count))
        difficulty = chooser.choose(followers, now, aims)
        expected = followers.learner.model.predict(with_skills(now, skills), difficulty)
        score = drawn_scores(expected, now.dispersion, np.tile(rng.random((_PLAYERS, MOST_ITEMS)), (len(bands), 1)))
        chooser.tell(score)
        signals = followers.tell(plain_trials(everyone, difficulty, score)._replace(at=np.zeros(count)))
        leaving = hazard.chance(terms := norms.terms(followers.memory.trials, signals))
        trials, scores, slopes = (
            trials + playing,
            scores + playing * expected,
            slopes - playing[:, None] * hazard_slopes,
        )
        playing, hazard_slopes = playing * (1 - leaving), hazard_slopes + leaving[:, None] * terms
        if playing.max() < _NOBODY_LEFT:
            break
    return [
        Stay(trials[own].mean(), slopes[own].mean(axis=0), _luck(trials[own]), scores[own].sum() / trials[own].sum())
        for own in everyone.reshape(len(bands), -1)
    ]


def _luck(trials: Array) -> Array:
    return (trials - trials.mean()) / len(trials)


def as_logged(histories: Histories, terms: Array, hazard: Hazard, horizon: int) -> Stay:
    """Return the same of the game as it is: on each trial, the mean hazard of those whom the log has playing it."""
    rows = histories.trials <= horizon
    turn, terms = histories.trials[rows] - 1, terms[rows]
    leaving, present = hazard.chance(terms), np.bincount(turn)
    staying = 1 - np.bincount(turn, leaving) / present
    playing = np.append(1, np.cumprod(staying)[:-1])
    later = playing[::-1].cumsum()[::-1] - playing
    slopes = -(leaving * (1 - leaving) * (later / (present * np.maximum(staying, 1e-9)))[turn]) @ terms
    score = np.bincount(turn, histories.signals[rows, LAST]) / present @ playing / playing.sum()
    return Stay(playing.sum(), slopes, np.zeros(_PLAYERS), score)
