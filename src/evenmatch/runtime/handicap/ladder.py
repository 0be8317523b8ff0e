"""A ladder of ways to play, from worse than random to full strength. Each *rung* is a softmax of the moves' losses."""

from collections.abc import Sequence

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.handicap.moves import SOUND, TINY, Position

_SHARPNESS = np.array([-8, -4, -2, -1, -0.5, 0, *(0.5 * 1.5**step for step in range(15))])[:, None]
"""The inverse temperature of each rung but the top one."""
RANDOM = 5
"""The rung whose sharpness is 0."""
TOP = len(_SHARPNESS)
"""The rung that plays at full strength."""
_HALF_SIGHTED = 4
"""The sharpness of a rung that would go by the deep look half of the time."""
_SIGHT = np.where(_SHARPNESS > 0, _SHARPNESS / (abs(_SHARPNESS) + _HALF_SIGHTED), 1)
"""The chance that each rung looks deep. The rungs below random do, since they seek the moves that lose later."""
_LOOKS = np.array([_SIGHT, 1 - _SIGHT])
"""[2, rungs, 1]: the chance that each goes by the deep look, and by the short one."""
_ONE_HOT = np.eye(SOUND + 1)
"""A row for each kind of move."""


def tastes(position: Position) -> Array:
    """[rungs, moves]: the chance that each rung would play each move, if nothing kept it from blundering."""
    # The root gives the heavy tail that people's mistakes have. Losses are bounded, so nothing overflows.
    weights = np.exp(_SHARPNESS * -np.sqrt(position.losses)[:, None])
    weights *= (_LOOKS if position.has_short_look else 1) / weights.sum(-1, keepdims=True)
    chances = np.empty((TOP + 1, len(position.best)))
    chances[:TOP] = weights.sum(0)
    chances[TOP] = position.best / np.count_nonzero(position.best)
    return chances


def guarded(chances: Array, kinds: Array, most: Sequence[float]) -> Array:
    """`chances` [rungs, moves], with no kind of blunder more likely than its `most`. The sound moves take the rest."""
    of_kind = _ONE_HOT.take(kinds, axis=0)
    wanted = chances.dot(of_kind)
    allowed = np.minimum(wanted, [*most, 0.0])
    allowed[:, SOUND] = np.maximum(1 - allowed.sum(1), 0.0)
    return chances * (allowed / np.maximum(wanted, 1e-300)).dot(of_kind.T)


def rung_for(share: float, expected: Array) -> float:
    """Where the `expected` loss of each rung first falls to that `share` of random play's. It may lie between two."""
    loss = share * (expected[RANDOM] + TINY)
    if loss <= 0:
        return TOP
    rung = int((expected < loss).argmax())
    if rung == 0:
        return 0
    return float(rung - (loss - expected[rung]) / (expected[rung - 1] - expected[rung]))
