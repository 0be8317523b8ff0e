"""The players with one habit, the walls, and those kept for judging, against what the rules say must happen."""

import ast
import functools
from pathlib import Path

import fights
import numpy as np
import pytest

from evenmatch.games.fight import held_out, rules, sparring
from evenmatch.games.fight.players import ViewFighter
from evenmatch.games.fight.rules import DUCK, FORWARD, IDLE, KICK, KICKING, PUNCH, PUNCHING

STILL = sparring.Habit(1, IDLE, closes_to=999, reach=0, period=1, counters_at=0, ducks=0, kicks=0, error=0)


def stands(fight):
    return 0 * fight.tick + IDLE


def chases(attack, reach):
    return lambda fight: np.where(fight.gap <= reach, attack, FORWARD)


def judge(name):
    return ViewFighter(name, held_out.PLAYERS[name])


def leads(first, second, rounds=4):
    return np.array([one.lead[-1] for one in fights.play(first, second, rounds=rounds)])


def with_habit(**changes):
    return sparring.OneHabit("habit", np.float32([STILL._replace(**changes)]))


@pytest.mark.parametrize(("kicks", "move"), [(0, PUNCH), (1, KICK)])
def test_a_rhythm_is_kept(kicks, move):
    (played,) = fights.play(with_habit(reach=999, period=30, kicks=kicks), stands, rounds=1)
    moves, ages = played.trace[:2]
    assert np.flatnonzero((moves == move) & (ages == 1)).tolist() == list(range(0, rules.ROUND_TICKS, 30))


@pytest.mark.parametrize(
    "croucher", [with_habit(waits=DUCK, counters_at=5), judge("counters-at-once")], ids=["training", "held out"]
)
def test_crouching_and_countering_beats_every_punch_and_no_kick(croucher):
    assert (leads(croucher, chases(PUNCH, PUNCHING.reach)) == 100).all()
    assert (leads(croucher, chases(KICK, KICKING.reach)) == -100).all()


@pytest.mark.parametrize(
    "attacker", [chases(PUNCH, PUNCHING.reach), chases(KICK, PUNCHING.reach)], ids=["punch", "kick"]
)
def test_walls_beat_whoever_repeats_one_attack(attacker):
    walls = sparring.Walls("walls", sparring.walls(40, np.random.default_rng(0)))
    assert (leads(walls, attacker, 40) > 0).mean() > 0.9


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
    assert imported == {"held_out", "observation", "rules"}
