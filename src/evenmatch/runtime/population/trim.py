"""Holding a band near 0 or 1, where a small error in the model's curve is a large one in the rate of failures.

There the model aims only as far as it can be trusted, for a player who is taken to be weaker or stronger than they are.
That offset is trimmed by how far their scores have been from the band's middle: integral control.
"""

import numpy as np

from evenmatch.core.band import Band
from evenmatch.runtime.controllers.controller import Limit, log_odds, rarity, score_limit
from evenmatch.runtime.population.columns import Column, namespace
from evenmatch.runtime.population.model import ChoosingModel, Situation
from evenmatch.runtime.population.player import PlayerRecord

_TRUSTED = Band(0.2, 0.9)
"""The mean scores at which the model may aim."""
_GAIN = 0.3
"""Log-odds for one point of score."""
_OVERSHOOT = 1.0
"""How many log-odds the trim may go on past an end of the game, so that one lucky trial does not hide the limit."""


def steered(model: ChoosingModel, now: Situation, band: Band, more: float = 0) -> tuple[Situation, float]:
    """Return one player as the model should see them, if `more` log-odds stronger still, and the score to aim at."""
    if rarity(band) == 1:
        return now, band.middle
    aim = min(max(band.middle, _TRUSTED.low), _TRUSTED.high)
    offset = log_odds(aim) - log_odds(band.middle) + now.player.trim * (now.player.aim == band.middle) + more
    return now._replace(belief=now.belief._replace(mean=now.belief.mean + offset / model.slopes(now.values))), aim


def limit(model: ChoosingModel, now: Situation, band: Band, more: float = 0) -> Limit:
    """Return the end of the game at which one player is still expected beyond the band, if any."""
    now, aim = steered(model, now, band, more)
    return score_limit(band, *(mean + (band.middle - aim) for mean in model.extremes(now)))


def awaiting_score(model: ChoosingModel, now: Situation, band: Band, record: np.void) -> np.void:
    """Note in one player's stored `record` that their next trial was chosen for `band`, and return it."""
    if rarity(band) == 1:
        record["may_fall"] = record["may_rise"] = 0
        return record
    record["may_fall"] = limit(model, now, band, _OVERSHOOT) != "easiest"
    record["may_rise"] = limit(model, now, band, -_OVERSHOOT) != "hardest"
    record["trim"], record["aim"] = record["trim"] * (record["aim"] == band.middle), band.middle
    return record


def add_score(player: PlayerRecord, score: Column) -> None:
    """Move the trim, if this score was awaited."""
    step = _GAIN * (score - player.aim)
    player.trim = player.trim + step * namespace(score).where(step < 0, player.may_fall, player.may_rise)
    player.may_fall = player.may_rise = 0.0
