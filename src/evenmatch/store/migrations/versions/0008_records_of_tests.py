"""A record of each A/B test, and each player's last difficulty as the game knows it.

No dates of arms were stored before, so they are read from who drew what. An arm was not offered wherever more newcomers
in a row missed it than chance allows. A test ended where an arm's settings changed, or where no arm went on.
"""

import collections
import itertools
import math
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from evenmatch.store import tables

revision = "0008"
down_revision = "0007"

_FALSE_GAP = 1e-4
"""The chance that an arm which was always offered is taken to have been paused."""
_DAY, _TOTALS = 86_400, ("trials", "scored", "scores", "judged", "in_band")
_Phase = tuple[float, set[str], list[Any]]
"""When it began, the arms that it offered, and its players."""


def upgrade() -> None:
    for name, kind in ("test", sa.Integer()), ("phase", sa.Integer()), ("played", sa.JSON(none_as_null=True)):
        op.add_column("players", sa.Column(name, kind))
    tests = op.create_table(
        "arm_tests",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("arms", "phases", "frozen")),
        sa.Column("ended_at", sa.Double),
    )
    connection, stored = op.get_bind(), sa.MetaData()
    stored.reflect(connection, only=["games", "players", "runs", "trials"])
    games, players, runs, trials = (stored.tables[name] for name in ("games", "players", "runs", "trials"))
    own = players.c.game == sa.bindparam("of"), players.c.player == sa.bindparam("who")
    changes = list(_last_played(connection, players, runs, trials))
    if changes:
        connection.execute(players.update().where(*own), changes)
    op.drop_column("players", "difficulty")

    first_run = sa.select(runs.c.first_state).where(runs.c.player == players.c.player, runs.c.hosted == players.c.game)
    first_state = first_run.order_by(runs.c.created_at).limit(1).scalar_subquery().label("state")
    newcomers = sa.select(*(c for c in players.c if c.name != "difficulty"), first_state).order_by(players.c.first_at)
    for game, described in connection.execute(sa.select(games.c.name, games.c.arms)).all():
        last = {arm["name"]: {key: arm[key] for key in ("band", "controller")} for arm in described["arms"]}
        joined = connection.execute(newcomers.where(players.c.game == game)).all()
        for number, (arms, phases, ended_at) in enumerate(_tests(joined, last), 1):
            chances = [{"began_at": at, "chances": {a: 1 / len(on) for a in arms if a in on}} for at, on, _ in phases]
            record = {"arms": arms, "phases": chances, "frozen": list(_frozen(phases, ended_at)), "ended_at": ended_at}
            op.bulk_insert(tests, [{"game": game, "number": number, **record}])
            for index, (_, _, group) in enumerate(phases):
                if changes := [{"of": game, "who": one.player, "test": number, "phase": index} for one in group]:
                    connection.execute(players.update().where(*own), changes)


def _last_played(connection: sa.Connection, players: Any, runs: Any, trials: Any) -> Iterator[dict[str, Any]]:
    """For each player outside studies, in order of time. The fight has no runs, and its strength is its position."""
    query = sa.select(sa.func.coalesce(runs.c.hosted, runs.c.game), runs.c.player, runs.c.state, runs.c.extra)
    query = query.add_columns(trials.c.difficulty, trials.c.played).where(trials.c.trial == runs.c.played)
    query = query.join_from(runs, trials).order_by(trials.c.created_at).execution_options(yield_per=1000)
    for game, player, state, extra, number, played in connection.execute(query):
        if "study" not in extra and (number, played) != (None, None):
            level = played if number is None else state["levels"][int(number)] if "levels" in state else number
            yield {"of": game, "who": player, "played": level}
    fighters = sa.select(players.c.player, players.c.position).where(players.c.game == "fight")
    for player, strength in connection.execute(fighters.where(players.c.position.is_not(None))):
        yield {"of": "fight", "who": player, "played": strength}


def _tests(joined: Any, last: dict[str, Any]) -> Iterator[tuple[dict[str, Any], list[_Phase], float | None]]:
    """Each test's arms, phases and end. `last` are the arms that the last server offered."""
    found: list[tuple[dict[str, Any], list[_Phase]]] = []
    for settings, group in _unedited(joined):
        earlier: set[str] = set()
        for phase in _phases(group):
            if not earlier & phase[1]:
                found.append(({}, []))
            found[-1][0].update({name: settings[name] for name in sorted(phase[1])})
            found[-1][1].append(phase)
            earlier = phase[1]
    now = tables.now().timestamp()
    for (arms, phases), later in itertools.zip_longest(found, found[1:]):
        if not arms:  # there was no test meanwhile
            continue
        known = last.keys() & arms.keys()
        if later or not known or any(_edited(arms[name], last[name]) for name in known):
            ordered = {name: arms[name] for name in (*last, *arms) if name in arms}
            yield ordered, phases, later[1][0][0] if later else now
        else:
            yield last | arms | last, phases + [(now, set(last), [])] * (phases[-1][1] != last.keys()), None


def _edited(drawn: dict[str, Any], described: dict[str, Any]) -> bool:
    """A run has a controller's exact name where the file may have an alias, but these three have none."""
    plain = {drawn.get("controller"), described["controller"]} & {"population", "fixed", "random"}
    return bool(drawn) and (drawn != described if plain else drawn["band"] != described["band"])


def _unedited(joined: Any) -> Iterator[tuple[dict[str, Any], list[Any]]]:
    """Cut the newcomers where an arm was edited, or arms began or ended. Gives each group with its arms' settings."""
    settings: dict[str, Any] = {}
    group: list[Any] = []
    for one in joined:
        drawn = {key: one.state[key] for key in ("band", "controller")} if one.state else settings.get(one.arm, {})
        if group and (bool(one.arm) != bool(group[-1].arm) or (one.arm and settings.get(one.arm, drawn) != drawn)):
            yield settings, group
            settings, group = {}, []
        settings[one.arm] = drawn
        group.append(one)
    yield settings, group


def _phases(group: list[Any]) -> Iterator[_Phase]:
    def lull(i: int) -> float:
        return group[i].first_at - group[i - 1].first_at

    draws = collections.defaultdict[str, list[int]](list)
    for i, one in enumerate(group):
        if one.arm:
            draws[one.arm].append(i)
    offered = [set(draws) for _ in group]
    if len(draws) > 1:
        longest = math.log(_FALSE_GAP / len(group)) / math.log(1 - 1 / len(draws))
        for name, places in draws.items():
            for before, after in itertools.pairwise([-1, *places, len(group)]):
                if after - before > longest:
                    # Near each end, some missed it by chance. The restart is likeliest in the longest lull there.
                    near = math.ceil(longest / 2) - 1
                    first = max(range(before + 1, before + 1 + near), key=lull) if before >= 0 else 0
                    beyond = max(range(after, after - near, -1), key=lull) if after < len(group) else after
                    for names in offered[first:beyond]:
                        names.remove(name)
    for names, pairs in itertools.groupby(zip(offered, group, strict=True), lambda pair: pair[0]):
        own = [one for _, one in pairs]
        yield own[0].first_at, names, own


def _frozen(phases: list[_Phase], ended_at: float | None) -> Iterator[dict[str, Any]]:
    changes = [(at, names) for at, names, _ in phases] + ([(ended_at, set())] if ended_at is not None else [])
    for index, (_, names, group) in enumerate(phases):
        going_on = names
        for at, later in changes[index + 1 :]:
            if going_on - later:
                sums = {name: _sums([one for one in group if one.arm == name], at) for name in names}
                yield {"phase": index, "left": sorted(going_on - later), "sums": sums}
            going_on = going_on & later


def _sums(group: list[Any], at: float) -> dict[str, Any]:
    day_1, day_2, day_8 = ([one for one in group if one.first_at <= at - days * _DAY] for days in (1, 2, 8))
    outcomes = {
        "in_band": [one.first_in_band / one.first_judged for one in day_1 if one.first_judged],
        "trials_a_session": [one.first_trials / (one.first_sessions or 1) for one in day_1],
        "return_after_1_day": [one.back_on_day_1 for one in day_2],
        "return_after_7_days": [one.back_on_day_7 for one in day_8],
    }
    return {name: sum(getattr(one, name) for one in group) for name in _TOTALS} | {
        "players": len(group),
        "outcomes": {name: [len(own), sum(own), sum(value**2 for value in own)] for name, own in outcomes.items()},
    }
