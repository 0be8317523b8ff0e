"""The one script behind every simulated player. A `Style` sets how it plays."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.noise import uniform
from evenmatch.games.fight import rules
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, PUNCH, Fight

_BURST_TICKS = 40
_WEAVE_TICKS = 5


class Style(NamedTuple):
    """Numbers for one player, or arrays [fights] for a batch. Chances are per tick unless noted."""

    reaction: Array = 3
    """Ticks from the other side's move to the earliest answer: 3 is 0.3 s."""
    error: Array = 0.03
    """Chance of a random action."""
    guard: Array = 0.5
    """Chance, per attack seen, of ducking a punch, and of stopping or escaping a kick."""
    punish: Array = 0.5
    """Chance of punching a fighter who is recovering."""
    eagerness: Array = 0.3
    """Chance of attacking when within reach."""
    advance: Array = 0.8
    """Chance of walking forward when out of reach."""
    pokes: Array = 0.3
    """Chance, per attack, of kicking from where a punch would not reach, rather than walking in."""
    kicks: Array = 0.15
    """Chance, per attack, of kicking from where a punch would reach."""
    overreach: Array = 0
    """Centimetres by which it overrates its reach."""
    content: Array = 999
    """The lead at which it stops attacking, and keeps away."""
    # No training style uses the habits below.
    crouch: Array = 0
    """1 to duck whenever it waits."""
    flee: Array = 0
    """Ticks after the start of its attack until it stops backing off."""
    rest: Array = 0
    """Ticks spent keeping away after each 4 s of fighting."""
    spacing: Array = 0
    """It backs off, while it has room, when the gap is less than this."""
    copy: Array = 0
    """1 to answer an attack with the same attack."""
    rage: Array = 0
    """How much its eagerness has risen by the time that its health is gone."""
    weave: Array = 0
    """1 to step in and out whenever it waits."""


def act(style: Style, fight: Fight, seed: Array, xp: Namespace = np) -> Array:
    """The action [fights] of `fight.own`. A later rule overrides an earlier one."""
    reaction = xp.asarray(style.reaction, xp.int32)
    own, seen, punch, kick = fight.own, rules.glimpse(fight.other, reaction), fight.rules.punch, fight.rules.kick
    gap = fight.rules.stage - own.room - seen.room
    eager, advancing, punishing, erring, slip = uniform(seed, fight.tick, range(5), xp)
    (taste,) = uniform(seed, own.attacks, [5], xp)
    alert = uniform(seed, fight.other.attacks, [6], xp)[0] < style.guard
    close = gap <= punch.reach + style.overreach
    near = gap <= kick.reach + style.overreach

    weaving = xp.where(fight.tick // _WEAVE_TICKS % 2 == 0, FORWARD, BACKWARD)
    waiting = xp.where(style.weave > 0, weaving, xp.where(near & (style.crouch > 0), DUCK, IDLE))
    attack = xp.where(close & (taste >= style.kicks), PUNCH, KICK)
    eagerness = style.eagerness + style.rage * (rules.HEALTH - own.health) / rules.HEALTH
    action = xp.where(
        close | near & (taste < style.pokes),
        xp.where(eager < eagerness, attack, waiting),
        xp.where(advancing < style.advance, FORWARD, waiting),
    )
    action = xp.where((gap < style.spacing) & (own.room > 0), BACKWARD, action)

    # The age that the other side's move will have reached when this action starts.
    age = seen.age + reaction
    lands, reach, ticks = (rules.by_attack(fight.rules, seen.move, field) for field in ("lands", "reach", "ticks"))
    coming, recovering = (age <= lands) & (gap <= reach), (age > lands) & (age <= ticks)
    action = xp.where(recovering & close & (punishing < style.punish), PUNCH, action)

    resting = fight.tick % (_BURST_TICKS + style.rest) >= _BURST_TICKS
    avoiding = (fight.lead >= style.content) | resting | (own.quiet < style.flee) & (own.attacks > 0)
    action = xp.where(avoiding, xp.where(gap <= kick.reach + 40, BACKWARD, IDLE), action)

    can_interrupt = (gap <= punch.reach) & (age + punch.lands <= kick.lands)
    answer = xp.where(seen.move == PUNCH, DUCK, xp.where(can_interrupt, PUNCH, BACKWARD))
    action = xp.where((style.copy > 0) & rules.is_attack(seen.move) & near, seen.move, action)
    action = xp.where(coming & alert, answer, action)
    return xp.where(erring < style.error, xp.asarray(slip * len(rules.ACTIONS), xp.int32), action)


def as_table(styles: list[Style]) -> Array:
    """float32 [styles, fields]. `Style(*table.T)` is the batch."""
    return np.array(styles, np.float32)
