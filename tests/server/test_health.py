import pytest
import sqlalchemy as sa
from needs import on_both_databases


def statuses(client, run, data=None):
    health = client.get("/health").status_code
    trial = client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 1, "data": data}).status_code
    return health, trial, client.get("/health").status_code


@pytest.mark.parametrize(("free_pages", "first"), [(0, 503), (10, 200)])
def test_health_fails_on_a_full_disk_until_there_is_room_and_leaves_no_trial(serve, rows, free_pages, first):
    client = serve()
    run, engine = client.post("/v1/runs", json={"player": "a"}).json()["id"], client.app.state.database._engine
    with engine.connect() as connection:
        most = [connection.scalar(sa.text("PRAGMA page_count")) + free_pages]
    sa.event.listen(engine, "checkout", lambda driver, *_: driver.execute(f"PRAGMA max_page_count = {most[0]}"))
    assert statuses(client, run, "x" * 60_000) == (first, 503, 503)
    most[0] *= 10
    assert (statuses(client, run), len(rows("runs")), len(rows("trials"))) == ((200, 200, 200), 1, 1)


@on_both_databases
def test_health_fails_when_trials_alone_are_refused(serve, db, outsider):
    client = serve()
    run = client.post("/v1/runs", json={"player": "a"}).json()["id"]
    trigger = "CREATE TRIGGER no BEFORE INSERT ON trials BEGIN SELECT RAISE(FAIL, 'no'); END"
    outsider.execute(sa.text(trigger if "sqlite" in db else "ALTER TABLE trials ADD CHECK (false)"))
    outsider.commit()
    assert statuses(client, run) == (503, 503, 503)
