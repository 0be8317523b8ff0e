"""Playing a batch of whole rounds in NumPy, and recording them."""

from typing import NamedTuple

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.games.fight import rules
from evenmatch.games.fight.sides import Side


class Round(NamedTuple):
    """One round from the opponent's side: arrays [ticks], each as it stood after that tick."""

    lead: Array
    move: Array
    age: Array
    quiet: Array
    knockout: bool


def play(opponent: Side, player: Side, rounds: int, stamina: bool = False) -> list[Round]:
    fight = rules.start(rounds, stamina)
    ticks, knockouts = np.zeros(rounds, int), np.zeros(rounds, bool)
    record = []
    while (live := ~fight.over).any():
        fight = rules.step(fight, opponent(fight), player(fight.swapped))
        ticks += live
        knockouts |= live & fight.knockout
        record.append([fight.lead, fight.own.move, fight.own.age, fight.own.quiet])
    by_round = np.array(record, np.int16).T
    return [Round._make([*by_round[i, :, : ticks[i]], bool(knockouts[i])]) for i in range(rounds)]
