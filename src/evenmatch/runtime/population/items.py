"""The response model of a bank of items.

The log-odds of `response`'s curve are discrimination × skill − difficulty, plus what the player's history with the item
adds. An item's difficulty may differ on repeats. What is believed of both sides is Gaussian, and a trial updates them
as an extended Kalman filter does. So a step shrinks with what is known, and a forecast allows for what is not: ratings
do not spread, as Elo's do when they choose the items.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime import response
from evenmatch.runtime.population import history, influence, skill
from evenmatch.runtime.population.columns import Banked, Column, column_of, estimate_of, namespace
from evenmatch.runtime.population.history import Pair
from evenmatch.runtime.population.item import DIFFICULTY, DISCRIMINATION, ITEM, ON_REPEATS, ItemRecord
from evenmatch.runtime.population.model import ResponseModel, Situation, Trials, Update, score_forecast
from evenmatch.runtime.population.parameters import Prior, Priors, Values, shares, sizes
from evenmatch.runtime.population.records import NUMBER, Records, require_no_negatives
from evenmatch.runtime.population.skill import SkillBelief

_RESTED = 50
"""A player's latest items are not asked for again: so many, or half of a smaller bank."""
_CANDIDATES = 180
"""So many of the others are drawn, and compared by a cost that begins as the expected miss of the score."""
_CROWDING = 0.008
"""What the logarithm of an item's trials adds to its cost, so that the whole bank is used."""
_NOISE = 0.004
"""The scale of the random part of the cost."""
_EXPLORING = 0.05
"""The share of choices that favour items of which little is known."""
_CURIOSITY = 0.35
"""What one log-odds of doubt then takes off the cost."""
_PLAUSIBLE = 2.0
"""Only an item within so many deviations of the aim may yet turn out to suit the player, and is worth that risk."""
_WARINESS = 0.15
"""The share of an item's own doubt that is heeded. All of it would keep everyone on the few that were tried first."""
_FAR = 0.45
"""If every rested item would miss by so much, a resting one may be repeated."""
_WORTH_OF_REST = 0.5
"""A full rest is then worth no more than so many log-odds."""
_FIFTHS = np.array([-1.28, -0.52, 0, 0.52, 1.28])[:, None]
"""The middles of a normal distribution's fifths, over which a miss is averaged."""
_EVENLY = np.full(len(_FIFTHS), 1 / len(_FIFTHS))


class _Expected(NamedTuple):
    """What is expected of some answers."""

    log_odds: Banked
    variance: Banked
    """Of the log-odds."""
    discrimination: Banked
    advantage: Banked
    """The player's skill, less a typical newcomer's."""
    doubt: Banked
    """The variance of the item's difficulty."""


class ItemModel(ResponseModel):
    """For a bank that grows by `items.add`. `chance` is the score of guessing, if it is known."""

    skills, enough_trials = 1, 200_000

    def __init__(self, chance: float | None) -> None:
        self.items, self._history = Records(ITEM), history.History()
        self._log_seconds = [0.0, 0.0]
        """Their sum over all answers, and their number."""
        self._open: Array = np.zeros(0, int)
        means, deviations = zip(*history.WEIGHTS.values(), strict=True)
        self.priors: Priors = {
            **skill.priors(1, start=0.6, spread=1.0),
            "item_precision": sizes([1.1**-2, 0.15**-2, 0.25**-2], 1.0),
            "history": Prior(means, deviations),
            "slowness": Prior([0.0, 0.0], 0.4),
            "length": Prior([0.0, 0.0], (2.0, 0.3)),
            "guessing": shares([0.01], 1.2) if chance is None else shares([max(chance, 1e-4)], 1e-3),
            "slip": shares([0.01], 1.0),
        }

    def retire(self, items: list[int], retired: bool) -> None:
        """Take `items` out of those that may be asked for, or put them back."""
        records = self.items.rows[items]
        records["retired"] = retired
        self.items.rows[items] = records
        self._open = np.flatnonzero(self.items.used["retired"] == 0)

    def _expected(self, now: Situation, item: ItemRecord, pair: Pair) -> _Expected:
        values, (own, own_doubt) = now.values, now.belief
        difficulty, doubt = item.trait(DIFFICULTY, values)
        sharper, sharper_doubt = item.trait(DISCRIMINATION, values)
        advantage, discrimination = own - values.each["start"][0], 1 + sharper
        log_odds = own - difficulty + advantage * sharper
        variance = discrimination * discrimination * own_doubt + doubt + advantage * advantage * sharper_doubt
        if namespace(pair.trials).any(met := pair.trials > 0):
            on_repeats, repeats_doubt = item.trait(ON_REPEATS, values)
            log_odds = log_odds + met * (values.weighted_sum("history", pair.features(now.player.clock)) - on_repeats)
            variance = variance + met * repeats_doubt
        total, timed = self._log_seconds
        if timed:
            # An item that takes long may be a hard one, which matters most while little else is known of it.
            at_first, always = values.each["length"]
            log_odds = log_odds + item.longer_than(total / timed) * (at_first * doubt + always)
        return _Expected(log_odds, variance, discrimination, advantage, doubt)

    def predict(self, now: Situation, difficulty: Array) -> Array:
        pair = self._history.of(now.index.tolist(), difficulty.tolist())
        return np.ravel(_mean(now.values, self._expected(now, ItemRecord.of(self.items.read(difficulty)), pair))[0])

    def extremes(self, now: Situation) -> tuple[float, float]:
        if not len(self._open):
            return 0.0, 1.0
        items = self.items.used
        difficulty = (items["pull"][:, DIFFICULTY] / (items["precision"][:, DIFFICULTY] + 1))[self._open]
        means = self.predict(now, self._open[[difficulty.argmin(), difficulty.argmax()]])
        return float(means.max()), float(means.min())

    def update(self, now: Situation, trials: Trials) -> Update:
        values, dispersion, index, score = now.values, now.dispersion, trials.difficulty, column_of(trials.score)
        item, pair = ItemRecord.of(self.items.read(index)), self._history.of(now.index.tolist(), index.tolist())
        expected = self._expected(now, item, pair)
        mean, slope = _mean(values, expected)
        noise = mean * (1 - mean)
        if dispersion < 1:
            noise = dispersion * noise + (1 - dispersion) * slope**2 * expected.variance
        gain = slope / noise
        pull, information = gain * (score - mean), gain * slope

        xp, seconds = namespace(score), column_of(trials.seconds)
        timed = seconds >= 0
        log_seconds = timed * xp.log(0.1 + xp.where(timed, seconds, 0.0))
        slowness, shown = 0.0, pull
        if xp.any(timed):
            usual = (self._log_seconds[0] + xp.sum(log_seconds)) / (self._log_seconds[1] + xp.sum(timed))
            slowness = 2 * xp.tanh((log_seconds - usual - item.longer_than(usual)) / 2) * timed
            always, if_right = values.each["slowness"]
            shown = pull + slowness * always + slowness * score * if_right
        self._history.record(now.index, index, pair.after(score, estimate_of(mean), slowness, now.player.clock))

        def teach(weight: Column) -> None:
            weight = weight * influence.allowance(pair.trials, influence.FULL_REPEATS)
            loadings = -1.0, estimate_of(expected.advantage), -1.0 * (pair.trials > 0)
            added = item.evidence(values, loadings, estimate_of(pull), estimate_of(information), weight)
            counted = 1.0 * (column_of(trials.weight) > 0)
            times = {"timed": weight * timed, "log_seconds": weight * log_seconds}
            self.items.add_to(index, added._replace(trials=counted, scores=counted * score, **times).columns())
            self._log_seconds[0] += xp.sum(times["log_seconds"])
            self._log_seconds[1] += xp.sum(times["timed"])

        own, own_doubt = now.belief
        moves = expected.discrimination * own_doubt
        after = SkillBelief(own + moves * shown, own_doubt - information * moves * moves)
        return Update(after, [score_forecast(mean, score, dispersion)], teach)

    def choose(self, now: Situation, aim: float, excluded: Array, rng: np.random.Generator) -> Array:
        """Of some rested items, that which should miss least; but rather a little-used one, or at times a new one."""
        latest = self._history.latest(now.index.item(), min(len(self._open) // 2, _RESTED))
        index = self._candidates(latest, excluded, rng)
        item = ItemRecord.of(self.items.read(index))
        expected = self._expected(now, item, self._history.of(now.index.tolist(), index.tolist()))
        variance = _WARINESS * expected.variance + (1 - _WARINESS) * now.belief.covariance
        heights = response.height(expected.log_odds + np.sqrt(variance) * _FIFTHS)
        guessing, ceiling = asymptotes(now.values)
        miss = (ceiling - guessing) * _EVENLY.dot(abs(heights - (aim - guessing) / (ceiling - guessing)))
        cost = miss + _CROWDING * np.log1p(item.trials) - rng.gumbel(0, _NOISE, len(index))
        aimed = math.log((aim + 0.01) / (1.01 - aim))
        if rng.random() < _EXPLORING:
            doubt = np.sqrt(expected.doubt)
            cost -= _CURIOSITY * doubt * (np.abs(np.ravel(expected.log_odds) - aimed) < _PLAUSIBLE * doubt)
        best = cost.argmin()
        if miss[best] > _FAR and miss.min() > _FAR:
            return self._nearest(now, aimed, [*self._askable(latest, excluded), index[best]])
        return index[best]

    def _candidates(self, resting: list[int], excluded: Array, rng: np.random.Generator) -> Array:
        """Return some items that are not `resting`, or if none is left, the one that has rested longest."""
        allowed = self._open[~np.isin(self._open, excluded)] if len(excluded) else self._open
        if not len(allowed):
            raise InputError("no item is left to ask for: all are retired or excluded")
        if len(allowed) > (count := _CANDIDATES + len(resting)):
            # One is drawn from each of so many stretches of the bank.
            allowed = allowed[((np.arange(count) + rng.random(count, np.float32)) * (len(allowed) / count)).astype(int)]
        if (unrested := set(resting)).isdisjoint(drawn := allowed.tolist()):
            return allowed
        return np.array([item for item in drawn if item not in unrested] or self._askable(resting, excluded)[-1:])

    def _askable(self, items: list[int], excluded: Array) -> list[int]:
        return [item for item in items if item not in excluded and not self.items.rows["retired"][item]]

    def _nearest(self, now: Situation, aimed: float, index: list[int]) -> int:
        """Of some items, the latest met first, that whose log-odds are nearest to `aimed`, or nearly so and rested.

        They are compared in log-odds, since the scores of a player who is far from the band differ little. And
        they are compared as if unmet, or failing the easiest would make a harder one seem the easier.
        """
        log_odds = self._expected(now, ItemRecord.of(self.items.read(index)), history.UNMET).log_odds
        return index[(np.abs(log_odds - aimed) + np.linspace(_WORTH_OF_REST, 0, len(index))).argmin()]

    def in_band_at(self, now: Situation, aim: float, deviations: Array) -> Array:
        (mean, covariance), (guessing, ceiling) = now.belief, asymptotes(now.values)
        height = np.clip((aim - guessing) / (ceiling - guessing), 0.02, 0.98)
        return (mean - np.log(height / (1 - height)) + deviations * np.sqrt(covariance)).ravel()

    def forget(self, player: int) -> None:
        self._history.forget(player)

    def shared(self) -> dict[str, Any]:
        return {"log_seconds": packed(np.array(self._log_seconds))}

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        total, timed = unpacked(state["log_seconds"], NUMBER, 2, "items").tolist()
        require_no_negatives("items", timed)
        self._log_seconds = [total, timed]

    def player_bytes(self, player: int) -> bytes:
        return self.pairs_of(player).tobytes()

    def resume_player(self, player: int, data: bytes) -> None:
        self._history.add(np.frombuffer(data, history.PAIR).copy(), player)

    def pairs_of(self, player: int) -> Array:
        """One player's history: a `history.PAIR` for each item that they have met."""
        return self._history.pairs([player])

    def frozen(self) -> dict[str, Any]:
        return {"traits": packed(self.items.used)}

    def thaw(self, state: Mapping[str, Any]) -> None:
        items = unpacked(state["traits"], ITEM, self.items.count, "items")
        require_no_negatives("items", *(items[name] for name in ("precision", "trials", "timed")))
        self.items.rows[: len(items)] = items
        self.retire([], True)

    def state(self, players: Array) -> dict[str, Any]:
        return self.frozen() | {"histories": packed(self._history.pairs(players.tolist()))}

    def resume(self, state: Mapping[str, Any], players: int) -> None:
        self.thaw(state)
        pairs = unpacked(state["histories"], history.PAIR, None, "players' histories")
        history.require_sound(pairs, players, self.items.count)
        self._history.add(pairs, 0)


def asymptotes(values: Values) -> tuple[Banked, Banked]:
    """Return the mean score of guessing, and the ceiling."""
    (guessing,), (slip,) = values.each["guessing"], values.each["slip"]
    return guessing, 1 - (1 - guessing) * slip


def _mean(values: Values, expected: _Expected) -> tuple[Banked, Banked]:
    """Return the mean score, by MacKay's (1992) approximation, and its derivative by the log-odds."""
    (guessing, ceiling), damping = asymptotes(values), (1 + math.pi / 8 * expected.variance) ** -0.5
    height = response.sigmoid(damping * expected.log_odds, namespace(damping))
    rise = (ceiling - guessing) * height
    return guessing + rise, rise * (1 - height) * damping
