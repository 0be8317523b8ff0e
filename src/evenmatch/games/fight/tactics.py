"""What training is told of sound play. A trained fighter keeps to it by its weights alone."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.fight import rules
from evenmatch.games.fight.observation import sighting
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, KICKING, PUNCH, PUNCHING, Fight

_ACTIONS = np.arange(len(rules.ACTIONS))
_SELDOM, _ALWAYS = rules.HABIT_FULL // 200, rules.HABIT_FULL * 9 // 10
_ROOM_TO_ESCAPE = 250


def prudent(fight: Fight, floor: Array, xp: Namespace = np) -> Array:
    """bool [fights, actions]: those that cannot take the lead below `floor`. Once it is below, all are allowed.

    An attack is a gamble unless the other is too busy to answer it: a kick can be stopped or escaped, and whoever
    ducks a punch early has time to return it. Two gambles are allowed, or a round might never begin: a punch at a
    player who has not been ducking; and, if it must not fall behind, a kick at one who has done nothing else for 15 s.
    """
    own, (seen, gap, lands_in), spare = fight.own, sighting(fight), fight.lead - floor
    close, near, busy = gap <= PUNCHING.reach, gap <= KICKING.reach, rules.ticks_left(seen.move, seen.age, xp)
    upright = (fight.other.habits[DUCK] < _SELDOM) & (seen.move != DUCK)
    crouching = (fight.other.habits[DUCK] > _ALWAYS) & (seen.move == DUCK) & (floor >= 0)
    # From any further, the other can step out of a punch's reach in one tick, and escape a kick.
    pinned, can_lose_a_punch = gap + rules.BACKWARD_STEP <= PUNCHING.reach, spare >= PUNCHING.damage
    cannot_answer = busy > PUNCHING.lands + ~pinned
    always = xp.ones(gap.shape, bool)
    safe = {
        IDLE: always,
        FORWARD: lands_in < 0,
        BACKWARD: own.room > _ROOM_TO_ESCAPE,
        DUCK: ~always,  # It would last too long to stop a kick.
        PUNCH: can_lose_a_punch & (seen.move != DUCK) | close & (cannot_answer | upright),
        KICK: can_lose_a_punch & pinned | near & ((busy > KICKING.lands) | crouching),
    }
    allowed = xp.stack([safe[action] for action in sorted(safe)], axis=1)

    coming = (lands_in >= 0) & (gap <= rules.by_attack(seen.move, "reach")) & rules.is_free(own, xp)
    answer = xp.where(seen.move == PUNCH, DUCK, xp.where(close & (lands_in >= PUNCHING.lands), PUNCH, BACKWARD))
    allowed = xp.where(coming[:, None], answer[:, None] == _ACTIONS, allowed)
    return allowed | ((spare < 0) | (spare >= KICKING.damage))[:, None]
