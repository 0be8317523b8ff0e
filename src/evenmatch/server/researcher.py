"""The researcher's page: progress, drop-outs and the tables so far."""

import collections
from collections.abc import Iterator
from urllib.parse import quote, urlencode

import jinja2
import sqlalchemy as sa
from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from evenmatch.research.study import export
from evenmatch.research.study.conduct import Study
from evenmatch.research.study.protocol import STATUSES
from evenmatch.server.owner import download, owners_router
from evenmatch.server.scheduling import Lane
from evenmatch.server.study import pilot_code
from evenmatch.store import Database, studies


def routes(database: Database, study: Study, token: str, lane: Lane) -> APIRouter:
    """Make the routes under /researcher. Their reads take turns in `lane`."""
    router = owners_router(token, prefix="/researcher", include_in_schema=False)
    templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)

    def link_of(person: studies.Participant) -> str:
        """Their private link, by which they go on in any browser."""
        pilot = {"pilot": pilot_code(token)} if person.pilot else {}
        query = urlencode({study.protocol.id_parameter: person.participant} | pilot, quote_via=quote)
        return f"study/?{query}#key={person.key}"

    def rendered(connection: sa.Connection) -> HTMLResponse:
        people = studies.find_participants(connection, study.name)
        rows = [(person, study.protocol.status(person)) for person in people]
        counted = [(person.order, status) for person, status in rows if not person.pilot]
        html = templates.get_template("researcher.html").render(
            protocol=study.protocol,
            rows=rows,
            order_name="Group" if study.protocol.is_between else "Order",
            link_of=link_of,
            statuses=STATUSES,
            totals=collections.Counter(status for _, status in counted),
            by_order=collections.Counter(counted),
            orders=sorted({order for order, _ in counted}),
            withdrawn=studies.count_withdrawals(connection, study.name),
            pilot_code=pilot_code(token),
            tables=export.COLUMNS,
        )
        return HTMLResponse(html, headers={"Cache-Control": "no-store"})

    @router.get("")
    async def page() -> HTMLResponse:
        return await lane.read(rendered)

    @router.get("/")
    def with_a_slash() -> RedirectResponse:
        return RedirectResponse("../researcher")

    def parts(table: str) -> Iterator[bytes]:
        yield from export.Export(database.reading, study.protocol, pilots=False).as_csv(table)

    @router.get("/{table}.csv")
    async def table(table: str) -> Response:
        if table not in export.COLUMNS:
            raise HTTPException(404, "there is no such table")
        return await download(lane, table, parts(table))

    return router
