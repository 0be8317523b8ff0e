"""What a fighter sees: the paper's six observations, then ours. All lie in −1..1."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band, zone
from evenmatch.games.fight import rules
from evenmatch.games.fight.rules import ACTIONS, HEALTH, MOVES, Fight, glimpse
from evenmatch.games.fight.versions import FIRST

BAND = Band(0, 30)
"""The default band: the paper's BC 30."""

NEAR = 320
"""Distances reach 1 at this many centimetres."""
LONGEST_WIND_UP, _LONGEST_MOVE = 9, 20
"""Times reach 1 at these many ticks."""


def _paper(fight: Fight, band: Band, xp: Namespace) -> dict[str, Array]:
    def action(fighter: rules.Fighter, ticks_ago: int) -> Array:
        return rules.action_shown(fight.rules, *glimpse(fighter, ticks_ago + 1)[1:], xp) * 2 / (len(ACTIONS) - 1) - 1

    latest = action(fight.other, 0)
    return {
        "distance": xp.minimum((fight.gap - rules.LEAST_GAP) * 2 / (NEAR - rules.LEAST_GAP) - 1, 1),
        "lead": fight.lead / HEALTH,
        "zone": zone(fight.lead, *band),
        "own_action": action(fight.own, 0),
        "other_action": latest,
        "other_changed": 2 * (latest != action(fight.other, 1)) - 1,
    }


def _ours(fight: Fight, xp: Namespace) -> dict[str, Array]:
    own, table, reaction = fight.own, fight.rules, fight.rules.reaction
    seen = glimpse(fight.other, reaction)
    gap, lands_in = table.stage - own.room - seen.room, rules.by_attack(table, seen.move, "lands") - seen.age - reaction
    busy_for = rules.ticks_left(table, seen.move, seen.age, xp) - reaction + 1
    threat = rules.is_attack(seen.move) & (lands_in >= 0)
    columns = {
        "seen_gap": xp.minimum(gap / NEAR, 1),
        "seen_punch_margin": xp.clip((table.punch.reach - gap + 0.5) / 40, -1, 1),
        "seen_kick_margin": xp.clip((table.kick.reach - gap + 0.5) / 40, -1, 1),
        "seen_room": xp.minimum(seen.room / NEAR, 1),
        "seen_threat": threat,
        "seen_lands_in": threat * lands_in / LONGEST_WIND_UP,
        "seen_busy_for": xp.maximum(busy_for, 0) / _LONGEST_MOVE,
        "seen_age": xp.minimum(seen.age / 10, 1),
        "own_room": xp.minimum(own.room / NEAR, 1),
        "own_busy_for": rules.ticks_left(table, own.move, own.age, xp) / _LONGEST_MOVE,
        "own_age": xp.minimum(own.age / 10, 1),
        "own_quiet": xp.minimum(own.quiet / (4 * rules.TICKS_PER_SECOND), 1),
        "own_stamina": own.stamina / rules.STAMINA,
        "own_health": own.health / HEALTH,
        "other_health": fight.other.health / HEALTH,
        "time_left": 1 - fight.tick / rules.ROUND_TICKS,
    }
    for move, name in enumerate(MOVES):
        columns[f"seen_{name}"] = seen.move == move
        columns[f"own_{name}"] = own.move == move
        columns[f"other_habit_{name}"] = fight.other.habits[move] / rules.HABIT_FULL
    for move in (rules.PUNCH, rules.KICK, rules.REEL):
        columns[f"own_habit_{MOVES[move]}"] = own.habits[move] / rules.HABIT_FULL
    return columns


PAPER = tuple(_paper(rules.start(1), BAND, np))
OURS = tuple(_ours(rules.start(1), np))
NAMES = PAPER + OURS


def observe(fight: Fight, size: int = len(NAMES), band: Band = BAND, xp: Namespace = np) -> Array:
    """The first `size` of NAMES, for `fight.own`: float32 [fights, size]. Only `zone` uses `band`."""
    return xp.stack(columns(fight, size, band, xp), axis=1, dtype=xp.float32)


def columns(fight: Fight, size: int, band: Band, xp: Namespace) -> list[Array]:
    return [*_paper(fight, band, xp).values(), *(_ours(fight, xp) if size > len(PAPER) else {}).values()][:size]


@dataclass(frozen=True)
class View:
    """What a user's own player class is shown on each tick, with no delay."""

    distance: float
    """0..1 of the first rules' stage, which is 8 m."""
    in_punch_range: bool
    in_kick_range: bool
    own_health: int
    other_health: int
    other_action: str
    """An attack shows from its first tick until it lands; recovering and reeling show as `idle`."""
    seconds_left: float


Strategy: TypeAlias = Callable[[View], str]
"""One player in one round: from what they see to the name of an action."""


def views(fight: Fight) -> list[View]:
    shown = rules.action_shown(fight.rules, fight.other.move, fight.other.age)
    rows = np.column_stack([fight.gap, fight.own.health, fight.other.health, shown, fight.tick]).tolist()
    return [
        View(
            distance=gap / FIRST.stage,
            in_punch_range=gap <= fight.rules.punch.reach,
            in_kick_range=gap <= fight.rules.kick.reach,
            own_health=own,
            other_health=other,
            other_action=ACTIONS[action],
            seconds_left=(rules.ROUND_TICKS - tick) / rules.TICKS_PER_SECOND,
        )
        for gap, own, other, action, tick in rows
    ]
