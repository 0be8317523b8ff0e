"""The response model of a bank of items.

The log-odds of `response`'s curve are discrimination × skill − difficulty, plus what the player's history with the item
adds. The skill is that in the item's topics, and its difficulty may differ on repeats. What is believed of both sides
is Gaussian, and a trial updates them as an extended Kalman filter does. So a step shrinks with what is known, and a
forecast allows for what is not: ratings do not spread, as Elo's do when they choose the items.
"""

import math
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.runtime import response
from evenmatch.runtime.population import descriptions, history, influence, skill, topics
from evenmatch.runtime.population.columns import Banked, Column, column_of, estimate_of, namespace
from evenmatch.runtime.population.history import Pair
from evenmatch.runtime.population.item import DIFFICULTY, DISCRIMINATION, ON_REPEATS, ItemRecord
from evenmatch.runtime.population.item_tables import ItemTables
from evenmatch.runtime.population.model import Situation, Trials, Update, score_forecast
from evenmatch.runtime.population.parameters import Prior, Priors, Values, shares, sizes
from evenmatch.runtime.population.skill import SkillBelief
from evenmatch.runtime.population.topics import Offset

_RESTED = 50
"""A player's latest items are not asked for again: so many, or half of a smaller bank."""
_RECALLED = 2_000
"""Those of a topic are looked for among so many of their latest."""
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
"""The share of the doubt of an item or a topic that is heeded. All would keep everyone on the few tried first."""
_FAR = 0.45
"""If every rested item would miss by so much, a resting one may be repeated."""
_WORTH_OF_REST = 0.5
"""A full rest is then worth no more than so many log-odds."""
_LEAST_NOISE = 0.05
"""The least share of an answer's variance that is put down to luck."""
FIFTHS = np.array([-1.28, -0.52, 0, 0.52, 1.28])[:, None]
"""The middles of a normal distribution's fifths, over which a miss is averaged."""
_EVENLY = np.full(len(FIFTHS), 1 / len(FIFTHS))


class Expected(NamedTuple):
    """What is expected of some answers."""

    log_odds: Banked
    variance: Banked
    """Of the log-odds."""
    discrimination: Banked
    advantage: Banked
    """The player's skill, less a typical newcomer's."""
    doubt: Banked
    """The variance of the item's difficulty."""
    item: ItemRecord
    start: Banked
    """What the item's difficulty would be taken to be, had nobody answered it."""
    offsets: list[Offset]
    """For the item's first topic, its second, and so on."""
    loading: Banked
    """How much the skill in those rises, when that in the whole game rises by 1."""
    own_doubt: Banked
    """The variance of the skill in those."""


class ItemModel(ItemTables):
    """`chance` is the score of guessing, if it is known."""

    skills, enough_trials = 1, 200_000
    newer_parameters = sum(len(prior.means) for prior in (*topics.PRIORS.values(), *descriptions.PRIORS.values()))

    def __init__(self, chance: float | None) -> None:
        super().__init__()
        means, deviations = zip(*history.WEIGHTS.values(), strict=True)
        self.priors: Priors = {
            **skill.priors(1, start=0.6, spread=1.0),
            "item_precision": sizes([1.1**-2, 0.15**-2, 0.25**-2], 1.0),
            "history": Prior(means, deviations),
            "slowness": Prior([0.0, 0.0], 0.4),
            "length": Prior([0.0, 0.0], (2.0, 0.3)),
            "guessing": shares([0.01], 1.2) if chance is None else shares([max(chance, 1e-4)], 1e-3),
            "slip": shares([0.01], 1.0),
            **topics.PRIORS,
            **descriptions.PRIORS,
        }

    def start(self, index: Array, values: Values) -> Banked:
        """Return the mean of the prior of each item's difficulty."""
        return self.descriptions.start(index, values)

    def items_in(self, difficulty: Array) -> Array:
        """Return the index of each difficulty's item."""
        return difficulty

    def _harder_by(self, values: Values, difficulty: Array) -> Banked:
        """Return the log-odds that each difficulty takes away, beside its item's."""
        return 0.0

    def expected(self, now: Situation, index: Array, pair: Pair | None = None) -> Expected:
        """Of each player with their own item, or of one with all. By default, `pair` is their true history."""
        values, item = now.values, ItemRecord.of(self.items.read(index))
        pair = self.pair_of(now, index) if pair is None else pair
        offsets = self.topics.offsets(now, *self.descriptions.topics_of(index)) if self.descriptions.names else []
        (own, own_doubt), loading, start = now.belief, 1.0, self.start(index, values)
        if offsets:
            own = own + sum(one.share * (one.mean + one.practice) for one in offsets)
            loading = 1 - sum(one.share * one.tie for one in offsets)
            own_doubt = loading * loading * own_doubt + sum(one.share**2 * one.variance for one in offsets)
        difficulty, doubt = item.trait(DIFFICULTY, values, start)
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
        return Expected(log_odds, variance, discrimination, advantage, doubt, item, start, offsets, loading, own_doubt)

    def predict(self, now: Situation, difficulty: Array) -> Array:
        expected = self.expected(now, self.items_in(difficulty))
        return np.ravel(mean_score(now.values, expected, self._harder_by(now.values, difficulty))[0])

    def extremes(self, now: Situation) -> tuple[float, float]:
        if not len(index := self._open if now.among is None else now.among):
            return 0.0, 1.0
        items, start = self.items.used, self.start(index, now.values)
        difficulty = (items["pull"][:, DIFFICULTY][index] + start) / (items["precision"][:, DIFFICULTY][index] + 1)
        means = self.predict(now, index[[difficulty.argmin(), difficulty.argmax()]])
        return float(means.max()), float(means.min())

    def update(self, now: Situation, trials: Trials) -> Update:
        values, dispersion, score = now.values, now.dispersion, column_of(trials.score)
        pair = self.pair_of(now, index := self.items_in(trials.difficulty))
        item = (expected := self.expected(now, index, pair)).item
        mean, slope = mean_score(values, expected, self._harder_by(values, trials.difficulty))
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
        after = pair.after(score, estimate_of(mean), slowness, now.player.clock)
        self._history.record(now.index, index, after.columns())

        def teach(weight: Column) -> None:
            weight = weight * influence.allowance(pair.trials, influence.FULL_REPEATS)
            loadings = -1.0, estimate_of(expected.advantage), -1.0 * (pair.trials > 0)
            start, pulled, informed = map(estimate_of, (expected.start, pull, information))
            added = item.evidence(values, start, loadings, pulled, informed, weight)
            counted = 1.0 * (column_of(trials.weight) > 0)
            times = {"timed": weight * timed, "log_seconds": weight * log_seconds}
            self._add_to_items(index, added._replace(trials=counted, scores=counted * score, **times))
            for offset in expected.offsets:
                self.topics.teach(now, offset, weight * pulled, weight * informed)
            self._log_seconds[0] += xp.sum(times["log_seconds"])
            self._log_seconds[1] += xp.sum(times["timed"])

        own, own_doubt = now.belief
        moves = expected.discrimination * expected.loading * own_doubt
        self._follow_topics(now, expected, shown, information, moves)
        belief = SkillBelief(own + moves * shown, own_doubt - information * moves * moves)
        return Update(belief, [score_forecast(mean, score, dispersion)], teach)

    def _follow_topics(
        self, now: Situation, expected: Expected, pull: Banked, information: Banked, moves: Banked
    ) -> None:
        """Add an answer to the offset in each of its topics. The skill `moves` so far for each unit of its `pull`."""
        for offset in expected.offsets:
            known = expected.loading**2 * now.belief.covariance + offset.share**2 * offset.variance
            slope = estimate_of(expected.discrimination)
            doubt = 1 / (estimate_of(information) * slope * slope + 1e-9)
            noise = namespace(doubt).maximum(doubt - estimate_of(known), _LEAST_NOISE * doubt)
            self.topics.learn(now, offset, estimate_of(pull) * slope * doubt, noise, estimate_of(moves * pull))

    def _miss(self, values: Values, log_odds: Array, aim: float) -> Array:
        """Return how far from `aim` the score is expected to be [n], from the `FIFTHS` of its `log_odds` [5, n]."""
        guessing, ceiling = asymptotes(values)
        return (ceiling - guessing) * _EVENLY.dot(
            abs(response.height(log_odds) - (aim - guessing) / (ceiling - guessing))
        )

    def choose(self, now: Situation, aim: float, excluded: Array, rng: np.random.Generator) -> Array:
        """Of some rested items, that which should miss least; but rather a little-used one, or at times a new one."""
        offered, player = self._open if now.among is None else now.among, now.index.item()
        allowed = offered[~np.isin(offered, excluded)] if len(excluded) else offered
        if not len(allowed):
            raise InputError("no item is left to ask for: all are retired or excluded")
        rest = min(len(offered) // 2, _RESTED)
        if now.among is None:
            latest = self.latest(player, rest)
        else:
            own = set(offered.tolist())
            latest = [item for item in self.latest(player, _RECALLED) if item in own][:rest]
        index = self._candidates(allowed, latest, excluded, rng)
        item = (expected := self.expected(now, index)).item
        variance = _WARINESS * expected.variance + (1 - _WARINESS) * now.belief.covariance
        miss = self._miss(now.values, expected.log_odds + np.sqrt(variance) * FIFTHS, aim)
        cost = miss + _CROWDING * np.log1p(item.trials) - rng.gumbel(0, _NOISE, len(index))
        aimed = math.log((aim + 0.01) / (1.01 - aim))
        if rng.random() < _EXPLORING:
            doubt = np.sqrt(expected.doubt)
            cost -= _CURIOSITY * doubt * (np.abs(np.ravel(expected.log_odds) - aimed) < _PLAUSIBLE * doubt)
        best = cost.argmin()
        if miss[best] > _FAR and miss.min() > _FAR:
            return self._nearest(now, aimed, [*self._askable(latest, excluded), index[best]])
        return index[best]

    def _candidates(self, allowed: Array, resting: list[int], excluded: Array, rng: np.random.Generator) -> Array:
        """Return some `allowed` items that are not `resting`, or if none is left, the one that has rested longest."""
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
        log_odds = self.expected(now, np.array(index), history.UNMET).log_odds
        return index[(np.abs(log_odds - aimed) + np.linspace(_WORTH_OF_REST, 0, len(index))).argmin()]

    def in_band_at(self, now: Situation, aim: float, deviations: Array) -> Array:
        (mean, covariance), (guessing, ceiling) = now.belief, asymptotes(now.values)
        height = np.clip((aim - guessing) / (ceiling - guessing), 0.02, 0.98)
        return (mean - np.log(height / (1 - height)) + deviations * np.sqrt(covariance)).ravel()


def asymptotes(values: Values) -> tuple[Banked, Banked]:
    """Return the mean score of guessing, and the ceiling."""
    (guessing,), (slip,) = values.each["guessing"], values.each["slip"]
    return guessing, 1 - (1 - guessing) * slip


def mean_score(values: Values, expected: Expected, harder: Banked) -> tuple[Banked, Banked]:
    """Return the mean score if it is so many log-odds `harder`, and its derivative by those (MacKay 1992)."""
    (guessing, ceiling), damping = asymptotes(values), (1 + math.pi / 8 * expected.variance) ** -0.5
    damped = damping * (expected.log_odds - harder)
    height = response.sigmoid(damped, namespace(damped))
    rise = (ceiling - guessing) * height
    return guessing + rise, rise * (1 - height) * damping
