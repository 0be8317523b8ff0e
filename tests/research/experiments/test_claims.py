from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from evenmatch.research.experiments import claims, noblega, rahimi, rahimi_study


@pytest.mark.parametrize(
    ("above", "verdict", "finding"),
    [
        (-0.49, "holds", "holds"),
        (-0.48, "does not hold", "inconclusive"),
        (4.48, "does not hold", "inconclusive"),
        (4.49, "does not hold", "refuted"),
    ],
)
def test_a_claim_holds_or_is_refuted_only_by_its_whole_interval(above, verdict, finding):
    # Student's t for 2 degrees of freedom is 4.303, so the interval is 2 ± 4.303 / √3.
    claim = claims.judged("it is large", "size", [1, 2, 3], above=above)
    assert (claim["figure"], claim["interval"]) == (2, pytest.approx([-0.484, 4.484], abs=1e-3))
    assert (claim["verdict"], claim["finding"]) == (verdict, finding)
    assert claims.judged("it is small", "size", [-1, -2, -3], below=-above)["finding"] == finding


def results_as_the_paper_tells_them(spoil=None):
    """Stands in for the trainings, so that the verdicts and the report can be checked against known figures."""

    def run(work, cells):
        for cell in cells:
            constant, agent = int(cell["band"][2:]), cell["players"][0] if len(cell["players"]) == 1 else "mixed"
            learned_at = {"aggressive": 2, "mixed": 5, "defensive": 8}[agent]
            bcm = dict.fromkeys(noblega.PLAYERS, constant / 100 + 0.4 + cell["seed"] / 1000)
            bcm["aggressive"] -= 0.14 * ((constant, agent) == (20, "aggressive")) + 0.4 * ((constant, agent) == spoil)
            yield {
                "curve": [[step * cell["steps"] / 10, float(step >= learned_at), 0.01] for step in range(1, 11)],
                "results": {
                    player: {"bcm": value, "knockout_rate": 1, "lull_share": 0} for player, value in bcm.items()
                },
            }

    run.folder = Path()
    return run


@pytest.mark.extras
def test_noblegas_verdicts_follow_the_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = noblega.reproduce(results_as_the_paper_tells_them(), quick=False, seed=0)["claims"]
    assert [claim["verdict"] for claim in found] == ["holds"] * 6
    assert [claim["finding"] for claim in found] == ["holds", "not comparable"] + ["holds"] * 4
    # A round of 100 steps earns 100 once it is learned, which is three tenths of a training sooner each time.
    assert [claim["figure"] for claim in found[-2:]] == pytest.approx([30, 30])
    assert {path.name for path in tmp_path.iterdir()} == {"report.html", "figure-7.svg", "figure-8.svg"}
    first, *_ = noblega.reproduce(results_as_the_paper_tells_them((40, "mixed")), quick=True, seed=0)["claims"]
    assert (first["finding"], first["measure"]) == ("refuted", "Worst case: BC 40, mixed agent, aggressive player")


def test_the_rewards_are_compared_in_no_ones_units():
    earned = {"a": {"a": 10, "b": 3}, "b": {"a": 8, "b": 5}}
    for factor, shift in (1, 0), (100, -7):
        scaled = {
            name: {"a": np.array([own["a"]]), "b": np.array([factor * own["b"] + shift])}
            for name, own in earned.items()
        }
        kept = rahimi.least_share_kept(scaled, {"a": 2, "b": factor + shift})
        assert (kept["a"][0], kept["b"][0]) == pytest.approx((2 / 4, 6 / 8))


@pytest.mark.parametrize(("late", "finding"), [(0.0, "holds"), (0.1, "inconclusive")])
def test_a_learner_that_is_still_rising_is_not_counted_as_beaten(late, finding):
    noise = np.array([-0.01, 0, 0.01])
    learners = {"PPO": {"r1": 0.4 + noise, "late": noise}, "SAC": {"r1": 0.1 - noise, "late": late + noise}}
    assert rahimi.judge_learners(learners)["finding"] == finding


def test_a_claim_about_people_is_shown_for_each_population():
    def run(work, cells):
        for cell in cells:
            rng, methods = np.random.default_rng(0), rahimi_study.METHODS
            means = {"score": 0.8, "wins": 0.3, "decline": 0, "rise": cell["factors"]["capacity"] - 1.2}
            yield {"results": {m: {k: rng.normal(v, 0.1, (20, 52)) for k, v in means.items()} for m in methods}}

    in_band, rises, *_, alike = found = rahimi_study.judge(run, range(20), quick=False)
    assert {claim["finding"] for claim in found} == {"needs people"}
    assert [claim["verdict"] for claim in (in_band, rises, alike)] == ["holds", "does not hold", "holds"]
    assert rises["measure"].endswith("(holds in 6 of 12 populations, refuted in 6)")
    assert [one["share_of_studies"] for one in rises["populations"].values()] == [0, 0, 1, 1] * 3


def test_a_simulated_studys_measures_are_those_of_its_analysis():
    played = rahimi_study.play(0)
    ours = {method: rahimi_study.measures(runs) for method, runs in played.items()}
    ts = [stats.ttest_rel(ours["RL"][measure], ours["Rule 1"][measure]).statistic for measure in ("score", "decline")]
    tests = rahimi_study.analysed(played).tests
    assert [tests[0]["statistic"], tests[3]["statistic"]] == pytest.approx(ts)


@pytest.mark.extras
def test_a_quick_rahimi_judges_every_claim(cli_json):
    found = cli_json("reproduce", "rahimi", "--quick", "--out", "rahimi")
    assert [claim["figure"] is None for claim in found["claims"]] == [False] * 12 + [True] * 4
    assert {claim["verdict"] for claim in found["claims"]} <= {"holds", "does not hold", "needs people"}
    assert len(found["tests"]) == 6
    assert "SAC with HER" in Path(found["report"]).read_text(encoding="utf-8")
