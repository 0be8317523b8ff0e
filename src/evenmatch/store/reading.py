"""What a database holds, as flat records: for exports, and as a play log."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from evenmatch.difficulty.scale import Level, Levels, scale_of
from evenmatch.store.runs import TASK
from evenmatch.store.tables import in_utc, rounds, runs, trials

TRIAL_COLUMNS = (
    *("player", "run", "game", "controller", "run_scale", "run_trial"),
    *("difficulty", "score", "cells", "data", "time"),
)
ROUND_COLUMNS = (*(column.name for column in rounds.c if column.name != "created_at"), "time")


def as_stored(state: dict[str, Any], difficulty: Level) -> float:
    """A game's difficulty as a number: itself, or its level's index."""
    scale = scale_of(state.get("scale"), state.get("levels"))
    position = scale.position(difficulty, "the difficulty")
    return round(position * scale.span) if isinstance(scale, Levels) else float(difficulty)


def played_at(state: dict[str, Any], difficulty: float | None) -> Any:
    """A stored difficulty as the game knows it: a number, or one of its levels."""
    return state["levels"][int(difficulty)] if "levels" in state and difficulty is not None else difficulty


def trial_records(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    """The `TRIAL_COLUMNS` of each trial of the runs that `which` selects, run by run."""
    found = connection.execute(sa.select(*runs.c["id", "player", "game", "controller", "state"]).where(which))
    by_id = {
        run.id: (run[:4], {key: run.state[key] for key in ("scale", "levels") if key in run.state}) for run in found
    }
    query = sa.select(trials).join(runs).where(which).order_by(runs.c.created_at, runs.c.id, trials.c.trial)
    for trial in connection.execute(query):
        (run_id, player, game, controller), units = by_id[trial.run_id]
        values = (
            *(player, run_id, game, controller, json.dumps(units, ensure_ascii=False) if game == TASK else game),
            *(trial.trial, played_at(units, trial.difficulty), trial.score),
            *(None if game == TASK else trial.data.get("cells"), trial.data, in_utc(trial.created_at).isoformat()),
        )
        yield dict(zip(TRIAL_COLUMNS, values, strict=True))


def round_records(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Iterator[dict[str, Any]]:
    for row in connection.execute(sa.select(rounds).where(which).order_by(rounds.c.id)).mappings():
        yield {name: row[name] for name in ROUND_COLUMNS[:-1]} | {"time": in_utc(row["created_at"]).isoformat()}
