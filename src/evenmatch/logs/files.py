"""From a file, as people and their tools save it, to a table in which every cell is text."""

import gzip
import io
import logging
import unicodedata
from pathlib import Path

import polars as pl
from bs4 import UnicodeDammit

from evenmatch.core.documents import read_bytes, too_large
from evenmatch.core.errors import InputError
from evenmatch.logs.limits import MOST_BYTES, require_within_limits
from evenmatch.logs.records import from_records, holds_json, json_records
from evenmatch.logs.rows import from_csv
from evenmatch.logs.workbooks import from_workbook, reading

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".jsonl", ".ndjson", ".parquet", *_WORKBOOKS)
_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be", "cp1252")

# It logs what we go on to say in a message.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def suffix_of(path: Path) -> str:
    """Without any .gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_sqlite(path: Path) -> bool:
    with reading(path):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(16) == b"SQLite format 3\0"


def read_file(path: Path) -> pl.DataFrame:
    """CSV with any usual separator, JSON records, a workbook's longest sheet, or Parquet; any of them gzipped.

    A column whose name repeats an earlier one is called name#2, and so on.
    """
    if suffix_of(path) == ".parquet":
        return _from_parquet(_unpacked(path), path)
    if suffix_of(path) in _WORKBOOKS:
        return from_workbook(_unpacked(path), path)
    # An accent can be stored in two ways, and one person must not become two.
    text = unicodedata.normalize("NFC", _text(path)).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if holds_json(text):
        return from_records(json_records(text, path), str(path))
    data = text.encode()
    del text
    return from_csv(data, path)


def _unpacked(path: Path) -> bytes:
    data = read_bytes(path, MOST_BYTES)
    if not data.startswith(b"\x1f\x8b"):
        return data
    with reading(path), gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        if (size := file.seek(MOST_BYTES + 1)) > MOST_BYTES:
            raise too_large(f"{path}, once unpacked,", MOST_BYTES)
        file.seek(0)
        return file.read(size)


def _text(path: Path) -> str:
    """By its byte-order mark; or else as UTF-8 if it is valid, and otherwise as Excel's cp1252."""
    decoded = UnicodeDammit(_unpacked(path), user_encodings=["utf-8", "cp1252"])
    text, whole = decoded.unicode_markup or "", not decoded.contains_replacement_characters
    is_binary = text.count("\0", 0, 1000) > len(text[:1000]) / 4
    if text and (is_binary or not whole or decoded.original_encoding not in _ENCODINGS):
        raise InputError(f"{path} is not text that we can read: save it as UTF-8")
    return text


def _from_parquet(data: bytes, path: Path) -> pl.DataFrame:
    with reading(path):
        scan = pl.scan_parquet(io.BytesIO(data))
        require_within_limits(path, scan.select(pl.len()).collect().item(), len(scan.collect_schema()))
        records = scan.collect().iter_rows(named=True)
        return from_records(((line, 0, record) for line, record in enumerate(records, 1)), str(path))
