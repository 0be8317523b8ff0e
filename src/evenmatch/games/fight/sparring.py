"""The scripts that spar with a fighter in the league. In each, a later rule overrides an earlier one."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.noise import uniform
from evenmatch.games.fight import rules
from evenmatch.games.fight.players import Scripted
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, KICKING, PUNCH, PUNCHING, Fight

_ANYWHERE, _NEVER = rules.STAGE, 0


class Habit(NamedTuple):
    """How a player with one habit plays: arrays [fights]. Gaps are in centimetres, and times in ticks."""

    reaction: Array
    waits: Array
    """Its action when nothing else applies."""
    closes_to: Array
    """It walks forward while the gap is more than this."""
    reach: Array
    """It attacks unprovoked while the gap is no more than this."""
    period: Array
    """It does so once in this many ticks."""
    counters_at: Array
    """It answers a punch that it sees at this age, or 0 for never."""
    ducks: Array
    """1 to duck each punch that it sees."""
    kicks: Array
    """The chance that an attack is a kick."""
    error: Array


class OneHabit(Scripted):
    """Players who keep to one habit, whatever happens."""

    def _act(self, columns: Array, fight: Fight, seed: Array, xp: Namespace) -> Array:
        habit = Habit(*columns)
        reaction, period, waits = (xp.asarray(each, xp.int32) for each in (habit.reaction, habit.period, habit.waits))
        seen = rules.glimpse(fight.other, reaction)
        gap, (erring, slip) = rules.STAGE - fight.own.room - seen.room, uniform(seed, fight.tick, range(2), xp)
        attack = xp.where(uniform(seed, fight.own.attacks, [2], xp)[0] < habit.kicks, KICK, PUNCH)
        action = xp.where(gap > habit.closes_to, FORWARD, waits)
        action = xp.where((gap <= habit.reach) & (fight.tick % period <= period // 8), attack, action)
        provoked = (seen.move == PUNCH) & (habit.counters_at > 0) & (seen.age >= habit.counters_at)
        action = xp.where(provoked & (seen.age <= habit.counters_at + 2), attack, action)
        punched = (seen.move == PUNCH) & (seen.age + reaction <= PUNCHING.lands)
        action = xp.where(punched & (habit.ducks > 0), DUCK, action)
        return xp.where(erring < habit.error, xp.asarray(slip * len(rules.ACTIONS), xp.int32), action)


def habits(size: int, rng: np.random.Generator) -> Array:
    """Return a table of `Habit`s: a fifth each hold a key, keep a rhythm, or await their reach. The rest counter."""

    def any_of(*values: float) -> Array:
        return rng.choice(values, size)

    kind, kicks = np.minimum(np.arange(size) % 5, 3), any_of(0, 0, 0, 1, 1, 0.3, 0.5)
    own_reach = np.where(kicks > 0.5, KICKING.reach, PUNCHING.reach) + any_of(0, 0, 1) * rng.normal(0, 25, size)
    counter_kicks, blind = kicks * any_of(0, 0, 1), (kind < 2) * any_of(0, 1, 1)
    reaction = any_of(1, 1, 1, 2, 3, 3, 4, 5, 7)
    # The soonest only rise into the punch. Any later than the last, and it would have no punch to see.
    counters_at = np.clip(PUNCHING.lands + any_of(-1, 0, 1, 1, 2, 2, 3, 4, 5, 7) - reaction, 1, PUNCHING.ticks)
    drawn = Habit(
        reaction=reaction,
        waits=np.where(kind == 3, any_of(DUCK, DUCK, DUCK, IDLE), any_of(IDLE, IDLE, IDLE, DUCK, FORWARD, BACKWARD)),
        closes_to=np.choose(rng.choice(3, size, p=[0.5, 0.35, 0.15]), [_ANYWHERE, own_reach, KICKING.reach]),
        reach=np.where(kind == 3, _NEVER, np.where(blind, _ANYWHERE, own_reach)),
        period=np.where(kind == 1, rng.integers(8, 45, size), 1),
        counters_at=(kind == 3) * counters_at,
        ducks=any_of(0, 0, 0, 1) * (kind > 0),
        kicks=np.where(kind == 3, counter_kicks, kicks),
        error=any_of(0, 0, 0.02),
    )
    return np.column_stack(drawn).astype(np.float32)


class Wall(NamedTuple):
    """How a wall plays: arrays [fights]."""

    reaction: Array
    dwell: Array
    """While it waits, it draws a new action after this many ticks."""
    up_to_idle: Array
    """With the next two, the running sum of its chances to draw idle, forward and backward. The rest is duck."""
    up_to_forward: Array
    up_to_backward: Array
    eagerness: Array
    """Its chance, per tick within reach, of attacking unprovoked."""


class Walls(Scripted):
    """Players who stop every attack and punish it, faster than a person could, much as an exploiter does.

    Against a wall every attack loses, so a fighter learns to stop repeating one.
    """

    def _act(self, columns: Array, fight: Fight, seed: Array, xp: Namespace) -> Array:
        wall = Wall(*columns)
        reaction = xp.asarray(wall.reaction, xp.int32)
        seen = rules.glimpse(fight.other, reaction)
        gap, age = rules.STAGE - fight.own.room - seen.room, seen.age + reaction
        close, near = gap <= PUNCHING.reach, gap <= KICKING.reach
        (whim,) = uniform(seed, fight.tick // xp.asarray(wall.dwell, xp.int32), [0], xp)
        (eager,) = uniform(seed, fight.tick, [1], xp)
        action = sum(1 * (whim > edge) for edge in (wall.up_to_idle, wall.up_to_forward, wall.up_to_backward))
        action = xp.where(near & (eager < wall.eagerness), xp.where(close, PUNCH, KICK), action)

        to_land, to_recover = rules.by_attack(seen.move, "lands") - age, rules.by_attack(seen.move, "ticks") - age
        punishment = xp.where(near & (to_recover >= KICKING.lands - 2), KICK, xp.where(close, PUNCH, FORWARD))
        action = xp.where(to_recover >= PUNCHING.lands - 1, punishment, action)
        escape = xp.where(close & (to_land >= PUNCHING.lands), PUNCH, xp.where(near, BACKWARD, IDLE))
        return xp.where(to_land >= 0, xp.where(seen.move == PUNCH, DUCK, escape), action)


def walls(size: int, rng: np.random.Generator) -> Array:
    """Return a table of `Wall`s, with every way of waiting."""
    chances = np.cumsum(rng.dirichlet([0.7, 1, 1, 0.7], size), axis=1)[:, :3]
    reaction, dwell = rng.choice([1, 2, 2, 3], size), rng.choice([1, 1, 2, 4, 8], size)
    eagerness = rng.choice([0, 0, 0.003, 0.02], size)
    return np.column_stack([reaction, dwell, *chances.T, eagerness]).astype(np.float32)
