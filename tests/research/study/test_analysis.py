import random
import re
from pathlib import Path

import numpy as np
import pytest
from needs import new_protocol
from scipy import stats
from studies import report_table

SCORES = np.random.default_rng(0).integers(4, 11, (2, 6, 5)) / 10
RATINGS = np.random.default_rng(1).permutation(12).reshape(2, 6) ** 1.5
METHODS = ("<b>$a$", "b")


def write_tables(scores=SCORES, without=(), seed=0):
    trials = [
        f"p{p},{METHODS[m]},{t + 1},{score}" for (m, p, t), score in np.ndenumerate(scores) if (m, p) not in without
    ]
    answers = [f"p{p},{METHODS[m]},flow,{value}" for (m, p), value in np.ndenumerate(RATINGS) if (m, p) not in without]
    for name, header, lines in (("trials", "trial,score", trials), ("answers", "component,value", answers)):
        random.Random(seed).shuffle(lines)
        Path(f"{name}.csv").write_text("\n".join([f"participant,method,{header}", *lines]))
    return "study", "analyze", "trials.csv", "--answers", "answers.csv", "--out", "report"


def by_name(found):
    return {(test["test"], test["measure"]): test for test in found["tests"]}


def declines(scores):
    return [[stats.pearsonr(own, range(5)).statistic for own in method] for method in scores]


def test_pairs_are_matched_by_participant_whatever_the_order_of_rows(cli_json):
    found = cli_json(*write_tables())
    assert found == cli_json(*write_tables(seed=1))
    tests = by_name(found)
    for name, expected in (
        (("paired_t", "score"), stats.ttest_rel(*SCORES.mean(axis=2))),
        (("paired_t", "decline"), stats.ttest_rel(*declines(SCORES))),
        (("wilcoxon", "flow"), stats.wilcoxon(*RATINGS)),
    ):
        assert (tests[name]["groups"], tests[name]["p"]) == (list(METHODS), pytest.approx(expected.pvalue))
    smaller = min(tests["paired_t", name]["p"] for name in ("score", "decline"))
    assert min(tests["paired_t", name]["p_holm"] for name in ("score", "decline")) == pytest.approx(min(2 * smaller, 1))
    report = Path("report/report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;$a$" in report
    assert "simulated" not in report
    assert report_table("report/report.html", "χ²")["flow"]["df"] == "1"
    assert sorted(path.name for path in Path("report").glob("*.svg")) == [f"figure-{n}.svg" for n in (5, 6, 7)]


def test_someone_who_lacks_a_method_or_never_varies_is_named_and_left_out_of_those_tests_alone(cli_json):
    scores = SCORES.copy()
    scores[0, 1] = 0.7
    found = cli_json(*write_tables(scores, without={(1, 0)}))
    tests = by_name(found)
    assert tests["paired_t", "score"]["statistic"] == pytest.approx(stats.ttest_rel(*scores[:, 1:].mean(axis=2))[0])
    assert tests["paired_t", "decline"]["statistic"] == pytest.approx(stats.ttest_rel(*declines(scores[:, 2:]))[0])
    assert any("p1" in note and "never vary" in note for note in found["notes"])
    assert any(note.startswith("b: p0") and "lack of" in note for note in found["notes"])


def test_one_participant_gives_a_report_with_no_tests(cli_json):
    found = cli_json(*write_tables(without={(m, p) for m in range(2) for p in range(1, 6)}))
    assert {(test["p"], test["note"]) for test in found["tests"]} == {(None, "fewer than two participants")}


def test_abandoned_boards_and_lost_focus_are_counted(cli_json):
    lines = [f'p{p},{m},1,0.{p},"{[[1, 2]] * (p * (m == "a"))}",{p == 1}' for p in range(4) for m in "ab"]
    Path("trials.csv").write_text("\n".join(["participant,method,trial,score,abandoned,lost_focus", *lines]))
    found = report_table(cli_json("study", "analyze", "trials.csv", "--out", "report")["report"], "abandoned")
    assert [[*found[method].values()][1:] for method in "ab"] == [
        ["4", "6", "1 (25.0%)", "3"],
        ["4", "0", "1 (25.0%)", "1"],
    ]


def test_a_trial_that_is_there_twice_is_named(cli):
    command = write_tables()
    Path("trials.csv").write_text(Path("trials.csv").read_text() + "\np0,B,1,1")
    assert "trials.csv, line 62: each trial" in cli(*command)[2]


@pytest.mark.extras
def test_fifty_two_simulated_participants_give_a_whole_report_and_their_export_gives_the_same(cli_json, tmp_path):
    protocol = new_protocol(tmp_path, trials=3, order='"counterbalanced"')
    found = cli_json("study", "simulate", protocol, "--out", "dry")
    assert (found["participants"], found["simulated"], len(found["tests"])) == (52, True, 7 + 6 + 21)
    report = Path("dry/report.html").read_text(encoding="utf-8")
    assert (report.count("data:image/png"), "participants are simulated" in report) == (3, True)
    again = cli_json("study", "analyze", "dry/trials.csv", "--answers", "dry/answers.csv", "--out", "again")
    assert (again["tests"], again["simulated"]) == (found["tests"], True)
    assert not (tmp_path / "memory.db").exists()


def test_every_interval_of_five_people_stays_in_its_range(cli_json):
    scores = [[0, 0, 0.1], [0, 0.1, 0.2], [0, 0.2, 0.4], [0, 0.1, 1], [0.1, 0, 0.2]]
    trials = [f"p{p},a,{t},{s}\np{p},b,{t},{1 - s}" for p, own in enumerate(scores) for t, s in enumerate(own)]
    Path("trials.csv").write_text("\n".join(["participant,method,trial,score", *trials]))
    Path("answers.csv").write_text("participant,a_flow,b_flow\np0,1,5\np1,1,5\np2,1,5\np3,1,5\np4,4,2")
    found = cli_json("study", "analyze", "trials.csv", "--answers", "answers.csv", "--out", "report")
    means = report_table(found["report"], "a (n = 5)")
    for measure, (least, most) in {"score": (0, 1), "win rate": (0, 1), "decline": (-1, 1), "flow": (1, 5)}.items():
        for method in "ab":
            mean, _, low, high = map(
                float, re.findall(r"-?[\d.]+", means[measure][f"{method} (n = 5)"].replace("−", "-"))
            )
            assert least <= low < mean < high <= most
    assert by_name(found)["paired_t", "decline"]["difference_interval"][1] == 2


def test_whoever_is_not_chosen_or_has_no_score_is_counted_and_in_no_test(cli_json):
    command = write_tables()
    header, *lines = Path("trials.csv").read_text().splitlines()
    lines = [f"{line},{'late' if line.startswith('p0') else 'early'}" for line in [*lines, "void,b,1,"]]
    Path("trials.csv").write_text("\n".join([f"{header},wave", *lines]))
    found = cli_json(*command, "--where", "wave=early")
    assert {test["n"] for test in found["tests"]} == {5}
    assert [(stage, row["n"]) for stage, row in report_table(found["report"], "stage").items()] == [
        *(("in the data", "7"), ("left out: were not chosen by --where", "1"), ("left out: have no scored trial", "1")),
        *(("left out in all", "2"), ("analysed", "5")),
    ]
