import contextlib

import pytest
from fastapi.testclient import TestClient

from evenmatch.registry import SHIPPED
from evenmatch.server.app import create_app
from evenmatch.server.offer import Offer
from evenmatch.store import Store


@pytest.fixture
def client(tmp_path):
    offer = Offer({}, {"mine": SHIPPED / "ppo-1.policy"})
    with (
        contextlib.closing(Store(f"sqlite:///{tmp_path}/games.db")) as store,
        TestClient(create_app(store, offer)) as client,
    ):
        yield client
