"""The memory game of Rahimi et al. (2023): see the targets for 2 s, then click them."""

from evenmatch.games.recall.boards import Board, board
from evenmatch.games.recall.grid import Features, features

__all__ = ["Board", "Features", "board", "features"]
