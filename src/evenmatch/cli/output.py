"""Printing results as tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from evenmatch.report.columns import table


def print_written(path: object) -> None:
    """Say that an optional file was written, if it was asked for."""
    if path:
        print(f"Wrote {path}.")


def print_table(title: str, results: Sequence[Mapping[str, Any]], columns: Sequence[str]) -> None:
    """Print these `columns` of each result. A measure's 95% interval goes beneath it, to keep the table narrow."""
    labels = sum(isinstance(results[0].get(column), str) for column in columns)
    headings, rows = table(results, columns)
    stacked = [[*row[:labels], *(cell.replace(" [", "\n[") for cell in row[labels:])] for row in rows]
    print_rows(title, headings, stacked, labels)


def print_rows(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 1) -> None:
    """Print a table whose first `labels` columns are text, and the rest figures."""
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for i, heading in enumerate(headings):
        grid.add_column(Text(heading), justify="left" if i < labels else "right")
    for row in rows:
        grid.add_row(*map(Text, row))
    # A table that is too wide is better wrapped by the terminal than cut.
    console = Console(width=1000)
    console.out(title, highlight=False)
    console.print(grid)
