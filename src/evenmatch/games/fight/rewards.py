"""What a learner is paid for one tick of the fight."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band, bcr
from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight import rules
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.measures import LULL_TICKS
from evenmatch.games.fight.rules import Fight
from evenmatch.opponents.reward import Balance, win

NAMES = ("bcr", "balance", "win")
BALANCE = Balance(scale=HEADER.lead_scale, hold=4, towards=0, final=0)
_RECENT_REELING = 0.08
"""The share of the last few seconds that both fighters together spend reeling, in a lively fight."""
_HESITANT_REELING = 0.04
"""The same for a hesitant fighter, who need only keep the round from going dead."""


class Liveliness(NamedTuple):
    """The weights of what makes a real fight, and cannot be told from the lead. All but the first are penalties."""

    damage: float = 0.3
    """For each point dealt that does not overshoot the band. Being hit is never paid."""
    overshot: float = 2500.0
    """Times the share of a passive player's health that a hit above the band takes. So a knockout is no way out."""
    stood_for_it: float = 3.0
    """For being hit while standing or walking in. So it gives points away by attacks that miss."""
    few_hits: float = 1.2
    """At most, for each tick at which there has been too little reeling."""
    stand_off: float = 12
    """At most so much more against a croucher, at the band's top. Both would wait, so it has to fight anyway."""
    swung_at_air: float = 1.5
    lull: float = 0.3
    """For each tick of a lull."""
    lull_begun: float = 4.0
    """A lull counts from its first tick, so the tick that makes it one carries this too."""
    waiting: float = 0.04
    """For each tick spent standing or ducking."""
    twitch: float = 0.3
    """For breaking off a walk of under three ticks."""
    ran_out_the_clock: float = 20.0


_WEIGHT = Liveliness()


def check(name: str, band: Band) -> None:
    """Raise `InputError` unless there is a reward called `name` that can hold this band."""
    if name not in NAMES:
        raise unknown("reward", name, NAMES)
    band.inside(Band(-rules.HEALTH, rules.HEALTH), "since health is 0..100")
    if name == "bcr" and band.low != 0:
        raise InputError(f"the paper's reward needs a band 0:BC, not {band}: choose the reward 'balance'")


def reward(name: str, band: Band, before: Fight, after: Fight, xp: Namespace = np) -> Array:
    """Return the whole reward called `name`, for the environments."""
    if name == "bcr":
        earned = bcr(after.lead, band.high, rules.HEALTH, xp)
    elif name == "win":
        earned = win(before.lead, after.lead, after.over, BALANCE.scale, xp)
    else:
        held = BALANCE(before.lead, after.lead, after.over, band.low, band.high, xp)
        earned = held + liveliness(before, after, band.high, xp)
    return earned + stamina_term(after, xp)


def stamina_term(after: Fight, xp: Namespace = np) -> Array:
    """Return a penalty from 0, with the stamina for a kick, to −0.3 with none. It is 0 when the option is off."""
    return -0.3 * xp.maximum(1 - after.own.stamina / rules.KICKING.stamina, 0)


def _walks(move: Array) -> Array:
    return (move == rules.FORWARD) | (move == rules.BACKWARD)


def liveliness(before: Fight, after: Fight, high: Array, xp: Namespace = np, hesitant: Array = False) -> Array:
    """Return the fight's own term, for a band with this `high` end. A `hesitant` fighter pays nothing for a lull."""
    own = after.own
    damage = before.other.health - after.other.health
    passive = before.other.move <= rules.BACKWARD
    landed = damage * (after.lead <= high)
    overshot = (damage - landed) / xp.maximum(before.other.health, 1)
    swung_at_air = rules.starts_attack(own) & (own.quiet > 0)
    lull = _WEIGHT.lull * (own.quiet > LULL_TICKS) + _WEIGHT.lull_begun * (own.quiet == LULL_TICKS + 1)
    walked_briefly = _walks(before.own.move) & (before.own.age < 3)
    twitched = walked_briefly & (own.move != before.own.move) & (_walks(own.move) | (own.move == rules.IDLE))
    ran_out_the_clock = after.over & xp.logical_not(after.knockout)
    unwary = (before.own.move == rules.IDLE) | (before.own.move == rules.FORWARD)
    reeling = (own.habits[rules.REEL] + after.other.habits[rules.REEL]) / rules.HABIT_FULL
    stand_off = (after.lead + rules.PUNCHING.damage > high) * after.other.habits[rules.DUCK] / rules.HABIT_FULL
    few_hits = xp.maximum(1 - reeling / xp.where(hesitant, _HESITANT_REELING, _RECENT_REELING), 0)
    return (
        _WEIGHT.damage * landed
        - _WEIGHT.overshot * overshot * passive
        - _WEIGHT.stood_for_it * ((own.health < before.own.health) & unwary)
        - (_WEIGHT.few_hits + _WEIGHT.stand_off * stand_off) * few_hits
        - _WEIGHT.swung_at_air * swung_at_air
        - xp.where(hesitant, 0, lull)
        - _WEIGHT.waiting * ((own.move == rules.IDLE) | (own.move == rules.DUCK))
        - _WEIGHT.twitch * twitched
        - _WEIGHT.ran_out_the_clock * ran_out_the_clock
    )
