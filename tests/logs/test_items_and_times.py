import csv
import gzip
import json
from datetime import UTC, datetime

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evenmatch.logs.columns import Columns
from evenmatch.logs.table import FILE, LINE
from evenmatch.logs.times import times
from evenmatch.store.play_logs import read_log

KNOBS = "player,Top speed,n,score,why,rt\na,1.5,3,0,top_speed,2.5\na,2,,1,,1\na,2,4,1,NA,\nb,1,5,0,n,0\n"
# 25 March 2024, 14:30:00 UTC, by `date -u -d "2024-03-25 14:30" +%s`.
MOMENT, MIDNIGHT = 1711377000, 1711324800


def timed(*times):
    return "player;item;score;at\n" + "".join(f"a;{i};1;{time}\n" for i, time in enumerate(times))


def test_items_stay_as_written_and_rows_keep_their_place(log_of):
    files = {"1.csv": "player,q,score,level\nb,7,1,x\na,007,0,x\na,,1,x\n", "2.csv": "player,q,score\na,7.0,1\n"}
    log = log_of(files, item="q")
    assert log.trials.select("player", "item", "row").rows() == [("a", "007", 1), ("a", "7.0", 3), ("b", "7", 0)]
    assert (log.skipped, "difficulty" in log.trials) == (1, False)


def test_knobs_seconds_and_causes(log_of):
    trials = log_of(KNOBS, knobs=["top speed", "n"], cause="why", seconds="rt").trials
    found = trials.select("knob:Top speed", "knob:n", "cause", "seconds")
    assert found.rows() == [(1.5, 3, "Top speed", 2.5), (2, 4, None, None), (1, 5, "n", 0)]
    assert found.dtypes == [pl.Float64, pl.Float64, pl.String, pl.Float64]


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (KNOBS, {"item": "n", "knobs": ["n"]}, "both the item and the dial"),
        (KNOBS, {"topic": "why", "difficulty": "n"}, "needs --item-column"),
        (KNOBS, {"item": "why", "cells": "n"}, "--item-column cannot go with"),
        (KNOBS, {"knobs": "n"}, "list of strings"),
        (KNOBS, {"knobs": ["n", "N"]}, "once"),
        (KNOBS, {"difficulty": "n", "cause": "why"}, "needs --knob-column"),
        (KNOBS, {"knobs": ["n"], "cause": "why"}, "line 2: why 'top_speed' is an unknown knob"),
        (KNOBS + "b,1,5,0,n,-1\n", {"knobs": ["n"], "seconds": "rt"}, "line 6: rt '-1' is below 0"),
    ],
)
def test_what_cannot_go_together_is_named(log_of, content, flags, message):
    with pytest.raises(ValueError, match=message):
        log_of(content, **flags)


@pytest.mark.parametrize(
    ("written", "seconds"),
    [
        *((f"{MOMENT}{end}", MOMENT) for end in ("", ".0", "000", "000000", "000000000")),
        ("1.711377E+12", MOMENT),
        ("1,711,377,000", MOMENT),
        ("2024-03-25T14:30:00.250Z", MOMENT + 0.25),
        ("2024-03-25 14:30", MOMENT),
        ("2024-03-25T20:00:00+05:30", MOMENT),
        ("2024-03-25 14:30:00 UTC", MOMENT),
        ("2024/3/25 11:00 -0330", MOMENT),
        ("2024-03-25_14h30.00.000", MOMENT),
        ("3/25/2024 2:30 PM", MOMENT),
        ("3/25/24 12:00:00 AM", MIDNIGHT),
        ("25/03/2024 14:30", MOMENT),
        ("25.03.2024, 14:30:00", MOMENT),
        ("Monday, 25 March 2024 14:30", MOMENT),
        ("Tue 05/03/2024", MIDNIGHT - 20 * 86400),
        ("20240325143000", MOMENT),
        ("202403251430", MOMENT),
        ("20240325T143000Z", MOMENT),
        ("638469738000000000", MOMENT),
        ("01.03.2024", MIDNIGHT - 24 * 86400),
        ("25-Mar-24", MIDNIGHT),
        ("March 25, 2024", MIDNIGHT),
        ("20240325", MIDNIGHT),
        ("Mon Mar 25 2024 15:30:00 GMT+0100 (Central European Time)", MOMENT),
        ("45376,6041666667", MOMENT),
    ],
)
def test_a_time_is_read_however_it_is_written(log_of, written, seconds):
    assert log_of(timed(written, ""), item="item", time="at").trials["time"].to_list() == [seconds, None]


@pytest.mark.parametrize(("other", "month"), [("13/04/2024", 4), ("04/13/2024", 3)])
def test_one_clear_date_settles_the_order_of_day_and_month(log_of, other, month):
    first = log_of(timed("03/04/2024", other), item="item", time="at").trials["time"][0]
    assert first == datetime(2024, month, 7 - month, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("times", "message"),
    [
        (["03/04/2024", "05/04/2024"], "line 2: at '03/04/2024' could be %d/%m/%Y or %m/%d/%Y"),
        (["24/03/05", "24/03/25"], "line 2: at '24/03/05' could be %y/%m/%d or %d/%m/%y"),
        (["13/04/2024", "04/13/2024"], "line 3: at '04/13/2024' is unlike the rest"),
        (["2024-03-25", "25.03.2024"], "line 3.*unlike the rest"),
        (["2024-03-25", "17"], "line 3.*unlike the rest"),
        ([MOMENT, MOMENT, MOMENT * 1000], "line 4.*is not in seconds"),
        ([1500, 3200], "line 2"),
        ([133558506000000000], "line 2"),
        ([2403251430], "line 2"),
        *(([text], "is not a date") for text in ("14:30:00", "soon", "25 March", "2024-02-30", "2024-13-02")),
        (["2024-03-25 14:30 EST"], "is not a date"),
    ],
)
def test_an_unclear_time_is_named(log_of, times, message):
    with pytest.raises(ValueError, match=f"{message}.*--time-format"):
        log_of(timed(*times), item="item", time="at")


@pytest.mark.parametrize(
    ("written", "form", "seconds"),
    [
        ("24/03/25 14:30", "%y/%m/%d %H:%M", MOMENT),
        ("03/04/2024", "%m/%d/%Y", MIDNIGHT - 21 * 86400),
        ("25 03 2024 14:30:00.25", "%d %m %Y %H:%M:%S.%f", MOMENT + 0.25),
        ("1500", "milliseconds", 1.5),
        ("", "%d/%m/%Y", None),
    ],
)
def test_a_stated_format_is_followed(log_of, written, form, seconds):
    assert log_of(timed(written), item="item", time="at", time_format=form).trials["time"][0] == seconds


@pytest.mark.parametrize("form", ["%Y-%m-%d", "%d/%m/%Y", "%d/%m/%y %H", "%Q", "minutes"])
def test_a_format_that_does_not_fit_is_named(log_of, form):
    with pytest.raises(ValueError, match=form):
        log_of(timed("25/03/24"), item="item", time="at", time_format=form)


@pytest.mark.parametrize(("usual", "odd", "seconds"), [(MOMENT, 0, 0), ("2024-03-25", "1970-01-01", 0)])
def test_one_wrong_clock_does_not_change_the_format(log_of, usual, odd, seconds):
    assert log_of(timed(odd, usual, usual), item="item", time="at").trials["time"][0] == seconds


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    st.lists(st.datetimes(datetime(2001, 1, 1), datetime(2025, 1, 1)), min_size=1, max_size=4),
    st.sampled_from(["%d/%m/%Y %H:%M:%S", "%a %m/%d/%y %I:%M:%S %p", "%y-%m-%d %H:%M:%S", "%Y%m%d%H%M%S"]),
)
def test_a_column_of_dates_is_read_rightly_or_asked_about(moments, form):
    table = pl.DataFrame({"at": [moment.strftime(form) for moment in moments], FILE: "log", LINE: 1})
    expected = [moment.replace(microsecond=0, tzinfo=UTC).timestamp() for moment in moments]
    try:
        found = times(table, "at", None)
    except ValueError as error:
        found = times(table, "at", form) if "could be" in str(error) else None
    assert found.to_list() == expected


def test_trials_are_in_the_order_of_their_times_and_then_of_their_rows(log_of):
    trials = log_of(timed(*(MOMENT + at if at else "" for at in (9, 5, None, 5, 1))), item="item", time="at").trials
    assert trials["row"].to_list() == [4, 1, 2, 3, 0]


@pytest.mark.parametrize("suffix", ["xlsx", "parquet", "json"])
def test_a_typed_time_reads_the_same(tmp_path, suffix):
    table = pl.DataFrame({"player": "a", "item": 7, "score": 1, "at": [datetime(2024, 3, 25, 14, 30)]})
    getattr(table, f"write_{suffix.replace('xlsx', 'excel')}")(tmp_path / f"log.{suffix}")
    trials = read_log([str(tmp_path)], Columns(item="item", time="at"), ()).trials
    assert trials.select("item", "time").rows() == [("7", MOMENT)]


def test_our_servers_export_can_be_read_by_item(log_of):
    record = {"player": "a", "run_scale": json.dumps({"scale": [0, 1]}), "difficulty": 1, "score": 1, "data": {"q": 7}}
    assert log_of(json.dumps([record]), item="data.q").trials["item"].to_list() == ["7"]


@pytest.mark.parametrize("played", [7, "q7", {"speed": 1}], ids=str)
def test_our_servers_items_and_knobs_are_not_taken_for_a_scale(log_of, played):
    record = {"player": "a", "run_scale": json.dumps({"game": "quiz"}), "difficulty": played, "score": 1}
    with pytest.raises(ValueError, match="--item-column difficulty, or --knob-column"):
        log_of(json.dumps([record]))


@pytest.mark.parametrize(
    ("folder", "flags", "people", "trials", "mean"),
    [
        ("cloze-practice", {"item": "item", "time": "time", "seconds": "rt"}, 478, 55122, 0.5451),
        ("chess-puzzles", {"item": "item", "seconds": "rt"}, 256, 10240, 0.4654),
        ("object-tracking", {"knobs": ["speed", "targets", "objects"]}, 32, 11490, 0.7604),
        ("matrix-reasoning", {"item": "item", "seconds": "rt"}, 1584, 24867, 0.5959),
    ],
)
def test_real_logs_give_their_published_counts(data, folder, flags, people, trials, mean):
    found = read_log([str(data / folder)], Columns(**flags), ()).trials.sort("row")
    assert (found["player"].n_unique(), len(found)) == (people, trials)
    assert found["score"].mean() == pytest.approx(mean, abs=1e-4)
    if "time" in flags:
        with gzip.open(data / folder / "log.csv.gz", "rt") as file:
            published = [(row["item"], float(row["time"])) for row in csv.DictReader(file)]
        assert found.select("item", "time").rows() == published
