"""The rules, written once: for a batch of fights in NumPy or JAX, or for one in `scalars`. Both sides are alike.

State is integers: centimetres, health points and ticks. The fighters, five of the actions and the round's length are
from Noblega, Paes and Clua, "Towards Adaptive Deep Reinforcement Game Balancing" (ICAART 2019); the rest is ours.

`versions` has the numbers that differ between versions of the rules. Two blows on one tick both land.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.fight.versions import FIRST, NEWEST, SECOND, Rules

TICKS_PER_SECOND = 10
ROUND_TICKS = 100 * TICKS_PER_SECOND
HEALTH = STAMINA = 100
FIRST_GAP, LEAST_GAP = 240, 72
FORWARD_STEP, BACKWARD_STEP = 16, 12
DUCK_TICKS = 3
"""The least that a duck lasts."""
STAMINA_REGAINED = 2
"""On each tick outside an attack."""
SLOWEST_REACTION = 7

ACTIONS = ("idle", "forward", "backward", "duck", "punch", "kick")
MOVES = (*ACTIONS, "reel")
IDLE, FORWARD, BACKWARD, DUCK, PUNCH, KICK, REEL = range(len(MOVES))

HABIT_FULL, _HABIT_SHIFT = 1 << 16, 6
_OLDEST = 255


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
    streak: Array
    """How many of one kind it has made with no pause: above 0 for punches, and below 0 for kicks."""
    quiet: Array
    """Ticks since it last started an attack within reach."""
    past: tuple[Array, ...]
    """Room, move and age, packed, for each of the last few ticks, newest first. `glimpse` reads it."""
    habits: tuple[Array, ...]
    """For each move, the share of the last few seconds spent in it, out of HABIT_FULL."""


class Fight(NamedTuple):
    """A batch of fights, from the side of `own`. Its class says which `rules` it has, so a compiler sees constants."""

    own: Fighter
    other: Fighter
    tick: Array
    tiring: Array
    """Whether attacks cost stamina."""

    @property
    def rules(self) -> Rules:
        return FIRST

    @property
    def gap(self) -> Array:
        return self.rules.stage - self.own.room - self.other.room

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


class _SecondFight(Fight):
    @property
    def rules(self) -> Rules:
        return SECOND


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


def start(fights: int, stamina: Array = False, xp: Namespace = np, rules: Rules = NEWEST) -> Fight:
    def full(value: Array) -> Array:
        return xp.full(fights, value, xp.int32)

    room = (rules.stage - FIRST_GAP) // 2
    fighter = Fighter(
        room=full(room),
        health=full(HEALTH),
        stamina=full(STAMINA),
        move=full(IDLE),
        age=full(1),
        attacks=full(0),
        streak=full(0),
        quiet=full(0),
        past=(full(_packed(room, IDLE, 1)),) * SLOWEST_REACTION,
        habits=(full(0),) * len(MOVES),
    )
    kind = Fight if rules == FIRST else _SecondFight
    return kind(fighter, fighter, full(0), xp.full(fights, stamina, bool))


def by_attack(rules: Rules, move: Array, field: str) -> Array:
    """That field of the attack that `move` is, or 0 if it is none."""
    return (move == PUNCH) * getattr(rules.punch, field) + (move == KICK) * getattr(rules.kick, field)


def ticks_left(rules: Rules, move: Array, age: Array, xp: Namespace = np) -> Array:
    """How many more ticks the move lasts. Until that is 0, the fighter's actions are ignored."""
    ticks = by_attack(rules, move, "ticks") + (move == DUCK) * DUCK_TICKS + (move == REEL) * rules.reel
    return xp.maximum(ticks - age, 0)


def is_free(rules: Rules, fighter: Fighter, xp: Namespace = np) -> Array:
    return ticks_left(rules, fighter.move, fighter.age, xp) == 0


def is_attack(move: Array) -> Array:
    return (move == PUNCH) | (move == KICK)


def starts_attack(fighter: Fighter) -> Array:
    return is_attack(fighter.move) & (fighter.age == 1)


def action_shown(rules: Rules, move: Array, age: Array, xp: Namespace = np) -> Array:
    """The action that a move looks like. Recovering from an attack and reeling look like `idle`."""
    return xp.where((move == REEL) | is_attack(move) & (age > by_attack(rules, move, "lands")), IDLE, move)


def step(
    fight: Fight, own_action: Array, other_action: Array, xp: Namespace = np, fence: Callable[[Any], Any] = lambda x: x
) -> Fight:
    """One tick: both sides choose, then walk, then strike, all at once. `fence` is a hint for a compiler."""
    rules = fight.rules
    own, other = (
        fence(_choose(rules, fight.own, own_action, fight.tiring, xp)),
        fence(_choose(rules, fight.other, other_action, fight.tiring, xp)),
    )
    ours, theirs, space = _stride(rules, own, xp), _stride(rules, other, xp), fight.gap - LEAST_GAP
    own, other = _walk(own, ours, theirs, space, xp), _walk(other, theirs, ours, space, xp)
    gap = rules.stage - own.room - other.room
    own, other = _suffer(rules, own, other, gap, xp), _suffer(rules, other, own, gap, xp)
    own, other = _remember(rules, own, gap, xp), _remember(rules, other, gap, xp)
    return type(fight)(own, other, fight.tick + 1, fight.tiring)


def _choose(rules: Rules, fighter: Fighter, action: Array, tiring: Array, xp: Namespace) -> Fighter:
    free = is_free(rules, fighter, xp)
    cost = by_attack(rules, action, "stamina") * (tiring & free)
    able = cost <= fighter.stamina
    move = xp.where(free, xp.where(able, action, IDLE), fighter.move)
    begins = free & ((move != fighter.move) | is_attack(move))
    stamina = fighter.stamina - cost * able + STAMINA_REGAINED * xp.logical_not(is_attack(move))
    age = xp.where(begins, 1, xp.minimum(fighter.age + 1, _OLDEST))
    return fighter._replace(move=move, age=age, stamina=xp.minimum(stamina, STAMINA))


def _stride(rules: Rules, fighter: Fighter, xp: Namespace) -> Array:
    move, back = fighter.move, xp.minimum(BACKWARD_STEP, fighter.room)
    lunge = by_attack(rules, move, "lunge") * (fighter.age <= by_attack(rules, move, "lands"))
    return (move == FORWARD) * FORWARD_STEP - (move == BACKWARD) * back + lunge


def _walk(fighter: Fighter, stride: Array, theirs: Array, space: Array, xp: Namespace) -> Fighter:
    """Nobody passes or pushes: two who both advance share the `space` between them."""
    return fighter._replace(room=fighter.room + xp.minimum(stride, xp.where(theirs > 0, space >> 1, space - theirs)))


def _suffer(rules: Rules, fighter: Fighter, attacker: Fighter, gap: Array, xp: Namespace) -> Fighter:
    """A hit costs health, pushes the fighter back and breaks off what it was doing."""
    move, lands = attacker.move, by_attack(rules, attacker.move, "lands")
    ducked = (move == PUNCH) & (fighter.move == DUCK)
    reaches = gap <= by_attack(rules, move, "reach") - lands * by_attack(rules, move, "lunge")
    hit, damage = (attacker.age == lands) & reaches & xp.logical_not(ducked), by_attack(rules, move, "damage")
    if rules.stale_after:
        damage = xp.where(abs(attacker.streak) > rules.stale_after, by_attack(rules, move, "stale_damage"), damage)
    return fighter._replace(
        health=xp.maximum(fighter.health - hit * damage, 0),
        room=xp.maximum(fighter.room - hit * by_attack(rules, move, "push"), 0),
        move=xp.where(hit, REEL, fighter.move),
        age=xp.where(hit, 1, fighter.age),
    )


def _remember(rules: Rules, fighter: Fighter, gap: Array, xp: Namespace) -> Fighter:
    attacks, kind = starts_attack(fighter), xp.where(fighter.move == PUNCH, 1, -1)
    goes_on = is_attack(fighter.move) | (fighter.move == REEL)
    now = _packed(fighter.room, fighter.move, fighter.age)
    # Habits take in only what even the slowest eye has seen, so they give no move away early.
    seen = glimpse(fighter, SLOWEST_REACTION).move
    return fighter._replace(
        attacks=fighter.attacks + attacks,
        streak=xp.where(attacks, kind * (xp.maximum(kind * fighter.streak, 0) + 1), fighter.streak * goes_on),
        quiet=xp.where(attacks & (gap <= by_attack(rules, fighter.move, "reach")), 0, fighter.quiet + 1),
        past=(now, *fighter.past[:-1]),
        habits=tuple(
            old + ((seen == move) * HABIT_FULL - old >> _HABIT_SHIFT) for move, old in enumerate(fighter.habits)
        ),
    )
