"""The response model of a campaign, whose game fixes the item and lets a dial be turned within it.

The log-odds are those of a bank of items, less the dial's effect. Each knob's effect is a line in a few straight
pieces, all of whose slopes are above 0, so a harder setting is never forecast to be easier.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime.population.columns import Banked, Column, column_of, columns_of, estimate_of
from evenmatch.runtime.population.item import DIFFICULTY, FADE
from evenmatch.runtime.population.items import FIFTHS, ItemModel
from evenmatch.runtime.population.meetings import Meetings
from evenmatch.runtime.population.model import Situation, Trials, Update
from evenmatch.runtime.population.parameters import Values, sizes
from evenmatch.runtime.population.records import Records, record_type, require_no_negatives
from evenmatch.runtime.scale import Levels, Scale

_REACH = 3.5
"""The log-odds that are expected between the easiest setting and the hardest."""
_PIECES, _MOST_PIECES = 4, 8
"""Of a scale; and of levels, which have one between each two."""
_SETTINGS = 101
"""So many are compared, with all knobs turned together."""
_FAILURE = 0.5
"""A failure is a score of no more than this share of its forecast, as 0 always is."""
_UNLUCKY, _STUCK = 0.1, 4
"""A player is stuck after failures in a row that are less likely than this, or after so many."""
_VARIETY = 0.6
"""A retry's aim varies by up to so many log-odds. If the dial followed skill alone, its effect could not be told."""
_HELP = 0.3
"""Each further try is then easier by at least so many log-odds."""


class CampaignModel(ItemModel):
    """Here a difficulty is a row: the item's index, and then the position of each knob with one of these `scales`.

    `first_tries` has sums over each item's: of 1, the score, each position, and being at the easiest or the hardest.
    """

    def __init__(self, scales: Sequence[Scale], chance: float | None) -> None:
        super().__init__(chance)
        knobs = len(scales)
        pieces = [min(scale.span, _MOST_PIECES) if isinstance(scale, Levels) else _PIECES for scale in scales]
        self._knob = np.repeat(np.arange(knobs), pieces)
        self._width = 1 / np.array(pieces, float)[self._knob]
        self._left = np.concatenate([np.arange(count) / count for count in pieces])
        steps = np.linspace(0, 1, _SETTINGS).tolist()
        self._settings = np.array([[scale.snapped(step) for scale in scales] for step in steps])
        own = {"reach": sizes([_REACH / knobs] * knobs, 0.6), "steepness": sizes([1] * len(self._knob), 0.3)}
        self.priors = {**self.priors, **own}
        last_try = record_type({"player": (), "item": (), "score": (), "failures": (), "positions": (knobs,)})
        self.meetings["last_tries"] = self._last_tries = Meetings(last_try, ("failures", "positions"))
        self.first_tries = Records(record_type({"trials": (), "scores": (), "positions": (knobs,), "ends": (2,)}))
        self._played = Records(record_type({"weight": (), "effect": (), "covered": (len(self._knob),)}))
        """Sums over each item's trials: of the effect that was believed then, and of each piece's part in it."""
        self.item_tables += [self.first_tries, self._played]

    def _covered(self, positions: Array) -> Array:
        """[n, pieces]: how much of each lies between the middle of the dial and `positions` [n, knobs]."""
        return (positions[:, self._knob] - self._left).clip(0, self._width) - (0.5 - self._left).clip(0, self._width)

    def _effect_of(self, values: Values, covered: Array) -> Banked:
        return column_of((values["reach"][:, self._knob] * values["steepness"]).dot(covered.T))

    def effect(self, values: Values, positions: Array) -> Banked:
        """Return the log-odds that `positions` [n, knobs] take away, beside the middle of the dial."""
        return self._effect_of(values, self._covered(positions))

    def start(self, index: Array, values: Values) -> Banked:
        """Answers tell of an item's difficulty plus the dial's effect. So as one is learned, the other moves."""
        weight, believed = self._played.read(index)[:2]
        revised = (believed - self._effect_of(values, self._played.rows.take(index)["covered"])) / (weight + 1e-9)
        evidence = column_of(self.items.rows.take(index)["precision"][:, DIFFICULTY]) * revised
        return super().start(index, values) + evidence / values.each["item_precision"][DIFFICULTY]

    def items_in(self, difficulty: Array) -> Array:
        return difficulty[:, 0].astype(int)

    def _harder_by(self, values: Values, difficulty: Array) -> Banked:
        return self.effect(values, difficulty[:, 1:])

    def extremes(self, now: Situation) -> tuple[float, float]:
        """Of the item that is asked for, or else of the one that they met last."""
        item = (self.latest(now.index.item(), 1) or [0])[0] if now.among is None else now.among[0]
        easiest, hardest = self.predict(now, np.array([[item, *self._settings[end]] for end in (0, -1)])).tolist()
        return easiest, hardest

    def update(self, now: Situation, trials: Trials) -> Update:
        index, positions, score = self.items_in(trials.difficulty), trials.difficulty[:, 1:], column_of(trials.score)
        last = self._last_tries.of(now.index.tolist(), index.tolist())
        first = 1.0 * (column_of(trials.weight) > 0) * (self.pair_of(now, index).trials == 0)
        update = super().update(now, trials)
        failures = (1 + (last[1] if last else 0)) * (score <= _FAILURE * estimate_of(update.forecasts[0].means))
        self._last_tries.record(now.index, index, [score, failures, *columns_of(positions)])

        def teach(weight: Column) -> None:
            share = weight * (column_of(self.items.rows["trials"][index]) + 10) ** FADE
            played = 1.0, estimate_of(self.effect(now.values, positions)), *columns_of(self._covered(positions))
            self._played.add_to(index, [share * one for one in played])
            update.teach(weight)
            ends = (column_of((positions == end).all(axis=1)) for end in (0, 1))
            self.first_tries.add_to(index, [first * one for one in (1.0, score, *columns_of(positions), *ends)])

        return update._replace(teach=teach)

    def choose(self, now: Situation, aim: float, excluded: Array, rng: np.random.Generator) -> Array:
        """Of the settings that are allowed for the one item `now.among`, that which should miss least."""
        last = self._last_tries.of(now.index.tolist(), now.among.tolist())
        expected, settings = self.expected(now, now.among), self._allowed(now, aim, last)
        log_odds = expected.log_odds - self.effect(now.values, settings) + math.sqrt(expected.variance) * FIFTHS
        if last and last[1]:
            log_odds = log_odds + _VARIETY * (2 * rng.random() - 1)
        return np.array([now.among[0], *settings[self._miss(now.values, log_odds, aim).argmin()]])

    def _allowed(self, now: Situation, aim: float, last: list[float] | None) -> Array:
        """After a failure, or any score below the aim, no knob is harder. For a stuck player, the whole is easier."""
        if not last or (last[0] >= aim and not last[1]):
            return self._settings
        failures, positions = last[1], np.array([last[2:]])
        settings = np.minimum(self._settings, positions)
        if failures < _STUCK and (failures < 2 or (1 - aim) ** failures >= _UNLUCKY):
            return settings
        easier = np.ravel(self.effect(now.values, settings)) <= self.effect(now.values, positions) - _HELP
        return settings[: max(np.count_nonzero(easier), 1)]

    def frozen(self) -> dict[str, Any]:
        return super().frozen() | {"played": packed(self._played.used)}

    def thaw(self, state: Mapping[str, Any]) -> None:
        super().thaw(state)
        sums = unpacked(state["played"], self._played.rows.dtype, self.items.count, "items")
        require_no_negatives("items", sums["weight"])
        self._played.rows[: len(sums)] = sums

    def state(self, players: Array) -> dict[str, Any]:
        return super().state(players) | {"first_tries": packed(self.first_tries.used)}

    def resume(self, state: Mapping[str, Any], players: int) -> None:
        super().resume(state, players)
        sums = unpacked(state["first_tries"], self.first_tries.rows.dtype, self.items.count, "items")
        require_no_negatives("items", sums.view(float))
        self.first_tries.used[:] = sums
