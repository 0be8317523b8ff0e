#!/usr/bin/env python3
"""A chess engine that plays any other UCI engine's moves as well as you play yours. Add it to your chess GUI.

It needs `pip install chess`, which is under the GPL.
"""

import argparse
import itertools
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

import chess
import platformdirs

import evenmatch

SCALE, MATE = 300, 100_000
"""In centipawns."""
SHORTEST_GAME, LONGEST_TAKE_BACK = 10, 10
"""In plies."""


class Engine:
    """The engine that values the moves. It searches the position after each, so it needs no MultiPV."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        if any("OwnBook" in words for words in self.ask("uci", "uciok")):
            self.ask("setoption name OwnBook value false\nisready", "readyok")

    def ask(self, command: str, last: str) -> list[list[str]]:
        """The words of each line, up to the one that starts with `last`."""
        assert self.process.stdin
        assert self.process.stdout
        print(command, file=self.process.stdin)
        lines = []
        for line in self.process.stdout:
            lines.append(line.split())
            if line.startswith(last):
                return lines
        raise ValueError("the engine has stopped: does it speak UCI?")

    def new_game(self) -> None:
        """Or draws by the fifty-move rule in an earlier game would stay in its hash table, and hide a mate."""
        self.ask("ucinewgame\nisready", "readyok")

    def values(self, board: chess.Board, depth: int, seconds: float | None = None) -> list[dict[chess.Move, int]]:
        """The mover's lead after each move: by the whole search, and by its first ply. It goes deeper in an ending."""
        board, moves, leads = board.copy(stack=board.halfmove_clock), list(board.legal_moves), []
        limit = f"depth {depth + 8 * (len(board.piece_map()) <= 5)}"
        limit += "" if seconds is None else f" movetime {max(int(1000 * seconds / len(moves)), 1)}"
        position = " ".join(["position fen", board.root().fen(), "moves", *map(str, board.move_stack)])
        for move in moves:
            leads.append(self.leads(board, move, position, limit))
        return [dict(zip(moves, look, strict=True)) for look in zip(*leads, strict=True)]

    def leads(self, board: chess.Board, move: chess.Move, position: str, limit: str) -> tuple[int, int]:
        board.push(move)
        try:
            if (winner := outcome(board)) is not None:
                return (0, 0) if winner == 0.5 else (MATE, MATE)
            lines = self.ask(f"{position} {move}\ngo {limit}", "bestmove")
            if scores := [-centipawns(words) for words in lines if "score" in words[:-2] and words[1] != "string"]:
                return scores[-1], scores[0]
            # Some engines play a forced reply with no search.
            deep, shallow = self.leads(board, chess.Move.from_uci(lines[-1][1]), f"{position} {move}", limit)
            return -deep, -shallow
        finally:
            board.pop()

    def close(self) -> None:
        self.process.communicate("quit\n")


def centipawns(words: list[str]) -> int:
    unit, number = words[words.index("score") + 1 :][:2]
    return int(number) if unit == "cp" else (MATE if int(number) > 0 else -MATE) - 100 * int(number)


def outcome(board: chess.Board) -> float | None:
    """1 if the side that has just moved has won, a half for a draw, and None if the game goes on."""
    if board.is_checkmate():
        return 1
    drawn = board.is_stalemate() or board.is_insufficient_material() or board.is_fifty_moves()
    return 0.5 if drawn or board.is_repetition() else None


class Memory:
    """What is known of one player. It is saved after every move, since a GUI may end its engines with no warning."""

    def __init__(self, path: Path) -> None:
        self.path, known = path, json.loads(path.read_bytes()) if path.exists() else {}
        self.rival = evenmatch.restore(known["handicap"]) if known else evenmatch.handicap(scale=SCALE)
        self.ply, self.lead, self.over = known.get("game", (0, 0, False))

    def end_game(self) -> None:
        """UCI never tells a result, so the last lead decides. A short or level game that was left does not count."""
        if self.over or abs(self.lead) >= (SCALE if self.ply >= SHORTEST_GAME else MATE / 2):
            self.rival.finish(0.5 if abs(self.lead) < SCALE else float(self.lead < 0))
        self.ply, self.lead, self.over = 0, 0, False
        self.save()

    def save(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        new = self.path.with_suffix(f".{os.getpid()}")
        new.write_text(json.dumps({"handicap": self.rival.state(), "game": [self.ply, self.lead, self.over]}))
        new.replace(self.path)


def reply(engine: Engine, memory: Memory, board: chess.Board, depth: int, seconds: float | None) -> chess.Move:
    """Learn from the player's last move, and choose the next."""
    if memory.ply and (board.ply() <= 1 or board.ply() < memory.ply - LONGEST_TAKE_BACK):
        memory.end_game()
    if board.move_stack and (played := (before := board.copy()).pop()):
        deep, shallow = engine.values(before, depth, seconds)
        memory.rival.observe(deep, played, shallow=shallow)
    deep, shallow = engine.values(board, depth, seconds)
    (after := board.copy()).push(move := memory.rival.choose(deep, shallow=shallow))
    # The player may yet end a level game with a draw, which the engine will not be shown.
    drawing = after.halfmove_clock >= 99 or after.can_claim_threefold_repetition() or len(after.piece_map()) <= 4
    memory.ply, memory.lead, memory.over = after.ply(), deep[move], drawing or outcome(after) is not None
    memory.save()
    return move


def board_of(words: list[str]) -> chess.Board:
    """From the words of a `position` command."""
    end = words.index("moves") if "moves" in words else len(words)
    board = chess.Board(" ".join(words[2:end]) if "fen" in words else chess.STARTING_FEN)
    for move in words[end + 1 :]:
        board.push_uci(move)
    return board


def seconds_for(words: list[str], board: chess.Board) -> float | None:
    """For each of the two positions that are valued, from the words of a `go` command."""
    given, side = dict(itertools.pairwise(words)), "w" if board.turn else "b"
    if "movetime" in given:
        return int(given["movetime"]) / 2500
    clock = given.get(f"{side}time")
    return None if clock is None else int(clock) / 80_000 + min(int(given.get(f"{side}inc", 0)), int(clock)) / 4000


def serve(engine: Engine, folder: Path, options: dict[str, Any]) -> None:
    memory, board, held = None, chess.Board(), ""
    for words in filter(None, map(str.split, sys.stdin)):
        try:
            if words[0] == "uci":
                print("id name evenmatch\nid author evenmatch")
                print(f"option name Player type string default {options['player']}")
                print(f"option name PlayerWins type spin default {options['playerwins']} min 0 max 100")
                print(f"option name Depth type spin default {options['depth']} min 1 max 30\nuciok")
            elif words[0] == "isready":
                print("readyok")
            elif words[0] == "setoption" and len(words) > 4 and (name := words[2].lower()) in options:
                options[name], memory = type(options[name])(" ".join(words[4:])), None
            elif words[0] == "position":
                board = board_of(words)
            elif words[0] in ("stop", "ponderhit") and held:
                print(held)
                held = ""
            elif words[0] == "quit":
                return
            elif words[0] == "go" and ("infinite" in words or "ponder" in words or not any(board.legal_moves)):
                deep = engine.values(board, options["depth"])[0] if any(board.legal_moves) else {"0000": 0}
                held = f"bestmove {max(deep, key=deep.__getitem__)}"
                if "infinite" not in words and "ponder" not in words:
                    print(held)
                    held = ""
            elif words[0] in ("go", "ucinewgame"):
                memory = memory or Memory(folder / f"{quote(options['player'], safe='')}.json")
                if words[0] == "ucinewgame":
                    memory.end_game()
                    engine.new_game()
                    continue
                memory.rival.player_wins = options["playerwins"] / 100
                move = reply(engine, memory, board, options["depth"], seconds_for(words, board))
                if memory.rival.at_limit == "hardest":
                    print("info string You are beyond it at this depth.")
                print(f"info score cp {max(min(memory.lead, 30_000), -30_000)} pv {move}\nbestmove {move}")
        except (OSError, ValueError) as error:
            print(f"info string {error}")
            if words[0] == "go":
                sys.exit(f"uci.py: {error}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", type=Path, default=platformdirs.user_data_path("evenmatch") / "chess")
    parser.add_argument("engine", nargs=argparse.REMAINDER, help="its command: by default, stockfish")
    given = parser.parse_args()
    try:
        engine = Engine(given.engine or [shutil.which("stockfish") or "/usr/games/stockfish"])
    except (OSError, ValueError) as error:
        parser.error(f"cannot start the engine: {error}")
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    try:
        serve(engine, given.memory, {"player": "player", "playerwins": 50, "depth": 8})
    finally:
        engine.close()


if __name__ == "__main__":
    main()
