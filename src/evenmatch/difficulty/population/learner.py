"""Learning a game from its players' trials, while following each of them."""

import operator
from collections.abc import Mapping
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.packing import packed, unpacked
from evenmatch.difficulty.population.estimation import LearnedParameters, evidence
from evenmatch.runtime.population import influence
from evenmatch.runtime.population.columns import Banked, Column, column_of, columns_of, namespace
from evenmatch.runtime.population.model import Forecast, ResponseModel, Trials
from evenmatch.runtime.population.parameters import NUDGE, Values
from evenmatch.runtime.population.player import PlayerRecord
from evenmatch.runtime.population.records import NUMBER, Records, leading, record_type, require_no_negatives, widened
from evenmatch.runtime.population.tracker import NOBODY, Followed, ScoreSums, Tracker

_MOST_SLOTS = 2048
_MOST_SLOPES = 500_000
"""Numbers in all of the slots together, which leaves fewer slots in a game with many knobs."""
_KEPT_OF_SUMS = 0.9995
"""With each trial."""
_SINCE_VERSION_1 = b"\xff" * 8
"""It leads a player's bytes, which in version 1 began with a finite number."""


def _slopes_type(parameters: int, skills: int) -> np.dtype[np.void]:
    nudges = (1 + parameters, skills + skills**2)
    return record_type({"player": (), "estimate": (parameters,), "nudges": nudges, "pull": (parameters,)})


class Learner(Tracker):
    """A tracker whose game changes with every trial.

    Each of the latest players to join has a slot, with the slopes of their belief by the parameters. Through those,
    what a parameter did on earlier trials is learned, and a belief follows the parameters as they change. A slot keeps
    their whole pull on the parameters too, so that what they taught is taken back if they turn out to be an outlier.
    """

    parameters: LearnedParameters

    def __init__(self, model: ResponseModel) -> None:
        super().__init__(model, LearnedParameters(model.priors))
        size, width = len(self.parameters.estimate), model.skills + model.skills**2
        self._slopes = Records(_slopes_type(size, model.skills))
        self._slopes.add()
        self._slots, self._joined = min(_MOST_SLOPES // (size * width), _MOST_SLOTS), 0

    def forget(self, player: int) -> None:
        self._slopes.rows[int(self.players.rows["slot"][player])] = 0
        super().forget(player)

    def _recalled(self, player: PlayerRecord, values: Values) -> list[Banked]:
        """With a slot, the belief follows the parameters' change since it was kept, in `player` too."""
        if not namespace(player.slot).any(player.slot):
            return player.belief
        kept, k = self._slopes.rows.take(np.array(player.slot, int, ndmin=1)), self.model.skills
        nudges, moved = kept["nudges"], (self.parameters.estimate - kept["estimate"]) / NUDGE
        shifts = columns_of((moved[:, None] @ nudges[:, 1:, :k])[:, 0])
        player.belief[:k] = map(operator.add, player.belief, shifts)
        if values is self.parameters.values:
            return player.belief
        return list(map(operator.add, player.belief, nudges.T))

    def learn(self, trials: Trials, teaches: bool = True) -> Array:
        """Learn of the players and of the game, and return the forecasts that were made first.

        Unless it `teaches`, the parameters stay as they are, and a large batch is far quicker.
        """
        followed, weight, score = self._follow(trials, teaches), column_of(trials.weight), column_of(trials.score)
        odds, update, earlier_trials = followed.player.odds, followed.update, followed.player.trials - 1
        earnest, allowed = influence.earnest(odds), weight * influence.allowance(earlier_trials, influence.FULL_TRIALS)
        self.outliers.recount(followed.earlier_odds, odds, earlier_trials == 0, weight)
        update.teach(weight * earnest)
        slots = self._keep_slopes(trials.player, followed, teaches)
        if teaches:
            self._teach(slots, update.forecasts, allowed, influence.earnest(followed.earlier_odds), earnest)
        self._add_to_sums(score, update.forecasts[0].errors, allowed * earnest)
        return np.array(followed.forecast, ndmin=1)

    def _keep_slopes(self, index: Array, followed: Followed, teaches: bool) -> Array | None:
        """Return the players' slots, or None if none of them has one. A newcomer who `teaches` is given one."""
        xp, joins = namespace(followed.player.slot), (followed.player.trials == 1) & teaches
        if not xp.any(followed.player.slot + joins):
            return None
        for player in index[np.array(joins, ndmin=1)].tolist() if xp.any(joins) else ():
            self._take_a_slot(player)
        slots, rows = self.players.rows["slot"][index].astype(int), self._slopes.rows
        belief = np.array(followed.belief).reshape(len(followed.belief), -1, len(index)).T
        rows["estimate"][slots], rows["nudges"][slots] = self.parameters.estimate, belief - belief[:, :1]
        rows["nudges"][0] = 0
        return slots

    def _take_a_slot(self, player: int) -> int:
        """That of whoever joined longest ago. Slot 0, which is empty, stands for none."""
        slot, slots = 1 + self._joined % self._slots, self.players.rows["slot"]
        self._joined += 1
        self._slopes.add(max(slot + 1 - self._slopes.count, 0))
        slots[int(self._slopes.rows["player"][slot])] = 0
        self._slopes.rows[slot] = 0
        slots[player], self._slopes.rows["player"][slot] = slot, player
        return slot

    def _teach(
        self, slots: Array | None, forecasts: list[Forecast], allowed: Column, before: Column, earnest: Column
    ) -> None:
        """A player's whole pull on the parameters is weighted by the chance that they are `earnest`, once `before`."""
        pulls, information = evidence(forecasts, allowed * earnest)
        weighted = pulls * (allowed * earnest)
        if slots is not None:
            kept = self._slopes.rows["pull"]
            weighted += kept[slots].T * (earnest - before)
            kept[slots] += (pulls * allowed).T
            kept[0] = 0
        taught = float(namespace(allowed).sum(allowed * earnest))
        self.parameters.learn(weighted.sum(axis=1), information, taught, self.trials)

    def _add_to_sums(self, score: Column, error: Column, weight: Column) -> None:
        xp, mean = namespace(score), score - error
        taught, added = float(xp.sum(weight)), (error * error, mean * (1 - mean), score % 1 > 0, score)
        kept = _KEPT_OF_SUMS**taught
        self.sums = ScoreSums(
            *(kept * old + float(xp.sum(weight * new)) for old, new in zip(self.sums, added, strict=True))
        )
        self.trials += taught

    def shared(self) -> dict[str, Any]:
        """All that it has learned, but for its players and items."""
        own = {"information": packed(self.parameters.information), "pull": packed(self.parameters.pull)}
        return super().shared() | own | {"waiting": self.parameters.waiting}

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        """The parameters that version 1 lacks start from their priors."""
        size, parameters = self._stored_size("kinds" not in state), self.parameters
        information, newer = np.eye(len(parameters.estimate)), (0, len(parameters.estimate) - size)
        information[:size, :size] = unpacked(state["information"], NUMBER, size**2, "parameters").reshape(size, size)
        estimate, pull = (np.pad(unpacked(state[n], NUMBER, size, "parameters"), newer) for n in ("estimate", "pull"))
        require_no_negatives("parameters", state["waiting"], np.linalg.eigvalsh(information)[0] - 0.5)
        super().resume_shared({**state, "estimate": packed(estimate)})
        parameters.information, parameters.pull, parameters.waiting = information, pull, state["waiting"]

    def player_bytes(self, player: int) -> bytes:
        """All that is known of one player, for a store that keeps each apart."""
        record = self.players.rows.take([player])
        slopes = self._slopes.rows.take(record["slot"].astype(int))
        record["slot"] = slopes["player"] = 0
        return _SINCE_VERSION_1 + record.tobytes() + slopes.tobytes() + self.model.player_bytes(player)

    def _stored_size(self, first_version: bool) -> int:
        return len(self.parameters.estimate) - first_version * self.model.newer_parameters

    def _stored_types(self, first_version: bool) -> tuple[np.dtype[np.void], np.dtype[np.void]]:
        """Of a player's record and of their slopes. What version 1 lacks is zeros, which are an earnest player's."""
        player, slopes = self.players.rows.dtype, _slopes_type(self._stored_size(first_version), self.model.skills)
        return (leading(player, "slot"), leading(slopes, "nudges")) if first_version else (player, slopes)

    def resume_player(self, player: int, data: bytes) -> None:
        """For one who has just joined."""
        record, slopes = self._stored_types(first_version := not data.startswith(_SINCE_VERSION_1))
        data = data.removeprefix(_SINCE_VERSION_1)
        self.players.rows[player] = widened(np.frombuffer(data, record, 1), self.players.rows.dtype)[0]
        slot = self._take_a_slot(player)
        self._slopes.rows[slot] = widened(np.frombuffer(data, slopes, 1, record.itemsize), self._slopes.rows.dtype)[0]
        self._slopes.rows["player"][slot] = player
        self.model.resume_player(player, data[record.itemsize + slopes.itemsize :], first_version)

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
        require_no_negatives("beliefs", state["joined"], self._slots - records["slot"])
        require_no_negatives("beliefs", slopes["player"] - 1, players - slopes["player"])
        self.require_variances(records["belief"][slopes["player"].astype(int), None] + slopes["nudges"])
        self._joined = state["joined"]
        self.players.add(players)
        self.players.used[:] = records
        self._slopes.add(int(records["slot"].max()))
        self._slopes.rows[records["slot"][slopes["player"].astype(int)].astype(int)] = slopes
        self.model.resume(state, players + 1)
