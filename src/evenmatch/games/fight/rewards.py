"""What a learner is paid for one tick of the fight."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band, bcr
from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight import rules
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.rules import Fight
from evenmatch.opponents.reward import Balance, win

NAMES = ("bcr", "balance", "win")
_BALANCE = Balance(HEADER.lead_scale)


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
        earned = win(before.lead, after.lead, after.over, HEADER.lead_scale, xp)
    else:
        earned = _BALANCE(before.lead, after.lead, after.over, band.low, band.high, xp)
    return earned + stamina_term(after, xp)


def stamina_term(after: Fight, xp: Namespace = np) -> Array:
    """Return a penalty from 0, with the stamina for a kick, to −0.3 with none. It is 0 when the option is off."""
    return -0.3 * xp.maximum(1 - after.own.stamina / after.rules.kick.stamina, 0)
