"""Reading and deleting any number of rows a page at a time, so that no transaction is long and memory stays flat."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, TypeAlias

import sqlalchemy as sa

PAGE = 500
"""Rows at a time. It also keeps a query within the number of parameters that a database takes."""

View: TypeAlias = Callable[[], AbstractContextManager[sa.Connection]]
"""Gives the connection for one page, as `Database.reading` does."""


def in_pages(things: Iterable[Any]) -> Iterator[list[Any]]:
    """Take things a page at a time, as `itertools.batched` does from Python 3.12."""
    rest = iter(things)
    while page := list(itertools.islice(rest, PAGE)):
        yield page


def pages(
    view: View, query: sa.Select[Any], *keys: sa.ColumnElement[Any], size: int | None = None
) -> Iterator[Sequence[Any]]:
    """Read the rows of `query` in the order of `keys`, which it selects and which together are unique.

    There is at least one page, and no connection is held between two.
    """
    size = size or PAGE
    due = query = query.order_by(*keys).limit(size)
    while True:
        with view() as connection:
            rows = connection.execute(due).all()
        yield rows
        if len(rows) < size:
            return
        due = query.where(sa.tuple_(*keys) > sa.tuple_(*(rows[-1]._mapping[key] for key in keys)))


def delete_a_page(connection: sa.Connection, table: sa.Table, which: sa.ColumnElement[bool]) -> int:
    """Delete up to a page of the rows that `which` selects, and count them. After a whole `PAGE`, more may be left."""
    page = sa.select(*table.primary_key).where(which).order_by(*table.primary_key).limit(PAGE)
    return connection.execute(table.delete().where(sa.tuple_(*table.primary_key).in_(page))).rowcount
