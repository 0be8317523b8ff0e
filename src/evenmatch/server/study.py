"""The routes behind the participants' page. None of them says which method a block has."""

import dataclasses
import hashlib
import hmac
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import JSONResponse, RedirectResponse
from markdown_it import MarkdownIt
from pydantic import Field, StringConstraints

from evenmatch.core.errors import InputError
from evenmatch.research.study import enrolment, sessions
from evenmatch.research.study.conduct import Study
from evenmatch.research.study.enrolment import ClosedError, Visitor
from evenmatch.server.limits import origin_of
from evenmatch.server.messages import Message, Whole
from evenmatch.server.upkeep import Upkeep
from evenmatch.store import Database, deleting, runs, studies, tables
from evenmatch.store.database import sqlite_file
from evenmatch.store.studies import Participant

OWN_PAGE = "task"
"""Where a task page in a local folder is served."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_FINISHED = (
    "The study has been finished with this participant id. If that was you, open this link in the browser that you "
    "used, or open your private link. Otherwise, please contact the researcher."
)
_BEGUN = (
    "The study has been begun with this participant id, in another browser. If that was you, go on in that browser, or "
    "ask the researcher for a link that lets you go on in this one."
)
_BEING_DELETED = "You have withdrawn, and your data is being deleted. You cannot take part again."


class Caller(Message):
    """Who a browser says that it is: see `enrolment.Visitor`. `pilot` is the code in a pilot's link."""

    participant: Annotated[str, StringConstraints(strip_whitespace=True)] | None = None
    pilot: str | None = None
    key: str | None = None
    ticket: str | None = None


class Consent(Caller):
    key: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")] | None = None
    link: dict[str, str] = Field(default_factory=dict)


class FilledQuestionnaire(Caller):
    block: Whole
    values: Annotated[list[Whole], Field(max_length=1000)]


def pilot_code(token: str) -> str:
    """Return the code that makes a link a pilot's. It gives nothing of the token away."""
    return hmac.digest(token.encode(), b"pilot", "sha256").hex()[:12]


def checked_origins(study: Study, db: str) -> list[str]:
    """The origin of a task page on another site. A local one's folder is public, so it may not hold the database."""
    file = sqlite_file(db)
    if study.page_folder and file and file.resolve().is_relative_to(study.page_folder):
        raise InputError(f"everything in {study.page_folder} is served to participants, so keep the database elsewhere")
    return [origin_of(study.protocol.task)] if study.protocol.task_is_elsewhere else []


async def closed(study: Study, upkeep: Upkeep, request: Request, error: Exception) -> JSONResponse:
    """A ClosedError is no failure, but a visitor's last step. It never says "deleted" of data that is on the disk."""
    message = str(error)
    if message == enrolment.withdrawn(study.protocol) and not await upkeep.is_clean():
        message = study.protocol.on_leaving(_BEING_DELETED)
    return JSONResponse({"step": "closed", "message": message})


def _task_url(study: Study) -> str:
    """Return the address of the task's page, from the participants' page."""
    task = study.protocol.task
    if study.page_folder:
        return f"../{OWN_PAGE}/{study.protocol.beside(task).name}"
    return task if study.protocol.task_is_elsewhere else f"../{task}/"


def _due(study: Study, person: Participant) -> dict[str, Any]:
    """What this person does next. The redirect is given only when nothing is left to store."""
    protocol, due = study.protocol, person.due
    if due is None:
        redirect = None if person.pilot else protocol.redirect_for(person)
        return {"step": "done", "html": _MARKDOWN.render(protocol.thanks), "redirect": redirect}
    if not person.instructed and protocol.instructions.strip():
        return {"step": "instructions", "html": _MARKDOWN.render(protocol.instructions)}
    place: dict[str, Any] = {"block": due.block, "blocks": len(person.order)}
    if person.sessions > 1:
        place |= {"part": person.part_of(due), "session": due.session, "sessions": person.sessions}
    if opens := sessions.waits_until(protocol, person):
        return place | {"step": "wait", "until": opens.isoformat(), "seconds": (opens - tables.now()).total_seconds()}
    if not due.finished:
        return place | {"step": "task", "run": due.run_id, "url": _task_url(study), "played": due.played}
    return place | {"step": "questionnaire", **study.questions.as_shown()}


def _step(database: Database, study: Study, visitor: Visitor, person: Participant) -> dict[str, Any]:
    """What is due, with no more than this visitor is trusted with."""
    if not visitor.has_been(person):
        raise ClosedError(_BEGUN if person.due else _FINISHED)
    step = _due(study, person) | {"participant": person.participant, "ticket": enrolment.ticket_of(person)}
    if step["step"] == "task" and person.due and person.due.session > 1 and not person.due.played:
        with database.writing() as connection:
            sessions.go_on(connection, study.protocol, person)
    return step | {"key": person.key} if visitor.has_key_of(person) else step


def routes(database: Database, study: Study, token: str) -> APIRouter:
    """Make the routes that a participant's browser calls. Each answers with the step that is due."""
    router, protocol = APIRouter(include_in_schema=False), study.protocol

    def visitor_of(caller: Caller) -> Visitor:
        if caller.pilot is not None and not secrets.compare_digest(caller.pilot.encode(), pilot_code(token).encode()):
            raise ClosedError("This pilot link is not valid.")
        return Visitor(caller.participant, caller.pilot is not None, caller.key, caller.ticket)

    def taking_part(visitor: Visitor) -> Participant:
        with database.reading() as connection:
            person = enrolment.returning(connection, protocol, visitor)
        if person is None or not visitor.has_been(person):
            raise HTTPException(404, "You are not enrolled in this study.")
        return person

    @router.get("/")
    def home(request: Request) -> RedirectResponse:
        return RedirectResponse(f"study/?{request.url.query}".removesuffix("?"))

    @router.get("/play/study")
    def about() -> dict[str, Any]:
        """`id` tells a browser one study from another."""
        return {
            "id": hashlib.sha256(study.name.encode()).hexdigest()[:16],
            "title": protocol.title,
            "id_parameter": protocol.id_parameter,
            "declined": protocol.on_leaving("You have not been enrolled, and nothing has been stored."),
        }

    @router.post("/play/study/arrive")
    def arrive(caller: Caller) -> dict[str, Any]:
        """Nothing is stored before consent. After it, whoever holds the key or the ticket goes on."""
        visitor = visitor_of(caller)
        with database.reading() as connection:
            person = enrolment.returning(connection, protocol, visitor)
            if person is None:
                enrolment.require_a_place(connection, protocol, visitor)
                return {"step": "consent", "html": _MARKDOWN.render(protocol.consent)}
        return _step(database, study, visitor, person)

    @router.post("/play/study/consent")
    def consent(given: Consent) -> dict[str, Any]:
        visitor = dataclasses.replace(visitor_of(given), key=given.key or runs.new_key(), link=given.link)
        with database.writing() as connection:
            person = enrolment.enrol(connection, study, visitor)
        return _step(database, study, visitor, person)

    @router.post("/play/study/instructed")
    def instructed(caller: Caller) -> dict[str, Any]:
        person = taking_part(visitor := visitor_of(caller))
        with database.writing() as connection:
            studies.mark_instructed(connection, person.key)
        return _step(database, study, visitor, taking_part(visitor))

    @router.post("/play/study/answers")
    def answer(given: FilledQuestionnaire) -> dict[str, Any]:
        """Safe to retry: a block's first answers stay, and whoever sends others is told so."""
        person = taking_part(visitor := visitor_of(given))
        if not any(block.block == given.block and block.finished for block in person.blocks):
            raise HTTPException(409, "These questions come after the block's trials.")
        answers = study.questions.scored(given.values)
        with database.writing() as connection:
            kept = studies.add_answers(connection, person.key, given.block, answers)
        step = _step(database, study, visitor, taking_part(visitor))
        notice = "You had already answered those questions, perhaps in another tab. Your first answers were kept."
        return step if kept == answers else step | {"notice": notice}

    @router.post("/play/study/withdraw")
    def withdraw(caller: Caller) -> None:
        visitor = visitor_of(caller)
        with database.reading() as connection:
            person = enrolment.returning(connection, protocol, visitor)
        if person is None:
            raise ClosedError("Nothing is stored for this link.")
        if not visitor.has_key_of(person):
            raise HTTPException(403, "Withdrawing needs the key that was given on consent.")
        deleting.withdraw(database, person)
        raise ClosedError(enrolment.withdrawn(protocol))

    return router
