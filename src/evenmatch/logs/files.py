"""From files, as people and their tools save them, to one table in which every cell is text."""

import collections
import csv
import glob
import io
import itertools
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import charset_normalizer
import polars as pl

from evenmatch.core.errors import InputError

FILE, LINE, PART = ORIGIN = "\0file", "\0line", "\0part"
"""Added columns, with names that no file uses: where a row came from, and which of the file's JSON arrays held it."""

_TEXT, _WORKBOOK = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson"), (".xlsx", ".xlsm", ".xls", ".ods")
_SAMPLE_ROWS, _CHUNK_ROWS = 200, 50_000
_JSON_START = re.compile(r'^[ \t]*(?=\[\s*[{\[]|\{\s*")', re.MULTILINE)


def find_files(names: Iterable[str]) -> list[Path]:
    """The files that `names` give, each once. A name can be a folder, or a pattern that the shell left alone."""
    found: dict[Path, Path] = {}
    for name in names:
        paths = [Path(name).expanduser()]
        if paths[0].is_dir():
            inside = (path for path in sorted(paths[0].iterdir()) if not path.name.startswith((".", "~$")))
            paths = [path for path in inside if path.suffix.lower() in (*_TEXT, *_WORKBOOK, ".parquet")]
        elif not paths[0].exists():
            paths = [Path(match) for match in sorted(glob.glob(name))]  # noqa: PTH207 (it may be absolute)
        if not paths:
            raise InputError(f"there is no log or table at {name}")
        found |= {path.resolve(): path for path in paths}
    return list(found.values())


def _bytes(path: Path, most: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None


def is_sqlite(path: Path) -> bool:
    return path.is_file() and _bytes(path, 16) == b"SQLite format 3\0"


def read_file(path: Path) -> pl.DataFrame:
    """CSV with any usual separator, JSON records, a workbook's fullest sheet, or Parquet.

    A column whose name repeats an earlier one is called name#2, and so on.
    """
    data = _bytes(path)
    if path.suffix.lower() == ".parquet" or path.suffix.lower() in _WORKBOOK:
        return _from_binary(data, path)
    decoded = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None:
        raise InputError(f"{path} is not text that we can read: save it as UTF-8")
    # An accent can be stored in two ways, and one person must not become two.
    text = io.StringIO(unicodedata.normalize("NFC", str(decoded)).lstrip("\ufeff"), newline=None).read()
    if _JSON_START.search(text) and not _starts_as_a_table(text):
        return from_records(_json_records(text, path), str(path))
    return _from_rows(_csv_rows(text, path), path)


def joined(tables: Sequence[pl.DataFrame]) -> pl.DataFrame:
    """One table, with empty cells where a file lacks a column."""
    return pl.concat(tables, how="diagonal")


def from_records(records: Iterable[tuple[int, int, dict[str, Any]]], source: str) -> pl.DataFrame:
    """From each record's line, part and fields. Nested fields are named outer.inner, and lists stay as JSON."""
    rows = [{FILE: source, LINE: str(line), PART: str(part), **_flat(record)} for line, part, record in records]
    if not rows:
        raise InputError(f"{source} holds no records")
    return pl.DataFrame(rows, schema=dict.fromkeys(itertools.chain.from_iterable(rows), pl.String))


def _flat(record: dict[str, Any], prefix: str = "") -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            cells |= _flat(value, f"{prefix}{key}.")
        elif value is not None:
            cells[prefix + key.strip()] = value.strip() if isinstance(value, str) else json.dumps(value, default=str)
    return cells


def _starts_as_a_table(text: str) -> bool:
    """Whether JSON that starts a line lies within a quoted cell."""
    start = _JSON_START.search(text)
    return start is not None and text.count('"', 0, start.start()) % 2 == 1


def _json_records(text: str, path: Path) -> Iterator[tuple[int, int, dict[str, Any]]]:
    """Every JSON value that starts a line or follows another. JATOS puts plain text between them."""
    decoder, at, line, arrays = json.JSONDecoder(), 0, 1, 0
    while (start := at) < len(text):
        if text[start] not in "[{" or start == 0:
            if (match := _JSON_START.search(text, at)) is None:
                return
            start = match.end()
        line += text.count("\n", at, start)
        try:
            value, at = decoder.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"{path} is not whole JSON, and may be cut off: {error}") from None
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


def _csv_rows(text: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each row with its last line's number. The separator is the one that splits most rows evenly."""

    def evenness(separator: str) -> tuple[int, int]:
        sample = itertools.islice(csv.reader(io.StringIO(text[:500_000]), delimiter=separator), _SAMPLE_ROWS)
        widths = collections.Counter(len(row) for row in sample if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    csv.field_size_limit(2**31 - 1)
    reader = csv.reader(io.StringIO(text), delimiter=max("\t;,|", key=evenness), skipinitialspace=True, strict=True)
    try:
        for row in reader:
            yield reader.line_num, row
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: a quote is out of place, or the file is cut off ({error})"
        ) from None


def _from_binary(data: bytes, path: Path) -> pl.DataFrame:
    try:
        if path.suffix.lower() == ".parquet":
            records = pl.read_parquet(io.BytesIO(data)).iter_rows(named=True)
            return from_records(((line, 0, record) for line, record in enumerate(records, 1)), str(path))
        options: dict[str, Any] = {"has_header": False, "infer_schema_length": 0, "drop_empty_rows": False}
        sheets = pl.read_excel(io.BytesIO(data), sheet_id=0, raise_if_empty=False, **options)
    except Exception as error:  # the readers share no kind of error
        raise InputError(f"cannot read {path}: {error}") from None
    largest = max(sheets.values(), key=lambda sheet: sheet.height)
    alike = [name for name, sheet in sheets.items() if sheet.height > 1 and sheet.row(0) == largest.row(0)]
    if len(alike) > 1:
        raise InputError(f"{path} has several sheets of data ({', '.join(alike)}): save each as a file of its own")
    return _from_rows(enumerate(map(list, largest.fill_null("").iter_rows()), 1), path)


def _from_rows(numbered: Iterable[tuple[int, list[str]]], path: Path) -> pl.DataFrame:
    """The header is the first row that is nearly as full as the rows under it, so titles above it are passed over."""
    rows = ((line, cells) for line, row in numbered if any(cells := [cell.strip() for cell in row]))
    sample = list(itertools.islice(rows, _SAMPLE_ROWS))
    if len(sample) < 2:
        raise InputError(f"{path} has no rows under a header")
    filled = [0 if cells[0].startswith("# ") else sum(map(bool, cells)) for _, cells in sample]
    usual = collections.Counter(filled[len(filled) // 3 :]).most_common(1)[0][0]
    first = next(i for i, count in enumerate(filled) if count > 0.7 * usual or count == max(filled))
    header = sample[first][1]

    def cells_of(line: int, cells: list[str]) -> list[str]:
        if any(cells[len(header) :]):
            raise InputError(f"{path}, line {line}: {len(cells)} cells under a header of {len(header)}")
        return [str(path), str(line), "0", *cells[: len(header)], *[""] * (len(header) - len(cells))]

    body = (cells_of(line, cells) for line, cells in itertools.chain(sample[first + 1 :], rows) if cells != header)
    schema = dict.fromkeys([*ORIGIN, *_distinct(header)], pl.String)
    chunks = iter(lambda: list(itertools.islice(body, _CHUNK_ROWS)), [])
    return pl.concat([pl.DataFrame(schema=schema), *(pl.DataFrame(chunk, schema, orient="row") for chunk in chunks)])


def _distinct(header: list[str]) -> list[str]:
    names: list[str] = []
    for name in header:
        copies = (f"{name}#{n}" if n > 1 or not name else name for n in itertools.count(1))
        names.append(next(copy for copy in copies if copy not in names))
    return names
