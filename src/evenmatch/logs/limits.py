"""How large a table may be. docs/formats.md states each limit."""

from evenmatch.core.documents import MB
from evenmatch.core.errors import InputError

MOST_BYTES, MOST_LINE_BYTES, MOST_FILES = 500 * MB, 20 * MB, 50_000
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 10_000_000, 5_000, 100_000_000
MOST_WORKBOOK_CELLS = 15_000_000
MOST_SPARSE_CELLS, LEAST_FILLED = 5_000_000, 0.01

CHUNK_CELLS = 100_000
"""How many cells are held as Python's strings at a time."""


def require_within_limits(source: object, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    """Empty cells count, since they take as much memory."""
    for count, most, what in (
        (rows, MOST_ROWS, "rows"),
        (columns, MOST_COLUMNS, "columns"),
        (max(cells, rows * columns), MOST_CELLS, "cells"),
    ):
        if count > most:
            raise InputError(f"{source} is too large: the limit is {most:,} {what}. Save only the {what} that you need")


def is_too_sparse(cells: int, filled: int) -> bool:
    """Whether a small file would make a huge table, nearly all of it empty."""
    return cells > MOST_SPARSE_CELLS and filled < LEAST_FILLED * cells


def require_dense(source: object, rows: int, columns: int, filled: int) -> None:
    require_within_limits(source, rows, columns)
    if is_too_sparse(rows * columns, filled):
        raise InputError(
            f"{source} has {rows:,} rows and {columns:,} columns, nearly all empty, and the limit for such a table is "
            f"{MOST_SPARSE_CELLS:,} cells. Give each trial the same few fields"
        )
