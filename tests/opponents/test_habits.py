"""The league's players with one habit, and its hurrying through a stage that has stopped learning."""

import numpy as np
import pytest
import toy_games
import untrained

from evenmatch.core.band import Band
from evenmatch.opponents import ladder, plateau
from evenmatch.runtime.opponent.time_step import TimeStep

POLICY = untrained.untrained(untrained.for_game(toy_games.Tug, Band(-20, 20)).header, normalised=False)


def played(observation_at):
    """[steps, rounds]: the actions of the league at a strength of 0."""
    count, rng = 300, np.random.default_rng(0)
    agent, goal = (
        ladder.Snapshots(POLICY.header, ladder.stacked([POLICY])),
        ladder.to_win(POLICY.header, np.zeros(count)),
    )
    first = TimeStep(None, np.zeros(count), last_action=np.full((count, 1), -1), seed=np.arange(count))
    steps = (
        first._replace(observation=np.full((count, 2), observation_at(tick), "f"), tick=tick) for tick in range(80)
    )
    return np.array([agent.act(step, goal, lambda n: rng.random((count, n)))[:, 0] for step in steps])


def test_a_third_each_hold_an_action_keep_a_rhythm_or_reply_to_what_they_see():
    still, swinging = played(lambda tick: 0), played(lambda tick: 3 if tick % 2 else -3)
    varies, replies = (np.ptp(actions, axis=0) > 0 for actions in (still, swinging))
    # Two tastes in three favour different actions, and a few are too faint to settle the choice.
    assert [varies[kind::3].mean() for kind in range(3)] == pytest.approx([0, 2 / 3, 0], abs=0.2)
    assert [replies[kind::3].mean() for kind in range(3)] == pytest.approx([0, 2 / 3, 2 / 3], abs=0.2)
    assert {*still[0]} == {0, 1, 2}


@pytest.mark.parametrize(("won", "lost", "reached"), [(7, 3, False), (5.5, 4.5, True), (0.5, 0.5, False)])
def test_self_play_has_stopped_learning_when_it_clearly_no_longer_beats_its_recent_self(won, lost, reached):
    watched = plateau.Plateau()
    for _ in range(plateau.WINDOW):
        assert not watched.reached
        watched.add_duels(won, lost)
    assert watched.reached == reached


def test_balancing_has_stopped_learning_when_a_window_is_no_better_than_the_last():
    watched, reached = plateau.Plateau(), []
    for inside in 50, 60, 61, 90:
        for _ in range(plateau.WINDOW):
            watched.add_steps(inside, 100 - inside)
        reached.append(watched.reached)
    assert reached == [False, False, True, True]
