"""The loop that every kind of game shares: recall the players, forecast their trials, learn, and keep it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.population import clocks, influence, skill, trim
from evenmatch.runtime.population.model import ResponseModel, Situation, Trials
from evenmatch.runtime.population.parameters import NUDGE, Forecast, Parameters, evidence
from evenmatch.runtime.population.records import (
    LARGEST,
    NUMBER,
    Records,
    leading,
    packed,
    record_type,
    require_no_negatives,
    unpacked,
    widened,
)
from evenmatch.runtime.population.skill import SkillBelief

NOBODY = 0
"""The index whose record stays a newcomer's."""
_HEDGED, _SLOPE_NUMBERS = 40, 500_000
_SINCE_VERSION_1 = b"\xff" * 8
"""It leads a player's bytes, which in version 1 began with a finite number."""
_REVOCABLE = ("belief", "counts", "clock", "at")
"""A player's record also keeps these as they were before their latest absence, in case its time proves false."""


class Learner:
    """Players are indices here. A batch of trials has each of them at most once.

    For the latest to join, it also keeps the slopes of their belief by the parameters. Through those, what a parameter
    did on earlier trials is learned, and a belief follows the parameters as they change. It keeps their whole pull on
    the parameters too, so that what they taught is taken back if they turn out to be an outlier.
    """

    def __init__(self, model: ResponseModel) -> None:
        self.model, self.parameters, k = model, Parameters(model.priors), model.skills
        fields = {"belief": (k + k * k,), "counts": (2,)} | dict.fromkeys(
            ("surprise", "clock", "at", "dated", "slot"), ()
        )
        fields |= {"odds": influence.MEAN_SCORES.shape} | {f"earlier_{name}": fields[name] for name in _REVOCABLE}
        self.players, self.outliers = Records(record_type(fields | trim.FIELDS)), influence.Outliers()
        size = len(self.parameters.estimate)
        self._slopes = Records(
            record_type({"player": (), "estimate": (size,), "nudges": (1 + size, k + k * k), "pull": (size,)})
        )
        self._slots = min(_SLOPE_NUMBERS // (size * (k + k * k)), 2048)
        self._free: list[int] = []
        self.players.add()
        self._slopes.add()
        self._joined, self.trials = 0, 0.0
        """Each trial counts by how much it taught."""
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

    def hedged(self, forecast: Array, odds: Array) -> Array:
        """The model's `forecast`, allowing for the `odds` that its player is an outlier, and for its own errors.

        For the latter, it leans to the mean score in a game's first trials.
        """
        share, forecast = 0.6 / (1 + self.trials / _HEDGED) ** 3, influence.if_clicking(forecast, odds)
        return forecast + share * ((self._noise[3] + 1.3) / (self.trials + 2) - forecast)

    def situation(self, index: Array, at: Array, nudged: bool = False, graded: bool = False) -> Situation:
        """Of players at the times `at`, where NaN is now."""
        values, k = self.parameters.bank if nudged else self.parameters.values, self.model.skills
        players = self.players.rows.take(index)
        now = clocks.times(players, at)
        if np.count_nonzero(false := clocks.contradicted(players, now)):
            for name in _REVOCABLE:
                players[name][false] = players[f"earlier_{name}"][false]
        kept = self._slopes.rows.take(players["slot"].astype(int))
        flat = players["belief"][:, None] + kept["nudges"][:, : len(values["start"])]
        flat[..., :k] += ((self.parameters.estimate - kept["estimate"]) / NUDGE)[:, None] @ kept["nudges"][:, 1:, :k]
        belief, old = (
            SkillBelief(flat[..., :k], flat[..., k:].reshape(len(index), -1, k, k)),
            players["counts"][:, 0] > 0,
        )
        if np.count_nonzero(old) < len(index):
            belief.mean[~old], belief.covariance[~old] = skill.newcomer(values)
        last = players.copy()
        returning, away = clocks.advance(players, now, at == at)
        if np.count_nonzero(returning):
            last["belief"] = flat[:, 0]
            for name in _REVOCABLE:
                players[f"earlier_{name}"][returning] = last[name][returning]
            belief = skill.after_absence(values, belief, away)
            players["counts"][returning, 1] = 0
        trend = skill.trend(values, players["counts"])
        return Situation(
            values, SkillBelief(belief.mean + trend, belief.covariance), trend, players, self._dispersion(graded)
        )

    def learn(self, trials: Trials, teaches: bool = True) -> Array:
        """Gives the forecasts that were made first. Unless it `teaches`, the parameters stay, and it is far quicker."""
        graded = np.count_nonzero(trials.score % 1)
        now = self.situation(trials.player, trials.at, teaches, bool(graded))
        (mean, covariance), forecasts, teach = self.model.update(now, trials)
        players, (chances, errors, weights, _) = now.players, forecasts[0]
        forecast, earlier, before = chances[:, 0], players["counts"][:, 0].copy(), influence.earnest(players["odds"])
        hedged = self.hedged(forecast, players["odds"])
        players["odds"] = self.outliers.judge(
            players["odds"], earlier == 0, trials.score, forecast, now.dispersion, trials.weight
        )
        earnest = influence.earnest(players["odds"])
        teach(trials.weight * earnest)
        trim.add_scores(players, trials.score)
        # No one score is surprising enough to raise the alarm.
        players["surprise"] = surprise = 0.8 * players["surprise"] + 1.6 * np.tanh(errors * np.sqrt(weights) / 2.4)
        covariance = skill.a_trial_later(now.values, covariance, earlier, surprise)
        flat = np.concatenate([mean - now.trend, covariance.reshape(*mean.shape[:2], -1)], axis=-1)
        players["belief"] = flat[:, 0]
        players["counts"] += 1
        self.players.rows.put(trials.player, players)
        self._keep_slopes(trials.player, players, flat)
        allowed = trials.weight * influence.allowance(earlier, influence.FULL_TRIALS)
        if teaches:
            self._teach(trials.player, forecasts, allowed, before, earnest)
        taught = allowed * earnest
        added = taught.dot(np.array([errors * errors, forecast * (1 - forecast), trials.score % 1 > 0, trials.score]).T)
        self._noise, self.trials = self._noise * 0.9995 ** taught.sum() + added, self.trials + float(taught.sum())
        return hedged

    def _teach(self, index: Array, forecasts: list[Forecast], allowed: Array, before: Array, earnest: Array) -> None:
        """A player's whole pull on the parameters is weighted by the chance that they are `earnest`, once `before`."""
        pulls, information = evidence(forecasts, allowed * earnest)
        pulls *= allowed[:, None]
        own, kept = self.players.rows["slot"][index].astype(int), self._slopes.rows["pull"]
        pull = earnest.dot(pulls) + (earnest - before).dot(kept[own])
        kept[own] += pulls
        kept[0] = 0
        self.parameters.learn(pull, information, float(allowed.dot(earnest)), self.trials)

    def _take_a_slot(self, player: int) -> int:
        """That of whoever joined longest ago. Slot 0, which is empty, stands for none."""
        slot, slots, self._joined = 1 + self._joined % self._slots, self.players.rows["slot"], self._joined + 1
        self._slopes.add(max(slot + 1 - self._slopes.count, 0))
        slots[int(self._slopes.rows["player"][slot])] = 0
        self._slopes.rows[slot] = 0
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
        arrays |= {"noise": packed(self._noise), "kinds": packed(self.outliers.players)}
        return counts | arrays | self.model.shared()

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        size, parameters = len(self.parameters.estimate), self.parameters
        counts = {"estimate": size, "information": size**2, "pull": size, "noise": len(self._noise)}
        estimate, information, pull, noise = (
            unpacked(state[n], NUMBER, count, "parameters") for n, count in counts.items()
        )
        information = information.reshape(size, size)
        least = np.linalg.eigvalsh(information)[0]
        kinds = np.zeros(len(self.outliers.players))
        if "kinds" in state:
            kinds = unpacked(state["kinds"], NUMBER, len(kinds), "parameters")
        sizes = state["trials"], LARGEST - state["trials"], state["waiting"], kinds, noise, noise[1] - 1e-9, least - 0.5
        require_no_negatives("parameters", *sizes)
        parameters.move_to(estimate)
        parameters.information, parameters.pull, parameters.waiting = information, pull, state["waiting"]
        self.trials, self._noise, self.outliers.players = state["trials"], noise, kinds
        self.model.resume_shared(state)

    def player_bytes(self, player: int) -> bytes:
        """All that is known of one player, for a store that keeps each apart."""
        record = self.players.rows.take([player])
        slopes = self._slopes.rows.take(record["slot"].astype(int))
        record["slot"] = slopes["player"] = 0
        return _SINCE_VERSION_1 + record.tobytes() + slopes.tobytes() + self.model.player_bytes(player)

    def _stored_types(self, first_version: bool) -> tuple[np.dtype[np.void], np.dtype[np.void]]:
        """Of a player's record and of their slopes. What version 1 lacks is zeros, which are an earnest player's."""
        player, slopes = self.players.rows.dtype, self._slopes.rows.dtype
        return (leading(player, "slot"), leading(slopes, "nudges")) if first_version else (player, slopes)

    def resume_player(self, player: int, data: bytes) -> None:
        """For one who has just joined."""
        record, slopes = self._stored_types(not data.startswith(_SINCE_VERSION_1))
        data = data.removeprefix(_SINCE_VERSION_1)
        self.players.rows[player] = widened(np.frombuffer(data, record, 1), self.players.rows.dtype)[0]
        slot = self._take_a_slot(player)
        self._slopes.rows[slot] = widened(np.frombuffer(data, slopes, 1, record.itemsize), self._slopes.rows.dtype)[0]
        self._slopes.rows["player"][slot] = player
        self.model.resume_player(player, data[record.itemsize + slopes.itemsize :])

    def require_sound(self, records: Array) -> None:
        """Refuse stored `records` of players that could not be played on."""
        k, variances = self.model.skills, []
        for prefix in ("", "earlier_"):
            known = records[f"{prefix}belief"][records[f"{prefix}counts"][:, 0] > 0]
            variances.append(np.linalg.eigvalsh(known[:, k:].reshape(-1, k, k)) - 1e-12)
        counts = (records[name] for name in ("counts", "earlier_counts", "odds", "slot"))
        require_no_negatives("beliefs", *counts, *variances, self._slots - records["slot"])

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
        record_kind, slopes_kind = self._stored_types("kinds" not in state)
        records = widened(unpacked(state["beliefs"], record_kind, players + 1, "beliefs"), self.players.rows.dtype)
        slopes = widened(unpacked(state["slopes"], slopes_kind, None, "beliefs"), self._slopes.rows.dtype)
        self.require_sound(records)
        require_no_negatives("beliefs", state["joined"], slopes["player"] - 1, players - slopes["player"])
        k, nudged = self.model.skills, records["belief"][slopes["player"].astype(int), None] + slopes["nudges"]
        require_no_negatives("beliefs", np.linalg.eigvalsh(nudged[..., k:].reshape(-1, k, k)) - 1e-12)
        self._joined = state["joined"]
        self.players.add(players)
        self.players.used[:] = records
        self._slopes.add(int(records["slot"].max()))
        self._slopes.rows[records["slot"][slopes["player"].astype(int)].astype(int)] = slopes
        self.model.resume(state, players + 1)
