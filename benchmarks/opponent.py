"""The shipped opponents against simulated players kept out of training, as the tables in docs/opponents.md.

Name any of shares, care, habits, bands and exploiters.
"""

import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from typing import Any

import numpy as np

from evenmatch import api, registry
from evenmatch.core.band import Band
from evenmatch.games.fight import rules, styles
from evenmatch.games.fight.game import HEADER, FightGame
from evenmatch.games.fight.players import named
from evenmatch.opponents.effort import Careless, plays_badly
from evenmatch.opponents.match import Terms, play
from evenmatch.opponents.measures import player_result
from evenmatch.opponents.rounds import as_player, at_random

BANDS = [Band(0, 20), Band(0, 30), Band(-15, 15), Band(-30, 0), Band(10, 30), Band(-30, -10)]
EVEN, SEED = Band(-15, 15), 1


def row(*cells: Any) -> None:
    print("|", " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def with_error(result: dict[str, Any], measure: str) -> str:
    low, high = result["intervals"][measure]
    return f"{result[measure]:.2f} ± {(high - low) / 2:.2f}"


def against(pool: Executor, opponent: str, group: str, **terms: Any) -> list[Any]:
    """A result for each player of the group."""
    jobs = [pool.submit(api.evaluate_fight, [opponent], [name], seed=SEED, **terms) for name in styles.GROUPS[group]]
    return [job.result()[0] for job in jobs]


def mean_and_worst(results: Sequence[dict[str, Any]], measure: str, worst: Any = min) -> str:
    values = [result[measure] for result in results]
    return f"{np.mean(values):.2f} ({worst(values):.2f})"


def shares(pool: Executor) -> None:
    table("Opponent", "Player", "Wins at 0.3", "at 0.5", "at 0.7", "Effort gap", "Draws", "Median margin", "Dead")
    for opponent in ("fight-2", "fight-1"):
        aims = [against(pool, opponent, "people", player_wins=share, rounds=800) for share in (0.3, 0.5, 0.7)]
        for results in zip(*aims, strict=True):
            even, wins = results[1], [result["player_win_rate"] for result in results]
            rest = with_error(even, "effort_gap"), even["draw_rate"], f"{even['median_margin']:g}", even["dead_share"]
            row(f"`{opponent}`", f"`{even['player']}`", *wins, *rest)


def careless_wins(name: str) -> float:
    """In a player's careless rounds against a careful copy."""
    careless = as_player(Careless(named(name), at_random(HEADER)))
    rounds = play(FightGame(600), named(name), careless, Terms(EVEN, rounds=600))
    return float(np.mean([player_result(one.lead[-1]) for one in rounds if plays_badly(one.seed)]))


def care(pool: Executor) -> None:
    table("", *styles.GROUPS["people"])
    row("Careless rounds won", *pool.map(careless_wins, styles.GROUPS["people"]))


def habits(pool: Executor) -> None:
    table("Player", "Dead at 0.5", "Knockouts", "Dead at -15:15", "Knockouts", "Wins, draws against `strongest-2`")
    aimed, held = against(pool, "fight-2", "habits", player_wins=0.5), against(pool, "fight-2", "habits", band=EVEN)
    for *lively, strong in zip(aimed, held, against(pool, "strongest-2", "habits"), strict=True):
        cells = (result[measure] for result in lively for measure in ("dead_share", "knockout_rate"))
        row(f"`{strong['player']}`", *cells, wins_and_draws(strong))


def wins_and_draws(result: dict[str, Any]) -> str:
    return f"{abs(result['player_win_rate'] - result['draw_rate'] / 2):.2f}, {result['draw_rate']:.2f}"


def stood_for_it(opponent: str, player: str, band: Band) -> float:
    """Of the hits that the opponent takes, the share that it takes standing still or walking forward."""
    stood = []
    for one in play(FightGame(100), registry.fighter(opponent), as_player(named(player)), Terms(band, seed=SEED)):
        move, _, _, healths = one.trace
        hit = np.diff(healths + one.lead[1:]) < 0
        stood += np.isin(move[:-1][hit], [rules.IDLE, rules.FORWARD]).tolist()
    return float(np.mean(stood))


def bands(pool: Executor) -> None:
    table("Band", "Opponent", "BCM", "Knockouts", "Dead", "Lull", "Player wins")
    for band in BANDS:
        for opponent in ("fight-2", "fight-1", "rubber-band") if band == EVEN else ("fight-2",):
            found = against(pool, opponent, "unseen", band=band, run_in=0 if band.contains(0) else 10)
            good = (mean_and_worst(found, measure) for measure in ("bcm", "knockout_rate"))
            bad = (mean_and_worst(found, measure, max) for measure in ("dead_share", "lull_share"))
            row(band, f"`{opponent}`", *good, *bad, np.mean([result["player_win_rate"] for result in found]))
    people = styles.GROUPS["people"]
    table("Hits taken standing or walking in, at -30:-10", *people)
    for opponent in ("fight-2", "fight-1"):
        row(f"`{opponent}`", *pool.map(stood_for_it, [opponent] * len(people), people, [BANDS[-1]] * len(people)))


def exploiters(pool: Executor) -> None:
    table("Opponent", "Exploiter's seed", "BCM at -15:15", "Dead", "Its wins, draws")
    for opponent in ("fight-2", "strongest-2"):
        for seed in (1, 2, 3):
            exploiter = api.train_fight(reward="win", players=[opponent], seed=seed).policy
            (found,) = api.evaluate_fight([opponent], [exploiter], band=EVEN, seed=SEED)
            row(f"`{opponent}`", seed, found["bcm"], found["dead_share"], wins_and_draws(found))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (shares, care, habits, bands, exploiters)}
    with ProcessPoolExecutor() as workers:
        for name in sys.argv[1:] or parts:
            parts[name](workers)
