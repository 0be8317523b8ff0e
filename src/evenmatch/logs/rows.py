"""From rows of cells, as CSV and workbooks hold them, to a table of text under its header."""

import collections
import csv
import io
import itertools
import re
from collections.abc import Iterable
from pathlib import Path

import polars as pl

from evenmatch.core.documents import too_large
from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.limits import MOST_LINE_BYTES, require_small
from evenmatch.logs.table import FILE, LINE, PART, TEXT, place, say

_SAMPLE_ROWS = 200  # The separator and the header are found from this much of a file's start.
_SAMPLE_BYTES = 500_000
_HEADER_SHARE = 0.7  # A header fills more than this share of the cells that a usual row does. A title fills fewer.
_SUMMARY = re.compile(r"((?i:(grand |sub)?totals?|gesamt|overall average)|Sum|SUM|Summe|Mean|Average)(:.*| \(.*)?|```")


def from_csv(text: bytes, path: Path) -> pl.DataFrame:
    """Read UTF-8 `text`, with \\n for line ends. Its separator is the one that gives most rows the same width."""
    require_small(path, rows=(lines := text.count(b"\n")))
    if max(map(len, io.BytesIO(text)), default=0) > MOST_LINE_BYTES:
        raise too_large(f"a line of {path}", MOST_LINE_BYTES)

    def evenness(separator: str) -> tuple[int, int]:
        sample = csv.reader(io.StringIO(text[:_SAMPLE_BYTES].decode(errors="ignore")), delimiter=separator)
        widths = collections.Counter(len(row) for row in itertools.islice(sample, _SAMPLE_ROWS) if len(row) > 1)
        return max(((count, width) for width, count in widths.items() if widths.total() > 1), default=(0, 0))

    # Polars' reader tells no line of a fault, and takes neither a space before a quote nor a quote within a cell.
    csv.field_size_limit(2**31 - 1)
    separator = max("\t;,|", key=evenness)
    reader = csv.reader(map(bytes.decode, io.BytesIO(text)), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return from_rows(((reader.line_num, row) for row in reader), lines, len(text), path)
    except csv.Error as error:
        raise InputError(f"{path}, line {reader.line_num}: a stray quote, or the file is cut off ({error})") from None


def from_rows(numbered: Iterable[tuple[int, list[str]]], count: int, most_filled: int, path: Path) -> pl.DataFrame:
    """The header is the first row that is nearly as full as the rows under it, so titles above it are passed over.

    So are totals at the bottom, repeats of the header in files that were joined, and nameless columns at the end.
    Each row comes with its line. There are at most `count` rows, and `most_filled` cells with a value.
    """
    rows = ((line, row) for line, row in numbered if "".join(row).strip())
    sample = list(itertools.islice(rows, _SAMPLE_ROWS))
    if len(sample) < 2:
        raise InputError(f"{path} has no rows under a header")
    filled = [0 if row[0].strip().startswith("# ") else sum(map(bool, map(str.strip, row))) for _, row in sample]
    usual = collections.Counter(filled[len(filled) // 3 :]).most_common(1)[0][0]
    first = next(i for i, cells in enumerate(filled) if cells > _HEADER_SHARE * usual or cells == max(filled))
    header = sample[first][1]
    width = max(i for i, name in enumerate(header, 1) if name.strip())
    require_small(path, count, width, most_filled)

    def fitted(line: int, row: list[str]) -> tuple[object, ...]:
        if len(row) == width:
            return *row, line
        if "".join(row[len(header) :]).strip():
            raise InputError(f"{path}, line {line}: {len(row)} cells under a header of {len(header)}")
        return *row[:width], *[""] * (width - len(row)), line

    body = (fitted(line, row) for line, row in itertools.chain(sample[first + 1 :], rows) if row != header)
    schema = dict.fromkeys(_distinct(header[:width]), pl.String) | {LINE: pl.Int64}
    table = pl.DataFrame(body, schema, orient="row").with_columns(**{FILE: pl.lit(str(path)), PART: pl.lit(0)})
    while table.height > 1 and _ends_in_a_summary(table):
        say(f"{place(table, -1)} sums up the rows above it, or closes them, so it was passed over.")
        table = table.head(-1)
    return table


def _ends_in_a_summary(table: pl.DataFrame) -> bool:
    """Whether the last row is a word such as Total, which no other row has there, and then nothing but numbers."""
    last = table.tail(1).select(TEXT).row(0, named=True)
    name, *others = [name for name, text in last.items() if not values.is_missing(text.strip())] or [*last]
    if not _SUMMARY.fullmatch(last[name].strip()) or not all(re.match(r"\W*\d", last[other]) for other in others):
        return False
    return (table[name] == last[name]).sum() == 1 and bool(others or not last[name].islower())


def _distinct(header: list[str]) -> list[str]:
    """A name that repeats an earlier one becomes name#2, and so on."""
    names, copies = dict[str, None](), collections.Counter[str]()
    for name in map(str.strip, header):
        copy = ""
        while not copy or copy in names:
            copies[name] += 1
            copy = name if name and copies[name] == 1 else f"{name}#{copies[name]}"
        names[copy] = None
    return list(names)
