"""Opponents that were trained with every default, against simulated players that training never saw."""

import functools
import importlib
import itertools

import numpy as np
import trained
from opponent import at_a_share, bad_day_wins, side_by_side
from results import main, mean_and_worst, row, table, with_error

import evenmatch
from evenmatch import api
from evenmatch.games.fight import styles
from evenmatch.opponents.adapters.pettingzoo import UsersPlayer
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.runtime.policy import Policy

SEED = 1
"""For judging. Training has its default seed."""
TWO_SIDED, PLAYERS = ("Pong", "Coins", "Race"), ("Beginner", "Regular", "Expert")


def player_class(game: str, name: str) -> type:
    return getattr(importlib.import_module(trained.maker(game).__module__), name)


def against(game: str, player: str) -> list:
    policy, maker = trained.policy(game), trained.maker(game)
    players = [player_class(game, player)]
    judge = functools.partial(evenmatch.evaluate_opponent, make_env=maker, players=players, seed=SEED)
    band = (-20, 20) if game == "Race" else (-2, 2)
    (ours,) = judge([policy], band=band, rounds=96)
    aims = [judge([policy], player_wins=share, rounds=rounds)[0] for share, rounds in {0.3: 160, 0.5: 640}.items()]
    top = Policy.load(policy).header.band_limits.high  # Below any band, it plays only to win.
    wins = (result["player_win_rate"] for result in (*aims, *judge([policy], band=(top, top), rounds=96)))
    finished, (even,) = min(result["finished_rate"] for result in (ours, *aims)), aims[1]["players"]
    lively = with_error(even, "effort_gap"), f"{even['median_margin']:.0f}"
    return [f"{game}, `{player}`", with_error(ours, "bcm"), finished, *wins, *lively]


def two_sided() -> None:
    shares = "Wins at 0.3", "at 0.5", "At full strength"
    table("Player", "BCM", "Finished", *shares, "Effort gap", "Median margin")
    for game in TWO_SIDED:
        trained.policy(game)
    for cells in side_by_side(against, *zip(*itertools.product(TWO_SIDED, PLAYERS), strict=True)):
        row(*cells)


def pace() -> None:
    """A newcomer's first race, so always at one strength."""
    race = importlib.import_module("race")
    table("Beside", "The player's speed, m/s", "The rival's time for 400 m, s")
    for player in None, race.Beginner, race.Regular, race.Expert:
        speeds = []
        for seed in range(40):
            rival, game = evenmatch.opponent(trained.policy("Race"), player_wins=0.5, seed=seed), race.Race()
            (seen, infos), drive = game.reset(seed=seed), player() if player else lambda _: (0, 0)
            while game.agents:
                actions = {"cpu": rival.act(seen["cpu"], infos["cpu"]["lead"]), "human": drive(seen["human"])}
                seen, *_, infos = game.step(actions)
            speeds.append([game.cars[name].along / game.steps / race.STEP_SECONDS for name in ("human", "cpu")])
        theirs, ours = np.mean(speeds, axis=0)
        row(f"`{player.__name__}`" if player else "A parked car", f"{theirs:.1f}", f"{race.LENGTH / ours:.1f}")


def against_themselves(name: str, player: str) -> str:
    game = UsersGame(trained.maker(name)).open(50)
    return bad_day_wins(game, player, functools.partial(UsersPlayer, player, player_class(name, player)))


def care() -> None:
    table("Bad days won", *(f"`{name}`" for name in PLAYERS))
    for game in TWO_SIDED[:2]:
        row(game, *side_by_side(functools.partial(against_themselves, game), PLAYERS))


def boxing() -> None:
    policy, lead = trained.policy("Boxing"), importlib.import_module("boxing").lead
    table("Band", "BCM", "`random`", "Points gained", "Of those, in the last third")
    for band in ("-10:0", "-5:5", "5:15"):
        terms = {"lead": lead, "band": band, "seed": SEED}
        ours, random = evenmatch.evaluate_opponent([policy, "random"], trained.maker("Boxing"), **terms)
        row(band, with_error(ours, "bcm"), random["bcm"], round(ours["gained"]), round(ours["gained_late"]))


def fight() -> None:
    policy = trained.policy("Our fight")
    table("Band", "BCM (worst style)", "Knockouts (worst style)")
    for band in (evenmatch.opponent(policy).band, "-15:15", "0:30"):
        results = api.evaluate_fight([policy], [*styles.UNSEEN], band=band, rounds=50, seed=SEED)
        row(band, mean_and_worst(results, "bcm"), mean_and_worst(results, "knockout_rate"))
    table("At a share of 0.5", "Wins", "Dead")
    for name, result in zip(styles.GROUPS["habits"], at_a_share(policy, "habits", rounds=120), strict=True):
        row(f"`{name}`", result["player_win_rate"], result["dead_share"])


if __name__ == "__main__":
    main(two_sided, pace, care, boxing, fight)
