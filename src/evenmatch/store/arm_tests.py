"""The stored record of each A/B test of a game, and the drawing of a newcomer's arm.

Within a test, an arm has one set of settings, and the baseline is always the same. The test's time is cut into phases,
in each of which newcomers had the same chances of drawing each arm. Results are summed for each phase and arm from the
players' running totals. When an arm leaves, those sums are copied into the record, since its players then go on under
other settings. A test that favours an outcome begins a new phase whenever the results have moved its chances.
"""

import dataclasses
import itertools
import math
from collections.abc import Collection, Mapping
from typing import Any, NotRequired, TypeAlias, TypedDict

import numpy as np
import sqlalchemy as sa

from evenmatch.store import tallies
from evenmatch.store.favouring import favoured
from evenmatch.store.tables import arm_tests, players, upsert

Arms: TypeAlias = dict[str, dict[str, Any]]
"""The settings of each arm, by name."""
ByArm: TypeAlias = dict[str, dict[str, Any]]
"""For each arm that anyone drew in one phase: those players' `TOTALS`, and under "outcomes" the sums of each."""
Live: TypeAlias = Mapping[int, ByArm]
"""The sums of each phase, as the players' running totals have them now."""
_SHORTEST_WAIT, _WAIT_OF_AGE = 3600, 0.05
"""Favoured chances are reviewed after so many seconds, or this share of the test's age, so phases stay few."""
_FEWEST_AN_ARM = 10
"""A phase goes on until it has so many players for each arm, since arms are compared only within one."""
_WORTH_A_PHASE = 0.01
"""The least change in some arm's chance."""


class Phase(TypedDict):
    """A stretch of a test in which newcomers had the same chance of drawing each arm."""

    began_at: float
    chances: dict[str, float]
    favour: NotRequired[str]
    """The outcome that set the chances."""
    review_at: NotRequired[float]
    """When they are next to be worked out again."""


class Frozen(TypedDict):
    """The `sums` of one `phase`, as they stood when some of its arms `left`."""

    phase: int
    left: list[str]
    sums: ByArm


@dataclasses.dataclass
class ArmTest:
    """One test. Its `arms` are in the order in which they joined, the baseline first. Times are in Unix seconds."""

    number: int
    arms: Arms = dataclasses.field(default_factory=dict)
    phases: list[Phase] = dataclasses.field(default_factory=list)
    frozen: list[Frozen] = dataclasses.field(default_factory=list)
    ended_at: float | None = None

    @property
    def baseline(self) -> str:
        return next(iter(self.arms))

    def can_offer(self, arms: Arms) -> bool:
        """Whether it would be the same test: none of its arms is edited, and any comparison has its baseline.

        A setting that the record lacks is no edit. The first release did not store them all.
        """
        edited = any(arms[name] | self.arms[name] != arms[name] for name in arms.keys() & self.arms.keys())
        one_is_left = len(arms) == 1 and arms.keys() <= self.arms.keys()
        return not edited and (self.baseline in arms or one_is_left)

    def offer(self, arms: Arms, at: float, live: Live, favour: str | None = None) -> None:
        """Offer `arms` from now on: evenly, or by how they do on the outcome to `favour`. With none, the test ends."""
        for index, phase in enumerate(self.phases):
            left = [name for name in phase["chances"] if name not in arms and not self._frozen(index, [name])]
            if left:
                self.frozen.append({"phase": index, "left": left, "sums": live.get(index, {})})
        self.arms |= arms
        if not arms:
            self.ended_at = at
        elif not self.phases or self.phases[-1]["chances"].keys() != arms.keys() or self.favour != favour:
            phase = Phase(began_at=at, chances=self._chances(list(arms), live, favour))
            self.phases.append(phase | {"favour": favour, "review_at": at + _SHORTEST_WAIT} if favour else phase)

    @property
    def favour(self) -> str | None:
        return self.phases[-1].get("favour")

    def _chances(self, names: list[str], live: Live, favour: str | None) -> dict[str, float]:
        """Once one of the arms has left a phase, its players' later results are of other settings, and do not count."""
        phases = (
            frozen["sums"] if (frozen := self._frozen(index, names)) else live.get(index, {})
            for index in range(len(self.phases))
        )
        results = ({arm: own["outcomes"][favour] for arm, own in sums.items()} for sums in phases) if favour else ()
        return favoured(names, results)

    def review(self, at: float, live: Live) -> None:
        """In a test that favours an outcome, begin a new phase if the results have moved the chances."""
        phase = self.phases[-1]
        chances = self._chances(list(phase["chances"]), live, self.favour)
        phase["review_at"] = at + max(_SHORTEST_WAIT, _WAIT_OF_AGE * (at - self.phases[0]["began_at"]))
        joined = sum(own["players"] for own in live.get(len(self.phases) - 1, {}).values())
        moved = max(abs(chances[name] - before) for name, before in phase["chances"].items())
        if joined >= _FEWEST_AN_ARM * len(chances) and moved >= _WORTH_A_PHASE:
            self.phases.append(phase | {"began_at": at, "chances": chances})

    def _frozen(self, phase: int, names: Collection[str]) -> Frozen | None:
        return next((one for one in self.frozen if one["phase"] == phase and set(names) & set(one["left"])), None)

    def shared(self, names: Collection[str], live: Live) -> list[tuple[dict[str, float], ByArm]]:
        """The chances and sums of each phase that offered all of `names`, up to when the first of them next left."""
        return [
            (phase["chances"], frozen["sums"] if (frozen := self._frozen(index, names)) else live.get(index, {}))
            for index, phase in enumerate(self.phases)
            if phase["chances"].keys() >= set(names)
        ]

    def offered(self, name: str) -> list[list[float | None]]:
        """List when each stretch began and ended in which a newcomer could draw this arm. The last may not have."""
        alike = itertools.groupby(self.phases, lambda phase: name in phase["chances"])
        changes = [(is_offered, next(phases)["began_at"]) for is_offered, phases in alike]
        ends = [*(at for _, at in changes[1:]), self.ended_at]
        return [[began, end] for (is_offered, began), end in zip(changes, ends, strict=True) if is_offered]


_RUNNING = sa.select(*arm_tests.c["number", "phases"]).filter_by(game=sa.bindparam("game"), ended_at=None)


def tests_of(connection: sa.Connection, game: str) -> list[ArmTest]:
    """Read all of a game's tests, oldest first. Only the last may be running."""
    columns = (arm_tests.c[field.name] for field in dataclasses.fields(ArmTest))
    return [ArmTest(*row) for row in connection.execute(sa.select(*columns).filter_by(game=game).order_by("number"))]


def live_sums(connection: sa.Connection, game: str, test: ArmTest, now: float) -> Live:
    """Sum a running test's players. Each outcome has the count, sum and sum of squares of those that are settled."""
    if test.ended_at is not None:
        return {}
    moments: list[Any] = []
    for days, outcome in tallies.OUTCOMES.values():
        value = sa.case((players.c.first_at <= now - days * tallies.DAY, outcome))
        moments += [sa.func.count(value), sa.func.sum(value), sa.func.sum(value * value)]
    query = sa.select(players.c.phase, players.c.arm, *tallies.TOTALS.values(), *moments)
    found: dict[int, ByArm] = {}
    for phase, arm, *row in connection.execute(query.filter_by(game=game, test=test.number).group_by("phase", "arm")):
        numbers = (number or 0 for number in row)
        totals = {name: next(numbers) for name in tallies.TOTALS}
        outcomes = {name: [next(numbers) for _ in range(3)] for name in tallies.OUTCOMES}
        found.setdefault(phase, {})[arm] = totals | {"outcomes": outcomes}
    return found


def revised(last: ArmTest | None, arms: Arms, at: float, live: Live, favour: str | None = None) -> list[ArmTest]:
    """Offer `arms` in the `last` test if it can, or else end it and begin the next. Gives the tests to store."""
    tests = [last] if last and last.ended_at is None else []
    if tests and tests[0].can_offer(arms):
        tests[0].offer(arms, at, live, favour)
        return tests
    for test in tests:
        test.offer({}, at, live)
    if arms:
        tests.append(ArmTest(last.number + 1 if last else 1))
        tests[-1].offer(arms, at, {}, favour)
    return tests


def offer(connection: sa.Connection, game: str, arms: Arms, at: float, favour: str | None = None) -> None:
    """Record that a game has these `arms` from now on, which may be no change. The caller holds the game's lock."""
    last = next(reversed(tests_of(connection, game)), None)
    for test in revised(last, arms, at, live_sums(connection, game, last, at) if last else {}, favour):
        upsert(connection, arm_tests, [{"game": game, **vars(test)}])


def draw(connection: sa.Connection, game: str, rng: np.random.Generator, at: float) -> dict[str, Any]:
    """Draw a newcomer's `arm`, and return it with its `test` and `phase`: columns of `players`, None with no test.

    The caller holds the game's lock.
    """
    if not (running := connection.execute(_RUNNING, {"game": game}).first()):
        return {"arm": None, "test": None, "phase": None}
    phases = running.phases
    if phases[-1].get("review_at", math.inf) <= at:
        test = tests_of(connection, game)[-1]
        test.review(at, live_sums(connection, game, test, at))
        upsert(connection, arm_tests, [{"game": game, **vars(test)}])
        phases = test.phases
    names, chances = zip(*phases[-1]["chances"].items(), strict=True)
    return {"arm": names[rng.choice(len(names), p=chances)], "test": running.number, "phase": len(phases) - 1}
