"""Controllers side by side, on the same players with the same noise."""

import enum
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Literal, TypedDict

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.errors import seed_or_fresh, whole
from evenmatch.core.intervals import RANGES, SIGNED_SHARE, Range, summarise
from evenmatch.difficulty.evaluation import AskTell, NewController, play_trials, run_controller
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.measures import Runs, score_measures
from evenmatch.difficulty.simulated_games import SimulatedGame
from evenmatch.difficulty.task import TRIALS

MOST_PLAYERS = 10**6
MOST_TRIALS = 10**4
_HELD_OUT_RUNS = 400

Luck = enum.IntEnum("Luck", ["GAME", "CHOICES", "EARLIER", "MEASURED", "FIRST_VISIT"], start=0)
"""The separate streams of random numbers in a comparison on a `SimulatedGame`."""


class Comparison:
    """Gathers the results of controllers that each give `trials` trials to so many `players`, in one `band`.

    A controller that learns the game meets `earlier` other players first. Raises InputError for an unfit number.
    """

    def __init__(self, band: Band, trials: int, seed: int, players: int = 1, earlier: int = 0) -> None:
        self.band, self.seed = band, seed_or_fresh(seed)
        self.trials = whole(trials, "the number of trials", 1, MOST_TRIALS)
        self.players = whole(players, "the number of players", 1, MOST_PLAYERS)
        self.earlier = whole(earlier, "the number of earlier players", 0, MOST_PLAYERS)
        self.results: list[dict[str, Any]] = []
        self.runs: list[Runs] = []

    def add(self, name: str, by_family: Mapping[str, Runs], **more: Any) -> dict[str, Any]:
        """Add the controller `name`, and return its result: the measures of all players, and those of any "families".

        Each of `more` is a further measure: an array [players], which gets an interval, or one number.
        """
        everyone, ranges = Runs(*np.concatenate(list(by_family.values()), axis=1)), _ranges(self.trials)
        measures = score_measures(everyone, self.band) | {key: own for key, own in more.items() if np.ndim(own)}
        result = {"controller": name, "band": [*self.band]} | more | summarise(measures, ranges)
        if len(by_family) > 1:
            result["families"] = {
                family: summarise(score_measures(runs, self.band), ranges) for family, runs in by_family.items()
            }
        self.results.append(result)
        self.runs.append(everyone)
        return result

    def rng(self, luck: Luck) -> np.random.Generator:
        """A new generator at the start of one stream, so that every controller meets the same luck."""
        return np.random.default_rng([self.seed, 6, luck])

    def in_turn(self, game: SimulatedGame, new: Callable[[int], AskTell], luck: Luck) -> Runs:
        """Let players of `game` play one after another, each with the controller that `new` makes for their number.

        They are the game's first `earlier` players with `Luck.EARLIER`, and otherwise the rest.
        """
        numbers = range(self.earlier) if luck is Luck.EARLIER else range(self.earlier, game.size)
        return play_trials(map(game.alone, numbers), map(new, numbers), self.trials, self.rng(luck))

    def add_in_turn(self, name: str, game: SimulatedGame, new: Callable[[int], AskTell]) -> dict[str, Any]:
        """As `add`, after the players who follow the earlier ones have played `in_turn`. It has the game's measures."""
        runs = self.in_turn(game, new, Luck.MEASURED)
        own = game.with_skill(game.skill[self.earlier :]).measures(runs, self.band.middle)
        return self.add(name, {"all": runs._replace(difficulty=game.position(runs.difficulty))}, **own)


def _ranges(trials: int) -> dict[str, Range]:
    return RANGES | {"trials_to_settle": (0, trials), "reversals": (0, max(trials - 2, 0))}


class BeforeAndAfter(TypedDict):
    """`before`, `after` and `change` hold each measure's mean, and under "intervals" its 95% interval."""

    people: int
    before: dict[str, Any]
    after: dict[str, Any]
    change: dict[str, Any]
    better: Literal["before", "after"]
    beyond_doubt: bool


def before_and_after(
    old: NewController, new: NewController, band: Band, fit: FittedPlayers, seed: int
) -> BeforeAndAfter:
    """Two controllers on the people who are held out. Each person's runs are averaged, so intervals count people."""
    people = fit.split(seed)[1]
    each = -(-_HELD_OUT_RUNS // len(people))
    simulated = fit.draws(people, np.random.default_rng([seed, 2]), each)
    measures = [score_measures(run_controller(partial(one, band), simulated, TRIALS, seed), band) for one in (old, new)]
    before, after = ({name: values.reshape(-1, each).mean(axis=1) for name, values in m.items()} for m in measures)
    change = summarise({"miss": after["miss"] - before["miss"]}, {"miss": SIGNED_SHARE})
    low, high = change["intervals"]["miss"] or (-np.inf, np.inf)
    return {
        "people": len(people),
        "before": summarise(before, _ranges(TRIALS)),
        "after": summarise(after, _ranges(TRIALS)),
        "change": change,
        "better": "after" if change["miss"] < 0 else "before",
        "beyond_doubt": bool(low > 0 or high < 0),
    }
