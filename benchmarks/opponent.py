"""Opponents in the fight, against simulated players who are kept out of training."""

import functools
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import numpy as np
from results import main, mean_and_worst, mean_with_error, row, table, with_error

from evenmatch import api, registry
from evenmatch.core.band import Band
from evenmatch.core.intervals import gap_interval, with_interval
from evenmatch.games.fight import rules, styles
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import named, shared_rules
from evenmatch.opponents.effort import good_and_bad_days
from evenmatch.opponents.evaluate import measures, summary
from evenmatch.opponents.game import OPPONENT, Game
from evenmatch.opponents.ladder import to_win
from evenmatch.opponents.match import Terms, play
from evenmatch.opponents.rounds import Player, as_player
from evenmatch.runtime.opponent.agents import Agent

BANDS = [Band(0, 20), Band(0, 30), Band(-15, 15), Band(-30, 0), Band(10, 30), Band(-30, -10)]
OURS, EARLIER = "fight-3", "fight-2"
"""Each plays by its own rules."""
EVEN, SEED = Band(-15, 15), 1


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
    for found in api.evaluate_fight([api.train_fight().policy, "idle"], ["paper"], seed=SEED):
        name = "`idle`" if found["opponent"] == "idle" else "Trained"
        row(name, f"`{found['player']}`", with_error(found, "bcm"), found["knockout_rate"], found["lull_share"])


def newcomers(opponent: Any, share: float, rounds: int, player: str) -> dict[str, Any]:
    """The means of their first 20 rounds, with no bad days, and the strength in the last ten of those."""
    agent, terms = registry.fighter(opponent), Terms(player_wins=share, rounds=rounds, seed=SEED)
    game = FightGame(terms.newcomers, rules=shared_rules([agent]))
    played = play(game, agent, as_player(named(player)), terms)
    settled = np.mean([one.goal.strength for one in played[rounds // 2 :]])
    return summary([measures(game, one) for one in played], ranges=game.ranges) | {"settled": settled}


def at_a_share(opponent: Any, group: str, share: float = 0.5, rounds: int = 200) -> list[dict[str, Any]]:
    return side_by_side(functools.partial(newcomers, opponent, share, rounds), styles.GROUPS[group])


def shares() -> None:
    table("Player", "Wins at 0.3", "at 0.5", "at 0.7", "Effort gap", "Median margin", "Dead", "Settled strength")
    people = styles.GROUPS["people"]
    jobs = [(OURS, share, 300, player) for player in people for share in (0.3, 0.5, 0.7)]
    found, gaps = side_by_side(newcomers, *zip(*jobs, strict=True)), side_by_side(effort_gap, people)
    for place, (player, gap) in enumerate(zip(people, gaps, strict=True)):
        aims = found[3 * place : 3 * place + 3]
        rest = f"{aims[1]['median_margin']:g}", aims[1]["dead_share"], aims[1]["settled"]
        row(f"`{player}`", *(result["player_win_rate"] for result in aims), gap, *rest)


def effort_gap(player: str) -> str:
    terms = Terms(player_wins=0.5, rounds=600, seed=SEED)
    good, bad = good_and_bad_days(FightGame(terms.newcomers), registry.fighter(OURS), as_player(named(player)), terms)
    return with_interval(float(np.mean(good) - np.mean(bad)), gap_interval(np.array(good), np.array(bad)), 2)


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
    table("Player", "Wins", "Dead", "Settled strength", "Wins against `strongest`")
    for ours, strong in zip(at_a_share(OURS, "habits"), against("strongest", "habits", rounds=40), strict=True):
        cells = ours["player_win_rate"], ours["dead_share"], ours["settled"], strong["player_win_rate"]
        row(f"`{strong['player']}`", *cells)


def self_play() -> None:
    table("Against itself at full strength", "Hits that are punches", "Kicks", "Dead")
    for name in OURS, EARLIER:
        agent = registry.fighter(name)
        game, hits = FightGame(200, rules=shared_rules([agent])), []
        played = play(game, Winning(agent), as_player(Winning(agent)), Terms(EVEN, rounds=200, seed=SEED))
        for one in played:
            move, _, _, healths = one.trace
            hits += move[:-1][np.diff(healths - one.lead[1:]) < 0].tolist()
        dead = np.mean([measures(game, one)["dead_share"] for one in played])
        row(f"`{name}`", *(float(np.mean(np.equal(hits, attack))) for attack in (rules.PUNCH, rules.KICK)), dead)


class Winning(Agent):
    """Plays only to win, whatever its goal."""

    def __init__(self, agent: Agent) -> None:
        super().__init__(agent.name, agent.header)
        self._agent = agent

    def act(self, step: Any, goal: Any, noise: Any, xp: Any = np) -> Any:
        return self._agent.act(step, to_win(self.header, np.ones(len(step.lead))), noise)


def wins_and_draws(result: dict[str, Any]) -> str:
    return f"{abs(result['player_win_rate'] - result['draw_rate'] / 2):.2f}, {result['draw_rate']:.2f}"


def bands() -> None:
    table("Band", "Opponent", "BCM", "Knockouts", "Dead", "Lull", "Player wins")
    for band in BANDS:
        for opponent in (OURS, EARLIER, "rubber-band") if band == EVEN else (OURS,):
            found = against(opponent, "unseen", band=band, run_in=0 if band.contains(0) else 10, rounds=50)
            good = (mean_and_worst(found, measure) for measure in ("bcm", "knockout_rate"))
            bad = (mean_and_worst(found, measure, max) for measure in ("dead_share", "lull_share"))
            row(band, f"`{opponent}`", *good, *bad, np.mean([result["player_win_rate"] for result in found]))


def exploiters() -> None:
    table("Opponent", "Exploiter's seed", "BCM at -15:15", "Dead", "Its wins, draws", "Dead at a share of 0.5")
    for opponent, seed in (OURS, 1), (OURS, 2):
        exploiter = api.train_fight(reward="win", players=[opponent], seed=seed).policy
        (found,) = api.evaluate_fight([opponent], [exploiter], band=EVEN, seed=SEED)
        (even,) = api.evaluate_fight([opponent], [exploiter], player_wins=0.5, series=5, seed=SEED)
        row(f"`{opponent}`", seed, found["bcm"], found["dead_share"], wins_and_draws(found), even["dead_share"])


if __name__ == "__main__":
    main(shares, care, bands, habits, self_play, exploiters, paper)
