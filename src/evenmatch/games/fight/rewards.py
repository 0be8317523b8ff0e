"""What a learner is paid for one tick of the fight. docs/opponents.md gives the reasons."""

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


def check(name: str, band: Band) -> None:
    if name not in NAMES:
        raise unknown("reward", name, NAMES)
    band.inside(Band(-rules.HEALTH, rules.HEALTH), "since health is 0..100")
    if name == "bcr" and band.low != 0:
        raise InputError(f"the paper's reward needs a band 0:BC, not {band}: choose the reward 'balance'")


def reward(name: str, band: Band, before: Fight, after: Fight, xp: Namespace = np) -> Array:
    """The whole reward called `name`, for the environments."""
    if name == "bcr":
        earned = bcr(after.lead, band.high, rules.HEALTH, xp)
    elif name == "win":
        earned = win(before.lead, after.lead, after.over, BALANCE.scale, xp)
    else:
        earned = BALANCE(before.lead, after.lead, after.over, band.low, band.high, xp) + liveliness(
            before, after, band.high, xp
        )
    return earned + stamina_term(after, xp)


def stamina_term(after: Fight, xp: Namespace = np) -> Array:
    """From 0, with the stamina for a kick, to −0.3 with none. It is 0 when the option is off."""
    return -0.3 * xp.maximum(1 - after.own.stamina / rules.KICKING.stamina, 0)


def _walks(move: Array) -> Array:
    return (move == rules.FORWARD) | (move == rules.BACKWARD)


def liveliness(before: Fight, after: Fight, high: Array, xp: Namespace = np, hesitant: Array = False) -> Array:
    """The fight's own term: what makes a real fight, and cannot be told from the lead. Being hit is never paid.

    A `hesitant` fighter need only keep the round from going dead.
    """
    own = after.own
    damage = before.other.health - after.other.health
    passive = before.other.move <= rules.BACKWARD
    landed = damage * (after.lead <= high)
    # As a share of the player's last health, or a knockout would be the way out of a band that they never reach.
    overshot = (damage - landed) / xp.maximum(before.other.health, 1)
    swung_at_air = rules.starts_attack(own) & (own.quiet > 0)
    # A lull counts from its first tick, so the tick that makes it one carries a lump.
    lull = 0.3 * (own.quiet > LULL_TICKS) + 4.0 * (own.quiet == LULL_TICKS + 1)
    walked_briefly = _walks(before.own.move) & (before.own.age < 3)
    twitched = walked_briefly & (own.move != before.own.move) & (_walks(own.move) | (own.move == rules.IDLE))
    ran_out_the_clock = after.over & xp.logical_not(after.knockout)
    stood_for_it = (own.health < before.own.health) & (
        (before.own.move == rules.IDLE) | (before.own.move == rules.FORWARD)
    )
    reeling = (own.habits[rules.REEL] + after.other.habits[rules.REEL]) / rules.HABIT_FULL
    # At the band's top it can only wait to be hit, and a croucher waits too: so one who never lands is fought anyway.
    stand_off = (after.lead + rules.PUNCHING.damage > high) * after.other.habits[rules.DUCK] / rules.HABIT_FULL
    return (
        0.3 * landed
        - 2500.0 * overshot * passive
        - 3.0 * stood_for_it
        - (1.2 + 12 * stand_off) * xp.maximum(1 - reeling / xp.where(hesitant, 0.04, 0.08), 0)
        - 1.5 * swung_at_air
        - xp.where(hesitant, 0, lull)
        - 0.04 * ((own.move == rules.IDLE) | (own.move == rules.DUCK))
        - 0.3 * twitched
        - 20.0 * ran_out_the_clock
    )
