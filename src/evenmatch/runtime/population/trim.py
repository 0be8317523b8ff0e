"""Holding a band near 0 or 1, where a small error in the model's curve is a large one in the rate of failures.

There the model aims only as far as it can be trusted, for a player who is taken to be weaker or stronger than they are.
That offset is trimmed by how far their scores have been from the band's middle: integral control.
"""

import math
from typing import Literal

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.runtime.controllers.controller import rarity
from evenmatch.runtime.population.model import ResponseModel, Situation

FIELDS: dict[str, tuple[int, ...]] = {"trim": (), "aim": (), "may_fall": (), "may_rise": ()}
"""Of a player's record: the trim in log-odds, the mean score that it holds, and how the next score may move it."""
_TRUSTED = Band(0.2, 0.9)
_GAIN = 0.3
"""Log-odds for one point of score."""
_OVERSHOOT = 1.0
"""How many log-odds the trim may go on past an end of the game, so that one lucky trial does not hide the limit."""


def _log_odds(share: float) -> float:
    return math.log((share + 1e-4) / (1 - share + 1e-4))


def steered(model: ResponseModel, now: Situation, band: Band, more: float = 0) -> tuple[Situation, float]:
    """One player as the model should see them, if `more` log-odds stronger still; and the mean score to aim at."""
    if rarity(band) == 1:
        return now, band.middle
    aim, record = min(max(band.middle, _TRUSTED.low), _TRUSTED.high), now.players[0]
    offset = _log_odds(aim) - _log_odds(band.middle) + record["trim"] * (record["aim"] == band.middle) + more
    return now._replace(belief=now.belief._replace(mean=now.belief.mean + offset / model.slopes(now.values))), aim


def limit(
    model: ResponseModel, now: Situation, player: int, band: Band, more: float = 0
) -> Literal["easiest", "hardest"] | None:
    """The end of the game at which the player is still expected beyond the band."""
    now, aim = steered(model, now, band, more)
    easiest, hardest = (mean + (band.middle - aim) for mean in model.extremes(now, player))
    return "easiest" if easiest < band.low else "hardest" if hardest > band.high else None


def await_score(model: ResponseModel, now: Situation, player: int, band: Band, record: np.void) -> None:
    """Note in the player's `record` that their next trial was chosen for `band`."""
    if rarity(band) == 1:
        record["may_fall"] = record["may_rise"] = 0
        return
    record["may_fall"] = limit(model, now, player, band, _OVERSHOOT) != "easiest"
    record["may_rise"] = limit(model, now, player, band, -_OVERSHOOT) != "hardest"
    record["trim"], record["aim"] = record["trim"] * (record["aim"] == band.middle), band.middle


def add_scores(players: Array, score: Array) -> None:
    """Move the trim of those `players` whose score was awaited."""
    step = _GAIN * (score - players["aim"])
    players["trim"] += step * np.where(step < 0, players["may_fall"], players["may_rise"])
    players["may_fall"] = players["may_rise"] = 0
