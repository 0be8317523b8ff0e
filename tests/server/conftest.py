import pytest

from evenmatch.registry import SHIPPED


@pytest.fixture
def client(serve):
    return serve(controllers={"mine": SHIPPED / "ppo-1.policy"}, origins=["https://Games.test:443/play"])
