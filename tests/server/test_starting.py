import concurrent.futures
import contextlib
from pathlib import Path

import httpx
import pytest
import service as benchmark
from needs import on_both_databases

from evenmatch import api
from evenmatch.server import owner, running


@pytest.fixture(autouse=True)
def no_token_given(monkeypatch):
    monkeypatch.delenv(owner.TOKEN_VARIABLE, raising=False)


def test_a_server_takes_the_token_that_another_wrote_while_it_was_starting(db, tmp_path, monkeypatch):
    other, ready = owner.Token(tmp_path / "games.db.token"), []

    def listen(*address, listen=running.listen):
        other.keep()
        return listen(*address)

    def serve(app, settings, listener, workers, announce):
        with running.in_a_thread(app) as url:
            announce(url)
            assert httpx.get(f"{url}v1/runs", auth=("me", other.text), trust_env=False).status_code == 200
        assert settings.token == other.text

    monkeypatch.setattr(running, "listen", listen)
    monkeypatch.setattr(running, "serve", serve)
    api.serve(db=db, port=0, on_ready=ready.append)
    assert ready[0].token == other.text == Path(other.place).read_text().strip()


@pytest.mark.extras
@on_both_databases
def test_two_servers_start_together_on_a_new_database(db, tmp_path):
    with contextlib.ExitStack() as stack, concurrent.futures.ThreadPoolExecutor() as pool:
        both = list(pool.map(stack.enter_context, [benchmark.serve(db, tmp_path) for _ in range(2)]))
        (token,) = (file.read_text().strip() for file in tmp_path.glob("*.token"))
        for server in both:
            assert httpx.get(f"{server.url}v1/runs", auth=("me", token), trust_env=False).status_code == 200
