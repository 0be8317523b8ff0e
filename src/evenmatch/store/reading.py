"""What a database holds, as flat records: for exports, and as a play log."""

import contextlib
import itertools
import json
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.runtime.scale import Levels, scale_of
from evenmatch.store import paging
from evenmatch.store.paging import View, pages
from evenmatch.store.runs import TASK, Run
from evenmatch.store.tables import in_utc, rounds, runs, trials

TRIAL_COLUMNS = (
    *("player", "run", "game", "controller", "run_scale", "run_trial"),
    *("difficulty", "score", "cells", "data", "time", "band", "arm", "seconds", "cause"),
)
ROUND_COLUMNS = (*(column.name for column in rounds.c if column.name != "created_at"), "time")


_PAGE_BYTES = 2**20
"""Of trials' `data`, which a game may fill with up to a whole body."""


def units_of(state: dict[str, Any]) -> dict[str, Any]:
    """Empty for a run of items or knobs, and of the fight."""
    return {key: state[key] for key in ("scale", "levels", "log") if key in state}


def as_stored(state: dict[str, Any], difficulty: Any) -> tuple[float | None, float | None]:
    """A difficulty on a run's scale as a number, which is itself or its level's index; and as a position in 0..1."""
    if not (units := units_of(state)):
        return None, None
    position = (scale := scale_of(**units)).position(difficulty, "the difficulty")
    return round(position * scale.span) if isinstance(scale, Levels) else float(difficulty), position


def played_at(state: dict[str, Any], trial: Any) -> Any:
    """A stored trial's difficulty as the game knows it: a number, a level, an item or a dict of knobs."""
    if trial.difficulty is None:
        return trial.played
    return state["levels"][int(trial.difficulty)] if "levels" in state else trial.difficulty


def settings_at(state: dict[str, Any], trial: int) -> dict[str, Any]:
    """What has the `band` and `controller` of a run's trial. An edit to its hosted game may have changed them since."""
    return next((earlier for earlier in state.get("earlier", ()) if trial <= earlier["until"]), state)


def as_text(difficulty: Any) -> str:
    """Short, for the dashboard."""
    if isinstance(difficulty, dict):
        return ", ".join(f"{name} {as_text(value)}" for name, value in difficulty.items())
    return (
        f"{difficulty:.3g}"
        if isinstance(difficulty, float) and abs(difficulty) < 1000
        else f"{difficulty:.0f}"
        if isinstance(difficulty, float)
        else str(difficulty).replace("\0", "")
    )


def _page_size(view: View, run_ids: Sequence[str]) -> int:
    """How many of these runs' trials to read at once."""
    longest = sa.func.max(sa.func.length(sa.cast(trials.c.data, sa.Text)))
    with view() as connection:
        size: int = connection.scalar(sa.select(longest).where(trials.c.run_id.in_(run_ids))) or 1
    return min(_PAGE_BYTES // size + 1, paging.PAGE)


def run_pages(view: View, run: Run) -> Iterator[Sequence[Any]]:
    """The trials that `run` had when it was read, in order."""
    query = sa.select(*trials.c["trial", "difficulty", "score", "data", "played"])
    query = query.where(trials.c.run_id == run.id, trials.c.trial <= run.played)
    return pages(view, query, trials.c.trial, size=_page_size(view, [run.id]))


def trial_pages(view: View, which: sa.ColumnElement[bool]) -> Iterator[list[dict[str, Any]]]:
    """The `TRIAL_COLUMNS` of each trial of the runs that `which` selects, oldest run first."""
    # SQLite compares times as text, so the next page must be given the very text that is stored.
    began = sa.type_coerce(runs.c.created_at, sa.types.NullType()).label("began")
    query = sa.select(*runs.c["id", "player", "game", "controller", "state", "played", "hosted", "arm"], began).where(
        which
    )
    for group in (group for found in pages(view, query, began, runs.c.id) for group in _groups(found, paging.PAGE)):
        size = _page_size(view, [run.id for run in group])
        for part in _groups(group, size):
            yield from _records(view, part, size)


def _records(view: View, group: list[Any], size: int) -> Iterator[list[dict[str, Any]]]:
    shared = {run.id: _of_the_run(run) for run in group}
    places = {run_id: place for place, run_id in enumerate(shared)}
    keys = [trials.c.trial] if len(group) == 1 else [trials.c.run_id, trials.c.trial]
    wanted = sa.select(*(column for column in trials.c if column is not trials.c.answer))
    for rows in pages(view, wanted.where(trials.c.run_id.in_(shared)), *keys, size=size):
        in_order = sorted(rows, key=lambda row: places[row.run_id])
        yield [_record(shared[row.run_id], group[places[row.run_id]], row) for row in in_order]


def _groups(found: Sequence[Any], page: int) -> Iterator[list[Any]]:
    """Runs in turn: as many as have all their trials in one page, or one longer run."""
    group: list[Any] = []
    size = 0
    for run in found:
        if group and size + run.played >= page:
            yield group
            group, size = [], 0
        group.append(run)
        size += run.played
    yield group


def _of_the_run(run: Any) -> dict[str, Any]:
    units = units_of(run.state) | ({"game": run.hosted} if run.hosted else {})
    scale = json.dumps(units, ensure_ascii=False) if run.game == TASK else run.game
    who = {"player": run.player, "run": run.id, "game": run.hosted or run.game}
    return who | {"run_scale": scale, "arm": run.arm}


def _record(shared: dict[str, Any], run: Any, row: Any) -> dict[str, Any]:
    settings = settings_at(run.state, row.trial)
    return shared | {
        "controller": settings["controller"] if run.hosted else run.controller,
        "band": json.dumps(settings["band"]) if "band" in settings else None,
        "run_trial": row.trial,
        "difficulty": played_at(run.state, row),
        "score": row.score,
        "cells": None if run.game == TASK else row.data.get("cells"),
        "data": row.data,
        "time": in_utc(row.created_at).isoformat(),
        "seconds": row.seconds,
        "cause": row.cause,
    }


def trial_records(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    """`trial_pages`, within the caller's one view."""
    return itertools.chain.from_iterable(trial_pages(lambda: contextlib.nullcontext(connection), which))


def round_pages(view: View, which: sa.ColumnElement[bool]) -> Iterator[list[dict[str, Any]]]:
    """The `ROUND_COLUMNS` of each round that `which` selects, oldest first."""
    for rows in pages(view, sa.select(rounds).where(which), rounds.c.id):
        yield [row._asdict() | {"time": in_utc(row.created_at).isoformat()} for row in rows]
