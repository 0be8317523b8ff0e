import asyncio
import json

import numpy as np
import pytest
from fastapi import WebSocketDisconnect

import evenmatch
from evenmatch.games.fight import rules
from evenmatch.games.fight.rules import FORWARD, IDLE, PUNCH
from evenmatch.server import limits
from evenmatch.server.arena import Arena
from evenmatch.server.bout import Bout, Keys


def receive(socket, wanted):
    return next(message for message in (socket.receive_json() for _ in range(50)) if wanted(message))


@pytest.mark.filterwarnings("error:.*has no dials")
def test_a_held_key_moves_the_player_and_a_dial_moves_the_band(client):
    with client.websocket_connect("/play/fight") as socket:
        socket.send_json({"type": "start", "opponent": "idle"})
        socket.send_json({"type": "hold", "action": "forward"})
        assert receive(socket, lambda tick: tick["player"]["move"] == "forward")["player"]["x"] == 50 + 16
        socket.send_json({"type": "dial", "band": [10, 30]})
        assert not receive(socket, lambda tick: tick["band"] == [10, 30])["balanced"]


@pytest.mark.parametrize(
    ("message", "complaint"),
    [
        ('{"type": "start", "band": [30, 0]}', "back to front"),
        ('{"type": "start", "band": [0, NaN]}', "finite"),
        ('{"type": "start", "band": [0, 190]}', "must lie within"),
        ('{"type": "start", "opponent": "../fight-1.policy"}', "unknown opponent"),
        ('{"type": "hold", "action": "fly"}', "unknown action"),
        ("punch", "JSON"),
    ],
)
def test_a_bad_message_is_explained_and_starts_nothing(client, message, complaint):
    with client.websocket_connect("/play/fight") as socket:
        socket.send_text(message)
        assert complaint in socket.receive_json()["message"]
        assert client.app.state.arena.bouts == []


def test_only_a_page_from_an_allowed_site_can_start_a_fight(client):
    with client.websocket_connect("/play/fight", headers={"origin": "https://games.test"}) as socket:
        socket.send_json({"type": "start"})
        assert socket.receive_json()["type"] == "tick"
    with pytest.raises(WebSocketDisconnect) as refusal:
        client.websocket_connect("/play/fight", headers={"origin": "http://other.test"}).__enter__()
    assert refusal.value.status_code == 403


def test_a_full_server_refuses_a_fight_until_one_is_freed(client, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FIGHTS", 1)
    for _ in range(2):
        with client.websocket_connect("/play/fight"), pytest.raises(WebSocketDisconnect) as refusal:
            client.websocket_connect("/play/fight").__enter__()
        assert refusal.value.status_code == 429


def test_a_flood_of_messages_closes_the_connection(client, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 1)
    with client.websocket_connect("/play/fight") as socket:
        for _ in range(5):
            socket.send_json({"type": "hold", "action": "idle"})
        assert socket.receive()["code"] == 1008


def test_a_dropped_connection_frees_its_fight_and_keeps_the_round(client, rows):
    with client.websocket_connect("/play/fight") as socket:
        socket.send_json({"type": "start", "player": "Ann", "opponent": "random"})
        socket.receive_json()
    assert client.app.state.arena.bouts == []
    assert [(row["player"], row["opponent"], row["ending"]) for row in rows("rounds")] == [("Ann", "random", "left")]


def test_fights_in_one_batch_go_as_they_would_alone_and_can_be_replayed():
    async def results(joins):
        arena, bouts = Arena(), {}
        for tick in range(1100):
            if tick in joins:
                bouts[tick] = Bout("Ann", evenmatch.opponent("strongest", seed=tick), stamina=tick > 0)
                bouts[tick].keys.hold(PUNCH)
                arena.join(bouts[tick])
            if arena.bouts:
                arena.tick()
        return [json.loads(json.dumps(bout.result())) for bout in bouts.values()]

    together = asyncio.run(results({0, 30}))
    assert together == asyncio.run(results({0})) + asyncio.run(results({30}))
    fight = rules.start(1)
    for player, opponent in np.array(together[0]["data"]["actions"])[..., None]:
        fight = rules.step(fight, opponent, player)
    assert (fight.own.health, fight.other.health) == (
        together[0]["opponent_health"],
        together[0]["player_health"],
    )


@pytest.mark.parametrize(("busy_ticks", "expected"), [(0, PUNCH), (2, PUNCH), (3, FORWARD)])
def test_a_tap_between_ticks_or_just_before_the_fighter_is_free_counts_once(busy_ticks, expected):
    keys = Keys()
    for action in (PUNCH, IDLE, FORWARD):
        keys.hold(action)
    for _ in range(busy_ticks):
        keys.take(free=False)
    assert [keys.take(free=True), keys.take(free=True)] == [expected, FORWARD]
