"""The moves of one position, as an AI has valued them: what each loses, and which are blunders in plain sight.

Every *lead* here is the mover's, in log-odds of winning. A move's *urgency* ranks how plainly it wins, or loses: it is
the lead itself, unless the short look shows the game to be decided, which outranks anything that the short look misses.
"""

import math
import reprlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, plain, same_keys, within

Values: TypeAlias = Mapping[Any, float]

PASSES_A_WIN, ALLOWS_A_LOSS, GIVES_AWAY, SOUND = range(4)
"""The kinds of move."""
WIN, LOSS = PASSES_A_WIN, ALLOWS_A_LOSS
"""The rows of an urgency, which are numbered as the blunders that they concern."""
BLUNDERS = SOUND
"""How many of those kinds are blunders in plain sight."""

DECIDED = 3.0
"""Beyond this lead, a chance of 95%, a game counts as won or lost."""
OVER = 6.9
"""Beyond this one, 99.9%, the value is no guess."""
_MATE = 25.0
"""Beyond this one the value is a mate score, whose last digits tell a sooner win from a later one."""
SURE = 1e9
"""The urgency of what the short look shows to be decided. What it shows to be over has twice as much."""
LEAD_PER_SCALE = math.log(3)
"""The lead that wins three games in four."""
_HUGE = 1e200
"""Stands for an infinite lead."""
_COUNTED = 10.0
"""Any greater lead counts as this in a move's loss."""
_GIVEN_AWAY = 0.15
"""A move gives something away if it looks worse than the obvious move by this much of the chance of winning."""
_SLACK = 1e-6
"""How far outside 0..1 the rounding in a user's AI may leave a chance."""
_SIGNS = np.array([[1.0], [-1.0]])
"""Turns a lead into a win and a loss."""
_LOOK_NAMES = ("value", "shallow value")
"""What messages call the values of each look."""
_PRIOR_VISITS = 4
"""A move's visits are pooled with so many imagined ones, at the mean of all the moves."""
_DOUBT = 2.0
"""Then so much lead is taken off a move with no visit, and less by the root of its visits."""
TINY = 1e-12
"""Keeps a logarithm or a quotient finite."""


class Position(NamedTuple):
    """All that follows from the values of one position's moves, whoever is to play."""

    leads: Array
    """[looks, moves]: the lead after each move by the deep look, and then by the short look if there was one."""
    losses: Array
    """[looks, moves]: how far each move falls short of the best."""
    urgency: Array
    """[2, moves]: how plainly each move wins, and how plainly it loses."""
    plainest: list[float]
    """[2]: the greatest of each of those."""
    best: Array
    """[moves]: whether full strength would play it. The short look settles a tie."""

    @classmethod
    def of(
        cls, values: Values, shallow: Values | None, scale: float | None, visits: Values | None = None
    ) -> "Position":
        """From a user's values, which are chances of winning unless there is a `scale`. Raises InputError."""
        if not isinstance(values, Mapping) or not values:
            raise InputError(f"the values must be a dict from each legal move to a number, not {reprlib.repr(values)}")
        looks = [list(values.values())]
        if shallow is not None:
            if not isinstance(shallow, Mapping) or not same_keys(shallow, values):
                raise InputError("the shallow values must be a dict of the same moves as the values")
            looks.append([shallow[move] for move in values])
        leads = _leads(_numbers(looks, scale), scale)
        if visits is not None:
            leads[0] = _discounted(leads[0], _counts(values, visits))
        urgency = _urgency(leads)
        plainest = [_greatest(urgency[WIN]), _greatest(urgency[LOSS])]
        tied = np.where(leads[0] == _greatest(leads[0]), leads[-1], -np.inf)
        return cls(leads, _losses(leads), urgency, plainest, best=tied == _greatest(tied))

    @property
    def has_short_look(self) -> bool:
        return len(self.leads) > 1


def _numbers(looks: list[list[Any]], scale: float | None) -> Array:
    """[looks, moves]: the user's values, once they have been checked."""
    for given, what in zip(looks, _LOOK_NAMES, strict=False):
        for value in given:
            if type(value) is not float and not isinstance(plain(value), int | float):
                raise InputError(f"each {what} must be a number, not {reprlib.repr(value)}")
    try:
        values = np.array(looks, float)
    except OverflowError:
        raise InputError("a value is too large a number: for a sure win, give infinity") from None
    place = int(abs(values - 0.5).argmax())  # This finds a NaN, if there is any.
    furthest, what = values.ravel()[place], _LOOK_NAMES[place // len(looks[0])]
    if math.isnan(furthest):
        raise InputError(f"each {what} must be a number, not nan")
    if scale is None and not -_SLACK <= furthest <= 1 + _SLACK:
        raise InputError(
            f"each {what} must be a chance in 0..1, not {furthest:g}: for your AI's own units, give a scale"
        )
    return values


def _leads(values: Array, scale: float | None) -> Array:
    if scale is None:
        chances = _clip(values, 0.0, 1.0)
        return np.log((chances + TINY) / (1 - chances + TINY))
    with np.errstate(over="ignore"):
        return _clip(values / scale * LEAD_PER_SCALE, -_HUGE, _HUGE)


def _counts(values: Values, visits: Values) -> Array:
    if not isinstance(visits, Mapping) or not same_keys(visits, values):
        raise InputError("the visits must be a dict of the same moves as the values")
    counts = [_HUGE if visits[move] == math.inf else visits[move] for move in values]
    return np.array([within(count, "each number of visits", 0, _HUGE) for count in counts])


def _discounted(leads: Array, visits: Array) -> Array:
    """Return what is known of Monte Carlo values: a move that was seldom tried is neither a sure win nor a sure loss.

    A search tries good moves more, so that move is also taken to be worse than it looks. Infinite visits mean proof.
    """
    chances, proven = (1 + np.tanh(leads / 2)) / 2, visits >= _HUGE
    weights = np.where(proven, 0.0, visits)
    mean = (weights.dot(chances) + 1) / (weights.sum() + 2)
    pooled = (weights * chances + _PRIOR_VISITS * mean) / (weights + _PRIOR_VISITS)
    doubt = _DOUBT * (1 / np.sqrt(weights + 1) - 1 / math.sqrt(_greatest(weights) + 1))
    return np.where(proven, leads, np.log(pooled / (1 - pooled)) - doubt)


def _greatest(values: Array) -> float:
    """`max` takes three times as long on the few moves of a position."""
    return float(values[values.argmax()])


def _clip(values: Array, low: float, high: float) -> Array:
    """`np.clip` takes twice as long on the few moves of a position."""
    return np.minimum(np.maximum(values, low), high)


def _losses(leads: Array) -> Array:
    """A step down from the best move counts for less in a lopsided game (Regan and Haworth 2011)."""
    worth = np.arcsinh(_clip(leads, -_COUNTED, _COUNTED))
    return worth.max(1, keepdims=True) - worth


def _urgency(leads: Array) -> Array:
    """[2, moves], from `leads` [looks, moves]."""
    both_ways = leads[:, None] * _SIGNS
    urgency, seen = both_ways[0], both_ways[-1]
    if len(leads) > 1:
        urgency = np.minimum(urgency, SURE / 2)
        urgency[seen >= DECIDED] = SURE
        urgency[seen >= OVER] = 2 * SURE
    return np.where(seen >= _MATE, SURE * seen, urgency)


def kinds_of(position: Position, at_once: Sequence[float], rarer: int) -> Array:
    """[moves]: the kind of each.

    A slower win passes a quicker one. And where every move loses, all but the slowest allow a loss.

    Args:
        position: The moves.
        at_once: The least urgency of a move that may win at once, and that of one that may lose at once.
        rarer: The kind of a move that both passes a win and allows a loss.
    """
    winning, losing = position.urgency[WIN], position.urgency[LOSS]
    allows_a_loss = (losing >= at_once[LOSS]) & (losing > losing[losing.argmin()])
    if position.plainest[WIN] >= at_once[WIN]:
        kinds = np.where(allows_a_loss, rarer, PASSES_A_WIN)
        kinds[winning == position.plainest[WIN]] = SOUND
    else:
        kinds = np.where(_gives_away(position), GIVES_AWAY, SOUND)
        kinds[allows_a_loss] = ALLOWS_A_LOSS
    kinds[position.best] = SOUND
    return kinds


def _gives_away(position: Position) -> Array:
    """[moves]: whether the short look shows it to be far worse than the move that both looks favour."""
    deep = position.leads[0]
    if not position.has_short_look:
        return np.zeros(len(deep), bool)
    chances = np.tanh(position.leads / 2) / 2  # Each is less a half, which no difference sees.
    now, both = chances[1], chances[0] + chances[1]
    obvious = (both > _greatest(both) - 1e-9).argmax()  # Rounding must not settle a tie.
    return (now[obvious] - now > _GIVEN_AWAY) & (deep <= deep[obvious])
