"""The CSV log of a training."""

import csv
import json

import pytest

from evenmatch.learn.experience import Report
from evenmatch.learn.run import run_training


def updates(*numbers):
    """Stands in for a training that makes these updates, of 100 steps each."""

    def train(callbacks):
        for number in numbers:
            shares = {'a "b"': 0.5}
            callbacks.on_update(Report(number, 100 * number, 400, *[0] * 7, in_band_by_player=shares, endings=0.25))
        if not numbers:
            raise ValueError("the game failed")

    return train


def read(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def test_each_figure_is_under_its_own_heading(tmp_path):
    run_training(updates(1), log=tmp_path / "log.csv")
    (row,) = read(tmp_path / "log.csv")
    assert (json.loads(row["in_band_by_player"]), row["endings"], row["steps"]) == ({'a "b"': 0.5}, "0.25", "100")


def test_an_older_log_lasts_until_the_first_update_and_a_resumed_one_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr("evenmatch.learn.run._save", lambda policy, out: None)
    log = tmp_path / "log.csv"
    for train, resume, expected in [
        (updates(1, 2), False, ["1", "2"]),
        (updates(1), False, ["1"]),
        (updates(2, 3), True, ["1", "2", "3"]),
    ]:
        training = run_training(train, tmp_path / "new.policy", resume, log)
        assert [row["update"] for row in read(log)] == expected
    assert training.steps_per_second * training.seconds == pytest.approx(200)
    for name in ("log.csv", "other.csv"):
        with pytest.raises(ValueError, match="the game failed"):
            run_training(updates(), log=tmp_path / name)
    assert (len(read(log)), list(tmp_path.iterdir())) == (3, [log])
