#!/usr/bin/env python3
"""A chess engine that plays any other UCI engine's moves as well as you play yours. Add it to your chess GUI.

It needs `pip install chess`, which is under the GPL.
"""

import argparse
import contextlib
import itertools
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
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
SPINS = {"PlayerWins": (50, 0, 100), "Depth": (8, 1, 30), "Move Overhead": (30, 0, 5000)}
"""The default, least and greatest value of each option that is a number."""
PASSED_ON = ("Threads", "Hash", "SyzygyPath", "UCI_ShowWDL")
"""The options of the engine inside that a GUI may set. lichess-bot sets them all by default."""
COMMANDS = (
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
)
LIMITS = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")


class Engine:
    """The engine that values the moves. It searches the position after each, so it needs no MultiPV."""

    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.hurried, self.nodes, self.writing = False, 0, threading.RLock()
        self.options = {
            words[2]: " ".join(words) for words in self.ask("uci", "uciok") if words[:2] == ["option", "name"]
        }
        if "OwnBook" in self.options:
            self.ask("setoption name OwnBook value false\nisready", "readyok")

    def send(self, command: str) -> None:
        assert self.process.stdin
        with self.writing:
            self.process.stdin.write(f"{command}\n")

    def hurry(self) -> None:
        """From any thread: end the search that is under way, and give each move that is left only one ply."""
        with self.writing, contextlib.suppress(OSError):
            self.hurried = True
            self.send("stop")

    def ask(self, command: str, last: str) -> list[list[str]]:
        """Send a command, and give the words of each line of the answer, up to the one that starts with `last`."""
        self.send(command)
        return self.read(last)

    def read(self, last: str) -> list[list[str]]:
        assert self.process.stdout
        lines = []
        for line in self.process.stdout:
            lines.append(line.split())
            if line.startswith(last):
                return lines
        raise ValueError("the engine has stopped: does it speak UCI?")

    def new_game(self) -> None:
        """Or draws by the fifty-move rule in an earlier game would stay in its hash table, and hide a mate."""
        self.ask("ucinewgame\nisready", "readyok")

    def values(
        self,
        board: chess.Board,
        depth: int,
        limits: dict[str, int] | None = None,
        only: Sequence[chess.Move] = (),
        report: Callable[[int, chess.Move], None] = lambda number, move: None,
    ) -> list[dict[chess.Move, int]]:
        """The mover's lead after each move, or after `only` some: by the whole search, and by its first ply.

        Of the `limits`, the moves share "nodes" and "movetime", and "depth" counts the move itself.
        """
        board, moves, leads = board.copy(stack=board.halfmove_clock), list(only or board.legal_moves), []
        limits = limits or {}
        limit = f"depth {max(plies(board, depth, limits) - 1, 1)}"
        limit += "".join(
            f" {name} {max(limits[name] // len(moves), 1)}" for name in ("nodes", "movetime") if name in limits
        )
        position = " ".join(["position fen", board.root().fen(), "moves", *map(str, board.move_stack)])
        for number, move in enumerate(moves, 1):
            report(number, move)
            leads.append(self.leads(board, move, position, limit))
        return [dict(zip(moves, look, strict=True)) for look in zip(*leads, strict=True)]

    def leads(self, board: chess.Board, move: chess.Move, position: str, limit: str) -> tuple[int, int]:
        board.push(move)
        try:
            if (winner := outcome(board)) is not None:
                return (0, 0) if winner == 0.5 else (MATE, MATE)
            with self.writing:
                self.send(f"{position} {move}\ngo {'depth 1' if self.hurried else limit}")
            lines = self.read("bestmove")
            self.nodes += max((numbers(words, ["nodes"]).get("nodes", 0) for words in lines), default=0)
            if scores := [-centipawns(words) for words in lines if "score" in words[:-2] and words[1] != "string"]:
                return scores[-1], scores[0]
            # Some engines play a forced reply with no search.
            deep, shallow = self.leads(board, chess.Move.from_uci(lines[-1][1]), f"{position} {move}", limit)
            return -deep, -shallow
        finally:
            board.pop()

    def close(self) -> None:
        self.process.communicate("quit\n")


def plies(board: chess.Board, depth: int, limits: dict[str, int]) -> int:
    """How far to look: as far as the GUI says; or else the move and `depth` more, and further in an ending."""
    return limits.get("depth", 1 + depth + 8 * (len(board.piece_map()) <= 5))


def numbers(words: list[str], names: Sequence[str]) -> dict[str, int]:
    """The whole number that follows each of the `names` among the words."""
    pairs = itertools.pairwise(words)
    return {name: int(number) for name, number in pairs if name in names and number.removeprefix("-").isdecimal()}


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

    def __init__(self, folder: Path, player: str) -> None:
        self.path = folder / f"{quote(player, safe='')}.json"
        known = json.loads(self.path.read_bytes()) if self.path.exists() else {}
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


def say(line: str) -> None:
    """In one write, since two threads speak."""
    print(f"{line}\n", end="", flush=True)


def board_of(words: list[str]) -> chess.Board:
    """From the words of a `position` command."""
    end = words.index("moves") if "moves" in words else len(words)
    if "fen" not in words and "startpos" not in words:
        raise ValueError("a position needs startpos or fen")
    fen = " ".join(words[words.index("fen") + 1 : end]) if "fen" in words else chess.STARTING_FEN
    board = chess.Board(chess.Board(fen).fen())  # That drops castling rights which the pieces rule out.
    for move in words[end + 1 :]:
        if not board.push_uci(move):  # Many engines stop reading at a null move.
            board = chess.Board(board.fen())
    if not (board.is_valid() and board.root().is_valid()):
        raise ValueError(f"this position cannot arise in chess: {fen}")
    return board


def milliseconds_for(given: dict[str, int], board: chess.Board, overhead: int) -> int | None:
    """The most that one move may take, from the numbers of a `go` command."""
    side, allowed = "w" if board.turn else "b", [given["movetime"] - overhead] if "movetime" in given else []
    if f"{side}time" in given:
        clock, moves_left = given[f"{side}time"] - overhead, min(max(given.get("movestogo", 30), 1), 30)
        allowed.append(min(clock // moves_left + given.get(f"{side}inc", 0) // 2, clock // 2))
    return min(allowed, default=None)


def score_of(lead: int) -> str:
    """As `info` writes it. It undoes `centipawns`, for the side that has just moved."""
    to_mate = (MATE - abs(lead)) // 100
    return f"cp {lead}" if abs(lead) < MATE / 2 else f"mate {to_mate + 1 if lead > 0 else -to_mate}"


class Search(threading.Thread):
    """One `go` command, which ends in one `bestmove`. Meanwhile the main thread goes on reading the GUI."""

    def __init__(
        self, engine: Engine, board: chess.Board | None, words: list[str], options: dict[str, Any], folder: Path
    ) -> None:
        super().__init__(daemon=True)
        self.engine, self.board, self.words, self.options, self.folder = engine, board, words, dict(options), folder
        self.released = threading.Event()
        """`go ponder` and `go infinite` may not answer until this is set."""
        if "ponder" not in words and "infinite" not in words:
            self.released.set()
        self.analyses = "infinite" in words or "mate" in words
        """An analysis is at full strength, and is no part of a game."""
        engine.hurried, engine.nodes = False, 0

    def stop(self) -> None:
        if self.is_alive():
            self.analyses |= not self.released.is_set()  # The player did not make the move that it pondered on.
            self.engine.hurry()
            self.released.set()

    def finish(self) -> None:
        """Wait for it to end, unless it never would."""
        if not self.released.is_set():
            self.stop()
        self.join()

    def run(self) -> None:
        if "ponder" in self.words:
            self.released.wait()
        try:
            move = self.best_move()
        except (OSError, ValueError) as error:
            say(f"info string {error}")
            move = chess.Move.null()
        self.released.wait()
        say(f"bestmove {move}")

    def best_move(self) -> chess.Move:
        if (board := self.board) is None or not any(board.legal_moves):
            raise ValueError("the last position was refused" if board is None else "there is no legal move")
        given, began = numbers(self.words, LIMITS), time.monotonic()
        depth = self.options["Depth"] + 2 * max(given.get("mate", 0), 0)
        limits = {"depth": max(given["depth"], 1)} if "depth" in given else {}
        # Two positions are valued: the player's last, and this one. A fifth of the time is kept in hand.
        limits |= {"nodes": given["nodes"] // (1 if self.analyses else 2)} if "nodes" in given else {}
        if (allowed := milliseconds_for(given, board, self.options["Move Overhead"])) is not None:
            limits["movetime"] = 2 * allowed // 5
        only = [move for move in board.legal_moves if "searchmoves" in self.words and move.uci() in self.words]
        deep, shallow = self.engine.values(board, depth, limits, only, self.report)
        move = max(deep, key=deep.__getitem__) if self.analyses else self.reply(board, deep, shallow, limits)
        searched = 1 if self.engine.hurried else plies(board, depth, limits)
        spent = f"nodes {self.engine.nodes} time {int(1000 * (time.monotonic() - began))}"
        say(f"info depth {searched} score {score_of(deep[move])} {spent} pv {move}")
        return move

    def report(self, number: int, move: chess.Move) -> None:
        say(f"info currmove {move} currmovenumber {number} nodes {self.engine.nodes}")

    def reply(
        self, board: chess.Board, deep: dict[chess.Move, int], shallow: dict[chess.Move, int], limits: dict[str, int]
    ) -> chess.Move:
        """Learn from the player's last move, and choose the next."""
        memory = Memory(self.folder, self.options["Player"])
        memory.rival.player_wins = self.options["PlayerWins"] / 100
        if memory.ply and (board.ply() <= 1 or board.ply() < memory.ply - LONGEST_TAKE_BACK):
            memory.end_game()
        if board.move_stack and not self.engine.hurried:
            played = (before := board.copy()).pop()
            theirs, quick = self.engine.values(before, self.options["Depth"], limits)
            if not self.engine.hurried:  # Or some of their moves would be valued less deeply than others.
                memory.rival.observe(theirs, played, shallow=quick)
        (after := board.copy()).push(move := memory.rival.choose(deep, shallow=shallow))
        # The player may yet end a level game with a draw, which the engine will not be shown.
        drawing = after.halfmove_clock >= 99 or after.can_claim_threefold_repetition() or len(after.piece_map()) <= 4
        memory.ply, memory.lead, memory.over = after.ply(), deep[move], drawing or outcome(after) is not None
        memory.save()
        if memory.rival.at_limit == "hardest":
            say("info string You are beyond it at this depth.")
        return move


def identify(engine: Engine) -> None:
    say("id name evenmatch\nid author evenmatch\noption name Player type string default player")
    for name, (default, least, most) in SPINS.items():
        say(f"option name {name} type spin default {default} min {least} max {most}")
    say("\n".join([*(engine.options[name] for name in PASSED_ON if name in engine.options), "uciok"]))


def set_option(words: list[str], engine: Engine, options: dict[str, Any]) -> None:
    given, _, value = " ".join(words[2:]).partition(" value ")
    name = {known.lower(): known for known in (*options, *PASSED_ON)}.get(given.lower())
    if name in SPINS:
        _, least, most = SPINS[name]
        if not (value.isdecimal() and least <= int(value) <= most):
            raise ValueError(f"{name} is a whole number from {least} to {most}, not {value!r}")
        options[name] = int(value)
    elif name == "Player":
        options[name] = value
    elif name in PASSED_ON:
        engine.ask(f"setoption name {name} value {value}\nisready", "readyok")


def serve(engine: Engine, folder: Path) -> None:
    """Answer the GUI until it says `quit`. As the protocol asks, words that mean nothing are skipped."""
    options: dict[str, Any] = {"Player": "player"} | {name: default for name, (default, *_) in SPINS.items()}
    board: chess.Board | None = chess.Board()
    search = None
    for line in sys.stdin:
        words = list(itertools.dropwhile(lambda word: word not in COMMANDS, line.split())) or [""]
        if search and words[0] in ("stop", "quit"):
            search.stop()
        if search and words[0] in ("setoption", "ucinewgame", "go"):
            search.finish()
        try:
            match words[0]:
                case "uci":
                    identify(engine)
                case "isready":
                    say("readyok")
                case "setoption":
                    set_option(words, engine, options)
                case "ucinewgame":
                    engine.new_game()
                    Memory(folder, options["Player"]).end_game()
                case "position":
                    board = None
                    board = board_of(words)
                case "go":
                    (search := Search(engine, board, words, options, folder)).start()
                case "ponderhit" if search and "infinite" not in search.words:
                    search.released.set()
                case "quit":
                    break
        except (OSError, ValueError) as error:
            say(f"info string {error}")
    if search:
        search.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memory", type=Path, default=platformdirs.user_data_path("evenmatch") / "chess")
    parser.add_argument("engine", nargs=argparse.REMAINDER, help="its command: by default, stockfish")
    given = parser.parse_args()
    try:
        engine = Engine(given.engine or [shutil.which("stockfish") or "/usr/games/stockfish"])
    except (OSError, ValueError) as error:
        parser.error(f"cannot start the engine: {error}")
    sys.stdin.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        serve(engine, given.memory)
    finally:
        engine.close()


if __name__ == "__main__":
    main()
