"""The ways of being weak. Each is a small wrapper around a `Behaviour`, and follows the strength in its goal.

With no strength in the goal, a wrapper changes nothing. The examples wrap this script, which prefers its second action:

>>> def script(step, goal, xp):
...     return Tendency(np.array([0.0, 8.0]))
>>> step, half = TimeStep(None, lead=0.0), Goal(low=-5, high=5, strength=0.5)
"""

from dataclasses import dataclass

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import zone
from evenmatch.runtime.opponent.tendency import Behaviour, Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep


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
class Unsure:
    """Guesses wrong, by a higher temperature in its softmax (Sutton and Barto 2018, section 2.8).

    At strength s its logits are multiplied by s², or by `least_sureness` at a strength of 0. So it takes a nearly right
    action far more often than an absurd one. Continuous actions are drawn towards their middle, and spread out.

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
        return tendency._replace(outputs=tendency.outputs * sureness, spread=tendency.spread + (1 - sureness) / 2)


@dataclass(frozen=True)
class StopsRouts:
    """Plays to win at its strength while the lead is inside the band. Beyond it, it holds the band at full strength.

    Holding the band is the balancing of Noblega et al. (2019). To play to win, it aims at the lead `out_of_reach`.

    >>> aims = StopsRouts(lambda step, goal, xp: [float(each) for each in goal], out_of_reach=1000)
    >>> aims(step, half), aims(step._replace(lead=9.0), half)
    ([1000.0, 1000.0, 0.5], [-5.0, 5.0, 1.0])
    """

    inner: Behaviour
    out_of_reach: float

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        if goal.strength is None:
            return self.inner(step, goal, xp)
        close = has_strength(goal) & (zone(step.lead, goal.low, goal.high) == 0)
        low, high = (xp.where(close, self.out_of_reach, end) for end in (goal.low, goal.high))
        return self.inner(step, Goal(low, high, xp.where(close, goal.strength, 1)), xp)
