"""A user's grid of trainings, from a TOML file, ranked."""

import itertools
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED, InputError
from evenmatch.core.intervals import RANGES, interval
from evenmatch.games.fight import styles
from evenmatch.games.fight.game import FightGame
from evenmatch.research.experiments import trainings
from evenmatch.research.experiments.cells import Cell, Runner
from evenmatch.research.study.files import Section, read_toml

MEASURES = {"fight": ("bcm", "knockout_rate", "lull_share"), "recall": ("miss", "in_band", "r1")}
"""What is shown of each game's cells. The first is what ranks them."""

MOST_CELLS = 10_000

_Some = Field(default=None, min_length=1)


class Sweep(Section):
    """A sweep's file: the values whose every combination is trained, and how each is judged."""

    game: Literal["fight", "recall"] = "fight"
    bands: list[str | list[float]] | None = _Some
    players: list[str | Annotated[list[str], Field(min_length=1)]] | None = _Some
    rewards: list[str] | None = _Some
    seeds: list[Annotated[int, Field(ge=0, le=MAX_SEED)]] = Field(default=[0], min_length=1)
    steps: int | None = Field(default=None, ge=1, le=10**12)
    against: list[str] | None = _Some
    rounds: int = Field(default=100, ge=1, le=100_000)

    def cells(self) -> list[Cell]:
        """Return the grid's cells. Each is checked here, so that none fails after hours of the others."""
        if not self.model_fields_set:
            raise InputError("it has no settings: give at least one, such as bands, players, rewards or seeds")
        fight = self.game == "fight"
        if not fight and (self.players or self.against):
            raise InputError("players and against are for the fight")
        bands = [str(Band.of(band)) for band in self.bands or ["0:30" if fight else "0.7:0.9"]]
        casts = [[cast] if isinstance(cast, str) else cast for cast in self.players or [list(styles.PAPER)]]
        against, rewards = self.against or list(styles.PAPER), self.rewards or ["bcr" if fight else "r1"]
        for name in {*against, *(name for cast in casts for name in cast if name != styles.POPULATION)}:
            styles.named(name)
        if (count := len(bands) * len(casts) * len(rewards) * len(self.seeds)) > MOST_CELLS:
            raise InputError(f"its grid has {count:,} cells, and the limit is {MOST_CELLS:,}")
        cells: dict[str, Cell] = {}
        for band, cast, reward, seed in itertools.product(bands, casts, rewards, self.seeds):
            cell: Cell = {"band": band, "reward": reward, "seed": seed, "steps": self.steps, "rounds": self.rounds}
            cell |= {"players": cast, "against": against} if fight else {}
            (trainings.fight_training if fight else trainings.recall_config)(cell)
            cells[repr(cell)] = cell
        return list(cells.values())


def load_sweep(path: Path) -> tuple[str, list[Cell]]:
    """Return the game of a sweep's file, and its cells. Raises InputError if any of them could not be run."""
    sweep = read_toml(path, Sweep)
    try:
        return sweep.game, sweep.cells()
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def ranked(run: Runner, game: str, cells: list[Cell]) -> list[dict[str, Any]]:
    """One result for each setting, best first: means and intervals over seeds, and its best seed's policy."""
    names, sign = MEASURES[game], -1 if game == "fight" else 1
    ranges = FightGame.ranges if game == "fight" else RANGES
    groups: dict[tuple[str, str, str], list[dict[str, Any]]] = {}
    for result in run(trainings.fight_cell if game == "fight" else trainings.recall_cell, cells):
        means = {name: float(np.mean([one[name] for one in result["results"].values()])) for name in names}
        setting = result["band"], ", ".join(result.get("players", ())), result["reward"]
        groups.setdefault(setting, []).append({"seed": result["seed"], "policy": result.get("policy", ""), **means})
    results: list[dict[str, Any]] = []
    for (band, players, reward), seeds in groups.items():
        values = {name: np.array([seed[name] for seed in seeds]) for name in names}
        results.append(
            {"band": band, "players": players, "reward": reward, "seeds": seeds}
            | {"policy": min(seeds, key=lambda seed: sign * seed[names[0]])["policy"]}
            | {name: float(own.mean()) for name, own in values.items()}
            | {"intervals": {name: interval(own, within=ranges[name]) for name, own in values.items()}}
        )
    return sorted(results, key=lambda result: sign * result[names[0]])
