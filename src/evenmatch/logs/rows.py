"""From rows of cells, as CSV and workbooks hold them, to a table of text under its header."""

import collections
import csv
import io
import itertools
from collections.abc import Iterable, Iterator
from pathlib import Path

import polars as pl

from evenmatch.core.documents import too_large
from evenmatch.core.errors import InputError
from evenmatch.logs.limits import CHUNK_CELLS, MOST_LINE_BYTES, require_dense, require_within_limits
from evenmatch.logs.table import FILE, LINE, PART

Rows = Iterable[tuple[int, list[str]]]
"""Each row's last line, and its cells."""

_SAMPLE_ROWS, _SAMPLE_BYTES = 200, 500_000
_WIDEST_SHEET = 16_384


def from_csv(data: bytes, path: Path) -> pl.DataFrame:
    """`data` is UTF-8, with \\n for line ends."""
    require_within_limits(path, rows=(lines := data.count(b"\n")))
    start = 0
    while len(data) - start > MOST_LINE_BYTES:
        if not (start := data.rfind(b"\n", start, start + MOST_LINE_BYTES + 1) + 1):
            raise too_large(f"a line of {path}", MOST_LINE_BYTES)
    return from_rows(_csv_rows(data, path), lines, len(data), path)


def _csv_rows(data: bytes, path: Path) -> Rows:
    """The separator is the one that splits most rows evenly."""
    start = data[:_SAMPLE_BYTES].decode(errors="ignore")

    def evenness(separator: str) -> tuple[int, int]:
        sample = itertools.islice(csv.reader(io.StringIO(start), delimiter=separator), _SAMPLE_ROWS)
        widths = collections.Counter(len(row) for row in sample if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    csv.field_size_limit(2**31 - 1)
    lines = map(bytes.decode, io.BytesIO(data))
    reader = csv.reader(lines, delimiter=max("\t;,|", key=evenness), skipinitialspace=True, strict=True)
    try:
        for row in reader:
            if len(row) > _WIDEST_SHEET:
                require_within_limits(path, columns=len(row))
            yield reader.line_num, row
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: a quote is out of place, or the file is cut off ({error})"
        ) from None


def from_rows(numbered: Rows, count: int, most_filled: int, path: Path) -> pl.DataFrame:
    """The header is the first row that is nearly as full as the rows under it, so titles above it are passed over.

    There are at most `count` rows, and `most_filled` cells with a value. Nameless columns at the end are left out.
    """
    rows = ((line, row) for line, row in numbered if "".join(row).strip())
    sample = list(itertools.islice(rows, _SAMPLE_ROWS))
    if len(sample) < 2:
        raise InputError(f"{path} has no rows under a header")
    filled = [0 if row[0].strip().startswith("# ") else sum(map(bool, map(str.strip, row))) for _, row in sample]
    usual = collections.Counter(filled[len(filled) // 3 :]).most_common(1)[0][0]
    first = next(i for i, cells in enumerate(filled) if cells > 0.7 * usual or cells == max(filled))
    header = [name.strip() for name in sample[first][1]]
    width = max(i for i, name in enumerate(header, 1) if name)
    require_dense(path, count, width, most_filled)

    def fitted(line: int, row: list[str]) -> list[str]:
        if "".join(row[len(header) :]).strip():
            raise InputError(f"{path}, line {line}: {len(row)} cells under a header of {len(header)}")
        return row[:width] + [""] * (width - len(row))

    def chunks() -> Iterator[pl.DataFrame]:
        # One flat list, since a list for each row would keep the garbage collector busy.
        body, names = itertools.chain(sample[first + 1 :], rows), _distinct(header[:width])
        while True:
            lines, cells = [], list[str]()
            for line, row in itertools.islice(body, max(CHUNK_CELLS // width, _SAMPLE_ROWS)):
                lines.append(line)
                cells += row if len(row) == width else fitted(line, row)
            columns = {name: list(map(str.strip, cells[i::width])) for i, name in enumerate(names)}
            chunk = pl.DataFrame(columns, dict.fromkeys(names, pl.String))
            chunk = chunk.hstack([pl.Series(LINE, lines, pl.UInt32)])
            yield _without(header[:width], chunk)
            if not lines:
                return

    return pl.concat(chunks()).with_columns(pl.lit(str(path)).alias(FILE), pl.lit(0, pl.UInt32).alias(PART))


def _without(header: list[str], chunk: pl.DataFrame) -> pl.DataFrame:
    """Files that were joined repeat their header."""
    like_it = (chunk.to_series(len(header) - 1) == header[-1]).arg_true()
    repeats = [row for row in like_it if list(chunk.row(row)[: len(header)]) == header]
    return chunk.filter(~pl.int_range(pl.len()).is_in(repeats)) if repeats else chunk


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
