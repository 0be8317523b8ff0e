"""Simulated Connect Four players, for judging. They share no code with the example or with training.

A board is an array [6, 7], top row first: 1 for the mover's discs, −1 for the other side's, and 0 for none.
"""

import numpy as np
from numba import njit

LINES = np.array(
    [
        [(row + i * down) * 7 + column + i * across for i in range(4)]
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        for row in range(6 - 3 * down)
        for column in range(7)
        if 0 <= column + 3 * across < 7
    ]
)


@njit
def seed(number):
    np.random.seed(number)  # noqa: NPY002 - numba's own generator


@njit
def anywhere(board):
    column = int(7 * chance())
    while board[0, column]:
        column = int(7 * chance())
    return column


@njit
def chance():
    return np.random.random()  # noqa: NPY002


@njit
def place(board, column, side):
    """Drop a disc. Gives its row, and the longest line through it."""
    row, longest = 5, 0
    while board[row, column]:
        row -= 1
    board[row, column] = side
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        length = 1
        for way in (1, -1):
            r, c = row + way * down, column + way * across
            while 0 <= r < 6 and 0 <= c < 7 and board[r, c] == side:
                r, c, length = r + way * down, c + way * across, length + 1
        longest = max(longest, length)
    return row, longest


@njit
def lines(board, side):
    """The longest line that `side` would make in each column, or 0 if it is full."""
    found = np.zeros(7)
    for column in range(7):
        if not board[0, column]:
            row, found[column] = place(board, column, side)
            board[row, column] = 0
    return found


@njit
def judge(board, side):
    """Each line that only one side has discs in counts for it, by the square of their number."""
    cells, total = board.ravel(), 0
    for a, b, c, d in LINES:
        net = cells[a] + cells[b] + cells[c] + cells[d]
        if abs(net) == abs(cells[a]) + abs(cells[b]) + abs(cells[c]) + abs(cells[d]):
            total += net * abs(net)
    return float(side * total)


@njit("f8(i8[:, ::1], i8, i8, i8, f8, f8)")
def worth(board, column, side, plies, least, most):
    row, longest = place(board, column, side)
    if longest >= 4:
        found = 1000.0 + plies
    elif board[0].all():
        found = 0.0
    elif plies == 1:
        found = judge(board, side)
    else:
        found = most
        for reply in (3, 4, 2, 5, 1, 6, 0):
            if found > least and not board[0, reply]:
                found = min(found, -worth(board, reply, -side, plies - 1, -found, -least))
    board[row, column] = 0
    return found


@njit
def searcher(board, plies, noise):
    found = np.full(7, -np.inf)
    for column in range(7):
        if not board[0, column]:
            found[column] = worth(board, column, 1, plies, -1e4, 1e4) + noise * chance()
    return found.argmax()


@njit
def playout(board, side):
    """The winner, after random moves."""
    while not board[0].all():
        if place(board, anywhere(board), side)[1] >= 4:
            return side
        side = -side
    return 0


@njit
def flat(board, each):
    found = np.full(7, -np.inf)
    for column in range(7):
        if not board[0, column]:
            found[column] = chance()
            for _ in range(each):
                after = board.copy()
                found[column] += 1 if place(after, column, 1)[1] >= 4 else playout(after, -1)
    return found.argmax()


@njit
def uct(board, playouts):
    children, visits, gains = np.zeros((playouts + 1, 7), np.int64), np.zeros(playouts + 1), np.zeros(playouts + 1)
    for new in range(1, playouts + 1):
        now, path, winner = board.copy(), [0], 0
        while not winner and path[-1] != new and not now[0].all():
            node, side, best, chosen = path[-1], 1 if len(path) % 2 else -1, -np.inf, 0
            for column in range(7):
                if not now[0, column]:
                    child = children[node, column]
                    bound = 100 + chance()
                    if child:
                        bound = gains[child] / visits[child] + 1.5 * np.sqrt(np.log(visits[node]) / visits[child])
                    if bound > best:
                        best, chosen = bound, column
            children[node, chosen] = children[node, chosen] or new
            path.append(children[node, chosen])
            winner = side * (place(now, chosen, side)[1] >= 4)
        winner = winner or playout(now, 1 if len(path) % 2 else -1)
        for depth, node in enumerate(path):
            visits[node] += 1
            gains[node] += winner if depth % 2 else -winner
    return np.where(children[0] > 0, visits[children[0]], -1).argmax()


def nearly_random(board):
    """Sees half of its wins."""
    own = lines(board, 1)
    return own.argmax() if own.max() >= 4 and chance() < 0.5 else anywhere(board)


def builder(board):
    """Makes its longest line, and sees seven threats in ten."""
    own, theirs = lines(board, 1), lines(board, -1)
    if own.max() < 4 <= theirs.max() and chance() < 0.7:
        return theirs.argmax()
    return np.argmax([length and length + chance() for length in own])


PLAYERS = {
    "Nearly random": nearly_random,
    "Builds lines": builder,
    "Search, 2 plies": lambda board: searcher(board, 2, 4.0),
    "Search, 3 plies, noisy": lambda board: searcher(board, 3, 15.0),
    "Search, 4 plies, noisy": lambda board: searcher(board, 4, 10.0),
    "Search, 5 plies": lambda board: searcher(board, 5, 4.0),
    "Monte Carlo, 10 playouts a move": lambda board: flat(board, 10),
    "UCT, 50 playouts": lambda board: uct(board, 50),
    "UCT, 150 playouts": lambda board: uct(board, 150),
    "UCT, 600 playouts": lambda board: uct(board, 600),
}
