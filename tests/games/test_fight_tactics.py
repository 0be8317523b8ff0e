"""What training calls a blunder, and what it calls prudent, against what the rules then do."""

import fights
import numpy as np
import pytest

from evenmatch.games.fight import rules, tactics
from evenmatch.games.fight.lenience_training import blunders
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, PUNCH


@pytest.mark.parametrize(
    ("attack", "answer", "gap", "ticks"),
    [
        (PUNCH, IDLE, 100, []),
        (PUNCH, DUCK, 100, [*range(5, 11)]),
        (PUNCH, IDLE, 120, [*range(1, 11)]),
        (KICK, IDLE, 100, [*range(1, 21)]),
        (FORWARD, IDLE, 200, []),
    ],
    ids=["a punch that lands", "one that is ducked", "one at the air", "a kick", "a step"],
)
def test_the_ticks_for_which_a_move_is_a_blunder(attack, answer, gap, ticks):
    after = [fights.fought([attack], [answer] * 9, gap, tick) for tick in range(1, 24)]
    assert [tick for tick, fight in enumerate(after, 1) if blunders(fight)] == ticks


def test_a_crouch_becomes_a_blunder_after_two_seconds():
    assert [blunders(fights.fought([DUCK] * 30, ticks=ticks)) for ticks in (20, 21)] == [False, True]


def allowed(other, floor=0, gap=100):
    fight = fights.fought([], other, gap, len(other))
    return {*np.flatnonzero(tactics.prudent(fight, floor)[0])}


def test_with_nothing_to_spare_it_attacks_only_a_player_who_cannot_answer_or_seems_not_to():
    wary = [DUCK] * 9 + [IDLE] * 9
    assert allowed(wary) == {IDLE, FORWARD, BACKWARD}
    assert allowed([IDLE] * 18) == {IDLE, FORWARD, BACKWARD, PUNCH}
    assert KICK in allowed([DUCK] * 170) - allowed([DUCK] * 140)


def test_with_a_punch_to_spare_it_kicks_a_croucher_who_cannot_escape():
    wary = [DUCK] * 9 + [IDLE] * 9
    assert allowed(wary, floor=-5) == {IDLE, FORWARD, BACKWARD, PUNCH}
    assert allowed([DUCK] * 9, floor=-5, gap=98) - allowed([DUCK] * 9, floor=-5, gap=99) == {KICK}
    assert PUNCH not in allowed([DUCK] * 9, floor=-5)
    assert len(allowed(wary, floor=-10)) == len(allowed(wary, floor=5)) == len(rules.ACTIONS)


@pytest.mark.parametrize(("attack", "gap"), [(PUNCH, 72), (PUNCH, 110), (KICK, 72), (KICK, 111), (KICK, 170)])
@pytest.mark.parametrize("pick", [min, max])
def test_whoever_keeps_to_it_is_not_hit_by_an_attack_that_they_can_see(attack, gap, pick):
    own, other = [IDLE] * 3, [attack]
    while len(own) < 9:
        own.append(pick(np.flatnonzero(tactics.prudent(fights.fought(own, other, gap, len(own)), 0)[0])))
    assert fights.fought([], other, gap).own.health < 100
    assert fights.fought(own, other, gap, 9).own.health == 100


def test_whoever_keeps_to_it_hardly_ever_falls_behind_a_player_who_tries_anything():
    rng, count = np.random.default_rng(0), 2000
    fight, held, behind, ahead = rules.start(count), np.zeros(count, int), False, False
    wary = (np.full(count, rules.HABIT_FULL // 3),) * len(rules.MOVES)
    for _ in range(150):
        fight = fight._replace(other=fight.other._replace(habits=wary))
        allowed = tactics.prudent(fight, np.maximum(fight.lead - 1, 0))
        held = np.where(rng.random(count) < 0.5, rng.choice(6, count, p=[0.1, 0.2, 0.1, 0.35, 0.15, 0.1]), held)
        before, fight = fight, rules.step(fight, np.argmax(allowed * rng.random((count, 6)), axis=1), held)
        behind, ahead = behind | (fight.lead < before.lead), ahead | (fight.lead > 0)
    assert behind.sum() <= 2
    assert ahead.mean() > 0.5
