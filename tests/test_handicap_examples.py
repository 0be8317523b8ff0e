"""Connect Four and the chess engine, run as their users would."""

import importlib
import json
import random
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

    board, limit = chess.Board("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"), chess.engine.Limit(depth=8)
    with (
        chess.engine.SimpleEngine.popen_uci([*UCI, "--memory", str(tmp_path), program("stockfish")]) as engine,
        chess.engine.SimpleEngine.popen_uci(program("stockfish")) as defender,
    ):
        engine.configure({"PlayerWins": 70})
        while not board.is_game_over():
            board.push((engine if board.turn else defender).play(board, limit).move)
    assert board.result() == "1-0"
