"""From a workbook to a table of text. Its reader makes room for each cell up to the farthest, so we look first."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

import fastexcel
import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.limits import MOST_WORKBOOK_CELLS, require_small
from evenmatch.logs.rows import from_rows

_Extents = Iterator[tuple[int, int, int]]
"""For each sheet, the last row and column that hold a value, and how many cells do."""

_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00.{4}(.{3}\x00)..(..)\x00\x00", re.DOTALL)
_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)?r=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*+(?<!/)>""")
_XLSX_SHARED_TEXT = re.compile(rb"""t=["']s["'][^<>]*+>\s*<(?:\w+:)?v>(\d{1,10})""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*+)?/?>")
_REPEATED = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,18})""")


def from_workbook(data: bytes, path: Path) -> pl.DataFrame:
    """Read the longest sheet of an Excel or OpenDocument file, once its size is known to be within the limits."""
    area = 0
    for rows, columns, count in _extents(data, path):
        require_small(path, rows, columns, count)
        if (area := area + rows * columns) > MOST_WORKBOOK_CELLS:
            raise InputError(f"{path} is too large: the limit is {MOST_WORKBOOK_CELLS:,} cells. Save it as CSV")
    book = fastexcel.read_excel(data)
    sheets = {name: book.load_sheet(name, header_row=None, dtypes="string").to_polars() for name in book.sheet_names}
    name, longest = max(sheets.items(), key=lambda pair: pair[1].height)
    if len(alike := [n for n, sheet in sheets.items() if sheet.height > 1 and sheet.row(0) == longest.row(0)]) > 1:
        raise InputError(f"{path} has several sheets of data ({', '.join(alike)}): save each as a file of its own")
    # As text, a number is rounded to nine decimals. Text that merely looks like one, such as 007, must stay as it is.
    for text, number in zip(longest, book.load_sheet(name, header_row=None, dtypes="float").to_polars(), strict=True):
        is_rounded = (text.cast(pl.Float64, strict=False) != number).fill_null(False)
        longest = longest.with_columns(number.cast(pl.String).zip_with(is_rounded, text).fill_null(""))
    return from_rows(enumerate(map(list, longest.iter_rows()), 1), longest.height, MOST_WORKBOOK_CELLS, path)


def _extents(data: bytes, path: Path) -> _Extents:
    """Measure each sheet from the file's raw bytes, without loading it."""
    if not data.startswith(b"PK"):
        # A cell of an .xls file takes six bytes or more.
        for rows, columns in _XLS_DIMENSIONS.findall(data):
            yield int.from_bytes(rows, "little"), int.from_bytes(columns, "little"), len(data) // 6
        return
    archive = zipfile.ZipFile(io.BytesIO(data))
    require_small(path, size=sum(member.file_size for member in archive.infolist()))
    shared = b"".join(archive.read(name) for name in archive.namelist() if name.lower() == "xl/sharedstrings.xml")
    lengths = [len(re.sub(rb"<[^<>]*>", b"", text)) for text in re.split(rb"</(?:\w+:)?si>", shared)]
    for name in archive.namelist():
        blocks = _blocks(archive, name)
        yield from _ods_extents(blocks) if name == "content.xml" else _xlsx_extents(blocks, lengths, path)


def _blocks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """Yield an XML file of the archive in blocks, none of which cuts a tag in two."""
    with archive.open(name) as file:
        rest = b""
        while block := file.read(2**22):
            whole, bracket, last = block.rpartition(b"<")
            yield rest + whole
            rest = bracket + last


def _xlsx_extents(blocks: Iterator[bytes], lengths: list[int], path: Path) -> _Extents:
    """Measure an Excel sheet by its cells, since it may misstate its size. `lengths` are of the texts they share."""
    rows = columns = count = size = 0
    for block in blocks:
        cells = _XLSX_CELL.findall(block)
        rows, count = max([rows, *map(int, {number for _, number in cells})]), count + len(cells)
        for letters in {letters for letters, _ in cells}:
            columns = max(columns, sum((letter % 32) * 26**i for i, letter in enumerate(letters[::-1])))
        size += sum(lengths[int(index)] for index in _XLSX_SHARED_TEXT.findall(block))
    require_small(path, size=size)
    yield rows, columns, count


def _ods_extents(blocks: Iterator[bytes]) -> _Extents:
    """Measure the sheets of an OpenDocument file, in which one tag can stand for many rows or cells."""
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
