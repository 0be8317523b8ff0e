"""A skill in each topic, and where a new item starts. The pupils are simulated."""

import json

import numpy as np
import pytest
from needs import AWKWARD, alike
from scipy.stats import norm

import evenmatch
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.runtime.population.model import plain_trials


def quiz(topics="ab", each=40):
    return evenmatch.population(items={f"{t}{n}": {"topics": [t]} for t in topics for n in range(each)}, seed=0)


def taught(skills, hardness=(0, 0, 0)):
    """A quiz of the topics a, b and c, whose pupils have these `skills` [pupils, 3] and have each met 45 items."""
    game, rng = quiz("abc", 20), np.random.default_rng(0)
    pupils, items = np.repeat(np.arange(len(skills)), 45), rng.integers(60, size=45 * len(skills))
    right = rng.random(len(items)) < norm.cdf((skills - hardness)[pupils, items // 20])
    trials = plain_trials(game._game.indices(map(str, pupils)), items, 1.0 * right)
    learn_all(game._game.learner, trials, 0)
    return game


def gains(game):
    """What 12 right answers in a add to the forecast in each topic."""
    for number in range(12):
        game.tell("ada", f"a{number}", 1)
    return [game.predict("ada", f"{topic}19") - game.predict("new", f"{topic}19") for topic in "abc"]


@pytest.mark.parametrize("order", ["right first", "wrong first", "in turn"])
def test_thirty_right_in_one_topic_and_thirty_wrong_in_another_are_told_apart(order):
    game, right, wrong = quiz(), [(f"a{n}", 1) for n in range(30)], [(f"b{n}", 0) for n in range(30)]
    in_turn = [one for pair in zip(right, wrong, strict=True) for one in pair]
    for item, score in {"right first": right + wrong, "wrong first": wrong + right, "in turn": in_turn}[order]:
        game.tell("ada", item, score)
    assert game.predict("ada", "a39") > 0.8 > 0.2 > game.predict("ada", "b39")
    weak, strong = game.report("ada")
    assert [(row["topic"], row["standing"], row["trials"]) for row in (weak, strong)] == [
        ("b", "weak", 30),
        ("a", "strong", 30),
    ]
    assert weak["interval"][0] < weak["expected_score"] < weak["interval"][1] < strong["interval"][0]
    assert strong["expected_score"] == pytest.approx(
        np.mean([game.predict("ada", f"a{n}") for n in range(40)]), abs=0.02
    )
    assert [row["standing"] for row in game.report("a newcomer")] == [None, None]


def test_topics_are_related_as_all_players_show():
    one, other = np.random.default_rng(1).normal(0, 0.8, (2, 300))
    own, related, unrelated = gains(taught(np.column_stack([one, one, other])))
    assert own > related > 0.2 > 0.1 > abs(unrelated)
    assert min(gains(taught(np.column_stack([one, one, one])))) > 0.25


def test_a_players_intervals_hold_their_true_scores():
    skills = np.random.default_rng(2).normal(0, 0.7, (200, 3))
    game = taught(skills)
    rows = [(row, skills[pupil, "abc".index(row["topic"])]) for pupil in range(100, 200) for row in game.report(pupil)]
    assert 0.92 < np.mean([row["interval"][0] < norm.cdf(skill) < row["interval"][1] for row, skill in rows]) < 0.995


def test_a_new_item_starts_from_its_guess_and_its_topics():
    fresh = evenmatch.population(
        items={"guessed": {"topics": ["a"], "difficulty": 1.2}, "bare": {}, "easy": {"difficulty": -2}}
    )
    assert {row["item"]: row["difficulty"] for row in fresh.report()} == pytest.approx(
        {"guessed": 1.2, "bare": 0, "easy": -2}
    )
    game = taught(np.zeros((60, 3)), hardness=(-1, 0, 1))
    both, guessed = {"topics": ["a", "c"]}, {"topics": "a", "difficulty": 2}
    game.add({"new a": {"topics": ["a"]}, "new c": {"topics": ["c"]}, "both": both, "guessed": guessed})
    new_a, new_c, of_both, of_guessed = (game.predict("new", item) for item in ("new a", "new c", "both", "guessed"))
    assert [new_a, of_both, new_c] == pytest.approx(norm.cdf([1, 0, -1]), abs=0.07)
    assert of_guessed < new_a - 0.3


def test_what_is_not_said_of_a_known_item_stays():
    game = evenmatch.population(items={"q": {"topics": 7, "difficulty": 1}})
    for said, expected in (
        ({"difficulty": 2}, (["7"], 2)),
        ({"topics": ["a"]}, (["a"], 2)),
        ({"difficulty": None}, (["a"], 0)),
    ):
        game.add({"q": said})
        assert [(row["topics"], round(row["difficulty"], 6)) for row in game.report()] == [expected]


def test_guesses_that_are_all_too_low_are_put_right():
    game = evenmatch.population(items={n: {"topics": ["a"] * (n < 15), "difficulty": -2} for n in range(30)})
    for pupil in range(40):
        for item in range(pupil % 2, 30, 2):
            game.tell(pupil, item, (pupil // 2 + item // 2) % 2)
    game.add({"with": {"topics": ["a"], "difficulty": -2}, "without": {"difficulty": -2}})
    assert [game.predict("new", item) for item in ("with", "without")] == pytest.approx([0.5, 0.5], abs=0.1)


def test_asking_for_a_topic_gives_its_items_and_rests_them():
    game, asked = quiz(each=8), []
    game.retire(["b0"])
    pupil = game.controller("ada")
    for trial in range(24):
        pupil.ask()
        asked.append(pupil.ask(topic="ab"[trial % 2], exclude=["a0"]))
        assert pupil.ask() == asked[-1]
        pupil.tell(trial % 5 > 0)
    for topic, own in zip("ab", (asked[::2], asked[1::2]), strict=True):
        assert all(
            item[0] == topic and item[1] != "0" and item not in own[max(i - 3, 0) : i] for i, item in enumerate(own)
        )


def test_a_game_and_a_save_go_on_alike_and_a_deleted_player_leaves_no_topic():
    game = evenmatch.population(items=["bare", "later"], seed=0)
    game.tell("ada", "later", 1)
    game.add({1: {"topics": [AWKWARD, 7], "difficulty": 1}, "later": {"topics": [7]}})
    for item in 1, "later", "bare", 1:
        game.tell("ada", item, 0)
    twin = evenmatch.restore(json.loads(json.dumps(game.state())))
    for one in game, twin:
        one.controller("ada").tell(1)
    assert twin.state() == game.state()
    before, save = game.report("ada"), json.loads(json.dumps(game.controller("ada").state()))
    game.delete("ada")
    game.tell("bo", "bare", 1)  # in her place in the tables
    assert [row["trials"] for row in game.report("bo")] == [0, 0]
    twin.delete("ada")
    assert evenmatch.restore(save, twin).report() == alike(before, 0.1)  # A save is as of their last trial.


def test_more_topics_than_are_related_in_pairs_are_still_told_apart():
    game = quiz([f"t{n}-" for n in range(70)], each=3)
    for _ in range(3):
        for number in range(2):
            game.tell("ada", f"t68-{number}", 1)
            game.tell("ada", f"t69-{number}", 0)
    assert game.predict("ada", "t68-2") > game.predict("ada", "t69-2") + 0.2
    assert evenmatch.restore(game.state()).report("ada") == game.report("ada")


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda game: game.add({"new": {}, "x": {"topic": "a"}}), "did you mean 'topics'"),
        (lambda game: game.add({"x": 3}), "needs a dict"),
        (lambda game: game.add({"x": {"difficulty": 1500}}), "in log-odds"),
        (lambda game: game.add({"x": {"topics": [""]}}), "a topic is named"),
        (lambda game: game.add({"x": {"topics": [*"abcdefg"]}}), "at most 6"),
        (lambda game: game.add({n: {"topics": [n]} for n in range(2000)}), "at most 2,000"),
        (lambda game: game.add({7: {"topics": ["z"]}, "7": {}}), "given twice"),
        (lambda game: game.controller("ada").ask(topic="c"), "unknown topic 'c'"),
        (lambda game: game.controller("ada").ask(topic="a", exclude=["a0"]), "no item is left"),
        (lambda game: evenmatch.population(items=["a"]).report("ada"), "no item of this game has one"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(wrong, message):
    before = (game := quiz(each=1)).state()
    with pytest.raises(evenmatch.InputError, match=message):
        wrong(game)
    assert game.state() == before


def test_evaluate_compares_with_no_topics(cli_json, tmp_path):
    flags = "--earlier", 2, "--players", 3, "--trials", 12, "--family", "mixed", "--family", "alike"
    found = cli_json("evaluate", "topics", *flags, "--report", "report.html")
    assert [one["controller"] for one in found["results"]] == ["population", "no topics", "elo with topics"]
    assert all(one["miss"] > found["oracle"]["miss"] for one in found["results"])
    assert "not told the items" in (tmp_path / "report.html").read_text(encoding="utf-8")
