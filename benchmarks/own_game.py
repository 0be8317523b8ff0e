"""The tables in docs/own-game.md: train with every default, then judge on simulated players that training never saw.

Name any of pong, coins, boxing and fight. A policy already in build/ is judged without training it again.
"""

import functools
import importlib
import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from opponent import mean_and_worst, row, table, with_error

import evenmatch
import evenmatch.envs
from evenmatch import api
from evenmatch.games.fight import styles
from evenmatch.policy import Policy

EXAMPLES, BUILD = (Path(__file__).parents[1] / folder for folder in ("examples", "build"))
sys.path.insert(0, str(EXAMPLES))
SEED = 1
"""For judging. Training has its default seed."""


def trained(name: str, env: str, *flags: str) -> Path:
    BUILD.mkdir(exist_ok=True)
    if not (out := BUILD / f"{name}.policy").exists():
        command = [sys.executable, "-m", "evenmatch", "train", "custom", "--env", env, *flags, "--out", out, "--json"]
        found = json.loads(subprocess.run(command, cwd=EXAMPLES, check=True, stdout=subprocess.PIPE).stdout)
        print(f"\n{name}: {found['steps']:,} steps in {found['seconds']:.0f} s")
    return out


def two_sided(name: str) -> None:
    module = importlib.import_module(name)
    game, policy = getattr(module, name.capitalize()), trained(name, f"{name}:{name.capitalize()}")
    players = module.Beginner, module.Regular, module.Expert
    table(
        "Player",
        "BCM",
        "`random`",
        "Finished",
        "Wins at 0.3",
        "at 0.5",
        "at 0.7",
        "At full strength",
        "Effort gap",
        "Margin",
    )
    with ProcessPoolExecutor() as pool:
        for cells in pool.map(against, [policy] * 3, [game] * 3, players):
            row(*cells)


def against(policy: Path, game: type, player: type) -> list:
    judge = functools.partial(evenmatch.evaluate_opponent, make_env=game, players=[player], seed=SEED)
    ours, random = judge([policy, "random"], band=(-2, 2), rounds=192)
    aims = [judge([policy], player_wins=share, rounds=320)[0] for share in (0.3, 0.5, 0.7)]
    finished, (even,) = min(result["finished_rate"] for result in (ours, *aims)), aims[1]["players"]
    wins = *(result["player_win_rate"] for result in aims), at_full_strength(policy, game, player)
    name = f"{game.__name__}, `{player.__name__}`"
    return [
        name,
        with_error(ours, "bcm"),
        random["bcm"],
        finished,
        *wins,
        even["effort_gap"],
        f"{even['median_margin']:g}",
    ]


def at_full_strength(policy: Path, game: type, player: type) -> float:
    """The player's win rate when it only plays to win, as it does below any band."""
    top = Policy.load(policy).header.band_limits.high
    return evenmatch.evaluate_opponent([policy], game, players=[player], band=(top, top), rounds=96, seed=SEED)[0][
        "player_win_rate"
    ]


def boxing() -> None:
    module, policy = importlib.import_module("boxing"), trained("boxing", "boxing:make_env", "--lead", "boxing:lead")
    table("Band", "BCM", "`random`", "Points gained", "Of those, in the last third")
    for band in ("-10:0", "-5:5", "5:15"):
        terms = {"lead": module.lead, "band": band, "seed": SEED}
        ours, random = evenmatch.evaluate_opponent([policy, "random"], module.make_env, **terms)
        row(band, with_error(ours, "bcm"), random["bcm"], round(ours["gained"]), round(ours["gained_late"]))


def fight() -> None:
    policy = trained("fight", "evenmatch.envs:fight_parallel_env")
    table("Band", "BCM (worst style)", "Knockouts (worst style)")
    for band in (evenmatch.opponent(policy).band, "-15:15", "0:30"):
        results = api.evaluate_fight([policy], [*styles.UNSEEN], band=band, seed=SEED)
        row(band, mean_and_worst(results, "bcm"), mean_and_worst(results, "knockout_rate"))


if __name__ == "__main__":
    for name in sys.argv[1:] or ("pong", "coins", "boxing", "fight"):
        {"boxing": boxing, "fight": fight}.get(name, lambda name=name: two_sided(name))()
