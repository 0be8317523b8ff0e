"""The script that a designer would write in place of a trained opponent.

It sees what the shipped opponent sees, as late. `tools/tune_rubber_band.py` chose its numbers.
"""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.fight import observation
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, PUNCH
from evenmatch.games.fight.versions import NEWEST
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.tendency import Noise
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy.actions import masked

_PUNCH, _KICK = NEWEST.punch, NEWEST.kick
"""What it needs to know of them is the same in every version of the rules."""


class RubberBandRules(NamedTuple):
    """The script's numbers."""

    attack_below: float = 1.0
    """It attacks while a hit would leave the lead at or below this share of the way up the band."""
    guard_below: float = 1.0
    """It guards while the lead is at or below this share of the way up the band, or a hit would take it out."""
    eagerness: float = 0.03
    """Chance, per tick, of an attack when it wants one and is within reach."""
    kicks: float = 1.0
    """Chance, per tick, of a kick from where a punch would not reach."""
    waits_at: int = 100
    """The gap that it keeps while it does not want to attack."""


class RubberBand(Agent):
    """Attacks while it is low in the band, and guards until it is high."""

    def __init__(self, tuning: RubberBandRules = RubberBandRules()) -> None:  # noqa: B008
        super().__init__("rubber-band", HEADER)
        self.tuning = tuning

    @property
    def has_dials(self) -> bool:
        return True

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Array:
        tuning, lead, (low, high, _), draw = self.tuning, step.lead, goal, noise(1)[..., 0]
        seen = dict(zip(observation.NAMES, step.observation.T, strict=True))
        close, near = seen["seen_punch_margin"] > 0, seen["seen_kick_margin"] > 0
        punched, kicked = ((seen["seen_threat"] > 0) & (seen[move] > 0) for move in ("seen_punch", "seen_kick"))
        lands_in = xp.round(seen["seen_lands_in"] * observation.LONGEST_WIND_UP)

        gap = seen["seen_gap"] * observation.NEAR
        action = xp.where(gap > tuning.waits_at + 8, FORWARD, xp.where(gap < tuning.waits_at - 8, BACKWARD, IDLE))
        aim = low + tuning.attack_below * (high - low)
        may_kick = lead + _KICK.damage <= aim
        kick = may_kick & near & xp.where(close, seen["seen_duck"] > 0, draw < tuning.kicks)
        punch = (draw < tuning.eagerness) | (seen["seen_busy_for"] > 0)
        attack = xp.where(kick, KICK, xp.where(close, xp.where(punch, PUNCH, IDLE), FORWARD))
        action = xp.where((lead + _PUNCH.damage <= aim) | (lead < low), attack, action)

        guards = lead <= low + tuning.guard_below * (high - low)
        interrupts = close & (lands_in >= _PUNCH.lands) & (lead + _PUNCH.damage <= high)
        stops_kick = kicked & (guards | (lead - _KICK.damage < low))
        ducks = punched & (guards | (lead - _PUNCH.damage < low))
        action = xp.where(stops_kick, xp.where(interrupts, PUNCH, BACKWARD), action)
        wanted = self.header.actions.one_hot(xp.where(ducks, DUCK, action)[..., None])
        return xp.argmax(masked(1.0 * wanted, step.mask, xp), axis=-1)[..., None]
