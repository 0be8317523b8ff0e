"""Stored trials and rounds in their games' own terms, and as flat records for exports and play logs."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.runtime.scale import Levels, scale_of
from evenmatch.store import paging
from evenmatch.store.paging import View, pages
from evenmatch.store.runs import TASK
from evenmatch.store.tables import in_utc, rounds, runs, trials

TRIAL_COLUMNS = (
    *("player", "run", "game", "controller", "run_scale", "run_trial"),
    *("difficulty", "score", "cells", "data", "time", "band", "arm", "seconds", "cause"),
    *("item", "setbacks", "every"),
)
ROUND_COLUMNS = (*(column.name for column in rounds.c if column.name != "created_at"), "time")
_PAGE_BYTES = 2**20
"""The most that a page holds of trials' `data`, which a game may fill with up to a whole body."""
# SQLite compares times as text, so the next page must be given the very text that is stored.
_BEGAN = sa.type_coerce(runs.c.created_at, sa.types.NullType()).label("began")


def units_of(state: dict[str, Any]) -> dict[str, Any]:
    """Return the arguments of `scale_of` that a run's state holds. A run of items, knobs or the fight has none."""
    return {key: state[key] for key in ("scale", "levels", "log") if key in state}


def position_of(state: dict[str, Any], difficulty: Any) -> float | None:
    """Place a difficulty on its run's scale, from 0 (easiest) to 1. It is None if the run has no scale."""
    return scale_of(**units).position(difficulty, "the difficulty") if (units := units_of(state)) else None


def as_stored(state: dict[str, Any], difficulty: Any) -> float | None:
    """Check a difficulty against its run's scale, and return it as a number: itself, or its level's index."""
    if not (units := units_of(state)):
        return None
    scale = scale_of(**units)
    position = scale.position(difficulty, "the difficulty")
    return round(position * scale.span) if isinstance(scale, Levels) else float(difficulty)


def played_at(state: dict[str, Any], trial: Any) -> Any:
    """Return a stored trial's difficulty as the game knows it: a number, a level, an item or a dict of knobs."""
    if trial.difficulty is None:
        return trial.played
    return state["levels"][int(trial.difficulty)] if "levels" in state else trial.difficulty


def shown(state: dict[str, Any], played: Any) -> dict[str, Any]:
    """Return what is played as a game is told it: the `difficulty`, and in a campaign the `item` too."""
    return dict(played) if "dial" in state else {"difficulty": played}


def band_of(state: dict[str, Any], trial: Any) -> list[float] | None:
    """Return the band that a stored trial was chosen for."""
    return trial.aim if isinstance(trial.aim, list) else settings_at(state, trial.trial).get("band")


def settings_at(state: dict[str, Any], trial: int) -> dict[str, Any]:
    """Return a dict with the `band` and `controller` of a run's trial, which an edit may have changed since."""
    return next((earlier for earlier in state.get("earlier", ()) if trial <= earlier["until"]), state)


def trial_rows(view: View, group: Sequence[Any]) -> Iterator[Sequence[Any]]:
    """Read the trials of one run, or of several short ones, in order and a page at a time."""
    places = {run.id: place for place, run in enumerate(group)}
    own = trials.c.run_id.in_(places)
    with view() as connection:
        longest = connection.scalar(sa.select(sa.func.max(sa.func.length(sa.cast(trials.c.data, sa.Text)))).where(own))
    size = min(_PAGE_BYTES // (longest or 1) + 1, paging.PAGE)
    query = sa.select(*(column for column in trials.c if column is not trials.c.answer)).where(own)
    if len(group) == 1:
        yield from pages(view, query.where(trials.c.trial <= group[0].played), trials.c.trial, size=size)
    elif sum(run.played for run in group) > size:  # their data is large
        yield from (rows for run in group for rows in trial_rows(view, [run]))
    else:  # sorting by a join would have PostgreSQL scan every run for each page
        for rows in pages(view, query, trials.c.run_id, trials.c.trial):
            yield sorted(rows, key=lambda row: places[row.run_id])


def trial_pages(view: View, which: sa.ColumnElement[bool]) -> Iterator[list[dict[str, Any]]]:
    """Read the `TRIAL_COLUMNS` of each trial of the runs that `which` selects, oldest run first."""
    query = sa.select(*runs.c["id", "player", "game", "controller", "state", "played", "hosted", "arm"], _BEGAN)
    for found in pages(view, query.where(which), _BEGAN, runs.c.id):
        for group in _groups(found):
            about = {run.id: (run, _of_the_run(run)) for run in group}
            for rows in trial_rows(view, group):
                yield [_record(*about[row.run_id], row) for row in rows]


def _groups(found: Sequence[Any]) -> Iterator[list[Any]]:
    """Take runs in turn: as many as have all their trials in one page, or one longer run."""
    group, size = list[Any](), 0
    for run in found:
        if group and size + run.played >= paging.PAGE:
            yield group
            group, size = [], 0
        group.append(run)
        size += run.played
    yield group


def _of_the_run(run: Any) -> dict[str, Any]:
    units = units_of(run.state) | ({"game": run.hosted} if run.hosted else {})
    if "dial" in run.state:
        units = units_of(run.state["dial"]) | units | {"campaign": True}
    if "every" in run.state:
        units |= {"setbacks": True}
    scale = json.dumps(units, ensure_ascii=False) if run.game == TASK else run.game
    return {"player": run.player, "run": run.id, "game": run.hosted or run.game, "run_scale": scale, "arm": run.arm}


def _record(run: Any, shared: dict[str, Any], row: Any) -> dict[str, Any]:
    settings, band = settings_at(run.state, row.trial), None if "every" in run.state else band_of(run.state, row)
    return shared | {
        "controller": settings["controller"] if run.hosted else run.controller,
        "band": band and json.dumps(band),
        "run_trial": row.trial,
        "item": None,
        **shown(run.state, played_at(run.state, row)),
        "score": row.score,
        "cells": None if run.game == TASK else row.data.get("cells"),
        "data": row.data,
        "time": in_utc(row.created_at).isoformat(),
        "seconds": row.seconds,
        "cause": row.cause,
        "setbacks": row.setbacks,
        "every": row.aim if "every" in run.state else None,
    }


def round_pages(view: View, which: sa.ColumnElement[bool]) -> Iterator[list[dict[str, Any]]]:
    """Read the `ROUND_COLUMNS` of each round that `which` selects, oldest first."""
    for rows in pages(view, sa.select(rounds).where(which), rounds.c.id):
        yield [row._asdict() | {"time": in_utc(row.created_at).isoformat()} for row in rows]
