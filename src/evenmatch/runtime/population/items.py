"""The response model of a bank of items.

The log-odds of `response`'s curve are discrimination × skill − difficulty, plus what the player's history with the item
adds. An item's difficulty may differ on repeats. What is believed of both sides is
Gaussian, and a trial updates them as an extended Kalman filter does. So a step shrinks with what is known, and a
forecast allows for what is not: ratings do not spread, as Elo's do when they choose the items.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.runtime import response
from evenmatch.runtime.population import history, influence, skill
from evenmatch.runtime.population.model import ResponseModel, Situation, Trials, Update, score_forecast
from evenmatch.runtime.population.parameters import Prior, Priors, Values, shares, sizes
from evenmatch.runtime.population.records import NUMBER, Records, packed, record_type, require_no_negatives, unpacked
from evenmatch.runtime.population.skill import SkillBelief

DIFFICULTY, DISCRIMINATION, ON_REPEATS = range(3)
"""An item's traits. The last two are differences from the usual."""
_ITEM = record_type(
    {
        "precision": (3,),
        "pull": (3,),
        **dict.fromkeys(("trials", "scores", "timed", "log_seconds", "retired"), ()),
        "lately": (2,),
    }
)
"""`precision` and `pull` are the natural parameters of the evidence, to which the prior is added when they are read."""
_CANDIDATES, _RESTED = 180, 50
_EXPLORING, _CURIOSITY, _CROWDING, _NOISE = 0.05, 0.35, 0.008, 0.004
_FAR, _WORTH_OF_REST = 0.45, 0.5
"""If every rested item's mean score is this far from the aim, a rest is worth no more than so many log-odds."""
_PLAUSIBLE, _WARINESS = 2.0, 0.15
_AROUND = np.array([-1.28, -0.52, 0, 0.52, 1.28])
"""The middles of a normal distribution's fifths."""
_ONES, _EVENLY = np.ones(3), np.full(5, 0.2)
_FADE, _LATELY = 0.3, np.array([1 / 50, 1 / 25])


class _Answer(NamedTuple):
    """What is expected of some players' answers to some items: arrays [n, bank]."""

    log_odds: Array
    variance: Array
    discrimination: Array
    loadings: Array
    """[n, bank, 3]: of the log-odds on the item's traits; and then their means and variances."""
    traits: Array
    doubts: Array


class ItemModel(ResponseModel):
    skills, enough_trials = 1, 200_000

    def __init__(self, chance: float | None) -> None:
        self.items, self._history = Records(_ITEM), history.History()
        self._log_seconds = np.zeros(2)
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
        self.items.rows["retired"][items] = retired
        self._open = np.flatnonzero(self.items.used["retired"] == 0)

    def traits(self, values: Values, items: Array) -> tuple[Array, Array]:
        """The means and variances [items, bank, 3]."""
        variance = 1 / (items["precision"][:, None] + values["item_precision"])
        return items["pull"][:, None] * variance, variance

    def _longer(self, items: Array, usual: float) -> Array:
        """By how much the log of each item's seconds is above the `usual`."""
        return (items["log_seconds"] - usual * items["timed"]) / (items["timed"] + 1)

    def _answer(self, now: Situation, items: Array, pairs: Array) -> _Answer:
        values, own, doubt = now.values, now.belief.mean[..., 0], now.belief.covariance[..., 0, 0]
        (traits, doubts), met = self.traits(values, items), pairs["trials"] > 0
        loadings = np.full(traits.shape, -1.0)
        loadings[..., DISCRIMINATION], loadings[~met, :, ON_REPEATS] = own - values["start"].T, 0
        log_odds = own + (loadings * traits).dot(_ONES)
        if np.count_nonzero(met):
            log_odds += history.features(pairs, now.players["clock"]).dot(values["history"].T)
        if self._log_seconds[1]:
            early, always = values["length"].T
            log_odds += self._longer(items, self._log_seconds[0] / self._log_seconds[1])[:, None] * (
                early * doubts[..., DIFFICULTY] + always
            )
        discrimination = 1 + traits[..., DISCRIMINATION]
        variance = discrimination * discrimination * doubt + (loadings * loadings * doubts).dot(_ONES)
        return _Answer(log_odds, variance, discrimination, loadings, traits, doubts)

    def _answer_of(self, now: Situation, player: int, index: Array) -> _Answer:
        return self._answer(now, self.items.rows.take(index), self._history.of_one(player, index.tolist()))

    def predict(self, now: Situation, player: int, difficulty: Array) -> Array:
        return _mean(now.values, self._answer_of(now, player, difficulty))[0][:, 0]

    def extremes(self, now: Situation, player: int) -> tuple[float, float]:
        items = self.items.used
        difficulty = (items["pull"][:, DIFFICULTY] / (items["precision"][:, DIFFICULTY] + 1))[self._open]
        ends = self._open[[difficulty.argmin(), difficulty.argmax()] if len(difficulty) else []]
        means = self.predict(now, player, ends)
        return float(means.max(initial=0)), float(means.min(initial=1))

    def update(self, now: Situation, trials: Trials) -> Update:
        values, belief, _, players, dispersion = now
        index, score = trials.difficulty, trials.score[:, None]
        items, pairs = self.items.rows.take(index), self._history.of(trials.player.tolist(), index.tolist())
        answer = self._answer(now, items, pairs)
        mean, slope = _mean(values, answer)
        noise = mean * (1 - mean)
        gain = slope / (
            noise if dispersion == 1 else dispersion * noise + (1 - dispersion) * slope**2 * answer.variance
        )
        pull, information = gain * (score - mean), gain * slope
        timed, log_seconds = trials.seconds >= 0, np.log(0.1 + np.fmax(trials.seconds, 0))
        allowed = influence.allowance(pairs["trials"], influence.FULL_REPEATS)

        def teach(weight: Array) -> None:
            weight = weight * allowed
            added = self._evidence(items, answer, pull[:, :1], information[:, :1], weight[:, None])
            added["trials"], added["scores"] = trials.weight > 0, (trials.weight > 0) * trials.score
            added["timed"], added["log_seconds"] = weight * timed, weight * timed * log_seconds
            self._log_seconds += added["log_seconds"].sum(), added["timed"].sum()
            self.items.add_to(index, added)

        slowness, shown = np.zeros(len(index)), pull
        if np.count_nonzero(timed):
            usual = (self._log_seconds[0] + log_seconds.dot(timed)) / (self._log_seconds[1] + timed.sum())
            slowness = 2 * np.tanh((log_seconds - usual - self._longer(items, usual)) / 2) * timed
            always, if_right = values["slowness"].T
            shown = pull + slowness[:, None] * (always + score * if_right)
        self._history.record(pairs, trials, players["clock"], mean[:, 0], slowness)
        moves = answer.discrimination * belief.covariance[..., 0, 0]
        shrunk = belief.covariance - (information * moves * moves)[..., None, None]
        after = SkillBelief(belief.mean + (moves * shown)[..., None], shrunk)
        return Update(after, [score_forecast(mean, trials.score, dispersion)], teach)

    def _evidence(self, items: Array, answer: _Answer, pull: Array, information: Array, weight: Array) -> Array:
        """What to add to each item's record, from the `pull` on the log-odds and the `information` of them [n, 1]."""
        loadings, traits, doubts = answer.loadings[:, 0], answer.traits[:, 0], answer.doubts[:, 0]
        own = loadings * loadings * information
        kept = 1 - doubts * own
        added = np.zeros(len(items), _ITEM)
        # Early evidence was weighed against players and parameters that were less known, so it fades.
        precision = own / kept - items["precision"] * (_FADE / (items["trials"] + 10))[:, None]
        added["precision"], added["pull"] = weight * precision, weight * (precision * traits + loadings * pull / kept)
        added["lately"] = weight * (np.concatenate([pull, information], axis=1) - items["lately"] * _LATELY)
        return added

    def choose(self, now: Situation, player: int, aim: float, excluded: Array, rng: np.random.Generator) -> Array:
        """Of some rested items, that which should miss least; but rather a little-used one, or at times a new one."""
        allowed = self._open[~np.isin(self._open, excluded)] if len(excluded) else self._open
        if not len(allowed):
            raise InputError("no item is left to ask for: all are retired or excluded")
        latest = self._history.latest(player, min(len(self._open) // 2, _RESTED))
        if len(allowed) > (count := _CANDIDATES + len(latest)):
            allowed = allowed[rng.choice(len(allowed), count, replace=False, shuffle=False)]
        drawn = set(allowed.tolist())
        resting = [item for item in latest if item not in excluded and not self.items.rows["retired"][item]]
        index = np.array(sorted(drawn.difference(latest)) or resting[-1:])
        answer = self._answer_of(now, player, index)
        # Heeding an item's own doubt in full would keep everyone on the few that happened to be tried first.
        variance = _WARINESS * answer.variance + (1 - _WARINESS) * now.belief.covariance.item()
        heights = response.height(answer.log_odds + np.sqrt(variance) * _AROUND)
        cost = np.abs(response.mean_score(heights, *asymptotes(now.values)) - aim).dot(_EVENLY)
        cost += _CROWDING * np.log1p(self.items.rows["trials"][index]) - rng.gumbel(0, _NOISE, len(index))
        if rng.random() < _EXPLORING:
            # Only an item that may yet turn out to suit this player is worth the risk.
            doubt, aimed = np.sqrt(answer.doubts[:, 0, DIFFICULTY]), np.log((aim + 0.01) / (1.01 - aim))
            cost -= _CURIOSITY * doubt * (np.abs(answer.log_odds[:, 0] - aimed) < _PLAUSIBLE * doubt)
        best = cost.argmin()
        if resting and np.abs(_mean(now.values, answer)[0] - aim).min() > _FAR:
            return self._nearest(now, aim, np.array([*resting, index[best]]))
        return index[best]

    def _nearest(self, now: Situation, aim: float, index: Array) -> Array:
        """Of some items, the latest met first, that which is nearest to the `aim`, or is nearly so and better rested.

        They are compared in log-odds, since the scores of a player who is far from the band differ little. And
        they are compared as if unmet, or failing the easiest would make a harder one seem the easier.
        """
        log_odds = self._answer(now, self.items.rows.take(index), np.zeros(len(index), history.PAIR)).log_odds[:, 0]
        distance = np.abs(log_odds - np.log((aim + 0.01) / (1.01 - aim)))
        return index[(distance + np.linspace(_WORTH_OF_REST, 0, len(index))).argmin()]

    def in_band_at(self, now: Situation, aim: float, deviations: Array) -> Array:
        (mean, covariance), (guessing, ceiling) = now.belief, asymptotes(now.values)
        height = np.clip((aim - guessing) / (ceiling - guessing), 0.02, 0.98)
        return (mean - np.log(height / (1 - height)) + deviations * np.sqrt(covariance)).ravel()

    def forget(self, player: int) -> None:
        self._history.forget(player)

    def shared(self) -> dict[str, Any]:
        return {"log_seconds": packed(self._log_seconds)}

    def resume_shared(self, state: Mapping[str, Any]) -> None:
        self._log_seconds = unpacked(state["log_seconds"], NUMBER, 2, "items")

    def player_bytes(self, player: int) -> bytes:
        return self.pairs_of(player).tobytes()

    def resume_player(self, player: int, data: bytes) -> None:
        self._history.add(np.frombuffer(data, history.PAIR).copy(), player)

    def pairs_of(self, player: int) -> Array:
        """One player's history: a `history.PAIR` for each item that they have met."""
        return self._history.pairs([player])

    def state(self, players: Array) -> dict[str, Any]:
        return {"traits": packed(self.items.used), "histories": packed(self._history.pairs(players.tolist()))}

    def resume(self, state: Mapping[str, Any], players: int) -> None:
        items = self.items.used[:] = unpacked(state["traits"], _ITEM, self.items.count, "items")
        pairs = unpacked(state["histories"], history.PAIR, None, "players' histories")
        require_no_negatives("items", *(items[name] for name in ("precision", "trials", "timed")))
        history.require_sound(pairs, players, len(items))
        self._history.add(pairs, 0)
        self.retire([], True)


def asymptotes(values: Values) -> tuple[Array, Array]:
    guessing = values["guessing"].T
    return guessing, 1 - (1 - guessing) * values["slip"].T


def _mean(values: Values, answer: _Answer) -> tuple[Array, Array]:
    """The mean score, by MacKay's (1992) approximation, and its derivative by the log-odds."""
    (guessing, ceiling), damping = asymptotes(values), 1 / np.sqrt(1 + np.pi / 8 * answer.variance)
    height = response.height(damping * answer.log_odds)
    rise = (ceiling - guessing) * height
    return guessing + rise, rise * (1 - height) * damping
