"""The same Pong, trained in Node through the link, and in Python. The policies stay in build/link."""

import resource
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path

from results import BUILD, ROOT, main, row, sentence, table

import evenmatch
from evenmatch import api

FOLDER = BUILD / "link"
GAMES = {"Node": ("--command", "node pong.mjs"), "Python": ("--env", "pong:Pong")}
PLAYERS = ("Beginner", "Regular", "Expert")


def cpu_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def train(game: tuple[str, str], out: Path) -> tuple[float, float]:
    """Return how long the whole command takes with every default, and the CPU time of all its processes."""
    command = [Path(sys.executable).with_name("evenmatch"), "train", "custom", *game, "--agent", "cpu", "--out", out]
    began, used = time.perf_counter(), cpu_seconds()
    subprocess.run(command, cwd=FOLDER, check=True, stdout=sys.stderr)
    return time.perf_counter() - began, cpu_seconds() - used


def training() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    api.copy_engine_files("javascript", FOLDER / "vendor/evenmatch")
    for name in ("web/pong.mjs", "web/rules.mjs", "pong.py"):
        shutil.copy(ROOT / "examples" / name, FOLDER)
    table("Pong in", "Seconds", "CPU seconds", *(f"`{name}` wins" for name in PLAYERS))
    seconds = {}
    for language, game in GAMES.items():
        policy, pong = FOLDER / f"{language}.policy", runpy.run_path(str(FOLDER / "pong.py"))
        seconds[language], cpu = train(game, policy)
        terms = {"players": [pong[name] for name in PLAYERS], "player_wins": 0.5, "rounds": 320, "seed": 1}
        judged = evenmatch.evaluate_opponent([policy], pong["Pong"], **terms, by_player=True)
        row(language, round(seconds[language]), round(cpu), *(result["player_win_rate"] for result in judged))
    sentence(f"Through the link, training takes {seconds['Node'] / seconds['Python']:.2f} of Python's time.")


if __name__ == "__main__":
    main(training)
