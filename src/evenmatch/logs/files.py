"""From a file, as people and their tools save it, to a table in which every cell is text."""

import gzip
import io
import os
import re
from pathlib import Path

import polars as pl

from evenmatch.core.documents import read_bytes
from evenmatch.core.errors import InputError
from evenmatch.logs.limits import MOST_BYTES, require_small
from evenmatch.logs.records import from_parquet, from_records, holds_json, json_records
from evenmatch.logs.rows import from_csv
from evenmatch.logs.table import TEXT
from evenmatch.logs.workbooks import from_workbook

_BINARY = {".parquet": from_parquet} | dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), from_workbook)
SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", *_BINARY)


def suffix_of(path: Path) -> str:
    """Return a file's suffix in lower case, looking past any .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_sqlite(path: Path) -> bool:
    if not (os.access(path, os.R_OK) and path.is_file()):
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def read_file(path: Path, encoding: str | None = None, setting: str = "--encoding") -> pl.DataFrame:
    """Read CSV with any usual separator, JSON records, a workbook's longest sheet, or Parquet; any of them gzipped.

    Text is in `encoding`, by default UTF-8. `setting` is what a message tells the user to change if it is not.
    """
    try:
        data = _unpacked(path)
        if suffix_of(path) in _BINARY:
            table = _BINARY[suffix_of(path)](data, path)
        elif holds_json(data := _as_utf8(data, path, encoding or "utf-8", setting)):
            table = from_records(json_records(data.decode(), path), str(path))
        else:
            table = from_csv(data, path)
    except InputError:
        raise
    except (Exception, pl.exceptions.PanicException) as error:  # The libraries share no kind of error.
        cause = f"it may be cut off or damaged ({' '.join(str(error).split())})"
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else cause
        raise InputError(f"cannot read {path}: {cause}") from None
    if table.is_empty():
        raise InputError(f"{path} has no rows")
    # An accent can be stored in two ways, and one person must not become two.
    return table.with_columns(TEXT.str.strip_chars().str.normalize("NFC"))


def _unpacked(path: Path) -> bytes:
    data = read_bytes(path, MOST_BYTES)
    if not data.startswith(b"\x1f\x8b"):
        return data
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        require_small(path, size=(size := file.seek(MOST_BYTES + 1)))
        file.seek(0)
        return file.read(size)


def _as_utf8(data: bytes, path: Path, encoding: str, setting: str) -> bytes:
    """Return text in `encoding` as UTF-8, with no byte-order marks, and with \\n for line ends."""
    try:
        text = data.decode(encoding).replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").encode()
    except UnicodeDecodeError as error:
        line = 1 + len(re.findall(r"\r\n?|\n", error.object[: error.start].decode(encoding, "ignore")))
        raise InputError(
            f"{path}, line {line}: this is not {encoding} text, or it is cut off. Save the file as UTF-8, or name its "
            f"encoding with {setting}: Excel on Windows writes cp1252, cp1251, shift_jis or utf-16, among others"
        ) from None
    except (LookupError, ValueError):
        raise InputError(f"{setting} is the name of a text encoding, such as cp1252, not {encoding!r}") from None
    if text.count(b"\0", 0, 1000) > len(text[:1000]) / 4:
        raise InputError(f"{path}, line 1: this is not text, or it needs {setting} utf-16-le or the like")
    return text
