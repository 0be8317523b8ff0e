"""The addon's client, in a real Godot, against a real `evenmatch serve`, over a network that loses answers."""

import collections
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
import servers
from godot_projects import Project
from hosted import KINDS, assert_both_kinds_were_played
from needs import AWKWARD, TOKEN

pytestmark = pytest.mark.extras

GAMES = {
    "plain": "",
    "knobs": "[knobs]\nspeed = [1.0, 9.0]\n'\"é}' = [1, 2, 3]\n[arms.only]",
    **KINDS,
}
LOST, STALLED = "lost", "stalled"
NOW, A_SECOND_LATER = "Fri, 01 Jan 2021 00:00:00 GMT", "Fri, 01 Jan 2021 00:00:01 GMT"


class Network(ThreadingHTTPServer):
    """The service gets every request. `fault(body, tries)` may replace its answer: by LOST, by STALLED, or by a status
    and a Retry-After. `times` holds when each request came, by its body."""

    def __init__(self, service):
        super().__init__(("127.0.0.1", 0), Relaying)
        self.service, self.url = service, f"http://127.0.0.1:{self.server_port}/"
        self.fault, self.times = lambda body, tries: None, collections.defaultdict(list)


class Relaying(BaseHTTPRequestHandler):
    def relay(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        answer = self.server.service.request(self.command, self.path, content=body, headers=dict(self.headers))
        (times := self.server.times[self.path.encode() + body]).append(time.monotonic())
        fault = self.server.fault(body, len(times))
        if fault == STALLED:
            self.rfile.read()
        elif fault != LOST:
            status, wait = fault or (answer.status_code, 0)
            self.send_response_only(status)
            for header in {"Retry-After": wait, "Date": NOW, "Content-Length": len(answer.content)}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(answer.content)

    do_GET = do_POST = relay


@pytest.fixture
def network(db, tmp_path, monkeypatch):
    monkeypatch.setenv("EVENMATCH_TOKEN", TOKEN)
    flags = []
    for name, text in GAMES.items():
        (tmp_path / f"{name}.toml").write_text(f'name = "{name}"\n{text}', "utf-8")
        flags += ["--game", f"{name}.toml"]
    with (
        servers.evenmatch_server("serve", "--db", db, *flags, folder=tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False) as service,
        Network(service) as proxy,
    ):
        threading.Thread(target=proxy.serve_forever, args=(0.05,), daemon=True).start()
        yield proxy
        proxy.shutdown()


def play(project, network, body, **constants):
    """The `body` has `new_run`, which makes an impatient client, and `outcome`, which names how a call went."""
    helpers = """
        var new_run = func(attempts = 4):
            var made = Kit.Run.new(url)
            made.attempts = attempts
            made.first_wait = 0.005
            return made
        var outcome = func(run, sent): return "sent" if sent else "refused" if run.refused else "kept"
    """
    return project.play(helpers + body, url=network.url, errors=None, **constants)


def gaps(network, word):
    return [times[1] - times[0] for request, times in network.times.items() if word in request and len(times) > 1]


@pytest.mark.parametrize("options", [{}, {"levels": ['"é" 1', "b\\", "c, 2}"]}], ids=["scale", "levels"])
def test_no_trial_is_lost_or_doubled(options, network, tmp_path, rows):
    def fault(body, tries):
        if tries <= (6 if b"outage" in body else 2):
            return LOST if tries == 1 else (429, 1) if b"player" in body else (503, 0)
        return None

    network.fault, project = fault, Project(tmp_path)
    body = """
        var run = new_run.call()
        var outcomes = [outcome.call(run, await run.tell(1)), outcome.call(run, await run.start(options))]
        for trial in [[1], [7], [NAN], [1, {secs = 1}], [0.25, {data = "outage"}]]:
            outcomes.append(outcome.call(run, await run.callv("tell", trial)))
        var asked = run.ask()
        run.tell(1)
        run.tell(true)
        await run.tell(null)
        var resumed = new_run.call()
        await resumed.resume(run.id)
        await resumed.tell(0.5)
        return [outcomes, asked, resumed.ask()]
    """
    outcomes, before_the_outage, last = play(project, network, body, options=options | {"player": AWKWARD})
    assert outcomes == ["refused", "sent", "sent", "refused", "refused", "refused", "kept"]
    assert len(project.complaints) == 5
    assert [run["player"] for run in rows("runs")] == [AWKWARD]
    assert [trial["score"] for trial in rows("trials")] == [1, 0.25, 1, 1, None, 0.5]
    _, told_to_wait, again = next(iter(network.times.values()))
    assert again - told_to_wait > 0.9

    stored = network.service.get(f"/v1/runs/{rows('runs')[0]['id']}").json()
    # All that were told during the outage were played at the last difficulty that had come.
    assert [trial["difficulty"] for trial in stored["trials"][1:5]] == [before_the_outage] * 4
    assert last == stored["difficulty"]


def test_a_game_of_knobs_is_played_with_the_types_that_it_was_given(network, tmp_path, rows):
    body = """
        var first = new_run.call()
        await first.start({player = "ada", game = "knobs"})
        await first.tell(0, {difficulty = {"speed": 2, '"é}': 2}, seconds = 1.5, cause = &"speed"})
        var run = new_run.call()
        await run.resume(first.id)
        var asked = run.ask()
        await run.tell(1)
        var at_an_end = new_run.call()
        await at_an_end.start({player = "bo", scale = [1000, 100], start = 1000})
        return [first.arm, run.arm, asked, asked['"é}'] is int, at_an_end.ask() is float]
    """
    *arms, asked, level_is_whole, end_is_a_float = play(Project(tmp_path), network, body)
    assert (arms, level_is_whole, end_is_a_float) == (["only", "only"], True, True)
    stored = [(json.loads(trial["played"]), trial["seconds"], trial["cause"]) for trial in rows("trials")]
    assert stored == [({"speed": 2, '"é}': 2}, 1.5, "speed"), (asked, None, None)]


def test_a_player_returns_by_name_even_if_their_first_answer_was_lost(network, tmp_path, rows):
    """Two starts at once take turns. A stranger is refused, but the owner is not."""
    body = """
        var other = new_run.call(2)
        var run = new_run.call(2)
        other.token = token
        run.token = token
        other.start({player = "ada", game = "plain"})
        var started = await run.start({player = "ada", game = "plain"})
        while not (other.id or other.error):
            await process_frame
        return outcome.call(run, started and other.id != run.id)
    """
    own, strangers = Project(tmp_path / "own"), Project(tmp_path / "stranger")
    network.fault = lambda body, tries: LOST
    assert (play(own, network, body, token=""), len(rows("players"))) == ("kept", 1)
    network.fault = lambda body, tries: None
    visits = [(own, ""), (own, ""), (strangers, ""), (strangers, TOKEN)]
    outcomes = [play(project, network, body, token=token) for project, token in visits]
    assert (outcomes, len(rows("players"))) == (["sent", "sent", "refused", "sent"], 1)


def test_a_wait_until_a_date_is_sat_out_but_not_one_of_a_day(network, tmp_path, rows):
    """And a kept trial that is then refused does not fail the next."""
    waits = {b"tomorrow": 86400, b"soon": A_SECOND_LATER}
    network.fault = lambda body, tries: next(((503, waits[w]) for w in waits if w in body and tries == 1), None)
    body = """
        var run = new_run.call()
        await run.start({player = "ada"})
        var first = outcome.call(run, await run.tell(7, {data = "tomorrow"}))
        return [first, outcome.call(run, await run.tell(1, {data = "soon"})), run.refusals.size()]
    """
    assert play(Project(tmp_path), network, body) == ["kept", "sent", 1]
    assert ([gap > 0.9 for gap in gaps(network, b"soon")], len(rows("trials"))) == ([True], 1)


def test_a_trial_is_sent_past_a_stall_while_the_game_is_paused_and_has_let_go_of_the_run(network, tmp_path, rows):
    network.fault = lambda body, tries: STALLED if b"first" in body and tries == 1 else None
    body = """
        var run = new_run.call()
        await run.start({player = "ada"})
        run.timeout = 0.5
        paused = true
        Engine.time_scale = 0
        run.tell(1, {data = "first"})
        run.tell(0)
        var held = weakref(run)
        run = null
        while held.get_ref():
            await process_frame
    """
    play(Project(tmp_path), network, body)
    assert ([trial["score"] for trial in rows("trials")], len(gaps(network, b"first"))) == ([1, 0], 1)


def test_a_campaign_and_a_directors_game_are_played_though_answers_are_lost(tmp_path, network, rows):
    network.fault = lambda body, tries: LOST if tries == 1 else None
    body = """
        var campaign = new_run.call()
        await campaign.start({player = "ada", game = "campaign"})
        await campaign.tell(1)
        await campaign.ask_for({item = "boss", band = [0, 0.1]})
        var boss = [campaign.item(), campaign.ask()]
        await campaign.tell(0)
        await campaign.tell(1, {item = 1})
        var runner = new_run.call()
        await runner.start({player = "ada", game = "runner"})
        await runner.ask_for({every = 5})
        await runner.tell(null, {seconds = 2.5, setbacks = 1})
        return boss
    """
    assert play(Project(tmp_path), network, body) == ["boss", 0]
    assert_both_kinds_were_played(rows)
