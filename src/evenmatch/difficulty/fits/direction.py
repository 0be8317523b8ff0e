"""Which end of a log's scale, or of each of its knobs, is the harder."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from evenmatch.difficulty.fits.effects import Effects
from evenmatch.runtime.population.model import Trials
from evenmatch.runtime.scale import Levels, Scale


def oriented(
    scales: Sequence[Scale], knobs: Sequence[str], stated: bool, trials: Trials, effects: Effects
) -> tuple[list[Scale], Trials, list[str]]:
    """Turn round each of the `scales` whose hardest end the `effects` in the `trials` show to be the easier.

    `knobs` are their names, if they have any. A direction that the user `stated` gives way only to clear evidence.
    Returns the scales, the trials with their positions on those, and the warnings.
    """
    warnings = []
    turned = (effects.weights < 0) & (effects.clear | (not stated))
    for k, (scale, name) in enumerate(zip(scales, knobs or ["difficulty"], strict=True)):
        if not effects.clear[k]:
            warnings.append(
                f"Results do not depend on {name}, as far as this log shows: from end to end, the score changes by "
                f"{effects.changes[k]:.2f}, which is too little or too uncertain. "
                f"The harder direction is {'as stated' if stated else 'a guess'}."
            )
        elif stated and turned[k]:
            warnings.append(
                f"In this log {scale.value(0)} is harder than {scale.value(1)}, so they have been turned round."
            )
    scales = [_reversed(scale) if turn else scale for scale, turn in zip(scales, turned, strict=True)]
    return scales, trials._replace(difficulty=np.where(turned, 1 - trials.difficulty, trials.difficulty)), warnings


def _reversed(scale: Scale) -> Scale:
    if isinstance(scale, Levels):
        return Levels(scale.levels[::-1])
    return replace(scale, easiest=scale.hardest, hardest=scale.easiest)
