"""What a learner is paid for one tick of the fight. docs/opponents.md gives the reasons."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band, bcr, hold_reward
from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight import rules
from evenmatch.games.fight.measures import LULL_TICKS
from evenmatch.games.fight.rules import Fight
from evenmatch.games.fight.sides import HEADER

NAMES = ("bcr", "balance", "win")


def check(name: str, band: Band) -> None:
    if name not in NAMES:
        raise unknown("reward", name, NAMES)
    band.inside(Band(-rules.HEALTH, rules.HEALTH), "since health is 0..100")
    if name == "bcr" and band.low != 0:
        raise InputError(f"the paper's reward needs a band 0:BC, not {band}: choose the reward 'balance'")


def reward(name: str, band: Band, before: Fight, after: Fight, low: Array, high: Array, xp: Namespace = np) -> Array:
    """`bcr` is for the one `band`, and `balance` for each fight's own low..high."""
    if name == "bcr":
        earned = bcr(after.lead, band.high, rules.HEALTH, xp)
    else:
        earned = balance(before, after, low, high, xp) if name == "balance" else win(before, after, xp)
    return earned + stamina_term(after, xp)


def stamina_term(after: Fight, xp: Namespace = np) -> Array:
    """From 0, with the stamina for a kick, to −0.3 with none. It is 0 when the option is off."""
    return -0.3 * xp.maximum(1 - after.own.stamina / rules.KICKING.stamina, 0)


def _walks(move: Array) -> Array:
    return (move == rules.FORWARD) | (move == rules.BACKWARD)


def balance(before: Fight, after: Fight, low: Array, high: Array, xp: Namespace = np) -> Array:
    """Hold the band low..high, in a real fight. There is no bonus for being hit."""
    own = after.own
    landed = (before.other.health - after.other.health) * (after.lead <= high)
    swung_at_air = rules.starts_attack(own) & (own.quiet > 0)
    # A lull counts from its first tick, so the tick that makes it one carries a lump.
    lull = 0.3 * (own.quiet > LULL_TICKS) + 4.0 * (own.quiet == LULL_TICKS + 1)
    walked_briefly = _walks(before.own.move) & (before.own.age < 3)
    twitched = walked_briefly & (own.move != before.own.move) & (_walks(own.move) | (own.move == rules.IDLE))
    ran_out_the_clock = after.over & xp.logical_not(after.knockout)
    return (
        4.0 * hold_reward(after.lead, low, high, HEADER.lead_scale, xp)
        + 0.3 * landed
        - 1.5 * swung_at_air
        - lull
        - 0.04 * ((own.move == rules.IDLE) | (own.move == rules.DUCK))
        - 0.12 * twitched
        - 20.0 * ran_out_the_clock
    )


def win(before: Fight, after: Fight, xp: Namespace = np) -> Array:
    """Every point of lead gained, and a prize for the round."""
    return after.lead - before.lead + 20.0 * after.over * xp.sign(after.lead)
