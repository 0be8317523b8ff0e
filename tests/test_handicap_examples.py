"""Connect Four and the chess engine, run as their users would."""

import importlib
import json
import random
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from needs import ROOT, require

UCI = [sys.executable, str(ROOT / "examples/uci.py")]


@pytest.fixture
def example(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    return importlib.import_module


def program(name):
    return require(shutil.which(name) or shutil.which(name, path="/usr/games"), name)


@pytest.mark.extras
def test_connect_fours_search_finds_the_wins_that_another_finds(example):
    import four_players

    search, rng, decided = example("connect_four"), random.Random(0), 0
    bits = np.array([[1 << 7 * column + 5 - row for column in range(7)] for row in range(6)])
    for _ in range(20):
        board, longest = np.zeros((6, 7), int), 0
        while longest < 4 and not board[0].all():
            found = search.values(int(bits[board > 0].sum()), int(bits[board < 0].sum()), 4)
            other = {column: four_players.worth(board, column, 1, 4, -1e4, 1e4) for column in found}
            assert [int(value / 1000) for value in found.values()] == [int(value / 1000) for value in other.values()]
            decided += any(abs(value) > 1000 for value in found.values())
            longest, board = four_players.place(board, rng.choice([*found]), 1)[1], -board
    assert decided > 50


def test_connect_four_plays_to_the_end_and_remembers(tmp_path):
    command = [sys.executable, ROOT / "examples/connect_four.py", "--memory", tmp_path / "me.json"]
    typed = "\n".join(["x", "", *"1234567" * 4])
    done = subprocess.run([*command, "--player-wins=0"], input=typed, capture_output=True, text=True, check=True)
    assert "Type one of 1 2 3 4 5 6 7" in done.stdout
    assert "You lose." in done.stdout
    assert json.loads((tmp_path / "me.json").read_text())["record"]["observed"] >= 4
    (tmp_path / "me.json").write_text("{")
    assert subprocess.run(command, capture_output=True).returncode == 2


@pytest.mark.extras
@pytest.mark.parametrize("inner", [["stockfish"], ["gnuchess", "--uci"]])
def test_a_gui_plays_the_chess_engine_which_remembers_each_player(inner, tmp_path):
    import chess.engine

    command, board = [*UCI, "--memory", str(tmp_path), program(inner[0]), *inner[1:]], chess.Board()
    with chess.engine.SimpleEngine.popen_uci(command, cwd=tmp_path) as engine:
        engine.configure({"Player": "../Zoë B", "Depth": 2, "PlayerWins": 0})
        for move in ("f2f3", "e7e5", "g2g4"):
            board.push_uci(move)
        assert engine.play(board, chess.engine.Limit(white_clock=60, black_clock=60)).move.uci() == "d8h4"
        with engine.analysis(board) as analysis:
            analysis.stop()
            assert analysis.wait().move.uci() == "d8h4"
        engine.quit()  # GNU Chess would spin for ever if its input merely closed.
    with chess.engine.SimpleEngine.popen_uci(command, cwd=tmp_path) as engine:
        engine.configure({"Player": "../Zoë B", "Depth": 2})
        assert engine.play(chess.Board(), chess.engine.Limit(time=1)).move in chess.Board().legal_moves
        engine.quit()
    (path,) = tmp_path.glob("*.json")
    known = json.loads(path.read_text())["handicap"]
    assert (known["record"]["observed"], known["record"]["lost"] > 0, known["player_wins"]) == (1, True, 0.5)
    assert known["record"]["settled"] is not None


@pytest.mark.extras
def test_the_chess_engine_mates_with_a_rook(tmp_path):
    import chess.engine

    board, limits = chess.Board("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"), (chess.engine.Limit(depth=8), chess.engine.Limit())
    with (
        chess.engine.SimpleEngine.popen_uci([*UCI, "--memory", str(tmp_path), program("stockfish")]) as engine,
        chess.engine.SimpleEngine.popen_uci(program("stockfish")) as defender,
    ):
        engine.configure({"PlayerWins": 70})
        while not board.is_game_over():
            board.push((engine if board.turn else defender).play(board, limits[board.turn]).move)
    assert board.result() == "1-0"


@pytest.fixture
def gui(tmp_path):
    """Sends lines to the chess engine, and gives what it says up to a line that starts with `last`."""
    command = [*UCI, "--memory", str(tmp_path), program("stockfish")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:

        def talk(lines, last):
            print(lines, file=process.stdin)
            said = [process.stdout.readline()]
            while said[-1] and not said[-1].startswith(last):
                said.append(process.stdout.readline())
            return "".join(said)

        yield talk
        process.communicate("go depth 60\nquit\n", timeout=60)
    assert process.returncode == 0


@pytest.mark.extras
@pytest.mark.parametrize("go", ["go depth 60", "go infinite", "go ponder"])
def test_the_chess_engine_listens_while_it_searches(gui, go):
    assert "bestmove" not in gui(f"position startpos moves e2e4\n{go}\njoho isready", "readyok")
    assert re.search(r"info depth \d+ score cp -?\d+ nodes \d+ time \d+ pv (\w+)\nbestmove \1", gui("stop", "bestmove"))
    assert gui("stop\nisready", "readyok") == "readyok\n"


@pytest.mark.extras
def test_the_chess_engine_does_not_move_in_a_position_that_it_refused(gui):
    for position in ("startpos moves e2e5", "fen 8/8/8/8/8/8/8/R3K3 w - - 0 1", "fen nonsense", "moves e2e4"):
        assert gui(f"position startpos\nposition {position}\ngo depth 1", "bestmove").endswith("bestmove 0000\n")
    assert "from 0 to 100" in gui("setoption name playerwins value 500\nisready", "readyok")
    assert re.search(r"bestmove [a-h][78]", gui("position startpos moves 0000\ngo depth 1", "bestmove"))


@pytest.mark.extras
def test_the_chess_engine_learns_from_a_pondered_move_only_if_it_is_played(gui, tmp_path):
    gui("position startpos moves e2e4\ngo ponder depth 2\nstop", "bestmove")
    assert not list(tmp_path.iterdir())
    gui("go ponder depth 2\nponderhit", "bestmove")
    assert json.loads((tmp_path / "player.json").read_text())["handicap"]["record"]["observed"] == 1


@pytest.mark.extras
def test_the_chess_engine_keeps_to_a_guis_limits(tmp_path):
    import chess.engine

    board, edges = chess.Board(), [chess.Move.from_uci(move) for move in ("a2a3", "h2h4")]
    with chess.engine.SimpleEngine.popen_uci([*UCI, "--memory", str(tmp_path), program("stockfish")]) as engine:
        engine.configure({"Move Overhead": 100, "Threads": 1, "Hash": 16, "UCI_ShowWDL": True})
        shallow, usual = (engine.analyse(board, chess.engine.Limit(depth=depth)) for depth in (3, None))
        assert (shallow["depth"], 10 * shallow["nodes"] < usual["nodes"]) == (3, True)
        assert engine.analyse(board, chess.engine.Limit(nodes=4000, depth=60))["nodes"] <= 4000
        assert engine.play(board, chess.engine.Limit(depth=3), root_moves=edges).move in edges
        assert engine.play(board, chess.engine.Limit(time=0.2, depth=60)).move in board.legal_moves
        found = engine.analyse(chess.Board("k7/8/2K5/8/8/8/8/7R w - - 0 1"), chess.engine.Limit(mate=2))
        assert found["score"].white() == chess.engine.Mate(2)


@pytest.mark.extras
def test_the_chess_engine_keeps_its_overhead_and_most_of_its_clock(example):
    uci = example("uci")
    black = uci.board_of(["position", "startpos", "moves", "e2e4"])
    assert uci.milliseconds_for({"movetime": 1000}, black, 100) == 900
    assert uci.milliseconds_for({"wtime": 9, "btime": 3100, "binc": 200}, black, 100) == 200
    assert uci.milliseconds_for({"btime": 3100, "binc": 9000, "movestogo": 1}, black, 100) == 1500
