import itertools
from pathlib import Path

import pytest

from evenmatch.research.experiments import claims, noblega


@pytest.mark.parametrize(("above", "verdict"), [(-0.49, "holds"), (-0.48, "does not hold")])
def test_a_claim_holds_only_if_its_whole_interval_does(above, verdict):
    # Student's t for 2 degrees of freedom is 4.303, so the interval is 2 ± 4.303 / √3.
    claim = claims.judged("it is large", "size", [1, 2, 3], above=above)
    assert (claim["figure"], claim["interval"], claim["verdict"]) == (
        2,
        pytest.approx([-0.484, 4.484], abs=1e-3),
        verdict,
    )


def results_as_the_paper_tells_them(spoil=None):
    """Stands in for the trainings, so that the verdicts and the report can be checked against known figures."""

    def run(work, cells):
        for cell in cells:
            constant, agent = int(cell["band"][2:]), cell["players"][0] if len(cell["players"]) == 1 else "mixed"
            learned_at = {"aggressive": 2, "mixed": 5, "defensive": 8}[agent]
            bcm = dict.fromkeys(noblega.PLAYERS, constant / 100 + 0.4 + cell["seed"] / 1000)
            bcm["aggressive"] -= 0.14 * ((constant, agent) == (20, "aggressive")) + 0.4 * ((constant, agent) == spoil)
            yield {
                "curve": [[step, float(step >= learned_at)] for step in range(1, 11)],
                "results": {
                    player: {"bcm": value, "knockout_rate": 1, "lull_share": 0} for player, value in bcm.items()
                },
            }

    run.folder = Path()
    return run


def test_noblegas_verdicts_follow_the_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = noblega.reproduce(results_as_the_paper_tells_them(), quick=False, seed=0)["claims"]
    assert [claim["verdict"] for claim in found] == ["holds"] * 6 + ["needs people"]
    assert {path.name for path in tmp_path.iterdir()} == {"report.html", "figure-7.svg", "figure-8.svg"}
    first, *_ = noblega.reproduce(results_as_the_paper_tells_them((40, "mixed")), quick=True, seed=0)["claims"]
    assert (first["verdict"], first["measure"]) == (
        "does not hold",
        "Worst case: BC 40, mixed agent, aggressive player",
    )


@pytest.mark.extras
def test_a_quick_rahimi_judges_every_claim(cli_json):
    found = cli_json("reproduce", "rahimi", "--quick", "--out", "rahimi")
    verdicts = [
        verdict for verdict, _ in itertools.groupby(c["verdict"] in ("holds", "does not hold") for c in found["claims"])
    ]
    assert (verdicts, found["claims"][-1]["verdict"], len(found["tests"])) == ([True, False], "needs people", 6)
    assert "SAC with HER" in Path(found["report"]).read_text(encoding="utf-8")
