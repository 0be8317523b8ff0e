"""From rows of cells, as CSV and workbooks hold them, to a table of text under its header."""

import collections
import csv
import io
import itertools
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import polars as pl

from evenmatch.core.documents import too_large
from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.limits import CHUNK_CELLS, MOST_LINE_BYTES, require_within_limits
from evenmatch.logs.table import LINE, TEXT, place, say, stacked

Rows = Iterable[tuple[int, list[str]]]
"""Each row's last line, and its cells."""

_SAMPLE_ROWS, _SAMPLE_BYTES = 200, 500_000
_SUMMARY = re.compile(r"((?i:(grand |sub)?totals?|gesamt)|Sum|SUM|Summe|Mean|Average)(:.*| \(.*)?|```")


def csv_rows(text: bytes, path: Path) -> Rows:
    """The separator is the one that splits most rows evenly."""
    # Polars would tell no line of a fault, and takes neither a space before a quote nor a quote within a cell.
    require_within_limits(path, rows=text.count(b"\n"))
    if max(map(len, io.BytesIO(text)), default=0) > MOST_LINE_BYTES:
        raise too_large(f"a line of {path}", MOST_LINE_BYTES)

    def evenness(separator: str) -> tuple[int, int]:
        sample = csv.reader(io.StringIO(text[:_SAMPLE_BYTES].decode(errors="ignore")), delimiter=separator)
        widths = collections.Counter(len(row) for row in itertools.islice(sample, _SAMPLE_ROWS) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    csv.field_size_limit(2**31 - 1)
    lines = map(bytes.decode, io.BytesIO(text))
    reader = csv.reader(lines, delimiter=max("\t;,|", key=evenness), skipinitialspace=True, strict=True)
    try:
        yield from ((reader.line_num, row) for row in reader)
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: a quote is out of place, or the file is cut off ({error})"
        ) from None


def from_rows(numbered: Rows, path: Path) -> pl.DataFrame:
    """The header is the first row that is nearly as full as the rows under it, so titles above it are passed over.

    So are totals at the bottom, repeats of the header in files that were joined, and nameless columns at the end.
    """
    rows = ((line, row) for line, row in numbered if "".join(row).strip())
    sample = list(itertools.islice(rows, _SAMPLE_ROWS))
    if len(sample) < 2:
        raise InputError(f"{path} has no rows under a header")
    filled = [0 if row[0].strip().startswith("# ") else sum(map(bool, map(str.strip, row))) for _, row in sample]
    usual = collections.Counter(filled[len(filled) // 3 :]).most_common(1)[0][0]
    first = next(i for i, cells in enumerate(filled) if cells > 0.7 * usual or cells == max(filled))
    header = sample[first][1]
    body = ((line, row) for line, row in itertools.chain(sample[first + 1 :], rows) if row != header)
    table = stacked(_chunks(header, body, path), path)
    while table.height > 1 and _ends_in_a_summary(table):
        say(f"{place(table, -1)} sums up the rows above it, or closes them, so it was passed over.")
        table = table.head(-1)
    return table


def _chunks(header: list[str], body: Iterator[tuple[int, list[str]]], path: Path) -> Iterator[pl.DataFrame]:
    width = max(i for i, name in enumerate(header, 1) if name.strip())
    require_within_limits(path, columns=width)
    names = _distinct([name.strip() for name in header[:width]])
    for first in body:
        # One flat list, since a list for each row would keep the garbage collector busy.
        lines, cells = [], list[str]()
        for line, row in itertools.chain([first], itertools.islice(body, max(CHUNK_CELLS // width, _SAMPLE_ROWS))):
            if len(row) > len(header) and "".join(row[len(header) :]).strip():
                raise InputError(f"{path}, line {line}: {len(row)} cells under a header of {len(header)}")
            lines.append(line)
            cells += row if len(row) == width else row[:width] + [""] * (width - len(row))
        yield pl.DataFrame({name: cells[i::width] for i, name in enumerate(names)} | {LINE: lines})


def _ends_in_a_summary(table: pl.DataFrame) -> bool:
    """Whether the last row is a word such as Total, which no other row has there, beside nothing but numbers."""
    last = table.tail(1).select(TEXT.str.strip_chars()).row(0, named=True)
    words = [
        name for name, text in last.items() if not values.is_missing(text) and values.code(text) == text.casefold()
    ]
    if len(words) != 1 or not _SUMMARY.fullmatch(word := last[words[0]]):
        return False
    return (len(last) > 1 or not word.islower()) and (table[words[0]].str.strip_chars() == word).sum() == 1


def _distinct(header: list[str]) -> list[str]:
    """A name that repeats an earlier one becomes name#2, and so on."""
    names, copies = dict[str, None](), collections.Counter[str]()
    for name in header:
        copy = ""
        while not copy or copy in names:
            copies[name] += 1
            copy = name if name and copies[name] == 1 else f"{name}#{copies[name]}"
        names[copy] = None
    return list(names)
