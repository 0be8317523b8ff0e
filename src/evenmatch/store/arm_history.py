"""Making up the record of A/B tests for a database of release 0.3, which stored no dates of arms.

They are read from who drew what. An arm was not offered wherever more newcomers in a row missed it than chance allows.
Each change that this shows is then recorded as it would be today.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.store import arm_tests, tables
from evenmatch.store.tables import games, players, runs

_FALSE_GAP = 1e-4
"""The chance that an arm which was always offered is taken to have been paused."""


def make_up(connection: sa.Connection) -> None:
    """Record each game's tests, and put each player in a test and a phase. The tables are today's."""
    first_run = sa.select(runs.c.first_state).where(runs.c.player == players.c.player, runs.c.hosted == players.c.game)
    state = first_run.order_by(runs.c.created_at).limit(1).scalar_subquery().label("state")
    newcomers = sa.select(*players.c["player", "arm", "first_at"], state).order_by(players.c.first_at)
    for game, settings in connection.execute(sa.select(games.c.name, games.c.arms)).all():
        last = {arm["name"]: _way(arm) for arm in settings["arms"]}
        placing = players.update().where(players.c.game == game, players.c.player == sa.bindparam("who"))
        for drawn, joined in _unedited(connection.execute(newcomers.where(players.c.game == game)).all()):
            ways = {name: last[name] if _is_as_described(way, last.get(name)) else way for name, way in drawn.items()}
            for offered, group in _phases(joined):
                arms = {name: ways[name] for name in (*last, *sorted(offered)) if name in offered}
                arm_tests.offer(connection, game, arms, group[0].first_at)
                if arms:
                    test = arm_tests.tests_of(connection, game)[-1]
                    place = {"test": test.number, "phase": len(test.phases) - 1}
                    connection.execute(placing, [place | {"who": one.player} for one in group])
        arm_tests.offer(connection, game, last, tables.now().timestamp())


def _way(settings: dict[str, Any]) -> dict[str, Any]:
    return {key: settings[key] for key in ("band", "controller")}


def _is_as_described(drawn: dict[str, Any], described: dict[str, Any] | None) -> bool:
    """A run has a controller's exact name where the file may have an alias. Only these three have none."""
    if not (drawn and described):
        return bool(described)
    has_no_alias = {drawn["controller"], described["controller"]} & {"population", "fixed", "random"}
    return drawn == described if has_no_alias else drawn["band"] == described["band"]


def _unedited(joined: Sequence[Any]) -> Iterator[tuple[dict[str, Any], list[Any]]]:
    """Cut the newcomers where an arm was edited, or arms began or ended. Yields each group after its arms' settings."""
    ways: dict[str, Any] = {}
    group: list[Any] = []
    for one in joined:
        drawn = _way(one.state) if one.state else ways.get(one.arm, {})
        if group and (bool(one.arm) != bool(group[-1].arm) or (one.arm and ways.get(one.arm, drawn) != drawn)):
            yield ways, group
            ways, group = {}, []
        ways[one.arm] = drawn
        group.append(one)
    yield ways, group


def _phases(group: list[Any]) -> Iterator[tuple[set[str], list[Any]]]:
    """Cut a group of newcomers where an arm was paused or added. Yields each part after its arms on offer."""

    def lull(i: int) -> float:
        return group[i].first_at - group[i - 1].first_at

    names = {one.arm for one in group if one.arm}
    offered = [set(names) for _ in group]
    for name in names if len(names) > 1 else ():
        longest = math.log(_FALSE_GAP / len(group)) / math.log(1 - 1 / len(names))
        draws = [i for i, one in enumerate(group) if one.arm == name]
        for before, after in itertools.pairwise([-1, *draws, len(group)]):
            if after - before > longest:
                # Near each end, some missed it by chance. The restart is likeliest in the longest lull there.
                near = math.ceil(longest / 2) - 1
                first = max(range(before + 1, before + 1 + near), key=lull) if before >= 0 else 0
                beyond = max(range(after, after - near, -1), key=lull) if after < len(group) else after
                for arms in offered[first:beyond]:
                    arms.remove(name)
    for arms, pairs in itertools.groupby(zip(offered, group, strict=True), lambda pair: pair[0]):
        yield arms, [one for _, one in pairs]
