"""The script behind the training players who stop every attack and punish it, faster than a person could.

An exploiter plays much like this. Against a wall every attack loses, so a fighter learns to stop repeating one.
"""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.noise import uniform
from evenmatch.games.fight import rules
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, KICKING, PUNCH, PUNCHING, Fight


class Wall(NamedTuple):
    """Arrays [fights]."""

    reaction: Array
    dwell: Array
    """While it waits, it draws a new action after this many ticks."""
    up_to_idle: Array
    """With the next two, the running sum of its chances to draw idle, forward and backward. The rest is duck."""
    up_to_forward: Array
    up_to_backward: Array
    eagerness: Array
    """Its chance, per tick within reach, of attacking unprovoked."""


def act(wall: Wall, fight: Fight, seed: Array, xp: Namespace = np) -> Array:
    """The action [fights] of `fight.own`. A later rule overrides an earlier one."""
    reaction = xp.asarray(wall.reaction, xp.int32)
    seen = rules.glimpse(fight.other, reaction)
    gap, age = rules.STAGE - fight.own.room - seen.room, seen.age + reaction
    close, near = gap <= PUNCHING.reach, gap <= KICKING.reach
    (whim,), (eager,) = (
        uniform(seed, fight.tick // xp.asarray(wall.dwell, xp.int32), [0], xp),
        uniform(seed, fight.tick, [1], xp),
    )
    action = sum(1 * (whim > edge) for edge in (wall.up_to_idle, wall.up_to_forward, wall.up_to_backward))
    action = xp.where(near & (eager < wall.eagerness), xp.where(close, PUNCH, KICK), action)

    to_land, to_recover = rules.by_attack(seen.move, "lands") - age, rules.by_attack(seen.move, "ticks") - age
    punishment = xp.where(near & (to_recover >= KICKING.lands - 2), KICK, xp.where(close, PUNCH, FORWARD))
    action = xp.where(to_recover >= PUNCHING.lands - 1, punishment, action)
    escape = xp.where(close & (to_land >= PUNCHING.lands), PUNCH, xp.where(near, BACKWARD, IDLE))
    return xp.where(to_land >= 0, xp.where(seen.move == PUNCH, DUCK, escape), action)


def population(size: int, rng: np.random.Generator) -> Array:
    """A table of them, with every way of waiting."""
    chances = np.cumsum(rng.dirichlet([0.7, 1, 1, 0.7], size), axis=1)[:, :3]
    walls = (
        rng.choice([1, 2, 2, 3], size),
        rng.choice([1, 1, 2, 4, 8], size),
        *chances.T,
        rng.choice([0, 0, 0.003, 0.02], size),
    )
    return np.column_stack(walls).astype(np.float32)
