"""Judging a director on a simulated action game, and a population on a simulated campaign."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.api.arguments import PathLike, families_of
from evenmatch.api.evaluating import checked_report
from evenmatch.core.arrays import Array
from evenmatch.core.band import BandLike
from evenmatch.core.errors import seed_or_fresh, whole, within
from evenmatch.core.intervals import POSITIVE, SHARE, Range, summarise
from evenmatch.difficulty import action, campaigns
from evenmatch.difficulty.baselines import EloRatings
from evenmatch.registry import director, population
from evenmatch.runtime.controllers.controller import score_band
from evenmatch.runtime.director.director import EVERY, SPEED

_MOST_PLAYERS = 1_000
"""Of each family."""


@dataclass(frozen=True)
class PlayEvaluation:
    """What `evaluate_director` and `evaluate_campaign` return."""

    title: str
    results: list[dict[str, Any]]
    """For each `controller`: the mean of each measure, its 95% `intervals`, and the same by `families`."""


def evaluate_director(
    *,
    every: float = EVERY,
    speed: float = SPEED,
    minutes: int = 10,
    families: Sequence[str] = (),
    players: int = 30,
    report: PathLike | None = None,
    seed: int = 0,
) -> PlayEvaluation:
    """Run a director, the best rule that ramps up and drops at each setback, and a fixed dial, on simulated newcomers.

    Args:
        every: The seconds between setbacks to aim at.
        speed: The most that the director moves the dial in a second, as a share of it.
        minutes: How long each player plays.
        families: Kinds of player: steady, learning, tiring, moody, rattled, precise or careless. By default, all.
        players: How many simulated players of each family.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        The `miss`, which is the mean absolute log of the true rate over the aimed one; the `late_miss` in the second
        half; the `setbacks` that came, over those aimed at; and the dial's `largest_step` in a second.

    Raises:
        InputError: If an option is unfit.
    """
    path, every = checked_report(report), within(every, "every, for these simulated players,", 2, 3600)
    seconds, each = 60 * whole(minutes, "the minutes", 1, 60), whole(players, "the number of players", 1, _MOST_PLAYERS)
    simulated = action.ActionPlayers(families_of(families, action.FAMILIES), each, every, seed_or_fresh(seed))
    count = len(simulated.families)
    steerings: dict[str, action.Steering] = {
        "director": action.Directors(functools.partial(director, every, speed=speed), count),
        "ramp and drop": action.RampAndDrop(count, *action.best_rule(simulated, seconds)),
        "fixed": action.RampAndDrop(count, 0.5),
    }
    courses, results = {name: simulated.play(one, seconds) for name, one in steerings.items()}, []
    for name, (dial, rate, setbacks) in courses.items():
        misses = np.abs(np.log(rate))
        measures = {"miss": misses.mean(axis=0), "late_miss": misses[seconds // 2 :].mean(axis=0)}
        measures |= {
            "setbacks": setbacks.mean(axis=0) * every,
            "largest_step": np.abs(np.diff(dial, axis=0)).max(axis=0),
        }
        results.append(_result(name, measures, simulated.families, dict.fromkeys(measures, POSITIVE)))
    title = f"A setback every {every:g} s: the first {minutes} minutes of {each} simulated players of each family"
    if path:
        from evenmatch.report.play import write_director

        write_director(path, title, results, courses, simulated.families)
    return PlayEvaluation(title, results)


def evaluate_campaign(
    *,
    length: int = 20,
    band: BandLike = (0.7, 0.8),
    boss_band: BandLike = (0.3, 0.4),
    families: Sequence[str] = (),
    earlier: int = 100,
    players: int = 20,
    report: PathLike | None = None,
    seed: int = 0,
) -> PlayEvaluation:
    """Run a population, an Elo that is told the dial's effect, and a fixed dial, on a simulated campaign.

    Args:
        length: How many levels it has. Every fifth is a boss.
        band: Where the chance of passing should stay.
        boss_band: The same, for a boss.
        families: Kinds of player: steady, learning, tiring, uneven or rattled. By default, all.
        earlier: How many other players, of all those families, are learned from first.
        players: How many simulated players of each family are then measured.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        The `miss` of the chance on first tries, the `tries` that a level takes, and the share of `harder_retries`.

    Raises:
        InputError: If an option is unfit.
    """
    path, seed, names = checked_report(report), seed_or_fresh(seed), families_of(families, campaigns.FAMILIES)
    length, earlier = whole(length, "the length", 1, 1000), whole(earlier, "the number of earlier players", 0, 10**5)
    measured = range(earlier, earlier + len(names) * whole(players, "the number of players", 1, _MOST_PLAYERS))
    game = campaigns.SimulatedCampaign(length, names, score_band(band), score_band(boss_band), seed)
    ours, ratings = population(items=range(length), levels=campaigns.MOVES, seed=seed), EloRatings()
    dials: dict[str, Callable[[int], campaigns.LevelDial]] = {
        "population": ours.controller,
        "elo": functools.partial(campaigns.EloDial, ratings),
        "fixed": lambda _: campaigns.Oracle(None),
        "oracle": lambda player: campaigns.Oracle(game.chances(player)),
    }
    aims, results, chances = np.array([one.middle for one in game.bands]), [], {}
    for name, new in dials.items():
        everyone = [game.play(player, new(player)) for player in range(measured.stop)]
        chances[name], tries, harder = np.array(everyone[earlier:]).swapaxes(0, 1)
        measures = {"miss": np.abs(chances[name] - aims).mean(axis=1), "tries": tries.mean(axis=1)}
        measures["harder_retries"] = harder.sum(axis=1) / np.maximum(tries.sum(axis=1) - length, 1)
        ranges = {"miss": SHARE, "tries": POSITIVE, "harder_retries": SHARE}
        results.append(_result(name, measures, np.array(list(map(game.family, measured))), ranges))
    title = f"A campaign of {length} levels: {players} simulated players of each family, after {earlier} others"
    if path:
        from evenmatch.report.play import write_campaign

        write_campaign(path, title, results, chances, aims, [row | {"item": row["item"] + 1} for row in ours.report()])
    return PlayEvaluation(title, results)


def _result(name: str, measures: dict[str, Array], families: Array, ranges: Mapping[str, Range]) -> dict[str, Any]:
    """Summarise each player's `measures`, over all of them and by their `families`."""
    by_family = {
        family: summarise({measure: values[families == family] for measure, values in measures.items()}, ranges)
        for family in dict.fromkeys(families.tolist())
    }
    return {"controller": name} | summarise(measures, ranges) | {"families": by_family}
