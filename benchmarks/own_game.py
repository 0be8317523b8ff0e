"""The tables in examples/README.md: train with every default, then judge on simulated players that training never saw.

Name any of pong, coins, boxing and fight. A policy already in build/ is judged without training it again.
"""

import importlib
import json
import subprocess
import sys
from pathlib import Path

from opponent import row, table

import evenmatch
import evenmatch.envs
from evenmatch import api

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


def with_error(result: dict, measure: str) -> str:
    low, high = result["intervals"][measure]
    return f"{result[measure]:.2f} ± {(high - low) / 2:.2f}"


def two_sided(name: str) -> None:
    module = importlib.import_module(name)
    game, policy = getattr(module, name.capitalize()), trained(name, f"{name}:{name.capitalize()}")
    terms = {"players": [module.Beginner, module.Regular, module.Expert], "by_player": True, "seed": SEED}
    in_band = evenmatch.evaluate_opponent([policy, "random"], game, band=(-2, 2), rounds=200, **terms)
    aims = [evenmatch.evaluate_opponent([policy], game, player_wins=p, rounds=600, **terms) for p in (0.3, 0.5, 0.7)]
    table(
        "Player", "BCM", "`random`", "Finished", "Wins at 0.3", "at 0.5", "at 0.7", "Strength", "Effort gap", "Margin"
    )
    for ours, random, low, even, high in zip(in_band[:3], in_band[3:], *aims, strict=True):
        finished, wins = min(r["finished_rate"] for r in (ours, low, even, high)), (low, even, high)
        figures = (
            *(r["player_win_rate"] for r in wins),
            even["strength"],
            even["effort_gap"],
            f"{even['median_margin']:g}",
        )
        row(f"{name}: `{ours['player']}`", with_error(ours, "bcm"), random["bcm"], finished, *figures)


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
        results = api.evaluate_fight([policy], ["unseen"], band=band, seed=SEED)
        each = ([result[measure] for result in results] for measure in ("bcm", "knockout_rate"))
        row(band, *(f"{sum(values) / len(values):.2f} ({min(values):.2f})" for values in each))


if __name__ == "__main__":
    for name in sys.argv[1:] or ("pong", "coins", "boxing", "fight"):
        {"boxing": boxing, "fight": fight}.get(name, lambda name=name: two_sided(name))()
