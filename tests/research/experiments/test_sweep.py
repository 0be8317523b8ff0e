import json
from pathlib import Path

import pytest
import ray_cluster

import evenmatch
from evenmatch.research.experiments import cells

GRID = 'bands = ["0:5", [0, 90]]\nplayers = ["aggressive"]\nagainst = ["aggressive"]\nsteps = 100000\nrounds = 5\n'


@pytest.mark.extras
def test_a_sweep_ranks_its_cells_and_never_runs_a_finished_one_again(cli, cli_json):
    Path("grid.toml").write_text(GRID)
    wide, narrow = results = cli_json("sweep", "grid.toml")["results"]
    assert (wide["band"], narrow["band"]) == ("0:90", "0:5")
    assert wide["bcm"] > narrow["bcm"]
    assert [*evenmatch.opponent(wide["policy"]).band] == [0, 90]
    judged = cli_json("evaluate", "fight", "--opponent", wide["policy"], "--player", "aggressive", "--rounds", 5)
    assert judged["results"][0]["bcm"] == wide["bcm"]
    _, out, err = cli("sweep", "grid.toml", "--json")
    assert (json.loads(out)["results"], err.count("is done"), "2 of 2 cells are done already" in err) == (
        results,
        0,
        True,
    )


def test_a_finished_cell_is_run_again_once_the_code_has_changed(monkeypatch, tmp_path):
    rules = tmp_path / "rules.py"
    answers = iter(range(9))
    monkeypatch.setattr(cells, "PACKAGE", tmp_path)
    monkeypatch.setattr(cells, "_locally", lambda work, due: ((key, {"answer": next(answers)}) for key in due))
    for text, answer in ("HEALTH = 100", 0), ("HEALTH = 100", 0), ("HEALTH = 50", 1):
        rules.write_text(text)
        assert cells.Runner(tmp_path)(dict, [{"seed": 0}]) == [{"seed": 0, "answer": answer}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('bands = ["0:30", "-10:10"]', "0:BC"),
        ('players = [["aggressive", "defensiv"]]', "did you mean 'defensive'"),
        ("seed = [1]", "did you mean 'seeds'"),
        ("", "it has no settings"),
        ("# to do", "it has no settings"),
        pytest.param(f"seeds = {[*range(10_001)]}", "10,001 cells", id="many"),
        pytest.param("seeds = " + "[" * 5000, "nested", id="deep"),
        ("seeds = []", "at least 1"),
        ('game = "recall"\nrewards = ["bcr"]', "unknown reward"),
    ],
)
def test_a_bad_grid_is_refused_before_any_cell_runs(cli, text, message):
    Path("grid.toml").write_text(text)
    code, _, err = cli("sweep", "grid.toml")
    assert (code, message in err, Path("grid-results").exists()) == (2, True, False)


@pytest.mark.extras
def test_on_a_ray_cluster_that_loses_a_node_the_results_equal_the_local_ones(cli_json, tmp_path):
    Path("grid.toml").write_text(GRID)
    done = ray_cluster.run(tmp_path, "sweep", "grid.toml", "--out=far", "--json")
    assert done.returncode == 0, done.stderr
    far = json.loads(done.stdout)
    near = cli_json("sweep", "grid.toml", "--out=near")
    assert json.loads(json.dumps(far).replace("far/", "near/")) == near
    assert {p.name: p.read_bytes() for p in Path("far/cells").iterdir()} == {
        p.name: p.read_bytes() for p in Path("near/cells").iterdir()
    }
