"""The loop that every kind of game shares: recall the players, forecast their trials, learn, and keep it."""

import time
from collections.abc import Mapping
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.population import skill
from evenmatch.difficulty.population.model import ResponseModel, Situation, Trials
from evenmatch.difficulty.population.parameters import NUDGE, Parameters
from evenmatch.difficulty.population.records import NUMBER, Records, packed, record_type, require_no_negatives, unpacked
from evenmatch.difficulty.population.skill import HOUR, Belief

NOBODY = 0
"""The index whose record stays a newcomer's."""
_TRIAL_SECONDS, _HEDGED, _SLOPE_NUMBERS = 10, 40, 500_000


class Learner:
    """Players are indices here. A batch of trials has each of them at most once.

    For the latest to join, it also keeps the slopes of their belief by the parameters. Through those, what a parameter
    did on earlier trials is learned, and a belief follows the parameters as they change.
    """

    def __init__(self, model: ResponseModel) -> None:
        self.model, self.parameters, k = model, Parameters(model.priors), model.skills
        scalars = ("surprise", "clock", "at", "dated", "slot")
        self.players = Records(record_type({"belief": (k + k * k,), "counts": (2,), **dict.fromkeys(scalars, ())}))
        size = len(self.parameters.estimate)
        self._slopes = Records(record_type({"player": (), "estimate": (size,), "nudges": (1 + size, k + k * k)}))
        self._slots = min(_SLOPE_NUMBERS // (size * (k + k * k)), 2048)
        self._free: list[int] = []
        self.players.add()
        self._slopes.add()
        self.trials = self._joined = 0
        self._noise = np.array([0.3, 1.5, 0.0, 0.0])
        """The squared errors, what pass or fail would have made them, the graded scores, and the scores. All fade."""

    def join(self) -> int:
        return self._free.pop() if self._free else self.players.add()

    def forget(self, player: int) -> None:
        self._slopes.rows[int(self.players.rows["slot"][player])] = self.players.rows[player] = 0
        self.model.forget(player)
        self._free.append(player)

    def _dispersion(self, graded: bool = False) -> float:
        squares, binomial, between, _ = self._noise.tolist()
        return min(max(squares / binomial, 0.01), 0.99) if graded or between > 0.01 else 1.0

    def hedged(self, forecast: Array) -> Array:
        """A forecast allows for no error in the parameters. So in a game's first trials it leans to the mean score."""
        share = 0.6 / (1 + self.trials / _HEDGED) ** 3
        return forecast + share * ((self._noise[3] + 1.3) / (self.trials + 2) - forecast)

    def situation(self, index: Array, at: Array, nudged: bool = False, graded: bool = False) -> Situation:
        """Of players at the times `at`. NaN is now, or for one whose trials are dated, their last trial's time."""
        values, k = self.parameters.bank if nudged else self.parameters.values, self.model.skills
        players = self.players.rows.take(index)
        kept = self._slopes.rows.take(players["slot"].astype(int))
        flat = players["belief"][:, None] + kept["nudges"][:, : len(values["start"])]
        flat[..., :k] += ((self.parameters.estimate - kept["estimate"]) / NUDGE)[:, None] @ kept["nudges"][:, 1:, :k]
        belief, old = Belief(flat[..., :k], flat[..., k:].reshape(len(index), -1, k, k)), players["counts"][:, 0] > 0
        if np.count_nonzero(old) < len(index):
            belief.mean[~old], belief.covariance[~old] = skill.newcomer(values)
        if np.count_nonzero(away := _advance_clocks(players, at, old)):
            belief = skill.after_absence(values, belief, away)
            players["counts"][away > 0, 1] = 0
        trend = skill.trend(values, players["counts"])
        return Situation(
            values, Belief(belief.mean + trend, belief.covariance), trend, players, self._dispersion(graded)
        )

    def learn(self, trials: Trials, teaches: bool = True) -> Array:
        """Gives the forecasts that were made first. Unless it `teaches`, the parameters stay, and it is far quicker."""
        graded = np.count_nonzero(trials.score % 1)
        now = self.situation(trials.player, trials.at, teaches, bool(graded))
        (mean, covariance), forecasts = self.model.update(now, trials)
        players, (chances, errors, weights) = now.players, forecasts[0]
        # No one score is surprising enough to raise the alarm.
        players["surprise"] = surprise = 0.8 * players["surprise"] + 1.6 * np.tanh(errors * np.sqrt(weights) / 2.4)
        covariance = skill.a_trial_later(now.values, covariance, players["counts"][:, 0], surprise)
        flat = np.concatenate([mean - now.trend, covariance.reshape(*mean.shape[:2], -1)], axis=-1)
        players["belief"] = flat[:, 0]
        players["counts"] += 1
        self.players.rows.put(trials.player, players)
        self._keep_slopes(trials.player, players, flat)
        if teaches:
            self.parameters.learn(forecasts, self.trials)
        forecast = chances[:, 0]
        added = (errors.dot(errors), forecast.dot(1 - forecast), graded, trials.score.sum())
        hedged = self.hedged(forecast)
        self._noise, self.trials = self._noise * 0.9995 ** len(errors) + added, self.trials + len(errors)
        return hedged

    def _take_a_slot(self, player: int) -> int:
        """That of whoever joined longest ago. Slot 0, which is empty, stands for none."""
        slot, slots, self._joined = 1 + self._joined % self._slots, self.players.rows["slot"], self._joined + 1
        self._slopes.add(max(slot + 1 - self._slopes.count, 0))
        slots[int(self._slopes.rows["player"][slot])] = 0
        slots[player], self._slopes.rows["player"][slot] = slot, player
        return slot

    def _keep_slopes(self, index: Array, players: Array, flat: Array) -> None:
        for player in index[players["counts"][:, 0] == 1].tolist() if flat.shape[1] > 1 else ():
            self._take_a_slot(player)
        own, rows = self.players.rows["slot"][index].astype(int), self._slopes.rows
        rows["estimate"][own], rows["nudges"][own] = self.parameters.estimate, flat - flat[:, :1]
        rows["nudges"][0] = 0

    def shared(self) -> dict[str, Any]:
        """All that it has learned, but for its players and items."""
        arrays = {name: packed(getattr(self.parameters, name)) for name in ("estimate", "information", "pull")}
        counts = {"trials": self.trials, "waiting": self.parameters.waiting}
        return counts | arrays | {"noise": packed(self._noise)} | self.model.shared()

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        size, parameters = len(self.parameters.estimate), self.parameters
        counts = {"estimate": size, "information": size**2, "pull": size, "noise": len(self._noise)}
        estimate, information, pull, noise = (
            unpacked(state[n], NUMBER, count, "parameters") for n, count in counts.items()
        )
        information = information.reshape(size, size)
        least = np.linalg.eigvalsh(information)[0]
        require_no_negatives("parameters", state["trials"], state["waiting"], noise, noise[1] - 1e-9, least - 0.5)
        parameters.move_to(estimate)
        parameters.information, parameters.pull, parameters.waiting = information, pull, state["waiting"]
        self.trials, self._noise = state["trials"], noise
        self.model.resume_shared(state)

    def player_bytes(self, player: int) -> bytes:
        """All that is known of one player, for a store that keeps each apart."""
        record = self.players.rows.take([player])
        slopes = self._slopes.rows.take(record["slot"].astype(int))
        record["slot"] = slopes["player"] = 0
        return record.tobytes() + slopes.tobytes() + self.model.player_bytes(player)

    def resume_player(self, player: int, data: bytes) -> None:
        """For one who has just joined."""
        middle = self.players.rows.itemsize
        end = middle + self._slopes.rows.itemsize
        self.players.rows[player] = np.frombuffer(data[:middle], self.players.rows.dtype)[0]
        slot = self._take_a_slot(player)
        self._slopes.rows[slot] = np.frombuffer(data[middle:end], self._slopes.rows.dtype)[0]
        self._slopes.rows["player"][slot] = player
        self.model.resume_player(player, data[end:])

    def state(self, players: Array) -> dict[str, Any]:
        """With those `players` alone, who are numbered from 1 in that order."""
        order = np.concatenate([[NOBODY], players]).astype(int)
        records, number = self.players.rows[order], np.zeros(self.players.count)
        number[order] = np.arange(len(order))
        slopes = self._slopes.used[number[self._slopes.used["player"].astype(int)] > 0]
        slopes["player"] = number[slopes["player"].astype(int)]
        own = {"joined": self._joined, "beliefs": packed(records), "slopes": packed(slopes)}
        return self.shared() | own | self.model.state(order)

    def resume(self, state: Mapping[str, Any], players: int) -> None:
        """Take up a `state` of so many players."""
        self.resume_shared(state)
        self._joined, k = state["joined"], self.model.skills
        records = unpacked(state["beliefs"], self.players.rows.dtype, players + 1, "beliefs")
        slopes = unpacked(state["slopes"], self._slopes.rows.dtype, None, "beliefs")
        variances = np.linalg.eigvalsh(records["belief"][records["counts"][:, 0] > 0, k:].reshape(-1, k, k))
        counts = records["counts"], records["slot"], self._slots - records["slot"], variances - 1e-12
        require_no_negatives("beliefs", self._joined, *counts, slopes["player"] - 1, players - slopes["player"])
        self.players.add(players)
        self.players.used[:] = records
        self._slopes.add(int(records["slot"].max()))
        self._slopes.rows[records["slot"][slopes["player"].astype(int)].astype(int)] = slopes
        self.model.resume(state, players + 1)


def _advance_clocks(players: Array, at: Array, old: Array) -> Array:
    """Gives the seconds for which each was away. The real clock is read to the hour, so that a run can be repeated."""
    dated = at == at
    now = np.where(dated, at, np.where(players["dated"], players["at"], time.time() // HOUR * HOUR))
    passed = np.maximum(now - players["at"], 0) * old
    away = passed * (passed > HOUR)
    players["clock"] += np.where(dated * passed, passed, away + _TRIAL_SECONDS)
    players["at"], players["dated"] = now, np.maximum(players["dated"], dated)
    return away
