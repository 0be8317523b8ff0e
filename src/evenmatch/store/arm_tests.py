"""The stored record of each A/B test of a game, and the drawing of a newcomer's arm.

Within a test, an arm has one set of settings, and the baseline is always the same. The test's time is cut into phases,
in each of which newcomers had the same chances of drawing each arm. Results are summed for each phase and arm from the
players' running totals. When an arm leaves, those sums are copied into the record, since its players then go on under
other settings.
"""

import dataclasses
import itertools
from collections.abc import Collection, Mapping
from typing import Any, TypeAlias, TypedDict

import numpy as np
import sqlalchemy as sa

from evenmatch.store import tallies
from evenmatch.store.tables import arm_tests, players, upsert

Arms: TypeAlias = dict[str, dict[str, Any]]
"""The settings of each arm, by name."""
ByArm: TypeAlias = dict[str, dict[str, Any]]
"""For each arm that anyone drew in one phase: those players' `TOTALS`, and under "outcomes" the sums of each."""
Live: TypeAlias = Mapping[int, ByArm]
"""The sums of each phase, as the players' running totals have them now."""


class Phase(TypedDict):
    """A stretch of a test in which newcomers had the same chance of drawing each arm."""

    began_at: float
    chances: dict[str, float]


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

    def offer(self, arms: Arms, at: float, live: Live) -> None:
        """Give each of `arms` an equal chance from now on. With none, the test ends."""
        for index, phase in enumerate(self.phases):
            left = [name for name in phase["chances"] if name not in arms and not self._frozen(index, [name])]
            if left:
                self.frozen.append({"phase": index, "left": left, "sums": live.get(index, {})})
        self.arms |= arms
        if not arms:
            self.ended_at = at
        elif not self.phases or self.phases[-1]["chances"].keys() != arms.keys():
            self.phases.append({"began_at": at, "chances": dict.fromkeys(arms, 1 / len(arms))})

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


def revised(last: ArmTest | None, arms: Arms, at: float, live: Live) -> list[ArmTest]:
    """Offer `arms` in the `last` test if it can, or else end it and begin the next. Gives the tests to store."""
    tests = [last] if last and last.ended_at is None else []
    if tests and tests[0].can_offer(arms):
        tests[0].offer(arms, at, live)
        return tests
    for test in tests:
        test.offer({}, at, live)
    if arms:
        tests.append(ArmTest(last.number + 1 if last else 1))
        tests[-1].offer(arms, at, {})
    return tests


def offer(connection: sa.Connection, game: str, arms: Arms, at: float) -> None:
    """Record that a game has these `arms` from now on, which may be no change. The caller holds the game's lock."""
    last = next(reversed(tests_of(connection, game)), None)
    for test in revised(last, arms, at, live_sums(connection, game, last, at) if last else {}):
        upsert(connection, arm_tests, [{"game": game, **vars(test)}])


def draw(connection: sa.Connection, game: str, rng: np.random.Generator) -> dict[str, Any]:
    """Draw a newcomer's `arm`, and return it with its `test` and `phase`: columns of `players`, None with no test."""
    if not (running := connection.execute(_RUNNING, {"game": game}).first()):
        return {"arm": None, "test": None, "phase": None}
    names, chances = zip(*running.phases[-1]["chances"].items(), strict=True)
    return {"arm": names[rng.choice(len(names), p=chances)], "test": running.number, "phase": len(running.phases) - 1}
