"""Fitting the logs of a campaign, a curriculum and a director's game. Their players are simulated."""

import numpy as np
import pytest
from scipy.stats import norm

import evenmatch
from evenmatch import api


def written(path, header, rows):
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]), encoding="utf-8")
    return path


def campaign_rows():
    """The game gives two more moves after each failure, so in the log more moves go with weaker players."""
    rng = np.random.default_rng(0)
    for player, skill in enumerate(rng.normal(0, 0.6, 120)):
        for level, hardness in ("tutorial", -1.5), ("forest", 0), ("boss", 1), ("cave", -0.3):
            for moves in range(2 * rng.integers(2), 8, 2):
                yield player, level, moves, int(won := rng.random() < norm.cdf(skill - hardness + 0.3 * (moves - 2)))
                if won:
                    break


def runner_rows(kind, players=100):
    """A setback comes every 30 s at a gap of 200, and the whole dial from 300 to 100 is worth 8 in the log rate."""
    rng = np.random.default_rng(0)
    for player, own in enumerate(rng.normal(200, 25, players)):
        pace, gap = evenmatch.director(30, (300, 100)), rng.uniform(140, 260)
        for _ in range(12):
            gap = gap if kind == "one dial each" else pace.ask()
            rate = np.exp((own - gap) / 25) / 30
            stretch = (rng.exponential(1 / rate), 1) if kind == "lives" else (30, rng.poisson(30 * rate))
            pace.tell(*stretch)
            yield player, gap, *stretch


def test_a_campaigns_log_gives_its_order_its_direction_and_a_population(cli, cli_json, tmp_path):
    log = written(tmp_path / "log.csv", "player,level,moves,won", campaign_rows())
    flags = "--item-column", "level", "--difficulty-column", "moves"
    found = cli_json("fit", log, *flags, "--out", "a.fit", "--report", "a.html")
    assert [row["item"] for row in found["learned"]] == ["tutorial", "forest", "boss", "cave"]
    assert [row["first_tries"] for row in found["learned"]] == [120] * 4
    assert not found["warnings"]
    game = evenmatch.population(fit=tmp_path / "a.fit")
    assert game.state()["units"]["levels"] == [6, 4, 2, 0]
    assert [game.controller("new").ask(item=item) for item in ("tutorial", "boss")] == [0, 6]
    ours, elo, _ = cli_json("evaluate", "forecasts", log, *flags)["results"]
    assert ours["log_loss"] < elo["log_loss"]
    code, _, error = cli("fit", log, "--item-column", "level", "--levels", "a,b", "--out", "b.fit")
    assert (code, "both the item and the dial" in error) == (2, True)


@pytest.mark.parametrize(
    "both", ["sums;shapes", '"sums, shapes"', "shapes | Sums", '"sums\nshapes"', '"[""sums"", ""shapes""]"']
)
def test_a_topic_column_is_read_as_people_write_it(tmp_path, both):
    rows = [
        ("a", "q1", "sums", 1),
        ("a", "q2", both, 0),
        ("a", "q3", "", 1),
        ("b", "q1", "NA", 0),
        ("b", "q4", "sums", 1),
    ]
    log = written(tmp_path / "log.csv", "player,item,skill,correct", [*rows, ("c", "q4", "time", 1)])
    topics = {row["item"]: row["topics"] for row in evenmatch.fit(log, item="item", topic="skill").report()}
    assert topics == {"q1": ["sums"], "q2": ["shapes", "sums"], "q3": [], "q4": ["sums", "time"]}


def test_forecasts_with_topics_beat_those_without_and_an_elo_with_offsets(tmp_path):
    rng = np.random.default_rng(0)
    skills = rng.normal(0, 1, (30, 3))
    rows = [
        (p, q, q % 3, int(rng.random() < norm.cdf(skills[p, q % 3]))) for p in range(30) for q in rng.permutation(36)
    ]
    log = written(tmp_path / "log.csv", "player,item,topic,correct", rows)
    results = api.evaluate_forecasts(log, columns=api.Columns(item="item", topic="topic")).results
    losses = {one["forecaster"]: one["log_loss"] for one in results}
    assert losses["population"] < min(losses["no topics"], losses["elo with topics"]) - 0.02
    assert losses["elo with topics"] < losses["elo"]


@pytest.mark.extras
def test_topics_help_on_real_answers(data):
    columns = api.Columns(item="item", topic="skill", time="time", seconds="rt")
    results = api.evaluate_forecasts(data / "cloze-practice/log.csv.gz", columns=columns).results
    losses = {one["forecaster"]: one["log_loss"] for one in results}
    assert losses["population"] < losses["no topics"] < losses["elo with topics"]


@pytest.mark.parametrize("kind", ["stretches", "lives", "one dial each"])
def test_a_log_of_setbacks_gives_the_rate_and_a_director_that_starts_there(cli_json, tmp_path, kind):
    log = written(tmp_path / "log.csv", "player,gap,secs,deaths", runner_rows(kind))
    flags = "--difficulty-column", "gap", "--seconds-column", "secs", "--setbacks-column", "deaths"
    found = cli_json("fit", log, *flags, "--out", "a.fit", "--report", "a.html")
    rows = found["learned"]
    assert found["trials"] == 1200  # Stretches that are alike are no copies.
    assert rows[0]["difficulty"] > rows[-1]["difficulty"]
    assert np.log(rows[3]["every"] / rows[7]["every"]) == pytest.approx(
        (rows[3]["difficulty"] - rows[7]["difficulty"]) / 25, rel=0.25
    )
    starts = [evenmatch.director(every, fit=tmp_path / "a.fit").ask() for every in (30, 30 * np.e)]
    assert starts == pytest.approx([200, 225], abs=14)


def test_a_fit_of_setbacks_and_one_of_scores_are_not_mistaken(tmp_path):
    log = written(tmp_path / "log.csv", "player,gap,secs,deaths", runner_rows("lives", 5))
    columns = {"difficulty": "gap", "seconds": "secs", "setbacks": "deaths"}
    with pytest.warns(UserWarning) as warned:  # noqa: PT030
        game = evenmatch.fit(log, **columns, scale=(300, 100))
    assert any("60 setbacks" in str(one.message) for one in warned)
    assert evenmatch.restore(game.state()).report() == game.report()
    blank = written(tmp_path / "blank.csv", "player,gap,secs,deaths", [("a", 1, 5, 1), ("a", 2, 5, "")])
    for wrong, message in (
        (lambda: evenmatch.fit(blank, **columns), "line 3.*write 0"),
        (lambda: game.controller("ada"), "evenmatch.director"),
        (lambda: evenmatch.director(fit=evenmatch.population()), "--setbacks-column"),
        (lambda: evenmatch.director(scale=(0, 1), fit=game), "its own scale"),
        (lambda: evenmatch.fit(log, difficulty="gap", setbacks="deaths"), "needs --seconds-column"),
        (lambda: evenmatch.fit(log, **columns | {"setbacks": "gap"}), "line 3.*not a count"),
        (lambda: evenmatch.fit(log, **columns, item="player"), "no score"),
    ):
        with pytest.raises(evenmatch.InputError, match=message):
            wrong()


def test_time_in_a_menu_is_left_out_of_a_log_of_setbacks(tmp_path, capsys):
    rows, columns = list(runner_rows("stretches", 20)), {"difficulty": "gap", "seconds": "secs", "setbacks": "deaths"}
    clean, idle = (
        evenmatch.fit(
            written(tmp_path / "log.csv", "player,gap,secs,deaths", own), **columns, scale=(300, 100)
        ).report()
        for own in (rows, [(player, 110, 900, 0) for player in range(20)] + rows)
    )
    assert idle == clean
    assert "20 very long stretches" in capsys.readouterr().err
