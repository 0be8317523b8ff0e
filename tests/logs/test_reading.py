import csv
import gzip
import io
import json
from datetime import timedelta

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.logs.columns import Columns
from evenmatch.store.play_logs import read_log

HEADER = ["player", "difficulty", "score"]
ROWS = [["007", "2", "1"], ["007", "3.5", "0.25"], ["Zoë", "2", "0"], ["Zoë", "10", "0.5"]]
CLEAN = [(player, float(level), float(score)) for player, level, score in ROWS]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in CLEAN]


def text(rows=(HEADER, *ROWS), **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("logs") / "log.csv"

    def read_log_of(content, **flags):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_log([str(path)], Columns(**flags), ()).trials.select(HEADER).rows()

    return read_log_of


SAVED = {
    "plain": text(),
    "marked": text().encode("utf-8-sig"),
    "tabs": text(delimiter="\t"),
    "gzipped": gzip.compress(text().encode()),
    "two marked files joined": text([HEADER, *ROWS[:2]]).encode("utf-8-sig")
    + text([HEADER, *ROWS[2:]]).encode("utf-8-sig"),
    "totals": text() + "Total,17.5,1.75\nAverage,4.4,0.44\n",
    "accents apart": text().replace("ë", "e\u0308", 1),
    "old mac": text(lineterminator="\r"),
    "quoted": text(quoting=csv.QUOTE_ALL),
    "semicolons and decimal commas": "sep=;\n" + text(delimiter=";").replace(".", ","),
    "titles and gaps": "My study,,\n\n# saved 1 May, 2020, by me\n" + text().replace("\r\n", "\n,,\n"),
    "spaces and case": text().replace(",", " , ").replace("score", "Score"),
    "trailing commas": text().replace("\r\n", ",\n"),
    "two files joined": text([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "rows that are no trials": text() + "007,4,NA\nZoë,,1\n,3,1\n",
    "words": text([HEADER, ["007", "2", "TRUE"], ["007", "3.5", "25%"], ["Zoë", "2", "wrong"], ["Zoë", "1e1", "2/4"]]),
    "shuffled, with a trial column": text([[*HEADER, "trial"], *([*ROWS[i], 9 + i % 2] for i in (3, 1, 0, 2))]),
    "json": json.dumps(RECORDS, indent=1),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json between notes": f"Consent given.\n{json.dumps(RECORDS[:2])}{json.dumps(RECORDS[2:])}\nDone.\n",
    "json by player": json.dumps(
        [
            {"player": p, "trials": [{"difficulty": d, "score": s} for q, d, s in CLEAN if q == p]}
            for p in ("007", "Zoë")
        ]
    ),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=list(SAVED))
def test_a_log_as_people_save_it_reads_as_the_clean_one(read, content):
    assert read(content) == CLEAN


@pytest.mark.parametrize(("suffix", "write"), [("xlsx", "write_excel"), ("parquet", "write_parquet")])
def test_a_workbook_or_parquet_file_reads_the_same(tmp_path, suffix, write):
    getattr(pl.DataFrame(RECORDS), write)(tmp_path / f"log.{suffix}")
    assert read_log([str(tmp_path)], Columns(), ()).trials.select(HEADER).rows() == CLEAN


@given(st.text(st.sampled_from('aé名,;"\n\t=[{# 0'), min_size=1).map(lambda name: f"a{name}z"))
def test_any_id_survives(read, name):
    assert read(text([HEADER, *([name, *row[1:]] for row in ROWS)])) == [(name, *row[1:]) for row in CLEAN]


@pytest.mark.parametrize("name", ["黄磊", "José", "Ã©", "Ørjan", "🙂", "Ольга", "coding: latin-1 é"])
def test_valid_utf8_is_always_read_as_utf8(read, name):
    rows = [[one, level, "1"] for one in (name, "Bob", "Cleo", "Dev", "Eva", "Finn") for level in "123456"]
    assert name in {player for player, *_ in read(text([HEADER, *rows]))}


@pytest.mark.parametrize(
    ("name", "encoding", "line"),
    [
        ("José", "cp1252", 3),
        ("Ольга", "cp1251", 3),
        ("山田", "shift_jis", 3),
        ("Zoë", "utf-16", 1),
        ("Al", "utf-16-le", 1),
    ],
)
def test_another_encoding_is_asked_for_by_its_line_and_then_read(read, name, encoding, line):
    content = text([HEADER, ["A", 1, 0], [name, 1, 1]]).encode(encoding)
    with pytest.raises(ValueError, match=f"line {line}: .*--encoding"):
        read(content)
    assert read(content, encoding=encoding) == [("A", 1, 0), (name, 1, 1)]


@pytest.mark.parametrize("end", ["Zoë,1,1\n".encode("cp1252"), "Zoë".encode()[:-1]], ids=["a stray row", "cut off"])
@pytest.mark.parametrize("start", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_one_bad_byte_does_not_change_how_the_rest_is_read(read, start, end, newline):
    with pytest.raises(ValueError, match=r"line 6: this is not utf-8 .*--encoding"):
        read(text(lineterminator=newline).encode(start) + end)


@pytest.mark.parametrize("level", [1.2e-10, 0.1234567890123, -3e-300, 1e22, 7.0])
def test_a_workbooks_numbers_keep_their_digits_and_its_text_its_zeros(tmp_path, level):
    pl.DataFrame({"player": "007", "difficulty": [level], "solved": True}).write_excel(tmp_path / "log.xlsx")
    assert read_log([str(tmp_path)], Columns(), ()).trials.select(HEADER).rows() == [("007", level, 1)]


def test_nested_fields_of_parquet_are_read(tmp_path):
    record = {"who": {"id": 7}, "cells": [3, 14], "score": False, "tags": ["a"], "took": timedelta(seconds=1.5)}
    pl.DataFrame([record]).write_parquet(tmp_path / "log.parquet")
    trials = read_log([str(tmp_path)], Columns(player="who.id", seconds="took"), ()).trials
    assert trials.select("player", "cells", "score", "seconds").rows() == [("7", [3, 14], 0, 1.5)]


def test_a_player_called_total_keeps_every_trial(read):
    assert len(read(text([HEADER, ["Total", 1, 1], ["a", 1, 1], ["Total", 2, 0]]))) == 3


@pytest.mark.parametrize("words", ["win draw loss", "Won Tied Lost", "VICTORY tie defeat", "W D L", "w t l", "1 ½ 0"])
def test_a_draw_is_half_a_win(read, words):
    assert [score for *_, score in read(text([HEADER, *(["a", 1, word] for word in words.split())]))] == [1, 0.5, 0]


@pytest.mark.parametrize("written", ["1250.5", "1,250.5", "1.250,5", "1\u00a0250,5", "1'250.5", "1250,5", "1.2505e3"])
def test_a_number_is_read_however_it_is_grouped(read, written):
    assert read(text([HEADER, ["ann", written, "1"]])) == [("ann", 1250.5, 1)]


def test_counts_codes_levels_and_conditions(read):
    log = "id,part,size,n,key\na,test,Easy,3,j\na,practice,hard,1,f\na,test,hard,1,f\n"
    flags = {"player": "id", "difficulty": "size", "levels": ["easy", "hard"], "where": ["part=test"]}
    assert read(log, score="n", out_of="4", **flags) == [("a", 0, 0.75), ("a", 1, 0.25)]
    assert read(log, score="key", right=["J"], **flags) == [("a", 0, 1), ("a", 1, 0)]


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        ("", {}, "no rows"),
        (text([HEADER, HEADER]), {}, "no rows"),
        (text() + "007,4,3\n", {}, r"line 6: score '3' is outside 0..1: use --out-of"),
        (text() + "007,4,3\n", {"out_of": "2"}, "line 6"),
        (text() + "007,hard,1\n", {}, "line 6: difficulty 'hard' is not a number.*--levels"),
        (text() + '007,"1,250",1\n', {}, "could be 1250, or have three decimals"),
        ("player;difficulty;score\n007;1.250;0,5\n", {}, "could be 1250, or have three decimals"),
        (text() + "007,4,0,5\n", {}, "line 6: 4 cells under a header of 3"),
        (text([HEADER, ["a", 1, "d"], ["a", 1, "l"]]), {}, "'d' is not a number.*--right"),
        (b"player,difficulty,score\n\x81\xe9,1,1\n", {"encoding": "cp1252"}, "line 2: this is not cp1252"),
        *((text(), {"encoding": name}, "--encoding is the name of a text encoding") for name in ("ansi 2", "zlib")),
        ("Surname,Grade/2.00,Q. 1 /1.00,Q. 2 /1.00\nLee,1.00,1.00,0.00\n", {}, "one row for each answer"),
        ("student,score,q1,q2\nLee,1,1,0\n", {}, "one row for each answer"),
        (text() + '"007,4,1\n', {}, "quote"),
        (text(), {"right": ["1"], "wrong": ["0"]}, "'0.25' is neither --right nor --wrong"),
        (text(), {"score": "scor"}, "did you mean 'score'"),
        (text(), {"where": ["player=7x"]}, "no row has player=7x"),
        (text([[*HEADER, "correct"], [*ROWS[0], 0]]), {}, "could be the column 'score' or 'correct'"),
        (text([[*HEADER, "score"], [*ROWS[0], 0]]), {}, "more than once"),
        (json.dumps(RECORDS)[:-9], {}, "cut off"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(read, content, flags, message):
    with pytest.raises(ValueError, match=message):
        read(content, **flags)


@pytest.mark.parametrize(
    ("folder", "flags", "people", "trials", "mean"),
    [
        ("visual-patterns", {"difficulty": "noOfBlocks", "score": "vptCorrect"}, 239, 6527, 0.8787),
        ("digit-span", {"difficulty": "condition", "score": "partialScore", "out_of": "condition"}, 86, 9276, 0.5545),
        ("change-detection", {"difficulty": "N"}, 23, 12345, 0.8238),
        ("matrix-reasoning", {"difficulty": "dimension"}, 1584, 24867, 0.5959),
        ("psychopy-staircases", {"difficulty": ".intensity", "score": ".response"}, 41, 4428, 0.6931),
        (
            "psychopy-staircases",
            {"difficulty": "difficulty", "score": "correct", "where": ["event=trial", "difficulty=1"]},
            41,
            4920,
            0.8360,
        ),
        ("psychopy-rotation", {"difficulty": "angle"}, 12, 1920, 0.9620),
        ("jspsych-jatos", {"score": "correct"}, 14, 264, 0.9205),
        ("jspsych-json", {"difficulty": "item", "score": "accuracy", "player_per_file": True}, 20, 313, 190 / 313),
        ("jspsych-csv-quest", {"difficulty": "stim", "right": ["2"], "wrong": ["1"]}, 1, 32, 27 / 32),
        ("recall-prototype", {}, 1, 2, 0.9),
    ],
)
def test_real_logs_give_their_published_counts(data, folder, flags, people, trials, mean):
    found = read_log([str(data / folder)], Columns(**flags), ()).trials
    assert (found["player"].n_unique(), len(found)) == (people, trials)
    assert found["score"].mean() == pytest.approx(mean, abs=1e-4)


@pytest.mark.parametrize(
    ("folder", "flags", "message"),
    [
        ("psychopy-staircases", {}, "'.response' or 'correct'"),
        ("psychopy-staircases", {"difficulty": ".intensity", "score": "correct"}, "of the same task"),
        ("jspsych-json", {"difficulty": "item"}, "'correct' or 'accuracy'"),
        ("jspsych-csv-quest", {"difficulty": "stim"}, "--right and --wrong"),
        ("jspsych-csv-pitch", {}, "no column looks like a score"),
    ],
)
def test_real_logs_that_are_unclear_get_a_question(data, folder, flags, message):
    with pytest.raises(ValueError, match=message):
        read_log([str(data / folder)], Columns(**flags), ())
