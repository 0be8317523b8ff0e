"""Printing results, as a table or as JSON."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from evenmatch.report.columns import table


@contextlib.contextmanager
def json_only(as_json: bool) -> Iterator[Callable[[Any], None]]:
    """With `as_json`, whatever is printed goes to stderr, and the function given prints JSON on stdout."""
    stdout = sys.stdout
    if not as_json:
        yield lambda value: None
        return
    with contextlib.redirect_stdout(sys.stderr):
        yield lambda value: print(json.dumps(value, allow_nan=False), file=stdout)


def print_table(title: str, results: Sequence[Mapping[str, Any]], columns: Sequence[str]) -> None:
    """Each measure has its 95% interval beneath it, which keeps the table narrow."""
    labels = sum(isinstance(results[0].get(column), str) for column in columns)
    headings, rows = table(results, columns)
    stacked = [[*row[:labels], *(cell.replace(" [", "\n[") for cell in row[labels:])] for row in rows]
    print_rows(title, headings, stacked, labels)


def print_rows(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 1) -> None:
    """The first `labels` columns are text, and the rest figures."""
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for i, heading in enumerate(headings):
        grid.add_column(Text(heading), justify="left" if i < labels else "right")
    for row in rows:
        grid.add_row(*map(Text, row))
    # A table that is too wide is better wrapped by the terminal than cut.
    console = Console(width=1000)
    console.out(title, highlight=False)
    console.print(grid)
