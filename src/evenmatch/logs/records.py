"""From records, as JSON, Parquet and databases hold them, to a table of text."""

import itertools
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import polars as pl

from evenmatch.core.documents import LONE_SURROGATE, too_large
from evenmatch.core.errors import InputError
from evenmatch.logs.limits import CHUNK_CELLS, MOST_BYTES, require_dense, require_within_limits
from evenmatch.logs.table import FILE, LINE, PART

Records = Iterable[tuple[int, int, dict[str, Any]]]
"""Each record's line, part and fields."""

_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_START = re.compile(r'^[ \t]*+(?=\[\s*[{\[]|\{\s*")', re.MULTILINE)


def from_records(records: Records, source: str) -> pl.DataFrame:
    """Nested fields are named outer.inner, and lists stay as JSON."""
    try:
        chunks = list(_chunks(records, source))
    except RecursionError:
        raise InputError(f"{source} cannot be read: it is nested too deeply") from None
    if not chunks:
        raise InputError(f"{source} holds no records")
    return pl.concat(chunks, how="diagonal").with_columns(
        pl.col(LINE, PART).cast(pl.UInt32), pl.lit(source).alias(FILE)
    )


def _chunks(records: Records, source: str) -> Iterator[pl.DataFrame]:
    rows, names, filled, letters = list[dict[str, str]](), dict[str, str](), 0, 0
    for count, (line, part, record) in enumerate(records, 1):
        cells = _flat(record, "", {})
        names |= cells
        filled += len(cells)
        # Fields that records share are repeated in each, so a table can be far larger than its file.
        if (letters := letters + sum(map(len, cells.values()))) > MOST_BYTES:
            raise too_large(f"the table in {source}", MOST_BYTES)
        cells[LINE], cells[PART] = str(line), str(part)
        rows.append(cells)
        if len(rows) * (len(names) + 2) > CHUNK_CELLS:
            require_dense(source, count, len(names), filled)
            yield _chunk(rows, source)
            rows = []
    if rows:
        require_dense(source, count, len(names), filled)
        yield _chunk(rows, source)


def _chunk(rows: list[dict[str, str]], source: str) -> pl.DataFrame:
    names = dict.fromkeys(itertools.chain.from_iterable(rows))
    columns = {name: [row.get(name) for row in rows] for name in names}
    if _SURROGATE.search("".join(itertools.chain(names, *(filter(None, cells) for cells in columns.values())))):
        line = next(row[LINE] for row in rows if _SURROGATE.search("".join([*row, *row.values()])))
        raise InputError(f"{source}, line {line}: {LONE_SURROGATE}")
    return pl.DataFrame(columns, dict.fromkeys(names, pl.String))


def _flat(record: dict[str, Any], prefix: str, cells: dict[str, str]) -> dict[str, str]:
    for key, value in record.items():
        if isinstance(value, dict):
            _flat(value, f"{prefix}{key}.", cells)
        elif isinstance(value, (list, tuple, bool)):
            cells[prefix + key.strip()] = json.dumps(value, default=str)
        elif value is not None:
            cells[prefix + key.strip()] = str(value).strip()
    return cells


def holds_json(text: str) -> bool:
    """Whether JSON starts a line, other than within a quoted cell."""
    start = _JSON_START.search(text) if "{" in text or "[" in text else None
    return start is not None and text.count('"', 0, start.start()) % 2 == 0


def json_records(text: str, path: Path) -> Records:
    """Every JSON value that starts a line or follows another. JATOS puts plain text between them."""
    require_within_limits(path, rows=text.count("{") + text.count("["), cells=text.count(","))
    decoder, at, line, arrays = json.JSONDecoder(), 0, 1, 0
    while (start := at) < len(text):
        if text[start] not in "[{" or start == 0:
            if (match := _JSON_START.search(text, at)) is None:
                return
            start = match.end()
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(f"{path} is not whole JSON, and may be cut off: {error}") from None
        except ValueError:
            raise InputError(f"{path}, line {line}: a number has thousands of digits") from None
        parts = value if isinstance(value, list) and all(isinstance(item, list) for item in value) else [value]
        for part in parts:
            arrays += isinstance(part, list)
            yield from ((line, arrays, record) for record in _unwrapped(part))
        line += text.count("\n", start, at)


def _unwrapped(value: Any, nested: bool = False) -> Iterator[dict[str, Any]]:
    """The records in a JSON value. An outermost object with one list of records under a usual name shares its
    other fields with them, as in {"player": "ada", "trials": [...]}."""
    if isinstance(value, list):
        for item in value:
            yield from _unwrapped(item, nested)
    elif isinstance(value, dict):
        for name in () if nested else ("trials", "runs", "players", "data", "records", "results", "rows"):
            inner = value.get(name)
            if inner and isinstance(inner, list) and all(isinstance(item, dict) for item in inner):
                shared = {key: field for key, field in value.items() if key != name}
                yield from (shared | record for record in _unwrapped(inner, name == "trials"))
                return
        yield value
