"""From a workbook to a table of text. Its reader makes room for each cell up to the farthest, so we look first."""

import contextlib
import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from evenmatch.core.documents import too_large
from evenmatch.core.errors import InputError
from evenmatch.logs.limits import MOST_BYTES, MOST_WORKBOOK_CELLS, is_too_sparse
from evenmatch.logs.rows import from_rows

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*+(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*+)?/?>")
_REPEATED = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")


@contextlib.contextmanager
def reading(path: Path) -> Iterator[None]:
    """Around a library that reads a binary file. They share no kind of error."""
    try:
        yield
    except InputError:
        raise
    except (Exception, pl.exceptions.PanicException) as error:
        cause = getattr(error, "strerror", None) or f"it may be cut off or damaged ({' '.join(str(error).split())})"
        raise InputError(f"cannot read {path}: {cause}") from None


def from_workbook(data: bytes, path: Path) -> pl.DataFrame:
    """Its longest sheet."""
    with reading(path):
        if zipfile.is_zipfile(io.BytesIO(data)):
            _require_small(zipfile.ZipFile(io.BytesIO(data)), path)
        sheets = pl.read_excel(
            io.BytesIO(data),
            sheet_id=0,
            has_header=False,
            infer_schema_length=0,
            drop_empty_rows=False,
            raise_if_empty=False,
        )
        largest = max(sheets.values(), key=lambda sheet: sheet.height)
    alike = [name for name, sheet in sheets.items() if sheet.height > 1 and sheet.row(0) == largest.row(0)]
    if len(alike) > 1:
        raise InputError(f"{path} has several sheets of data ({', '.join(alike)}): save each as a file of its own")
    rows = enumerate(map(list, largest.fill_null("").iter_rows()), 1)
    return from_rows(rows, largest.height, largest.height * largest.width, path)


def _require_small(archive: zipfile.ZipFile, path: Path) -> None:
    if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
        raise too_large(f"{path}, once unpacked,", MOST_BYTES)
    area = filled = 0
    for member in archive.infolist():
        extents = _ods_extents if member.filename == "content.xml" else _xlsx_extents
        for rows, columns, count in extents(_blocks(archive, member)):
            if is_too_sparse(area := area + rows * columns, filled := filled + count):
                raise InputError(
                    f"{path} has a sheet that reaches row {rows:,} and column {columns:,}, but is nearly all empty: "
                    "delete the stray cells out there"
                )
            if area > MOST_WORKBOOK_CELLS:
                raise InputError(f"{path} is too large: the limit is {MOST_WORKBOOK_CELLS:,} cells. Save it as CSV")


def _blocks(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """Each ends before a tag."""
    with archive.open(member) as file:
        rest = b""
        while block := file.read(2**22):
            whole, bracket, last = block.rpartition(b"<")
            yield rest + whole
            rest = bracket + last


def _xlsx_extents(blocks: Iterator[bytes]) -> Iterator[tuple[int, int, int]]:
    """The last row and column that hold a value, and how many cells do. A sheet may misstate its own size."""
    rows = columns = count = 0
    for cells in filter(None, map(_FILLED_CELL.findall, blocks)):
        rows, count = max(rows, *map(int, {number for _, number in cells})), count + len(cells)
        for letters in {letters for letters, _ in cells}:
            columns = max(columns, sum((letter % 32) * 26**i for i, letter in enumerate(letters[::-1])))
    yield rows, columns, count


def _ods_extents(blocks: Iterator[bytes]) -> Iterator[tuple[int, int, int]]:
    """The same for each sheet of an OpenDocument file, where one tag can stand for many rows or cells."""
    rows = columns = count = row = column = 0
    for tag, attributes in (found for block in blocks for found in _ODS_TAG.findall(block)):
        times = int(repeated[1]) if (repeated := _REPEATED.search(attributes)) else 1
        if tag == b"table":
            yield rows, columns, count
            rows = columns = count = row = 0
        elif tag == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"office:" in attributes or b"formula" in attributes:
                rows, columns, count = row, max(columns, column), count + times
    yield rows, columns, count
