import pytest

PLAYS = [("a", "q1", 0), ("a", "q1", 0), ("a", "q1", 1), ("a", "q2", 1), ("b", "q1", 0), ("b", "q1", 0), ("b", "q2", 0)]


def events(column, stamp, numbers):
    return f"player,item,score,{column}\n" + "".join("{},{},{},{}\n".format(*PLAYS[n], stamp(n)) for n in numbers)


def plays(log):
    return log.trials.select("player", "item", "score").rows()


@pytest.mark.parametrize(
    ("column", "stamp"),
    [
        ("event_id", "e{}".format),
        ("$insert_id", "e{}".format),
        ("ID", str),
        ("timestamp", lambda n: 1_720_000_000_000 + n),
        ("created_at", "2024-03-25T14:30:0{}Z".format),
    ],
)
@pytest.mark.parametrize("files", [[[0, 0, 1, 1, 2, 3, 4, 5, 6, 6]], [[0, 1, 2, 3, 4], [2, 3, 4, 5, 6]]], ids=str)
def test_events_that_are_there_twice_count_once_and_retries_stay(log_of, capsys, column, stamp, files):
    log = log_of({f"{i}.csv": events(column, stamp, numbers) for i, numbers in enumerate(files)}, item="item")
    assert (plays(log), log.skipped) == (PLAYS, 0)
    assert "3 rows are copies" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("column", "stamp"),
    [
        ("note", lambda n: "x"),
        ("session_id", lambda n: PLAYS[n][0]),
        ("id", lambda n: PLAYS[n][1]),
        ("event_id", lambda n: "level_end"),
        ("event_id", lambda n: n if PLAYS[n][2] else ""),
        ("date", lambda n: f"2024-03-2{PLAYS[n][2]}"),
        ("time", lambda n: f"2024-03-25 14:3{PLAYS.index(PLAYS[n])}"),
        ("time", lambda n: f"2024-03-2{PLAYS.index(PLAYS[n])} 00:00:00"),
        ("time", lambda n: PLAYS.index(PLAYS[n])),
        ("start_time", lambda n: "2024-03-25 14:30:17"),
    ],
)
def test_true_repeats_are_kept_where_nothing_stamps_one_event(log_of, capsys, column, stamp):
    assert plays(log_of(events(column, stamp, range(7)), item="item")) == PLAYS
    assert "copies" not in capsys.readouterr().err


def test_two_people_with_the_same_rows_stay_two(log_of):
    same = "id,level,score\n1,1,1\n2,2,0\n"
    assert len(log_of({"ann.csv": same, "bob.csv": same}, player_per_file=True).trials) == 4
