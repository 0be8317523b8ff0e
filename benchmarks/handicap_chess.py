"""The handicap in chess.

It needs `pip install chess` and the programs stockfish, gnuchess and hoichess. `people` needs the public data sets, in
../shared/data or the folder that DATA names.
"""

import contextlib
import random
import shutil
import sys
import tempfile
from collections.abc import Callable

import chess
import chess.engine
import numpy as np
import polars as pl
from results import DATA, ROOT, between, main, mean_with_error, row, sentence, table
from scipy import stats

import evenmatch

sys.path.append(str(ROOT / "examples"))
import uci

DEPTH, GAMES, NEWCOMERS, LONGEST = 4, 10, 5, 400
ENDINGS = {
    "rook": "8/8/8/4k3/8/8/8/R3K3 w - - 0 1",
    "queen": "8/8/8/4k3/8/8/8/3QK3 w - - 0 1",
    "two rooks": "8/8/3k4/8/8/8/8/R3K2R w - - 0 1",
    "rook and pawns against pawns": "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1",
}


def program(name: str) -> str:
    return shutil.which(name) or f"/usr/games/{name}"


class Handicapped:
    def __init__(self, engine: uci.Engine, seed: int) -> None:
        self.engine, self.rival = engine, evenmatch.handicap(scale=uci.SCALE, seed=seed)
        self.finish = self.rival.finish

    def observe(self, board: chess.Board, move: chess.Move) -> None:
        deep, shallow = self.engine.values(board, DEPTH)
        self.rival.observe(deep, move, shallow)

    def __call__(self, board: chess.Board) -> chess.Move:
        return self.rival.choose(*self.engine.values(board, DEPTH))


class SkillLevel:
    """The baseline: Stockfish's own, which `auto` turns between games. Its search is as deep as the handicap's."""

    def __init__(self, engine: uci.Engine, seed: int) -> None:
        self.engine, self.level = engine, evenmatch.controller("auto", band=(0.45, 0.55), levels=range(21))
        self.finish = self.level.tell

    def observe(self, board: chess.Board, move: chess.Move) -> None:
        pass

    def __call__(self, board: chess.Board) -> chess.Move:
        position = " ".join(["position fen", board.root().fen(), "moves", *map(str, board.move_stack)])
        command = f"setoption name Skill Level value {self.level.ask()}\n{position}\ngo depth {DEPTH + 1}"
        return chess.Move.from_uci(self.engine.ask(command, "bestmove")[-1][1])


def play(board: chess.Board, rival: Handicapped | SkillLevel, player: Callable, side: bool) -> float:
    """The result of the player, who has that `side`."""
    rival.engine.new_game()
    while (winner := uci.outcome(board)) is None and board.ply() < LONGEST:
        if board.turn == side:
            rival.observe(board, move := player(board))
        board.push(move if board.turn == side else rival(board))
    return float(board.turn != side) if winner == 1 else 0.5


def games() -> None:
    with tempfile.TemporaryDirectory() as folder:
        others = {
            "GNU Chess": chess.engine.SimpleEngine.popen_uci([program("gnuchess"), "--uci"], cwd=folder),
            "HoiChess": chess.engine.SimpleEngine.popen_xboard([program("hoichess"), "-x"], cwd=folder),
        }
        others["GNU Chess"].configure({"OwnBook": False})
        cases, found = [(name, depth) for name in others for depth in (1, 2, 4)], []
        for kind in (Handicapped, SkillLevel):
            engine = uci.Engine([program("stockfish")])
            for name, depth in cases:

                def player(board: chess.Board, name: str = name, depth: int = depth) -> chess.Move:
                    return others[name].play(board, chess.engine.Limit(time=5, depth=depth)).move

                results = np.zeros((NEWCOMERS, GAMES))
                for one in range(NEWCOMERS):
                    rival = kind(engine, one)
                    for number in range(GAMES):
                        results[one, number] = play(chess.Board(), rival, player, (one + number) % 2 == 0)
                        rival.finish(results[one, number])
                found.append(results)
            engine.close()
        for other in others.values():
            other.quit()
    ours, theirs = both = np.reshape(found, (2, len(cases), NEWCOMERS, GAMES))
    table("The player", "Their share against the handicap", "Draws", "Their share against Skill Level")
    for (name, depth), own, other in zip(cases, ours, theirs, strict=True):
        row(f"{name}, depth {depth}", mean_with_error(own.mean(1)), np.mean(own == 0.5), mean_with_error(other.mean(1)))
    misses = [f"{each.mean():.3f}, {each.max():.3f}" for each in abs(both.mean(axis=(2, 3)) - 0.5)]
    row("Mean miss, and the worst", misses[0], "", misses[1])


def endings() -> None:
    """The rival has first seen a player move at random and lose, so it is at its weakest. Stockfish defends."""
    with (
        contextlib.closing(uci.Engine([program("stockfish")])) as engine,
        chess.engine.SimpleEngine.popen_uci(program("stockfish")) as defender,
    ):
        table("Wins of five, with", *ENDINGS)
        for title, kind in ("The handicap", Handicapped), ("Skill Level", SkillLevel):
            won = dict.fromkeys(ENDINGS, 0)
            for seed in range(5):
                rival, board, rng = kind(engine, seed), chess.Board(), random.Random(seed)
                while board.ply() < 30 and not board.is_game_over():
                    rival.observe(board, move := rng.choice([*board.legal_moves]))
                    board.push(move)
                for _ in range(5):
                    rival.finish(0)
                for name, fen in ENDINGS.items():
                    limit = chess.engine.Limit(depth=10)
                    result = play(chess.Board(fen), rival, lambda b, limit=limit: defender.play(b, limit).move, False)
                    won[name] += result == 0
                    rival.finish(result)
            row(title, *won.values())


def _loss(values: dict, move: chess.Move) -> float:
    """In the data set's own terms."""
    best, played = (0.5 + 0.5 * np.tanh(0.00184 * lead) for lead in (max(values.values()), values[move]))
    return best - played


def people() -> None:
    """Each person's moves of one game are observed. The handicap then chooses in those same positions."""
    rows, losses = [], []
    with contextlib.closing(uci.Engine([program("stockfish")])) as engine:
        for moves in pl.read_csv(DATA / "chess-games/moves.csv.gz").partition_by("game"):
            board, seen = chess.Board(), ([], [])
            for move in map(board.parse_uci, moves["move"]):
                seen[not board.turn].append((*engine.values(board, DEPTH), move))
                board.push(move)
            for own, rating in zip(seen, moves["rating"][:2], strict=False):  # in a few games, Black never moved
                rival = evenmatch.handicap(scale=uci.SCALE, seed=len(rows))
                for deep, shallow, move in own:
                    rival.observe(deep, move, shallow)
                rival.finish(0.5)
                rows.append((rating, rival.skill))
                losses.append([(_loss(d, move), _loss(d, rival.choose(d, s))) for d, s, move in own])
    rating, skill = np.transpose(rows)
    found = stats.pearsonr(rating, skill)
    sentence(
        f"Over {len(rows)} people, the skill that it infers correlates with their rating by {found.statistic:.2f} "
        f"({between(found.confidence_interval(), 2)})."
    )
    table("Third, by inferred skill", "Mean rating", "Mean loss", "Moves that lose 0.05 or more", "0.15 or more")
    for third in np.array_split(np.argsort(skill), 3):
        made = np.concatenate([losses[one] for one in third])
        large = ("{:.1%}, {:.1%}".format(*(made >= size).mean(0)) for size in (0.05, 0.15))
        row(skill[third].mean(), f"{rating[third].mean():,.0f}", "{:.3f}, {:.3f}".format(*made.mean(0)), *large)


if __name__ == "__main__":
    main(games, endings, people)
