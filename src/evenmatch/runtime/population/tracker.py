"""Following each player's skill in a game that is learned already. This is all of a population that a game ships."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.packing import LARGEST, packed, unpacked
from evenmatch.runtime.population import clocks, influence, skill, trim
from evenmatch.runtime.population.columns import Banked, Column, column_of, estimate_of, namespace
from evenmatch.runtime.population.model import ResponseModel, Situation, Trials, Update
from evenmatch.runtime.population.parameters import Parameters, Values
from evenmatch.runtime.population.player import PlayerRecord, player_type
from evenmatch.runtime.population.records import NUMBER, Records, require_no_negatives
from evenmatch.runtime.population.skill import SkillBelief

NOBODY = 0
"""The index whose record stays a newcomer's."""
_HEDGED_TRIALS = 40
"""For about so many of a game's first trials, a forecast leans to the mean score."""


class ScoreSums(NamedTuple):
    """Fading sums over a game's trials, which say how noisy its scores are."""

    squared_errors: float = 0.3
    binomial: float = 1.5
    """What those would have been if every score were pass or fail."""
    graded: float = 0.0
    """The scores that lay between 0 and 1."""
    scores: float = 0.0


class Followed(NamedTuple):
    """What one trial of each of some players did to them."""

    player: PlayerRecord
    earlier_odds: list[Column]
    """Of their being an outlier, before the trial."""
    update: Update
    belief: list[Banked]
    """For their next trial, as `SkillBelief.flat` gives it."""
    forecast: Column
    """The mean score that was expected, with its hedge."""


class Tracker:
    """Knows each player by an index. A batch of trials has each player at most once."""

    def __init__(self, model: ResponseModel, parameters: Parameters) -> None:
        self.model, self.parameters = model, parameters
        self.players, self._free = Records(player_type(model.skills)), list[int]()
        self.players.add()
        self.outliers, self.sums = influence.Outliers(), ScoreSums()
        self.trials = 0.0
        """Those that the game was learned from, each counted by how much it taught."""

    def join(self) -> int:
        """Return the index of a new player."""
        return self._free.pop() if self._free else self.players.add()

    def forget(self, player: int) -> None:
        self.players.rows[player] = 0
        self.model.forget(player)
        self._free.append(player)

    def dispersion(self, graded: bool = False) -> float:
        """Return a score's variance over mean × (1 − mean). It is 1 until some score is `graded`."""
        if graded or self.sums.graded > 0.01:
            return min(max(self.sums.squared_errors / self.sums.binomial, 0.01), 0.99)
        return 1.0

    def hedged(self, forecast: Column, player: PlayerRecord) -> Column:
        """Return the model's `forecast`, allowing for a player who clicks at random, and for a game that is new."""
        forecast = influence.if_clicking(forecast, player.odds)
        share, mean_score = 0.6 / (1 + self.trials / _HEDGED_TRIALS) ** 3, (self.sums.scores + 1.3) / (self.trials + 2)
        return forecast + share * (mean_score - forecast)

    def situation(self, index: Array, at: Array, nudged: bool = False, graded: bool = False) -> Situation:
        """Return the players `index` as they are at the times `at`, where NaN is now. It changes nothing.

        If `nudged`, it is under the whole bank of parameters. If `graded`, a score between 0 and 1 is about to come.
        """
        values = self.parameters.bank if nudged else self.parameters.values
        player, at = PlayerRecord.of(self.players.read(index), self.model.skills), column_of(at)
        xp, now = namespace(at), clocks.time_of(player, at)
        clocks.take_back_a_false_jump(player, now)
        belief = SkillBelief.of(self._recalled(player, values))
        if xp.any(new := player.trials == 0):
            belief = skill.or_newcomer(values, belief, new)
        if xp.any(away := clocks.advance(player, now, dated=at == at)):
            belief = skill.after_absence(values, belief, away)
        trend = skill.trend(values, player.trials, player.in_session)
        belief = SkillBelief(belief.mean + trend, belief.covariance)
        return Situation(values, belief, trend, player, index, self.dispersion(graded))

    def _recalled(self, player: PlayerRecord, values: Values) -> list[Banked]:
        """Return the belief that their last trial left, as `SkillBelief.flat` gives it."""
        return player.belief

    def learn(self, trials: Trials) -> Array:
        """Learn of each trial's player, and return the forecasts that were made first."""
        return np.array(self._follow(trials, nudged=False).forecast, ndmin=1)

    def _follow(self, trials: Trials, nudged: bool) -> Followed:
        score = column_of(trials.score)
        xp = namespace(score)
        now = self.situation(trials.player, trials.at, nudged, graded=bool(xp.any(score % 1)))
        update, player = self.model.update(now, trials), now.player
        means, error, precision = update.forecasts[0]
        mean, odds = estimate_of(means), player.odds
        forecast = self.hedged(mean, player)
        if self.model.has_outliers:
            player.odds = self.outliers.judged(odds, player.trials == 0, score, mean, now.dispersion)
        player.surprise = skill.surprise_after(player.surprise, error * xp.sqrt(precision))
        covariance = skill.a_trial_later(now.values, update.belief.covariance, player.trials, player.surprise)
        belief = SkillBelief(update.belief.mean - now.trend, covariance).flat()
        player.belief = list(map(estimate_of, belief))
        player.trials, player.in_session = player.trials + 1, player.in_session + 1
        trim.add_score(player, score)
        self.players.write(trials.player, player.columns())
        return Followed(player, odds, update, belief, forecast)

    def require_sound(self, records: Array) -> None:
        """Refuse stored `records` of players that could not be played on."""
        for prefix in ("", "earlier_"):
            self.require_variances(records[f"{prefix}belief"][records[f"{prefix}counts"][:, 0] > 0])
        counts = (records[name] for name in ("counts", "earlier_counts", "odds", "slot"))
        require_no_negatives("beliefs", *counts)

    def require_variances(self, beliefs: Array) -> None:
        """Refuse stored `beliefs` [..., k + k × k] unless each covariance is one."""
        k = self.model.skills
        require_no_negatives("beliefs", least_variance(beliefs[..., k:].reshape(-1, k, k)) - 1e-12)

    def shared(self) -> dict[str, Any]:
        """Return what it knows of the game, but for its items."""
        arrays = {"estimate": self.parameters.estimate, "noise": self.sums, "kinds": self.outliers.players}
        texts = {name: packed(np.array(own)) for name, own in arrays.items()}
        return {"trials": self.trials} | texts | self.model.shared()

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        estimate = unpacked(state["estimate"], NUMBER, len(self.parameters.estimate), "parameters")
        sums = ScoreSums(*unpacked(state["noise"], NUMBER, len(self.sums), "parameters").tolist())
        trials, kinds = state["trials"], self.outliers.players
        if "kinds" in state:
            kinds = unpacked(state["kinds"], NUMBER, len(kinds), "parameters").tolist()
        sizes = trials, LARGEST - trials, sums.binomial - 1e-9, trials + 1 - sums.scores
        require_no_negatives("parameters", [*sizes, *kinds, *sums])
        self.parameters.move_to(estimate)
        self.trials, self.sums, self.outliers.players = trials, sums, kinds
        self.model.resume_shared(state)


def least_variance(covariances: Array) -> float:
    """Return the least eigenvalue of any of the `covariances` [n, k, k], whichever half of it is read."""
    return min(np.linalg.eigvalsh(covariances, half).min(initial=1.0) for half in ("L", "U"))
