import pytest
from needs import new_protocol
from studies import METHODS, OWN_PAGE


@pytest.fixture
def study(serve, tmp_path):
    """Serves a short study of a page of one's own. `settings` are TOML text. A second call is a restart."""

    def start(methods=METHODS, **settings):
        path = tmp_path / "memory.toml"
        client = serve(protocol=path if path.exists() else new_protocol(tmp_path, methods, **OWN_PAGE | settings))
        client.heard = []
        client.event_hooks["response"] = [lambda response: client.heard.append(response.read().decode())]
        client.call = lambda route, **body: client.post(f"/play/study/{route}", json=body).json()
        return client

    return start
