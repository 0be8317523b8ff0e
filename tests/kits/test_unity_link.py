"""The Unity kit's link, against a trainer that is written here from docs/link.md, and against the real one."""

import functools
import json
import os
import shlex
import socket
import struct
import subprocess

import csharp
import numpy as np
import pytest

pytestmark = pytest.mark.extras


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    return functools.cache(lambda on: csharp.build(on, tmp_path_factory.mktemp("cs"), csharp.RUNNERS / "Linked.cs"))


def receive(stream):
    return stream.read(*struct.unpack("<I", stream.read(4)))


def ask(stream, *rows):
    stream.write(struct.pack("<I", 4 * np.size(rows)) + np.array(rows, "<f4").tobytes())
    stream.flush()
    return np.frombuffer(receive(stream), "<f4").reshape(len(rows), -1).tolist()


@pytest.mark.parametrize("platform", ["Mono", ".NET", "Unity"])
def test_a_game_plays_the_rounds_that_are_named_and_ends_when_the_trainer_hangs_up(platform, echo):
    command = echo(platform)
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(60)
        names = {"EVENMATCH_LINK_PORT": str(server.getsockname()[1]), "EVENMATCH_LINK_TOKEN": "secret"}
        with subprocess.Popen(command, env=os.environ | names) as game:
            with server.accept()[0] as connection, connection.makefile("rwb") as stream:
                hello = json.loads(receive(stream))
                started = ask(stream, [0, 7, 0, 0, 0], [1, 2**24 - 1, 0, 0, 0])
                stepped = ask(stream, [1, -1, 1, 0, -0.25], [0, -1, 0, 1, 2])
                ended = ask(stream, [1, -1, 0, 1, 0.5])
                again = ask(stream, [1, 3, 0, 0, 0])
            assert game.wait(60) == 0
    sides = [
        {"name": "é", "observations": 3, "actions": [3, 2], "masked": True},
        {"name": "wheel", "observations": 1, "actions": {"low": [-0.5], "high": [2]}, "masked": False},
    ]
    assert hello == {"link": 1, "token": "secret", "name": "echo", "decision_seconds": 0.05, "sides": sides}
    # Each row: the ending, the lead, the seed or the last actions, the mask, and how many rounds were disposed.
    assert started == [[0, 0, 7, 0, 0, 1, 0, 0, 1, 1, 1], [0, 0, 2**24 - 1, 0, 0, 1, 0, 0, 1, 1, 1]]
    assert stepped == [[0, 1, 1, 0, -0.25, 1, 1, 0, 1, 1, 1], [2, 1, 0, 1, 2, 1, 1, 0, 1, 1, 1]]
    assert ended == [[1, 2, 0, 1, 0.5, 1, 1, 0, 1, 1, 1]]
    assert again == [[0, 0, 3, 0, 0, 1, 0, 0, 1, 1, 2]]


@pytest.mark.parametrize("platform", ["Mono", "Unity"])
def test_the_trainer_names_a_mistake_in_the_game(platform, echo, cli):
    command = shlex.join(map(str, [*echo(platform), "faulty"]))
    code, _, message = cli("train", "custom", "--command", command, "--agent", "é", "--out", "a.policy")
    assert code != 0
    assert "Observe must always give 3 values for é, not 2" in message


@pytest.mark.parametrize(("platform", "names"), [("Unity", {}), ("Unity Web", {"EVENMATCH_LINK_PORT": "no port"})])
def test_a_shipped_game_plays_on(platform, names, echo):
    names = {"EVENMATCH_LINK_TOKEN": "secret"} | names
    assert csharp.run(*echo(platform), env=os.environ | names) == "False\n"
