"""Python games that are trained with every default. Their policies are kept in build/, for whoever judges them."""

import importlib
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from results import BUILD, ROOT

EXAMPLES = ROOT / "examples"
sys.path.append(str(EXAMPLES))
GAMES = {
    "Pong": "pong:Pong",
    "Coins": "coins:Coins",
    "Race": "race:Race",
    "Connect Four": "pettingzoo.classic.connect_four_v3:env",
    "Our fight": "evenmatch.envs:fight_parallel_env",
    "Boxing": "boxing:make_env",
}


def maker(game: str) -> Callable[[], Any]:
    module, name = GAMES[game].split(":")
    return getattr(importlib.import_module(module), name)


def _path(game: str) -> Path:
    return BUILD / f"{game.lower().replace(' ', '-')}.policy"


def train(game: str) -> dict[str, Any]:
    """What `evenmatch train custom --json` prints."""
    BUILD.mkdir(exist_ok=True)
    flags = ["--env", GAMES[game], *["--lead", "boxing:lead"] * (game == "Boxing"), "--out", _path(game), "--json"]
    command = [sys.executable, "-m", "evenmatch", "train", "custom", *flags]
    return json.loads(subprocess.run(command, cwd=EXAMPLES, check=True, stdout=subprocess.PIPE).stdout)


def policy(game: str) -> Path:
    """It is trained only if there is none yet."""
    if not _path(game).exists():
        train(game)
    return _path(game)
