"""A ladder of ways to play, from worse than random to full strength."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.runtime.handicap.moves import BLUNDERS, SOUND, Position, losses

SHARPNESS = np.array([-8, -4, -2, -1, -0.5, 0, *(0.5 * 1.5**step for step in range(15))])[:, None]
"""The inverse temperature of each rung but the top one, which is full strength."""
RANDOM, TOP = 5, len(SHARPNESS)
_SIGHT = np.where(SHARPNESS > 0, SHARPNESS / (abs(SHARPNESS) + 4), 1)
"""The chance that each looks deep. The rungs below random do, since they seek the moves that lose later."""


def tastes(position: Position) -> Array:
    """[rungs, moves]: the chance that each rung would play each move, if nothing kept it from blundering."""
    far = _softmax(position.deep)
    near = far if position.shallow is position.deep else _softmax(position.shallow)
    best = position.best
    return np.vstack([_SIGHT * far + (1 - _SIGHT) * near, best / best.sum()])


def _softmax(leads: Array) -> Array:
    """The root gives the heavy tail that people's mistakes have."""
    logits = -SHARPNESS * np.sqrt(losses(leads))
    weights = np.exp(logits - logits.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def guarded(chances: Array, kinds: Array, most: Array) -> Array:
    """`chances` [..., moves], with no kind of blunder more likely than its `most`. The sound moves take the rest."""
    wanted = chances @ (kinds[:, None] == np.arange(BLUNDERS + 1))
    allowed = np.minimum(wanted, np.append(most, 0))
    allowed[..., SOUND] = np.maximum(1 - allowed.sum(-1), 0)
    return chances * (allowed / np.maximum(wanted, 1e-300))[..., kinds]


def rung_for(share: float, expected: Array) -> float:
    """Where the `expected` loss of each rung first falls to that `share` of random play's. It may lie between two."""
    if (loss := share * (expected[RANDOM] + 1e-12)) <= 0:
        return TOP
    rung = int(np.argmax(expected < loss))
    return float(rung and rung - (loss - expected[rung]) / (expected[rung - 1] - expected[rung]))
