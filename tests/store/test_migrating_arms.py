"""The first release kept no record of its tests, so a migration reads one from who drew which arm."""

import contextlib
import itertools
import time
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa
from alembic import command
from needs import on_both_databases

from evenmatch.server.dashboard import summary
from evenmatch.store import Database, arm_tests, overview

DAY, USUAL, GENTLE = 86_400, [0.7, 0.9], [0.8, 0.95]


@pytest.fixture
def migrated(db):
    """Takes cohorts of 100, ten days apart: (the band of each arm, whether they came back). The last is in the file."""

    def migrate(*cohorts):
        rows = {"games": [], "players": [], "runs": [], "trials": []}
        for number, (bands, back) in enumerate(cohorts):
            for i, arm in zip(range(100), itertools.cycle(bands or [None])):
                name, at = f"p{number}-{i}", 1.7e9 + 10 * number * DAY + i
                who, when = {"player": name, "arm": arm}, {"created_at": datetime.fromtimestamp(at, UTC)}
                state = {"band": bands.get(arm, USUAL), "controller": "population", "levels": ["easy", "hard"]}
                run = {"id": name, "game": "task", "hosted": "quiz", "controller": "population", "played": 1}
                totals = {"first_at": at, "last_at": at, "trials": 1, "back_on_day_1": back}
                rows["players"].append(who | totals | {"game": "quiz"})
                rows["runs"].append(who | when | run | {"state": state, "first_state": state})
                rows["trials"].append(when | {"run_id": name, "trial": 1, "difficulty": 1, "score": 1, "data": {}})
        arms = [{"name": name, "band": band, "controller": "population"} for name, band in cohorts[-1][0].items()]
        game = {"name": "quiz", "units": {}, "version": 0, "stamp": "", "learned": {"trials": 0}}
        rows["games"].append(game | {"arms": {"usual": {"band": USUAL, "controller": "population"}, "arms": arms}})
        with pytest.MonkeyPatch.context() as then:
            then.setattr(command, "upgrade", lambda config, _, upgrade=command.upgrade: upgrade(config, "0005"))
            old = Database(db)
        with contextlib.closing(old), old.writing() as connection:
            for table, own in rows.items():
                connection.execute(sa.Table(table, sa.MetaData(), autoload_with=connection).insert(), own)
        with contextlib.closing(Database(db)) as database, database.writing() as connection:
            before = summary(connection, "quiz", time.time())
            settings = {arm.pop("name"): arm | {"start": None} for arm in arms}
            arm_tests.offer(connection, "quiz", settings, time.time())
            tests = summary(connection, "quiz", time.time())["tests"]
            assert [one["ended_at"] for one in tests] == [one["ended_at"] for one in before["tests"]]
            assert overview.one_player(connection, "quiz", "p0-0")["difficulty"] == "hard"
        return tests

    return migrate


def returns(test):
    return {
        arm["name"]: (arm["band"], arm["players"], arm["outcomes"]["return_after_1_day"]["mean"])
        for arm in test["arms"]
    }


def test_a_test_that_never_changed_goes_on_with_all_its_players(migrated):
    (test,) = migrated(*[({"usual": USUAL, "gentle": GENTLE}, back) for back in (1, 0)])
    assert list(returns(test).items()) == [("usual", (USUAL, 100, 0.5)), ("gentle", (GENTLE, 100, 0.5))]
    assert test["ended_at"] is None


@pytest.mark.extras
@on_both_databases
def test_an_arm_that_was_added_or_paused_is_not_compared_with_those_who_could_not_draw_it(migrated):
    one, both = ({"usual": USUAL}, 1), ({"same": USUAL, "usual": USUAL}, 0)
    (test,) = migrated(one, both, one, both)
    assert [(arm["name"], arm["players"]) for arm in test["arms"]] == [("usual", 300), ("same", 100)]
    compared = test["arms"][1]["outcomes"]["return_after_1_day"]
    assert (compared["players"], compared["baseline"]["players"]) == (100, 100)
    assert (compared["mean"], compared["baseline"]["mean"], compared["verdict"]) == (0, 0, "too early to tell")


@pytest.mark.extras
@pytest.mark.parametrize(
    "later", [{"a": USUAL, "b": USUAL}, {"c": USUAL, "d": GENTLE}, {}], ids=["edited", "new names", "no arms"]
)
def test_an_earlier_test_has_ended_with_its_own_settings_and_players(migrated, later):
    # The edited arm is drawn first, since an edit shows only in a run of its own.
    old, *new = migrated(({"a": GENTLE, "b": USUAL}, 1), (later, 0))
    assert returns(old) == {"a": (GENTLE, 50, 1), "b": (USUAL, 50, 1)}
    assert old["ended_at"] == 1.7e9 + 10 * DAY
    assert [returns(one) for one in new] == [{name: (band, 50, 0) for name, band in later.items()}] * bool(later)
