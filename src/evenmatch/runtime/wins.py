"""The one controller that steers a player's share of wins, whatever is weakened to give it to them.

Its output is an *ease*: 0 for a newcomer, lower after they win, and higher after they lose. A policy takes that off
its strength, and a handicap adds it to the loss that it makes. The ease has two parts.

- An offset seeks the ease at which the player wins their share, by stochastic approximation (Robbins and Monro 1951).
  Its step shrinks only when a win follows a loss, or a loss a win (Kesten 1958), so a long way is soon covered.
  Until then a wide margin lengthens the step, and a narrow one shortens it.
- Each win beyond the player's share is repaid, and so is each that they are short of. That holds the share even
  over the first few rounds, while the offset is still searching.

The functions that take `xp` are pure and never branch on a value, so they run on plain numbers, on arrays, and in a
trace.

>>> after_a_win = update(Wins(), result=1, aim=0.5, end=0, tuning=STRENGTH)
>>> strength(Wins()), round(strength(after_a_win), 2)
(0.5, 0.82)
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from evenmatch.core import scalars
from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import whole, within
from evenmatch.runtime.controllers.controller import Limit

STUCK_AFTER = 3
"""A player is beyond an opponent after this many rounds in a row in which its dial could go no further."""
MOST_REVERSALS = 8
"""After this many the step shrinks no more, so that it can follow a player who improves."""
FIRST_STRENGTH = 0.5
_NEARLY_ONE = 1 - 1e-9
"""Rounding must not hide an end of a dial."""


class WinsTuning(NamedTuple):
    """How far results move the ease, in the units of whatever is being weakened."""

    inertia: float
    """A result moves the offset by its error over this, until results first reverse."""
    inertia_per_reversal: float
    repaid: float
    """The ease that is taken away for each win beyond the player's share."""
    most_surplus: float
    """The most wins, either way, that are remembered. So a long streak is not held against a player for ever."""
    most_offset: float


STRENGTH = WinsTuning(inertia=1 / 0.6, inertia_per_reversal=4, repaid=0.04, most_surplus=5, most_offset=FIRST_STRENGTH)
"""For a strength in 0..1. It soon holds still, since the more that it swings, the less effort decides a round."""
LOG_ODDS = WinsTuning(inertia=3**-2 + 0.25, inertia_per_reversal=0.5, repaid=0.7, most_surplus=3, most_offset=1e9)
"""For an ease in log-odds of the player's winning. The inertia is then a precision: that of a prior whose standard
deviation is 3, plus the 0.25 that the result of an even game carries."""
OBSERVED_LOG_ODDS = LOG_ODDS._replace(inertia=1.3**-2 + 0.25)
"""The same where the player's moves have shown their skill, which narrows the prior's standard deviation to 1.3."""


class Wins(NamedTuple):
    """What the results of one player's rounds have shown. The defaults are a newcomer's."""

    offset: Array = 0.0
    """The part of the ease that suits this player, as far as is known."""
    surplus: Array = 0.0
    """Their wins beyond their share, or short of it if negative."""
    reversals: Array = 0
    """How often the error has changed its sign."""
    last_error: Array = 0.0
    """The last result less the aim, of those that differed from it."""
    stuck: Array = 0
    """The rounds in a row that called for more than the dial has: positive if harder, and negative if easier."""


def ease(wins: Wins, tuning: WinsTuning) -> Array:
    """How much easier the next round should be than a newcomer's first."""
    return wins.offset - tuning.repaid * wins.surplus


def strength(wins: Wins, xp: Namespace = scalars) -> Array:
    """The next round's strength, in 0..1, for results that were told with the tuning `STRENGTH`."""
    return xp.clip(FIRST_STRENGTH - ease(wins, STRENGTH), 0.0, 1.0)


def end_at(hardness: Array, xp: Namespace = scalars) -> Array:
    """1 if a dial that runs from −1 to 1 stands at its hardest, −1 if at its easiest, and otherwise 0."""
    return xp.where(hardness > _NEARLY_ONE, 1, xp.where(hardness < -_NEARLY_ONE, -1, 0))


def update(
    wins: Wins, result: Array, aim: Array, end: Array, tuning: WinsTuning, xp: Namespace = scalars, weight: Array = 1
) -> Wins:
    """Learn from one round.

    Args:
        wins: What was known before the round.
        result: The player's: 1 for a win, 0.5 for a draw and 0 for a loss.
        aim: The share of rounds that they should win, in 0..1.
        end: 1 if the round was as hard as it could be, −1 if as easy, and otherwise 0.
        tuning: The same for every round of one opponent, but for its `inertia`.
        xp: The namespace of the numbers.
        weight: How telling the margin was, beside a usual one. It fades with each reversal, since it is the results
            that must come to the share.
    """
    error = result - aim
    # Pushing against an end of the dial changes nothing, and would only have to be undone later.
    blocked = end * error > 0
    turned = xp.where(error * wins.last_error < 0, 1, 0)
    reversals = xp.minimum(wins.reversals + xp.where(blocked, 0, turned), MOST_REVERSALS)
    weighed = error * (1 + (weight - 1) / (1 + reversals / 2))
    step = xp.where(blocked, 0.0, weighed / (tuning.inertia + tuning.inertia_per_reversal * reversals))
    return Wins(
        offset=xp.clip(wins.offset - step, -tuning.most_offset, tuning.most_offset),
        surplus=xp.clip(wins.surplus + error, -tuning.most_surplus, tuning.most_surplus),
        reversals=reversals,
        last_error=xp.where(error * error > 0, error, wins.last_error),
        stuck=streak(wins.stuck, xp.where(blocked, end, 0), xp),
    )


def streak(stuck: Array, side: Array, xp: Namespace = scalars) -> Array:
    """The count of rounds `stuck`, after one that was too easy (`side` 1), too hard (−1) or neither (0)."""
    return xp.clip(xp.where(stuck * side > 0, stuck, 0) + side, -STUCK_AFTER, STUCK_AFTER)


def aimed_anew(wins: Wins) -> Wins:
    """For a change of aim. The offset that suits the player is kept, and their wins are counted afresh."""
    return wins._replace(surplus=0.0, stuck=0)


def at_limit(wins: Wins) -> Limit:
    """The end of the dial at which the player is stuck: "hardest" if they are too good, and "easiest" if too weak."""
    if abs(wins.stuck) < STUCK_AFTER:
        return None
    return "hardest" if wins.stuck > 0 else "easiest"


def state_of(wins: Wins) -> dict[str, Any]:
    return dict(zip(Wins._fields, wins, strict=True))


def restored(state: Mapping[str, Any], tuning: WinsTuning) -> Wins:
    """From a state that has the fields of `Wins` among its own. Raises InputError for one that is out of range."""
    return Wins(
        offset=within(state["offset"], "the state's offset", -tuning.most_offset, tuning.most_offset),
        surplus=within(state["surplus"], "the state's surplus", -tuning.most_surplus, tuning.most_surplus),
        reversals=whole(state["reversals"], "the state's reversals", 0, MOST_REVERSALS),
        last_error=within(state["last_error"], "the state's last_error", -1, 1),
        stuck=whole(state["stuck"], "the state's stuck", -STUCK_AFTER, STUCK_AFTER),
    )
