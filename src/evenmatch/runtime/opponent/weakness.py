"""The ways of being weak. Each is a small wrapper around a `Behaviour`, and follows the strength in its goal.

With no strength in the goal, a wrapper changes nothing. The examples wrap this script, which prefers its second action:

>>> def script(step, goal, xp):
...     return Tendency(np.array([0.0, 8.0]))
>>> step, half = TimeStep(None, lead=0.0), Goal(low=-5, high=5, strength=0.5)
"""

from dataclasses import dataclass

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.opponent.tendency import Behaviour, Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep

RANDOM_STRENGTH = 0.15
"""At about this strength, it plays at random."""
LEAST_CONTINUOUS_SURENESS = 0.45
"""Steering and a throttle that are drawn further towards their middle make a car crawl, or leave the road."""
_MOST_WRONG = 0.5
"""At a strength of 0, its preferences are reversed, and multiplied by this."""
_SPELL = 8
"""The steps for which attention lasts or lapses."""
GOLDEN = (5**0.5 - 1) / 2
"""Steps of this size spread lapses evenly. With dice, a run of luck would decide many rounds."""


def has_strength(goal: Goal) -> Array:
    """Return where the goal's strength is not the −1 that stands for none in a batch or an exported model."""
    return goal.strength > -0.5


def _weakness(goal: Goal, xp: Namespace) -> Array:
    return (1 - xp.minimum(xp.maximum(goal.strength, 0), 1))[..., None]


@dataclass(frozen=True)
class Late:
    """Goes on with its last action for a while: the sticky actions of Machado et al. (2018).

    At strength s, an action is repeated for `lateness` (1 − s)² more steps, on average.

    >>> Late(script, lateness=4)(step, half).repeats
    array([0.5])
    """

    inner: Behaviour
    lateness: float

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        tendency = self.inner(step, goal, xp)
        if goal.strength is None:
            return tendency
        delay = self.lateness * _weakness(goal, xp) ** 2
        return tendency._replace(repeats=delay / (1 + delay))


@dataclass(frozen=True)
class Inattentive:
    """Stops watching for a spell, and keeps its last action. At strength s, that is `most` (1 − s)² of the time.

    >>> [Inattentive(Late(script, 0), most=0.8)(step._replace(tick=tick), half).repeats for tick in (8, 16)]
    [array([0.]), array([1.])]
    """

    inner: Behaviour
    most: float

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        tendency = self.inner(step, goal, xp)
        if goal.strength is None:
            return tendency
        turns = 0.9 + GOLDEN * xp.floor(step.tick / _SPELL)
        lapsing = turns - xp.floor(turns) < self.most * _weakness(goal, xp) ** 2
        return tendency._replace(repeats=xp.where(lapsing, 1.0, tendency.repeats))


@dataclass(frozen=True)
class Unsure:
    """Guesses wrong, by a higher temperature in its softmax (Sutton and Barto 2018, section 2.8).

    At strength s its logits are multiplied by s², or by at least `least_sureness`. So it takes a nearly right action
    far more often than an absurd one. Continuous actions are drawn towards their middle, and spread out. Some players
    lose even to random play, so below `RANDOM_STRENGTH` the factor falls on past 0, and it prefers poor actions.

    >>> Unsure(script)(step, half).outputs
    array([0., 2.])
    """

    inner: Behaviour
    least_sureness: float = 0.0

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        tendency = self.inner(step, goal, xp)
        if goal.strength is None:
            return tendency
        sureness = (1 - _weakness(goal, xp)) ** 2
        sureness = sureness + self.least_sureness * (1 - sureness)
        poor = xp.maximum(_weakness(goal, xp) - (1 - RANDOM_STRENGTH), 0) / RANDOM_STRENGTH
        factor = sureness - (1 - self.least_sureness) * poor * (sureness + _MOST_WRONG)
        return tendency._replace(outputs=tendency.outputs * factor, spread=tendency.spread + (1 - sureness) / 2)


@dataclass(frozen=True)
class PlaysToWin:
    """With a strength, it aims at the lead `out_of_reach` whatever the band, so it never waits for the player.

    With none, it holds the band at full strength, as in Noblega et al. (2019).

    >>> aims = PlaysToWin(lambda step, goal, xp: [float(each) for each in goal], out_of_reach=1000)
    >>> aims(step._replace(lead=9.0), half), aims(step, half._replace(strength=-1))
    ([1000.0, 1000.0, 0.5], [-5.0, 5.0, 1.0])
    """

    inner: Behaviour
    out_of_reach: float

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        if goal.strength is None:
            return self.inner(step, goal, xp)
        free = has_strength(goal)
        low, high = (xp.where(free, self.out_of_reach, end) for end in (goal.low, goal.high))
        return self.inner(step, Goal(low, high, xp.where(free, goal.strength, 1)), xp)
