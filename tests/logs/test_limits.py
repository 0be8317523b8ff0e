import gzip
import io
import json
import struct
import zipfile

import polars as pl
import pytest
import xlsxwriter

from evenmatch.logs import files, finding, limits, records, rows, workbooks

ROWS = [["player", "level", "score"], ["a", "1", "1"], ["a", "2", "0"], ["b", "1", "1"]]
CLEAN = [("a", 1, 1), ("a", 2, 0), ("b", 1, 1)]
CSV = "".join(",".join(row) + "\n" for row in ROWS)


def xlsx(column, row, value):
    """With one more cell, which is bold. It is moved afterwards, since the writer would visit each row on the way."""
    with xlsxwriter.Workbook(near := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for number, cells in enumerate(ROWS):
            sheet.write_row(number, 0, cells)
        sheet.write("F10", value, book.add_format({"bold": True}))
    with zipfile.ZipFile(near) as old, zipfile.ZipFile(far := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(
                name, old.read(name).decode().replace('F10"', f'{column}{row}"').replace('r="10"', f'r="{row}"')
            )
    return far.getvalue()


def ods(last_cell):
    """As LibreOffice writes it, with the rest of the sheet as repeats."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    filled = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in ROWS)
    gap = '<table:table-cell table:number-columns-repeated="16383"/>'
    rest = f'<table:table-row table:number-rows-repeated="1048571">{gap}</table:table-row>'
    last = f"<table:table-row>{gap}{cell.format(last_cell) if last_cell else ''}</table:table-row>"
    with zipfile.ZipFile(data := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f'<body><table:table table:name="A">{filled}{rest}{last}</table:table></body>')
    return data.getvalue()


def excel(frame):
    frame.write_excel(data := io.BytesIO())
    return data.getvalue()


def parquet(frame):
    frame.write_parquet(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("log.csv", CSV.replace("\n", "," * 16_000 + "\n")),
        ("log.xlsx", xlsx("XFD", 1_048_576, None)),
        ("log.xlsx", xlsx("A", 900, "checked")),
        ("log.ods", ods("")),
    ],
    ids=range(4),
)
def test_empty_cells_far_out_do_not_count(log_of, name, content):
    assert log_of({name: content}).trials.select("player", "difficulty", "score").rows() == CLEAN


def test_repeated_and_missing_names_are_told_apart(tmp_path):
    (path := tmp_path / "log.csv").write_text("a,a#2,a,,a,,b,,\n" + "1,2,3,4,5,6,7,,\n" * 2)
    assert files.read_file(path).columns[:7] == ["a", "a#2", "a#3", "#1", "a#4", "#2", "b"]


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("log.xlsx", lambda: xlsx("AN", 1_048_576, "x"), "row 1,048,576 and column 40,.*stray"),
        ("log.xlsx", lambda: xlsx("XFD", 1_048_576, "x"), "row 1,048,576 and column 16,384,.*stray"),
        ("log.ods", lambda: ods("x"), "row 1,048,576 and column 16,384,.*stray"),
        ("log.json", lambda: json.dumps([{f"key{i}": 1} for i in range(20_000)]), "nearly all empty"),
        ("log.json", lambda: json.dumps([{f"key{i}": 1 for i in range(5001)}]), "5,000 columns"),
        ("log.csv", lambda: ("1," * 4000 + "\n") * 2 + "\n" * 9000, "nearly all empty"),
        ("log.parquet", lambda: parquet(pl.select(a=pl.repeat("x" * 20_000, 30_000))), "500 MB"),
        ("log.parquet", lambda: parquet(pl.select(a=pl.struct(b=pl.repeat("x" * 20_000, 30_000)))), "500 MB"),
        ("log.xlsx", lambda: excel(pl.select(a=pl.repeat("x" * 32_000, 16_000))), "500 MB"),
        # The record in which a sheet states its first and last rows and columns.
        ("log.xls", lambda: struct.pack("<HHIIHHH", 0x200, 14, 0, 65_536, 0, 256, 0), "row 65,536 and column 256"),
        ("log.csv", lambda: ("1," * 5001 + "\n") * 2, "5,000 columns"),
        ("log.csv", lambda: CSV + "\n" * 10**7, "10,000,000 rows"),
        ("log.parquet", lambda: parquet(pl.select(a=pl.repeat(True, 10**7 + 1))), "10,000,000 rows"),
        ("log.json", lambda: '[{"a": ' + "[" * 100_000, "nested too deeply"),
        ("log.json", lambda: '[{"a": ' + "9" * 5000 + "}]", "line 1: a number has thousands of digits"),
        ("log.json", lambda: '{"a": 1}\n{"a": "\\ud83d"}', "line 2: .*lone surrogate"),
        ("log.json", lambda: '{"\\ud83d": 1}', "line 1: .*lone surrogate"),
        ("log.csv", lambda: CSV + f"a,{'9' * 5000},1", r"line 5: level '9{80}' is too large"),
        ("log.csv", lambda: CSV + f"a,1,{'9' * 400}/1", "line 5: .*is not a number"),
        ("log.csv", lambda: bytes(5000), "not text"),
        ("log.csv.gz", lambda: gzip.compress(CSV.encode())[:-9], "cannot read"),
        ("log.csv", lambda: 'run_scale,score\n"{""scale"": 1}",1', "run_scale.*scale must be a list"),
    ],
    ids=range(22),
)
def test_a_file_that_would_fill_the_memory_or_break_a_parser_gets_its_cause(log_of, name, make, message):
    with pytest.raises(ValueError, match=message):
        log_of({name: make()})


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "log.csv").open("wb") as file:
        file.truncate(10**9)
    with pytest.raises(ValueError, match="the limit is 500 MB"):
        files.read_file(path)


@pytest.mark.parametrize(
    ("module", "limit", "most", "content", "message"),
    [
        (limits, "MOST_BYTES", 1000, {"log.csv.gz": gzip.compress(CSV.encode() * 99)}, "once unpacked"),
        (limits, "MOST_BYTES", 9000, {"log.xlsx": xlsx("A", 6, "x")}, "once unpacked"),
        (workbooks, "MOST_WORKBOOK_CELLS", 17, {"log.xlsx": xlsx("A", 6, "x")}, "17 cells"),
        (limits, "MOST_BYTES", 1000, json.dumps({"note": "x" * 99, "trials": [{"a": 1}] * 11}), "once unpacked"),
        (rows, "MOST_LINE_BYTES", 20, CSV + "c" * 17 + ",1,1\n" + CSV, "a line of"),
        (limits, "MOST_ROWS", 5, {"1.csv": CSV, "2.csv": CSV}, "the log is too large: the limit is 5 rows"),
        (limits, "MOST_CELLS", 17, {"1.csv": CSV, "2.csv": CSV}, "the log is too large: the limit is 17 cells"),
        (finding, "MOST_FILES", 1, {"a/1.csv": CSV, "b/2.csv": CSV}, "1 files"),
    ],
    ids=range(8),
)
def test_each_limit_is_held(log_of, monkeypatch, module, limit, most, content, message):
    monkeypatch.setattr(module, limit, most)
    with pytest.raises(ValueError, match=message):
        log_of(content)


def test_a_log_of_several_chunks_keeps_its_values_and_lines(log_of, monkeypatch):
    monkeypatch.setattr(records, "_CHUNK_CELLS", 300)
    expected = [(f"p{i // 100}", i / 8, i % 2) for i in range(700)]
    text = "".join(json.dumps(dict(zip(ROWS[0], row, strict=True))) + "\n" for row in expected)
    assert log_of(text).trials.select("player", "difficulty", "score").rows() == expected
    with pytest.raises(ValueError, match=f"line {len(expected) + 1}: score 'maybe'"):
        log_of(text + '{"player": "p", "level": 1, "score": "maybe"}')
