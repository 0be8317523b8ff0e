"""The handicap in Connect Four and in Pong, against simulated players."""

import functools
import importlib
import random
import time
from collections.abc import Callable
from typing import Any

import four_players
import numba
import numpy as np
import trained
from four_players import PLAYERS
from results import between, main, mean_with_error, row, table

import evenmatch
from evenmatch.core.intervals import gap_interval

connect_four, pong = map(importlib.import_module, ("connect_four", "pong"))  # `trained` has put them on the path

GAMES, AIMS = 10, (0.3, 0.5, 0.7)
BITS = np.array([[1 << 7 * column + 5 - row for column in range(7)] for row in range(6)])
for name, arguments in (("count", 1), ("threats", 2), ("drop", 3), ("search", 5)):
    setattr(connect_four, name, numba.njit(numba.int64(*[numba.int64] * arguments))(getattr(connect_four, name)))


class Nearest:
    """A baseline: the move whose chance of winning is nearest to what the aim leaves it."""

    title = "The move valued nearest to even"

    def __init__(self, aim: float, seed: int) -> None:
        self.lead = connect_four.SCALE * np.log(1 / aim - 1) / np.log(3)

    def choose(self, values: dict, shallow: dict) -> int:
        return min(values, key=lambda move: abs(values[move] - self.lead))

    def finish(self, result: float) -> None:
        pass


class Mistakes:
    """A baseline: the best move or a random one, at a rate that `auto` turns between games."""

    title = "A mistake rate, turned by `auto`"

    def __init__(self, aim: float, seed: int) -> None:
        self.rate = evenmatch.controller("auto", band=(aim - 0.05, aim + 0.05), scale=(1, 0))
        self.rng, self.finish = random.Random(seed), self.rate.tell

    def choose(self, values: dict, shallow: dict) -> int:
        return self.rng.choice([*values]) if self.rng.random() < self.rate.ask() else max(values, key=values.get)


class Unobserving:
    """The handicap with results alone."""

    title = "With no `observe` and no `shallow`"

    def __init__(self, aim: float, seed: int) -> None:
        self.rival = handicap(aim, seed)
        self.finish = self.rival.finish

    def choose(self, values: dict, shallow: dict) -> int:
        return self.rival.choose(values)


def handicap(aim: float, seed: int) -> Any:
    return evenmatch.handicap(aim, scale=connect_four.SCALE, seed=seed)


@functools.lru_cache(100_000)
def looks(own: int, other: int) -> tuple[dict, dict]:
    return connect_four.values(own, other, connect_four.DEEP), connect_four.values(own, other, connect_four.SHALLOW)


def urgent(board: np.ndarray, column: int) -> list[bool]:
    """Whether the mover can win at once, and passes it; and whether a block would save them, and they pass that."""
    wins, blocks = (four_players.lines(board, side) >= 4 for side in (1, -1))
    saves = not wins.any() and blocks.sum() == 1 and four_players.worth(board, blocks.argmax(), 1, 2, -1e4, 1e4) > -999
    return [wins.any(), wins.any() and not wins[column], saves, saves and not blocks[column]]


def game(rival: Any, player: Callable, players_turn: bool, blunders: np.ndarray) -> float:
    board = np.zeros((6, 7), int)
    while not board[0].all():
        position = int(BITS[board > 0].sum()), int(BITS[board < 0].sum())
        column = int(player(board)) if players_turn else rival.choose(*looks(*position))
        if players_turn and hasattr(rival, "observe"):
            deep, shallow = looks(*position)
            rival.observe(deep, column, shallow)
        blunders[int(players_turn)] += urgent(board, column)
        if four_players.place(board, column, 1)[1] >= 4:
            return float(players_turn)
        board, players_turn = -board, not players_turn
    return 0.5


def newcomers(make: Callable, aim: float, player: Callable, count: int, careless: float = 0) -> tuple[np.ndarray, ...]:
    """Their results [count, GAMES], which games were careless, and the sums of `urgent` for the AI and for them."""
    four_players.seed(0)
    results, blunders = np.zeros((count, GAMES)), np.zeros((2, 4))
    bad = np.random.default_rng(0).random(results.shape) < careless

    def slipping(board: np.ndarray) -> int:
        return four_players.anywhere(board) if four_players.chance() < 1 / 3 else player(board)

    for one, number in np.ndindex(results.shape):
        rival = make(aim, one) if number == 0 else rival  # noqa: F821
        results[one, number] = game(rival, slipping if bad[one, number] else player, (one + number) % 2 == 0, blunders)
        rival.finish(results[one, number])
    return results, bad, blunders


def _mean_and_worst(misses: list[float]) -> list[str]:
    return [f"{np.mean(misses):.3f}", f"{max(misses):.3f}"]


def aims() -> None:
    shares, misses = ("Against full strength", *(f"Aim {aim}" for aim in AIMS), "First game, at 0.5"), []
    table("Player", *shares, "Wins passed: AI, player", "Blocks passed: AI, player")
    for name, player in PLAYERS.items():
        found = {aim: newcomers(handicap, aim, player, 24) for aim in AIMS}
        (even, _, blunders), strongest = found[0.5], newcomers(handicap, 0, player, 8)[0].mean()
        misses += [abs(found[aim][0].mean() - aim) for aim in AIMS]
        passed = ("{:.2f}, {:.2f}".format(*pair) for pair in (blunders[:, 1::2] / blunders[:, ::2].clip(1)).T)
        row(name, strongest, *(mean_with_error(one.mean(1)) for one, *_ in found.values()), even[:, 0].mean(), *passed)
    table("Over those 30 cases", "Newcomers of each kind", "Mean miss", "Worst miss")
    row("The handicap", 24, *_mean_and_worst(misses))
    for make, count in (Unobserving, 10), (Mistakes, 10), (Nearest, 6):
        misses = [abs(newcomers(make, aim, one, count)[0].mean() - aim) for one in PLAYERS.values() for aim in AIMS]
        row(make.title, count, *_mean_and_worst(misses))


def effort() -> None:
    table("", "Effort gap", "Its 95% interval", "By kind of player")
    for title, make in ("The handicap", handicap), (Mistakes.title, Mistakes):
        found = np.array([newcomers(make, 0.5, player, 30, 0.5)[:2] for player in PLAYERS.values()])
        results, bad = found[:, 0], found[:, 1] > 0
        each = [own[~slips].mean() - own[slips].mean() for own, slips in zip(results, bad, strict=True)]
        row(
            title,
            np.mean(each),
            between(gap_interval(results[~bad], results[bad]), 2),
            between([min(each), max(each)], 2),
        )


def _utilities(seen: np.ndarray) -> dict[int, float]:
    """Of Pong's three actions: minus the distance that each leaves to where the paddle should be."""
    x, y, vx, vy, paddle = seen[:5].tolist()
    target = abs((y + vy * x / -vx + 1) % 2 - 1) if vx < 0 else 0.5
    return {action: -abs(paddle + pong.PADDLE_SPEED * (action - pong.STAY) - target) for action in range(3)}


def real_time() -> None:
    """Pong, with a utility AI that decides at every step, and is told results alone."""
    table("Player", "Their share of ten games", "Of the last five")
    for kind in (pong.Beginner, pong.Regular, pong.Expert):
        results = np.zeros((8, GAMES))
        for one in range(len(results)):
            rival, env = evenmatch.handicap(scale=0.3, seed=one), pong.Pong()
            for number in range(GAMES):
                (seen, infos), player = env.reset(seed=GAMES * one + number), kind()
                while env.agents:
                    actions = {"cpu": rival.choose(_utilities(seen["cpu"])), "human": player(seen["human"])}
                    seen, *_, infos = env.step(actions)
                results[one, number] = 0.5 - np.sign(infos["cpu"]["lead"]) / 2
                rival.finish(results[one, number])
        row(f"`{kind.__name__}`", mean_with_error(results.mean(1)), results[:, GAMES // 2 :].mean())


def speed() -> None:
    rng, peer = np.random.default_rng(0), evenmatch.controller()
    table("Moves to choose from", "`choose` and `observe`", "Over `ask` and `tell` of `bayes-1`")
    for moves in (1, 40, 5000):
        rival, times = evenmatch.handicap(seed=0), []
        deep, shallow = (dict(enumerate(rng.random(moves).tolist())) for _ in range(2))
        for _ in range(300):
            began = time.perf_counter()
            rival.observe(deep, rival.choose(deep, shallow), shallow)
            middle = time.perf_counter()
            peer.tell(1 - peer.ask() / 2)
            times.append([middle - began, time.perf_counter() - middle])
        ours, bayes = 1000 * np.median(times, axis=0)
        row(f"{moves:,}", f"{ours:.2f} ms", f"{ours / bayes:.1f}")


def _as_a_class(name: str) -> type:
    def move(self: object, seen: dict) -> int:
        return int(PLAYERS[name](seen["observation"] @ np.array([1, -1])))

    return type(name, (), {"__call__": move})


def learned() -> None:
    """It needs `pip install pygame-ce`."""
    four_players.seed(0)
    game, players = "Connect Four", list(map(_as_a_class, PLAYERS))
    judge = functools.partial(evenmatch.evaluate_opponent, [trained.policy(game)], trained.maker(game), players=players)
    found = [judge(player_wins=aim, rounds=200, series=GAMES, by_player=True) for aim in (0, *AIMS)]
    table("Player", "Against full strength", *(f"Aim {aim}" for aim in AIMS), "`beyond_rate` at 0.5")
    for name, *own in sorted(zip(PLAYERS, *found, strict=True), key=lambda own: own[1]["player_win_rate"]):
        row(name, *(result["player_win_rate"] for result in own), own[2]["beyond_rate"])


if __name__ == "__main__":
    main(aims, effort, real_time, speed, learned)
