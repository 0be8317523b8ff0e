from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from hosted import GAMES

from evenmatch.registry import SHIPPED
from evenmatch.store import paging, tables
from evenmatch.store.database import database_url


@pytest.fixture
def client(serve):
    return serve(controllers={"mine": SHIPPED / "ppo-1.policy"}, origins=["https://Games.test:443/play"])


@pytest.fixture
def small_pages(monkeypatch):
    monkeypatch.setattr(paging, "PAGE", 4)


@pytest.fixture
def outsider(db):
    """Another program's connection to the test's database."""
    with sa.create_engine(database_url(db), poolclass=sa.NullPool).connect() as connection:
        yield connection


@pytest.fixture
def offer(serve, tmp_path):
    """Starts a worker that offers the game "quiz"."""

    def start(text=GAMES["items"]):
        (tmp_path / "quiz.toml").write_text(f'name = "quiz"\n{text}', encoding="utf-8")
        return serve(games=[tmp_path / "quiz.toml"])

    return start


@pytest.fixture
def clock(monkeypatch):
    """The server's time, in a list, which a test moves on."""
    now = [datetime(2026, 3, 1, tzinfo=UTC)]
    monkeypatch.setattr(tables, "now", lambda: now[0])
    return now
