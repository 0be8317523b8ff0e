import tracemalloc

from studies import take_part

from evenmatch import api
from evenmatch.research.study.export import Export
from evenmatch.research.study.protocol import load_protocol


def test_a_download_and_an_export_hold_a_small_part_of_the_file(study, tmp_path, db):
    client = study(trials=10)
    for person in range(12):
        run = next(step for step in take_part(client, f"p{person}") if step["step"] == "task")["run"]
        for trial in range(1, 11):
            client.post(f"/v1/runs/{run}/trials", json={"trial": trial, "score": 1, "data": "x" * 60_000})
    found = Export(client.app.state.database.reading, load_protocol(tmp_path / "memory.toml"), pilots=False)
    tracemalloc.start()
    size = sum(map(len, found.as_csv("trials")))
    written = api.export_study(tmp_path / "memory.toml", tmp_path / "tables", db=db)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (size > 120 * 60_000, peak < size / 2, written[tmp_path / "tables/trials.csv"]) == (True, True, 120)
    sent = client.get("/researcher/trials.csv", headers=client.owner).content
    assert sent == (tmp_path / "tables/trials.csv").read_bytes()
