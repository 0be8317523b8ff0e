"""The script behind the training players who have one habit, and keep to it whatever happens."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.noise import uniform
from evenmatch.games.fight import rules
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, KICKING, PUNCH, PUNCHING, Fight

_ANYWHERE, _NEVER = rules.STAGE, 0


class Habit(NamedTuple):
    """Arrays [fights]. Gaps are in centimetres, and times in ticks."""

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


def act(habit: Habit, fight: Fight, seed: Array, xp: Namespace = np) -> Array:
    """The action [fights] of `fight.own`. A later rule overrides an earlier one."""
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


def population(size: int, rng: np.random.Generator) -> Array:
    """A table of them. A fifth each hold one key, keep a rhythm, and wait for their reach. The rest counter."""

    def any_of(*values: float) -> Array:
        return rng.choice(values, size)

    kind, kicks = np.minimum(np.arange(size) % 5, 3), any_of(0, 0, 0, 1, 1, 0.3, 0.5)
    own_reach = np.where(kicks > 0.5, KICKING.reach, PUNCHING.reach) + any_of(0, 0, 1) * rng.normal(0, 25, size)
    counter_kicks, blind = kicks * any_of(0, 0, 1), (kind < 2) * any_of(0, 1, 1)
    reaction = any_of(1, 1, 1, 2, 3, 3, 4, 5, 7)
    # The soonest only rise into the punch. Any later than the last, and it would have no punch to see.
    counters_at = np.clip(PUNCHING.lands + any_of(-1, 0, 1, 1, 2, 2, 3, 4, 5, 7) - reaction, 1, PUNCHING.ticks)
    habits = Habit(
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
    return np.column_stack(habits).astype(np.float32)
