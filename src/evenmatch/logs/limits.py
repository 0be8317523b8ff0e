"""How large a table may be. docs/formats.md states each limit."""

from evenmatch.core.documents import MB, too_large
from evenmatch.core.errors import InputError

MOST_BYTES = 500 * MB
MOST_LINE_BYTES = 20 * MB
MOST_FILES = 50_000
MOST_ROWS = 10_000_000
MOST_COLUMNS = 5_000
MOST_CELLS = 100_000_000
MOST_WORKBOOK_CELLS = 15_000_000  # A workbook's reader needs far more memory for a cell.
MOST_SPARSE_CELLS = 5_000_000  # In a larger table, at least the share `LEAST_FILLED` must have a value.
LEAST_FILLED = 0.01


def require_small(source: object, rows: int = 0, columns: int = 1, filled: int = MOST_CELLS, size: int = 0) -> None:
    """Raise InputError if a table is beyond any limit. Empty cells count, since they take as much memory.

    At most `filled` cells have a value. `size` is in bytes, with nothing compressed or shared.
    """
    if size > MOST_BYTES:
        raise too_large(f"{source}, once unpacked,", MOST_BYTES)
    if rows * columns > max(MOST_SPARSE_CELLS, filled / LEAST_FILLED):
        raise InputError(
            f"{source} reaches row {rows:,} and column {columns:,}, nearly all empty, and the limit for such a table "
            f"is {MOST_SPARSE_CELLS:,} cells: delete any stray cells out there, and give each trial the same few fields"
        )
    counts = {"rows": (rows, MOST_ROWS), "columns": (columns, MOST_COLUMNS), "cells": (rows * columns, MOST_CELLS)}
    for what, (count, most) in counts.items():
        if count > most:
            raise InputError(f"{source} is too large: the limit is {most:,} {what}. Save only the {what} that you need")
