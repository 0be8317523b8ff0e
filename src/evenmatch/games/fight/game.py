"""The fight, behind the protocol that a user's game has."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.core.intervals import RANGES, SHARE
from evenmatch.core.noise import uniform
from evenmatch.games.fight import observation, rules
from evenmatch.games.fight.measures import fight_measures
from evenmatch.games.fight.rules import ACTIONS, Fight
from evenmatch.games.fight.versions import NEWEST, Rules
from evenmatch.opponents.game import OPPONENT, Game
from evenmatch.runtime.opponent.time_step import TimeStep
from evenmatch.runtime.policy import Actions, Header

HEADER = Header(
    role="opponent",
    game="fight",
    game_version=NEWEST.version,
    observations=observation.NAMES,
    inputs=(),
    actions=Actions(ACTIONS, branches=(len(ACTIONS),)),
    band=observation.BAND,
    band_limits=Band(-rules.HEALTH, rules.HEALTH),
    lead_scale=20,
    spaces={
        "observation": {"shape": [len(observation.NAMES)]},
        "action": {"shape": [], "dtype": "int32", "starts": [0], "sizes": [len(ACTIONS)]},
        "masked": False,
    },
    decision_seconds=1 / rules.TICKS_PER_SECOND,
)
"""What all of the fight's agents have in common."""

PAPER_HEADER = replace(
    HEADER, observations=observation.PAPER, spaces=HEADER.spaces | {"observation": {"shape": [len(observation.PAPER)]}}
)


class FightGame(Game):
    """The opponent is `Fight.own`. A knockout terminates a round, and the clock truncates it.

    `stamina` is the share of rounds in which attacks cost it, and `fence` a hint for a compiler.
    """

    ranges = RANGES | dict.fromkeys(("margin", "gained", "gained_late"), (0, rules.HEALTH))
    ranges |= dict.fromkeys(("knockout_rate", "dead_share", "lull_share", "out_of_reach_share"), SHARE)
    ranges["variety"] = 1, math.inf
    ranges["seconds"] = 0, rules.ROUND_TICKS / rules.TICKS_PER_SECOND

    def __init__(
        self,
        num_envs: int,
        stamina: float = 0,
        xp: Namespace = np,
        fence: Callable[[Any], Any] = lambda x: x,
        rules: Rules = NEWEST,
    ) -> None:
        self.num_envs, self._stamina, self.xp, self._fence, self._rules = num_envs, stamina, xp, fence, rules
        self.headers: Sequence[Header] = HEADER, HEADER

    def reset(self, seeds: Array) -> Fight:
        tiring = uniform(seeds, 0 * seeds, [16], self.xp)[0] < self._stamina
        return rules.start(len(seeds), tiring, self.xp, self._rules)

    def observe(self, state: Fight, side: int, blind: bool = False) -> TimeStep:
        fight = state if side == OPPONENT else state.swapped
        seen = None if blind else observation.observe(fight, len(self.headers[side].observations), xp=self.xp)
        return TimeStep(seen, fight.lead, None, fight.knockout, fight.over & ~fight.knockout, raw=fight)

    def step(self, state: Fight, actions: Sequence[Array]) -> Fight:
        return self._fence(rules.step(state, actions[0][:, 0], self._fence(actions[1][:, 0]), self.xp, self._fence))

    def trace(self, state: Fight) -> Sequence[Array]:
        return state.own.move, state.own.age, state.own.quiet, state.own.health + state.other.health

    def measures(self, trace: Array, terminated: bool) -> dict[str, float]:
        return fight_measures(trace[0], trace[1], trace[2], trace[3], terminated)
