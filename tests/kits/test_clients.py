"""The HTTP clients, against the real application, over a network that loses answers."""

import collections
import json
import os
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from needs import AWKWARD, TOKEN

import evenmatch
from evenmatch.server.app import Settings, create_app
from evenmatch.server.running import in_a_thread

pytestmark = pytest.mark.extras


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Where the clients keep players' proofs."""
    monkeypatch.setenv("HOME", str(tmp_path))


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
@pytest.mark.parametrize("language", ["JavaScript", "C#"])
def test_no_trial_is_lost_or_doubled(language, options, unreliable, node, mono, rows):
    url, times = unreliable
    command = node("client.mjs") if language == "JavaScript" else mono("Client.cs", "Run.cs", "-r:System.Net.Http")
    done = subprocess.run(
        [*command, url, AWKWARD, json.dumps(options)], capture_output=True, encoding="utf-8", timeout=90
    )
    assert done.returncode == 0, done.stderr
    *outcomes, last = done.stdout.splitlines()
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


@pytest.mark.parametrize("language", ["JavaScript", "C#"])
def test_a_client_plays_a_game_of_knobs(language, db, tmp_path, node, mono, rows):
    (game := tmp_path / "a.toml").write_text(
        'name = "a"\n[knobs]\ntrial = [1.0, 9.0]\n\'"é}\' = ["x,", "y}"]\n[arms.only]', "utf-8"
    )
    command = node("game.mjs") if language == "JavaScript" else mono("Game.cs", "Run.cs", "-r:System.Net.Http")
    with in_a_thread(create_app(Settings(db=db, token=TOKEN, games=[game]))) as url:
        done = subprocess.run([*command, url], capture_output=True, encoding="utf-8", timeout=90)
    assert done.returncode == 0, done.stderr
    arm, number, name = done.stdout.splitlines()
    stored = [(json.loads(trial["played"]), trial["seconds"], trial["cause"]) for trial in rows("trials")]
    assert (arm, stored) == (
        "only",
        [({"trial": 2, '"é}': "y}"}, 1.5, "trial"), ({"trial": float(number), '"é}': name}, None, None)],
    )


@pytest.mark.parametrize("language", ["JavaScript", "C#"])
def test_a_player_returns_by_name_even_if_their_first_answer_was_lost(language, serve, tmp_path, node, mono, rows):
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

    command = (
        node("returning.mjs") if language == "JavaScript" else mono("Returning.cs", "Run.cs", "-r:System.Net.Http")
    )
    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        assert (visit(), len(rows("players"))) == ("kept", 1)
        losing[0] = False
        assert [visit(), visit(), visit(tmp_path / "a stranger")] == ["sent kept sent 1"] * 2 + ["refused"]
        proxy.shutdown()
    assert [
        later - first > 0.9 for (_, body), (first, *rest) in times.items() if b"soon" in body for later in rest
    ] == [True] * 2
