"""Connect Four in the terminal, against a small search with a handicap. Run: python connect_four.py"""

import argparse
import contextlib
import itertools
import json
from pathlib import Path
from typing import Any

import evenmatch

# Each side's discs are the bits of a number. A column takes seven bits, from the bottom up, and the last stays empty.
BOTTOM = sum(1 << 7 * column for column in range(7))
BOARD = BOTTOM * 0b111111
MIDDLES = (0b111111 << 21, 0b011110 * (BOTTOM >> 28 << 14), 0b001100 * (BOTTOM >> 14 << 7), 0b011110 << 21)
"""The more of these a cell is in, the more lines run through it."""
WIN, DEEP, SHALLOW = 1000, 6, 2
SCALE = 20
"""A guess at the lead that wins three games in four."""


def count(cells: int) -> int:
    found = 0
    while cells:
        cells, found = cells & cells - 1, found + 1
    return found


def threats(own: int, other: int) -> int:
    """The empty cells that would give `own` four in a row."""
    cells = own << 1 & own << 2 & own << 3
    for step in (6, 7, 8):
        cells |= own << step & own << 2 * step & (own << 3 * step | own >> step)
        cells |= own >> step & own >> 2 * step & (own >> 3 * step | own << step)
    return cells & BOARD & ~(own | other)


def drop(own: int, other: int, column: int) -> int:
    """The cell in which a disc would land, or 0 if the column is full."""
    return (own | other) + BOTTOM & 0b111111 << 7 * column


def search(own: int, other: int, depth: int, alpha: int, beta: int) -> int:
    """Negamax with alpha-beta pruning: the lead of the side to move. A sooner win is worth more."""
    playable = (own | other) + BOTTOM & BOARD
    if not playable:
        return 0
    if depth and threats(own, other) & playable:
        return WIN + depth
    if depth <= 1:
        lead = 5 * (count(threats(own, other)) - count(threats(other, own)))
        for cells in MIDDLES:
            lead += count(own & cells) - count(other & cells)
        return lead
    for column in (3, 2, 4, 1, 5, 0, 6):
        if alpha < beta and drop(own, other, column):
            alpha = max(alpha, -search(other, own | drop(own, other, column), depth - 1, -beta, -alpha))
    return alpha


def values(own: int, other: int, depth: int) -> dict[int, int]:
    """For each column that has room: the mover's lead after playing it."""
    cells, winning = {column: drop(own, other, column) for column in range(7)}, threats(own, other)
    return {
        column: WIN + depth if cell & winning else -search(other, own | cell, depth - 1, -2 * WIN, 2 * WIN)
        for column, cell in cells.items()
        if cell
    }


def show(you: int, it: int) -> None:
    for row in range(5, -1, -1):
        print(*("X" if you >> bit & 1 else "O" if it >> bit & 1 else "." for bit in range(row, 49, 7)))
    print(*range(1, 8))


def ask(columns: dict[int, int]) -> int:
    named = {str(column + 1): column for column in columns}
    while (answer := input("Your move: ").strip()) not in named:
        print("Type one of", *named)
    return named[answer]


def play(rival: Any, you_begin: bool) -> float:
    """One game. Gives your result."""
    you, it, your_turn = 0, 0, you_begin
    while you | it != BOARD:
        own, other = (you, it) if your_turn else (it, you)
        deep, shallow = values(own, other, DEEP), values(own, other, SHALLOW)
        if your_turn:
            show(you, it)
            rival.observe(deep, column := ask(deep), shallow=shallow)
        else:
            column = rival.choose(deep, shallow=shallow)
            print("It plays", column + 1)
        cell = drop(own, other, column)
        you, it = (you | cell, it) if your_turn else (you, it | cell)
        if cell & threats(own, other):
            show(you, it)
            return float(your_turn)
        your_turn = not your_turn
    show(you, it)
    return 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player-wins", type=float, help="your share of the games: at first 0.5")
    parser.add_argument("--memory", type=Path, help="a JSON file in which it remembers you")
    given = parser.parse_args()
    try:
        known = given.memory and given.memory.exists()
        rival = evenmatch.restore(json.loads(given.memory.read_bytes())) if known else evenmatch.handicap(scale=SCALE)
        if given.player_wins is not None:
            rival.player_wins = given.player_wins
    except ValueError as error:
        parser.error(str(error))
    print("You are X. Ctrl+C quits.")
    for game in itertools.count():
        rival.finish(result := play(rival, you_begin=game % 2 == 0))
        if given.memory:
            given.memory.write_text(json.dumps(rival.state()))
        print({1: "You win.", 0.5: "A draw.", 0: "You lose."}[result], "A new game:\n")
        if rival.at_limit == "hardest":
            print("You are beyond its search. Raise DEEP.")


if __name__ == "__main__":
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        main()
