"""Opponents in the fight, against simulated players who are kept out of training."""

import functools
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np
from results import main, mean_and_worst, mean_with_error, row, table, with_error

from evenmatch import api, registry
from evenmatch.core.band import Band
from evenmatch.games.fight import rules, styles
from evenmatch.games.fight.game import HEADER, FightGame
from evenmatch.games.fight.players import named
from evenmatch.opponents.effort import good_and_bad_days
from evenmatch.opponents.game import OPPONENT, Game
from evenmatch.opponents.match import Terms, play
from evenmatch.opponents.rounds import Player, as_player

BANDS = [Band(0, 20), Band(0, 30), Band(-15, 15), Band(-30, 0), Band(10, 30), Band(-30, -10)]
FIRST = str(registry.SHIPPED / "fight-1.policy")
"""The shipped fighter's forerunner, which has a band and no strength."""
EVEN, SEED = Band(-15, 15), 1


def label(opponent: str) -> str:
    return f"`{Path(opponent).stem}`"


def side_by_side(function: Any, *columns: Any) -> list[Any]:
    """`map`, on all cores. The processes are spawned, since JAX may be running in this one."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return list(pool.map(function, *columns))


def _judged(opponent: str, terms: dict[str, Any], player: str) -> Any:
    return api.evaluate_fight([opponent], [player], seed=SEED, **terms)[0]


def against(opponent: str, group: str, **terms: Any) -> list[Any]:
    """A result for each player of the group."""
    return side_by_side(functools.partial(_judged, opponent, terms), styles.GROUPS[group])


def paper() -> None:
    table("Opponent", "Player", "BCM", "Knockouts", "Lull")
    for name, source in ("Trained", api.train_fight().policy), ("`idle`", "idle"):
        for found in api.evaluate_fight([source], ["paper"], seed=SEED):
            row(name, f"`{found['player']}`", with_error(found, "bcm"), found["knockout_rate"], found["lull_share"])


def shares() -> None:
    table("Opponent", "Player", "Wins at 0.3", "at 0.5", "at 0.7", "Effort gap", "Draws", "Median margin", "Dead")
    for opponent in ("fight-2", FIRST):
        aims = [against(opponent, "people", player_wins=share, rounds=800) for share in (0.3, 0.5, 0.7)]
        for results in zip(*aims, strict=True):
            even, wins = results[1], [result["player_win_rate"] for result in results]
            rest = with_error(even, "effort_gap"), even["draw_rate"], f"{even['median_margin']:g}", even["dead_share"]
            row(label(opponent), f"`{even['player']}`", *wins, *rest)


def bad_day_wins(game: Game, name: str, make: Any, rounds: int = 600) -> str:
    """The share of their bad days that a player wins against their own good day. Half of the rounds are bad days."""
    careful = make(game.headers[OPPONENT])
    _, bad = good_and_bad_days(game, careful, Player(name, make), Terms(careful.header.band, rounds=rounds))
    return mean_with_error(bad)


def care() -> None:
    people = styles.GROUPS["people"]
    table("", *(f"`{name}`" for name in people))
    row("Bad days won", *(bad_day_wins(FightGame(600), name, lambda _, name=name: named(name)) for name in people))


def habits() -> None:
    dials = [{"player_wins": 0.5}, {"band": EVEN}, {"band": HEADER.band}]
    headings = (heading for dial in dials for heading in (f"Dead at {next(iter(dial.values()))}", "Knockouts"))
    table("Player", *headings, "Wins, draws against `strongest-2`")
    dialled = (against("fight-2", "habits", **dial) for dial in dials)
    for *lively, strong in zip(*dialled, against("strongest-2", "habits"), strict=True):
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


def bands() -> None:
    table("Band", "Opponent", "BCM", "Knockouts", "Dead", "Lull", "Player wins")
    for band in BANDS:
        for opponent in ("fight-2", FIRST, "rubber-band") if band == EVEN else ("fight-2",):
            found = against(opponent, "unseen", band=band, run_in=0 if band.contains(0) else 10)
            good = (mean_and_worst(found, measure) for measure in ("bcm", "knockout_rate"))
            bad = (mean_and_worst(found, measure, max) for measure in ("dead_share", "lull_share"))
            row(band, label(opponent), *good, *bad, np.mean([result["player_win_rate"] for result in found]))
    people = styles.GROUPS["people"]
    table("Hits taken standing or walking in, at -30:-10", *(f"`{name}`" for name in people))
    for opponent in ("fight-2", FIRST):
        row(label(opponent), *side_by_side(stood_for_it, [opponent] * len(people), people, [BANDS[-1]] * len(people)))


def exploiters() -> None:
    table("Opponent", "Exploiter's seed", "BCM at -15:15", "Dead", "Its wins, draws")
    for opponent in ("fight-2", "strongest-2"):
        for seed in (1, 2, 3):
            exploiter = api.train_fight(reward="win", players=[opponent], seed=seed).policy
            (found,) = api.evaluate_fight([opponent], [exploiter], band=EVEN, seed=SEED)
            row(label(opponent), seed, found["bcm"], found["dead_share"], wins_and_draws(found))


if __name__ == "__main__":
    main(shares, care, bands, habits, exploiters, paper)
