"""The HTTP clients, against the real application, over a network that loses answers."""

import collections
import functools
import hashlib
import json
import os
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import csharp
import pytest
import servers
from hosted import KINDS, assert_both_kinds_were_played
from needs import AWKWARD

import evenmatch

pytestmark = pytest.mark.extras


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where the clients keep players' proofs."""
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return functools.cache(lambda on: csharp.build(on, tmp_path_factory.mktemp("cs"), csharp.RUNNERS / "Client.cs"))


@pytest.fixture(params=["JavaScript", "Mono", ".NET", "Unity Web"])
def client(request, node, built):
    """Gives the command that plays one of the runners' games. Unity's is on stand-ins, with one thread."""
    return lambda game: node(f"{game}.mjs") if request.param == "JavaScript" else [*built(request.param), game]


@pytest.fixture
def unreliable(serve):
    """Its address, and the waits after its one Retry-After. The application gets every request; but the first
    answer to each is cut off, the second is an error, and so are the next four if it mentions an outage."""
    application, tries, times = serve(), collections.Counter(), []

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            answer = application.request(self.command, self.path, content=body, headers=dict(self.headers))
            tries[self.path, body] += 1
            times.append(time.monotonic())
            if tries[self.path, body] == 1:
                return
            failing = tries[self.path, body] <= (6 if b"outage" in body else 2)
            self.send_response((429 if len(times) == 2 else 503) if failing else answer.status_code)
            self.send_header("Retry-After", int(len(times) == 2))
            self.send_header("Content-Length", len(answer.content))
            self.send_header("Content-Type", "application/json")
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(answer.content)

        do_GET = do_POST = relay

    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}/", times
        proxy.shutdown()


@pytest.mark.parametrize("options", [{}, {"levels": ['"é"', "b\\", "c, d}"]}], ids=["scale", "levels"])
def test_no_trial_is_lost_or_doubled(client, options, unreliable, rows):
    url, times = unreliable
    *outcomes, last = csharp.run(*client("client"), url, AWKWARD, json.dumps(options)).splitlines()
    assert outcomes == ["sent", "refused", "refused", "kept"]
    assert times[2] - times[1] > 0.9
    assert [run["player"] for run in rows("runs")] == [AWKWARD]
    assert [trial["score"] for trial in rows("trials")] == [1, 0.25, 1, 1, None, 0.5]

    controller = evenmatch.controller(**options)
    controller.tell(1)
    during_the_outage = controller.ask()
    for score in (0.25, 1, 1):
        controller.tell(score, during_the_outage)
    controller.tell(0.5)
    assert last == controller.ask() if options else float(last) == pytest.approx(controller.ask())


def test_a_client_plays_a_game_of_knobs(client, db, tmp_path, rows):
    (game := tmp_path / "a.toml").write_text(
        'name = "a"\n[knobs]\ntrial = [1.0, 9.0]\n\'"é}\' = ["x,", "y}"]\n[arms.only]', "utf-8"
    )
    with servers.evenmatch_server("serve", "--db", db, "--game", game, folder=tmp_path) as server:
        arm, number, name = csharp.run(*client("game"), server.url).splitlines()
    stored = [(json.loads(trial["played"]), trial["seconds"], trial["cause"]) for trial in rows("trials")]
    assert (arm, stored) == (
        "only",
        [({"trial": 2, '"é}': "y}"}, 1.5, "trial"), ({"trial": float(number), '"é}': name}, None, None)],
    )


def test_a_client_plays_a_campaign_and_a_directors_game(client, db, tmp_path, rows):
    for name, text in KINDS.items():
        (tmp_path / f"{name}.toml").write_text(f'name = "{name}"\n{text}')
    games = "--game", "campaign.toml", "--game", "runner.toml"
    with servers.evenmatch_server("serve", "--db", db, *games, folder=tmp_path) as server:
        assert csharp.run(*client("kinds"), server.url).split() == ["boss", "0"]
    assert_both_kinds_were_played(rows)


def test_a_player_returns_by_name_even_if_their_first_answer_was_lost(client, serve, tmp_path, rows):
    """And a wait of a day is not sat out, one until a date is, and a refused trial does not fail the next."""
    (game := tmp_path / "a.toml").write_text('name = "a"')
    application, losing, times = serve(games=[game]), [True], collections.defaultdict(list)
    waits = {b"tomorrow": "86400", b"soon": "Fri, 01 Jan 2021 00:00:01 GMT"}

    class Proxy(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            answer = application.post(self.path, content=body, headers=dict(self.headers))
            (tries := times[self.path, body]).append(time.monotonic())
            wait = next((wait for word, wait in waits.items() if word in body and len(tries) == 1), None)
            self.send_response_only(503 if wait or losing[0] else answer.status_code)
            headers = {"Retry-After": wait or 0, "Date": "Fri, 01 Jan 2021 00:00:00 GMT", "Connection": "close"}
            for header in (headers | {"Content-Length": len(answer.content)}).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(answer.content)

    def visit(home=tmp_path):
        words, environment = [*command, f"http://127.0.0.1:{proxy.server_port}"], os.environ | {"HOME": str(home)}
        return subprocess.check_output(words, text=True, timeout=90, env=environment).strip()

    command = client("returning")
    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        assert (visit(), len(rows("players"))) == ("kept", 1)
        losing[0] = False
        assert [visit(), visit(), visit(tmp_path / "a stranger")] == ["sent kept sent 1"] * 2 + ["refused"]
        proxy.shutdown()
    assert [
        later - first > 0.9 for (_, body), (first, *rest) in times.items() if b"soon" in body for later in rest
    ] == [True] * 2


@pytest.mark.parametrize("platform", ["Mono", "Unity Web"])
def test_a_proof_that_release_0_4_left_in_a_folder_still_holds(platform, built, db, tmp_path, serve, rows):
    (game := tmp_path / "a.toml").write_text('name = "a"\n[knobs]\ntrial = [1.0, 9.0]\n\'"é}\' = ["x", "y}"]', "utf-8")
    earlier = serve(games=[game]).post("/v1/runs", json={"player": "ada", "game": "a"}).json()["id"]
    with servers.evenmatch_server("serve", "--db", db, "--game", game, folder=tmp_path) as server:
        name = hashlib.sha256(f"{server.url}v1/runs\0a\0ada".encode()).hexdigest().upper()
        (tmp_path / name).write_text(earlier)
        csharp.run(*built(platform), "game", server.url, env=os.environ | {"PROOFS": str(tmp_path)})
    assert {earlier, (tmp_path / name).read_text()} == {run["id"] for run in rows("runs")}
    assert len(rows("runs")) == 2


@pytest.mark.parametrize("platform", ["Mono", "Unity Web"])
def test_a_page_for_signing_in_is_not_taken_for_an_answer(platform, built):
    class Portal(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 6\r\nConnection: close\r\n\r\n<html>")

    with HTTPServer(("127.0.0.1", 0), Portal) as portal:
        threading.Thread(target=portal.serve_forever, daemon=True).start()
        assert csharp.run(*built(platform), "returning", f"http://127.0.0.1:{portal.server_port}") == "kept\n"
        portal.shutdown()
