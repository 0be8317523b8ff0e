"""What holds for every kind of game."""

import base64
import datetime
import doctest
import functools
import json
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import evenmatch
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.controller import SoloController
from evenmatch.registry import populations
from evenmatch.runtime.population import clocks, game

GAMES = {
    "scale": {"scale": (100, 0.01), "log": True},
    "levels": {"levels": ["easy", "normal", "hard", "cruel"]},
    "items": {"items": ["q1", "q2", 3, "=q4", "五"], "chance": 0.25},
    "knobs": {"knobs": {"enemies": range(1, 21), "speed": (5.0, 1.0), "fog": ["off", "on"]}},
}
every_game = pytest.mark.parametrize("described", GAMES.values(), ids=list(GAMES))
trials = st.lists(
    st.tuples(
        st.sampled_from(["ada", "bo", 7]),
        st.booleans() | st.floats(0, 1),
        st.none() | st.floats(0, 1e9),
        st.none() | st.floats(-1e11, 1e11),
    ),
    max_size=8,
)


@pytest.fixture(autouse=True)
def a_stopped_clock_and_few_first_trials(monkeypatch):
    monkeypatch.setattr(clocks.time, "time", lambda: 1_767_225_600.0)
    monkeypatch.setattr(game, "FIRST_TRIALS", 6)


def play(population, trials):
    asked = []
    for name, score, seconds, at in trials:
        controller = population.controller(name)
        asked.append(difficulty := controller.ask())
        controller.tell(score, seconds=seconds, at=at, cause="speed" if isinstance(difficulty, dict) else None)
        asked.append(population.predict(name, difficulty))
        assert 0 < asked[-1] < 1
    return asked


def copied(thing):
    return evenmatch.restore(json.loads(json.dumps(thing.state(), allow_nan=False)))


def played(described):
    population = evenmatch.population(**described, seed=1)
    play(population, [(name, i % 3 > 0, 2.0, None) for i in range(5) for name in ("ada", "bo")])
    return population


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(populations) == (0, 5)


@every_game
@settings(max_examples=12)
@given(trials, trials)
def test_a_restored_population_goes_on_as_the_original_does(described, before, after):
    population = evenmatch.population(**described, seed=1)
    play(population, before)
    population.controller("bo").ask()
    population.delete("ada")
    again = copied(population)
    assert play(again, after) == play(population, after)
    assert (again.state(), again.report()) == (population.state(), population.report())


@every_game
def test_a_save_holds_nothing_of_the_game_or_of_anyone_else(described):
    population = played(described)
    save = population.controller("bo").state()
    play(population, [("ada", 0, 1.0, None)] * 20)
    assert population.controller("bo").state() == save | {"first": None}
    assert (len(json.dumps(save)) < 1200, '"ada"' in json.dumps(save)) == (True, False)
    with pytest.raises(InputError, match=r"restore\(save, population\)"):
        evenmatch.restore(save)


@pytest.mark.parametrize("kind", ["scale", "levels", "knobs"])
def test_a_controller_with_a_game_to_itself_goes_on_alone_or_joins_a_population(kind):
    population = played(GAMES[kind])
    pupil = population.controller("bo", band=(0.5, 0.7))
    alone = copied(SoloController(population._game, "bo", pupil.band))
    assert '"ada"' not in json.dumps(alone.state())
    assert evenmatch.restore(alone.state(), copied(population)).state() == pupil.state()
    for score in (1, 0, 1, 1):
        assert (alone.ask(), alone.estimate(), alone.at_limit) == (pupil.ask(), pupil.estimate(), pupil.at_limit)
        alone.tell(score), pupil.tell(score)


def test_a_save_in_a_games_first_trials_keeps_the_controller_that_chooses_them():
    population, other = (evenmatch.population(scale=(1, 9), seed=0) for _ in range(2))
    pupil, bayes = population.controller("ada"), evenmatch.controller("bayes-1", scale=(1, 9))
    for score in (1, 0):
        pupil.tell(score), bayes.tell(score)
    assert evenmatch.restore(json.loads(json.dumps(pupil.state())), other).ask() == bayes.ask()


@every_game
def test_a_save_puts_a_player_back_in_their_game(described):
    population = played(described)
    pupil = population.controller("bo", band=(0.5, 0.7))
    asked, save = pupil.ask(), json.loads(json.dumps(pupil.state()))
    same, without = copied(population), copied(population)
    without.delete("bo")
    again, guest = evenmatch.restore(save, same), evenmatch.restore(save, without)
    assert (same.state(), again.band) == (population.state(), pupil.band)
    assert (guest.ask(), without.predict("bo", asked)) == (asked, pytest.approx(same.predict("bo", asked), abs=0.02))
    for _ in range(5):
        again.tell(0)
    assert same.predict("bo", asked) < population.predict("bo", asked) - 0.1
    assert evenmatch.restore(save, same).state().get("histories") == save.get("histories")


@pytest.mark.parametrize(("saved", "into"), [("items", "scale"), ("scale", "items"), ("levels", "scale")])
def test_the_save_of_another_game_is_refused(saved, into):
    population = played(GAMES[into])
    before = population.state()
    with pytest.raises(InputError, match="other difficulties"):
        evenmatch.restore(played(GAMES[saved]).controller("ada").state(), population)
    assert population.state() == before


def test_a_save_holds_no_bank_of_items_and_finds_its_items_by_name():
    quiz, reordered = (evenmatch.population(items=ids, seed=0) for ids in (range(20_000), range(19_999, -1, -1)))
    for item in range(20):
        quiz.tell("ada", item, item % 2)
    save = quiz.controller("ada").state()
    assert len(json.dumps(save)) < 3000
    evenmatch.restore(save, reordered)
    assert reordered.predict("ada", 19) > reordered.predict("ada", 18) + 0.02
    with pytest.raises(InputError, match=r"restore\(save, population\)"):
        evenmatch.restore(save)


@pytest.mark.parametrize(
    ("given", "units"),
    [
        ((1, 10), {"scale": [1, 10]}),
        ([1.0, 10.0], {"scale": [1, 10]}),
        ({"scale": [1, 10]}, {"scale": [1, 10]}),
        ({"levels": [1, 10]}, {"levels": [1, 10]}),
        (range(2), {"levels": [0, 1]}),
    ],
)
def test_a_knob_of_two_numbers_is_what_its_spelling_says(given, units):
    assert evenmatch.population(knobs={"speed": given}).state()["units"] == {"knobs": [{"name": "speed"} | units]}


@every_game
def test_a_name_is_one_person_whose_choice_waits_for_their_answer(described):
    population = played(described)
    asked = population.controller("ada").ask()
    play(population, [("bo", 0, None, None)] * 3)
    assert population.controller("ada").ask() == asked
    assert population.controller("ada").ask(exclude=[asked]) != asked
    asked, other = population.controller("ada").ask(), copied(population)
    population.controller("ada").tell(0), other.tell("ada", asked, 0)
    assert other.state() == population.state()


@every_game
def test_a_deleted_player_is_a_newcomer_and_nothing_of_them_is_stored(described):
    population, fresh = played(described), evenmatch.population(**described)
    difficulty = population.controller("ada").ask()
    assert population.predict("ada", difficulty) != population.predict("new", difficulty)
    bos = population.predict("bo", difficulty)
    assert [population.delete(name) for name in ("ada", "ada")] == [True, False]
    population.tell("cy", difficulty, 1), population.delete("cy")
    assert population.predict("ada", difficulty) == population.predict("new", difficulty)
    assert (population.players, population.predict("bo", difficulty)) == (["bo"], pytest.approx(bos, abs=0.1))
    population.delete("bo")
    for field in ("beliefs", "slopes", "histories"):
        assert population.state()["learned"].get(field) == fresh.state()["learned"].get(field)


@every_game
@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"score": 1.5}, "score must be in 0..1"),
        ({"score": "1"}, "score must be a finite number"),
        ({"difficulty": "nowhere"}, "nowhere"),
        ({"seconds": -1}, "seconds must be in"),
        ({"at": 1767225600000}, "not milliseconds"),
        ({"at": "2026-01-01"}, "a datetime or Unix seconds"),
        ({"cause": "luck"}, "knob"),
        ({"player": None}, "text or a whole number"),
        ({"player": "\ud83d"}, "half of a character"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(described, wrong, message):
    population = evenmatch.population(**described)
    difficulty, before = copied(population).controller("ada").ask(), population.state()
    trial = {"player": "ada", "difficulty": difficulty, "score": 1} | wrong
    with pytest.raises(ValueError, match=message):
        population.tell(**trial)
    with pytest.raises(ValueError, match=message):
        population.controller(trial.pop("player")).tell(**trial)
    assert population.state() == before


@pytest.mark.parametrize(
    ("described", "message"),
    [
        ({"scale": (1, 2), "levels": [1, 2]}, "not scale and levels"),
        ({"items": "abc"}, "must be a list"),
        ({"items": []}, "at least one"),
        ({"items": [7, "7"]}, "given twice"),
        ({"items": range(10**12)}, "at most 1,000,000"),
        ({"levels": range(10**12)}, "at most 10,000"),
        ({"knobs": {}}, "1 to 8 names"),
        ({"knobs": {"speed": (1, 1)}}, "the knob speed: a scale's ends must differ"),
        ({"knobs": {"speed": 5}}, "values of speed must be a list"),
        ({"knobs": {"speed": [1, 10]}}, r'"scale": \[1, 10\].*"levels": \[1, 10\]'),
        ({"knobs": {"speed": np.array([0, 1])}}, "two ends, or two levels"),
        ({"knobs": {"speed": {"slow": 1, "fast": 2}}}, "the one key scale or levels"),
        ({"levels": {"easy": 1, "hard": 3}}, "values would be lost"),
        ({"chance": 1}, "score of guessing"),
        ({"log": True}, "above 0"),
        ({"fit": "a.fit", "chance": 0.5}, "nothing but a seed"),
    ],
)
def test_a_malformed_game_is_refused(described, message):
    with pytest.raises(ValueError, match=message):
        evenmatch.population(**described)


@functools.cache
def stored(kind):
    return json.dumps(played(GAMES[kind]).state())


@pytest.mark.parametrize("kind", GAMES)
@settings(max_examples=60)
@given(st.data())
def test_a_damaged_state_is_refused_or_plays_on(kind, data):
    state = json.loads(stored(kind))
    part = data.draw(st.sampled_from([state, state["learned"], state["units"]]))
    field = data.draw(st.sampled_from(sorted(part)))
    if part is state["learned"] and isinstance(part[field], str) and data.draw(st.booleans()):
        numbers = np.frombuffer(base64.b64decode(part[field]), "<f4" if field == "histories" else "<f8").copy()
        numbers[data.draw(st.integers(0, len(numbers) - 1))] = data.draw(st.sampled_from([-1, np.nan, 1e9, 0.5]))
        part[field] = base64.b64encode(numbers.tobytes()).decode()
    else:
        part[field] = data.draw(st.sampled_from([None, -1, "AAAA", [], {}, [[]], 1e300, ["ada", "ada"]]))
    with np.errstate(all="ignore"):
        try:
            outcome = play(evenmatch.restore(state), [("ada", 1, None, None)])[-1]
        except InputError as refusal:
            outcome = str(refusal)
    assert len(outcome) > 10 if isinstance(outcome, str) else 0 < outcome < 1


@pytest.mark.parametrize(
    ("kind", "field", "index", "number"),
    [("items", "log_seconds", 1, -1), ("scale", "noise", 3, 1e9), ("knobs", "beliefs", -39, 9)],
)
def test_a_negative_count_a_mean_score_above_1_and_half_of_a_bad_covariance_are_refused(kind, field, index, number):
    state = json.loads(stored(kind))
    numbers = np.frombuffer(base64.b64decode(state["learned"][field])).copy()
    numbers[index] = number
    state["learned"][field] = base64.b64encode(numbers.tobytes()).decode()
    with pytest.raises(InputError, match="damaged"):
        evenmatch.restore(state)


def test_a_state_from_a_newer_release_is_refused():
    with pytest.raises(ValueError, match="newer release"):
        evenmatch.restore(evenmatch.population().state() | {"version": 3})


@every_game
def test_a_datetime_is_its_unix_seconds(described):
    noon, both = datetime.datetime(2026, 3, 1, 12, tzinfo=datetime.UTC), [played(described) for _ in range(3)]
    for population, at in zip(both, (noon, 1772366400, np.datetime64("2026-03-01T12:00")), strict=True):
        population.controller("ada").tell(1, at=at)
    assert both[0].state() == both[1].state() == both[2].state()


@every_game
def test_an_absence_is_noticed_by_the_real_clock_unless_the_game_has_its_own(described, monkeypatch):
    population = played(described)
    difficulty = population.controller("ada").ask()
    population.tell("dated", difficulty, 1, at=time.time())
    population.tell("own clock", difficulty, 1, at=60)
    ada, dated, own = (population.predict(name, difficulty) for name in ("ada", "dated", "own clock"))
    monkeypatch.setattr(clocks.time, "time", lambda: 1_767_225_600.0 + 90 * 86_400)
    assert population.predict("ada", difficulty) < ada - 0.01
    told = population.predict("dated", difficulty, at=time.time())
    assert population.predict("dated", difficulty) == pytest.approx(told)
    assert told < dated - 0.01
    assert population.predict("own clock", difficulty) == own


@every_game
@pytest.mark.parametrize(("score", "end"), [(0, "easiest"), (1, "hardest")])
def test_a_player_beyond_the_game_is_at_its_limit(described, score, end):
    controller = evenmatch.population(**described, seed=0).controller("ada", band=(0.6, 0.75))
    assert controller.at_limit is None
    for _ in range(60):
        controller.tell(score)
    assert controller.at_limit == end
