"""Players with a habit, made with no knowledge of the game: a held action, a rhythm, or a fixed reply.

A habit is a taste for some actions, and a second taste that takes over at times. For a held action the two are the
same. In a rhythm the second comes at fixed steps, and in a reply it comes while one observed value is unusual.
"""

import functools
from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.opponent.tendency import Behaviour, Tendency
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy import Header

_DRAWN = 1021
_LONGEST_BAR = 40
"""The most steps in a rhythm."""
_CERTAIN = 1e2
"""A taste that is multiplied by this leaves no choice, but for what the game's mask forbids."""


class Habits(NamedTuple):
    """A table of them: arrays [habits]."""

    tastes: Array
    """[2 × habits, actions]: every first taste, and then every second."""
    bar: Array
    beats: Array
    """The second taste holds for so many steps of each `bar`."""
    watched: Array
    """The observation that it replies to."""
    side: Array
    """1 to reply when that is high, −1 when it is low, or 0 for never."""
    edge: Array
    """How high or low, in standard deviations."""


@functools.cache
def _drawn(actions: int, observations: int) -> Habits:
    rng, kind = np.random.default_rng(0), np.arange(_DRAWN) % 3
    tastes = rng.normal(size=(2 * _DRAWN, actions)) * rng.exponential(size=(2 * _DRAWN, 1))
    bar = rng.integers(2, _LONGEST_BAR + 1, _DRAWN)
    beats, side = (kind == 1) * rng.integers(1, bar // 2 + 1), (kind == 2) * rng.choice([-1, 1], _DRAWN)
    watched, edge = rng.integers(max(observations, 1), size=_DRAWN), rng.uniform(0, 1, _DRAWN)
    return Habits(tastes.astype(np.float32), bar, beats, watched, side, edge.astype(np.float32))


class Habitual:
    """A way of being weak: each round's seed picks a habit, whose taste is added to its outputs, times 1 − strength.

    At a strength of 0 it has the habit and nothing else. `moments` are the league's snapshots', or None.
    """

    def __init__(self, inner: Behaviour, header: Header, moments: Array) -> None:
        self._inner, self._discrete = inner, bool(header.actions.branches)
        read = [i for i, name in enumerate(header.inputs) if name in header.observations]
        self._read, self._columns, self._moments = np.array(read, int), header.columns[0][read], moments
        self._habits = _drawn(len(header.actions.names), len(read))

    def _unusual(self, step: TimeStep, watched: Array, xp: Namespace) -> Array:
        """Return the value that each round watches, in standard deviations from its mean."""
        if not len(self._read):
            return 0
        value = xp.take_along_axis(step.observation, xp.asarray(self._columns)[watched][:, None], axis=1)[:, 0]
        if self._moments is None:
            return value
        mean, variance = self._moments[-1][:, xp.asarray(self._read)[watched]]
        return (value - mean) / xp.sqrt(variance + 1e-8)

    def __call__(self, step: TimeStep, goal: Goal, xp: Namespace = np) -> Tendency:
        tendency = self._inner(step, goal, xp)
        if goal.strength is None:
            return tendency
        row = xp.asarray(step.seed % _DRAWN, xp.int32)
        bar, beats, watched, side, edge = (xp.asarray(column)[row] for column in self._habits[1:])
        second = (step.tick % bar < beats) | (side * self._unusual(step, watched, xp) > edge)
        taste, alone = xp.asarray(self._habits.tastes)[row + _DRAWN * second], goal.strength[:, None] == 0
        mixed = tendency.outputs + taste * (1 - goal.strength[:, None]) * (2 if self._discrete else 0.5)
        outputs = xp.where(alone, taste * (_CERTAIN if self._discrete else 1), mixed)
        return Tendency(outputs, tendency.spread * ~alone, tendency.repeats * ~alone)
