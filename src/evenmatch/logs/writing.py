"""CSV that a spreadsheet opens safely. This module needs no table library."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "'")


def as_cell(value: Any) -> Any:
    """What `as_csv` writes for a value."""
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) or value.lstrip().startswith(_FORMULA_STARTS) else value
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list | tuple) else value


def as_csv(columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> bytes:
    """UTF-8, with the mark by which Excel knows it. Text that could start a formula gets a ' in front."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(as_cell, columns))
    writer.writerows([as_cell(record.get(column)) for column in columns] for record in records)
    return text.getvalue().encode("utf-8-sig")


def unguarded(text: str) -> str:
    """A cell's text, without the ' that `as_csv` put in front of it."""
    return text[1:] if text.startswith("'") and as_cell(text[1:]) == text else text
