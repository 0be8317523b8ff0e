"""Keeping the table of names in step with the rows that hold their keys. See `tables.Name`."""

import functools
import itertools
import secrets
from typing import Any

import pydantic_core
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from evenmatch.store.paging import PAGE
from evenmatch.store.tables import Name, metadata, names, rounds, runs, trials

_WANTED = sa.select(names.c.name).where(names.c.name.in_(sa.bindparam("names")))
_KEPT, _LOCKED = _WANTED.with_for_update(read=True, key_share=True), _WANTED.with_for_update()
_ADD: dict[str, Any] = {"sqlite": sqlite.insert(names), "postgresql": postgresql.insert(names)}
_SHORTEST_TELLING = 6
"""A shorter name is looked for in a game's data only as a whole text, since it is a part of too many others."""


@functools.cache
def _name_columns(table: sa.FromClause) -> list[Any]:
    return [column for column in table.c if isinstance(column.type, Name)]


def store_new_names(connection: sa.Connection, statement: Any, many: Any, one: Any, options: Any) -> None:
    """SQLAlchemy's `before_execute` event. The names that an INSERT gives get keys, and keep them until it commits."""
    if isinstance(statement, sa.Insert) and statement.select is None and (columns := _name_columns(statement.table)):
        rows = many or [one or statement.compile(connection).params]
        given = iter(sorted({row[column.key] for row in rows for column in columns}))
        while page := list(itertools.islice(given, PAGE)):
            if new := sorted(set(page).difference(connection.scalars(_KEPT, {"names": page}))):
                keyed = [{"key": secrets.token_hex(16), "name": name} for name in new]
                connection.execute(_ADD[connection.dialect.name].on_conflict_do_nothing(), keyed)


def _all_name_columns() -> list[Any]:
    return [column for table in metadata.sorted_tables for column in _name_columns(table)]


def delete_the_rest(connection: sa.Connection, name: str) -> None:
    """The rows under this name in every table but those of runs and rounds, which are deleted a page at a time."""
    for column in _all_name_columns():
        if column.table not in (runs, rounds):
            connection.execute(column.table.delete().where(column == name))


def forget_if_unused(connection: sa.Connection, name: str) -> bool:
    """Delete the name, unless some row is still under it. Gives whether it is gone."""
    connection.execute(_LOCKED, {"names": [name]})
    if connection.scalar(sa.select(sa.or_(*(sa.exists().where(column == name) for column in _all_name_columns())))):
        return False
    connection.execute(names.delete().where(names.c.name == name))
    return True


def is_in_data(connection: sa.Connection, name: str) -> bool:
    """Whether a game has put this player's name in the `data` of their trials."""
    as_json = pydantic_core.to_json(name).decode()
    wanted = as_json if len(name) < _SHORTEST_TELLING else as_json[1:-1]
    holds_it = sa.cast(trials.c.data, sa.Text).contains(wanted, autoescape=True)
    return bool(
        connection.scalar(sa.select(sa.exists().where(runs.c.player == name, trials.c.run_id == runs.c.id, holds_it)))
    )
