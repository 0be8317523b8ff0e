"""The owner's view of each game: its figures as JSON, and the page that shows them."""

from pathlib import Path
from typing import Annotated, Any

import sqlalchemy as sa
from fastapi import APIRouter, HTTPException, Query
from fastapi.responses import FileResponse, RedirectResponse
from pydantic import BaseModel

from evenmatch.difficulty.population import reports
from evenmatch.difficulty.population.population import Population
from evenmatch.research import arms
from evenmatch.runtime.population.banks import Campaign, Items
from evenmatch.runtime.population.spaces import Space
from evenmatch.server.messages import PlayerName, problems
from evenmatch.server.owner import owners_router
from evenmatch.server.scheduling import Lane
from evenmatch.store import Database, arm_tests, leaving, overview, tables
from evenmatch.store.models import StoredModel, load_players
from evenmatch.store.runs import NoSuchRunError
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


def _arm(test: arm_tests.ArmTest, live: arm_tests.Live, name: str) -> dict[str, Any]:
    phases = [sums[name] for _, sums in test.shared([name], live) if name in sums]
    totals = {key: sum(sums[key] for sums in phases) for key in TOTALS}
    results = {"players": totals["players"], **overview.figures(totals), "outcomes": arms.outcomes(test, live, name)}
    chance = test.phases[-1]["chances"].get(name, 0.0) if test.ended_at is None else 0.0
    return {"name": name, **test.arms[name], "offered": test.offered(name), "chance": chance, **results}


def summary(connection: sa.Connection, name: str, now: float, games: dict[str, Any] | None = None) -> dict[str, Any]:
    """Give a game's totals and its `tests`, oldest first. `games` is `overview.all_games`, if that has been read."""
    totals = (games or overview.all_games(connection, now)).get(name)
    if totals is None:
        raise HTTPException(404, "there is no such game")
    tests = []
    for test in arm_tests.tests_of(connection, name):
        live = arm_tests.live_sums(connection, name, test, now)
        dates = {"began_at": test.phases[0]["began_at"], "ended_at": test.ended_at, "favour": test.favour}
        tests.append({"number": test.number, **dates, "arms": [_arm(test, live, arm) for arm in test.arms]})
    about = {"name": name, "simulated": name.endswith(SIMULATED)}
    totals = {key: value for key, value in totals.items() if key != "playing"}
    return about | totals | {"arms": tests[-1]["arms"] if tests else [], "tests": tests}


def _items(rows: list[dict[str, Any]], view: _View) -> dict[str, Any]:
    """Rank the items that are in use and have trials. Give the chart's, and a page of the table, the odd ones first.

    A campaign's keep their own order.
    """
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


def _learned(connection: sa.Connection, model: StoredModel, view: _View) -> tuple[Space | None, dict[str, Any] | None]:
    """Give a hosted game's difficulties, and what it has learned of them. Any other game has neither."""
    try:
        with model.opened(connection, False) as game:
            rows = reports.report(game)
    except NoSuchRunError:
        return None, None
    decided = set(model.settings.get("retired", ()))
    rows = [row | {"can_return": True} if "item" in row and str(row["item"]) in decided else row for row in rows]
    if isinstance(game.space, Campaign) and (order := model.settings.get("order")):
        places = {str(item): place for place, item in enumerate(order)}
        rows.sort(key=lambda row: places.get(str(row["item"]), len(places)))
    return game.space, _items(rows, view) if "item" in rows[0] else {"rates" if "every" in rows[0] else "curves": rows}


def _topics(connection: sa.Connection, model: StoredModel, space: Space | None, trace: Any) -> list[dict[str, Any]]:
    """Give the topics of the player whose `trace` is shown, if the game has any."""
    if not trace or not isinstance(space, Items) or not space.model.descriptions.names:
        return []
    with model.opened(connection, False) as game:
        load_players(connection, model.name, model.slot, game, [trace["player"]])
        return Population(game).report(trace["player"])


def _players(connection: sa.Connection, game: str, space: Space | None, view: _View) -> dict[str, Any]:
    """Give the tables of players, and the trace of the one named, or else of the best `found`, or else the latest."""
    latest = overview.latest_players(connection, game, view.latest)
    one = overview.one_player(connection, game, view.player) if view.player else None
    found = overview.found_players(connection, game, view.player, view.found) if view.player and not one else None
    if one := one or next(iter((found or latest)["latest"]), None):
        trials = overview.trace(connection, game, one["player"], space)
        numbered = enumerate(trials, one["trials"] - len(trials) + 1)
        one = one | {"trials": [trial | {"trial": number} for number, trial in numbered]}
        one["left_out"] = overview.is_left_out(connection, game, one["player"])
    stuck = {end: overview.latest_players(connection, game, getattr(view, end), end) for end in ("easiest", "hardest")}
    return {"latest": latest, "stuck": stuck, "found": found, "trace": one}


def _figures(connection: sa.Connection, models: dict[str, StoredModel], view: _View) -> dict[str, Any]:
    """Give all that the page shows. static/dashboard/panels.js has a function that draws each part."""
    now = tables.now().timestamp()
    games = overview.all_games(connection, now)
    listed = {"games": [{"name": name, **totals} for name, totals in games.items()], "now": now}
    name = next(iter(games), None) if view.game is None else view.game
    if name is None or name not in games:
        return listed
    space, learned = _learned(connection, model := models.setdefault(name, StoredModel(name)), view)
    tables_of_players = _players(connection, name, space, view)
    return listed | {
        **summary(connection, name, now, games),
        **tables_of_players,
        "topics": _topics(connection, model, space, tables_of_players["trace"]),
        "over_time": overview.over_time(connection, name),
        "learned": learned,
        "leaving": {
            "by_trial": leaving.by_trial(connection, name, now),
            "by_difficulty": leaving.by_difficulty(connection, name, space, now),
        },
    }


def routes(database: Database, token: str) -> APIRouter:
    """Make the routes of the dashboard, which only read. What the owner can change is in `owner` and `managing`."""
    router, lane, models = owners_router(token), Lane(database), dict[str, StoredModel]()

    @router.get("/v1/games/{name}", summary="A game and its arms", responses=problems(404))
    async def game(name: PlayerName) -> dict[str, Any]:
        """`players`, `trials`, `mean_score` and `in_band`, for the game and for each arm of its `tests`. `arms` are
        those of the last test. An arm's `outcomes` each have a `mean`; and after the first arm, the `baseline` that it
        is compared with, the interval of its `difference`, and a `verdict`."""
        return await lane.read(summary, name, tables.now().timestamp())

    @router.get("/dashboard", summary="The dashboard", response_class=FileResponse)
    def page() -> FileResponse:
        """A page for a browser, which asks for the token as a password."""
        # In another site's frame, the owner could be tricked into pressing its buttons.
        headers = {"Cache-Control": "no-store", "Content-Security-Policy": "frame-ancestors 'none'"}
        return FileResponse(Path(__file__).with_name("dashboard.html"), headers=headers)

    @router.get("/dashboard/", include_in_schema=False)
    def with_a_slash() -> RedirectResponse:
        return RedirectResponse("../dashboard")

    @router.get("/dashboard/figures", include_in_schema=False)
    async def figures(view: Annotated[_View, Query()]) -> dict[str, Any]:
        return await lane.read(_figures, models, view)

    return router
