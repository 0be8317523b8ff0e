"""The players who are kept for judging, against what the rules say must happen."""

import ast
import functools
from pathlib import Path

import fights
import numpy as np
import pytest

from evenmatch.games.fight import held_out, versions
from evenmatch.games.fight.players import ViewFighter
from evenmatch.games.fight.rules import FORWARD, IDLE, KICK, PUNCH


def stands(fight):
    return 0 * fight.tick + IDLE


def chases(attack, reach):
    return lambda fight: np.where(fight.gap <= reach, attack, FORWARD)


def judge(name):
    return ViewFighter(name, held_out.PLAYERS[name])


def leads(first, second, rounds=4, version=versions.NEWEST):
    return np.array([one.lead[-1] for one in fights.play(first, second, version, rounds=rounds)])


def test_crouching_and_countering_beats_every_punch_and_no_kick():
    croucher = judge("counters-at-once")
    assert (leads(croucher, chases(PUNCH, 110), version=versions.FIRST) == 100).all()
    assert (leads(croucher, chases(KICK, 170), version=versions.FIRST) == -100).all()


def test_of_two_simulated_people_the_more_skilled_wins():
    assert (leads(judge("skilled"), judge("regular"), 40) > 0).mean() > 0.75
    assert (leads(judge("regular"), judge("beginner"), 40) > 0).mean() > 0.75


@pytest.mark.parametrize("name", [*held_out.PEOPLE, *held_out.STYLES])
def test_a_simulated_person_knocks_out_one_who_stands_and_does_so_alike_from_one_seed(name):
    played = functools.partial(fights.play, judge(name), stands, rounds=3)
    first, again = ([one.lead.tolist() for one in played()] for _ in range(2))
    assert first == again
    assert [lead[-1] for lead in first] == [100] * 3
    assert first[0] != first[1]


def test_the_players_kept_for_judging_use_no_training_script():
    imported = {
        node.module.removeprefix("evenmatch.games.fight.").partition(".")[0]
        for file in Path(held_out.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("evenmatch")
    }
    assert imported == {"held_out", "observation", "versions"}
