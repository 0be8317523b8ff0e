"""CSV that a spreadsheet opens safely. This module needs no table library."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n", "'")
_PART_CHARACTERS = 2**16


def as_cell(value: Any) -> Any:
    """Return a value as a cell holds it: a list or dict as JSON, and a ' before text that could start a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) or value.lstrip().startswith(_FORMULA_STARTS) else value
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list | tuple) else value


def csv_parts(columns: Sequence[str], records: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    """Yield a CSV file in parts, so that it is never held whole. It is UTF-8, with the mark by which Excel knows it."""
    text = io.StringIO()
    text.write("\ufeff")
    writer = csv.writer(text)
    writer.writerow(map(as_cell, columns))
    for record in records:
        writer.writerow([as_cell(record.get(column)) for column in columns])
        if text.tell() > _PART_CHARACTERS:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def unguarded(text: str) -> str:
    """Return a cell's text, without the ' that `as_cell` put in front of it."""
    return text[1:] if text.startswith("'") and as_cell(text[1:]) == text else text
