"""How stored fighters play by the weakness that lets sound play succeed, and punishes a blunder."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenmatch import registry
from evenmatch.games.fight import observation, rules
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.lenience import Lenient
from evenmatch.games.fight.rules import FORWARD, IDLE, KICK, PUNCH
from evenmatch.games.fight.versions import FIRST
from evenmatch.runtime.opponent.time_step import Goal, TimeStep


def shown(step, goal):
    """What the wrapper passes on to the policy."""
    header = replace(HEADER, observations=("clock", "health"))
    return Lenient(lambda step, goal, xp: (step, goal), header, {"health": -20})(step, goal)


def manners(strength, lead=0):
    """At each of a round's forty exchanges."""
    seen = np.column_stack([np.zeros(40), 2 - np.arange(40) / 20])
    return shown(TimeStep(seen, np.full(40, lead)), Goal(-25, 25, strength))[0].cues


@pytest.mark.parametrize(("strength", "guard"), [(0, 0.1), (0.5, 0.376), (0.9, 0.746), (1, 1)])
def test_any_ten_exchanges_in_a_row_have_nearly_their_share_of_guards(strength, guard):
    guarded = np.convolve(~manners(strength).unguarded, np.ones(10), "valid")
    assert guarded == pytest.approx(np.full(31, 10 * guard), abs=1.5)
    assert guarded.mean() == pytest.approx(10 * guard, abs=0.3)


@given(st.floats(0, 1), st.floats(0, 1))
def test_a_stronger_opponent_never_drops_a_guard_that_a_weaker_keeps(one, another):
    weaker, stronger = map(manners, sorted([one, another]))
    assert (stronger.unguarded <= weaker.unguarded).all()
    assert np.all(weaker.hesitant)
    assert np.all(manners(one, lead=30).hesitant)


def test_only_a_floor_that_the_round_starts_on_is_raised():
    low, high = np.array([[0, 30], [-4, 30], [-5, 30], [10, 30], [-3, 0]]).T
    assert shown(TimeStep(None, 0 * low), Goal(low, high))[1].low.tolist() == [1, 1, -5, 10, -3]


def attacked(attack, strength, count=200):
    """Each tick of rounds in which the player walks into reach, and attacks whenever they are free to."""
    agent, fight, rng = registry.agent("fight-2"), rules.start(count, rules=FIRST), np.random.default_rng(0)
    goal, last = Goal(*np.full((count, 3), [-50, 50, strength]).T), np.full((count, 1), -1)
    for _ in range(90):
        step = TimeStep(observation.observe(fight), fight.lead, None, last_action=last)
        last = agent.act(step, goal, lambda n: rng.random((count, n)))
        before, fight = fight, rules.step(fight, last[:, 0], np.where(fight.gap <= 100, attack, FORWARD))
        yield before, fight


def lead_after(attack, strength):
    return [*attacked(attack, strength)][-1][1].lead.mean()


def test_the_strength_decides_whether_a_punch_pays_but_a_kick_never_does():
    weakest, middling, strongest = (lead_after(PUNCH, strength) for strength in (0, 0.6, 1))
    assert weakest + 5 < middling < strongest - 5
    assert weakest < -10
    assert min(strongest, lead_after(KICK, 0)) > 10


def test_at_its_weakest_it_does_not_stand_still_to_be_hit():
    moves = np.concatenate([now.own.move[then.own.health < now.own.health] for now, then in attacked(PUNCH, 0)])
    assert len(moves) > 500
    assert np.isin(moves, [IDLE, FORWARD]).mean() < 0.1
