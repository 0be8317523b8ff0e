"""What lasts beyond a tick: the opponent's memory of a player, and pauses."""

import asyncio
import json

import pytest
from bouts import own_opponents, stage_rounds
from needs import new_protocol

import evenmatch
from evenmatch.games.fight.rules import PUNCH
from evenmatch.server import visit
from evenmatch.server.arena import Arena
from evenmatch.server.bout import Bout, Keys

EVEN = {"type": "start", "opponent": "graded", "player": "Ann", "player_wins": 0.5}


@pytest.fixture(scope="module")
def opponents(tmp_path_factory):
    return own_opponents(tmp_path_factory.mktemp("opponents"))


@pytest.fixture
def client(serve, opponents):
    return serve(opponents=opponents)


@pytest.fixture
def punching(monkeypatch):
    """A round with no attack would not count."""
    monkeypatch.setattr(Keys, "take", lambda self, free: PUNCH)


def until(socket, kind):
    return next(message for message in iter(socket.receive_json, None) if message["type"] == kind)


def play(client, **start):
    with client.websocket_connect("/play/fight") as socket:
        socket.send_json(EVEN | start)
        return until(socket, "end")


def test_a_memory_carries_the_strength_to_another_server_and_a_name_carries_nothing(
    client, serve, opponents, rows, monkeypatch, punching
):
    expected, end, strengths = evenmatch.opponent(opponents["graded"], player_wins=0.5), {"memory": None}, []
    for server, lead in ((client, 20), (client, 5), (serve(opponents=opponents), -10)):
        stage_rounds(monkeypatch, player=50 - lead, opponent=50, ticks=1)
        end = play(server, memory=end["memory"])
        strengths.append(expected.strength)
        expected.reset(final_lead=lead)
        assert end["next_strength"] == expected.strength
    assert len(set(strengths)) == 3
    assert [json.loads(row["data"])["strength"] for row in rows("rounds")] == strengths
    assert play(client)["data"]["strength"] == strengths[0]


def test_a_connection_remembers_its_own_rounds_through_one_with_a_band(client, monkeypatch, punching):
    stage_rounds(monkeypatch, opponent=50, ticks=1)
    with client.websocket_connect("/play/fight") as socket:
        ends = []
        for aim in ({}, {}, {"player_wins": None, "band": [0, 10]}, {}):
            socket.send_json(EVEN | aim)
            ends.append(until(socket, "end"))
    first, second, banded, last = (end["data"]["strength"] for end in ends)
    assert (second, banded) == (ends[0]["next_strength"], None)
    assert min(second, last) > first


def test_a_memory_that_a_browser_kept_from_an_earlier_release_gives_the_same_strength(client, monkeypatch):
    stage_rounds(monkeypatch, ticks=1)
    elo = {"version": 1, "controller": "elo", "difficulty": 0.7, "trials": 3}
    memory = {"band": None, "player_wins": 0.5, "surplus": 1.5, "stuck": 0, "pace": 2, "controller": elo}
    assert play(client, memory=memory)["data"]["strength"] == pytest.approx(0.7 + 0.04 * 1.5)


def test_a_memory_that_is_damaged_or_names_a_policy_is_refused(client, opponents, monkeypatch):
    stage_rounds(monkeypatch, ticks=1)
    good = play(client)["memory"]
    changes = [{"surplus": 1e9}, {"stuck": "many"}, {"player_wins": 7}, {"controller": None}, {"controller": []}]
    changes += [{"offset": 2}, {"reversals": 10**30}, {"last_error": None}, {"padding": [0] * 5000}]
    changes += [
        {"controller": {"difficulty": 0.5, "trials": 3} | part} for part in ({"difficulty": -1}, {"trials": -1})
    ]
    with client.websocket_connect("/play/fight") as socket:
        for memory in [*(good | change for change in changes), {"opponent": str(opponents["banded"]), "policy": "AA"}]:
            socket.send_json(EVEN | {"memory": memory})
            assert socket.receive_json().get("forget"), memory
        socket.send_json(EVEN | {"memory": good})
        assert socket.receive_json()["type"] == "tick"


def test_each_opponent_is_described_as_it_is(client):
    told = {
        each["name"]: (each["holds_band"], each["takes_strength"], bool(each["limits"]))
        for each in client.get("/play/fight/opponents").json()
    }
    assert told["graded"] == (True, True, True)
    assert told["banded"] == told["rubber-band"] == (True, False, True)
    assert told["one-band"] == (True, False, False)
    assert told["idle"][:2] == told["random"][:2] == told["strongest"][:2] == (False, False)


def test_a_pause_changes_nothing_of_its_fight_or_of_another():
    async def results(pauses):
        arena, bouts = Arena(), [Bout("Ann", evenmatch.opponent("random", seed=seed), False) for seed in (1, 2)]
        for bout in bouts:
            bout.keys.hold(PUNCH)
            arena.join(bout)
        for tick in range(80):
            if tick in pauses:
                pauses[tick](arena, bouts[0])
            arena.tick()
        return [[bout.frames.get_nowait() for _ in range(bout.frames.qsize())] for bout in bouts]

    paused, other = asyncio.run(results({30: Arena.pause, 35: Arena.pause, 50: Arena.resume}))
    whole, other_alone = asyncio.run(results({10: Arena.resume}))
    assert (paused, other) == (whole[:60], other_alone)


@pytest.mark.parametrize("chatter", [False, True])
def test_a_round_that_is_paused_too_long_is_left_even_if_messages_keep_coming(client, rows, monkeypatch, chatter):
    monkeypatch.setattr(visit, "PAUSE_SECONDS", 0.2)
    monkeypatch.setattr(visit.limits, "MESSAGES_A_SECOND", 10**6)
    with client.websocket_connect("/play/fight") as socket:
        socket.send_json(EVEN)
        socket.receive_json()
        for kind in ("pause", "unknown"):  # the second is answered with an error, which keeps the chatter going
            socket.send_json({"type": kind})
        while (received := socket.receive())["type"] != "websocket.close":
            if chatter and "error" in received["text"]:
                for kind in ("resume", "pause", "unknown"):
                    socket.send_json({"type": kind})
    assert received["reason"] == "idle"
    assert [row["ending"] for row in rows("rounds")] == ["left"]


def test_a_studys_round_has_no_pause_dial_strength_or_memory(
    serve, client, opponents, rows, tmp_path, monkeypatch, punching
):
    stage_rounds(monkeypatch, opponent=50, ticks=1)
    won = play(client)
    methods = '[[methods]]\nname = "even"\nopponent = "graded"\nplayer_wins = 0.5\n'
    protocol = new_protocol(tmp_path, methods, task='"fight"', trials=1, band=None, questionnaire=None)
    study = serve(protocol=protocol, opponents=opponents)
    key = study.post("/play/study/consent", json={"participant": "Bo"}).json()["key"]
    run = study.post("/play/study/instructed", json={"key": key}).json()["run"]
    assert study.get(f"/play/fight/runs/{run}").json() == {"played": 0, "length": 1, "finished": False, "rules": 2}
    stage_rounds(monkeypatch, ticks=10)
    with study.websocket_connect("/play/fight") as socket:
        for message in ({"type": "start", "run": run, "memory": won["memory"]}, {"type": "pause"}):
            socket.send_json(message)
        socket.send_json({"type": "dial", "player_wins": 0.9})
        heard = [socket.receive_json() for _ in range(13)]
    ticks, errors = ([message for message in heard if message["type"] == kind] for kind in ("tick", "error"))
    assert [error["message"] for error in errors] == [
        "a study's round cannot be paused",
        "a study's round has no dials",
    ]
    assert {(tick["band"], tick["strength"]) for tick in ticks} == {(None, None)}
    assert heard[-1]["finished"]
    assert heard[-1].keys().isdisjoint({"memory", "next_strength", "at_limit", "data"})
    assert json.loads(rows("rounds")[-1]["data"])["strength"] == won["data"]["strength"] != won["next_strength"]
    assert study.get(f"/play/fight/runs/{run}").json()["finished"]
