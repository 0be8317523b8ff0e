"""From a play log to its game and its trials, as a population takes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import numpy as np
import polars as pl

from evenmatch.api.arguments import Sources, names_of
from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, seed_or_fresh
from evenmatch.difficulty.fits import doubts
from evenmatch.difficulty.fits.direction import oriented
from evenmatch.difficulty.fits.effects import effects_of
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.games.recall import grid
from evenmatch.games.recall.fitting import FittedAlpha, alpha_of
from evenmatch.games.recall.metric import metric, scaled_features
from evenmatch.logs.columns import Columns
from evenmatch.logs.table import place
from evenmatch.logs.trials import KNOB, Log
from evenmatch.runtime.population.model import Trials, plain_trials
from evenmatch.runtime.population.spaces import MOST_KNOBS, Items, Knobs, Space, checked_chance, id_text
from evenmatch.runtime.scale import Levels, Range, Scale, log_hint, scale_of
from evenmatch.store.play_logs import read_log

_FEW_VALUES = 13
"""A knob with no more values than this in the log, all whole, has those as its levels."""
_GOOD_PART = 0.25
"""Difficulties that lie in 0..1, and cover more of it than this, are taken to be on that scale."""


@dataclass(frozen=True)
class LoggedGame:
    """A log, read and ready to be learned."""

    game: LearningGame
    """Its players have joined, and nothing is learned yet."""
    trials: Trials
    """In the order in which they were played, as far as the log tells."""
    skipped: int
    """The rows that lacked something."""
    warnings: tuple[str, ...] = ()
    turned: bool = False
    """Whether the first scale or levels run the other way than they were given."""
    boards: Array | None = None
    """The features [trials, 3] of the memory game's boards, if the log has those."""
    alpha: FittedAlpha | None = None


def read_game(
    logs: Sources,
    columns: Columns | None,
    scale: tuple[float, float] | str | None,
    logarithmic: bool,
    chance: float | None,
    seed: int,
    outputs: Sequence[Path | None],
) -> LoggedGame:
    """Read `logs`, and find their game: its items, or its scale or knobs with the harder end of each.

    The arguments are those of `fit_game`, and none of `outputs` may be among the logs. Raises InputError.
    """
    columns, chance, seed = (columns or Columns()).checked(), checked_chance(chance), seed_or_fresh(seed)
    stated = cast(Range, scale_of(scale, columns.levels or None, logarithmic)) if scale else None
    log = read_log(names_of(logs), columns, outputs)
    table = log.trials
    knobs = [column.removeprefix(KNOB) for column in table.columns if column.startswith(KNOB)]
    if (knobs or "item" in table) and (stated or log.levels or "difficulty" in table or "cells" in table):
        raise InputError("items and knobs cannot go with --scale, --levels, --difficulty-column or --cells-column")
    if logarithmic and ("item" in table or "cells" in table):
        raise InputError("items and boards have no scale of their own, so they take no --log-scale")
    names, order, trials = _trials(table, knobs)

    def game_in(space: Space) -> LearningGame:
        game = LearningGame(space, chance, seed)
        game.indices(names)
        return game

    if "item" in table:
        ids = table["item"].unique().sort()
        items = table["item"].cast(pl.Enum(ids)).to_physical().to_numpy().astype(int)
        return LoggedGame(game_in(Items(ids, chance)), trials._replace(difficulty=items[order]), log.skipped)

    axes: list[tuple[Scale, Array]]
    boards = alpha = None
    if "cells" in table:
        features = _features(table)
        boards = scaled_features(np.array(features))[order]
        alpha = alpha_of(boards, effects_of(trials._replace(difficulty=boards), chance, seed), seed)
        axes = [(Range(), np.array(list(map(metric(alpha.alpha), features))))]
    else:
        axes = _knobs(table, knobs, logarithmic) if knobs else [_one_scale(log, stated, logarithmic)]
    given, positions = zip(*axes, strict=True)
    trials = trials._replace(difficulty=np.column_stack(positions)[order])
    is_stated = not knobs and bool(stated or log.levels or log.scale or alpha)
    scales, trials, directions = oriented(given, knobs, is_stated, trials, chance, seed)
    hints = filter(None, (log_hint(one, "--log-scale") for one in given))
    warnings = (*doubts.of_the_log(trials), *directions, *hints, *(alpha.warnings if alpha else ()))
    game = game_in(Knobs(knobs, scales, chance))
    return LoggedGame(game, trials, log.skipped, warnings, scales[0] != given[0], boards, alpha)


def _trials(table: pl.DataFrame, knobs: list[str]) -> tuple[list[str], Array, Trials]:
    """Return the players' names, the table's rows in the order of play, and those trials with no difficulty yet.

    The players are numbered from 1, as they will be when they join a game.
    """
    runs = table["player"].rle().struct.unnest()
    player = 1 + np.repeat(np.arange(len(runs)), runs["len"].to_numpy())
    unknown = np.full(len(table), np.nan)
    seconds, at = (table[name].to_numpy() if name in table else unknown for name in ("seconds", "time"))
    score, cause = table["score"].to_numpy(), np.full(len(table), -1)
    if "cause" in table and knobs:
        named = table["cause"].cast(pl.Enum(knobs)).to_physical().cast(int).fill_null(-1).to_numpy()
        cause = np.where(score < 1, named, -1)
    # Each player's own order is settled. Between players, the times decide, or else the rows.
    when = table["row"].to_numpy() if np.isnan(at).any() else at
    order = np.argsort(when[np.lexsort((when, player))], kind="stable")
    trials = plain_trials(player, unknown, score)._replace(seconds=seconds, at=at, cause=cause)
    return [id_text(name, "a player") for name in runs["value"]], order, trials.take(order)


def _one_scale(log: Log, stated: Range | None, logarithmic: bool) -> tuple[Scale, Array]:
    """Return the log's scale or levels, perhaps the wrong way round, and each row's position on it."""
    difficulty, logarithmic = log.trials["difficulty"].to_numpy(), logarithmic or log.logarithmic
    if log.levels:
        return Levels(tuple(log.levels)), difficulty / (len(log.levels) - 1)
    _require_a_scale(log.trials, difficulty, "the difficulty", logarithmic)
    low, high = float(difficulty.min()), float(difficulty.max())
    if not logarithmic and low >= 0 and high <= 1 and high - low > _GOOD_PART:
        low, high = 0.0, 1.0
    ends = (stated.easiest, stated.hardest) if stated else log.scale or (low, high)
    if (outside := (difficulty < min(ends)) | (difficulty > max(ends))).any():
        row = int(outside.argmax())
        raise InputError(f"{place(log.trials, row)}: the difficulty {difficulty[row]:g} is outside --scale")
    scale = cast(Range, scale_of(ends, log=logarithmic))
    return scale, scale.positions(difficulty)


def _knobs(table: pl.DataFrame, names: list[str], logarithmic: bool) -> list[tuple[Scale, Array]]:
    """Return each knob's scale or levels, least first, with each row's position on it."""
    if len(names) > MOST_KNOBS:
        raise InputError(f"give at most {MOST_KNOBS} of --knob-column")
    axes = list[tuple[Scale, Array]]()
    for name in names:
        values = table[KNOB + name].to_numpy()
        distinct, index = np.unique(values, return_inverse=True)
        has_levels = len(distinct) <= _FEW_VALUES and not (distinct % 1).any()
        _require_a_scale(table, values, name, logarithmic and not has_levels)
        if has_levels:
            axes.append((Levels(tuple(map(int, distinct))), index / (len(distinct) - 1)))
        else:
            scale = Range(distinct[0].item(), distinct[-1].item(), logarithmic)
            axes.append((scale, scale.positions(values)))
    return axes


def _require_a_scale(table: pl.DataFrame, values: Array, name: str, logarithmic: bool) -> None:
    if logarithmic and values.min() <= 0:
        row = int((values <= 0).argmax())
        raise InputError(f"{place(table, row)}: {name} is {values[row]:g}, and --log-scale needs numbers above 0")
    if not np.ptp(values):
        raise InputError(f"every trial has the same {name.removeprefix('the ')}, so its effect cannot be fitted")


def _features(table: pl.DataFrame) -> list[grid.Features]:
    features = []
    for row, cells in enumerate(table["cells"].to_list()):
        try:
            features.append(grid.features(cells))
        except InputError as error:
            advice = "if these are not the memory game's boards, give --difficulty-column alone"
            raise InputError(f"{place(table, row)}: {error}; {advice}") from None
    return features
