"""The owner's view of each game: its figures as JSON, and the page that shows them."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, Depends, HTTPException, Query
from fastapi.responses import FileResponse, RedirectResponse

from evenmatch.difficulty.population import reports
from evenmatch.research import arms
from evenmatch.server.lane import Lane
from evenmatch.server.messages import PlayerName, Problem
from evenmatch.server.owner import owner_only
from evenmatch.store import Database, overview, tables
from evenmatch.store.models import StoredModel

SIMULATED = " (simulated)"
"""It ends the name of a game that `evenmatch simulate` filled. No other name has a space."""
_MOST_ITEMS, _AT_EACH_END, _MOST_FLAGGED = 200, 5, 20
_SUMS = ("players", "trials", "scored", "scores", "judged", "in_band")


def _figures(sums: dict[str, Any]) -> dict[str, Any]:
    shares = {"mean_score": ("scores", "scored"), "in_band": ("in_band", "judged")}
    found = {name: sums[part] / sums[whole] if sums[whole] else None for name, (part, whole) in shares.items()}
    return {"players": sums["players"], "trials": sums["trials"]} | found


def summary(connection: sa.Connection, name: str, now: float) -> dict[str, Any]:
    """The arms are those of the game's file, in its order, and then any that it no longer has."""
    by_arm, described = overview.by_arm(connection, name, now), overview.described(connection, name)
    if not by_arm and described is None:
        raise HTTPException(404, "there is no such game")
    listed = {arm["name"]: arm for arm in (described or {}).get("arms", ())}
    listed |= {arm: {"name": arm} for arm in sorted(filter(None, by_arm)) if arm not in listed}
    nobody = dict.fromkeys(_SUMS, 0) | {"outcomes": dict.fromkeys(overview.OUTCOMES, (0, 0, 0))}
    sums = [by_arm.get(arm, nobody) for arm in listed]
    each = zip(listed.values(), sums, arms.compared([own["outcomes"] for own in sums]), strict=True)
    return {
        "name": name,
        "simulated": name.endswith(SIMULATED),
        **_figures({key: sum(own[key] for own in by_arm.values()) for key in _SUMS}),
        "arms": [arm | _figures(own) | {"outcomes": outcomes} for arm, own, outcomes in each],
    }


def _learned(connection: sa.Connection, model: StoredModel) -> dict[str, Any]:
    """Of a large bank: items evenly through it, those at its ends, and the odd ones."""
    with model.opened(connection, False) as game:
        rows = reports.report(game)
    if "item" not in rows[0]:
        return {"curves": rows}
    rows = [row | {"rank": rank} for rank, row in enumerate((row for row in rows if not row["retired"]), 1)]
    flagged = [row for row in rows if row["flags"]]
    ends = [row for row in rows if min(row["rank"], len(rows) + 1 - row["rank"]) <= _AT_EACH_END and not row["flags"]]
    spread = [*rows[: -1 : -(-len(rows) // _MOST_ITEMS)], rows[-1]]
    return {
        "items": spread,
        "listed": sorted(ends + flagged[:_MOST_FLAGGED], key=lambda row: row["rank"]),
        "flagged": len(flagged),
    }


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
        """`players`, `trials`, `mean_score` and `in_band`, for the game and for each of its `arms`. An arm's
        `outcomes` each have a `mean`; and after the first arm, the interval of its `difference`, and a `verdict`."""
        return await read(lambda connection, now: summary(connection, name, now))

    @router.get("/dashboard", summary="The dashboard", response_class=FileResponse)
    def page() -> FileResponse:
        """A page for a browser, which asks for the token as a password."""
        return FileResponse(Path(__file__).with_name("dashboard.html"), headers={"Cache-Control": "no-store"})

    @router.get("/dashboard/", include_in_schema=False)
    def with_a_slash() -> RedirectResponse:
        return RedirectResponse("../dashboard")

    @router.get("/dashboard/figures", include_in_schema=False)
    async def figures(
        game: Annotated[PlayerName | None, Query()] = None, player: PlayerName | None = None
    ) -> dict[str, Any]:
        def everything(connection: sa.Connection, now: float) -> dict[str, Any]:
            games = overview.listed(connection, now)
            if not games:
                return {"games": games, "now": now}
            name = game if game in [one["name"] for one in games] else games[0]["name"]
            assert name is not None
            latest, hosted = overview.latest_players(connection, name), overview.described(connection, name)
            traced = player or next((one["player"] for one in latest["latest"]), None)
            return summary(connection, name, now) | {
                "games": games,
                "now": now,
                "over_time": overview.over_time(connection, name),
                "stuck": {end: overview.latest_players(connection, name, end) for end in ("easiest", "hardest")},
                "learned": hosted and _learned(connection, models.setdefault(name, StoredModel(name))),
                "leaving": overview.leaving(connection, name, now),
                "latest": latest["latest"],
                "trace": traced and {"player": traced, "trials": overview.trace(connection, name, traced)},
            }

        return await read(everything)

    return router
