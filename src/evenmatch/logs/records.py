"""From records, as JSON, Parquet and databases hold them, to a table of text."""

import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import polars as pl

from evenmatch.core.documents import LONE_SURROGATE
from evenmatch.core.errors import InputError
from evenmatch.logs.limits import require_small
from evenmatch.logs.table import FILE, LINE, PART, TEXT

Records = Iterable[tuple[int, int, dict[str, Any]]]
"""Each record's line, part and fields."""

_CHUNK_CELLS = 100_000  # How many cells are held as Python's strings at a time.
_SURROGATE = re.compile("[\ud800-\udfff]")
_JSON_START = re.compile(r'^[ \t]*+(?=\[\s*[{\[]|\{\s*")', re.MULTILINE)


def from_records(records: Records, source: str) -> pl.DataFrame:
    """Make a table of text, with a row for each record. Nested fields are named outer.inner, and lists stay as JSON."""
    chunks, rows, names, filled, size = list[pl.DataFrame](), list[dict[str, Any]](), dict[str, str](), 0, 0
    for count, (line, part, record) in enumerate(records, 1):
        names |= (cells := _flat(record, "", {}))
        if not (text := "".join([*cells, *cells.values()])).isascii() and _SURROGATE.search(text):
            raise InputError(f"{source}, line {line}: {LONE_SURROGATE}")
        # Fields that records share are repeated in each, so a table can be far larger than its file.
        filled, size = filled + len(cells), size + sum(map(len, cells.values()))
        require_small(source, count, len(names), filled, size)
        if len(rows) * len(names) > _CHUNK_CELLS:
            chunks, rows = [*chunks, pl.from_dicts(rows, infer_schema_length=None)], []
        rows.append(cells | {LINE: line, PART: part})
    if not rows:
        raise InputError(f"{source} holds no records")
    chunks.append(pl.from_dicts(rows, infer_schema_length=None))
    return pl.concat(chunks, how="diagonal").with_columns(pl.lit(source).alias(FILE))


def _flat(record: dict[str, Any], prefix: str, cells: dict[str, str]) -> dict[str, str]:
    for key, value in record.items():
        if isinstance(value, dict):
            _flat(value, f"{prefix}{key}.", cells)
        elif isinstance(value, (list, tuple, bool)):
            cells[prefix + key.strip()] = json.dumps(value, default=str)
        elif value is not None:
            cells[prefix + key.strip()] = str(value).strip()
    return cells


def from_parquet(data: bytes, path: Path) -> pl.DataFrame:
    """Read Parquet as text. Nested fields are named outer.inner. Bytes, and lists but of numbers, are left out."""
    scan = pl.scan_parquet(io.BytesIO(data))
    texts = [text for name, kind in scan.collect_schema().items() for text in _as_text(pl.col(name), name, kind)]
    require_small(path, scan.select(pl.len()).collect().item(), len(texts))
    table = scan.select(texts).collect()  # A text that repeats is still held once.
    require_small(path, size=sum(table.select(TEXT.str.len_bytes().cast(pl.Int64).sum()).row(0)))
    return table.with_row_index(LINE, 1).with_columns(**{FILE: pl.lit(str(path)), PART: pl.lit(0)})


def _as_text(field: pl.Expr, name: str, kind: Any) -> Iterator[pl.Expr]:
    if kind == pl.Struct:
        for inner in kind.fields:
            yield from _as_text(field.struct[inner.name], f"{name}.{inner.name}", inner.dtype)
    elif kind.is_nested() and kind.inner.is_numeric():
        yield field.cast(pl.List(pl.String)).list.join(" ").alias(name)
    elif not kind.is_nested() and kind != pl.Binary:
        yield (field.dt.total_nanoseconds() / 1e9 if kind == pl.Duration else field).cast(pl.String).alias(name)


def holds_json(text: bytes) -> bool:
    """Whether JSON starts a line, other than within a quoted cell."""
    start = re.search(_JSON_START.pattern.encode(), text, re.MULTILINE) if b"{" in text or b"[" in text else None
    return start is not None and text.count(b'"', 0, start.start()) % 2 == 0


def json_records(text: str, path: Path) -> Records:
    """Every JSON value that starts a line or follows another. JATOS puts plain text between them."""
    require_small(path, rows := text.count("{") + text.count("["), text.count(",") // rows)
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
