"""Teaching a fighter lenience. `lenience` plays what is learned here, and needs none of this."""

from dataclasses import replace

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.games.fight import rules
from evenmatch.games.fight.lenience import Lenience
from evenmatch.games.fight.rules import DUCK, KICK, PUNCH, PUNCHING, Fight
from evenmatch.learn.experience import Outcome
from evenmatch.opponents.environment import BALANCING, Environment
from evenmatch.opponents.game import OPPONENT
from evenmatch.opponents.reward import win
from evenmatch.opponents.rounds import Rounds
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Policy

TO_WIN = 0.4
"""The share of rounds that have no band. Lenience is learned in these, so it takes twice the usual share."""
_SEIZED = -2
"""The weight of a point that it should not take. At −1 it would still attack, for the blunders that this draws."""
_CONCEDED = -1.6
"""The weight of losing a point that it should give up."""
_LONG_CROUCH = 2 * rules.TICKS_PER_SECOND
_EXCHANGES = dict.fromkeys(("own_health", "other_health"), -rules.HEALTH / PUNCHING.damage) | {"time_left": -16}
"""Each punch's damage is an exchange. The clock counts too, or one in which both guard would never end."""


def blunders(fight: Fight) -> Array:
    """Whether `fight.own` has left itself open: by a kick, which is slow, a punch that fails, or a long crouch."""
    own = fight.own
    missed = (own.age >= PUNCHING.lands) & ~_just_hit(fight.other, own.age)
    crouched = (own.move == DUCK) & (own.age > _LONG_CROUCH)
    return (own.move == KICK) | (own.move == PUNCH) & ((own.quiet >= own.age) | missed) | crouched


def _just_hit(fighter: rules.Fighter, age: Array) -> Array:
    """Whether it was hit by the punch that is now of this age."""
    return rules.glimpse(fighter, age - PUNCHING.lands + 1).move == rules.REEL


def hesitant_reward(unguarded: Array, gain: Array, blunder: Array, scale: float, xp: Namespace = np) -> Array:
    """Return the reward for a `gain` of lead. While the player blunders, a point counts as in a round played to win."""
    weight = xp.where(gain > 0, _SEIZED, xp.where(unguarded, _CONCEDED, 1))
    return win(0, gain * xp.where(blunder, 1, weight), 0, scale, xp)


class LenienceTraining(Environment):
    """Of the rounds with no band, a third are played to win, a third hesitantly, and a third unguarded too."""

    def lenience(self, now: Rounds, goal: Goal) -> Lenience:
        free, third = self.to_win(goal) & (self.stage == BALANCING), (now.seeds[:, OPPONENT] >> 16) % 3
        return Lenience(free & (third > 0), free & (third > 1))

    def shown(self, now: Rounds, goal: Goal) -> TimeStep:
        return super().shown(now, goal)._replace(cues=self.lenience(now, goal))

    def outcome(self, now: Rounds, then: Rounds, goal: Goal, before: Array) -> Outcome:
        usual, (hesitant, unguarded) = super().outcome(now, then, goal, before), self.lenience(now, goal)
        blunder, scale = blunders(now.state.swapped), self.task.header.lead_scale
        earned = hesitant_reward(unguarded, then.state.lead - before, blunder, scale, self.xp)
        # It must neither hurry nor put off the end, or its strength would not hold through a round.
        return usual._replace(
            reward=self.xp.where(hesitant, earned, usual.reward),
            terminated=usual.terminated & ~hesitant,
            truncated=usual.truncated | usual.terminated & hesitant,
        )


def with_dial(policy: Policy) -> Policy:
    """Make a policy that has learned lenience weak in that way alone. Late or unsure, it would miss the blunders."""
    notes = policy.header.notes | {"exchanges": _EXCHANGES}
    return replace(policy, header=replace(policy.header, lateness=0, least_sureness=1, notes=notes))
