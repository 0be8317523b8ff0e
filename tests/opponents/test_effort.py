"""A bad day: what it does to a player's keys, and that it is really worse play."""

import fights
import numpy as np
import pytest
import toy_games

import evenmatch
from evenmatch.core.band import Band
from evenmatch.games.fight import held_out, styles
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import named
from evenmatch.opponents.effort import Uneven, good_and_bad_days, is_bad_day
from evenmatch.opponents.match import Terms
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.opponent.time_step import TimeStep

SEEDS = np.arange(256, dtype=np.uint32)
BAD = is_bad_day(SEEDS)


def keys(steps, mask=lambda step: None):
    """[steps, rounds]: of a player who means to press, at each step, the key with that step's number."""
    player = Uneven(fights.Function(lambda step: np.full(len(SEEDS), step)))
    seen = (TimeStep(None, 0, mask(step), raw=step, seed=SEEDS) for step in range(steps))
    return np.array([player.act(step, None, None)[:, 0] for step in seen])


def test_on_a_bad_day_each_key_is_a_step_late_and_a_third_of_spells_are_missed():
    pressed = keys(105)
    assert BAD.mean() == 0.5
    assert (pressed[:, ~BAD] == np.arange(105)[:, None]).all()
    watching = pressed[5:, BAD] == np.arange(4, 104)[:, None]
    assert (watching | (pressed[5:, BAD] == pressed[4:-1, BAD])).all()
    spells = watching.reshape(20, 5, -1).mean(axis=1)
    assert {*spells.flat} == {0, 1}
    assert spells.mean() == pytest.approx(2 / 3, abs=0.03)


def test_a_stale_key_that_the_game_forbids_is_not_pressed():
    pressed = keys(6, mask=lambda step: np.tile(np.arange(6) == step, (len(SEEDS), 1)))
    assert (pressed == np.arange(6)[:, None]).all()


def against_themselves(name, rounds=80):
    """The share of their good days that they win against their usual self, and of their bad days."""
    terms = Terms(Band(0, 30), rounds=rounds)
    return map(np.mean, good_and_bad_days(FightGame(rounds), named(name), Player(name, lambda _: named(name)), terms))


@pytest.mark.parametrize(
    "name", [*held_out.PEOPLE, *(pytest.param(name, marks=pytest.mark.extras) for name in held_out.STYLES)]
)
def test_a_simulated_persons_bad_day_loses_to_their_good_one(name):
    good, bad = against_themselves(name)
    assert bad < 0.25 < good < 0.75


@pytest.mark.extras
@pytest.mark.parametrize("name", [*styles.TRAINING, *styles.UNSEEN])
def test_so_does_that_of_each_script(name):
    good, bad = against_themselves(name, 240)
    # One who presses many keys at random has little attention to lose.
    assert bad < min(good, 0.45 if name == "masher" else 0.4)


def test_a_bad_day_keeps_to_the_rules_of_a_turn_based_game_and_costs_games():
    (found,) = evenmatch.evaluate_opponent(
        ["random"], toy_games.Nim, players=[toy_games.NimMaster], agent="first", player_wins=0.5, rounds=200
    )
    assert found["intervals"]["effort_gap"][0] > 0
