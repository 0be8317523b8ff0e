"""Who may take part in a study, and what each visitor is trusted with.

An id can be guessed, so it lets a visitor enrol, and nothing more. Going on needs the key that was given on consent,
which the browser keeps and the researcher can send again; or the ticket that a task's page is given for the way back.
Only the key can delete data.
"""

import collections
import hmac
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy as sa

from evenmatch.research.study import ids, yoking
from evenmatch.research.study.conduct import Study
from evenmatch.research.study.design import Design
from evenmatch.research.study.ordering import Order
from evenmatch.research.study.protocol import Protocol
from evenmatch.store import studies
from evenmatch.store.runs import new_key
from evenmatch.store.studies import Block, Participant

_MOST_PARAMETERS = 20  # Of a link. Anyone can write one, so what is stored of it is bounded.
_LONGEST_PARAMETER = 500
_ASK = "Please open the study from the site that sent you, or ask the researcher for a link of your own."


class ClosedError(Exception):
    """Why a visitor cannot take part, in words for them."""


def ticket_of(person: Participant) -> str:
    """Return the secret that lets a task's page send this person back to the study, but not withdraw them."""
    return hmac.digest(person.key.encode(), b"ticket", "sha256").hex()[:32]


def _same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(), secret.encode())


@dataclass(frozen=True)
class Visitor:
    """Whoever calls a study's routes, with the id and the secrets that they show."""

    participant: str | None
    pilot: bool = False
    key: str | None = None
    ticket: str | None = None
    link: Mapping[str, str] = field(default_factory=dict)
    """The link's other parameters."""

    def has_key_of(self, person: Participant) -> bool:
        return _same(self.key, person.key)

    def has_been(self, person: Participant) -> bool:
        """Whether they hold this person's key or ticket."""
        return self.has_key_of(person) or _same(self.ticket, ticket_of(person))


def _spellings(visitor: Visitor) -> list[str]:
    """The id as given, which is how 0.1 stored it, and then tidied."""
    return list(dict.fromkeys((visitor.participant, ids.tidy(visitor.participant)))) if visitor.participant else []


def _require_an_id(protocol: Protocol, given: str) -> None:
    tidied = ids.tidy(given)
    if not 0 < len(tidied) <= ids.LONGEST:
        raise ClosedError(f"The participant id in this link is {'too long' if tidied else 'blank'}. {_ASK}")
    if ids.is_placeholder(tidied, protocol.id_parameter) or ids.is_garbled(tidied):
        raise ClosedError(f"This link has “{tidied}” where your participant id should be. {_ASK}")


def _enrolled(connection: sa.Connection, protocol: Protocol, visitor: Visitor) -> Participant | None:
    """The person with this visitor's id; or, if they give none, with their key."""
    searches = [{"participant": one, "pilot": visitor.pilot} for one in _spellings(visitor)]
    for wanted in searches or ([{"key": visitor.key}] if visitor.key else []):
        if found := studies.find_participants(connection, protocol.name, **wanted):
            return found[0]
    return None


def withdrawn(protocol: Protocol) -> str:
    return protocol.on_leaving("You have withdrawn, and your data has been deleted. You cannot take part again.")


def returning(connection: sa.Connection, protocol: Protocol, visitor: Visitor) -> Participant | None:
    """The person who has enrolled, or None for a newcomer. Raises ClosedError for an id that cannot take part."""
    person = _enrolled(connection, protocol, visitor)
    if visitor.participant and not (person and visitor.has_been(person)):
        _require_an_id(protocol, visitor.participant)
    if person or visitor.pilot:
        return person
    if not visitor.participant and protocol.redirect:
        raise ClosedError(f"This link lacks your participant id. {_ASK}")
    if any(studies.has_withdrawn(connection, protocol.name, one) for one in _spellings(visitor)):
        raise ClosedError(withdrawn(protocol))
    return None


class Places(NamedTuple):
    """Where a newcomer could go."""

    held: Mapping[Order, int]
    """How many hold each order, where that matters."""
    groups: dict[str, Block | None]
    """Between subjects: the groups that are open. A yoked one has the block that the newcomer would replay."""


def _as_a_pilot_meets(design: Design) -> Design:
    return {part: design[part] for part in design if part != "corrections"}


def require_a_place(connection: sa.Connection, protocol: Protocol, visitor: Visitor) -> Places:
    """Return the places for a newcomer. Raises ClosedError if there is none."""
    held, most = collections.Counter[Order](), None if visitor.pilot else protocol.max_participants
    if not visitor.pilot and (most or protocol.is_between or protocol.order == "counterbalanced"):
        since = protocol.silent_since(False), protocol.silent_since(True)
        held = studies.orders_held(connection, protocol.name, protocol.sessions, *since)
    if most and held.total() >= most:
        raise ClosedError(protocol.on_leaving("This study is full. Thank you for your interest."))
    if not protocol.is_between:
        return Places(held, {})
    names, people = [method.name for method in protocol.methods], list[Participant]()
    if protocol.yoked:
        design = _as_a_pilot_meets(studies.stored_design(connection, protocol.name) or {}) if visitor.pilot else None
        people = studies.peers_of(connection, protocol.name, design)
    groups = {name: yoking.free_partner(protocol, people, name) if name in protocol.yoked else None for name in names}
    # While a yoked group waits for partners, the others must not take its places.
    share = math.ceil(most / len(names)) if most else math.inf
    groups = {name: own for name, own in groups.items() if held[name,] < share and (own or name not in protocol.yoked)}
    if not groups:
        raise ClosedError("No place is free just now. Please open this link again in a few minutes.")
    return Places(held, groups)


def enrol(connection: sa.Connection, study: Study, visitor: Visitor) -> Participant:
    """Give a newcomer an order, and a fresh run for each block. An id that has enrolled gets what it had.

    A newcomer's `key` becomes theirs, so that they have it even if the answer to their consent is lost.
    """
    protocol, design = study.protocol, studies.locked_design(connection, study.name, {})
    if person := returning(connection, protocol, visitor):
        return person
    if not visitor.participant:
        raise ClosedError(f"This link lacks your participant id. {_ASK}")
    key, participant = visitor.key or new_key(), ids.tidy(visitor.participant)
    if studies.key_is_taken(connection, key):
        raise ClosedError(f"This link is another participant's. {_ASK}")
    kept = list(visitor.link.items())[:_MOST_PARAMETERS]
    row = {
        "key": key,
        "study": study.name,
        "participant": participant,
        "pilot": visitor.pilot,
        "simulated": study.simulated,
        "link": {name[:_LONGEST_PARAMETER]: value[:_LONGEST_PARAMETER] for name, value in kept} or None,
        "design": _as_a_pilot_meets(design) if visitor.pilot else None,
    }
    places = require_a_place(connection, protocol, visitor)
    plan = study.plan(participant, order := study.draw_order(places.held, list(places.groups)))
    if partner := places.groups.get(order[0]):
        plan = [(n, name, yoking.replaying(connection, run, partner) if n == 1 else run) for n, name, run in plan]
    studies.add_participant(connection, row, plan, asks=bool(protocol.questionnaire))
    if not protocol.instructions.strip():
        studies.mark_instructed(connection, key)
    return studies.find_participants(connection, study.name, key=key)[0]
