"""A study's task in PsychoPy: which of two patches has more dots? It needs PsychoPy alone, and not evenmatch.

Consent, sessions and questionnaires stay in the browser. The study sends the browser here for each block, as it would
to any task's page. This script then plays that run in a PsychoPy window, and sends the browser back.
"""

import argparse
import html
import json
import random
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, quote, urlsplit
from urllib.request import Request, urlopen

from psychopy import core, event, visual

FEWER_DOTS = 20
SHOWN_SECONDS = 0.4
PLACES = [(x / 50, y / 50) for x in range(-10, 11, 2) for y in range(-10, 11, 2)]


def call(url, body=None):
    with urlopen(Request(url, body and json.dumps(body).encode()), timeout=10) as answer:
        return json.load(answer)


def patch(window, side, count):
    middle = -0.3 if side == "left" else 0.3
    places = [(middle + x, y) for x, y in random.sample(PLACES, count)]
    return visual.ElementArrayStim(
        window, nElements=count, xys=places, sizes=0.025, elementTex=None, elementMask="circle"
    )


def trial(window, ratio):
    """Return the score and what to store with it, or None if the participant pauses."""
    more, fewer = random.sample(["left", "right"], 2)
    counts = {more: round(FEWER_DOTS * ratio), fewer: FEWER_DOTS}
    core.wait(0.5)
    for side, count in counts.items():
        patch(window, side, count).draw()
    window.flip()
    core.wait(SHOWN_SECONDS)
    visual.TextStim(window, "Left or right?", height=0.05).draw()
    window.flip()
    key, seconds = event.waitKeys(keyList=["left", "right", "escape"], timeStamped=core.Clock())[0]
    window.flip()
    return None if key == "escape" else {"score": int(key == more), "data": counts | {"key": key, "rt": seconds}}


def play(run):
    """Play the run at this URL, from the trial that is due. So a block goes on after a pause or a crash."""
    due = call(run)
    window = visual.Window((1000, 600), units="height", fullscr=options.fullscreen, checkTiming=False)
    try:
        while not due["finished"] and (played := trial(window, due["difficulty"])):
            due = call(f"{run}/trials", {"trial": due["trial"], **played})
    finally:
        window.close()


class Task(BaseHTTPRequestHandler):
    timeout = 2  # A browser opens spare connections, which must not hold up the next block.

    def do_GET(self):
        query = dict(parse_qsl(urlsplit(self.path).query))
        if "run" not in query or not query.get("return", "").startswith(f"{server}/"):
            return self.send_error(404, explain=f"Open the study at {server}/, or give its address as --server.")
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(b"<!doctype html><title>The task</title><p>The task is in another window.")
        try:
            play(f"{server}/v1/runs/{quote(query['run'], safe='')}")
        finally:
            self.wfile.write(f'<meta http-equiv="refresh" content="0; {html.escape(query["return"])}">'.encode())
        return None

    def log_message(self, *_):
        """A request's address holds the participant's secrets, so none is printed."""


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--server", default="http://127.0.0.1:8000", help="the study's address")
parser.add_argument("--port", type=int, default=8765, help="that of the protocol's task")
parser.add_argument("--fullscreen", action="store_true")
options = parser.parse_args()
server = options.server.rstrip("/")
with HTTPServer(("127.0.0.1", options.port), Task) as listener:
    print(f"Waiting at http://127.0.0.1:{listener.server_port}/ for participants, until Ctrl-C.", flush=True)
    listener.serve_forever()
