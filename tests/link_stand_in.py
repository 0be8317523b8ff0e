"""A game with a link of its own, written from docs/link.md, that can be told to go wrong. Its one argument is JSON.

It is a tug of war: the first side's action less the second's is added to the lead. Every process of it leaves its id
in the folder `pids`.
"""

import contextlib
import itertools
import json
import math
import os
import signal
import socket
import struct
import subprocess
import sys
import time
from pathlib import Path

TICKS = 10
SIDES = [
    {"name": "cpu", "observations": 2, "actions": 3, "masked": True},
    {"name": "human", "observations": 1, "actions": 3},
]
UNSOUND = {"end": (0, 7), "lead": (1, math.inf), "huge": (2, 1e20), "mask": (5, math.nan), "seen": (7, math.nan)}
"""Faults that put a value in one column of a reply."""


def framed(body):
    return struct.pack("<I", len(body)) + body


def connect():
    return socket.create_connection(("127.0.0.1", int(os.environ["EVENMATCH_LINK_PORT"])))


def start_helpers():
    """A child, and one whose own parent has gone. Neither notices the link."""
    Path(f"pids/{subprocess.Popen(['sleep', '300']).pid}").touch()
    subprocess.run("sleep 300 & touch pids/$!", shell=True, check=True)


def fail(fault):
    """Go wrong in any way that ends the play."""
    if fault == "crash":
        raise RuntimeError("\x1b[31mthe ball is lost\x1b[0m")
    if fault == "signal":
        os.kill(os.getpid(), signal.SIGKILL)
    if fault == "exit":
        print("goodbye")
        sys.exit()
    if fault == "hang":
        Path("hanging").touch()
        time.sleep(300)


def packed(rows, fault):
    if fault in UNSOUND:
        rows[-1][UNSOUND[fault][0]] = UNSOUND[fault][1]
    if fault == "forbid":
        rows[-1][4:7] = 0, 0, 0
    if fault == "over":
        rows[-1][0] = 1
    values = [value for row in rows[fault == "short" :] for value in row]
    return b"oops, a print" if fault == "oversized" else framed(struct.pack(f"<{len(values)}f", *values))


def play(fault=None, at=3, copy=None, hello=(), strangers=False, chatty=False, helpers=False):
    """The `fault` comes `at` that request, or before connecting for −1. With `copy`, only later copies go wrong."""
    Path("pids").mkdir(exist_ok=True)
    if copy == "later" and not os.listdir("pids"):  # noqa: PTH208
        fault, hello = None, ()
    Path(f"pids/{os.getpid()}").touch()
    if helpers:
        start_helpers()
    if at < 0:
        fail(fault)
    hello = {"link": 1.0, "token": os.environ["EVENMATCH_LINK_TOKEN"], "sides": SIDES, **dict(hello)}
    with contextlib.ExitStack() as others:
        if strangers:
            for words in (b"", b"GET / HTTP/1.1\r\n\r\n", framed(json.dumps(hello | {"token": "0" * 32}).encode())):
                others.enter_context(connect()).sendall(words)
            connect().close()
            Path("sockets").write_text(Path("/proc/net/tcp").read_text() + os.environ["EVENMATCH_LINK_PORT"])
        link = others.enter_context(connect())
        link.sendall(framed(json.dumps(hello).encode()[: -1 if fault == "json" else None]))
        if fault != "leave":
            serve(link, fault, at, chatty)


def serve(link, fault, at, chatty):
    stream, rounds = link.makefile("rb"), {}
    for request in itertools.count():
        if not (length := stream.read(4)):
            return
        rows = []
        for number, seed, ours, theirs in struct.iter_unpack("<4f", stream.read(*struct.unpack("<I", length))):
            tick, lead = (0, 0) if seed >= 0 else (rounds[number][0] + 1, rounds[number][1] + ours - theirs)
            assert tick <= TICKS
            rounds[number], going = (tick, lead), tick < TICKS
            rows.append([not going, lead, tick, lead, going, going, going, -lead])
        if chatty:
            for output in (sys.stdout, sys.stderr):
                print("chatter" * 20_000, file=output)
        if request == at:
            fail(fault)
        link.sendall(packed(rows, fault if request == at else None))


if __name__ == "__main__":
    play(**json.loads(sys.argv[1]))
