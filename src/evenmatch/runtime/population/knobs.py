"""The response model of a game with one or more ordered knobs. A scale, or a list of levels, is one knob.

Each knob is a hazard of its own: the height of `response`'s curve is the product of the knobs' heights, whose log-odds
are slope × (skill − the knob's learned spacing). A trial updates the skills by numerical integration.
"""

import functools
import statistics
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime import response
from evenmatch.runtime.population import skill
from evenmatch.runtime.population.columns import Banked, column_of
from evenmatch.runtime.population.model import ChoosingModel, Forecast, Situation, Trials, Update, score_forecast
from evenmatch.runtime.population.parameters import Prior, Priors, Values, shares, sizes
from evenmatch.runtime.population.records import NUMBER
from evenmatch.runtime.population.skill import SkillBelief
from evenmatch.runtime.scale import Levels, Scale

HEIGHT_AT_SKILL = 0.75
"""How far up the curve a player is when each knob is at their skill."""
_PIECES = 6
"""A scale's true spacing is learned in so many straight pieces."""
_MOST_PIECES = 12
"""That of levels has a piece between each two, up to so many."""
_IN_A_LAPSE = 0.02
"""The mean score of a trial without attention."""
_STRAY = 0.001
"""The likelihood of a graded score that fits neither attention nor a lapse."""
_VARIETY = 12
"""Of the Dirichlet distribution of the knobs' shares of the hazard: less is more varied."""


@functools.cache
def scattered_nodes(k: int) -> Array:
    """Points [n, k] of a standard normal distribution of several skills, which count equally."""
    count, rng = 16 + 8 * k, np.random.RandomState(0)  # whose stream never changes
    quantiles = [statistics.NormalDist().inv_cdf(0.5 + (i + 0.5) / count / 2) for i in range(count)]
    half = np.column_stack([rng.permutation(quantiles) * rng.choice([-1, 1], count) for _ in range(k)])
    half = half @ np.linalg.inv(np.linalg.cholesky(half.T @ half / count)).T
    return np.vstack([half, -half])


def _quirk(heavy_tailed: Array) -> Array:
    return 0.1 * np.sinh(heavy_tailed)


class KnobModel(ChoosingModel):
    """For the knobs with these `scales`. `chance` is the score of guessing, if it is known."""

    def __init__(self, scales: Sequence[Scale], chance: float | None) -> None:
        self.scales, self.skills = tuple(scales), len(scales)
        pieces = [min(s.span, _MOST_PIECES) if isinstance(s, Levels) else _PIECES for s in scales]
        self._knob = np.repeat(np.arange(self.skills), pieces)
        self._width = 1 / np.array(pieces, float)[self._knob]
        self._left = np.concatenate([np.arange(count) / count for count in pieces])
        self._owner = np.eye(self.skills)[self._knob]
        self._centring = np.eye(len(self._knob)) - self._owner @ self._owner.T * self._width
        # A level, or an end of a scale, may have a quirk: log-odds of its own, whatever the player's skill.
        marks = [
            np.linspace(0, 1, count + 1 if count == s.span and isinstance(s, Levels) else 2)
            for s, count in zip(scales, pieces, strict=True)
        ]
        self._marks, self._marked = np.concatenate(marks), np.repeat(np.arange(self.skills), list(map(len, marks)))
        self._integrate_over(scattered_nodes(self.skills) if self.skills > 1 else np.linspace(-3.6, 3.6, 25)[:, None])
        self.enough_trials = 60_000 // self.skills
        self.priors: Priors = {
            **skill.priors(self.skills, start=0.5, spread=0.21),
            "slope": sizes([7] * self.skills, 0.8),
            "spacing": Prior(
                [0.0] * len(self._knob), [0.7 if isinstance(scales[k], Levels) else 0.35 for k in self._knob.tolist()]
            ),
            "quirks": Prior([0.0] * len(self._marks), 1.3, _quirk),
            "skew": sizes([1], 0.6),
            "guessing": shares([0.1], 1.5) if chance is None else shares([max(chance, 1e-4)], 1e-3),
            "slip": shares([0.015], 1.2),
            "lapse": shares([0.015], 1.2),
            "sharpness": sizes([1.3], 0.7),
        }

    def _integrate_over(self, points: Array) -> None:
        """Take the nodes [n, k] of its integrals. Those of one skill are evenly spaced, and so weighted."""
        weights = np.exp(-(points[:, 0] ** 2) / 2) if self.skills == 1 else np.ones(len(points))
        self._points, self._weights = points, weights / weights.sum()
        self._squares = (points[:, :, None] * points[:, None]).reshape(len(points), -1)

    def frozen(self) -> dict[str, Any]:
        return {"nodes": packed(self._points)}

    def thaw(self, state: Mapping[str, Any]) -> None:
        self._integrate_over(unpacked(state["nodes"], NUMBER, self._points.size, "nodes").reshape(-1, self.skills))

    def spaced(self, values: Values, positions: Array) -> Array:
        """[n, bank, k]: how hard `positions` [n, k] really are. Each knob's middle stays, and its length is still 1."""
        covered = (positions[:, self._knob] - self._left).clip(0, self._width) - (0.5 - self._left).clip(0, self._width)
        return positions[:, None] + (covered[:, None] * values["spacing"].dot(self._centring)) @ self._owner

    def _shape(self, values: Values) -> tuple[Array, Array, Array]:
        """Each knob's slope [bank, k], the skew [bank, 1], and the log-odds at a margin of 0."""
        skew = values["skew"]
        return values["slope"], skew, -np.log(np.expm1(-np.log(HEIGHT_AT_SKILL) / self.skills / skew))

    def _hazards(self, values: Values, mean: Array, roots: Array, positions: Array) -> Array:
        """[n, bank, nodes, k]"""
        slope, skew, offset = self._shape(values)
        log_odds = slope * (mean - self.spaced(values, positions)) + offset
        return response.hazard(log_odds[..., None, :] + self._points @ (slope[..., None] * roots).mT, skew[..., None])

    def _quirks(self, values: Values, positions: Array) -> Array:
        """[n, bank, 1]: the factor of the odds."""
        return np.exp((np.abs(positions[:, self._marked] - self._marks) < 1e-9).dot(values["quirks"].T))[..., None]

    def _means(self, values: Values, hazards: Array, quirks: Array = 1.0) -> tuple[Array, Array]:
        """The mean score with attention [n, bank, nodes], and that over all trials."""
        guessing, slip, lapse = values["guessing"], values["slip"], values["lapse"]
        height = np.exp(-hazards @ np.ones(self.skills))
        attentive = response.mean_score(height, guessing, 1 - (1 - guessing) * slip)
        attentive = attentive * quirks / (1 + attentive * (quirks - 1))
        return attentive, response.with_lapses(attentive, _IN_A_LAPSE, lapse)

    def _possible_means(self, now: Situation, positions: Array) -> Array:
        """[n, nodes], of one player."""
        mean, covariance = now.belief.matrices()
        hazards = self._hazards(now.values, mean, np.linalg.cholesky(covariance), positions)
        return self._means(now.values, hazards, self._quirks(now.values, positions))[1][:, 0]

    def predict(self, now: Situation, difficulty: Array) -> Array:
        return self._possible_means(now, difficulty) @ self._weights

    def slopes(self, values: Values) -> Banked:
        return column_of(values["slope"].T[..., None])

    def extremes(self, now: Situation) -> tuple[float, float]:
        easiest, hardest = self.predict(now, np.outer([0.0, 1.0], np.ones(self.skills))).tolist()
        return easiest, hardest

    def update(self, now: Situation, trials: Trials) -> Update:
        values, dispersion, (mean, covariance) = now.values, now.dispersion, now.belief.matrices()
        roots = np.linalg.cholesky(covariance)
        hazards = self._hazards(values, mean, roots, trials.difficulty)
        attentive, means = self._means(values, hazards, self._quirks(values, trials.difficulty))
        score = trials.score[:, None, None]
        forecasts = [score_forecast((means @ self._weights).T, column_of(trials.score), dispersion)]
        if dispersion == 1:
            chances = (means**score * (1 - means) ** (1 - score)) * self._weights
        else:
            chances, more = self._graded(values, dispersion / values["sharpness"], attentive, score)
            forecasts += more
        if (known := trials.cause >= 0).any():
            blame = (hazards + 1e-3) / (hazards + 1e-3).sum(-1, keepdims=True)
            blamed = np.eye(self.skills)[trials.cause]
            chances /= chances.sum(-1, keepdims=True)
            causes = (chances[:, :, None] @ blame)[:, :, 0]
            for share, named in zip(causes.T, blamed.T, strict=True):
                forecasts.append(Forecast(share, named - share[0], known / (share[0] + 0.01)))
            chances *= np.where(known[:, None, None], (blame @ blamed[:, None, :, None])[..., 0] + 0.01, 1)
        chances /= chances.sum(-1, keepdims=True)
        shift = (chances @ self._points)[..., None]
        spread = (chances @ self._squares).reshape(*chances.shape[:2], self.skills, self.skills) - shift * shift.mT
        # The nodes cannot resolve a variance below their own spacing's.
        spread = 0.995 * spread + 0.005 * np.eye(self.skills)
        after = SkillBelief.of_matrices((mean + (roots @ shift)[..., 0]).clip(-2, 3), roots @ spread @ roots.mT)
        return Update(after, forecasts)

    def _graded(self, values: Values, noise: Array, attentive: Array, score: Array) -> tuple[Array, list[Forecast]]:
        """Each node's quasi-likelihood, for a score whose variance is `noise` [bank, 1] × mean × (1 − mean).

        How scores scatter says much of the curve, so the parameters also step up that (Berndt et al. 1974). The noise
        is learned from the squared errors: by the likelihood, scores that pile up near an end would drive it to 0.
        """
        fit, lapsed = (np.exp(-response.log_loss(score, mean) / noise[0]) for mean in (attentive, _IN_A_LAPSE))
        chances = (response.with_lapses(fit, lapsed, values["lapse"]) + _STRAY) * self._weights
        total, mean, ones = chances.sum(-1), attentive[:, 0], np.ones(len(score))
        heeded = (1 - values["lapse"][0]) * fit[:, 0] * self._weights / total[:, :1]
        binomial, squares = ((heeded * one).sum(-1) for one in (mean * (1 - mean), (score[:, 0] - mean) ** 2))
        expected = binomial[:, None] * noise.T
        scatter = Forecast(expected.T, squares - expected[:, 0], ones / (3 * (0.16 * noise[0]) ** 2))
        return chances, [Forecast(np.log(total).T, ones, 0.5 * ones), scatter]

    def positions(self, values: Values, hardness: Array) -> Array:
        """The inverse of `spaced`, for `hardness` [n, k]."""
        knots = np.linspace(0, 1, 61)
        table = np.maximum.accumulate(self.spaced(values, np.outer(knots, np.ones(self.skills)))[:, 0])
        return np.column_stack([np.interp(own, known, knots) for own, known in zip(hardness.T, table.T, strict=True)])

    def margins(self, values: Values, aim: float, parts: Array) -> Array:
        """[k]: how far below a player's skills the mean score is `aim`, if the knobs have these `parts` of the risk."""
        top, bottom = self._means(values, np.outer([0.0, 50.0], np.ones(self.skills)))[1].ravel()
        slope, skew, offset = self._shape(values)
        hazard = -np.log(np.clip((aim - bottom) / (top - bottom), 0.02, 0.97)) * parts
        return ((-np.log(np.expm1(hazard / skew)) - offset) / slope)[0]

    def choose(self, now: Situation, aim: float, excluded: Array, rng: np.random.Generator) -> Array:
        """Of the settings along a line through the likely one, that which is expected to miss least."""
        values, (mean, covariance) = now.values, (part[0, 0] for part in now.belief.matrices())
        parts = rng.dirichlet([_VARIETY] * self.skills) if self.skills > 1 else np.ones(1)
        reach = np.sqrt(covariance.diagonal()) + (self.skills > 1) / values["slope"][0]
        steps = np.sinh(np.linspace(-2.4, 2.4, 33))[:, None] / 2
        options = self.positions(values, mean - self.margins(values, aim, parts) + steps * reach)
        for knob, scale in enumerate(self.scales):
            if isinstance(scale, Levels):
                options[:, knob] = np.floor(options[:, knob] * scale.span + rng.random()) / scale.span
                if self.skills == 1 and (len(excluded) or scale.span < len(options)):
                    options = np.arange(scale.span + 1)[:, None] / scale.span
        if len(excluded) and not len(options := options[~np.isclose(options[:, None], excluded).all(2).any(1)]):
            raise InputError("every difficulty that could be asked for is excluded")
        return options[(np.abs(self._possible_means(now, options) - aim) @ self._weights).argmin()]

    def in_band_at(self, now: Situation, aim: float, deviations: Array) -> Array:
        mean, covariance = (part[0, 0] for part in now.belief.matrices())
        margins = self.margins(now.values, aim, np.full(self.skills, 1 / self.skills))
        return self.positions(now.values, mean - margins + np.outer(deviations, np.sqrt(covariance.diagonal())))
