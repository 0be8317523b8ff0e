"""Tables whose design is not within subjects, or whose trial numbers start again."""

import itertools
import random
from pathlib import Path

import pytest

from evenmatch import api
from evenmatch.research.study.analysis import analyse
from evenmatch.research.study.tables import read_study
from evenmatch.store.play_logs import read_table


@pytest.fixture
def read(tmp_path):
    def tables(header, lines):
        Path(tmp_path, "t.csv").write_text("\n".join([header, *lines]))
        return read_study(read_table([str(tmp_path / "t.csv")]), None, api.Columns())

    return tables


def groups(**sizes):
    """`a_b=3` is three people who each have the methods a and b."""
    people = [name.split("_") for name, size in sizes.items() for _ in range(size)]
    return [f"p{p},{m},{t},{(p + t) % 7 / 7}" for p, own in enumerate(people) for m in own for t in (1, 2)]


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ({"a": 20, "b": 20, "a_b": 2}, "partly between subjects"),
        ({"pre_adaptive": 20, "pre_nonadaptive": 9}, "partly between subjects .*20 with 'adaptive' and 'pre'"),
        ({"a_b": 10, "c": 10}, "partly between subjects"),
        ({"a_b": 6, "b_c": 6, "a_c": 6}, "partly between subjects"),
        ({"adaptive_b": 18, "adaptve_b": 2}, "did you mean 'adaptive'"),
    ],
)
def test_a_mixed_design_is_named(read, sizes, message):
    with pytest.raises(ValueError, match=message):
        analyse(read("participant,method,trial,score", groups(**sizes)))


def test_a_row_for_each_person_with_a_group_is_a_design_between_subjects(read):
    found = analyse(read("participant,group,score", [f"p{p},{'ab'[p % 2]},0.{p}" for p in range(8)]))
    assert (found.tests[0]["test"], found.tests[0]["difference"]) == ("welch_t", pytest.approx(-0.1))


def test_drop_outs_and_groups_that_have_every_method_are_analysed_with_a_caution(read):
    tables = read("participant,method,trial,score", groups(a_b=12, a=3, b=3))
    assert (analyse(tables).participants, "partly between subjects" in tables.warnings[0]) == (12, True)
    tables = read("group,participant,method,trial,score", [f"g{line[1] < '3'},{line}" for line in groups(a_b=6)])
    assert "mixed design" in tables.warnings[0]
    assert read("participant,method,trial,score", groups(a_b=12, a=3)).warnings == ()


def days(label, first=1):
    """Each score is the trial's place in its block, in hundredths."""
    places = itertools.product(range(3), "ab", range(3), range(3))
    return [f"p{p},{m},{label(d, t)},{first + t},{(3 * d + t) / 100}" for p, m, d, t in places]


@pytest.mark.parametrize(
    ("heading", "lines", "shuffled"),
    [
        ("day", days(lambda d, t: d + 9), True),
        ("Session No", days(lambda d, t: f"S{d + 9}", first=0), True),
        ("date", days(lambda d, t: ["30/03/2024", "31/03/2024", "01/04/2024"][d]), True),
        ("session,week", days(lambda d, t: f"{d % 2},{d // 2}"), True),
        ("timestamp", days(lambda d, t: f"2024-03-0{d + 1}T10:0{t}:00"), True),
        ("day", days(lambda d, t: ["Mon", "Wed", "Fri"][d]), False),
        ("note", days(lambda d, t: "x"), False),
    ],
)
def test_trial_numbers_that_start_again_are_counted_on(read, heading, lines, shuffled):
    tables = read(
        f"participant,method,{heading},trial,score", random.Random(0).sample(lines, 54) if shuffled else lines
    )
    assert (tables.trials["trial"] - tables.trials["trial"].min()).to_list() == pytest.approx(
        100 * tables.trials["score"]
    )
    assert "counted on" in tables.notes[0]


@pytest.mark.parametrize(
    "lines",
    [
        random.Random(0).sample(days(lambda d, t: "x"), 54),
        [line.replace(",", ",x,", 1) for line in groups(a_b=4)] * 2,
        [line.replace("p1", "p0").replace(",", ",x,", 1) for line in groups(a_b=4)],
    ],
    ids=["shuffled", "copied", "one id for two"],
)
def test_repeats_that_may_be_no_sessions_are_refused(read, lines):
    header = "participant,method,note,trial,score" if len(lines) == 54 else "participant,note,method,trial,score"
    with pytest.raises(ValueError, match=r"line \d+: each trial .* add a column day or session"):
        read(header, lines)
