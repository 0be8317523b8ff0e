"""What a population has learned of its game, as rows."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.item import DIFFICULTY, DISCRIMINATION, ItemRecord
from evenmatch.runtime.scale import Levels

_SURE, _MOST_ROWS = 3.3, 41
"""So many standard errors raise a flag: by chance, about one time in a thousand."""


def report(game: LearningGame) -> list[dict[str, Any]]:
    """Return the rows of `Population.report`."""
    if isinstance(space := game.space, Campaign):
        return [row | met for row, met in zip(_items(game, space), _first_tries(space), strict=True)]
    if isinstance(space, Items):
        return sorted(_items(game, space), key=lambda row: row["difficulty"])
    return _rates(game, space) if isinstance(space, SetbackDial) else _curves(game, space)


def _flags(items: Array, chance: float) -> dict[str, Array]:
    trials, (pull, information) = items["trials"], items["lately"].T
    precision, evidence = items["precision"][:, DISCRIMINATION], items["pull"][:, DISCRIMINATION]
    shortfall = chance * trials - items["scores"]
    return {
        "stronger players do little better": (evidence < -_SURE * np.sqrt(precision)) & (evidence < -0.6 * precision),
        "answered worse than by guessing": shortfall > _SURE * np.sqrt(trials * chance * (1 - chance)) + 1,
        "lately easier than it was": pull > _SURE * np.sqrt(information),
        "lately harder than it was": pull < -_SURE * np.sqrt(information),
    }


def _items(game: LearningGame, bank: Items) -> list[dict[str, Any]]:
    items = bank.model.items.used
    item, values = ItemRecord.of(bank.model.items.read(np.arange(len(items)))), game.learner.parameters.values
    start = bank.model.start(np.arange(len(items)), values)
    topics = (
        [{"topics": one["topics"]} for one in bank.model.descriptions.given()] if bank.model.descriptions.names else []
    )
    difficulty, doubt = map(np.ravel, item.trait(DIFFICULTY, values, start))
    sharper, half = np.atleast_1d(item.trait(DISCRIMINATION, values)[0]), 1.96 * np.sqrt(doubt)
    flags, trials, scores = _flags(items, game.chance or 0.0), items["trials"].tolist(), items["scores"].tolist()
    return [
        {
            "item": bank.ids[i],
            "difficulty": float(difficulty[i]),
            "interval": [float(difficulty[i] - half[i]), float(difficulty[i] + half[i])],
            "discrimination": float(1 + sharper[i]),
            "trials": round(trials[i]),
            "mean_score": scores[i] / trials[i] if trials[i] else None,
            "retired": bool(items["retired"][i]),
            "flags": [flag for flag, raised in flags.items() if raised[i]],
        }
        | (topics[i] if topics else {})
        for i in range(len(items))
    ]


def _first_tries(campaign: Campaign) -> Iterator[dict[str, Any]]:
    """`position` is that of the `dial`, from 0 at its easiest to 1: of several knobs, their mean."""
    for sums in campaign.model.first_tries.used:
        count, means = int(sums["trials"]), list[Any]([None] * 5)
        if count:
            positions = (sums["positions"] / count).clip(0, 1)
            shares = (float(one / count) for one in (sums["scores"], *sums["ends"]))
            means = [campaign.dial.value(positions), float(positions.mean()), *shares]
        names = "dial", "position", "first_try_score", "at_easiest", "at_hardest"
        yield {"first_tries": count} | dict(zip(names, means, strict=True))


def _rates(game: LearningGame, dial: SetbackDial) -> list[dict[str, Any]]:
    """`every` is a typical newcomer's, and `interval` holds eight in ten."""
    newcomer, rows = dial.newcomer(game.learner), []
    for position in np.linspace(0, 1, 11).tolist():
        levels = newcomer.level + np.array([0, -1.28, 1.28]) * newcomer.spread
        every, *ends = (newcomer.every * np.exp(newcomer.slope * (levels - position))).tolist()
        rows.append({"difficulty": dial.scales[0].value(position), "every": every, "interval": ends})
    return rows


def _curves(game: LearningGame, knobs: Knobs) -> list[dict[str, Any]]:
    """Each knob is turned with the others at their easiest."""
    now, rows = game.situation(""), []
    for k, scale in enumerate(knobs.scales):
        count = min(scale.span + 1, _MOST_ROWS) if isinstance(scale, Levels) else 11
        positions = np.zeros((count, len(knobs.scales)))
        positions[:, k] = [scale.snapped(position) for position in np.linspace(0, 1, count)]
        spaced, means = knobs.model.spaced(now.values, positions)[:, 0, k], knobs.model.predict(now, positions)
        name = knobs.names[k] if knobs.names else None
        rows += [
            {"knob": name, "difficulty": scale.value(own), "position": round(true, 6), "expected_score": mean}
            for own, true, mean in zip(
                positions[:, k].tolist(), (spaced - spaced[0]).tolist(), means.tolist(), strict=True
            )
        ]
    return rows
