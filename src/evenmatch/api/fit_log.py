"""From a play log to its game and trials, as a population takes them; and on one scale to simulated players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
import polars as pl

from evenmatch.api.arguments import Sources, names_of
from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError, seed_or_fresh
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.fitting import summary
from evenmatch.difficulty.fitting.held_out import cross_validate
from evenmatch.difficulty.population.game import LearningGame, checked_chance
from evenmatch.games.recall import grid
from evenmatch.games.recall.fitting import alpha_of
from evenmatch.games.recall.metric import metric, scaled_features
from evenmatch.logs.columns import Columns
from evenmatch.logs.table import place
from evenmatch.logs.trials import KNOB, Log
from evenmatch.runtime.population.model import Trials, plain_trials
from evenmatch.runtime.population.spaces import MOST_KNOBS, Items, Knobs, Space, id_text
from evenmatch.runtime.scale import Levels, Range, Scale, log_hint, scale_of
from evenmatch.store.play_logs import read_log

_FEW_VALUES = 13
"""A knob with no more values than this in the log, all whole, has those as its levels."""


@dataclass(frozen=True)
class LoggedGame:
    """What a log's game is, before a population learns it."""

    space: Space
    difficulty: Array
    """Of each of the log's trials: an item's index, or positions [trials, knobs]."""
    warnings: tuple[str, ...] = ()
    simulated: FittedPlayers | None = None


class ReadGame(NamedTuple):
    log: Log
    game: LearningGame
    """Its players have joined, and nothing is learned yet."""
    trials: Trials
    found: LoggedGame


def read_game(
    logs: Sources,
    columns: Columns | None,
    scale: tuple[float, float] | str | None,
    logarithmic: bool,
    chance: float | None,
    seed: int,
    outputs: Sequence[Path | None],
    simulate: bool = False,
) -> ReadGame:
    """To `simulate` is to fit every person's curve too, if the game has one scale."""
    columns, chance, seed = (columns or Columns()).checked(), checked_chance(chance), seed_or_fresh(seed)
    stated = cast(Range, scale_of(scale, columns.levels or None, logarithmic)) if scale else None
    log = read_log(names_of(logs), columns, outputs)
    found = _logged_game(log, stated, logarithmic, chance, seed, simulate)
    game = LearningGame(found.space, chance, seed)
    return ReadGame(log, game, _trials(log, found, game), found)


def _logged_game(
    log: Log, scale: Range | None, logarithmic: bool, chance: float | None, seed: int, simulate: bool
) -> LoggedGame:
    knobs = [column for column in log.trials.columns if column.startswith(KNOB)]
    if (knobs or "item" in log.trials) and (scale or log.levels or "difficulty" in log.trials or "cells" in log.trials):
        raise InputError("items and knobs cannot go with --scale, --levels, --difficulty-column or --cells-column")
    if logarithmic and ("item" in log.trials or "cells" in log.trials):
        raise InputError("items and boards have no scale of their own, so they take no --log-scale")
    if "item" in log.trials:
        ids = log.trials["item"].unique().sort()
        return LoggedGame(
            Items(ids, chance), log.trials["item"].cast(pl.Enum(ids)).to_physical().to_numpy().astype(int)
        )
    if knobs:
        return _knobs(log, responses(log), knobs, logarithmic, chance)
    return _scale(log, scale, logarithmic, chance, seed, simulate)


def _scale(
    log: Log, scale: Range | None, logarithmic: bool, chance: float | None, seed: int, simulate: bool
) -> LoggedGame:
    units: Scale
    played, boards, stated = responses(log), None, bool(scale or log.levels or log.scale)
    if "cells" in log.trials:
        features = _features(log.trials)
        boards = summary.fit_features(played, scaled_features(np.array(features)), chance, everyone=False)
        weights = alpha_of(boards, seed)
        units, positions, stated = Range(), np.array(list(map(metric(weights.alpha), features))), True
    else:
        units, positions = _one_scale(log, scale, logarithmic or log.logarithmic)
    fitted = summary.fit_features(played, positions[:, None], chance, simulate)
    turned, simulated = summary.oriented(fitted, units, stated), None
    hints = (*filter(None, [log_hint(units, "--log-scale")]), *(weights.warnings if boards else ()))
    if simulate:
        # With boards, α too is learnt again without the people who are held out.
        judged, simulated = boards or fitted, summary.population_of(played, positions, units, fitted, seed, stated)
        held_out = cross_validate(judged.trials, judged.assumptions, seed)
        alpha = (weights.alpha, weights.intervals) if boards else (None, None)
        warnings = (*simulated.warnings, *hints)
        simulated = replace(simulated, held_out=held_out, alpha=alpha[0], alpha_intervals=alpha[1], warnings=warnings)
    warnings = simulated.warnings if simulated else (*summary.direction_warnings(fitted, units, stated), *hints)
    return LoggedGame(
        Knobs([], [turned], chance), (positions if turned == units else 1 - positions)[:, None], warnings, simulated
    )


def responses(log: Log) -> summary.Responses:
    return summary.Responses(log.trials["player"].to_numpy(), log.trials["score"].to_numpy())


def _one_scale(log: Log, stated: Range | None, logarithmic: bool) -> tuple[Scale, Array]:
    difficulty = log.trials["difficulty"].to_numpy()
    if log.levels:
        return Levels(tuple(log.levels)), difficulty / (len(log.levels) - 1)
    _require_a_scale(log, difficulty, "the difficulty", logarithmic, varies=not (stated or log.scale))
    usual = (float(difficulty.min()), float(difficulty.max())) if logarithmic else summary.usual_ends(difficulty)
    ends = (stated.easiest, stated.hardest) if stated else log.scale or usual
    for row in np.flatnonzero((difficulty < min(ends)) | (difficulty > max(ends)))[:1].tolist():
        raise InputError(f"{place(log.trials, row)}: the difficulty {difficulty[row]:g} is outside --scale")
    scale = cast(Range, scale_of(ends, log=logarithmic))
    return scale, scale.positions(difficulty)


def _require_a_scale(log: Log, values: Array, name: str, logarithmic: bool, varies: bool = True) -> None:
    for row in np.flatnonzero(values <= 0)[:1].tolist() if logarithmic else ():
        raise InputError(f"{place(log.trials, row)}: {name} is {values[row]:g}, and --log-scale needs numbers above 0")
    if varies and not np.ptp(values):
        raise InputError(f"every trial has the same {name.removeprefix('the ')}, so its effect cannot be fitted")


def _knobs(
    log: Log, played: summary.Responses, columns: list[str], logarithmic: bool, chance: float | None
) -> LoggedGame:
    if len(columns) > MOST_KNOBS:
        raise InputError(f"give at most {MOST_KNOBS} of --knob-column")
    names, scales, features = [column.removeprefix(KNOB) for column in columns], list[Scale](), []
    for name, values in zip(names, log.trials[columns].to_numpy().T, strict=True):
        distinct, index = np.unique(values, return_inverse=True)
        has_levels = len(distinct) <= _FEW_VALUES and not (distinct % 1).any()
        _require_a_scale(log, values, name, logarithmic and not has_levels)
        scale = (
            Levels(tuple(map(int, distinct)))
            if has_levels
            else Range(distinct[0].item(), distinct[-1].item(), logarithmic)
        )
        scales.append(scale)
        features.append(scale.positions(values) if isinstance(scale, Range) else index / scale.span)
    positions = np.column_stack(features)
    fitted = summary.fit_features(played, positions, chance, everyone=False)
    turned = [summary.oriented(fitted, scale, False, k) for k, scale in enumerate(scales)]
    warnings = [
        w for k, name in enumerate(names) for w in summary.direction_warnings(fitted, scales[k], False, k, name)
    ]
    warnings += filter(None, (log_hint(scale, "--log-scale") for scale in scales))
    kept = [one == other for one, other in zip(scales, turned, strict=True)]
    return LoggedGame(Knobs(names, turned, chance), np.where(kept, positions, 1 - positions), tuple(warnings))


def _trials(log: Log, found: LoggedGame, game: LearningGame) -> Trials:
    """In the order in which they were played, as far as the log tells. Its players join `game`."""
    table, runs = log.trials, log.trials["player"].rle().struct.unnest()
    player = np.repeat(game.indices(id_text(name, "a player") for name in runs["value"]), runs["len"].to_numpy())
    seconds, at = (
        table[name].to_numpy() if name in table else np.full(len(table), np.nan) for name in ("seconds", "time")
    )
    score, cause = table["score"].to_numpy(), np.full(len(table), -1)
    if "cause" in table and isinstance(found.space, Knobs):
        named = table["cause"].cast(pl.Enum(found.space.names)).to_physical().cast(int).fill_null(-1).to_numpy()
        cause = np.where(score < 1, named, -1)
    # Each player's own order is settled. Between players, the times decide, or else the rows.
    when = table["row"].to_numpy() if np.isnan(at).any() else at
    order = np.argsort(when[np.lexsort((when, np.repeat(np.arange(len(runs)), runs["len"].to_numpy())))], kind="stable")
    return plain_trials(player, found.difficulty, score)._replace(seconds=seconds, at=at, cause=cause).take(order)


def _features(trials: pl.DataFrame) -> list[grid.Features]:
    features = []
    for row, cells in enumerate(trials["cells"].to_list()):
        try:
            features.append(grid.features(cells))
        except InputError as error:
            advice = "if these are not the memory game's boards, give --difficulty-column alone"
            raise InputError(f"{place(trials, row)}: {error}; {advice}") from None
    return features
