"""The owner's view of each game: its figures as JSON, and the page that shows them."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Depends, HTTPException, Query
from fastapi.responses import FileResponse, RedirectResponse
from pydantic import BaseModel

from evenmatch.difficulty.population import reports
from evenmatch.research import arms
from evenmatch.runtime.population.spaces import Space
from evenmatch.server.lane import Lane
from evenmatch.server.messages import PlayerName, Problem
from evenmatch.server.owner import owner_only
from evenmatch.store import Database, arm_tests, leaving, overview, tables
from evenmatch.store.models import StoredModel
from evenmatch.store.tallies import TOTALS

SIMULATED = " (simulated)"
"""It ends the name of a game that `evenmatch simulate` filled. No other name has a space."""
_MOST_POINTS = 200
"""The chart of a larger bank shows items evenly through it."""


class _View(BaseModel):
    """What the page shows: a game, what was typed to find a player and an item, and each table's page."""

    game: str | None = None
    player: PlayerName | None = None
    item: str = ""
    latest: int = 1
    easiest: int = 1
    hardest: int = 1
    found: int = 1
    items: int = 1


def _figures(sums: dict[str, Any]) -> dict[str, Any]:
    shares = {"mean_score": ("scores", "scored"), "in_band": ("in_band", "judged")}
    found = {name: sums[part] / sums[whole] if sums[whole] else None for name, (part, whole) in shares.items()}
    return {"players": sums["players"], "trials": int(sums["trials"])} | found


def _test(test: arm_tests.ArmTest, live: arm_tests.Live) -> dict[str, Any]:
    def arm(name: str) -> dict[str, Any]:
        phases = [sums[name] for _, sums in test.shared([name], live) if name in sums]
        played = _figures({key: sum(sums[key] for sums in phases) for key in TOTALS})
        results = played | {"outcomes": arms.outcomes(test, live, name)}
        return {"name": name, **test.arms[name], "offered": test.offered(name), **results}

    dates = {"began_at": test.phases[0]["began_at"], "ended_at": test.ended_at}
    return {"number": test.number, **dates, "arms": list(map(arm, test.arms))}


def summary(connection: sa.Connection, name: str, now: float) -> dict[str, Any]:
    """A game's totals and its `tests`, oldest first. `arms` are those of the last."""
    totals = overview.totals(connection, name)
    if not totals["players"] and not overview.is_hosted(connection, name):
        raise HTTPException(404, "there is no such game")
    tests = [
        _test(one, arm_tests.live_sums(connection, name, one, now)) for one in arm_tests.tests_of(connection, name)
    ]
    about = {"name": name, "simulated": name.endswith(SIMULATED)}
    return about | _figures(totals) | {"arms": tests[-1]["arms"] if tests else [], "tests": tests}


def _items(rows: list[dict[str, Any]], view: _View) -> dict[str, Any]:
    """Only those that are in use and have trials are ranked. The table has the odd ones first, and the retired last."""
    ranked = [row for row in rows if row["trials"] and not row["retired"]]
    for rank, row in enumerate(ranked, 1):
        row["rank"] = rank
    rows = sorted(rows, key=lambda row: (row["retired"], not row["flags"], not row["trials"]))
    found = [rows[i] for i in overview.matching(view.item, [str(row["item"]) for row in rows])] if view.item else rows
    place = overview.page_of(len(found), view.items)
    return place | {
        "items": [*ranked[: -1 : len(ranked) // _MOST_POINTS + 1], *ranked[-1:]],
        "listed": found[place["first"] :][: overview.PAGE_ROWS],
        "flagged": sum(bool(row["flags"]) for row in ranked),
    }


def _learned(connection: sa.Connection, model: StoredModel, view: _View) -> tuple[Space, dict[str, Any]]:
    with model.opened(connection, False) as game:
        rows = reports.report(game)
    return game.space, _items(rows, view) if "item" in rows[0] else {"curves": rows}


def _players(connection: sa.Connection, game: str, space: Space | None, view: _View) -> dict[str, Any]:
    """The player who is traced is the one named, or else the best of those `found`, or else the last to play."""
    latest = overview.latest_players(connection, game, view.latest)
    one, found = overview.one_player(connection, game, view.player) if view.player else None, None
    if view.player and not one:
        found = overview.found_players(connection, game, view.player, view.found)
    if one := one or next(iter((found or latest)["latest"]), None):
        trials = overview.trace(connection, game, one["player"], space)
        numbered = enumerate(trials, one["trials"] - len(trials) + 1)
        one = one | {"trials": [trial | {"trial": number} for number, trial in numbered]}
    stuck = {end: overview.latest_players(connection, game, getattr(view, end), end) for end in ("easiest", "hardest")}
    return {"latest": latest, "stuck": stuck, "found": found, "trace": one}


def routes(database: Database, token: str) -> APIRouter:
    router = APIRouter(tags=["owner"], dependencies=[Depends(owner_only(token))])
    lane, models = Lane(), dict[str, StoredModel]()

    async def read(job: Callable[[sa.Connection, float], dict[str, Any]]) -> dict[str, Any]:
        def in_one_view() -> dict[str, Any]:
            with database.reading() as connection:
                return job(connection, tables.now().timestamp())

        return await lane.run(in_one_view)

    @router.get(
        "/v1/games/{name}", summary="A game and its arms", responses={s: {"model": Problem} for s in (401, 404)}
    )
    async def game(name: PlayerName) -> dict[str, Any]:
        """`players`, `trials`, `mean_score` and `in_band`, for the game and for each arm of its `tests`. `arms` are
        those of the last test. An arm's `outcomes` each have a `mean`; and after the first arm, the `baseline` that it
        is compared with, the interval of its `difference`, and a `verdict`."""
        return await read(lambda connection, now: summary(connection, name, now))

    @router.get("/dashboard", summary="The dashboard", response_class=FileResponse)
    def page() -> FileResponse:
        """A page for a browser, which asks for the token as a password."""
        return FileResponse(Path(__file__).with_name("dashboard.html"), headers={"Cache-Control": "no-store"})

    @router.get("/dashboard/", include_in_schema=False)
    def with_a_slash() -> RedirectResponse:
        return RedirectResponse("../dashboard")

    @router.get("/dashboard/figures", include_in_schema=False)
    async def figures(view: Annotated[_View, Query()]) -> dict[str, Any]:
        def everything(connection: sa.Connection, now: float) -> dict[str, Any]:
            games = overview.listed(connection, now)
            name = next((one["name"] for one in games if view.game in (None, one["name"])), None)
            if name is None:
                return {"games": games, "now": now}
            space, learned = None, None
            if overview.is_hosted(connection, name):
                space, learned = _learned(connection, models.setdefault(name, StoredModel(name)), view)
            return {
                **summary(connection, name, now),
                **_players(connection, name, space, view),
                "games": games,
                "now": now,
                "over_time": overview.over_time(connection, name),
                "learned": learned,
                "leaving": {
                    "by_trial": leaving.by_trial(connection, name, now),
                    "by_difficulty": leaving.by_difficulty(connection, name, space, now),
                },
            }

        return await read(everything)

    return router
