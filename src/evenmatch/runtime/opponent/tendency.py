"""What a side is about to do, and how chance turns that into an action."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.runtime.opponent.time_step import Goal, TimeStep
from evenmatch.runtime.policy.actions import Actions, masked
from evenmatch.runtime.policy.policy import gaussian

Noise: TypeAlias = Callable[[int], Array]
"""Gives that many uniform numbers in [0, 1) for each sub-env."""

_REPEATED = 1e3
"""Added to the logit of an action that is repeated. It outweighs any preference, but not the game's mask."""


class Tendency(NamedTuple):
    """A distribution over the next action."""

    outputs: Array
    """[..., names]: the logits of discrete actions, or the means of continuous ones, in −1..1."""
    spread: Array = 0.0
    """The standard deviation of each continuous action."""
    repeats: Array = None
    """[..., 1]: the chance of going on with the last action instead."""


Behaviour: TypeAlias = Callable[[TimeStep, Goal, Namespace], Tendency]
"""A way of playing: a network, a script, or a wrapper around another. It is pure, and never branches on a value, so
that it runs in NumPy, in JAX and in a trace."""


def logits(actions: Actions, outputs: Array, step: TimeStep, repeated: Array = None, xp: Namespace = np) -> Array:
    """Return the logits after the game's mask. Where `repeated` [..., 1], the last action is certain if allowed."""
    if repeated is not None:
        outputs = outputs + _REPEATED * (repeated & actions.one_hot(step.last_action))
    return masked(outputs, step.mask, xp)


def sample(actions: Actions, tendency: Tendency, step: TimeStep, noise: Noise, xp: Namespace = np) -> Array:
    """Draw an action: indices [..., branches], or values [..., n] within their bounds."""
    if tendency.repeats is None:
        draws, repeated = noise(actions.draws), None
    else:
        draws = noise(actions.draws + 1)
        draws, repeated = draws[..., :-1], draws[..., -1:] < tendency.repeats
    if actions.branches:
        return actions.sample(logits(actions, tendency.outputs, step, repeated, xp), draws, xp=xp)
    chosen = actions.bounded(tendency.outputs + tendency.spread * gaussian(draws, xp), xp)
    return chosen if repeated is None else xp.where(repeated, step.last_action, chosen)
