import collections
import contextlib
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
import tenacity
from alembic import command
from needs import TOKEN, new_protocol, on_both_databases
from service import fill
from studies import METHODS, OWN_PAGE

from evenmatch.server import upkeep
from evenmatch.store import Database, deleting, runs, scrubbing
from evenmatch.store.database import BusyError, database_url

NAME = "a-secret-name"


@tenacity.retry(wait=tenacity.wait_fixed(0.05), stop=tenacity.stop_after_delay(60), reraise=True)
def goes_by_itself(on_disk):
    assert NAME.encode() not in on_disk()


@pytest.fixture
def on_disk(db, tmp_path):
    """The database's files, read by another process: closing one here would release SQLite's locks."""
    read = """if True:
        import contextlib, sys
        for name in sys.argv[1:]:
            with contextlib.suppress(FileNotFoundError):  # PostgreSQL drops its caches when it likes
                sys.stdout.buffer.write(open(name, "rb").read())
    """

    def files():
        if "sqlite" in db:
            return tmp_path.glob("games.db*")
        engine = sa.create_engine(database_url(db), poolclass=sa.NullPool)
        with engine.connect() as connection:
            connection.execute(sa.text("CHECKPOINT"))
            where = "SELECT current_setting('data_directory') || '/' || pg_relation_filepath('runs')"
            return Path(connection.scalar(sa.text(where))).parent.iterdir()

    return lambda: subprocess.check_output([sys.executable, "-S", "-c", read, *files()])


@contextlib.contextmanager
def long_read(outsider):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(upkeep, "PATIENCE_SECONDS", 0.05)
        outsider.execute(
            sa.text("BEGIN" if outsider.dialect.name == "sqlite" else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        )
        outsider.execute(sa.text("SELECT * FROM runs")).all()
        yield
        outsider.rollback()


def delete(client, player=NAME):
    return client.delete("/v1/players", params={"player": player}, headers={"authorization": f"Bearer {TOKEN}"})


@pytest.mark.extras
@on_both_databases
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
        deleting.delete_some(database, NAME, False, collections.Counter())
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


def test_the_copies_in_unused_parts_of_a_large_files_pages_go_at_once(db, serve, on_disk, monkeypatch):
    monkeypatch.setattr(scrubbing, "SMALL_BYTES", 0)
    rng, state = random.Random(0), {"controller": "elo"}
    with contextlib.closing(Database(db)) as database, database.writing() as connection:
        for _ in range(400):
            name = f"<{rng.getrandbits(48):012x}{'.' * rng.randrange(150)}>"
            runs.add_run(connection, runs.new_run(name, runs.TASK, state))
    # A name is in its row and in an index. Any third copy was left behind by a page that was rebalanced.
    ((name, copies),) = collections.Counter(re.findall(rb"<[0-9a-f]{12}\.*>", on_disk())).most_common(1)
    if copies == 2:
        pytest.skip("this SQLite left no such copy")
    assert delete(serve(), name.decode()).json() == {"runs": 1, "rounds": 0}
    assert name not in on_disk()


@on_both_databases
def test_no_file_of_a_large_database_names_a_deleted_player(db, serve, tmp_path, outsider, on_disk, monkeypatch):
    monkeypatch.setattr(scrubbing, "SMALL_BYTES", 0)
    (tmp_path / "quiz.toml").write_text('name = "quiz"\nitems = [1, 2]')
    client = serve(games=[tmp_path / "quiz.toml"], protocol=new_protocol(tmp_path, METHODS, **OWN_PAGE))
    people = {NAME: None, "name-in-data": {"who": "name-in-data@example.org"}, "stays-here": None}
    for name, data in people.items():
        client.post("/play/study/consent", json={"participant": name, "link": {"SESSION": f"link-of-{name}"}})
        client.post("/play/recall/runs", json={"player": name})
        for game in ("quiz", None):
            run = client.post("/v1/runs", json={"player": name, "game": game}).json()["id"]
            client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 1, "data": data})
    key = client.post("/play/study/consent", json={"participant": "who-withdraws"}).json()["key"]
    outsider.execute(sa.text("ANALYZE"))
    outsider.commit()
    assert "has been deleted" in client.post("/play/study/withdraw", json={"key": key}).text
    assert b"who-withdraws" not in on_disk()
    for name in (NAME, "name-in-data"):
        assert (name.encode() in on_disk(), delete(client, name).status_code) == (True, 200)
        assert name.encode() not in on_disk()
    assert len(client.get("/v1/runs?player=stays-here", headers=client.owner).json()) == 6


@on_both_databases
@pytest.mark.extras
def test_a_name_from_an_older_release_goes_too(db, serve, outsider, on_disk, monkeypatch):
    monkeypatch.setattr(scrubbing, "SMALL_BYTES", 0)
    with pytest.MonkeyPatch.context() as then:
        then.setattr(command, "upgrade", lambda config, _, upgrade=command.upgrade: upgrade(config, "0005"))
        Database(db).close()
    columns = "id, player, game, controller, state, created_at"
    add = f"INSERT INTO runs ({columns}) VALUES (:id, :name, 'task', '', '{{}}', '2026-01-01')"
    outsider.execute(sa.text(add), [{"id": str(n), "name": NAME} for n in range(3)])
    outsider.execute(sa.text("ANALYZE"))
    outsider.commit()
    assert delete(serve()).json()["runs"] == 3
    assert NAME.encode() not in on_disk()


def test_a_server_finishes_the_scrubbing_that_a_crash_left(db, serve, on_disk):
    with contextlib.closing(Database(db)) as crashed:
        fill(db, NAME, 1, 1)
        assert not deleting.delete_some(crashed, NAME, False, collections.Counter())
        assert NAME.encode() in on_disk()
        serve()
        goes_by_itself(on_disk)


@on_both_databases
@pytest.mark.usefixtures("small_pages")
def test_a_large_delete_is_many_short_transactions_and_can_be_taken_up_again(db, client, rows):
    (run,) = fill(db, NAME, 1, 10)
    assert deleting.delete_some(client.app.state.database, NAME, False, collections.Counter())
    assert len(rows("trials")) == 6
    assert client.post(f"/v1/runs/{run}/trials", json={"trial": 1, "score": 0.75}).status_code == 404
    assert (delete(client).json(), rows("runs"), rows("trials")) == ({"runs": 1, "rounds": 0}, [], [])


def test_deleting_needs_nothing_that_sqlite_3_34_lacks(serve, tmp_path):
    client, statements = serve(protocol=new_protocol(tmp_path, METHODS, **OWN_PAGE)), []
    sa.event.listen(client.app.state.database._engine, "before_cursor_execute", lambda *a: statements.append(a[2]))
    key, _ = (client.post("/play/study/consent", json={"participant": name}).json()["key"] for name in ("7", NAME))
    assert "has been deleted" in client.post("/play/study/withdraw", json={"key": key}).text
    assert (delete(client).json()["runs"], [text for text in statements if "RETURNING" in text]) == (3, [])
