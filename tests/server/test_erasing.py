import collections
import contextlib
import random
import re
import subprocess
import sys

import pytest
import sqlalchemy as sa
import tenacity
from fastapi.testclient import TestClient
from needs import TOKEN, new_protocol, on_both_databases
from service import fill
from studies import METHODS, OWN_PAGE

from evenmatch.server import erasing
from evenmatch.server.app import Settings, create_app
from evenmatch.store import Database, runs, scrubbing, studies
from evenmatch.store.database import BusyError

NAME = "a-secret-name"


@tenacity.retry(wait=tenacity.wait_fixed(0.05), stop=tenacity.stop_after_delay(60), reraise=True)
def goes_by_itself(on_disk):
    assert NAME.encode() not in on_disk()


@pytest.fixture
def on_disk(tmp_path):
    """The database's files, read by another process: closing one here would release SQLite's locks."""
    read = "import sys; sys.stdout.buffer.writelines(open(name, 'rb').read() for name in sys.argv[1:])"
    files = tmp_path / "games.db", tmp_path / "games.db-wal"
    return lambda: subprocess.check_output([sys.executable, "-S", "-c", read, *filter(lambda f: f.exists(), files)])


@contextlib.contextmanager
def long_read(outsider):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(erasing, "PATIENCE_SECONDS", 0.05)
        outsider.execute(sa.text("BEGIN"))
        outsider.execute(sa.text("SELECT * FROM runs")).all()
        yield
        outsider.rollback()


def delete(client, player=NAME):
    return client.delete("/v1/players", params={"player": player}, headers={"authorization": f"Bearer {TOKEN}"})


def test_a_delete_during_another_programs_read_says_so_and_ends_by_itself(client, outsider, on_disk, rows):
    _, other = (client.post("/v1/runs", json={"player": name}).json()["id"] for name in (NAME, "Bob"))
    with long_read(outsider):
        for trial in (1, 2):
            refused = delete(client)
            assert (refused.status_code, "still on the disk" in refused.text) == (503, True)
            assert client.post(f"/v1/runs/{other}/trials", json={"trial": trial, "score": 1}).status_code == 200
        assert ([row["player"] for row in rows("runs")], NAME.encode() in on_disk()) == (["Bob"], True)
    goes_by_itself(on_disk)
    assert delete(client).status_code == 200


def test_scrubbing_leaves_the_writers_alone_while_a_long_read_lasts(db, outsider, monkeypatch):
    with contextlib.closing(Database(db)) as database, long_read(outsider):
        with database.writing() as connection:
            scrubbing.note_deletion(connection)
        scrubber = scrubbing.Scrubber(database)
        for _ in range(3):
            with pytest.raises(BusyError):
                scrubber.scrub()
            monkeypatch.setattr(database, "turn", pytest.fail)


def test_a_withdrawal_says_deleted_only_once_it_is_so_on_any_worker(serve, tmp_path, outsider, on_disk, rows):
    protocol = new_protocol(tmp_path, METHODS, **OWN_PAGE)
    first, second = serve(protocol=protocol), serve(protocol=protocol)
    me = {"participant": NAME, "key": first.post("/play/study/consent", json={"participant": NAME}).json()["key"]}
    for made_up in ({"key": "0" * 32}, me | {"key": "0" * 32}):
        assert "deleted" not in first.post("/play/study/withdraw", json=made_up).text
    assert rows("deletions") == []
    with long_read(outsider):
        for worker, route in ((first, "withdraw"), (second, "withdraw"), (second, "arrive")):
            assert "is being deleted" in worker.post(f"/play/study/{route}", json=me).json()["message"]
    assert "has been deleted" in second.post("/play/study/withdraw", json=me).json()["message"]
    assert NAME.encode() not in on_disk()


@pytest.mark.parametrize("small", [True, False])
def test_the_copies_in_unused_parts_of_pages_go_at_once_or_else_when_the_server_stops(db, on_disk, monkeypatch, small):
    monkeypatch.setattr(scrubbing, "SMALL_BYTES", scrubbing.SMALL_BYTES * small)
    rng, state = random.Random(0), {"controller": "elo"}
    with contextlib.closing(Database(db)) as database, database.writing() as connection:
        for n in range(400):
            name = f"<{rng.getrandbits(48):012x}{'.' * rng.randrange(150)}>"
            runs.add_run(connection, runs.new_run(name, runs.TASK, state)._replace(id=f"{n:032}"))
    # A name is in its row and in an index. Any third copy was left behind by a page that was rebalanced.
    ((name, copies),) = collections.Counter(re.findall(rb"<[0-9a-f]{12}\.*>", on_disk())).most_common(1)
    if copies == 2:
        pytest.skip("this SQLite left no such copy")
    with TestClient(create_app(Settings(db=db, token=TOKEN))) as client:
        assert delete(client, name.decode()).json() == {"runs": 1, "rounds": 0}
        assert not (small and name in on_disk())
    assert name not in on_disk()


def test_a_server_finishes_the_scrubbing_that_a_crash_left(db, serve, on_disk):
    with contextlib.closing(Database(db)) as crashed:
        fill(db, NAME, 1, 1)
        with crashed.writing() as connection:
            studies.delete_some(connection, NAME, collections.Counter())
            scrubbing.note_deletion(connection)
        assert NAME.encode() in on_disk()
        serve()
        goes_by_itself(on_disk)


@on_both_databases
@pytest.mark.usefixtures("small_pages")
def test_a_large_delete_is_many_short_transactions_and_can_be_taken_up_again(db, client, rows):
    (run,) = fill(db, NAME, 1, 10)
    with client.app.state.database.writing() as connection:
        assert studies.delete_some(connection, NAME, collections.Counter())
    assert len(rows("trials")) == 6
    assert client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 0.75}).status_code == 404
    assert (delete(client).json(), rows("runs"), rows("trials")) == ({"runs": 1, "rounds": 0}, [], [])


def test_deleting_needs_nothing_that_sqlite_3_34_lacks(serve, tmp_path):
    client, statements = serve(protocol=new_protocol(tmp_path, METHODS, **OWN_PAGE)), []
    sa.event.listen(client.app.state.database._engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    key, _ = (client.post("/play/study/consent", json={"participant": name}).json()["key"] for name in ("7", NAME))
    assert "has been deleted" in client.post("/play/study/withdraw", json={"key": key}).text
    assert (delete(client).json()["runs"], [text for text in statements if "RETURNING" in text]) == (3, [])
