"""Godot reads every number in JSON as a float, and writes 1 back as 1.0."""

import json

import pytest

import evenmatch
from evenmatch.core.errors import InputError, whole


def through_godot(value):
    return json.loads(json.dumps(value), parse_int=float)


def asks(controller):
    return [(controller.ask(), controller.tell(score))[0] for score in (1, 0, 1, 1, 1, 0)]


@pytest.mark.parametrize("name", ["auto", "staircase", "elo", "random", "rule2", "ppo"])
@pytest.mark.parametrize("units", [{}, {"levels": [1, 2, 4, 8]}], ids=["scale", "levels"])
def test_a_controller_is_made_and_restored_alike(name, units):
    settings = units | {"seed": 3} | ({"down": 2} if name == "staircase" else {})
    controller = evenmatch.controller(name, **settings)
    assert asks(evenmatch.controller(name, **through_godot(settings))) == asks(controller)
    assert asks(evenmatch.restore(through_godot(controller.state()))) == asks(controller)


@pytest.mark.parametrize("game", [{"items": [101, 102, 103]}, {"knobs": {"foes": [1, 2, 3]}}, {"levels": [1, 2, 3]}])
def test_a_population_knows_its_players_and_items_either_way(game):
    population, twin = evenmatch.population(**game, seed=1), evenmatch.population(**through_godot(game), seed=1.0)
    assert asks(twin.controller(7.0)) == asks(population.controller(7))
    own = population.controller(7)
    restored, other = (evenmatch.restore(through_godot(population.state())) for _ in range(2))
    alone = evenmatch.restore(through_godot(own.state()), other)
    assert restored.controller(7).ask() == alone.ask() == own.ask()
    alone.tell(1, through_godot(own.ask()))
    own.tell(1)
    assert alone.ask() == own.ask()


def test_a_handicap_and_an_opponent_are_restored_alike():
    handicap, values = evenmatch.handicap(seed=1), {move: move / 5 for move in range(5)}
    handicap.observe(values, 1, values)
    handicap.choose(values)
    for one in (handicap, evenmatch.opponent("fight", player_wins=0.5, seed=1)):
        assert evenmatch.restore(through_godot(one.state())).state() == one.state()


@pytest.mark.parametrize("value", [1.5, True, "1", 2.0**60, float("nan"), float("inf")])
def test_nothing_else_is_whole(value):
    with pytest.raises(InputError, match="whole number"):
        whole(value, "it", 0, 2**63)
