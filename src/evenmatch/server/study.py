"""The routes behind the participants' page. None of them says which method a block has."""

import hmac
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import RedirectResponse
from markdown_it import MarkdownIt
from pydantic import Field, StrictInt, StringConstraints

from evenmatch.core.errors import InputError
from evenmatch.research.study.conduct import ClosedError, Study
from evenmatch.server.limits import origin_of
from evenmatch.server.messages import Message, PlayerName
from evenmatch.store import Database, studies
from evenmatch.store.database import sqlite_file
from evenmatch.store.studies import Participant

OWN_PAGE = "task"
"""Where a task page in a local folder is served."""

_MARKDOWN = MarkdownIt("commonmark", {"html": False})


class Visitor(Message):
    participant: Annotated[PlayerName, StringConstraints(strip_whitespace=True)] | None = None
    pilot: str | None = None


class Holder(Message):
    key: str


class Answers(Holder):
    block: StrictInt
    values: Annotated[list[StrictInt], Field(max_length=1000)]


def pilot_code(token: str) -> str:
    """What makes a link a pilot's. It gives nothing of the token away."""
    return hmac.digest(token.encode(), b"pilot", "sha256").hex()[:12]


def checked_origins(study: Study, db: str) -> list[str]:
    """The origin of a task page on another site. A local one's folder is public, so it may not hold the database."""
    file = sqlite_file(db)
    if study.page_folder and file and file.resolve().is_relative_to(study.page_folder):
        raise InputError(f"everything in {study.page_folder} is served to participants, so keep the database elsewhere")
    return [origin_of(study.protocol.task)] if study.protocol.task_is_elsewhere else []


def _task_url(study: Study) -> str:
    """From the participants' page."""
    task = study.protocol.task
    if study.page_folder:
        return f"../{OWN_PAGE}/{study.protocol.beside(task).name}"
    return task if study.protocol.task_is_elsewhere else f"../{task}/"


def _step(study: Study, person: Participant) -> dict[str, Any]:
    """What this person does next. The redirect is given only when nothing is left to store."""
    protocol, due = study.protocol, person.due
    who = {"key": person.key, "participant": person.participant}
    if not person.instructed:
        return who | {"step": "instructions", "html": _MARKDOWN.render(protocol.instructions)}
    if due is None:
        redirect = None if person.pilot else protocol.redirect_for(person.participant)
        return who | {"step": "done", "html": _MARKDOWN.render(protocol.thanks), "redirect": redirect}
    place = who | {"block": due.block, "blocks": len(person.order)}
    if not due.finished:
        return place | {"step": "task", "run": due.run_id, "url": _task_url(study), "played": due.played}
    return place | {"step": "questionnaire", **study.questions.as_shown()}


def routes(database: Database, study: Study, token: str) -> APIRouter:
    router, protocol = APIRouter(include_in_schema=False), study.protocol

    def is_pilot(visitor: Visitor) -> bool:
        if visitor.pilot is not None and not secrets.compare_digest(visitor.pilot.encode(), pilot_code(token).encode()):
            raise InputError("This pilot link is not valid.")
        return visitor.pilot is not None

    def holder_of(key: str) -> Participant:
        with database.reading() as connection:
            found = studies.find_participants(connection, study.name, key=key)
        if not found:
            raise HTTPException(404, "You are not enrolled in this study.")
        return found[0]

    @router.get("/")
    def home(request: Request) -> RedirectResponse:
        return RedirectResponse(f"study/?{request.url.query}".removesuffix("?"))

    @router.get("/play/study")
    def about() -> dict[str, Any]:
        return {"title": protocol.title, "id_parameter": protocol.id_parameter}

    @router.post("/play/study/arrive")
    def arrive(visitor: Visitor) -> dict[str, Any]:
        """Nothing is stored before consent. After it, an id picks up where it stopped."""
        try:
            with database.reading() as connection:
                person = study.returning(connection, visitor.participant, is_pilot(visitor))
        except ClosedError as error:
            return {"step": "closed", "message": str(error)}
        return _step(study, person) if person else {"step": "consent", "html": _MARKDOWN.render(protocol.consent)}

    @router.post("/play/study/consent")
    def consent(visitor: Visitor) -> dict[str, Any]:
        if not visitor.participant:
            raise InputError("A participant needs an id.")
        try:
            with database.writing() as connection:
                person = study.enrol(connection, visitor.participant, is_pilot(visitor))
        except ClosedError as error:
            return {"step": "closed", "message": str(error)}
        return _step(study, person)

    @router.post("/play/study/instructed")
    def instructed(holder: Holder) -> dict[str, Any]:
        with database.writing() as connection:
            studies.mark_instructed(connection, holder.key)
        return _step(study, holder_of(holder.key))

    @router.post("/play/study/answers")
    def answer(given: Answers) -> dict[str, Any]:
        """Safe to retry: a block's first answers stay."""
        block = next((block for block in holder_of(given.key).blocks if block.block == given.block), None)
        if block is None or not block.finished:
            raise HTTPException(409, "These questions come after the block's trials.")
        with database.writing() as connection:
            studies.add_answers(connection, given.key, given.block, study.questions.scored(given.values))
        return _step(study, holder_of(given.key))

    @router.post("/play/study/withdraw")
    def withdraw(holder: Holder) -> dict[str, Any]:
        with database.writing() as connection:
            studies.withdraw(connection, holder.key)
        database.scrub()
        return {"step": "closed", "message": "You have withdrawn, and your data has been deleted."}

    return router
