"""The rules, written once: for a batch of fights in NumPy or JAX, or for one in `scalars`. Both sides are alike.

State is integers: centimetres, health points and ticks. The fighters, five of the actions and the round's length are
from Noblega, Paes and Clua, "Towards Adaptive Deep Reinforcement Game Balancing" (ICAART 2019); the rest is ours.

No defence is safe: a kick beats a duck, a near punch beats a retreat, and a cornered fighter cannot step back. And no
attack can be repeated for free, since whoever avoids it has time to hit back. Two blows on one tick both land.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace

VERSION = 1
"""Rises when a change to the rules would make trained policies play worse."""

TICKS_PER_SECOND = 10
ROUND_TICKS = 100 * TICKS_PER_SECOND
HEALTH = STAMINA = 100
STAGE, FIRST_GAP, LEAST_GAP = 800, 240, 72
FORWARD_STEP, BACKWARD_STEP = 16, 12
DUCK_TICKS, REEL_TICKS = 3, 4
"""The least that a duck lasts, and how long a fighter reels from a hit."""
STAMINA_REGAINED = 2
"""On each tick outside an attack."""
SLOWEST_REACTION = 7

ACTIONS = ("idle", "forward", "backward", "duck", "punch", "kick")
MOVES = (*ACTIONS, "reel")
IDLE, FORWARD, BACKWARD, DUCK, PUNCH, KICK, REEL = range(len(MOVES))

HABIT_FULL, _HABIT_SHIFT = 1 << 16, 6
_OLDEST = 255


class Attack(NamedTuple):
    lands: int
    """The attack's age when it hits or misses. Its age is 1 on the tick that starts it."""
    ticks: int
    """Wind-up and recovery together."""
    reach: int
    damage: int
    push: int
    stamina: int


PUNCHING = Attack(lands=5, ticks=10, reach=110, damage=5, push=20, stamina=16)
KICKING = Attack(lands=9, ticks=20, reach=170, damage=10, push=40, stamina=30)


class Fighter(NamedTuple):
    """Arrays [fights]."""

    room: Array
    """Distance from the fighter's own end of the stage."""
    health: Array
    stamina: Array
    move: Array
    age: Array
    """Ticks spent in this move."""
    attacks: Array
    """Attacks started in this round."""
    quiet: Array
    """Ticks since it last started an attack within reach."""
    past: tuple[Array, ...]
    """Room, move and age, packed, for each of the last few ticks, newest first. `glimpse` reads it."""
    habits: tuple[Array, ...]
    """For each move, the share of the last few seconds spent in it, out of HABIT_FULL."""


class Fight(NamedTuple):
    """A batch of fights, from the side of `own`."""

    own: Fighter
    other: Fighter
    tick: Array
    tiring: Array
    """Whether attacks cost stamina."""

    @property
    def gap(self) -> Array:
        return STAGE - self.own.room - self.other.room

    @property
    def lead(self) -> Array:
        return self.own.health - self.other.health

    @property
    def knockout(self) -> Array:
        return (self.own.health == 0) | (self.other.health == 0)

    @property
    def over(self) -> Array:
        return self.knockout | (self.tick >= ROUND_TICKS)

    @property
    def swapped(self) -> "Fight":
        return self._replace(own=self.other, other=self.own)


class Glimpse(NamedTuple):
    room: Array
    move: Array
    age: Array


def _packed(room: Array, move: Array, age: Array) -> Array:
    return room << 16 | move << 8 | age


def glimpse(fighter: Fighter, reaction: Array) -> Glimpse:
    """The fighter as seen by someone whose answer to a move starts `reaction` (1..7) ticks after it."""
    if isinstance(reaction, int):
        packed = fighter.past[reaction - 1]
    else:
        packed = sum(then * (reaction == ticks) for ticks, then in enumerate(fighter.past, 1))
    return Glimpse(packed >> 16, packed >> 8 & 255, packed & 255)


def start(fights: int, stamina: Array = False, xp: Namespace = np) -> Fight:
    def full(value: Array) -> Array:
        return xp.full(fights, value, xp.int32)

    room = (STAGE - FIRST_GAP) // 2
    fighter = Fighter(
        room=full(room),
        health=full(HEALTH),
        stamina=full(STAMINA),
        move=full(IDLE),
        age=full(1),
        attacks=full(0),
        quiet=full(0),
        past=(full(_packed(room, IDLE, 1)),) * SLOWEST_REACTION,
        habits=(full(0),) * len(MOVES),
    )
    return Fight(fighter, fighter, full(0), xp.full(fights, stamina, bool))


def by_attack(move: Array, field: str) -> Array:
    """That field of the attack that `move` is, or 0 if it is none."""
    return (move == PUNCH) * getattr(PUNCHING, field) + (move == KICK) * getattr(KICKING, field)


def ticks_left(move: Array, age: Array, xp: Namespace = np) -> Array:
    """How many more ticks the move lasts. Until that is 0, the fighter's actions are ignored."""
    ticks = by_attack(move, "ticks") + (move == DUCK) * DUCK_TICKS + (move == REEL) * REEL_TICKS
    return xp.maximum(ticks - age, 0)


def is_free(fighter: Fighter, xp: Namespace = np) -> Array:
    return ticks_left(fighter.move, fighter.age, xp) == 0


def is_attack(move: Array) -> Array:
    return (move == PUNCH) | (move == KICK)


def starts_attack(fighter: Fighter) -> Array:
    return is_attack(fighter.move) & (fighter.age == 1)


def action_shown(move: Array, age: Array, xp: Namespace = np) -> Array:
    """The action that a move looks like. Recovering from an attack and reeling look like `idle`."""
    return xp.where((move == REEL) | is_attack(move) & (age > by_attack(move, "lands")), IDLE, move)


def step(
    fight: Fight, own_action: Array, other_action: Array, xp: Namespace = np, fence: Callable[[Any], Any] = lambda x: x
) -> Fight:
    """One tick: both sides choose, then walk, then strike, all at once. `fence` is a hint for a compiler."""
    own, other = (
        fence(_choose(fight.own, own_action, fight.tiring, xp)),
        fence(_choose(fight.other, other_action, fight.tiring, xp)),
    )
    own, other = _walk(own, other, xp), _walk(other, own, xp)
    gap = STAGE - own.room - other.room
    own, other = _suffer(own, other, gap, xp), _suffer(other, own, gap, xp)
    return Fight(_remember(own, gap, xp), _remember(other, gap, xp), fight.tick + 1, fight.tiring)


def _choose(fighter: Fighter, action: Array, tiring: Array, xp: Namespace) -> Fighter:
    free = is_free(fighter, xp)
    cost = by_attack(action, "stamina") * (tiring & free)
    able = cost <= fighter.stamina
    move = xp.where(free, xp.where(able, action, IDLE), fighter.move)
    begins = free & ((move != fighter.move) | is_attack(move))
    stamina = fighter.stamina - cost * able + STAMINA_REGAINED * xp.logical_not(is_attack(move))
    age = xp.where(begins, 1, xp.minimum(fighter.age + 1, _OLDEST))
    return fighter._replace(move=move, age=age, stamina=xp.minimum(stamina, STAMINA))


def _stride(fighter: Fighter, xp: Namespace) -> Array:
    back = xp.minimum(BACKWARD_STEP, fighter.room)
    return (fighter.move == FORWARD) * FORWARD_STEP - (fighter.move == BACKWARD) * back


def _walk(fighter: Fighter, other: Fighter, xp: Namespace) -> Fighter:
    """Nobody passes or pushes: two who both walk forward share the space between them."""
    space = STAGE - LEAST_GAP - fighter.room - other.room
    space = xp.where(other.move == FORWARD, space >> 1, space - _stride(other, xp))
    return fighter._replace(room=fighter.room + xp.minimum(_stride(fighter, xp), space))


def _suffer(fighter: Fighter, attacker: Fighter, gap: Array, xp: Namespace) -> Fighter:
    """A hit costs health, pushes the fighter back and breaks off what it was doing."""
    ducked = (attacker.move == PUNCH) & (fighter.move == DUCK)
    reaches = gap <= by_attack(attacker.move, "reach")
    hit = (attacker.age == by_attack(attacker.move, "lands")) & reaches & xp.logical_not(ducked)
    return fighter._replace(
        health=xp.maximum(fighter.health - hit * by_attack(attacker.move, "damage"), 0),
        room=xp.maximum(fighter.room - hit * by_attack(attacker.move, "push"), 0),
        move=xp.where(hit, REEL, fighter.move),
        age=xp.where(hit, 1, fighter.age),
    )


def _remember(fighter: Fighter, gap: Array, xp: Namespace) -> Fighter:
    attacks = starts_attack(fighter)
    now = _packed(fighter.room, fighter.move, fighter.age)
    # Habits take in only what even the slowest eye has seen, so they give no move away early.
    seen = glimpse(fighter, SLOWEST_REACTION).move
    return fighter._replace(
        attacks=fighter.attacks + attacks,
        quiet=xp.where(attacks & (gap <= by_attack(fighter.move, "reach")), 0, fighter.quiet + 1),
        past=(now, *fighter.past[:-1]),
        habits=tuple(
            old + ((seen == move) * HABIT_FULL - old >> _HABIT_SHIFT) for move, old in enumerate(fighter.habits)
        ),
    )
