"""What `evenmatch play`, `serve`, `study run`, `simulate` and `relearn` print."""

import threading
import webbrowser
from pathlib import Path
from typing import Any

from evenmatch.api import RunningServer
from evenmatch.cli.command import Call


def play(call: Call, **given: Any) -> None:
    """Run the server, and open our games in a browser."""

    def on_ready(server: RunningServer) -> None:
        _announce(server)
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()

    call(**given, on_ready=on_ready)


def serve(call: Call, **given: Any) -> None:
    call(**given, on_ready=_announce)


def study(call: Call, protocol: Path, **given: Any) -> None:
    """Serve one link for all participants, and the researcher's page."""
    call(**given, protocol=protocol, on_ready=_announce)


def _announce(server: RunningServer) -> None:
    print(f"evenmatch is at {server.url} (Ctrl-C stops it)")
    print(f"The owner's token is in {server.token_place}")
    if server.participant_url:
        print(f"For participants: {server.participant_url} (with each person's own id in place of ID)")
        print(f"For a pilot:      {server.pilot_url}")
        print(f"For you:          {server.url}researcher (any user name, and the token as password)", flush=True)
    else:
        print(f"The dashboard is at {server.url}dashboard (its password is the token)")
        print(f"The API is described at {server.url}docs", flush=True)


def simulate(call: Call, **given: Any) -> Any:
    found = call(**given)
    if found["players"]:
        played = "{players:,} simulated players had {trials:,} trials of {game!r}.".format(**found)
        habits = "They leave as the fit's people did." if found.get("fitted") else "Their habits are made up."
        print(played, habits, "`evenmatch serve` shows it at /dashboard.")
    else:
        print(f"Removed {found['game']!r}.")
    return found


def relearn(call: Call, **given: Any) -> Any:
    found = call(**given)
    print("Learned {game!r} again. Trials that it learned from: {trials:,}.".format(**found))
    return found
