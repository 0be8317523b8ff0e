"""Printing results, as a table or as JSON."""

import contextlib
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from evenmatch.report.columns import HEADINGS, cell


@contextlib.contextmanager
def json_only(as_json: bool) -> Iterator[Callable[[Any], None]]:
    """With `as_json`, whatever is printed goes to stderr, and the function given prints JSON on stdout."""
    stdout = sys.stdout
    if not as_json:
        yield lambda value: None
        return
    with contextlib.redirect_stdout(sys.stderr):
        yield lambda value: print(json.dumps(value, allow_nan=False), file=stdout)


def print_table(title: str, results: Sequence[dict[str, Any]], columns: Sequence[str]) -> None:
    """A measure is shown with half the width of its 95% interval."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for column in columns:
        table.add_column(HEADINGS[column], justify="left" if isinstance(results[0][column], str) else "right")
    for result in results:
        table.add_row(*(Text(cell(result, column)) for column in columns))
    # A table that is too wide is better wrapped by the terminal than cut.
    console = Console(width=1000)
    console.out(title, highlight=False)
    console.print(table)
