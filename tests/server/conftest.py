import pytest
import sqlalchemy as sa

from evenmatch.registry import SHIPPED
from evenmatch.store import paging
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
