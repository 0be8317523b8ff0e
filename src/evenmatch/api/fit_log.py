"""From a play log to its game and its trials, as a population takes them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np
import polars as pl

from evenmatch.api.arguments import Sources, names_of
from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, seed_or_fresh
from evenmatch.difficulty.fits import doubts
from evenmatch.difficulty.fits.direction import oriented
from evenmatch.difficulty.fits.effects import effect_on_setbacks, effects_of
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.games.recall import grid
from evenmatch.games.recall.fitting import FittedAlpha, alpha_of
from evenmatch.games.recall.metric import metric, scaled_features
from evenmatch.logs import values
from evenmatch.logs.columns import Columns
from evenmatch.logs.table import place, say
from evenmatch.logs.trials import KNOB, Log
from evenmatch.runtime.population.banks import Campaign, Given
from evenmatch.runtime.population.dials import MOST_KNOBS, Knobs
from evenmatch.runtime.population.ids import id_text
from evenmatch.runtime.population.model import Trials, plain_trials
from evenmatch.runtime.population.spaces import Space, checked_chance, space_of
from evenmatch.runtime.scale import Levels, Range, Scale, log_hint, scale_of
from evenmatch.store.play_logs import read_log

_FEW_VALUES = 13
"""A knob with no more values than this in the log, all whole, has those as its levels."""
_PAUSE = 20
"""Times the median stretch of play."""
_GOOD_PART = 0.25
"""Difficulties that lie in 0..1, and cover more of it than this, are taken to be on that scale."""


@dataclass(frozen=True)
class LoggedGame:
    """A log, read and ready to be learned."""

    game: LearningGame
    """Its players have joined, and nothing is learned yet."""
    trials: Trials
    """In the order in which they were played, as far as the log tells."""
    clock: Array | None
    """The time of each, if the log has times. One that has none is taken to be as its player's trial beside it."""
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
    log = _without_pauses(log) if "setbacks" in log.trials else log
    table = log.trials
    knobs = [column.removeprefix(KNOB) for column in table.columns if column.startswith(KNOB)]
    has_a_dial = bool(knobs) or "difficulty" in table
    if knobs and (stated or log.levels or "difficulty" in table or "cells" in table):
        raise InputError("knobs cannot go with --scale, --levels, --difficulty-column or --cells-column")
    if "item" in table and stated and not has_a_dial:
        raise InputError("--scale is of a dial within the items, so it needs --difficulty-column")
    if logarithmic and not has_a_dial:
        raise InputError("items and boards have no scale of their own, so they take no --log-scale")
    if "setbacks" in table and chance is not None:
        raise InputError("setbacks cannot be avoided by guessing, so they take no --chance")
    if len(knobs) > MOST_KNOBS:
        raise InputError(f"give at most {MOST_KNOBS} of --knob-column")
    names, order, trials = _trials(table, knobs)
    clock = _clock(table, order)

    def game_in(space: Space) -> LearningGame:
        game = LearningGame(space, chance, seed)
        game.indices(names)
        return game

    items, index = _items(table, in_order_of_play=has_a_dial) if "item" in table else (None, None)
    if index is not None and not has_a_dial:
        game = game_in(space_of(None, None, items, None, None, chance))
        return LoggedGame(game, trials._replace(difficulty=index[order]), clock, log.skipped)

    axes: list[tuple[Scale, Array]]
    boards = alpha = None
    if "cells" in table:
        features = _features(table)
        boards = scaled_features(np.array(features))[order]
        alpha = alpha_of(boards, effects_of(trials._replace(difficulty=boards), chance, seed), seed)
        axes = [(Range(), np.array(list(map(metric(alpha.alpha), features))))]
    elif knobs:
        axes = [_knob(table, KNOB + name, name, logarithmic) for name in knobs]
    elif items and not (stated or log.levels or log.scale):
        axes = [_knob(table, "difficulty", "the difficulty", logarithmic)]
    else:
        axes = [_one_scale(log, stated, logarithmic)]
    given, positions = zip(*axes, strict=True)
    trials = trials._replace(difficulty=np.column_stack(positions)[order])
    is_stated = not knobs and bool(stated or log.levels or log.scale or alpha)
    if "setbacks" in table:
        effects = effect_on_setbacks(trials)
    else:
        effects = effects_of(trials, chance, seed, None if index is None else index[order])
    scales, trials, directions = oriented(given, knobs, is_stated, trials, effects)
    hints = filter(None, (log_hint(one, "--log-scale") for one in given))
    warnings = (*doubts.of_the_log(trials), *directions, *hints, *(alpha.warnings if alpha else ()))
    space: Space = SetbackDial(scales[0]) if "setbacks" in table else Knobs(knobs, scales, chance)
    if items and index is not None:
        (space := Campaign(cast(Knobs, space), chance)).add(items)
        trials = trials._replace(difficulty=np.column_stack([index[order], trials.difficulty]))
    return LoggedGame(game_in(space), trials, clock, log.skipped, warnings, scales[0] != given[0], boards, alpha)


def _without_pauses(log: Log) -> Log:
    """Skip the stretches with no setback that are far longer than is usual, as time in a menu is."""
    seconds = log.trials["seconds"]
    pauses = (log.trials["setbacks"] == 0) & (seconds > _PAUSE * cast(float, seconds.filter(seconds > 0).median() or 0))
    if count := int(pauses.sum()):
        first = place(log.trials.filter(pauses), 0)
        say(f"{count:,} very long stretches with no setback were skipped as pauses: {first}.")
    return replace(log, trials=log.trials.filter(~pauses), skipped=log.skipped + count)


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
    trials = trials._replace(setbacks=table["setbacks"].to_numpy()) if "setbacks" in table else trials
    return [id_text(name, "a player") for name in runs["value"]], order, trials.take(order)


def _clock(table: pl.DataFrame, order: Array) -> Array | None:
    """A player with no time at all is taken to have played long ago."""
    if not (name := next((name for name in ("time", "stored_at") if name in table and table[name].count()), None)):
        return None
    filled = pl.col(name).forward_fill().backward_fill().over("player").fill_null(pl.min(name))
    return table.select(filled).to_series().to_numpy()[order]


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


def _knob(table: pl.DataFrame, column: str, name: str, logarithmic: bool) -> tuple[Scale, Array]:
    """Return one knob's scale or levels, least first, with each row's position on it."""
    played = table[column].to_numpy()
    distinct, index = np.unique(played, return_inverse=True)
    has_levels = len(distinct) <= _FEW_VALUES and not (distinct % 1).any()
    _require_a_scale(table, played, name, logarithmic and not has_levels)
    if has_levels:
        return Levels(tuple(map(int, distinct))), index / (len(distinct) - 1)
    scale = Range(distinct[0].item(), distinct[-1].item(), logarithmic)
    return scale, scale.positions(played)


def _items(table: pl.DataFrame, in_order_of_play: bool) -> tuple[Given, Array]:
    """Return the items, each with all the topics that its rows give; and each row's index among them.

    They are in the order of their names, or else in that in which players usually first met them.
    """
    ids = table["item"].unique().sort()
    if in_order_of_play:
        met = table.select("player", "item").unique(maintain_order=True)
        places = met.with_columns(place=pl.int_range(pl.len()).over("player")).group_by("item").agg(pl.median("place"))
        ids = places.sort("place", "item")["item"]
    index = table["item"].cast(pl.Enum(ids)).to_physical().to_numpy().astype(int)
    if "topic" not in table:
        return ids.to_list(), index
    topics: dict[str, set[str]] = {item: set() for item in ids}
    differing, rows = set[str](), table.select("item", "topic").unique(maintain_order=True)
    for item, own in zip(rows["item"], map(set, values.topics(rows["topic"])), strict=True):
        differing |= {item} if own and topics[item] and own != topics[item] else set()
        topics[item] |= own
    if differing:
        say(f"The rows of {len(differing):,} items, such as {min(differing)}, differ in topics. Each has them all.")
    return {item: {"topics": sorted(own)} for item, own in topics.items()}, index


def _require_a_scale(table: pl.DataFrame, played: Array, name: str, logarithmic: bool) -> None:
    if logarithmic and played.min() <= 0:
        row = int((played <= 0).argmax())
        raise InputError(f"{place(table, row)}: {name} is {played[row]:g}, and --log-scale needs numbers above 0")
    if not np.ptp(played):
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
