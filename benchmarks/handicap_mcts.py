"""The handicap over OpenSpiel's Monte Carlo tree search, against simulated players. It needs open_spiel."""

import functools
import itertools
import math
import random
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from opponent import side_by_side
from results import main, row, sentence, table

import evenmatch

GAMES = {"Breakthrough 6×6": "breakthrough(rows=6,columns=6)", "Hex 6×6": "hex(board_size=6)"}
SIMULATIONS, AIMS, NEWCOMERS, SERIES = 200, (0.3, 0.5, 0.7), 6, 10


def searcher(game: Any, simulations: int, seed: int) -> Any:
    return pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, seed), 2, simulations, 100, True, seed, False)


def searched(bot: Any, state: Any) -> tuple[dict[int, float], dict[int, float]]:
    """Each move's chance of winning, and its visits."""
    values, visits = {}, {}
    for child in bot.mcts_search(state).children:
        mean = (
            child.outcome[state.current_player()] if child.outcome else child.total_reward / (child.explore_count or 1)
        )
        values[child.action], visits[child.action] = (1 + mean) / 2, math.inf if child.outcome else child.explore_count
    return values, visits


def wins_at_once(state: Any, move: int) -> bool:
    return state.child(move).returns()[state.current_player()] > 0


def allows_a_win(state: Any, move: int) -> bool:
    after = state.child(move)
    return any(wins_at_once(after, reply) for reply in after.legal_actions())


def careful(state: Any, rng: random.Random) -> int:
    """Takes a win, and otherwise any move that allows none."""
    moves = rng.sample(state.legal_actions(), len(state.legal_actions()))
    winning = (move for move in moves if wins_at_once(state, move))
    return next(itertools.chain(winning, (move for move in moves if not allows_a_win(state, move)), moves))


def by_playouts(playouts: int, state: Any, rng: random.Random) -> int:
    """Plays each of a few moves out at random, with no tree."""

    def won(move: int) -> float:
        after = state.child(move)
        while not after.is_terminal():
            after.apply_action(rng.choice(after.legal_actions()))
        return after.returns()[state.current_player()]

    moves = rng.sample(state.legal_actions(), min(6, len(state.legal_actions())))
    winning = [move for move in state.legal_actions() if wins_at_once(state, move)]
    return winning[0] if winning else max(moves, key=lambda move: sum(won(move) for _ in range(playouts)))


def by_search(simulations: int, state: Any, rng: random.Random) -> int:
    return searcher(state.get_game(), simulations, rng.randrange(2**31)).step(state)


PLAYERS: dict[str, Callable[[Any, random.Random], int]] = {
    "Random": lambda state, rng: rng.choice(state.legal_actions()),
    "Looks one move ahead": careful,
    "3 playouts of 6 moves": functools.partial(by_playouts, 3),
    "MCTS, 60 simulations": functools.partial(by_search, 60),
}


def share(name: str, player: str, aim: float, with_visits: bool, seed: int = 1, newcomers: int = NEWCOMERS) -> float:
    """The player's, over each newcomer's first games. Sides alternate."""
    game, rng, won = pyspiel.load_game(name), random.Random(seed), 0.0
    bot = searcher(game, SIMULATIONS, seed)
    for _ in range(newcomers):
        rival = evenmatch.handicap(aim, seed=rng.randrange(2**31))
        for number in range(SERIES):
            state = game.new_initial_state()
            while not state.is_terminal():
                values, visits = searched(bot, state)
                if state.current_player() == number % 2:
                    rival.observe(values, move := PLAYERS[player](state, rng), visits=visits if with_visits else None)
                else:
                    move = rival.choose(values, visits=visits if with_visits else None)
                state.apply_action(move)
            rival.finish(result := (1 + state.returns()[number % 2]) / 2)
            won += result
    return won / newcomers / SERIES


def aims() -> None:
    cells = [(0, True), *((aim, True) for aim in AIMS), (0.5, False)]
    jobs = [(game, player, *cell) for game in GAMES.values() for player in PLAYERS for cell in cells]
    found = np.reshape(side_by_side(share, *zip(*jobs, strict=True)), (len(GAMES), len(PLAYERS), len(cells)))
    table("Game", "Player", "Against full strength", *(f"Aim {aim}" for aim in AIMS), "Aim 0.5, with no `visits`")
    for game, player in np.ndindex(found.shape[:2]):
        row([*GAMES][game], [*PLAYERS][player], *found[game, player].tolist())
    for game, own in zip(GAMES, found, strict=True):
        misses = abs(own[own[:, 0] < 0.5, 1:-1] - AIMS)
        sentence(f"{game}: the mean miss is {misses.mean():.3f}, and the worst {misses.max():.3f}.")


if __name__ == "__main__":
    main(aims)
