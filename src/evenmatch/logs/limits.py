"""How large a table may be. docs/formats.md states each limit."""

from evenmatch.core.documents import MB
from evenmatch.core.errors import InputError

MOST_BYTES, MOST_LINE_BYTES, MOST_FILES = 500 * MB, 20 * MB, 50_000
MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 10_000_000, 5_000, 100_000_000
MOST_WORKBOOK_CELLS = 15_000_000

CHUNK_CELLS = 250_000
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
