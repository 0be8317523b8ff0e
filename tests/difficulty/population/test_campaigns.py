"""Items with a dial, on simulated players."""

import json

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.stats import norm

import evenmatch

HARDNESS = {"1-1": -1.2, "1-2": -0.4, "boss": 0.8, 4: -0.8}
DIALS = {
    "levels": {"levels": [8, 6, 4, 2, 0]},
    "scale": {"scale": (8.0, 0.0)},
    "knobs": {"knobs": {"moves": [8, 4, 0], "seconds": (90.0, 30.0)}},
}


def chance(skill, item, moves):
    return norm.cdf(skill - HARDNESS[item] + 0.35 * (moves - 4))


def helps(dial):
    return np.array([*dial.values()] if isinstance(dial, dict) else [dial])


@pytest.fixture(scope="module")
def taught():
    """Its players met the dial at random."""
    game, rng = evenmatch.population(items=list(HARDNESS), **DIALS["levels"], seed=0), np.random.default_rng(0)
    for player, skill in enumerate(rng.normal(0, 0.4, 250)):
        for item in HARDNESS:
            game.tell(player, moves := 2 * rng.integers(5), rng.random() < chance(skill, item, moves), item=item)
    return game


def test_it_learns_each_item_and_the_dial(taught):
    cells = [(item, moves) for item in HARDNESS for moves in (8, 4, 0)]
    found = [taught.predict("new", moves, item=item) for item, moves in cells]
    # The mean over players of a normal curve is a wider one.
    assert found == pytest.approx([norm.cdf(norm.ppf(chance(0, *cell)) / 1.16**0.5) for cell in cells], abs=0.13)


def test_an_easy_level_gets_fewer_moves_and_a_boss_its_own_band(taught):
    player = taught.controller("new")
    assert player.ask(item="1-1") < player.ask(item="1-2") < player.ask(item="boss") == 8
    assert chance(0, "boss", player.ask(item="boss", band=(0.3, 0.4))) == pytest.approx(0.35, abs=0.15)


def test_the_dial_never_runs_backwards_even_if_the_players_say_so():
    game = evenmatch.population(items=["a"], **DIALS["levels"])
    for trial in range(300):
        game.tell(trial // 5, moves := 2 * (trial % 5), moves < 4, item="a")
    assert (np.diff([game.predict("new", moves, item="a") for moves in (8, 6, 4, 2, 0)]) < 0).all()


@given(
    st.sampled_from(list(DIALS)),
    st.lists(st.tuples(st.sampled_from(["a", "b"]), st.sampled_from([0, 0, 0.3, 1]), st.floats(0, 1)), max_size=14),
)
@example("levels", [("a", 0, 1.0), ("a", 0.3, 1.0), ("a", 0, 0.31)])
def test_a_retry_is_never_harder_whatever_comes_between(kind, trials):
    game, last_tries = evenmatch.population(items=["a", "b"], **DIALS[kind], seed=0), {}
    for number, (item, score, aim) in enumerate(trials):
        dial = helps(game.controller("ada").ask(item=item, band=(aim, aim)))
        last_dial, last_score = last_tries.get(item, (0, 0))
        if last_score < aim or not last_score:
            assert (dial >= last_dial).all()
        game.controller("ada").tell(score)
        last_tries[item] = dial, score
        if number % 5 == 2:
            game = evenmatch.restore(json.loads(json.dumps(game.state())))
        elif number % 5 == 4:
            save = game.controller("ada").state()
            game.delete("ada")
            evenmatch.restore(json.loads(json.dumps(save)), game)


def test_a_stuck_player_is_helped_beyond_the_band_until_the_dial_ends(taught):
    player, given = evenmatch.restore(taught.state()).controller("ada", band=(0.05, 0.15)), []
    for _ in range(9):
        given.append(player.ask(item="1-2"))
        player.tell(False)
    assert given[0] == 0
    assert given[3:8] == [min(given[3] + 2 * more, 8) for more in range(5)]


def test_graded_scores_in_a_low_band_are_no_failures():
    player = evenmatch.population(items=["boss"], scale=(0, 100), seed=0).controller("ada", band=(0.3, 0.4))
    for _ in range(20):
        player.tell(score := 0.48 - 0.002 * player.ask(item="boss"))
    assert 0.3 <= score <= 0.4


def test_a_player_beyond_the_dial_is_at_its_limit():
    player = evenmatch.population(items=["a"], levels=[1, 0]).controller("ada")
    for _ in range(12):
        player.ask(item="a")
        player.tell(0)
    assert player.at_limit == "easiest"


def test_the_report_has_what_first_tries_met_in_the_designers_order():
    game = evenmatch.population(items=["b", "a", "c"], levels=[4, 2, 0])
    for player, moves, score, item in (
        ("x", 4, 0, "b"),
        ("x", 4, 1, "b"),
        ("y", 0, 1, "b"),
        ("z", 0, 1, "b"),
        ("x", 2, 1, "a"),
    ):
        game.tell(player, moves, score, item=item)
    names = "item", "trials", "first_tries", "first_try_score", "position", "dial", "at_easiest", "at_hardest"
    assert [[row[name] for name in names] for row in game.report()] == [
        pytest.approx(["b", 4, 3, 2 / 3, 2 / 3, 2, 1 / 3, 2 / 3]),
        ["a", 1, 1, 1, 0.5, 2, 0, 0],
        ["c", 0, 0, *[None] * 5],
    ]


def test_tell_takes_the_item_last_asked_for_unless_it_names_another():
    game = evenmatch.population(items=["a", "b"], levels=[4, 2, 0])
    (player := game.controller("ada")).ask(item="b")
    player.tell(1, 0)
    player.ask(item="b")
    player.tell(1, 4, item="a")
    assert [(row["trials"], row["dial"]) for row in game.report()] == [(1, 4), (1, 0)]


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (lambda game: game.controller("a").ask(), "give the item"),
        (lambda game: game.controller("a").ask(item="c"), "unknown item 'c'"),
        (lambda game: game.controller("a").ask(item="a", exclude=[1]), "nothing can be excluded"),
        (lambda game: game.controller("a").tell(1), "give the item"),
        (lambda game: game.controller("a").tell(7, item="a"), "the score"),
        (lambda game: game.tell("a", 1, 1), "give the item too"),
        (lambda game: game.tell("a", 5, 1, item="a"), "unknown level"),
        (lambda game: game.predict("a", "a"), "give the item too"),
        (lambda game: evenmatch.population(items=["a"]).tell("a", "a", 1, item="a"), "only a campaign"),
        (lambda game: evenmatch.population().controller("a").ask(item="a"), "has no items"),
        (lambda game: evenmatch.restore(evenmatch.population(levels=[1, 0]).controller("a").state(), game), "other"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(wrong, message):
    before = (game := evenmatch.population(items=["a", "b"], levels=[1, 0])).state()
    with pytest.raises(evenmatch.InputError, match=message):
        wrong(game)
    assert game.state() == before


def test_evaluate_beats_a_fixed_dial_with_no_retry_harder(cli_json, tmp_path):
    flags = "--length", 10, "--earlier", 25, "--players", 6, "--family", "steady", "--family", "learning"
    ours, _, fixed, oracle = cli_json("evaluate", "campaign", *flags, "--report", "report.html")["results"]
    assert oracle["miss"] < ours["miss"] < fixed["miss"]
    assert ours["harder_retries"] == 0
    assert "first try score" in (tmp_path / "report.html").read_text(encoding="utf-8")
