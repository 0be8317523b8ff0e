"""Simulated players for judging alone. They see a `View`, as a user's class does, and use no training script."""

from evenmatch.games.fight.held_out.habits import HABITS
from evenmatch.games.fight.held_out.people import PEOPLE, STYLES

PLAYERS = PEOPLE | STYLES | HABITS
"""Each is made for one round, from that round's seed."""

__all__ = ["HABITS", "PEOPLE", "PLAYERS", "STYLES"]
